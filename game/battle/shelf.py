"""The player's folder of saves, and the autosaves in it."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from game.battle import saves
from game.battle.match import Match
from game.files import player_folder

AUTOSAVES_KEPT = 10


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


def _autosaves() -> Path:
    return player_folder() / "autosaves"


def save_path(name: str) -> Path:
    """Any name a player types becomes a file name that every system accepts."""
    stem = re.sub(r"[^\w ,()'-]+", "_", name).strip()[:80] or "battle"
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE)
    return player_folder() / "saves" / f"{stem}{'_' if reserved else ''}.json"


def autosave(match: Match) -> None:
    """Each battle has its own, so starting one never costs another."""
    saves.save(match, _autosaves() / save_path(f"{match.state.setup.title[:40]} {match.seed}").name)
    for old in sorted(_autosaves().glob("*.json"), key=lambda path: path.stat().st_mtime)[:-AUTOSAVES_KEPT]:
        old.unlink()


def shelved() -> list[Shelved]:
    """Newest first."""
    paths = [
        path for folder in (save_path("").parent, _autosaves()) for path in folder.glob("*.json") if path.is_file()
    ]
    return sorted(map(_glance, paths), key=lambda entry: -entry.modified)


def _glance(path: Path) -> Shelved:
    modified = path.stat().st_mtime
    try:
        summary = json.loads(path.read_bytes())["summary"]
        return Shelved(path, modified, str(summary["title"]), int(summary["round"]), bool(summary["over"]))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return Shelved(path, modified)
