"""Straight fights between small forces of stock designs, with standard crews on an open map."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.content.catalogues import stock_designs
from game.content.scenario import load_scenario
from game.lab.batch import simulate
from game.rules.dicecode.models import Design, Mount
from game.world.media import Medium

Force = tuple[str, ...]

# Metres of the board. The lines start out of range of each other.
SIZE = (260, 200)
LINES = {"west": (65, 90), "east": (195, 270)}  # x and heading
SPACING = 22
ROUNDS = 20
SKILLS = {"reflexes": "3D", "piloting": "4D", "gunnery": "4D", "will": "3D"}
FEW, MANY = 3, 8  # the most units in the smaller force, and in the larger
TRIES = 100_000


class Bout(NamedTuple):
    """Two battles, with ends swapped. `score` is the first force's share of them, a draw counting half."""

    first: Force
    second: Force
    score: float


def designs_of(medium: Medium) -> dict[str, Design]:
    return {name: design for name, design in stock_designs("dicecode").items() if design.medium is medium}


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


def fight(medium: Medium, first: Force, second: Force, random: Random) -> Bout:
    return Bout(
        first, second, (_battle(medium, first, second, random) + 1 - _battle(medium, second, first, random)) / 2
    )


def _battle(medium: Medium, west: Force, east: Force, random: Random) -> float:
    sides = {side: {"units": _line(medium, side, force)} for side, force in zip(LINES, (west, east), strict=True)}
    size = [metres * medium.scale for metres in SIZE]
    with TemporaryDirectory() as folder:
        path = Path(folder) / "skirmish.yaml"
        path.write_text(
            json.dumps({"rounds": ROUNDS, "map": {"medium": medium, "size": size}, "sides": sides}), "utf-8"
        )
        report = simulate(load_scenario(path), 1, seed=random.randrange(2**30))
    return report.wins["west"] + report.draws / 2


def _line(medium: Medium, side: str, force: Force) -> dict[str, Any]:
    (x, heading), designs = LINES[side], designs_of(medium)
    return {
        f"{side}-{place + 1}": {
            "vehicle": name,
            "at": [x * medium.scale, (SIZE[1] / 2 + SPACING * (place - (len(force) - 1) / 2)) * medium.scale],
            "heading": heading,
            "speed": f"{min(3, designs[name].speed.combat.dice)}D",
            "crew": _crew(designs[name]),
        }
        for place, name in enumerate(force)
    }


def _crew(design: Design) -> dict[str, Any]:
    """A pilot, and a gunner for each turret, or one for them all where there is fire control."""
    turrets = [name for name, weapon in design.weapons.items() if weapon.mount is Mount.TURRET]
    posts = [turrets] if turrets and design.fire_control else [[name] for name in turrets]
    gunners = {f"gunner-{number}": SKILLS | {"weapons": post} for number, post in enumerate(posts, 1)}
    return {"pilot": SKILLS, **gunners}
