"""The window while the computer thinks, Why?, and Advise me."""

import pytest
from pygame import Vector2

from game.ai import THINKERS, Choice
from game.battle.counsel import counsel, puzzle_for_adviser
from game.battle.match import Seat
from game.battle.mind import LostThought, Mind, Thought
from game.battle.opening import match_in
from game.turns.orders import Order
from game.ui.scene.planner import Planner
from tests.battle.duel import duel, give
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")


class SlowMind(Mind):
    """It answers when the test says so."""

    def __init__(self):
        self.thoughts = []

    def think(self, task, puzzle):
        self.thoughts.append((Thought(), task, puzzle))
        return self.thoughts[-1][0]

    def answer(self, index=-1):
        thought, task, puzzle = self.thoughts[index]
        thought.settle(task(puzzle))


@pytest.fixture
def waiting(tmp_path):
    """Alpha has just driven out of its own line of fire, and bravo's rookie is yet to answer."""
    player = Player(duel(tmp_path, red="rookie"), mind=SlowMind())
    player.press(*["left"] * 25, "return")
    return player


def settle(player):
    for _ in range(3):
        player.app.frame(2)


def test_it_thinks_during_the_animation_and_says_so_only_after_a_wait(waiting):
    assert waiting.screen.sitting.playback.busy
    assert "thinking" not in waiting.reads()
    settle(waiting)
    assert "Red: thinking" in waiting.reads()
    assert len(waiting.app.mind.thoughts) == 1
    zoom = waiting.screen.camera.lens.zoom
    waiting.click("plus")
    assert waiting.screen.camera.lens.zoom > zoom
    expected = waiting.match.computer_order(waiting.match.decision)
    waiting.app.mind.answer()
    waiting.app.frame(0)
    assert waiting.match.story[2].order == expected
    assert "thinking" not in waiting.reads()


def test_an_answer_to_an_order_that_was_undone_is_never_played(waiting):
    waiting.press("u")
    waiting.press(*["right"] * 25, "return")
    waiting.app.mind.answer(0)
    settle(waiting)
    assert [thought.wanted for thought, *_ in waiting.app.mind.thoughts] == [False, True]
    assert len(waiting.match.story) == 2


def test_one_can_concede_while_it_thinks(waiting):
    for name in ("menu", "concede", "agree"):
        waiting.click(name)
        waiting.app.frame(1)
    assert waiting.match.state.turn.result.winners == ("red",)


def test_a_thinker_that_fails_is_reported_and_the_rookie_can_stand_in(waiting):
    waiting.app.mind.thoughts[0][0].settle(LostThought("KeyError: 38"))
    settle(waiting)
    assert "KeyError: 38" in waiting.reads()
    waiting.click("agree")
    assert waiting.match.story[2].side == "red"


def test_why_shows_the_position_as_it_was_and_leaves_the_battle_alone(tmp_path):
    match = give(duel(tmp_path, red="rookie"), "alpha move turn=-90", "bravo move turn=-90")
    give(match, "alpha move turn=-90", "bravo move turn=-45")
    player, story = Player(match), list(match.story)
    player.press("y")
    assert "Why? Bravo, round 2" in player.reads()
    player.press("escape")
    player.click(next(spot.name for spot in player.app.hotspots if spot.name.startswith("why ")))
    words = player.reads()
    assert "Why? Bravo, round 1" in words
    assert "Drive, to the left" in words
    assert "Compared with 1" in words
    assert player.sees("option 2")
    assert "turn=" not in words
    assert player.screen.position.world == story[1].after.world
    player.click("later")
    assert player.screen.chapter == 4
    lens = player.screen.camera.lens
    player.drag(Vector2(700, 300), Vector2(740, 300))
    assert player.screen.camera.lens.x > lens.x
    player.click("close")
    assert player.match.story == story


def test_advice_is_awaited_then_set_up_and_only_then_confirmed(tmp_path, monkeypatch):
    monkeypatch.setitem(THINKERS, "ace", lambda *_: [Choice(Order.parse("alpha move speed=3D turn=-33"), 0)])
    player = Player(duel(tmp_path), mind=SlowMind())
    player.click("advise")
    player.app.frame(1)
    assert "Thinking" in player.reads()
    player.app.mind.answer()
    player.app.frame(1)
    player.click("adopt 0")
    assert not player.orders
    player.press("return")
    assert player.orders == ["alpha move speed=3D turn=-33"]


def test_an_order_that_the_bar_cannot_express_is_given_after_asking(tmp_path, monkeypatch):
    monkeypatch.setattr(Planner, "adopt", lambda *_: False)
    monkeypatch.setitem(THINKERS, "ace", lambda *_: [Choice(Order.parse("alpha move turn=-33"), 0)])
    player = Player(duel(tmp_path))
    player.press("i")
    player.press("1")
    assert not player.orders
    player.press("y")
    assert player.orders == ["alpha move turn=-33"]


@pytest.mark.parametrize("name", ["crossroads", "first-salvo", "first-gear", "weather-gauge", "getaway"])
def test_the_planner_can_take_up_the_advice_of_every_system(monkeypatch, name):
    monkeypatch.setitem(THINKERS, "ace", THINKERS["rookie"])
    match = match_in(name, seed=1)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    for _ in range(6):
        puzzle = puzzle_for_adviser(match, match.decision)
        planner = Planner(match.rules, puzzle.view, puzzle.decision)
        for option in reversed(counsel(puzzle).options):
            assert planner.adopt(option.order), option.order
            assert planner.ready.plan.paths == match.rules.plan(puzzle.view, puzzle.decision, option.order).paths
        match.play(planner.ready.order)
