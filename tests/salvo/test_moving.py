"""Vectors, rams and rocks."""

import pytest

from game.rules.salvo.system import RULES
from game.turns.events import Kind
from game.world.geometry import distance
from game.world.sweep import overlapping
from game.world.units import Fate, pose_of
from tests.salvo.table import Table, duel, rock, ship

BEAM, RAM = "alpha fire beam at bravo", "alpha ram bravo"


def test_s9_velocity_carries_over_and_thrust_adds_to_it():
    table = duel(150, alpha={"speed": 20})
    table.round("alpha move 126,108")
    table.round()
    assert table.pose("alpha") == pytest.approx((152, 116, 90))


def test_s9_the_bow_turns_without_changing_the_course():
    table = duel(150, alpha={"speed": 20, "course": 180})
    table.round("alpha move turn=-60")
    assert table.pose("alpha") == pytest.approx((100, 120, 30))


def test_s9_thrust_and_turn_have_limits():
    table = duel(150, alpha={"speed": 20})
    assert table.refusal("alpha move 126,108 turn=60") is None
    assert table.refusal("alpha move 126,108.1") == "acceleration"
    assert table.refusal("alpha move turn=-61") == "turn_too_sharp"


def test_s9_attacks_resolve_from_where_all_ended():
    table = duel(55)
    table.round("alpha move 110,100", "bravo move 150,100", BEAM, dice=[16, 20])
    assert table.hull("bravo") == 45


@pytest.mark.parametrize(
    ("position", "escape", "warning", "reason"),
    [
        ({"gap": 15}, "bravo move 115,110", "It can thrust out of the arc", "outside the arc"),
        ({"gap": 155}, "bravo move 265,100", "It can thrust out of range", "5 km out of range"),
        ({"gap": 60, "terrain": [rock(145, 109)]}, "bravo move 160,110", "It can thrust out of sight", "blocked by"),
    ],
)
def test_s9_an_attack_is_lost_if_its_target_ends_out_of_arc_range_or_sight(position, escape, warning, reason):
    table = duel(**position)
    assert warning in table.notes(BEAM, "alpha move")
    table.round(BEAM, escape)
    assert reason in table.log()


def test_s9_a_lost_launch_keeps_its_torpedo():
    table = duel(165)
    table.round("alpha fire tube at bravo")
    assert [gun.launched for gun in table.ship("alpha").guns] == [0, 0, 0]


@pytest.mark.parametrize(
    ("gap", "move", "code"),
    [
        (170, "alpha move", None),
        (170.1, "alpha move", "out_of_range"),
        # Thrust 10 at 20 km subtends 30°, and the arc reaches 30° from the bow.
        (20, "alpha move turn=59", None),
        (21, "alpha move turn=59", "out_of_arc"),
    ],
)
def test_s9_an_attack_is_legal_whenever_it_could_come_off(gap, move, code):
    table = duel(gap)
    assert table.refusal(BEAM, move) == code
    if not code:
        forecast = table.odds(BEAM, move)
        assert forecast.outcomes["miss"] == 1


@pytest.mark.parametrize(("half", "code"), [(2, None), (12, "no_sight")])
def test_s9_a_target_behind_a_rock_may_be_aimed_at_if_it_could_come_out(half, code):
    assert duel(60, terrain=[rock(130, half=half)]).refusal(BEAM, "alpha move") == code


def test_s9_a_ship_that_would_coast_into_a_rock_may_be_aimed_at_beyond_it():
    table = duel(230, bravo={"speed": 80}, terrain=[rock(300, 102, 1)])
    assert table.refusal(BEAM, "alpha move") is None
    table.round(BEAM, "bravo move 250,94", dice=[1])
    assert "alpha fires at bravo" in table.log()


def test_s9_planning_shows_where_each_enemy_can_end_and_each_own_ship_will():
    table = duel(100, bravo={"speed": 20})
    table.seal("alpha move 105,105")
    view, alpha, bravo = table.state.view("blue"), table.id("alpha"), table.id("bravo")
    marks, outlook = RULES.marks(view, alpha), RULES.outlook(view, alpha).world
    assert {drift.unit: (*drift.to, drift.reach) for drift in marks.drifts}[bravo] == pytest.approx((180, 100, 10))
    assert [course.unit for course in marks.courses] == [alpha]
    assert (*pose_of(outlook, alpha).point, *pose_of(outlook, bravo).point) == pytest.approx((105, 105, 180, 100))
    assert "If it coasts: 76 km" in table.notes(BEAM)


def test_g5_ships_pass_through_each_other():
    table = duel(30, alpha={"speed": 30}, bravo={"speed": 30})
    table.round()
    assert (table.pose("alpha").x, table.pose("bravo").x, table.hull("alpha")) == pytest.approx((130, 100, 60))


def test_g5_ships_that_would_end_on_each_other_give_way_alike_and_keep_their_speed():
    table = duel(40, alpha={"speed": 20}, bravo={"speed": 20})
    table.round()
    assert 120 - table.pose("alpha").x == pytest.approx(table.pose("bravo").x - 120)
    assert 8 <= distance(table.pose("alpha"), table.pose("bravo")) + 1e-6 < 9
    assert table.ship("alpha").velocity == pytest.approx((20, 0))


def test_g10_ending_on_an_unseen_ship_reveals_it():
    table = duel(60, alpha={"speed": 60}, bravo={"hidden": True}, terrain=[rock(160, half=20, kind="nebula")])
    assert "Shortened" not in "".join(table.notes("alpha move"))
    table.round()
    assert "bravo is revealed" in table.log("blue")


def test_g7_a_ship_is_warned_before_the_edge_and_makes_no_attack_from_beyond_it():
    table = duel(30, alpha={"speed": 60, "course": 0})
    assert "Too fast: it could not stop before the edge of the map" in table.notes("alpha move")
    table.round()
    assert table.prospect("alpha move").plan.leaves_map
    table.round("alpha fire laser at bravo", "bravo fire laser at alpha")
    assert (table.fate("alpha"), table.state.turn.result.winners) == (Fate.FLED, ("red",))


def test_g7_leaving_by_the_right_edge_is_escaping():
    table = duel(alpha={"speed": 110, "course": 0}, objectives={"blue": [{"escape": "north"}]})
    assert table.prospect("alpha move").plan.escapes
    table.round()
    assert table.state.turn.result.winners == ("blue",)


@pytest.mark.parametrize(("abeam", "dice"), [(10, [16, 12, 24]), (10.1, [])])
def test_s10_a_ram_needs_the_paths_within_its_thrust(abeam, dice):
    table = Table(blue={"alpha": ship(100, speed=60)}, red={"bravo": ship(130, 100 + abeam, design={"thrust": 30})})
    table.round(RAM, dice=dice)
    assert (table.hull("bravo"), table.hull("alpha")) == ((48, 36) if dice else (60, 60))


def test_s10_paths_that_cross_at_different_moments_make_no_ram():
    table = Table(blue={"alpha": ship(100, speed=100)}, red={"bravo": ship(110, 10, 180, speed=100)})
    assert table.refusal(RAM, "alpha move") == "out_of_reach"


@pytest.mark.parametrize(("own", "theirs", "dice"), [(20, 14, "6D"), (20, 15, "7D"), (4, 0, "2D")])
def test_s10_each_takes_a_die_for_5_km_of_closing_speed_and_at_least_two(own, theirs, dice):
    table = duel(12, alpha={"speed": own}, bravo={"speed": theirs})
    assert [str(words) for words in table.odds(RAM, "alpha move").damage_dice.values()] == [dice, dice]


def test_s10_closing_speed_is_the_difference_of_the_velocities():
    table = duel(20, alpha={"speed": 50}, bravo={"speed": 35, "course": 90})
    assert str(table.odds(RAM, "alpha move").damage_dice[table.id("bravo")]) == "3D"


@pytest.mark.parametrize(("dice", "hulls"), [([15], (60, 60)), ([65, 10, 1, 9], (56, 40))])
def test_s10_a_miss_harms_nobody_only_the_target_suffers_double_and_a_prow_halves(dice, hulls):
    table = duel(10, alpha={"design": {"prow": True}})
    table.round(RAM, dice=dice)
    assert (table.hull("alpha"), table.hull("bravo")) == hulls


def test_s10_nobody_rams_through_a_girder():
    table = duel(10, terrain=[{"kind": "girder", "path": [[105, 80], [105, 120]]}])
    table.round(RAM)
    assert "something solid lies between them" in table.log()


def test_s10_g6_an_asteroid_does_the_same_and_stops_the_ship():
    table = duel(100, alpha={"speed": 30}, terrain=[rock(125)])
    assert table.prospect("alpha move").plan.collides
    assert table.odds("alpha move").mean_damage(table.id("alpha")) == pytest.approx(21)
    table.round(dice=[36])
    assert (table.hull("alpha"), table.ship("alpha").velocity) == (24, (0, 0))
    assert Kind.COLLISION in [event.kind for event in table.events]
    assert table.pose("alpha").x < 115.9
    assert overlapping(table.world, table.id("alpha")) is None


def test_s10_s5_a_ship_wrecked_on_a_station_damages_it_and_still_fires():
    blue = {"alpha": ship(100, speed=30, design={"hull": 5})}
    table = Table(blue=blue, red={"bravo": ship(100, 130)}, terrain=[rock(125, kind="station", name="dock", hull=50)])
    table.round("alpha fire laser at bravo", dice=[6, 20, 10, 7])
    assert (table.fate("alpha"), table.hull("dock"), table.hull("bravo")) == (Fate.DESTROYED, 30, 53)
