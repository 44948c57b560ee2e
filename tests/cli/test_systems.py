"""The commands, on the rule systems that need more of them than dicecode does."""

import json
from pathlib import Path

import pytest

# The worked case of S4: 55 against 50, at 70 km once both have moved.
SALVO = """
ruleset: salvo
house: {steady_score: 70, bands: {short: 40, medium: 100}, range: {medium: -15}}
vehicles: {ship: {manoeuvrability: 10, weapons: {beam: particle-beam}}}
sides:
  blue: {units: {alpha: {vehicle: ship, at: [50, 80], heading: 90, piloting: 45}}}
  red: {control: human, units: {bravo: {vehicle: ship, at: [130, 80], heading: 270, piloting: 40}}}
"""


@pytest.fixture
def salvo(eperon):
    Path("salvo.yaml").write_text(SALVO, "utf-8")
    return "salvo.yaml"


def test_s4_odds_give_each_guess_at_a_sealed_order(eperon, salvo):
    words = "odds", salvo, "alpha fire beam at bravo", "--assume", "alpha move 60,80"
    answer = json.loads(eperon(*words, "--json").stdout)
    chances = {case["name"]: case["chance"] for case in answer["cases"]}
    assert chances == pytest.approx({"steady": 0.7, "dodging": 0.3815})
    assert [item["value"] for item in answer["against"]] == ["+70"]
    assert "If it dodges: 38" in eperon(*words).stdout


def test_text_play_names_the_station_and_says_nothing_of_a_sealed_order(eperon, salvo):
    typed = "alpha move 61,83\nalpha dodge\nlook\nquit\n"
    said = eperon("play", salvo, "--text", "--seed", 1, typed=typed).stdout
    assert said.index("alpha.helm>") < said.index("alpha.pilot>") < said.index("bravo.helm>")
    assert "alpha would coast to 50,80" in said
    assert "61,83" not in said


def test_text_play_lists_the_answers_to_a_question(eperon):
    said = eperon("play", "getaway", "--text", "--seed", 3, typed="vixen move\n" * 6).stdout
    assert said.count("to spend: what will you do?\n1. vixen spend ") == 1


def test_w20_text_play_ends_with_the_refit_bill(eperon):
    said = eperon("play", "salt-road", "--text", "--seed", 1, "--side", "raiders=rookie").stdout
    assert "Hull lost: " in said.partition("Refit (W20)")[2]


def test_a_medium_that_the_system_lacks_is_refused_with_those_that_it_has(eperon):
    Path("wet.yaml").write_text(SALVO + "map: {medium: water}\n", "utf-8")
    (problem,) = json.loads(eperon("check", "wet.yaml", "--json", status=1).stdout)
    assert (problem["code"], problem["message"]) == ("wrong_medium", "this rule system is played in: space")


def test_one_system_s_keys_are_unknown_to_another(eperon):
    Path("windy.yaml").write_text(SALVO + "wind: north\n", "utf-8")
    assert "unknown key 'wind'" in eperon("check", "windy.yaml", status=1).stdout
