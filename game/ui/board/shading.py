"""The translucent film of a plan: its arcs, fan and circles are lit, and the rest of the board is dimmed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from game.ui.art.sketch import faded
from game.ui.board.arcs import Field, hatch_fields, light_fields
from game.ui.board.fan import Fan, shade, shade_fan
from game.ui.board.table import Table, bounds, corners_round
from game.ui.palette import INK, MOVEMENT
from game.world.geometry import Point
from game.world.shapes import Circle

_DIMMING = 0.11
_SPARE = 40  # pixels, as the patches of a fan overhang it


class Shades(NamedTuple):
    """The unit's own `fields`, an enemy's as a `threat`, and the `circles` of an effect in their `tint`."""

    fields: list[Field]
    threat: list[Field]
    fan: Fan | None
    disc: Circle | None
    circles: Sequence[Circle]
    tint: str

    def points(self) -> Iterator[Point]:
        for field in (*self.fields, *self.threat):
            yield from field.outlines[-1]
        for zone in self.fan.zones if self.fan else ():
            yield from zone.outline
        for circle in filter(None, (self.disc, *self.circles)):
            yield from circle.points


class Shading:
    """The film is painted again only when its shades or the camera have changed."""

    def __init__(self) -> None:
        self._film = Surface((0, 0), SRCALPHA)
        self._shows: object = None

    def draw(self, table: Table, shades: Shades, *, dims: bool) -> Iterator[None]:
        """In steps. If it `dims`, it has the whole screen to go over."""
        if self._film.size != table.surface.size:
            self._film, self._shows = Surface(table.surface.size, SRCALPHA), None
        area, facts = self._film.get_rect(), (shades, table.origin, table.zoom, dims)
        if not dims:
            lit = table.pixels(corners_round(shades.points()))
            area = area.clip(bounds(lit).inflate(_SPARE, _SPARE)) if lit else Rect()
        if facts != self._shows:
            self._shows = None
            self._film.fill(faded(INK, _DIMMING * dims), area)
            yield from _paint(self._film, table, shades)
            self._shows = facts
        table.surface.blit(self._film, area, area)


def dim(table: Table) -> None:
    film = Surface(table.surface.size, SRCALPHA)
    film.fill(faded(INK, _DIMMING))
    table.surface.blit(film)


def _paint(film: Surface, table: Table, shades: Shades) -> Iterator[None]:
    fields, threat, fan, disc, circles, tint = shades
    if fields:
        light_fields(film, table, fields)
    yield None
    if threat:
        hatch_fields(film, table, threat)
        yield None
    if fan:
        shade_fan(film, table, fan)
    if disc:
        shade(film, table, disc.points, MOVEMENT, 0.54)
    for circle in reversed(circles):
        shade(film, table, circle.points, tint, 0.3 if circle is circles[0] else 0.18)
