"""Seats, saves, conceding and files, through the menus."""

import os
import time
from unittest.mock import patch

import pygame
import pytest
from pygame import Vector2

from game.battle.shelf import save_path, shelved
from game.content.stock import stock_scenarios
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")


def play_a_round(player):
    while player.match.state.turn.round == 1:
        player.press("return")
        player.wait()


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.app.frame(0)


def test_friends_at_one_keyboard_are_called_by_name_and_swap_sides():
    player = Player()
    player.click("new")
    player.click("red human")
    for side, name in (("blue", "Inès"), ("red", "Queenie")):
        player.click(player.spot(f"{side} random") + Vector2(0, 40))
        player.type(name)
    player.click("start")
    called = set()
    for _ in range(12):
        player.wait()
        name = {"blue": "Inès", "red": "Queenie"}[player.match.decision.side]
        assert f"Your turn, {name}" in player.reads()
        if len(called := called | {name}) == 2:
            break
        player.press("return")
    assert called == {"Inès", "Queenie"}

    player.press("escape")
    player.click("concede")
    player.click("agree")
    player.wait()
    assert f"Victory for {(called - {name}).pop()}" in player.reads()
    player.click("rematch")
    assert [seat.name for seat in player.match.seats.values()] == ["Queenie", "Inès"]


def test_a_battle_saved_in_mid_turn_is_loaded_as_it_was(duel):
    player = duel()
    player.press("left", "return")
    player.wait()
    before, words = player.match.state, player.reads()
    player.press("s", mod=pygame.KMOD_LCTRL)
    player.type("mid/turn")
    player.press("return")

    player = Player()
    player.click("load")
    assert "mid_turn Duel, round 1" in player.reads()
    player.click("save 0")
    assert (player.match.state.turn, player.match.state.roller) == (before.turn, before.roller)
    assert player.reads().split("Combat log")[1] == words.split("Combat log")[1]
    assert player.planner.action.key == "f"


def test_enter_never_replaces_a_save(duel):
    save_path("mine").parent.mkdir()
    save_path("mine").write_text("precious")
    player = duel()
    player.press("s", mod=pygame.KMOD_LCTRL)
    player.type("mine")
    player.press("return")
    assert "A save has this name already." in player.reads()
    assert save_path("mine").read_text() == "precious"


def test_each_round_is_saved_and_continued_from_the_menu(duel):
    player = duel(red="rookie")
    assert shelved() == []
    play_a_round(player)
    assert [(save.is_autosave, save.round) for save in shelved()] == [(True, 2)]
    player = Player()
    player.click("continue")
    assert player.match.state.turn.round == 2


def test_a_damaged_newest_save_leaves_continue_to_the_autosave(duel):
    play_a_round(duel(red="rookie"))
    damaged = save_path("newest")
    damaged.parent.mkdir(exist_ok=True)
    damaged.write_text('{"kind": "save", "for')
    os.utime(damaged, (later := time.time() + 60, later))
    player = Player()
    player.click("continue")
    assert player.match.state.turn.round == 2


def test_closing_the_window_loses_nothing(duel):
    player = duel()
    player.press("return")
    player.post(pygame.QUIT)
    player.app.frame(0)
    assert not player.app.screens
    player = Player()
    player.click("continue")
    assert player.orders == ["alpha move speed=3D"]


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(duel, player_home):
    (player_home / "autosaves").write_text("in the way")
    player = duel(red="rookie")
    with patch.object(player.screen.sitting, "_say") as say:
        play_a_round(player)
    assert say.call_args.args[0].startswith("The autosave failed")
    assert player.planner


def test_a_damaged_save_is_listed_and_refused_with_a_reason():
    save_path("torn").parent.mkdir()
    save_path("torn").write_text('{"kind": "save", "format": 1, "sto')
    player = Player()
    assert not player.sees("continue")
    player.click("load")
    assert "This file cannot be read" in player.reads()
    player.click("save 0")
    assert "torn.json" in player.app.message
    assert player.sees("back")


def test_a_dropped_scenario_is_offered_and_a_bad_one_is_explained(tmp_path):
    text = stock_scenarios()["proving-ground"].read_text(encoding="utf-8")
    (good := tmp_path / "good.yaml").write_text(text.replace("Proving ground", "My range"))
    (bad := tmp_path / "bad.yaml").write_text(text.replace("hull: 32", "hul: 32"))
    player = Player()
    drop(player, bad)
    assert "bad.yaml, line 22: unknown key 'hul'" in player.app.message
    drop(player, good)
    player.click("start")
    assert player.match.state.setup.title == "My range"


def test_a_dialog_shields_the_board(duel):
    player = duel()
    confirm = player.spot("confirm")
    player.press("h")
    player.click(confirm)
    player.press("f", "escape")
    assert player.orders == []
    assert player.planner.action.key == "m"


def test_a_double_click_does_not_press_what_its_first_half_uncovers(duel):
    player = duel()
    fire = player.spot("action f")
    player.press("escape")
    resume = player.spot("resume")
    player.press("escape")
    player.drag((700, 190), Vector2(700, 190) + resume - player.unit("bravo"))
    player.click(fire)
    player.press("escape")
    player.click(resume)
    player.click(resume)
    assert player.orders == []
    player.app.frame(1)
    player.click(resume)
    assert player.orders == ["alpha.ada fire gun at bravo"]


def test_conceding_to_the_computer_names_who_gave_up(duel):
    player = duel(red="rookie")
    player.press("escape")
    player.click("concede")
    player.click("agree")
    player.wait()
    assert "Defeat Blue conceded in round 1." in player.reads()


def test_the_language_changes_in_mid_battle_and_the_log_with_it(duel):
    player = duel()
    player.press("return")
    player.wait()
    player.press("escape")
    player.click("settings")
    player.click("language fr")
    player.press("escape")
    assert "Alpha roule à 3D" in player.reads()
