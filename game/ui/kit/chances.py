"""Odds in a few words, for a label on the board."""

import math

from game.text import Message, percent, tr
from game.turns.forecast import Forecast
from game.turns.queries import Prospect
from game.ui.kit.words import worded

AWAITED = "…"  # in place of odds that are still being worked out


def headline_of(attack: Prospect) -> str:
    assert attack.forecast
    if not attack.forecast.checks:
        return worded(attack.forecast.title)
    if attack.forecast.void:
        return tr("No shot")
    chance = percent(attack.forecast.chance)
    if "hit" not in attack.forecast.outcomes:
        return chance
    return tr("{chance} hit", chance=chance) if attack.forecast.exact else tr("about {chance} hit", chance=chance)


def aside_on(forecast: Forecast, gap: Message) -> str:
    """The odds under the other guess at a sealed order matter more than the range."""
    if not forecast.chance and forecast.detail:
        return worded(forecast.detail)
    if others := forecast.cases[1:]:
        return tr("{title}: {verdict}", title=others[0].label, verdict=percent(others[0].chance))
    return str(gap)


def chance_of(forecast: Forecast) -> str:
    """A roll that cannot fail may still go by halves."""
    first = forecast.checks[0]
    chance, halves = percent(forecast.chance), first.chance - first.chance_in_full
    sure = first.in_doubt and math.isclose(first.chance, 1)
    return tr("{chance} ({half} partial)", chance=chance, half=percent(halves)) if sure else chance
