"""The world: entities as integers, and a table of frozen components for each component type."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

from game.world.terrain import Feature, TerrainIndex

# The entity that holds what belongs to the whole battle.
BATTLE = 0

C = TypeVar("C")
_EMPTY: dict[int, Any] = {}
FACTS: list[Callable[[World, int], Any]] = []


class World:
    """Copies share their tables until one is written to, so a copy costs about a microsecond."""

    __slots__ = ("_facts", "_index", "_own", "_tables")

    def __init__(self) -> None:
        self._tables: dict[type, dict[int, Any]] = {}
        self._own: set[type | None] = set()  # the tables that no copy shares, and None for the facts
        # An entity's page is shared too, until it or the battle is written to. So what one copy works out, all know.
        self._facts: dict[int, dict[object, Any]] = {}
        # A one-item list, so that whichever copy builds the index builds it for all.
        self._index: list[TerrainIndex] = []

    def copy(self) -> World:
        twin = World.__new__(World)
        twin._tables, twin._index, twin._facts = self._tables.copy(), self._index, self._facts
        twin._own, self._own = set(), set()
        return twin

    def get(self, entity: int, kind: type[C]) -> C:
        component: C = self._tables[kind][entity]
        return component

    def find(self, entity: int, kind: type[C]) -> C | None:
        return self._tables.get(kind, _EMPTY).get(entity)

    def has(self, entity: int, kind: type) -> bool:
        return entity in self._tables.get(kind, _EMPTY)

    def all(self, kind: type[C]) -> list[tuple[int, C]]:
        """Every entity with this component, in id order."""
        table = self._tables.get(kind)
        return sorted(table.items()) if table else []

    def table(self, kind: type[C]) -> Mapping[int, C]:
        """For many look-ups at once. It is in no order, and is stale after any write."""
        return self._tables.get(kind, _EMPTY)

    def components(self, entity: int) -> dict[type, Any]:
        return {kind: table[entity] for kind, table in self._tables.items() if entity in table}

    def spawn(self, *components: object) -> int:
        entity = 1 + max((max(table, default=0) for table in self._tables.values()), default=0)
        self.put(entity, *components)
        return entity

    def put(self, entity: int, *components: object) -> None:
        for component in components:
            self._writable(type(component))[entity] = component
            if isinstance(component, Feature):
                self._index = []
        self._forget(entity)

    def change(self, entity: int, kind: type, **fields: object) -> None:
        """Replace a component with one that differs in these fields."""
        self.put(entity, replace(self.get(entity, kind), **fields))

    def drop(self, entity: int, kind: type) -> None:
        if self.has(entity, kind):
            del self._writable(kind)[entity]
            self._forget(entity)
            if kind is Feature and not self._index:
                # An index built from here on would lack a feature that other copies still have.
                self._index = []

    def erase(self, entity: int) -> None:
        for kind in list(self._tables):
            self.drop(entity, kind)

    @property
    def terrain(self) -> TerrainIndex:
        if not self._index:
            self._index.append(TerrainIndex(self.all(Feature)))
        return self._index[0]

    def changes_from(self, earlier: World) -> Iterator[tuple[int, type, object | None]]:
        """Each (entity, type, component) that differs, with None for one that was dropped."""
        for kind in {**earlier._tables, **self._tables}:
            old, new = earlier._tables.get(kind, _EMPTY), self._tables.get(kind, _EMPTY)
            if old is not new:
                for entity in old | new:
                    if (was := old.get(entity)) is not (now := new.get(entity)) and was != now:
                        yield entity, kind, now

    def __eq__(self, other: object) -> bool:
        return isinstance(other, World) and next(self.changes_from(other), None) is None

    def __getstate__(self) -> dict[type, dict[int, Any]]:
        # A pymunk Space is never copied; a worker process builds its own.
        return self._tables

    def __setstate__(self, tables: dict[type, dict[int, Any]]) -> None:
        self._tables, self._own, self._index = tables, set(), []
        self._facts = {entity: {} for table in tables.values() for entity in table}

    def _writable(self, kind: type) -> dict[int, Any]:
        if kind not in self._own:
            self._tables[kind] = dict(self._tables.get(kind, _EMPTY))
            self._own.add(kind)
        return self._tables[kind]

    def _forget(self, entity: int) -> None:
        if None not in self._own:
            self._facts = self._facts.copy()
            self._own.add(None)
        for one in (entity, *self._facts) if entity == BATTLE else (entity,):
            self._facts[one] = {}


def fact(work_out: Callable[[World, int], C]) -> Callable[[World, int], C]:
    """Remember an answer about an entity until that entity, or the battle, is written to.

    It may read no other entity, and what it returns is shared. A test holds each of `FACTS` to the first.
    """

    @wraps(work_out)
    def recall(world: World, entity: int) -> C:
        known: dict[object, C] = world._facts[entity]
        if work_out not in known:
            known[work_out] = work_out(world, entity)
        return known[work_out]

    FACTS.append(work_out)
    return recall
