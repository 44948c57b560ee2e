"""A YAML file as plain data that remembers where each part was typed.

Every value stays text until a model reads it, so `no`, `007` and `1:30` mean what their key needs.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from game.content.composing import Composition, Typed, position_of
from game.content.keys import typed_place
from game.content.limits import LARGEST_FILE, MOST_PROBLEMS, Tally
from game.content.problems import BadFile, Problem, Severity, bad_file, capped, unless_errors
from game.content.syntax import parsed, slips_in
from game.text import msg
from game.text.failures import reason_for
from game.turns.spec import Finding, Place, plain_key

_RUNS = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,300}")
_BLANKS = re.compile("[\u00a0\u2007\u2009\u202f]")


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if not path.is_file():
            raise bad_file(path, "unreadable", msg("this is not a file") if path.exists() else msg("no such file"))
        if (size := path.stat().st_size) > largest:
            raise too_large(path, largest)
        with path.open("rb") as file:
            # No more than it claims to hold, since the system's own files pass for regular ones and may never end.
            return file.read(size)
    except OSError as error:
        raise bad_file(path, "unreadable", msg("cannot be read: {reason}", reason=reason_for(error))) from None


def too_large(path: Path, largest: int) -> BadFile:
    return bad_file(path, "too_large", msg("the file is larger than {size} MB", size=largest // 1_000_000))


def decoded(raw: bytes) -> str:
    """Text as any editor saves it."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def with_plain_blanks(text: str) -> str:
    """Blanks that look like spaces become spaces. A tab that indents stays an error, since its width is unknown."""
    if "\t" not in (text := _BLANKS.sub(" ", text)):
        return text
    return re.sub(r"(?m)[^ \t\r\n].*|^[ \t]++(?=#|\r?$)", lambda rest: rest[0].replace("\t", " "), text)


class Document:
    def __init__(self, path: Path, text: str | None = None, before: Tally | None = None) -> None:
        """Raises `BadFile` if it is not YAML with keys at the top.

        `text` stands in for what the file holds. `before` is what has been read of the files that it goes with.
        """
        text = decoded(read_bytes(path, LARGEST_FILE)) if text is None else text
        if len(text) > LARGEST_FILE:
            raise too_large(path, LARGEST_FILE)
        text, tally = with_plain_blanks(_composed(text)), before or Tally()
        tally = Tally(tally.values, tally.characters + len(text))
        try:
            whole = parsed(text, lambda events: Composition(path, events, tally))
        except yaml.YAMLError as error:
            slips = slips_in(text, error)
            raise BadFile(Problem(str(path), *slip[1:], "error", "bad_yaml", slip.reason) for slip in slips) from None
        if not isinstance(whole.root.value, dict):
            raise bad_file(path, "bad_yaml", msg("expected keys such as 'title:', 'map:' and 'sides:'"))
        self.path, self.tally, self._root, self._repeats = path, whole.tally, whole.root, whole.problems
        self.data: dict[str, Any] = whole.root.value

    def top(self, key: str) -> Any:
        return next((value for name, value in self.data.items() if plain_key(name) == key), None)

    def problems(self, findings: Iterable[Finding] = ()) -> list[Problem]:
        """All that is wrong, in file order. A fault under an anchor is told once, however often it is used."""
        located = [self.located(finding) for finding in capped(findings)]
        blamed = {(one.line, one.column) for one in located if one.code.startswith(("duplicate", "unknown_key"))}
        repeats = [one for one in self._repeats if one.severity == "error" or (one.line, one.column) not in blamed]
        found = sorted(dict.fromkeys(repeats + located), key=_order)
        if len(found) <= MOST_PROBLEMS:
            return found
        shown = sorted(found, key=lambda problem: problem.severity != "error")[: MOST_PROBLEMS + 1]
        more = msg("there are more problems; only {count} are listed", count=MOST_PROBLEMS)
        return [*sorted(shown[:-1], key=_order), replace(shown[-1], code="too_many", message=more)]

    def warnings(self, findings: Iterable[Finding] = ()) -> tuple[Problem, ...]:
        """Raises `BadFile` if any of the problems is an error."""
        return unless_errors(self.problems(findings))

    def position(self, place: Place) -> tuple[int, int]:
        """The line and column of a key, or of the nearest above it that was typed."""
        typed: Any = self._root
        for part in typed_place(typed.value, place)[0]:
            typed = typed.parts[part]
        return (1, 1) if typed is self._root else position_of(typed.mark)

    def place_at(self, line: int, column: int) -> Place:
        """The deepest key that was typed there."""
        return self._places.get((line, column), ())

    @cached_property
    def _places(self) -> dict[tuple[int, int], Place]:
        places: dict[tuple[int, int], Place] = {}
        level = [(Place(), self._root)]
        while level := [((*place, key), part) for place, typed in level for key, part in _parts(typed)]:
            places |= {position_of(typed.mark): place for place, typed in reversed(level)}
        return places

    def located(self, finding: Finding) -> Problem:
        severity: Severity = "warning" if finding.warning else "error"
        return Problem(str(self.path), *self.position(finding.place), severity, finding.code, finding.message)


def _parts(typed: Typed) -> Iterable[tuple[str | int, Typed]]:
    return typed.parts.items() if isinstance(typed.parts, dict) else enumerate(typed.parts or ())


def _order(problem: Problem) -> tuple[int, int]:
    return problem.line, problem.column


def _composed(text: str) -> str:
    """Accents joined to their letters, a stretch at a time, since one long run of them takes minutes to sort."""
    return text if text.isascii() else _RUNS.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)
