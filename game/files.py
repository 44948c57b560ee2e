"""Where the game's own files and the player's files are, and how to write one safely."""

import errno
import os
import re
import secrets
import shutil
import time
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout has it next door.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
RULEBOOK = _DATA / "docs" / "rules"
SCENARIOS = _DATA / "scenarios"

_UNFINISHED = re.compile(r"\.(.+)\.[0-9a-f]{16}\.part")
_LONGEST_NAME = 50  # letters, which are at most 200 of a name's 255 bytes
_LONGEST_WRITE = 30  # seconds; a younger part may be another process's, and still in hand


def player_folder() -> Path:
    """The folder for saves and crash reports. `EPERON_HOME` overrides the system's choice."""
    import platformdirs

    return Path(os.environ.get("EPERON_HOME") or platformdirs.user_data_dir("eperon", appauthor=False))


def config_folder() -> Path:
    """The folder for settings. `EPERON_HOME` overrides this too."""
    import platformdirs

    return Path(os.environ.get("EPERON_HOME") or platformdirs.user_config_dir("eperon", appauthor=False))


def library_folder() -> Path:
    """Catalogues and pictures that any scenario may name."""
    return player_folder() / "library"


def scenario_folder() -> Path:
    """Where the editor offers to save."""
    return player_folder() / "scenarios"


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that a failure part-way leaves the old one as it was. Raises OSError, naming `path`."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device, such as /dev/stdout, is written to and never replaced.
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Renaming over a file needs no right to it, and would undo the player's wish to keep it.
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    _clear_once(path.parent)
    unfinished = path.with_name(f".{path.name[:_LONGEST_NAME]}.{secrets.token_hex(8)}.part")
    try:
        with unfinished.open("xb") as file:
            # There may be no old file, and some disks have no modes.
            with suppress(OSError):
                shutil.copymode(path, unfinished)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def clear_leftovers(folder: Path) -> list[Path]:
    """Remove what killed writes have left in a folder. Returns the files that those were meant to become."""
    meant = []
    with suppress(OSError):
        for path in sorted(folder.glob(".*.part")):
            if (found := _UNFINISHED.fullmatch(path.name)) and time.time() - path.stat().st_mtime > _LONGEST_WRITE:
                path.unlink()
                meant.append(folder / found[1])
    return meant


# Not at every write, as a batch may fill a folder with thousands of saves.
_clear_once = lru_cache(maxsize=64)(clear_leftovers)


def interrupted_writes() -> list[Path]:
    """`clear_leftovers`, for the folders that the game writes to by itself."""
    home = player_folder()
    folders = [config_folder(), home]
    with suppress(OSError):
        folders += (*home.glob("*/"), *home.glob("*/*/"), *home.glob("*/*/*/"))
    return [path for folder in folders for path in clear_leftovers(folder)]


def set_aside(path: Path) -> Path:
    """Keep a file that cannot be read, under a name that is free. Raises `OSError`."""
    names = (path.with_suffix(f".old{number or ''}{path.suffix}") for number in count())
    return path.rename(next(name for name in names if not name.exists()))
