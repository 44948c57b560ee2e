"""Drawings of the small things that `scatter` strews."""

import math
from random import Random

import pygame
from pygame import Color, Surface, Vector2

from game.ui import palette
from game.ui.backdrop.canvas import DOWN_SUN

SIDE = 96  # pixels of the drawing from which a stamp is reduced
RADIUS = SIDE * 0.36
_MIDDLE = Vector2(SIDE * 0.44, SIDE * 0.42)  # leaves room for a shadow
_DOWN_SUN = Vector2(DOWN_SUN)
_SUNLIGHT = "#fff0c0"


def _faint(tint: Color | str, opacity: int) -> Color:
    faint = Color(tint)
    faint.a = opacity
    return faint.premul_alpha()


def _shadow(opacity: int) -> Color:
    return _faint(palette.SHADOW, opacity)


def _spoke(length: float, degrees: float) -> Vector2:
    return Vector2(length * RADIUS, 0).rotate(degrees)


def stone(drawing: Surface, tint: Color, random: Random) -> None:
    corners = [_spoke(random.uniform(0.65, 1), angle + random.uniform(-22, 22)) for angle in range(0, 360, 60)]
    for offset, size, paint in (
        (0.36, 1.0, _shadow(105)),
        (0.0, 1.0, tint.lerp(palette.SHADOW, 0.22)),
        (-0.2, 0.72, tint.lerp(_SUNLIGHT, 0.2)),
    ):
        middle = _MIDDLE + _DOWN_SUN * offset * RADIUS
        pygame.draw.polygon(drawing, paint, [middle + corner * size for corner in corners])


def tuft(drawing: Surface, tint: Color, random: Random) -> None:
    blades = [_spoke(random.uniform(0.5, 1.1), angle + random.uniform(0, 40)) for angle in range(0, 360, 36)]
    for blade in blades:
        pygame.draw.line(drawing, _shadow(70), _MIDDLE, _MIDDLE + blade * 0.8 + _DOWN_SUN * 0.6 * RADIUS, 6)
    for blade in blades:
        pygame.draw.line(drawing, tint.lerp(_SUNLIGHT, random.uniform(0, 0.3)), _MIDDLE, _MIDDLE + blade, 5)


def grass(drawing: Surface, tint: Color, random: Random) -> None:
    """A sheaf of long blades, all bent by the same wind."""
    root = _MIDDLE + _spoke(0.75, 125)
    blades = [_spoke(random.uniform(1.0, 1.85), random.gauss(-55, 17)) for _ in range(11)]
    feet = [root + _spoke(random.uniform(-0.4, 0.4), 35) for _ in blades]
    for foot, blade in zip(feet, blades, strict=True):
        pygame.draw.line(drawing, _shadow(85), foot, foot + blade * 0.8 + _DOWN_SUN * 0.45 * RADIUS, 5)
    for foot, blade in zip(feet, blades, strict=True):
        pygame.draw.line(drawing, tint.lerp("#5c5226", 0.3), foot, foot + blade / 2, 4)
        pygame.draw.line(drawing, tint.lerp(_SUNLIGHT, random.uniform(0, 0.45)), foot + blade / 2, foot + blade, 3)


def bush(drawing: Surface, tint: Color, random: Random) -> None:
    for offset, spread, leaf, paint in (
        (0.4, 0.7, 0.36, _shadow(95)),
        (0.0, 0.78, 0.3, tint.lerp("#1d2620", 0.45)),
        (-0.14, 0.62, 0.23, tint),
        (-0.3, 0.46, 0.13, tint.lerp("#d8dc88", 0.42)),
    ):
        middle = _MIDDLE + _DOWN_SUN * offset * RADIUS
        for sprig in range(16):
            place = middle + _spoke(spread * math.sqrt(sprig / 15), sprig * 137.5 + random.uniform(-30, 30))
            pygame.draw.circle(drawing, paint, place, leaf * RADIUS * random.uniform(0.65, 1.1))


def plank(drawing: Surface, tint: Color, random: Random) -> None:
    """A board, beam or strut."""
    along = _spoke(1, random.uniform(0, 180))
    across = along.rotate(90) * random.uniform(0.11, 0.2)
    corners = [along + across, along * 0.85 - across, -along - across, -along * 0.9 + across]
    for offset, paint in ((0.2, _shadow(120)), (0.0, tint.lerp(palette.SHADOW, 0.25)), (-0.06, tint)):
        pygame.draw.polygon(drawing, paint, [_MIDDLE + _DOWN_SUN * offset * RADIUS + corner for corner in corners])


def shard(drawing: Surface, tint: Color, random: Random) -> None:
    """A torn sheet, folded once."""
    turn = random.uniform(0, 360)
    a, b, c, d = (_spoke(random.uniform(0.5, 1.05), turn + angle) for angle in (0, 60, 180, 250))
    pygame.draw.polygon(drawing, _shadow(110), [_MIDDLE + _DOWN_SUN * 0.2 * RADIUS + each for each in (a, b, c, d)])
    for tip in (b, d):
        paint = tint.lerp(palette.SHADOW, 0.35) if tip.dot(_DOWN_SUN) > 0 else tint.lerp(_SUNLIGHT, 0.15)
        pygame.draw.polygon(drawing, paint, [_MIDDLE + each for each in (a, tip, c)])


def pad(drawing: Surface, tint: Color, random: Random) -> None:
    """A floating leaf."""
    turn = random.uniform(0, 360)
    rim = [_MIDDLE + _spoke(1, turn + angle) for angle in range(0, 330, 20)]
    pygame.draw.polygon(drawing, tint, [_MIDDLE, *rim])


def spark(drawing: Surface, tint: Color, random: Random) -> None:
    """A point of light in its halo: a star, an ember or a glint."""
    for size, opacity in ((1.0, 14), (0.75, 36), (0.52, 90), (0.34, 255)):
        pygame.draw.circle(drawing, _faint(tint, opacity), _MIDDLE, size * RADIUS)


def flare(drawing: Surface, tint: Color, random: Random) -> None:
    """A bright star."""
    for size, opacity in ((0.7, 10), (0.5, 24), (0.33, 60)):
        pygame.draw.circle(drawing, _faint(tint, opacity), _MIDDLE, size * RADIUS)
    rays = [_MIDDLE + _spoke(0.13 if angle % 90 else 1.1, angle) for angle in range(0, 360, 45)]
    pygame.draw.polygon(drawing, _faint(tint, 170), rays)
    pygame.draw.circle(drawing, tint.lerp("white", 0.6), _MIDDLE, 0.16 * RADIUS)
