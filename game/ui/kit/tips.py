"""Tips, and where each goes: near what it explains, and over as little else as may be."""

from pygame import FRect
from pygame.typing import RectLike

from game.text import Message
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY
from game.ui.kit.pen import Pen
from game.ui.palette import INK, SECONDARY

_WIDTH, _LINE, _MOST_LINES = 420, 20, 30
_GAP = 8
_SIDE_PANEL = 380  # the widest


def tip_of(*lines: Message | str | None) -> str:
    """Less those that are blank or said twice."""
    return "\n".join(dict.fromkeys(str(line) for line in lines if line))


def explain(pen: Pen, area: RectLike, *lines: Message | str | None) -> None:
    """Give a figure a tip. They all share a name, so once one is showing, its neighbours show with no new wait."""
    if tip := tip_of(*lines):
        pen.hot(Hotspot("tip", FRect(area), tip=tip, sheer=True))


def draw_tip(pen: Pen, spot: Hotspot) -> None:
    """Beside a side panel, whose other figures it would hide. Otherwise below, or above if there is no room."""
    lines = _lines(pen, spot.tip, _WIDTH)
    area, screen = _area(pen, lines, _WIDTH), pen.area.inflate(-_GAP, -_GAP)
    panels = (one.area for one in reversed(pen.hotspots) if one.name == "panel" and one.area.contains(spot.area))
    panel = next(panels, None)
    if panel and panel.width <= _SIDE_PANEL and panel.height > 90 and panel.right < screen.width / 3:
        area.midleft = panel.right + _GAP, spot.area.centery
    elif panel and panel.width <= _SIDE_PANEL and panel.height > 90 and panel.left > screen.width * 2 / 3:
        area.midright = panel.left - _GAP, spot.area.centery
    elif spot.area.bottom + area.height + _GAP < screen.bottom - 90:
        area.midtop = spot.area.centerx, spot.area.bottom + _GAP
    else:
        area.midbottom = spot.area.centerx, spot.area.top - _GAP
    _draw(pen, lines, area.clamp(screen), SECONDARY)


def draw_notice(pen: Pen, text: str, edge: str) -> None:
    """A passing message."""
    lines = _lines(pen, text, 720)
    area = _area(pen, lines, 720).move_to(midtop=(pen.area.centerx, pen.area.height - 260))
    _draw(pen, lines, area.clamp(pen.area.inflate(-_GAP, -_GAP)), edge)


def _lines(pen: Pen, text: str, width: float) -> tuple[str, ...]:
    return pen.wrap(text, BODY, width)[:_MOST_LINES]


def _area(pen: Pen, lines: tuple[str, ...], width: float) -> FRect:
    return FRect(0, 0, min(width, max(pen.measure(line, BODY) for line in lines)) + 24, _LINE * len(lines) + 12)


def _draw(pen: Pen, lines: tuple[str, ...], area: FRect, edge: str) -> None:
    pen.box(area, INK, edge)
    for index, line in enumerate(lines):
        pen.text(line, (area.x + 12, area.y + 16 + _LINE * index), width=area.width - 23)
