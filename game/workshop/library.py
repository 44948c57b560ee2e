"""The player's library: catalogues that any scenario may include, so that a party is entered once."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from game.content.catalogues import ruleset_of, shelf_keys
from game.content.designs import SPRITES, VEHICLES
from game.content.document import Document, decoded, read_bytes
from game.content.keys import as_typed, at, listed, named_at, with_value
from game.content.limits import LARGEST_FILE
from game.content.models import FORMAT
from game.content.pictures import bytes_of
from game.content.problems import BadFile
from game.content.transcript import in_short
from game.files import library_folder, write_whole
from game.turns.spec import plain_key
from game.workshop import typing_out
from game.workshop.exporting import picture_beside
from game.workshop.garage.bays import Bays, catalogues_in
from game.workshop.proof import Proof
from game.workshop.splicing import spliced

_NAMING = ("vehicle", "like", "crew", "person")


class Holdings:
    """What it and the garage have for one rule system, as read when this was made."""

    def __init__(self, ruleset: str) -> None:
        self.ruleset, self.garage = ruleset, Bays(ruleset).designs
        self.catalogues: dict[str, dict[str, Any]] = {}
        for path in catalogues_in(library_folder()):
            with suppress(BadFile):
                if ruleset_of(document := Document(path), "catalogue") == ruleset:
                    self.catalogues[path.name] = document.data

    def names(self, shelf: str) -> list[str]:
        return [*(self.garage if shelf == VEHICLES else ()), *self._homes(shelf)]

    def design(self, proof: Proof, name: str) -> Any:
        """The one that a scenario has by that name, or would be given from the garage. Or None."""
        found, kept = proof.library[VEHICLES].find(name), self.garage.get(name)
        return found[1] if found else kept and kept.design

    def _homes(self, shelf: str) -> dict[str, str]:
        """Each entry, with the catalogue that has it."""
        return {name: file for file, data in self.catalogues.items() for name in named_at(data, shelf)}

    def included_as_needed(self, proof: Proof, data: Any) -> Any:
        """With each catalogue that has an entry which the scenario names and would otherwise lack.

        From the garage it gets a copy instead, and a fresh one if that copy is removed while it is still named.
        """
        words = set(_names_in([at(data, key) for key in ("sides", *shelf_keys(self.ruleset))]))
        for name, kept in self.garage.items():
            is_included = proof.library[VEHICLES].find(name) and not at(proof.data, VEHICLES, name)
            if name in words and not (is_included or at(data, VEHICLES, name)):
                data = with_value(data, (VEHICLES, name), kept.whole)
        for shelf in shelf_keys(self.ruleset):
            for name, file in self._homes(shelf).items():
                includes = listed(at(data, "include"))
                if name in words and not (proof.library[shelf].find(name) or at(data, shelf, name) or file in includes):
                    data = with_value(data, ("include",), [*includes, file])
        return data

    def keep(self, proof: Proof, shelf: str, name: str) -> str:
        """Copy one of a scenario's entries in, whole. Returns its catalogue.

        Raises `OSError`, `BadFile` or `CannotSplice`, and then the catalogue is as it was.
        """
        path = library_folder() / self._homes(shelf).get(name, f"my-{self.ruleset}.yaml")
        keys = in_short(proof.library[shelf].own[name])
        if shelf == VEHICLES:
            keys.pop("like", None)
            if picture := proof.library[SPRITES].own.get(name):
                sprite = picture_beside(path, content := bytes_of(picture))
                write_whole(sprite, content)
                keys["sprite"] = sprite.name
        head = {"format": FORMAT, "kind": "catalogue", "ruleset": self.ruleset}
        text = decoded(read_bytes(path, LARGEST_FILE)) if path.exists() else typing_out.document(head)
        data = with_value(Document(path, text).data, (shelf, name), as_typed(keys))
        write_whole(path, spliced(text, data).encode())
        self.catalogues[path.name] = data
        return path.name


def _names_in(value: Any, naming: bool = False) -> Iterator[str]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _names_in(inner, naming or plain_key(key) in _NAMING)
    elif isinstance(value, list):
        for item in value:
            yield from _names_in(item, naming)
    elif naming and isinstance(value, str):
        yield value
