"""The Python interface, used only through what `game` exports."""

import pickle
from random import Random

import pytest
from icepool import d6

import game
from tests.battle.duel import write

SHOT = "alpha fire gun at bravo"


@pytest.fixture
def scenario(tmp_path):
    return game.load_scenario(write(tmp_path))


@pytest.fixture
def battle(scenario):
    return game.Battle(scenario, seed=1)


def test_the_promised_names_are_exported_and_no_others():
    kinds = {"BadFile", "Battle", "IllegalOrder", "Odds", "Pending", "Report", "Result", "Scenario"}
    assert {getattr(game, name).__name__ for name in game.__all__} == kinds | {"load_scenario", "simulate"}
    members = {name for name in dir(game.Battle) if not name.startswith("_")}
    assert members == {"pending", "orders", "odds", "play", "save", "load", "result"}
    assert not hasattr(game, "Match")


def test_a_scenario_describes_itself(scenario):
    assert (scenario.title, scenario.briefing, scenario.ruleset) == ("Duel", "", "dicecode")
    assert scenario.sides == ("blue", "red")


def test_a_bad_file_raises_with_its_problems_even_across_processes(tmp_path):
    with pytest.raises(game.BadFile) as bad:
        game.load_scenario(write(tmp_path, ("rounds: 8", "rounds: many")))
    [problem] = pickle.loads(pickle.dumps(bad.value)).problems
    assert (problem.line, problem.column, problem.severity, problem.code) == (2, 1, "error", "bad_number")


def test_a_battle_is_played_to_its_end_from_its_own_orders(battle):
    assert (battle.pending, battle.result) == ((game.Pending("blue", "alpha"),), None)
    whim = Random(1)
    while battle.pending:
        battle.play(whim.choice(battle.orders()))
    assert isinstance(battle.result, game.Result)
    assert battle.orders() == []
    assert not battle.odds(SHOT).legal


def test_every_listed_order_is_legal(battle):
    orders = battle.orders()
    assert {order.split()[1] for order in orders} >= {"move", "fire", "aim", "manoeuvre", "end"}
    assert [order for order in orders if not battle.odds(order).legal] == []


def test_the_same_seed_gives_the_same_dice(scenario):
    logs = [game.Battle(scenario, seed).play(SHOT) for seed in (0, 0, 1)]
    assert logs[0] == logs[1] != logs[2]


def test_an_illegal_order_raises_and_asking_for_its_odds_does_not(battle, scenario):
    with pytest.raises(game.IllegalOrder) as refusal:
        battle.play("alpha fire gun at zulu")
    assert battle.odds("alpha fire gun at zulu") == game.Odds(False, "unknown_unit", str(refusal.value))
    assert battle.odds("").code == "bad_order"
    assert battle.play(SHOT) == game.Battle(scenario, seed=1).play(SHOT)


def test_odds_are_exact_and_can_assume_an_order(battle):
    assert battle.odds(SHOT).outcomes["hit"] == pytest.approx(float((6 @ d6 > 5 @ d6).probability(True)))
    aimed = battle.odds(SHOT, assume=["alpha aim at bravo"])
    assert aimed.outcomes["hit"] == pytest.approx(float((7 @ d6 > 5 @ d6).probability(True)))
    assert battle.odds(SHOT, assume="alpha aim at bravo") == aimed


def test_a_saved_battle_resumes(battle, tmp_path):
    battle.play("alpha move turn=-90")
    battle.save(str(tmp_path / "battle.json"))
    resumed = game.Battle.load(str(tmp_path / "battle.json"))
    assert resumed.pending == (game.Pending("red", "bravo"),)
    assert resumed.play("bravo fire gun at alpha") == battle.play("bravo fire gun at alpha")


def test_loading_a_missing_save_raises_bad_file(tmp_path):
    with pytest.raises(game.BadFile, match="no such file"):
        game.Battle.load(tmp_path / "none.json")


def test_a_result_reads_as_plain_values(battle):
    battle.play("red concede")
    assert (battle.result.winners, battle.result.ending, battle.result.rounds) == (("blue",), "conceded", 1)
