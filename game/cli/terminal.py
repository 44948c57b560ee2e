"""Plain lines out and typed lines in, as a screen reader or a script needs them."""

import sys
from collections.abc import Iterable

import typer

from game.text.plain import plain


def put(text: object, *, aside: bool = False, end: str = "\n") -> None:
    """All prose goes through here, as any of it may quote a stranger's file."""
    typer.echo(plain(str(text)) + end, nl=False, err=aside)


def say(lines: Iterable[object]) -> None:
    for line in lines:
        # A screen reader pauses at a comma, but names a middle dot or skips it.
        put(str(line).replace(" · ", ", "))


def say_aside(line: object) -> None:
    """What is no part of the battle stays out of a script's transcript."""
    put(line, aside=True)


def ask(prompt: str) -> str:
    """Raises `EOFError` on `quit`, or when the input ends."""
    put(f"{prompt}> ", end="")
    line = sys.stdin.readline() if sys.stdin else ""
    if not line and is_live():
        typer.echo()  # Ctrl-D leaves the cursor after the prompt
    if not line or line.strip().lower() == "quit":
        raise EOFError
    return line.strip()


def is_live() -> bool:
    """Whether people are typing and reading, and not a script."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def wipe() -> None:
    from rich.console import Console

    console = Console()
    console.clear()
    if console.is_terminal and not (console.legacy_windows or console.is_dumb_terminal):
        typer.echo("\x1b[3J", nl=False)  # what has scrolled off, too
