"""The base of every model that is read from a file people type."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, PlainValidator, model_validator

from game.dice import BadCode, Code
from game.dice.code import MOST_DICE
from game.text import Message, msg
from game.turns.orders import suggesting
from game.world.media import Medium, ground_called
from game.world.terrain import Ground

Place = tuple[str | int, ...]
_SPELLINGS = {"armor": "armour", "center": "centre", "maneuvers": "manoeuvres"}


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
    word = re.sub(r"[\s-]+", "_", str(key).strip().lower())
    return _SPELLINGS.get(word, word)


def _unknown_key(key: str, value: object, known: Iterable[str]) -> Mistake:
    """Between braces, `radius: 1,5`, `radius:2` and `message: Stop, thief!` read as a stray key with no value."""
    if value is None and key.isdigit():
        return Mistake("bad_number", msg("a comma before '{key}' starts a new key; decimals take a point", key=key))
    if value is None and ":" in key:
        return Mistake("unknown_key", msg("put a space after the colon in '{key}'", key=key))
    if value is None and re.search(r"[ .!?]", key):
        return Mistake("unknown_key", msg("'{key}' reads as a key; put text that holds a comma in quotes", key=key))
    return Mistake("unknown_key", suggesting(msg("unknown key '{key}'", key=key), plain_key(key), known))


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
        seen = set()
        for key, value in data.items():
            name = plain_key(key)
            if name in seen:
                raise Mistake("duplicate_key", msg("duplicate key '{key}'", key=key))
            seen.add(name)
            if name not in cls.model_fields:
                # The value is of no use, so it carries the complaint to wherever pydantic reports the key.
                yield key, _unknown_key(key, value, cls.model_fields)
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
            text=str(value),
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
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", value.strip()):
        raise Mistake(
            "bad_number", msg("'{text}' could be thousands or decimals; write it without the comma", text=value)
        )
    return re.sub(r"(?<=\d)\s(?=\d{3}\b)", "", value).replace(",", ".").replace("−", "-")


def _name(value: object) -> object:
    if isinstance(value, str) and not (0 < len(value.strip()) <= 40 and value.isprintable() and '"' not in value):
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
    found = re.fullmatch(r"(\d{1,7})|(\d{1,2}(?:[.,]\d+)?|100)\s*%", str(value).strip())
    if not found:
        problem = msg("'{text}' is neither hull points, such as 12, nor a share, such as 30%", text=str(value)[:40])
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
# One item stands for a list of one.
Listed = BeforeValidator(lambda value: [value] if isinstance(value, str | Mapping) else value)
Names = Annotated[tuple[Name, ...], Listed]
Some = Annotated[Names, Field(min_length=1, max_length=600)]
Spot = tuple[Number, Number]
MediumWord = Annotated[Medium, BeforeValidator(plain_key)]
GroundWord = Annotated[Ground, BeforeValidator(lambda word: ground_called(plain_key(word)))]


class DesignSpec(Spec):
    """What every system's design has. One that is `like` another is put together before it gets here."""

    like: Name | None = None
    footprint: tuple[Annotated[Metres, Field(le=100)], Annotated[Metres, Field(le=100)]] = (6, 3)
    sprite: str = ""
    medium: MediumWord | None = None
    role: str = ""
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
