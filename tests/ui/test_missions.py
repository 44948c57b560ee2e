"""Objectives, messages and secrets on the screen."""

import pytest

from game.world.geometry import Point
from tests.ui.forces import unit

pytestmark = pytest.mark.usefixtures("coarse_ground")

ZONES = {"bridge": {"circle": {"at": [100, 60], "radius": 8}}, "trap": {"circle": {"at": [75, 60], "radius": 6}}}
REACH = {"blue": {"objectives": [{"reach": "bridge", "unit": "mule"}]}}
ROCK = {"kind": "rock", "polygon": [[120, 5], [130, 5], [130, 50], [120, 50]]}


def test_g8_a_mission_opens_on_its_briefing_and_is_won_by_its_objective(sit_down):
    player = sit_down({"mule": unit(80, 60)}, {"bravo": unit(160, 20)}, sides=REACH, zones=ZONES, briefing="Hurry.")
    assert "Hurry." in player.reads()
    player.press("return")
    assert player.orders == []
    assert "Bring Mule to Bridge" in player.reads()
    assert player.reads().count("Bridge") == 2  # the objective, and the zone's own label
    assert "Trap" not in player.reads()
    player.press("return")
    player.wait()
    assert "Objectives met" in player.reads()


def test_g7_escaping_by_the_right_edge_is_not_asked_about(sit_down):
    sides = {"blue": {"objectives": [{"escape": "east", "unit": "mule"}]}}
    player = sit_down({"mule": unit(190, 60)}, {"bravo": unit(160, 20)}, sides=sides)
    player.press("return")
    player.drag(player.ghost, player.on_screen(Point(211, 60)))
    player.press("return")
    player.wait()
    assert "Escaped" in player.reads()
    assert "Victory for Blue" in player.reads()


def test_a_message_is_shown_once_even_if_the_move_is_skipped(sit_down):
    triggers = [{"when": {"enters": "trap"}, "do": [{"message": "An engine roars."}]}]
    player = sit_down({"mule": unit(60, 60)}, {"bravo": unit(160, 20)}, zones=ZONES, triggers=triggers)
    player.press("return", "space")
    assert player.sees("close")
    assert player.reads().endswith("An engine roars. Continue")
    player.click("close")
    player.wait()
    assert not player.sees("close")
    assert "An engine roars." in player.reads()  # in the log


def test_g10_no_frame_shows_a_hidden_enemy_or_a_reserve(sit_down):
    red = {"lurker": unit(140, 20, hidden=True, speed="0"), "late": unit(20, 100, reserve=True)}
    red["bravo"] = unit(150, 110, speed="0")
    triggers = [{"when": {"round": 9}, "do": [{"arrive": "late"}]}]
    sides = {"red": {"control": "rookie"}}
    player = sit_down({"mule": unit(20, 20, speed="1D")}, red, sides=sides, terrain=[ROCK], triggers=triggers)
    while player.match.state.turn.round < 2 or not player.planner:
        if player.planner:
            player.press("return")
        player.app.frame(0.4)
        assert not {"Lurker", "Late"} & set(player.reads().split())
    assert any(chapter.order and chapter.order.unit == "lurker" for chapter in player.match.story)


def test_g10_at_one_keyboard_a_curtain_hides_what_only_the_next_player_knows(sit_down):
    red = {"lurker": unit(140, 20, hidden=True, speed="0")}
    player = sit_down({"mule": unit(20, 20, speed="1D")}, red, terrain=[ROCK])
    player.press("return")
    for _ in range(5):
        player.app.frame(2)
    assert "The others should look away" in player.reads()
    assert "Lurker" not in player.reads()
    player.press("return")
    player.wait()
    assert "Since your last turn  Mule drives at 1D" in player.reads()
    player.press("return")
    assert "Hidden" in player.reads()
    player.press("n")
    player.wait()
    assert "The others should look away" in player.reads()
    assert "Lurker" not in player.reads()
    player.press("return")
    player.wait()
    assert player.planner
    assert "Lurker" not in player.reads()


@pytest.mark.parametrize(("y", "spotted"), [(20, False), (50, True)])
def test_g10_a_hidden_unit_is_told_whether_a_move_would_give_it_away(sit_down, y, spotted):
    blue, red = {"lurker": unit(135, y, hidden=True, heading=180, speed="3D")}, {"bravo": unit(60, 30)}
    player = sit_down(blue, red, terrain=[ROCK], sides={"red": {"control": "rookie"}})
    assert ("This would give it away" if spotted else "It stays out of sight") in player.reads()
    assert ("Exposed to" in player.reads()) == spotted
    player.press("return", "space")
    assert ("Lurker is revealed" in player.reads()) == spotted
