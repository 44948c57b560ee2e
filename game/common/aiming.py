"""Whether a target is an enemy, in range, in arc and in sight (G2 to G4). Each check raises `IllegalOrder`."""

from game.text import msg
from game.turns.naming import describe
from game.turns.orders import IllegalOrder, Sketch
from game.turns.state import setup_of, target_named
from game.world.geometry import HAIR, Pose, bearing_to, distance, outside_arc, signed
from game.world.sight import Sight, sight
from game.world.units import camp_of, is_target, name_of
from game.world.world import World


def enemy_named(world: World, unit: int, word: str) -> int:
    """An enemy unit, a building or an object."""
    require_enemy(world, unit, target := target_named(world, word))
    return target


def require_enemy(world: World, unit: int, target: int) -> None:
    if not is_target(world, target):
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(world, target)))
    if camp_of(world, target) == camp_of(world, unit):
        raise IllegalOrder("friendly_target", msg("{unit} is on your side", unit=name_of(world, target)))


def require_range(world: World, start: Pose, end: Pose, reach: float, rule: str) -> None:
    if (gap := distance(start, end)) > reach + HAIR:
        setup = setup_of(world)
        reason = msg("{length} out of range", length=setup.measure.worded(_shortfall(setup.metres(gap - reach))))
        raise IllegalOrder("out_of_range", reason, rule, Sketch(at=start.point.part_way(end.point, reach / gap)))


def require_arc(start: Pose, end: Pose, middle: float, width: float, rule: str) -> None:
    bearing = bearing_to(start, end)
    if degrees := outside_arc(bearing, middle, width):
        side = width / 2 if signed(bearing - middle) > 0 else -width / 2
        reason = msg("{degrees}° outside the arc", degrees=_shortfall(degrees))
        raise IllegalOrder("out_of_arc", reason, rule, Sketch(arc_edge=start.heading + middle + side))


def require_sight(world: World, start: Pose, end: Pose, target: int | None = None) -> Sight:
    line = sight(world, start, end, target)
    if line.blocker is not None:
        reason = msg("blocked by {obstacle}", obstacle=describe(world, line.blocker))
        raise IllegalOrder("no_sight", reason, "G4", Sketch(obstacle=line.blocker, at=line.blocked_at))
    return line


def _shortfall(amount: float) -> float:
    """Rounded for reading, but never down to nothing."""
    return float(round(amount)) if amount >= 1 else max(0.1, round(amount, 1))
