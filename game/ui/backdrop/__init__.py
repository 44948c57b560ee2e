"""The painted land, water, sky or stars under a battle.

Every layer is a function of position in metres, so the same code paints a quick coarse picture, a fine one tile by
tile, and a patch of either when the terrain changes. Each medium's package has a `Theme`, `painting` applies it, and
`viewport` puts the result on screen.
"""

from game.ui.backdrop.backdrop import Backdrop, backdrop_for

__all__ = ["Backdrop", "backdrop_for"]
