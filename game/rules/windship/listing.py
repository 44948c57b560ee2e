"""A spread of every kind of order, for the computer and the tests."""

from collections.abc import Iterator

from game.rules.windship.components import Condition, Shares
from game.rules.windship.damage import points_left
from game.rules.windship.house import house_of
from game.rules.windship.models import Pace, Part
from game.rules.windship.sailing import (
    ABOUT_TURN,
    NAMED,
    RIGHT_ANGLE,
    clear_course,
    move_refusal,
    open_paces,
    turn_limit,
)
from game.rules.windship.stations import usual_shares
from game.rules.windship.turn import quarry_of
from game.rules.windship.vessel import able_hands, design_of, least_crew, pace_of
from game.turns.orders import Order
from game.world.units import enemies_of, name_of
from game.world.world import World

CLOSING = ("level", "overtake", "ram", "board")


def courses(world: World, unit: int) -> Iterator[tuple[Pace, int]]:
    """Each open pace, with turns at the limit of each manoeuvre and a few between."""
    turns = house_of(world).turns
    angles = (turns.hold // 2, turns.hold, turns.sharp, (turns.sharp + RIGHT_ANGLE) // 2, RIGHT_ANGLE, 135, ABOUT_TURN)
    for pace in () if move_refusal(world, unit) else open_paces(world, unit):
        limit = turn_limit(world, unit, pace)
        yield pace, 0
        yield from ((pace, angle * side) for angle in angles if angle <= limit for side in (-1, 1))


def move_order(name: str, pace: Pace, turn: float) -> Order:
    return Order(name, "move", options=(("pace", pace.value), ("turn", f"{turn:g}")))


def fire_order(name: str, part: Part) -> Order:
    """It lacks only its target."""
    return Order(name, "fire", ("at",), () if part is Part.HULL else (("part", part.value),))


def crew_order(name: str, shares: Shares) -> Order:
    return Order(name, "crew", options=tuple((task, str(count)) for task, count in shares._asdict().items()))


def _sharings(world: World, unit: int) -> Iterator[Shares]:
    hands = able_hands(world, unit)
    fires, sails = min(hands, world.get(unit, Condition).fire), min(hands, least_crew(world, unit))
    yield usual_shares(world, unit, hands)
    yield Shares(sails, hands - sails)
    if fires:
        yield usual_shares(world, unit, hands - fires)._replace(fires=fires)


def candidates(world: World, unit: int) -> Iterator[Order]:
    name = name_of(world, unit)
    yield from (move_order(name, *course) for course in courses(world, unit))
    if pace_of(world, unit) is Pace.TOP and not move_refusal(world, unit) and (clear := clear_course(world, unit)):
        yield move_order(name, *clear)  # it is too fast to stop, so this may be all that is legal
    yield from (Order(name, "manoeuvre", (manoeuvre.value,)) for manoeuvre in NAMED)
    yield from (Order(name, verb, (name_of(world, enemy),)) for enemy in enemies_of(world, unit) for verb in CLOSING)
    for target in quarry_of(world, unit):
        parts = (part for part in Part if points_left(world, target, part))
        yield from (fire_order(name, part).having(name_of(world, target)) for part in parts)
    yield from (crew_order(name, shares) for shares in _sharings(world, unit))
    yield from (Order(name, verb) for verb in ("furl", "unfurl") if design_of(world, unit).generator)
    yield from (Order(name, verb) for verb in ("fight", "cut", "end"))
