"""A file and the catalogues that it includes, read as far as they can be, with all that is wrong in them."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.content.catalogues import model_for, ruleset_of, shelf_keys, stock_library
from game.content.designs import SPRITES, VEHICLES, Assembly, without_variants
from game.content.document import Document
from game.content.doubts import Doubts
from game.content.includes import Includes
from game.content.keys import named_at
from game.content.limits import MOST_ENTRIES, excesses, too_many
from game.content.pictures import Album
from game.content.problems import Problem, capped, unless_errors
from game.content.salvage import Salvage
from game.rules import rule_system
from game.turns.library import Library, Shelf
from game.turns.orders import folded
from game.turns.spec import Finding, Place
from game.world.units import Picture


class _Source:
    """One file. Its `mistakes` are certain, and its `findings` may be echoes of a mistake."""

    def __init__(self, document: Document, ruleset: str, kind: str) -> None:
        self.document = document
        self.salvage = Salvage[Any](model_for(ruleset, kind), without_variants(document))
        self.mistakes = list(self.salvage.findings)
        self.findings: list[Finding] = []

    @property
    def is_read(self) -> bool:
        """With its catalogues, which are not looked for under a misspelt key."""
        return bool((spec := self.salvage.spec) and (self.document.top("include") or not spec.include))

    def as_typed(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        return (one._replace(place=self.salvage.as_given(one.place)) for one in findings)


class Dossier:
    """Until `verdict` has passed them, `spec` and `library` are only what could be salvaged, and `spec` may be None.

    A file's own entries come before those it includes, a later include before an earlier, and stock last.
    """

    def __init__(self, document: Document, kind: str) -> None:
        """Raises `BadFile` if it is of another kind or format, or past a limit."""
        self.document, self.ruleset = document, ruleset_of(document, kind)
        self._includes, shelves = Includes(document), shelf_keys(self.ruleset)
        self._refuse_excess(kind)
        self._sources = [_Source(one, self.ruleset, "catalogue") for one in self._includes.catalogues]
        self._sources.append(own := _Source(document, self.ruleset, kind))
        self.spec: Any = own.salvage.spec
        self._doubts = Doubts(shelves)
        for source in self._sources:
            self._doubts.note(source.document.data, source.salvage.gaps if source.salvage.spec else ())
        if self._includes.problems or not all(source.is_read for source in self._sources):
            self._doubts.note({}, [("include",)])
        self.library = self._gathered()
        for source in self._sources:
            self._doubts.spread(source.document.data)

    def verdict(self, findings: Iterable[Finding] = ()) -> tuple[Problem, ...]:
        """The warnings of every file, with these of `spec`. Raises `BadFile` with every problem if any is an error."""
        problems = list(self._includes.problems)
        for source in self._sources:
            later = source.as_typed(capped(findings)) if source.document is self.document else ()
            sifted = self._doubts.sifted(source.document.data, (*source.findings, *later))
            problems += source.document.problems((*source.mistakes, *sifted))
        files = list(dict.fromkeys(problem.file for problem in problems))
        problems.sort(key=lambda one: (files.index(one.file), one.code == "too_many", one.line))
        if not self.is_sound and all(problem.severity == "warning" for problem in problems):
            # Two mistakes may each pass for the other's echo.
            problems = [one for source in self._sources for one in source.document.problems(source.findings)]
        return unless_errors(problems)

    @property
    def is_sound(self) -> bool:
        """Whether nothing had to be left out or made up."""
        faults = (one for source in self._sources for one in (*source.mistakes, *source.findings))
        return not self._includes.problems and all(one.warning for one in faults)

    def _refuse_excess(self, kind: str) -> None:
        found = list(excesses(self.document.data)) if kind == "scenario" else []
        for key in shelf_keys(self.ruleset):
            if sum(len(named_at(one.data, key)) for one in (*self._includes.catalogues, self.document)) > MOST_ENTRIES:
                found.append(Finding((key,), "too_large", too_many(key, MOST_ENTRIES)))
        if found:
            self.document.warnings(found)

    def _gathered(self) -> Library:
        rules, library, album = rule_system(self.ruleset), stock_library(self.ruleset), Album()
        sprites: dict[str, Picture | None] = {}
        homes: dict[Place, _Source] = {}
        for source in self._sources:
            if (spec := source.salvage.spec) is None:
                continue
            document = source.document
            assembly = Assembly(document, rules.design_model, spec.vehicles, library[VEHICLES], sprites, album)
            source.mistakes += assembly.mistakes
            source.findings += assembly.findings
            self._doubts.note(document.data, assembly.gaps)
            self._doubts.lose(assembly.failed)
            for key in shelf_keys(self.ruleset):
                entries, shelf = assembly.designs if key == VEHICLES else getattr(spec, key), library[key]
                replaced = set(map(folded, entries))
                kept = {name: entry for name, entry in shelf.own.items() if folded(name) not in replaced}
                library[key] = Shelf(kept | entries, shelf.stock)
                homes |= {(key, name): source for name in entries}
        library[SPRITES] = Shelf(sprites)
        for finding in capped(rules.vet(library)):
            home = homes[finding.place[:2]]
            home.findings += home.as_typed([finding])
        return library


def catalogue_in(document: Document) -> Library:
    """With what it includes, and the stock. Raises `BadFile`."""
    (dossier := Dossier(document, "catalogue")).verdict()
    return dossier.library
