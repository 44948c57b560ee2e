"""Snap shots, explosives, linked weapons and turrets (D11, D15, D18 to D20)."""

import pytest

from game.dice.odds import SAMPLES
from game.rules.dicecode.components import Crew
from game.rules.dicecode.system import RULES
from tests.dicecode.oracle import chance, roll, through, within_sampling_error
from tests.dicecode.table import GUN, GUNNER, PILOT, TURRET, Table, car, patch, person, point, turret_car

SHOT, SNAP, LINKED = "alpha fire at bravo", "alpha snap at bravo", "alpha fire all at bravo"
NO_SIX = (5, 5, 2, 2)


def test_d19_worked_case_6d_against_5d_as_one_of_two_snap_shots():
    outcomes = Table(alpha=car(), bravo=car(0, 20)).odds(SNAP).outcomes
    assert (outcomes["hit"], outcomes["half"]) == pytest.approx((0.0373, 0.0240), abs=5e-5)


def test_d19_g9_two_shots_each_roll_halved_against_the_one_evasion():
    table = Table(alpha=car(), bravo=car(0, 20)).play(SNAP, 10, (4, 4, 4, 4, 3, 2), 14, (4, 4, 4, 4, 3, 3), 14)
    assert (table.verdicts, table.lost("bravo")) == (["Half", "Hit"], 3 + 10)
    assert table.why_not(SHOT) == "already_acted"


def test_d19_the_damage_of_both_shots_matches_icepool():
    table = Table(alpha=car(), bravo=car(0, 20, handling="-2D"))

    def one_shot(evasion):
        hit, half = through(roll("4D"), 4), through(roll("4D") // 2, 4)
        return (roll("6D") // 2).map(lambda total: hit if total > evasion else half if total == evasion else 0)

    lost = roll("2D").map(lambda evasion: one_shot(evasion) + one_shot(evasion))
    assert table.odds(SNAP).damage[table.id("bravo")].of == pytest.approx({n: chance(lost, n) for n in lost})


def test_d19_not_with_an_automatic_weapon():
    assert Table(alpha=car(weapons={"gun": GUN | {"burst": 2}}), bravo=car(0, 20)).why_not(SNAP) == "automatic"


@pytest.mark.parametrize("second", ["cobra", "nearest"])
@pytest.mark.parametrize(("apart", "code"), [(8, None), (8.1, "too_far_apart")])
def test_d19_two_targets_must_be_within_point_blank_of_each_other(second, apart, code):
    assert Table(alpha=car(), bravo=car(0, 20), cobra=car(apart, 20)).why_not(f"{SNAP} second={second}") == code


def test_d11_d19_the_second_target_must_be_in_arc_too():
    assert Table(alpha=car(), bravo=car(18, 20), cobra=car(24, 20)).why_not(f"{SNAP} second=cobra") == "out_of_arc"


def test_d19_each_of_two_targets_has_its_own_modifiers_evasion_and_odds():
    table, order = Table(alpha=car(), bravo=car(0, 20), cobra=car(6, 20, speed="0")), f"{SNAP} second=cobra"
    hits = [check.outcomes[0].chance for check in table.odds(order).checks]
    assert hits == pytest.approx([chance(roll("6D") // 2 > roll("5D")), chance(roll("7D") // 2 >= 5)])
    table.play(order, 20, 10, 5, 14)
    assert (table.lost("bravo"), table.lost("cobra")) == (0, 10)


def test_d18_d19_snap_shots_take_the_whole_action_even_with_fire_control():
    def linked():
        return Table(alpha=car(weapons={"gun": GUN, "twin": GUN}, fire_control=True), bravo=car(0, 20))

    assert linked().play(SNAP, 20, 5, 5).why_not("alpha fire twin at bravo") == "already_acted"
    assert linked().play(SHOT, 20, 6).why_not("alpha snap twin at bravo") == "already_acted"


def battery(**figures):
    weapons = {"gun": GUN, "chain": GUN | {"burst": 3, "damage": "2D"}, "tail": GUN | {"bearing": 180}}
    return Table(alpha=car(weapons=weapons, **figures), bravo=car(0, 20))


def test_d18_all_fires_one_shot_from_each_weapon_that_bears_with_no_penalty():
    assert battery().why_not(LINKED) == "no_fire_control"
    assert battery(fire_control=True).play(LINKED, 20, 6, 6).rolled == ["D14 5D", "D11 6D", "D11 6D"]


def test_d14_d18_the_odds_of_linked_weapons_match_icepool():
    table = battery(fire_control=True)
    missed = roll("5D").map(lambda evasion: (roll("6D") < evasion) & (roll("6D") < evasion))
    hit, tie = chance(roll("6D") > roll("5D")), chance(roll("6D") == roll("5D"))
    dice = (roll("4D"), roll("2D"))
    mean = sum(hit * through(die, 4).mean() + tie * through(die // 2, 4).mean() for die in dice)
    odds = table.odds(LINKED)
    assert (odds.outcomes["miss"], odds.mean_damage(table.id("bravo"))) == pytest.approx((chance(missed), float(mean)))


def test_d18_the_odds_of_six_kinds_of_heavy_gun_are_sampled_and_say_so():
    guns = {f"gun{dice}": GUN | {"damage": f"{dice}D"} for dice in range(3, 9)}
    table = Table(alpha=car(weapons=guns, fire_control=True), bravo=car(0, 20))
    missed = roll("5D").map(lambda evasion: 6 @ (roll("6D") < evasion) == 6)
    hit, tie = chance(roll("6D") > roll("5D")), chance(roll("6D") == roll("5D"))
    dice = [roll(gun["damage"]) for gun in guns.values()]
    mean = sum(hit * through(die, 4).mean() + tie * through(die // 2, 4).mean() for die in dice)
    odds = table.odds(LINKED)
    assert not odds.exact
    assert within_sampling_error(odds.outcomes["miss"], chance(missed), SAMPLES)
    assert odds.mean_damage(table.id("bravo")) == pytest.approx(float(mean), rel=0.03)


def test_d7_d11_d15_each_gunner_fires_their_own_turret_with_its_own_handling():
    crew = {"pat": PILOT, "gus": GUNNER | {"weapons": "fore"}, "gil": GUNNER | {"weapons": "aft", "gunnery": "2D"}}
    alpha = car(weapons={"fore": TURRET, "aft": TURRET | {"handling": "1D"}}, crew=crew)
    table = Table(alpha=alpha, bravo=car(20, 0))
    assert table.why_not("alpha.gus fire aft at bravo") == "not_crewed"
    assert [table.play(SHOT, 20, 7).rolled[-1], table.play(SHOT, 7).rolled[-1]] == ["D11 5D+2", "D11 4D"]


def test_d11_g3_a_turret_follows_its_last_target_as_far_as_its_arc_goes():
    def pointing(table):
        return RULES.token(table.state, table.id("alpha")).turrets

    table = Table(alpha=turret_car(turret={"arc": 270}), bravo=car(10.5, 0, speed="0")).play(SHOT, 9, 14)
    assert pointing(table) == (90,)
    assert pointing(table.play("alpha move speed=1D")) == (pytest.approx(116.6, abs=0.1),)
    assert pointing(table.until("alpha").play("alpha move speed=4D")) == (135,)


def shelling(*terrain, blast=4, **units):
    """Alpha lobs 6D at short range, for 4D within 4 m and 2D within 8."""
    return Table(*terrain, alpha=car(weapons={"gun": GUN | {"blast": blast}}), **units)


AT_A_POINT = f"alpha fire at {point(0, 20)}"


@pytest.mark.parametrize(("metres", "damage"), [(0, ["4D"]), (4, ["4D"]), (4.1, ["2D"]), (8, ["2D"]), (8.1, [])])
def test_d20_g2_a_blast_has_a_primary_zone_and_an_outer_one_with_half_the_dice(metres, damage):
    table = shelling(bravo=car(metres, 20)).play(AT_A_POINT, 20, *(10, 9) * len(damage))
    assert [code[4:] for code in table.rolled if code.startswith("D24")] == damage


def test_d20_a_design_may_give_its_own_outer_zones():
    blast = {"radius": 2, "outer": [{"radius": 5, "damage": "3D"}, {"radius": 12, "damage": "1D+1"}]}
    table = shelling(blast=blast, bravo=car(4, 20), cobra=car(-12, 20)).play(AT_A_POINT, 20, 10, 9, 10, 6)
    assert table.rolled == ["D11 6D", "D14 5D", "D24 3D", "D14 5D", "D24 1D+1"]


def test_d20_each_unit_friends_too_compares_its_evasion_with_the_one_roll_and_a_tie_takes_it_all():
    units = {"ally": car(-4, 20, side="blue"), "bravo": car(0, 20), "cobra": car(4, 20)}
    table = shelling(**units).play(AT_A_POINT, 18, 17, NO_SIX, 18, NO_SIX, 19)
    assert ([table.lost(name) for name in units], table.verdicts) == ([10, 10, 0], ["Hit", "Hit", "Miss"])


def test_d14_d20_an_evasion_rolled_against_a_blast_stands():
    table = shelling(bravo=car(0, 20), ally=turret_car(20, 20, side="blue")).play(AT_A_POINT, 10, 22)
    assert table.against("ally fire at bravo") == "22"


def test_d20_the_shooter_is_caught_by_a_blast_that_is_too_close():
    table = shelling(bravo=car(0, 100)).play(f"alpha fire at {point(0, 7)}", 20, 10, 9)
    assert table.lost("alpha") == 5


@pytest.mark.parametrize(("attack", "lost"), [(4, 0), (5, 10)])
def test_d13_d20_what_is_still_is_caught_on_5(attack, lost):
    table = Table(alpha=car(weapons={"gun": GUN | {"blast": 4, "accuracy": "-3D"}}), bravo=car(0, 20, speed="0"))
    assert table.play(SHOT, attack, *[NO_SIX] * bool(lost)).lost("bravo") == lost


def test_d12_d20_range_and_cover_count_and_a_targets_size_and_speed_do_not():
    assert shelling(bravo=car(0, 20, speed="5D", size="tiny")).dice(SHOT) == "6D"
    assert shelling(patch("cover", -5, 9, 5, 10), bravo=car(0, 50, size="huge")).dice(SHOT) == "4D"


def test_d20_d24_a_blast_strikes_the_face_turned_to_it():
    table = shelling(bravo=car(4, 20, armour={"front": 0, "side": 9, "rear": 0})).play(AT_A_POINT, 20, 10, NO_SIX)
    assert table.lost("bravo") == 5


def test_d20_d24_d25_a_person_takes_double_and_a_vehicle_can_take_special_damage():
    table = shelling(bravo=car(0, 20), rita=person(6, 20)).play(AT_A_POINT, 20, 10, (6, 2, 1, 1), 9, 3, 5, 7, 15)
    assert (table.lost("bravo"), table.lost("rita"), table.rolled[5]) == (6, 6, "D25 2D")


@pytest.mark.parametrize(("kind", "caught"), [("wall", False), ("rock", False), ("water", True), ("smoke", True)])
def test_d20_a_tall_solid_shelters_what_is_behind_it(kind, caught):
    table = shelling(patch(kind, 2, 15, 3, 25), bravo=car(6, 20))
    assert (table.id("bravo") in table.odds(AT_A_POINT).damage) is caught


def test_d20_a_building_is_caught_from_its_nearest_edge():
    table = shelling(patch("building", 3, 10, 43, 30, name="barn"), bravo=car(0, 100)).play(AT_A_POINT, 20, 18)
    assert table.lost("barn") == 18 * 2 // 3 - 4


@pytest.mark.parametrize(
    ("place", "code"), [((30, 10), "out_of_arc"), ((0, 161), "out_of_range"), ((-10, 40), "no_sight")]
)
def test_d11_d12_d20_g4_the_point_must_be_in_arc_range_and_sight(place, code):
    assert shelling(patch("wall", -12, 30, -4, 31), bravo=car(0, 20)).why_not(f"alpha fire at {point(*place)}") == code


@pytest.mark.parametrize("typed", ["500, 480", "(500,480)", "[500.0, 480]", "500; 480"])
def test_a_point_is_read_as_people_type_it(typed):
    table = shelling(bravo=car(0, 20))
    assert table.plan(f"alpha fire at {typed}") == table.plan(AT_A_POINT)


def test_d20_a_blast_with_nothing_in_it_is_a_sure_miss():
    odds = shelling(bravo=car(50, 20)).odds(AT_A_POINT)
    assert (odds.outcomes, odds.chance, odds.damage) == ({"hit": 0, "half": 0, "miss": 1}, 0, {})


def test_d20_only_an_explosive_is_fired_at_a_point():
    assert Table(alpha=car(), bravo=car(0, 20)).why_not(AT_A_POINT) == "not_explosive"


def test_d20_d24_everyone_in_a_blast_is_rolled_for_before_anyone_bails_out():
    table = shelling(bravo=car(0, 20, hull=1), cobra=car(6, 20)).play(AT_A_POINT, 20, 10, NO_SIX, 10, 9, 3)
    assert (table.get("pat", Crew).members[0].health, table.lost("cobra")) == (7, 5)


def test_d20_the_odds_of_a_blast_match_icepool_and_sampled_play():
    table, games = shelling(bravo=car(0, 20), ally=car(6, 20, side="blue", handling="0")), 300
    odds, hit, stray = table.odds(SHOT), chance(roll("6D") >= roll("5D")), chance(roll("6D") >= roll("4D"))
    assert odds.outcomes == pytest.approx({"hit": hit, "half": 0, "miss": 1 - hit})
    means = [hit * through(roll("4D"), 4).mean(), stray * through(roll("2D"), 4).mean()]
    assert [odds.mean_damage(table.id(name)) for name in ("bravo", "ally")] == pytest.approx(means)

    def verdict(beats):
        return next(str(event.verdict.label) for event, _ in beats if event.target == table.id("bravo"))

    assert within_sampling_error(table.sample(SHOT, verdict, games)["Hit"], hit, games)
