"""What a form should ask, read off the models that check a file. So a new key needs no new form."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from game.content.keys import as_typed, at, listed, with_value
from game.dice import Code
from game.turns.spec import Mistake, OneOf, Place, Spec, plain_key
from game.workshop.labels import label_at

# The names that make sense at a place.
Offers = Callable[[Place], list[str]]
STARTING_DICE, STARTING_TEXT = "3D", "…"


class Sort(Enum):
    TEXT = auto()
    FLAG = auto()
    WORD = auto()  # one of `words`
    WORDS = auto()  # several names or keywords
    PAIR = auto()
    KEYS = auto()
    NAMED = auto()
    LIST = auto()

    @property
    def has_page(self) -> bool:
        return self in (Sort.KEYS, Sort.NAMED, Sort.LIST)


class Question(NamedTuple):
    """`kind` is the model of KEYS, the type of a single value, and otherwise that of each entry."""

    sort: Sort
    kind: Any = None
    words: tuple[str, ...] = ()
    default: Any = None
    required: bool = False

    @property
    def choices(self) -> Mapping[str, tuple[str, ...]]:
        """The keys of which it takes exactly one, each with those that go with it."""
        return self.kind.choices if self.sort is Sort.KEYS and issubclass(self.kind, OneOf) else {}

    def under(self, part: str | int) -> "Question | None":
        if self.sort is not Sort.KEYS:
            return question_for(self.kind) if self.sort.has_page else None
        return _question_of_key(self.kind, part)

    def opened(self, value: Any) -> Any:
        """Any short form, written out."""
        if self.sort in (Sort.LIST, Sort.WORDS, Sort.PAIR):
            return listed(value)
        if self.sort is Sort.KEYS and value is not None and not isinstance(value, Mapping):
            try:
                value = self.kind.from_shorthand(value)
            except Mistake:
                return {}
        return (dict(value) if isinstance(value, Mapping) else {}) if self.sort.has_page else value

    def keys(self, value: Mapping[str, Any]) -> Iterator[str]:
        """Those to ask about."""
        if not self.choices:
            yield from self.kind.model_fields
        elif choice := self.choice_in(value):
            yield from (choice, *self.choices[choice])

    def choice_in(self, value: Mapping[str, Any]) -> str | None:
        return next((key for key in self.choices if at(value, key) is not None), None)

    def starter(self, place: Place, offers: Offers) -> Any:
        """The least that it could hold."""
        match self.sort:
            case Sort.KEYS:
                keys = list(self.choices)[:1] or [
                    key for key, one in self.kind.model_fields.items() if one.is_required()
                ]
                return {key: inner.starter((*place, key), offers) for key in keys if (inner := self.under(key))}
            case Sort.NAMED:
                return {}
            case Sort.LIST:
                return [question_for(self.kind).starter((*place, 0), offers)]
            case Sort.PAIR:
                return ["0", "0"]
        usual = STARTING_DICE if self.kind is Code else "1" if self.kind in (int, float) else STARTING_TEXT
        return as_typed(self.default or next(iter(self.words or offers(place)), usual))


def question_for(hint: Any) -> Question:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return question_for(parts[0])
    if origin in (Union, UnionType):
        return question_for(next(part for part in parts if part is not NoneType))
    if origin is dict:
        return Question(Sort.NAMED, parts[1])
    if origin is tuple and Ellipsis not in parts:
        return Question(Sort.PAIR)
    if origin in (list, tuple):
        item = question_for(parts[0])
        is_word = item.sort is Sort.WORD or item.kind is str
        return Question(Sort.WORDS, words=item.words) if is_word else Question(Sort.LIST, parts[0])
    if isinstance(hint, type) and issubclass(hint, Enum):
        return Question(Sort.WORD, hint, tuple(member.value for member in hint))
    if isinstance(hint, type) and issubclass(hint, Spec):
        return Question(Sort.KEYS, hint)
    return Question(Sort.FLAG if hint is bool else Sort.TEXT, hint)


@lru_cache(maxsize=4096)
def _question_of_key(model: type[Spec], key: str | int) -> Question | None:
    """Cached because a form asks for every row of every picture."""
    if not (field := model.model_fields.get(plain_key(key))):
        return None
    default = None if field.is_required() or field.default_factory else field.default
    return question_for(field.annotation)._replace(default=default, required=field.is_required())


def question_at(root: Question, place: Place) -> Question | None:
    """None if a file could have nothing there."""
    for part in place:
        if not (inner := root.under(part)):
            return None
        root = inner
    return root


def found_at(root: Question, data: Any, place: Place) -> tuple[Question, Any] | None:
    """The question at a place and its value, or None if a file could have nothing there."""
    for part in place:
        if not (inner := root.under(part)):
            return None
        root, data = inner, at(root.opened(data), part)
    return root, data


def answered(root: Question, data: Any, place: Place, value: Any) -> Any:
    """A copy of the data with that value, and any short form on the way to it written out. None takes it away."""
    if not place:
        return value
    inner, data = root.under(place[0]), root.opened(data)
    assert inner
    if value is None and at(data, place[0]) is None and len(place) > 1:
        return data
    return with_value(data, place[:1], answered(inner, at(data, place[0]), place[1:], value))


def vocabulary(question: Question, place: Place = (), within: tuple[Any, ...] = ()) -> Iterator[str]:
    """Every label and keyword that a form may show, in English."""
    yield from (word.replace("-", " ") for word in question.words)
    if question.sort is Sort.KEYS and question.kind not in within:
        for key in question.kind.model_fields:
            yield label_at((*place, key))
            if inner := question.under(key):
                yield from vocabulary(inner, (*place, key), (*within, question.kind))
    elif question.sort in (Sort.NAMED, Sort.LIST):
        yield from vocabulary(question_for(question.kind), (*place, 0), within)
