"""What a ram or a collision does to both sides (T10, G6)."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.dice import Chances
from game.rules.throttle.damage import Blow, blow_chances, impact, resolve_blow, take
from game.rules.throttle.integrity import settle
from game.rules.throttle.models import Design
from game.rules.throttle.table import with_stakes
from game.rules.throttle.vehicle import Motion, can_be_hit, factor_of
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast
from game.turns.hiding import reveal
from game.turns.naming import describe
from game.world.geometry import HAIR, Path, signed
from game.world.impact import push_apart
from game.world.sweep import Contact, first_contact
from game.world.units import Body, name_of, pose_of
from game.world.world import World

SECONDS_A_ROUND = 2
QUARTER = 45  # degrees either side of a course
NEVER = 1e-15  # what rounding can leave of a chance of 0


class Run(NamedTuple):
    """One way that an order can go."""

    mover: int
    factor: int
    path: Path
    chance: float


def oncoming(world: World, mover: int, obstacle: int) -> int:
    """The obstacle's steps of speed towards the mover: negative if it is going the same way, and none if across."""
    if not (theirs := factor_of(world, obstacle)):
        return 0
    apart = abs(signed(pose_of(world, mover).heading - pose_of(world, obstacle).heading))
    facing = -1 if apart <= QUARTER + HAIR else int(apart >= 180 - QUARTER - HAIR)
    return facing * theirs * (-1 if factor_of(world, mover) < 0 else 1)


def blows(world: World, mover: int, obstacle: int, extra: int = 0) -> dict[int, Blow]:
    """With the mover where they meet. `extra` is what a ram adds for the obstacle."""
    closing = abs(factor_of(world, mover)) + oncoming(world, mover, obstacle)
    dealt = {obstacle: impact(world, obstacle, closing, extra)} if can_be_hit(world, obstacle) else {}
    return dealt | {mover: impact(world, mover, closing)}


def smash(draft: Draft, event: Event, mover: int, obstacle: int, extra: int = 0) -> None:
    """Deal the damage and tell it as `event`. The mover stops, and so does whatever met it head on."""
    world, taken = draft.world, blows(draft.world, mover, obstacle, extra)
    losses = []
    for victim, blow in taken.items():
        with draft.dice.harming(victim):
            losses.append(take(world, victim, blow, resolve_blow(blow, draft.dice)))
    stopped = (mover, obstacle) if oncoming(world, mover, obstacle) > 0 else (mover,)
    _shove(world, taken)
    for one in stopped:
        world.change(one, Motion, factor=0)
    draft.tell(replace(event, notes=(*event.notes, *losses)))
    settle(draft, *taken)


def _shove(world: World, struck: Iterable[int]) -> None:
    """Structures and burnt-out wrecks stay where they are (G6)."""
    designs = {one: design for one in struck if (design := world.find(one, Design))}
    speeds = {one: factor_of(world, one) * design.base_speed / SECONDS_A_ROUND for one, design in designs.items()}
    push_apart(world, speeds)


def collide(draft: Draft, mover: int, contact: Contact) -> None:
    """Any contact but a ram."""
    world, obstacle = draft.world, contact.obstacle
    reveal(draft, mover, obstacle)
    title = msg("{unit} runs into {obstacle}", unit=name_of(world, mover), obstacle=describe(world, obstacle))
    smash(draft, Event(Kind.COLLISION, title, "T10", mover, obstacle, at=contact.at), mover, obstacle)


def with_impacts(forecast: Forecast, world: World, runs: Iterable[Run], extra: int = 0) -> Forecast:
    """Add the damage that an order would do, over all the ways that it can go. Its own target's is left as it is."""
    harms: dict[int, dict[int, float]] = {}
    shown, aftermath = dict(forecast.damage_dice), None
    for mover, factor, path, chance in runs:
        if not (chance and path.length and (contact := first_contact(world, mover, path))):
            continue
        after = world.copy()
        after.change(mover, Body, pose=path.pose_at(contact.share))
        after.change(mover, Motion, factor=factor)
        for victim, blow in (taken := blows(after, mover, contact.obstacle, extra)).items():
            shown.setdefault(victim, blow.shown)
            harm = harms.setdefault(victim, defaultdict(float, {0: 1.0}))
            harm[0] -= chance
            for points, share in blow_chances(blow).of.items():
                harm[points] += chance * share
        # Where they come to rest decides which zone's modifier they roll with (T9).
        _shove(after, taken)
        aftermath = aftermath or after
    damage = {
        victim: Chances({points: share for points, share in harm.items() if share > NEVER})
        for victim, harm in harms.items()
        if victim not in forecast.damage
    }
    return with_stakes(replace(forecast, damage_dice=shown), aftermath or world, damage)
