"""Losing hull, parts and hands, and what is left when they run out (W13, W17, W18, G8)."""

from game.common.structures import bring_down
from game.rules.windship.components import Condition, Crew, Helm, Structure
from game.rules.windship.grades import VERDICTS
from game.rules.windship.house import house_of, share_of
from game.rules.windship.models import Pace, Part
from game.rules.windship.modifiers import athletics
from game.rules.windship.vessel import is_adrift, pace_limit
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.turns.state import setup_of
from game.world.media import Medium
from game.world.terrain import Ground
from game.world.units import Body, Fate, Out, is_fighting, is_target, name_of, pose_of
from game.world.world import World

# The pool that a shot at each part comes off.
POOLS = {part: part for part in Part} | {Part.INTAKE: Part.GENERATOR, Part.TIMBERS: Part.HULL}


def points_left(world: World, target: int, part: Part = Part.HULL) -> int:
    if structure := world.find(target, Structure):
        return structure.hull if part is Part.HULL else 0
    if part is Part.CREW:
        return world.get(target, Crew).hands
    points: int = getattr(world.get(target, Condition), POOLS[part])
    return points


def harm(world: World, target: int, points: int, part: Part = Part.HULL) -> None:
    left = max(0, points_left(world, target, part) - points)
    if world.has(target, Structure):
        world.change(target, Structure, hull=left)
    elif part is Part.CREW:
        world.change(target, Crew, hands=left)
    else:
        world.change(target, Condition, **{POOLS[part].value: left})


def hurt(world: World, target: int, points: int) -> Message:
    """Damage to the hull that no protection reduces, and a line to say so."""
    harm(world, target, points)
    return msg("{unit} loses {points} hull", unit=name_of(world, target), points=points)


def lose_hands(world: World, unit: int, count: int) -> Message:
    count = min(count, points_left(world, unit, Part.CREW))
    harm(world, unit, count, Part.CREW)
    return msg("Hands lost by {unit}: {count}", unit=name_of(world, unit), count=count)


def hands_at_risk(world: World, unit: int) -> int:
    """Of a fall (W11, W13)."""
    return max(1, share_of(world.get(unit, Crew).hands, house_of(world).fall))


def hold_on(draft: Draft, unit: int) -> None:
    """Those who lose their grip go over the side (W13)."""
    world = draft.world
    test = athletics(world, unit, msg("Holding on"), "W13")
    grade, notes = test.made(draft.dice), [test.note]
    if not grade.passes:
        notes.append(lose_hands(world, unit, hands_at_risk(world, unit)))
    title = msg("The crew of {unit} holds on", unit=name_of(world, unit))
    draft.tell(Event(Kind.OTHER, title, "W13", unit, verdict=VERDICTS[grade], notes=tuple(notes)))


def capsize(draft: Draft, unit: int, rule: str) -> None:
    draft.world.change(unit, Helm, capsized=True, pace=Pace.STOPPED, level_with=None)
    title = msg("{unit} capsizes", unit=name_of(draft.world, unit))
    draft.tell(Event(Kind.SKID, title, rule, unit, at=pose_of(draft.world, unit).point))
    hold_on(draft, unit)


def slacken(world: World, unit: int, *grounds: Ground) -> None:
    """A vessel falls back by itself to the best pace that is left to it (W2, W6, W17)."""
    limit = Pace.STOPPED if is_adrift(world, unit) else pace_limit(world, unit, grounds)[0]
    if world.get(unit, Helm).pace.step > limit.step:
        world.change(unit, Helm, pace=limit)


def take_stock(draft: Draft, *targets: int) -> None:
    """After any harm: see what is wrecked, what has nobody left, and what must slow."""
    world = draft.world
    for target in targets:
        if is_target(world, target) and not points_left(world, target):
            _wreck(draft, target)
        elif is_fighting(world, target) and not points_left(world, target, Part.CREW):
            put_out(draft, target, Fate.DISABLED, msg("{unit} has no hands left", unit=name_of(world, target)), "W6")
        elif is_fighting(world, target):
            slacken(world, target)


def put_out(draft: Draft, unit: int, fate: Fate, title: Message, rule: str) -> None:
    """It stays where it lies."""
    reveal(draft, unit)
    draft.world.put(unit, Out(fate), Helm(Pace.STOPPED))
    draft.tell(Event(Kind.OTHER, title, rule, unit))


def _wreck(draft: Draft, target: int) -> None:
    """Only a land vessel stays as a solid wreck. A building leaves rubble."""
    world = draft.world
    reveal(draft, target)
    at = pose_of(world, target).point
    world.put(target, Out(Fate.DESTROYED))
    if not world.has(target, Structure):
        world.put(target, Helm(Pace.STOPPED))
        if setup_of(world).medium is not Medium.GROUND:
            world.drop(target, Body)
    else:
        bring_down(world, target)
    draft.tell(Event(Kind.DESTROYED, msg("{unit} is destroyed", unit=name_of(world, target)), "G8", target, at=at))
