"""Control rolls, accidents and regaining control (D26 to D29)."""

import pytest

from game.rules.dicecode.components import Motion
from game.turns.events import Kind
from tests.dicecode.oracle import chance, roll, within_sampling_error
from tests.dicecode.table import Table, car, patch, turret_car

JOLT = ("alpha fire at bravo", 10, 20, (6, 4, 2, 2), 7)
REPLY = "bravo fire at alpha"
PLATED = {"front": 7, "side": 4, "rear": 4}


def jolted(*rolls, terrain=()):
    """Bravo, at 5D+2, loses 10 hull and rolls for control: first the speed, then piloting."""
    return Table(*terrain, alpha=car(), bravo=turret_car(0, 25, speed="5D+2", armour=PLATED)).play(*JOLT, *rolls)


def runaway(speed="4D", **figures):
    return Table(alpha=car(speed=speed, **figures), bravo=car(0, 100)).set("alpha", Motion, in_control=False)


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [((20,), "Passed"), ((19,), "Skid"), ((16,), "Skid"), ((15, 1), "Spin"), ((11, 1), "Spin"), ((10, 1, 9), "Crash")],
)
def test_d26_d28_equalling_the_speed_roll_keeps_control_and_the_margin_names_the_accident(rolls, verdict):
    table = jolted(20, *rolls)
    assert table.rolled[4:6] == ["D26 5D+2", "D26 5D"]
    assert table.verdicts[-1] == verdict


def test_d26_worked_case_5d_at_speed_5d_plus_2():
    assert runaway("5D+2").odds("alpha regain").chance == pytest.approx(0.3921, abs=5e-5)


def test_d26_sampled_control_rolls_after_a_hopeless_manoeuvre_match_icepool():
    games = 800
    table = Table(alpha=car(speed="5D+2"), bravo=car(0, 100), house={"instant_180": {"base": 99, "danger": "0"}})
    seen = table.sample("alpha manoeuvre 180", lambda beats: any(b.event.kind is Kind.SKID for b in beats), games)
    assert within_sampling_error(seen[False], chance(roll("5D") >= roll("5D+2")), games)


def test_d27_d28_after_a_skid_nobody_aboard_fires_until_the_end_of_the_next_activation():
    table = jolted(20, 19).play("alpha end")
    assert (table.place("bravo"), table.speed("bravo"), table.in_control("bravo")) == ((0, 25, 0), "5D+2", True)
    assert table.why_not(REPLY) == "shaken"
    assert table.until("bravo").why_not(REPLY) is None


def test_d27_d28_a_skid_in_its_own_turn_costs_this_turns_fire_and_the_next_rounds():
    table = Table(alpha=turret_car(speed="6D"), bravo=car(0, 100)).play("alpha move", 5)
    assert table.acting == "bravo"
    assert table.next_round().why_not("alpha fire at bravo") == "shaken"
    assert table.play("alpha move speed=2D").next_round().why_not("alpha fire at bravo") is None


@pytest.mark.parametrize(("die", "heading"), [(1, 270), (2, 300), (3, 330), (4, 30), (5, 60), (6, 90)])
def test_d28_g9_a_spin_also_turns_it_halves_its_speed_and_takes_control(die, heading):
    table = jolted(20, 15, die)
    assert (table.place("bravo"), table.speed("bravo"), table.in_control("bravo")) == ((0, 25, heading), "2D+1", False)
    assert (table.why_not(REPLY), table.lost("bravo")) == ("shaken", 10)


def test_d28_g5_a_spin_stops_at_a_wall():
    # A corner of the car reaches 2 m to the side once it has turned 10°.
    assert jolted(20, 15, 6, terrain=[patch("wall", 2, 15, 3, 35)]).place("bravo")[2] == pytest.approx(10, abs=1)


def test_d28_a_crash_also_rolls_its_own_speed_against_its_front_and_stops_it():
    table = jolted(20, 10, 6, 19)
    assert (table.rolled[-1], table.lost("bravo"), table.why_not(REPLY)) == ("D28 5D+2", 10 + 19 - 7, "shaken")
    assert (table.place("bravo"), table.speed("bravo"), table.in_control("bravo")) == ((0, 25, 90), "0", True)


def test_d28_a_crash_can_destroy():
    table = Table(patch("hazard", -9, 5, 9, 9), alpha=car(hull=5), bravo=car(0, 100)).play("alpha move", 5, 1, 9, 2)
    assert (table.fate("alpha"), table.state.turn.result.winners) == ("destroyed", ("red",))


@pytest.mark.parametrize("order", ["move turn=5", "move speed=4D", "move speed=2D", "ram bravo", "manoeuvre 180"])
def test_d29_out_of_control_the_pilot_chooses_nothing(order):
    assert runaway().why_not(f"alpha {order}") == "out_of_control"


def test_d29_it_runs_straight_and_slows_by_a_die_until_it_is_still_and_so_in_control():
    table = runaway("2D").play("alpha end")
    assert (table.place("alpha"), table.speed("alpha"), table.in_control("alpha")) == ((0, 5.25, 0), "1D", False)
    table.until("alpha").play("alpha end")
    assert (table.place("alpha"), table.speed("alpha"), table.in_control("alpha")) == ((0, 5.25, 0), "0", True)


def test_d7_d29_regaining_is_a_control_roll_and_the_pilots_main_action():
    table = runaway().play("alpha regain", 15, 15)
    assert table.rolled == ["D26 4D", "D26 5D"]
    assert table.why_not("alpha move speed=5D turn=60") is None
    assert table.why_not("alpha fire at bravo") == "already_acted"


def test_d29_a_failed_try_makes_nothing_worse():
    table = runaway().play("alpha regain", 24, 5)
    assert (table.place("alpha"), table.speed("alpha"), table.in_control("alpha")) == ((0, 15.75, 0), "3D", False)
    assert table.next_round().why_not("alpha fire at bravo") is None


def test_d29_control_is_regained_before_the_move_and_only_if_lost():
    assert runaway().play("alpha move").why_not("alpha regain") == "already_moved"
    assert runaway().play("alpha aim at bravo").next_round().play("alpha regain", 5, 20).in_control("alpha")
    assert Table(alpha=car(), bravo=car(0, 100)).why_not("alpha regain") == "in_control"


def test_d8_d29_a_pilot_who_regains_control_far_too_fast_brakes_as_hard_as_possible():
    table = runaway("6D", top={"combat": "3D", "max": "6D"}, acceleration="1D").play("alpha regain", 6, 20)
    assert [table.why_not(f"alpha move speed={speed}") for speed in ("5D", "6D")] == [None, "flat_out"]


def test_d27_d28_a_skid_after_its_turn_costs_only_the_next_rounds_fire():
    table = Table(bravo=turret_car(0, 15), alpha=car()).play("bravo end").play(*JOLT, 10, 9).next_round()
    assert table.why_not(REPLY) == "shaken"
    assert table.play("bravo end").next_round().why_not(REPLY) is None


def test_d28_d29_the_twist_and_the_slowing_are_house_numbers():
    table = Table(alpha=car(), bravo=car(0, 25, speed="6D"), house={"spin": 45, "coasting": "2D"})
    assert table.play(*JOLT, 20, 15, 6).place("bravo") == (0, 25, 45)
    assert table.play("alpha end").play("bravo end").speed("bravo") == "1D"
