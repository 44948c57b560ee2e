"""How hard each level thinks on the sand table."""

from typing import NamedTuple

from game.ai.sand.conduct import Style


class Reply(NamedTuple):
    """A way that the enemy may play, and how often it is expected. `guess` is the depth of `with_guesses`."""

    share: float
    style: Style = Style()
    guess: int = 0


class Budget(NamedTuple):
    """All in nodes. Each heat plays so many of the best moves so far, each with so many throws among the replies."""

    heats: tuple[tuple[int, int], ...]
    rounds: int
    crowd: int  # enemies on the table
    replies: tuple[Reply, ...]
    guesses: tuple[Reply, ...]  # in their place, where orders are sealed
    cunning: float  # see `mixing`
    way: tuple[int, int]  # the depth and the width of the search for a way

    def times(self, effort: float) -> "Budget":
        return self._replace(heats=tuple((moves, max(1, round(effort * throws))) for moves, throws in self.heats))


BOLD, WARY = Style(caution=0.4, closing=1.6), Style(caution=2.2, closing=0.5)
BUDGETS = {
    "veteran": Budget(
        heats=((7, 32),),
        rounds=3,
        crowd=3,
        replies=(Reply(1),),
        guesses=(Reply(0.65, guess=1), Reply(0.35)),
        cunning=0,
        way=(5, 5),
    ),
    "ace": Budget(
        heats=((14, 36), (5, 108)),
        rounds=4,
        crowd=4,
        replies=(Reply(0.5), Reply(0.25, BOLD), Reply(0.25, WARY)),
        guesses=(Reply(0.4, guess=2), Reply(0.35, BOLD, guess=1), Reply(0.25, WARY)),
        cunning=0.5,
        way=(7, 8),
    ),
}


class Effort(NamedTuple):
    """Where units take turns."""

    fine: bool  # whether it asks for the larger spread of ventures
    contenders: int  # that it plays a round on
    repliers: int  # enemies that it plays in that round
    way: tuple[int, int]
    shown: int = 1  # how many choices it gives

    def times(self, effort: float) -> "Effort":
        return self if effort == 1 else self._replace(fine=True, contenders=round(effort * max(1, self.contenders)))


EFFORTS = {
    "veteran": Effort(fine=False, contenders=0, repliers=2, way=(5, 5)),
    "ace": Effort(fine=True, contenders=5, repliers=2, way=(7, 8)),
}
