"""Whether an order may be sealed."""

from typing import NamedTuple

from game.common.aiming import require_enemy
from game.common.paths import require_turn, with_escape
from game.rules.salvo import notes
from game.rules.salvo.attacks import Attack, is_launch, nearest_torpedo
from game.rules.salvo.house import house_of
from game.rules.salvo.models import Design
from game.rules.salvo.movement import Move
from game.rules.salvo.orders import GRAMMAR, attack_in, move_in, stations_for
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.ships import Ship, Torpedo, gun_of, is_ready, ready_turrets, thrust_of, weapon_of
from game.text import msg
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order, Sketch
from game.turns.state import Decision, State
from game.world.geometry import HAIR
from game.world.units import name_of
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
    require_enemy(world, unit, target)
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
    remarks, torpedoes = tuple(notes.on_move(view, unit, move)), dict(notes.on_torpedoes(view.world, unit, move))
    plan = Plan(
        paths=(move.flown,),
        leaves_map=not setup.on_map(move.flown.end),
        collides=move.contact is not None,
        notes=(*remarks, *torpedoes),
        warns=any(torpedoes.values()) or notes.OVERSHOOTS in remarks,
        sealed=Sealed(order, move),
    )
    return with_escape(world, unit, plan)


def _plan_attack(outlook: Outlook, attack: Attack, order: Order) -> Plan:
    blow = outlook.blow(attack)
    if isinstance(blow, IllegalOrder) and not outlook.has_hope(attack):
        raise blow
    return Plan(
        target=attack.target, notes=tuple(notes.on_attack(outlook, attack, blow)), sealed=Sealed(order, attack=attack)
    )


def _plan_guard(outlook: Outlook, decision: Decision, order: Order) -> Plan:
    attack = nearest_torpedo(outlook.world, decision.unit, decision.station or "")
    if not attack:
        return Plan(notes=(msg("It fires only if a torpedo comes within its reach"),), sealed=Sealed(order))
    note = msg("The nearest would be {name}, unless another is launched", name=name_of(outlook.world, attack.target))
    return Plan(notes=(note,), sealed=Sealed(order, attack=attack))
