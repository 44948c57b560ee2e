"""A round, and each vessel's turn in it (W1, W13)."""

from dataclasses import replace

from game.common.initiative import Initiative, RollOff, in_order
from game.common.structures import worth_attacking
from game.dice import Request
from game.rules.windship.components import Activation, Condition, Helm, Structure
from game.rules.windship.damage import hold_on, hurt, slacken, take_stock
from game.rules.windship.grades import VERDICTS, Grade, Roll, modifier, roll
from game.rules.windship.melee import plan_melee
from game.rules.windship.modifiers import FLAIR, piloting
from game.rules.windship.piloting import MISHAP
from game.rules.windship.routine import change_weather, coordinate, keep_footing, keep_watch
from game.rules.windship.sailing import open_paces, plan_move
from game.rules.windship.sighting import take_sighting
from game.rules.windship.stations import sharing_refusal
from game.rules.windship.upkeep import needs_repair, upkeep
from game.rules.windship.vessel import (
    able_hands,
    at_work,
    can_steer,
    going,
    grappled_with,
    is_airborne,
    is_manned,
    least_crew,
    pace_of,
)
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.orders import IllegalOrder, Order
from game.turns.state import Decision
from game.world.records import record
from game.world.units import Unit, is_fighting, name_of
from game.world.world import World

CONTROL_A_FALL = -5


def _initiative(world: World, unit: int) -> Request:
    items = piloting(world, unit, pace_of(world, unit), going(world, unit))
    return roll(world, unit, msg("{unit}", unit=name_of(world, unit)), "W1", *items).request


ROLL_OFF = RollOff(_initiative, "W1")


def open_round(draft: Draft) -> None:
    for unit, _ in draft.world.all(Activation):
        draft.world.drop(unit, Activation)
    if not draft.world.all(Initiative):
        ROLL_OFF.roll(draft)
    draft.push(NextTurn())
    change_weather(draft)


def join(draft: Draft, unit: int) -> None:
    if draft.world.all(Initiative):
        ROLL_OFF.slot_in(draft, unit)


@record("windship.next_turn")
class NextTurn:
    """A late arrival acts in this round if its place has not gone by."""

    def run(self, draft: Draft) -> None:
        world = draft.world
        reached = max((world.get(unit, Initiative).place for unit, _ in world.all(Activation)), default=-1)
        unit = next((unit for unit in in_order(world) if world.get(unit, Initiative).place > reached), None)
        if unit is None:
            return
        activate(world, unit)
        draft.push(Command(unit), self)
        draft.tell(Event(Kind.ACTIVATION, unit=unit))
        coordinate(draft, unit)
        keep_footing(draft, unit)
        slacken(world, unit)
        keep_watch(draft, unit)


def activate(world: World, unit: int) -> None:
    """What lasted until this turn ends."""
    helm = world.get(unit, Helm)
    world.put(unit, Activation(helm.level_with), replace(helm, dodges=0, weaving=False, level_with=None))
    slacken(world, unit, *going(world, unit))


@record("windship.command")
class Command:
    """Asks for orders until the vessel has nothing left to decide."""

    unit: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit):
            return
        turn = world.get(unit, Activation)
        if not turn.ended and _has_choice(world, unit):
            draft.push(self)
            draft.ask(Decision(world.get(unit, Unit).side, unit))
        elif not turn.moved:
            draft.push(*_carrying_on(world, unit).steps, self)
        else:
            world.change(unit, Activation, ended=True)
            upkeep(draft, unit)


def _has_choice(world: World, unit: int) -> bool:
    if not world.get(unit, Activation).moved:
        if grappled_with(world, unit) is not None or _has_chores(world, unit):
            return True
        if not world.get(unit, Helm).capsized and (can_steer(world, unit) or len(open_paces(world, unit)) > 1):
            return True
    return any(_can_fire_on(world, unit, target) for target in quarry_of(world, unit))


def _has_chores(world: World, unit: int) -> bool:
    """Whether sharing out the hands anew could matter to a vessel that cannot move."""
    short = not is_manned(world, unit) and able_hands(world, unit) >= least_crew(world, unit)
    shares = at_work(world, unit)
    idle = not shares.guns or (needs_repair(world, unit) and not shares.repairs)
    return not sharing_refusal(world, unit) and bool(short or idle or world.get(unit, Condition).fire)


def _can_fire_on(world: World, unit: int, target: int) -> bool:
    try:
        take_sighting(world, unit, target)
    except IllegalOrder:
        return False
    return True


def quarry_of(world: World, unit: int) -> list[int]:
    return worth_attacking(world, unit, lambda one: world.get(one, Structure).marked)


def _carrying_on(world: World, unit: int) -> Plan:
    """What a vessel does with no order for its helm."""
    name = name_of(world, unit)
    if grappled_with(world, unit) is not None:
        return plan_melee(world, unit, Order(name, "fight"))
    return Plan((Right(unit),)) if world.get(unit, Helm).capsized else plan_move(world, unit, Order(name, "move"))


def plan_end(world: World, unit: int, order: Order) -> Plan:
    plan = Plan() if world.get(unit, Activation).moved else _carrying_on(world, unit)
    return replace(plan, steps=(*plan.steps, End(unit)))


@record("windship.end")
class End:
    unit: int

    def run(self, draft: Draft) -> None:
        draft.world.change(self.unit, Activation, ended=True)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("End the turn"))


@record("windship.right")
class Right:
    """It takes the whole turn. Aloft, it is controlling a fall (W12, W13)."""

    unit: int

    def test(self, world: World) -> Roll:
        unit, fall = self.unit, modifier(msg("Control a fall"), CONTROL_A_FALL * is_airborne(world), "W12")
        items = piloting(world, unit, pace_of(world, unit), going(world, unit))
        return roll(world, unit, msg("Piloting"), "W13", *items, fall, FLAIR if world.get(unit, Helm).flair else None)

    def run(self, draft: Draft) -> None:
        world, unit, test = draft.world, self.unit, self.test(draft.world)
        grade, name = test.made(draft.dice), name_of(world, unit)
        world.change(unit, Activation, moved=True, ended=True)
        world.change(unit, Helm, capsized=not grade.passes, flair=grade is Grade.CRITICAL)
        notes = (test.note, hurt(world, unit, MISHAP)) if grade is Grade.CRITICAL_FAILURE else (test.note,)
        title = msg("{unit} rights itself", unit=name) if grade.passes else msg("{unit} stays capsized", unit=name)
        draft.tell(Event(Kind.OTHER, title, "W13", unit, verdict=VERDICTS[grade], notes=notes))
        if grade is Grade.CRITICAL_FAILURE:
            hold_on(draft, unit)
            take_stock(draft, unit)

    def forecast(self, world: World) -> Forecast:
        test = self.test(world)
        harm = test.chances.map(lambda grade: MISHAP * (grade is Grade.CRITICAL_FAILURE))
        return Forecast(msg("Right the vessel"), (test.check,), damage={self.unit: harm} if harm.mean(bool) else {})
