"""Designs that are like others, pictures, the player's library, named characters and damage at the start."""

import pytest

import game
from game.content.catalogues import stock_designs
from game.content.pictures import bytes_of, header_of
from game.content.scenario import check
from game.rules import MODULES, rule_system
from game.turns.state import BATTLE, unit_named
from game.world.units import Picture, Unit
from tests.content.pictures import WEBP, picture
from tests.systems import DUELS, duel_in, match_of, written


def design_of(folder, data, unit="alpha"):
    world = game.load_scenario(written(folder, data)).opening.world
    return world.get(unit_named(world, unit), rule_system(data["ruleset"]).design_model)


def codes(folder, data):
    return [(problem.severity, problem.code) for problem in check(written(folder, data))]


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_variant_changes_only_what_it_says(tmp_path, ruleset):
    base = DUELS[ruleset][0]["vehicle"]
    data = duel_in(ruleset, vehicles={"mine": {"like": base, "points": 999}}, alpha__vehicle="mine")
    mine, stock = (design_of(tmp_path, data, unit).model_dump() for unit in ("alpha", "bravo"))
    assert mine == stock | {"like": base, "points": 999, "sprite": stock["sprite"] or base}


def test_keys_merge_at_every_depth_and_none_takes_one_away(tmp_path):
    vehicles = {
        "last": {"like": "Second", "Armor": {"rear": 9}, "weapons": {"OLD": "none", "main": {"damage": "6D"}}},
        "second": {"like": "first", "hull": 50},
        "first": {
            "speed": "4D",
            "hull": 9,
            "armour": 3,
            "weapons": {name: {"damage": "2D", "range": "short"} for name in ("main", "old")},
        },
    }
    design = design_of(tmp_path, duel_in("dicecode", vehicles=vehicles, alpha__vehicle="last"))
    assert (design.hull, design.armour.front, design.armour.rear, design.sprite) == (50, 3, 9, "first")
    assert {name: (str(one.damage), one.range) for name, one in design.weapons.items()} == {"main": ("6D", "short")}


def test_a_design_like_its_own_name_replaces_the_stock_one(tmp_path):
    design = design_of(tmp_path, duel_in("dicecode", vehicles={"gun-car": {"like": "gun-car", "hull": 77}}), "bravo")
    assert (design.hull, design.weapons) == (77, stock_designs("dicecode")["gun-car"].weapons)


@pytest.mark.parametrize(
    ("vehicles", "code"),
    [
        ({"a": {"like": "gun-cra"}}, "unknown_vehicle"),
        ({"a": {"like": "b"}, "b": {"like": "a"}}, "bad_value"),
        ({"a": {"like": "gun-car", "hul": 3}}, "unknown_key"),
        ({"a": {"like": "gun-car", "hull": "none"}}, "missing_key"),
    ],
)
def test_a_faulty_variant_is_reported_once(tmp_path, vehicles, code):
    assert codes(tmp_path, duel_in("dicecode", vehicles=vehicles)) == [("error", code)]


def test_a_catalogue_and_its_sprite_are_found_in_the_library(tmp_path, player_home):
    (library := player_home / "library").mkdir()
    (library / "rig.png").write_bytes(sprite := picture())
    written(library, {"kind": "catalogue", "vehicles": {"rig": {"like": "buggy", "sprite": "rig.png"}}}, "party.yaml")
    data = duel_in("dicecode", include="party.yaml", vehicles={"big": {"like": "rig"}}, alpha__vehicle="big")
    world = game.load_scenario(written(tmp_path, data)).opening.world
    assert [(world.get(unit, Unit).name, bytes_of(one)) for unit, one in world.all(Picture)] == [("alpha", sprite)]


def test_a_path_does_not_climb_out_of_the_library(tmp_path, player_home):
    (player_home / "library").mkdir()
    written(player_home, {"kind": "catalogue"}, "private.yaml")
    assert codes(tmp_path, duel_in("dicecode", include="../private.yaml")) == [("error", "bad_include")]


def test_a_save_holds_its_map_picture(tmp_path):
    (file := tmp_path / "map.jpg").write_bytes(content := picture(suffix="jpg"))
    game.Battle(game.load_scenario(written(tmp_path, duel_in("salvo", map={"picture": "map.jpg"})))).save(
        tmp_path / "s"
    )
    file.unlink()
    assert bytes_of(game.Battle.load(tmp_path / "s")._match.state.world.get(BATTLE, Picture)) == content


@pytest.mark.parametrize(
    ("content", "size"),
    [(picture((33, 21)), (33, 21)), (picture((33, 21), suffix="jpg"), (33, 21)), (WEBP, (1, 1))],
    ids=range(3),
)
def test_a_picture_s_size_is_read_from_its_first_bytes(content, size):
    assert header_of(content)[1:] == size
    assert header_of(content[:14]) is None


@pytest.mark.parametrize(
    ("name", "code"), [("gone.png", "bad_path"), ("/etc/hostname", "bad_path"), ("scenario.yaml", "bad_picture")]
)
def test_a_map_picture_must_be_one(tmp_path, name, code):
    assert codes(tmp_path, duel_in("dicecode", map={"picture": name})) == [("error", code)]


def test_a_missing_sprite_is_only_a_warning_as_such_a_file_has_always_loaded(tmp_path):
    data = duel_in("dicecode", vehicles={"a": {"like": "buggy", "sprite": "gone.png"}})
    assert codes(tmp_path, data) == [("warning", "bad_path")]


@pytest.mark.parametrize("ruleset", MODULES)
def test_damage_at_the_start_is_points_or_a_share(tmp_path, ruleset):
    match = match_of(tmp_path, duel_in(ruleset, alpha__damage=3, bravo__damage="50 %"))
    alpha, bravo = (match.rules.token(match.opening, unit) for unit, _ in match.opening.world.all(Unit))
    assert (alpha.hull, bravo.hull) == (alpha.full_hull - 3, bravo.full_hull - bravo.full_hull // 2)
    assert codes(tmp_path, duel_in(ruleset, alpha__damage="100%")) == [("error", "bad_number")]


@pytest.mark.parametrize(
    ("ruleset", "figures", "crew", "roll"),
    [
        ("dicecode", {"piloting": "7D"}, {"ada": {}}, "7D"),
        ("throttle", {"piloting": 5}, {"ada": {}}, "1D10+5"),
        ("salvo", {"piloting": 77}, {"pilot": "Ada"}, "1D100+77"),
        ("windship", {"pilot": 17}, {"pilot": "Ada"}, "1D20+17"),
        ("chase", {"agility": 5, "piloting": 7}, {"ada": "ada"}, "12D"),
    ],
)
def test_a_named_character_brings_their_skill_in_every_system(tmp_path, ruleset, figures, crew, roll):
    match = match_of(tmp_path, duel_in(ruleset, characters={"ada": figures}, alpha__crew=crew))
    first = match.rules.steward.hands(match.opening.world, unit_named(match.opening.world, "alpha"))[0]
    assert first.name == "ada"
    assert roll in [str(one.code) for one in first.skills]


@pytest.mark.parametrize("ruleset", MODULES)
def test_an_unknown_character_is_reported(tmp_path, ruleset):
    assert ("error", "unknown_character") in codes(tmp_path, duel_in(ruleset, alpha__crew={"pilot": "nobody"}))
