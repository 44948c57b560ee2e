"""The drawings in `assets/diagrams`, on which a part of a vehicle is picked.

A part is made of the top-level groups that have its name as `data-part`, with any gradients that they use inside them.
One of these carries `data-spot`: the x and y for its label. The view box starts at 0 0.
"""

import functools
import re
from xml.etree import ElementTree

import pygame
from pygame import Color, Surface

from game.files import ASSETS
from game.ui.art.cache import SurfaceCache
from game.ui.art.fields import Ramp, ramp
from game.ui.art.sprites import rasterise
from game.ui.palette import TARGET

_LIT = ramp((0, "#4a3408"), (0.14, "#8a6414"), (0.36, "#e6b43c"), (0.6, TARGET), (1, "#fff2bc"))
_DEAD = ramp((0, "#161c26"), (0.3, "#2c3542"), (1, "#525d6c"))
_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_GROUP = re.compile(r'^  <g data-part="([\w-]+)".*?^  </g>', re.MULTILINE | re.DOTALL)
_OVERSIZE = 2

_pictures = SurfaceCache(megabytes=12)


def draw_diagram(name: str, width: int, lit: str = "", dead: frozenset[str] = frozenset()) -> Surface:
    """The part named `lit` is yellow, unless it is among the `dead`, which are grey. The surface is shared."""

    def recolour(group: re.Match[str]) -> str:
        if group[1] in dead:
            return _recoloured(group[0], _DEAD)
        return _recoloured(group[0], _LIT) if group[1] == lit else group[0]

    def paint() -> Surface:
        svg, (across, down), _ = _read(name)
        size = (max(1, width), max(1, round(width * down / across)))
        large = rasterise(_GROUP.sub(recolour, svg), (size[0] * _OVERSIZE, size[1] * _OVERSIZE))
        return pygame.transform.smoothscale(large, size)

    return _pictures.get((name, width, lit, dead), paint)


def diagram_spots(name: str) -> dict[str, tuple[float, float]]:
    """Where each part's label goes, as shares of the picture's width and height."""
    _, (across, down), spots = _read(name)
    return {part: (x / across, y / down) for part, (x, y) in spots.items()}


def _recoloured(svg: str, colours: Ramp) -> str:
    return _COLOUR.sub(lambda match: "#" + bytes(colours[Color(match[0]).grayscale().r, :3]).hex(), svg)


@functools.cache
def _read(name: str) -> tuple[str, list[float], dict[str, list[float]]]:
    svg = (ASSETS / "diagrams" / f"{name}.svg").read_text(encoding="utf-8")
    root = ElementTree.fromstring(svg)
    spots = {group.attrib["data-part"]: _numbers(spot) for group in root if (spot := group.get("data-spot"))}
    return svg, _numbers(root.attrib["viewBox"])[2:], spots


def _numbers(text: str) -> list[float]:
    return [float(number) for number in text.split()]
