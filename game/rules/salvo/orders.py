"""What an order's words mean, and which station gives it (S1, S6)."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.common.grammar import Grammar, number_in, point_in
from game.rules.salvo.attacks import Attack
from game.rules.salvo.models import HELM, PILOT, Design
from game.rules.salvo.movement import Move, plot
from game.rules.salvo.ships import ready_turrets
from game.text import msg
from game.turns.orders import Order, named
from game.turns.state import Decision, target_named
from game.world.units import Unit, name_of
from game.world.world import World

GRAMMAR = Grammar(
    {
        "move": ("UNIT move [X,Y] [turn=DEGREES]", (0, 1), ("turn",)),
        "fire": ("UNIT fire WEAPON at TARGET", (3,), ()),
        "ram": ("UNIT ram TARGET", (1,), ()),
        "dodge": ("UNIT dodge", (0,), ()),
        "guard": ("UNIT[.TURRET] guard", (0,), ()),
        "hold": ("UNIT[.STATION] hold", (0,), ()),
    }
)


@dataclass
class Declared:
    """What some sealed orders come to."""

    moves: dict[int, Move] = field(default_factory=dict)
    dodging: dict[int, bool] = field(default_factory=dict)  # of each ship whose pilot has declared
    attacks: list[Attack] = field(default_factory=list)
    guards: list[tuple[int, str]] = field(default_factory=list)


def declared_in(world: World, sealed: Iterable[tuple[Decision, Order]]) -> Declared:
    declared = Declared()
    for decision, written in sealed:
        unit, order = decision.unit, GRAMMAR.read(written)
        if decision.station == PILOT:
            declared.dodging[unit] = order.verb == "dodge"
        if order.verb == "move":
            declared.moves[unit] = move_in(world, unit, order)
        elif order.verb in ("fire", "ram"):
            declared.attacks.append(attack_in(world, unit, order))
        elif order.verb == "guard" and decision.station:
            declared.guards.append((unit, decision.station))
    return declared


def move_in(world: World, unit: int, order: Order) -> Move:
    end = point_in(world, order.args[0]) if order.args else None
    if order.args and not end:
        raise GRAMMAR.usage(order)
    return plot(world, unit, end, number_in(order, "turn", 0))


def attack_in(world: World, unit: int, order: Order) -> Attack:
    if order.verb == "fire" and order.args[1].lower() != "at":
        raise GRAMMAR.usage(order)
    weapon = _weapon_in(world, unit, order) if order.verb == "fire" else None
    return Attack(unit, target_named(world, order.args[-1]), weapon)


def _weapon_in(world: World, unit: int, order: Order) -> str:
    problem = msg("{unit} has no weapon '{name}'", unit=name_of(world, unit), name=order.args[0])
    return named(order.args[0], world.get(unit, Design).weapons, "unknown_weapon", problem)


def stations_for(world: World, unit: int, order: Order) -> list[str]:
    """Those that may give an order. The pilot has one action, and each turret one of its own (S1, S6)."""
    match order.verb:
        case "move":
            return [HELM]
        case "fire":
            return [station_of(world, unit, _weapon_in(world, unit, order))]
        case "guard":
            return ready_turrets(world, unit)
        case "hold":
            return [PILOT, *ready_turrets(world, unit)]
    return [PILOT]


def station_of(world: World, unit: int, weapon: str | None) -> str:
    return weapon if weapon and world.get(unit, Design).weapons[weapon].is_turret else PILOT


def decisions_of(world: World, unit: int) -> list[Decision]:
    """All that a ship can be asked, in the order of asking."""
    side = world.get(unit, Unit).side
    return [Decision(side, unit, station, sealed=True) for station in (HELM, PILOT, *ready_turrets(world, unit))]


def opening_of(world: World, unit: int, weapon: str | None) -> Order:
    """An order to attack, which lacks only its target's name."""
    name, station = name_of(world, unit), station_of(world, unit, weapon)
    return Order(name, "fire", (weapon, "at"), crew=station) if weapon else Order(name, "ram", crew=station)


def order_for(world: World, attack: Attack) -> Order:
    return opening_of(world, attack.unit, attack.weapon).having(name_of(world, attack.target))


def bare_order(world: World, decision: Decision, verb: str) -> Order:
    return Order(name_of(world, decision.unit), verb, crew=decision.station)
