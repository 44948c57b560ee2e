"""Plain lines out and typed lines in, as a screen reader or a script needs them."""

import sys
from collections.abc import Iterable

import typer
from rich.console import Console


def say(lines: Iterable[object]) -> None:
    for line in lines:
        # A screen reader pauses at a comma, but names a middle dot or skips it.
        typer.echo(str(line).replace(" · ", ", "))


def say_aside(line: object) -> None:
    """What is no part of the battle stays out of a script's transcript."""
    typer.echo(str(line), err=True)


def ask(prompt: str) -> str:
    """Raises `EOFError` on `quit`, or when the input ends."""
    typer.echo(f"{prompt}> ", nl=False)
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
    console = Console()
    console.clear()
    if console.is_terminal and not (console.legacy_windows or console.is_dumb_terminal):
        typer.echo("\x1b[3J", nl=False)  # what has scrolled off, too
