"""Things striking things: a shot on armour, a shot on sand or water, and one vehicle on another."""

import math
from collections.abc import Callable
from random import Random

from pygame import Surface, Vector2

from game.ui.art.particles import (
    CHARRED,
    RED_HOT,
    WHITE_HOT,
    WIND,
    YELLOW_HOT,
    add_glow,
    add_puff,
    eased,
    legible,
    sketch_debris,
    sketch_flash,
    sketch_sparks,
)
from game.ui.art.sketch import Sketch, along, blank, faded, overlay
from game.ui.art.stamps import Pixel, stamp

# Paler than any sand, or it would not show against the ground it came from.
_DUST = "#fff0cc"
_GRIT = "#6b4a32"
_SMOKE = "#4c4648"
_FOAM = "#f4fcff"


def draw_hit(screen: Surface, centre: Pixel, t: float, zoom: float, seed: int) -> None:
    """A flash and sparks on armour."""
    _draw(screen, centre, t, zoom, seed, 4.6, _paint_hit)


def draw_dust(screen: Surface, centre: Pixel, t: float, zoom: float, seed: int) -> None:
    """Sand kicked up by a miss or a skid."""
    _draw(screen, centre, t, zoom, seed, 5.0, _paint_dust)


def draw_splash(screen: Surface, centre: Pixel, t: float, zoom: float, seed: int) -> None:
    """A miss on water: a spout, spray and spreading ripples."""
    _draw(screen, centre, t, zoom, seed, 5.0, _paint_splash)


def draw_impact(screen: Surface, centre: Pixel, t: float, zoom: float, seed: int) -> None:
    """A ram or a collision: shock ring, sparks and debris."""
    _draw(screen, centre, t, zoom, seed, 6.2, _paint_impact)


def _draw(
    screen: Surface,
    centre: Pixel,
    t: float,
    zoom: float,
    seed: int,
    reach: float,
    paint: Callable[[Random, float, int, float], Surface],
) -> None:
    if 0 <= t < 1:
        stamp(screen, centre, reach, legible(zoom), lambda radius, scale: paint(Random(seed), t, radius, scale))


def _paint_hit(random: Random, t: float, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    for shape in range(3):
        centre = along(random.uniform(0, 360), 0.7 * eased(t)) + WIND * 1.4 * t
        add_puff(picture, scale, centre, 0.6 + eased(t), faded(_SMOKE, 0.7 * min(4 * t, 1 - t)), shape)
    add_glow(picture, scale, Vector2(), 3.4, faded(YELLOW_HOT, 0.9 - 2 * t))
    sketch = Sketch(radius, scale, RED_HOT)
    sketch_sparks(sketch, random, t, count=16, reach=4.4)
    sketch_flash(sketch, random, 2.5 * (1 - (t / 0.35) ** 2))
    overlay(picture, sketch.finish())
    return picture


def _paint_dust(random: Random, t: float, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    sketch = Sketch(radius, scale, _GRIT)
    sketch_debris(sketch, random, t, count=14, reach=4.4, colour=_GRIT)
    overlay(picture, sketch.finish())
    _add_dust(picture, scale, random, t, count=8, reach=2.2)
    return picture


def _paint_splash(random: Random, t: float, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    sketch = Sketch(radius, scale, _FOAM)
    for delay in (0, 0.18, 0.36):
        if t > delay:
            age = (t - delay) / (1 - delay)
            sketch.ring(faded(_FOAM, 0.8 * (1 - age)), 0.8 + (4 - 5 * delay) * age**0.6, 0.3 - 0.15 * age)
    for _ in range(22):
        flight, age = along(random.uniform(0, 360), random.uniform(1.8, 4.2)), t / random.uniform(0.5, 0.9)
        if age < 1:
            head = flight * (0.3 + 0.7 * eased(age))
            sketch.streak(faded(_FOAM, 3 * (1 - age)), head * (0.2 + 0.75 * age), head, 0.5 - 0.25 * age)
    overlay(picture, sketch.finish())
    # The spout rises and falls back.
    height = math.sin(math.pi * t**0.55)
    for shape in range(5):
        centre = along(72 * shape + random.uniform(0, 50), 0.7 * eased(t))
        add_puff(picture, scale, centre, 0.8 + 0.9 * height, faded(_FOAM, 1.4 * (1 - t) ** 1.5), shape)
    add_glow(picture, scale, Vector2(), 1.2 + 1.3 * height, faded("white", 1.5 - 1.9 * t))
    return picture


def _paint_impact(random: Random, t: float, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    _add_dust(picture, scale, random, t**0.7, count=9, reach=3.3)
    add_glow(picture, scale, Vector2(), 4.2, faded(WHITE_HOT, 0.8 - 2.5 * t))
    sketch = Sketch(radius, scale, YELLOW_HOT)
    if t < 0.7:
        front, strength = 1.2 + 4.8 * eased(t / 0.7), 1 - t / 0.7
        sketch.ring(faded(WHITE_HOT, 0.25 * strength), front, 1.2 * strength)
        sketch.ring(faded(WHITE_HOT, 1.5 * strength), front, 0.1 + 0.3 * strength)
    sketch_debris(sketch, random, t, count=13, reach=5.4, colour=CHARRED)
    sketch_sparks(sketch, random, t, count=18, reach=5.8)
    sketch_flash(sketch, random, 3 * (1 - (t / 0.28) ** 2))
    overlay(picture, sketch.finish())
    return picture


def _add_dust(picture: Surface, scale: float, random: Random, t: float, count: int, reach: float) -> None:
    spread, dust = eased(t), faded(_DUST, 1.15 * (1 - t))
    for shape in range(count):
        centre = along(360 * (shape + random.random()) / count, reach * random.uniform(0.3, 1) * spread)
        add_puff(picture, scale, centre + WIND * 0.7 * t, random.uniform(0.7, 1) * (0.9 + 1.3 * spread), dust, shape)
