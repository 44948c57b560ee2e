"""Damaged saves, hostile names and internal errors, in the terminal."""

import io
import re
import sys
import threading
from pathlib import Path
from unittest.mock import patch

import pytest

from game import cli, faults
from game.battle import saves, shelf
from game.cli.prompt import Prompt
from game.lab.spreadsheet import _inert
from tests.battle.duel import duel, give, write
from tests.battle.forgery import forge

HOSTILE = r"\u001b]0;x\u0007\u009b\u202e\r\u0000[bold]"
ACTIVE = re.compile("[\x1b\x07\x9b\u202e\r\0]")


@pytest.mark.parametrize("kept", [0, 5, 400])
@pytest.mark.parametrize("call", [("play", "--text"), ("replay", "--text"), ("export", "-o", "out.yaml")])
def test_a_damaged_save_names_the_last_autosave_that_opens(eperon, tmp_path, call, kept):
    whole = shelf.autosave(duel(tmp_path, seed=1))
    shelf.autosave(duel(tmp_path, seed=2)).write_text("{")
    Path("mine.json").write_bytes(whole.read_bytes()[:kept])
    told = eperon(call[0], "mine.json", *call[1:], status=1).stderr.splitlines()
    assert told == [
        "mine.json:1:1: error: this save is damaged, or is not a saved battle",
        f"The last autosave is whole (Duel, round 1): {whole}",
    ]


def test_the_text_menu_names_the_autosave_of_the_same_battle_before_a_newer_one(eperon, tmp_path):
    own, _ = (shelf.autosave(duel(tmp_path, seed=seed)) for seed in (1, 2))
    Path("mine.json").write_bytes(own.read_bytes()[:400])
    assert f": {own}\n" in eperon("--text", typed="mine.json\n").stdout


def test_no_text_in_a_save_can_drive_the_terminal(eperon, tmp_path):
    saves.save(duel(tmp_path), path := tmp_path / "save.json")
    forge(path, ('"Duel"', f'"Duel{HOSTILE}"'), ('"boulder"', f'"rock{HOSTILE}"'), ('"Round {', f'"{HOSTILE} {{'))
    told = eperon("play", path, "--text", typed="look\nmap\nlog\n").output + eperon("replay", path, "--text").output
    assert told.count("[bold]") >= 4
    assert not ACTIVE.search(told)


def test_no_text_in_a_scenario_can_drive_the_terminal(eperon, tmp_path):
    write(tmp_path, ("rounds: 8", f'"key{HOSTILE}": 8'))
    for call in (("check",), ("sim",), ("play", "--text")):
        told = eperon(*call, "duel.yaml", status=1).output
        assert "[bold]" in told
        assert not ACTIVE.search(told)


@pytest.mark.parametrize(
    ("name", "cell"), [(" =1+1", "' =1+1"), ("a;@b", "a;'@b"), ("\r-2", "' -2"), ("big-rig; fast", "big-rig; fast")]
)
def test_no_part_of_a_cell_starts_like_a_formula(name, cell):
    assert _inert(name) == cell


@pytest.fixture
def main(monkeypatch, capsys):
    """The command with its last guard. Returns its status, and what it said aside."""
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)

    def run(*words, typed=""):
        monkeypatch.setattr(sys, "argv", ["eperon", *map(str, words)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, capsys.readouterr().err

    return run


def test_a_fault_in_text_play_rescues_the_battle_and_shows_no_traceback(main, tmp_path, player_home):
    saves.save(match := give(duel(tmp_path), "alpha fire gun at bravo"), tmp_path / "save.json")
    with patch.object(Prompt, "answer", side_effect=KeyError(38)):
        status, told = main("play", tmp_path / "save.json", "--text", typed="look\n")
    (rescue,), (report,) = (list((player_home / name).iterdir()) for name in ("saves", "reports"))
    assert (status, told.splitlines()) == (
        1,
        [
            f"The battle is saved in {rescue}",
            "Éperon has met an internal error (KeyError: 38).",
            f"A report for the developers is in {report}",
        ],
    )
    assert saves.load(rescue).story == match.story
    assert "in _take_line" in report.read_text()


def test_ctrl_c_while_starting_is_quiet(main):
    with patch("game.settings.load_settings", side_effect=KeyboardInterrupt):
        assert main("list") == (130, "")


def test_a_report_goes_elsewhere_if_the_players_folder_will_not_take_it(player_home, tmp_path):
    (player_home / "reports").touch()
    with patch("tempfile.tempdir", str(tmp_path)):
        assert str(faults.report(KeyError(38))).endswith(str(next(tmp_path.iterdir())))


def test_only_the_newest_reports_are_kept(player_home):
    (folder := player_home / "reports").mkdir()
    for year in range(1970, 2000):
        (folder / f"eperon-{year}.txt").touch()
    faults.report(KeyError(38))
    assert (len(list(folder.iterdir())), min(folder.iterdir()).name) == (20, "eperon-1981.txt")
