"""A round, and each vehicle's turn in it (T2, T4)."""

from game.common.grammar import refuse
from game.common.initiative import Initiative, RollOff
from game.common.paths import in_the_way
from game.common.structures import worth_attacking
from game.dice import Request
from game.rules.throttle.control import Regain
from game.rules.throttle.driving import Move
from game.rules.throttle.house import house_of
from game.rules.throttle.shooting import has_shot
from game.rules.throttle.skills import DIE, term
from game.rules.throttle.travel import coast, path_at
from game.rules.throttle.vehicle import Activation, Condition, Motion, Structure, action_refusal, factor_of, pilot_of
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.orders import Order
from game.turns.state import Decision, setup_of
from game.world.records import record
from game.world.sweep import first_contact
from game.world.units import Unit, is_fighting, name_of
from game.world.world import World


def initiative_roll(world: World, unit: int) -> Request:
    reflexes = term(msg("Reflexes"), pilot_of(world, unit).reflexes, "T2")
    return Request(msg("{unit}", unit=name_of(world, unit)), "T2", (DIE, reflexes), unit)


ROLL_OFF = RollOff(initiative_roll, "T2")


def open_round(draft: Draft) -> None:
    for unit, _ in draft.world.all(Activation):
        draft.world.drop(unit, Activation)
    if not draft.world.all(Initiative):
        ROLL_OFF.roll(draft)
    draft.push(NextTurn())


def join(draft: Draft, unit: int) -> None:
    """A late arrival acts in this round if its place has not gone by."""
    if draft.world.all(Initiative) or draft.stack:
        ROLL_OFF.slot_in(draft, unit)


def in_play(world: World) -> list[int]:
    """The vehicles in the fight and the hulks that still coast, in their order."""
    ranked = sorted(world.all(Initiative), key=lambda entry: entry[1].place)
    return [unit for unit, _ in ranked if is_fighting(world, unit) or factor_of(world, unit)]


def activate(world: World, unit: int) -> None:
    world.put(unit, Activation(house_of(world).pilot_actions))
    world.change(unit, Condition, braced=0)


@record("throttle.next_turn")
class NextTurn:
    """Gives the turn to whoever comes after `unit`, which is settled only now: anyone may have come or gone."""

    unit: int | None = None

    def run(self, draft: Draft) -> None:
        world = draft.world
        gone_by = -1 if self.unit is None else world.get(self.unit, Initiative).place
        unit = next((one for one in in_play(world) if world.get(one, Initiative).place > gone_by), None)
        if unit is None:
            return
        draft.push(NextTurn(unit))
        if is_fighting(world, unit):
            activate(world, unit)
            draft.push(Command(unit))
            draft.tell(Event(Kind.ACTIVATION, unit=unit))
        else:
            coast(draft, unit)


@record("throttle.command")
class Command:
    """Asks for orders until the vehicle has nothing left to decide. Hulks and mere scenery do not hold a turn open."""

    unit: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit) or (activation := world.get(unit, Activation)).ended:
            return
        if not action_refusal(world, unit) or has_shot(world, unit, quarry_of(world, unit)):
            draft.push(self)
            draft.ask(Decision(world.get(unit, Unit).side, unit))
        elif activation.actions:
            # Out of control and with nothing to shoot at, there is only one thing to try.
            draft.push(Regain(unit), Move(unit), self)
        else:
            draft.push(End(unit))


def quarry_of(world: World, unit: int) -> list[int]:
    return worth_attacking(world, unit, lambda one: world.get(one, Structure).marked)


def plan_end(world: World, unit: int, order: Order) -> Plan:
    """Any action that is left holds the speed and the course. That is never how a vehicle comes to crash."""
    actions = world.get(unit, Activation).actions
    if actions and not world.get(unit, Motion).in_control:
        refuse(action_refusal(world, unit))
    path = path_at(world, unit, factor_of(world, unit) * actions)
    if not path.length:
        return Plan((End(unit),))
    if contact := first_contact(world, unit, path):
        raise in_the_way(world, path, contact)
    note = msg("It holds its course for {metres} m", metres=float(abs(path.length)))
    leaves_map = not setup_of(world).on_map(path.end)
    return Plan((End(unit), *[Move(unit)] * actions), (path,), leaves_map=leaves_map, notes=(note,))


@record("throttle.end")
class End:
    unit: int

    def run(self, draft: Draft) -> None:
        draft.world.change(self.unit, Activation, ended=True)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("End the turn"))
