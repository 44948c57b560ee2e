"""The combat log as plain text."""

from collections.abc import Iterable, Iterator

from game.dice import Roll
from game.text import tr
from game.turns.draft import Beat
from game.turns.state import Ending, Result


def log_lines(beats: Iterable[Beat], side: str | None) -> Iterator[str]:
    """What a side saw: each event, then its dice and what came of them."""
    for event, _ in beats:
        if event.title and event.is_seen_by(side):
            title = (
                tr("{title}: {verdict}", title=event.title, verdict=event.verdict.label)
                if event.verdict
                else event.title
            )
            yield f"{title} ({event.rule})" if event.rule else str(title)
            yield from (f"  {_roll_line(roll, event.rule)}" for roll in event.rolls)
            yield from (f"  {note}" for note in event.notes)


def _roll_line(roll: Roll, cited: str) -> str:
    """A rule that its event has just cited is not read out again."""
    rule = f" ({roll.rule})" if roll.rule and roll.rule != cited else ""
    against = "" if roll.against is None else " " + tr("vs {total}", total=roll.against)
    return f"{roll.label} {roll.code} [{' '.join(map(str, roll.faces))}] = {_total_of(roll)}{against}{rule}"


def _total_of(roll: Roll) -> str:
    if not roll.code.hit_from:
        return str(roll.total)
    return tr("1 hit") if roll.total == 1 else tr("{count} hits", count=roll.total)


def how_it_ended(result: Result) -> str:
    match result.ending:
        case Ending.CONCEDED:
            return tr("The other side conceded in round {round}.", round=result.rounds)
        case Ending.OBJECTIVE if result.winners:
            return tr("Objectives met, in round {round}.", round=result.rounds)
        case Ending.OBJECTIVE:
            return tr("Several sides met their objectives at once, in round {round}.", round=result.rounds)
        case Ending.ROUND_LIMIT if result.winners:
            return tr("The objectives decided, at the round limit of {round}.", round=result.rounds)
        case Ending.ROUND_LIMIT:
            return tr("The round limit of {round} was reached.", round=result.rounds)
        case Ending.LAST_STANDING if result.winners:
            return tr("Last side standing, in round {round}.", round=result.rounds)
        case Ending.LAST_STANDING:
            return tr("Nobody was left standing in round {round}.", round=result.rounds)
