"""The orders worth listing, for programs, the computer and the action bar. Some may be illegal."""

from collections.abc import Iterator
from dataclasses import replace

from game.common.paths import turns_within
from game.rules.dicecode.activation import quarry_of
from game.rules.dicecode.boarding import lifts_near
from game.rules.dicecode.components import Activation, Condition, Gun, Member
from game.rules.dicecode.driving import clear_move
from game.rules.dicecode.evasion import is_surprised
from game.rules.dicecode.figures import widest
from game.rules.dicecode.fire import ALL
from game.rules.dicecode.models import Design, Post
from game.rules.dicecode.speed import Pace, acting_paces, paces, turn_limit
from game.rules.dicecode.stunts import Stunt, open_stunts
from game.rules.dicecode.vehicle import EMPTY_SEAT, crew_of, guns_of, is_on_foot, pilot_of
from game.rules.dicecode.walking import stride
from game.rules.dicecode.weapons import burst_length, posts, weapon_of
from game.turns.orders import Order, point_word
from game.turns.state import setup_of
from game.world.geometry import Point
from game.world.units import friends_of, name_of, pose_of
from game.world.world import World

LISTED_STEP = 15  # degrees
WALKING_STEP = 30


def move_order(name: str, pace: Pace, turn: float, stunt: Stunt | None = None) -> Order:
    options = (*pace.option.items(), *([("turn", f"{turn:g}")] if turn else []))
    return (
        Order(name, "manoeuvre", (stunt.name,), stunt.options + options) if stunt else Order(name, "move", (), options)
    )


def walk_order(world: World, unit: int, to: Point) -> Order:
    return Order(name_of(world, unit), "move", ("to", point_word(to, setup_of(world).medium.scale)))


def trigger_order(world: World, unit: int, verb: str, member: Member, weapon: str, *target: str) -> Order:
    """Its target may be added later."""
    return Order(name_of(world, unit), verb, (weapon, "at", *target), crew=member.name)


def can_link(world: World, unit: int, member: Member) -> bool:
    return world.get(unit, Design).fire_control and len(member.weapons) > 1


def ways_to_fire(world: World, unit: int, member: Member, gun: Gun) -> Iterator[Order]:
    order = trigger_order(world, unit, "fire", member, gun.name)
    yield order
    # One shot instead of a burst leaves fire control free for the other weapons (D18).
    if can_link(world, unit, member) and not gun.carried and burst_length(world, unit, member, gun) > 1:
        yield order.having(shots="1")
    if weapon_of(world, unit, gun).burst == 1:
        yield replace(order, verb="snap")


def firing_orders(world: World, unit: int) -> Iterator[Order]:
    for member, gun in posts(world, unit):
        yield from ways_to_fire(world, unit, member, gun)
    yield from (
        trigger_order(world, unit, "fire", one, ALL) for one in crew_of(world, unit) if can_link(world, unit, one)
    )


def errand_orders(world: World, unit: int) -> Iterator[Order]:
    """What the crew can do besides fight (D43)."""
    name, crew, condition = name_of(world, unit), crew_of(world, unit), world.get(unit, Condition)
    yield from (Order(name, "smoke"),) * bool(condition.smoke)
    yield from (
        Order(name, "warn", (name_of(world, one),)) for one in friends_of(world, unit) if is_surprised(world, one)
    )
    if is_on_foot(world, unit):
        yield from (Order(name, "board", (name_of(world, lift),)) for lift in lifts_near(world, unit))
        return
    yield from (Order(name, "leave", crew=member.name) for member in crew)
    idle = [gun.name for gun in guns_of(world, unit) if not any(gun.name in one.weapons for one in crew)]
    for index, member in enumerate(crew):
        # Two people are listed once, and two passengers not at all.
        others = (one for at, one in enumerate(crew) if (at < index or one.health <= 0) and one != member)
        places = [one.name for one in others if (one.station, one.weapons) != (member.station, member.weapons)]
        places += [
            *idle,
            *[Post.PILOT.value] * (pilot_of(world, unit) is EMPTY_SEAT),
            *[Post.PASSENGER.value] * bool(member.kit),
        ]
        yield from (Order(name, "swap", (place,), crew=member.name) for place in places)


def stunt_turns(world: World, unit: int, stunt: Stunt, pace: Pace) -> list[float]:
    """A few turns that show what a manoeuvre is for."""
    most = widest(world, unit, stunt, pace).turn
    least = (most + turn_limit(world, unit, pace.speed)) / 2 if stunt.extra_turn else stunt.least_turn
    if least:
        return list(dict.fromkeys((-most, -least, least, most)))
    return [0, -most, -most / 2, most / 2, most] if stunt.steering == 1 and not stunt.final_turn else [0]


def walks(world: World, unit: int) -> list[Point]:
    here, far = pose_of(world, unit).point, stride(world, unit)
    return [here.towards(heading, far * share) for share in (1, 0.5) for heading in range(0, 360, WALKING_STEP)]


def candidates(world: World, unit: int) -> Iterator[Order]:
    name = name_of(world, unit)
    targets = [name_of(world, target) for target in quarry_of(world, unit)]
    aims = (trigger_order(world, unit, "aim", member, gun.name) for member, gun in posts(world, unit))
    yield from (order.having(target) for order in (*firing_orders(world, unit), *aims) for target in targets)
    yield from (Order(name, verb) for verb in ("regain", "extinguish", "about", "end"))
    yield from errand_orders(world, unit)
    if world.get(unit, Activation).moved:
        return
    if is_on_foot(world, unit):
        yield from (walk_order(world, unit, point) for point in walks(world, unit))
        return
    for pace in paces(world, unit):
        yield from (
            move_order(name, pace, turn) for turn in turns_within(turn_limit(world, unit, pace.speed), LISTED_STEP)
        )
    if (narrow := clear_move(world, unit)) and narrow[1] % LISTED_STEP:
        yield move_order(name, *narrow)
    for pace in acting_paces(world, unit):
        yield from (Order(name, "ram", (target,), tuple(pace.option.items())) for target in targets)
        # Pips add nothing to a manoeuvre but length, so most are listed at whole dice only.
        for stunt in (one for one in open_stunts(world, unit) if one.in_reverse or not pace.speed.pips):
            yield from (move_order(name, pace, turn, stunt) for turn in stunt_turns(world, unit, stunt, pace))
