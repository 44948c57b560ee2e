"""Asphalt. All the roads on a canvas are painted together, so that they join without a seam."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, from_multiple, ramp
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.ground import highways
from game.ui.backdrop.region import Region
from game.world.shapes import Strip

_SHOULDER = 2.4
REACH = 2 * _SHOULDER
_FILLET = 2.0  # how far from a corner two roads start to blend
_TWO_LANES = 5.0  # the narrowest road that has a centre line


def paint(canvas: Canvas, region: Region) -> None:
    found = [(road, depth) for road in region.footprints if (depth := road.depth(canvas.x, canvas.y)).max() > -REACH]
    if not found:
        return
    deepest = second = np.full_like(found[0][1], -99)
    for _, depth in found:
        deepest, second = np.maximum(deepest, depth), np.maximum(second, np.minimum(deepest, depth))
    fray = noise.ragged(canvas, 3, 50)
    joined = deepest + ramp(deepest - second, _FILLET, 0) ** 2 * (_FILLET / 4)
    paved = joined + fray * 0.12
    canvas.lay("#8d7a62", ramp(paved + fray * 0.25, -_SHOULDER, -0.6) * 0.7)

    surface = _asphalt(canvas, fray)
    clear_of_junctions = ramp(second, -1.0, -1.4)
    drifts = noise.ragged(canvas, 17, 51) + fray * 0.2 + ramp(paved, 2.0, 0) * 0.8
    for road, depth in found:
        if highways.is_highway(road):
            # Traffic sweeps the sand to the sides.
            drifts -= ramp(depth, 1, 6) * 1.8
        else:
            _mark(surface, road, depth, clear_of_junctions, ramp(fray, -1.7, 0.3))
    if wide := [each for each in found if highways.is_highway(each[0])]:
        highways.mark(surface, wide, joined, ramp(fray, -3.4, 0))
    surface.lay("#bfa172", ramp(drifts, 1.0, 2.2) * 0.42)
    surface.light(noise.grain(canvas) * 0.055 - ramp(paved, 0.3, 0) * 0.12)
    canvas.lay(surface.rgb, canvas.inside(paved))


def _asphalt(canvas: Canvas, fray: Field) -> Canvas:
    surface = canvas.draft()
    surface.fill("#595452")
    age = noise.ragged(canvas, 14, 52)
    light = age * 0.025 + fray * 0.018 - ramp(age, -1.35, -1.42) * 0.08
    if strength := canvas.shows(1.0):
        light -= canvas.line(noise.cracks(canvas, 2.1, 53), 0.13) * ramp(age, 0.1, 1.1) * (0.42 * strength)
    surface.light(light)
    return surface


def _mark(surface: Canvas, road: Footprint, depth: Field, allowed: Field, wear: Field) -> None:
    if not isinstance(road.shape, Strip):
        surface.lay("#e6d8ae", surface.line(depth - 0.8, 0.18) * allowed * wear * 0.5)
        return
    width = road.shape.width
    along, across = road.course(surface.x, surface.y)
    offset, allowed = np.abs(across), allowed * ramp(depth, 0.2, 0.4)
    lines = surface.line(offset - (width / 2 - 0.7), 0.17) * 0.5
    if width >= _TWO_LANES:
        ruts = ramp(np.abs(np.abs(offset - width * 0.22) - 0.75), 0.55, 0.1)
        surface.light(ruts * allowed * -0.06)
        lines += surface.line(offset, 0.28) * surface.inside(1.2 - from_multiple(along, 5.0)) * 0.9
    surface.lay("#e6d8ae", lines * allowed * wear)
