"""`list`, `check` and `odds`, and what every command shares: JSON shapes, streams and exit codes."""

import json
import re
from pathlib import Path

import pytest
from icepool import d6

from tests.battle.duel import write

SHOT = "alpha fire gun at bravo"


def chance(event):
    return float(event.probability(True))


def after_armour(roll, armour):
    return float(roll.map(lambda total: max(0, total - armour)).mean())


def odds(eperon, *words, status=0):
    answer = json.loads(eperon("odds", "duel.yaml", *words, "--json", status=status).stdout)
    assert list(answer) == [
        "legal",
        "code",
        "reason",
        "exact",
        "outcomes",
        "mean_damage",
        "modifiers",
        "against",
        "cases",
    ]
    return answer


def test_list_gives_the_stock_scenarios(eperon):
    stock = json.loads(eperon("list", "--json").stdout)
    assert all(list(one) == ["name", "ruleset", "title", "sides", "path"] for one in stock)
    assert all(Path(one["path"]).is_file() for one in stock)
    named = {one["name"]: (one["ruleset"], one["title"], one["sides"]) for one in stock}
    assert named["proving-ground"] == ("dicecode", "Proving ground", ["blue", "red"])
    assert [line.split()[0] for line in eperon("list").stdout.splitlines()] == list(named)


IDLE_TRIGGER = ("rounds: 8", "rounds: 8\ntriggers: [{when: {round: 9}, do: {message: Late}}]")


def test_check_is_silent_about_good_files(eperon):
    eperon("play", "duel.yaml", "--text", typed="save battle.json\n")
    assert eperon("check", "duel.yaml", "proving-ground", "battle.json").output == ""
    assert json.loads(eperon("check", "duel.yaml", "--json").stdout) == []


def test_check_tells_the_problems_of_every_file(eperon, tmp_path):
    write(tmp_path, ("hull: 30", "hull: x"), name="bad.yaml")
    write(tmp_path, IDLE_TRIGGER, name="odd.yaml")
    files = ("bad.yaml", "duel.yaml", "odd.yaml", "none.yaml")
    problems = json.loads(eperon("check", *files, "--json", status=1).stdout)
    assert all(list(one) == ["file", "line", "column", "severity", "code", "message"] for one in problems)
    assert [tuple(one.values())[:5] for one in problems] == [
        ("bad.yaml", 12, 5, "error", "bad_number"),
        ("odd.yaml", 3, 20, "warning", "idle_trigger"),
        ("none.yaml", 1, 1, "error", "unreadable"),
    ]
    lines = ["{file}:{line}:{column}: {severity}: {message}".format(**one) for one in problems]
    assert eperon("check", *files, status=1).stdout.splitlines() == lines


def test_a_warning_alone_is_success(eperon, tmp_path):
    write(tmp_path, IDLE_TRIGGER)
    assert "warning" in eperon("check", "duel.yaml").stdout
    assert "warning" in eperon("play", "duel.yaml", "--text").stderr
    assert "warning" in eperon("sim", "duel.yaml", "-n", 1).stderr


def test_the_odds_of_a_shot(eperon):
    # Gunnery 4D, accuracy 1D and handling 1D, against piloting 4D and handling 1D; 4D damage on armour 6.
    hit, half = chance(6 @ d6 > 5 @ d6), chance(6 @ d6 == 5 @ d6)
    answer = odds(eperon, SHOT)
    assert (answer["legal"], answer["code"], answer["reason"], answer["exact"]) == (True, None, None, True)
    assert answer["outcomes"] == pytest.approx({"hit": hit, "half": half, "miss": 1 - hit - half})
    damage = hit * after_armour(4 @ d6, 6) + half * after_armour((4 @ d6) // 2, 6)
    assert answer["mean_damage"] == pytest.approx({"bravo": damage})
    assert all(list(one) == ["label", "value", "rule"] for one in answer["modifiers"])
    assert sorted(one["value"] for one in answer["modifiers"] if one["value"] != "0") == ["+1D", "+1D", "+4D"]
    assert f"Half {half:.1%}" in eperon("odds", "duel.yaml", *SHOT.split()).stdout


def test_mean_damage_is_not_capped_by_the_hull(eperon, tmp_path):
    whole = odds(eperon, SHOT)["mean_damage"]
    write(tmp_path, ("hull: 30", "hull: 1"))
    assert odds(eperon, SHOT)["mean_damage"] == whole


def test_the_odds_of_a_ram(eperon):
    # A tie hits (D22), and each car rolls the other's speed (D23).
    hit = chance(5 @ d6 >= 5 @ d6)
    answer = odds(eperon, "alpha ram bravo speed=4D")
    assert answer["outcomes"] == pytest.approx({"hit": hit, "miss": 1 - hit})
    expected = {"alpha": hit * after_armour(2 @ d6, 6), "bravo": hit * after_armour(4 @ d6, 6)}
    assert answer["mean_damage"] == pytest.approx(expected)


def test_the_odds_of_a_manoeuvre(eperon, tmp_path):
    write(tmp_path, ("rounds: 8", "house: {instant_180: {base: 14}}"))
    success = chance(5 @ d6 >= 14 + 2)
    answer = odds(eperon, "alpha manoeuvre instant-180")
    assert answer["outcomes"] == pytest.approx({"success": success, "failure": 1 - success})


def test_odds_are_given_as_if_it_were_that_units_turn(eperon):
    assert odds(eperon, "bravo fire at alpha")["outcomes"] == odds(eperon, SHOT)["outcomes"]


def test_assumed_orders_are_taken_as_done(eperon):
    assert odds(eperon, SHOT, "--assume", "alpha move turn=-90", status=1)["code"] == "out_of_arc"
    aimed = odds(eperon, SHOT, "--assume", "alpha aim at bravo", "--assume", "bravo move speed=0")
    # Anything still is hit on 5 or more, which 7D or more cannot miss.
    assert aimed["outcomes"]["hit"] == pytest.approx(1)
    assert [one["value"] for one in aimed["modifiers"] if one["rule"] == "D16"] == ["+1D"]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["alpha"], "bad_order"),
        (["zulu end"], "unknown_unit"),
        (["alpha dance"], "unknown_verb"),
        (["alpha move turn=170"], "turn_too_sharp"),
        ([SHOT, "--assume", "bravo fire gun at alpha"], "cannot_assume"),
    ],
)
def test_an_illegal_order_exits_1_and_still_prints_its_json(eperon, words, code):
    answer = odds(eperon, *words, status=1)
    assert (answer["legal"], answer["code"], answer["outcomes"], answer["modifiers"]) == (False, code, {}, [])
    plain = eperon("odds", "duel.yaml", *words, status=1)
    assert (plain.stdout, plain.stderr) == ("", answer["reason"] + "\n")


@pytest.mark.parametrize("file", ["duel.yaml", "none.yaml", "proving-grund", "."])
@pytest.mark.parametrize("command", [["play", "--text"], ["play"], ["odds", SHOT], ["sim"], ["render", "-o", "a.png"]])
def test_a_bad_file_exits_1_with_its_place_on_stderr(eperon, tmp_path, command, file):
    write(tmp_path, ("hull: 30", "hull: x"))
    result = eperon(command[0], file, *command[1:], status=1)
    assert result.stdout == ""
    assert re.fullmatch(rf"{re.escape(file)}:\d+:\d+: error: .+\n", result.stderr)


@pytest.mark.parametrize(
    "call",
    [
        "fly",
        "check",
        "list --lang de",
        "odds duel.yaml",
        "play duel.yaml --text --seed x",
        "play duel.yaml --text --side blue",
        "play duel.yaml --text --side green=human",
        "play duel.yaml --text --side blue=genius",
        "sim duel.yaml -n 0",
        "sim duel.yaml --jobs 0",
        "sim duel.yaml --side blue=human",
        "sim duel.yaml --vary rounds",
        "sim duel.yaml --csv .",
        "sim duel.yaml --save-dir duel.yaml",
        "render duel.yaml",
        "render duel.yaml -o a.jpg",
        "render duel.yaml -o a.png --size 800",
        "render duel.yaml -o a.png --size 0x0",
        "render duel.yaml -o a.png --size 99999x99999",
    ],
)
def test_a_bad_call_exits_2(eperon, call):
    result = eperon(*call.split(), status=2)
    assert (result.stdout, bool(result.stderr)) == ("", True)


@pytest.mark.parametrize("words", [("--lang", "fr", "odds"), ("odds", "--lang", "fr")])
def test_french_changes_only_prose(eperon, words):
    english = odds(eperon, "zulu end", status=1)
    french = json.loads(eperon(*words, "duel.yaml", "zulu end", "--json", status=1).stdout)
    assert french.pop("reason") != english.pop("reason")
    assert french == english


@pytest.mark.parametrize("call", ["list", "check duel.yaml", "sim duel.yaml -n 1", "play duel.yaml --text"])
def test_every_command_takes_a_language(eperon, call):
    assert eperon(*call.split(), "--lang", "fr").stderr == ""
