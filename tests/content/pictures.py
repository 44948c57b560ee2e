"""Small picture files."""

import io

import pygame

# One pixel, in WebP's lossless form. pygame reads the format but does not write it.
WEBP = bytes.fromhex("524946461a000000574542505650384c0d0000002f00000010071011118888fe0700")


def picture(size=(30, 20), colour="#c02020", suffix="png"):
    surface, content = pygame.Surface(size), io.BytesIO()
    surface.fill(colour)
    pygame.image.save(surface, content, f"picture.{suffix}")
    return content.getvalue()
