from unittest.mock import patch

from game.ui.garage.screen import GarageScreen
from game.ui.menus.skirmish import SkirmishScreen
from game.workshop.garage.bays import garage_folder
from game.workshop.garage.keeping import Garage
from tests.ui.mechanic import Mechanic
from tests.ui.player import Player

NAMES = "Zephyr torn yaml"


def with_own(ruleset, model, *clicks):
    def scene(tmp_path):
        Garage(ruleset).copy_stock(model, "Zephyr")
        return Mechanic(ruleset).go(*clicks), NAMES

    return scene


def crowded(tmp_path):
    garage = Garage("throttle")
    garage.scrap(garage.copy_stock("scout-car", "Zephyr"))
    (garage_folder("throttle") / "torn.yaml").write_text("kind: catalogue\nruleset: throttle\n")
    return with_own("throttle", "half-track", "stock half-track")(tmp_path)


def at_fault(tmp_path):
    mechanic, names = with_own("salvo", "frigate", "edit")(tmp_path)
    mechanic.fill("hull", "-4")
    return mechanic, names


def in_doubt(tmp_path):
    mechanic, names = with_own("dicecode", "gun-car", "edit")(tmp_path)
    mechanic.fill("speed.combat", "9D")
    mechanic.go("tab body").fill("points", "5")
    return mechanic, names


def leaving(tmp_path):
    mechanic, names = at_fault(tmp_path)
    return mechanic.go("back"), names


def skirmish(tmp_path):
    Garage("dicecode").copy_stock("buggy", "Zephyr")
    with patch("game.ui.menus.skirmish.draw_seed", lambda: 1):
        (player := Player()).click("skirmish")
    player.pick("blue add", "Zephyr 2")
    return player, NAMES


SCENES = {
    GarageScreen: {
        "garage, with a damaged file and a scrapyard": crowded,
        "garage, figures": with_own("windship", "war-galleon", "edit"),
        "garage, weapons": with_own("dicecode", "gunship", "edit", "tab weapons"),
        "garage, bodywork": with_own("chase", "limousine", "edit", "tab body"),
        "garage, deleting": with_own("salvo", "picket", "delete"),
        "garage, a fault": at_fault,
        "garage, a warning": in_doubt,
        "garage, leaving a fault": leaving,
    },
    SkirmishScreen: {"quick skirmish": skirmish},
}
