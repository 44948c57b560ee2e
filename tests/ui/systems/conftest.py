import json

import pytest

from game.battle.opening import match_in
from tests.ui.player import Player


@pytest.fixture
def table(tmp_path, coarse_ground):
    """Blue's units against red's, with the screen waiting on the first person to decide."""

    def start(ruleset, blue, red, *, red_control="rookie", seed=1, **scenario):
        sides = {"blue": {"control": "human", "units": blue}, "red": {"control": red_control, "units": red}}
        path = tmp_path / "scenario.yaml"
        path.write_text(json.dumps({"ruleset": ruleset, "sides": sides} | scenario))
        player = Player(match_in(path, seed=seed)[0])
        player.wait()
        while player.screen.dialog:
            player.click("close")
            player.wait()
        return player

    return start
