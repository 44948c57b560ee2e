"""The gauntlet's numbers. Money is counted in the points that designs cost."""

from enum import StrEnum
from typing import NamedTuple

from game.text import Message, msg

# The enemy's points at each stage, before the difficulty and the contract's risk.
STRENGTHS = (160, 210, 260, 310, 360, 420, 490)
STAGES = len(STRENGTHS)
RISKS = (0.8, 1.0, 1.25)
MOST_OWNED, MOST_FIELDED, MOST_ENEMIES = 8, 5, 6
ROUNDS_TO_HOLD = 3

FEE, PRIZE = 30, 0.35  # a prize is the fee, and this share of the enemy's points
DANGER_MONEY = 0.15  # more of a prize, for each level that the enemy plays above the stage's own
REPAIR = 0.4  # of its price, for a whole hull
TREATMENT = 15  # for the whole of someone's health, or a whole body of hands
RESALE = 0.6  # of its price, once it has fought
BACKING = 1.25  # of the enemy's strength, to which the company is brought back after a defeat
LIFE = 100  # of score, for each that is left at the end

# The experience that each rank needs: one for a battle, and one for a kill.
RANKS = ((0, msg("Green")), (3, msg("Seasoned")), (8, msg("Elite")))
WAGES = (0, 20, 45)  # to hire someone of each rank
APPLICANTS = (1, 1, 2)  # the ranks of those who are for hire after each battle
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

    def commander(self, stage: int, risk: float) -> int:
        """The riskiest contract has one of the next level."""
        return min(self.commanders[stage] + (risk > 1), len(COMMANDERS) - 1)

    @property
    def levels(self) -> list[str]:
        """Of all the commanders who may be met."""
        met = {self.commander(stage, risk) for stage in range(STAGES) for risk in RISKS}
        return [COMMANDERS[level] for level in sorted(met)]


TERMS = {
    Difficulty.EASY: Terms(msg("Easy"), 300, 4, 0.9, (0, 0, 0, 0, 0, 0, 0), 1),
    Difficulty.NORMAL: Terms(msg("Normal"), 240, 3, 1.0, (0, 0, 0, 0, 1, 1, 1), 1.5),
    Difficulty.HARD: Terms(msg("Hard"), 220, 2, 1.1, (1, 1, 1, 1, 1, 2, 2), 2),
}


class Mission(StrEnum):
    RAID = "raid"
    HOLD = "hold"
    BOUNTY = "bounty"
    # Where units follow a route, and the rule system sets the objectives.
    PURSUIT = "pursuit"
    GETAWAY = "getaway"


class Brief(NamedTuple):
    title: Message
    text: Message


MISSIONS = {
    Mission.RAID: Brief(msg("Clean sweep"), msg("Put them all out. If time runs out, whoever has put out more wins.")),
    Mission.HOLD: Brief(msg("Contested ground"), msg("Take the middle of the field, and keep them out of it.")),
    Mission.BOUNTY: Brief(msg("Bounty hunt"), msg("Only their leader has a price on its head. Bring it down in time.")),
    Mission.PURSUIT: Brief(msg("Hot pursuit"), msg("They are making a run for it. Stop them before they get away.")),
    Mission.GETAWAY: Brief(msg("Getaway"), msg("They are on your tail. Shake them off, or reach the end of the road.")),
}
FINALE = msg("The last battle")
