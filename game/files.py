"""Where the game's own files and the player's files are, and how to write one safely."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout has it next door.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
RULEBOOK = _DATA / "docs" / "rules"
SCENARIOS = _DATA / "scenarios"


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
    unfinished = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()
