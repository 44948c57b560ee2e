"""The sign that the computer is thinking."""

from pygame import FRect
from pygame.typing import Point

from game.settings import settings
from game.ui.kit.lettering import STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import PILL
from game.ui.palette import FAINT, TEXT

NOTICEABLE = 0.4  # seconds; a shorter wait gets no sign

_DOTS = 3
_DOTS_A_SECOND = 2.5


def pulse(seconds: float) -> int:
    """Which dot is lit. The picture changes only when this does."""
    return 0 if settings().reduced_motion else int(seconds * _DOTS_A_SECOND) % _DOTS


def draw_thinking(pen: Pen, centre: Point, text: str, seconds: float) -> None:
    area = pen.box(FRect(0, 0, min(400, pen.measure(text, STRONG)) + 70, 32).move_to(center=centre), PILL, radius=16)
    left = pen.text(text, (area.x + 16, area.centery - 1), STRONG, width=401).right + 12
    for dot in range(_DOTS):
        pen.shape(0, (left + 11 * dot, area.centery + 1), 3, TEXT if dot == pulse(seconds) else FAINT)
