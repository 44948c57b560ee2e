"""Two rounds of flight."""

import pytest

from game.rules.salvo.system import RULES
from game.turns.events import Kind
from game.turns.state import Ending, Result
from game.world.units import Body, Fate, Munition
from tests.salvo.table import Table, duel, rock, ship

LAUNCH = "alpha fire tube at bravo"


def launched(roll=60, **position):
    """At 80 km, so the launch scores the roll + 40."""
    table = duel(80, **position)
    table.round(LAUNCH, dice=[roll])
    return table


def test_s7_it_is_a_unit_that_covers_half_the_way_in_the_round_of_launch():
    table = launched()
    assert table.pose("alpha-t1") == pytest.approx((140, 100, 90))
    assert table.world.has(table.id("alpha-t1"), Munition)
    assert (table.hull("bravo"), table.stations("alpha-t1")) == (60, [])
    assert [stroke.points[-1] for stroke in RULES.marks(table.state, None).strokes] == [pytest.approx((180, 100))]


def test_s7_s8_it_strikes_at_the_end_of_the_next_for_8d6_less_half_the_armour():
    table = launched()
    table.round("bravo move 180,110", dice=[48])
    assert table.hull("bravo") == 60 - 43
    assert not table.world.has(table.id("alpha-t1"), Body)


@pytest.mark.parametrize(("dice", "hull"), [([45], 60), ([44, 8], 57)])
def test_s7_its_launch_score_meets_the_defence_of_the_round_it_strikes(dice, hull):
    table = duel(80)
    table.round(LAUNCH, "bravo dodge", dice=[60])
    table.round("bravo dodge", dice=dice)
    assert table.hull("bravo") == hull


def test_s7_s4_a_good_launch_is_doubled():
    table = launched(80)
    table.round(dice=[15, 2])
    assert (table.hull("bravo"), table.ship("bravo").drive_wrecked) == (40, True)


@pytest.mark.parametrize(("dice", "hull"), [([35, 15], 50), ([36], 60)])
def test_s7_s4_it_scores_100_and_any_hit_destroys_it_before_it_strikes(dice, hull):
    table = launched()
    assert table.odds("bravo fire laser at alpha-t1").outcomes == pytest.approx(
        {"double": 0, "hit": 0.65, "miss": 0.35}
    )
    table.round("bravo fire laser at alpha-t1", dice=dice)
    assert table.hull("bravo") == hull


def test_s6_s7_a_turret_on_guard_can_hit_it_in_the_round_of_launch():
    table = duel(80)
    table.round(LAUNCH, "bravo guard", dice=[60, 36])
    assert table.fate("alpha-t1") is Fate.DESTROYED


def test_s6_a_turret_on_guard_takes_the_nearest_enemy_torpedo():
    table = Table(blue={"alpha": ship(100), "ally": ship(140, 110)}, red={"bravo": ship(180, heading=270)})
    table.round(LAUNCH, "ally fire tube at bravo", "bravo fire tube at ally", "bravo guard", dice=[60, 60, 60, 1])
    assert [event.target for event in table.events if event.kind is Kind.SHOT] == [table.id("ally-t1")]


def test_s6_a_turret_on_guard_ignores_a_torpedo_that_cannot_hit():
    """30 + 40 does not beat 70."""
    table = duel(80)
    table.round(LAUNCH, "bravo guard", dice=[30])
    assert Kind.SHOT not in [event.kind for event in table.events]


def test_s7_a_ship_is_warned_of_a_torpedo_that_is_due():
    assert "alpha-t1 strikes this round with 100" in str(launched().notes("bravo move"))
    assert "alpha-t1" not in str(launched(roll=30).notes("bravo move"))


def test_s6_a_turret_on_guard_with_no_torpedo_does_not_fire():
    table = duel()
    table.round("alpha guard")
    assert table.state.roller.count == 0


def test_s7_it_outlives_its_launcher():
    table = duel(80, alpha={"design": {"hull": 5}}, bravo={"design": {"hull": 5}})
    table.round(LAUNCH, "bravo fire laser at alpha", dice=[60, 30, 7])
    assert (table.fate("alpha"), table.state.turn.result) == (Fate.DESTROYED, None)
    table.round(dice=[20])
    assert table.state.turn.result == Result((), Ending.LAST_STANDING, 2)


def test_s7_ships_carry_few():
    table = launched(1)
    table.round(LAUNCH, dice=[1])
    assert table.refusal(LAUNCH) == "no_torpedoes"


def test_s7_one_whose_target_is_gone_is_removed():
    table = duel(30, bravo={"design": {"hull": 5}})
    table.round(LAUNCH, "alpha fire laser at bravo", dice=[60, 10, 7])
    assert (table.fate("alpha-t1"), table.state.turn.result.winners) == (Fate.DESTROYED, ("blue",))


def test_s7_it_does_not_follow_its_target_off_the_map():
    table = launched(bravo={"speed": 70, "course": 0})
    table.round()
    assert [event.unit for event in table.events if event.kind is Kind.LEFT_MAP] == [table.id("bravo")]


def test_s7_g5_a_rock_stops_it():
    table = launched(terrain=[rock(168, 109, 4)])
    assert "alpha-t1 runs into an asteroid" in table.notes("bravo move 180,110")
    table.round("bravo move 180,110")
    assert (table.hull("bravo"), table.fate("alpha-t1")) == (60, Fate.DESTROYED)


def test_s7_it_can_strike_a_station():
    table = duel(150, terrain=[rock(130, kind="station", name="dock", hull=99, armour=22)])
    table.round("alpha fire tube at dock", dice=[20])
    table.round(dice=[31])
    assert table.hull("dock") == 79


def test_s7_only_a_beam_is_aimed_at_it_and_it_takes_no_orders():
    table = launched()
    assert table.refusal("bravo fire tube at alpha-t1") == table.refusal("bravo ram alpha-t1") == "wrong_target"
    assert table.refusal("alpha-t1 move") == "wrong_station"
