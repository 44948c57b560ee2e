"""From where the pointer is to a notch of the lever and a turn."""

from collections.abc import Sequence

from game.turns.panels import Lever
from game.world.geometry import Path, Point, bearing_to, distance, signed


def dragged(reach: Sequence[Path], notches: Sequence[int], to: Point, held: int, slack: float) -> tuple[int, int]:
    """The notch and the turn whose path ends nearest to a point."""

    def miss(notch: int) -> float:
        return distance(_towards(reach[notch], to).end, to)

    nearest, kept = min(notches, key=miss), _towards(reach[held], to)
    close = abs(distance(kept.start, kept.end) - distance(kept.start, to)) <= slack
    notch = held if close and reach[held].length * reach[nearest].length > 0 else nearest
    return notch, round(_towards(reach[notch], to).turn)


def nearest_swing(lever: Lever, degrees: float) -> int:
    return min(range(len(lever.notches)), key=lambda notch: abs(signed(float(lever.notches[notch].value) - degrees)))


def plain_notches(lever: Lever) -> list[int]:
    """A risky notch that lies among safe ones is left out, so that nobody slips onto it."""
    risky = [notch.risky for notch in lever.notches]
    return [index for index in range(len(risky)) if not risky[index] or all(risky[index:])]


def within(turn: float, limit: float) -> float:
    return max(-limit, min(limit, turn))


def _towards(widest: Path, point: Point) -> Path:
    """An arc's chord points half-way through its turn."""
    bearing = bearing_to(widest.start, point)
    turn = 2 * signed(bearing + 180) if widest.length < 0 else 2 * bearing if widest.length else bearing
    return widest._replace(turn=within(turn, widest.turn))
