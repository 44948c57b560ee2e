"""Tuning the weights. Each side spars with its own, drawn at random, and the results say which way each should go."""

from collections.abc import Sequence

import numpy as np

from game.ai.judgement.network import Judgement, Powers, Terms
from game.ai.sand.compass import Reals, reals

LEANINGS = (*Terms._fields, *Powers._fields)
# What is believed beforehand: being out by a factor of e costs half this much of a battle, and each is out by so much.
CURVE, ASTRAY = 0.06, 0.45


def leaning(judgement: Judgement, logarithms: Sequence[float] | Reals) -> Judgement:
    leant, count = (np.array([*judgement.weights, *judgement.powers]) * np.exp(logarithms)).tolist(), len(Terms._fields)
    return judgement._replace(weights=Terms(*leant[:count]), powers=Powers(*leant[count:]))


def effects(causes: Reals, scores: Reals, group: int) -> tuple[Reals, Reals]:
    """What each cause adds to a score, and the standard errors. Each battle is set against the others of its group."""
    groups = np.column_stack([causes, scores]).reshape(-1, group, causes.shape[1] + 1)
    table = (groups - groups.mean(axis=1, keepdims=True)).reshape(len(causes), -1)
    inverse = np.linalg.pinv(table[:, :-1].T @ table[:, :-1])
    found = inverse @ table[:, :-1].T @ table[:, -1]
    spread = (table[:, -1] - table[:, :-1] @ found).std() * (group / (group - 1)) ** 0.5
    return reals(found), reals(np.sqrt(np.diag(inverse)) * spread)


def steps(found: Reals, errors: Reals) -> Reals:
    """As logarithms. The less sure an effect is, the less it is acted on."""
    return reals(found * CURVE * ASTRAY**2 / ((CURVE * ASTRAY) ** 2 + errors**2))
