"""The middle of the garage: a design on a turntable, inside its fields of fire."""

import math
from functools import lru_cache

import pygame
from pygame import Color, FRect, Surface, Vector2

from game.text import number, tr
from game.turns.panels import Arc
from game.ui import art
from game.ui.art.sketch import Sketch, along, faded, overlay
from game.ui.garage.exhibit import Exhibit
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import LABEL, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import HOVER, PILL
from game.ui.kit.words import capital, thing
from game.ui.palette import GUN_ARC, INK, SECONDARY, TARGET
from game.world.media import Medium

_HEADING = 0
_PLATE = 0.56  # of the floor's radius
_USUAL_REACH = 4  # rounds of the yardstick's move. A shorter reach is drawn short of the floor's edge.
_FLOORS = {Medium.GROUND: "#4d443c", Medium.WATER: "#1c4c66", Medium.AIR: "#44607f", Medium.SPACE: "#2b2650"}
_PLATES = {Medium.GROUND: "#8f8779", Medium.WATER: "#2f7d96", Medium.AIR: "#9db9d3", Medium.SPACE: "#4b4f70"}
_TILES = 7  # to the floor's radius
_CHIP, _MOST_CHIPS = 26, 6


def draw_showroom(pen: Pen, area: FRect, exhibit: Exhibit) -> None:
    """Pointing at a weapon's name picks out its arcs."""
    chips = _chips(pen, area, exhibit)
    stage = area.move_to(height=min([area.bottom, *(chip.y - 6 for chip, _ in chips.values())]) - area.y)
    radius, figure = min(stage.size) / 2, exhibit.piece.figure
    every = tuple(dict.fromkeys(arc for arcs in exhibit.arcs.values() for arc in arcs))
    lit = next((arcs for name, arcs in exhibit.arcs.items() if pen.hovered == f"arc {name}"), ())
    reach = max([_USUAL_REACH * exhibit.arena.move, *(arc.bands[-1][1] for arc in every)])
    pen.blit(_floor(pen.pixels(radius), figure.medium), stage.center)
    pen.blit(_fields(pen.pixels(radius), lit or every, reach), stage.center)
    zoom = 1.8 * _PLATE * radius * pen.scale / math.hypot(figure.length, figure.width)
    placed = pen.surface, figure, (stage.centerx * pen.scale, stage.centery * pen.scale), _HEADING, zoom
    art.draw_vehicle(*placed)
    if exhibit.piece.token.rig:
        art.draw_sails(*placed, exhibit.piece.token.rig._replace(wind=30))
    for name, (chip, figures) in chips.items():
        pen.box(chip, HOVER if pen.hot(Hotspot(f"arc {name}", chip, tip=_bands(exhibit, name))) else PILL, radius=13)
        end = pen.text(capital(thing(name)), (chip.x + 12, chip.centery), LABEL, GUN_ARC, width=chip.width / 2 + 100)
        pen.text(figures, (end.right + 8, chip.centery), NOTE, SECONDARY)


def _chips(pen: Pen, area: FRect, exhibit: Exhibit) -> dict[str, tuple[FRect, str]]:
    """Each weapon's place in the centred lines at the bottom, and its figures."""
    setup, lines = exhibit.trial.state.setup, [dict[str, tuple[float, str]]()]
    for name, arcs in [(name, arcs) for name, arcs in exhibit.arcs.items() if arcs][:_MOST_CHIPS]:
        figures = f"{' + '.join(f'{number(arc.width)}°' for arc in arcs)} · {setup.length(arcs[0].bands[-1][1])}"
        width = pen.measure(capital(thing(name)), LABEL) + pen.measure(figures, NOTE) + 34
        if sum(taken + 6 for taken, _ in lines[-1].values()) + width > area.width:
            lines.append({})
        lines[-1][name] = width, figures
    chips = {}
    for index, line in enumerate(lines):
        x = area.centerx + 3 - sum(width + 6 for width, _ in line.values()) / 2
        for name, (width, figures) in line.items():
            chips[name] = FRect(x, area.bottom + 4 - (_CHIP + 4) * (len(lines) - index), width, _CHIP), figures
            x += width + 6
    return chips


def _bands(exhibit: Exhibit, weapon: str) -> str:
    setup, bands = exhibit.trial.state.setup, exhibit.arcs[weapon][0].bands
    return " · ".join(tr("{band} {range}", band=band, range=setup.length(limit)) for band, limit in bands)


@lru_cache(maxsize=4)
def _floor(radius: int, medium: Medium) -> Surface:
    """A pool of light on tiles, and the turntable with its warning stripes."""
    colour, plate, steps = Color(_FLOORS[medium]), Color(_PLATES[medium]), 40
    light, tiles = Sketch(radius, radius, colour), Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for step in range(steps):
        light.disc(faded(colour, (3 * step / steps) ** 0.8 / 1.5), Vector2(), 1 - step / steps * (1 - _PLATE))
    floor = light.finish()
    tiles.fill("white")
    for line in range(1, 2 * _TILES):
        at = line * radius // _TILES
        tiles.fill("#b8b8b8", (at, 0, 1 + radius // 400, 2 * radius))
        tiles.fill("#b8b8b8", (0, at, 2 * radius, 1 + radius // 400))
    floor.blit(tiles, special_flags=pygame.BLEND_RGBA_MULT)
    table = Sketch(radius, radius * _PLATE, INK)
    table.disc(INK, Vector2(), 1.02)
    for way in range(0, 360, 10):
        corners = ((way, 0.955), (way + 2, 1), (way + 7, 1), (way + 5, 0.955))
        table.polygon(Color(TARGET).lerp(INK, 0.25), (along(*corner) for corner in corners))
    for step in range(steps):
        # The sun is in the north-west, as on the map.
        shade = plate.lerp(INK, 0.45 * (1 - step / steps))
        table.disc(shade, along(315, 0.2 * step / steps), 0.94 * (1 - 0.8 * step / steps))
    for way in range(0, 360, 30):
        table.disc(plate.lerp(INK, 0.65), along(way + 15, 0.885), 0.014)
    table.ring(plate.lerp(INK, 0.5), 0.83, 0.006)
    overlay(floor, table.finish())
    return floor


@lru_cache(maxsize=4)
def _fields(radius: int, arcs: tuple[Arc, ...], reach: float) -> Surface:
    """They start at the turntable's rim, and each band is fainter than the last."""
    picture, start = Surface((2 * radius, 2 * radius), pygame.SRCALPHA), 1.03 * _PLATE
    for arc in arcs:
        sketch, steps = Sketch(radius, radius, GUN_ARC), max(2, round(arc.width / 2))
        ways = [_HEADING + arc.bearing + arc.width * (step / steps - 0.5) for step in range(steps + 1)]
        rims = [start + (0.99 - start) * limit / reach for _, limit in arc.bands]
        for band, rim in reversed(list(enumerate(rims))):
            for colour, outer in ((faded(GUN_ARC, 0.8), rim), (faded("#7ad6ff", 0.5 * 0.66**band), rim - 0.005)):
                sketch.polygon(colour, (Vector2(), *(along(way, outer) for way in ways)))
        for way in (ways[0], ways[-1]) if arc.width < 360 else ():
            side, end = along(way + 90, 0.003), along(way, rims[-1])
            sketch.polygon("#dff5ff", (side, end + side, end - side, -side))
        sketch.disc(faded(GUN_ARC, 0), Vector2(), start)
        overlay(picture, sketch.finish())
    return picture
