"""Crags and mesas: rings of facets that climb from the outline to a plateau, and again to a summit."""

import math
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import DOWN_SUN, Canvas, Field, Tones, ramp
from game.ui.backdrop.footprint import Footprint, Frame
from game.ui.backdrop.parts.solids import Solid
from game.ui.backdrop.scatter import Litter
from game.world.geometry import Point, distance
from game.world.shapes import Polygon, edges

_SCREE = Litter(stamps.stone, ("#a9795a", "#96664c", "#bd8d64"), (0.14, 0.4), 0.9)
_OVERSAMPLING = 2

Ring = list[Point]


class _Mark(NamedTuple):
    """A filled polygon or, with a width in metres, a closed line."""

    points: Ring
    tint: Color
    width: float = 0.0


class Rock(Solid):
    soil = "#8c6248"
    edge = "#4a3029"
    raggedness = 0.2
    stone = Tones("#3e2b36", "#9c684a", "#eec694")
    plateau, summit = "#ad7f5a", "#c2976e"
    boulders = Litter(stamps.stone, ("#b98a62", "#96664c", "#cfa678"), (0.12, 0.65), 1.2)

    def __init__(self, footprint: Footprint) -> None:
        super().__init__(footprint)
        self._girth = footprint.girth
        self._cliff_width = min(self._girth * 0.5, 0.8 + self._girth * 0.22, 5.5)
        self.shadow_length = min(0.6 + self._girth * 0.26, 4.0)
        self.soil_reach = min(2 + self._girth * 0.7, 8.5)

    def paint_soil(self, canvas: Canvas) -> None:
        super().paint_soil(canvas)
        reach = self.soil_reach * 0.7
        scatter.strew(canvas, _SCREE, lambda x, y: ramp(self.footprint.depth(x, y), -reach, 0) ** 2 * 0.7, 8)

    def paint_top(self, top: Canvas, depth: Field) -> None:
        if top.shows(1.0):
            self._paint_facets(top)
        else:
            # Facets are slow to work out, and at this scale a bevel looks much the same.
            top.fill(self.plateau)
            sunward, cliff = self.footprint.sunward(top), top.inside(self._cliff_width - depth)
            top.lay(self.stone.plain, cliff)
            top.lay(self.stone.sunlit, cliff * ramp(sunward, 0, 1.6))
            top.lay(self.stone.shaded, cliff * ramp(sunward, 0, -1.4))
        light = noise.relief(top, 9, 80) * 0.02 + noise.ragged(top, 8, 81) * 0.02
        if strength := top.shows(1.0):
            fissures = top.line(noise.cracks(top, 4.5, 82), 0.14) * ramp(noise.ragged(top, 9, 83), -0.2, 0.8)
            light += (noise.grain(top) * 0.04 + noise.plate_tones(top, 4.5, 82) * 0.025 - fissures * 0.3) * strength
        top.light(light)
        scatter.strew(top, self.boulders, self._rubble_odds, 9)

    def _rubble_odds(self, x: Field, y: Field) -> Field:
        """Rubble gathers in heaps on the heights, and cannot lie on the cliff."""
        heaps = ramp(noise.ragged_at(x, y, 7, 85), 0.2, 2) * 0.6 + 0.03
        return np.where(self.footprint.depth(x, y) > self._cliff_width * 1.2, heaps, 0)

    def _paint_facets(self, top: Canvas) -> None:
        _, rows, columns = top.rgb.shape
        scale = top.scale * _OVERSAMPLING
        drawing = pygame.Surface((columns * _OVERSAMPLING, rows * _OVERSAMPLING), depth=32)
        drawing.fill(self.stone.plain)
        for points, tint, width in self._marks:
            pixels = [((x - top.left) * scale, (y - top.top) * scale) for x, y in points]
            if not width or round(width * scale):
                pygame.draw.polygon(drawing, tint, pixels, round(width * scale))
        top.rgb[:] = pygame.surfarray.array3d(pygame.transform.smoothscale(drawing, (columns, rows))).T

    @cached_property
    def _marks(self) -> list[_Mark]:
        random = self.footprint.random("facets")
        foot = self._foot(random)
        cliff = self._cliff_width
        brink = self._climb(foot, [cliff * random.uniform(0.75, 1.35) for _ in foot])
        marks = [_Mark(brink, Color(self.plateau))]
        if self._girth < 6 or len(brink) < 6:
            return marks + _cliff(foot, brink, self.stone, random)

        # The upper tier swells and shrinks slowly, so that it does not just echo the outline.
        ledge = min(self._girth * 0.2, 6.0)
        x, y = np.array(brink[::2], np.float32).T
        swell = noise.ragged_at(x, y, self._girth * 4, 84).clip(-1, 1).tolist()
        heights = [cliff * 1.35 + ledge * (0.6 + 0.45 * share + random.uniform(-0.2, 0.2)) for share in swell]
        base = self._climb(brink[::2], heights)
        summit = self._climb(base, [height + cliff * random.uniform(0.4, 0.7) for height in heights])
        cast = [Point(x + DOWN_SUN.x * cliff * 0.4, y + DOWN_SUN.y * cliff * 0.4) for x, y in base]
        marks += [
            _Mark(cast, Color(self.plateau).lerp(self.stone.shaded, 0.47)),
            *_cliff(foot, brink, self.stone, random),
        ]
        marks += [_Mark(base, Color(self.edge).lerp(self.stone.plain, 0.3), 0.2), _Mark(summit, Color(self.summit))]
        return marks + _cliff(base, summit, self.stone, random)

    def _foot(self, random: Random) -> Ring:
        """The outline, cut into lengths that suit a facet."""
        facet = min(1.3 + self._girth * 0.16, 4.5)
        corners = [self.footprint.outline[0]]
        for corner in self.footprint.outline[1:]:
            # A curve has many more corners than it should have facets.
            if isinstance(self.footprint.shape, Polygon) or distance(corners[-1], corner) > facet * random.uniform(
                0.3, 0.9
            ):
                corners.append(corner)
        ring = []
        for a, b in edges(corners):
            count = math.ceil(distance(a, b) / facet)
            ring += [a.part_way(b, (step + (step > 0) * random.uniform(-0.3, 0.3)) / count) for step in range(count)]
        return ring if len(ring) > 2 else list(self.footprint.outline)

    def _climb(self, ring: Ring, depths: list[float]) -> Ring:
        """Walk each point inwards to its depth. In a narrow part they meet on the ridge, and so never cross."""
        x, y = np.array(ring, np.float32).T
        goal = np.array(depths, np.float32)
        probe = min(self._girth * 0.15, 1.0)
        east, south = np.array([[0, 1, -1, 0, 0], [0, 0, 0, 1, -1]], np.float32)[:, :, None] * probe
        for _ in range(6):
            here, right, left, below, above = self.footprint.depth(x + east, y + south)
            stride = (goal - here).clip(0, min(self._girth * 0.12, 2.0)) / (2 * probe)
            x, y = x + (right - left) * stride, y + (below - above) * stride
        return [Point(*point) for point in zip(x.tolist(), y.tolist(), strict=True)]


def _cliff(foot: Ring, brink: Ring, stone: Tones, random: Random) -> list[_Mark]:
    """Two bands of triangles between two rings, each lit by the way it faces."""
    waist = [low.part_way(high, random.uniform(0.35, 0.65)) for low, high in zip(foot, brink, strict=True)]
    marks = []
    for lower, upper, bias in ((foot, waist, -0.14), (waist, brink, 0.05)):
        for (a, b), (c, d) in zip(edges(lower), edges(upper), strict=True):
            for corners, level in (([a, b, d], (a, b)), ([a, d, c], (c, d) if distance(c, d) > 0.3 else (a, b))):
                light = Frame.between(*level).sunward * 0.7 + bias + random.uniform(-0.14, 0.14)
                marks.append(
                    _Mark(corners, Color(stone.plain).lerp(stone.sunlit if light > 0 else stone.shaded, abs(light)))
                )
    marks.append(_Mark(waist, Color(stone.plain).lerp(stone.shaded, 0.33), 0.05))
    for a, b in edges(brink):
        glint = Color(stone.plain).lerp(stone.sunlit, min(max(Frame.between(a, b).sunward * 0.4 + 0.75, 0.45), 1))
        marks.append(_Mark([a, b], glint, 0.12))
    return marks
