"""The JSON files in which a player's career is kept."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.content.document import read_bytes
from game.content.problems import bad_file
from game.files import write_whole
from game.text import Message
from game.text.failures import unknown_format

_LARGEST = 30_000_000  # bytes, enough for a picture of each of a company's vehicles


class FileKind(NamedTuple):
    kind: str
    format: int
    damaged: Message

    def write(self, path: Path, content: dict[str, Any]) -> None:
        write_whole(path, json.dumps({"kind": self.kind, "format": self.format} | content, indent=1).encode())

    @contextmanager
    def reading(self, path: Path) -> Iterator[dict[str, Any]]:
        """Raises `BadFile`, as does whatever goes wrong in making sense of the content."""
        try:
            content = json.loads(read_bytes(path, _LARGEST))
            if content.pop("kind") != self.kind:
                raise ValueError("it is another kind of file")
            if (found := content.pop("format")) != self.format:
                raise bad_file(path, "bad_format", unknown_format(found, self.format))
            yield content
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise bad_file(path, "damaged_save", self.damaged) from error
