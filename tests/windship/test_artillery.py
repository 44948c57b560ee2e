"""W16 to W19."""

from collections import Counter

import icepool
import pytest

from game.dice import Roller, SeededDice
from game.rules.windship.components import Condition, Crew, Helm, Rigging, Structure
from game.rules.windship.models import Officer, Pace
from game.turns.draft import Draft
from game.world.terrain import Feature, Ground
from game.world.units import Body, Fate, Hidden
from tests.windship.table import Table, patch

ONE = "a fire at b shots=1"  # gunner 5, and 2 for size; 14 damage against protection 4
UNDER_WAY = {"pace": "cruise"}
POWERED = {"generator": True, "crystals": 3}


@pytest.mark.parametrize(
    ("at", "code"),
    [
        ([340, 260], None),
        ([339, 260], "out_of_arc"),
        ([260, 300], None),
        ([500, 300], None),
        ([501, 300], "out_of_range"),
    ],
)
def test_w16_g3_a_piece_fires_only_at_what_it_faces(at, code):
    assert Table(b={"at": at}).refusal(ONE) == code


def test_w16_a_bow_piece_fires_ahead_and_can_be_named():
    weapons = {"gun": {"damage": 14}, "chaser": {"damage": 12, "mount": "bow"}}
    table = Table(b={"at": [300, 260]}, ship={"weapons": weapons})
    assert (table.refusal("a fire gun at b"), table.refusal("a fire gnu at b")) == ("out_of_arc", "unknown_weapon")
    assert table.play("a fire chaser at b", 10).condition("b").hull == 92


@pytest.mark.parametrize(("metres", "penalty"), [(50, 0), (51, -3), (120, -3), (121, -7)])
def test_w16_g2_range(metres, penalty):
    assert Table(b={"at": [300 + metres, 300]}).bonus(ONE) == 7 + penalty


def test_w16_g4_cover_and_both_paces_count_but_not_wind_or_damage():
    table = Table(a={"pace": "top"}, b={"pace": "top"}, terrain=[patch("cover", 320, radius=5)], wind=0, gusts=60)
    assert table.set("a", Condition, hull=85).bonus(ONE) == 7 - 3 - 3 - 3
    assert Table(terrain=[patch("smoke", 320, radius=5)]).refusal(ONE) == "no_sight"


@pytest.mark.parametrize(("face", "hull"), [(1, 100), (2, 95), (7, 90), (16, 85)])
def test_w1_w16_damage_is_the_rating_less_protection_by_degree(face, hull):
    assert Table(a={"skills": {"gunner": 2}}).play(ONE, face).condition("b").hull == hull


def test_w16_a_piece_needs_its_hands_and_a_round_to_reload():
    assert Table().play("a crew guns=1").refusal(ONE) == "not_crewed"
    assert len(Table().play("a crew guns=5").play("a fire at b", 9, 9).bonuses) == 2
    table = Table().play("a fire at b", 9, 9, 9)
    assert table.refusal(ONE) == table.end_turn().refusal(ONE) == "not_loaded"
    assert not table.end_turn().refusal(ONE)


def test_w16_nothing_is_reloaded_without_hands():
    table = Table().play("a fire at b", 9, 9, 9).end_turn().play("a crew guns=0").end_turn()
    assert table.refusal(ONE) == "not_loaded"


@pytest.mark.parametrize(
    ("part", "penalty", "after"),
    [
        ("sails", -5, (100, 8, 20, 20)),
        ("masts", -7, (100, 14, 8, 20)),
        ("generator", -7, (100, 20, 20, 10)),
        ("intake", -15, (100, 20, 20, 0)),
        ("timbers", -10, (85, 20, 20, 20)),
    ],
)
def test_w17_each_called_shot_has_its_penalty_and_its_pool(part, penalty, after):
    table = Table(enemy=POWERED).play(f"{ONE} part={part}", 4 - penalty)
    condition = table.condition("b")
    assert (table.bonuses, (condition.hull, condition.sails, condition.masts, condition.generator)) == (
        [7 + penalty],
        after,
    )


def test_w17_a_part_that_is_lacking_or_lost_is_refused():
    table = Table().set("b", Condition, sails=0)
    assert {table.refusal(f"{ONE} part={part}") for part in ("sails", "generator", "intake")} == {"no_such_part"}
    assert (table.refusal(f"{ONE} part=keel"), table.odds(f"{ONE} part=masts").pools[table.b].left) == ("bad_order", 20)


@pytest.mark.parametrize(("medium", "y"), [("water", 292), ("air", 292), ("ground", 300)])
def test_w17_with_no_sails_it_drifts_or_on_land_stops(medium, y):
    table = Table(b=UNDER_WAY, medium=medium).set("b", Condition, sails=5).play(f"{ONE} part=sails", 10, 1)
    assert (table.helm("b").pace, table.refusal("b move pace=slow")) == (Pace.STOPPED, "adrift")
    assert table.play("b move turn=20").pose("b") == pytest.approx((340, y, 20))


def test_w17_with_no_sails_it_runs_on_its_generator_until_the_crystals_are_gone():
    table = Table(ship=POWERED, wind="north").set("a", Condition, sails=0)
    assert table.bonus("a move turn=30") == 7
    for _ in range(3):
        table.play("a move").end_turn()
    assert (table.is_at(300, 204), table.refusal("a move pace=slow")) == (True, "adrift")


def test_w17_with_no_masts_it_cannot_steer_or_dodge():
    table = Table().set("a", Condition, masts=0)
    assert (table.refusal("a move turn=1"), table.refusal("a move pace=slow")) == ("out_of_control", None)
    assert len(table.odds("b fire at a shots=1").checks) == 1


def test_w17_a_generator_ignores_the_winds_direction_but_not_gusts_and_setting_sail_takes_two_rounds():
    table = Table(ship=POWERED | {"crystals": 9}, wind="north", gusts=50).play("a furl")
    assert (table.bonus("a move"), table.refusal("a unfurl")) == (5, "already_acted")
    assert table.end_turn().play("a unfurl").end_turn().bonus("a move") == 5
    assert (table.end_turn().bonus("a move"), table.world.get(table.a, Rigging).crystals) == (0, 6)
    assert Table().refusal("a furl") == "no_gear"


def test_w17_a_lost_generator_cuts_the_pace_and_with_furled_sails_leaves_it_helpless():
    table = Table(ship=POWERED).play("a furl").set("a", Condition, generator=0).next_turn()
    assert (table.refusal("a move pace=slow"), table.refusal("a move turn=5")) == ("adrift", "out_of_control")
    assert table.end_turn().refusal("a move pace=slow") == "adrift"
    assert table.end_turn().play("a move pace=cruise", 10).next_turn().refusal("a move pace=top") == "too_fast"


@pytest.mark.parametrize(("face", "hands", "first"), [(4, 19, "captain"), (9, 18, "captain"), (18, 17, "mate")])
def test_w7_w18_a_hand_falls_for_every_four_points_and_a_critical_fells_the_captain(face, hands, first):
    table = Table(enemy={"large": True}).play(f"{ONE} part=crew", face)
    assert (table.bonuses, table.crew("b").hands, table.crew("b").officers[0]) == ([2], hands, Officer(first))
    assert table.condition("b").hull == 100


def test_w18_a_vessel_with_nobody_left_is_out():
    assert Table(b={"hands": 2}).play(f"{ONE} part=crew", 9).fate("b") is Fate.DISABLED


@pytest.mark.parametrize(("degrees", "bonuses"), [(0, [7, 2, -3]), (1, [8, 8, 3]), (2, [9, 9, 9])])
def test_w19_each_further_piece_is_harder_unless_coordination_frees_it(degrees, bonuses):
    assert Table().set("a", Crew, degrees=degrees).play("a fire at b", 9, 9, 9).bonuses == bonuses


def test_w19_separate_orders_count_together():
    assert Table().play(ONE, 9).bonus(ONE) == 2


def test_w1_w12_w19_each_dodge_is_a_further_action_until_the_next_turn():
    table = Table(b=UNDER_WAY).set("a", Crew, degrees=2).play("a fire at b", 5, 11, 5, 11, 5, 11)
    assert table.bonuses[1::2] == [10 - 5 - 5, -5, -10]
    assert table.condition("b").hull == 100 - 0 - 5 - 10
    assert table.next_turn("b").helm("b").dodges == 0


def test_w13_a_critical_is_spent_on_a_dodge_if_that_comes_first():
    table = Table(b=UNDER_WAY).set("b", Helm, flair=True).play("a fire at b shots=2", 10, 1, 10, 1)
    assert (table.bonuses[1::2], table.helm("b").flair) == ([5, -5], False)


def test_w16_w19_a_broadside_agrees_with_icepool():
    def after(bonus):
        def shot(damage, dodges, face, dodge):
            total, dodged = face + bonus, dodge - 5 * dodges
            if total < 6:
                return damage, dodges
            points = 5 if total < 11 else 10 if total < 20 else 15
            return damage + (0 if dodged >= 11 else points // 2 if dodged >= 6 else points), dodges + 1

        return lambda state, face, dodge: shot(*state, face, dodge)

    state = icepool.Die([(0, 0)])
    for bonus in (7, 2, -3):
        state = icepool.map(after(bonus), state, icepool.d20, icepool.d20, star=False)
    expected, odds = state.marginals[0], Table(b=UNDER_WAY).odds("a fire at b")
    assert dict(odds.damage[2].of) == pytest.approx({one: float(expected.probability(one)) for one in expected})
    assert odds.outcomes["miss"] == pytest.approx(float(expected.probability(0)))


def test_w16_the_odds_of_a_broadside_agree_with_play():
    table, losses, battles = Table(b=UNDER_WAY), Counter(), 1000
    found = table.look("a fire at b")
    for seed in range(battles):
        draft = Draft(table.state, SeededDice(Roller(seed)))
        found.plan.steps[0].run(draft)
        losses[100 - draft.world.get(table.b, Condition).hull] += 1
    damage = found.forecast.damage[table.b]
    assert max(abs(losses[points] / battles - damage[points]) for points in range(46)) < 0.04
    assert sum(points * count for points, count in losses.items()) / battles == pytest.approx(
        damage.mean(float), abs=0.8
    )


def test_w16_the_largest_broadside_is_still_exact():
    table = Table(b=UNDER_WAY, ship={"hands": 60, "weapons": {"gun": {"count": 12, "damage": 14}}})
    odds = table.odds("a fire at b")
    assert (odds.damage[table.b].exact, sum(odds.outcomes.values())) == (True, pytest.approx(1))


@pytest.mark.parametrize(("medium", "stays"), [("water", False), ("ground", True)])
def test_g8_only_a_land_vessel_leaves_a_wreck(medium, stays):
    table = Table(medium=medium).set("b", Condition, hull=10).play(ONE, 10)
    assert (table.fate("b"), table.world.has(table.b, Body)) == (Fate.DESTROYED, stays)


def test_g4_a_building_is_a_target_and_leaves_rubble():
    table = Table(terrain=[patch("building", 260, radius=5, name="fort", hull=15, armour=2)])
    assert table.refusal("a fire at fort part=sails") == "no_such_part"
    assert table.play("a fire at fort shots=1", 10).world.get(table["fort"], Structure).hull == 3
    assert table.play("a fire at fort shots=1", 10).world.get(table["fort"], Feature).kind is Ground.RUBBLE


def test_g10_firing_reveals_a_hidden_vessel():
    table = Table(a={"hidden": True})
    assert not table.play(ONE, 10).world.has(table.a, Hidden)
