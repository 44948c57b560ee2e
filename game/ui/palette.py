"""The game's colours, and each side's colour and shape."""

import colorsys
from collections.abc import Mapping
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

INK = "#0e131a"
PANEL = "#151c26"
RAISED = "#212b39"
RULE = "#34425a"
TEXT = "#f3efe4"
SECONDARY = "#9cabbe"
FAINT = "#5d6b80"

TARGET = "#ffd966"
BONUS = "#7fe0c0"
PENALTY = "#ff9c9c"
ACCENT = "#4aa8ff"
MOVEMENT = "#1274e6"
GUN_ARC = "#96e2ff"
THREAT = "#f2600c"
SCREEN = "#7ee6f2"
SHADOW = "#2a1e38"


class Livery(NamedTuple):
    """A side is told by its shape as well as by its colour."""

    colour: str
    corners: int  # of its bases and marks; 0 is round
    paint: tuple[str, str, str, str]  # of its vehicles, light to dark


LIVERIES = (
    Livery("#4aa8ff", 0, ("#8fd0ff", "#3b97ee", "#1d5cae", "#143c74")),
    Livery("#ff8f26", 4, ("#ffcf8a", "#ff8a1f", "#c8520c", "#7e3008")),
    Livery("#6fdc6a", 6, ("#b9f2a8", "#55c552", "#2b8436", "#1a5224")),
    Livery("#d58cff", 3, ("#e8c4ff", "#b968f0", "#7c3bb3", "#4e2474")),
    Livery("#f3efe4", 5, ("#ffffff", "#d9d6cc", "#94928c", "#5b5a58")),
    Livery("#ff6b8f", 8, ("#ffb8c9", "#f2557d", "#b02a52", "#701a35")),
)
# Of buildings and objects.
NO_SIDE = Livery("#c9d4e2", 4, ("#e6ebf2", "#c9d4e2", "#8292a8", "#4a5870"))

# Degrees round the colour wheel from the first side of a camp to each of its allies.
_KINSHIP = (-18, 20, -9, 10)
_PALER = 0.22  # of the way to white, which keeps every hue legible on a panel


@lru_cache(maxsize=32)
def liveries_for(camps: tuple[tuple[str, ...], ...]) -> Mapping[str, Livery]:
    """By side. Each camp has a colour, of which allies wear shades, and each side has a shape of its own."""
    spare = cycle(LIVERIES)
    liveries = {camp[0]: next(spare) for camp in camps}
    for first, *allies in camps:
        colour, _, paint = liveries[first]
        for ally, degrees in zip(allies, cycle(_KINSHIP)):
            mark, light, main = (_turned(shade, degrees, _PALER) for shade in (colour, *paint[:2]))
            dark, darkest = (_turned(shade, degrees, 0) for shade in paint[2:])
            liveries[ally] = Livery(mark, next(spare).corners, (light, main, dark, darkest))
    return liveries


def _turned(colour: str, degrees: float, paler: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(level / 255 for level in bytes.fromhex(colour[1:])))
    levels = colorsys.hls_to_rgb((hue + degrees / 360) % 1, lightness + paler * (1 - lightness), saturation)
    return f"#{bytes(round(255 * level) for level in levels).hex()}"
