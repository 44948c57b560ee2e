"""Internal errors, damaged saves and a full disk, in the window."""

import errno
from unittest.mock import patch

import pygame
import pytest

from game.battle import saves, shelf
from game.ui.faults import FaultScreen, HardyApp
from game.ui.menus.main import MainMenu
from game.ui.play.screen import BattleScreen, start_battle
from game.workshop.manuscript import rescues
from tests.battle.duel import duel, give, write
from tests.ui.editor.conftest import Author
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")
SMALL = (640, 360)


def hardy(match, mind):
    app = HardyApp(mind)
    if match:
        start_battle(app, match)
    return app


def full_disk():
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "full"))


def shows(player, path):
    return str(path).replace(" ", "") in player.reads().replace(" ", "")


@pytest.mark.parametrize("broken", [("draw",), ("update", "leave")])
def test_a_fault_in_battle_is_rescued_reported_and_outlived(tmp_path, player_home, broken):
    player = Player(match := give(duel(tmp_path), "alpha fire gun at bravo"), SMALL, opening=hardy)
    with patch.multiple(BattleScreen, **dict.fromkeys(broken, lambda *_: 1 / 0)):
        player.point((5, 5))
    (rescue,), (report,) = (list((player_home / name).iterdir()) for name in ("saves", "reports"))
    assert "ZeroDivisionError" in report.read_text()
    assert shows(player, rescue)
    assert shows(player, report)
    player.click("main menu")
    player.click("continue")
    assert player.match.story == match.story
    assert saves.load(rescue).story == match.story


def test_a_fault_in_the_editor_says_where_the_changes_are(tmp_path, player_home):
    author = Author(write(tmp_path), opening=hardy)
    author.fill("rounds", "9")
    with patch.object(type(author.screen), "update", side_effect=KeyError):
        author.app.frame(0)
    assert shows(author, next((player_home / "recovery").iterdir()))
    assert "rounds: 9" in rescues()[0].text


def test_a_fault_with_the_disk_full_says_that_nothing_could_be_written(tmp_path):
    player = Player(duel(tmp_path), SMALL, opening=hardy)
    with full_disk(), patch.object(BattleScreen, "update", side_effect=KeyError):
        player.app.frame(0)
    assert "could not be rescued: the disk is full. No report could be written: the disk is full" in player.reads()


def test_a_fault_in_telling_of_a_fault_ends_the_game():
    app = Player(size=SMALL, opening=hardy).app
    with patch.object(MainMenu, "update", side_effect=KeyError):
        app.frame(0)
    with patch.object(FaultScreen, "update", side_effect=IndexError), pytest.raises(IndexError):
        app.frame(0)


def test_a_damaged_save_offers_the_last_autosave(tmp_path):
    whole = shelf.autosave(match := give(duel(tmp_path), "alpha end"))
    (damaged := tmp_path / "mine.json").write_bytes(whole.read_bytes()[:900])
    player = Player(size=SMALL)
    player.click("load")
    player.screen.drop(damaged)
    assert "The last autosave is whole: Duel, round 1" in player.reads()
    player.click("autosave")
    assert player.match.story == match.story


def test_closing_the_window_asks_first_if_the_autosave_fails(tmp_path):
    player = Player(duel(tmp_path), SMALL)
    give(player.match, "alpha end")
    with full_disk():
        player.post(pygame.QUIT)
        player.app.frame(0)
    assert "Leave the battle?" in player.reads()
    player.click("cancel")
    player.post(pygame.QUIT)
    player.app.frame(0)
    assert not player.app.screens
    assert len(saves.load(shelf.shelved()[0].path).story) == 2


def test_the_editor_says_when_it_cannot_keep_changes_for_recovery(tmp_path):
    author = Author(write(tmp_path))
    with full_disk():
        author.fill("rounds", "9")
    assert author.app.message == "Your changes cannot be kept against a crash: the disk is full."


def test_a_text_box_takes_any_title_as_plain_text(tmp_path):
    player = Player(duel(tmp_path, ("title: Duel", r'title: "<b>a\0\e&lt;"')), SMALL)
    player.press("s", mod=pygame.KMOD_CTRL)
    assert player.screen.dialog._name == "<b>a  &lt;, round 1"
