"""The orders to move and to manoeuvre: which may be given, and which manoeuvre each is (W12, G5)."""

from game.common.grammar import number_in, refuse
from game.common.paths import in_the_way, require_turn, turns_within
from game.rules.windship.components import Activation, Helm
from game.rules.windship.house import house_of
from game.rules.windship.models import PACES, Pace
from game.rules.windship.piloting import Manoeuvre
from game.rules.windship.steering import Steer
from game.rules.windship.travel import way
from game.rules.windship.vessel import (
    can_steer,
    design_of,
    going,
    held_fast,
    is_adrift,
    is_airborne,
    metres_at,
    pace_limit,
    pace_of,
)
from game.rules.windship.weather import is_too_dark
from game.rules.windship.wording import PACE_NAMES
from game.text import msg
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order, named
from game.world.geometry import HAIR, Path, Pose
from game.world.shapes import gap
from game.world.sweep import first_clear, first_contact
from game.world.units import Body, enemies_of, name_of, pose_of
from game.world.world import World

RIGHT_ANGLE, ABOUT_TURN = 90, 180
MOST_STEPS = 2
NAMED = (Manoeuvre.SLALOM, Manoeuvre.MOOR, Manoeuvre.BACK, Manoeuvre.DIVE, Manoeuvre.LOOP)
AIR_ONLY = (Manoeuvre.DIVE, Manoeuvre.LOOP)


def move_refusal(world: World, unit: int) -> IllegalOrder | None:
    """One manoeuvre a round."""
    if world.get(unit, Activation).moved:
        return IllegalOrder("already_moved", msg("{unit} has already moved", unit=name_of(world, unit)), "W12")
    return held_fast(world, unit)


def helm_refusal(world: World, unit: int) -> IllegalOrder | None:
    """Why it can do no more than hold its course, change its pace or swing."""
    if refusal := move_refusal(world, unit):
        return refusal
    if world.get(unit, Helm).moored:
        return IllegalOrder("moored", msg("{unit} is moored", unit=name_of(world, unit)), "W12")
    if is_adrift(world, unit):
        return _adrift(world, unit)
    return None if can_steer(world, unit) else _no_steering(world, unit)


def _adrift(world: World, unit: int) -> IllegalOrder:
    return IllegalOrder("adrift", msg("{unit} lacks the sails or the hands to make way", unit=name_of(world, unit)))


def _no_steering(world: World, unit: int) -> IllegalOrder:
    return IllegalOrder("out_of_control", msg("{unit} cannot steer", unit=name_of(world, unit)), "W17")


def require_way(world: World, unit: int) -> Pace:
    refuse(helm_refusal(world, unit))
    if (pace := pace_of(world, unit)) is Pace.STOPPED:
        raise IllegalOrder("too_slow", msg("a manoeuvre needs some speed"), "W12")
    return pace


def pace_refusal(world: World, unit: int, pace: Pace) -> IllegalOrder | None:
    helm = world.get(unit, Helm)
    if pace is helm.pace:
        return None
    if is_adrift(world, unit):
        return _adrift(world, unit)
    if helm.moored and is_airborne(world) and is_too_dark(world):
        return IllegalOrder("too_dark", msg("it is too dark to take off"), "W5")
    if abs(pace.step - helm.pace.step) > (most := 1 if helm.moored else MOST_STEPS):
        return IllegalOrder("acceleration", msg("the pace changes by at most {count} now", count=most), "W12")
    limit, why, rule = pace_limit(world, unit, going(world, unit))
    if why and pace.step > limit.step:
        return IllegalOrder("too_fast", msg("{reason}: {pace} at most", reason=why, pace=PACE_NAMES[limit]), rule)
    return None


def open_paces(world: World, unit: int) -> list[Pace]:
    return [pace for pace in PACES if not pace_refusal(world, unit, pace)]


def turn_limit(world: World, unit: int, pace: Pace) -> int:
    """A change of pace is the round's one manoeuvre, so it goes with a gentle turn only. So does drifting."""
    helm = world.get(unit, Helm)
    if not can_steer(world, unit) or (helm.moored and pace is Pace.STOPPED):
        return 0
    return ABOUT_TURN if pace is helm.pace and not is_adrift(world, unit) else house_of(world).turns.hold


def manoeuvre_for(world: World, unit: int, pace: Pace, turn: float) -> Manoeuvre:
    helm, turns = world.get(unit, Helm), house_of(world).turns
    if steps := abs(pace.step - helm.pace.step):
        return Manoeuvre.LEAVE if helm.moored else Manoeuvre.ONE_STEP if steps == 1 else Manoeuvre.TWO_STEPS
    limits = (turns.hold, Manoeuvre.HOLD), (turns.sharp, Manoeuvre.SHARP_TURN), (RIGHT_ANGLE, Manoeuvre.RIGHT_ANGLE)
    return next((manoeuvre for limit, manoeuvre in limits if abs(turn) <= limit + HAIR), Manoeuvre.ABOUT_TURN)


def _ordered_pace(world: World, unit: int, order: Order) -> Pace:
    if (word := order.option("pace")) is None:
        return pace_of(world, unit)
    return Pace(named(word, PACES, "bad_order", msg("there is no pace '{name}'", name=word)))


def plan_move(world: World, unit: int, order: Order) -> Plan:
    refuse(move_refusal(world, unit))
    pace, turn = _ordered_pace(world, unit, order), number_in(order, "turn", 0)
    refuse(pace_refusal(world, unit, pace))
    if turn and not can_steer(world, unit):
        raise _no_steering(world, unit)
    path = way(world, unit, pace, turn)
    require_turn(path._replace(turn=turn, spin=0), turn_limit(world, unit, pace), "W12")
    drifts = is_adrift(world, unit) and not turn
    if not drifts and (contact := first_contact(world, unit, path)) and clear_course(world, unit):
        raise in_the_way(world, path, contact)
    return Steer(unit, manoeuvre_for(world, unit, pace, turn), pace, path).plan(world)


def clear_course(world: World, unit: int) -> tuple[Pace, float] | None:
    """A pace and a turn that hit nothing, if any are left. The slowest are tried first."""
    for pace in open_paces(world, unit):
        fan = {way(world, unit, pace, turn): turn for turn in turns_within(turn_limit(world, unit, pace))}
        if path := first_clear(world, unit, tuple(fan)):
            return pace, fan[path]
    return None


def named_course(world: World, unit: int, manoeuvre: Manoeuvre, turn: float) -> tuple[Pace, Path]:
    """The pace and the path of one of the `NAMED` manoeuvres."""
    pace, pose, house = pace_of(world, unit), pose_of(world, unit), house_of(world)
    metres = metres_at(world, unit, pace)
    match manoeuvre:
        case Manoeuvre.MOOR:
            return Pace.STOPPED, Path(pose, metres / 2, turn)
        case Manoeuvre.BACK:
            return Pace.STOPPED, Path(pose, -house.astern, turn)
        case Manoeuvre.DIVE:
            return pace, Path(pose, metres * house.dive / 100, turn)
    return pace, Path(pose, 0 if manoeuvre is Manoeuvre.LOOP else metres, turn)


def require_named(world: World, unit: int, manoeuvre: Manoeuvre) -> None:
    if manoeuvre in AIR_ONLY and not is_airborne(world):
        raise IllegalOrder("wrong_medium", msg("that takes a vessel of the air"), "W12")
    refuse(helm_refusal(world, unit))
    pace = pace_of(world, unit)
    if manoeuvre is Manoeuvre.MOOR and pace.step > Pace.SLOW.step:
        raise IllegalOrder("too_fast", msg("slow down first"), "W12")
    if manoeuvre is Manoeuvre.BACK and pace is not Pace.STOPPED:
        raise IllegalOrder("must_stop", msg("stop before changing direction"), "W12")
    if manoeuvre not in (Manoeuvre.MOOR, Manoeuvre.BACK):
        require_way(world, unit)


def plan_manoeuvre(world: World, unit: int, order: Order) -> Plan:
    word = order.args[0]
    manoeuvre = Manoeuvre(named(word, NAMED, "unknown_manoeuvre", msg("there is no manoeuvre '{name}'", name=word)))
    require_named(world, unit, manoeuvre)
    if _ordered_pace(world, unit, order) is not pace_of(world, unit):
        raise IllegalOrder("acceleration", msg("a change of pace is a manoeuvre of its own"), "W12")
    pace, path = named_course(world, unit, manoeuvre, number_in(order, "turn", 0))
    require_turn(path, house_of(world).turns.hold, "W12")
    if contact := first_contact(world, unit, path):
        raise in_the_way(world, path, contact)
    notes = []
    if manoeuvre is Manoeuvre.LOOP and not design_of(world, unit).stabiliser:
        notes.append(msg("With no stabiliser, it capsizes even if this succeeds"))
    below = _landed_near(world, unit, path.end) if manoeuvre is Manoeuvre.DIVE else None
    if below is not None:
        notes.append(msg("It comes down level with {target}", target=name_of(world, below)))
    return Steer(unit, manoeuvre, pace, path, below).plan(world, *notes)


def is_alongside(world: World, unit: int, pose: Pose, target: int) -> bool:
    """Between hulls, since two long vessels may touch with their centres far apart."""
    clearance = gap(world.get(unit, Body).footprint(pose), world.get(target, Body).footprint())
    return clearance <= house_of(world).level_within + HAIR


def _landed_near(world: World, unit: int, pose: Pose) -> int | None:
    landed = (enemy for enemy in enemies_of(world, unit) if world.get(enemy, Helm).moored)
    return next((enemy for enemy in landed if is_alongside(world, unit, pose, enemy)), None)
