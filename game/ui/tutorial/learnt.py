"""What the player has been taught, as the settings keep it."""

from collections.abc import Collection
from enum import StrEnum, auto

from game.settings import change_settings, settings
from game.turns.primer import Idea, Primer
from game.ui.app import App


class Topic(StrEnum):
    """There is a lesson on each."""

    MOVE = auto()
    RANGE = auto()
    FIRE = auto()
    EVADE = auto()
    RAM = auto()
    MANOEUVRE = auto()

    @property
    def in_settings(self) -> str:
        return f"lesson: {self}"


def note(app: App, names: Collection[str], *, learnt: bool = True) -> None:
    """If the settings cannot be written, the player is told and it holds for this evening."""
    others = tuple(name for name in settings().learnt if name not in names)
    with app.reporting():
        change_settings(learnt=(*others, *names) if learnt else others)


def is_learnt(topic: Topic) -> bool:
    return topic.in_settings in settings().learnt


def tutorial_done() -> bool:
    return all(map(is_learnt, Topic))


def page_of(primer: Primer) -> str:
    """Its name in the settings."""
    return f"primer: {primer.name.id}"


def tips_of(primer: Primer) -> dict[str, Idea]:
    """By their names in the settings, which are the same in every language."""
    return {f"tip: {primer.name.id}: {idea.heading.id}": idea for idea in primer.lessons if idea.about}


def all_of(primer: Primer) -> list[str]:
    return [page_of(primer), *tips_of(primer)]


def tips_left(primer: Primer) -> dict[str, Idea]:
    return {name: idea for name, idea in tips_of(primer).items() if name not in settings().learnt}
