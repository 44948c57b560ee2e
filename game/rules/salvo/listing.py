"""A spread of each station's orders."""

from collections.abc import Iterator

from game.rules.salvo.attacks import Attack
from game.rules.salvo.models import HELM, PILOT, Design
from game.rules.salvo.movement import ROUNDING
from game.rules.salvo.orders import bare_order, order_for, station_of
from game.rules.salvo.ships import drift_point, ready_weapons, thrust_of
from game.turns.orders import Order, point_word
from game.turns.state import Decision
from game.world.geometry import Point, distance, heading_to
from game.world.units import enemies_of, landmarks, pose_of
from game.world.world import World


def candidates(world: World, decision: Decision) -> Iterator[Order]:
    if decision.station == HELM:
        rate = world.get(decision.unit, Design).turn_rate
        turns = dict.fromkeys((0, rate // 2, -(rate // 2), rate, -rate))
        yield from (move_order(world, decision, end, turn) for end in ends_of(world, decision.unit) for turn in turns)
        return
    yield bare_order(world, decision, "hold")
    yield bare_order(world, decision, "dodge" if decision.station == PILOT else "guard")
    yield from (order_for(world, attack) for attack in attacks_of(world, decision))


def ends_of(world: World, unit: int) -> list[Point | None]:
    """Coasting, stopping if it can, and rings of full and of half thrust, which are laid out from its course."""
    here, drift, thrust = pose_of(world, unit), drift_point(world, unit), thrust_of(world, unit) - ROUNDING
    speed = distance(here, drift)
    course = heading_to(here, drift) if speed > ROUNDING else here.heading
    full = (drift.towards(course + angle, thrust) for angle in range(0, 360, 30))
    half = (drift.towards(course + angle, thrust / 2) for angle in range(0, 360, 90))
    return [None, *[here.point] * (ROUNDING < speed < thrust), *full, *half]


def move_order(world: World, decision: Decision, end: Point | None, turn: int) -> Order:
    order = bare_order(world, decision, "move").having(*([point_word(end, 1)] if end else []))
    return order.having(turn=str(turn)) if turn else order


def attacks_of(world: World, decision: Decision) -> list[Attack]:
    """Legal or not."""
    unit = decision.unit
    means = [name for name in (*ready_weapons(world, unit), None) if station_of(world, unit, name) == decision.station]
    return [Attack(unit, target, name) for name in means for target in (*enemies_of(world, unit), *landmarks(world))]
