"""Small values that never change, made quickly."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(plain: type[T]) -> type[T]:
    """A hashable dataclass with slots, which mypy lets nobody write to.

    It is not guarded as it runs: `frozen=True` makes each one five times as dear, and a battle makes 100,000.
    """
    return dataclass(slots=True, unsafe_hash=True)(plain)
