"""Moving the camera by wheel, key and button."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Vector2

from game.text import tr
from game.ui.board.camera import Camera
from game.ui.kit.keys import ARROWS, with_key

# A name that is also its icon, a tip, what it does, and its keys.
Tool = tuple[str, str, Callable[[], object], tuple[int, ...]]

_KEY_PAN, _KEY_ZOOM = 60, 1.25
_WHEEL_PAN, _WHEEL_ZOOM = 40, 1.12


def camera_tools(camera: Camera, frame: Callable[[], object]) -> tuple[Tool, ...]:
    closer, further = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), (pygame.K_MINUS, pygame.K_KP_MINUS)
    return (
        ("plus", tr("Zoom in (+)"), partial(camera.zoom, _KEY_ZOOM), closer),
        ("minus", tr("Zoom out (−)"), partial(camera.zoom, 1 / _KEY_ZOOM), further),
        ("frame", with_key(tr("Frame the battle"), "home"), frame, (pygame.K_HOME,)),
    )


def pan_by_key(camera: Camera, arrow: int) -> None:
    camera.pan(Vector2(ARROWS[arrow]) * -_KEY_PAN)


def turn_wheel(camera: Camera, event: Event, point: Vector2) -> None:
    """Two fingers zoom when they go up and down, and pan when they go sideways or Shift is held."""
    turn = Vector2(event.precise_x, event.precise_y)
    if abs(turn.x) > abs(turn.y) or pygame.key.get_mods() & pygame.KMOD_SHIFT:
        camera.pan(Vector2(-turn.x, turn.y) * _WHEEL_PAN)
    else:
        camera.zoom(_WHEEL_ZOOM ** max(-3, min(3, turn.y)), point)
