"""Options that several commands share, and how a command fails."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from game.cli import BAD_CALL, BAD_INPUT
from game.cli.terminal import say_aside
from game.text import Message, msg, tr
from game.turns.orders import look_up, suggesting

if TYPE_CHECKING:
    from game.content.problems import BadFile


class Language(StrEnum):
    EN = "en"
    FR = "fr"


# Help is given as a message's id, and `usage` translates it when it is shown. `usage` also acts on `--lang`.
Lang = Annotated[Language | None, typer.Option("--lang", metavar="en|fr", help=msg("The language: en or fr.").id)]
Json = Annotated[bool, typer.Option("--json", help=msg("Print JSON.").id)]
Text = Annotated[bool, typer.Option("--text", help=msg("Use the terminal, and no window.").id)]
Seed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", help=msg("A whole number that fixes the dice. Drawn at random if left out.").id
    ),
]
Sides = Annotated[
    list[str] | None, typer.Option("--side", metavar=msg("SIDE=LEVEL").id, help=msg("Who plays a side.").id)
]
_SOURCE = msg("A file, or a name from 'eperon list'.").id
ScenarioName = Annotated[str, typer.Argument(metavar=msg("SCENARIO").id, help=_SOURCE)]
ScenarioOrSave = Annotated[str, typer.Argument(metavar=msg("SCENARIO|SAVE").id, help=_SOURCE)]
Save = Annotated[Path, typer.Argument(metavar=msg("SAVE").id, readable=False, help=msg("A saved battle.").id)]


def fail(reason: object, status: int) -> NoReturn:
    say_aside(reason)
    raise typer.Exit(status)


def print_json(content: object) -> None:
    typer.echo(json.dumps(content, indent=2))


@contextmanager
def reporting_file_errors() -> Iterator[None]:
    """A file that cannot be written is reported by `usage`, for all commands alike."""
    from game.content.problems import BadFile

    try:
        yield
    except BadFile as bad:
        fail("\n".join([str(bad), *way_back(bad)]), BAD_INPUT)


def way_back(bad: "BadFile") -> Iterator[str]:
    """For a damaged save, the autosave that could stand in for it."""
    from game.battle import saves, shelf

    if bad.problems[0].code == saves.DAMAGED and (save := shelf.last_autosave(Path(bad.problems[0].file))):
        yield tr("The last autosave is whole ({battle}): {file}", battle=save.summary, file=str(save.path))


def assignments(pairs: list[str] | None, sides: Sequence[str], levels: Sequence[str]) -> dict[str, str]:
    """Read `--side SIDE=LEVEL` options."""

    def among(word: str, names: Sequence[str], problem: Message) -> str:
        return look_up(word, names) or fail(
            tr("{title}: {verdict}", title="--side", verdict=suggesting(problem, word, names)), BAD_CALL
        )

    chosen = {}
    for pair in pairs or ():
        side, equals, level = (part.strip() for part in pair.rpartition("="))
        if not equals:
            fail(msg("--side takes SIDE=LEVEL, not '{text}'", text=pair), BAD_CALL)
        side = among(side, sides, msg("there is no side '{name}'", name=side))
        chosen[side] = among(level, levels, msg("there is no level '{name}'", name=level))
    return chosen


def open_window(instead: Callable[[], None] | None = None, **opening: Any) -> None:
    """`opening` is what `launch` takes. With no display, `instead` does the same in the terminal."""
    from game.ui.display import NoDisplay, NoWindow
    from game.ui.launch import launch

    try:
        return launch(**opening)
    except NoWindow as reason:
        if not (instead and isinstance(reason, NoDisplay)):
            fail(reason, BAD_INPUT)
    say_aside(tr("No display to open a window on, so this goes on in the terminal."))
    return instead()
