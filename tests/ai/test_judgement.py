"""What the veteran makes of a position, and the ace of the replies."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.ai import THINKERS
from game.ai.budgets import EFFORTS
from game.ai.judgement import playing, replies
from game.ai.judgement.exchange import Exchange
from game.ai.judgement.network import Terms
from game.ai.judgement.survey import Survey
from game.ai.judgement.sweeping import Swept
from game.ai.options import option_of
from game.ai.perils import cost_of
from game.common.paths import SHORTENED
from game.content.scenario import stock_scenario
from game.lab.batch import nth_battle
from game.rules.throttle.vehicle import Condition
from game.turns.orders import Order
from game.turns.queries import legal, threats_to
from game.turns.state import unit_named
from game.world.geometry import Path, Pose
from game.world.units import Body, pose_of
from tests.ai.briefed import Field, alphas_turn
from tools.matches.players import player_named

ROCK = "{kind: rock, polygon: [[90, 230], [200, 230], [200, 240], [90, 240]]}"


def survey_of(match):
    return Survey.of(match.rules, *alphas_turn(match))


def straight_on(survey):
    """The number of a plain move with no turn and no change of speed."""
    gear, heading = survey.table.pieces[0].status.gear, survey.table.pieces[0].pose.heading
    return next(
        number
        for number, one in enumerate(survey.ventures)
        if one.order.verb == "move" and (one.upshot.status.gear, one.upshot.pose.heading) == (gear, heading)
    )


def terms(match):
    survey = survey_of(match)
    return Terms(*survey.terms[straight_on(survey)])


def test_a_foes_shot_from_where_it_stands_is_the_one_that_the_odds_give(tmp_path):
    match = Field(tmp_path, "throttle").battle("", "foe: {vehicle: battle-tank, at: [120, 250]}")
    survey = survey_of(match)
    view, venture = survey.table.view, survey.ventures[straight_on(survey)]
    (decision,) = view.turn.pending
    after = match.rules.assume(view, decision, match.rules.plan(view, decision, venture.order))
    (threat,) = threats_to(match.rules, after, decision.unit).values()
    taken = Exchange(survey.lanes, survey.lanes.places(0), 0).taken
    lane = survey.lane_of(venture.upshot)
    assert taken.standing[lane] == pytest.approx(threat.mean_damage(decision.unit), rel=0.001)
    assert taken.best[lane] + 1e-4 > taken.likely[lane] > taken.standing[lane] - 1e-4


def test_it_fears_a_fixed_gun_on_its_tail_and_hopes_most_from_being_on_one(tmp_path):
    field = Field(tmp_path, "dicecode")
    chased, chasing = (
        terms(field.battle("", f"foe: {{vehicle: FIGHTER, at: [{x}, 200], heading: 90}}")) for x in (75, 145)
    )
    assert chased.taken > 1.5 * chasing.taken
    assert chasing.shots + chasing.dealt > 1.5 * (chased.shots + chased.dealt)


@pytest.mark.parametrize("system", ["dicecode", "throttle", "windship"])
def test_it_expects_less_fire_with_a_rock_between(tmp_path, system):
    field, foe = Field(tmp_path, system), "foe: {vehicle: FIGHTER, at: [140, 270], heading: 350}"
    assert terms(field.battle("", foe, terrain=ROCK)).taken < 0.9 * terms(field.battle("", foe)).taken


def test_fire_that_a_friend_would_draw_anyway_is_diverted(tmp_path):
    field, foe = Field(tmp_path, "throttle"), "foe: {vehicle: battle-tank, at: [120, 250]}"
    assert terms(field.battle("", foe)).diverted == 0
    together = terms(field.battle("", foe, "beta: {vehicle: FIGHTER, at: [140, 205]}"))
    assert 0.7 * together.taken < together.diverted <= together.taken


def test_of_two_like_enemies_the_frailer_is_worth_more_a_point(tmp_path):
    red, car = (
        "sound: {vehicle: steel, at: [160, 190]}, frail: {vehicle: tin, at: [165, 210]}",
        "speed: 4D, weapons: {gun: {damage: 4D}}",
    )
    designs = f"steel: {{hull: 32, {car}}}, tin: {{hull: 15, {car}}}"
    survey = survey_of(
        Field(tmp_path, "dicecode").battle("", red, "beta: {vehicle: FIGHTER, at: [100, 230]}", designs=designs)
    )
    sound, frail = survey.stakes.worth[1:3]
    assert frail > sound


def test_a_temperament_scales_the_harm_dealt_and_taken(tmp_path):
    field = Field(tmp_path, "dicecode")
    steady, odd = (survey_of(field.battle(keys)).weights for keys in ("", "temperament: {aggression: 2, caution: 3}"))
    assert (odd.shots, odd.dealt, odd.taken) == pytest.approx((2 * steady.shots, 2 * steady.dealt, 3 * steady.taken))


def test_a_move_costs_more_if_it_ends_in_a_friends_way(tmp_path):
    def cost(heading):
        match = Field(tmp_path, "throttle").battle(
            "", blue=f"beta: {{vehicle: half-track, at: [114, 212], speed: 4, heading: {heading}}}"
        )
        table, order = survey_of(match).table, Order.parse("alpha move")
        (decision,) = table.view.turn.pending
        return cost_of(
            table, option_of(match.rules, table.view, decision, order, match.rules.plan(table.view, decision, order))
        )

    assert cost(0) > cost(180) == 0


@pytest.mark.parametrize(
    ("system", "level", "cost"),
    [
        *(("dicecode", level, 1) for level in EFFORTS),
        *((one, "ace", playing.SHREWD) for one in ("throttle", "windship")),
    ],
)
def test_a_search_plays_both_sides_turns_within_its_budget(tmp_path, monkeypatch, system, level, cost):
    match = Field(tmp_path, system).battle("", "foe: {vehicle: FIGHTER, at: [160, 240], heading: 270}")
    view, sides, pick = survey_of(match).table.view, [], playing.Director.pick

    def watched(director, view):
        sides.append(view.turn.pending[0].side)
        return pick(director, view)

    monkeypatch.setattr(playing.Director, "pick", watched)
    THINKERS[level](match.rules, view, view.turn.pending[0], Random(0))
    assert set(sides) == {"red", "blue"}
    assert cost * len(sides) <= EFFORTS[level].nodes


@pytest.mark.parametrize(("player", "rounds"), [("veteran", 1), ("ace", 3), ("veteran*10", replies.DEEPEST)])
def test_nodes_that_are_left_go_on_further_rounds(tmp_path, monkeypatch, player, rounds):
    match = Field(tmp_path, "dicecode").battle("", "foe: {vehicle: FIGHTER, at: [160, 240], heading: 270}")
    view, lines, play_on = survey_of(match).table.view, Counter(), replies._Line.play_on
    monkeypatch.setattr(replies._Line, "play_on", lambda line: lines.update([line]) or play_on(line))
    player_named(player, {})(match.rules, view, view.turn.pending[0], Random(0))
    assert min(lines.values()) == 1
    assert max(lines.values()) >= rounds
    assert (max(lines.values()) == 1) == (player == "veteran")


def test_a_search_minds_the_replies_more_the_more_cautious_the_unit(tmp_path, monkeypatch):
    def played_on(caution, taken):
        monkeypatch.setattr(replies._Line, "_replies", lambda _: taken)
        foe = "foe: {vehicle: FIGHTER, at: [160, 240], heading: 270}"
        match = Field(tmp_path, "dicecode").battle(f"temperament: {{caution: {caution}}}", foe)
        survey = survey_of(match)
        director = playing.Director(match.rules, survey.table.pieces[0].entity)
        return replies._Line(director, survey, Swept(0, 0, 0), []).play_on()

    assert played_on(2, 0) - played_on(2, 10) == pytest.approx(2 * (played_on(1, 0) - played_on(1, 10)))
    assert played_on(1, 0) > played_on(1, 10)


def test_t4_in_the_aces_search_a_repair_takes_an_action_like_any_other(tmp_path):
    """It cannot be assumed, and a search that left the action unspent would mend for ever."""
    match = Field(tmp_path, "throttle").battle("", "foe: {vehicle: spider-walker, at: [160, 240]}")
    foe = unit_named(match.state.world, "foe")
    view = match.rules.as_if_turn(match.state.view("red"), foe)
    view.world.change(foe, Condition, integrity=3)
    (repair,) = (one for one in match.rules.stand_ins.ventures(view, foe, fine=False) if one.order.verb == "repair")
    after = playing.Director(match.rules, foe).after(view, repair)
    assert match.rules.stand_ins.status(after, foe).moves == 1


def test_g5_aloft_a_venture_ends_where_the_move_would_be_cut_short():
    match = nth_battle(stock_scenario("dogfight").opening, {}, 1, 0)
    world = match.state.world.copy()
    unit, other = (unit_named(world, name) for name in ("dragonfly", "shrike"))
    # 3D carries it 15.75 m of the board (D9), which is just where the other is.
    world.change(other, Body, pose=Path(pose_of(world, unit), 15.75).end)
    view = match.rules.as_if_turn(replace(match.state, world=world).view("squadron"), unit)
    cut = 0
    for venture in match.rules.stand_ins.ventures(view, unit, fine=False):
        for _, plan in legal(match.rules, view, view.turn.pending[0], [venture.order]):
            if plan.target is None:
                assert venture.upshot.pose[:2] == pytest.approx(plan.paths[-1].end[:2]), venture.order
                cut += SHORTENED in plan.notes
    assert cut


def test_the_table_gives_a_foe_no_stride_that_ends_on_another_unit(tmp_path):
    def open_strides(blocker):
        red = f"foe: {{vehicle: FIGHTER, at: [160, 240], heading: 270}}, lorry: {{vehicle: FREIGHTER, at: {blocker}}}"
        survey = survey_of(Field(tmp_path, "dicecode").battle("", red))
        foe = [piece.entity for piece in survey.table.pieces].index(unit_named(survey.mind.world, "foe"))
        return (survey.lanes.places(foe).open > 0).sum()

    assert open_strides([148, 240]) < open_strides([175, 240])


@pytest.mark.parametrize("system", ["dicecode", "throttle", "windship"])
def test_in_a_search_a_unit_that_has_left_the_map_neither_moves_nor_is_shot_at(tmp_path, system):
    foe = "foe: {vehicle: FIGHTER, at: [450, 230], heading: 90}"
    match = Field(tmp_path, system).battle("", foe, side="objectives: [{escape: east}]")
    alpha, foe = (unit_named(match.state.world, name) for name in ("alpha", "foe"))
    match.state.world.change(alpha, Body, pose=Pose(497, 200, 90))
    survey, director = survey_of(match), playing.Director(match.rules, alpha)
    after = director.after(survey.mind, survey.ventures[straight_on(survey)])
    assert not after.setup.on_map(pose_of(after.world, alpha))
    assert director.pick(match.rules.as_if_turn(after, alpha)) is None
    assert not any(director.turn(match.rules.as_if_turn(after, foe)).harm.values())
