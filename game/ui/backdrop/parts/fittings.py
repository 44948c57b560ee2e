"""The small things that stand on roofs. Each is painted round the origin of a frame, within 1.8 m of it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from game.ui.backdrop.canvas import DOWN_SUN, Bounds, Canvas, Field, from_multiple, ramp
from game.ui.backdrop.footprint import Frame

RUST = "#8f4f2c"
_ROOM = 3.2  # metres that hold any fitting and its shadow
_OUTLINE = "#2b2224"


class Fitting(NamedTuple):
    draw: Callable[[Canvas, Frame], None]
    site: Frame


def paint(canvas: Canvas, fittings: Iterable[Fitting]) -> None:
    if canvas.shows(1.4):
        for draw, site in fittings:
            if part := canvas.within(Bounds(*site.at, *site.at).grown(_ROOM)):
                draw(part, site)


def skylight(canvas: Canvas, site: Frame) -> None:
    depth = _block(canvas, site, (2.5, 1.7), 0.2, "#b4bdb8")
    along, across = site.local(canvas.x, canvas.y)
    glass = canvas.inside(depth - 0.22)
    canvas.lay("#33495a", glass)
    canvas.lay("#a9cfdc", glass * canvas.line(along + across * 0.6 + 0.4, 0.7) * 0.6)


def solar_panel(canvas: Canvas, site: Frame) -> None:
    depth = _block(canvas, site, (2.8, 1.8), 0.35, "#30445e")
    along, across = site.local(canvas.x, canvas.y)
    wires = canvas.line(np.minimum(from_multiple(along, 0.7), np.abs(across)), 0.08)
    canvas.lay("#9ab2c8", canvas.inside(depth - 0.1) * (wires * 0.6 + ramp(along + across, 0.5, -2) * 0.25))


def stairhead(canvas: Canvas, site: Frame) -> None:
    depth = _block(canvas, site, (2.8, 2.6), 0.9, "#e8d4ac")
    canvas.light(canvas.inside(depth - 0.35) * -0.07)


def hatch(canvas: Canvas, site: Frame) -> None:
    _block(canvas, site, (1.2, 1.2), 0.25, "#9a9a92")


def cooler(canvas: Canvas, site: Frame) -> None:
    _block(canvas, site, (2.3, 1.3), 0.55, "#c6c9c4")
    along, across = site.local(canvas.x, canvas.y)
    spread = np.hypot(np.abs(along) - 0.52, across)
    canvas.lay("#41464c", canvas.inside(0.42 - spread) * ramp(spread, 0.05, 0.2))


def awning(canvas: Canvas, site: Frame) -> None:
    depth = _block(canvas, site, (2.9, 2.4), 0.8, "#ecdfc4")
    along, _ = site.local(canvas.x, canvas.y)
    canvas.lay("#a5503c", canvas.inside(depth - 0.08) * canvas.inside(0.23 - from_multiple(along, 0.92)))


def cistern(canvas: Canvas, site: Frame) -> None:
    depth = _drum(canvas, site, 1.15, 0.8, "#7f9e9c")
    canvas.shade(canvas.line(depth - 0.8, 0.12) * 0.5)


def vent(canvas: Canvas, site: Frame) -> None:
    _drum(canvas, site, 0.6, 0.45, "#c4c8c4")


def _block(canvas: Canvas, site: Frame, size: tuple[float, float], shadow: float, paint: str) -> Field:
    def depth_at(x: Field, y: Field) -> Field:
        along, across = site.local(x, y)
        return np.minimum(size[0] / 2 - np.abs(along), size[1] / 2 - np.abs(across))

    return _stand(canvas, depth_at, shadow, paint)


def _drum(canvas: Canvas, site: Frame, radius: float, shadow: float, paint: str) -> Field:
    depth = _stand(canvas, lambda x, y: radius - np.hypot(x - site.at.x, y - site.at.y), shadow, paint)
    down_sun = (canvas.x - site.at.x) * DOWN_SUN.x + (canvas.y - site.at.y) * DOWN_SUN.y
    canvas.light(canvas.inside(depth) * down_sun * (-0.22 / radius))
    return depth


def _stand(canvas: Canvas, depth_at: Callable[[Field, Field], Field], shadow: float, paint: str) -> Field:
    """Paint a shape with its shadow and outline, and return its depth."""
    reaches = np.linspace(0, shadow, 5, dtype=np.float32)[:, None, None]
    depths = depth_at(canvas.x - DOWN_SUN.x * reaches, canvas.y - DOWN_SUN.y * reaches)
    depth: Field = depths[0]
    canvas.shade(canvas.inside(depths.max(axis=0)) * 0.42)
    canvas.lay(paint, canvas.inside(depth))
    canvas.lay(_OUTLINE, canvas.line(depth, 0.12) * 0.75)
    return depth
