"""What a scenario's wishes, and the clock, do to the weights that were learnt."""

from game.ai.judgement.network import Terms
from game.turns.duties import Duty, duty_of
from game.turns.state import State
from game.turns.temperament import temperament_of

DUTIFUL = 0.35  # what the fight counts for, to a unit that the scenario has given a duty
IMPATIENCE = 3.0  # by the round limit, how much more it wants to close, and how much less it minds being shot at


def tempered(weights: Terms, view: State, unit: int) -> Terms:
    temperament = temperament_of(view.world, unit)
    haste = 1 + IMPATIENCE * (view.turn.round / view.setup.rounds) ** 2
    fight = 1.0
    if duty_of(view.world, unit) != Duty(unit):
        fight, weights = DUTIFUL, weights._replace(standing=0, hunting=1, holding=1, running=1)
    aggression, caution = fight * temperament.aggression, fight * temperament.caution / haste**0.5
    return weights._replace(
        shots=weights.shots * aggression,
        dealt=weights.dealt * aggression,
        hope=weights.hope * aggression,
        taken=weights.taken * caution,
        diverted=weights.diverted * fight,
        danger=weights.danger * caution,
        hunting=weights.hunting * haste,
    )
