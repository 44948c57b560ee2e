"""W12 to W14."""

import icepool
import pytest

from game.content.scenario import check
from game.content.stock import locate
from game.rules.windship.components import Activation, Condition, Helm
from game.rules.windship.models import Pace
from game.rules.windship.vessel import grappled_with
from game.turns.events import Kind
from game.world.geometry import ahead_of
from game.world.units import Fate
from tests.windship.table import Table, patch

NEAR = {"at": [320, 290]}


def level(**keys):
    return Table(**{"b": NEAR} | keys).set("a", Activation, level_with=2)


def grappled(**keys):
    """After a first bout that the boarders only just win."""
    return level(**keys).play("a board b", 10, 1).next_turn("a").next_turn("b")


@pytest.mark.parametrize(
    ("pace", "order", "bonus"),
    [
        ("top", "move turn=20", 10 - 5),
        ("cruise", "move turn=21", 10 - 3),
        ("cruise", "move turn=-45", 10 - 3),
        ("cruise", "move turn=-46", 10 - 5),
        ("cruise", "move turn=-90", 10 - 5),
        ("cruise", "move turn=-180", 10 - 7),
        ("cruise", "move pace=slow", 10 - 3),
        ("cruise", "move pace=stopped", 10 - 5),
        ("slow", "move pace=top", 10 - 5 - 5),
        ("cruise", "manoeuvre slalom", 10 - 5),
        ("slow", "manoeuvre moor", 10 + 5 - 3),
        ("stopped", "manoeuvre back", 10 + 5 - 3),
        ("cruise", "manoeuvre dive", 10 - 5),
        ("cruise", "manoeuvre loop", 10 - 21),
    ],
)
def test_w12_each_manoeuvre_has_its_modifier(pace, order, bonus):
    assert Table(a={"pace": pace}, medium="air").bonus(f"a {order}") == bonus


@pytest.mark.parametrize(
    ("pace", "order", "code"),
    [
        ("cruise", "move pace=slow turn=21", "turn_too_sharp"),
        ("cruise", "move turn=181", "turn_too_sharp"),
        ("stopped", "move pace=top", "acceleration"),
        ("cruise", "move pace=fast", "bad_order"),
        ("cruise", "manoeuvre slalom pace=slow", "acceleration"),
        ("cruise", "manoeuvre moor", "too_fast"),
        ("cruise", "manoeuvre back", "must_stop"),
        ("cruise", "manoeuvre dive", "wrong_medium"),
        ("cruise", "manoeuvre jig", "unknown_manoeuvre"),
        ("stopped", "level b", "too_slow"),
    ],
)
def test_w12_what_cannot_be_ordered(pace, order, code):
    assert Table(a={"pace": pace}).refusal(f"a {order}") == code


def test_w12_one_manoeuvre_a_round():
    assert Table().play("a move").refusal("a manoeuvre slalom") == "already_moved"


def test_w12_a_moored_vessel_does_not_drift_and_leaves_at_slow_pace():
    table = Table(a={"pace": "slow"}).play("a manoeuvre moor", 5).next_turn()
    assert (table.bonus("a move pace=slow"), table.refusal("a move pace=cruise")) == (12, "acceleration")
    assert table.play("a crew sails=0").play("a move").is_at(300, 292)
    assert not table.next_turn().play("a crew sails=8").play("a move pace=slow", 5).helm().moored


@pytest.mark.parametrize("stabiliser", [True, False])
def test_w12_a_loop_loses_control_without_a_stabiliser(stabiliser):
    table = Table(a={"skills": {"pilot": 20}}, ship={"stabiliser": stabiliser}, medium="air")
    table.set("b", Helm, level_with=table.a).play("a manoeuvre loop", 15, *[20] * (not stabiliser))
    assert (table.helm().capsized, table.is_at(300, 300), table.helm("b").level_with) == (not stabiliser, True, None)


def test_w12_a_slalom_spoils_shots_until_the_next_turn():
    table = Table(b={"at": [340, 280]}).play("a manoeuvre slalom", 10)
    assert (table.bonus("b fire at a"), table.next_turn().bonus("b fire at a")) == (7 - 3, 7)


def test_w1_w12_drawing_level_is_opposed_and_must_end_within_20_m():
    assert Table(b=NEAR | {"skills": {"pilot": 8}}).bonus("a level b") == 10 - (8 - 5)
    assert Table(b=NEAR).play("a level b", 10).helm().level_with == 2
    assert Table(b={"at": [300, 229]}).look("a level b").plan
    assert Table(b={"at": [300, 225]}).refusal("a level b") == "out_of_reach"


def test_w12_overtaking_is_opposed_and_ends_ahead():
    table = Table(b=NEAR)
    assert table.bonus("a overtake b") == 5
    assert ahead_of(table.pose("b"), table.play("a overtake b", 10).pose()) > 10
    assert table.next_turn().refusal("a overtake b") == "out_of_reach"


def test_w12_a_landed_vessel_is_lower_and_is_reached_by_diving():
    table = Table(b={"at": [315, 255], "moored": True}, medium="air")
    assert table.refusal("a level b") == "moored"
    assert (table.play("a manoeuvre dive", 10).is_at(300, 252), table.helm().level_with) == (True, table.b)


def test_w13_the_worked_case():
    odds = Table(wind="west").set("a", Condition, hull=70).odds("a move turn=30")
    assert odds.checks[0].roll.code.pips == -1
    expected = {"critical_failure": 0.05, "failure": 0.25, "partial": 0.25, "success": 0.45, "critical": 0}
    assert odds.outcomes == pytest.approx(expected)


def test_w13_holding_a_gentle_pace_needs_no_test_except_in_gusts_or_a_storm():
    assert not Table(weather="fog", gusts=49).odds("a move turn=20").checks
    assert (Table(gusts=50).bonus("a move"), Table(weather="storm").bonus("a move")) == (5, 3)


def test_w13_a_critical_gives_five_on_the_next_piloting_test_only():
    table = Table().play("a move turn=-30", 13).next_turn().play("a move").next_turn()
    assert table.bonus("a move turn=-30") == 10 - 3 + 5
    assert table.play("a move turn=30", 1).next_turn().bonus("a move turn=30") == 10 - 3


@pytest.mark.parametrize(
    ("pace", "order", "faces", "after", "metres", "hull"),
    [
        ("cruise", "pace=slow", [4], "slow", 16, 100),  # success
        ("cruise", "pace=slow", [3], "slow", 8, 100),  # partial
        ("slow", "pace=cruise", [3], "cruise", 32, 95),  # partial, speeding up
        ("top", "", [5], "top", 24, 100),  # partial, holding
        ("cruise", "pace=top", [3, 6], "cruise", 32, 100),  # failure, recovered
        ("cruise", "pace=top", [3, 5], "slow", 16, 95),  # failure
        ("slow", "pace=top", [3, 5], "stopped", 0, 95),
        ("top", "pace=cruise", [3, 5, 11], "cruise", 32, 95),  # at top pace, kept upright
    ],
)
def test_w13_what_each_result_does(pace, order, faces, after, metres, hull):
    table = Table(a={"pace": pace}).play(f"a move {order}", *faces)
    assert (table.helm().pace, table.condition().hull, table.helm().capsized) == (after, hull, False)
    assert table.is_at(300, 300 - metres)


@pytest.mark.parametrize(("face", "hands"), [(1, 18), (2, 20)])
def test_w13_three_failures_at_top_pace_capsize_it_and_the_crew_may_fall(face, hands):
    table = Table(a={"pace": "top", "skills": {"athletics": 4}}).play("a move pace=cruise", 3, 5, 10, face)
    assert table.bonuses == [2, 0, -5, 4]
    assert (table.helm().capsized, table.helm().pace, table.crew().hands) == (True, Pace.STOPPED, hands)


@pytest.mark.parametrize(("pace", "capsized", "heading"), [("cruise", False, 60), ("top", True, 0)])
def test_w13_a_critical_failure_costs_ten_and_stops_it(pace, capsized, heading):
    table = Table(a={"pace": pace, "skills": {"pilot": 0}}).play("a move turn=-30", 1, 10)
    assert (table.condition().hull, table.helm().pace, table.helm().capsized) == (90, Pace.STOPPED, capsized)
    assert table.pose().heading == pytest.approx(heading)


@pytest.mark.parametrize(("medium", "bonus"), [("water", 5), ("air", 0)])
def test_w12_w13_righting_takes_the_round_and_a_test_which_aloft_is_controlling_a_fall(medium, bonus):
    table = Table(a={"pace": "stopped", "skills": {"pilot": 0}}, medium=medium).set("a", Helm, capsized=True)
    assert {table.refusal("a move"), table.refusal("a fire at b")} == {"capsized"}
    assert table.bonus("a end") == bonus
    assert not table.play("a end", 6 - bonus).helm().capsized
    assert table.world.get(table.a, Activation).ended


def test_w13_the_damage_at_top_pace_agrees_with_icepool():
    def damage(first):
        failed = (icepool.d20 - 3 < 6).if_else(5, 0)
        return 10 if first <= 0 else failed if first <= 5 else 0

    expected = (icepool.d20 - 1).map(damage)
    odds = Table(a={"pace": "top"}, wind="west").odds("a move turn=-30")
    assert dict(odds.damage[1].of) == pytest.approx({one: float(expected.probability(one)) for one in expected})
    assert {str(label): chance for label, chance in odds.risks}["Capsizes"] == pytest.approx(0.05 + 0.25 * 0.4 * 0.65)


@pytest.mark.parametrize("verb", ["ram", "board"])
def test_w14_a_charge_needs_to_have_drawn_level_in_the_round_before(verb):
    table = Table(b=NEAR)
    assert table.refusal(f"a {verb} b") == "not_level"
    assert table.play("a level b", 10).next_turn().bonus(f"a {verb} b") == 10 - 7
    assert table.next_turn().refusal(f"a {verb} b") == "not_level"


@pytest.mark.parametrize("medium", ["water", "air"])
@pytest.mark.parametrize(("face", "own"), [(10, 95), (5, 90)])
def test_w13_w14_a_ram_does_five_and_ten_and_a_partial_strains_the_rammer(medium, face, own):
    table = level(medium=medium).play("a ram b", face)
    assert (table.condition().hull, table.condition("b").hull) == (own, 90)


@pytest.mark.parametrize(("face", "hulls"), [(10, (95, 90)), (11, (98, 95)), (16, (100, 100))])
def test_w1_w14_a_ram_is_dodged_against_the_whole_of_the_pilots_figure(face, hulls):
    table = level(b=NEAR | {"pace": "cruise"})
    assert table.odds("a ram b").outcomes == pytest.approx({"hit": 0.45, "half": 0.225, "miss": 0.325})
    table.play("a ram b", 10, face)
    assert (table.bonuses, (table.condition().hull, table.condition("b").hull)) == ([3, 10 - 10 - 5], hulls)


def test_w14_boarding_does_five_to_both_and_holds_them_fast():
    table = grappled()
    assert (table.condition().hull, table.condition("b").hull, table.helm().pace) == (95, 95, Pace.STOPPED)
    assert {table.refusal("a move"), table.refusal("b move")} == {"grappled"}


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"ship": {"grapnels": False}}, "no_gear"),
        ({"enemy": {"large": True}}, "no_gear"),
        ({"medium": "air"}, "no_gear"),
        ({"medium": "air", "enemy": {"large": True}, "ship": {"gangplanks": True}}, None),
    ],
)
def test_w14_boarding_needs_grapnels_and_sometimes_gangplanks(keys, code):
    assert level(**keys).refusal("a board b") == code


def test_w14_the_crews_fight_until_one_strikes():
    table = grappled()
    assert (table.crew("b").hands, table.bonus("a fight"), table.bonus("b fight")) == (17, 6, 4)
    assert (table.play("a fight", 5).crew("b").hands, table.fate("b")) == (11, None)
    assert (table.play("b fight", 4).crew("b").hands, table.fate("b")) == (8, Fate.SURRENDERED)
    assert not table.next_turn().refusal("a move pace=slow")


@pytest.mark.parametrize(("face", "other"), [(6, 1), (7, None)])
def test_w14_or_cuts_free(face, other):
    table = grappled().play("b cut", face)
    assert (table.bonuses, grappled_with(table.world, table.b)) == ([-1], other)


def test_w14_g5_meeting_an_unseen_vessel_does_five_to_each_and_reveals_it():
    table = Table(b={"at": [300, 260], "hidden": True}).play("a move")
    assert (table.condition().hull, table.condition("b").hull, table.helm().pace) == (95, 95, Pace.STOPPED)
    assert [event.kind for event in table.events] == [Kind.MOVE, Kind.REVEAL, Kind.COLLISION]


def test_g5_a_blocked_path_is_offered_as_a_ram_and_aloft_is_not_blocked():
    refusal = level(b={"at": [300, 270]}).look("a move").refusal
    assert (refusal.code, str(refusal.offer)) == ("path_blocked", "a ram b")
    assert Table(a={"pace": "top"}, b={"at": [300, 275]}, medium="air").play("a move", 10).is_at(300, 252)


def test_w14_g5_a_vessel_that_drifts_onto_a_rock_is_hurt_only_once():
    table = Table(terrain=[patch("rock", y=280, radius=5)]).set("a", Condition, sails=0).next_turn()
    assert table.look("a move").plan.collides
    hulls = [table.play("a move").next_turn().condition().hull for _ in range(4)]
    assert hulls == [95] * 4


def test_g7_leaving_the_map_is_fleeing_with_a_warning():
    table = Table(a={"at": [300, 20]})
    assert table.look("a move").plan.leaves_map
    assert table.play("a move").fate("a") is Fate.FLED


def capsized(pilot):
    return Table(a={"pace": "stopped", "skills": {"pilot": pilot}}).set("a", Helm, capsized=True)


def test_w13_righting_is_a_piloting_test_with_its_critical_and_its_mishap():
    assert capsized(0).play("a end", 15).helm().flair
    assert not capsized(0).play("a end", 14).helm().flair
    # Slow pace is +5, so a pilot of -10 has a mishap on 5 or less.
    assert capsized(-10).odds("a end").mean_damage(capsized(-10).a) == pytest.approx(10 * 5 / 20)
    assert capsized(-10).play("a end", 5, 20).condition().hull == 90


def test_w14_the_odds_count_the_vessel_that_a_failed_turn_would_run_into():
    """An about-turn is d20 + 0 - 7. On 12 or less it fails, and runs on into a vessel 14 m off its bow."""
    table = Table(a={"skills": {"pilot": 0}}, b={"at": [300, 266]})
    failures = table.odds("a move turn=180").damage[table.b]
    assert set(failures.of) == {0, 5}
    assert failures[5] == pytest.approx(12 / 20)


def test_w14_a_dive_onto_a_landed_vessel_is_opposed_like_any_drawing_level():
    landed = {"at": [310, 252], "moored": True, "skills": {"pilot": 9}}
    table = Table(a={"skills": {"pilot": 10}}, b=landed, medium="air")
    assert table.bonus("a manoeuvre dive") == 10 - 5 - (9 - 5)


def test_a_sharp_turn_must_stay_under_a_right_angle(tmp_path):
    text = locate("weather-gauge").read_text("utf-8") + "house: {turns: {sharp: 90}}\n"
    (path := tmp_path / "own.yaml").write_text(text, "utf-8")
    assert [str(problem.message) for problem in check(path)] == ["'sharp' must be below 90"]
