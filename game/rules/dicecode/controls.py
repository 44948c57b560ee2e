"""The speed lever and the action bar."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from game.rules.dicecode.boarding import Leave
from game.rules.dicecode.components import Activation, Condition, Gun, Member, Motion
from game.rules.dicecode.errands import Errand
from game.rules.dicecode.figures import widest
from game.rules.dicecode.fire import ALL, NEAREST
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import can_link, errand_orders, trigger_order, ways_to_fire
from game.rules.dicecode.manoeuvres import require_manoeuvre
from game.rules.dicecode.models import Post
from game.rules.dicecode.orders import plan
from game.rules.dicecode.ramming import require_wheel
from game.rules.dicecode.shot import band_between
from game.rules.dicecode.speed import Pace, action_refusal, can_steer, is_flat_out, pace_of, paces, path_at, turn_limit
from game.rules.dicecode.stunts import Stunt, open_stunts
from game.rules.dicecode.vehicle import crew_of, is_on_foot, is_still, member_of, require_unmoved
from game.rules.dicecode.walking import stride
from game.rules.dicecode.weapons import posts, snap_refusal, trigger_refusal, weapon_of
from game.rules.dicecode.wording import DRIVING
from game.text import Message, msg
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Action, Choice, Controls, Lever, Notch, Pick
from game.turns.state import setup_of
from game.world.units import enemies_of, name_of, pose_of
from game.world.world import World

_ERRAND_HINTS = {
    "smoke": msg("Nobody sees or fires through smoke (D43)"),
    "warn": msg("It is no longer surprised, and can evade (D43)"),
    "leave": msg("On foot, they act from the next round (D43)"),
}


def controls(world: World, unit: int) -> Controls:
    name, activation, on_foot = name_of(world, unit), world.get(unit, Activation), is_on_foot(world, unit)
    open_paces = [] if activation.moved or on_foot else paces(world, unit)
    fire, aim = _fire(world, unit), _aim(world, unit)
    if on_foot:
        actions = [_walk(world, unit), fire, aim]
    elif world.get(unit, Motion).in_control:
        actions = [
            _move(world, unit, open_paces),
            fire,
            _ram(world, unit, open_paces),
            _manoeuvre(world, unit, open_paces),
            aim,
        ]
    else:
        actions = [
            _single(world, unit, msg("Control"), "wheel", "c", "regain"),
            _move(world, unit, open_paces),
            fire,
            aim,
        ]
    if activation.may_turn_about and not activation.moved:
        actions.append(_single(world, unit, msg("About"), "about", "b", "about"))
    if world.get(unit, Condition).burning:
        actions.append(_extinguish(world, unit))
    if errands := _errands(world, unit):
        actions.append(Action(msg("Other"), "crew", "d", errands, menu=True))
    may_stay = activation.moved or on_foot or is_still(world, unit)
    undriven = IllegalOrder("must_move", msg("drive first: a moving vehicle must make its move"), "D8")
    end = Choice(msg("End the turn"), Order(name, "end"))
    actions.append(Action(msg("End"), "end", "n", (end,), None if may_stay else undriven))
    idle = msg("On foot") if on_foot and not activation.moved else msg("Has moved")
    return Controls(tuple(actions), _lever(world, unit, open_paces) if open_paces else None, idle)


def _single(world: World, unit: int, label: Message, icon: str, key: str, verb: str) -> Action:
    order = Order(name_of(world, unit), verb)
    return Action(label, icon, key, (Choice(label, order),), _refusal(lambda: plan(world, unit, order)))


def _refusal(requirement: Callable[[], object]) -> IllegalOrder | None:
    try:
        requirement()
    except IllegalOrder as refusal:
        return refusal
    return None


def _lever(world: World, unit: int, open_paces: Sequence[Pace]) -> Lever:
    def notch(pace: Pace) -> Notch:
        ((key, value),) = pace.option.items()
        metres = round(setup_of(world).metres(abs(path_at(world, unit, pace, 0).length)), 1)
        flat_out = can_steer(world, unit) and is_flat_out(world, unit, pace.speed)
        caption = msg("{metres} m", metres=float(metres))
        if flat_out or pace.reversing:
            caption = msg("reverse") if pace.reversing else msg("flat out")
        return Notch(key, value, f"−{value}" if pace.reversing else value, caption, flat_out)

    def distance_from_now(pace: Pace) -> tuple[bool, float]:
        now = pace_of(world, unit)
        return pace.reversing != now.reversing, abs(pace.speed.mean - now.speed.mean)

    return Lever(
        msg("Speed code"), tuple(map(notch, open_paces)), open_paces.index(min(open_paces, key=distance_from_now))
    )


def _move(world: World, unit: int, open_paces: Sequence[Pace]) -> Action:
    reach = tuple(path_at(world, unit, pace, turn_limit(world, unit, pace.speed)) for pace in open_paces)
    drive = Choice(DRIVING[setup_of(world).medium], Order(name_of(world, unit), "move"), Pick.PATH, reach)
    return Action(msg("Move"), "move", "m", (drive,), _refusal(lambda: require_unmoved(world, unit)))


def _ram(world: World, unit: int, open_paces: Sequence[Pace]) -> Action:
    reach = tuple(path_at(world, unit, pace, turn_limit(world, unit, pace.speed)) for pace in open_paces)
    ram = Choice(msg("Ram"), Order(name_of(world, unit), "ram"), Pick.TARGET, reach)
    return Action(msg("Ram"), "ram", "r", (ram,), _refusal(lambda: require_wheel(world, unit)))


def _walk(world: World, unit: int) -> Action:
    walk = Choice(msg("Walk"), Order(name_of(world, unit), "move", ("to",)), Pick.POINT, radius=stride(world, unit))
    return Action(msg("Move"), "walk", "m", (walk,), _refusal(lambda: require_unmoved(world, unit)))


def _manoeuvre(world: World, unit: int, open_paces: Sequence[Pace]) -> Action:
    def choice(stunt: Stunt) -> Choice:
        reach = tuple(widest(world, unit, stunt, pace) for pace in open_paces)
        order = Order(name_of(world, unit), "manoeuvre", (stunt.name,), stunt.options)
        hint = msg("{effect} ({rule})", effect=stunt.hint, rule=stunt.rule)
        if stunt.loops:
            # Where a loop ends is up to the pursuers; only its speed is chosen.
            reach = tuple(path._replace(length=0) for path in reach)
        return Choice(stunt.label, order, Pick.PATH, reach, least_turn=stunt.least_turn, hint=hint)

    refusal = _refusal(lambda: require_manoeuvre(world, unit))
    return Action(msg("Manoeuvre"), "man", "v", tuple(map(choice, open_stunts(world, unit))), refusal)


def _fire(world: World, unit: int) -> Action:
    choices: list[Choice] = []
    for member, gun in _ready(world, unit, aiming=False):
        choices += _ways_to_fire(world, unit, member, gun)
    for member in dict.fromkeys(member for member, _ in _ready(world, unit, aiming=False)):
        if can_link(world, unit, member):
            hint = msg("One shot from each weapon that bears (D18)")
            label = msg("{name}: all weapons", name=member.name)
            choices.append(Choice(label, trigger_order(world, unit, "fire", member, ALL), Pick.TARGET, hint=hint))
    return Action(msg("Fire"), "fire", "f", tuple(choices), None if choices else _unready(world, unit, aiming=False))


def _ways_to_fire(world: World, unit: int, member: Member, gun: Gun) -> Iterator[Choice]:
    who, weapon = msg("{name}: {weapon}", name=member.name, weapon=gun.name), weapon_of(world, unit, gun)
    for order in ways_to_fire(world, unit, member, gun):
        if order.verb == "fire":
            yield Choice(msg("{who}, one shot", who=who) if order.options else who, order, Pick.TARGET)
        elif not snap_refusal(world, unit, member, gun):
            hint = msg("Two shots, each with its roll halved (D19)")
            yield Choice(msg("{who}, snap", who=who), order, Pick.TARGET, hint=hint)
            if _are_bunched(world, unit):
                yield Choice(msg("{who}, snap at two", who=who), order.having(second=NEAREST), Pick.TARGET, hint=hint)
    if weapon.blast:
        order, hint = trigger_order(world, unit, "fire", member, gun.name), msg("It catches friends too (D20)")
        yield Choice(
            msg("{who}, at a point", who=who), order, Pick.POINT, radius=house_of(world).bands[weapon.range], hint=hint
        )


def _are_bunched(world: World, unit: int) -> bool:
    places = (pose_of(world, enemy) for enemy in enemies_of(world, unit))
    return any(not band_between(world, *pair) for pair in combinations(places, 2))


def _aim(world: World, unit: int) -> Action:
    choices = tuple(
        Choice(
            msg("{name}: {weapon}", name=member.name, weapon=gun.name),
            trigger_order(world, unit, "aim", member, gun.name),
            Pick.TARGET,
        )
        for member, gun in _ready(world, unit, aiming=True)
    )
    return Action(msg("Aim"), "aim", "a", choices, None if choices else _unready(world, unit, aiming=True))


def _ready(world: World, unit: int, *, aiming: bool) -> list[tuple[Member, Gun]]:
    return [post for post in posts(world, unit) if not trigger_refusal(world, unit, *post, aiming=aiming)]


def _unready(world: World, unit: int, *, aiming: bool) -> IllegalOrder | None:
    refusals = (trigger_refusal(world, unit, *post, aiming=aiming) for post in posts(world, unit))
    return next(refusals, IllegalOrder("not_crewed", msg("nobody aboard has a weapon"), "D7"))


def _errands(world: World, unit: int) -> tuple[Choice, ...]:
    """Those that can be run now, and a passenger getting out when only speed is against it."""
    choices = []
    for order in errand_orders(world, unit):
        try:
            step = plan(world, unit, order).steps[0]
        except IllegalOrder as refusal:
            rider = order.crew and member_of(world, unit, order.crew).station is Post.PASSENGER
            if order.verb == "leave" and rider and refusal.code == "too_fast":
                choices.append(Choice(Leave(unit, order.crew or "").told(world), order))
        else:
            assert isinstance(step, Errand)
            choices.append(Choice(step.told(world), order, hint=_ERRAND_HINTS.get(order.verb)))
    return tuple(choices)


def _extinguish(world: World, unit: int) -> Action:
    crew = sorted(crew_of(world, unit), key=lambda member: len(member.weapons))
    free = [member for member in crew if not action_refusal(world, unit, member)]
    order = Order(name_of(world, unit), "extinguish")
    choices = tuple(Choice(msg("{name} puts out the fire", name=m.name), replace(order, crew=m.name)) for m in free)
    return Action(msg("Put out"), "wrench", "x", choices, None if free else action_refusal(world, unit, crew[0]))
