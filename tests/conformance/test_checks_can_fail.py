"""A check that passes everything proves nothing, so each is shown the fault that it is there to catch."""

from pathlib import Path

import pytest

from game.text import msg
from game.turns.draft import Beat
from game.turns.events import Event, Kind
from game.world.sight import Sight, sight
from tests.conformance import faulty, toy
from tests.conformance.games import hash_seed_changes_nothing, played
from tools.soak import checks


@pytest.fixture
def game_with(monkeypatch):
    def play(fault):
        monkeypatch.setattr(toy, "RULES", fault())
        return played(toy.SCENARIO, seed=0)

    return play


@pytest.mark.parametrize(
    ("fault", "complaint"), [(faulty.Endless, "a round does not end"), (faulty.DeadEnd, "no legal order")]
)
def test_a_game_that_cannot_end_is_caught(game_with, fault, complaint):
    with pytest.raises(AssertionError, match=complaint):
        game_with(fault)


def test_a_game_with_no_result_is_caught(game_with):
    game = game_with(toy.Toy)
    game.story.pop()
    with pytest.raises(AssertionError, match="no result"):
        checks.game_ends(game)


@pytest.mark.parametrize(
    ("fault", "check", "complaint"),
    [
        (faulty.Scribbler, checks.refusal_changes_nothing, "the state changed"),
        (faulty.Grudging, checks.refusal_changes_nothing, "went differently"),
        (faulty.WritingForecast, checks.questions_change_nothing, "the view changed"),
        (faulty.WritingPlayer, checks.questions_change_nothing, "the view changed"),
        (faulty.Observed, checks.questions_change_nothing, "went differently"),
        (faulty.Overflowing, checks.every_moment_can_be_shown, "off its bar"),
        (faulty.Overflowing, checks.every_unit_is_sound, "off its bar"),
        (faulty.Ghostly, checks.nothing_overlaps, "footprints overlap"),
        (faulty.Secretive, checks.every_die_is_told, "not in the log"),
        (faulty.Leaky, checks.sealed_orders_stay_secret, "a sealed order shows"),
        (faulty.Unspeakable, checks.orders_can_be_typed, "does not read back"),
    ],
)
def test_a_fault_is_caught(game_with, fault, check, complaint):
    game = game_with(fault)
    with pytest.raises(AssertionError, match=complaint):
        check(game)


def test_a_field_left_out_of_saves_is_caught(game_with, tmp_path):
    game = game_with(faulty.Forgetful)
    with pytest.raises(AssertionError, match="went differently"):
        checks.saving_changes_nothing(game, tmp_path)


def test_one_way_sight_is_caught(game_with):
    def sees_only_southwards(world, start, end):
        return sight(world, start, end) if end.y >= start.y else Sight(blocker=1)

    game = game_with(toy.Toy)
    with pytest.raises(AssertionError, match="sight runs one way"):
        checks.sight_is_symmetric(game, sees_only_southwards)


def test_an_event_that_names_a_hidden_unit_is_caught():
    game = played(Path(__file__).with_name("crowded") / "ground.yaml", seed=0)
    first = game.story[0]
    blurted = Beat(Event(Kind.OTHER, msg("{unit} is near", unit="rack")), first.after)
    game.story[0] = first._replace(beats=(blurted,))
    with pytest.raises(AssertionError, match="a hidden unit shows"):
        checks.hidden_units_stay_secret(game)


def test_depending_on_the_hash_seed_is_caught():
    with pytest.raises(AssertionError, match="depends on the hash seed"):
        hash_seed_changes_nothing([(str(toy.SCENARIO), 2, faulty.Hashing.__name__)])
