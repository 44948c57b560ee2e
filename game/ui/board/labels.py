"""Words on the board, placed so that they cover neither each other nor the miniatures."""

from collections.abc import Container, Iterable, Mapping

from pygame import FRect, Vector2
from pygame.typing import Point

from game.text import tr
from game.ui.board.table import Table
from game.ui.kit.lettering import CHIP, KEY, LABEL, STRONG
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.widgets import PILL, TONES, hull_bar, pill, pill_area
from game.ui.kit.words import FATES, worded
from game.ui.palette import BONUS, INK, SCREEN, SECONDARY, TARGET, TEXT
from game.ui.scene.pieces import Piece
from game.world.units import Fate

ABOVE, BELOW = -1, 1
_CLEAR = 7
_GIVE = 20  # by which an anchor may grow into a label before the label leaves its place
_LOOKS_WHOLE = (Fate.DISABLED, Fate.STOPPED, Fate.SURRENDERED)


class Labels:
    """The first to ask gets the best place."""

    def __init__(self, pen: Pen, panels: Iterable[FRect], bases: Iterable[FRect]) -> None:
        self.pen, self.panels, self.bases = pen, list(panels), list(bases)
        self.taken = [base.scale_by(0.85) for base in self.bases]

    def is_in_sight(self, spot: Vector2) -> bool:
        return self.pen.area.collidepoint(spot) and not any(panel.collidepoint(spot) for panel in self.panels)

    def shows(self, base: FRect) -> bool:
        """Whether a good part of a miniature is in sight."""
        core = base.scale_by(0.5)
        return any(self.is_in_sight(Vector2(at)) for at in (core.center, core.midleft, core.midright, core.midbottom))

    def beside(self, anchor: FRect, size: Point, side: int, habit: FRect | None = None) -> FRect:
        """The least crowded place round `anchor`: where it was, by `habit`, or else above or below it."""
        box = FRect((0, 0), size)
        x, y = (Vector2(anchor.size) + box.size) / 2 + (_CLEAR, _CLEAR)
        near = [(0, y * side), (0, -y * side), (x, 0), (-x, 0)]
        near += [(x * across, y * way) for way in (side, -side) for across in (0.75, -0.75)]
        offsets = (Vector2(offset) * further for further in (1, 1.6, 2.3) for offset in near)
        places = [box.move_to(center=offset + anchor.center) for offset in offsets]
        if habit:
            usual = [box.move_to(**{edge: getattr(habit, edge)}) for edge in ("center", "midleft", "midright")]
            places[:0] = (place for place in usual if not place.colliderect(anchor.inflate(-_GIVE, -_GIVE)))
        walls = [panel for panel in self.panels if not panel.collidepoint(anchor.center)]

        def cost(place: FRect) -> float:
            """Beyond a panel, a label is as good as lost to its owner."""
            is_cut_off = any(wall.clipline(place.center, anchor.center) for wall in walls)
            return self._crowding(place) + is_cut_off * box.width * box.height

        free = next((place for place in places if not cost(place)), None)
        self.taken.append(free or min(places, key=cost))
        return self.taken[-1]

    def lead(self, label: FRect, anchor: FRect, colour: str) -> None:
        """In a crowd, a line says whose label it is."""
        start, end = Vector2(label.center), Vector2(anchor.center)
        crowded = sum(other.colliderect(anchor) for other in self.bases) > 1
        if crowded or not label.colliderect(anchor.inflate(3 * _CLEAR, 3 * _CLEAR)):
            end.move_towards_ip(start, min(anchor.size) * 0.36)
            self.pen.line([start, end], INK, 3)
            self.pen.line([start, end], colour, 1)
            self.pen.shape(0, end, 3.5, INK, hollow=colour)

    def pill(self, text: str, spots: Iterable[Vector2], colour: str = TEXT, fill: str = PILL) -> FRect | None:
        """At the first spot that is free, or not at all."""
        for spot in spots:
            if not self._crowding(pill_area(self.pen, text, spot)):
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

    def chip(self, anchor: FRect, text: str, detail: str = "", *, lit: bool = False, icon: str = "") -> FRect:
        """A speech bubble that points at `anchor`."""
        pen, style = self.pen, STRONG if icon else CHIP
        fill, ink, faint = (TARGET, INK, "#5c4a12") if lit else (INK, TEXT, SECONDARY)
        lead, words = 32 if icon else 10, min(380, pen.measure(text, style))
        area = self.beside(anchor, (lead + words + (pen.measure(detail, LABEL) + 18 if detail else 10), 28), ABOVE)
        self.lead(area, anchor, fill)
        if pointing := area.inflate(-2, -2).clipline(area.center, anchor.center):
            pen.shape(4, pointing[1], 5.5, fill)
        pen.box(area, fill)
        if icon:
            pen.icon(icon, (area.x + 17, area.centery), 16, ink)
        pen.text(text, (area.x + lead, area.centery - 1), style, ink, width=words + 1)
        pen.text(detail, (area.x + lead + words + 8, area.centery), LABEL, faint)
        return area

    def _crowding(self, place: FRect) -> int:
        def covered(others: list[FRect]) -> float:
            common = (place.clip(others[index]) for index in place.collidelistall(others))
            return sum(part.width * part.height for part in common)

        hidden = covered(self.panels) + place.width * place.height - covered([self.pen.area])
        return round(covered(self.taken) + 3 * hidden)


def nameplates(
    table: Table,
    labels: Labels,
    pieces: Mapping[int, Piece],
    flagged: Container[int] = (),
    steered: int | None = None,
    hovered: int | None = None,
) -> list[tuple[Piece, FRect]]:
    """Below each unit, except where that would hide the fan of the one being `steered`. Returns what each covers."""
    plates = []
    for unit, piece in pieces.items():
        in_sight = labels.shows(table.area(piece))
        if in_sight and not piece.fate and (unit == hovered or not piece.token.minor):
            side = ABOVE if unit == steered and 100 < piece.pose.heading < 260 else BELOW
            plates.append((piece, _draw_plate(labels, table.area(piece), piece, side, flagged=unit in flagged)))
        elif in_sight and piece.fate in _LOOKS_WHOLE:
            labels.pill(str(FATES[piece.fate]), [Vector2(table.area(piece).midbottom) + Vector2(0, 12)], SECONDARY)
    return plates


def _draw_plate(labels: Labels, anchor: FRect, piece: Piece, side: int, *, flagged: bool) -> FRect:
    pen, token, flag, pace = labels.pen, piece.token, 16 * flagged, str(piece.token.pace)
    states = [(worded(state.label), TONES[state.tone]) for state in token.states]
    states += [(tr("Ally of {side}", side=worded(piece.ally_of)), SECONDARY)] if piece.ally_of else []
    words = flag + min(130, pen.measure(piece.name, LABEL)) + (pen.measure(pace, KEY) + 19) * bool(pace)
    width = max([48, words, *(pen.measure(text, KEY) for text, _ in states)]) + 12
    head = 34 if token.full_screen else 29
    plate = labels.beside(anchor.inflate(0, -6), (width, head + 14 * len(states)), side)
    labels.lead(plate, anchor, piece.livery.colour)
    pen.box(plate, INK, radius=5)
    name = pen.text(piece.name, (plate.centerx - words / 2 + flag, plate.y + 10), LABEL, width=130)
    if flagged:
        pen.icon("flag", (name.x - 9, plate.y + 11), 12, BONUS)
    if pace:
        pen.icon("speed", (name.right + 11, plate.y + 10), 12, SECONDARY)
        pen.text(pace, (name.right + 19, plate.y + 10), KEY, SECONDARY)
    hull_bar(pen, (plate.x + 5, plate.y + 20, width - 10, 5), token.hull, token.full_hull, piece.livery.colour)
    if token.full_screen:
        hull_bar(pen, (plate.x + 5, plate.y + 27, width - 10, 3), token.screen, token.full_screen, SCREEN)
    for index, (text, colour) in enumerate(states):
        pen.text(text, (plate.centerx, plate.y + head + 4 + 14 * index), KEY, colour, CENTRE)
    return plate
