"""Reads the SVG files in `assets/sprites`, and turns them into tinted surfaces.

Art faces right with its pivot at the centre of the view box, at 20 units per metre. It is painted in the first
livery's four colours, which are swapped for each side's. A hull's root element carries:

    data-length, data-width   its footprint, in metres
    data-medium               where it belongs, if not on the ground
    data-on-foot              "yes" for a person
    data-turreted             "yes" if the design normally has a turret
    data-turret               the file in `turrets/` to use when it has any
    data-turret-scale         how much to enlarge that art
    data-mount                the x at which a lone turret pivots
    data-deck                 the least and greatest x of the stretch that several turrets share
    data-stations             optional: the x of each turret, fore to aft, when it has just that many
    data-slung                "yes" if its turrets hang beneath it
    data-masts, data-yards    for a sailing vessel: the x of each mast, fore to aft, and the span of each one's yard
    data-stand-in             "no" if it is too particular to be drawn for a design that does not name it

A group with the id `topside` is left out when the hull is seen from below.

A turret's carries `data-diameter`: the room it needs on the deck, in metres.
"""

import functools
import io
import math
import re
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import Surface

from game.files import ASSETS
from game.ui.art.cache import SurfaceCache
from game.ui.art.figure import Figure, footprint
from game.ui.art.photos import sprite_of
from game.ui.palette import LIVERIES
from game.world.media import Medium

Paint = tuple[str, str, str, str]

_FOLDER = ASSETS / "sprites"
_UNITS_PER_METRE = 20
_PRIMER = LIVERIES[0].paint
_PRIMER_PATTERN = re.compile("|".join(_PRIMER), re.IGNORECASE)
# Having or lacking a turret counts for as much as being this far off in the logarithms of length and width.
_TURRET_MISMATCH = 0.6

_rasters = SurfaceCache(megabytes=6)


@dataclass(frozen=True)
class Art:
    """An SVG document or else a picture, and the size of its view box in metres."""

    svg: str
    length: float
    width: float
    picture: Surface | None = None

    def belly(self) -> "Art":
        return replace(self, svg=self.svg.replace('id="topside"', 'display="none"'))


@dataclass(frozen=True)
class Hull:
    """A stock design, in metres. Positions are forward of the centre."""

    art: Art
    length: float
    width: float
    medium: Medium
    on_foot: bool
    turreted: bool
    turret: Art
    turret_scale: float
    turret_diameter: float
    mount: float
    deck: tuple[float, float]
    stations: tuple[float, ...]
    slung: bool
    masts: tuple[float, ...]
    yards: tuple[float, ...]
    stand_in: bool


def hull_for(figure: Figure) -> Hull:
    """The hull that the figure names, or else the one of its medium that is most like it."""
    if figure.picture and (picture := sprite_of(figure.picture)):
        like = hull_for(replace(figure, picture=None))
        return replace(like, art=Art("", like.length, like.width, picture), masts=(), yards=(), slung=False)
    hulls = _stock_hulls()
    named = hulls.get(figure.sprite.lower())
    if named and named.on_foot == figure.on_foot:
        return named
    if figure.on_foot:
        return hulls["person"]
    length, width = footprint(figure)

    def unlikeness(hull: Hull) -> float:
        stretch = abs(math.log(length / hull.length)) + abs(math.log(width / hull.width))
        return stretch + _TURRET_MISMATCH * (hull.turreted != bool(figure.turrets))

    stand_ins = (hull for hull in hulls.values() if hull.stand_in and not hull.on_foot)
    return min((hull for hull in stand_ins if hull.medium is figure.medium), key=unlikeness)


def render(art: Art, paint: Paint, stretch: tuple[float, float], heading: float, scale: float) -> Surface:
    """The art tinted, stretched along and across, and turned to a heading, at `scale` pixels per metre."""
    # Rasterising is slow, so one raster serves every scale down to half an octave below its own.
    raster_scale = math.exp2(math.ceil(2 * math.log2(scale)) / 2)
    size = (_even(art.length * stretch[0] * raster_scale), _even(art.width * stretch[1] * raster_scale))
    raster = _rasters.get((art, paint, size), lambda: _rasterise(art, paint, size))
    return pygame.transform.rotozoom(raster, 90 - heading, scale / raster_scale)


def _even(pixels: float) -> int:
    """An even size keeps the pivot on a pixel boundary, where rotation expects it."""
    return 2 * max(1, round(pixels / 2))


def _rasterise(art: Art, paint: Paint, size: tuple[int, int]) -> Surface:
    if art.picture:
        return pygame.transform.smoothscale(art.picture, size)
    svg = _PRIMER_PATTERN.sub(lambda match: paint[_PRIMER.index(match[0].lower())], art.svg)
    return rasterise(svg, size)


def rasterise(svg: str, size: tuple[int, int]) -> Surface:
    # The loader keeps the art's proportions, so any stretching comes afterwards.
    longest = max(16, *size)
    loaded = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (longest, longest))
    stretched = pygame.transform.smoothscale(loaded, size)
    # In the screen's byte order a surface blends some thirty times faster, and this needs no display.
    return pygame.image.frombytes(pygame.image.tobytes(stretched, "BGRA"), size, "BGRA")


@functools.cache
def _stock_hulls() -> dict[str, Hull]:
    return {path.stem: _read_hull(path) for path in sorted(_FOLDER.glob("*.svg"))}


def _read_hull(path: Path) -> Hull:
    art, data = _read(path)
    turret, turret_data = _read(_FOLDER / "turrets" / f"{data['data-turret']}.svg")
    aft, fore = _metres(data["data-deck"])
    return Hull(
        art=art,
        length=float(data["data-length"]),
        width=float(data["data-width"]),
        medium=Medium(data.get("data-medium", Medium.GROUND)),
        on_foot=data.get("data-on-foot") == "yes",
        turreted=data["data-turreted"] == "yes",
        turret=turret,
        turret_scale=float(data["data-turret-scale"]),
        turret_diameter=float(turret_data["data-diameter"]),
        mount=float(data["data-mount"]) / _UNITS_PER_METRE,
        deck=(aft, fore),
        stations=_metres(data.get("data-stations", "")),
        slung=data.get("data-slung") == "yes",
        masts=_metres(data.get("data-masts", "")),
        yards=_metres(data.get("data-yards", "")),
        stand_in=data.get("data-stand-in") != "no",
    )


def _read(path: Path) -> tuple[Art, dict[str, str]]:
    svg = path.read_text(encoding="utf-8")
    attributes = ElementTree.fromstring(svg).attrib
    _, _, length, width = _metres(attributes["viewBox"])
    return Art(svg, length, width), attributes


def _metres(units: str) -> tuple[float, ...]:
    return tuple(float(number) / _UNITS_PER_METRE for number in units.split())
