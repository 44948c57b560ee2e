"""The crew's other main actions: fires, smoke, warnings and changing places (D43). None needs a roll."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from game.common.grammar import refuse
from game.rules.dicecode.components import Condition, Member, Readiness
from game.rules.dicecode.evasion import is_surprised
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Alert, Post
from game.rules.dicecode.speed import action_refusal
from game.rules.dicecode.vehicle import (
    EMPTY_SEAT,
    change_member,
    course_of,
    crew_of,
    friend_named,
    guns_of,
    member_named,
    member_of,
    pilot_of,
    require_vehicle,
)
from game.rules.dicecode.weapons import guns_in_reach
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.orders import IllegalOrder, Order, named
from game.world.records import record
from game.world.shapes import Circle
from game.world.terrain import Cloud
from game.world.units import Body, is_fighting, name_of
from game.world.world import World


class Errand(ABC):
    """Something that one person does with their main action."""

    __slots__ = ()
    unit: int
    member: str

    def run(self, draft: Draft) -> None:
        title = self.told(draft.world)
        self.assume(draft.world)
        draft.tell(Event(Kind.OTHER, title, "D43", self.unit, self.concerns))

    @property
    def concerns(self) -> int | None:
        """Another unit that its message names."""
        return None

    def assume(self, world: World) -> None:
        change_member(world, self.unit, self.member, acted=True, linking=False)
        self.do(world)

    def forecast(self, world: World) -> Forecast:
        return Forecast(self.told(world))

    def plan(self, *circles: Circle) -> Plan:
        notes = (msg("Takes the main action of {name}", name=name) for name in self.hands)
        return Plan((self,), notes=tuple(notes), circles=circles)

    @property
    def hands(self) -> tuple[str, ...]:
        return (self.member,)

    @abstractmethod
    def do(self, world: World) -> None: ...

    @abstractmethod
    def told(self, world: World) -> Message: ...


def free_hand(world: World, unit: int, order: Order, among: Iterable[Member] | None = None) -> Member:
    """Unless someone is named, an errand falls to whoever has least else to do."""

    def busyness(member: Member) -> tuple[bool, int, bool]:
        return (
            bool(action_refusal(world, unit, member)),
            len(guns_in_reach(world, unit, member)),
            member.station is Post.PILOT,
        )

    crew = [member_named(world, unit, order.crew)] if order.crew else [*(among or ())] or crew_of(world, unit)
    member = min(crew, key=busyness)
    refuse(action_refusal(world, unit, member))
    return member


def plan_extinguish(world: World, unit: int, order: Order) -> Plan:
    if not world.get(unit, Condition).burning:
        raise IllegalOrder("not_burning", msg("{unit} is not on fire", unit=name_of(world, unit)), "D25")
    return Extinguish(unit, free_hand(world, unit, order).name).plan()


@record("dicecode.extinguish")
class Extinguish(Errand):
    unit: int
    member: str

    def do(self, world: World) -> None:
        world.change(self.unit, Condition, burning=False)

    def told(self, world: World) -> Message:
        return msg("{name} puts out the fire", name=self.member)


def plan_smoke(world: World, unit: int, order: Order) -> Plan:
    """Astern, just clear of the vehicle's own centre, so that it still sees ahead and abeam."""
    if not world.get(unit, Condition).smoke:
        raise IllegalOrder("no_smoke", msg("{unit} has no smoke left", unit=name_of(world, unit)), "D43")
    figures, course = house_of(world).smoke, course_of(world, unit)
    at = course.point.towards(course.heading, -figures.radius - world.get(unit, Body).length / 4)
    cloud = Cloud(at, figures.radius, figures.rounds)
    return LaySmoke(unit, free_hand(world, unit, order).name, cloud).plan(Circle(at, figures.radius))


@record("dicecode.lay_smoke")
class LaySmoke(Errand):
    unit: int
    member: str
    cloud: Cloud

    def do(self, world: World) -> None:
        world.change(self.unit, Condition, smoke=world.get(self.unit, Condition).smoke - 1)
        world.spawn(self.cloud)

    def told(self, world: World) -> Message:
        return msg("{name} lays smoke", name=self.member)


def plan_warn(world: World, unit: int, order: Order) -> Plan:
    friend = friend_named(world, unit, order.args[0])
    if not (is_fighting(world, friend) and is_surprised(world, friend)):
        raise IllegalOrder("not_surprised", msg("{unit} is not surprised", unit=name_of(world, friend)), "D6")
    return Warn(unit, free_hand(world, unit, order).name, friend).plan()


@record("dicecode.warn")
class Warn(Errand):
    unit: int
    member: str
    friend: int

    @property
    def concerns(self) -> int:
        return self.friend

    def do(self, world: World) -> None:
        world.put(self.friend, Readiness(Alert.NORMAL))

    def told(self, world: World) -> Message:
        return msg("{name} warns {unit}", name=self.member, unit=name_of(world, self.friend))


def plan_swap(world: World, unit: int, order: Order) -> Plan:
    """With another of the crew, or to a weapon, the controls or a passenger's seat."""
    require_vehicle(world, unit)
    crew, pilot = crew_of(world, unit), pilot_of(world, unit)
    names, guns = [one.name for one in crew], [gun.name for gun in guns_of(world, unit)]
    problem = msg("there is no place '{name}' aboard", name=order.args[0])
    place = named(
        order.args[0], dict.fromkeys((*names, *guns, Post.PILOT.value, Post.PASSENGER.value)), "unknown_crew", problem
    )
    if place == Post.PILOT and place not in (*names, *guns) and pilot is not EMPTY_SEAT:
        place = pilot.name
    mover = free_hand(
        world, unit, order, (one for one in crew if one.name != place and (one != pilot or place in names))
    )
    if place in (mover.name, mover.station) or mover.weapons == (place,):
        raise IllegalOrder("already_there", msg("{name} is there already", name=mover.name), "D43")
    if place in names:
        if (other := member_of(world, unit, place)).health > 0:
            refuse(action_refusal(world, unit, other))
        return Swap(unit, mover.name, other.station, other.weapons, other.name).plan()
    if mover == pilot:
        raise IllegalOrder("no_pilot", msg("the pilot leaves the controls only to someone else"), "D43")
    if place in guns:
        return Swap(unit, mover.name, Post.GUNNER, (place,)).plan()
    spare = tuple(gun for gun in guns if not any(gun in one.weapons for one in crew if one != mover))
    return Swap(unit, mover.name, Post(place), spare if place == Post.PILOT else ()).plan()


@record("dicecode.swap")
class Swap(Errand):
    """`other` goes to the place that is left, and spends their main action too."""

    unit: int
    member: str
    station: Post
    weapons: tuple[str, ...]
    other: str | None = None

    @property
    def hands(self) -> tuple[str, ...]:
        return (self.member, self.other) if self.other else (self.member,)

    def do(self, world: World) -> None:
        left = member_of(world, self.unit, self.member)
        if self.other:
            change_member(world, self.unit, self.other, station=left.station, weapons=left.weapons, acted=True)
        change_member(world, self.unit, self.member, station=self.station, weapons=self.weapons)

    def told(self, world: World) -> Message:
        if self.station is Post.PILOT:
            return msg("{name} takes the controls", name=self.member)
        if self.other:
            return msg("{name} changes places with {target}", name=self.member, target=self.other)
        if self.weapons:
            return msg("{name} takes over {weapon}", name=self.member, weapon=self.weapons[0])
        return msg("{name} takes a passenger’s seat", name=self.member)
