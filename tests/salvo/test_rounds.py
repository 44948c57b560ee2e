"""Sealed orders, and everything happening at once."""

from itertools import permutations
from random import Random

import pytest

from game.ai import LEVELS
from game.rules.salvo.system import RULES
from game.turns.events import Flourish, Kind
from game.turns.orders import IllegalOrder
from game.turns.queries import prospect, threats_to
from game.turns.state import Ending, Result
from game.world.units import Fate
from tests.salvo.table import Table, duel, ship

FRAIL = {"design": {"hull": 5}}


def test_s1_there_is_no_initiative_and_every_station_is_asked_at_once():
    table = duel()
    assert table.state.roller.count == 0
    assert table.stations("alpha") == table.stations("bravo") == ["helm", "pilot", "laser"]
    assert all(decision.sealed for decision in table.state.turn.pending)


@pytest.mark.parametrize("second", ["alpha dodge", "alpha ram bravo", "alpha fire tube at bravo"])
def test_s1_a_pilot_has_one_action(second):
    table = duel(15)
    table.seal("alpha fire beam at bravo")
    with pytest.raises(IllegalOrder) as refusal:
        table.seal(second)
    assert refusal.value.code == "wrong_station"


def test_s1_nothing_happens_until_the_last_order_is_in():
    table = duel()
    world = table.world
    table.seal(
        "alpha move 105,100", "alpha fire beam at bravo", "alpha fire laser at bravo", "bravo move", "bravo dodge"
    )
    assert (table.world, table.state.roller.count) == (world, 0)
    assert not any(chapter.beats for chapter in table.match.story[1:])


def test_s1_one_sides_sealed_orders_change_nothing_in_the_others_view_odds_or_computer_choice():
    def as_red_sees_it(*orders):
        table = duel(18)
        table.seal(*orders)
        view = table.state.view("red")
        seen = [
            view,
            RULES.marks(view, None),
            RULES.sheet(view, table.id("alpha")),
            threats_to(RULES, view, table.id("bravo")),
        ]
        for decision in view.turn.pending:
            seen += [prospect(RULES, view, order).forecast for order in RULES.candidates(view, decision)]
            seen += [level(RULES, view, decision, Random(seed)) for level in LEVELS.values() for seed in range(3)]
        return seen

    fleeing = as_red_sees_it("alpha move 92,95 turn=60", "alpha dodge", "alpha guard")
    assert fleeing == as_red_sees_it("alpha move 109,100", "alpha ram bravo", "alpha fire laser at bravo")


def test_s1_who_commits_first_changes_nothing():
    endings = []
    for orders in permutations(("alpha fire beam at bravo", "bravo fire laser at alpha", "bravo dodge")):
        table = duel()
        table.round(*orders, dice=None)
        endings.append(table.state)
    assert endings == [endings[0]] * 6


def test_s1_a_ship_with_nothing_in_reach_is_only_asked_to_move_and_dodges():
    table = duel(100, bravo={"design": {"weapons": {}}})
    assert table.stations("bravo") == ["helm"]
    assert "It has nothing to attack, so it will dodge" in table.notes("alpha fire beam at bravo")
    table.round("alpha fire beam at bravo", dice=[100, 100])
    assert table.hull("bravo") == 60


def test_s1_a_ship_is_asked_whenever_both_thrusts_could_close_the_range():
    assert duel(180).stations("alpha") == ["helm", "pilot", "laser"]
    assert duel(181).stations("alpha") == ["helm"]


def test_s2_one_dodge_roll_answers_every_attack_and_each_rolls_for_itself():
    table = Table(blue={"alpha": ship(100), "ally": ship(100, 110)}, red={"bravo": ship(130)})
    # The dodge comes to 100; the beams to 100 and 101.
    table.round("alpha fire beam at bravo", "ally fire beam at bravo", "bravo dodge", dice=[45, 45, 46, 20])
    assert [str(event.verdict.label) for event in table.events if event.kind is Kind.SHOT] == ["Miss", "Hit"]
    assert table.hull("bravo") == 45


def test_s2_an_attack_cannot_be_split():
    assert duel().refusal("alpha fire beam at bravo bravo") == "bad_order"


def test_s5_two_ships_destroy_each_other():
    table = duel(alpha=FRAIL, bravo=FRAIL)
    table.round("alpha fire beam at bravo", "bravo fire beam at alpha", dice=[20, 20, 20, 20])
    assert table.state.turn.result == Result((), Ending.LAST_STANDING, 1)


def test_s5_three_ships_kill_each_other_in_a_ring():
    table = Table(a={"one": ship(100, **FRAIL)}, b={"two": ship(130, **FRAIL)}, c={"three": ship(115, 120, **FRAIL)})
    table.round("one fire laser at two", "two fire laser at three", "three fire laser at one", dice=[10, 7] * 3)
    assert {table.fate(name) for name in ("one", "two", "three")} == {Fate.DESTROYED}
    assert table.state.turn.result == Result((), Ending.LAST_STANDING, 1)


def test_s5_a_ship_drops_out_only_from_the_next_round():
    table = Table(blue={"alpha": ship(100)}, red={"bravo": ship(130, **FRAIL), "mate": ship(130, 120)})
    table.round("alpha fire beam at bravo", "bravo fire laser at alpha", dice=[20, 20, 10, 7])
    assert (table.hull("alpha"), table.stations("bravo")) == (53, [])


def test_s5_a_turret_wrecked_this_round_still_fires():
    table = duel()
    table.round("alpha fire beam at bravo", "bravo fire laser at alpha", dice=[100, 10, 1, 10, 7])
    assert (table.hull("alpha"), table.stations("bravo")) == (53, ["helm", "pilot"])


def test_s5_all_moves_are_told_together_and_then_all_shots():
    table = duel()
    table.round(
        "alpha move 101,100", "alpha fire beam at bravo", "bravo dodge", "bravo fire laser at alpha", dice=[1] * 3
    )
    assert [(event.kind, event.together, event.flourish) for event in table.events[:-1]] == [
        *[(Kind.ACTIVATION, True, Flourish.NONE)] * 2,
        (Kind.MOVE, True, Flourish.BURN),
        (Kind.MOVE, True, Flourish.NONE),
        (Kind.OTHER, False, Flourish.NONE),
        *[(Kind.SHOT, True, Flourish.BEAM)] * 2,
    ]


def test_g8_conceding_in_mid_round_spoils_the_attacks_on_that_side():
    table = Table(a={"one": ship(100)}, b={"two": ship(130)}, c={"three": ship(115, 130)})
    table.seal("one fire beam at two", "two fire laser at one", "three fire laser at two", "b concede")
    table.round()
    assert (table.state.turn.round, table.hull("one"), table.log().count("two is out of the fight")) == (2, 60, 2)


def test_g10_a_reserve_is_asked_from_the_round_in_which_it_arrives():
    red = {"bravo": ship(130), "late": ship(150, reserve=True)}
    table = Table(blue={"alpha": ship(100)}, red=red, triggers=[{"when": {"round": 2}, "do": {"arrive": "late"}}])
    assert table.stations("late") == []
    table.round()
    assert table.stations("late") == ["helm", "pilot", "laser"]


def test_g10_a_hidden_ship_is_revealed_by_an_attack_that_is_made_but_not_by_one_that_is_lost():
    table = duel(165, alpha={"hidden": True})
    table.round("alpha fire beam at bravo")
    assert "alpha" not in table.log("red")
    assert "alpha loses its attack" in table.log("blue")
    table.round("alpha fire beam at bravo", "bravo move 256,100", dice=[1, 1])
    assert "alpha is revealed" in table.log("red")


def test_g10_a_hidden_ship_changes_nothing_in_what_its_enemy_is_asked():
    table = Table(blue={"alpha": ship(100)}, red={"bravo": ship(390), "shade": ship(160, hidden=True)})
    assert table.stations("alpha") == ["helm"]


@pytest.mark.parametrize(("gap", "seen"), [(40, True), (41, False)])
def test_g10_a_still_ship_is_spotted_at_short_range(gap, seen):
    assert ("alpha is revealed" in duel(gap, alpha={"hidden": True}).log("red")) == seen
