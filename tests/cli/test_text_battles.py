"""Text play in every rule system, and for two people at one terminal."""

import re

import pytest

import game
from game.battle import saves, shelf
from game.cli import terminal
from game.rules import MODULES
from tests.content.mission import MISSION
from tests.systems import duel_in, written
from tests.turns.test_deploying import deploying

BOTH = ("--text", "--seed", 1, "--side", "blue=human", "--side", "red=human")
WIPED = "[wiped]"
SEALED = ("move 97,83", "dodge")


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


@pytest.fixture
def live(monkeypatch):
    """People are at the terminal."""
    monkeypatch.setattr(terminal, "is_live", lambda: True)
    monkeypatch.setattr(terminal, "wipe", lambda: terminal.say([WIPED]))


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_battle_is_deployed_typed_saved_resumed_and_ended_with_the_dice_of_any_other(eperon, tmp_path, ruleset):
    source = written(tmp_path, deploying(ruleset) | {"rounds": 8 if ruleset == "chase" else 2})
    battle, orders, log = game.Battle(game.load_scenario(source), seed=1), [], []
    while due := next(iter(battle.pending), None):
        # At one terminal, a side gives all its sealed orders before the next begins.
        open_now = [order for order in battle.orders() if order.startswith((due.side, due.unit))]
        orders.append(next((order for order in open_now if " fire " in order), open_now[0]))
        log += battle.play(orders[-1])
    half = len(orders) // 2
    said = eperon("play", source, *BOTH, typed=lines(*orders[:half], "save half.json")).stdout
    said += eperon("play", "half.json", "--text", typed=lines(*orders[half:])).stdout
    assert "Deploy in west" in said
    assert [line for line in log if line not in said] == []
    assert saves.load(shelf.shelved()[0].path).state.turn.result == battle.result
    assert not re.search(r"[\x00-\x09\x0b-\x1f\u2500-\u259f]", said)  # no colours, and no boxes


@pytest.mark.parametrize("ruleset", MODULES)
def test_the_odds_are_those_that_a_program_gets(eperon, tmp_path, ruleset):
    source = written(tmp_path, duel_in(ruleset))
    said = eperon("play", source, *BOTH, typed=lines("odds")).stdout
    target, shot, mean = re.search(r"Shot at (\w+): (.*)  \(\d+% to hit, (.*) damage", said).groups()
    expected = game.Battle(game.load_scenario(source), seed=1).odds(shot).mean_damage[target]
    assert float(mean) == round(expected, 1) > 0
    assert f"Mean damage to {target}: {mean}\n" in eperon("play", source, *BOTH, typed=lines(f"odds {shot}")).stdout


@pytest.mark.parametrize("ruleset", MODULES)
def test_each_action_is_listed_as_it_must_be_typed(eperon, tmp_path, ruleset):
    source = written(tmp_path, duel_in(ruleset))
    battle = game.Battle(game.load_scenario(source), seed=1)
    said = eperon("play", source, *BOTH, typed=lines("actions")).stdout.split("> ")[1]
    orders = re.findall(r"(?m): ((?:alpha|bravo)[. ].*?)(?:  \(|$)", said)
    assert orders
    for order in orders:
        other = "bravo" if order.startswith("alpha") else "alpha"
        typed = order.replace("TARGET", other).replace("DEGREES", "10").replace("X,Y", "100,80")
        assert battle.odds(typed).code not in ("bad_order", "unknown_verb", "unknown_unit"), typed


def test_c5_a_question_is_answered_by_its_number(eperon):
    said = eperon("play", "getaway", "--text", "--seed", 1, typed=lines("move", "9", "3")).stdout
    assert "3. vixen spend speed=fast  (" in said
    assert "Type a number from 1 to 6." in said
    assert "vixen: Accelerate to high speed" in said


def test_a_chase_is_mapped_by_its_route_and_its_pools_are_read_in_hits(eperon):
    said = eperon("play", "getaway", "--text", "--seed", 1, typed=lines("map")).stdout
    assert "Normal traffic: from 0 to " in said
    assert "building" not in said
    faces, hits = re.search(r"Driving \d+D \[(.*)\] = (\d+) hit", said).groups()
    assert int(hits) == faces.count("5") + faces.count("6")


def test_a_crowded_map_is_read_from_the_nearest_ten_areas(eperon):
    _, near, whole, _ = eperon("play", "first-gear", "--text", "--seed", 1, typed="map\nmap all\n").stdout.split("> ")
    assert near.count("centred on") == 10
    assert f"Further off: {whole.count('centred on') - 10} more" in near


def test_s1_the_screen_is_wiped_between_sealed_orders_and_both_players_read_the_round(eperon, tmp_path, live):
    typed = lines("", *SEALED, "", "look", "log", "move", "hold", "", "")
    said = eperon("play", written(tmp_path, duel_in("salvo")), *BOTH, typed=typed).stdout
    blue, red, blue_again = said.split(WIPED)
    planning, watching = red.split("bravo.pilot> ")
    assert "alpha.pilot> Noted." in blue
    assert planning.lstrip().startswith("Your turn, red.")
    assert "97,83" not in planning
    assert "dodge" not in planning.lower()
    assert "alpha thrusts" in watching
    assert "alpha thrusts" in blue_again


def test_a_script_is_never_made_to_wait(eperon, tmp_path):
    said = eperon("play", written(tmp_path, duel_in("salvo")), *BOTH, typed=lines(*SEALED, "move", "hold")).stdout
    assert "Enter" not in said
    assert said.count("alpha thrusts") == 1


def test_g10_a_hidden_unit_is_named_only_after_its_player_has_taken_the_keyboard(eperon, tmp_path, live):
    (source := tmp_path / "mission.yaml").write_text(MISSION, "utf-8")
    said = eperon("play", source, *BOTH, typed=lines(*["end"] * 8)).stdout
    screens = [screen.partition("Your turn, red.") for screen in said.split(WIPED)]
    assert any("scout" in own for _, _, own in screens)
    assert not any("scout" in others for others, _, _ in screens)


def test_a_resumed_battle_is_told_to_a_person_from_the_round_before(eperon, request):
    eperon("play", "duel.yaml", *BOTH, typed=lines(*["move turn=-90"] * 4, "save late.json"))
    assert "Round 1" in eperon("play", "late.json", "--text").stdout
    request.getfixturevalue("live")
    assert re.findall(r"Round \d", eperon("play", "late.json", "--text").stdout) == ["Round 2", "Round 3"]
