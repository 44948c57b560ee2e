"""A GM's hold on a match: the notes that only they read, the seats, and undo past the dice."""

from collections.abc import Callable
from dataclasses import replace

from game.battle.match import Match, Seat
from game.dice import TableDice
from game.text import Message, msg
from game.turns import manager
from game.turns.draft import Beat, Draft
from game.turns.events import Event, Kind
from game.turns.manager import Chapter
from game.turns.orders import IllegalOrder

# Writes to a draft, and tells the GM's log of it. Raises `IllegalOrder`.
Deed = Callable[[Draft], None]


def aside(title: Message, *notes: Message, unit: int | None = None) -> Event:
    return Event(Kind.GM, msg("GM: {deed}", deed=title), unit=unit, notes=notes, seen_by=())


def do(match: Match, deed: Deed, dice: TableDice | None = None) -> Chapter:
    """The battle goes on from it to the next decision. If it raises, nothing has changed."""
    if match.state.turn.result:
        raise IllegalOrder("battle_over", msg("the battle is over"))
    deed(draft := Draft(match.state, dice))
    match.story.append(manager.carry_on(match.rules, draft))
    return match.story[-1]


def note(match: Match, event: Event) -> Chapter:
    match.story.append(Chapter(None, None, (Beat(event, match.state),), match.state))
    return match.story[-1]


def seat(match: Match, side: str, control: str, called: Message) -> Chapter:
    match.seats[side] = replace(match.seats[side], control=control) if Seat(control).is_human else Seat(control)
    return note(match, aside(msg("{side} is now played by: {who}", side=side, who=called)))


def last_deed(match: Match) -> int | None:
    """The latest chapter that is more than a note."""
    story = match.story
    return next(
        (
            at
            for at in range(len(story) - 1, 0, -1)
            if story[at].order or story[at].after != story[at - 1].after or _has_dice(story[at])
        ),
        None,
    )


def _has_dice(chapter: Chapter) -> bool:
    return any(event.rolls for event, _ in chapter.beats)


def rewind(match: Match) -> bool:
    """Take back the last order or deed, whatever was rolled or revealed. The notes since are kept, and it adds one."""
    if (index := last_deed(match)) is None:
        return False
    undone, *notes = match.story[index:]
    del match.story[index:]
    what = str(undone.order) if undone.order else next((one.title for one, _ in undone.beats if one.title), "")
    for event in (*(chapter.beats[0].event for chapter in notes), aside(msg("takes back “{order}”", order=what))):
        note(match, event)
    return True


def reopen(match: Match, dice: TableDice | None = None) -> Chapter:
    """Roll the opening again, now that it is known who throws real dice. Only before any deed; the notes are kept."""
    chapter = manager.begin(match.rules, match.opening, match.seed, dice)
    notes = (*(event for event, _ in match.beats() if event.kind is Kind.GM), aside(msg("rolls the opening again")))
    match.story[:] = [chapter._replace(beats=(*chapter.beats, *(Beat(event, chapter.after) for event in notes)))]
    return match.story[0]


def can_reopen(match: Match) -> bool:
    return last_deed(match) is None and _has_dice(match.story[0])
