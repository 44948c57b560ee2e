"""Getting out of a vehicle, and getting in (D43)."""

from dataclasses import replace

from game.common.grammar import refuse
from game.rules.dicecode.components import Crew, Motion
from game.rules.dicecode.errands import Errand, free_hand
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Post
from game.rules.dicecode.people import as_passenger, set_down
from game.rules.dicecode.speed import action_refusal
from game.rules.dicecode.vehicle import (
    EMPTY_SEAT,
    crew_of,
    friend_named,
    guns_of,
    is_on_foot,
    is_still,
    is_vehicle,
    member_of,
    pilot_of,
    require_vehicle,
    speed_of,
)
from game.rules.dicecode.walking import stride
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.forecast import Plan
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder, Order, folded
from game.turns.state import setup_of
from game.world.geometry import HAIR, distance
from game.world.media import Medium
from game.world.records import record
from game.world.shapes import Polygon, nearest_in
from game.world.units import Body, Fate, Hidden, Out, Survivor, fate_of, name_of, pose_of, side_of
from game.world.world import World


def _door_refusal(world: World, vehicle: int) -> IllegalOrder | None:
    slow = house_of(world).on_foot.boarding_speed
    if setup_of(world).medium is not Medium.GROUND:
        return IllegalOrder("wrong_medium", msg("people get in and out only on the ground"), "D43")
    if speed_of(world, vehicle).mean > slow.mean:
        return IllegalOrder(
            "too_fast", msg("{unit} must be at {speed} or less", unit=name_of(world, vehicle), speed=str(slow)), "D43"
        )
    return None


def plan_leave(world: World, unit: int, order: Order) -> Plan:
    require_vehicle(world, unit)
    refuse(_door_refusal(world, unit))
    riders = [
        one for one in crew_of(world, unit) if one.station is Post.PASSENGER and not action_refusal(world, unit, one)
    ]
    member = free_hand(world, unit, order, riders)
    if member.station is Post.PILOT and not is_still(world, unit):
        raise IllegalOrder("must_stop", msg("the pilot gets out only at a stop"), "D43")
    if set_down(world.copy(), unit, member) is None:
        raise IllegalOrder("path_blocked", msg("there is no room to get out"), "G5")
    return Leave(unit, member.name).plan()


@record("dicecode.leave")
class Leave(Errand):
    """A vehicle that nobody is left to fight is abandoned, until one of its side gets in."""

    unit: int
    member: str

    def do(self, world: World) -> None:
        if (walker := set_down(world, self.unit, member_of(world, self.unit, self.member))) is None:
            return
        if world.has(self.unit, Hidden):
            world.put(walker, Hidden())
        world.put(self.unit, Crew(tuple(one for one in crew_of(world, self.unit) if one.name != self.member)))
        if not any(one.health > 0 for one in crew_of(world, self.unit)):
            world.put(self.unit, Out(Fate.ABANDONED), Motion())

    def told(self, world: World) -> Message:
        return msg("{name} gets out of {unit}", name=self.member, unit=name_of(world, self.unit))


def _gap(world: World, person: int, vehicle: int) -> float:
    """From the person's side to the nearest part of the hull."""
    body, hull = world.get(person, Body), Polygon(tuple(world.get(vehicle, Body).footprint().corners))
    return distance(body.pose, nearest_in(hull, body.pose.point)) - body.width / 2


def _boarding_refusal(world: World, unit: int, vehicle: int, walk: float = 0) -> IllegalOrder | None:
    name, near = name_of(world, vehicle), house_of(world).on_foot.boarding_gap
    if not is_vehicle(world, vehicle) or fate_of(world, vehicle) not in (None, Fate.ABANDONED):
        return IllegalOrder("unit_out", msg("{unit} cannot take anyone aboard", unit=name), "D43")
    if _gap(world, unit, vehicle) > near + walk + HAIR:
        return IllegalOrder("out_of_reach", msg("get within {metres} m of {unit} first", metres=near, unit=name), "D43")
    if (seats := world.get(vehicle, Design).seats) and sum(one.health > 0 for one in crew_of(world, vehicle)) >= seats:
        return IllegalOrder("no_seat", msg("{unit} is full", unit=name), "D43")
    return _door_refusal(world, vehicle)


def lifts_near(world: World, unit: int, *, after_walk: bool = True) -> list[int]:
    """The vehicles that a person could get into this round."""
    walk = stride(world, unit) if after_walk else 0
    side, here = side_of(world, unit), pose_of(world, unit)
    reach = house_of(world).on_foot.boarding_gap + walk + world.get(unit, Body).width
    # Most are ruled out without measuring to the hull.
    near = (one for one, body in world.all(Body) if distance(here, body.pose) <= reach + body.length + body.width)
    own = (entity for entity in near if side_of(world, entity) == side)
    return [vehicle for vehicle in own if not _boarding_refusal(world, unit, vehicle, walk)]


def has_door(world: World, unit: int) -> bool:
    """Whether a person could get in now, or an armed passenger out."""
    if is_on_foot(world, unit):
        return not pilot_of(world, unit).acted and bool(lifts_near(world, unit, after_walk=False))
    troops = (one for one in crew_of(world, unit) if one.kit and one.station is Post.PASSENGER)
    return any(not action_refusal(world, unit, one) for one in troops) and not _door_refusal(world, unit)


def plan_board(world: World, unit: int, order: Order) -> Plan:
    if not is_on_foot(world, unit):
        raise IllegalOrder("not_on_foot", msg("only a person on foot gets in"), "D43")
    vehicle, member = friend_named(world, unit, order.args[0]), free_hand(world, unit, order)
    refuse(_boarding_refusal(world, unit, vehicle))
    return Board(unit, member.name, vehicle).plan()


@record("dicecode.board")
class Board(Errand):
    """As a passenger, or into an empty pilot's seat with the weapons that nobody has."""

    unit: int
    member: str
    vehicle: int

    def run(self, draft: Draft) -> None:
        """Someone who is seen to get in gives the vehicle away, and the other way round (G10)."""
        if not (draft.world.has(self.unit, Hidden) and draft.world.has(self.vehicle, Hidden)):
            reveal(draft, self.unit, self.vehicle)
        Errand.run(self, draft)

    def do(self, world: World) -> None:
        member, crew = as_passenger(world, self.unit), crew_of(world, self.vehicle)
        if folded(member.name) in {folded(one.name) for one in crew}:
            member = replace(member, name=f"{name_of(world, self.unit)}-{self.unit}")
        if pilot_of(world, self.vehicle) is EMPTY_SEAT:
            spare = (gun.name for gun in guns_of(world, self.vehicle))
            weapons = tuple(name for name in spare if not any(name in one.weapons for one in crew))
            member = replace(member, station=Post.PILOT, weapons=weapons)
        world.put(self.vehicle, Crew((*crew, member)))
        world.drop(self.vehicle, Out)
        world.put(self.unit, Out(Fate.ABOARD, self.vehicle))
        for kind in (Body, Survivor):
            world.drop(self.unit, kind)

    def told(self, world: World) -> Message:
        return msg("{name} gets into {unit}", name=self.member, unit=name_of(world, self.vehicle))
