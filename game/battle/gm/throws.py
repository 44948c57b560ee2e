"""An order or a deed that may wait on dice rolled at the table."""

from collections.abc import Callable, Iterator

from game.battle.gm.desk import aside
from game.battle.match import Match
from game.dice import Roll, TableDice, Thrower
from game.text import Message, msg
from game.turns.asking import Answer, AskingDice, RollWanted
from game.turns.draft import Beat
from game.turns.manager import Chapter
from game.world.units import Unit


class Attempt:
    """`play` adds a chapter to the match. It is run again with each answer, until it wants no more."""

    def __init__(self, match: Match, play: Callable[[TableDice], Chapter]) -> None:
        self.wanted: RollWanted | None = None
        # As it was at the start, or the answers would go to other rolls.
        self._match, self._custom, self._play = match, match.custom, play
        self._answers: list[Answer] = []

    def go_on(self, answer: Answer | None = None) -> Chapter | None:
        """None while a roll is `wanted`, and then the match is as it was. Raises `IllegalOrder`."""
        match = self._match
        self._answers += filter(None, [answer])
        assert match.state.roller
        dice = AskingDice(match.state.roller, self._asked, self._answers)
        try:
            chapter = self._play(dice)
        except RollWanted as wanted:
            self.wanted = wanted
            return None
        self.wanted = None
        if notes := [note for answered in dice.answered for note in _notes(*answered)]:
            told = Beat(aside(msg("dice at the table"), *notes), chapter.after)
            chapter = match.story[-1] = chapter._replace(beats=(*chapter.beats, told))
        return chapter

    def _asked(self, thrower: Thrower) -> Thrower | None:
        custom, world, (unit, who) = self._custom, self._match.state.world, thrower
        if not custom.gm:
            return None
        if unit is not None and not who and world.has(unit, Unit):
            who = next((hand.name for hand in self._match.rules.steward.hands(world, unit)), "")
        return Thrower(unit, who) if custom.every_roll or (unit, who) in custom.typed else None


def _notes(thrower: Thrower, answer: Answer, roll: Roll) -> Iterator[Message]:
    what = msg("{name}, {roll}", name=thrower.who, roll=roll.label) if thrower.who else roll.label
    if answer.modifier:
        yield msg("{roll}: modifier {value}", roll=what, value=answer.modifier.signed)
    if answer.difficulty is not None:
        yield msg("{roll}: difficulty set to {value}", roll=what, value=answer.difficulty)
    if answer.faces is not None:
        yield msg("{roll}: {total} typed in", roll=what, total=roll.total)
