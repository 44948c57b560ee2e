"""Batches of battles and their statistics."""

import multiprocessing
import time
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context

import pytest

import game
from game.battle.match import Match
from game.dice import ScriptedDice
from game.lab.batch import play_batch
from game.lab.report import interval, report, tally
from game.lab.trial import Trial
from game.turns.orders import Order
from tests.battle.duel import AT_THE_EDGE, duel, give, write

SIDES = ("blue", "red")


@pytest.fixture
def scenario(tmp_path):
    return game.load_scenario(write(tmp_path, ("rounds: 8", "rounds: 3")))


def timeless(result):
    return replace(result, seconds=0)


# Spawn is how Windows and macOS start a worker: it has imported nothing, and gets the scenario by pickle.
@pytest.mark.parametrize(
    "pool", [partial(ThreadPoolExecutor, 2), partial(ProcessPoolExecutor, 1, get_context("spawn"))]
)
def test_any_executor_gives_the_same_report(scenario, pool):
    with pool() as executor:
        shared = game.simulate(scenario, 7, seed=5, executor=executor)
    assert timeless(shared) == timeless(game.simulate(scenario, 7, seed=5))


def test_tasks_do_not_share_a_terrain_index_since_threads_could_not(scenario, monkeypatch):
    indexes, play_out = [], Match.play_out
    monkeypatch.setattr(Match, "play_out", lambda match: (indexes.append(match.state.world.terrain), play_out(match)))
    game.simulate(scenario, 6, seed=1)
    assert len({id(index) for index in (scenario.opening.world.terrain, indexes[0], indexes[-1])}) == 3


def test_a_battle_depends_only_on_the_seed_and_its_number(scenario):
    few, more, other = (list(play_batch(scenario, count, seed, {})) for count, seed in ((2, 1), (6, 1), (2, 2)))
    assert more[:2] == few
    assert len({one.seed for one in more + other}) == 8


def test_an_omitted_seed_is_drawn_and_reported(scenario):
    first = game.simulate(scenario, 2)
    assert timeless(game.simulate(scenario, 2, seed=first.seed)) == timeless(first)


def test_a_side_with_no_level_plays_rookie_whatever_the_file_says(tmp_path):
    scenario = game.load_scenario(write(tmp_path, ("rounds: 8", "rounds: 3"), ("control: human", "control: random")))
    unsaid, rookie, random = (
        timeless(game.simulate(scenario, 2, seed=0, sides=sides))
        for sides in (None, {"blue": "rookie"}, {"blue": "random"})
    )
    assert unsaid == rookie != random


@pytest.mark.parametrize(("battles", "sides"), [(0, {}), (1, {"green": "rookie"}), (1, {"blue": "human"})])
def test_a_bad_call_raises(scenario, battles, sides):
    with pytest.raises(ValueError, match="expected"):
        game.simulate(scenario, battles, sides=sides)


def test_a_report_counts_what_happened(tmp_path):
    fled = give(duel(tmp_path, AT_THE_EDGE), "alpha move")
    swerves = ("alpha move turn=-90", "bravo move turn=-90")
    timed_out = give(duel(tmp_path, ("rounds: 8", "rounds: 2")), *swerves, "alpha move", "bravo move")
    result = report([tally(fled), tally(timed_out)], fled.state.setup, seed=9, seconds=1.5)
    assert result == game.Report(
        battles=2,
        seed=9,
        wins={"blue": 0, "red": 1},
        draws=1,
        timeouts=1,
        mean_rounds=1.5,
        activations=5,
        sides={
            "blue": {"orders": {"move": 3}, "left_map": 1, "collisions": 0},
            "red": {"orders": {"move": 2}, "left_map": 0, "collisions": 0},
        },
        seconds=1.5,
        # Wilson's intervals for 0 and 1 wins in 2.
        intervals={"blue": pytest.approx([0, 0.6576], abs=1e-4), "red": pytest.approx([0.0945, 0.9055], abs=1e-4)},
        lengths=[1, 1],
        units={
            "alpha": {"side": "blue", "survival": 0.5, "mean_dealt": 0, "mean_taken": 0},
            "bravo": {"side": "red", "survival": 1, "mean_dealt": 0, "mean_taken": 0},
        },
        losses=[],
    )


def test_a_report_says_who_dealt_what_and_where_units_fell(tmp_path):
    match = duel(tmp_path, ("at: [110, 50]", "at: [110, 50]\n        damage: 22"))
    # An evasion of 5, a shot of 20, and 14 points against 6 of armour.
    match.play(Order.parse("alpha fire gun at bravo"), ScriptedDice([5, 20, 14, *[7] * 9]))
    result = report([tally(match)], match.state.setup, seed=1, seconds=0)
    assert (result.units["alpha"]["mean_dealt"], result.units["bravo"]["mean_taken"]) == (8, 8)
    assert (result.units["alpha"]["survival"], result.units["bravo"]["survival"]) == (1, 0)
    assert result.losses == [{"x": 110, "y": 50, "count": 1}]


@pytest.mark.parametrize("workers", [0, 2])
def test_a_trial_plays_the_battles_that_sim_does_and_can_be_stopped(scenario, workers):
    trial = Trial({"": scenario}, 4, 7, {}, workers)
    while trial.running:
        trial.poll()
        time.sleep(0.01)
    assert timeless(trial.reports[""]) == timeless(game.simulate(scenario, 4, seed=7))
    stopped = Trial({"": scenario}, 400, 7, {}, workers)
    stopped.cancel()
    assert not stopped.running
    assert not multiprocessing.active_children()


def collisions(match):
    sides = report([tally(give(match, "red concede"))], match.state.setup, 0, 0).sides
    return Counter({side: counts["collisions"] for side, counts in sides.items()})


def test_a_crash_is_a_collision_and_a_declared_ram_is_not(tmp_path):
    wall = ("  terrain:\n", "  terrain:\n    - {kind: wall, path: [[95, 0], [95, 100]]}\n")
    tough = ("hull: 30", "hull: 300")
    assert collisions(give(duel(tmp_path, wall, tough, ("speed: 2D", "speed: 5D")), "alpha move")) == Counter(blue=1)

    rammed = duel(tmp_path, tough)
    # The evasion, the ram, each car's damage, and bravo's control roll against its speed.
    rammed.play(Order.parse("alpha ram bravo speed=4D"), ScriptedDice([5, 30, 12, 12, 12, 30]))
    assert any(event.kind == "ram" for event, _ in rammed.beats())
    assert collisions(rammed) == Counter()


@pytest.mark.parametrize(("wins", "battles"), [(81, 263), (15, 148), (1, 29), (0, 20), (20, 20)])
def test_the_interval_ends_where_the_score_test_reaches_5_percent(wins, battles):
    low, high = interval(wins, battles)
    assert 0 <= low <= wins / battles <= high <= 1
    assert low < high
    for end in (low, high):
        assert (wins / battles - end) ** 2 == pytest.approx(1.96**2 * end * (1 - end) / battles, abs=1e-12)


def test_a_long_batch_is_handed_out_a_little_at_a_time(scenario):
    class Counting(Executor):
        tasks = 0

        def submit(self, *_):
            self.tasks += 1
            (future := Future()).set_result(["a tally"])
            return future

    batch = play_batch(scenario, 10**9, 1, {}, executor := Counting())
    assert next(batch) == "a tally"
    assert executor.tasks < 2000
