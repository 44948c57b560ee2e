"""A battle in progress: who sits where, all that has happened, and undo."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.ai import LEVELS
from game.battle.custom import Custom
from game.battle.puzzle import Puzzle
from game.content.scenario import Scenario
from game.dice import TableDice
from game.rules import rule_system
from game.turns import manager
from game.turns.draft import Beat
from game.turns.events import Kind
from game.turns.manager import Chapter
from game.turns.orders import Order
from game.turns.state import Decision, State

HUMAN = "human"
CONTROLS = (HUMAN, *LEVELS)
# Like a roll, what a player has learnt (G10), or a GM has done, is not a player's to take back.
NEWS = (Kind.REVEAL, Kind.MESSAGE, Kind.GM)


@dataclass(frozen=True, slots=True)
class Seat:
    """Who plays a side: a human, who may give a name, or a computer level."""

    control: str
    name: str = ""

    @property
    def is_human(self) -> bool:
        return self.control == HUMAN


def draw_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def seats_for(scenario: Scenario) -> dict[str, Seat]:
    return {side: Seat(control) for side, control in scenario.controls.items()}


class Match:
    def __init__(
        self, opening: State, seats: Mapping[str, Seat], seed: int, story: list[Chapter] | None = None
    ) -> None:
        """Roll the battle up to its first decision, unless a `story` is given to resume."""
        self.rules = rule_system(opening.setup.ruleset)
        self.opening = opening
        self.seats = dict(seats)
        self.seed = seed
        self.custom = Custom()
        self.story = story or [manager.begin(self.rules, opening, seed)]

    @property
    def state(self) -> State:
        return self.story[-1].after

    @property
    def decision(self) -> Decision | None:
        """The next decision. Among several the computer's come first, so that it keeps nobody waiting."""
        return min(self.state.turn.pending, key=lambda decision: self.seats[decision.side].is_human, default=None)

    @property
    def humans(self) -> list[str]:
        """The sides that people play."""
        return [side for side, seat in self.seats.items() if seat.is_human]

    def beats(self) -> Iterator[Beat]:
        return (beat for chapter in self.story for beat in chapter.beats)

    def play(self, order: Order, dice: TableDice | None = None) -> Chapter:
        self.story.append(manager.play(self.rules, self.state, order, dice))
        return self.story[-1]

    def puzzle(self, decision: Decision, chapter: int | None = None) -> Puzzle:
        """For the seated level, now or for a past chapter. Whims come from its number, so a reload repeats them."""
        chapter = len(self.story) if chapter is None else chapter
        view = self.story[chapter - 1].after.view(decision.side).without_pictures()
        return Puzzle(view, decision, self.seats[decision.side].control, f"player {self.seed} {chapter}")

    def computer_order(self, decision: Decision) -> Order:
        return self.puzzle(decision).solve()

    def play_out(self) -> None:
        """Let the computer play until a human must decide or the battle ends."""
        while (decision := self.decision) and not self.seats[decision.side].is_human:
            self.play(self.computer_order(decision))

    def _undo_point(self) -> int | None:
        for index in range(len(self.story) - 1, 0, -1):
            chapter, before = self.story[index], self.story[index - 1].after
            # The roller knows of a die that no event tells; the events know of dice that were typed in.
            rolled, unsealed = (
                chapter.after.roller != before.roller,
                before.turn.sealed and not chapter.after.turn.sealed,
            )
            if rolled or unsealed or any(event.rolls or event.kind in NEWS for event, _ in chapter.beats):
                return None
            if chapter.side and self.seats[chapter.side].is_human:
                # Once the keyboard has changed hands, a sealed order is out of reach.
                handed_over = self.decision and self.decision.sealed and self.decision.side != chapter.side
                return None if handed_over else index
        return None

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> bool:
        """Take back the last human order and the computer's replies, unless a die or a secret has come out since."""
        if (index := self._undo_point()) is not None:
            del self.story[index:]
        return index is not None

    def rematch(self) -> "Match":
        """The same scenario with new dice, and everyone moved one side along."""
        seats = list(self.seats.values())
        match = Match(self.opening, dict(zip(self.seats, seats[-1:] + seats[:-1], strict=True)), draw_seed())
        match.custom = Custom(gm=self.custom.gm)
        return match
