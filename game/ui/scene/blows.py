"""Where a blow falls and on whom, for its sparks, its sound and the mark that it leaves."""

from game.turns.events import Event, Kind, Tone
from game.world.geometry import Point, Pose, heading_to

_WIDE_BY = 4.5  # metres


def missed(event: Event) -> bool:
    return event.kind in (Kind.SHOT, Kind.RAM) and bool(event.verdict and event.verdict.tone is Tone.PLAIN)


def victim_of(event: Event) -> int | None:
    """In a collision it is whoever was moving, since the other may be a wall."""
    return event.unit if event.target is None or event.kind is Kind.COLLISION else event.target


def struck_at(event: Event, actor: Pose | None) -> Point | None:
    """A shot that misses falls beyond its mark, to one side."""
    if event.at and actor and event.kind is Kind.SHOT and missed(event):
        return event.at.towards(heading_to(actor, event.at) + (55 if len(event.rolls) % 2 else -55), _WIDE_BY)
    return event.at or (actor.point if actor else None)
