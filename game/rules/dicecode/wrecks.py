"""What is left of something that has no hull left (D24, G8)."""

from dataclasses import replace

from game.common.structures import bring_down
from game.dice import Request
from game.rules.dicecode.components import Condition, Crew, Motion, Stance, Structure
from game.rules.dicecode.house import house_of
from game.rules.dicecode.people import set_down
from game.rules.dicecode.vehicle import crew_of, is_on_foot, is_vehicle
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.turns.state import setup_of
from game.world.media import Medium
from game.world.units import Body, Fate, Out, Survivor, is_target, name_of, pose_of
from game.world.world import World


def wreck_if_holed(draft: Draft, *targets: int) -> None:
    world = draft.world
    for target in targets:
        if is_target(world, target) and not world.get(target, Condition).hull:
            reveal(draft, target)
            name, at = name_of(world, target), pose_of(world, target).point
            put_out(world, target, Fate.DESTROYED)
            title = (
                msg("{unit} is down", unit=name) if is_on_foot(world, target) else msg("{unit} is destroyed", unit=name)
            )
            draft.tell(Event(Kind.DESTROYED, title, "D24", target, at=at))
            if is_vehicle(world, target):
                _bail_out(draft, target)


def put_out(world: World, target: int, fate: Fate) -> None:
    """Only a ground vehicle stays as a solid wreck. A building leaves rubble."""
    world.put(target, Out(fate), Motion())
    world.drop(target, Stance)
    if not world.has(target, Structure):
        if is_on_foot(world, target) or setup_of(world).medium is not Medium.GROUND:
            world.drop(target, Body)
    else:
        bring_down(world, target)


def _bail_out(draft: Draft, unit: int) -> None:
    """Each person aboard is hurt and, on the ground, is left on foot."""
    world, notes, crew = draft.world, [], []
    for member in crew_of(world, unit):
        if member.health > 0:
            injury = Request.plain(msg("{name}", name=member.name), house_of(world).on_foot.wreck, "D24")
            with draft.dice.harming(unit):
                hurt = min(draft.dice.total(injury), member.health)
            member = replace(member, health=member.health - hurt, health_lost=member.health_lost + hurt)
            if not member.health:
                notes.append(msg("{name} is down", name=member.name))
            elif world.has(unit, Body) and (walker := set_down(world, unit, member)) is not None:
                world.put(walker, Survivor())
                notes.append(msg("{name} gets clear, with {health} health", name=member.name, health=member.health))
                continue
            else:
                notes.append(msg("{name} survives, with {health} health", name=member.name, health=member.health))
        crew.append(member)
    world.put(unit, Crew(tuple(crew)))
    if notes:
        draft.tell(
            Event(Kind.OTHER, msg("The crew of {unit}", unit=name_of(world, unit)), "D24", unit, notes=tuple(notes))
        )
