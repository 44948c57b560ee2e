"""The `eperon` command. Its commands, flags and JSON are public; this code is internal."""

import io
import os
import sys
import threading
from contextlib import suppress

from game.collector import collect_seldom, loading

BAD_INPUT = 1
BAD_CALL = 2
INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Or pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A legacy Windows console cannot print every sign the game uses, and what it types may not be UTF-8.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    threading.excepthook = lambda raised: _own_up(raised.exc_value)
    sys.unraisablehook = lambda raised: _own_up(raised.exc_value)
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        _own_up(error)
        sys.exit(BAD_INPUT)


def _run() -> None:
    collect_seldom()
    with loading():
        from game.cli.commands import app
        from game.settings import load_settings, settings
        from game.text import system_language, use_language

    # The window says what is wrong with them. A script would not care.
    load_settings()
    use_language(settings().language or system_language())
    app(prog_name="eperon")


def _own_up(error: BaseException | None) -> None:
    """It needs no library, as a broken one may be the fault."""
    if isinstance(error, Exception):
        from game import faults
        from game.text.plain import plain

        lines = faults.apology(error), faults.report(error)
        with suppress(OSError):
            print(plain("\n".join(map(str, lines))), file=sys.stderr)
