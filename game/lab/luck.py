"""Each side's dice, against what fair ones give.

A roll is ranked from 0 to 100 among all the ways that its dice can fall, so that every roll weighs the same.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.match import Match
from game.dice import Code, Roll, totals_of
from game.text import Message
from game.turns.events import Event, Kind, Tone
from game.world.units import camp_of, camps_of, side_of
from game.world.world import World

TOP_RANK = 100
USUAL = 0.95  # the share of battles in which a figure is within its usual range
_MOST_BARS = 20


class Omission(Enum):
    """Why a roll counts for no side."""

    NO_STAKE = auto()
    TYPED = auto()
    SECRET = auto()


class Throw(NamedTuple):
    """A roll that counts, and where the story tells it."""

    roll: Roll
    unit: int
    low_is_good: bool
    event: Event
    chapter: int
    round: int

    @property
    def name(self) -> Message | None:
        """Of its kind. One that is labelled with someone's name goes by its event's title, as initiative does."""
        return next((name for name in (self.roll.label, self.event.title) if name and not name.args), None)

    @property
    def rank(self) -> int:
        return _ranks(self.roll.code, self.low_is_good)[self.roll.total]

    def chance(self, *, as_good: bool) -> float:
        """Of a roll at least as good, or at least as bad."""
        sign, rolled = 1 if as_good != self.low_is_good else -1, self.roll.total
        return totals_of(self.roll.code).mean(lambda total: sign * total >= sign * rolled)


class Account(NamedTuple):
    """Rolls of one kind, added up. Those that have no name in common have no `label`.

    `spread` is the standard deviation of the sum.
    """

    label: Message | None
    low_is_good: bool
    rolls: int
    rolled: int
    expected: float
    spread: float

    @property
    def surplus(self) -> float:
        """In spreads, and positive if it is to the side's good."""
        return (self.rolled - self.expected) / self.spread * (-1 if self.low_is_good else 1)


class Faces(NamedTuple):
    """How often each face came up on dice of one size. A large die has `span` faces to a count."""

    sides: int
    span: int
    counts: tuple[int, ...]
    usual: tuple[int, int]

    @property
    def fair(self) -> float:
        return sum(self.counts) / len(self.counts)


class Standing(NamedTuple):
    """The chances that fair dice, on these same rolls, do at least as well, and at least as badly."""

    as_lucky: float
    as_unlucky: float

    @property
    def is_lucky(self) -> bool:
        return self.as_lucky < self.as_unlucky

    @property
    def rarity(self) -> float:
        return min(self.as_lucky, self.as_unlucky)


class Luck(NamedTuple):
    side: str
    throws: tuple[Throw, ...]
    standing: Standing
    accounts: tuple[Account, ...]
    faces: tuple[Faces, ...]
    luckiest: Throw
    unluckiest: Throw


class Favour(NamedTuple):
    """The camp that did better from everyone's dice, since an enemy's bad roll is as good as one's own good one."""

    camp: tuple[str, ...]
    standing: Standing


class Reckoning(NamedTuple):
    """A side that never rolled has no luck, and only a battle between two camps has a `favour`."""

    sides: Mapping[str, Luck]
    favour: Favour | None
    left_out: Counter[Omission]


def reckon(match: Match) -> Reckoning:
    throws: dict[str, list[Throw]] = {side: [] for side in match.opening.setup.sides}
    left_out = Counter[Omission]()
    for index, chapter in enumerate(match.story):
        for event, after in chapter.beats:
            # A total that stands, or that no dice could change, is no throw.
            for roll in (roll for roll in event.rolls if len(totals_of(roll.code).of) > 1):
                unit, low_is_good = _stake(roll, event)
                side = None if unit is None or _hits_a_friend(after.world, event) else side_of(after.world, unit)
                if roll.typed or event.seen_by == ():
                    left_out[Omission.TYPED if roll.typed else Omission.SECRET] += 1
                elif unit is not None and side:
                    throws[side].append(Throw(roll, unit, low_is_good, event, index, max(1, after.turn.round)))
                else:
                    left_out[Omission.NO_STAKE] += 1
    sides = {side: luck_of(side, own) for side, own in throws.items() if own}
    return Reckoning(sides, _favour(match.opening.world, throws), left_out)


def _stake(roll: Roll, event: Event) -> tuple[int | None, bool]:
    """Whose luck it is, if anyone's, and whether they want it low."""
    if roll.unit is not None:
        return roll.unit, bool(event.chart and event.chart.lines[-1].verdict.tone is Tone.BAD)
    # A pick is one bare die, with a side for each thing to be picked. A shot's other dice are the shooter's.
    is_a_pick = roll.code == Code(1, sides=roll.code.sides) and roll.against is None and roll.hurts is None
    if event.kind is Kind.SHOT and not is_a_pick:
        return event.unit, False
    return roll.hurts, True


def _hits_a_friend(world: World, event: Event) -> bool:
    """Then its side does not want what the attacker's dice want."""
    if event.kind is not Kind.CAUGHT or event.unit is None or event.target is None:
        return False
    return camp_of(world, event.unit) == camp_of(world, event.target)


def _favour(world: World, throws: Mapping[str, Sequence[Throw]]) -> Favour | None:
    if len(camps := camps_of(world, throws)) != 2 or not any(throws.values()):
        return None

    def for_camp(camp: tuple[str, ...]) -> Favour:
        seen = (
            throw if side in camp else throw._replace(low_is_good=not throw.low_is_good)
            for side, own in throws.items()
            for throw in own
        )
        return Favour(camp, standing_of(list(seen)))

    return min(map(for_camp, camps), key=lambda favour: favour.standing.as_lucky)


def standing_of(throws: Sequence[Throw]) -> Standing:
    kinds = Counter((throw.roll.code, throw.low_is_good) for throw in throws)
    chances = _added([(_rank_chances(*kind), count) for kind, count in kinds.items()])
    total = sum(throw.rank for throw in throws)
    return Standing(float(chances[total:].sum()), float(chances[: total + 1].sum()))


def luck_of(side: str, throws: Sequence[Throw]) -> Luck:
    return Luck(
        side,
        tuple(throws),
        standing_of(throws),
        tuple(sorted(_accounts(throws), key=lambda account: (account.label is None, -account.rolls))),
        tuple(sorted(_faces(throws), key=lambda faces: -sum(faces.counts))),
        min(throws, key=lambda throw: throw.chance(as_good=True)),
        min(throws, key=lambda throw: throw.chance(as_good=False)),
    )


def _accounts(throws: Sequence[Throw]) -> Iterator[Account]:
    kinds: dict[tuple[Message | None, bool], list[Roll]] = defaultdict(list)
    for throw in throws:
        kinds[throw.name, throw.low_is_good].append(throw.roll)
    for kind, rolls in kinds.items():
        mean, variance = map(sum, zip(*(_moments(roll.code) for roll in rolls), strict=True))
        yield Account(*kind, len(rolls), sum(roll.total for roll in rolls), mean, math.sqrt(variance))


def _faces(throws: Sequence[Throw]) -> Iterator[Faces]:
    seen: dict[int, list[int]] = defaultdict(list)
    for throw in throws:
        seen[throw.roll.code.sides] += throw.roll.faces
    for sides, faces in seen.items():
        span = sides // 10 if sides > _MOST_BARS and not sides % 10 else 1
        bars, counts = sides // span, Counter((face - 1) // span for face in faces)
        at_most = _added([(np.array([1 - 1 / bars, 1 / bars]), len(faces))]).cumsum()
        least, most = map(int, at_most.searchsorted([(1 - USUAL) / 2, (1 + USUAL) / 2]))
        yield Faces(sides, span, tuple(counts[bar] for bar in range(bars)), (least, most))


@lru_cache(maxsize=1024)
def _moments(code: Code) -> tuple[float, float]:
    """The mean and the variance of its total."""
    totals = totals_of(code)
    mean = totals.mean(float)
    return mean, totals.mean(lambda total: (total - mean) ** 2)


@lru_cache(maxsize=1024)
def _ranks(code: Code, low_is_good: bool) -> Mapping[int, int]:
    """For each total, how many throws in a hundred it beats. A tie counts for half, so that the mean is 50."""
    ranks, worse = {}, 0.0
    for total, chance in sorted(totals_of(code).of.items(), reverse=low_is_good):
        # Rounded twice, so that the last bits of a sum never tip an exact half.
        ranks[total] = round(round(TOP_RANK * (worse + chance / 2), 9))
        worse += chance
    return ranks


def _rank_chances(code: Code, low_is_good: bool) -> NDArray[np.float64]:
    chances = np.zeros(TOP_RANK + 1)
    for total, rank in _ranks(code, low_is_good).items():
        chances[rank] += totals_of(code)[total]
    return chances


def _added(terms: Sequence[tuple[NDArray[np.float64], int]]) -> NDArray[np.float64]:
    """The chance of each sum from 0 up, given the chances of each term's values and how often it is drawn."""
    size = 1 + sum((len(chances) - 1) * count for chances, count in terms)
    spectrum = np.prod([np.fft.rfft(chances, size) ** count for chances, count in terms], axis=0)
    return np.fft.irfft(spectrum, size).clip(0)
