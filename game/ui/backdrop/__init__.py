"""The painted ground under a battle.

Every layer is a function of position in metres, so the same code paints a quick coarse picture and, tile by tile, a
fine one. `painting` orders the layers and `viewport` puts the result on screen.
"""

from game.ui.backdrop.backdrop import Backdrop, backdrop_for

__all__ = ["Backdrop", "backdrop_for"]
