"""Thinking in another process."""

import os
import time
from contextlib import closing
from functools import partial

import pytest

from game.battle.match import Seat
from game.battle.mind import BackgroundMind, LostThought
from game.battle.opening import match_in
from game.battle.puzzle import Puzzle
from tests.battle.duel import duel, give

_indexes = []


def same_index_as_before(puzzle):
    _indexes.append(puzzle.view.world.terrain)
    return _indexes[-1] is _indexes[0]


def stumble(puzzle):
    raise ZeroDivisionError("no luck")


def die(puzzle):
    os._exit(1)


def wait_for(path, puzzle):
    while not path.exists():
        time.sleep(0.002)


def awaited(thought):
    for _ in range(20_000):
        if thought.is_ready():
            return thought.answer()
        time.sleep(0.002)
    raise AssertionError("no answer came")


@pytest.fixture(scope="module")
def mind():
    with closing(BackgroundMind()) as mind:
        yield mind


@pytest.fixture
def puzzle(tmp_path):
    match = duel(tmp_path, blue="rookie")
    return match.puzzle(match.decision)


@pytest.mark.parametrize("name", ["crossroads", "first-salvo", "first-gear", "weather-gauge", "getaway"])
def test_it_gives_the_orders_of_headless_play(mind, name):
    match = match_in(name, seed=3)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while match.decision and len(match.story) < 10:
        order = awaited(mind.think(Puzzle.solve, match.puzzle(match.decision)))
        assert order == match.computer_order(match.decision)
        match.play(order)


def test_the_terrain_index_is_kept_from_one_decision_to_the_next(mind, tmp_path):
    match = duel(tmp_path)
    awaited(mind.think(same_index_as_before, match.puzzle(match.decision)))
    give(match, "alpha move turn=-90")
    assert awaited(mind.think(same_index_as_before, match.puzzle(match.decision)))


def test_a_dropped_thought_is_not_begun_and_lends_no_answer_to_the_next(mind, puzzle, tmp_path):
    under_way, waiting = mind.think(partial(wait_for, tmp_path / "go"), puzzle), mind.think(die, puzzle)
    under_way.drop()
    waiting.drop()
    (tmp_path / "go").touch()
    assert awaited(mind.think(Puzzle.solve, puzzle)) == puzzle.solve()
    assert not waiting.is_ready()


@pytest.mark.parametrize(("task", "said"), [(stumble, "ZeroDivisionError: no luck"), (die, "has stopped")])
def test_a_failure_is_reported_and_the_mind_goes_on(mind, puzzle, task, said):
    with pytest.raises(LostThought, match=said):
        awaited(mind.think(task, puzzle))
    assert awaited(mind.think(Puzzle.solve, puzzle)) == puzzle.solve()


def test_neither_asking_nor_closing_waits_for_a_thought(mind, puzzle, tmp_path):
    assert not mind.think(partial(wait_for, tmp_path / "never"), puzzle).is_ready()
    mind.close()
