"""A battle in the terminal: one order a line."""

from collections.abc import Iterator
from contextlib import suppress

import typer

from game.battle import shelf
from game.battle.log import how_it_ended, log_lines
from game.battle.match import Match
from game.career.records import note_result
from game.cli import INTERRUPTED
from game.cli.choices import first_hint, question_lines
from game.cli.narrator import Narrator
from game.cli.prompt import Prompt
from game.cli.prose import glossed, goal_lines, ledger_lines, objective_lines, unit_line
from game.cli.surroundings import Surroundings, extent_of
from game.cli.terminal import ask, say, say_aside
from game.content.problems import BadFile
from game.lab.debrief import report_lines
from game.text import tr
from game.text.failures import cannot_write
from game.text.language import translate
from game.turns.deploying import zone_for
from game.turns.manager import Chapter
from game.turns.orders import IllegalOrder
from game.turns.state import GM, Decision, State
from game.world.units import fighting, name_of, pose_of


def play_in_terminal(match: Match) -> None:
    """Ends with the battle. On `quit`, Ctrl-C or the end of the input, the battle is kept to be resumed."""
    battle = _TextBattle(match)
    try:
        battle.play()
    except EOFError:
        battle.put_away()
    except KeyboardInterrupt:
        battle.put_away()
        raise typer.Exit(INTERRUPTED) from None
    except OSError:  # the terminal has gone
        with suppress(OSError):
            battle.autosave()
        raise
    except Exception:
        say_aside(shelf.rescue(match))
        raise
    else:
        _conclude(match)


def _conclude(match: Match) -> None:
    """The result comes last, where a script looks for it."""
    say(report_lines(match))
    try:
        if (noted := note_result(match)) and noted.is_new_best:
            say([tr("New best against {level}!", level=translate(noted.record.level))])
    except BadFile as bad:
        say(problem.in_words for problem in bad.problems)
    except OSError as error:
        say([str(cannot_write(error))])
    say(_result_lines(match))


def print_replay(match: Match) -> None:
    """One that can still be resumed keeps its secrets."""
    viewer = GM if match.state.turn.result or match.custom.gm else None
    say([translate(match.state.setup.title), *log_lines(match.beats(), viewer)])
    say(_result_lines(match) if match.state.turn.result else [tr("The battle is not over.")])


def _result_lines(match: Match) -> Iterator[str]:
    result = match.state.turn.result
    assert result
    yield tr("{side} wins", side=", ".join(map(glossed, result.winners))) if result.winners else tr("Draw")
    yield how_it_ended(result)
    yield from ledger_lines(match.rules, match.state)


class _TextBattle:
    def __init__(self, match: Match) -> None:
        self.match, self.narrator, self.prompt = match, Narrator(match), Prompt(match)
        self._kept, self._kept_at = match.story[-1], ""
        self._round = match.state.turn.round
        # What has been said already, and is said again only when it changes.
        self._led_in: Chapter | None = None
        self._standing: object = None
        self._progress: list[str] = []

    def play(self) -> None:
        match = self.match
        say(self._briefing())
        self.narrator.catch_up()
        while decision := match.decision:
            if match.seats[decision.side].is_human:
                self._take_line(decision)
            else:
                match.play(match.computer_order(decision))
            self.narrator.catch_up()
        if match.humans:
            self._try_autosave()

    def autosave(self) -> None:
        """A battle in which nothing new has happened is left alone, as its autosave may be further on."""
        if self.match.story[-1] is not self._kept:
            self._kept_at, self._kept = str(shelf.autosave(self.match)), self.match.story[-1]

    def put_away(self) -> None:
        if self._try_autosave() and self._kept_at:
            call = f'eperon play "{self._kept_at}" --text'
            say_aside("\n" + tr("The battle is kept. To resume it: {call}", call=call))

    def _briefing(self) -> Iterator[str]:
        view = self.match.state.view(self.narrator.listener)
        self._progress = list(objective_lines(view))
        yield from filter(None, map(translate, (view.setup.title, view.setup.briefing)))
        for side, seat in self.match.seats.items():
            yield tr("{side} is played by: {who}", side=glossed(side), who=seat.name or translate(seat.control))
        yield from goal_lines(view)
        if self.match.humans:
            yield first_hint(self.match.rules)

    def _take_line(self, decision: Decision) -> None:
        state = self.match.state
        if state.turn.round > self._round:
            self._round = state.turn.round
            self._try_autosave()
        self.narrator.turn_to(decision.side)
        if self.match.story[-1] is not self._led_in:
            self._led_in = self.match.story[-1]
            say(self._lead_in(state.view(decision.side), decision))
        line = ask(".".join(filter(None, (name_of(state.world, decision.unit), decision.station))))
        self.narrator.note_answer()
        try:
            say(self.prompt.answer(decision, line))
        except IllegalOrder as refusal:
            say([refusal, *([tr("You could type: {order}", order=str(refusal.offer))] if refusal.offer else [])])
        except OSError as error:
            if not error.filename:
                raise
            say([cannot_write(error)])

    def _lead_in(self, view: State, decision: Decision) -> Iterator[str]:
        """What a glance at the window would tell: progress, where the unit stands, and any question put to it."""
        rules, progress = self.match.rules, list(objective_lines(view))
        yield from (line for line in progress if line not in self._progress)
        self._progress = progress
        if decision.deploying:
            yield from self._deployment(view, decision)
            return
        standing = view.turn.round, decision.unit, pose_of(view.world, decision.unit)
        if standing != self._standing:
            self._standing = standing
            yield from Surroundings(rules, view, decision.unit).in_brief()
        yield from question_lines(rules.controls(view, decision))

    def _deployment(self, view: State, decision: Decision) -> Iterator[str]:
        own = [entity for entity, unit in fighting(view.world) if unit.side == decision.side]
        standing = [(entity, pose_of(view.world, entity)) for entity in own]
        if standing != self._standing:
            self._standing, zone = standing, zone_for(view.world, decision.side)
            yield from (unit_line(self.match.rules, view, entity) for entity in own)
            yield tr(
                "Deploy in {zone} with '{example}', then type ready",
                zone=f"{zone.name} ({extent_of(view, zone.shape)})",
                example=f"{name_of(view.world, decision.unit)} deploy X,Y heading=N",
            )

    def _try_autosave(self) -> bool:
        try:
            self.autosave()
        except OSError as error:
            say([cannot_write(error)])
            return False
        return True
