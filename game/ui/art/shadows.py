"""The shadows that craft cast, which tell how high they are."""

from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.art.figure import Figure
from game.ui.art.sketch import blank, faded, multiplied, overlay
from game.ui.palette import SHADOW
from game.world.media import Medium

_SOUTH_EAST = Vector2(0.636, 0.772)


class Shadow(NamedTuple):
    distance: float  # metres
    blur: float  # metres
    opacity: float

    @property
    def reach(self) -> float:
        return self.distance + 1.3 * self.blur

    def lifted(self, lift: float) -> "Shadow":
        """Further, softer and fainter, for a craft that has climbed."""
        if not self.opacity:
            return self
        return Shadow(self.distance + 6 * lift, self.blur + 0.3 * lift, self.opacity * (1 - 0.3 * lift))


_ON_FOOT = Shadow(0.12, 0.1, 0.62)
_SHADOWS = {
    Medium.GROUND: Shadow(0.44, 0.28, 0.62),
    Medium.WATER: Shadow(0.22, 0.22, 0.6),
    Medium.AIR: Shadow(2.3, 0.28, 0.42),
    Medium.SPACE: Shadow(0, 0, 0),
}


def shadow_of(figure: Figure) -> Shadow:
    return _ON_FOOT if figure.on_foot else _SHADOWS[figure.medium]


def with_shadow(picture: Surface, scale: float, shadow: Shadow, growth: float = 1) -> Surface:
    """`growth` is how much the picture has been enlarged by coming nearer, which its shadow has not."""
    if not shadow.opacity:
        return picture
    side = round(picture.width / growth)
    # Shrinking and enlarging again is a blur at a fraction of the cost of a true one.
    coarse_side = max(2, round(side / max(1.5, shadow.blur * scale)))
    coarse = pygame.transform.smoothscale(picture, (coarse_side, coarse_side))
    cast = multiplied(coarse, faded(SHADOW, shadow.opacity))
    if side > 4 * coarse_side:
        # Enlarged this much, the coarse pixels would show as steps.
        cast = pygame.transform.box_blur(pygame.transform.smoothscale_by(cast, 2), 1)
    cast = pygame.transform.smoothscale(cast, (side, side))
    result = blank(picture.width // 2)
    overlay(result, cast, _SOUTH_EAST * shadow.distance * scale)
    overlay(result, picture)
    return result
