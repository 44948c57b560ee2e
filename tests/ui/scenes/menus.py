from game import faults
from game.battle import saves, shelf
from game.battle.opening import match_in
from game.text import msg
from game.ui.faults import FaultScreen
from game.ui.menus.main import MainMenu
from game.ui.menus.opening import DamagedSaveScreen
from game.ui.menus.saves import SavesScreen
from game.ui.menus.settings import SettingsScreen
from tests.ui.player import Player


def after(*clicks):
    def scene(tmp_path):
        player = Player()
        for name in clicks:
            player.app.frame(1)
            player.click(name)
        return player, ""

    return scene


def with_saves(*clicks):
    def scene(tmp_path):
        match = match_in("crossroads", 1)[0]
        shelf.autosave(match)
        for number in range(9):
            saves.save(match, shelf.save_path(str(number)))
        shelf.save_path("0").write_text("{")
        return after(*clicks)(tmp_path)

    return scene


def damaged_save(tmp_path):
    return with_saves("load", "save 0")(tmp_path)[0], "0.json"


def fault(tmp_path):
    player, file = Player(), "/" + "1234567/" * 20
    lines = [
        faults.apology(KeyError(38)),
        msg("The battle is saved in {file}", file=file),
        msg("A report for the developers is in {file}", file=file),
    ]
    player.app.open(FaultScreen(player.app, lines))
    return player, "KeyError"


SCENES = {
    DamagedSaveScreen: {"a damaged save": damaged_save},
    FaultScreen: {"an internal error": fault},
    MainMenu: {"main menu": after(), "main menu, with a battle to continue": with_saves()},
    SavesScreen: {"saves": with_saves("load"), "no saves": after("load")},
    SettingsScreen: {
        "settings": after("settings"),
        "keys": after("settings", "keys"),
        "waiting for a key": after("settings", "keys", "key m"),
    },
}
