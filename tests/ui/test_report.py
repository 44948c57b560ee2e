"""From the end of a battle to its report, its turning points and the player's bests."""

import re

import pytest

from game.battle.custom import Custom
from game.career.records import load_records, records_file
from game.lab.swings import course_of
from game.ui.play.replay import ReplayScreen
from game.ui.report.screen import ReportScreen
from tests.battle.duel import duel as match_of
from tests.battle.duel import give
from tests.lab.fought import won
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")


def at_the_end(match):
    player = Player(match, size=(640, 360))
    player.app.frame(1)
    return player


def test_a_turning_point_is_watched_from_just_before_it_and_the_report_waits():
    match = won("first-gear")
    player = at_the_end(match)
    player.press("r")
    player.click("swing 2")
    replay = player.screen
    assert isinstance(replay, ReplayScreen)
    assert match.story[replay.moment - 1] is match.story[course_of(match).swings[1].chapter]
    assert replay.showing.playback.busy
    player.press("escape", "3")
    assert isinstance(player.screen, ReportScreen)
    assert "With fair dice" in player.reads()
    player.press("escape")
    assert player.sees("rematch")


def test_a_win_is_a_new_best_and_the_picker_shows_it():
    match = won("first-gear")
    player = at_the_end(match)
    score = re.search(rf"New best against Rookie! (\d+% left, round {match.state.turn.result.rounds})", player.reads())[
        1
    ]
    player.press("escape", "escape")
    player.click("main menu")
    player.app.frame(1)
    player.click("new")
    assert score not in player.reads()
    player.press("right", "right")
    for side, seat in match.seats.items():
        player.click(f"{side} {seat.control}")
    assert f"Rookie {score} Veteran Not yet played" in player.reads()
    player.click(f"{match.humans[0]} ace")
    assert score not in player.reads()
    assert len(load_records().records[0].battles) == 1


def test_a_battle_that_was_retried_has_a_report_but_sets_no_best(tmp_path):
    match = give(match_of(tmp_path, red="rookie"), "red concede")
    match.custom = Custom(retried=True)
    player = at_the_end(match)
    assert "best" not in player.reads()
    assert not records_file().exists()
    player.click("report")
    assert "Nothing turned this battle" in player.reads()
    player.press("2")
    assert "Nobody dealt any" in player.reads()


def test_damaged_records_are_reported_and_bar_neither_the_victory_nor_the_picker(tmp_path):
    records_file().write_text("{")
    player = at_the_end(give(match_of(tmp_path, red="rookie"), "red concede"))
    assert "records are damaged" in player.app.message
    player.click("main menu")
    player.app.frame(1)
    player.click("new")
    assert "records are damaged" in player.app.message
    assert player.sees("start")
    assert records_file().read_text() == "{"
