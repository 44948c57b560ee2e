"""Attacks and damage (C12, C14)."""

import pytest

from game.turns.events import Kind
from game.world.units import Fate, pose_of
from tests.chase.table import DRIVER, GUN, Table, car

KIT = {"personal_weapons": {"pistol": {"damage": 5, "skill": 4}, "club": {"damage": 6, "range": "melee"}}}
ARMED = {"ann": DRIVER, "bob": DRIVER | KIT}
TURRET = {"gun": {"mount": "turret", "damage": 7}}


def hunted(target=None, keys=None, speed="slow", along=160, **design):
    """It is the turn of `p`."""
    return Table(keys=keys, q=target or car(200, "slow"), p=car(along, speed, **({"weapons": GUN} | design))).play(
        "q move", 1
    )


def test_c12_a_mounted_weapon_rolls_agility_and_gunnery_against_agility_and_mobility():
    check = hunted(car(200, "slow", mobility=2)).odds("p fire gun at q").checks[0]
    assert (check.roll.code.dice, check.against.code.dice) == (5 + 3, 5 + 2)


def test_c12_any_other_weapon_rolls_its_own_skill():
    assert hunted(crew=ARMED).dice("p fire pistol at q") == 5 + 4


@pytest.mark.parametrize(("speed", "lost"), [("slow", 0), ("medium", 2), ("fast", 4)])
def test_c12_the_targets_speed_costs_dice(speed, lost):
    assert hunted(car(200, speed)).dice("p fire gun at q") == 8 - lost


@pytest.mark.parametrize(("speed", "lost"), [("medium", 1), ("fast", 2)])
def test_c12_only_weapons_in_hand_lose_dice_for_the_shooters_speed(speed, lost):
    table = hunted(speed=speed, crew=ARMED)
    assert (table.dice("p fire pistol at q"), table.dice("p fire gun at q")) == (9 - lost, 8)


def test_c12_a_driver_who_shoots_loses_2_dice_that_round():
    table = hunted().play("p fire gun at q", 0, 1)
    assert table.dice("p move") == 6
    assert table.refusal("p fire gun at q") == "already_acted"
    assert table.play("p move", 1).play("q move", 1).dice("p move") == 8


@pytest.mark.parametrize("design", [{"autopilot": 8}, {"autopilot": 8, "crew": {}}, {"weapons": TURRET, "crew": ARMED}])
def test_c12_nothing_is_lost_if_the_autopilot_drives_or_a_passenger_shoots(design):
    assert hunted(**design).play("p fire gun at q", 0, 1).dice("p move") == 8


def test_c12_after_the_driving_test_only_passengers_attack():
    table = hunted(crew=ARMED).play("p move", 1)
    assert table.refusal("p fire gun at q") == "already_moved"
    assert table.refusal("p.ann fire pistol at q") == "not_crewed"
    assert table.refusal("p move") == "already_moved"
    assert table.play("p end").acting == "q"


def test_c12_a_mounted_weapon_fires_once_a_round():
    table = hunted(weapons=TURRET, crew=ARMED | {"cy": DRIVER}).play("p.bob fire gun at q", 0, 1)
    assert table.refusal("p.cy fire gun at q") == "already_fired"


def test_c12_g2_melee_needs_short_distance():
    assert hunted(along=179, crew=ARMED).refusal("p fire club at q") == "out_of_range"
    assert hunted(along=180, crew=ARMED).dice("p fire club at q") == 5 + 3


@pytest.mark.parametrize(("rolls", "lost"), [((2, 3), 0), ((2, 2, 0), 7 - 2), ((5, 2, 0), 7 + 3 - 2)])
def test_c12_a_tie_hits_and_damage_is_the_weapons_value_and_the_net_hits(rolls, lost):
    assert hunted().play("p fire gun at q", *rolls).structure("q") == 15 - lost


def test_c4_g3_g4_arcs_sight_and_cover_apply():
    def over_the_road(kind):
        return {"map": {"size": [2100, 600], "terrain": [{"kind": kind, "circle": {"at": [200, 100], "radius": 5}}]}}

    assert hunted(along=240).refusal("p fire gun at q") == "out_of_arc"
    assert hunted(keys=over_the_road("smoke")).refusal("p fire gun at q") == "no_sight"
    assert hunted(keys=over_the_road("cover")).dice("p fire gun at q") == 8 - 2


@pytest.mark.parametrize(("armour", "lost"), [(2, 7 - 2 - 2), (6, 0)])
def test_c14_each_hit_of_the_armour_cancels_a_point_and_then_resistance_is_subtracted(armour, lost):
    table = hunted().play("p fire gun at q", 1, 1, armour)
    assert (table.rolls[-1].code.dice, table.structure("q")) == (6, 15 - lost)


@pytest.mark.parametrize(("cabin", "exposed", "lost"), [("closed", False, 4), ("open", False, 6), ("closed", True, 6)])
def test_c14_passengers_are_targeted_at_minus_2_and_a_closed_cabin_gives_them_its_resistance(cabin, exposed, lost):
    table = hunted(car(200, "slow", cabin=cabin, crew={"ann": DRIVER, "bob": DRIVER | {"exposed": exposed}}))
    table.play("p fire gun at q aim=passenger", 1, 1, 1)
    assert [roll.code.dice for roll in table.rolls] == [8 - 2, 5, 4]
    assert (table.health("q"), table.structure("q")) == ([10, 10 - lost], 15)


def test_c14_with_its_driver_down_a_vehicle_is_out_unless_it_has_an_autopilot():
    shot = "p fire gun at q aim=driver", 6, 1, 0
    assert hunted(car(200, "slow")).play(*shot).fate("q") is Fate.DISABLED
    table = hunted(car(200, "slow", autopilot=5)).play(*shot)
    assert (table.fate("q"), table.dice("q move")) == (None, 5)


def test_c2_g8_a_vehicle_with_no_structure_is_a_wreck_on_the_verge():
    table = hunted(weapons={"gun": {"damage": 17}}).play("p fire gun at q", 1, 1, 0)
    assert (table.fate("q"), table.winners) == (Fate.DESTROYED, ("law",))
    assert abs(pose_of(table.world, table.id("q")).y - 100) > 13
    assert Kind.DESTROYED in [event.kind for event in table.events]


def test_g10_a_hidden_pursuer_is_revealed_by_attacking():
    table = hunted(entry={"hidden": True})
    assert table.play("p fire gun at q", 0, 1).events[0].kind is Kind.REVEAL
