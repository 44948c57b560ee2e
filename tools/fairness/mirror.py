"""One-trick players against the rookie, with the same forces and each end of the map in turn."""

from itertools import cycle
from pathlib import Path

from game.content.scenario import Scenario, load_scenario
from game.world.media import Medium
from tools.fairness.bouts import Score, matches, play_out, result_for, score_of
from tools.fairness.tricks import TRICKS, keeping_to

MIRRORS = {path.stem: path for path in sorted((Path(__file__).parent / "mirrors").glob("*.yaml"))}


def load_mirror(name: str) -> Scenario:
    return load_scenario(MIRRORS[name])


def trick_score(mirror: str, trick: str, battles: int, seed: int) -> Score | None:
    """None where the trick is not legal: an aeroplane cannot stop (D9)."""
    scenario, player = load_mirror(mirror), keeping_to(TRICKS[trick])
    if trick == "park" and scenario.opening.setup.medium is Medium.AIR:
        return None
    ends = zip(matches(scenario, f"{mirror} {trick} {seed}", battles), cycle(scenario.sides))
    return score_of([result_for(play_out(match, {side: player}), side) for match, side in ends])
