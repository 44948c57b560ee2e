"""Seeded storms of clicks, drags and keys. The screen must stay up, and level with the battle."""

import random

import pygame
import pytest
from pygame import Vector2

from game.battle.match import Seat
from game.battle.opening import match_in
from game.rules import MODULES, rule_system
from game.text import use_language
from game.ui.play.screen import BattleScreen, start_battle
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")

KEYS = [*"mfrvacxnbdoqeutl1247hy+-", "tab", "space", "home", "escape", *["left", "right", "up", "down", "return"] * 4]
SIZES = [(800, 450), (1280, 720), (320, 200), (500, 900)]


def fumble(player, whim):
    def anywhere():
        return Vector2(whim.uniform(0, player.app.area.width), whim.uniform(0, player.app.area.height))

    def on_a_unit():
        places = player.screen.gestures.places if isinstance(player.screen, BattleScreen) else []
        return Vector2(whim.choice(places)[1].center) if places else anywhere()

    buttons = [spot.name for spot in player.app.hotspots if spot.act and spot.name not in ("quit", "concede")]
    match whim.choices(range(7), weights=(50, 14, 12, 10, 5, 1, 8))[0]:
        case 0:
            player.press(whim.choice(KEYS))
        case 1:
            player.click(whim.choice(buttons))
        case 2:
            player.click(on_a_unit())
        case 3:
            player.drag(whim.choice([anywhere, on_a_unit])(), anywhere(), whim.choice([1, 1, 1, 2, 3]))
        case 4:
            player.wheel(anywhere(), whim.uniform(-2, 2), whim.uniform(-9, 9))
        case 5:
            pygame.display.set_mode(whim.choice(SIZES))
        case 6:
            player.post(pygame.MOUSEBUTTONDOWN, on_a_unit(), button=1)
    player.app.frame(whim.choice([0, 0.1, 0.3, 2]))


def storm(scenario, seed, fumbles):
    whim = random.Random(seed)
    use_language(whim.choice(["en", "fr"]))
    player, decisions = Player(size=SIZES[0]), 0
    for _ in range(fumbles):
        if not player.app.screens:
            player = Player(size=SIZES[0])
        if not isinstance(player.screen, BattleScreen) and whim.random() < 0.3:
            match = match_in(scenario, whim.randrange(999))[0]
            match.seats = {side: Seat(whim.choice(["human", "rookie"])) for side in match.seats}
            match.seats[whim.choice(list(match.seats))] = Seat("human")
            start_battle(player.app, match)
            player.app.frame(0)
        fumble(player, whim)
        if player.app.screens and isinstance(player.screen, BattleScreen) and player.planner:
            decisions += 1
            assert player.planner.decision in player.match.state.turn.pending
            assert player.screen.sitting.view.turn == player.planner.view.turn
            assert len(player.screen.sitting.playback.told) == len(list(player.match.beats()))
    return decisions


@pytest.mark.parametrize("scenario", ["crossroads", *(rule_system(name).primer.first_battle for name in MODULES)])
def test_no_storm_of_input_breaks_the_screen(scenario):
    assert storm(scenario, seed=scenario, fumbles=150) > 15
