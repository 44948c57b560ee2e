"""A round, and each vehicle's turn in it (D7)."""

from dataclasses import replace
from itertools import product

from game.common.initiative import Initiative, in_order
from game.rules.dicecode.boarding import has_door, lifts_near
from game.rules.dicecode.components import (
    Activation,
    Condition,
    Crew,
    Evaded,
    Guns,
    Member,
    Motion,
    Outflown,
    Readiness,
    Stance,
    Structure,
)
from game.rules.dicecode.damage import recharge
from game.rules.dicecode.driving import Move, plan_move
from game.rules.dicecode.house import house_of
from game.rules.dicecode.initiative import ROLL_OFF
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.shot import take_sighting
from game.rules.dicecode.special import burn
from game.rules.dicecode.speed import action_refusal, can_steer, pace_of, pace_refusal, paces, path_at, turn_limit
from game.rules.dicecode.vehicle import (
    busyness,
    crew_of,
    guns_of,
    has_overshot,
    is_on_foot,
    is_vehicle,
    member_named,
    pilot_of,
)
from game.rules.dicecode.walking import plan_walk
from game.rules.dicecode.weapons import posts, trigger_refusal
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.objectives import Goal, objectives_of
from game.turns.orders import IllegalOrder, Order
from game.turns.state import Decision
from game.world.geometry import Path
from game.world.records import record
from game.world.sweep import drivable
from game.world.units import Body, Unit, enemies_of, fighting, is_fighting, is_target, name_of, pose_of, side_of
from game.world.world import World, fact


def open_round(draft: Draft) -> None:
    refresh(draft.world)
    if _rolls_anew(draft.world):
        ROLL_OFF.roll(draft)
    draft.push(*map(Activate, in_order(draft.world)))


def _rolls_anew(world: World) -> bool:
    return not world.all(Initiative) or house_of(world).initiative_each_round


def join(draft: Draft, unit: int) -> None:
    """A late arrival acts in this round if its place has not gone by (D5)."""
    world = draft.world
    if not draft.stack and _rolls_anew(world):
        return
    ROLL_OFF.slot_in(draft, unit)
    place = world.get(unit, Initiative).place
    if draft.stack and not any(world.get(other, Initiative).place > place for other in _begun(draft)):
        later = sum(
            isinstance(step, Activate) and world.get(step.unit, Initiative).place > place for step in draft.stack
        )
        draft.stack.insert(later, Activate(unit))


def _begun(draft: Draft) -> list[int]:
    """The unit whose turn it is. Between turns, those that have had theirs."""
    acting = [step.unit for step in draft.stack if isinstance(step, Command)]
    return acting or [unit for unit, _ in fighting(draft.world) if draft.world.has(unit, Activation)]


def refresh(world: World) -> None:
    """Start a round: evasions lapse, actions and screens come back, and aim and sustained fire are carried over."""
    for unit, _ in fighting(world):
        world.put(unit, *_refreshed(world, unit))
        world.drop(unit, Evaded)
        world.drop(unit, Activation)
        recharge(world, unit)


@fact
def _refreshed(world: World, unit: int) -> tuple[Crew, Guns]:
    guns = tuple(replace(gun, fired=False) if gun.fired else gun for gun in guns_of(world, unit))
    return Crew(tuple(map(_rested, crew_of(world, unit)))), Guns(guns)


def _rested(member: Member) -> Member:
    idle = not (member.acted or member.linking or member.fired_on or member.streaks)
    if idle and member.aiming is None and member.aimed is None:
        return member
    streaks = tuple((target, dict(member.streaks).get(target, 0) + 1) for target in member.fired_on)
    return replace(member, acted=False, linking=False, aiming=None, aimed=member.aiming, fired_on=(), streaks=streaks)


def activate(world: World, unit: int) -> Path | None:
    """What lasted until this activation ends. Returns the swing that straightens a vehicle out of a crab (D42)."""
    world.drop(unit, Readiness)
    world.drop(unit, Stance)
    slip = world.get(unit, Motion).slip
    world.put(unit, Activation(moved=has_overshot(world, unit), may_turn_about=bool(slip)))
    if not slip:
        return None
    swing = drivable(world, unit, Path(pose_of(world, unit), 0, -slip))
    world.change(unit, Body, pose=swing.end)
    world.change(unit, Motion, slip=0)
    return swing


def sits_out(world: World, unit: int) -> bool:
    return is_bystander(world, unit) and not lifts_near(world, unit)


def wear_off(world: World, unit: int) -> None:
    condition = world.get(unit, Condition)
    if condition.shaken or condition.stunned:
        world.change(unit, Condition, shaken=max(0, condition.shaken - 1), stunned=max(0, condition.stunned - 1))
    world.change(unit, Activation, ended=True)
    world.drop(unit, Outflown)


@record("dicecode.activate")
class Activate:
    unit: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        # Someone who has just got out of a vehicle has had their turn in it.
        if not is_fighting(world, unit) or sits_out(world, unit) or world.has(unit, Activation):
            return
        swing, name = activate(world, unit), name_of(world, unit)
        draft.push(Command(unit))
        draft.tell(Event(Kind.ACTIVATION, unit=unit))
        if swing:
            draft.tell(Event(Kind.MOVE, msg("{unit} straightens", unit=name), "D42", unit, paths=(swing,)))
        if world.get(unit, Activation).moved:
            draft.tell(Event(Kind.OTHER, msg("{unit} has overshot, and cannot move", unit=name), "D31", unit))


@record("dicecode.command")
class Command:
    """Asks for orders until the vehicle has nothing left to decide."""

    unit: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit):
            return
        activation = world.get(unit, Activation)
        if not activation.ended and _has_choice(world, unit):
            draft.push(self)
            draft.ask(Decision(world.get(unit, Unit).side, unit))
        elif not activation.moved and is_vehicle(world, unit):
            pace = paces(world, unit)[0]
            draft.push(Move(unit, pace, path_at(world, unit, pace, 0)), self)
        else:
            wear_off(world, unit)
            burn(draft, unit)


def _has_choice(world: World, unit: int) -> bool:
    """What is nearly always possible, such as changing places or shooting at scenery, does not hold a turn open."""
    if not world.get(unit, Activation).moved:
        if is_on_foot(world, unit):
            return True
        if not can_steer(world, unit):
            if not all(busyness(world, unit, member) for member in _could_drive(world, unit)):
                return True
        elif (
            _may_turn(world, unit)
            or len(open_paces := paces(world, unit)) > 1
            or turn_limit(world, unit, open_paces[0].speed)
        ):
            return True
    adrift = has_overshot(world, unit) and not world.get(unit, Motion).in_control
    if adrift and not busyness(world, unit, pilot_of(world, unit)):
        return True
    condition = world.get(unit, Condition)
    if (condition.burning or condition.smoke) and not all(action_refusal(world, unit, m) for m in crew_of(world, unit)):
        return True
    return has_target(world, unit, aiming=False) or has_target(world, unit, aiming=True) or has_door(world, unit)


def _may_turn(world: World, unit: int) -> bool:
    """At its present pace. That nearly always settles it, without listing the others."""
    pace = pace_of(world, unit)
    return bool(turn_limit(world, unit, pace.speed)) and not pace_refusal(world, unit, pace, acting=False)


def _could_drive(world: World, unit: int) -> tuple[Member, ...]:
    """With the pilot down or gone, anyone can take the controls (D43)."""
    pilot = pilot_of(world, unit)
    return (pilot,) if pilot.health > 0 else crew_of(world, unit)


def quarry_of(world: World, unit: int) -> list[int]:
    """The enemies that matter, and the buildings and objects that the scenario means to be attacked."""
    marked = (entity for entity, structure in world.all(Structure) if structure.marked and is_target(world, entity))
    wanted = (
        one for aim in objectives_of(world, side_of(world, unit)) if aim.goal is Goal.DESTROY for one in aim.subjects
    )
    enemies = (enemy for enemy in enemies_of(world, unit) if not is_bystander(world, enemy))
    return list(
        dict.fromkeys(
            (*enemies, *marked, *(one for one in wanted if world.has(one, Structure) and is_target(world, one)))
        )
    )


def has_target(world: World, unit: int, *, aiming: bool) -> bool:
    ready = [gun for member, gun in posts(world, unit) if not trigger_refusal(world, unit, member, gun, aiming=aiming)]
    for gun, target in product(ready, quarry_of(world, unit) if ready else ()):
        try:
            take_sighting(world, unit, gun, target)
        except IllegalOrder:
            continue
        return True
    return False


def plan_end(world: World, unit: int, order: Order) -> Plan:
    """A vehicle that has not moved holds its course first, and a person stands."""
    if order.crew:
        member_named(world, unit, order.crew)
    if world.get(unit, Activation).moved:
        return Plan((End(unit),))
    move = (plan_walk if is_on_foot(world, unit) else plan_move)(world, unit, Order(order.unit, "move"))
    return replace(move, steps=(*move.steps, End(unit)))


@record("dicecode.end")
class End:
    unit: int

    def run(self, draft: Draft) -> None:
        draft.world.change(self.unit, Activation, ended=True)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("End the turn"))
