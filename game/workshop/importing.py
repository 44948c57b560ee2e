"""From a map's picture to a scenario that can be fought at once."""

import math
from collections.abc import Iterator
from itertools import combinations, groupby, islice, product
from pathlib import Path
from typing import NamedTuple

from game.content.document import read_bytes
from game.content.limits import MOST_CORNERS, MOST_FEATURES, excesses
from game.content.models import FORMAT
from game.content.pictures import LARGEST_MAP, checked, header_of
from game.content.problems import bad_file
from game.files import write_whole
from game.rules import rule_system
from game.text import Message, msg
from game.turns.contract import Rules
from game.turns.steward import Arena, Keys
from game.workshop import typing_out, uvtt
from game.workshop.exporting import picture_beside
from game.workshop.proof import Proof
from game.workshop.shapes import shape_keys
from game.workshop.skirmish import designs_for
from game.workshop.uvtt import Line, Plan
from game.world.floor import Floor
from game.world.geometry import Point, distance, heading_to
from game.world.media import Medium
from game.world.shapes import Polygon, Shape, Strip, is_simple
from game.world.terrain import Ground

USUAL_SQUARE = 70  # pixels, in a picture that has no grid of its own
SCALES = (1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50)  # metres to a square
FEWEST_MOVES = 3
WALL = 0.12  # of a square
DOOR = {"name": "door", "hull": 10, "armour": 0}
SIDES = {"blue": "alpha", "red": "bravo"}
_LATTICE = 20  # places across the map at which a starter unit may stand


class Imported(NamedTuple):
    text: str
    picture: tuple[Path, bytes] | None
    notes: tuple[Message, ...]
    warnings: tuple[Message, ...]


def imported(source: Path, target: Path, ruleset: str, square: float | None = None) -> Imported:
    """A scenario that is to be saved as `target`. It writes nothing. Raises `BadFile`."""
    rules, plan = rule_system(ruleset), _plan_in(source)
    arena = next((one for one in rules.steward.arenas if one.medium is Medium.GROUND), rules.steward.arenas[0])
    roomy = max(arena.size[0] / max(plan.size), (FEWEST_MOVES + 1) * arena.move / min(plan.size))
    scale = square or next((one for one in SCALES if one >= roomy), math.ceil(roomy))
    size, worded = Point(plan.size.x * scale, plan.size.y * scale), rules.measure.worded
    terrain = list(islice(_terrain(plan, scale, doors_break=rules.steered), MOST_FEATURES + 1))
    data: Keys = {"format": FORMAT, "title": source.stem[:80], "ruleset": ruleset}
    data["map"] = {"medium": arena.medium, "size": list(size), "terrain": [keys for keys, _ in terrain]}
    if excess := next(excesses(data), None):
        raise bad_file(source, excess.code, _no_scenario(excess.message))
    data["sides"] = _sides(rules, ruleset, arena, size, [shape for _, shape in terrain], source)
    notes = [
        msg(
            "One square is {length}, so the map is {width} by {height}.",
            length=worded(float(scale)),
            width=worded(round(size.x)),
            height=worded(round(size.y)),
        )
    ]
    if not plan.walls:
        notes.append(msg("It has no walls: draw over whatever should block the way."))
    warnings = list(_made_playable(data, source))
    if min(size) < FEWEST_MOVES * arena.move:
        tight = msg(
            "At this scale it is less than three moves across; try {length} to a square.",
            length=worded(math.ceil(roomy)),
        )
        warnings.append(tight)
    picture = (picture_beside(target, plan.picture), plan.picture) if plan.picture else None
    terrain_keys = data["map"].pop("terrain")
    data["map"] |= ({"picture": picture[0].name} if picture else {}) | (
        {"terrain": terrain_keys} if terrain_keys else {}
    )
    return Imported(typing_out.document(data), picture, tuple(notes), tuple(warnings))


def keep_picture(result: Imported) -> None:
    """Raises `OSError`."""
    if result.picture:
        write_whole(*result.picture)


def _plan_in(source: Path) -> Plan:
    raw = read_bytes(source, 2 * LARGEST_MAP)
    if header_of(raw):
        header = checked(raw, source)
        return Plan(raw, Point(header.width / USUAL_SQUARE, header.height / USUAL_SQUARE))
    if (plan := uvtt.read(raw, source)).picture:
        checked(plan.picture, source)
    return plan


def _terrain(plan: Plan, scale: float, *, doors_break: bool) -> Iterator[tuple[Keys, Shape]]:
    width = round(max(0.2, scale * WALL), 1)

    def points(line: Line) -> tuple[Point, ...]:
        return tuple(point for point, _ in groupby(Point(round(x * scale, 1), round(y * scale, 1)) for x, y in line))

    def walls(line: Line, keys: Keys) -> Iterator[tuple[Keys, Shape]]:
        whole = points(line)
        for first in range(0, len(whole) - 1, MOST_CORNERS - 1):
            strip = Strip(whole[first : first + MOST_CORNERS], width)
            yield {"kind": Ground.WALL} | keys | shape_keys(strip, 1), strip

    for line in plan.walls:
        yield from walls(line, {})
    for line in plan.objects:
        ring = points(line)[:-1] if distance(line[0], line[-1]) < 0.1 else ()
        if 3 <= len(ring) <= MOST_CORNERS and is_simple(ring):
            yield {"kind": Ground.ROCK} | shape_keys(Polygon(ring), 1), Polygon(ring)
        else:
            yield from walls(line, {})
    for line in plan.doors:
        yield from walls(line, DOOR if doors_break else {"name": DOOR["name"]})


def _sides(rules: Rules, ruleset: str, arena: Arena, size: Point, solids: list[Shape], source: Path) -> Keys:
    """The usual design if there is room for it, and otherwise the smallest."""
    designs = designs_for(ruleset, arena)
    if not rules.steered:
        return {side: {"units": {name: {"vehicle": arena.yardstick}}} for side, name in SIDES.items()}
    smallest = min((name for name, one in designs.items() if one.weapons), key=lambda name: designs[name].footprint)
    for design in (arena.yardstick, smallest):
        if places := _places(size, solids, designs[design].footprint, arena.size[0] / 2):
            crew = {key: value for key, value in rules.steward.under_way(designs[design]).items() if key != "speed"}
            units = (
                {"vehicle": design, "at": list(at), "heading": round(heading_to(at, other)), **crew}
                for at, other in (places, places[::-1])
            )
            return {side: {"units": {name: unit}} for (side, name), unit in zip(SIDES.items(), units, strict=True)}
    raise bad_file(source, "no_room", msg("no two vehicles fit on this map; give more metres to a square"))


def _places(
    size: Point, solids: list[Shape], footprint: tuple[float, float], apart: float
) -> tuple[Point, Point] | None:
    """In the largest space that a vehicle can drive about in, as clear of walls and edges as a fair distance allows."""
    floor = Floor(size, solids, footprint[1] / 2 + 0.5)
    space = max(floor.regions(), key=int.bit_count, default=0)
    steps = [(step + 0.5) / _LATTICE for step in range(_LATTICE)]
    lattice = [Point(round(x * size.x), round(y * size.y)) for x, y in product(steps, steps)]
    reach, best = math.hypot(*footprint) / 2 + floor.cell, None
    apart = min(apart, 0.6 * max(size))
    for clearance in (6 * reach, 3 * reach, 1.2 * reach):
        clear = space & Floor(size, solids, clearance).open
        inland = [
            at for at in lattice if floor.holds(clear, at) and min(*at, size.x - at.x, size.y - at.y) >= clearance
        ]
        pairs = (pair for pair in combinations(inland, 2) if distance(*pair) > 2 * reach)
        best = min(pairs, key=lambda pair: _unfairness(pair, size, apart), default=best)
        if best and distance(*best) > 0.7 * apart:
            break
    return best


def _unfairness(pair: tuple[Point, Point], size: Point, apart: float) -> float:
    middle = pair[0].part_way(pair[1], 0.5)
    return abs(distance(*pair) - apart) + distance(middle, Point(size.x / 2, size.y / 2)) / 3


def _made_playable(data: Keys, source: Path) -> Iterator[Message]:
    """Walls that stand on a route are taken out. Any other error is the map's."""
    proof = Proof.of(source, typing_out.document(data))
    places = (proof.place_of(one) for one in proof.problems if one.code == "bad_route")
    if barring := {place[2] for place in places if place[:2] == ("map", "terrain")}:
        data["map"]["terrain"] = [one for index, one in enumerate(data["map"]["terrain"]) if index not in barring]
        yield msg("{count} walls stood on the route, and were left out.", count=len(barring))
        proof = Proof.of(source, typing_out.document(data))
    if errors := [one for one in proof.problems if one.severity == "error"]:
        raise bad_file(source, "bad_map", _no_scenario(errors[0].message))


def _no_scenario(reason: Message) -> Message:
    return msg("this map makes no scenario at this scale: {reason}", reason=reason)
