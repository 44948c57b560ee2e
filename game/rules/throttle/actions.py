"""A vehicle's own actions, other than the ram: boost, smoke, brace and field repair (T3)."""

from dataclasses import replace
from typing import TypeVar

from game.common.grammar import refuse
from game.dice import Dice, Request, explore
from game.rules.throttle.driving import Move, ordered_factor, plot
from game.rules.throttle.house import Ability, Boosting, Bracing, Repairing, Smoking
from game.rules.throttle.models import Design
from game.rules.throttle.vehicle import Condition, action_refusal, factor_of, factors_of, gear
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.orders import IllegalOrder, Order
from game.world.records import record
from game.world.shapes import Circle
from game.world.terrain import Cloud
from game.world.units import name_of, pose_of
from game.world.world import World

Numbers = TypeVar("Numbers", bound=Ability)


def numbers(world: World, unit: int, kind: type[Numbers]) -> Numbers:
    """Those of an action that the vehicle has."""
    return next(one for one in world.get(unit, Design).actions.listed.values() if isinstance(one, kind))


def uses_left(world: World, unit: int, verb: str) -> int | None:
    """None if there is no limit."""
    uses = world.get(unit, Design).actions.listed[verb].uses
    return None if uses is None else uses - world.get(unit, Condition).used.count(verb)


def is_left(world: World, unit: int, verb: str) -> bool:
    return verb in world.get(unit, Design).actions.listed and uses_left(world, unit, verb) != 0


def ability_refusal(world: World, unit: int, verb: str) -> IllegalOrder | None:
    name = name_of(world, unit)
    if verb not in world.get(unit, Design).actions.listed:
        return IllegalOrder("not_fitted", msg("'{verb}' is not an action of {unit}", verb=verb, unit=name), "T3")
    if uses_left(world, unit, verb) == 0:
        return IllegalOrder("used_up", msg("{unit} has used that up for this battle", unit=name), "T3")
    return action_refusal(world, unit)


def use(world: World, unit: int, verb: str) -> None:
    if uses_left(world, unit, verb) is not None:
        world.change(unit, Condition, used=(*world.get(unit, Condition).used, verb))


def boosts(world: World, unit: int) -> list[int]:
    """The factors that a boost reaches, up before down."""
    steps, now = numbers(world, unit, Boosting).steps, factor_of(world, unit)
    return [factor for factor in (now + steps, now - steps) if factor in factors_of(world, unit)]


def plan_boost(world: World, unit: int, order: Order) -> Plan:
    refuse(ability_refusal(world, unit, "boost"))
    steps, now = numbers(world, unit, Boosting).steps, factor_of(world, unit)
    if (factor := ordered_factor(world, unit, order, now + steps)) not in boosts(world, unit):
        reason = msg("a boost shifts {steps} steps from {speed}, up or down", steps=steps, speed=gear(now))
        raise IllegalOrder("acceleration", reason, "T3")
    return plot(world, Move(unit, factor), Boost(unit, factor))


@record("throttle.boost")
class Boost:
    """The move that follows it sets the factor."""

    unit: int
    factor: int

    def run(self, draft: Draft) -> None:
        self.assume(draft.world)
        title = msg("{unit} jumps to {speed}", unit=name_of(draft.world, self.unit), speed=gear(self.factor))
        draft.tell(Event(Kind.OTHER, title, "T3", self.unit))

    def assume(self, world: World) -> None:
        use(world, self.unit, "boost")

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Boost"), detail=msg("Jump to {speed}", speed=gear(self.factor)))


def plan_smoke(world: World, unit: int, order: Order) -> Plan:
    refuse(ability_refusal(world, unit, "smoke"))
    cloud = Circle(pose_of(world, unit).point, numbers(world, unit, Smoking).radius)
    return replace(plot(world, Move(unit), Smoke(unit)), circles=(cloud,))


@record("throttle.smoke")
class Smoke:
    unit: int

    def run(self, draft: Draft) -> None:
        self.assume(draft.world)
        draft.tell(Event(Kind.OTHER, msg("{name} lays smoke", name=name_of(draft.world, self.unit)), "T3", self.unit))

    def assume(self, world: World) -> None:
        smoke = numbers(world, self.unit, Smoking)
        use(world, self.unit, "smoke")
        world.spawn(Cloud(pose_of(world, self.unit).point, smoke.radius, smoke.rounds))

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Smoke"), detail=msg("Nobody sees or fires through it"))


def plan_brace(world: World, unit: int, order: Order) -> Plan:
    refuse(ability_refusal(world, unit, "brace"))
    if world.get(unit, Condition).braced:
        raise IllegalOrder("already_braced", msg("{unit} is already braced", unit=name_of(world, unit)), "T3")
    return plot(world, Move(unit), Brace(unit))


@record("throttle.brace")
class Brace:
    unit: int

    def run(self, draft: Draft) -> None:
        self.assume(draft.world)
        title = msg("{unit} braces", unit=name_of(draft.world, self.unit))
        draft.tell(Event(Kind.OTHER, title, "T3", self.unit, notes=(self._effect(draft.world),)))

    def assume(self, world: World) -> None:
        use(world, self.unit, "brace")
        world.change(self.unit, Condition, braced=numbers(world, self.unit, Bracing).armour)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Brace"), detail=self._effect(world))

    def _effect(self, world: World) -> Message:
        return msg("Armour +{points} until its next turn", points=numbers(world, self.unit, Bracing).armour)


def plan_repair(world: World, unit: int, order: Order) -> Plan:
    refuse(ability_refusal(world, unit, "repair"))
    if not integrity_lost(world, unit):
        raise IllegalOrder("not_damaged", msg("{unit} has lost no integrity", unit=name_of(world, unit)), "T3")
    if factor_of(world, unit):
        raise IllegalOrder("must_stop", msg("repairs are made at a stop"), "T3")
    return plot(world, Move(unit), Repair(unit))


def integrity_lost(world: World, unit: int) -> int:
    return world.get(unit, Design).integrity - world.get(unit, Condition).integrity


@record("throttle.repair")
class Repair:
    unit: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        points = self._resolve(world, draft.dice)
        use(world, unit, "repair")
        world.change(unit, Condition, integrity=(whole := world.get(unit, Condition).integrity + points))
        title = msg("{unit} makes a field repair", unit=name_of(world, unit))
        draft.tell(Event(Kind.OTHER, title, "T3", unit, notes=(msg("Integrity back to {points}", points=whole),)))

    def mean(self, world: World) -> float:
        return explore(lambda dice: self._resolve(world, dice)).mean(float)

    def forecast(self, world: World) -> Forecast:
        dice = str(numbers(world, self.unit, Repairing).dice)
        detail = msg("{dice} integrity back: {points} on average", dice=dice, points=self.mean(world))
        return Forecast(msg("Repair"), detail=detail)

    def _resolve(self, world: World, dice: Dice) -> int:
        roll = Request.plain(msg("Repair"), numbers(world, self.unit, Repairing).dice, "T3", self.unit)
        return min(dice.total(roll), integrity_lost(world, self.unit))
