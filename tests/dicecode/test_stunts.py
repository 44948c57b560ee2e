"""Each manoeuvre's difficulty, figure and effects (D30, D32 to D43). Pursuers are in test_pursuit.py."""

import pytest

from game.rules.dicecode.components import Motion
from tests.dicecode.oracle import chance, roll
from tests.dicecode.table import GUN, GUNNER, PILOT, RIDER, TURRET, Table, car, patch, turret_car

PASSES = 25
SHOT, REPLY = "alpha fire at bravo", "bravo fire at alpha"
GRENADE = {"damage": "3D", "range": "short", "blast": 3}

# The order; the medium; the rulebook's base; what a failure adds to the speed side of the control roll; and, from 4D,
# where it ends and at what speed.
FIGURES = {
    "d32": ("tight-turn", "ground", 5, 0, (0, 21, 0), "4D"),
    "d33": ("zigzag", "ground", 5, 0, (0, 21, 0), "4D"),
    "d33-turning": ("zigzag turn=90", "water", 5, 0, (13.37, 13.37, 90), "4D"),
    "d34": ("barrel-roll", "air", 7, 0, (0, 21, 0), "4D"),
    "d35": ("instant-180", "space", 9, 1, (0, 10.5, 180), "2D"),
    "d36": ("short-loop", "air", 12, 0, (0, -70, 0), "4D"),
    "d37": ("half-loop", "air", 7, 0, (0, 21, 180), "4D"),
    "d37-rolled": ("half-loop roll=yes", "air", 9, 0, (0, 21, 180), "4D"),
    "d37-weightless": ("half-loop roll=yes", "space", 7, 0, (0, 21, 180), "4D"),
    "d38": ("hard-brake", "ground", 7, 0, (0, 5.25, 0), "1D"),
    "d38-air": ("hard-brake", "air", 7, 0, (0, 5.25, 0), "2D"),
    "d39": ("cobra", "air", 12, 0, (0, 5.25, 0), "2D"),
    "d39-space": ("cobra", "space", 12, 0, (0, 5.25, 0), "1D"),
    "d40": ("wide-turn turn=-90", "ground", 11, 0, (-6.68, 6.68, 270), "3D"),
    "d41": ("360", "ground", 16, 2, (0, 21, 0), "4D"),
    "d42-wheels": ("crab", "ground", 16, 0, (0, 21, 90), "3D"),
    "d42-left": ("crab side=left", "water", 13, 0, (0, 21, 270), "3D"),
    "d42-air": ("crab side=right", "air", 13, 0, (0, 21, 90), "3D"),
}
each_manoeuvre = pytest.mark.parametrize("figure", FIGURES.values(), ids=FIGURES)


def rig(*terrain, speed="4D", bravo=None, medium="ground", manoeuvres=None, **figures):
    """Bravo follows at medium range."""
    alpha, bravo = turret_car(speed=speed, **figures), bravo or turret_car(0, -50, speed="4D")
    return Table(*terrain, alpha=alpha, bravo=bravo, medium=medium, manoeuvres=manoeuvres or {})


def stunt(words):
    return f"alpha manoeuvre {words}"


@each_manoeuvre
def test_d30_the_difficulty_is_the_base_the_speeds_dice_and_the_terrain(figure):
    words, medium, base, *_ = figure
    assert rig(medium=medium).against(stunt(words)) == str(base + 4)
    assert rig(patch("rough", -20, -9, 20, 9), medium=medium).against(stunt(f"{words} speed=3D+2")) == str(base + 8)


@each_manoeuvre
def test_d26_d30_the_odds_of_success_and_of_losing_control_match_icepool(figure):
    words, medium, base, danger, *_ = figure
    odds, failure = rig(medium=medium).odds(stunt(words)), chance(roll("5D") < base + 4)
    assert (odds.outcomes, odds.exact) == (pytest.approx({"success": 1 - failure, "failure": failure}), True)
    assert odds.risks[0][1] == pytest.approx(failure * chance(roll("5D") < roll(f"{4 + danger}D")))


@each_manoeuvre
def test_d30_reaching_the_difficulty_draws_the_figure_that_was_previewed_and_spends_the_pilot(figure):
    words, medium, base, _, place, speed = figure
    table = rig(medium=medium)
    preview = table.plan(stunt(words)).paths
    table.play(stunt(words), base + 4)
    assert (table.place("alpha"), table.speed("alpha"), table.events[0].paths) == (place, speed, preview)
    assert [table.why_not(order) for order in ("alpha move", "alpha.pat swap gus")] == [
        "already_moved",
        "already_acted",
    ]


@each_manoeuvre
def test_d26_d30_one_short_is_a_straight_move_and_a_control_roll_with_no_other_effect(figure):
    words, medium, base, danger, *_ = figure
    table = rig(medium=medium).play(stunt(words), base + 3, 10, 10)
    assert table.rolled == ["D30 5D", f"D26 {4 + danger}D", "D26 5D"]
    assert (table.place("alpha"), table.speed("alpha"), table.place("bravo")) == ((0, 21, 0), "4D", (0, -50, 0))
    assert (table.against(REPLY), table.dice(SHOT)) == ("5D", "2D+2")


@pytest.mark.parametrize("name", ["barrel-roll", "short-loop", "half-loop", "cobra"])
def test_d34_d36_d37_d39_some_are_for_air_and_space(name):
    codes = [rig(medium=medium).why_not(stunt(name)) for medium in ("ground", "water", "air", "space")]
    assert codes == ["wrong_medium", "wrong_medium", None, None]


@pytest.mark.parametrize("words", ["360 turn=1", "crab turn=-1", "zigzag turn=91", "wide-turn turn=91"])
def test_d33_d40_d41_d42_a_360_and_a_crab_are_straight_and_others_keep_to_the_usual_turn(words):
    assert rig().why_not(stunt(words)) == "turn_too_sharp"


@pytest.mark.parametrize("words", ["zigzag roll=yes", "crab side=up", "half-loop side=left", "half-loop roll=twice"])
def test_a_way_that_a_manoeuvre_does_not_have_is_refused(words):
    assert rig(medium="air").why_not(stunt(words)) == "bad_order"


def zigzagged():
    """Alpha ends 20 m from bravo, at 2D, where range and speed add nothing."""
    return rig(speed="2D", bravo=turret_car(20, 10.5)).play(stunt("zigzag"), PASSES)


def test_d33_a_zigzag_adds_a_die_to_evasion_against_shots_and_rams():
    table = zigzagged()
    assert table.odds(REPLY).outcomes["hit"] == pytest.approx(chance(roll("5D+2") > roll("6D")))
    charged = rig(speed="2D", bravo=car(20, 10.5, 270, "5D")).play(stunt("zigzag"), PASSES)
    assert charged.odds("bravo ram alpha").outcomes["hit"] == pytest.approx(chance(roll("5D") >= roll("6D")))


def test_d33_d41_d43_the_crews_shots_throws_and_psychic_attacks_lose_a_die():
    kit = {"grenade": GRENADE, "mind": {"damage": "3D", "skill": "psi"}}
    crew = {"pat": PILOT, "gus": GUNNER, "rita": RIDER | {"personal_weapons": kit, "skills": {"psi": "6D"}}}
    for name in ("zigzag", "360"):
        table = rig(speed="2D", bravo=car(20, 10.5), crew=crew).play(stunt(name), PASSES)
        rolls = [table.dice(f"alpha fire {weapon} at bravo") for weapon in ("gun", "grenade", "mind")]
        assert rolls == ["4D+2", "3D", "5D"]


def test_d30_the_bonus_die_is_rolled_once_at_the_first_attack_and_added_to_the_standing_roll():
    table = zigzagged().until("bravo").play(REPLY, 12, 5, 17, 14)
    assert (table.rolled[:2], table.verdicts) == (["D14 5D", "D30 1D"], ["Half"])


def test_d30_it_is_added_to_an_evasion_that_was_rolled_before_the_manoeuvre():
    table = Table(bravo=turret_car(20, 0), alpha=turret_car(), cobra=turret_car(-20, 10, side="blue"))
    table.play(REPLY, 12, 7).play("bravo end").play(stunt("zigzag"), PASSES).until("cobra")
    assert table.against("cobra fire at alpha") == "1D+12"
    assert table.play("cobra fire at alpha", 5, 16).verdicts == ["Miss"]


def test_d30_the_same_die_serves_next_rounds_evasion_until_the_vehicles_next_activation():
    table = Table(bravo=turret_car(20, 0), alpha=turret_car(), cobra=turret_car(-20, 10, side="blue"))
    table.play("bravo end").play(stunt("zigzag"), PASSES).until("cobra").play("cobra fire at alpha", 12, 5, 7)
    assert table.until("bravo").against(REPLY) == "5D+5"
    table.play(REPLY, 10, 7).until("alpha")
    assert (table.against("cobra fire at alpha"), table.dice(SHOT)) == ("10", "5D+2")


@pytest.mark.parametrize(("x", "y", "dice"), [(0, 20, "5D+2"), (14, -14, "5D+2"), (14, 13, "4D+2"), (-20, 0, "4D+2")])
def test_d34_a_barrel_roll_adds_a_die_to_evasion_and_spoils_only_shots_abeam(x, y, dice):
    table = rig(speed="2D", medium="air", bravo=turret_car(x, 10.5 + y)).play(stunt("barrel-roll"), PASSES)
    assert (table.dice(SHOT), table.against(REPLY)) == (dice, "6D")


@pytest.mark.parametrize(
    ("medium", "words", "evasion"), [("air", "", "4D"), ("air", "roll=yes", "5D"), ("space", "", "5D")]
)
def test_d37_in_air_without_the_roll_handling_is_a_die_worse_until_the_next_activation(medium, words, evasion):
    table = rig(medium=medium, bravo=turret_car(50, 0)).play(stunt(f"half-loop {words}"), PASSES)
    assert (table.against(REPLY), table.until("alpha").against(REPLY)) == (evasion, "5D")


def test_d38_braking_never_gains_speed():
    assert rig(speed="2").play(stunt("hard-brake"), PASSES).speed("alpha") == "2"


def test_d40_it_must_turn_at_least_30_degrees():
    codes = [rig().why_not(stunt(f"wide-turn turn={turn}")) for turn in (0, -29, -30, 30)]
    assert codes == ["turn_too_gentle", "turn_too_gentle", None, None]


def test_d41_the_crew_fire_in_any_direction_for_that_turn_but_the_pilot_does_not():
    crew = {"pat": PILOT | {"weapons": ["gun"]}, "gus": GUNNER | {"weapons": ["side"]}}
    table = rig(speed="2D", bravo=car(0, -10), weapons={"gun": GUN, "side": GUN | {"bearing": 90}}, crew=crew)
    assert table.why_not("alpha fire side at bravo") == "out_of_arc"
    table.play(stunt("360"), PASSES)
    assert (table.dice("alpha fire side at bravo"), table.why_not("alpha fire gun at bravo")) == ("4D", "already_acted")
    assert table.until("alpha").why_not("alpha fire side at bravo") == "out_of_arc"


@pytest.mark.parametrize("name", ["360", "crab"])
def test_d41_d42_g5_the_hull_needs_room_to_swing(name):
    table = rig(patch("wall", 2, -9, 3, 40))
    assert [table.why_not(stunt(words)) for words in ("zigzag", name)] == [None, "path_blocked"]


@pytest.mark.parametrize(("drive", "difficulty"), [("wheels", "20"), ("tracks", "17"), ("hover", "17")])
def test_d42_a_crab_is_3_harder_on_wheels(drive, difficulty):
    assert rig(drive=drive).against(stunt("crab")) == difficulty


def crabbed(side="right"):
    """A gunner has a gun fixed ahead, and bravo is to the right of where the slide ends."""
    crew = {"pat": PILOT | {"weapons": []}, "gus": GUNNER | {"weapons": ["gun", "cannon"]}}
    table = rig(bravo=turret_car(20, 21), weapons={"gun": GUN, "cannon": TURRET}, crew=crew)
    return table.play(stunt(f"crab side={side}"), PASSES)


def test_d42_the_crew_fire_to_the_former_side_without_penalty():
    order = "alpha fire gun at bravo"
    assert (crabbed().dice(order), crabbed("left").why_not(order)) == ("5D", "out_of_arc")


def test_d24_d42_meanwhile_it_shows_the_face_that_is_turned():
    assert str(crabbed().odds(REPLY).detail).startswith("Front armour")


def test_d42_at_its_next_activation_it_straightens_and_drives_on():
    table = crabbed().until("alpha")
    assert (table.place("alpha"), table.get("alpha", Motion).slip) == ((0, 21, 0), 0)
    assert table.play("alpha move").place("alpha") == (0, 36.75, 0)


def test_d42_or_turns_about_for_free_once_and_before_its_move():
    table = crabbed().until("alpha").play("alpha about")
    assert (table.place("alpha"), table.speed("alpha")) == ((0, 21, 180), "3D")
    assert [table.why_not(order) for order in ("alpha about", stunt("zigzag"))] == ["not_crabbing", None]
    assert crabbed().until("alpha").play("alpha move").why_not("alpha about") == "already_moved"
    assert rig().why_not("alpha about") == "not_crabbing"


def test_g5_aloft_a_manoeuvre_passes_other_craft_and_is_shortened_so_as_not_to_end_on_one():
    assert rig(medium="air", bravo=car(0, 10)).play(stunt("zigzag"), PASSES).place("alpha") == (0, 21, 0)
    table = rig(medium="air", bravo=car(0, 21))
    assert [str(note)[:9] for note in table.plan(stunt("zigzag")).notes] == ["Shortened"]
    assert 14.7 < table.play(stunt("zigzag"), PASSES).place("alpha")[1] <= 15


def test_g5_aloft_a_craft_behind_a_solid_does_not_shorten_a_manoeuvre_into_being_legal():
    """The craft alone would stop it at 15 m, which is in the peak."""
    table = rig(patch("peak", -5, 14, 5, 17), medium="air", bravo=car(0, 21))
    assert table.why_not(stunt("zigzag")) == "path_blocked"


def own(*terrain, bravo=None, **figures):
    return rig(*terrain, bravo=bravo, manoeuvres={"Sharp hook": {"base": 6} | figures})


HOOK = stunt("sharp-hook")


def test_d43_a_scenarios_manoeuvre_has_its_base_and_is_otherwise_an_ordinary_move():
    assert [own().against(order) for order in (HOOK, stunt("Sharp hook"))] == ["10", "10"]
    assert own().play(f"{HOOK} turn=90", 10).place("alpha") == (13.37, 13.37, 90)
    assert rig().why_not(HOOK) == "unknown_manoeuvre"


def test_d43_it_names_its_media():
    assert [own(media=media).why_not(HOOK) for media in (["air", "space"], "ground")] == ["wrong_medium", None]


def test_d43_its_share_of_the_move_its_final_turn_and_the_speed_it_costs():
    table = own(move=0.5, turn=-90, slows="2D").play(HOOK, PASSES)
    assert (table.place("alpha"), table.speed("alpha")) == ((0, 10.5, 270), "2D")


def test_d43_how_far_it_may_steer():
    assert [own(move=0.5).why_not(f"{HOOK} turn={turn}") for turn in (45, 46)] == [None, "turn_too_sharp"]
    assert own(steer=False).why_not(f"{HOOK} turn=1") == "turn_too_sharp"


def test_d30_d43_its_modifiers_last_until_the_next_activation():
    table = own(bravo=turret_car(20, 21), evasion="2D", shots="+1", handling="+2").play(HOOK, PASSES)
    assert (table.against(REPLY), table.dice(SHOT)) == ("7D+2", "5D+3")
    assert (table.until("alpha").against(REPLY), table.dice(SHOT)) == ("5D", "5D+2")


def test_d26_d43_its_danger_goes_to_the_speed_side_of_the_control_roll():
    assert own(danger="+3D").play(HOOK, 9, 10, 20).rolled[1] == "D26 7D"


@pytest.mark.parametrize(("band", "upshot"), [("short", "Not shaken off"), ("medium", "Overshoots")])
def test_d31_d43_it_says_which_pursuers_overshoot(band, upshot):
    assert own(overshoot=band).knocks(HOOK) == {"bravo": upshot}


def test_d43_it_may_cross_the_terrain_it_names_which_adds_nothing_to_its_rolls():
    ditch = (patch("wall", -9, 8, 9, 9), patch("hazard", -9, 10, 9, 12))
    assert own(*ditch, crosses="hazard").why_not(HOOK) == "path_blocked"
    table = own(*ditch, crosses=["wall", "hazard"])
    assert (table.against(HOOK), table.play(HOOK, 10).place("alpha")) == ("10", (0, 21, 0))


def test_d43_g5_a_jump_cannot_end_on_a_solid_and_a_failed_one_hits_it():
    assert own(patch("wall", -9, 20, 9, 21), crosses="wall").why_not(HOOK) == "path_blocked"
    table = own(patch("wall", -9, 8, 9, 9), crosses="wall").play(HOOK, 9, 14, 10, 20)
    assert (table.lost("alpha"), table.speed("alpha")) == (10, "0")


def test_d2_a_scenarios_manoeuvre_may_name_its_difficulty():
    ladder = ("Very easy", "easy", "moderate", "hard", "very-hard", "heroic")
    assert [int(own(base=word).against(HOOK)) - 4 for word in ladder] == [5, 10, 15, 20, 25, 30]
