"""Finding the file that another one names."""

import os
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.content.document import with_plain_blanks
from game.files import library_folder
from game.text import msg
from game.turns.orders import folded, nearest
from game.turns.spec import Mistake

DEEPEST_PATH = 50


def linked(holder: Path, text: str) -> Path:
    """A regular file, from the holder's folder or else from the player's library. Raises `Mistake`."""
    relative = text.strip().replace("\\", "/")
    if PureWindowsPath(relative).anchor:
        raise Mistake("bad_path", msg("give '{file}' as a path from this file’s folder", file=text))
    parts = PurePosixPath(relative).parts
    folders = [holder.parent] if ".." in parts else [holder.parent, library_folder()]
    for follow in (Path.joinpath, _loosely):
        for folder in folders if len(parts) <= DEEPEST_PATH else ():
            if os.path.isfile(path := follow(folder, *parts)):  # noqa: PTH113 (Path's raises on too long a name)
                return path
    problem = msg("there is no file '{file}' beside this one, or in your library", file=text)
    # Only from those two folders, so that a stranger's file cannot list any other.
    suffix, beside = Path(relative).suffix.lower(), folders if len(parts) == 1 and len(folders) > 1 else ()
    names = (Path(name) for folder in beside for name in _names_in(folder) if name not in (holder.name, relative))
    stems = {name.stem: name.name for name in names if name.suffix.lower() == suffix}
    if close := nearest(Path(relative).stem, stems):
        problem = msg("{problem}; did you mean '{name}'?", problem=problem, name=stems[close])
    raise Mistake("bad_path", problem)


def _loosely(folder: Path, *parts: str) -> Path:
    """As Windows or macOS would find it: in any case, and however the disk has stored its accents."""
    for part in parts:
        names = [] if os.path.exists(folder / part) else _names_in(folder)  # noqa: PTH110
        folder /= next((name for name in names if folded(with_plain_blanks(name)) == folded(part)), part)
    return folder


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(one.name for one in folder.iterdir() if with_plain_blanks(one.name).isprintable())
    except (OSError, ValueError):
        return []
