"""A round: the road ahead, each vehicle's turn in order of initiative, and then the advance (C1, C3, C4)."""

from game.common.initiative import RollOff, in_order
from game.dice import Code, Modifier, Request
from game.rules.chase.advance import Advance, LookAhead, meet_obstacles_passed
from game.rules.chase.components import Activity, along_of, driver_of
from game.rules.chase.escape import captor_of, catch
from game.rules.chase.models import Design
from game.rules.chase.pack import berth, has_room, pose_for
from game.rules.chase.shooting import open_shots
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast
from game.turns.state import Decision
from game.world.records import record
from game.world.units import Body, Unit, is_fighting, name_of
from game.world.world import World


def initiative_roll(world: World, unit: int) -> Request:
    """A driver who is jacked in goes by logic."""
    label, bonus = msg("Autopilot"), world.get(unit, Design).autopilot
    if driver := driver_of(world, unit):
        one = driver.character
        label, bonus = (msg("Logic"), one.logic) if one.jacked_in else (msg("Agility"), one.agility)
    items = Modifier(msg("Initiative"), Code(2), "C1"), Modifier(label, Code(pips=bonus), "C1")
    return Request(msg("{unit}", unit=name_of(world, unit)), "C1", items, unit)


ROLL_OFF = RollOff(initiative_roll, "C1")


def open_round(draft: Draft) -> None:
    for unit, _ in draft.world.all(Activity):
        draft.world.drop(unit, Activity)
    if draft.turn.round == 1:
        ROLL_OFF.roll(draft)
    draft.push(LookAhead(), NextTurn(), Advance())


def join(draft: Draft, unit: int) -> None:
    """A reserve has kept pace out of sight, and takes the nearest lane."""
    world = draft.world
    motion = berth(world, unit, along_of(world, unit))
    world.put(unit, motion)
    if has_room(world, unit, motion):
        world.change(unit, Body, pose=pose_for(world, motion))
    ROLL_OFF.slot_in(draft, unit)


@record("chase.next-turn")
class NextTurn:
    def run(self, draft: Draft) -> None:
        world = draft.world
        unit = next((unit for unit in in_order(world) if not world.has(unit, Activity)), None)
        if unit is None:
            return
        world.put(unit, Activity())
        draft.push(Prompt(unit), self)
        if (captor := captor_of(world, unit)) is None:
            draft.tell(Event(Kind.ACTIVATION, unit=unit))
        else:
            catch(draft, unit, captor)


@record("chase.prompt")
class Prompt:
    """A turn ends by itself once the driver has tested and nobody aboard has a shot."""

    unit: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        activity = world.get(unit, Activity)
        if is_fighting(world, unit) and not activity.ended and (not activity.driven or open_shots(world, unit)):
            draft.push(self)
            draft.ask(Decision(world.get(unit, Unit).side, unit))
        else:
            world.change(unit, Activity, ended=True)
            meet_obstacles_passed(draft)


@record("chase.end")
class End:
    unit: int

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("End the turn"))

    def run(self, draft: Draft) -> None:
        draft.world.change(self.unit, Activity, ended=True)
