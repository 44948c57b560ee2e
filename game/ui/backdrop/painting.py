"""A map's features, painted in the theme of its medium."""

import math
from collections.abc import Iterable

import numpy as np
import pygame

from game.ui.backdrop import air, ground, margin, space, water
from game.ui.backdrop.canvas import Bounds, Canvas
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.margin import MARGIN
from game.ui.backdrop.region import Region
from game.ui.backdrop.viewport import Picture
from game.world.media import Medium
from game.world.shapes import Shape
from game.world.terrain import Feature, Ground

THEMES = {Medium.GROUND: ground.THEME, Medium.WATER: water.THEME, Medium.AIR: air.THEME, Medium.SPACE: space.THEME}
_ENDLESS = (Ground.ROAD, Ground.SHORE)  # these do not stop at the map's edge


class Painting:
    """Ready to be painted at any scale. It never changes, so threads can share it."""

    def __init__(self, size: tuple[float, float], features: Iterable[Feature], medium: Medium = Medium.GROUND) -> None:
        self.size = size
        self._theme = THEMES[medium]
        self._footprints: dict[tuple[Ground, Shape], Footprint] = {
            (each.kind, each.shape): Footprint(
                margin.prolonged(each.shape, size) if each.kind in _ENDLESS else each.shape
            )
            for each in features
        }
        # Stacked by position and not as listed, so that a feature that goes and comes back looks as it did.
        self._by_kind: dict[Ground, list[Footprint]] = {kind: [] for kind in Ground}
        for (kind, _), footprint in sorted(self._footprints.items(), key=lambda item: item[1].outline):
            self._by_kind[kind].append(footprint)
        self._solids = [make(each) for kind, make in self._theme.solids.items() for each in self._by_kind[kind]]

    def differences(self, other: "Painting") -> list[Bounds]:
        """Boxes outside which two paintings of a map are the same."""
        both = self._footprints | other._footprints
        changed = self._footprints.keys() ^ other._footprints.keys()
        return [both[kind, shape].bounds.grown(self._theme.reach(kind)) for kind, shape in changed]

    def blank(self, scale: float, pixels: int) -> Picture:
        """An unpainted picture at `scale`, or at whatever less fits in about so many pixels."""
        width, height = (metres + 2 * MARGIN for metres in self.size)
        return Picture((width, height), MARGIN, min(scale, math.sqrt(pixels / (width * height))))

    def paint(self, picture: Picture, tile: pygame.Rect) -> None:
        picture.put(tile, self.pixels(tile, picture.scale, picture.margin))

    def pixels(self, tile: pygame.Rect, scale: float, border: float = MARGIN) -> pygame.Surface:
        """Of a picture that starts `border` metres north and west of the map."""
        rgb = np.empty((3, tile.height, tile.width), np.float32)
        canvas = Canvas(rgb, tile.left / scale - border, tile.top / scale - border, scale)
        self._theme.base(canvas)
        self._paint_footings(canvas)
        self._paint_layers(canvas)
        self._paint_shadows(canvas)
        for solid in self._solids:
            if part := canvas.within(solid.footprint.bounds.grown(0.5)):
                solid.paint(part)
        margin.fade(canvas, self.size)
        return canvas.to_surface()

    def _paint_footings(self, canvas: Canvas) -> None:
        if footing := self._theme.footing:
            for solid in self._solids:
                if part := canvas.within(solid.footprint.bounds.grown(solid.soil_reach)):
                    footing(solid, part)

    def _paint_layers(self, canvas: Canvas) -> None:
        for kind, paint, reach in self._theme.layers:
            region = Region.near(canvas, self._by_kind[kind], reach)
            if region.footprints and (part := canvas.within(region.bounds.grown(reach))):
                paint(part, region)

    def _paint_shadows(self, canvas: Canvas) -> None:
        if not self._theme.shadows:
            return
        # Shadows are gathered first: two that overlap are no darker than one.
        shadows = Canvas(np.zeros_like(canvas.rgb[:1]), canvas.left, canvas.top, canvas.scale)
        for solid in self._solids:
            if part := shadows.within(solid.footprint.bounds.grown(solid.shadow_length + 1)):
                np.maximum(part.rgb, solid.shadow(part), out=part.rgb)
        if shadows.rgb.any():
            canvas.shade(shadows.rgb * self._theme.shadows)
