"""The editor loses no work."""

import pygame
import pytest

from game.workshop.manuscript import rescues
from tests.battle.duel import DUEL
from tests.ui.editor.conftest import CTRL, Author

THEIRS = DUEL.replace("title: Duel", "title: Theirs")


def changed_on_disk(author, text=THEIRS):
    author.bench.manuscript.path.write_text(text)
    author.app.frame(1)


@pytest.mark.parametrize(
    ("answer", "is_open", "rounds"), [("cancel", True, 8), ("discard", False, 8), ("save first", False, 9)]
)
def test_closing_the_window_asks_first_even_from_a_play_test(author, tmp_path, answer, is_open, rounds):
    author.fill("rounds", "9")
    author.press("f5")
    author.post(pygame.QUIT)
    author.app.frame(0)
    author.go(answer)
    assert (bool(author.app.screens), bool(rescues())) == (is_open, is_open)
    assert (tmp_path / "duel.yaml").read_text() == DUEL.replace("rounds: 8", f"rounds: {rounds}")


def test_work_is_offered_back_after_a_crash(author, tmp_path):
    author.fill("rounds", "9")
    author.app.quit()
    (again := Author()).go("editor", "recover")
    again.press("s", mod=CTRL)
    assert (tmp_path / "duel.yaml").read_text() == DUEL.replace("rounds: 8", "rounds: 9")


def test_a_file_changed_on_disk_is_read_again(author):
    changed_on_disk(author)
    assert (author.data["title"], author.screen.holds_work) == ("Theirs", False)


@pytest.mark.parametrize(("answer", "title", "rounds"), [("mine", "Duel", "9"), ("theirs", "Theirs", "8")])
def test_with_changes_on_both_sides_the_gm_is_asked(author, answer, title, rounds):
    author.fill("rounds", "9")
    changed_on_disk(author)
    author.go(answer)
    author.app.frame(1)
    assert (author.data["title"], author.data["rounds"], author.screen.dialog) == (title, rounds, None)


def test_saving_does_not_pass_over_a_change_that_has_only_just_been_made(author, tmp_path):
    author.fill("rounds", "9")
    (tmp_path / "duel.yaml").write_text(THEIRS)
    author.press("s", mod=CTRL)
    assert author.sees("theirs")
    assert (tmp_path / "duel.yaml").read_text() == THEIRS


def test_a_file_that_stops_being_yaml_is_left_alone_until_it_is_mended(author):
    changed_on_disk(author, "title: [")
    author.press("t")
    author.sweep((20, 20), (40, 40))
    assert (author.bench.manuscript.text, author.problems) == ("title: [", ["bad_yaml"])
    changed_on_disk(author)
    assert author.problems == []


def test_a_save_that_fails_says_so_and_keeps_the_work(author, tmp_path):
    author.fill("rounds", "9")
    author.press("s", mod=CTRL | pygame.KMOD_SHIFT)
    author.type("duel.yaml/copy")
    author.press("return")
    assert "cannot write" in author.app.message
    assert author.screen.holds_work
