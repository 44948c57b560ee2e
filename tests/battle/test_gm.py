"""What a GM can do to a running battle."""

import random
from contextlib import suppress
from functools import partial

import pytest
import yaml

from game.battle import saves
from game.battle.custom import Custom
from game.battle.gm import calls, desk, units
from game.battle.gm.throws import Attempt
from game.battle.log import log_lines
from game.battle.match import Match, Seat
from game.content.keys import with_value
from game.content.scenario import load_scenario
from game.dice import Code, Thrower
from game.rules import MODULES, rule_system
from game.rules.dicecode.components import Condition, Crew
from game.text import msg
from game.turns.asking import Answer
from game.turns.orders import IllegalOrder, Order
from game.turns.state import BATTLE, GM, unit_named
from game.workshop.exporting import export
from game.world.geometry import Pose
from game.world.units import Body, Munition, Unit, fighting, pose_of
from tests.battle.duel import duel, give
from tests.systems import DUELS, duel_in, match_of

FIRE = Order.parse("alpha fire gun at bravo")


def named(match, name):
    return unit_named(match.state.world, name)


def log(match, side=GM):
    return "\n".join(log_lines(match.beats(), side))


def typing(match, *people, every_roll=False):
    match.custom = Custom(True, tuple((named(match, unit), who) for unit, who in people), every_roll)
    return Attempt(match, partial(match.play, FIRE))


@pytest.mark.parametrize("ruleset", MODULES)
def test_units_are_moved_added_changed_and_removed_and_only_the_gm_reads_of_it(tmp_path, ruleset):
    match = match_of(tmp_path, duel_in(ruleset), "rookie")
    rules, alpha, design = match.rules, named(match, "alpha"), DUELS[ruleset][0]["vehicle"]
    desk.do(match, partial(units.move, rules, alpha, Pose(155, 30, 90)))
    desk.do(match, partial(units.set_hull, rules, alpha, 5))
    sheet = with_value(units.sheet_of(rules, match.state.world, alpha), ("design", "points"), "432")
    desk.do(match, partial(units.edit, rules, alpha, sheet))
    desk.do(match, partial(units.add, rules, "red", design, Pose(135, 30, 90)))
    desk.do(match, partial(units.remove, rules, named(match, "bravo")))
    world = match.state.world
    assert pose_of(world, alpha) == pytest.approx((155, 30, 90), abs=1)
    assert (rules.token(match.state, alpha).hull, world.get(alpha, Unit).points) == (5, 432)
    assert [unit.name for _, unit in fighting(world)] == ["alpha", design]
    for words in ("moves alpha to 155, 30", "hull of alpha to 5", "points: ", f"adds {design} to red", "removes bravo"):
        assert words in log(match)
    assert "GM" not in log(match, "blue") + log(match, "red")
    while match.decision and not any(chapter.order and chapter.order.unit == design for chapter in match.story):
        match.play(match.computer_order(match.decision))
    assert match.story[-1].order.unit == design


def test_a_changed_unit_keeps_what_the_battle_has_done_to_it(tmp_path):
    match = give(duel(tmp_path), "alpha aim gun at bravo")
    alpha = named(match, "alpha")
    desk.do(match, lambda draft: draft.world.change(alpha, Condition, hull=20, burning=True))
    sheet = units.sheet_of(match.rules, match.state.world, alpha)
    sheet = with_value(with_value(sheet, ("design", "hull"), "50"), ("unit", "crew", "ada", "gunnery"), "7D")
    desk.do(match, partial(units.edit, match.rules, alpha, sheet))
    condition, (ada,) = match.state.world.get(alpha, Condition), match.state.world.get(alpha, Crew).members
    assert (condition.hull, condition.burning, ada.gunnery, ada.acted) == (40, True, Code(7), True)


@pytest.mark.parametrize(
    ("place", "value"),
    [(("design", "hull"), "lots"), (("unit", "speed"), "9D"), (("unit", "crew", "x"), {"station": "pilot"})],
)
def test_a_bad_change_is_refused_whole(tmp_path, place, value):
    match = duel(tmp_path)
    sheet = with_value(units.sheet_of(match.rules, match.state.world, alpha := named(match, "alpha")), place, value)
    with pytest.raises(IllegalOrder):
        desk.do(match, partial(units.edit, match.rules, alpha, sheet))
    assert len(match.story) == 1


def test_undo_goes_past_the_dice_and_the_log_keeps_a_note_of_it(tmp_path):
    match = duel(tmp_path)
    before = match.state
    match.play(FIRE)
    desk.seat(match, "red", "ace", msg("Ace"))
    assert not match.undo()
    assert desk.rewind(match)
    assert (match.state, match.seats["red"]) == (before, Seat("ace"))
    assert log(match).endswith("GM: red is now played by: Ace\nGM: takes back “alpha fire gun at bravo”")
    assert not desk.rewind(match)


def test_each_chosen_character_is_asked_by_name_for_a_total_or_faces(tmp_path):
    match = duel(tmp_path)
    attempt, asked = typing(match, ("alpha", "ada"), ("bravo", "bo")), []
    attempt.go_on()
    for typed in ("7", "6 6 6 5,1+1", "10"):
        asked.append((attempt.wanted.thrower.who, str(attempt.wanted.request.code), len(match.story)))
        attempt.go_on(attempt.wanted.answer(typed))
    assert asked == [("bo", "5D", 1), ("ada", "6D", 1), ("ada", "4D", 1)]
    assert match.rules.token(match.state, named(match, "bravo")).hull == 30 - (10 - 6)
    assert "[6 6 6 5 1 1] = 25 vs 7" in log(match, "red")
    assert "ada, Attack: 25 typed in" in log(match)


def test_a_roll_left_to_the_game_is_the_one_it_would_have_made(tmp_path):
    plain, match = give(duel(tmp_path), str(FIRE)), duel(tmp_path)
    attempt = typing(match, every_roll=True)
    attempt.go_on()
    while attempt.wanted:
        attempt.go_on(attempt.wanted.answer(""))
    assert (match.state, log(match)) == (plain.state, log(plain))


@pytest.mark.parametrize("typed", ["5", "37", "1 2 3", "1 2 3 4 5 7", "six", "9" * 5000])
def test_a_roll_that_the_dice_cannot_make_is_refused(tmp_path, typed):
    (attempt := typing(duel(tmp_path), ("alpha", "ada"))).go_on()
    with pytest.raises(IllegalOrder, match="from 6 to 36, or the faces of 6 dice"):
        attempt.wanted.answer(typed)


def test_a_roll_takes_the_gm_s_modifier_and_difficulty(tmp_path):
    match = duel(tmp_path)
    (attempt := typing(match, ("alpha", "ada"))).go_on()
    attempt.go_on(attempt.wanted.answer("6 6 6 6 6", modifier="-1D", difficulty="31"))
    assert attempt.wanted is None
    assert "Attack 5D [6 6 6 6 6] = 30 vs 31" in log(match)
    assert "ada, Attack: modifier -1D\n  ada, Attack: difficulty set to 31" in log(match)


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_called_roll_succeeds_on_reaching_its_difficulty(tmp_path, ruleset):
    match = match_of(tmp_path, duel_in(ruleset))
    hand = match.rules.steward.hands(match.state.world, alpha := named(match, "alpha"))[0]
    match.custom, roll = Custom(True, ((alpha, hand.name),)), hand.skills[0]
    faces = (roll.code.sides,) * roll.code.dice
    for above, verdict in enumerate(("Success", "Failure")):
        deed = partial(
            calls.call_roll, Thrower(alpha, hand.name), roll, roll.code.score(faces) + above, secret=bool(above)
        )
        (attempt := Attempt(match, partial(desk.do, match, deed))).go_on()
        attempt.go_on(Answer(faces))
        assert f"{hand.name}, {roll.label}: {verdict} (G11)" in log(match)
    assert ("Success (G11)" in log(match, "red"), "Failure (G11)" in log(match, "red")) == (True, False)


@pytest.mark.parametrize("ruleset", MODULES)
def test_whoever_fires_is_asked_for_the_attack_in_every_system(tmp_path, ruleset):
    match = match_of(tmp_path, duel_in(ruleset, rounds=3), "rookie")
    world = match.state.world
    hands = tuple((unit, hand.name) for unit, _ in fighting(world) for hand in match.rules.steward.hands(world, unit))
    match.custom, asked = Custom(True, hands), set()
    while match.decision:
        (attempt := Attempt(match, partial(match.play, match.computer_order(match.decision)))).go_on()
        while attempt.wanted:
            asked.add(str(attempt.wanted.request.label))
            attempt.go_on(Answer())
    assert asked & {"Attack", "Gunnery"}


def meddle(match, whim):
    rules, world = match.rules, match.state.world
    unit = whim.choice([one for one, _ in world.all(Unit) if world.has(one, Body)])
    x, y, _ = pose_of(world, unit)
    pose = Pose(x + whim.uniform(-40, 40), y + whim.uniform(-40, 40), whim.uniform(0, 360))
    deeds = [
        partial(units.move, rules, unit, pose),
        partial(
            units.add,
            rules,
            whim.choice(list(match.seats)),
            whim.choice(units.garage(rules, world)["vehicles"].names),
            pose,
            hidden=whim.random() < 0.2,
        ),
        partial(calls.add_modifier, whim.choice([unit, BATTLE]), rules.ruling_model(fire=-1, piloting=1)),
        partial(units.remove, rules, unit),
    ]
    if unit in dict(fighting(world)) and not world.has(unit, Munition):
        sheet = units.sheet_of(rules, world, unit)
        changes = [
            (("unit", "hidden"), whim.choice(["true", "false"])),
            *[(("design", "weapons"), {})] * bool(sheet["design"]),
        ]
        deeds += (
            partial(units.edit, rules, unit, with_value(sheet, *whim.choice(changes))),
            partial(units.set_hull, rules, unit, 1),
        )
    with suppress(IllegalOrder):
        desk.rewind(match) if whim.random() < 0.1 else desk.do(match, whim.choice(deeds))


def meddled_battle(name, seed, folder, steps=40):
    scenario, whim = load_scenario(name), random.Random(seed)
    match = Match(scenario.opening, dict.fromkeys(scenario.sides, Seat("rookie")), seed)
    match.custom = Custom(gm=True)
    for _ in range(steps):
        if match.decision:
            meddle(match, whim) if whim.random() < 0.3 else match.play(match.computer_order(match.decision))
    saves.save(match, folder / "save.json")
    return match, saves.load(folder / "save.json")


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_battle_goes_on_and_is_saved_whatever_the_gm_does(tmp_path, ruleset):
    match, loaded = meddled_battle(rule_system(ruleset).primer.first_battle, 1, tmp_path)
    assert log(match).count("GM: ") > 1
    assert (loaded.state, loaded.custom, log(loaded)) == (match.state, match.custom, log(match))


def test_a_vessel_that_loses_its_guns_has_none_to_reload(tmp_path):
    match = match_of(tmp_path, duel_in("windship", rounds=4), "rookie")
    while not any(chapter.order and chapter.order.verb == "fire" for chapter in match.story):
        match.play(match.computer_order(match.decision))
    shooter = named(match, match.story[-1].order.unit)
    sheet = with_value(units.sheet_of(match.rules, match.state.world, shooter), ("design", "weapons"), None)
    desk.do(match, partial(units.edit, match.rules, shooter, sheet))
    match.play_out()
    assert match.rules.arcs(match.state, shooter) == ()


@pytest.mark.parametrize(("ruleset", "skill"), [("salvo", "piloting"), ("windship", "pilot")])
def test_a_named_pilot_is_on_the_sheet_can_be_renamed_and_is_exported(tmp_path, ruleset, skill):
    pilot = {"sides__blue__units__alpha__crew": {"pilot": "Anne"}, "sides__blue__units__alpha__piloting": None}
    match = match_of(tmp_path, duel_in(ruleset, characters={"Anne": {skill: 14}}, **pilot))
    alpha = named(match, "alpha")
    sheet = units.sheet_of(match.rules, match.state.world, alpha)
    assert sheet["unit"]["crew"] == {"pilot": "Anne"}
    desk.do(match, partial(units.edit, match.rules, alpha, with_value(sheet, ("unit", "crew", "pilot"), "Zoé")))
    export(match, match.state, tmp_path / "later.yaml")
    assert yaml.safe_load((tmp_path / "later.yaml").read_text("utf-8"))["characters"] == {"Zoé": {skill: 14}}
    later = load_scenario(tmp_path / "later.yaml").opening.world
    hand = match.rules.steward.hands(later, unit_named(later, "alpha"))[0]
    assert (hand.name, hand.skills[0].code.pips) == ("Zoé", 14)
