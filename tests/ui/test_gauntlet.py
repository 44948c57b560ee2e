"""The gauntlet, played with the mouse and the keys."""

import pygame
import pytest

from game.battle.shelf import shelved
from game.career.gauntlet.storage import Gauntlet, battle_file, gauntlet_file
from game.files import write_whole
from tests.career.gauntlets import company, end, signed
from tests.ui.scenes.gauntlet import after, at_the_gauntlet, scarred
from tests.ui.test_keyboard import tab_to

pytestmark = pytest.mark.usefixtures("coarse_ground")


def clicks(player, *names):
    for name in names:
        player.click(name)


def test_from_raising_a_company_to_a_retreat():
    player = at_the_gauntlet()
    clicks(player, "rules throttle", "difficulty hard", "start", "buy", "close", "hire")
    player.click(f"post {(hired := player.screen.run.applicants[0]).name}")
    clicks(player, "close", "contract 2", "fight")
    run = Gauntlet().run
    assert (run.purse, run.people[0], run.signed) == (220 - 75 - 20, hired, run.contracts[2])
    clicks(player, "close", "menu", "concede", "agree")
    player.wait()
    assert not player.sees("rematch")
    player.click("depot")
    assert "Contract failed" in player.reads()
    assert Gauntlet().run.lives == 1


def test_a_battle_offers_no_way_back_in_time_and_resumes_after_quitting():
    player, _ = after(company("buggy"), "fight", "close")
    player.wait()
    player.press("return")
    player.wait()
    state = player.match.state
    assert player.orders
    player.press("s", mod=pygame.KMOD_CTRL)
    player.click("timeline")
    assert player.sees("rewind")
    assert not player.sees("play on")
    clicks(player, "close", "menu")
    assert player.sees("concede")
    assert not any(map(player.sees, ("save", "load", "gm")))
    player.app.quit()
    assert not list(shelved())
    player = at_the_gauntlet()
    assert not player.sees("market")
    player.click("fight")
    assert player.match.state == state


def test_the_last_victory_is_paid_on_coming_back_and_only_then():
    gauntlet = Gauntlet()
    gauntlet.put(run := signed(scarred("buggy", victories=6)))
    gauntlet.keep(end(gauntlet.battle(), won=True))
    player = at_the_gauntlet()
    assert "Contract fulfilled" in player.reads()
    player.press("return")
    assert "You ran the gauntlet" in player.reads()
    player.click("again")
    assert player.sees("start")
    assert Gauntlet().run.purse == run.purse + run.signed.prize


def test_forgotten_repairs_and_the_sale_of_a_veteran_are_asked_about():
    player, _ = after(run := scarred("buggy"), "fight", "cancel", f"sell {run.vehicles[0].name}", "cancel")
    assert Gauntlet().run == run
    clicks(player, "refit", "fight")
    assert Gauntlet().run.signed


def test_a_damaged_gauntlet_is_kept_until_the_player_sets_it_aside():
    write_whole(gauntlet_file(), b"{")
    at_the_gauntlet().press("return", "escape")
    assert gauntlet_file().read_bytes() == b"{"
    clicks(at_the_gauntlet(), "set aside", "start")
    assert Gauntlet().run
    assert gauntlet_file().with_name("gauntlet.old.json").read_bytes() == b"{"


def test_a_damaged_battle_does_not_cost_the_run():
    run = signed(company("buggy"))
    write_whole(battle_file(run.signed), b"{")
    player, _ = after(run, "fight", "set aside")
    assert player.match.seed == run.signed.seed
    assert Gauntlet().run == run


def test_enter_buys_the_vehicle_under_the_focus_ring_and_a_click_only_shows_it():
    player = at_the_gauntlet()
    clicks(player, "start", "ware 2", "ware 2")
    assert not Gauntlet().run.vehicles
    tab_to(player, "ware 1")
    assert "Buy for 105 points" in player.reads()
    player.press("return")
    assert [one.blueprint.name for one in Gauntlet().run.vehicles] == ["armoured-car"]
