"""A GM's own pictures, decoded."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from game.content.pictures import MOST_PIXELS, bytes_of, header_of
from game.world.units import Picture


@lru_cache(maxsize=16)
def sprite_of(picture: Picture) -> Surface | None:
    """Trimmed, with its bow to the right. One that is taller than it is wide is taken to face up."""
    if not (whole := decoded(picture, 512)) or not (bounds := whole.get_bounding_rect()):
        return None
    trimmed = whole.subsurface(bounds)
    return pygame.transform.rotate(trimmed, -90) if trimmed.height > trimmed.width else trimmed


def decoded(picture: Picture, longest: int) -> Surface | None:
    """In the screen's byte order, and at most so many pixels long. None if it is damaged."""
    raw = bytes_of(picture)
    # A save may hold anything, and the decoder would take other formats too.
    if not (header := header_of(raw)) or header.width * header.height > MOST_PIXELS:
        return None
    try:
        loaded = pygame.image.load(io.BytesIO(raw), f"picture{header.suffix}")
    except pygame.error:
        return None
    whole = Surface(loaded.size, pygame.SRCALPHA)
    whole.blit(loaded, (0, 0))
    shrink = longest / max(whole.size)
    return (
        whole
        if shrink >= 1
        else pygame.transform.smoothscale(whole, [max(1, round(side * shrink)) for side in whole.size])
    )
