"""What a ram or a collision does to both sides (T10, G6)."""

from dataclasses import replace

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
from game.world.geometry import HAIR, signed
from game.world.impact import push_apart
from game.world.sweep import Contact
from game.world.units import describe, name_of, pose_of
from game.world.world import World

SECONDS_A_ROUND = 2
QUARTER = 45  # degrees either side of a course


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
    losses = tuple(take(world, victim, blow, resolve_blow(blow, draft.dice)) for victim, blow in taken.items())
    stopped = (mover, obstacle) if oncoming(world, mover, obstacle) > 0 else (mover,)
    push_apart(world, {one: _metres_a_second(world, one) for one in taken if world.has(one, Motion)})
    for one in stopped:
        world.change(one, Motion, factor=0)
    draft.tell(replace(event, notes=(*event.notes, *losses)))
    settle(draft, *taken)


def _metres_a_second(world: World, unit: int) -> float:
    return factor_of(world, unit) * world.get(unit, Design).base_speed / SECONDS_A_ROUND


def collide(draft: Draft, mover: int, contact: Contact) -> None:
    """Any contact but a ram."""
    world, obstacle = draft.world, contact.obstacle
    reveal(draft, mover, obstacle)
    title = msg("{unit} runs into {obstacle}", unit=name_of(world, mover), obstacle=describe(world, obstacle))
    smash(draft, Event(Kind.COLLISION, title, "T10", mover, obstacle, at=contact.at), mover, obstacle)


def with_blows(forecast: Forecast, world: World, taken: dict[int, Blow], chance: float = 1) -> Forecast:
    """Add the damage of an impact that has this chance of happening."""
    happens = Chances({way: share for way, share in ((True, chance), (False, 1 - chance)) if share > 0})
    damage = {one: happens.combine(blow_chances(blow), lambda hit, harm: hit * harm) for one, blow in taken.items()}
    shown = {**forecast.damage_dice, **{one: blow.shown for one, blow in taken.items()}}
    return with_stakes(replace(forecast, damage_dice=shown), world, damage)
