"""Reading faulty data as far as it goes, so that one mistake hides no other.

A misspelt key is read as the one that it is nearest to. A faulty part is left out, or if it cannot be done without, it
gets a stand-in. That is done again until the model takes what is left.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count, islice
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.keys import at, key_in, typed_place
from game.content.limits import MOST_PROBLEMS
from game.content.problems import explained, faults_in
from game.turns.spec import Finding, Place, Stray, plain_key

Model = TypeVar("Model", bound=BaseModel)

MOST_ROUNDS = 12
# Far off any map, where it is in nobody's way.
NOWHERE = ["-1000000", "-1000000"]
# It reads as a number, a dice code or a name.
ANYTHING = "1"


class _Gone(Enum):
    GONE = auto()


@dataclass(frozen=True)
class _Respelt:
    key: str


@dataclass(frozen=True)
class _Given:
    value: Any


# What to do under each key or index: one of the three above, or more of these.
Edits = dict[str | int, Any]


class Salvage(Generic[Model]):
    """`spec` is None if nothing could be made of the data. Every place is one of the data as it was given.

    `findings` are its mistakes, and `gaps` the places at which `spec` is not what was meant.
    """

    def __init__(self, model: type[Model], data: Any) -> None:
        self.spec: Model | None = None
        self.findings: list[Finding] = []
        self.gaps: list[Place] = []
        self._rounds: list[tuple[Any, Edits]] = []
        self._respelt: set[Place] = set()
        self._stood_in: set[Place] = set()
        for _ in range(MOST_ROUNDS):
            try:
                self.spec = model.model_validate(data)
            except ValidationError as error:
                if not (edits := self._answer(data, list(faults_in(error)))):
                    return
                self._rounds.append((data, edits))
                data = _edited(data, edits)
            else:
                return

    def as_given(self, place: Place) -> Place:
        """Where a place of `spec` was, before any key was respelt or any item left out."""
        for data, edits in reversed(self._rounds):
            place = tuple(_before(data, edits, place))
        return place

    def _answer(self, data: Any, faults: list[tuple[Place, ErrorDetails]]) -> Edits:
        """Keys are respelt before anything else is judged. What goes wrong for want of a part is nobody's mistake."""
        edits: Edits = {}
        if len(faults) + len(self.findings) > MOST_PROBLEMS:
            self._tell(faults[: MOST_PROBLEMS + 1])
            return edits
        if not self.gaps and (slips := [one for one in faults if self._respell(data, *one, edits)]):
            self._tell(slips)
            self._respelt.update(self.as_given(typed_place(data, place)[0]) for place, _ in slips)
            return edits
        # One value that stands for several, as in `armour: x`, is one mistake.
        causes = {(_cause(data, place, detail), detail["type"]): detail for place, detail in faults}
        self._tell([(place, detail) for (place, _), detail in causes.items()])
        gaps = [self._repair(data, place, detail, edits) for place, detail in faults]
        self.gaps += map(self.as_given, gaps)
        return {} if () in gaps else edits

    def _tell(self, faults: list[tuple[Place, ErrorDetails]]) -> None:
        for place, detail in () if self.gaps else faults:
            if (given := self.as_given(place)) not in self._respelt:
                self.findings.append(Finding(given, *explained(detail, place)))

    @staticmethod
    def _respell(data: Any, place: Place, detail: ErrorDetails, edits: Edits) -> bool:
        found, rest = typed_place(data, place)
        if rest or not isinstance(stray := detail["input"], Stray) or not (meant := stray.meant):
            return False
        if key_in(holder := at(data, *found[:-1]), meant) in holder or _Respelt(meant) in _under(edits, found).values():
            return False
        _under(edits, found)[found[-1]] = _Respelt(meant)
        return True

    def _repair(self, data: Any, place: Place, detail: ErrorDetails, edits: Edits) -> Place:
        """Returns the gap that this leaves."""
        found, rest = typed_place(data, place)
        edit: _Given | _Gone = _Gone.GONE
        if self.as_given(found) in self._stood_in:
            found = found[:-1]  # its stand-in will not do either
        elif detail["type"] == "missing" and isinstance(holder := at(data, *place[:-1]), Mapping):
            found = (*typed_place(data, place[:-1])[0], key_in(holder, str(place[-1])))
            edit = _Given(_stand_in(place))
        elif detail["type"] == "too_short" and place[-1] in ("sides", "units") and not rest:
            edit = _Given(at(data, *found) | _stand_in(place))
        elif outline := [depth for depth, part in enumerate(found) if plain_key(part) in ("polygon", "path")]:
            found = found[: outline[-1] + 1]  # short of a point, it would be another shape
        if isinstance(edit, _Given):
            self._stood_in.add(self.as_given(found))
        if found:
            _under(edits, found)[found[-1]] = edit
        return found


def _cause(data: Any, place: Place, detail: ErrorDetails) -> Place:
    return typed_place(data, place)[0] if isinstance(detail["input"], str) else place


def _stand_in(place: Place) -> Any:
    match place[-1]:
        case "sides":
            return {name: {"units": _stand_in((name, "units"))} for name in ("?", "??")}
        case "units":
            return {f"{str(place[-2])[:38]} ?": {"vehicle": ANYTHING, "at": NOWHERE}}
    return NOWHERE if place[-1] == "at" else ANYTHING


def _under(edits: Edits, place: Place) -> Edits:
    """Those of the place's holder. If that is itself replaced, they are of no account."""
    for part in place[:-1]:
        edits = inner if isinstance(inner := edits.setdefault(part, {}), dict) else {}
    return edits


def _edited(data: Any, edits: Edits) -> Any:
    entries = (
        dict(enumerate(data)) if isinstance(data, list) else data | {key: None for key in edits if key not in data}
    )
    kept = {}
    for key, value in entries.items():
        match edit := edits.get(key):
            case None:
                kept[key] = value
            case _Respelt():
                kept[edit.key] = value
            case _Given():
                kept[key] = edit.value
            case dict():
                kept[key] = _edited(value, edit)
    return list(kept.values()) if isinstance(data, list) else kept


def _before(data: Any, edits: Any, place: Place) -> Iterator[str | int]:
    for depth, part in enumerate(place):
        if not edits or not isinstance(edits, dict):
            yield from place[depth:]
            return
        if isinstance(part, str) and isinstance(data, Mapping):
            respelt = (key for key, edit in edits.items() if edit == _Respelt(plain_key(part)))
            part = next(respelt, None) or key_in(data, part)
        elif isinstance(part, int) and isinstance(data, list):
            kept = (index for index in count() if edits.get(index) is not _Gone.GONE)
            part = next(islice(kept, part, None))
        else:
            yield part
            continue
        yield part
        data, edits = at(data, part), edits.get(part)
