"""Options that several commands share, and how a command fails."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated, Any, NoReturn

import typer

from game.text import Message, msg, use_language
from game.turns.orders import look_up, suggesting

BAD_INPUT = 1
BAD_CALL = 2


class Language(StrEnum):
    EN = "en"
    FR = "fr"


def _speak(language: Language | None) -> None:
    if language:
        use_language(Language(language).value)


Lang = Annotated[Language | None, typer.Option("--lang", callback=_speak, help="The language of prose.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Fix the dice. Drawn at random if left out.")]
Sides = Annotated[list[str] | None, typer.Option("--side", metavar="SIDE=LEVEL", help="Who plays a side.")]
ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A file, or a name from `eperon list`.")]
ScenarioOrSave = Annotated[str, typer.Argument(metavar="SCENARIO|SAVE", help="A file, or a name from `eperon list`.")]


def fail(reason: object, status: int) -> NoReturn:
    typer.echo(str(reason), err=True)
    raise typer.Exit(status)


def print_json(content: object) -> None:
    typer.echo(json.dumps(content, indent=2))


@contextmanager
def reporting_file_errors() -> Iterator[None]:
    from game.content.problems import BadFile

    try:
        yield
    except BadFile as bad:
        fail(bad, BAD_INPUT)
    except OSError as error:
        if isinstance(error, BrokenPipeError):
            raise
        fail(msg("cannot write {file}: {reason}", file=str(error.filename), reason=str(error.strerror)), BAD_INPUT)


def assignments(pairs: list[str] | None, sides: Sequence[str], levels: Sequence[str]) -> dict[str, str]:
    """Read `--side SIDE=LEVEL` options."""

    def among(word: str, names: Sequence[str], problem: Message) -> str:
        return look_up(word, names) or fail(f"--side: {suggesting(problem, word, names)}", BAD_CALL)

    chosen = {}
    for pair in pairs or ():
        side, equals, level = (part.strip() for part in pair.rpartition("="))
        if not equals:
            fail(msg("--side takes SIDE=LEVEL, not '{text}'", text=pair), BAD_CALL)
        side = among(side, sides, msg("there is no side '{name}'", name=side))
        chosen[side] = among(level, levels, msg("there is no level '{name}'", name=level))
    return chosen


def open_window(**opening: Any) -> None:
    """`opening` is what `launch` takes."""
    from game.ui.display import NoWindow
    from game.ui.launch import launch

    try:
        launch(**opening)
    except NoWindow as reason:
        fail(reason, BAD_INPUT)
