"""Making, naming, changing, scrapping and restoring the player's designs for one rule system."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.battle.shelf import save_path
from game.content.catalogues import stock_designs
from game.content.designs import LIKE, NONE, VEHICLES
from game.content.keys import free_name, named_at, renamed, with_value
from game.content.models import FORMAT
from game.content.problems import BadFile
from game.files import write_whole
from game.text import Message, msg
from game.turns.spec import plain_key
from game.turns.steward import Keys
from game.workshop import typing_out
from game.workshop.garage.bays import Bays, Kept, catalogues_in, fault_in_name, garage_folder, kept_in
from game.workshop.library import Holdings
from game.workshop.splicing import CannotSplice, spliced


class Refused(Exception):
    """No file was changed."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class Garage:
    """A file is written only if it would be sound, and has not been changed elsewhere since it was read.

    Each change may raise `Refused`, `BadFile` or `OSError`.
    """

    def __init__(self, ruleset: str) -> None:
        self.ruleset, self._folder = ruleset, garage_folder(ruleset)
        self._scrapyard = self._folder / "scrapyard"
        self.reread()

    def reread(self) -> None:
        self.bays = Bays(self.ruleset)
        self.scraps: list[Kept] = []
        for path in catalogues_in(self._scrapyard):
            with suppress(BadFile):
                self.scraps.append(kept_in(path, self.ruleset))

    def now(self, kept: Kept) -> Kept:
        """As its file has it at this moment. If the file has gone, the next change writes it anew."""
        self.reread()
        if problem := self.bays.damage.get(kept.path):
            raise BadFile([problem])
        return next((one for one in self.bays.designs.values() if one.path == kept.path), kept)

    def copy_stock(self, model: str, name: str) -> Kept:
        name = self._numbered(name)
        head = {"format": FORMAT, "kind": "catalogue", "ruleset": self.ruleset}
        # A line for each key, as more will follow. The stock design's role would not stay true.
        design = f"\n{VEHICLES}:\n  {typing_out.scalar(name)}:\n    {LIKE}: {model}\n    role: {NONE}\n"
        return self._write(_free_file(self._folder, name), typing_out.document(head) + design)

    def copy(self, kept: Kept, name: str) -> Kept:
        name = self._numbered(name)
        return self._write(_free_file(self._folder, name), _renamed(kept, name))

    def change(self, kept: Kept, keys: Keys) -> Kept:
        self._check(kept)
        return self._write(kept.path, _spliced(kept, with_value(kept.data, (VEHICLES, kept.name), keys)))

    def rename(self, kept: Kept, name: str) -> Kept:
        """Its file is renamed with it."""
        self._check(kept)
        is_new = plain_key(name) != plain_key(kept.name)
        if fault := fault_in_name(name):
            raise Refused(msg("That name will not do: {reason}.", reason=fault))
        if is_new and plain_key(name) in self._taken():
            raise Refused(msg("Give it a name that is not taken."))
        kept = self._write(kept.path, _renamed(kept, name))
        return self._move(kept, self._folder) if is_new else kept

    def scrap(self, kept: Kept) -> None:
        self._move(kept, self._scrapyard)

    def restore(self, scrap: Kept) -> Kept:
        """It is numbered if its name has been taken meanwhile."""
        scrap = kept_in(scrap.path, self.ruleset)
        if plain_key(scrap.name) in self._taken():
            scrap = self._write(scrap.path, _renamed(scrap, self._numbered(scrap.name)))
        return self._move(scrap, self._folder)

    def _check(self, kept: Kept) -> None:
        if self.now(kept).text != kept.text:
            raise changed_elsewhere(kept)

    def _write(self, path: Path, text: str) -> Kept:
        kept = kept_in(path, self.ruleset, text)
        write_whole(path, text.encode())
        self.reread()
        return kept

    def _move(self, kept: Kept, folder: Path) -> Kept:
        folder.mkdir(exist_ok=True)
        path = kept.path.rename(_free_file(folder, kept.name))
        self.reread()
        return kept_in(path, self.ruleset, kept.text)

    def _numbered(self, name: str) -> str:
        stem, taken = re.sub(r" \d+$", "", name)[:35], self._taken()
        return next(one for number in count(2) if plain_key(one := f"{stem} {number}") not in taken)

    def _taken(self) -> set[str]:
        """Those of the library too, which the editor offers beside the garage's."""
        return set(map(plain_key, (*Holdings(self.ruleset).names(VEHICLES), *stock_designs(self.ruleset))))


def changed_elsewhere(kept: Kept) -> Refused:
    return Refused(msg("{file} has been changed elsewhere, and was read again.", file=kept.path.name))


def _renamed(kept: Kept, name: str) -> str:
    designs = renamed(named_at(kept.data, VEHICLES), kept.name, name)
    return _spliced(kept, with_value(kept.data, (VEHICLES,), designs))


def _spliced(kept: Kept, data: Keys) -> str:
    try:
        return spliced(kept.text, data)
    except CannotSplice:
        reason = msg("{file} is laid out in a way that the garage cannot change.", file=kept.path.name)
        raise Refused(reason) from None


def _free_file(folder: Path, name: str) -> Path:
    return folder / f"{free_name(save_path(name).stem, (one.stem for one in folder.glob('*')))}.yaml"
