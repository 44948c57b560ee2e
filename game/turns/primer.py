"""What a rule system tells a newcomer: in the menu, on the help page, and on the coach's cards of a first battle."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from game.text import Message
from game.world.terrain import Ground


class Part(Enum):
    """Something on the battle screen that a coach can point at."""

    GHOST = auto()
    ENEMY = auto()
    ZONE = auto()
    LEVER = auto()
    CONFIRM = auto()
    ANSWERS = auto()
    ESCAPE_ROUTE = auto()  # a choice that would shake off a pursuer
    ATTACK_ODDS = auto()
    ORDER_ODDS = auto()
    SHEET = auto()
    CONDITIONS = auto()
    LOG = auto()


# A message stands for the action that has it for a label.
Subject = Part | Message


class Idea(NamedTuple):
    """In a first battle it comes up once what it is `about` is in sight. With nothing, it is told beforehand."""

    heading: Message
    text: Message
    about: Subject | None = None


class Primer(NamedTuple):
    """A rule system in a few words, and its lessons, the most pressing first."""

    name: Message
    pitch: Message
    lessons: tuple[Idea, ...] = ()
    first_battle: str = ""  # the stock scenario to learn on
    example: str = "UNIT VERB"  # of a typed order
    going: Mapping[Ground, Message] = MappingProxyType({})  # what it does to whoever is on each kind of open ground
    steers: bool = True  # whether moves are plotted on the map
