"""Random terrain. Lengths are those of the board until `written` turns them into a scenario's."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import Any

from game.rules import rule_system
from game.workshop.landscapes import Disc, Patch, block
from game.world.geometry import Point
from game.world.media import Medium
from tools.skirmish import Arena

Spec = dict[str, Any]
Crossing = tuple[int, int]  # of two streets: the column and the row


STYLES = {
    Medium.GROUND: ("open", "town"),
    Medium.WATER: ("open", "islands"),
    Medium.AIR: ("open", "peaks"),
    Medium.SPACE: ("open", "asteroids"),
}


def town(kind: str, west: float, size: Point, street: float, built_over: float, random: Random) -> list[Patch]:
    """Blocks from one edge of the map to the other. A share of the streets is built over, but all stay joined up."""
    across = _blocks(west, size.x, street, random)
    down = _blocks(0, size.y, street, random)
    patches = [block(kind, x0, y0, x1, y1) for (x0, x1), (y0, y1) in product(across, down)]
    for (column, row), (_, next_row) in _closed(len(across), len(down) - 1, built_over, random):
        if row == next_row:
            patches.append(block(kind, across[column][0], down[row][1], across[column][1], down[row + 1][0]))
        else:
            patches.append(block(kind, across[column - 1][1], down[next_row][0], across[column][0], down[next_row][1]))
    return patches


def _blocks(start: float, length: float, street: float, random: Random) -> list[tuple[float, float]]:
    """Where each begins and ends. They are about two streets long."""
    shares = [random.uniform(1, 1.8) for _ in range(max(2, round((length + street) / (3 * street))))]
    built, spans = length - street * (len(shares) - 1), []
    for share in shares:
        spans.append((start, start := start + built * share / sum(shares)))
        start += street
    return spans


def _closed(columns: int, rows: int, share: float, random: Random) -> list[tuple[Crossing, Crossing]]:
    """Streets that a spanning tree can do without. The first and last columns are the open ground on either side."""
    streets = [((column, row), (column + 1, row)) for column in range(columns) for row in range(rows)]
    streets += [((column, row), (column, row + 1)) for column in range(1, columns) for row in range(rows - 1)]
    random.shuffle(streets)
    district = {
        (column, row): (column, row if 0 < column < columns else 0)
        for column, row in product(range(columns + 1), range(rows))
    }
    closed = []
    for one, other in streets:
        if (kept := district[one]) != (merged := district[other]):
            district = {crossing: kept if name == merged else name for crossing, name in district.items()}
        elif random.random() < share:
            closed.append((one, other))
    return closed


def spot(arena: Arena, point: Point) -> list[float]:
    scale = rule_system(arena.ruleset).measure.scale(arena.medium)
    return [round(point.x * scale, 1), round(point.y * scale, 1)]


def written(arena: Arena, size: Point, patches: Sequence[Patch], zones: dict[str, Disc]) -> Spec:
    """A scenario's `map`."""
    return {
        "medium": arena.medium.value,
        "size": spot(arena, size),
        "terrain": [{"kind": kind, "polygon": [spot(arena, one) for one in corners]} for kind, corners in patches],
        "zones": {
            name: {"circle": {"at": spot(arena, at), "radius": spot(arena, Point(radius, 0))[0]}}
            for name, (at, radius) in zones.items()
        },
    }
