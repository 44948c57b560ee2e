"""Straight fights between small forces of stock designs, with standard crews on an open map."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.content.catalogues import stock_designs
from game.content.scenario import Scenario, load_scenario
from game.lab.batch import simulate
from game.rules import rule_system
from game.world.media import Medium

Force = tuple[str, ...]


class Arena(NamedTuple):
    """Lengths are those of the board. The two lines start a quarter of the way in, out of range of each other."""

    ruleset: str
    medium: Medium
    yardstick: str  # the design that costs 100
    size: tuple[int, int]
    spacing: int


def _arena(ruleset: str, medium: Medium) -> Arena:
    own = next(arena for arena in rule_system(ruleset).steward.arenas if arena.medium is medium)
    return Arena(ruleset, medium, own.yardstick, own.size, own.spacing)


ARENAS = {
    **{medium.value: _arena("dicecode", medium) for medium in Medium},
    "salvo": _arena("salvo", Medium.SPACE),
    "throttle": _arena("throttle", Medium.GROUND),
    "sea": _arena("windship", Medium.WATER),
    "sky": _arena("windship", Medium.AIR),
    "sand": _arena("windship", Medium.GROUND),
}
LINES = {"west": (0.25, 90), "east": (0.75, 270)}  # the share of the map's width, and the heading
ROUNDS = 20
FEW, MANY = 3, 8  # the most units in the smaller force, and in the larger
TRIES = 100_000


class Bout(NamedTuple):
    """Two battles, with ends swapped. `score` is the first force's share of them, a draw counting half."""

    first: Force
    second: Force
    score: float


def designs_of(arena: Arena) -> dict[str, Any]:
    designs = stock_designs(arena.ruleset)
    return {name: design for name, design in designs.items() if design.medium in (None, arena.medium)}


def cost(force: Force, points: Mapping[str, float]) -> float:
    return sum(points[name] for name in force)


def pairings(points: Mapping[str, float], least: float, most: float, random: Random) -> Iterator[tuple[Force, Force]]:
    """Forces with no design in common, the first costing `least` to `most` times the second.

    Each design in turn is sure of a place, or those that are hard to match would seldom fight.
    """
    names = sorted(points)
    while True:
        for name in names:
            yield _pairing_with(name, points, least, most, random)


def _pairing_with(
    name: str, points: Mapping[str, float], least: float, most: float, random: Random
) -> tuple[Force, Force]:
    names = sorted(points)
    for _ in range(TRIES):
        small = random.choices(names, k=random.randint(1, FEW))
        if not (others := [other for other in names if other not in small]):
            continue
        # Crowds are slow to play, so they are drawn only for what a few units cannot match.
        crowd = MANY if cost(tuple(small), points) > FEW * max(points[other] for other in others) else FEW + 1
        forces = [tuple(small), tuple(random.choices(others, k=random.randint(1, crowd)))]
        first, second = random.sample(forces, 2)
        if name in first + second and least <= cost(first, points) / cost(second, points) <= most:
            return first, second
    raise ValueError(f"no forces with a {name} cost {least} to {most} times each other")


def fight(arena: Arena, first: Force, second: Force, random: Random) -> Bout:
    return Bout(first, second, (_battle(arena, first, second, random) + 1 - _battle(arena, second, first, random)) / 2)


def _battle(arena: Arena, west: Force, east: Force, random: Random) -> float:
    scale = rule_system(arena.ruleset).measure.scale(arena.medium)
    sides = {side: {"units": _line(arena, scale, side, force)} for side, force in zip(LINES, (west, east), strict=True)}
    area = {"medium": arena.medium, "size": [metres * scale for metres in arena.size]}
    scenario = loaded({"ruleset": arena.ruleset, "rounds": ROUNDS, "map": area, "sides": sides})
    report = simulate(scenario, 1, seed=random.randrange(2**30))
    return report.wins["west"] + report.draws / 2


def loaded(spec: Mapping[str, Any]) -> Scenario:
    """By way of a file, so that it is checked like any other."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "skirmish.yaml"
        path.write_text(json.dumps(spec), "utf-8")
        return load_scenario(path)


def _line(arena: Arena, scale: int, side: str, force: Force) -> dict[str, Any]:
    (share, heading), (width, height) = LINES[side], arena.size
    return {
        f"{side}-{place + 1}": {
            "at": [share * width * scale, (height / 2 + arena.spacing * (place - (len(force) - 1) / 2)) * scale],
            "heading": heading,
            **under_way(arena, name),
        }
        for place, name in enumerate(force)
    }


def under_way(arena: Arena, name: str) -> dict[str, Any]:
    """A unit's keys, but for its place: a stock design with a standard crew, on the move."""
    return {"vehicle": name, **rule_system(arena.ruleset).steward.under_way(designs_of(arena)[name])}
