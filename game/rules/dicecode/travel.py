"""Carrying a vehicle along a path: the piloting check, what it hits, and the map's edge (D10, G5, G7)."""

from collections.abc import Container, Iterable
from functools import lru_cache

from game.common.verdicts import FAILED, PASSED, pass_or_fail
from game.dice import Chances, Code, Dice, Modifier, Request, Table, explore, itemised
from game.frozen import frozen
from game.rules.dicecode.collision import collide, shove
from game.rules.dicecode.components import Activation
from game.rules.dicecode.control import Accident, accident_table, suffer
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import Pace, can_steer, is_flat_out
from game.rules.dicecode.vehicle import change_member, pilot_of, piloting, set_speed
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Verdict
from game.turns.forecast import Check
from game.turns.objectives import leave_if_off_map
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.impact import FURTHEST_PUSH
from game.world.media import terrain_name
from game.world.records import record
from game.world.sweep import drivable, first_contact, grounds_crossed, overlapping
from game.world.terrain import Ground
from game.world.units import Body, Hidden, is_fighting, name_of, pose_of
from game.world.world import World

GROUNDS = (Ground.ROUGH, Ground.RUBBLE, Ground.DENSE, Ground.HAZARD)


def difficulty(world: World, unit: int, paths: Iterable[Path], speed: Code, rule: str, *extra: Modifier) -> Request:
    crossed = {ground for path in paths for ground in grounds_crossed(world, unit, path)}
    return difficulty_over(world, crossed, speed, rule, *extra)


def difficulty_over(world: World, crossed: Container[Ground], speed: Code, rule: str, *extra: Modifier) -> Request:
    """The worst terrain crossed, plus the speed's dice (D10)."""
    figures, medium = house_of(world).terrain, setup_of(world).medium
    terrain = [Modifier(terrain_name(medium, one), Code(pips=figures[one]), "D10") for one in GROUNDS if one in crossed]
    worst = max(terrain, key=lambda item: item.value.pips, default=None)
    items = itemised(*extra, Modifier(msg("Speed {speed}", speed=str(speed)), Code(pips=speed.dice), rule), worst)
    return Request(msg("Difficulty"), rule, items)


@frozen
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


def drive_odds(world: World, unit: int, paths: Iterable[Path], speed: Code) -> tuple[Check, Chances[Accident | None]]:
    to_reach = difficulty(world, unit, paths, speed, "D10")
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


def piloting_check(world: World, unit: int, paths: Iterable[Path], speed: Code) -> tuple[PilotingCheck, ...]:
    return (PilotingCheck(unit, difficulty(world, unit, paths, speed, "D10").code.pips),) if speed else ()


def travel(
    draft: Draft, unit: int, pace: Pace, path: Path, title: Message, rule: str, verdict: Verdict | None = None
) -> None:
    """Drive a path, as far as the first thing in the way."""
    world = draft.world
    contact, driven = first_contact(world, unit, path), drivable(world, unit, path)
    draft.push(*piloting_check(world, unit, [driven], pace.speed))
    arrive(world, unit, pace, driven)
    draft.tell(Event(Kind.MOVE, title, rule, unit, verdict=verdict, paths=(driven,)))
    if contact:
        collide(draft, unit, contact.obstacle, contact.at)
    leave_if_off_map(draft)


def meets_the_unseen(world: World, unit: int, path: Path) -> bool:
    """Whether a path that was plotted as clear runs into a hidden unit, or ends on one (G5)."""
    contact = first_contact(world, unit, path)
    met = contact.obstacle if contact else overlapping(world, unit, path.end)
    return met is not None and world.has(met, Hidden)


def blunder(draft: Draft, unit: int, pace: Pace, path: Path) -> None:
    """A ram or a manoeuvre that meets a hidden unit comes to nothing but that."""
    change_member(draft.world, unit, pilot_of(draft.world, unit).name, acted=True)
    travel(draft, unit, pace, path, msg("{unit} finds its way barred", unit=name_of(draft.world, unit)), "G5")


def ends_off_map(world: World, unit: int, pace: Pace, path: Path, obstacle: int | None = None) -> bool:
    """Whether a move means fleeing, counting the shove from the obstacle that it ends against (G7)."""
    on_map, end = setup_of(world).on_map, path.end.point
    if obstacle is None or all(on_map(end.towards(heading, FURTHEST_PUSH)) for heading in (0, 90, 180, 270)):
        return not on_map(end)
    after = world.copy()
    arrive(after, unit, pace, path)
    shove(after, unit, obstacle)
    return not on_map(pose_of(after, unit))
