"""Where a blow falls and on whom, for its sparks, its sound and the mark that it leaves."""

from game.turns.events import Event, Kind, Tone
from game.ui.art import Figure
from game.world.geometry import Point, Pose, heading_to
from game.world.media import Medium

_WIDE_BY = 2.5  # metres


def missed(event: Event) -> bool:
    return event.kind in (Kind.SHOT, Kind.RAM) and bool(event.verdict and event.verdict.tone is Tone.PLAIN)


def victim_of(event: Event) -> int | None:
    """In a collision it is whoever was moving, since the other may be a wall."""
    return event.unit if event.target is None or event.kind is Kind.COLLISION else event.target


def struck_at(event: Event, actor: Pose | None, length: float) -> Point | None:
    """A shot that misses falls beyond its mark and to one side, clear of a victim of this `length`."""
    if event.at and actor and event.kind is Kind.SHOT and missed(event):
        aside = 55 if sum(roll.total for roll in event.rolls) % 2 else -55
        return event.at.towards(heading_to(actor, event.at) + aside, _WIDE_BY + length / 2)
    return event.at or (actor.point if actor else None)


def is_burst(event: Event, shooter: Figure) -> bool:
    """The rules name no calibres. A turret on the surface fires a single round, and all other guns a burst."""
    is_gun = event.kind is Kind.SHOT and not event.flourish and shooter.medium is not Medium.SPACE
    return is_gun and (shooter.medium.aloft or not shooter.turrets)
