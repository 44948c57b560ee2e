"""The base of every model that is read from a file people type."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, PlainValidator, model_validator

from game.dice import BadCode, Code
from game.dice.code import MOST_DICE
from game.text import Message, msg
from game.text.typed import bare, is_ambiguous, plain_figure
from game.turns.orders import nearest, suggesting, thousands_or_decimals
from game.world.media import Medium, ground_called
from game.world.terrain import Ground

Place = tuple[str | int, ...]
LONGEST_NAME, LONGEST_LINE = 40, 2000  # characters
_SPELLINGS = {
    "armor": "armour",
    "armored": "armoured",
    "catalog": "catalogue",
    "center": "centre",
    "maneuverability": "manoeuvrability",
    "maneuvers": "manoeuvres",
    "stabilizer": "stabiliser",
}


class Mistake(ValueError):
    """Raised by a validator. `code` is stable: it appears in `check --json`."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(message)
        self.code, self.message = code, message


class Finding(NamedTuple):
    """Something wrong with a file, at a path of keys."""

    place: Place
    code: str
    message: Message
    warning: bool = False


def plain_key(key: object) -> str:
    return _plain_key(str(key))


@lru_cache(maxsize=4096)
def _plain_key(key: str) -> str:
    word = re.sub(r"[\s-]+", "_", bare(key).lower().replace("œ", "oe"))
    return _SPELLINGS.get(word, word)


def repeated(key: str, first: str) -> Message:
    if key == first:
        return msg("duplicate key '{key}'; keep only one", key=key[:LONGEST_NAME])
    return msg(
        "duplicate key '{key}'; it reads the same as '{other}'", key=key[:LONGEST_NAME], other=first[:LONGEST_NAME]
    )


def split_figure(key: str) -> Message | None:
    """Between braces, `radius: 1,5` and `hull: 1,000` end in a key with no value."""
    if re.fullmatch(r"\d{3}", key):
        return msg("a comma before '{key}' starts a new key; write thousands with none, decimals with a point", key=key)
    if re.fullmatch(r"\d+ ?[%°]?", key):
        return msg("a comma before '{key}' starts a new key; decimals take a point", key=key)
    return None


@dataclass(frozen=True, slots=True)
class Stray:
    """A key that a model cannot take. It is passed as that key's value, to come out wherever pydantic reports it."""

    key: str
    is_bare: bool  # it has no value
    known: Collection[str]
    first: str | None = None  # the key that it repeats

    @property
    def meant(self) -> str | None:
        return None if self.first or self.is_bare else nearest(plain_key(self.key), self.known)

    @property
    def mistake(self) -> Mistake:
        """Between braces, `radius:2` and `message: Stop, thief!` read as a stray key with no value."""
        key = self.key[:LONGEST_NAME]
        if self.first:
            return Mistake("duplicate_key", repeated(key, self.first))
        if self.is_bare and (split := split_figure(key)):
            return Mistake("bad_number", split)
        if self.is_bare and ":" in key:
            return Mistake("unknown_key", msg("put a space after the colon in '{key}'", key=key))
        if self.is_bare and re.search(r"[ .!?]", key):
            return Mistake("unknown_key", msg("'{key}' reads as a key; put text that holds a comma in quotes", key=key))
        return Mistake("unknown_key", suggesting(msg("unknown key '{key}'", key=key), plain_key(key), self.known))


class Spec(BaseModel):
    """Keys are read in any case, and an unknown one is an error. A key with no value is as good as left out."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return cls.from_shorthand(data)
        return cls.with_defaults(dict(cls._known_keys(data)))

    @classmethod
    def _known_keys(cls, data: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        seen: dict[str, str] = {}
        fields = cls.model_fields
        for key, value in data.items():
            if (name := plain_key(key)) not in fields:
                yield key, Stray(key, value is None, fields)
            elif (first := seen.setdefault(name, key)) != key:
                yield f"{key} again", Stray(key, value is None, fields, first)
            elif value is not None:
                yield name, value

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        """What a single value in place of the keys stands for."""
        return value

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Fill in defaults that depend on other keys or on a file."""
        return given

    @property
    def written(self) -> dict[str, Any]:
        """The keys that it was given, as plain data that reads back the same."""
        return self.model_dump(mode="json", exclude_unset=True, exclude_none=True)


class OneOf(Spec):
    """Exactly one of `choices` is given, with only the keys that go with it."""

    choices: ClassVar[Mapping[str, tuple[str, ...]]]

    @model_validator(mode="after")
    def _one_choice(self) -> Self:
        if len(self.model_fields_set & self.choices.keys()) != 1:
            raise Mistake("bad_value", msg("give exactly one of: {names}", names=", ".join(self.choices)))
        if stray := sorted(self.model_fields_set - {self.choice, *self.choices[self.choice]}):
            raise Mistake("bad_value", msg("'{key}' does not go with '{other}'", key=stray[0], other=self.choice))
        return self

    @property
    def choice(self) -> str:
        return next(key for key in self.choices if key in self.model_fields_set)


class Keyword(StrEnum):
    """A fixed word, read in any case."""

    @classmethod
    def _missing_(cls, value: object) -> "Keyword | None":
        return next((word for word in cls if plain_key(word) == plain_key(value)), None)


def _code(value: object, sides: int = 6) -> Code:
    try:
        return value if isinstance(value, Code) else Code.parse(str(value), sides)
    except BadCode:
        problem = msg(
            "'{text}' is not a dice code such as {example} (at most {most}D)",
            text=str(value)[:LONGEST_NAME],
            example=str(Code(4, 2, sides=sides)),
            most=MOST_DICE,
        )
        raise Mistake("bad_dice_code", problem) from None


def _amount(value: object, sides: int = 6) -> Code:
    code = _code(value, sides)
    if code.dice < 0 or code.mean < 0:
        raise Mistake("bad_dice_code", msg("'{text}' cannot be negative here", text=str(value)))
    return code


def _figure(value: object) -> object:
    if not isinstance(value, str) or value.isdecimal():
        return value
    if is_ambiguous(value):
        raise Mistake("bad_number", thousands_or_decimals(value))
    return plain_figure(value)


def _name(value: object) -> object:
    if isinstance(value, str) and not (
        0 < len(value.strip()) <= LONGEST_NAME and value.isprintable() and '"' not in value
    ):
        raise Mistake("bad_name", msg("a name has 1 to 40 characters, on one line, and no double quote"))
    return value


class Portion(NamedTuple):
    """Of a hull: so many points, or so many percent."""

    figure: float
    percent: bool = False

    def of(self, full: int) -> int:
        return int(self.figure * full / 100 if self.percent else self.figure)

    def __str__(self) -> str:
        return f"{self.figure:g}{'%' * self.percent}"


def _portion(value: object) -> Portion:
    found = re.fullmatch(r"(\d{1,7})|(\d{1,2}(?:[.,]\d+)?|100)\s*%", bare(str(value)))
    if not found:
        problem = msg(
            "'{text}' is neither hull points, such as 12, nor a share, such as 30%", text=str(value)[:LONGEST_NAME]
        )
        raise Mistake("bad_number", problem)
    return Portion(int(found[1])) if found[1] else Portion(float(found[2].replace(",", ".")), percent=True)


_AS_TEXT = PlainSerializer(str, return_type=str)
Bonus = Annotated[Code, PlainValidator(_code, json_schema_input_type=str), _AS_TEXT]
Amount = Annotated[Code, PlainValidator(_amount, json_schema_input_type=str), _AS_TEXT]
AmountD10 = Annotated[Code, PlainValidator(lambda text: _amount(text, 10), json_schema_input_type=str), _AS_TEXT]
HullPortion = Annotated[Portion, PlainValidator(_portion, json_schema_input_type=str), _AS_TEXT]
Number = Annotated[float, Field(ge=-1e6, le=1e6), BeforeValidator(_figure)]
Metres = Annotated[float, Field(gt=0, le=1e6), BeforeValidator(_figure)]
Whole = Annotated[int, Field(ge=0, le=1_000_000), BeforeValidator(_figure)]
Signed = Annotated[int, Field(ge=-999, le=999), BeforeValidator(_figure)]
Name = Annotated[str, BeforeValidator(_name)]
Line = Annotated[str, Field(max_length=LONGEST_LINE)]
# One item stands for a list of one.
Listed = BeforeValidator(lambda value: [value] if isinstance(value, str | Mapping) else value)
Names = Annotated[tuple[Name, ...], Field(max_length=600), Listed]
Some = Annotated[Names, Field(min_length=1)]
Spot = tuple[Number, Number]
MediumWord = Annotated[Medium, BeforeValidator(plain_key)]
GroundWord = Annotated[Ground, BeforeValidator(lambda word: ground_called(plain_key(word)))]


class DesignSpec(Spec):
    """What every system's design has. One that is `like` another is put together before it gets here."""

    like: Name | None = None
    footprint: tuple[Annotated[Metres, Field(le=100)], Annotated[Metres, Field(le=100)]] = (6, 3)
    sprite: Line = ""
    medium: MediumWord | None = None
    role: Line = ""
    points: Whole = 0

    @property
    def on_foot(self) -> bool:
        return False


class UnitSpec(Spec):
    """What every system's unit has."""

    vehicle: Name
    at: tuple[Number, Number]
    heading: Number = 0
    hidden: bool = False
    reserve: bool = False
    damage: HullPortion = Portion(0)


class Sturdiness(Spec):
    """What a feature takes to destroy. Left out, each is the rule system's to choose."""

    hull: Annotated[Whole, Field(ge=1)] | None = None
    armour: Whole | None = None
    armoured: bool = False


class Setting(Spec):
    """A scenario's top-level keys that belong to one rule system, such as its weather or its route."""
