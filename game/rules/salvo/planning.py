"""Whether an order may be sealed, and what the player should know first."""

from collections.abc import Iterator
from typing import NamedTuple

from game.common.paths import SHORTENED, require_turn, with_escape
from game.rules.salvo.attacks import Attack, Blow, is_launch, nearest_torpedo
from game.rules.salvo.damage import cold_hit, run_after_hit
from game.rules.salvo.house import house_of
from game.rules.salvo.models import Design
from game.rules.salvo.movement import Move, stopping_point
from game.rules.salvo.orders import GRAMMAR, attack_in, declared_in, move_in, stations_for
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.rounds import might_attack
from game.rules.salvo.ships import Ship, Torpedo, gun_of, is_ready, ready_turrets, thrust_of, torpedoes_in, weapon_of
from game.rules.salvo.torpedoes import run_of, solid_ahead
from game.text import Message, msg
from game.turns.forecast import Plan
from game.turns.objectives import escapes_for
from game.turns.orders import IllegalOrder, Order, Sketch
from game.turns.state import Decision, State, setup_of
from game.world.geometry import HAIR
from game.world.shapes import gap
from game.world.units import Body, describe, is_target, name_of, side_of
from game.world.world import World


class Sealed(NamedTuple):
    """An order in its own words, and the move or the attack that it comes to."""

    order: Order
    move: Move | None = None
    attack: Attack | None = None


def plan(view: State, decision: Decision, order: Order) -> Plan:
    world, unit, order = view.world, decision.unit, GRAMMAR.read(order)
    if not world.has(unit, Ship):
        raise IllegalOrder("wrong_station", msg("a torpedo takes no orders"), "S7")
    if order.verb in ("fire", "ram"):
        _require_means(world, attack := attack_in(world, unit, order))
        _require_station(world, decision, order)
        return _plan_attack(Outlook(view), attack, order)
    _require_station(world, decision, order)
    if order.verb == "move":
        return _plan_move(view, unit, order)
    if order.verb == "guard":
        return _plan_guard(Outlook(view), decision, order)
    penalty = msg("Its turrets take {points} this round (S6)", points=house_of(world).dodging_turret)
    return Plan(notes=(penalty,) * (order.verb == "dodge" and bool(ready_turrets(world, unit))), sealed=Sealed(order))


def _require_station(world: World, decision: Decision, order: Order) -> None:
    if decision.station not in stations_for(world, decision.unit, order):
        reason = msg("the order now due is for '{name}', which cannot do that", name=decision.station or "")
        raise IllegalOrder("wrong_station", reason, "S1")


def _require_means(world: World, attack: Attack) -> None:
    unit, target, name = attack
    if name and not is_ready(weapon := weapon_of(world, unit, name), gun := gun_of(world, unit, name)):
        if gun.wrecked:
            raise IllegalOrder("weapon_destroyed", msg("{weapon} is destroyed", weapon=name), "S8")
        if weapon.is_turret:
            raise IllegalOrder("not_crewed", msg("nobody crews '{weapon}'", weapon=name), "S6")
        raise no_torpedoes(world, unit)
    if not is_target(world, target):
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(world, target)))
    if side_of(world, target) == side_of(world, unit):
        raise IllegalOrder("friendly_target", msg("{unit} is on your side", unit=name_of(world, target)))
    if name is None and not world.has(target, Ship):
        raise IllegalOrder("wrong_target", msg("only a ship can be rammed"), "S10")
    if is_launch(world, attack) and world.has(target, Torpedo):
        raise IllegalOrder("wrong_target", msg("only a beam can hit a torpedo"), "S7")


def no_torpedoes(world: World, unit: int) -> IllegalOrder:
    return IllegalOrder("no_torpedoes", msg("{unit} has no torpedo left", unit=name_of(world, unit)), "S7")


def _plan_move(view: State, unit: int, order: Order) -> Plan:
    world, setup = view.world, view.setup
    move, thrust = move_in(world, unit, order), thrust_of(world, unit)
    if move.burn > thrust + HAIR:
        reason = msg(
            "that takes {burn} of thrust, and it has {most}", burn=setup.at_range(move.burn), most=setup.length(thrust)
        )
        raise IllegalOrder("acceleration", reason, "S9", Sketch((move.path,)))
    require_turn(move.path._replace(turn=move.path.spin), world.get(unit, Design).turn_rate, "S9")
    plan = Plan(
        paths=(move.flown,),
        leaves_map=not setup.on_map(move.flown.end),
        collides=move.contact is not None,
        notes=tuple(_warnings(view, unit, move)),
        sealed=Sealed(order, move),
    )
    return with_escape(world, unit, plan)


def _warnings(view: State, unit: int, move: Move) -> Iterator[Message]:
    world, end = view.world.copy(), move.flown.end
    stop = stopping_point(move.path, thrust_of(world, unit))
    if move.contact:
        yield msg("It will hit {obstacle}, and stop there", obstacle=describe(world, move.contact.obstacle))
    elif view.setup.on_map(end) and not view.setup.on_map(stop) and not escapes_for(world, unit, stop):
        yield msg("Too fast: it could not stop before the edge of the map")
    if not might_attack(world, unit):
        yield msg("It has nothing to attack, so it will dodge")
    world.change(unit, Body, pose=end)
    for friend, theirs in declared_in(view.world, view.turn.sealed).moves.items():
        if (
            friend != unit
            and gap(world.get(unit, Body).footprint(), world.get(friend, Body).footprint(theirs.flown.end)) < 0
        ):
            yield SHORTENED
    for torpedo in torpedoes_in(world):
        if world.get(torpedo, Torpedo).target == unit and (contact := run_of(world, torpedo).contact):
            yield msg(
                "{unit} runs into {obstacle}", unit=name_of(world, torpedo), obstacle=describe(world, contact.obstacle)
            )


def _plan_attack(outlook: Outlook, attack: Attack, order: Order) -> Plan:
    blow = outlook.blow(attack)
    if isinstance(blow, IllegalOrder) and not outlook.has_hope(attack):
        raise blow
    return Plan(target=attack.target, notes=tuple(_caveats(outlook, attack, blow)), sealed=Sealed(order, attack=attack))


def _plan_guard(outlook: Outlook, decision: Decision, order: Order) -> Plan:
    attack = nearest_torpedo(outlook.world, decision.unit, decision.station or "")
    if not attack:
        return Plan(notes=(msg("It fires only if a torpedo comes within its reach"),), sealed=Sealed(order))
    note = msg("The nearest would be {name}, unless another is launched", name=name_of(outlook.world, attack.target))
    return Plan(notes=(note,), sealed=Sealed(order, attack=attack))


_ESCAPES = {
    "out_of_arc": msg("It can thrust out of the arc"),
    "out_of_range": msg("It can thrust out of range"),
    "no_sight": msg("It can thrust out of sight"),
    "out_of_reach": msg("It can thrust clear of the ram"),
    "path_blocked": msg("It can thrust clear of the ram"),
    "unit_out": msg("It can leave the map"),
}


def _caveats(outlook: Outlook, attack: Attack, blow: Blow | IllegalOrder) -> Iterator[Message]:
    """What the odds assume, and what could spoil them."""
    world, (unit, target, name) = outlook.world, attack
    if outlook.leeway(unit):
        yield msg("With no move plotted, {unit} is taken to coast and turn to bear", unit=name_of(world, unit))
    if isinstance(blow, IllegalOrder):
        yield msg("Lost unless a ship changes course: {reason}", reason=blow.reason)
        return
    if target in outlook.moves and outlook.leeway(target):
        yield msg("If it coasts: {range}", range=setup_of(world).at_range(blow.gap))
    others = (outlook.blow(attack, swerve) for swerve in outlook.swerves(target))
    yield from dict.fromkeys(_ESCAPES[other.code] for other in others if isinstance(other, IllegalOrder))
    if name and not blow.payload and not world.has(target, Torpedo):
        yield cold_hit(*run_after_hit(world, unit, name, target))
    if is_launch(world, attack):
        yield _fate_of_launch(world, attack)
    elif target in outlook.moves and not might_attack(outlook.before, target):
        yield msg("It has nothing to attack, so it will dodge")


def _fate_of_launch(world: World, attack: Attack) -> Message:
    if (solid := solid_ahead(world, attack)) is not None:
        return msg("{obstacle} is in the way", obstacle=describe(world, solid))
    return msg("It strikes next round, unless it is shot down or meets a solid (S7)")
