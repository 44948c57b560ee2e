"""Frozen records that a save can hold, each under a tag that never changes."""

from collections.abc import Callable
from typing import TypeVar, dataclass_transform

from game.frozen import frozen

T = TypeVar("T")

KINDS: dict[str, type] = {}
TAGS: dict[type, str] = {}


def saved_as(tag: str) -> Callable[[type[T]], type[T]]:
    """Register a frozen type. Its tag and fields are part of the save format."""

    def register(kind: type[T]) -> type[T]:
        if tag in KINDS:
            raise ValueError(f"two records are tagged {tag!r}")
        KINDS[tag], TAGS[kind] = kind, tag
        return kind

    return register


def formerly(tag: str) -> Callable[[type[T]], type[T]]:
    """Go on reading a tag that released saves hold."""
    return lambda kind: KINDS.setdefault(tag, kind)


@dataclass_transform(frozen_default=True)
def record(tag: str) -> Callable[[type[T]], type[T]]:
    """Make a frozen dataclass, and register it."""
    return lambda plain: saved_as(tag)(frozen(plain))
