"""Buildings and objects, shot and rammed (D3, D13, D21 to D24, G4, G8)."""

import pytest

from game.rules.dicecode.components import Condition, Motion
from tests.dicecode.oracle import chance, roll, through
from tests.dicecode.table import GUN, Table, car, patch, person

SHOT, RAM = "alpha fire at barn", "alpha ram barn"


def yard(kind="building", alpha=None, medium="ground", **figures):
    """The barn is of medium size, 15 m ahead, and hides bravo."""
    barn = patch(kind, -2, 13, 2, 17, name="barn", **figures)
    return Table(barn, alpha=alpha or car(speed="4D"), bravo=car(0, 28), medium=medium)


@pytest.mark.parametrize(("attack", "verdict"), [(4, "Miss"), (5, "Hit")])
def test_d3_d9_d13_g4_a_building_is_a_target_is_still_and_is_hit_on_5(attack, verdict):
    table = yard(alpha=car(weapons={"gun": GUN | {"accuracy": "-3D"}}))
    assert table.play(SHOT, attack, *[14] * (verdict == "Hit")).verdicts == [verdict]


@pytest.mark.parametrize(("side", "dice"), [(1, "4D"), (2, "5D"), (4, "6D"), (8, "7D"), (20, "8D")])
def test_d12_its_size_goes_by_its_width_and_the_departure_for_speed_is_for_vehicles(side, dice):
    barn = patch("building", -side / 2, 25 - side / 2, side / 2, 25 + side / 2, name="barn")
    assert Table(barn, alpha=car(), bravo=car(90, 0)).dice(SHOT) == dice


@pytest.mark.parametrize(
    ("kind", "figures", "lost"),
    [
        ("building", {}, 20 * 2 // 3 - 4),
        ("building", {"armoured": True, "armour": 1}, 20 * 2 // 4 - 1),
        ("wall", {"hull": 50, "armour": 0}, 20 * 2 // 3),
        ("object", {"hull": 50}, 20),
    ],
)
def test_d23_d24_d25_damage_is_divided_by_its_class_and_a_6_is_nothing_special(kind, figures, lost):
    assert yard(kind, **figures).play(SHOT, 20, (6, 6, 4, 4)).lost("barn") == lost


@pytest.mark.parametrize("kind", ["wall", "rock", "water"])
def test_d3_other_solids_are_no_targets(kind):
    assert yard(kind).why_not(SHOT) == "unknown_unit"


@pytest.mark.parametrize(("medium", "hull"), [("water", 60), ("air", 600), ("space", 6000)])
def test_d4_a_buildings_usual_hull_goes_by_the_scale(medium, hull):
    assert yard(medium=medium).get("barn", Condition).hull == hull


def test_g4_g5_a_building_that_falls_leaves_rubble_which_is_cover_and_rough_going():
    table = yard(hull=5)
    assert [table.why_not(order) for order in ("alpha fire at bravo", "alpha move")] == ["no_sight", "path_blocked"]
    table.play(SHOT, 20, 14)
    assert (table.fate("barn"), table.against("alpha move")) == ("destroyed", "9")
    table.play("alpha move speed=0").next_round().set("alpha", Motion, speed=table.get("bravo", Motion).speed)
    assert (table.why_not(SHOT), table.dice("alpha fire at bravo")) == ("unit_out", "4D")


def test_g4_g5_an_object_is_solid_and_gives_cover_until_it_is_destroyed():
    table = yard("object")
    assert (table.why_not("alpha move"), table.dice("alpha fire at bravo"), table.dice(SHOT)) == (
        "path_blocked",
        "5D",
        "6D",
    )
    assert table.play(SHOT, 20, 14).against("alpha move") == "4"


@pytest.mark.parametrize(("attack", "hit"), [(4, False), (5, True)])
def test_d22_a_building_is_rammed_on_5_and_a_miss_ends_short_of_it(attack, hit):
    table = yard(alpha=car(speed="4D", handling="-2D")).play(RAM, attack, *(12, 12) * hit, 9)
    assert (table.lost("barn") > 0, table.speed("alpha")) == (hit, "0" if hit else "4D")
    assert table.place("alpha")[1] <= 10


@pytest.mark.parametrize(
    ("kind", "figures", "dealt", "taken"),
    [("object", {"hull": 50}, 18, 8), ("building", {}, 8, 14), ("building", {"armoured": True}, 5, 20)],
)
def test_d23_the_rammer_rolls_its_own_speed_at_the_power_of_what_it_hits_and_stops(kind, figures, dealt, taken):
    table = yard(kind, **figures).play(RAM, 20, 18, 12)
    assert table.rolled == ["D22 5D", "D23 4D", "D23 4D"]
    assert (table.lost("barn"), table.lost("alpha"), table.speed("alpha")) == (dealt, taken, "0")


def test_d23_a_ram_that_brings_it_down_leaves_the_speed():
    table = yard(hull=8).play(RAM, 20, 18, 12)
    assert (table.fate("barn"), table.speed("alpha")) == ("destroyed", "4D")


def test_d23_g5_in_a_mere_collision_a_building_has_power_2():
    table = yard(armoured=True).set("alpha", Motion, in_control=False).play("alpha move", 16, 12, 10, 20)
    assert (table.lost("barn"), table.lost("alpha"), table.speed("alpha")) == (4, 8, "0")


def test_d22_d23_the_odds_of_ramming_a_building_match_icepool():
    table, hit = yard(alpha=car(speed="4D", handling="-2D")), chance(roll("2D") >= 5)
    means = [hit * through(damage, 4).mean() for damage in (roll("4D") * 2 // 3, roll("4D") * 3 // 2)]
    odds = table.odds(RAM)
    assert odds.outcomes["hit"] == pytest.approx(hit)
    assert [odds.mean_damage(table.id(name)) for name in ("barn", "alpha")] == pytest.approx(means)


def test_d24_a_personal_weapon_does_a_third_to_a_building():
    table = Table(patch("building", -2, 13, 2, 17, name="barn", armour=0), alpha=person(), bravo=car(90, 0))
    assert table.play(SHOT, 20, 20).lost("barn") == 6


@pytest.mark.parametrize(
    ("figures", "objectives", "acting"),
    [({}, [], "bravo"), ({"hull": 60}, [], "alpha"), ({}, [{"destroy": "barn"}], "alpha")],
)
def test_d7_only_a_building_that_the_scenario_marks_holds_a_turn_open(figures, objectives, acting):
    barn = patch("building", -2, 23, 2, 27, name="barn", **figures)
    table = Table(barn, alpha=car(), bravo=car(0, -90), objectives={"blue": objectives})
    assert table.play("alpha move").acting == acting
