"""Damage, special damage and fires (D24, D25, G8, G9)."""

import pytest

from game.rules.dicecode.components import Condition, Crew, Guns
from tests.dicecode.table import GUN, GUNNER, PILOT, TURRET, Table, car, turret_car

SHOT, REPLY = "alpha fire at bravo", "bravo fire at alpha"
PLATED = {"front": 9, "side": 5, "rear": 2}
A_SIX = (6, 4, 2, 2)
KEEPS_CONTROL = (7, 15)


def duel(bravo=None, **gun):
    """Bravo faces alpha. A third car keeps the battle going."""
    return Table(alpha=car(weapons={"gun": GUN | gun}), bravo=bravo or target(), cobra=car(200, 0))


def target(make=car, **figures):
    return make(0, 28, 180, **figures)


def special(table, result, *rolls):
    """Alpha hits for 10 hull, with a 6 showing."""
    return table.play(SHOT, 10, 20, A_SIX, result, *rolls)


@pytest.mark.parametrize(
    ("heading", "armour"), [(180, 9), (135, 9), (225, 9), (134, 5), (46, 5), (270, 5), (45, 2), (0, 2), (315, 2)]
)
def test_d24_armour_is_that_of_the_face_struck_and_front_and_rear_are_90_degrees(heading, armour):
    assert duel(car(0, 20, heading, armour=PLATED)).play(SHOT, 10, 20, 14).lost("bravo") == 14 - armour


@pytest.mark.parametrize(("power", "attack", "lost"), [(1, 20, 3), (2, 20, 11), (3, 20, 18), (3, 10, 6)])
def test_d24_g9_damage_is_the_roll_times_power_over_class_rounded_down(power, attack, lost):
    assert duel(power=power).play(SHOT, 10, attack, 15).lost("bravo") == lost


def test_d24_armour_never_heals():
    assert duel(target(armour="20")).play(SHOT, 10, 20, 14).lost("bravo") == 0


@pytest.mark.parametrize(("hull", "crew", "fate"), [(11, (), None), (10, (2,), "destroyed"), (3, (2,), "destroyed")])
def test_d24_at_no_hull_the_unit_is_destroyed(hull, crew, fate):
    assert duel(target(hull=hull)).play(SHOT, 10, 20, 14, *crew).fate("bravo") == fate


def test_d25_d26_a_6_that_harms_the_hull_brings_one_2d_roll_and_a_control_roll():
    table = duel().play(SHOT, 10, 20, (6, 6, 6, 1), 7, *KEEPS_CONTROL)
    assert table.rolled[3:] == ["D25 2D", "D26 2D", "D26 5D"]


@pytest.mark.parametrize(
    ("bravo", "rolls"), [(target(), [(5, 5, 5, 5)]), (target(armour="14"), [A_SIX]), (target(hull=10), [A_SIX, 2])]
)
def test_d25_nothing_special_without_a_6_or_harm_or_a_survivor(bravo, rolls):
    assert duel(bravo).play(SHOT, 10, 20, *rolls).rolled[-1].startswith("D24")


def test_d25_2_denies_the_control_roll_spins_and_stuns_for_the_next_activation():
    table = special(duel(target(speed="6D")), 2, 6)
    assert (table.verdicts[-1], table.speed("bravo"), table.rolled[-1]) == ("Spin", "3D", "D28 1D")
    table.play("alpha end")
    assert (table.acting, table.speed("bravo")) == ("cobra", "2D")
    assert table.until("bravo").why_not("bravo regain") is None


def test_d25_2_a_stunned_pilot_does_nothing_but_the_gunner_of_a_still_car_fires():
    table = duel(target(turret_car, speed="0")).play(SHOT, 20, A_SIX, 2).play("alpha end")
    assert table.why_not("bravo move speed=1D") == "out_of_control"
    assert table.why_not("bravo manoeuvre instant-180 speed=1D") == "stunned"
    assert table.why_not(REPLY) is None


def test_d25_3_one_of_the_crew_takes_1d_and_is_at_a_die_less():
    table = special(duel(target(turret_car)), 3, 2, 4, *KEEPS_CONTROL)
    assert table.rolled[4:] == ["D25 1D2", "D25 1D", "D26 2D", "D26 5D"]
    assert [member.health for member in table.get("bravo", Crew).members] == [10, 6]
    assert table.dice(REPLY) == "4D+2"


def test_d25_3_a_wounded_pilot_drives_worse():
    assert special(duel(), 3, 4, *KEEPS_CONTROL).rolled[-1] == "D26 4D"


def test_d25_3_with_the_pilot_down_nobody_steers_or_evades():
    frail = {"pat": PILOT | {"health": 4}, "gus": GUNNER}
    table = special(duel(target(turret_car, crew=frail, handling="4D")), 3, 1, 4, *KEEPS_CONTROL)
    assert table.why_not("bravo move turn=10") == "out_of_control"
    assert table.why_not(REPLY) is None
    assert (table.next_round().against(SHOT), table.speed("bravo")) == ("5", "1D")


def test_d25_3_with_all_its_crew_down_a_vehicle_is_disabled_and_stops():
    table = special(duel(target(crew={"pat": PILOT | {"health": 4}})), 3, 4)
    assert (table.fate("bravo"), table.speed("bravo")) == ("disabled", "0")


def test_d25_4_a_weapon_is_destroyed():
    table = special(duel(target(weapons={"left": GUN, "right": GUN})), 4, 2, *KEEPS_CONTROL)
    assert [table.why_not(f"bravo fire {gun} at alpha") for gun in ("left", "right")] == [None, "weapon_destroyed"]


def test_d25_4_the_last_weapon_is_at_a_die_less_instead():
    assert special(duel(), 4, *KEEPS_CONTROL).dice(REPLY) == "5D"


def test_d25_5_steering_takes_a_die_off_handling():
    table = special(duel(), 5, *KEEPS_CONTROL)
    assert (table.rolled[-1], table.dice(REPLY), table.dice("bravo move")) == ("D26 4D", "5D", "4D")


@pytest.mark.parametrize(("result", "figures"), [(6, {}), (7, {}), (8, {}), (10, {}), (4, {"weapons": {}})])
def test_d25_6_to_8_and_what_cannot_apply_only_jolt(result, figures):
    before, table = duel(target(**figures)), special(duel(target(**figures)), result, *KEEPS_CONTROL)
    assert table.get("bravo", Condition) == Condition(hull=90)
    assert all(table.get("bravo", kind) == before.get("bravo", kind) for kind in (Crew, Guns))


def test_d25_9_the_engine_takes_a_die_off_both_top_speeds():
    table = special(duel(target(top={"combat": "4D", "max": "6D"})), 9, *KEEPS_CONTROL)
    assert [table.why_not(f"bravo move turn=60 speed={speed}") for speed in ("5D", "6D")] == [None, "too_fast"]
    assert [table.why_not(f"bravo manoeuvre 180 speed={speed}") for speed in ("3D", "4D")] == [None, "flat_out"]


def test_d25_9_a_vehicle_above_its_new_top_speed_can_always_brake_to_it():
    table = duel(target(speed="6D", top="6D", acceleration="1D")).set("bravo", Condition, engine_hits=3)
    assert [table.why_not(f"bravo move speed={speed}") for speed in ("3D", "4D")] == [None, "too_fast"]


def test_d25_10_a_jammed_turret_keeps_90_degrees_about_where_it_points_and_loses_its_handling():
    others = {"cobra": car(21, 40, side="red"), "dingo": car(28, 50, side="red")}
    table = Table(bravo=turret_car(0, 20, speed="0"), alpha=car(0, 45, 180), east=car(25, 20), **others)
    table.play("bravo aim at east").play("bravo end").play(SHOT, 20, A_SIX, 10)
    assert [table.why_not(f"bravo fire at {name}") for name in others] == [None, "out_of_arc"]
    assert table.dice("bravo fire at cobra") == "5D"


def test_d25_10_a_jam_does_not_cure_a_clumsy_turret():
    table = duel(target(turret_car, weapons={"gun": TURRET | {"handling": "-1D"}}))
    assert special(table, 10, *KEEPS_CONTROL).dice(REPLY) == "4D"


def test_d25_11_a_fire_burns_1d_through_the_armour_after_each_activation():
    table = special(duel(), 11, *KEEPS_CONTROL).play("alpha move turn=90")
    assert table.lost("bravo") == 10
    assert table.play("bravo end", 3).rolled == ["D25 1D"]
    assert table.until("bravo").play("bravo end", 2).lost("bravo") == 15


def test_d25_11_a_fire_can_destroy():
    table = special(duel(target(hull=13)), 11, *KEEPS_CONTROL).play("alpha end")
    assert table.play("bravo end", 3, 2).fate("bravo") == "destroyed"


def test_d25_11_putting_a_fire_out_takes_a_main_action_and_no_roll():
    assert duel().why_not("alpha extinguish") == "not_burning"
    table = duel().set("alpha", Condition, burning=True).play("alpha extinguish")
    assert table.why_not(SHOT) == "already_acted"
    assert table.play("alpha end").lost("alpha") == 0


def test_d25_11_a_fire_falls_to_whoever_has_no_gun():
    table = Table(alpha=turret_car(), bravo=target()).set("alpha", Condition, burning=True)
    assert table.play("alpha extinguish").why_not(SHOT) is None


def test_d25_12_the_hull_lost_is_doubled():
    assert special(duel(), 12, *KEEPS_CONTROL).lost("bravo") == 20
    assert special(duel(target(hull=20)), 12, 2).fate("bravo") == "destroyed"


def test_d25_10_a_jam_never_gives_a_turret_new_ground():
    limited = turret_car(0, 20, speed="0", turret={"arc": 180})
    table = Table(bravo=limited, alpha=car(0, 45, 180), east=car(25, 20), past=car(25, 10))
    table.play("bravo aim at east").play("bravo end").play(SHOT, 20, A_SIX, 10)
    assert [table.why_not(f"bravo fire at {name}") for name in ("alpha", "east", "past")] == [None, None, "out_of_arc"]


def test_d25_10_a_destroyed_turret_cannot_jam():
    guns = {"wrecked": TURRET, "whole": TURRET}
    table = special(
        duel(target(turret_car, weapons=guns), burst=2), 4, 1, *KEEPS_CONTROL, 20, A_SIX, 10, *KEEPS_CONTROL
    )
    assert [(gun.destroyed, gun.jammed) for gun in table.get("bravo", Guns).guns] == [(True, False), (False, True)]


@pytest.mark.parametrize(("width", "lost"), [(90, 10 - 5), (150, 10 - 9)])
def test_d24_the_width_of_the_end_faces_is_a_house_number(width, lost):
    table = Table(alpha=car(), bravo=car(0, 28, 120, armour=PLATED), house={"end_faces": width})
    assert table.play(SHOT, 10, 20, (1, 2, 3, 4)).lost("bravo") == lost


def test_d25_the_dice_lost_are_a_house_number():
    table = Table(alpha=car(), bravo=target(), house={"special_penalty": "2D"})
    assert special(table, 4, *KEEPS_CONTROL).dice(REPLY) == "4D"
