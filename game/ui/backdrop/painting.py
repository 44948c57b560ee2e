"""The layers of a map, in the order in which they are painted."""

import math
from collections.abc import Callable, Iterable

import numpy as np
import pygame

from game.ui import palette
from game.ui.backdrop import areas, desert, roads, smoke
from game.ui.backdrop.buildings import building
from game.ui.backdrop.canvas import Canvas, ramp
from game.ui.backdrop.footprint import REACH, Footprint
from game.ui.backdrop.rocks import Rock
from game.ui.backdrop.solids import Solid
from game.ui.backdrop.viewport import Picture
from game.ui.backdrop.walls import Wall
from game.world.terrain import Feature, Ground

MARGIN = 52.0  # metres beyond the map's edge over which the ground fades away

# Both from the bottom layer to the top.
_AREAS: dict[Ground, Callable[[Canvas, Footprint], None]] = {
    Ground.ROUGH: areas.rough,
    Ground.COVER: areas.cover,
    Ground.DENSE: areas.dense,
    Ground.HAZARD: areas.hazard,
}
_SOLIDS: dict[Ground, Callable[[Footprint], Solid]] = {Ground.WALL: Wall, Ground.ROCK: Rock, Ground.BUILDING: building}


class Painting:
    """A map's features, ready to be painted at any scale."""

    def __init__(self, size: tuple[float, float], features: Iterable[Feature]) -> None:
        self._size = size
        found: dict[Ground, list[Footprint]] = {kind: [] for kind in Ground}
        for feature in features:
            shape = roads.prolonged(feature.shape, size, 3 * MARGIN) if feature.kind == Ground.ROAD else feature.shape
            found[feature.kind].append(Footprint(shape))
        self._areas = [(paint, footprint) for kind, paint in _AREAS.items() for footprint in found[kind]]
        self._solids = [make(footprint) for kind, make in _SOLIDS.items() for footprint in found[kind]]
        self._roads = found[Ground.ROAD]
        self._clouds = found[Ground.SMOKE]

    def blank(self, scale: float, pixels: int) -> Picture:
        """An unpainted picture at `scale`, or at whatever less fits in about so many pixels."""
        width, height = (metres + 2 * MARGIN for metres in self._size)
        return Picture((width, height), MARGIN, min(scale, math.sqrt(pixels / (width * height))))

    def paint(self, picture: Picture, tile: pygame.Rect) -> None:
        rgb = np.empty((3, tile.height, tile.width), np.float32)
        canvas = Canvas(rgb, tile.left / picture.scale - MARGIN, tile.top / picture.scale - MARGIN, picture.scale)
        self._paint_ground(canvas)
        self._paint_solids(canvas)
        for cloud in self._clouds:
            if part := canvas.within(cloud.bounds.grown(REACH)):
                smoke.paint(part, cloud)
        self._paint_surroundings(canvas)
        picture.put(tile, canvas.to_surface())

    def _paint_ground(self, canvas: Canvas) -> None:
        desert.paint(canvas)
        for solid in self._solids:
            if part := canvas.within(solid.footprint.bounds.grown(solid.soil_reach)):
                solid.paint_soil(part)
        for paint, footprint in self._areas:
            if part := canvas.within(footprint.bounds.grown(3)):
                paint(part, footprint)
        roads.paint(canvas, self._roads)

    def _paint_solids(self, canvas: Canvas) -> None:
        # Shadows are gathered first: two that overlap are no darker than one.
        shadows = Canvas(np.zeros_like(canvas.rgb[:1]), canvas.left, canvas.top, canvas.scale)
        for solid in self._solids:
            if part := shadows.within(solid.footprint.bounds.grown(solid.shadow_length + 1)):
                np.maximum(part.rgb, solid.shadow(part), out=part.rgb)
        if shadows.rgb.any():
            canvas.shade(shadows.rgb)
        for solid in self._solids:
            if part := canvas.within(solid.footprint.bounds.grown(0.5)):
                solid.paint(part)

    def _paint_surroundings(self, canvas: Canvas) -> None:
        width, height = self._size
        x, y = np.abs(canvas.x - width / 2) - width / 2, np.abs(canvas.y - height / 2) - height / 2
        beyond = np.maximum(x, y)
        if beyond.max() > -1:
            daylight = ramp(np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2), MARGIN - 2, 0)
            canvas.lay(palette.INK, canvas.inside(beyond) * (1 - 0.56 * daylight * np.sqrt(daylight)))
            canvas.lay(palette.TEXT, canvas.line(beyond - 0.15, 0.3) * 0.55)
