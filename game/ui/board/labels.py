"""Words on the board, placed so that they cover neither each other nor the miniatures."""

import math
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.kit.chances import AWAITED
from game.ui.kit.lettering import CHIP, LABEL, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import PILL, pill, pill_area
from game.ui.palette import INK, SECONDARY, TARGET, TEXT

ABOVE, BELOW = -1, 1
_CLEAR = 7
_GIVE = 20  # by which an anchor may grow into a label before the label leaves its place
_PATIENCE = 0.2  # the share of a label that may be newly covered before it gives up a habit
_CHIP_HEIGHT = 28
_DOT = 0.001
_NEAR = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.75, 1), (-0.75, 1), (0.75, -1), (-0.75, -1))
_OFFSETS = [(across * further, down * further) for further in (1, 1.6, 2.3) for across, down in _NEAR]


class Habit(NamedTuple):
    """Where a label was, from the middle of its anchor, and how crowded it was when it chose that place."""

    place: FRect
    crowding: float


Habits = dict[Hashable, Habit]


class Labels:
    """The first to ask gets the best place.

    `placed` has those that gave a name. Given the last picture's as `habits`, each stays unless it is crowded out,
    which is quicker and steadier while things move.
    """

    def __init__(self, pen: Pen, panels: Iterable[FRect], bases: Iterable[FRect], habits: Habits | None = None) -> None:
        self.pen, self.panels, self.bases = pen, list(panels), list(bases)
        self.taken = [base.scale_by(0.85) for base in self.bases]
        self.placed: Habits = {}
        self._habits = habits or {}

    def is_in_sight(self, spot: Vector2) -> bool:
        return self.pen.area.collidepoint(spot) and FRect(spot, (_DOT, _DOT)).collidelist(self.panels) < 0

    def shows(self, base: FRect) -> bool:
        """Whether a good part of a miniature is in sight."""
        core = base.scale_by(0.5)
        return any(self.is_in_sight(Vector2(at)) for at in (core.center, core.midleft, core.midright, core.midbottom))

    def beside(self, anchor: FRect, size: Point, side: int, was: FRect | None = None, name: Hashable = None) -> FRect:
        """The least crowded place round `anchor`: where it `was`, or else above or below it."""
        habit = self._habits.get(name)
        place = habit and FRect((0, 0), size).move_to(center=habit.place.move(anchor.center).center)
        if not (habit and place and self._crowding(place) <= habit.crowding + _PATIENCE * place.width * place.height):
            place = self._best(_places_round(anchor, size, side, was), anchor)
            habit = Habit(place.move(-anchor.centerx, -anchor.centery), self._crowding(place))
        if name:
            self.placed[name] = habit
        self.taken.append(place)
        return place

    def _best(self, places: Iterable[FRect], anchor: FRect) -> FRect:
        """Beyond a panel, a label is as good as lost to its owner."""
        best, least = FRect(), math.inf
        for place in places:
            if (cost := float(self._crowding(place, least))) < least:
                between = (self.panels[index] for index in place.union(anchor).collidelistall(self.panels))
                walls = (panel for panel in between if not panel.collidepoint(anchor.center))
                cost += any(wall.clipline(place.center, anchor.center) for wall in walls) * place.width * place.height
                if not cost:
                    return place
                if cost < least:
                    best, least = place, cost
        return best

    def lead(self, label: FRect, anchor: FRect, colour: str) -> None:
        """In a crowd, a line says whose label it is."""
        start, end = Vector2(label.center), Vector2(anchor.center)
        crowded = len(anchor.collidelistall(self.bases)) > 1
        if crowded or not label.colliderect(anchor.inflate(3 * _CLEAR, 3 * _CLEAR)):
            end.move_towards_ip(start, min(anchor.size) * 0.36)
            self.pen.line([start, end], INK, 3)
            self.pen.line([start, end], colour, 1)
            self.pen.shape(0, end, 3.5, INK, hollow=colour)

    def pill(self, text: str, spots: Iterable[Vector2], colour: str = TEXT, fill: str = PILL) -> FRect | None:
        """At the first spot that is free, or not at all."""
        area = pill_area(self.pen, text, (0, 0))
        for spot in spots:
            if not self._crowding(area.move(spot), enough=1):
                self.taken.append(pill(self.pen, text, spot, colour, fill))
                return self.taken[-1]
        return None

    def tag(self, anchor: FRect, text: str, colour: str, icon: str = "") -> FRect:
        """A pill that is always shown."""
        pen, lead = self.pen, 26 if icon else 9
        area = self.beside(anchor, (lead + min(240, pen.measure(text, LABEL)) + 10, 22), BELOW)
        pen.box(area, PILL, radius=11)
        if icon:
            pen.icon(icon, (area.x + 15, area.centery), 13, colour)
        pen.text(text, (area.x + lead, area.centery), LABEL, colour, width=241)
        return area

    def chip(
        self, anchor: FRect, text: str, detail: str = "", *, lit: bool = False, icon: str = "", name: Hashable = None
    ) -> FRect:
        """A speech bubble that points at `anchor`."""
        chip = self.pen.recall(_draw_chip, text, detail, lit, icon, tag=name)
        area, fill = self.beside(anchor, chip.result, ABOVE, name=name), TARGET if lit else INK
        self.lead(area, anchor, fill)
        if pointing := area.inflate(-2, -2).clipline(area.center, anchor.center):
            self.pen.shape(4, pointing[1], 5.5, fill)
        self.pen.paste(chip, area.topleft)
        return area

    def await_chip(self, anchor: FRect, name: Hashable) -> None:
        """A small sign in place of a chip that the last picture had, which is to come back where it was."""
        if habit := self._habits.get(name):
            self.placed[name] = habit
            self.pen.paste(self.pen.recall(pill, AWAITED, (0, 0)), anchor.midtop)

    def _crowding(self, place: FRect, enough: float = math.inf) -> int:
        """Once it comes to `enough`, the rest is not counted."""
        covered = _covered(place, self.taken)
        if covered < enough:
            off_screen = 0 if self.pen.area.contains(place) else place.w * place.h - _covered(place, [self.pen.area])
            covered += 3 * (_covered(place, self.panels) + off_screen)
        return round(covered)


def _covered(place: FRect, others: list[FRect]) -> float:
    total = 0.0
    for index in place.collidelistall(others):
        part = place.clip(others[index])
        total += part.w * part.h
    return total


def _places_round(anchor: FRect, size: Point, side: int, was: FRect | None) -> Iterator[FRect]:
    """The best first."""
    box = FRect((0, 0), size)
    if was:
        usual = [box.move_to(**{edge: getattr(was, edge)}) for edge in ("center", "midleft", "midright")]
        yield from (place for place in usual if not place.colliderect(anchor.inflate(-_GIVE, -_GIVE)))
    box.center = anchor.center
    x, y = (anchor.width + box.width) / 2 + _CLEAR, ((anchor.height + box.height) / 2 + _CLEAR) * side
    for across, down in _OFFSETS:
        yield box.move(across * x, down * y)


def _draw_chip(pen: Pen, text: str, detail: str, lit: bool, icon: str) -> Point:
    """At the origin. Returns its size."""
    fill, ink, faint = (TARGET, INK, "#5c4a12") if lit else (INK, TEXT, SECONDARY)
    style = STRONG if icon else CHIP
    lead, words = 32 if icon else 10, min(380, pen.measure(text, style))
    area = pen.box((0, 0, lead + words + (pen.measure(detail, LABEL) + 18 if detail else 10), _CHIP_HEIGHT), fill)
    if icon:
        pen.icon(icon, (17, area.centery), 16, ink)
    pen.text(text, (lead, area.centery - 1), style, ink, width=words + 1)
    pen.text(detail, (lead + words + 8, area.centery), LABEL, faint)
    return area.size
