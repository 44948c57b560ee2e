"""The gauntlet's numbers. Money is counted in the points that designs cost."""

from enum import StrEnum
from typing import NamedTuple

from game.text import Message, msg

# The enemy's points at each stage, before the difficulty and the contract's risk.
STRENGTHS = (130, 190, 250, 300, 350, 410, 490)
STAGES = len(STRENGTHS)
RISKS = (0.8, 1.0, 1.25)
MOST_OWNED, MOST_FIELDED, MOST_ENEMIES = 8, 5, 6
ROUNDS_TO_HOLD = 3

FEE, PRIZE = 30, 0.35  # a prize is the fee, and this share of the enemy's points
DANGER_MONEY = 0.15  # more of a prize, for each level that the enemy plays above the stage's own
REPAIR = 0.4  # of its price, for a whole hull
TREATMENT = 1  # for each point of health, or each hand
RESALE = 0.6  # of its price, once it has fought
BACKING = 1.25  # of the enemy's strength, to which the company is brought back after a defeat
LIFE = 100  # of score, for each that is left at the end

# The experience that each rank needs: one for a battle, and one for a kill.
RANKS = ((0, msg("Green")), (3, msg("Seasoned")), (8, msg("Elite")))
COMMANDERS = ("rookie", "veteran", "ace")


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Terms(NamedTuple):
    name: Message
    purse: int
    lives: int
    strength: float  # times the enemy's
    commanders: tuple[int, ...]  # at each stage, as an index of `COMMANDERS`
    merit: float  # times the score


TERMS = {
    Difficulty.EASY: Terms(msg("Easy"), 300, 4, 0.9, (0, 0, 0, 0, 0, 0, 0), 1),
    Difficulty.NORMAL: Terms(msg("Normal"), 240, 3, 1.0, (0, 0, 0, 0, 1, 1, 1), 1.5),
    Difficulty.HARD: Terms(msg("Hard"), 220, 2, 1.1, (1, 1, 1, 1, 1, 2, 2), 2),
}


class Mission(StrEnum):
    RAID = "raid"
    HOLD = "hold"
    BOUNTY = "bounty"
    PURSUIT = "pursuit"  # where units follow a route, and the rule system sets the objectives


MISSIONS = {
    Mission.RAID: msg("Clean sweep"),
    Mission.HOLD: msg("Contested ground"),
    Mission.BOUNTY: msg("Bounty hunt"),
    Mission.PURSUIT: msg("Road job"),
}
FINALE = msg("The last battle")
