"""Carrying a vehicle along a path: the piloting check, what it hits, and the map's edge (D10, G5, G7)."""

from dataclasses import dataclass
from functools import lru_cache

from game.dice import Chances, Code, Dice, Modifier, Request, Table, explore
from game.rules.dicecode.collision import collide, shove
from game.rules.dicecode.components import Activation
from game.rules.dicecode.control import Accident, accident_table, pass_or_fail, suffer
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import Pace, can_steer, is_flat_out
from game.rules.dicecode.vehicle import change_member, itemised, pilot_of, piloting, set_speed
from game.rules.dicecode.wording import FAILED, PASSED
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Verdict
from game.turns.forecast import Check
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.impact import FURTHEST_PUSH
from game.world.records import record
from game.world.sweep import first_contact, grounds_crossed
from game.world.terrain import Ground
from game.world.units import Body, Fate, Out, fighting, is_fighting, name_of, pose_of
from game.world.world import World

GROUNDS = {Ground.ROUGH: msg("Rough ground"), Ground.DENSE: msg("Dense scrub"), Ground.HAZARD: msg("Hazard")}


def difficulty(world: World, unit: int, path: Path, speed: Code, rule: str, *extra: Modifier) -> Request:
    """The worst terrain crossed, plus the speed's dice (D10)."""
    figures = house_of(world).terrain
    crossed = grounds_crossed(world, unit, path)
    terrain = [
        Modifier(label, Code(pips=figures[ground]), "D10") for ground, label in GROUNDS.items() if ground in crossed
    ]
    worst = max(terrain, key=lambda item: item.value.pips, default=None)
    items = itemised(*extra, Modifier(msg("Speed {speed}", speed=str(speed)), Code(pips=speed.dice), rule), worst)
    return Request(msg("Difficulty"), rule, items)


@dataclass(frozen=True, slots=True)
class Going:
    """The situation of a piloting check."""

    roll: Request
    difficulty: int
    accidents: Table[Accident | None]


def going(world: World, unit: int, to_reach: int) -> Going:
    return Going(piloting(world, unit, msg("Piloting"), "D10"), to_reach, accident_table(world))


def resolve_going(check: Going, dice: Dice) -> Accident | None:
    """No roll is made when it cannot fail (D10)."""
    if check.roll.code.least >= check.difficulty:
        return None
    return dice.read(check.roll, check.accidents, check.difficulty)


@lru_cache(maxsize=1024)
def going_chances(check: Going) -> Chances[Accident | None]:
    return explore(lambda dice: resolve_going(check, dice))


def drive_odds(world: World, unit: int, path: Path, speed: Code) -> tuple[Check, Chances[Accident | None]]:
    to_reach = difficulty(world, unit, path, speed, "D10")
    check = going(world, unit, to_reach.code.pips)
    chances = going_chances(check)
    return Check(check.roll, to_reach, pass_or_fail(1 - chances.mean(bool))), chances


@record("dicecode.piloting_check")
class PilotingCheck:
    """Rolled where the move ends, even if the vehicle has stopped by then, so that is where an accident happens."""

    unit: int
    difficulty: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit):
            return
        accident = resolve_going(going(world, unit, self.difficulty), draft.dice)
        if draft.dice.rolls:
            title = msg("Piloting check for {unit}", unit=name_of(world, unit))
            draft.tell(Event(Kind.OTHER, title, "D10", unit, verdict=FAILED if accident else PASSED))
        if accident:
            suffer(draft, unit, accident)


def arrive(world: World, unit: int, pace: Pace, path: Path, *, acting: bool = False) -> None:
    """Put a vehicle at the end of its move. `acting` is set when the move is the pilot's main action too."""
    if acting or (can_steer(world, unit) and is_flat_out(world, unit, pace.speed)):
        change_member(world, unit, pilot_of(world, unit).name, acted=True, linking=False)
    world.change(unit, Body, pose=path.end)
    world.change(unit, Activation, moved=True)
    set_speed(world, unit, pace.speed, reversing=pace.reversing)


def drivable(world: World, unit: int, path: Path) -> Path:
    """As much of a path as comes before whatever is in the way."""
    contact = first_contact(world, unit, path)
    return path.cut(contact.share) if contact else path


def push_check(draft: Draft, unit: int, path: Path, speed: Code) -> None:
    if speed:
        draft.push(PilotingCheck(unit, difficulty(draft.world, unit, path, speed, "D10").code.pips))


def travel(
    draft: Draft, unit: int, pace: Pace, path: Path, title: Message, rule: str, verdict: Verdict | None = None
) -> None:
    """Drive a path, as far as the first thing in the way."""
    world = draft.world
    contact = first_contact(world, unit, path)
    driven = path.cut(contact.share) if contact else path
    push_check(draft, unit, driven, pace.speed)
    arrive(world, unit, pace, driven)
    draft.tell(Event(Kind.MOVE, title, rule, unit, verdict=verdict, paths=(driven,)))
    if contact:
        collide(draft, unit, contact.obstacle, contact.at)
    flee_if_off_map(draft)


def ends_off_map(world: World, unit: int, pace: Pace, path: Path, obstacle: int | None = None) -> bool:
    """Whether a move means fleeing, counting the shove from the obstacle that it ends against (G7)."""
    on_map, end = setup_of(world).on_map, path.end.point
    if obstacle is None or all(on_map(end.towards(heading, FURTHEST_PUSH)) for heading in (0, 90, 180, 270)):
        return not on_map(end)
    after = world.copy()
    arrive(after, unit, pace, path)
    shove(after, unit, obstacle)
    return not on_map(pose_of(after, unit))


def flee_if_off_map(draft: Draft) -> None:
    """A vehicle whose centre ends off the map, driven or shoved, has fled (G7)."""
    world = draft.world
    for unit, _ in fighting(world):
        if not setup_of(world).on_map(pose_of(world, unit)):
            world.put(unit, Out(Fate.FLED))
            world.drop(unit, Body)
            draft.tell(Event(Kind.LEFT_MAP, msg("{unit} leaves the map", unit=name_of(world, unit)), "G7", unit))
