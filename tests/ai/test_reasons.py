"""What is said for an order, and against it."""

import pytest

from game.ai.facts import Survey
from game.ai.reasons import reasons_for
from game.turns.orders import Order
from tests.ai.briefed import Field, alphas_turn


@pytest.mark.parametrize(
    ("terrain", "red"),
    [
        ("{kind: building, name: shed, polygon: [[112, 199], [118, 199], [118, 205], [112, 205]]}", ""),
        ("", "foe: {vehicle: supply-lorry, at: [114, 201]}"),
    ],
)
def test_t5_what_a_failed_turn_would_run_into_is_a_risk_and_no_attack(tmp_path, terrain, red):
    match = Field(tmp_path, "throttle").battle("", red, terrain=terrain)
    view, decision = alphas_turn(match)
    survey = Survey(match.rules, view, decision)
    facts = survey.facts(match.rules.plan(view, decision, Order.parse("alpha move turn=-90")))
    assert len(facts.forecast.damage) == 2
    assert facts.attack is None
    assert any(str(one.label).startswith("It takes a roll") for one in reasons_for(survey, facts))
