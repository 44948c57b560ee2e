"""Panels, buttons, pills and bars."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from pygame import FRect
from pygame.typing import Point, RectLike

from game.turns.events import Tone
from game.ui.kit.hotspots import VEIL, Hotspot
from game.ui.kit.lettering import BODY, KEY, LABEL, STRONG, Style
from game.ui.kit.pen import CENTRE, LEADING, Facts, Pen
from game.ui.palette import ACCENT, BONUS, FAINT, INK, PANEL, PENALTY, RAISED, RULE, SECONDARY, TARGET, TEXT, Livery

MARGIN = 16
GAP = 12

HOVER = "#2f3d52"
PILL = "#0e131aee"
TONES = {Tone.PLAIN: SECONDARY, Tone.HIT: TARGET, Tone.HALF: "#c4a750", Tone.GOOD: BONUS, Tone.BAD: PENALTY}


def panel(pen: Pen, area: RectLike, accent: str | None = None) -> FRect:
    area = FRect(area)
    pen.box(area.inflate(4, 4).move(0, 3), "#0e131a48", radius=10)
    pen.box(area, PANEL + "fa", RULE, radius=8)
    if accent:
        pen.box((area.x + MARGIN, area.y, 56, 3), accent, radius=1)
    pen.hot(Hotspot("panel", area))
    return area


class Column:
    """Hands out rows from the top of a panel down."""

    def __init__(self, pen: Pen, left: float, top: float, width: float) -> None:
        self.pen, self.left, self.width, self.y = pen, left, width, top

    def row(self, height: float) -> FRect:
        self.y += height
        return FRect(self.left, self.y - height, self.width, height)

    def rule(self, height: float = 13) -> None:
        self.pen.box((self.left, self.row(height).centery, self.width, 1), RULE, radius=0)

    def kept(self, draw: Callable[["Column", *Facts], object], *facts: *Facts, tag: Hashable = None) -> None:
        """Rows that are drawn again only if they have moved, or their facts have changed. See `Pen.kept`."""
        top = round(self.y, 3)
        self.y = self.pen.kept(_rows, (self.left, top, self.width), draw, facts, tag=(draw, tag))

    def paragraph(self, text: str, style: Style = BODY, colour: str = TEXT, most: int = 12) -> list[tuple[str, FRect]]:
        """Returns each line, and what it covers."""
        lines = self.pen.wrap(text, style, self.width)
        return [
            (line, self.pen.text(line, self.row(style.size * LEADING).midleft, style, colour, width=self.width))
            for line in ((*lines[: most - 1], " ".join(lines[most - 1 :])) if len(lines) > most else lines)
        ]


def _rows(pen: Pen, place: tuple[float, float, float], draw: Callable[..., object], facts: tuple[object, ...]) -> float:
    draw(column := Column(pen, *place), *facts)
    return column.y


@contextmanager
def growing_panel(
    pen: Pen, corner: Point, width: float, accent: str | None = None, padding: float = MARGIN
) -> Iterator[Column]:
    """A panel as tall as the rows taken from it. Afterwards the column's `y` is the panel's bottom."""
    with pen.holding() as upper:
        column = Column(upper, corner[0] + padding, corner[1] + padding - 4, width - 2 * padding)
        yield column
        column.row(padding - 4)
        pen.kept(panel, (corner[0], corner[1], width, column.y - corner[1]), accent, tag=corner[0])


@contextmanager
def dialog(pen: Pen, width: float, accent: str = ACCENT, top: float = 0.24) -> Iterator[Column]:
    """Dims everything drawn so far and puts it out of reach."""
    pen.veil("#0e131a99")
    pen.hotspots[:] = [Hotspot(VEIL, pen.area)]
    with growing_panel(pen, (pen.area.centerx - width / 2, pen.area.height * top), width, accent, 24) as column:
        yield column


def sheet(pen: Pen, size: Point, accent: str = ACCENT) -> FRect:
    """A dialog of a fixed size, as far as there is room, in which rows can scroll. Returns the room inside it."""
    pen.veil("#0e131a99")
    pen.hotspots[:] = [Hotspot(VEIL, pen.area)]
    return panel(
        pen, FRect((0, 0), size).move_to(center=pen.area.center).clip(pen.area.inflate(-16, -16)), accent
    ).inflate(-48, -40)


def button(
    pen: Pen,
    name: str,
    area: RectLike,
    label: str,
    act: Callable[[], object] | None,
    *,
    keys: tuple[int, ...] = (),
    lit: bool = False,
    dim: bool = False,
    icon: str = "",
    tip: str = "",
    style: Style = STRONG,
) -> None:
    """Greyed out if `dim`, or if it has no `act`. It shows its label, or else its icon."""
    area = FRect(area)
    colour = button_face(pen, Hotspot(name, area, act, keys, tip), lit=lit, dim=dim or not act)
    if label:
        pen.text(label, area.center, style, colour, CENTRE, area.width - 8)
    else:
        pen.icon(icon, area.center, 18, colour)


def button_face(pen: Pen, spot: Hotspot, *, lit: bool = False, dim: bool = False) -> str:
    """Draw a blank button, and return the colour for what goes on it."""
    hovered = pen.hot(spot._replace(chosen=lit)) and spot.act
    if lit:
        pen.box(spot.area, "#74bdff" if hovered else ACCENT, "#a5d4ff")
        return INK
    pen.box(spot.area, HOVER if hovered else "#19212d" if dim else RAISED, None if dim else RULE)
    return FAINT if dim else TEXT


def key_cap(pen: Pen, label: str, right: Point) -> None:
    cap = FRect(0, 0, max(19, pen.measure(label, KEY) + 10), 18)
    cap.midright = right[0], right[1]
    pen.box(cap, "#0e131ab0", radius=4)
    pen.text(label, cap.center, KEY, "#c9d4e2", CENTRE)


def keyed_button(pen: Pen, spot: Hotspot, label: str, key: str, *, lit: bool = False, dim: bool = False) -> None:
    """A label, and the cap of the key that presses it."""
    area, colour = spot.area, button_face(pen, spot, lit=lit, dim=dim)
    room = area.width - 20 - max(19, pen.measure(key, KEY) + 10)
    pen.text(label, (area.x + 10, area.centery - 1), STRONG, colour, width=room)
    key_cap(pen, key, (area.right - 7, area.centery))


def pill_area(pen: Pen, text: str, centre: Point, style: Style = LABEL) -> FRect:
    return FRect(0, 0, min(700, pen.measure(text, style) + 18), style.size + 9).move_to(center=centre)


def pill(pen: Pen, text: str, centre: Point, colour: str = TEXT, fill: str = PILL, style: Style = LABEL) -> FRect:
    area = pill_area(pen, text, centre, style)
    pen.box(area, fill, radius=area.height / 2)
    pen.text(text, area.center, style, colour, CENTRE, area.width - 12)
    return area


def side_mark(pen: Pen, livery: Livery, centre: Point, radius: float = 5) -> None:
    pen.shape(livery.corners, centre, radius, livery.colour)


def hull_bar(pen: Pen, area: RectLike, hull: int, full: int, colour: str) -> None:
    area = FRect(area)
    pen.box(area, RULE, radius=2)
    if hull > 0:
        pen.box((*area.topleft, max(2, area.width * min(1, hull / full)), area.height), colour, radius=2)
    ticks = min(full, 8 if area.width < 100 else 12)
    for tick in range(1, ticks):
        pen.box((area.x + area.width * tick / ticks - 0.5, area.y, 1 + area.height // 10, area.height), INK, radius=0)


def link(pen: Pen, spot: Hotspot, colour: str = ACCENT) -> str:
    """Underline the words that will stand in a hotspot, and return their colour."""
    hovered = pen.hot(spot)
    pen.box((spot.area.x, spot.area.centery + 8, spot.area.width, 1), TEXT if hovered else colour + "80", radius=0)
    return TEXT if hovered else colour
