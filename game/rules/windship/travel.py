"""Carrying a vessel along a path, and what it runs into (W14, G5, G6)."""

from dataclasses import replace

from game.rules.windship.components import Helm
from game.rules.windship.damage import hurt
from game.rules.windship.house import house_of
from game.rules.windship.models import Pace
from game.rules.windship.vessel import is_adrift, metres_at
from game.rules.windship.weather import sky_of
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.turns.naming import describe
from game.turns.state import setup_of
from game.world.geometry import Path, Pose, signed
from game.world.impact import push_apart
from game.world.media import Medium
from game.world.sweep import Contact, drivable, first_contact
from game.world.units import Body, is_fighting, is_target, name_of, pose_of
from game.world.world import World

SHOVE = 8.0  # metres a second, for G6
NUDGE = 1.0  # metres: a vessel that is already this close to something only rests against it


def way(world: World, unit: int, pace: Pace, turn: float = 0) -> Path:
    """A round's path. A vessel adrift slides downwind, unless it is on land or moored (W6, W17)."""
    pose = pose_of(world, unit)
    if not is_adrift(world, unit):
        return Path(pose, metres_at(world, unit, pace), turn)
    still = world.get(unit, Helm).moored or setup_of(world).medium is Medium.GROUND
    course = sky_of(world).downwind
    metres = 0 if still else house_of(world).drift
    return Path(Pose(pose.x, pose.y, course), metres, slip=signed(pose.heading - course), spin=turn)


def crash_on(world: World, unit: int, path: Path) -> Contact | None:
    """What a path hits hard enough to hurt."""
    contact = first_contact(world, unit, path)
    return contact if contact and abs(path.length) * contact.share > NUDGE else None


def is_unsafe(world: World, unit: int, path: Path) -> bool:
    return bool(crash_on(world, unit, path)) or not setup_of(world).on_map(drivable(world, unit, path).end)


def travel(draft: Draft, unit: int, path: Path, told: Event) -> bool:
    """Go as far as the first thing in the way, and say whether that was all the way."""
    world = draft.world
    met, crash, driven = first_contact(world, unit, path), crash_on(world, unit, path), drivable(world, unit, path)
    world.change(unit, Body, pose=driven.end)
    draft.tell(replace(told, paths=(driven,)))
    if met:
        world.change(unit, Helm, pace=Pace.STOPPED)
        if is_fighting(world, met.obstacle):
            reveal(draft, unit, met.obstacle)
    if crash:
        _collide(draft, unit, crash, path)
    return driven == path


def _collide(draft: Draft, unit: int, contact: Contact, path: Path) -> None:
    world, obstacle = draft.world, contact.obstacle
    title = msg("{unit} runs into {obstacle}", unit=name_of(world, unit), obstacle=describe(world, obstacle))
    struck = obstacle if is_target(world, obstacle) else None
    notes = tuple(hurt(world, one, house_of(world).collision) for one in (unit, struck) if one is not None)
    shove(world, unit, obstacle, astern=path.length < 0)
    draft.tell(Event(Kind.COLLISION, title, "W14", unit, struck, notes=notes, at=contact.at))


def shove(world: World, unit: int, obstacle: int, *, astern: bool = False) -> None:
    """Solids and wrecks stay where they are."""
    push_apart(world, {unit: -SHOVE if astern else SHOVE} | ({obstacle: 0} if is_fighting(world, obstacle) else {}))
