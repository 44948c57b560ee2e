"""The main menu, in the terminal: pick a scenario or a save, and who plays each side."""

from collections.abc import Iterator
from pathlib import Path

from game.battle import shelf
from game.battle.match import CONTROLS, Match, Seat
from game.battle.opening import match_in
from game.cli.options import way_back
from game.cli.terminal import ask, say
from game.cli.text_play import play_in_terminal, print_replay
from game.content.problems import BadFile
from game.content.scenario import stock_scenario
from game.content.stock import stock_of, stock_scenarios
from game.rules import MODULES, rule_system
from game.text import msg, tr
from game.text.language import translate
from game.turns.orders import look_up, suggesting

SAVES_LISTED = 10


def text_menu() -> None:
    try:
        match = _pick_battle()
        if not match.state.turn.result:
            _pick_players(match)
    except EOFError:
        return
    (print_replay if match.state.turn.result else play_in_terminal)(match)


def _pick_battle() -> Match:
    """In two short lists, as a screen reader cannot skim a long one."""
    primers = {ruleset: rule_system(ruleset).primer for ruleset in MODULES}
    groups = {ruleset: tr("{title}: {verdict}", title=one.name, verdict=one.pitch) for ruleset, one in primers.items()}
    saves = {str(save.path): _label(save) for save in shelf.shelved(SAVES_LISTED) if save.title}
    while True:
        say(["Éperon", *_numbered([*groups.values(), *[tr("Load a battle")] * bool(saves)])])
        say([tr("Type a number, or the name of a scenario or a file. Type quit to leave.")])
        answer = _choose(tr("Menu"), [*groups, *[""] * bool(saves)])
        if answer in groups or (answer == "" and saves):
            entries = _scenarios(answer) if answer else saves
            say([*_numbered(list(entries.values())), tr("Type a number, or press Enter to go back.")])
            answer = _choose(tr("Battle"), list(entries))
        if answer and (match := _opened(answer)):
            return match


def _scenarios(ruleset: str) -> dict[str, str]:
    """The one to learn on comes first."""
    first, paths = rule_system(ruleset).primer.first_battle, stock_scenarios()
    titles = {name: stock_scenario(name).title for name in sorted(stock_of(ruleset), key=first.__ne__)}
    return {
        str(paths[name]): tr("{title} (start here)", title=title) if name == first else title
        for name, title in titles.items()
    }


def _label(save: shelf.Shelved) -> str:
    return f"{save.summary} ({tr('Autosave') if save.is_autosave else save.path.stem})"


def _numbered(labels: list[str]) -> Iterator[str]:
    return (f"{number}. {label}" for number, label in enumerate(labels, 1))


def _choose(prompt: str, entries: list[str]) -> str | None:
    """The entry whose number is typed, or else the words as they are. None for an empty line."""
    numbers = {str(number): entry for number, entry in enumerate(entries, 1)}
    while (answer := ask(prompt)).isdecimal() and answer not in numbers:
        say([tr("Type a number from 1 to {count}.", count=len(entries))])
    return numbers.get(answer, answer or None)


def _opened(source: str) -> Match | None:
    try:
        match, warnings = match_in(Path(source.strip("\"'")))
    except BadFile as bad:
        say([*(problem.in_words for problem in bad.problems), *way_back(bad)])
        return None
    say(warning.in_words for warning in warnings)
    return match


def _pick_players(match: Match) -> None:
    controls = {translate(control): control for control in CONTROLS}
    say([tr("Who plays each side? Press Enter to keep the one in brackets."), ", ".join(_numbered(list(controls)))])
    for side, seat in match.seats.items():
        while answer := _choose(f"{side} ({translate(seat.control)})", list(controls)):
            if word := look_up(answer, [*controls, *CONTROLS]):
                control = controls.get(word, word)
                match.seats[side] = seat if control == seat.control else Seat(control)
                break
            say([suggesting(msg("there is no level '{name}'", name=answer), answer, controls)])
