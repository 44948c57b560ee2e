"""Names and messages as the screen words them. Files keep names in whatever case their author typed."""

import re

from game.text import Message, msg, number
from game.text.language import translate
from game.turns.orders import IllegalOrder
from game.world.units import Fate

FATES = {
    Fate.DESTROYED: msg("Destroyed"),
    Fate.DISABLED: msg("Disabled"),
    Fate.FLED: msg("Fled"),
    Fate.CONCEDED: msg("Conceded"),
    Fate.ESCAPED: msg("Escaped"),
    Fate.ABANDONED: msg("Abandoned"),
    Fate.ABOARD: msg("Aboard"),
    Fate.RESERVE: msg("In reserve"),
    Fate.SURRENDERED: msg("Surrendered"),
    Fate.STOPPED: msg("Stopped"),
    Fate.LEFT_BEHIND: msg("Left behind"),
    Fate.WITHDRAWN: msg("Withdrawn"),
}
# The name of each control, and a line about it.
PLAYERS = {
    "human": (msg("Human"), msg("Someone at this keyboard")),
    "random": (msg("Random"), msg("The computer, picking any safe order")),
    "rookie": (msg("Rookie"), msg("The computer, taking the best shot it sees")),
    "veteran": (msg("Veteran"), msg("The computer, weighing your answer and its next move")),
    "ace": (msg("Ace"), msg("The computer, searching through your replies and the dice")),
}
_PEOPLE = ("name", "player")
_ON_THE_MAP = ("unit", "target", "obstacle")
_THINGS = ("weapon", "skill")
_ARTICLE = re.compile(r"les? |la |l’")
_MINUS = re.compile(r"(?<![^\W\d_])-|-(?![^\W\d_])")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def thing(name: str) -> str:
    """A side, design, weapon or landmark. Those of the stock scenarios have translations."""
    return translate(name.replace("-", " "))


def called(name: str) -> str:
    """A unit, a landmark or a zone, at the head of a line."""
    return capital(_in_passing(name))


def _in_passing(name: str) -> str:
    """It may be numbered, as `crates-2`. A translation that has an article is no proper name."""
    if numbered := re.fullmatch(r"(.+)-(\d+)", name):
        return f"{_in_passing(numbered[1])} {numbered[2]}"
    if (words := thing(name)) == name.replace("-", " "):
        return capital(name)
    return words if _ARTICLE.match(words) else capital(words)


def worded(message: Message | str) -> str:
    return capital(worded_in_passing(message))


def worded_in_passing(message: Message | str) -> str:
    return str(_dressed(message)) if isinstance(message, Message) else thing(message)


def _dressed(message: Message) -> Message:
    def shown(key: str, value: str | float | Message) -> str | float | Message:
        if not isinstance(value, str):
            return _dressed(value) if isinstance(value, Message) else value
        if key in _THINGS or (key == "obstacle" and translate(value) != value):
            return thing(value)
        if key == "stretches":
            return ", ".join(map(thing, value.split(", ")))
        if key == "zone":
            return thing(value) if _ARTICLE.match(thing(value)) else worded(value)
        if key in ("units", *_ON_THE_MAP):
            return ", ".join(map(_in_passing, value.split(", ")))
        return worded(value) if key in ("side", "manoeuvre") else capital(translate(value)) if key in _PEOPLE else value

    return Message(message.id, tuple((key, shown(key, value)) for key, value in message.args))


def why_not(refusal: IllegalOrder) -> str:
    reason = worded(refusal.reason)
    return f"{reason} ({refusal.rule})" if refusal.rule else reason


def minus(code: object) -> str:
    """A hyphen between letters stays one."""
    return _MINUS.sub("−", str(code))


def cited(rule: str) -> str:
    """Beside dice, a bare D11 would read as a die."""
    return f"§{rule}" if rule else ""


def amount(points: float) -> str:
    """A mean. Tenths matter only in small ones."""
    return number(points if points < 100 else round(points))
