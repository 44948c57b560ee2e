"""How a shot's dice are read, and its exact odds (T6)."""

from functools import lru_cache
from typing import NamedTuple

from game.dice import Chances, Dice, Modifier, explore
from game.rules.throttle.damage import Blow, resolve_blow
from game.rules.throttle.models import Band
from game.rules.throttle.skills import Trial, skill_roll, term, trial
from game.text import msg

RANGES = {Band.SHORT: msg("Short range"), Band.MEDIUM: msg("Medium range"), Band.LONG: msg("Long range")}


class Shot(NamedTuple):
    """All in plain numbers, since the computer weighs hundreds. `range` to `sights` add to the difficulty."""

    blow: Blow
    gunnery: int
    unsteady: int
    difficulty: int
    band: Band
    range: int
    fast: int
    cover: int
    sights: int
    rulings: tuple[Modifier, ...] = ()


@lru_cache(maxsize=1024)
def to_hit(shot: Shot) -> Trial:
    return trial(
        skill_roll(
            msg("Gunnery"), shot.gunnery, "T6", term(msg("Unsteady ground"), -shot.unsteady, "T6"), *shot.rulings
        ),
        shot.difficulty,
        term(RANGES[shot.band], shot.range, "T6"),
        term(msg("Fast target"), shot.fast, "T6"),
        term(msg("Cover"), shot.cover, "T6"),
        term(msg("Damaged sights"), shot.sights, "T7"),
    )


def resolve_shot(shot: Shot, dice: Dice) -> int | None:
    """The integrity lost, or None for a miss."""
    return resolve_blow(shot.blow, dice) if to_hit(shot).passes(dice) else None


@lru_cache(maxsize=4096)
def shot_chances(shot: Shot) -> Chances[int]:
    return explore(lambda dice: resolve_shot(shot, dice) or 0)
