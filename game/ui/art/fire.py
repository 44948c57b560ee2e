"""Explosions, and vehicles on fire."""

import math
from random import Random

import numpy as np
import pygame
from pygame import Color, Rect, Surface, Vector2

from game.ui.art.fields import Field, colourise, grid, noise, ramp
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
    sketch_sparks,
)
from game.ui.art.sketch import Sketch, along, blank, faded, overlay
from game.ui.art.stamps import Pixel, snap_zoom, stamp

_FIRE = ramp(
    (0, "#5a140800"),
    (0.1, "#8c200aa0"),
    (0.24, "#e2480ef0"),
    (0.48, "#ff9a24"),
    (0.72, "#ffd95e"),
    (1, "#fffbe6"),
)
_SOOT = Color("#37302f")
_ASH = Color("#77706f")
_FIELD_SIDE = 128

# In metres.
_FIREBALL_RADIUS = 4.0
_EXPLOSION_REACH = 7.5
_BLAST_RADIUS, _BLAST_REACH = 4.4, 7.2  # before it is scaled to its own radius
_FLAME_REACH = 3.2
_FLAME_SMOKE_REACH = 6.0

# A fire burns for many turns, so it is cut down to few enough pictures to stay in the cache.
FIRE_LOOP = 1.25  # seconds, in which flames and smoke come back to where they were
_FLAME_FRAMES = 30
_FLAME_VARIANTS = 3


def draw_explosion(screen: Surface, centre: Pixel, t: float, zoom: float, seed: int) -> None:
    """A fireball that turns to smoke."""
    if 0 <= t < 1:
        stamp(
            screen, centre, _EXPLOSION_REACH, snap_zoom(zoom), lambda radius, scale: _explosion(t, seed, radius, scale)
        )


def draw_blast(screen: Surface, centre: Pixel, t: float, zoom: float, seed: int, radius: float) -> None:
    """An explosive, whose fireball and shock ring show how far it harms: `radius` metres."""
    if 0 <= t < 1 and radius > 0:
        enlarged = snap_zoom(zoom) * radius / _BLAST_RADIUS
        stamp(screen, centre, _BLAST_REACH, enlarged, lambda pixels, scale: _blast(t, seed, pixels, scale))


def draw_flames(screen: Surface, centre: Pixel, t: float, zoom: float, seed: int) -> Rect:
    """A fire that loops: any `t` is allowed, and each whole number looks the same."""
    frame, variant = (round(t * _FLAME_FRAMES) + 7 * seed) % _FLAME_FRAMES, seed % _FLAME_VARIANTS

    def paint(radius: int, scale: float) -> Surface:
        return _flames(frame / _FLAME_FRAMES, variant, radius, scale)

    return stamp(screen, centre, _FLAME_SMOKE_REACH, snap_zoom(legible(zoom)), paint, ("flames", frame, variant))


def _explosion(t: float, seed: int, radius: int, scale: float) -> Surface:
    random = Random(seed)
    picture = blank(radius)
    add_glow(picture, scale, Vector2(), _EXPLOSION_REACH, faded(YELLOW_HOT, 0.9 - 2.2 * t))

    sketch = Sketch(radius, scale, YELLOW_HOT)
    if t < 0.3:
        sketch.ring(faded(WHITE_HOT, 1 - t / 0.3), 2 + 5.2 * eased(t / 0.3), 0.3)
    sketch_debris(sketch, random, t, count=14, reach=6.8, colour=CHARRED)
    sketch_sparks(sketch, random, 1.3 * t, count=20, reach=7.3)
    overlay(picture, sketch.finish())
    _add_fireball(picture, scale, random, t, seed)
    return picture


def _blast(t: float, seed: int, radius: int, scale: float) -> Surface:
    random = Random(seed)
    picture = blank(radius)
    add_glow(picture, scale, Vector2(), 1.4 * _BLAST_RADIUS, faded(YELLOW_HOT, 1 - 2.5 * t))
    _add_fireball(picture, scale, random, t, seed)
    if t < 0.7:
        # The ring stops at the radius and lingers there, over the smoke, to show who was caught.
        front, strength = _BLAST_RADIUS * (0.35 + 0.65 * eased(t / 0.22)), 1 - t / 0.7
        sketch = Sketch(radius, scale, YELLOW_HOT)
        sketch.ring(faded(YELLOW_HOT, 0.35 * strength), front, 0.7 * strength)
        sketch.ring(faded(WHITE_HOT, 1.8 * strength), front, 0.06 + 0.12 * strength)
        sketch_sparks(sketch, random, 1.5 * t, count=14, reach=5.2)
        overlay(picture, sketch.finish())
    return picture


def _add_fireball(picture: Surface, scale: float, random: Random, t: float, seed: int) -> None:
    growth = 0.3 + 0.7 * eased(t / 0.4)
    smoke = faded(_SOOT.lerp(_ASH, t), min(6 * t, 1, 2.2 * (1 - t)) ** 1.5)
    for shape in range(14):
        distance = (2.8 if shape < 10 else 0.9) * random.uniform(0.8, 1.1) * (growth + 0.15 * t)
        centre = along(108 * shape + random.uniform(-15, 15), distance) + WIND * 1.6 * t**2
        add_puff(picture, scale, centre, random.uniform(1.9, 2.5) * (growth + 0.1 * t), smoke, shape)

    # The fire cools from the outside in, breaking into patches that let the smoke through.
    if t < 0.75:
        x, y = grid(_FIELD_SIDE)
        depth = 1 - np.hypot(x, y)
        billows = noise(x * (0.36 - 0.14 * t), y * (0.36 - 0.14 * t), seed)
        heat = depth * (2.1 - 2.3 * t) + billows * np.clip(depth * 1.6, 0, 0.34) - 0.15 - 0.8 * t
        _add_fire(picture, heat, 1.35 * _FIREBALL_RADIUS * growth * scale)


def _flames(phase: float, seed: int, radius: int, scale: float) -> Surface:
    random = Random(seed)
    picture = blank(radius)
    for shape in range(6):
        age = (phase + shape / 6) % 1
        centre = along(45 + random.uniform(-14, 14), 0.8 + 3.8 * age)
        smoke = faded(_SOOT.lerp(_ASH, age), 1.1 * math.sin(math.pi * age))
        add_puff(picture, scale, centre, 1.2 + 1.1 * age, smoke, shape)
    # Soot underneath sets the flames off from orange paint.
    add_puff(picture, scale, WIND * 0.3, 1.9, CHARRED, seed)
    add_glow(picture, scale, Vector2(), 2.2, faded(RED_HOT, 0.4 + 0.08 * math.sin(3 * math.tau * phase)))

    x, y = grid(_FIELD_SIDE)
    downwind, across = x * WIND.x + y * WIND.y, y * WIND.x - x * WIND.y
    # A teardrop, torn into tongues by noise that streams downwind and comes round again once a loop.
    depth = 1 - np.hypot(np.maximum(downwind / 1.05, -downwind / 0.42), across / 0.48)
    tongues = noise(downwind * 0.24 - phase, across * 0.6, seed)
    heat = 1.1 * depth + tongues * np.clip(depth + 0.15, 0, 0.42)
    _add_fire(picture, heat, _FLAME_REACH * scale)

    for _ in range(6):
        age = (phase + random.random()) % 1
        centre = along(45 + random.uniform(-50, 50), 1 + 2.8 * age)
        add_glow(picture, scale, centre, 0.22, faded(YELLOW_HOT, 2 * math.sin(math.pi * age)))
    return picture


def _add_fire(picture: Surface, heat: Field, radius: float) -> None:
    side = max(1, round(2 * radius))
    overlay(picture, pygame.transform.smoothscale(colourise(heat, _FIRE), (side, side)))
