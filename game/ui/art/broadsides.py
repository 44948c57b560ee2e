"""A black-powder gun: a tongue of flame, a bank of white smoke and a flying ball."""

from functools import partial
from random import Random

from pygame import Surface, Vector2

from game.ui.art.particles import RED_HOT, WHITE_HOT, YELLOW_HOT, add_glow, add_puff, eased, legible
from game.ui.art.sketch import Sketch, along, blank, faded, overlay
from game.ui.art.stamps import Pixel, snap_heading, snap_zoom, stamp
from game.ui.palette import INK

_FLASH_ENDS = 0.25  # as a share of the effect's time
_SMOKE_REACH, _BALL_REACH = 6.4, 4.2  # metres
# A whole broadside fires at once, so its guns share a few pictures.
_FRAMES, _VARIANTS = 24, 3


def draw_broadside(screen: Surface, start: Pixel, end: Pixel, progress: float, zoom: float, seed: int) -> None:
    """One gun. The ball arrives as `progress` reaches 1, when a hit or a miss should take over."""
    if not 0 <= progress < 1:
        return
    zoom, flight = snap_zoom(0.75 * legible(zoom)), Vector2(end) - Vector2(start)
    heading, t, variant = snap_heading(flight.as_polar()[1] + 90), int(progress * _FRAMES) / _FRAMES, seed % _VARIANTS
    smoke = partial(_paint_smoke, along(heading), t, variant)
    stamp(screen, start, _SMOKE_REACH, zoom, smoke, ("gun smoke", heading, t, variant))
    if flight.length() * progress > zoom:
        x, y = Vector2(start) + flight * progress
        stamp(screen, (x, y), _BALL_REACH, zoom, partial(_paint_ball, along(heading)), ("ball", heading))


def _paint_smoke(direction: Vector2, t: float, seed: int, radius: int, scale: float) -> Surface:
    random, picture = Random(seed), blank(radius)
    growth, opacity = 0.25 + 0.75 * eased(1.3 * t), min(1, 0.4 + 6 * t, 1.7 * (1 - t) - 0.06)
    for shape in range(7):
        drift = 0.8 + 0.5 * shape
        centre = direction.rotate(random.uniform(-24, 24)) * drift * growth
        add_puff(picture, scale, centre, (1 + 0.36 * drift) * growth, faded("#fffcf4", opacity), shape + seed)
    strength = 1 - (t / _FLASH_ENDS) ** 2
    if strength > 0:
        add_glow(picture, scale, direction * 1.4, 3.2, faded(YELLOW_HOT, 0.8 * strength))
        sketch = Sketch(radius, scale, RED_HOT)
        for colour, size in ((RED_HOT, strength), (YELLOW_HOT, 0.8 * strength), (WHITE_HOT, 0.5 * strength)):
            for angle, length in ((0, 4.6), (-22, 2.8), (22, 2.8)):
                sketch.streak(colour, direction.rotate(angle) * length * size, Vector2(), 0.36 * length * size)
        overlay(picture, sketch.finish())
    return picture


def _paint_ball(direction: Vector2, radius: int, scale: float) -> Surface:
    sketch = Sketch(radius, scale, "white")
    # The pale streak and rim are what show against dark water.
    sketch.streak(faded("white", 0.55), direction * -4, direction * 0.5, 1)
    sketch.disc(faded("white", 0.8), Vector2(), 0.8)
    sketch.disc(INK, Vector2(), 0.62)
    sketch.disc("#9aa3ad", along(-45, 0.22), 0.18)
    return sketch.finish()
