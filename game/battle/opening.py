"""Opening whatever a player names: a stock scenario, a scenario file or a save."""

from pathlib import Path

from game.battle import saves
from game.battle.match import Match, draw_seed, seats_for
from game.content.problems import BadFile, Problem
from game.content.scenario import check, load_scenario
from game.content.stock import locate
from game.turns.state import State


def match_in(source: str | Path, seed: int | None = None) -> tuple[Match, tuple[Problem, ...]]:
    """A battle and its file's warnings. A save keeps its own dice, whatever `seed` is."""
    if saves.is_save(path := locate(source)):
        return saves.load(path), ()
    scenario = load_scenario(path)
    return Match(scenario.opening, seats_for(scenario), draw_seed() if seed is None else seed), scenario.warnings


def position_in(source: str | Path, hidden: bool | None = None) -> State:
    """Unless told, a scenario has its `hidden` units, and a save has only what every side may see."""
    is_save = saves.is_save(path := locate(source))
    state = saves.load(path).state if is_save else load_scenario(path).opening
    return state if (not is_save if hidden is None else hidden) else state.view(None)


def problems_in(source: str | Path) -> tuple[Problem, ...]:
    try:
        if not saves.is_save(path := locate(source)):
            return check(path)
        saves.load(path)
    except BadFile as bad:
        return bad.problems
    return ()
