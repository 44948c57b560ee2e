"""The commands and their flags. Each imports what it needs when it runs, so headless ones load no pygame."""

import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import workshop
from game.cli.options import (
    BAD_CALL,
    BAD_INPUT,
    Json,
    Lang,
    ScenarioName,
    ScenarioOrSave,
    Seed,
    Sides,
    assignments,
    fail,
    open_window,
    print_json,
    reporting_file_errors,
)
from game.text import msg

if TYPE_CHECKING:
    from game.battle.match import Match

SMALLEST_PICTURE = 200
LARGEST_PICTURE = 8000

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def menu(context: typer.Context, lang: Lang = None) -> None:
    """Éperon, a tactical board game of vehicle combat. With no command, opens the main menu."""
    if context.invoked_subcommand is None:
        open_window()


@app.command()
def play(
    source: ScenarioOrSave,
    seed: Seed = None,
    side: Sides = None,
    gm: Annotated[bool, typer.Option("--gm", help="Run it as the GM, who sees and may change everything.")] = False,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    lang: Lang = None,
) -> None:
    """Play a scenario, or resume a save. Levels: human, random, rookie, veteran, ace."""
    if gm and text:
        fail(msg("--gm needs the window, and does not go with --text"), BAD_CALL)
    match = _match_from(source, seed, side)
    match.custom = replace(match.custom, gm=gm or match.custom.gm)
    if text:
        from game.cli.text_play import play_in_terminal

        play_in_terminal(match)
    else:
        open_window(match=match)


@app.command()
def replay(source: Annotated[Path, typer.Argument(metavar="SAVE")], lang: Lang = None) -> None:
    """Watch a saved battle from its start."""
    from game.battle import saves

    with reporting_file_errors():
        match = saves.load(source)
    open_window(match=match, replay=True)


app.command()(workshop.edit)
app.command("import")(workshop.import_map)
app.command()(workshop.export)
app.command()(workshop.schema)


@app.command("list")
def list_scenarios(as_json: Json = False, lang: Lang = None) -> None:
    """List the stock scenarios."""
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
            typer.echo(f"{name:<18}{one.ruleset:<10}{one.title} ({', '.join(one.sides)})")


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")], as_json: Json = False, lang: Lang = None
) -> None:
    """Find what is wrong with scenarios, catalogues or saves. Prints nothing if all is well."""
    from game.battle.opening import problems_in

    problems = [problem for file in files for problem in problems_in(file)]
    if as_json:
        print_json([asdict(problem) | {"message": str(problem.message)} for problem in problems])
    elif problems:
        typer.echo("\n".join(map(str, problems)))
    if any(problem.severity == "error" for problem in problems):
        raise typer.Exit(BAD_INPUT)


@app.command()
def odds(
    source: ScenarioName,
    order: Annotated[list[str], typer.Argument(metavar="ORDER", help='Such as "alpha fire gun at bravo".')],
    assume: Annotated[list[str] | None, typer.Option(metavar="ORDER", help="Take this order as done first.")] = None,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Give the exact odds of an order in the opening position, as if it were that unit's turn."""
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
        typer.echo("\n".join(forecast_lines(view, found)))
    if found.refusal:
        fail(found.refusal, BAD_INPUT)


@app.command()
def sim(
    source: ScenarioName,
    battles: Annotated[int, typer.Option("-n", min=1, max=10_000_000, help="How many battles.")] = 100,
    seed: Seed = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. One for each core if left out.")] = None,
    side: Sides = None,
    vary: Annotated[str | None, typer.Option(metavar="KEY=a,b", help="Compare values of one key of the file.")] = None,
    as_json: Json = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Write a row a battle.")] = None,
    save_dir: Annotated[Path | None, typer.Option(metavar="DIR", file_okay=False, help="Save every battle.")] = None,
    heat: Annotated[
        Path | None, typer.Option(metavar="FILE.png", dir_okay=False, help="Draw where units were lost.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Play many battles between computer players. Levels: random, rookie (the default), veteran, ace."""
    from game.cli.sim import Simulation

    if heat and heat.suffix.lower() != ".png":
        fail(msg("--heat takes a file name that ends in .png"), BAD_CALL)
    with reporting_file_errors():
        Simulation(source, battles, seed, side, vary, save_dir).run(jobs, csv, heat, as_json=as_json)


@app.command()
def render(
    source: ScenarioOrSave,
    output: Annotated[Path, typer.Option("-o", metavar="FILE.png", dir_okay=False)],
    size: Annotated[str, typer.Option(metavar="WxH")] = "1600x900",
    hidden: Annotated[bool | None, typer.Option("--hidden/--no-hidden", help="Whether hidden units show.")] = None,
    lang: Lang = None,
) -> None:
    """Draw a scenario's opening position, or a save's, as a picture. Needs no display."""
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
        typer.echo(str(warning), err=True)
    for side, control in assignments(sides, list(match.seats), CONTROLS).items():
        if match.seats[side].control != control:
            match.seats[side] = Seat(control)
    return match
