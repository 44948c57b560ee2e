"""Finding the file that another one names."""

import os
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.content.document import with_plain_blanks
from game.files import library_folder
from game.text import msg
from game.turns.orders import folded
from game.turns.spec import Mistake


def linked(holder: Path, text: str) -> Path:
    """A regular file, from the holder's folder or else from the player's library. Raises `Mistake`."""
    relative = text.strip().replace("\\", "/")
    if PureWindowsPath(relative).anchor:
        raise Mistake("bad_path", msg("give '{file}' as a path from this file’s folder", file=text))
    parts = PurePosixPath(relative).parts
    for follow in (Path.joinpath, _loosely):
        if os.path.isfile(path := follow(holder.parent, *parts)):  # noqa: PTH113 (Path's raises on too long a name)
            return path
        if ".." not in parts and os.path.isfile(path := follow(library_folder(), *parts)):  # noqa: PTH113
            return path
    raise Mistake("bad_path", msg("there is no file '{file}' beside this one, or in your library", file=text))


def _loosely(folder: Path, *parts: str) -> Path:
    """As Windows or macOS would find it: in any case, and however the disk has stored its accents."""
    for part in parts:
        try:
            names = [] if os.path.exists(folder / part) else sorted(one.name for one in folder.iterdir())  # noqa: PTH110
        except (OSError, ValueError):
            names = []
        folder /= next((name for name in names if folded(with_plain_blanks(name)) == folded(part)), part)
    return folder
