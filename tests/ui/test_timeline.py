"""Scrubbing a battle, playing on from its past, and the recap at one keyboard."""

import pytest
from pygame import Vector2

from game.battle import saves, timeline
from game.battle.match import HUMAN, Seat
from game.battle.opening import match_in
from game.rules import MODULES, rule_system
from game.turns.events import Kind
from game.turns.state import unit_named
from game.ui.play.replay import ReplayScreen
from game.ui.play.screen import BattleScreen
from game.world.units import pose_of
from tests.ui.forces import unit
from tests.ui.player import Player
from tests.ui.scenes.battle import under_way

pytestmark = pytest.mark.usefixtures("coarse_ground")


def on_the_timeline(**battle):
    player = Player(under_way(**battle), size=(640, 360))
    player.app.frame(1)
    player.press("j")
    assert isinstance(player.screen, ReplayScreen)
    return player


def test_the_track_is_dragged_to_any_order_and_shows_the_board_as_it_was():
    player = on_the_timeline()
    match, track = player.screen.match, player.app.hotspots.named("track").area
    player.drag(Vector2(track.center), Vector2(track.left + 1, track.top - 200))
    assert player.screen.place == 0
    player.press("right", "right", "right")
    player.press("left")
    then = match.story[player.screen.moment - 1].after
    mover = unit_named(then.world, match.story[1].order.unit)
    assert (
        pose_of(player.screen.showing.view.world, mover)
        == pose_of(then.world, mover)
        != pose_of(match.opening.world, mover)
    )


def test_it_plays_backwards_and_forwards_at_the_speed_chosen():
    player = on_the_timeline()
    last = player.screen.place
    player.press("b")
    player.app.frame(1)
    assert player.screen.place == last - 2
    player.press("s")
    player.app.frame(1)
    assert player.screen.place == last - 6
    player.press("space")
    for _ in range(40):
        player.app.frame(1)
    assert (player.screen.place, player.screen.way) == (last, 0)


def test_playing_on_from_the_past_is_a_new_battle_and_leaves_the_old_one_whole():
    player = on_the_timeline()
    old, story = player.screen.match, list(player.screen.match.story)
    player.press("left", "left", "left")
    moment = player.screen.moment
    player.click("play on")
    assert isinstance(player.screen, BattleScreen)
    assert [chapter.order for chapter in player.match.story[:moment]] == [chapter.order for chapter in story[:moment]]
    assert player.match.custom.retried
    assert old.story == story
    assert not old.custom.retried


def test_playing_on_from_the_present_is_no_retry():
    player = on_the_timeline()
    match = player.screen.match
    player.press("return")
    assert player.match is match


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_branch_has_new_dice_and_survives_being_saved(ruleset, tmp_path):
    match = under_way(rule_system(ruleset).primer.first_battle, orders=5)
    branch = timeline.played_on_from(match, 3)
    assert branch.state.roller != match.story[2].after.roller
    for _ in range(3):
        branch.seats = dict.fromkeys(branch.seats, Seat("rookie"))
        branch.play(branch.computer_order(branch.decision))
    saves.save(branch, tmp_path / "branch.json")
    assert saves.load(tmp_path / "branch.json").state == branch.state


def hidden_enemy(sit_down):
    """Bravo is behind a wall from alpha, and far off."""
    blue = {"alpha": unit(20, 20, speed="1D")}
    red = {"bravo": unit(150, 60, speed="1D", hidden=True), "charlie": unit(20, 100, speed="1D")}
    return sit_down(blue, red, terrain=[{"kind": "building", "polygon": [[100, 0], [110, 0], [110, 120], [100, 120]]}])


def test_the_recap_and_the_timeline_tell_only_what_the_side_saw(sit_down):
    player = hidden_enemy(sit_down)
    for _ in range(30):
        if player.match.state.turn.round == 2 and not player.screen.sitting.veiled:
            break
        player.press(
            "n" if player.planner and player.planner.action.key != "m" and not player.screen.dialog else "return"
        )
        player.wait()
    assert any(event.kind is Kind.MOVE and "bravo" in str(event.title).lower() for event, _ in player.match.beats())
    words = player.reads()
    assert "Since your last turn" in words
    assert "Charlie drives" in words.partition("Since your last turn")[2]
    assert "Alpha drives" not in words.partition("Since your last turn")[2]
    assert "Bravo" not in words
    player.click("watch")
    for _ in range(12):
        player.app.frame(0.5)
        assert "Bravo" not in player.reads()


def test_a_sealed_order_is_not_in_the_other_side_s_recap():
    match = match_in(rule_system("salvo").primer.first_battle, 1)[0]
    first, second = match.seats
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while match.decision.side == first:
        match.play(match.computer_order(match.decision))
    match.seats = dict.fromkeys(match.seats, Seat(HUMAN))
    assert match.state.turn.sealed
    assert timeline.recap(match, second) == []
    assert len(timeline.moments(match, second)) == 1
