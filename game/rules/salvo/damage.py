"""What a hit does: hull, a laser's run, wrecked parts, and the end of a ship (S5, S8)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.common.structures import bring_down
from game.dice import Chances, Dice, Request, explore
from game.rules.salvo.house import house_of
from game.rules.salvo.scores import Result
from game.rules.salvo.ships import Gun, Hull, Ship, Torpedo, gun_of, refit, weapon_of
from game.rules.salvo.weapons import RUN_NEEDED, damage_of
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.world.terrain import Feature
from game.world.units import Body, Fate, Out, is_target, name_of, pose_of
from game.world.world import World


class Payload(NamedTuple):
    damage: Request
    soak: int = 0  # what armour takes off the roll


def run_after_hit(world: World, unit: int, name: str, target: int) -> tuple[int, int]:
    """How long a turret's run on a target would be after one more hit, and how long it must be (S8)."""
    gun = gun_of(world, unit, name)
    return 1 + gun.run * (gun.burning == target), RUN_NEEDED[world.get(target, Hull).armour]


def cold_hit(run: int, needed: int) -> Message:
    return msg("No damage yet: hit {run} of the {needed} in a row that it takes", run=run, needed=needed)


def payload_of(world: World, unit: int, name: str, target: int) -> Payload | None:
    """None if no damage is rolled: any hit ends a torpedo (S7), and a laser may not have burnt through yet (S8)."""
    weapon = weapon_of(world, unit, name)
    damage = Request.plain(msg("Damage"), damage_of(house_of(world), weapon), "S8")
    if world.has(target, Torpedo):
        return None
    if not weapon.is_turret:
        return against_armour(world, damage, target)
    run, needed = run_after_hit(world, unit, name, target)
    return Payload(damage) if run >= needed else None


def against_armour(world: World, damage: Request, target: int) -> Payload:
    return Payload(damage, int(world.get(target, Hull).armour * house_of(world).armour_share))


def landed(result: Result, payload: Payload | None) -> Result:
    """Where there is no damage, there is nothing to double."""
    return result if payload else min(result, Result.HIT)


def roll_harm(payload: Payload | None, result: Result, dice: Dice) -> int:
    return max(0, dice.total(payload.damage) - payload.soak) * result if payload and result else 0


@lru_cache(maxsize=1024)
def harm_chances(payload: Payload | None, result: Result) -> Chances[int]:
    return explore(lambda dice: roll_harm(payload, result, dice))


def suffer(draft: Draft, target: int, payload: Payload, result: Result = Result.HIT) -> list[Message]:
    """Roll the damage and take it off at once. Whatever has no hull left stays until the round is over (S5)."""
    world, name = draft.world, name_of(draft.world, target)
    notes = [msg("Armour takes {points} off the roll", points=payload.soak)] if payload.soak else []
    with draft.dice.harming(target):
        harm = roll_harm(payload, result, draft.dice)
    if not harm:
        return [*notes, msg("{unit} is unharmed", unit=name)]
    notes += [msg("The damage is doubled")] * (result is Result.DOUBLE)
    left = max(0, world.get(target, Hull).points - harm)
    world.change(target, Hull, points=left)
    notes.append(msg("{unit} loses {points} hull and has {left} left", unit=name, points=harm, left=left))
    if result is Result.DOUBLE and left and (parts := parts_of(world, target)):
        notes.append(_wreck(world, target, draft.dice.pick(msg("Which"), parts, "S8")))
    return notes


def parts_of(world: World, target: int) -> tuple[Gun | None, ...]:
    """What a doubled hit can wreck: each turret still whole, and then the drive, as None."""
    if not (ship := world.find(target, Ship)):
        return ()
    turrets = (gun for gun in ship.guns if weapon_of(world, target, gun.name).is_turret and not gun.wrecked)
    return (*turrets, *[None] * (not ship.drive_wrecked))


def _wreck(world: World, unit: int, turret: Gun | None) -> Message:
    if turret is None:
        world.change(unit, Ship, drive_wrecked=True)
        return msg("The drive of {unit} is wrecked", unit=name_of(world, unit))
    refit(world, unit, replace(turret, wrecked=True))
    return msg("Weapon destroyed: {weapon}", weapon=turret.name)


def clear_wrecks(draft: Draft) -> None:
    """Only now does anything drop out, so ships can destroy each other (S5)."""
    world, holed = draft.world, list(_holed(draft.world))
    reveal(draft, *holed)
    for target in holed:
        title, at = msg("{unit} is destroyed", unit=name_of(world, target)), pose_of(world, target).point
        remove(world, target)
        draft.tell(Event(Kind.DESTROYED, title, "S5", target, at=at, together=True))


def _holed(world: World) -> Iterator[int]:
    return (target for target, hull in world.all(Hull) if not hull.points and is_target(world, target))


def remove(world: World, target: int) -> None:
    """Nothing is left of a ship or an object, and a station leaves rubble (G8)."""
    world.put(target, Out(Fate.DESTROYED))
    world.drop(target, Body)
    if world.has(target, Feature):
        bring_down(world, target)
