"""W7 to W11, and W20."""

import icepool
import pytest

from game.rules.windship.components import Condition, Crew, Shares
from game.rules.windship.refit import prospects, refit_of
from game.rules.windship.routine import change_weather, coordinate, keep_footing, keep_watch
from game.rules.windship.system import RULES
from game.rules.windship.vessel import at_work, hull_penalty
from game.rules.windship.weather import Almanac, foreseen
from tests.windship.table import Table, patch

SHIFT = [{"round": 4, "wind": "west"}, {"round": 6, "weather": "rain"}]


def routine(table, rule, *faces):
    return table.run(lambda draft: rule(draft, table.a), *faces)


@pytest.mark.parametrize(
    ("large", "officers", "bonuses"),
    [
        (False, [], [10]),
        (True, ["captain", "mate"], [8]),
        (True, ["captain", "mate", "bosun"], [10]),
        (True, ["mate"], [5]),
        (True, ["bosun"], []),
    ],
)
def test_w7_who_coordinates(large, officers, bonuses):
    table = Table(a={"officers": officers}, ship={"large": large})
    assert routine(table, coordinate, *[10] * len(bonuses)).bonuses == bonuses


def test_w7_coordination_is_under_the_weather_damage_and_crew_modifiers():
    table = Table(a={"hands": 7}, wind="east", weather="rain").set("a", Condition, hull=85)
    assert routine(table, coordinate, 10).bonuses == [10 - 3 - 2 - 3 - 3]


@pytest.mark.parametrize(("face", "degrees"), [(1, 0), (2, 1), (7, 2), (16, 3)])
def test_w7_each_degree_gives_one_to_every_test(face, degrees):
    table = routine(Table(a={"skills": {"pilot": 4}}).set("a", Crew, degrees=2), coordinate, face)
    assert (table.bonus("a fire at b"), table.bonus("a move turn=30")) == (7 + degrees, 1 + degrees)


def test_w7_shares_start_sensibly_and_persist():
    table = Table()
    assert at_work(table.world, table.a) == Shares(8, 6, 0, 2)
    table.play("a crew guns=12 repairs=0").end_turn()
    assert at_work(table.world, table.a) == Shares(8, 12, 0, 0)


def test_w7_hands_are_shared_once_before_acting_and_only_those_aboard():
    assert Table().refusal("a crew guns=11") == "too_few_hands"
    assert {Table().refusal(f"a crew guns={count}") for count in ("-1", "1.5", "all")} == {"bad_order"}
    assert {Table().play(first).refusal("a crew guns=2") for first in ("a move", "a crew")} == {"already_acted"}
    assert Table().play("a fire at b shots=1", 10).refusal("a crew guns=2") == "already_acted"


def test_w7_losses_come_off_repairs_then_guns():
    table = Table().set("a", Crew, hands=11)
    assert at_work(table.world, table.a) == Shares(8, 3, 0, 0)


def test_w8_a_watch_reveals_the_next_change_to_its_own_side_only():
    table = routine(Table(changes=SHIFT), keep_watch, 4)
    blue, red = table.state.view("blue"), table.state.view("red")
    assert (foreseen(blue.world).since, RULES.marks(blue, table.b).wind.foreseen) == (4, 90)
    assert red == Table(changes=[{"round": 9, "gusts": 80}]).state.view("red")
    assert not blue.world.all(Almanac)
    assert [event.seen_by for event in table.events] == [("blue",)]


def test_w8_it_is_kept_until_it_succeeds_and_again_after_each_change():
    table = routine(Table(changes=SHIFT), keep_watch, 3)
    assert not foreseen(table.view().world)
    assert not routine(routine(table, keep_watch, 4), keep_watch).events
    routine(table.run(change_weather, round_now=4), keep_watch, 9)
    assert foreseen(table.view().world).weather == "rain"


def test_w8_it_does_nothing_in_a_storm():
    assert not routine(Table(weather="storm", changes=SHIFT), keep_watch).events


@pytest.mark.parametrize(("face", "penalty"), [(4, -7), (5, -5), (10, -3), (19, -1)])
def test_w9_repairs_take_five_rounds_and_counter_two_points_a_degree(face, penalty):
    table = Table().set("a", Condition, hull=40)
    for _ in range(4):
        table.end_turn()
    assert table.end_turn(face).bonuses == [8 - 7]
    assert (hull_penalty(table.world, table.a), table.condition().hull) == (penalty, 40)


def test_w9_repairs_need_their_hands_and_give_no_bonus():
    assert Table().set("a", Condition, hull=85).play("a crew repairs=1").end_turn().condition().work == 0
    assert Table().set("a", Condition, hull=85, work=4).end_turn(20).condition().patched == 3


def test_w9_a_jury_rig_brings_back_lost_sails():
    condition = Table().set("a", Condition, sails=0, work=4).end_turn(5).condition()
    assert (condition.sails, condition.masts) == (6, 20)


def test_w10_fire_burns_on_through_protection_and_lowers_the_maximum():
    condition = Table().set("a", Condition, fire=3).end_turn().end_turn().condition()
    assert (condition.hull, condition.burnt, condition.fire) == (94, 6, 3)


def test_w10_each_hand_lowers_it_by_one_and_then_goes_back_to_work():
    table = Table().set("a", Condition, fire=5).play("a crew guns=3 fires=3").end_turn()
    assert (table.condition().fire, table.condition().hull) == (2, 98)
    table.end_turn()
    assert (table.condition().fire, table.condition().hull, table.crew().shares) == (0, 98, Shares(8, 6, 0, 2))


@pytest.mark.parametrize(("face", "fire"), [(3, 0), (4, 3)])
def test_w10_a_clean_hit_from_a_fire_pot_starts_one(face, fire):
    table = Table(ship={"weapons": {"pot": {"damage": 12, "fire": 3}}})
    assert table.play("a fire at b", face).condition("b").fire == fire


@pytest.mark.parametrize(("face", "fallen"), [(5, 2), (6, 0)])
def test_w11_past_minus_four_footing_needs_a_full_success(face, fallen):
    table = routine(Table(a={"hands": 29}, wind="north"), keep_footing, face)
    assert (table.bonuses, table.crew().fallen) == ([5], fallen)
    assert routine(table, coordinate, 10).crew().fallen == 0


def test_w11_a_crew_of_fewer_than_ten_tests_too_and_risks_one_hand():
    assert routine(Table(a={"hands": 9}, wind="north"), keep_footing, 1).crew().fallen == 1


def test_w3_w8_the_lookout_makes_a_crew_test():
    astern, against = (
        routine(Table(wind=wind, changes=SHIFT), keep_watch, 1).bonuses[0] for wind in ("south", "north")
    )
    assert against - astern == -5


def test_w11_w15_only_modifiers_or_terrain_past_minus_four_call_for_it():
    assert not routine(Table(wind="east", terrain=[patch("rough")]), keep_footing).events
    assert routine(Table(terrain=[patch("dense")]), keep_footing, 10).bonuses == [5]


@pytest.mark.parametrize(
    ("lost", "bill", "planning"),
    [(40, 1600, -40), (50, 2000, -50), (60, 3600, -90), (80, 4800, -120), (90, 7200, -180)],
)
def test_w20_materials_and_planning_share_their_multipliers(lost, bill, planning):
    table = Table().set("a", Condition, hull=100 - lost)
    refit = refit_of(table.world, table.a)
    assert (refit.materials, refit.planning.bonus) == (bill, 15 + planning)
    assert [test.bonus for test in refit.work] == [15 - lost + 5 * degrees for degrees in range(4)]


def test_w20_the_chances_agree_with_icepool():
    def degrees(bonus):
        return (icepool.d20 + bonus).map(lambda total: (total >= 6) + (total >= 11) + (total >= 20))

    work = degrees(-7).map(lambda planned: degrees(-7 + 5 * planned))
    table = Table().set("a", Condition, hull=78)
    expected = 0.4, float((work > 0).mean()), 3 * float(work.mean())
    assert prospects(refit_of(table.world, table.a)) == pytest.approx(expected)


def test_w20_the_report_lists_only_what_can_be_mended():
    table = Table()
    assert RULES.ledger(table.state) is None
    ((unit, row),) = RULES.ledger(table.set("a", Condition, hull=60, burnt=7).set("b", Condition, hull=0).state).rows
    assert (unit, row[:3]) == (table.a, ("40", "7", "1600"))
