"""Making a YAML text say something else, with as few changes as will do. Comments, order and anchors stay.

A change never spreads through an anchor: whatever shared the old value is given it as its own.
"""

import json
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import yaml

from game.workshop import typing_out
from game.workshop.outline import Node, name_of, outline_of
from game.workshop.typing_out import inline, scalar

MOST_PASSES = 8


class CannotSplice(Exception):
    """The text is laid out in a way that this cannot follow. It has not been changed."""


class Splice(NamedTuple):
    start: int
    end: int
    text: str
    keeps_anchor: bool = False
    for_alias: bool = False


class Slot(NamedTuple):
    """An entry or an item, from its key or its dash."""

    start: int
    end: int
    kept: bool


def spliced(text: str, wanted: Any) -> str:
    """Each pass is read back, and the next mends what it did to aliases. Raises `CannotSplice`."""
    newline = "\r\n" if "\r\n" in text else "\n"
    unended = not text.endswith("\n")
    text += newline * unended
    try:
        for _ in range(MOST_PASSES):
            if (root := outline_of(text)).value == wanted:
                return text.removesuffix(newline) if unended else text
            splices = _with_anchors_saved(root, list(_Splicer(text).changes(root, wanted, None)))
            # From the end, so that the marks stay true. Of two at one place, the first made comes out first.
            for one in sorted(splices, key=lambda one: one[:2])[::-1]:
                text = text[: one.start] + one.text.replace("\n", newline) + text[one.end :]
    except (yaml.YAMLError, TypeError) as error:
        raise CannotSplice from error
    raise CannotSplice


def _with_anchors_saved(root: Node, splices: list[Splice]) -> list[Splice]:
    """An anchor that is being deleted moves to the first alias of it that is not."""
    cuts = [one for one in splices if not one.for_alias]

    def is_cut(node: Node) -> bool:
        return any(
            cut.start <= node.start < cut.end and not (cut.keeps_anchor and cut.start == node.start) for cut in cuts
        )

    heirs = []
    for name in (node.anchor for node in root.walk() if node.anchor and is_cut(node)):
        if heir := next((node for node in root.walk() if node.alias == name and not is_cut(node)), None):
            heirs.append(Splice(heir.start, heir.end, f"&{name} {inline(heir.value)}"))
    return cuts + heirs if heirs else splices


class _Splicer:
    def __init__(self, text: str) -> None:
        self._text = text

    def changes(self, node: Node, wanted: Any, key: Node | None) -> Iterator[Splice]:
        """`key` is the one that it stands under, if that is in a block."""
        if node.value == wanted:
            return
        if node.alias:
            yield Splice(node.start, node.end, _over_alias(node, wanted), for_alias=True)
        elif node.parts and type(wanted) is type(node.value) and (inner := self._within(node, wanted)):
            yield from inner
        else:
            yield self._replacement(node, wanted, key)

    def _within(self, node: Node, wanted: Any) -> list[Splice]:
        """Empty if it must be written anew."""
        return self._in_mapping(node, wanted) if isinstance(wanted, dict) else self._in_list(node, wanted)

    def _replacement(self, node: Node, wanted: Any, key: Node | None) -> Splice:
        if key and not node.anchor:
            name, indent = name_of(key, self._text), self._column(key.start)
            if typing_out.is_spread(name, wanted, indent) or (node.parts and not node.flow):
                first, _, rest = typing_out.entry(name, wanted, indent).partition("\n")
                end = self._line_end(node.end) - 1 if rest else node.end
                # A comment after the old value goes after the key.
                remark = self._text[node.end : end].rstrip()
                end -= self._text[end - 1] == "\r"
                return Splice(key.start, end, first + remark + f"\n{rest}" * bool(rest))
        # Only a mapping can be merged, so one that becomes something else leaves its anchor to an heir.
        keeps_anchor = isinstance(wanted, dict) or not isinstance(node.value, dict)
        lead = f"&{node.anchor} " if node.anchor and keeps_anchor else " " * (self._text[node.start - 1] in ":-")
        return Splice(node.start, node.end, lead + inline(wanted), keeps_anchor)

    def _in_mapping(self, node: Node, wanted: dict[str, Any]) -> list[Splice]:
        if not wanted:
            return []
        # A merge cannot leave a key out, so one that brings too many gives way to the keys themselves.
        merged = node.merged if node.merged.keys() <= wanted.keys() else {}
        renames = {
            old: new
            for old, new in zip(node.value, wanted, strict=False)
            if old not in wanted and new not in node.value
        }
        splices, slots, places = list[Splice](), list[Slot](), dict[str, int]()
        for key, value in node.pairs:
            old = name_of(key, self._text)
            name = renames.get(old, old)
            slots.append(Slot(key.start, max(key.end, value.end), bool(merged) if key.is_merge else name in wanted))
            if key.is_merge or name not in wanted:
                continue
            places[name] = len(slots) - 1
            if node.flow and value.start == value.end and wanted[name] is not None:
                splices.append(Splice(key.start, slots[-1].end, f"{scalar(name)}: {inline(wanted[name])}"))
            elif name != old and value.value != wanted[name]:
                # The value waits for the next pass, which may rewrite the key with it.
                splices.append(Splice(key.start, key.end, scalar(name)))
            else:
                splices += [Splice(key.start, key.end, scalar(name))] * (name != old)
                splices += self.changes(value, wanted[name], None if node.flow else key)
        indent, after, added = self._column(slots[0].start), -1, []
        for name, value in wanted.items():
            after = places.get(name, after)
            if name not in places and not (name in merged and merged[name] == value):
                text = f"{scalar(name)}: {inline(value)}" if node.flow else typing_out.entry(name, value, indent)
                added.append((len(slots) - 1 if merged else after, text))
        return splices + self._reshaped(node, slots, added) if any(slot.kept for slot in slots) else []

    def _in_list(self, node: Node, wanted: list[Any]) -> list[Splice]:
        starts = [part.start if node.flow else self._text.rindex("-", 0, part.start) for part in node.parts]
        slots = [Slot(start, part.end, True) for start, part in zip(starts, node.parts, strict=True)]
        splices, added, indent = list[Splice](), [], self._column(starts[0])
        old, new = ([json.dumps(one, sort_keys=True) for one in items] for items in (node.value, wanted))
        # With nothing added or taken away, each item is still itself.
        whole = [("replace", 0, len(old), 0, len(new))]
        for _, first, last, start, end in (
            whole if len(old) == len(new) else SequenceMatcher(None, old, new, False).get_opcodes()
        ):
            paired = min(last - first, end - start)
            for step in range(paired):
                splices += self.changes(node.parts[first + step], wanted[start + step], None)
            for index in range(first + paired, last):
                slots[index] = slots[index]._replace(kept=False)
            for value in wanted[start + paired : end]:
                added.append((first + paired - 1, inline(value) if node.flow else typing_out.item(value, indent)))
        return splices + self._reshaped(node, slots, added) if any(slot.kept for slot in slots) else []

    def _reshaped(self, node: Node, slots: Sequence[Slot], added: Sequence[tuple[int, str]]) -> list[Splice]:
        """Take out the slots that are not kept, and put each text after the slot whose index it has."""
        kept, margin = [index for index, slot in enumerate(slots) if slot.kept], " " * self._column(slots[0].start)
        splices = [self._cut(node, slots, index, kept[-1]) for index, slot in enumerate(slots) if not slot.kept]
        for after, text in added:
            if (before := max((index for index in kept if index <= after), default=None)) is None:
                at, text = slots[kept[0]].start, text + (", " if node.flow else f"\n{margin}")
            elif node.flow:
                at, text = slots[before].end, f", {text}"
            else:
                at, text = self._line_end(slots[before].end), f"{margin}{text}\n"
            splices.append(Splice(at, at, text))
        return splices

    def _cut(self, node: Node, slots: Sequence[Slot], index: int, last_kept: int) -> Splice:
        slot = slots[index]
        line = slot.start - self._column(slot.start)
        shares_a_dash = bool(self._text[slots[0].start - self._column(slots[0].start) : slots[0].start].strip())
        if node.flow and index > last_kept:
            return Splice(slots[index - 1].end, slot.end, "")
        if node.flow or (shares_a_dash and not any(one.kept for one in slots[:index])):
            return Splice(slot.start, slots[index + 1].start, "")
        return Splice(line, self._line_end(slot.end), "")

    def _column(self, index: int) -> int:
        return index - self._text.rfind("\n", 0, index) - 1

    def _line_end(self, index: int) -> int:
        """Just past its line break."""
        return self._text.index("\n", index) + 1


def _over_alias(node: Node, wanted: Any) -> str:
    """It goes on sharing the keys that have not changed."""
    if isinstance(node.value, dict) and isinstance(wanted, dict) and node.value.keys() <= wanted.keys():
        own = {key: value for key, value in wanted.items() if key not in node.value or node.value[key] != value}
        return f"{{<<: *{node.alias}, {inline(own)[1:]}"
    return inline(wanted)
