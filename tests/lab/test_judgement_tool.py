"""Teaching the judgement."""

from multiprocessing.pool import ThreadPool

import numpy as np
import pytest

from game.ai.judgement.network import Judgement, Network, judgement_for
from game.ai.sand.compass import reals
from game.turns.orders import Order
from game.turns.queries import prospect
from game.turns.state import unit_named
from tests.ai.briefed import Field
from tools.judgement import __main__ as tool
from tools.judgement import fitting, sparring
from tools.judgement.leanings import effects, steps
from tools.judgement.ledger import FADING, Entry, Ledger
from tools.judgement.lessons import Lessons


def test_the_network_learns_what_no_straight_line_fits():
    random = np.random.default_rng(0)
    rows, scales = reals(random.uniform(-1, 1, (2000, 3))), reals(random.uniform(0.2, 0.6, (2000, 2)))
    flows = scales * np.column_stack([rows[:, 0] * rows[:, 1], np.abs(rows[:, 2])])
    taught, unseen = (
        Lessons(rows[part], scales[part], flows[part], *[None] * 4) for part in (slice(1500), slice(1500, None))
    )
    assert (fitting.explained(fitting.trained(fitting.untaught(3, 2, random), taught, 600, random), unseen) > 0.9).all()


def test_an_effect_is_found_despite_each_maps_tilt_and_is_acted_on_by_how_sure_it_is():
    random = np.random.default_rng(0)
    causes, tilts = reals(random.normal(size=(4000, 2))), np.repeat(random.normal(0, 5, 1000), 4)
    found, errors = effects(causes, reals(0.05 * causes[:, 0] + tilts + random.normal(0, 0.3, 4000)), 4)
    assert found == pytest.approx([0.05, 0], abs=0.015)
    assert errors == pytest.approx([0.3 / 3000**0.5] * 2, rel=0.1)
    sure, unsure = steps(reals([0.05, 0.05]), reals([0.005, 0.1]))
    assert sure > 4 * unsure > 0


def test_the_ledger_keeps_what_a_shot_was_expected_to_do_and_fades_later_ones(tmp_path):
    red, bunker = "foe: {vehicle: bunker, at: [140, 200]}", "bunker: {integrity: 99}"
    match = Field(tmp_path, "throttle").battle("crew: {ada: {}, bo: {}}", red, designs=bunker)
    alpha, foe = (unit_named(match.state.world, name) for name in ("alpha", "foe"))
    while match.decision.unit != alpha:
        match.play(Order.parse("foe end"))
    ledger, shot = Ledger(match, match.rules.stand_ins), Order.parse("alpha.bo fire at foe")
    mark, mean = ledger.mark, prospect(match.rules, match.state, shot).forecast.mean_damage(foe)
    ledger.play(shot)
    ledger.entries.append(Entry(2, foe, alpha, 10))
    assert ledger.flows(mark, alpha, foe, {alpha: 3, foe: 0.5}) == pytest.approx((0.5 * mean, 3 * 10 * FADING**2))


def test_a_generation_leaves_a_judgement_of_the_shape_that_the_game_reads(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sparring, "ROUNDS", 3)
    monkeypatch.setattr(tool, "FEWEST_STEPS", 5)
    monkeypatch.setattr(tool, "Pool", lambda *_: ThreadPool(1))
    tool.main(["throttle", str(tmp_path), "--generations", "1", "--maps", "1", "--afresh"])
    taught, shipped = Judgement.read(tmp_path / "throttle-judgement.json"), judgement_for("throttle")
    for name in Network._fields:
        assert getattr(taught.network, name).shape == getattr(shipped.network, name).shape
        assert np.isfinite(getattr(taught.network, name)).all()
    assert taught.weights == shipped.weights
    assert "left alone" in capsys.readouterr().out
