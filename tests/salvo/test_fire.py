"""Scores, turrets and what each weapon does."""

import pytest

from game.rules.salvo.system import RULES
from game.world.terrain import Feature, Ground
from game.world.units import Fate
from tests.salvo.table import Table, duel, rock, ship

BEAM, LASER = "alpha fire beam at bravo", "alpha fire laser at bravo"


def items(forecast):
    return {str(item.label): item.value.pips for item in forecast.modifiers[1:]}


def armed(**weapons):
    return {"design": {"weapons": weapons}}


@pytest.mark.parametrize("order", [BEAM, "alpha fire tube at bravo", "alpha ram bravo"])
def test_s3_a_pilot_attacks_with_piloting_and_manoeuvrability(order):
    table = duel(10, alpha={"piloting": 33, "gunners": {"laser": 47}})
    assert items(table.odds(order)) == {"Piloting": 33, "Manoeuvrability": 15}


def test_s3_a_turret_attacks_with_weapon_systems_and_its_aim_bonus():
    table = duel(alpha={"piloting": 33, "gunners": {"laser": 47}})
    assert items(table.odds(LASER)) == {"Weapon systems": 47, "Aim bonus": 25}


@pytest.mark.parametrize(("roll", "hull"), [(53, 60), (54, 45)])
def test_s3_a_dodge_is_piloting_and_manoeuvrability(roll, hull):
    table = duel(bravo={"piloting": 33})
    table.round(BEAM, "bravo dodge", dice=[60, roll, 20][: 2 + (hull < 60)])
    assert table.hull("bravo") == hull


@pytest.mark.parametrize(("dice", "lost"), [([15], 0), ([16, 20], 15), ([64, 20], 15), ([65, 20, 1], 30)])
def test_s4_higher_than_70_hits_and_by_50_is_doubled(dice, lost):
    table = duel()
    table.round(BEAM, dice=dice)
    assert table.hull("bravo") == 60 - lost


def test_s4_a_dodge_scores_at_least_70():
    table = duel()
    table.round(BEAM, "bravo dodge", dice=[1, 15])
    assert table.hull("bravo") == 60


@pytest.mark.parametrize(("gap", "modifier"), [(40, 0), (40.1, -15), (100, -15), (100.1, -30), (160, -30)])
def test_s4_range(gap, modifier):
    assert duel(gap).odds(BEAM).checks[0].roll.code.pips == 55 + modifier


def test_s4_the_worked_example():
    forecast = duel(70, bravo={"piloting": 35}).odds(BEAM)
    assert [case.name for case in forecast.cases] == ["steady", "dodging"]
    assert [case.chance for case in forecast.cases] == pytest.approx([0.7, 0.3815], abs=5e-5)
    assert forecast.outcomes == pytest.approx({"double": 0.21, "hit": 0.49, "miss": 0.3})


def test_g4_cover_spoils_a_shot():
    assert items(duel(terrain=[rock(115, kind="dust")]).odds(BEAM))["Cover"] == -15


def test_s6_each_turret_acts_besides_the_pilot_and_picks_its_own_target():
    alpha = ship(100, **armed(beam="particle-beam", top="single-laser", keel="single-laser"))
    table = Table(blue={"alpha": alpha}, red={"bravo": ship(130), "mate": ship(70)})
    table.round(BEAM, "alpha fire top at mate", "alpha fire keel at bravo", dice=[10, 3, 20, 20, 10, 7])
    assert (table.hull("bravo"), table.hull("mate")) == (60 - 3 - 15, 53)


def test_s6_a_turret_needs_a_gunner():
    table = duel(alpha={"gunners": {}})
    assert (table.stations("alpha"), table.refusal(LASER)) == (["helm", "pilot"], "not_crewed")


def test_s6_a_turret_cannot_dodge_nor_the_pilot_fire_it():
    assert duel().refusal("alpha.laser dodge") == duel().refusal("alpha.pilot fire laser at bravo") == "wrong_station"


def test_s6_a_turret_takes_20_off_while_its_ship_dodges():
    table = duel()
    assert items(table.odds(LASER, "alpha dodge"))["Its ship dodges"] == -20
    table.round("alpha dodge", LASER, dice=[25])
    assert table.hull("bravo") == 60


@pytest.mark.parametrize(
    ("kind", "damage", "aim"),
    [("single-laser", "2D", 25), ("double-laser", "3D+2", 20), ("quadruple-laser", "4D+1", 20)],
)
def test_s8_the_three_lasers(kind, damage, aim):
    table = duel(alpha=armed(laser=kind))
    forecast = table.odds(LASER)
    assert (str(forecast.damage_dice[table.id("bravo")]), items(forecast)["Aim bonus"]) == (damage, aim)


def test_s8_a_laser_reaches_160_km_whatever_the_house_says():
    for gap, dice in ((160, [1]), (160.1, [])):
        table = duel(gap, house={"particle_beam": {"reach": 50}, "bands": {"short": 10, "medium": 20}})
        table.round(LASER, dice=dice)
        assert ("out of range" in table.log()) == (not dice)


@pytest.mark.parametrize(("armour", "needed"), [(15, 1), (16, 2), (20, 2), (21, 3)])
def test_s8_a_laser_needs_a_run_of_hits_and_then_each_ignores_armour(armour, needed):
    table = duel(bravo={"design": {"armour": armour}})
    for run in range(1, 5):
        assert any("No damage yet" in note for note in table.notes(LASER)) == (run < needed)
        table.round(LASER, dice=[10, 7][: 1 + (run >= needed)])
    assert table.hull("bravo") == 60 - 7 * (5 - needed)


@pytest.mark.parametrize(("orders", "dice"), [([LASER], [1]), ([], []), (["alpha fire laser at mate"], [10])])
def test_s8_a_miss_a_pause_or_another_target_ends_the_run(orders, dice):
    thick = {"armour": 16}
    table = Table(blue={"alpha": ship(100)}, red={"bravo": ship(130, design=thick), "mate": ship(70, design=thick)})
    table.round(LASER, dice=[10])
    table.round(*orders, dice=dice)
    table.round(LASER, dice=[100])
    assert (table.hull("bravo"), table.hull("mate"), table.ship("bravo").drive_wrecked) == (60, 60, False)


def test_s8_the_run_is_one_turrets():
    table = duel(alpha=armed(laser="single-laser", other="single-laser"), bravo={"design": {"armour": 16}})
    table.round(LASER, dice=[10])
    table.round("alpha fire other at bravo", dice=[10])
    assert table.hull("bravo") == 60


@pytest.mark.parametrize(("armour", "roll", "lost"), [(11, 30, 25), (22, 5, 0)])
def test_s8_a_particle_beam_does_5d6_less_half_the_armour(armour, roll, lost):
    table = duel(bravo={"design": {"armour": armour}})
    table.round(BEAM, dice=[20, roll])
    assert table.hull("bravo") == 60 - lost


def test_s8_a_doubled_hit_wrecks_a_turret_and_then_the_drive():
    table = duel()
    table.round(BEAM, dice=[100, 6, 1])
    assert (table.refusal("bravo fire laser at alpha"), table.refusal("bravo move 140,100")) == (
        "weapon_destroyed",
        None,
    )
    table.round(BEAM, dice=[100, 6])
    assert (table.refusal("bravo move 135,100"), table.refusal("bravo move 136,100")) == (None, "acceleration")
    table.round(BEAM, dice=[100, 6])
    assert [str(state.label) for state in RULES.token(table.state, table.id("bravo")).states] == [
        "Drive wrecked",
        "Turret wrecked",
    ]


def test_g4_a_station_can_be_shot_to_rubble():
    table = duel(90, terrain=[rock(130, kind="station", name="dock", hull=15, armour=10)])
    assert table.odds("alpha fire beam at dock").cases == ()
    table.round("alpha fire beam at dock", dice=[16, 20])
    assert (table.fate("dock"), table.world.get(table.id("dock"), Feature).kind) == (Fate.DESTROYED, Ground.RUBBLE)


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("alpha fire beem at bravo", "unknown_weapon"),
        ("alpha fire beam at brave", "unknown_unit"),
        ("alpha fire beam on bravo", "bad_order"),
        ("alpha fire beam at alpha", "friendly_target"),
        ("alpha move there", "bad_order"),
        ("alpha move turn=left", "bad_order"),
        ("alpha doge", "unknown_verb"),
        ("alpha.helm hold", "wrong_station"),
    ],
)
def test_a_bad_order_is_refused(order, code):
    assert duel().refusal(order) == code
