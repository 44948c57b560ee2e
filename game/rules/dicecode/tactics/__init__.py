"""What orders are worth to a computer player, in a ground vehicle's hull points. The odds are the rules' own."""

from game.rules.dicecode.tactics.appraisal import estimates
from game.rules.dicecode.tactics.hazards import hazard

__all__ = ["estimates", "hazard"]
