"""Small positions for the screen's tests."""

import json
from functools import lru_cache

import pytest

from game.battle.opening import match_in
from game.ui.backdrop import Backdrop
from game.ui.tutorial.coach import Coach
from tests.ui.forces import designs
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
_COARSE = lru_cache(maxsize=64)(Backdrop)
USUAL = {"terrain": "", "alpha": [60, 60], "heading": 90, "bravo": [100, 60], "red": "human"}


@pytest.fixture(autouse=True)
def no_tips(monkeypatch):
    """Every test is a first battle, whose primer and tips would cover the board."""
    monkeypatch.setattr("game.ui.play.screen.PrimerCoach", lambda app, tableau: Coach(tableau))


@pytest.fixture
def duel(tmp_path):
    """Alpha, who always acts first, faces bravo 40 m to the east."""

    def start(size=(1280, 720), mount="fixed", piloting="4D", **changes):
        path = tmp_path / "duel.yaml"
        path.write_text(DUEL.format(mount=mount, piloting=piloting, **USUAL | changes))
        player = Player(match_in(path, seed=1)[0], size)
        player.wait()
        return player

    return start


@pytest.fixture
def coarse_ground(monkeypatch):
    """Painting a map finely takes seconds, and would change the picture in the middle of a test."""
    monkeypatch.setattr("game.ui.backdrop.backdrop.FIRST_PIXELS", 5000)
    monkeypatch.setattr("game.ui.backdrop.backdrop._shared", _COARSE)
    monkeypatch.setattr(Backdrop, "_start", lambda backdrop: None)
    monkeypatch.setattr(Backdrop, "wait", lambda backdrop: None)


@pytest.fixture
def sit_down(tmp_path):
    """At a scenario given as data. Everyone is human unless it says otherwise, and units act in the order listed."""

    def start(blue, red, *, size=(200, 120), scale=1, sides=None, terrain=(), zones=None, **scenario):
        units = {"blue": blue, "red": red}
        for place, unit in enumerate(unit for side in units.values() for unit in side.values()):
            first = unit["person"] if "person" in unit else next(iter(unit["crew"].values()))
            first.setdefault("reflexes", f"1D+{60 - 10 * place}")
        medium = {1: "ground", 10: "air", 100: "space"}[scale]
        area = {
            "medium": medium,
            "size": [side * scale for side in size],
            "terrain": list(terrain),
            "zones": zones or {},
        }
        seats = {side: {"control": "human", "units": units[side]} | (sides or {}).get(side, {}) for side in units}
        path = tmp_path / "scenario.yaml"
        path.write_text(json.dumps({"format": 1, "map": area, "vehicles": designs(scale), "sides": seats} | scenario))
        player = Player(match_in(path, seed=1)[0])
        player.wait()
        return player

    return start
