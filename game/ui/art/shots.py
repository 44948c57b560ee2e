"""A shot on its way: the muzzle flash, then the tracer or the shell."""

from functools import partial

from pygame import Surface, Vector2

from game.ui.art.particles import RED_HOT, WHITE_HOT, YELLOW_HOT, add_glow, add_puff, eased, legible
from game.ui.art.sketch import Sketch, along, blank, faded, overlay
from game.ui.art.stamps import Pixel, stamp
from game.ui.palette import INK, SHADOW

# As shares of the effect's time.
_FLASH_ENDS = 0.35
_TRACER_LEAVES = 0.08
_RATE = 0.16  # between the rounds of a burst
_CALIBRE = 0.7  # of those, beside a single round
# In metres.
_MUZZLE_REACH = 4.2
_TRACER_LENGTH = 8.0
_HIGHEST_LOB = 9.0
_PUFF_SPACING = 0.8
_SPREAD = (0.9, -0.7, 0.4, 0)
_LOB_PUFFS = 26
# The flash's tongues: degrees off the line of fire, length and thickness.
_TONGUES = ((0, 4.0, 1.5), (-40, 2.0, 0.7), (40, 2.0, 0.7), (-90, 1.3, 0.55), (90, 1.3, 0.55))


def draw_shot(screen: Surface, start: Pixel, end: Pixel, t: float, zoom: float) -> None:
    """The tracer arrives as `t` reaches 1, when a hit or a miss should take over."""
    if not 0 <= t < 1:
        return
    zoom = legible(zoom)
    flight = Vector2(end) - Vector2(start)
    direction = _direction(flight)
    stamp(screen, start, _MUZZLE_REACH, zoom, partial(_paint_muzzle, direction, t))

    flown = flight.length() * (t - _TRACER_LEAVES) / (1 - _TRACER_LEAVES)
    if flown > 0:
        length = min(_TRACER_LENGTH, flown / zoom)
        half = direction * length / 2
        x, y = Vector2(start) + direction * flown - half * zoom
        stamp(screen, (x, y), length / 2 + 1, zoom, lambda radius, scale: _paint_tracer(half, radius, scale))


def draw_burst(screen: Surface, start: Pixel, end: Pixel, t: float, zoom: float) -> None:
    """Lighter rounds, one after another. The last arrives as `t` reaches 1."""
    across = _direction(Vector2(end) - Vector2(start)).rotate(90) * legible(zoom)
    for index, wide in enumerate(_SPREAD):
        x, y = Vector2(end) + across * wide
        draw_shot(screen, start, (x, y), (t - index * _RATE) / (1 - _RATE * (len(_SPREAD) - 1)), _CALIBRE * zoom)


def draw_lob(screen: Surface, start: Pixel, end: Pixel, t: float, zoom: float) -> None:
    """A shell that arcs above its shadow and trails smoke. It lands as `t` reaches 1."""
    if not 0 <= t < 1:
        return
    zoom = legible(zoom)
    flight = Vector2(end) - Vector2(start)
    # Height shows as a shift towards the sun, mostly up the screen.
    apex = along(-20, min(0.22 * flight.length(), _HIGHEST_LOB * zoom))

    def place(when: float, height: float = 1) -> Pixel:
        x, y = Vector2(start) + flight * when + apex * height * _arc(when)
        return x, y

    stamp(screen, place(t, height=0), 1, zoom, _paint_shell_shadow, "shell shadow")
    stamp(screen, start, _MUZZLE_REACH, 0.6 * zoom, partial(_paint_muzzle, _direction(flight + 4 * apex), t))
    interval = _PUFF_SPACING * zoom / max(flight.length(), zoom)
    newest = int(t / interval)
    for puff in range(max(0, newest - _LOB_PUFFS), newest + 1):
        # The smoke thins before the landing, so that it does not vanish all at once.
        age = (t / interval - puff) / (_LOB_PUFFS + 1)
        opacity = 0.8 * (1 - age) * min(1, 0.2 + 5 * (1 - t))
        stamp(screen, place(puff * interval), 0.7 + 0.8 * age, zoom, partial(_paint_smoke, opacity, puff))
    nose = _direction(flight + apex * (4 - 8 * t))
    stamp(screen, place(t), 1.6, zoom * (1 + 0.6 * _arc(t)), partial(_paint_shell, nose))


def _direction(flight: Vector2) -> Vector2:
    return flight.normalize() if flight.length() > 0 else Vector2(0, -1)


def _arc(t: float) -> float:
    return 4 * t * (1 - t)


def _paint_smoke(opacity: float, shape: int, radius: int, _: float) -> Surface:
    picture = blank(radius)
    add_puff(picture, 1, Vector2(), radius, faded("#f4f0ea", opacity), shape)
    return picture


def _paint_shell_shadow(radius: int, scale: float) -> Surface:
    picture = blank(radius)
    add_glow(picture, scale, Vector2(), 0.9, faded(SHADOW, 0.7))
    return picture


def _paint_shell(nose: Vector2, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    add_glow(picture, scale, nose * -0.5, 1, faded(YELLOW_HOT, 0.9))
    sketch = Sketch(radius, scale, INK)
    sketch.streak(RED_HOT, nose * -1.5, Vector2(), 0.5)
    for colour, size, shift in ((INK, 0.4, 0), ("#8a9464", 0.28, 0), (WHITE_HOT, 0.1, 0.12)):
        for forward in (-0.14, 0, 0.14):
            sketch.disc(colour, nose * forward + along(-45, shift), size)
    overlay(picture, sketch.finish())
    return picture


def _paint_muzzle(direction: Vector2, t: float, radius: int, scale: float) -> Surface:
    picture = blank(radius)
    smoke = faded("#ece6dc", 0.6 * min(5 * t, 1 - t))
    for shape, drift in enumerate((0.6, 1.5, 2.4)):
        add_puff(picture, scale, direction * drift * eased(t), 0.5 + eased(t) * (0.5 + drift / 4), smoke, shape)
    strength = 1 - (t / _FLASH_ENDS) ** 2
    if strength > 0:
        add_glow(picture, scale, direction, 3, faded(YELLOW_HOT, 0.8 * strength))
        sketch = Sketch(radius, scale, RED_HOT)
        for colour, share in ((RED_HOT, strength), (YELLOW_HOT, 0.82 * strength), (WHITE_HOT, 0.55 * strength)):
            for angle, length, thickness in _TONGUES:
                sketch.streak(colour, direction.rotate(angle) * length * share, Vector2(), thickness * share)
        overlay(picture, sketch.finish())
    return picture


def _paint_tracer(half: Vector2, radius: int, scale: float) -> Surface:
    """`half` runs from the tracer's middle to its head."""
    picture = blank(radius)
    add_glow(picture, scale, half * 0.8, 1.4, faded(YELLOW_HOT, 0.7))
    sketch = Sketch(radius, scale, RED_HOT)
    sketch.streak(faded(RED_HOT, 0.85), -half, half, 0.66)
    sketch.streak(YELLOW_HOT, half * -0.6, half * 0.96, 0.42)
    sketch.streak(WHITE_HOT, half * -0.1, half * 0.92, 0.24)
    overlay(picture, sketch.finish())
    return picture
