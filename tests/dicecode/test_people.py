"""People on foot, passengers, and the crews of wrecks (D3, D9, D13, D14, D21 to D24, G8)."""

import pytest

from game.rules.dicecode.components import Condition
from tests.dicecode.oracle import chance, roll, through
from tests.dicecode.table import GUN, GUNNER, PILOT, RIDER, RIFLE, SOLDIER, Table, car, patch, person, point

SHOT, RAM = "alpha fire at rita", "alpha ram rita"


def walker(*terrain, **figures):
    return Table(*terrain, rita=person(**figures), bravo=car(0, 20))


@pytest.mark.parametrize("to", [(8.25, 0), (0, -8.25), (-3, 4)])
def test_d9_a_person_walks_up_to_1d_plus_2_in_any_direction_with_no_check(to):
    assert walker().play(f"rita move to {point(*to)}").place("rita")[:2] == to


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (f"move to {point(8.4, 0)}", "too_fast"),
        ("move speed=2D", "too_fast"),
        ("move speed=1D+2 turn=170", None),
        (f"move to {point(-7, 0)}", "path_blocked"),
        ("ram bravo", "on_foot"),
        ("manoeuvre zigzag", "on_foot"),
        ("move to north", "bad_order"),
    ],
)
def test_d7_d9_g5_what_a_person_may_do_on_foot(words, code):
    assert walker(patch("wall", -5, -5, -4, 5)).why_not(f"rita {words}") == code


def test_d9_a_vehicle_is_not_walked():
    assert walker().why_not(f"bravo move to {point(0, 25)}") == "not_on_foot"


def test_d7_a_person_moves_and_acts_in_either_order_and_stands_if_the_turn_is_ended():
    table = walker().play("rita fire at bravo", 20, 5)
    assert table.play(f"rita move to {point(0, 5)}").acting == "bravo"
    assert table.until("rita").play("rita end").place("rita") == (0, 5, 0)


def test_d5_a_persons_initiative_is_their_reflexes():
    assert Table(rita=person(reflexes="4D+1"), bravo=car(0, 20), initiative=(9, 8)).rolled == ["D5 4D+1", "D5 4D"]


@pytest.mark.parametrize(
    ("figures", "skill", "dice"),
    [
        ({}, "gunnery", "4D"),
        ({"skills": {"Tir": "5D+1"}}, "tir", "5D+1"),
        ({"will": "3D"}, "will", "3D"),
        ({}, "x", "2D"),
    ],
)
def test_d3_d43_a_personal_weapon_or_a_psychic_attack_is_rolled_on_the_skill_it_names(figures, skill, dice):
    assert walker(personal_weapons={"arm": RIFLE | {"skill": skill}}, **figures).dice("rita fire at bravo") == dice


def test_d3_d24_g9_a_personal_weapon_has_power_1():
    assert walker().play("rita fire at bravo", 10, 20, 19).lost("bravo") == 19 // 2 - 4
    assert Table(rita=person(), otto=person(0, 20)).play("rita fire at otto", 5, 15, 7).lost("otto") == 7


def test_d3_d24_a_person_has_10_health_and_class_1_and_takes_no_special_damage():
    table = Table(alpha=car(weapons={"gun": GUN | {"damage": "1D-2"}}), rita=person(0, 20)).play(SHOT, 5, 20, (6,))
    assert (table.get("rita", Condition).hull, table.rolled[-1]) == (2, "D24 1D-2")


def test_d24_g8_someone_who_is_down_is_no_obstacle():
    table = Table(alpha=car(), rita=person(0, 9), bravo=car(90, 0)).play(SHOT, 5, 20, 5)
    assert (table.fate("rita"), table.why_not("alpha move")) == ("destroyed", None)


@pytest.mark.parametrize(("attack", "lost"), [(9, 0), (10, 8), (11, 18)])
def test_d9_d13_a_person_is_never_still_so_a_shot_must_beat_their_dodge_and_a_tie_is_a_half_hit(attack, lost):
    table = Table(alpha=car(), rita=person(0, 20, health=30)).play(SHOT, 10, attack, *[9] * bool(lost))
    assert (table.rolled[:2], table.lost("rita")) == (["D14 3D", "D11 5D"], lost)


def test_d14_a_dodge_stands_for_the_round_against_shots_and_rams():
    table = Table(alpha=car(), ally=car(10, 20, 270, "0", side="blue"), rita=person(0, 20)).play(SHOT, 17, 6)
    assert table.against("ally ram rita speed=2D") == "17"
    assert table.next_round().against(SHOT) == "3D"


def test_d6_d14_a_surprised_person_cannot_dodge():
    assert Table(alpha=car(), rita=person(0, 20, alert="surprised")).against(SHOT) == "5"


def test_d13_d24_the_odds_against_a_person_match_icepool():
    table = Table(alpha=car(), rita=person(0, 20))
    hit, tie = chance(roll("5D") > roll("3D")), chance(roll("5D") == roll("3D"))
    odds, mean = table.odds(SHOT), hit * 28 + tie * float((roll("4D") // 2 * 2).mean())
    assert (odds.outcomes["hit"], odds.mean_damage(table.id("rita"))) == pytest.approx((hit, mean))
    assert odds.risks == ()


def test_d3_d11_a_passenger_fires_all_round_with_no_handling_even_from_a_still_vehicle():
    table = Table(alpha=car(speed="0", crew={"pat": PILOT, "rita": RIDER}), bravo=car(0, -20))
    assert table.dice("alpha fire rifle at bravo") == "4D"
    assert table.play("alpha fire rifle at bravo", 20, 4).why_not("alpha fire rifle at bravo") == "already_acted"


def test_d3_a_pilot_or_a_gunner_has_no_hand_free_for_a_personal_weapon():
    table = Table(alpha=car(crew={"pat": SOLDIER | PILOT, "gus": SOLDIER | GUNNER}), bravo=car(0, 20))
    assert [table.why_not(f"alpha.{name} fire rifle at bravo") for name in ("pat", "gus")] == ["not_crewed"] * 2


def test_d28_a_skid_stops_the_passengers_firing_too():
    table = Table(alpha=car(crew={"pat": PILOT, "rita": RIDER}), bravo=car(0, 20)).set("alpha", Condition, shaken=1)
    assert table.why_not("alpha fire rifle at bravo") == "shaken"


def road(*terrain, strict=True, **people):
    """Alpha is at 4D, and rams a small target with 4D. A far car keeps the battle going."""
    return Table(*terrain, alpha=car(speed="4D", armour="0"), **people, far=car(200, 0), strict=strict)


@pytest.mark.parametrize(("dodge", "hit"), [(12, True), (13, False)])
def test_d22_a_person_is_run_down_by_a_roll_that_equals_their_dodge_and_is_left_beside_the_vehicle(dodge, hit):
    table = road(rita=person(0, 15, health=30)).play(RAM, 12, dodge, *(9, 0) * hit)
    assert (table.rolled[:2], table.lost("rita"), table.speed("alpha")) == (["D22 4D", "D14 3D"], 18 * hit, "4D")
    assert (table.place("alpha")[1], abs(table.place("rita")[0])) == pytest.approx((15, 2), abs=0.5)


@pytest.mark.parametrize(("strict", "lost"), [(True, 3), (False, 1)])
def test_d23_the_vehicle_takes_the_persons_speed_at_power_1(strict, lost):
    table = Table(rita=person(0, 23.25), alpha=car(speed="4D", armour="0"), far=car(200, 0, side="blue"), strict=strict)
    table.play(f"rita move to {point(0, 15)}").play("rita end").play(RAM, 20, 5, 9, 7)
    assert (table.rolled[2:], table.lost("alpha"), table.fate("rita")) == (["D23 4D", "D23 1D+2"], lost, "destroyed")


def test_d21_the_rammer_must_be_faster_than_someone_who_is_walking():
    table = Table(rita=person(0, 13), alpha=car(speed="1D+2")).play("rita move speed=1D+2 turn=180").play("rita end")
    assert [table.why_not(f"{RAM} speed={speed}") for speed in ("1D+2", "2D")] == ["too_slow", None]


def test_d21_d22_several_people_close_together_each_meet_the_one_roll():
    table = road(rita=person(0, 12), otto=person(1, 19), aside=person(6, 12))
    assert table.knocks(RAM) == {"otto": "In the way too"}
    table.play(RAM, 12, 13, 12, 9, 0)
    assert [table.fate(name) for name in ("rita", "otto", "aside")] == [None, "destroyed", None]


def test_d21_someone_past_point_blank_of_the_target_is_not_taken_in():
    table = road(rita=person(0, 10), otto=person(0, 18.1))
    assert (table.knocks(RAM), table.play(RAM, 12, 13).rolled) == ({}, ["D22 4D", "D14 3D"])


def test_d21_g5_nobody_is_run_down_through_a_wall_or_a_friend():
    assert road(patch("wall", -30, 8, 30, 9), rita=person(0, 15)).why_not(RAM) == "path_blocked"
    assert road(ally=person(0, 5, side="blue"), rita=person(0, 9)).why_not(RAM) == "path_blocked"


def test_d21_g5_a_move_plotted_into_someone_is_refused_with_a_ram_offered():
    assert str(road(rita=person(0, 15)).refusal("alpha move").offer) == RAM


def test_d22_d23_the_odds_of_running_down_two_match_icepool():
    table = road(rita=person(0, 12), otto=person(0, 18, dodge="5D"))
    hits = [chance(roll("4D") >= roll(dodge)) for dodge in ("3D", "5D")]
    odds = table.odds(RAM)
    assert odds.outcomes == pytest.approx({"hit": hits[0], "miss": 1 - hits[0]})
    mean = float(through(roll("4D") * 2, 0).mean())
    assert [odds.mean_damage(table.id(name)) for name in ("rita", "otto", "alpha")] == pytest.approx(
        [hits[0] * mean, hits[1] * mean, 0]
    )


def wrecked(*rolls, **more):
    """Bravo is destroyed with its unarmed pilot, a rifleman and a frail gunner aboard."""
    crew = {"bo": PILOT, "rita": RIDER, "gus": GUNNER | {"health": 4}}
    table = Table(alpha=car(), bravo=car(0, 20, hull=1, crew=crew), **more)
    return table.play("alpha fire at bravo", 10, 20, 14, *rolls)


def test_d24_each_person_aboard_takes_2d_and_those_who_live_stand_beside_the_wreck():
    table = wrecked(3, 9, 4, cobra=car(200, 0))
    assert table.rolled[3:] == ["D24 2D"] * 3
    assert ([table.get(name, Condition).hull for name in ("bo", "rita")], "gus is down" in table.log()) == (
        [7, 1],
        True,
    )
    assert all(2 <= abs(complex(*table.place(name)[:2]) - 20j) <= 4 for name in ("bo", "rita"))


def test_d24_from_the_next_round_an_armed_survivor_fights_on_and_an_unarmed_one_sits_out():
    table, turns = wrecked(3, 3, 4, cobra=car(200, 0)).play("alpha move speed=0"), []
    for _ in range(4):
        turns.append(table.acting)
        table.play(f"{table.acting} end")
    assert turns == ["cobra", "alpha", "rita", "cobra"]


def test_d24_d43_an_unarmed_survivor_has_a_turn_when_a_lift_is_near():
    table = wrecked(3, 12, 4, cobra=car(10, 20, speed="0")).play("alpha move speed=0").next_round()
    assert table.play("alpha end").acting == "bo"


def test_g8_crew_who_have_left_a_wreck_do_not_keep_their_side_standing():
    assert wrecked(3, 3, 3).result == ("blue", "last_standing")


def test_g8_someone_who_began_on_foot_does():
    assert wrecked(3, 3, 3, otto=person(90, 0)).result is None


def test_d24_a_survivor_whose_name_is_taken_gets_that_of_the_vehicle_too():
    assert wrecked(3, 3, 4, rita=person(90, 0)).get("bravo-rita", Condition).hull == 7
