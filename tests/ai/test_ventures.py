"""What each rule system says of its ventures, against the orders themselves."""

import pytest

from game.turns.orders import Order
from game.turns.queries import legal, shots_from
from game.turns.state import unit_named
from game.world.geometry import signed
from tests.ai.briefed import Field

SYSTEMS = ("dicecode", "throttle", "windship")


def ventures(match, *, fine=False):
    alpha = unit_named(match.state.world, "alpha")
    view = match.rules.as_if_turn(match.state.view("blue"), alpha)
    return view, match.rules.stand_ins.ventures(view, alpha, fine=fine)


def planned(match):
    view, found = ventures(match)
    for venture in found:
        for _, plan in legal(match.rules, view, view.turn.pending[0], [venture.order]):
            if plan.paths and plan.target is None:
                yield view, venture, plan


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_ends_where_its_order_does_and_has_its_chance(tmp_path, system):
    match = Field(tmp_path, system).battle("", "foe: {vehicle: FIGHTER, at: [190, 290], heading: 270}")
    found = list(planned(match))
    assert sum(venture.chance < 1 for _, venture, _ in found) >= 4
    for view, venture, plan in found:
        end, pose = plan.paths[-1].end, venture.upshot.pose
        assert pose.point == pytest.approx(end.point, abs=0.01), venture.order
        assert abs(signed(pose.heading + plan.paths[-1].slip - end.heading)) < 0.01 or "crab" in venture.order.args
        if plan.paths_on_failure and venture.otherwise:
            assert venture.chance == pytest.approx(match.rules.forecast(view, view.turn.pending[0], plan).chance)
            assert venture.otherwise.pose.point == pytest.approx(plan.paths_on_failure[-1].end.point, abs=0.01)


def test_t6_its_harm_is_that_of_the_best_shot_before_the_move_or_after(tmp_path):
    # No one shot can take all of this hull, so a shot is worth its mean damage and no more.
    foe = "foe: {vehicle: bunker, at: [100, 265]}"
    match = Field(tmp_path, "throttle").battle("", foe, designs="bunker: {integrity: 99}")
    target, before, checked = unit_named(match.state.world, "foe"), set(), 0
    for view, venture, plan in planned(match):
        if venture.order.verb == "move":
            unit, after = view.turn.pending[0].unit, match.rules.assume(view, view.turn.pending[0], plan)
            shots = [shots_from(match.rules, one, unit)[target].forecast for one in (view, after)]
            now, later = (shot.mean_damage(target) if shot else 0 for shot in shots)
            assert venture.upshot.harm[target] == pytest.approx(max(now, later))
            assert bool(venture.first) == (now > later)
            before.add(bool(venture.first))
            checked += 1
    assert before == {True, False}
    assert checked > 15


def test_d7_no_shot_comes_before_a_manoeuvre_and_the_pilot_has_none_after_it(tmp_path):
    _, found = ventures(Field(tmp_path, "dicecode").battle("", "foe: {vehicle: FREIGHTER, at: [150, 200]}"))
    manoeuvres = [one for one in found if one.order.verb == "manoeuvre"]
    assert manoeuvres
    assert not any(one.first or one.upshot.harm for one in manoeuvres)
    assert any(one.upshot.harm for one in found)


def test_w16_a_broadside_can_be_held_back_and_only_one_that_is_fired_is_empty_next_round(tmp_path):
    _, found = ventures(Field(tmp_path, "windship").battle("", "foe: {vehicle: FREIGHTER, at: [100, 300]}"))
    away = [one for one in found if one.order == Order.parse("alpha move pace=cruise turn=-90")]
    assert {(bool(one.first), one.upshot.status.empty) for one in away} == {
        (True, frozenset({"starboard"})),
        (False, frozenset()),
    }


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fine_spread_has_more(tmp_path, system):
    match = Field(tmp_path, system).battle("")
    assert len(ventures(match, fine=True)[1]) > 1.3 * len(ventures(match)[1])
