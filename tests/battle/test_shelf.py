"""The player's saves and autosaves."""

import os

import pytest

from game.battle import saves, shelf
from game.battle.match import Match
from tests.battle.duel import duel, give


@pytest.fixture
def match(tmp_path):
    return duel(tmp_path)


def autosave_dated(match, seed, date):
    shelf.autosave(Match(match.opening, match.seats, seed))
    os.utime(next(one.path for one in shelf.shelved() if one.path.stem == f"Duel {seed}"), (date, date))


def test_a_new_player_has_an_empty_shelf(monkeypatch, tmp_path):
    monkeypatch.setenv("EPERON_HOME", str(tmp_path / "not yet"))
    assert shelf.shelved() == []


def test_a_battle_keeps_one_autosave_of_its_latest_round(match):
    shelf.autosave(match)
    shelf.autosave(give(match, "alpha move turn=-90", "bravo move turn=-90"))
    [entry] = shelf.shelved()
    assert (entry.title, entry.round, entry.over, entry.is_autosave) == ("Duel", 2, False, True)
    assert saves.load(entry.path).state == match.state


def test_only_the_oldest_autosaves_are_cleared_out(match):
    saves.save(match, shelf.save_path("mine"))
    os.utime(shelf.save_path("mine"), (1e9, 1e9))
    for seed in range(1, 13):
        autosave_dated(match, seed, 1e9 + 10 * seed)
    assert [one.path.stem for one in shelf.shelved()] == [*(f"Duel {seed}" for seed in range(12, 2, -1)), "mine"]


def test_the_new_autosave_is_kept_when_the_clock_has_gone_back(match):
    for seed in range(2, 12):
        autosave_dated(match, seed, 4e9)
    shelf.autosave(match)
    assert "Duel 1" in [one.path.stem for one in shelf.shelved()]


def test_battles_with_one_long_title_keep_their_own_autosaves(tmp_path):
    for seed in (2**47, 2**47 + 1):
        shelf.autosave(duel(tmp_path, ("Duel", "𠮷" * 100), seed=seed))
    assert len(shelf.shelved()) == 2


@pytest.mark.parametrize("content", ["", "{", "[]", '{"summary": {"title": "x", "round": Infinity, "over": 0}}'])
def test_a_damaged_save_is_listed_without_a_title(match, content):
    saves.save(give(match, "blue concede"), shelf.save_path("good"))
    shelf.save_path("bad").write_text(content)
    shelf.save_path("folder").mkdir()
    assert {one.path.stem: (one.title, one.over) for one in shelf.shelved()} == {
        "good": ("Duel", True),
        "bad": ("", False),
    }


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("L'embuscade (2)", "L'embuscade (2)"),
        ("Zoe\u0301", "Zoé"),
        ("../up", "_up"),
        ('a:b*c?"', "a_b_c_"),
        ("  ", "battle"),
        ("CON", "CON_"),
        ("戦" * 200, "戦" * 40),
    ],
    ids=range(7),
)
def test_any_name_becomes_a_file_in_the_saves_folder(match, player_home, typed, stem):
    saves.save(match, shelf.save_path(typed))
    assert [one.path for one in shelf.shelved()] == [player_home / "saves" / f"{stem}.json"]


def test_a_letter_that_the_file_system_cannot_take_is_left_out_of_the_name(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert shelf.save_path("Défilé").name == "D_fil_.json"
