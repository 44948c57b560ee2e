"""Generated battles."""

import random

import pytest

from game.rules import MODULES, rule_system
from game.workshop.landscapes import STYLES
from game.workshop.proof import Proof
from game.workshop.skirmish import Skirmish, drawn_force
from game.world.media import Medium

KINDS = [
    pytest.param(ruleset, arena, style, id=f"{ruleset}-{style}")
    for ruleset in MODULES
    for arena in rule_system(ruleset).steward.arenas
    for style in STYLES[arena.medium]
]


@pytest.mark.parametrize(("ruleset", "arena", "style"), KINDS)
def test_every_kind_passes_check_and_keeps_to_its_budget(tmp_path, ruleset, arena, style):
    for seed, budget in enumerate((300, 800)):
        skirmish = Skirmish(ruleset, arena, style, budget, seed)
        assert Proof.of(tmp_path / "a.yaml", skirmish.text).problems == ()
        assert all(0.85 * budget <= skirmish.cost(force) <= budget for force in skirmish.forces)


def test_there_are_three_styles_or_more_on_the_ground_and_a_seed_repeats():
    arena = rule_system("dicecode").steward.arenas[0]
    texts = [
        Skirmish("dicecode", arena, style, 300, seed).text for style in STYLES[Medium.GROUND] for seed in (1, 2, 1)
    ]
    assert len(set(texts)) == 2 * len(STYLES[Medium.GROUND]) >= 6


def test_a_drawn_force_spends_what_it_can():
    assert sorted(drawn_force({"a": 70, "b": 40}, 150, random.Random(1))) == ["a", "b", "b"]
    assert drawn_force({"a": 70, "b": 40}, 10, random.Random(1)) == ("b",)
