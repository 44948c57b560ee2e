"""A YAML file as plain data that remembers where each part was typed.

Every value stays text until a model reads it, so `no`, `007` and `1:30` mean what their key needs.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import yaml

from game.content.problems import BadFile, Problem, bad_file
from game.text import Message, msg
from game.text.failures import reason_for
from game.turns.spec import Finding, Place, plain_key

LARGEST_FILE = 1_000_000  # bytes
MOST_VALUES = 200_000  # with aliases expanded
DEEPEST = 30
# By a few words of PyYAML's own complaint, which is in English only.
_SLIPS = {
    "duplicate anchor": msg("two anchors (&name) have this name"),
    "single document": msg("a file holds one document; remove this '---'"),
    "escape": msg("a backslash has a meaning inside double quotes; use single quotes, or /"),
    "cannot start any token": msg("a value cannot start with this sign; put it in quotes"),
    "while scanning a": msg("a value cannot start with this sign; put it in quotes"),
    "while parsing a block": msg("this is not valid YAML; check that it lines up with the lines above"),
}


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if not path.is_file():
            raise bad_file(path, "unreadable", msg("this is not a file") if path.exists() else msg("no such file"))
        if path.stat().st_size > largest:
            raise bad_file(path, "too_large", msg("the file is larger than {size} MB", size=largest // 1_000_000))
        return path.read_bytes()
    except OSError as error:
        raise bad_file(path, "unreadable", msg("cannot be read: {reason}", reason=reason_for(error))) from None


def decoded(raw: bytes) -> str:
    """Text as any editor saves it."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def whole_text(text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML leaves as halves that cannot be printed or saved."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _tidied(text: str) -> str:
    return with_plain_blanks(unicodedata.normalize("NFC", text))


def with_plain_blanks(text: str) -> str:
    """Blanks that look like spaces become spaces. A tab that indents stays an error, since its width is unknown."""
    text = text.replace("\u00a0", " ").replace("\u202f", " ")
    return re.sub(r"(?m)[^ \t\r\n].*|^[ \t]+(?=#|\r?$)", lambda rest: rest[0].replace("\t", " "), text)


def _syntax_error(error: yaml.MarkedYAMLError) -> tuple[Message, yaml.Mark | None]:
    """PyYAML stops where it can go no further, which is often lines after the slip."""
    problem, context = str(error.problem), str(error.context)
    if "'\\t'" in problem:
        return msg("YAML does not allow a tab here; use spaces"), error.problem_mark
    if "'`'" in problem:
        return msg("remove the backticks; they are not part of a YAML file"), error.problem_mark
    if "mapping values are not allowed" in problem:
        reason = msg("unexpected colon; check this line and the one above, and put text that holds a colon in quotes")
        return reason, error.problem_mark
    if "simple key" in context:
        return msg("expected 'key: value', with a space after the colon"), error.context_mark
    if "flow sequence" in context or "flow mapping" in context:
        return msg("this bracket is not closed, or a comma is missing inside it"), error.context_mark
    if "quoted scalar" in context and ("end of stream" in problem or "separator" in problem):
        return msg("this quote is not closed"), error.context_mark
    if alias := re.search(r"undefined alias '(.*)'", problem):
        reason = msg("there is no &{name} above; put text that starts with * in quotes", name=alias[1])
        return reason, error.problem_mark
    told = (reason for clue, reason in _SLIPS.items() if clue in f"{context} {problem}")
    return next(told, msg("this is not valid YAML; check its indentation and punctuation")), error.problem_mark


class Document:
    def __init__(self, path: Path, text: str | None = None) -> None:
        """`text` stands in for what the file holds. Raises `BadFile` if it is not YAML with keys at the top."""
        self.path = path
        self._marks: dict[Place, yaml.Mark] = {}
        self._repeats: list[Problem] = []
        self._values = 0
        root = self._composed(_tidied(decoded(read_bytes(path, LARGEST_FILE)) if text is None else text))
        if not isinstance(root, yaml.MappingNode):
            raise bad_file(path, "bad_yaml", msg("expected keys such as 'title:', 'map:' and 'sides:'"))
        self.data: dict[str, Any] = self._plain(root, ())

    def top(self, key: str) -> Any:
        return next((value for name, value in self.data.items() if plain_key(name) == key), None)

    def problems(self, findings: Iterable[Finding] = ()) -> list[Problem]:
        """All that is wrong, in file order. A fault under an anchor is told once, however often it is used."""
        located = [self._located(finding) for finding in findings]
        return sorted(dict.fromkeys(self._repeats + located), key=lambda problem: (problem.line, problem.column))

    def warnings(self, findings: Iterable[Finding] = ()) -> tuple[Problem, ...]:
        """Raises `BadFile` if any of the problems is an error."""
        problems = tuple(self.problems(findings))
        if any(problem.severity == "error" for problem in problems):
            raise BadFile(problems)
        return problems

    def position(self, place: Place) -> tuple[int, int]:
        """The line and column of a key, or of the nearest above it that was typed."""
        while place and place not in self._marks and _loose(place) not in self._marks:
            place = place[:-1]
        mark = self._marks.get(place) or self._marks.get(_loose(place))
        return (mark.line + 1, mark.column + 1) if mark else (1, 1)

    def place_at(self, line: int, column: int) -> Place:
        """The deepest key that was typed there."""
        here = (place for place, mark in self._marks.items() if (mark.line + 1, mark.column + 1) == (line, column))
        return max(here, key=len, default=())

    def _located(self, finding: Finding) -> Problem:
        severity: Literal["error", "warning"] = "warning" if finding.warning else "error"
        return Problem(str(self.path), *self.position(finding.place), severity, finding.code, finding.message)

    def _composed(self, text: str) -> yaml.Node | None:
        try:
            node: yaml.Node | None = yaml.compose(text, yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            reason, mark = _syntax_error(error)
            line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
            raise bad_file(self.path, "bad_yaml", reason, line, column) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            raise bad_file(
                self.path, "bad_yaml", msg("this is not a text file, or it holds control characters")
            ) from None
        except RecursionError:
            raise bad_file(
                self.path, "too_large", msg("nested too deeply, or too large once aliases are expanded")
            ) from None
        return node

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        self._count(node, len(place))
        if isinstance(node, yaml.ScalarNode):
            return None if node.tag.endswith(":null") else whole_text(node.value)
        if isinstance(node, yaml.SequenceNode):
            entries: dict[Any, tuple[yaml.Node, yaml.Node]] = {i: (item, item) for i, item in enumerate(node.value)}
        else:
            entries = self._entries(node, len(place))
        values = {}
        for key, (at, value) in entries.items():
            self._marks[(*place, key)] = at.start_mark
            self._marks.setdefault(_loose((*place, key)), at.start_mark)
            values[key] = self._plain(value, (*place, key))
        return list(values.values()) if isinstance(node, yaml.SequenceNode) else values

    def _entries(self, node: yaml.Node, depth: int) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """A mapping's own keys, over those it merges with `<<`."""
        self._count(node, depth)
        if not isinstance(node, yaml.MappingNode) or not all(isinstance(key, yaml.ScalarNode) for key, _ in node.value):
            raise bad_file(self.path, "bad_yaml", msg("expected plain keys here"), *_position(node))
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            if key.tag.endswith(":merge"):
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    merged = self._entries(source, depth + 1) | merged
            elif (name := whole_text(key.value)) in own:
                message = msg("duplicate key '{key}'", key=name)
                self._repeats.append(Problem(str(self.path), *_position(key), "error", "duplicate_key", message))
            else:
                own[name] = key, value
        return merged | own

    def _count(self, node: yaml.Node, depth: int) -> None:
        self._values += 1
        if self._values > MOST_VALUES or depth > DEEPEST:
            reason = msg("nested too deeply, or too large once aliases are expanded")
            raise bad_file(self.path, "too_large", reason, *_position(node))


def _position(node: yaml.Node) -> tuple[int, int]:
    return node.start_mark.line + 1, node.start_mark.column + 1


def _loose(place: Place) -> Place:
    return tuple(plain_key(part) if isinstance(part, str) else part for part in place)
