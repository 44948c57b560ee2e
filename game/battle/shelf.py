"""The player's folder of saves, and the autosaves in it."""

import re
import sys
import unicodedata
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.battle import saves
from game.battle.match import Match
from game.content.problems import BadFile
from game.faults import gist, stamp
from game.files import player_folder
from game.text import Message, msg, tr
from game.text.failures import reason_for
from game.text.language import translate

AUTOSAVES_KEPT = 10
LONGEST_NAME = 120  # bytes


class Shelved(NamedTuple):
    """Enough of a save to list it. A damaged one has no title."""

    path: Path
    modified: float
    title: str = ""
    round: int = 0
    over: bool = False

    @property
    def is_autosave(self) -> bool:
        return self.path.parent == _autosaves()

    @property
    def when(self) -> str:
        return datetime.fromtimestamp(self.modified).strftime(tr("%Y-%m-%d %H:%M"))

    @property
    def summary(self) -> str:
        if not self.title:
            return tr("This file cannot be read")
        if self.over:
            return tr("{title}, finished", title=translate(self.title))
        return tr("{title}, round {round}", title=translate(self.title), round=self.round)


def _autosaves() -> Path:
    return player_folder() / "autosaves"


def save_path(name: str) -> Path:
    """Any name a player types becomes a file name that every system accepts."""
    plain = re.sub(r"[^\w ,()'-]+", "_", unicodedata.normalize("NFC", name))
    plain = plain.encode(sys.getfilesystemencoding(), "replace").decode(sys.getfilesystemencoding()).replace("?", "_")
    # File systems count bytes, not letters.
    stem = plain.strip().encode()[:LONGEST_NAME].decode(errors="ignore").strip() or "battle"
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE)
    return player_folder() / "saves" / f"{stem}{'_' if reserved else ''}.json"


def autosave(match: Match) -> Path:
    """Each battle has its own, so starting one never costs another. Raises OSError."""
    path = _autosaves() / save_path(f"{match.state.setup.title[:24]} {match.seed}").name
    saves.save(match, path)
    # This one is kept whatever its date, in case the clock has been put back.
    others = [old for _, old in _dated(_autosaves()) if old != path]
    for old in others[AUTOSAVES_KEPT - 1 :]:
        with suppress(OSError):
            old.unlink()
    return path


def rescue(match: Match) -> Message:
    """After an internal error: a save that no autosave replaces. Says where it is, or why there is none."""
    path = save_path(f"rescue-{stamp()}")
    try:
        saves.save(match, path)
    except Exception as error:  # the fault may lie in saving itself
        reason = reason_for(error) if isinstance(error, OSError) else gist(error)
        return msg("The battle could not be rescued: {reason}.", reason=reason)
    return msg("The battle is saved in {file}", file=str(path))


def last_autosave(damaged: Path) -> Shelved | None:
    """One that opens. It is of the damaged save's own battle if that can be told, and else the newest."""
    seed = saves.seed_in(damaged)
    for modified, path in sorted(_dated(_autosaves()), key=lambda entry: not entry[1].stem.endswith(f" {seed}")):
        with suppress(BadFile):
            saves.load(path)
            return _glance(path, modified)
    return None


def shelved(most: int | None = None) -> list[Shelved]:
    """Newest first. Each one listed is read whole."""
    return [_glance(path, modified) for modified, path in _dated(save_path("").parent, _autosaves())[:most]]


def _dated(*folders: Path) -> list[tuple[float, Path]]:
    """Newest first. Another copy of the game may be clearing out the same folder."""
    found = []
    for path in (path for folder in folders for path in folder.glob("*.json")):
        with suppress(OSError):
            if path.is_file():
                found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def _glance(path: Path, modified: float) -> Shelved:
    try:
        summary = saves.content_of(path)["summary"]
        return Shelved(
            path, modified, str(summary["title"])[:LONGEST_NAME], int(summary["round"]), bool(summary["over"])
        )
    except (BadFile, ValueError, LookupError, TypeError, OverflowError):
        return Shelved(path, modified)
