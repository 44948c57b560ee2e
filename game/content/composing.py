"""From YAML's events to plain data, with where each part was typed. An alias shares its anchor's data."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

from game.content.limits import DEEPEST, MOST_CHARACTERS, MOST_PROBLEMS, MOST_VALUES, WIDEST, Tally
from game.content.problems import BadFile, Problem, Severity, bad_file
from game.text import Message, msg
from game.turns.spec import LONGEST_NAME, plain_key, repeated, split_figure

T = TypeVar("T")

NULLS = ("", "~", "null", "Null", "NULL")


@dataclass(slots=True)
class Typed:
    """`parts` has the same keys or indices as `value`. Under a key, the `mark` is the key's."""

    value: Any
    mark: Any = None
    parts: "dict[str, Typed] | list[Typed] | None" = None


class _Anchor(NamedTuple):
    typed: Typed
    values: int
    characters: int
    height: int


def whole_text(text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML leaves as halves that cannot be printed or saved."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def layered(layers: Sequence[Mapping[str, T]]) -> dict[str, T]:
    """A mapping's own keys, and then each that it merges. The first to give a key wins, however it is spelt."""
    ranks: dict[str, int] = {}
    kept = {
        key: value
        for rank, layer in enumerate(layers)
        for key, value in layer.items()
        if ranks.setdefault(plain_key(key), rank) == rank
    }
    return {key: kept[key] for layer in reversed(layers) for key in layer if key in kept}


class Composition:
    def __init__(self, path: Path, events: Iterator[Any], before: Tally) -> None:
        """Raises `BadFile` or `yaml.YAMLError`. `problems` are those that do not keep the rest from being read."""
        self.problems: list[Problem] = []
        self.tally, self.root = Tally(before.values, before.characters), Typed(None)
        self._path, self._events, self._deepest = path, events, 0
        self._noted = Counter[str]()
        self._anchors: dict[str, _Anchor | None] = {}
        for count, start in enumerate(one for one in events if isinstance(one, yaml.DocumentStartEvent)):
            if count:
                raise self._refusal(start, msg("a file holds one document; remove this '---'"))
            self.root = self._node(next(events), 0)

    def _node(self, event: Any, depth: int) -> Typed:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.anchor is None:
            return self._content(event, depth)
        if event.anchor in self._anchors:
            self._note(event, "bad_yaml", msg("two anchors (&name) have this name"))
        self._anchors[event.anchor], tally = None, self.tally
        values, characters, deepest, self._deepest = tally.values, tally.characters, self._deepest, depth
        typed = self._content(event, depth)
        sizes = tally.values - values, tally.characters - characters, self._deepest - depth
        self._anchors[event.anchor], self._deepest = _Anchor(typed, *sizes), max(deepest, self._deepest)
        return typed

    def _alias(self, event: Any, depth: int) -> Typed:
        if (name := event.anchor) not in self._anchors:
            reason = msg("there is no &{name} above; put text that starts with * in quotes", name=name[:LONGEST_NAME])
            raise self._refusal(event, reason)
        # One that is still being read holds itself, and so has no end.
        anchor = self._anchors[name] or _Anchor(self.root, 0, 0, DEEPEST + 1)
        self._count(event, depth + anchor.height, anchor.values, anchor.characters)
        return anchor.typed

    def _content(self, event: Any, depth: int) -> Typed:
        if type(event) is yaml.ScalarEvent:
            self._count(event, depth, 1, len(text := event.value))
            is_null = event.tag.endswith(":null") if event.tag else not event.style and text in NULLS
            return Typed(None if is_null else whole_text(text), event.start_mark)
        self._count(event, depth, 1, 0)
        if type(event) is yaml.MappingStartEvent:
            parts = self._entries(event, depth + 1)
            return Typed({key: part.value for key, part in parts.items()}, event.start_mark, parts)
        items = [self._node(inner, depth + 1) for inner in self._within(event)]
        return Typed([item.value for item in items], event.start_mark, items)

    def _within(self, start: Any) -> Iterator[Any]:
        """The event that begins each item or entry."""
        for event in islice(self._events, WIDEST + 1):
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield event
        raise self._refusal(start, msg("this has more than {count} entries", count=WIDEST), "too_large")

    def _entries(self, start: Any, depth: int) -> dict[str, Typed]:
        """A mapping's own keys, over those it merges with `<<`."""
        own: dict[str, Typed] = {}
        spellings: dict[str, str] = {}
        sources: list[Typed] = []
        for event in self._within(start):
            key, typed = self._key(event, start, depth), self._node(next(self._events), depth)
            if key == "<<" and not getattr(event, "style", None):
                sources += typed.parts if isinstance(typed.parts, list) else [typed]
            elif key in own:
                split = split_figure(key) if typed.value is None else None
                self._note(event, "bad_number" if split else "duplicate_key", split or repeated(key, key))
            else:
                # If they are names, they are two, and it is for whoever reads them to call this an error.
                if (first := spellings.setdefault(plain_key(key), key)) != key:
                    self._note(event, "duplicate_key", repeated(key, first), "warning")
                own[key] = Typed(typed.value, event.start_mark, typed.parts)
        return layered([own, *map(self._merged, sources)]) if sources else own

    def _merged(self, source: Typed) -> dict[str, Typed]:
        if not isinstance(source.parts, dict):
            raise bad_file(self._path, "bad_yaml", msg("expected plain keys here"), *position_of(source.mark))
        return source.parts

    def _key(self, event: Any, start: Any, depth: int) -> str:
        if isinstance(event, yaml.ScalarEvent) and event.anchor is None:
            self._count(event, depth, 1, len(event.value))
            return whole_text(event.value)
        if not isinstance(key := self._node(event, depth).value, str):
            raise self._refusal(start, msg("expected plain keys here"))
        return key

    def _count(self, event: Any, depth: int, values: int, characters: int) -> None:
        tally = self.tally
        tally.values += values
        tally.characters += characters
        if depth > self._deepest:
            self._deepest = depth
        if depth > DEEPEST:
            raise self._refusal(event, msg("this is nested more than {count} deep", count=DEEPEST), "too_large")
        if tally.values > MOST_VALUES or tally.characters > MOST_CHARACTERS:
            reason = msg(
                "too large: at most {count} values are read, counting each alias and catalogue in full",
                count=MOST_VALUES,
            )
            raise self._refusal(event, reason, "too_large")

    def _note(self, event: Any, code: str, message: Message, severity: Severity = "error") -> None:
        self._noted[severity] += 1
        if self._noted[severity] <= MOST_PROBLEMS + 1:
            self.problems.append(Problem(str(self._path), *position_of(event.start_mark), severity, code, message))

    def _refusal(self, event: Any, reason: Message, code: str = "bad_yaml") -> BadFile:
        return bad_file(self._path, code, reason, *position_of(event.start_mark))


def position_of(mark: Any) -> tuple[int, int]:
    return mark.line + 1, mark.column + 1
