"""Who may fire at what, and with which dice (D2, D11 to D18, G2 to G4)."""

import pytest

from game.rules.dicecode.components import Evaded, Motion
from tests.dicecode.table import GUN, GUNNER, PILOT, TURRET, Table, car, patch, spot, turret_car

SHOT = "alpha fire at bravo"
MISS = (30, 10)


def duel(*terrain, alpha=None, bravo=None, **more):
    return Table(*terrain, alpha=alpha or car(), bravo=bravo or car(0, 20), **more)


def armed(**gun):
    return car(weapons={"gun": GUN | gun})


@pytest.mark.parametrize(
    ("who", "gun", "speed", "dice"),
    [
        ("pat", GUN, "2D", "6D"),
        ("pat", GUN | {"handling": "3D"}, "2D", "6D"),
        ("gus", GUN, "2D", "5D"),
        ("gus", GUN, "0", "5D"),
        ("gus", TURRET, "2D", "5D+2"),
        ("pat", TURRET, "2D", "6D"),
        ("pat", TURRET, "0", "5D+2"),
        ("pat", TURRET | {"handling": "1D+1"}, "2D", "6D+1"),
    ],
)
def test_d11_which_handling_counts(who, gun, speed, dice):
    crew = {"pat": PILOT | {"weapons": "gun"}, "gus": GUNNER | {"weapons": "gun"}}
    assert duel(alpha=car(speed=speed, crew=crew, weapons={"gun": gun})).dice(f"alpha.{who} fire at bravo") == dice


def test_d11_a_pilot_cannot_fire_a_fixed_weapon_while_still():
    table = duel(alpha=car(speed="0"))
    assert table.why_not(SHOT) == "vehicle_still"
    assert table.play("alpha move speed=+1").why_not(SHOT) is None


def test_d11_bad_handling_counts_against_a_pilots_fixed_gun():
    assert duel(alpha=car(handling="-1D")).dice(SHOT) == "4D"


def test_d11_g3_the_targets_centre_must_be_in_arc_and_the_edge_counts():
    assert duel(bravo=car(20, 20)).why_not(SHOT) is None
    refusal = duel(alpha=car(heading=356), bravo=car(20, 20)).refusal(SHOT)
    assert (refusal.code, str(refusal), refusal.sketch.arc_edge % 360) == ("out_of_arc", "4° outside the arc (D11)", 41)


def test_d11_g1_a_weapons_bearing_is_clockwise_from_the_bow():
    assert duel(alpha=armed(bearing=90), bravo=car(20, 0)).why_not(SHOT) is None
    assert duel(alpha=armed(bearing=90), bravo=car(-20, 0)).why_not(SHOT) == "out_of_arc"


def test_g3_a_turret_reaches_its_whole_arc_at_once():
    table = Table(alpha=turret_car(turret={"arc": 270}), bravo=car(20, -20), cobra=car(-20, -20), dingo=car(0, -20))
    table.play(SHOT, *MISS).next_round()
    assert [table.why_not(f"alpha fire at {name}") for name in ("cobra", "dingo")] == [None, "out_of_arc"]


def test_g4_a_wall_refuses_the_shot_and_a_unit_does_not():
    refusal = duel(patch("wall", -5, 10, 5, 11)).refusal(SHOT)
    assert (refusal.code, refusal.sketch.at) == ("no_sight", pytest.approx(spot(0, 10)))
    assert duel(cobra=car(0, 10)).dice(SHOT) == "6D"


def test_only_an_enemy_is_a_target_and_only_with_ones_own_weapon():
    table = duel(alpha=turret_car(), ally=car(0, 10, side="blue"))
    assert table.why_not("alpha fire at ally") == "friendly_target"
    assert table.why_not("alpha.pat fire gun at bravo") == "not_crewed"


@pytest.mark.parametrize(
    ("metres", "dice"),
    [(8, 7), (8.1, 6), (30, 6), (30.1, 5), (60, 5), (60.1, 4), (110, 4), (110.1, 3), (160, 3)],
)
def test_d12_g2_range_bands_run_centre_to_centre(metres, dice):
    assert duel(bravo=car(0, metres)).dice(SHOT) == f"{dice}D"


@pytest.mark.parametrize(("band", "metres"), [("point-blank", 8), ("medium", 60), ("extreme", 160)])
def test_d12_a_weapon_names_its_last_band(band, metres):
    codes = [duel(alpha=armed(range=band), bravo=car(0, metres + more)).why_not(SHOT) for more in (0, 0.1)]
    assert codes == [None, "out_of_range"]


@pytest.mark.parametrize(("size", "dice"), [("tiny", 4), ("small", 5), ("medium", 6), ("large", 7), ("huge", 8)])
def test_d12_size(size, dice):
    assert duel(bravo=car(0, 20, size=size)).dice(SHOT) == f"{dice}D"


def test_d12_g4_cover_on_the_line_costs_a_die_once():
    assert duel(patch("cover", -5, 5, 5, 6), patch("cover", -5, 12, 5, 13)).dice(SHOT) == "5D"


@pytest.mark.parametrize(("speed", "dice"), [("0", 7), ("1D+2", 7), ("2D", 6), ("2D+2", 6), ("3D", 5), ("7D", 5)])
def test_d12_the_targets_speed_counts_by_its_dice_unless_strict(speed, dice):
    assert duel(bravo=car(0, 20, speed=speed)).dice(SHOT) == f"{dice}D"
    assert duel(bravo=car(0, 20, speed=speed), strict=True).dice(SHOT) == "6D"


def test_a_roll_is_listed_item_by_item_with_its_rules():
    items = duel(patch("cover", -5, 5, 5, 6), bravo=car(0, 50, size="large")).odds(SHOT).modifiers
    assert [f"{item.label} {item.value.signed} {item.rule}" for item in items] == [
        "Gunnery +4D D11",
        "Accuracy +1D D11",
        "Handling +1D D11",
        "Medium range -1D D12",
        "Large target +1D D12",
        "Cover -1D D12",
    ]


@pytest.mark.parametrize(
    ("rolls", "verdict", "lost"), [((21, 15), "Hit", 11), ((20, 15), "Half", 3), ((19,), "Miss", 0)]
)
def test_d13_g9_a_shot_must_beat_the_evasion_and_a_tie_halves_the_roll(rolls, verdict, lost):
    table = duel().play(SHOT, 20, *rolls)
    assert (table.verdicts, table.lost("bravo")) == ([verdict], lost)


def test_d13_a_half_hit_does_no_special_damage():
    assert duel().play(SHOT, 20, 20, (6, 6, 6, 6)).rolled == ["D14 5D", "D11 6D", "D24 4D"]


@pytest.mark.parametrize("target", [{"speed": "0"}, {"alert": "surprised"}])
def test_d2_d13_d14_what_cannot_evade_is_fully_hit_on_5(target):
    def shoot(*rolls):
        return duel(alpha=armed(accuracy="-3D"), bravo=car(0, 20, **target)).play(SHOT, *rolls)

    assert shoot(5, 14).lost("bravo") == 10
    assert shoot(4).verdicts == ["Miss"]


def test_d14_one_evasion_stands_against_every_attack_of_the_round_and_no_longer():
    table = Table(alpha=car(), ally=car(10, 0, side="blue"), bravo=car(0, 20, handling="2D"))
    assert table.play(SHOT, 25, 10).rolled == ["D14 6D", "D11 6D"]
    table.play("alpha end")
    assert table.against("ally fire at bravo") == table.against("ally ram bravo speed=5D") == "25"
    assert table.play("ally fire at bravo", 25, 10).verdicts == ["Half"]
    assert table.until("bravo").get("bravo", Evaded) == Evaded(25)
    assert table.next_round().against(SHOT) == "6D"


def test_d13_d14_a_vehicle_that_stops_loses_its_standing_evasion():
    table = Table(alpha=car(), bravo=car(0, 25), ally=car(10, 0, side="blue")).play(SHOT, *MISS).play("alpha end")
    assert table.play("bravo move speed=0").against("ally fire at bravo") == "5"


def test_d14_d29_a_vehicle_out_of_control_evades_at_a_die_less():
    assert duel().set("bravo", Motion, in_control=False).against(SHOT) == "4D"


def shared(**gun):
    return turret_car(turret=gun, crew={"pat": PILOT | {"weapons": "gun"}, "gus": GUNNER | {"weapons": "gun"}})


def test_d15_a_weapon_fires_once_a_round_unless_it_is_automatic():
    table = duel(alpha=shared()).play(SHOT, *MISS)
    assert table.why_not("alpha.gus fire at bravo") == "already_fired"
    assert table.next_round().why_not("alpha.gus fire at bravo") is None
    assert duel(alpha=shared(burst=2)).play(SHOT, *MISS, 10).why_not("alpha.gus fire at bravo") is None


def test_d15_a_burst_is_one_action_and_each_shot_a_die_worse():
    table = duel(alpha=armed(burst=3)).play(SHOT, 15, 20, 14, 10, 16, 9)
    assert table.rolled == ["D14 5D", "D11 6D", "D24 4D", "D11 5D", "D11 4D", "D24 4D"]
    assert (table.lost("bravo"), table.why_not(SHOT)) == (15, "already_acted")


def test_d15_a_burst_may_be_cut_short_but_not_stretched():
    table = duel(alpha=armed(burst=3))
    assert {table.why_not(f"{SHOT} shots={shots}") for shots in (0, 1.5, 4)} == {"bad_order"}
    assert table.play(f"{SHOT} shots=2", *MISS, 10).verdicts == ["Miss", "Miss"]


def test_d15_a_burst_stops_when_its_target_is_destroyed():
    table = duel(alpha=armed(burst=3), bravo=car(0, 20, hull=5), cobra=car(90, 0)).play(SHOT, 10, 20, 14, 2)
    assert (table.verdicts, table.fate("bravo")) == (["Hit"], "destroyed")


def test_d16_aiming_gives_a_die_against_that_target_next_round_only():
    table = duel(cobra=car(10, 20)).play("alpha aim at bravo").next_round()
    assert (table.dice(SHOT), table.dice("alpha fire at cobra")) == ("7D", "6D")
    assert table.next_round().dice(SHOT) == "6D"


def test_d16_aiming_twice_is_still_one_die_and_helps_only_who_aimed():
    table = duel(alpha=shared())
    for _ in range(2):
        table.play("alpha.gus aim at bravo").next_round()
    assert (table.dice("alpha.gus fire at bravo"), table.dice("alpha.pat fire at bravo")) == ("6D+2", "6D")


def test_d16_only_a_target_that_could_be_shot_can_be_aimed_at():
    assert duel(bravo=car(0, -20)).why_not("alpha aim at bravo") == "out_of_arc"
    assert duel(patch("smoke", -5, 5, 5, 6)).why_not("alpha aim at bravo") == "no_sight"
    assert duel(alpha=car(speed="0")).why_not("alpha aim at bravo") == "vehicle_still"


def test_d17_with_will_3d_plus_1_sustained_fire_runs_0_1_2_3_3():
    table, dice = duel(alpha=car(crew={"pat": PILOT | {"will": "3D+1"}})), []
    for _ in range(5):
        dice.append(table.play(SHOT, *MISS).rolled[1])
        table.next_round()
    assert dice == ["D11 6D", "D11 6D+1", "D11 6D+2", "D11 6D+3", "D11 6D+3"]


@pytest.mark.parametrize("interlude", [("alpha fire at cobra", *MISS), ("alpha move",)])
def test_d17_a_round_without_fire_on_the_target_breaks_it(interlude):
    table = duel(cobra=car(10, 20)).play(SHOT, *MISS).next_round()
    assert (table.dice(SHOT), table.dice("alpha fire at cobra")) == ("6D+1", "6D")
    assert table.play(*interlude).next_round().dice(SHOT) == "6D"


def test_d17_it_counts_rounds_of_one_shooter_and_not_shots():
    table = duel(alpha=shared(burst=3)).play("alpha.pat fire at bravo", *MISS, 10, 10).next_round()
    assert (table.dice("alpha.pat fire at bravo"), table.dice("alpha.gus fire at bravo")) == ("6D+1", "5D+2")


BATTERY = {"gun": GUN, "repeater": GUN | {"burst": 3}}


@pytest.mark.parametrize(("fire_control", "code"), [(False, "already_acted"), (True, None)])
def test_d18_one_person_fires_several_weapons_only_with_fire_control(fire_control, code):
    table = duel(alpha=car(weapons=BATTERY, fire_control=fire_control)).play("alpha fire gun at bravo", *MISS)
    assert table.why_not("alpha fire repeater at bravo") == code


def test_d18_fire_control_gives_one_shot_each_with_no_penalty():
    table = duel(alpha=car(weapons=BATTERY, fire_control=True)).play("alpha fire gun at bravo", *MISS)
    assert table.why_not("alpha aim at bravo") == "already_acted"
    assert table.play("alpha fire repeater at bravo", 10).rolled == ["D11 6D"]
    assert {table.why_not(f"alpha fire {weapon} at bravo") for weapon in BATTERY} == {"already_fired"}


@pytest.mark.parametrize(("shots", "code"), [(1, None), (2, "already_acted")])
def test_d18_a_burst_takes_the_whole_action(shots, code):
    table = duel(alpha=car(weapons=BATTERY, fire_control=True))
    table.play(f"alpha fire repeater at bravo shots={shots}", 30, *[10] * shots)
    assert table.why_not("alpha fire gun at bravo") == code
