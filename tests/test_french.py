"""Whatever players read exists in French too."""

import plistlib
import re
import sys
from pathlib import Path

import pytest
import yaml

from game.content.stock import stock_scenarios
from game.text import msg, number, percent, system_language, use_language
from tools.messages import in_source, translations

RULEBOOK = Path(__file__).parents[1] / "docs" / "rules" / "fr" / "dicecode.md"


def test_every_message_has_a_translation_and_none_is_left_over():
    """If this fails, run `python -m tools.messages` and fill in the blanks."""
    assert {english for english, french in translations().items() if french} == set(in_source())


def test_a_translation_keeps_the_placeholders():
    for english, french in translations().items():
        assert set(re.findall(r"\{\w+\}", french)) == set(re.findall(r"\{\w+\}", english)), english


def test_no_zero_has_a_sign():
    assert [str(msg("{metres} m", metres=value)) for value in (-0.0, 0.0, -0.04)] == ["0 m"] * 3


def test_a_message_is_put_into_the_language_of_the_moment():
    message = msg("{degrees}° outside the arc", degrees=0.5)
    assert str(message) == "0.5° outside the arc"
    use_language("fr")
    assert str(message) == "à 0,5° hors de l’arc"
    assert (number(12.0), percent(0.684)) == ("12", "68\u00a0%")


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")])
def test_a_possibility_is_never_shown_as_a_certainty(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize(
    ("message", "french"),
    [
        (msg("the wreck of {unit}", unit="Envoy"), "l’épave d’Envoy"),
        (msg("the wreck of {unit}", unit="alpha"), "l’épave d’alpha"),
        (msg("the wreck of {unit}", unit="Swift"), "l’épave de Swift"),
        (msg("the wreck of {unit}", unit="A4"), "l’épave de A4"),
        (msg("the wreck of {unit}", unit="le dépôt"), "l’épave du dépôt"),
        (msg("the wreck of {unit}", unit="les fûts"), "l’épave des fûts"),
        (msg("the wreck of {unit}", unit="la grange"), "l’épave de la grange"),
        (msg("the wreck of {unit}", unit="leviathan"), "l’épave de leviathan"),
        (msg("It must be escorted to {zone}", zone="le fort"), "À escorter jusqu’au fort"),
        (msg("It must be escorted to {zone}", zone="Ostie"), "À escorter jusqu’à Ostie"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_name_is_elided_or_contracted_with_the_word_before_it(message, french):
    use_language("fr")
    assert str(message) == french


@pytest.mark.parametrize(
    ("english", "term"),
    [
        ("dice code", "code dé"),
        ("point.blank", "bout portant"),
        ("evasion", "évitement"),
        ("^ram at|^rammed by|^ramming|of the ram$", "éperonnage"),
        ("control roll|fights for control", "lancers? de contrôle"),
        ("handling", "maniab(ilité|\\.)"),
        ("sustained fire", "feu nourri"),
        (r"snap shot|, snap\b", "tirs? instinctifs?"),
    ],
)
def test_the_players_own_terms_are_used_wherever_the_english_has_the_thing(english, term):
    uses = [french for text, french in translations().items() if re.search(english, text.lower())]
    assert uses
    assert [french for french in uses if not re.search(term, french.lower())] == []
    assert re.search(term, RULEBOOK.read_text("utf-8").lower())


def test_no_stock_unit_is_renamed_by_the_french_for_a_landmark_or_a_design():
    files = (yaml.safe_load(path.read_text("utf-8")) for path in stock_scenarios().values())
    names = {name.replace("-", " ") for file in files for side in file["sides"].values() for name in side["units"]}
    assert [name for name, french in translations().items() if name in names and french != name] == []


def test_french_has_its_own_spacing_and_apostrophes():
    """What is quoted or shown as an example is left as it must be typed."""
    prose = (re.sub(r"«.*?»|\(clé: valeur\)", "", french) for french in translations().values())
    assert [text for text in prose if re.search(r"'|[^\u00a0][:;?!](\s|$)", text)] == []


@pytest.fixture
def bare_shell(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "br:fr:en"}, "fr"),
        ({"LANG": "frr_DE"}, "en"),
    ],
)
def test_the_default_follows_the_system(bare_shell, monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == expected


def test_on_a_mac_it_is_read_from_the_player_s_preferences(bare_shell, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language() == "en"
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["de-CH", "fr-CH", "en"]}))
    assert system_language() == "fr"


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [(0, "0 points", "0 point"), (1, "1 point", "1 point"), (10, "10 points", "10 points")],
)
def test_what_is_counted_agrees_with_its_number(count, english, french):
    message = msg("{points} points", points=count)
    assert str(message) == english
    use_language("fr")
    assert str(message) == french
