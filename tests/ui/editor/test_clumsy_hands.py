"""A seeded storm of clicks, keys and typing. The editor must stay up, and undo must lead back to the file."""

import random

import pytest
from pygame import Vector2

from game.rules import MODULES, rule_system
from game.text import use_language
from game.ui.editor.screen import EditorScreen
from tests.ui.editor.conftest import CTRL, Author

KEYS = [*"vvtwouzrcqe", "tab", "escape", "delete", "backspace", "return", "return", "left", "up", "home", "+"]
TYPED = ["", "3", "-4", "2D", "none", "a, b", "1e99", "nan", "é: [", '"', "red", "50%", "true", "0"]
# These leave the scenario, write files or take long.
SHUNNED = ("file", "save", "play", "run", "csv", "keep")


def fumble(gm, whim):
    def anywhere():
        stage = gm.screen.camera.stage
        return Vector2(whim.uniform(stage.left, stage.right), whim.uniform(stage.top, stage.bottom))

    def on_a_thing():
        points = [point for thing in gm.bench.things.values() for point in thing.points]
        return gm.on_screen(whim.choice(points)) if points else anywhere()

    spots = [spot for spot in gm.app.hotspots if spot.act and spot.area and spot.name not in SHUNNED]
    at_the_side = [spot for spot in spots if spot.area.centerx > gm.screen.camera.stage.right] or spots
    match whim.choices(range(6), weights=(12, 6, 6, 45, 22, 4))[0]:
        case _ if gm.app.fields.editing:
            gm.press("backspace")
            gm.type(whim.choice(TYPED))
            gm.press(whim.choice(["return", "return", "tab", "escape"]))
        case 0:
            gm.press(whim.choice(KEYS))
        case 1:
            gm.press(whim.choice("zyacvxd"), mod=CTRL)
        case 2:
            gm.click(Vector2(whim.choice(spots).area.center))
        case 3:
            gm.click(Vector2(whim.choice(at_the_side).area.center))
        case 4:
            start = whim.choice([anywhere, on_a_thing])()
            gm.drag(start, whim.choice([start, anywhere()]), whim.choice([1, 1, 1, 1, 3]))
        case 5:
            gm.wheel(whim.choice([anywhere(), Vector2(whim.choice(spots).area.center)]), y=whim.uniform(-9, 9))
    gm.app.frame(1)


def storm(name, seed, fumbles):
    whim = random.Random(seed)
    use_language(whim.choice(["en", "fr"]))
    gm = Author(name, size=(800, 450))
    manuscript, first = gm.bench.manuscript, gm.bench.manuscript.text
    for _ in range(fumbles):
        fumble(gm, whim)
        assert isinstance(gm.screen, EditorScreen)
        assert "cannot change" not in gm.app.message
    edits = 0
    while manuscript.can_undo:
        manuscript.undo()
        edits += 1
    assert manuscript.text == first
    return edits


@pytest.mark.parametrize("ruleset", MODULES)
def test_the_editor_stays_up(ruleset):
    assert storm(rule_system(ruleset).primer.first_battle, 1, 70)
