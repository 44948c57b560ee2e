from functools import cache

from game.battle.match import Match, Seat
from game.battle.opening import match_in


@cache
def fought(scenario):
    """A stock battle between rookies. It is played once for all the tests, which must not change it."""
    match = match_in(scenario, 3)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    match.play_out()
    return match


def won(scenario):
    """As if a person had played the winner."""
    match = fought(scenario)
    seats = match.seats | {match.state.turn.result.winners[0]: Seat("human")}
    return Match(match.opening, seats, match.seed, list(match.story))
