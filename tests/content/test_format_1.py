"""A scenario of each rule system, as the first format has it. Each holds its own designs."""

from pathlib import Path

import pytest

import game
from game.world.units import Unit


@pytest.mark.parametrize(
    ("ruleset", "units"),
    [
        ("dicecode", ["mule", "big rig"]),
        ("salvo", ["lancet", "sling", "awl", "burr"]),
        ("throttle", ["dray", "mastiff", "terrier", "pike", "crayfish"]),
        ("windship", ["albatross", "wren", "kite", "merlin", "harrier"]),
        ("chase", ["envoy", "swift", "shrike", "kite", "mastiff"]),
    ],
)
def test_it_opens_whole_and_can_be_played(ruleset, units):
    scenario = game.load_scenario(Path(__file__).with_name("format-1") / f"{ruleset}.yaml")
    assert (scenario.ruleset, [unit.name for _, unit in scenario.opening.world.all(Unit)]) == (ruleset, units)
    battle, told = game.Battle(scenario, seed=1), []
    for _ in range(10):
        told += battle.play(battle.orders()[-1]) if battle.pending else []
    assert any(unit in line for line in told for unit in units)
