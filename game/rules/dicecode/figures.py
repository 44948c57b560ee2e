"""The figure that a manoeuvre draws on the map, and whether there is room for it (G5, D32 to D43)."""

from game.common.paths import in_the_way, require_turn
from game.rules.dicecode.house import house_of
from game.rules.dicecode.pursuit import Upshot, upshots
from game.rules.dicecode.speed import Pace, path_at, turn_limit
from game.rules.dicecode.stunts import Stunt
from game.rules.dicecode.vehicle import course_of
from game.text import msg
from game.turns.orders import IllegalOrder, Sketch
from game.turns.state import setup_of
from game.world.geometry import HAIR, Path, signed, slide
from game.world.sweep import Contact, first_contact, overlapping, share_with_room
from game.world.terrain import Feature
from game.world.units import Body, pose_of
from game.world.world import World

SWING_SHARE = 0.4  # of a crab's move, over which the hull comes round
# Where a loop may end, as shares of the house distance behind the last pursuer.
LOOP_ENDS = (1, 0.75, 1.25, 0.5)


def widest(world: World, unit: int, stunt: Stunt, pace: Pace) -> Path:
    """A manoeuvre's run with its sharpest turn to the right."""
    turn = turn_limit(world, unit, pace.speed) * stunt.steering + stunt.extra_turn
    path = path_at(world, unit, pace, turn)
    return path._replace(length=path.length * stunt.share)


def passable(world: World, stunt: Stunt) -> World:
    """The world less the terrain that a manoeuvre may cross (D43)."""
    if not stunt.crosses:
        return world
    cleared = world.copy()
    for entity, feature in world.all(Feature):
        if feature.kind in stunt.crosses:
            cleared.drop(entity, Feature)
    return cleared


def figure_of(world: World, unit: int, stunt: Stunt, pace: Pace, turn: float) -> tuple[Path, ...]:
    """The legs of a manoeuvre that succeeds. Raises `IllegalOrder` if it does not fit."""
    sharpest = widest(world, unit, stunt, pace)
    run = sharpest._replace(turn=turn)
    require_turn(run, sharpest.turn, stunt.rule)
    if abs(turn) < stunt.least_turn - HAIR:
        reason = msg("it must turn at least {degrees}°", degrees=stunt.least_turn)
        raise IllegalOrder("turn_too_gentle", reason, stunt.rule, Sketch((run,)))
    legs = _loop(world, unit, stunt) if stunt.loops else fitted_legs(world, unit, stunt, run)
    over = passable(world, stunt)
    for index, leg in enumerate(legs):
        if contact := first_contact(over, unit, leg):
            raise in_the_way(world, leg, contact, *legs[:index])
    if (under := overlapping(world, unit, legs[-1].end)) is not None:
        raise in_the_way(world, legs[-1], Contact(under, 1, legs[-1].end.point), *legs[:-1])
    return legs


def legs_of(stunt: Stunt, run: Path) -> tuple[Path, ...]:
    if stunt.slip:
        swing = run.cut(SWING_SHARE)._replace(spin=stunt.slip)
        return swing, Path(run.pose_at(SWING_SHARE), run.length - swing.length, slip=stunt.slip)
    if not stunt.final_turn:
        return (run._replace(spin=stunt.spin),)
    # A half turn goes the way of the bend before it.
    about = -stunt.final_turn if abs(stunt.final_turn) == 180 and run.turn < 0 else stunt.final_turn
    return run, Path(run.end, 0, about)


def fitted_legs(world: World, unit: int, stunt: Stunt, run: Path) -> tuple[Path, ...]:
    """Aloft, a move that would end on another unit is shortened (G5)."""
    if not world.get(unit, Body).aloft:
        return legs_of(stunt, run)
    share = share_with_room(world, unit, run, lambda share: legs_of(stunt, run.cut(share))[-1].end)
    return legs_of(stunt, run.cut(share) if 0 < share < 1 else run)


def _loop(world: World, unit: int, stunt: Stunt) -> tuple[Path, ...]:
    """To short range behind the last pursuer, on its course (D36)."""
    looped = [enemy for enemy, upshot in upshots(world, unit, stunt).items() if upshot is Upshot.LOOPED]
    if not looped:
        raise IllegalOrder("no_pursuer", msg("it takes a pursuer at short or medium range"), "D36")
    last, start, house = course_of(world, looped[-1]), pose_of(world, unit), house_of(world)
    behind = (min(house.short_loop.behind * share, house.bands.short) for share in LOOP_ENDS)
    figures = []
    for metres in behind:
        back = slide(start, last.point.towards(last.heading, -metres))
        figures.append((back._replace(spin=signed(last.heading - start.heading)),))
    on_map = setup_of(world).on_map
    fitting = (legs for legs in figures if on_map(legs[0].end) and overlapping(world, unit, legs[0].end) is None)
    return next(fitting, figures[0])
