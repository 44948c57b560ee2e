"""The `eperon` command. Its commands, flags and JSON are public; this code is internal."""

import io
import os
import sys


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A legacy Windows console cannot print every sign the game uses, and what it types may not be UTF-8.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")

    from game.cli.commands import app
    from game.settings import load_settings, settings
    from game.text import system_language, use_language

    # The window says what is wrong with them. A script would not care.
    load_settings()
    use_language(settings().language or system_language())
    app(prog_name="eperon")
