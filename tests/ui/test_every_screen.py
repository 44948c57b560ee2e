"""Every screen, in both languages and on each display: nothing is cut, overlaps, or is left in English."""

import importlib
import inspect
import pkgutil

import pytest

import game.ui
from game.text import tr
from game.ui.app import Screen
from game.ui.kit.lettering import BODY
from game.ui.kit.widgets import panel
from tests.ui.player import Player
from tests.ui.proofreader import DISPLAYS, proofread
from tests.ui.scenes import SCREENS

pytestmark = pytest.mark.usefixtures("coarse_ground")


def _descendants(kind):
    return {kind}.union(*map(_descendants, kind.__subclasses__()))


def test_no_screen_is_left_out():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    ours = {kind for kind in _descendants(Screen) if kind.__module__.startswith("game.")}
    assert {kind for kind in ours if not inspect.isabstract(kind)} == set(SCREENS)


@pytest.mark.parametrize(
    ("kind", "scene"),
    [pytest.param(kind, scene, id=name) for kind, scenes in SCREENS.items() for name, scene in scenes.items()],
)
def test_every_word_can_be_read(kind, scene, afresh):
    def stage():
        player, names = scene(afresh())
        assert type(player.screen) is kind
        return player, names

    faults = proofread(stage)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda pen: pen.text(tr("Combat log"), (100, 100), BODY, width=30), "cut short"),
        (lambda pen: pen.text(tr("Combat log"), (pen.area.right - 20, 100)), "clipped"),
        (lambda pen: [pen.text(tr("Combat log"), (x, 100)) for x in (100, 120)], "overlap"),
        (lambda pen: [panel(pen, (90, 80, 50, 40)), pen.text(tr("Combat log"), (100, 100))], "spills"),
        (lambda pen: [pen.text(tr("Combat log"), (100, 100)), panel(pen, (130, 80, 90, 40))], "partly covered"),
        (lambda pen: pen.text(tr("Nobody wrote this"), (100, 100)), "no French"),
        (lambda pen: pen.text("Hard-coded", (100, 100)), "English left in"),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(draw, fault):
    player = Player()
    player.app.open(type("Faulty", (Screen,), {"draw": staticmethod(draw)})())
    assert any(fault in found for found in proofread(lambda: (player, ""), DISPLAYS[:1]))
