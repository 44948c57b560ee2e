"""The difference between two states, as JSON. Applying one runs no rule, so old saves survive rule fixes."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from game.dice import Roller
from game.turns.state import State, Turn
from game.world.records import KINDS, TAGS
from game.world.world import World

T = TypeVar("T")
Patch = dict[str, Any]

BLANK = State(World())
MOST_ENTRIES = 20_000_000  # in all the states of a story; a stock battle has about 50,000
_ENTRIES_A_STATE = 50  # what one costs even if nothing has changed


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_json(value: object) -> Any:
    return adapter(type(value)).dump_python(value, mode="json")


def from_json(kind: type[T], data: object) -> T:
    value: T = adapter(kind).validate_python(data)
    return value


def difference(old: State, new: State) -> Patch:
    patch: Patch = {}
    changes = sorted(new.world.changes_from(old.world), key=lambda change: (change[0], TAGS[change[1]]))
    if changes:
        patch["world"] = [
            [entity, TAGS[kind], None if part is None else to_json(part)] for entity, kind, part in changes
        ]
    if new.stack != old.stack:
        pairs = enumerate(zip(old.stack, new.stack, strict=False))
        kept = next((index for index, (a, b) in pairs if a != b), min(len(old.stack), len(new.stack)))
        patch["stack"] = {"keep": kept, "push": [[TAGS[type(step)], to_json(step)] for step in new.stack[kept:]]}
    if new.turn != old.turn:
        patch["turn"] = to_json(new.turn)
    if new.roller != old.roller:
        patch["roller"] = to_json(new.roller)
    return patch


def patched(old: State, patch: Patch) -> State:
    world, stack = old.world.copy(), old.stack
    for entity, tag, part in patch.get("world", ()):
        if part is None:
            world.drop(int(entity), KINDS[tag])
        else:
            world.put(int(entity), from_json(KINDS[tag], part))
    if change := patch.get("stack"):
        stack = stack[: change["keep"]] + tuple(from_json(KINDS[tag], step) for tag, step in change["push"])
    turn = from_json(Turn, patch["turn"]) if "turn" in patch else old.turn
    return State(world, turn, stack, from_json(Roller, patch["roller"]) if "roller" in patch else old.roller)


def is_too_heavy(patches: Iterable[Patch]) -> bool:
    """Each state copies the tables that it changes, so a small file could otherwise fill any memory."""
    tables, steps, entries = defaultdict[str, set[object]](set), 0, 0
    for patch in patches:
        changes = patch.get("world", ())
        for entity, tag, _ in changes:
            tables[tag].add(entity)
        entries += _ENTRIES_A_STATE + sum(len(tables[tag]) for tag in {tag for _, tag, _ in changes})
        if change := patch.get("stack"):
            steps = len(range(steps)[: change["keep"]]) + len(change["push"])
            entries += steps
        if entries > MOST_ENTRIES:
            return True
    return False
