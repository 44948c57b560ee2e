"""Battles to be watched, for the tests of how they look and sound."""

from functools import cache

from game.battle.match import Seat
from game.battle.opening import match_in
from game.ui.play.replay import ReplayScreen
from tests.ui.player import Player

# One for each rule system.
STOCK = ("proving-ground", "first-gear", "getaway", "first-salvo", "weather-gauge")


@cache
def fought(scenario):
    """By the computer, until a few shots have been fired."""
    match = match_in(scenario, 3)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while match.decision and sum(event.kind == "shot" for event, _ in match.beats()) < 4:
        match.play(match.computer_order(match.decision))
    return match


def on_the_timeline(match, **options):
    """From the start, and playing."""
    player = Player()
    player.app.open(ReplayScreen(player.app, match, **options))
    return player


def just_before(match, kind):
    """The last event of a kind is about to be shown. Returns the player, and that event."""
    told = [(moment, beat) for moment, chapter in enumerate(match.story) for beat in chapter.beats]
    moment, beat = [(moment, beat) for moment, beat in told if beat.event.kind is kind][-1]
    player = on_the_timeline(match)
    replay = player.screen.start_at(moment, playing=True)
    while not (beat in replay.showing.playback.under_way and replay.showing.playback.progress):
        replay.update(0.02)
    replay.way = 0
    return player, beat.event
