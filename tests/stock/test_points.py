"""The tools that price the designs."""

from itertools import islice
from random import Random

import pytest

from tools.fitting import fit, intervals
from tools.points import DEARER, EVEN, NEAR, scores_of, share
from tools.skirmish import ARENAS, Bout, cost, designs_of, fight, pairings

TRUE = {"car": 100, "bike": 55, "truck": 140, "fort": 320}
GUESSED = {"car": 100, "bike": 70, "truck": 110, "fort": 260}


def made_up(count, steepness=5):
    """Forces matched on wrong prices, whose battles go by the true ones."""
    random, bouts = Random(count), []
    for first, second in islice(pairings(GUESSED, *NEAR, random), count):
        odds = (cost(first, TRUE) / cost(second, TRUE)) ** steepness
        bouts.append(Bout(first, second, sum(random.random() < odds / (1 + odds) for _ in range(2)) / 2))
    return bouts


@pytest.mark.parametrize("steepness", [3, 7])
def test_the_fit_recovers_known_costs(steepness):
    found = fit(made_up(2000, steepness), list(TRUE))
    assert found.costs == pytest.approx(TRUE, rel=0.08)
    assert found.steepness == pytest.approx(steepness, rel=0.15)


def test_intervals_hold_the_true_costs_and_narrow_with_more_battles():
    few, many = (intervals(made_up(count), list(TRUE), Random(1)) for count in (60, 600))
    for name in ("bike", "truck", "fort"):
        assert many[name][0] < TRUE[name] < many[name][1]
        assert many[name][1] - many[name][0] < (few[name][1] - few[name][0]) / 2


def test_a_design_that_never_wins_is_cheap_but_not_free():
    bouts = [Bout(("car",), ("cart",) * count, 1) for count in (1, 2, 3)] * 10
    assert 0 < fit(bouts, ["car", "cart"]).costs["cart"] < 100 / 3


@pytest.mark.parametrize("ratios", [NEAR, EVEN, DEARER])
@pytest.mark.parametrize("arena", ARENAS)
def test_every_stock_design_can_be_matched_at_the_asked_price(arena, ratios):
    points = {name: design.points for name, design in designs_of(ARENAS[arena]).items()}
    pairs = list(islice(pairings(points, *ratios, Random(1)), len(points)))
    assert {name for first, second in pairs for name in first + second} == set(points)
    for first, second in pairs:
        assert ratios[0] <= cost(first, points) / cost(second, points) <= ratios[1]
        assert not set(first) & set(second)


def test_a_bout_is_scored_for_the_first_force_from_either_end():
    strong, weak = ("gun-car",) * 3, ("rocket-truck",)
    assert fight(ARENAS["ground"], strong, weak, Random(1)).score == 1
    assert fight(ARENAS["ground"], weak, strong, Random(1)).score == 0


def test_a_design_is_credited_with_its_own_forces_score():
    bouts = [Bout(("car",), ("bike",), 1), Bout(("bike",), ("car",), 0.5), Bout(("fort",), ("bike",), 0)]
    assert scores_of("car", bouts) == [1, 0.5]
    assert scores_of("bike", bouts) == [0, 0.5, 1]
    assert share([0, 1] * 50) == "50% ± 10 of 200 battles"
