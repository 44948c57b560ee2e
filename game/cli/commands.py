"""The commands and their flags. Each imports what it needs when it runs, so headless ones load no pygame."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from game.cli import BAD_CALL, BAD_INPUT, workshop
from game.cli.options import (
    Json,
    Lang,
    Save,
    ScenarioName,
    ScenarioOrSave,
    Seed,
    Sides,
    Text,
    assignments,
    fail,
    open_window,
    print_json,
    reporting_file_errors,
)
from game.cli.terminal import put, say_aside
from game.cli.usage import Command, Commands
from game.collector import loading
from game.text import Message, msg

if TYPE_CHECKING:
    from game.battle.match import Match

SMALLEST_PICTURE = 200
LARGEST_PICTURE = 8000

app = typer.Typer(cls=Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
_Run = TypeVar("_Run", bound=Callable[..., None])


def command(summary: Message, name: str | None = None) -> Callable[[_Run], _Run]:
    return app.command(name, cls=Command, help=summary.id)


@app.callback(
    invoke_without_command=True,
    help=msg("Éperon, a tactical board game of vehicle combat. With no command, opens the main menu.").id,
)
def menu(context: typer.Context, text: Text = False, lang: Lang = None) -> None:
    if context.invoked_subcommand is None:
        if text:
            _text_menu()
        else:
            open_window(_text_menu)
    elif text:
        fail(msg("--text goes after play or replay, or by itself"), BAD_CALL)


def _text_menu() -> None:
    from game.cli.text_menu import text_menu

    text_menu()


@command(msg("Play a scenario, or resume a save. Levels: human, random, rookie, veteran, ace."))
def play(
    source: ScenarioOrSave,
    seed: Seed = None,
    side: Sides = None,
    gm: Annotated[
        bool, typer.Option("--gm", help=msg("Run it as the GM, who sees and may change everything.").id)
    ] = False,
    text: Text = False,
    lang: Lang = None,
) -> None:
    from game.cli.text_play import play_in_terminal

    if gm and text:
        fail(msg("--gm needs the window, and does not go with --text"), BAD_CALL)
    match = _match_from(source, seed, side)
    match.custom = replace(match.custom, gm=gm or match.custom.gm)
    if text:
        play_in_terminal(match)
    else:
        open_window(None if gm else partial(play_in_terminal, match), match=match)


@command(msg("Watch a saved battle from its start."))
def replay(source: Save, text: Text = False, lang: Lang = None) -> None:
    from game.battle import saves
    from game.cli.text_play import print_replay

    with reporting_file_errors():
        match = saves.load(source)
    if text:
        print_replay(match)
    else:
        open_window(partial(print_replay, match), match=match, replay=True)


command(msg("Open the scenario editor."))(workshop.edit)
command(msg("Make a scenario of a battle map, with its walls and doors and a unit for each of two sides."), "import")(
    workshop.import_map
)
command(msg("Make a scenario that starts from a moment of a saved battle."))(workshop.export)
command(msg("Print a JSON Schema of scenarios and catalogues, for completion in a text editor."))(workshop.schema)


@command(msg("List the stock scenarios."), "list")
def list_scenarios(as_json: Json = False, lang: Lang = None) -> None:
    from game.content.scenario import load_scenario
    from game.content.stock import stock_scenarios

    stock = [(name, load_scenario(path), path) for name, path in stock_scenarios().items()]
    if as_json:
        print_json(
            [
                {"name": name, "ruleset": one.ruleset, "title": one.title, "sides": one.sides, "path": str(path)}
                for name, one, path in stock
            ]
        )
    else:
        for name, one, _ in stock:
            put(f"{name:<18}{one.ruleset:<10}{one.title} ({', '.join(one.sides)})")


@command(msg("Find what is wrong with scenarios, catalogues or saves. Prints nothing if all is well."))
def check(
    files: Annotated[
        list[str], typer.Argument(metavar=msg("FILE...").id, help=msg("Scenarios, catalogues or saves.").id)
    ],
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    with loading():
        from game.battle.opening import problems_in

    problems = [problem for file in files for problem in problems_in(file)]
    if as_json:
        print_json([asdict(problem) | {"message": str(problem.message)} for problem in problems])
    elif problems:
        put("\n".join(map(str, problems)))
    if any(problem.severity == "error" for problem in problems):
        raise typer.Exit(BAD_INPUT)


@command(msg("Give the exact odds of an order in the opening position, as if it were that unit's turn."))
def odds(
    source: ScenarioName,
    order: Annotated[
        list[str], typer.Argument(metavar=msg("ORDER").id, help=msg('An order, such as "alpha fire gun at bravo".').id)
    ],
    assume: Annotated[
        list[str] | None, typer.Option(metavar=msg("ORDER").id, help=msg("Take this order as done first.").id)
    ] = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    from game.battle.odds import look_ahead, odds_of, view_for
    from game.cli.prose import forecast_lines
    from game.content.scenario import load_scenario
    from game.rules import rule_system

    with reporting_file_errors():
        scenario = load_scenario(source)
    view = view_for(scenario.opening, " ".join(order))
    found = look_ahead(rule_system(scenario.ruleset), view, " ".join(order), assume or ())
    if as_json:
        print_json(asdict(odds_of(view, found)))
    elif not found.refusal:
        put("\n".join(forecast_lines(view, found)))
    if found.refusal:
        fail(found.refusal, BAD_INPUT)


@command(msg("Play many battles between computer players. Levels: random, rookie (the default), veteran, ace."))
def sim(
    source: ScenarioName,
    battles: Annotated[
        int,
        typer.Option(
            "-n",
            metavar="N",
            min=1,
            max=10_000_000,
            help=msg("How many battles, from 1 to ten million. 100 if left out.").id,
        ),
    ] = 100,
    seed: Seed = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=msg("How many processes, from 1. One for each core if left out.").id),
    ] = None,
    side: Sides = None,
    vary: Annotated[
        str | None, typer.Option(metavar=msg("KEY=a,b").id, help=msg("Compare values of one key of the file.").id)
    ] = None,
    as_json: Json = False,
    csv: Annotated[
        Path | None,
        typer.Option(
            metavar=msg("FILE").id, dir_okay=False, help=msg("A file to write, with a row for each battle.").id
        ),
    ] = None,
    save_dir: Annotated[
        Path | None,
        typer.Option(metavar=msg("DIR").id, file_okay=False, help=msg("A folder in which to save every battle.").id),
    ] = None,
    heat: Annotated[
        Path | None,
        typer.Option(
            metavar=msg("FILE.png").id, dir_okay=False, help=msg("A picture to write, of where units were lost.").id
        ),
    ] = None,
    lang: Lang = None,
) -> None:
    from game.cli.sim import Simulation

    if heat and heat.suffix.lower() != ".png":
        fail(msg("--heat takes a file name that ends in .png"), BAD_CALL)
    with reporting_file_errors():
        Simulation(source, battles, seed, side, vary, save_dir).run(jobs, csv, heat, as_json=as_json)


@command(msg("Draw a scenario's opening position, or a save's, as a picture. Needs no display."))
def render(
    source: ScenarioOrSave,
    output: Annotated[
        Path, typer.Option("-o", metavar=msg("FILE.png").id, dir_okay=False, help=msg("The file to write.").id)
    ],
    size: Annotated[
        str, typer.Option(metavar=msg("WxH").id, help=msg("Its size in pixels. 1600x900 if left out.").id)
    ] = "1600x900",
    hidden: Annotated[
        bool | None, typer.Option("--hidden/--no-hidden", help=msg("Whether hidden units show.").id)
    ] = None,
    lang: Lang = None,
) -> None:
    from game.battle.opening import position_in

    found = re.fullmatch(r"(\d{1,6})[x×](\d{1,6})", size.strip().lower())
    if not found or not all(SMALLEST_PICTURE <= int(side) <= LARGEST_PICTURE for side in found.groups()):
        fail(
            msg("--size takes WxH, each from {least} to {most}", least=SMALLEST_PICTURE, most=LARGEST_PICTURE), BAD_CALL
        )
    if output.suffix.lower() != ".png":
        fail(msg("-o takes a file name that ends in .png"), BAD_CALL)
    with reporting_file_errors():
        state = position_in(source, hidden)

        from game.ui.picture import save_picture

        save_picture(state, (int(found[1]), int(found[2])), output)


def _match_from(source: str, seed: int | None, sides: list[str] | None) -> "Match":
    from game.battle.match import CONTROLS, Seat
    from game.battle.opening import match_in

    with reporting_file_errors():
        match, warnings = match_in(source, seed)
    for warning in warnings:
        say_aside(warning)
    for side, control in assignments(sides, list(match.seats), CONTROLS).items():
        if match.seats[side].control != control:
            match.seats[side] = Seat(control)
    return match
