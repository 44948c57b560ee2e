"""Frozen records that a save can hold, each under a tag that never changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")

KINDS: dict[str, type] = {}
TAGS: dict[type, str] = {}


@dataclass_transform(frozen_default=True)
def record(tag: str) -> Callable[[type[T]], type[T]]:
    """Make a frozen dataclass and register it. Its tag and fields are part of the save format."""

    def register(plain: type[T]) -> type[T]:
        if tag in KINDS:
            raise ValueError(f"two records are tagged {tag!r}")
        kind = dataclass(frozen=True, slots=True)(plain)
        KINDS[tag], TAGS[kind] = kind, tag
        return kind

    return register
