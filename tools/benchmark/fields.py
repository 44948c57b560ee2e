"""The benchmarks' battles: mirrored dicecode forces of any size, among any number of walls."""

import math
from itertools import product
from random import Random
from typing import Any

from game.content.scenario import Scenario
from tools.skirmish import loaded

DESIGNS = ("gun-car", "armoured-car", "buggy", "gun-truck")
ABREAST, SPACING = 10, 24
NO_MANS_LAND = 130  # metres between the front ranks, as on the proving ground
BENDS = 4  # segments in a wall

Spec = dict[str, Any]
Size = tuple[int, int]  # units a side, and wall segments

SMALL, LARGE = (4, 24), (40, 1000)


def field(units: int, segments: int = 0) -> Scenario:
    return loaded(written(units, segments))


def written(units: int, segments: int = 0) -> Spec:
    """So many units a side. The map grows with them, and its walls lie anywhere but on a starting place."""
    ranks, abreast = math.ceil(units / ABREAST), min(units, ABREAST)
    width, height = NO_MANS_LAND + 2 * SPACING * (ranks + 1.5), SPACING * (abreast + 3)
    width, height = (round(side * (2 if segments > 100 else 1)) for side in (width, height))
    west = [
        ((width - NO_MANS_LAND) / 2 - SPACING * rank, height / 2 + SPACING * (file - (abreast - 1) / 2))
        for rank, file in product(range(ranks), range(abreast))
    ][:units]
    places = {"west": west, "east": [(width - x, height - y) for x, y in west]}
    sides = {
        side: {"units": {f"{side}-{index + 1}": _unit(index, at, heading) for index, at in enumerate(places[side])}}
        for side, heading in (("west", 90), ("east", 270))
    }
    terrain = _walls(segments // BENDS, (width, height), [*places["west"], *places["east"]])
    area = {"size": [width, height], "terrain": terrain}
    return {"ruleset": "dicecode", "title": f"{units} against {units}", "map": area, "sides": sides}


def _unit(index: int, at: tuple[float, float], heading: int) -> Spec:
    return {"vehicle": DESIGNS[index % len(DESIGNS)], "at": list(at), "heading": heading, "speed": "3D"}


def _walls(count: int, size: tuple[int, int], kept_clear: list[tuple[float, float]]) -> list[Spec]:
    random, walls = Random(1), list[Spec]()
    while len(walls) < count:
        path, bearing = [(random.uniform(0, size[0]), random.uniform(0, size[1]))], random.uniform(0, math.tau)
        for _ in range(BENDS):
            bearing += random.uniform(-0.6, 0.6)
            path.append((path[-1][0] + 2.5 * math.cos(bearing), path[-1][1] + 2.5 * math.sin(bearing)))
        on_map = all(0 < x < size[0] and 0 < y < size[1] for x, y in path)
        if on_map and all(math.dist(point, place) > 9 for point in path for place in kept_clear):
            walls.append({"kind": "wall", "path": [[round(x, 1), round(y, 1)] for x, y in path]})
    return walls
