"""The speed lever and the action bar."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.dicecode.components import Activation, Condition, Motion
from game.rules.dicecode.control import plan_regain
from game.rules.dicecode.fire import trigger_refusal
from game.rules.dicecode.manoeuvres import LABELS, Stunt, require_manoeuvre, widest
from game.rules.dicecode.orders import trigger_orders
from game.rules.dicecode.ramming import require_wheel
from game.rules.dicecode.speed import Pace, action_refusal, can_steer, is_flat_out, pace_of, paces, path_at, turn_limit
from game.rules.dicecode.vehicle import crew_of, gun_of, is_still, member_of, require_unmoved
from game.text import Message, msg
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Action, Choice, Controls, Lever, Notch, Pick
from game.world.units import name_of
from game.world.world import World


def controls(world: World, unit: int) -> Controls:
    name, moved = name_of(world, unit), world.get(unit, Activation).moved
    open_paces = [] if moved else paces(world, unit)
    actions = [
        _move(world, unit, open_paces),
        _trigger(world, unit, "fire", msg("Fire"), "f"),
        _ram(world, unit, open_paces),
        _manoeuvre(world, unit, open_paces),
        _trigger(world, unit, "aim", msg("Aim"), "a"),
    ]
    if not world.get(unit, Motion).in_control:
        regain = Choice(msg("Regain control"), Order(name, "regain"))
        refusal = _refusal(lambda: plan_regain(world, unit, regain.order))
        actions = [Action(msg("Control"), "wheel", "c", (regain,), refusal), *actions[:2], actions[-1]]
    if world.get(unit, Condition).burning:
        actions.append(_extinguish(world, unit))
    undriven = IllegalOrder("must_move", msg("drive first: a moving vehicle must make its move"), "D8")
    end = Choice(msg("End the turn"), Order(name, "end"))
    actions.append(Action(msg("End"), "end", "n", (end,), None if moved or is_still(world, unit) else undriven))
    return Controls(tuple(actions), _lever(world, unit, open_paces) if open_paces else None)


def _refusal(requirement: Callable[[], object]) -> IllegalOrder | None:
    try:
        requirement()
    except IllegalOrder as refusal:
        return refusal
    return None


def _lever(world: World, unit: int, open_paces: list[Pace]) -> Lever:
    def notch(pace: Pace) -> Notch:
        ((key, value),) = pace.option.items()
        metres = round(abs(path_at(world, unit, pace, 0).length), 1)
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


def _move(world: World, unit: int, open_paces: list[Pace]) -> Action:
    reach = tuple(path_at(world, unit, pace, turn_limit(world, unit, pace.speed)) for pace in open_paces)
    drive = Choice(msg("Drive"), Order(name_of(world, unit), "move"), Pick.PATH, reach)
    return Action(msg("Move"), "move", "m", (drive,), _refusal(lambda: require_unmoved(world, unit)))


def _ram(world: World, unit: int, open_paces: list[Pace]) -> Action:
    reach = tuple(path_at(world, unit, pace, turn_limit(world, unit, pace.speed)) for pace in open_paces)
    ram = Choice(msg("Ram"), Order(name_of(world, unit), "ram"), Pick.TARGET, reach)
    return Action(msg("Ram"), "ram", "r", (ram,), _refusal(lambda: require_wheel(world, unit)))


def _manoeuvre(world: World, unit: int, open_paces: list[Pace]) -> Action:
    def choice(stunt: Stunt) -> Choice:
        reach = tuple(widest(world, unit, stunt, pace) for pace in open_paces)
        return Choice(LABELS[stunt], Order(name_of(world, unit), "manoeuvre", (stunt.value,)), Pick.PATH, reach)

    refusal = _refusal(lambda: require_manoeuvre(world, unit))
    return Action(msg("Manoeuvre"), "man", "v", tuple(map(choice, Stunt)), refusal)


def _trigger(world: World, unit: int, verb: str, label: Message, key: str) -> Action:
    def refusal(order: Order) -> IllegalOrder | None:
        member, gun = member_of(world, unit, order.crew or ""), gun_of(world, unit, order.args[0])
        return trigger_refusal(world, unit, member, gun, aiming=verb == "aim")

    def choice(order: Order) -> Choice:
        who = msg("{name}: {weapon}", name=order.crew or "", weapon=order.args[0])
        return Choice(msg("{who}, one shot", who=who) if order.options else who, order, Pick.TARGET)

    orders = list(trigger_orders(world, unit, verb))
    if ready := tuple(choice(order) for order in orders if not refusal(order)):
        return Action(label, verb, key, ready)
    unarmed = IllegalOrder("not_crewed", msg("nobody aboard has a weapon"), "D7")
    return Action(label, verb, key, refusal=refusal(orders[0]) if orders else unarmed)


def _extinguish(world: World, unit: int) -> Action:
    crew = sorted(crew_of(world, unit), key=lambda member: len(member.weapons))
    free = [member for member in crew if not action_refusal(world, unit, member)]
    order = Order(name_of(world, unit), "extinguish")
    choices = tuple(Choice(msg("{name} puts out the fire", name=m.name), replace(order, crew=m.name)) for m in free)
    return Action(msg("Put out"), "wrench", "x", choices, None if free else action_refusal(world, unit, crew[0]))
