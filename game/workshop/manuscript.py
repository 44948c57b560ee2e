"""A scenario file being edited: its text, every earlier text, and the file on disk."""

import codecs
import hashlib
import json
import os
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.content.document import decoded, read_bytes
from game.content.keys import as_typed
from game.content.limits import LARGEST_FILE
from game.content.problems import BadFile
from game.files import player_folder, write_whole
from game.workshop.history import History
from game.workshop.moving import rewritten
from game.workshop.proof import Proof
from game.workshop.typing_out import in_order

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Rescue(NamedTuple):
    """Work that an editor was left holding."""

    path: Path
    text: str
    is_new: bool


class Manuscript(History[str]):
    """`path` is where it is saved, or if it `is_new`, where its pictures and catalogues are looked for."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        """With a `text` it is new. Raises `BadFile` if the file cannot be read at all."""
        self.path, self.is_new = path.absolute(), text is not None
        self._on_disk = read_bytes(path, LARGEST_FILE) if text is None else b""
        self.text = self._saved = decoded(self._on_disk) if text is None else text
        self.proof = Proof.of(self.path, self.text)
        self.unkept: OSError | None = None  # why its last change could not be put in its refuge
        super().__init__()

    @property
    def data(self) -> dict[str, Any]:
        return self.proof.data

    @property
    def is_changed(self) -> bool:
        return self.text != self._saved

    @property
    def _version(self) -> str:
        return self.text

    def change(self, data: Any) -> None:
        """Raises `CannotSplice`, having changed nothing."""
        wanted = json.loads(unicodedata.normalize("NFC", json.dumps(as_typed(data), ensure_ascii=False)))
        if wanted != self.data:
            self.rewrite(rewritten(self.text, in_order(self.data, wanted)))

    def rewrite(self, text: str) -> None:
        if text != self.text:
            self._remember()
            self._restore(text)

    def reread(self) -> None:
        """Its catalogues and pictures may have changed."""
        self.proof = Proof.of(self.path, self.text)

    # The file

    def save(self, path: Path | None = None) -> None:
        """In the encoding that it came in, if that can hold it. Raises `OSError`."""
        content = self._on_disk if self._on_disk and decoded(self._on_disk) == self.text else self._encoded()
        write_whole(path or self.path, content)
        self.abandon()
        self.path, self.is_new = (path or self.path).absolute(), False
        self._on_disk, self._saved = content, self.text
        if path:
            self.reread()

    def news(self) -> bytes | None:
        """What the file now holds, if someone else has changed it since this was last settled."""
        with suppress(BadFile):
            # An empty file is another editor's, half way through saving.
            if not self.is_new and (content := read_bytes(self.path, LARGEST_FILE)) and content != self._on_disk:
                return content
        return None

    def settle(self, content: bytes, *, take: bool) -> None:
        """Take the file's `news`, which can be undone, or keep to this text."""
        self._on_disk, self._saved = content, decoded(content)
        if take:
            self.rewrite(self._saved)
        self._keep_safe()

    def _encoded(self) -> bytes:
        for mark, encoding in _MARKS.items():
            if self._on_disk.startswith(mark):
                return mark + self.text.encode(encoding)
        with suppress(UnicodeError):
            if (
                decoded(self._on_disk).encode() != self._on_disk
                and decoded(old := self.text.encode("cp1252")) == self.text
            ):
                return old
        return self.text.encode()

    # Recovery

    @property
    def refuge(self) -> Path:
        return _refuge(self.path)

    def abandon(self) -> None:
        """Nothing of it is to be recovered."""
        with suppress(OSError):
            self.refuge.unlink()

    def _restore(self, version: str) -> None:
        self.text = version
        # Before it is read, since that is where a fault would strike.
        self._keep_safe()
        self.reread()

    def _keep_safe(self) -> None:
        self.unkept = None
        if not self.is_changed:
            self.abandon()
            return
        content = {"path": str(self.path), "text": self.text, "is_new": self.is_new}
        try:
            write_whole(self.refuge, json.dumps(content).encode())
        except OSError as error:
            self.unkept = error


def _refuge(path: Path) -> Path:
    return player_folder() / "recovery" / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}.json"


def rescues() -> list[Rescue]:
    found = []
    for file in sorted(_refuge(Path()).parent.glob("*.json")):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            content = json.loads(file.read_bytes())
            found.append(Rescue(Path(content["path"]), str(content["text"]), bool(content["is_new"])))
    return found


def give_up(rescue: Rescue) -> None:
    with suppress(OSError):
        _refuge(rescue.path).unlink()
