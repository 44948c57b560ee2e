"""A YAML text as a tree of spans, in which anchors, aliases and merges can still be seen."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from game.content.composing import NULLS, layered, whole_text
from game.content.document import with_plain_blanks
from game.content.keys import listed
from game.content.syntax import parsed
from game.turns.spec import plain_key


@dataclass
class Node:
    """`value` is what a `Document` reads there. A mapping's `parts` are its keys and values in turn."""

    start: int
    end: int
    value: Any
    anchor: str | None = None
    alias: str | None = None
    flow: bool = False
    is_merge: bool = False
    parts: list["Node"] = field(default_factory=list)

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.parts[::2], self.parts[1::2], strict=True))

    @property
    def sources(self) -> list[dict[str, Any]]:
        """The mappings that this one merges with `<<`."""
        found = [one for key, value in self.pairs if key.is_merge for one in listed(value.value)]
        if not all(isinstance(one, dict) for one in found):
            raise yaml.YAMLError(found)
        return found

    @property
    def merged(self) -> dict[str, Any]:
        """The keys that it has from those, less any that it spells another way itself."""
        own = {plain_key(key.value): key.value for key, _ in self.pairs}
        return {key: value for key, value in layered(self.sources).items() if own.get(plain_key(key), key) == key}

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def outline_of(text: str) -> Node:
    """Of a text that a `Document` has accepted, so it is neither too deep nor too large. Raises `yaml.YAMLError`."""

    def build(events: Iterator[Any]) -> Node:
        return _read(next(one for one in events if isinstance(one, yaml.NodeEvent)), events, text, {})

    return parsed(with_plain_blanks(text), build, whole_marks=True)


def _read(event: Any, events: Iterator[Any], text: str, anchored: dict[str, Node]) -> Node:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchored:
            raise yaml.YAMLError(event.anchor)
        return Node(start, end, anchored[event.anchor].value, alias=event.anchor)
    node = Node(start, end, None, event.anchor)
    if isinstance(event, yaml.ScalarEvent):
        plain, node.end = not event.style, start + len(text[start:end].rstrip())
        node.is_merge = plain and event.value == "<<"
        node.value = None if plain and event.value in NULLS else whole_text(unicodedata.normalize("NFC", event.value))
    else:
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            node.parts.append(_read(inner, events, text, anchored))
        closing: Any = inner
        node.flow = bool(event.flow_style)
        node.end = closing.end_mark.index if node.flow else node.parts[-1].end
        if isinstance(event, yaml.SequenceStartEvent):
            node.value = [part.value for part in node.parts]
        else:
            own = {name_of(key, text): value.value for key, value in node.pairs if not key.is_merge}
            node.value = layered([own, *node.sources])
    if event.anchor:
        anchored[event.anchor] = node
    return node


def name_of(key: Node, text: str) -> str:
    """A key is never null: `null` and `~` are names like any other."""
    return text[key.start : key.end] if key.value is None else str(key.value)
