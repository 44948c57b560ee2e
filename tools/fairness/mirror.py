"""One-trick players against the rookie, with the same forces and each end of the map in turn."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.battle.match import Match
from game.content.scenario import load_scenario
from game.turns.state import State
from game.world.geometry import Pose
from game.world.media import Medium
from game.world.units import Body, fighting, pose_of
from tools.fairness.bouts import Score, play_out, rookies_at, score_of, winners_of
from tools.fairness.tricks import TRICKS, keeping_to

MIRRORS = {path.stem: path for path in sorted((Path(__file__).parent / "mirrors").glob("*.yaml"))}
LIMIT = 0.4  # the most that one trick should win
CLOSER_LOOK = 5  # times the battles
MANY_DRAWS = 0.05
SHIFT = (20, 25, 30)  # the most by which a start is moved: metres along and across the map, and degrees


def mirrored(name: str, seed: str, battles: int) -> Iterator[tuple[Match, str]]:
    """Each start is played twice, with a side each time. One fixed start would test only one opening."""
    opening, random = load_scenario(MIRRORS[name]).opening, Random(seed)
    sides = opening.setup.sides
    for _ in range(-(-battles // len(sides))):
        start = _shifted(opening, *(round(random.uniform(-most, most)) for most in SHIFT))
        yield from ((rookies_at(start, random), side) for side in sides)


def _shifted(opening: State, along: int, across: int, turn: int) -> State:
    """The sides move opposite ways, so that each still sees the same map."""
    world = opening.world.copy()
    for entity, unit in fighting(world):
        (x, y, heading), way = pose_of(world, entity), 1 if unit.side == opening.setup.sides[0] else -1
        world.change(entity, Body, pose=Pose(x + way * along, y + way * across, heading + turn))
    return replace(opening, world=world)


class Record(NamedTuple):
    battles: int
    wins: Score
    draws: float

    def __str__(self) -> str:
        drawn = f", {100 * self.draws:.0f}% drawn" if self.draws >= MANY_DRAWS else ""
        return f"{self.wins} ({self.battles}{drawn})"


def record_of(mirror: str, trick: str, battles: int, seed: int) -> Record | None:
    """None where the trick is not legal: an aeroplane cannot stop (D9).

    A first look that cannot rule out the limit is thrown away for a larger sample, on other dice.
    """
    if trick == "park" and load_scenario(MIRRORS[mirror]).opening.setup.medium is Medium.AIR:
        return None
    first = _record(mirror, trick, battles, seed)
    return first if sum(first.wins) <= LIMIT else _record(mirror, trick, CLOSER_LOOK * battles, seed)


def _record(mirror: str, trick: str, battles: int, seed: int) -> Record:
    player, bouts = keeping_to(TRICKS[trick]), mirrored(mirror, f"{mirror} {trick} {battles} {seed}", battles)
    results = [(side, winners_of(play_out(match, {side: player}))) for match, side in bouts]
    draws = sum(not winners for _, winners in results) / len(results)
    return Record(len(results), score_of([side in winners for side, winners in results]), draws)
