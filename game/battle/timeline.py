"""A match's past: the moments worth stopping at, what a side has missed, and playing on from any of it.

A moment is a count of chapters, so the first is 1 and the present is the length of the story.
"""

from dataclasses import replace

from game.battle.match import Match, draw_seed
from game.dice import Roller
from game.turns.events import Event, Kind
from game.turns.manager import Chapter


def seen_in(chapter: Chapter, eye: str | None) -> list[Event]:
    return [event for event, _ in chapter.beats if (event.title or event.paths) and event.is_seen_by(eye)]


def moments(match: Match, eye: str | None) -> list[int]:
    """The start, and the end of each order that was seen. Counting the others would give hidden units away."""
    story = match.story
    found = [1, *(index for index, chapter in enumerate(story[1:], 2) if seen_in(chapter, eye))]
    return [*found[:-1], len(story)]


def played_on_from(match: Match, moment: int) -> Match:
    """Another battle with the same past. Its dice are new, or the player would know them."""
    seed, story = draw_seed(), match.story[:moment]
    story[-1] = story[-1]._replace(after=replace(story[-1].after, roller=Roller(seed)))
    branch = Match(match.opening, match.seats, seed, story)
    branch.custom = replace(match.custom, retried=True)
    return branch


def since_last_turn(match: Match, side: str) -> range:
    """The chapters between a side's last turn and the one that it is taking."""

    def is_own(index: int) -> bool:
        # Whoever seals the last order owns the chapter in which they are all carried out.
        return match.story[index].side == side and not unseals(match, index)

    end = len(match.story)
    while end > 1 and is_own(end - 1):
        end -= 1
    start = end
    while start > 1 and not is_own(start - 1):
        start -= 1
    return range(start, end)


def unseals(match: Match, index: int) -> bool:
    return bool(match.story[index - 1].after.turn.sealed and not match.story[index].after.turn.sealed)


def recap(match: Match, side: str) -> list[tuple[int, Event]]:
    """What it saw of them, each with its chapter."""
    return [
        (index, event)
        for index in since_last_turn(match, side)
        for event in seen_in(match.story[index], side)
        if event.title and event.kind is not Kind.ACTIVATION
    ]
