"""A round, and each vehicle's turn in it (D7)."""

from dataclasses import replace

from game.rules.dicecode.components import Activation, Condition, Crew, Evaded, Guns, Initiative, Member, Readiness
from game.rules.dicecode.driving import Move, plan_move
from game.rules.dicecode.fire import posts, trigger_refusal
from game.rules.dicecode.house import house_of
from game.rules.dicecode.initiative import in_order, roll_initiative
from game.rules.dicecode.shot import take_sighting
from game.rules.dicecode.special import burn
from game.rules.dicecode.speed import action_refusal, can_steer, paces, path_at, turn_limit
from game.rules.dicecode.vehicle import busyness, crew_of, guns_of, member_named, pilot_of
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.orders import IllegalOrder, Order
from game.turns.state import Decision
from game.world.records import record
from game.world.units import Unit, enemies_of, fighting, is_fighting
from game.world.world import World


def open_round(draft: Draft) -> None:
    refresh(draft.world)
    if not draft.world.all(Initiative) or house_of(draft.world).initiative_each_round:
        roll_initiative(draft)
    draft.push(*map(Activate, in_order(draft.world)))


def refresh(world: World) -> None:
    """Start a round: evasions lapse, actions come back, and aim and sustained fire are carried over."""
    for unit, _ in fighting(world):
        world.drop(unit, Evaded)
        world.drop(unit, Activation)
        world.put(unit, Crew(tuple(map(_rested, crew_of(world, unit)))))
        world.put(unit, Guns(tuple(replace(gun, fired=False) for gun in guns_of(world, unit))))


def _rested(member: Member) -> Member:
    streaks = tuple((target, dict(member.streaks).get(target, 0) + 1) for target in member.fired_on)
    return replace(member, acted=False, linking=False, aiming=None, aimed=member.aiming, fired_on=(), streaks=streaks)


def activate(world: World, unit: int) -> Decision:
    world.drop(unit, Readiness)
    world.put(unit, Activation())
    return Decision(world.get(unit, Unit).side, unit)


def wear_off(world: World, unit: int) -> None:
    condition = world.get(unit, Condition)
    world.change(unit, Condition, shaken=max(0, condition.shaken - 1), stunned=max(0, condition.stunned - 1))
    world.change(unit, Activation, ended=True)


@record("dicecode.activate")
class Activate:
    unit: int

    def run(self, draft: Draft) -> None:
        if is_fighting(draft.world, self.unit):
            activate(draft.world, self.unit)
            draft.push(Command(self.unit))
            draft.tell(Event(Kind.ACTIVATION, unit=self.unit))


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
        elif not activation.moved:
            pace = paces(world, unit)[0]
            draft.push(Move(unit, pace, path_at(world, unit, pace, 0)), self)
        else:
            wear_off(world, unit)
            burn(draft, unit)


def _has_choice(world: World, unit: int) -> bool:
    if not world.get(unit, Activation).moved:
        if not can_steer(world, unit):
            if not busyness(world, unit, pilot_of(world, unit)):
                return True
        elif len(open_paces := paces(world, unit)) > 1 or turn_limit(world, unit, open_paces[0].speed):
            return True
    if world.get(unit, Condition).burning and not all(action_refusal(world, unit, one) for one in crew_of(world, unit)):
        return True
    return has_target(world, unit, aiming=False) or has_target(world, unit, aiming=True)


def has_target(world: World, unit: int, *, aiming: bool) -> bool:
    for member, gun in posts(world, unit):
        if not trigger_refusal(world, unit, member, gun, aiming=aiming):
            for enemy in enemies_of(world, unit):
                try:
                    take_sighting(world, unit, gun, enemy)
                except IllegalOrder:
                    continue
                return True
    return False


def plan_end(world: World, unit: int, order: Order) -> Plan:
    """A vehicle that has not moved holds its course first."""
    if order.crew:
        member_named(world, unit, order.crew)
    if world.get(unit, Activation).moved:
        return Plan((End(unit),))
    move = plan_move(world, unit, Order(order.unit, "move"))
    return replace(move, steps=(*move.steps, End(unit)))


@record("dicecode.end")
class End:
    unit: int

    def run(self, draft: Draft) -> None:
        draft.world.change(self.unit, Activation, ended=True)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("End the turn"))
