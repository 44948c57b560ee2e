"""The commands that make scenarios. As with the others, each imports what it needs when it runs."""

import os
from pathlib import Path
from typing import Annotated

import typer

from game.cli import BAD_CALL, BAD_INPUT
from game.cli.options import Lang, Save, fail, open_window, print_json, reporting_file_errors
from game.cli.terminal import put, say_aside
from game.files import write_whole
from game.rules import DEFAULT, MODULES
from game.text import msg, tr
from game.turns.orders import look_up, suggesting

Output = Annotated[
    Path, typer.Option("-o", metavar=msg("SCENARIO.yaml").id, dir_okay=False, help=msg("The file to write.").id)
]
Force = Annotated[bool, typer.Option("--force", help=msg("Replace the file if there is one.").id)]


def edit(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar=msg("[FILE]").id, readable=False, help=msg("A scenario, a new file, or a stock name.").id
        ),
    ] = None,
    ruleset: Annotated[str, typer.Option(metavar="ID", help=msg("The rule system of a new file.").id)] = DEFAULT,
    lang: Lang = None,
) -> None:
    from game.content.stock import stock_scenarios
    from game.workshop import beginnings

    with reporting_file_errors():
        is_new = file and not (os.path.lexists(file) or look_up(str(file), stock_scenarios()))
        manuscript = beginnings.blank(_ruleset(ruleset), file) if is_new else file and beginnings.opened(file)
    open_window(editing=True, manuscript=manuscript)


def import_map(
    source: Annotated[
        Path,
        typer.Argument(
            metavar=msg("MAP").id, readable=False, help=msg("PNG, JPEG, WebP, .dd2vtt, .uvtt or .df2vtt.").id
        ),
    ],
    output: Output,
    ruleset: Annotated[str, typer.Option(metavar="ID", help=msg("The rule system of a new file.").id)] = DEFAULT,
    metres_per_square: Annotated[
        float | None,
        typer.Option(metavar="M", help=msg("How many metres a square is. Left out, it gives room to drive.").id),
    ] = None,
    force: Force = False,
    lang: Lang = None,
) -> None:
    from game.workshop import importing

    if metres_per_square is not None and not 0.01 <= metres_per_square <= 1000:
        fail(msg("--metres-per-square takes a number from 0.01 to 1000"), BAD_CALL)
    with reporting_file_errors():
        result = importing.imported(source, output, _ruleset(ruleset), metres_per_square)
        _make_way(output, force=force, content=result.text.encode())
        importing.keep_picture(result)
        write_whole(output, result.text.encode())
    put("\n".join([tr("Saved as {name}", name=str(output)), *map(str, result.notes)]))
    for warning in result.warnings:
        say_aside(f"{source}: warning: {warning}")


def export(
    source: Save,
    output: Output,
    round_: Annotated[
        int | None,
        typer.Option(
            "--round", metavar="N", min=1, help=msg("The round to start at, from 1. Where it was saved if left out.").id
        ),
    ] = None,
    force: Force = False,
    lang: Lang = None,
) -> None:
    from game.battle import saves
    from game.workshop import exporting

    with reporting_file_errors():
        match = saves.load(source)
        state = (
            next((after for _, after in match.beats() if after.turn.round == round_), None) if round_ else match.state
        )
        if state is None:
            fail(msg("the battle lasts only {rounds} rounds", rounds=match.state.turn.round), BAD_INPUT)
        if state.turn.result:
            fail(msg("the battle is over; choose an earlier moment with --round"), BAD_INPUT)
        _make_way(output, force=force)
        exporting.export(match, state, output)


def schema(
    ruleset: Annotated[
        str | None, typer.Argument(metavar=msg("[RULESET]").id, help=msg("One rule system. All if left out.").id)
    ] = None,
    lang: Lang = None,
) -> None:
    from game.workshop.schema import schema_for

    print_json(schema_for(ruleset and _ruleset(ruleset)))


def _ruleset(word: str) -> str:
    problem = msg("there is no rule system '{name}'", name=word)
    return look_up(word, MODULES) or fail(suggesting(problem, word, MODULES), BAD_CALL)


def _make_way(path: Path, *, force: bool, content: bytes | None = None) -> None:
    """A scenario that a GM has worked on is not replaced by a slip."""
    if not force and os.path.isfile(path) and path.read_bytes() not in (b"", content):  # noqa: PTH113 (Path's can raise)
        fail(msg("{file} is there already; give --force to replace it", file=str(path)), BAD_INPUT)
