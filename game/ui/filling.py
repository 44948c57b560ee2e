"""Filling in a form: which page is open, and what each answer does to the data. It draws nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.content.designs import NONE
from game.content.keys import free_name, listed, renamed
from game.text import Message, tr
from game.text.language import translate
from game.text.typed import is_ambiguous, plain_figure
from game.turns.spec import Place, plain_key
from game.ui.app import App
from game.ui.kit.scrolling import Pick
from game.ui.kit.words import capital, thing
from game.workshop.labels import label_at
from game.workshop.questions import Question, Sort, answered, found_at, question_at, question_for
from game.world.media import Measure, Medium


class Filling:
    """`page` is the place whose keys are showing. The methods down to `rename` are there to be overridden."""

    def __init__(self, app: App, model: Any, read: Callable[[], Any], write: Callable[[Any], object]) -> None:
        self.app, self.root, self.read, self.write = app, question_for(model), read, write
        self.page: Place = ()

    def offers(self, place: Place) -> list[str]:
        return []

    def posts(self, place: Place) -> tuple[str, ...]:
        """The names that entries there may have, if they are not the GM's to choose."""
        return ()

    def asks(self, place: Place) -> bool:
        return True

    def rank(self, place: Place) -> int:
        """Lower keys come first. Otherwise they are in their model's order."""
        return 0

    def spreads(self, place: Place) -> bool:
        """Whether the keys there go under a heading, and not on a page of their own."""
        return False

    def inherited(self, place: Place) -> Any:
        """What holds there if the data says nothing, when that is not the model's default."""
        return None

    def is_faulty(self, place: Place) -> bool:
        return False

    def word(self, place: Place, word: str) -> str:
        return capital(thing(word))

    def called(self, name: str) -> str:
        """How a name or a text is shown. What comes from the stock has a translation, and the rest is as typed."""
        return next((translate(one) for one in (name, name.replace("-", " ")) if translate(one) != one), name)

    def length_unit(self) -> str:
        """What a design's footprint counts."""
        return ""

    def new_entry(self, place: Place, question: Question) -> Any:
        return question.starter(place, self.offers)

    def turn_to(self, page: Place) -> None:
        self.page = page

    def rename(self, place: Place, name: str) -> None:
        self.put(place[:-1], renamed(self._entries(place[:-1]), str(place[-1]), name))

    # Reading and writing

    def value(self, place: Place) -> Any:
        found = found_at(self.root, self.read(), place)
        return found[1] if found else None

    def has(self, place: Place) -> bool:
        """Whether a file could have anything there."""
        return question_at(self.root, place) is not None

    def question(self, place: Place) -> Question:
        found = question_at(self.root, place)
        assert found
        return found

    def put(self, place: Place, value: Any) -> None:
        self.write(answered(self.root, self.read(), place, value))

    def settle(self) -> None:
        """Fall back from a page that has gone, as after an undo."""
        while self.page and not self._has_page(self.page):
            self.page = self.page[:-1]

    def title(self, place: Place) -> str:
        if isinstance(place[-1], int):
            return f"{self.title(place[:-1])} {place[-1] + 1}"
        return self.called(place[-1]) if self.is_named(place) else self.label(place)

    def is_named(self, place: Place) -> bool:
        return bool(place) and self.question(place[:-1]).sort is Sort.NAMED

    def _has_page(self, place: Place) -> bool:
        if not (found := found_at(self.root, self.read(), place)) or not found[0].sort.has_page:
            return False
        if self.is_named(place):
            return any(plain_key(name) == plain_key(place[-1]) for name in self.names(place[:-1]))
        return not isinstance(place[-1], int) or place[-1] < len(listed(self.value(place[:-1])))

    def _entries(self, place: Place) -> Any:
        return self.question(place).opened(self.value(place))

    def names(self, place: Place) -> list[str]:
        entries = self.question(place).opened(self.inherited(place)) | self._entries(place)
        return [name for name, value in entries.items() if value != NONE]

    def label(self, place: Place) -> str:
        return translate(label_at(place))

    def relabelled(self, place: Place, problem: Message) -> Message:
        """A problem at that place, with the form's label for the key of the file that it names."""

        def shown(name: str, value: str | float | Message) -> str | float | Message:
            if isinstance(value, Message):
                return self.relabelled(place, value)
            if name != "key" or not isinstance(value, str):
                return value
            # It is at the key, at a part of its value, or at what lacks it.
            near = ((*place[:depth], plain_key(value)) for depth in range(len(place), max(-1, len(place) - 3), -1))
            return next((self.label(one) for one in near if self.has(one) and not self.is_named(one)), value)

        return Message(problem.id, tuple((name, shown(name, value)) for name, value in problem.args))

    # Answers

    def _picks(self, place: Place) -> list[Pick]:
        question, chosen = self.question(place), listed(self.value(place))
        picks = []
        for word in question.words or self.offers(place):
            others = [one for one in chosen if plain_key(one) != plain_key(word)]
            ticked = len(others) < len(chosen)
            value = _shortest(others if ticked else [*others, word]) if question.sort is Sort.WORDS else word
            label = self.word(place, word) if question.words else self.called(word)
            picks.append(Pick(word, label, partial(self.put, place, value), ticked))
        may_clear = chosen and not question.required and not self.question(place[:-1]).choices
        return picks + [Pick("nothing", tr("Leave it out"), partial(self.put, place, None))] * bool(may_clear)

    def _type(self, place: Place, text: str) -> None:
        several = self.question(place).sort is Sort.WORDS
        self.put(
            place, _shortest([word.strip() for word in text.split(",") if word.strip()]) if several else text or None
        )

    def _type_half(self, place: Place, index: int, usual: Any, text: str) -> None:
        pair = [*(listed(self.value(place)) or listed(usual)), "0", "0"][:2]
        pair[index] = text if is_ambiguous(text) else plain_figure(text)
        self.put(place, pair if text else None)

    def _choose(self, page: Place, key: str) -> None:
        self.put(page, {key: self.new_entry((*page, key), self.question((*page, key)))})

    def _open(self, place: Place) -> None:
        """An optional key that says something just by being there is put there."""
        question = self.question(place)
        field = getattr(self.question(place[:-1]).kind, "model_fields", {}).get(place[-1])
        if field and field.default is None and self.value(place) is None and self.inherited(place) is None:
            self.put(place, self.new_entry(place, question))
        self.turn_to(place)

    def _add(self, page: Place) -> None:
        question, entries = self.question(page), self._entries(page)
        inner = question_for(question.kind)
        stem = plain_key(page[-1]).removesuffix("s").replace("_", "-")
        place = (
            *page,
            free_name(stem, [*entries, *self.names(page)]) if question.sort is Sort.NAMED else len(entries),
        )
        self.put(place, self.new_entry(place, inner))
        if inner.sort.has_page and not inner.choices:
            self.turn_to(place)

    def remove(self, place: Place) -> None:
        if self.inherited(place) is not None:
            self.put(place, NONE)
        elif len(self._entries(place[:-1])) > 1 or self.question(place[:-1]).required:
            self.put(place, None)
        else:
            self.put(place[:-1], None)

    def give_name(self, place: Place, name: str) -> None:
        if not name or any(
            plain_key(name) == plain_key(other) for other in self.names(place[:-1]) if other != place[-1]
        ):
            self.app.say(tr("Give it a name that is not taken."))
            return
        was_open = self.page == place
        self.rename(place, name)
        if was_open:
            self.turn_to((*place[:-1], name))


def unit_of(measure: Measure, medium: Medium) -> str:
    """Of lengths that are written as for the ground, such as `m` or `×10 m`."""
    scale = measure.scale(medium)
    length = str(measure.worded(scale))
    return length.split()[-1] if scale == 1 else f"×{length}"


def _shortest(words: list[str]) -> Any:
    return words if len(words) > 1 else next(iter(words), None)
