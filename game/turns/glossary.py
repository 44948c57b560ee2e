"""What a rule system's figures and statuses mean, for the tips of the battle screen."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.text import Message, msg

# A sentence or two for each label, by the label's English template.
Terms = Mapping[str, Message]
_NONE: Terms = MappingProxyType({})

# What means the same in every system.
STATES: Terms = {
    "Hidden": msg(
        "The enemy is not shown this unit until it attacks, moves in their sight or is seen from short range (G10)."
    ),
}
ACTIONS: Terms = {"End": msg("End this unit’s turn. What it has not used is lost.")}
RESULTS: Terms = {
    "Hit": msg("The attack strikes its target."),
    "Miss": msg("The attack does its target no harm."),
    "Passed": msg("The roll is high enough."),
    "Failed": msg("The roll falls short."),
}


class Glossary(NamedTuple):
    """Scenarios may change house numbers, so a meaning gives no figure of the house's, and cites its rule."""

    dice: Message | None = None  # how a roll is read
    initiative: Message | None = None
    pace: Message | None = None  # of a token
    lever: Message | None = None
    weapon: Message | None = None  # a figure that is labelled with a weapon's name
    damage: Message | None = None
    wind: Message | None = None
    journey: Message | None = None
    figures: Terms = _NONE  # of a sheet, with its gauges and its diagram
    stations: Terms = _NONE  # by role
    states: Terms = STATES  # of tokens and stations, and the conditions and labels of marks
    actions: Terms = ACTIONS
    results: Terms = RESULTS  # verdicts, cases and risks
    questions: Terms = _NONE


def meanings(terms: Terms, label: Message | str) -> list[Message]:
    """The label's own, then those of the labels that it frames, as `{item} ({value})` does. A name has none."""
    if isinstance(label, str):
        return []
    framed = (one for _, part in label.args if isinstance(part, Message) for one in meanings(terms, part))
    return [terms[label.id], *framed] if label.id in terms else [*framed]
