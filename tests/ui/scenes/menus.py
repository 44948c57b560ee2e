from game.battle import saves, shelf
from game.battle.opening import match_in
from game.ui.menus.main import MainMenu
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


SCENES = {
    MainMenu: {"main menu": after(), "main menu, with a battle to continue": with_saves()},
    SavesScreen: {"saves": with_saves("load"), "no saves": after("load")},
    SettingsScreen: {
        "settings": after("settings"),
        "keys": after("settings", "keys"),
        "waiting for a key": after("settings", "keys", "key m"),
    },
}
