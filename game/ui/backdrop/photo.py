"""A GM's picture as the map, with the terrain that counts traced over it."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Color, Surface

from game.ui import palette
from game.ui.art.photos import decoded
from game.ui.art.sketch import faded
from game.ui.backdrop.margin import MARGIN
from game.ui.backdrop.painting import Painting
from game.world.media import Medium
from game.world.shapes import Strip, pieces_of
from game.world.terrain import Feature, Ground
from game.world.units import Picture

LONGEST = 4096  # pixels
_OVERSIZE = 2
_SOLID = "#141a24b4"
# Open ground is barely tinted, so that the picture still shows. Solids come last.
TINTS = {
    Ground.ROAD: "#56514f50",
    Ground.ROUGH: "#dcc08a48",
    Ground.DENSE: "#4f7a3060",
    Ground.HAZARD: "#f2600c50",
    Ground.RUBBLE: "#8a7f7470",
    Ground.COVER: "#7fe0c048",
    Ground.SMOKE: "#e6ebf290",
    Ground.SHORE: "#1274e660",
    Ground.OBJECT: "#7e5a30a0",
    Ground.ROCK: "#3a2a2470",
    Ground.BUILDING: "#141a2460",
    Ground.WALL: _SOLID,
}


@lru_cache(maxsize=2)
def photo_of(picture: Picture) -> Surface | None:
    return decoded(picture, LONGEST)


@lru_cache(maxsize=3)
def _fitted(photo: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(photo, size)


class Tracing(Painting):
    def __init__(self, photo: Surface, size: tuple[float, float], features: Iterable[Feature], medium: Medium) -> None:
        self._features = sorted(features, key=lambda feature: list(TINTS).index(feature.kind))
        super().__init__(size, self._features, medium)
        self._photo = photo

    def pixels(self, tile: pygame.Rect, scale: float, border: float = MARGIN) -> Surface:
        surface, corner = Surface(tile.size, depth=32), pygame.Vector2(border * scale) - tile.topleft
        surface.fill(palette.INK)
        width, height = (max(1, round(side * scale)) for side in self.size)
        surface.blit(_fitted(self._photo, (width, height)), (round(corner.x), round(corner.y)))
        film = Surface([side * _OVERSIZE for side in tile.size], pygame.SRCALPHA)

        def placed(points: Iterable[tuple[float, float]]) -> list[pygame.Vector2]:
            return [(pygame.Vector2(point) * scale + corner) * _OVERSIZE for point in points]

        for feature in self._features:
            tint, shape = Color(TINTS[feature.kind]), feature.shape
            for piece in pieces_of(shape):
                pygame.draw.polygon(film, tint, placed(piece.corners))
            if not isinstance(shape, Strip):
                pygame.draw.polygon(
                    film, faded(tint, 0.9), placed(shape.points), max(1, round(0.3 * scale * _OVERSIZE))
                )
        surface.blit(pygame.transform.smoothscale(film, tile.size), (0, 0))
        return surface
