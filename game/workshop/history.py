"""Undo and redo."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

Version = TypeVar("Version")


class History(ABC, Generic[Version]):
    """Of something that is kept whole at each change."""

    def __init__(self) -> None:
        self._earlier: list[Version] = []
        self._later: list[Version] = []

    @property
    @abstractmethod
    def _version(self) -> Version: ...

    @abstractmethod
    def _restore(self, version: Version) -> None: ...

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def undo(self) -> None:
        self._move(self._earlier, self._later)

    def redo(self) -> None:
        self._move(self._later, self._earlier)

    def _remember(self) -> None:
        """Before a change."""
        self._earlier.append(self._version)
        self._later.clear()

    def _move(self, source: list[Version], keep: list[Version]) -> None:
        if source:
            keep.append(self._version)
            self._restore(source.pop())
