"""What is in the way, collisions, the map's edge and the end of a battle (G5 to G8, D23)."""

import pytest

from game.rules.dicecode.components import Motion
from game.turns.state import Ending, Result
from game.world.sweep import overlapping
from game.world.units import Body
from tests.dicecode.oracle import roll, through
from tests.dicecode.table import EDGE, Table, car, patch, spot, turret_car

WALL = patch("wall", -90, 12, 90, 13)
KILL = ("alpha fire at bravo", 10, 20, 14, 12)
PLATED = {"front": 7, "side": 4, "rear": 1}


def far():
    return car(200, 0)


def test_g5_a_path_plotted_into_a_solid_is_refused_and_drawn():
    refusal = Table(WALL, alpha=car(), bravo=far()).refusal("alpha move")
    assert (refusal.code, str(refusal), refusal.offer) == ("path_blocked", "a wall is in the way (G5)", None)
    assert refusal.sketch.at == pytest.approx(spot(0, 12), abs=0.1)


def test_g5_a_path_plotted_into_a_unit_is_refused_with_a_ram_offered_where_legal():
    table = Table(alpha=car(), bravo=car(0, 12))
    assert str(table.refusal("alpha move speed=4D").offer) == "alpha ram bravo speed=4D"
    too_slow = table.refusal("alpha move")
    assert (too_slow.code, too_slow.offer) == ("path_blocked", None)


def test_g5_while_any_clear_path_is_left_no_collision_may_be_plotted():
    narrow = patch("wall", -1, 12, 1, 13)
    assert Table(narrow, alpha=car(speed="5D", acceleration="1D"), bravo=far()).why_not("alpha move") == "path_blocked"


def test_g5_d23_with_no_clear_path_it_hits_the_solid_rolls_its_own_speed_and_control_and_stops():
    table = Table(WALL, alpha=car(speed="5D", acceleration="1D", armour=PLATED), bravo=far())
    assert table.plan("alpha move").collides
    assert table.odds("alpha move").mean_damage(table.id("alpha")) == pytest.approx(
        float(through(roll("5D"), 7).mean())
    )
    table.play("alpha move", 20, 15, 15)
    assert table.rolled == ["D23 5D", "D26 5D", "D26 5D"]
    assert (table.lost("alpha"), table.speed("alpha")) == (13, "0")
    assert 5 < table.place("alpha")[1] <= 9


def test_d10_d23_a_move_into_a_solid_takes_the_check_that_its_odds_show():
    table = Table(WALL, patch("rough", -9, 0, 9, 9), alpha=car(speed="5D", acceleration="1D"), bravo=far())
    assert table.against("alpha move") == "10"
    assert table.play("alpha move", 20, 15, 15, 9).verdicts[-1] == "Skid"


def test_g5_d23_in_a_collision_each_rolls_the_others_speed_both_roll_control_and_the_mover_slows():
    table = Table(alpha=car(speed="5D"), ally=car(0, 15, speed="3D", side="blue"), bravo=far())
    table.set("alpha", Motion, in_control=False).play("alpha move", 14, 9, 10, 20, 10, 20)
    assert table.rolled == ["D23 4D", "D23 3D", "D26 4D", "D26 5D", "D26 3D", "D26 5D"]
    assert (table.lost("ally"), table.lost("alpha")) == (10, 5)
    assert (table.speed("alpha"), table.speed("ally")) == ("1D", "3D")
    assert overlapping(table.state.world, table.id("alpha")) is None


def test_d23_a_vehicle_that_backs_into_something_is_hurt_on_its_rear():
    table = Table(patch("rock", -9, -7, 9, -6), alpha=car(armour=PLATED), bravo=far())
    table.set("alpha", Motion, in_control=False, reversing=True).play("alpha move", 5, 3, 20)
    assert table.lost("alpha") == 4


def test_g7_a_unit_whose_centre_ends_off_the_map_has_fled_after_a_warning():
    table = Table(alpha=car(0, EDGE - 10.5), ally=car(side="blue"), bravo=far())
    assert [table.plan(f"alpha move speed={speed}").leaves_map for speed in ("2D", "2D+1")] == [False, True]
    table.play("alpha move speed=2D+1")
    assert (table.fate("alpha"), table.get("alpha", Body), table.acting) == ("fled", None, "ally")


def test_g7_a_manoeuvre_warns_of_the_edge_if_it_succeeds_and_if_it_fails():
    table = Table(alpha=car(0, EDGE - 15, speed="4D"), bravo=far())
    plan = table.plan("alpha manoeuvre 180")
    assert (plan.leaves_map, plan.safe) == (False, False)
    assert table.plan("alpha manoeuvre 180 speed=6D").leaves_map
    assert table.play("alpha manoeuvre 180 speed=6D", 20).fate("alpha") == "fled"


def test_g7_a_unit_rammed_over_the_edge_has_fled():
    table = Table(alpha=car(0, EDGE - 20, speed="5D"), bravo=car(0, EDGE - 0.2, 90, speed="0"))
    assert table.plan("alpha ram bravo").safe
    assert table.play("alpha ram bravo", 20, 10, 10).fate("bravo") == "fled"


def test_g7_a_ram_that_would_carry_the_rammer_over_the_edge_warns_first():
    table = Table(alpha=car(EDGE - 1, 0, 10, speed="4D"), bravo=car(EDGE - 0.2, 16, speed="0"))
    assert table.plan("alpha ram bravo").leaves_map
    assert table.play("alpha ram bravo", 20, 10, 10).fate("alpha") == "fled"


def test_g7_a_ram_that_would_end_over_the_edge_on_a_miss_warns_of_that():
    table = Table(alpha=car(EDGE - 1, 0, 40, speed="4D"), bravo=car(EDGE - 4, 16, speed="0", size="tiny"))
    assert table.plan("alpha ram bravo").unsafe_on_failure
    assert table.play("alpha ram bravo", 4).fate("alpha") == "fled"


def test_g7_a_collision_that_would_bounce_it_over_the_edge_warns_first():
    table = Table(patch("wall", -9, 3.2 - EDGE, 9, 5 - EDGE), alpha=car(0, 0.2 - EDGE, speed="6D"), bravo=far())
    assert table.set("alpha", Motion, in_control=False).plan("alpha move").leaves_map
    assert table.play("alpha move", 10).fate("alpha") == "fled"


def test_g8_a_wreck_stays_as_a_solid_that_is_no_target_and_blocks_no_sight():
    table = Table(alpha=turret_car(), bravo=car(0, 15, hull=10), cobra=car(0, 40)).play(*KILL)
    assert str(table.refusal("alpha move")) == "the wreck of bravo is in the way (G5)"
    table.play("alpha move speed=0")
    assert table.acting == "cobra"
    table.next_round()
    assert [table.why_not(f"alpha fire at {name}") for name in ("bravo", "cobra")] == ["unit_out", None]


def test_g8_d23_hitting_a_wreck_is_hitting_a_solid():
    table = Table(alpha=car(speed="4D"), bravo=car(0, 15, hull=10, size="huge"), cobra=far()).play(*KILL)
    table.set("alpha", Motion, in_control=False).play("alpha move", 10, 10, 20)
    assert (table.lost("alpha"), table.speed("alpha"), table.place("bravo")) == (6, "0", (0, 15, 0))


def test_g8_the_last_side_standing_wins():
    table = Table(alpha=car(), bravo=car(0, 15, hull=10)).play(*KILL)
    assert table.state.turn.result == Result(("blue",), Ending.LAST_STANDING, 1)
    assert table.refusal("alpha move").code == "battle_over"


def test_g8_when_the_last_two_destroy_each_other_it_is_a_draw():
    table = Table(alpha=car(speed="5D", hull=1), bravo=car(0, 15, hull=1)).play("alpha ram bravo", 10, 20, 10, 10, 2, 2)
    assert table.state.turn.result == Result((), Ending.LAST_STANDING, 1)


def test_g8_at_the_round_limit_it_is_a_draw():
    table = Table(alpha=car(), bravo=far(), rounds=2).next_round().play("alpha end")
    assert table.state.turn.result is None
    assert table.play("bravo end").state.turn.result == Result((), Ending.ROUND_LIMIT, 2)


def test_d10_ground_beyond_what_it_hits_is_not_crossed():
    table = Table(WALL, patch("hazard", -9, 14, 9, 30), alpha=car(speed="5D", acceleration="1D"), bravo=far())
    assert table.play("alpha move", 20, 15, 15).rolled == ["D23 5D", "D26 5D", "D26 5D"]


def test_d23_a_creeping_collision_gains_no_speed():
    table = Table(alpha=car(speed="1D+2"), bravo=car(0, 7, speed="0")).set("alpha", Motion, in_control=False)
    assert table.play("alpha move", 2, 2, 2, 20).speed("alpha") == "2"


def test_g6_backing_into_a_unit_pushes_it_back():
    table = Table(alpha=car(), bravo=car(0, -7, speed="0")).set("alpha", Motion, in_control=False, reversing=True)
    table.play("alpha move", 2, 2, 2, 20)
    assert table.place("alpha")[1] < -1
    assert table.place("bravo")[1] < -7.2
