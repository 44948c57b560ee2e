"""Small positions for the screen's tests."""

import pytest

from game.battle.opening import match_in
from game.ui.backdrop import Backdrop
from tests.ui.player import Player

DUEL = """
format: 1
title: Duel
ruleset: dicecode
map: {{size: [200, 120], terrain: [{terrain}]}}
vehicles:
  car:
    footprint: [6, 3]
    handling: 1D
    speed: {{combat: 5D, max: 6D}}
    acceleration: 2D
    hull: 40
    armour: {{front: 6, side: 4, rear: 2}}
    weapons: {{gun: {{mount: {mount}, arc: 90, accuracy: 1D, damage: 4D, range: long}}}}
sides:
  blue:
    control: human
    units:
      alpha:
        vehicle: car
        at: {alpha}
        heading: {heading}
        speed: 3D
        crew: {{ada: {{station: pilot, reflexes: 20D, piloting: {piloting}, gunnery: 4D}}}}
  red:
    control: {red}
    units:
      bravo:
        vehicle: car
        at: {bravo}
        heading: 270
        speed: 2D
        crew: {{bo: {{station: pilot, reflexes: 1D, piloting: 3D, gunnery: 4D}}}}
"""
USUAL = {"terrain": "", "alpha": [60, 60], "heading": 90, "bravo": [100, 60], "red": "human"}


@pytest.fixture
def duel(tmp_path):
    """Alpha, who always acts first, faces bravo 40 m to the east."""

    def sit_down(size=(1280, 720), mount="fixed", piloting="4D", **changes):
        path = tmp_path / "duel.yaml"
        path.write_text(DUEL.format(mount=mount, piloting=piloting, **USUAL | changes))
        player = Player(match_in(path, seed=1)[0], size)
        player.wait()
        return player

    return sit_down


@pytest.fixture
def coarse_ground(monkeypatch):
    """Painting a map finely takes seconds, and would change the picture in the middle of a test."""
    monkeypatch.setattr(Backdrop, "_start", lambda backdrop: None)
