"""Reports of internal errors. The player is told where the traceback is, and is never shown it."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib import metadata
from pathlib import Path

from game.files import player_folder, write_whole
from game.text import Message, msg
from game.text.failures import reason_for

REPORTS_KEPT = 20
_LONGEST_GIST = 120  # letters
_PACKAGES = ("eperon", "pygame-ce", "pygame_gui", "pymunk", "pydantic")


def gist(error: BaseException) -> str:
    return traceback.format_exception_only(error)[0].splitlines()[0][:_LONGEST_GIST]


def apology(error: BaseException) -> Message:
    return msg("Éperon has met an internal error ({error}).", error=gist(error))


def stamp() -> str:
    """The time, for a file's name."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"[:-3]


def report(error: BaseException) -> Message:
    """Write one, and say where it is. If the player's folder will not take it, the system's temporary one may."""
    content, name = _text_of(error).encode(errors="replace"), f"eperon-{stamp()}.txt"
    try:
        try:
            write_whole(path := player_folder() / "reports" / name, content)
            for old in sorted(set(path.parent.glob("eperon-*.txt")) - {path}, reverse=True)[REPORTS_KEPT - 1 :]:
                with suppress(OSError):
                    old.unlink()
        except OSError:
            write_whole(path := Path(tempfile.gettempdir(), name), content)
    except OSError as failure:
        return msg("No report could be written: {reason}.", reason=reason_for(failure))
    return msg("A report for the developers is in {file}", file=str(path))


def _text_of(error: BaseException) -> str:
    lines = [f"Python {platform.python_version()} on {platform.platform()}"]
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{package} {metadata.version(package)}")
    return "\n".join([*lines, f"arguments: {sys.argv[1:]}", "", "".join(traceback.format_exception(error))])
