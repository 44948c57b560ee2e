"""Generated battles for the four systems that steer."""

import math
from collections.abc import Sequence
from random import Random

from game.workshop.landscapes import Disc, scattered
from game.world.geometry import Point
from tools.matches.forces import fair_forces
from tools.matches.terrain import STYLES, Spec, spot, town, written
from tools.skirmish import ARENAS, Arena, designs_of, under_way

MISSIONS = ("fight", "hold", "escort", "hunt")
ROUNDS = 30
RANK = 10  # the most units abreast
TOWN = (0.24, 0.76)  # where it begins and ends, as shares of the map's width


def arena_for(system: str, random: Random) -> Arena:
    return random.choice([arena for arena in ARENAS.values() if arena.ruleset == system])


def wind_for(system: str, random: Random) -> Spec:
    return {"wind": random.randrange(0, 360, 45)} if system == "windship" else {}


def fight(system: str, mission: str, units: int, random: Random) -> Spec:
    arena = arena_for(system, random)
    style, spacing = random.choice(STYLES[arena.medium]), arena.spacing
    ranks, abreast = math.ceil(units / RANK), min(units, RANK)
    size = Point(
        round(arena.size[0] * random.uniform(0.95, 1.25) + 5 * spacing * (ranks - 1)),
        round(max(arena.size[1], spacing * (abreast + 5)) * random.uniform(0.85, 1.2)),
    )
    forces = fair_forces({name: design.points for name, design in designs_of(arena).items()}, units, random)
    west = _line(size, spacing, units, random)
    places = {"west": west, "east": [Point(size.x - x, size.y - y) for x, y in west]}
    zones = _zones(mission, size, spacing, random)
    if style == "town":
        extent, street = Point((TOWN[1] - TOWN[0]) * size.x, size.y), spacing * random.uniform(0.65, 0.9)
        patches = town("building", TOWN[0] * size.x, extent, street, 0.2, random)
        patches = [patch for patch in patches if not any(_meets(patch.corners, zone) for zone in zones.values())]
    else:
        clear = [*zones.values(), *(Disc(at, 1.5 * spacing) for line in places.values() for at in line)]
        patches = list(scattered(style, size, spacing, clear, random))
    sides = {
        side: {
            "objectives": _objectives(mission, side),
            "units": {
                f"{side}-{number}": {**under_way(arena, name), "at": spot(arena, at), "heading": heading}
                for number, (name, at) in enumerate(zip(force, places[side], strict=True), 1)
            },
        }
        for side, heading, force in zip(places, (90, 270), forces, strict=True)
    }
    area = written(arena, size, patches, zones)
    head = {"ruleset": system, "title": f"{mission}, {style}", "rounds": ROUNDS, **wind_for(system, random)}
    return head | {"map": area, "sides": sides}


def _line(size: Point, spacing: float, units: int, random: Random) -> list[Point]:
    abreast = min(units, RANK)
    middle = size.y / 2 + random.uniform(-0.5, 0.5) * (size.y - spacing * (abreast + 3))
    return [
        Point(0.1 * size.x + 1.5 * spacing * (place // RANK), middle + spacing * (place % RANK - (abreast - 1) / 2))
        for place in range(units)
    ]


def _zones(mission: str, size: Point, spacing: float, random: Random) -> dict[str, Disc]:
    if mission == "hold":
        return {"prize": Disc(Point(size.x / 2, size.y / 2), spacing * random.uniform(1, 1.5))}
    if mission == "escort":
        return {"haven": Disc(Point(0.87 * size.x, size.y * random.uniform(0.25, 0.75)), spacing)}
    return {}


def _meets(corners: Sequence[Point], zone: Disc) -> bool:
    """Whether a block stands in the heart of a zone."""
    (west, north), _, (east, south), _ = corners
    x, y = zone.at
    return math.hypot(max(west - x, 0, x - east), max(north - y, 0, y - south)) < zone.radius / 2


def _objectives(mission: str, side: str) -> list[Spec]:
    """In an escort the west brings its first unit through. In a hunt each side is after the other's first."""
    match mission, side:
        case "hold", _:
            return [{"hold": "prize"}]
        case "escort", "west":
            return [{"reach": "haven", "unit": "west-1"}]
        case "hunt", "west":
            return [{"destroy": "east-1"}]
        case "escort" | "hunt", "east":
            return [{"destroy": "west-1"}]
    return []
