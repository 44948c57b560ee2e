"""Reading the garage's folder, in which each file is a catalogue of one design.

No scenario includes these files. It is given a copy, so that nothing done in the garage can stop it from opening.
"""

from collections.abc import Container
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from game.content.catalogues import ruleset_of, stock_designs
from game.content.designs import LIKE, SPRITES, VEHICLES
from game.content.document import Document, decoded, read_bytes
from game.content.dossier import catalogue_in
from game.content.keys import as_typed, named_at, with_value
from game.content.limits import LARGEST_FILE
from game.content.problems import BadFile, Problem, bad_file, findings_in
from game.content.transcript import in_short
from game.files import player_folder
from game.text import Message, msg
from game.turns.spec import Name, plain_key
from game.turns.steward import Keys
from game.workshop.garage.trials import set_out
from game.world.units import Picture

_KEYS = {"format", "kind", "ruleset", VEHICLES}
_NAME: TypeAdapter[str] = TypeAdapter(Name)


class Kept(NamedTuple):
    """A sound design, and its file as it was read."""

    name: str
    design: Any
    picture: Picture | None
    path: Path
    text: str
    data: Keys

    @property
    def whole(self) -> Keys:
        """Its keys, as a scenario's copy has them."""
        keys: Keys = as_typed(with_value(in_short(self.design), (LIKE,), None))
        return keys


class Bays:
    """The sound files of one rule system by their designs' names, and the first error of each of the others."""

    def __init__(self, ruleset: str) -> None:
        self.designs: dict[str, Kept] = {}
        self.damage: dict[Path, Problem] = {}
        taken = set(map(plain_key, stock_designs(ruleset)))
        for path in catalogues_in(garage_folder(ruleset)):
            try:
                kept = _unless_taken(kept_in(path, ruleset), taken)
            except BadFile as bad:
                self.damage[path] = next(one for one in bad.problems if one.severity == "error")
            else:
                self.designs[kept.name] = kept
                taken.add(plain_key(kept.name))


def garage_folder(ruleset: str) -> Path:
    return player_folder() / "garage" / ruleset


def fault_in_name(name: str) -> Message | None:
    """The loader lets any name pass on a design that is `like` another, though no unit could then have it."""
    try:
        _NAME.validate_python(name)
    except ValidationError as error:
        return next(findings_in(error)).message
    return None


def catalogues_in(folder: Path) -> list[Path]:
    return sorted(one for pattern in ("*.yaml", "*.yml") for one in folder.glob(pattern))


def kept_in(path: Path, ruleset: str, text: str | None = None) -> Kept:
    """`text` stands in for what the file holds. Raises `BadFile`."""
    return _parsed(path, ruleset, decoded(read_bytes(path, LARGEST_FILE)) if text is None else text)


@lru_cache(maxsize=256)
def _parsed(path: Path, ruleset: str, text: str) -> Kept:
    """Cached because the whole folder is read again around every change."""
    document = Document(path, text)
    if (theirs := ruleset_of(document, "catalogue")) != ruleset:
        raise _unusable(document, msg("'{file}' is for {ruleset}", file=path.name, ruleset=theirs))
    library = catalogue_in(document)
    if len(named_at(document.data, VEHICLES)) != 1 or not _KEYS.issuperset(map(plain_key, document.data)):
        raise _unusable(document, msg("a garage file has one design and nothing else; the library takes any catalogue"))
    ((name, design),) = library[VEHICLES].own.items()
    if fault := fault_in_name(name):
        raise _unusable(document, fault)
    if faults := set_out(ruleset, design).faults:
        raise _unusable(document, faults[0].message)
    return Kept(name, design, library[SPRITES].own.get(name), path, text, document.data)


def _unless_taken(kept: Kept, taken: Container[str]) -> Kept:
    if plain_key(kept.name) in taken:
        raise _unusable(Document(kept.path, kept.text), msg("another design is called '{name}'", name=kept.name))
    return kept


def _unusable(document: Document, reason: Message) -> BadFile:
    return bad_file(document.path, "bad_value", reason, *document.position((VEHICLES,)))
