"""Telling each player at one terminal what their side has seen, and nothing more (G10)."""

from game.battle.log import log_lines
from game.battle.match import Match
from game.cli import terminal
from game.text import tr
from game.turns.draft import Beat
from game.turns.state import Private
from game.world.units import Unit, allies_of


class Narrator:
    """`listener` is the side at the keyboard, or None for what all may know."""

    def __init__(self, match: Match) -> None:
        self.match = match
        humans = match.humans
        self.listener = humans[0] if len(humans) == 1 else None
        # Someone who resumes a battle is spared all but its last two rounds. A script gets the whole log.
        since = match.state.turn.round - 1 if terminal.is_live() and match.decision else 0
        first = next(index for index, chapter in enumerate(match.story) if chapter.after.turn.round >= since)
        self._told: dict[str | None, int] = dict.fromkeys([None, *humans], first)
        self._unread = False

    def catch_up(self) -> None:
        for side, told in self._told.items():
            self._told[side] = min(told, len(self.match.story))  # after an undo
        self._tell(self._news())

    def note_answer(self) -> None:
        """Whoever types has read what came before."""
        self._unread = False

    def turn_to(self, side: str) -> None:
        """A script is never made to wait, so only people get the pauses. Raises `EOFError` if they quit in one."""
        last = self.listener
        if side == last:
            return
        if not (self._has_secrets(side, last) or self._has_secrets(last, side)) or not terminal.is_live():
            self.listener = side
            self._tell([beat for beat in self._news() if not beat.event.is_seen_by(last)])
            return
        if last:
            if self._unread:
                terminal.ask(tr("Press Enter to clear the screen"))
            terminal.wipe()
        terminal.ask(tr("Your turn, {player}. When the others look away, press Enter", player=side))
        self.listener = side
        self._tell([beat for beat in self._news() if last or not beat.event.is_seen_by(None)])

    def _news(self) -> list[Beat]:
        story = self.match.story
        told, self._told[self.listener] = self._told[self.listener], len(story)
        return [beat for chapter in story[told:] for beat in chapter.beats]

    def _tell(self, beats: list[Beat]) -> None:
        lines = list(log_lines(beats, self.listener))
        self._unread |= bool(lines)
        terminal.say(lines)

    def _has_secrets(self, side: str | None, other: str | None) -> bool:
        state = self.match.state
        if side is None:
            return False
        if any(decision.sealed for decision in state.turn.pending):
            return True
        own, public = state.view(side).world, state.view(None).world
        hiding = len(own.all(Unit)) > len(public.all(Unit)) or bool(own.all(Private))
        return hiding and other not in allies_of(state.world, side)
