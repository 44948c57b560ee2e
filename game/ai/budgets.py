"""How hard each level thinks, where units steer."""

from typing import NamedTuple

from game.ai.sealed.conduct import Style


class Reply(NamedTuple):
    """A way that the enemy may play, and how often it is expected. Its next orders are those of the level `guess`."""

    share: float
    style: Style = Style()
    guess: str | None = None


class Budget(NamedTuple):
    """Where orders are sealed. Each heat plays so many of the best moves, with so many throws among the replies."""

    heats: tuple[tuple[int, int], ...]
    rounds: int
    crowd: int  # enemies on the table
    replies: tuple[Reply, ...]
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
        replies=(Reply(0.65, guess="rookie"), Reply(0.35)),
        cunning=0,
        way=(5, 5),
    ),
    "ace": Budget(
        heats=((14, 36), (5, 108)),
        rounds=4,
        crowd=4,
        replies=(Reply(0.65, guess="veteran"), Reply(0.2, BOLD, guess="rookie"), Reply(0.15, WARY)),
        cunning=0.35,
        way=(7, 8),
    ),
}


class Effort(NamedTuple):
    """Where units take turns."""

    fine: bool  # whether it asks for the larger spread of ventures
    nodes: int  # for the turns that it plays out
    widest: int  # the most ventures that it plays on; any more nodes go on further rounds
    way: tuple[int, int]

    def times(self, effort: float) -> "Effort":
        return self._replace(nodes=round(effort * self.nodes), widest=round(effort**0.5 * self.widest))


EFFORTS = {
    "veteran": Effort(fine=False, nodes=12, widest=6, way=(5, 5)),
    "ace": Effort(fine=True, nodes=54, widest=8, way=(7, 8)),
}
