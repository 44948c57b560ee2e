"""Every screen, in both languages and on each display: nothing is cut, overlaps, or is left in English."""

import pytest

from game.text import tr
from game.ui.app import Screen
from game.ui.kit.lettering import BODY
from game.ui.kit.widgets import panel
from tests.ui.player import Player
from tests.ui.proofreader import DISPLAYS, proofread
from tests.ui.scenes import SCENES

pytestmark = pytest.mark.usefixtures("coarse_ground")


@pytest.mark.parametrize("scene", SCENES)
def test_every_word_can_be_read(scene, tmp_path):
    faults = proofread(*SCENES[scene](tmp_path))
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
    assert any(fault in found for found in proofread(player, displays=DISPLAYS[:1]))
