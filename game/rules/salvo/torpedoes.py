"""A torpedo's two rounds of flight (S7)."""

from dataclasses import replace

from game.dice import Request
from game.rules.salvo.attacks import Attack, Blow
from game.rules.salvo.damage import Payload, against_armour, remove
from game.rules.salvo.house import house_of
from game.rules.salvo.movement import Move, runs_into
from game.rules.salvo.ships import Hull, Ship, Torpedo, gun_of, refit, torpedo_name, torpedoes_in
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Flourish, Kind
from game.turns.state import setup_of
from game.world.geometry import Path, Pose, distance, heading_to
from game.world.sweep import first_contact, room_near
from game.world.units import Body, Munition, Unit, is_fighting, is_target, name_of, pose_of
from game.world.world import World

FOOTPRINT = (4.0, 1.2)


def warhead(world: World, target: int) -> Payload:
    return against_armour(world, Request.plain(msg("Damage"), house_of(world).torpedo.damage, "S8"), target)


def run_of(world: World, torpedo: int, *, launched: bool = False) -> Move:
    """Straight at its target: half the way when just launched, and next round all but the last stretch."""
    target = world.get(torpedo, Torpedo).target
    start, end = pose_of(world, torpedo), pose_of(world, target)
    path = Path(Pose(start.x, start.y, heading_to(start, end)), distance(start, end) / (2 if launched else 1))
    if (contact := first_contact(world, torpedo, path)) and contact.obstacle != target:
        return Move(path, contact=contact)
    length = path.length * (contact.share if contact else 1)
    return Move(path._replace(length=length if launched else max(0.0, length - house_of(world).standoff)))


def homing(world: World) -> list[int]:
    """The torpedoes whose targets are still in the fight, and on the map."""
    targets = {torpedo: world.get(torpedo, Torpedo).target for torpedo in torpedoes_in(world)}
    return [
        torpedo
        for torpedo, target in targets.items()
        if is_target(world, target) and (not world.has(target, Ship) or setup_of(world).on_map(pose_of(world, target)))
    ]


def arm(world: World, unit: int, target: int, score: int) -> int:
    """Put a ship's next torpedo on the map, where the ship is."""
    owner, start = world.get(unit, Unit), pose_of(world, unit)
    name = torpedo_name(owner.name, 1 + sum(gun.launched for gun in world.get(unit, Ship).guns))
    body = Body(start._replace(heading=heading_to(start, pose_of(world, target))), *FOOTPRINT, aloft=True)
    return world.spawn(Unit(name, owner.side, "torpedo"), body, Munition(), Torpedo(target, score), Hull(1, 1))


def solid_ahead(world: World, attack: Attack) -> int | None:
    """What a torpedo launched now would run into, if its target stayed where it is."""
    trial = world.copy()
    contact = run_of(trial, arm(trial, attack.unit, attack.target, 0)).contact
    return contact.obstacle if contact else None


def launch(draft: Draft, attack: Attack, blow: Blow) -> int:
    """Its score is rolled now, for all to see, and stands when it strikes."""
    world, (unit, target, weapon) = draft.world, attack
    assert weapon
    torpedo, gun = arm(world, unit, target, score := draft.dice.total(blow.roll)), gun_of(world, unit, weapon)
    refit(world, unit, replace(gun, launched=gun.launched + 1))
    title = msg("{unit} launches a torpedo at {target}", unit=name_of(world, unit), target=name_of(world, target))
    note = msg("{name} strikes next round, with a score of {score}", name=name_of(world, torpedo), score=score)
    draft.tell(Event(Kind.OTHER, title, "S7", unit, target, notes=(note,)))
    return torpedo


def fly_torpedoes(draft: Draft, torpedoes: list[int], *, launched: bool = False) -> None:
    """One that meets a solid on its way is lost there."""
    world = draft.world
    runs = {torpedo: run_of(world, torpedo, launched=launched) for torpedo in torpedoes}
    for torpedo, run in runs.items():
        world.change(torpedo, Body, pose=run.flown.end)
        draft.tell(Event(Kind.MOVE, None, "S7", torpedo, paths=(run.flown,), flourish=Flourish.BURN, together=True))
    for torpedo, run in runs.items():
        if run.contact:
            title = runs_into(world, torpedo, run.contact)
            remove(world, torpedo)
            draft.tell(Event(Kind.DESTROYED, title, "S7", torpedo, at=run.contact.at))


def tidy_torpedoes(draft: Draft) -> None:
    """Take away each that has nothing left to strike, or whose side has conceded."""
    world = draft.world
    for torpedo, flight in world.all(Torpedo):
        if not is_fighting(world, torpedo):
            world.drop(torpedo, Body)
        elif not is_target(world, flight.target):
            remove(world, torpedo)
            draft.tell(Event(Kind.OTHER, msg("{unit} has no target left", unit=name_of(world, torpedo)), "S7", torpedo))


def make_room(world: World) -> None:
    """A torpedo that would end the round on something else steps aside, and is lost if it cannot (G5)."""
    for torpedo in torpedoes_in(world):
        if pose := room_near(world, torpedo, setup_of(world).on_map):
            world.change(torpedo, Body, pose=pose)
        else:
            remove(world, torpedo)
