"""What a legal order would do, and its odds."""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple

from game.dice import Chances, Modifier, Request
from game.frozen import frozen
from game.text import Message
from game.turns.events import Flourish, Tone, Verdict
from game.turns.state import Step
from game.world.geometry import Path
from game.world.shapes import Circle


class Knock(NamedTuple):
    """What an order would do to another unit, and the way it would send it."""

    unit: int
    label: Message
    paths: tuple[Path, ...] = ()
    in_vain: bool = False


@frozen
class Plan:
    """A legal order, resolved. A sealed order has no steps: the step that unseals it carries it out."""

    steps: tuple[Step, ...] = ()
    paths: tuple[Path, ...] = ()
    paths_on_failure: tuple[Path, ...] = ()
    target: int | None = None
    leaves_map: bool = False
    collides: bool = False
    notes: tuple[Message, ...] = ()
    unsafe_on_failure: bool = False
    warns: bool = False  # its notes tell of trouble to come, even if it goes as meant
    escapes: bool = False  # off the map, as an objective asks; `leaves_map` is then false
    knocks: tuple[Knock, ...] = ()
    circles: tuple[Circle, ...] = ()  # the zones of a blast, or a cloud
    flourish: Flourish = Flourish.NONE
    sealed: object = None  # what a sealed order came to, for the system's own `forecast`, `assume` and `hazard`

    @property
    def safe(self) -> bool:
        """Whether it stays on the map and out of everything's way, however its roll goes."""
        return not (self.leaves_map or self.collides or self.unsafe_on_failure)


class Outcome(NamedTuple):
    name: str  # stable: it is a key in `odds --json`
    verdict: Verdict
    chance: float


@frozen
class Check:
    """One roll to come: its dice, what it is up against, and how it can turn out, best first.

    The first `passes` outcomes count as making it. A roll that is read off a table is against nothing.
    """

    roll: Request
    against: Request | None
    outcomes: tuple[Outcome, ...]
    passes: int = 1

    @property
    def chance(self) -> float:
        return min(1.0, sum(outcome.chance for outcome in self.outcomes[: self.passes]))

    @property
    def in_doubt(self) -> bool:
        """Whether it may fail, or only half succeed."""
        halves = (outcome for outcome in self.outcomes if outcome.verdict.tone is Tone.HALF)
        return any(outcome.chance > 0 for outcome in (*halves, *self.outcomes[self.passes :]))

    @property
    def chance_in_full(self) -> float:
        return sum(outcome.chance for outcome in self.outcomes[: self.passes] if outcome.verdict.tone is not Tone.HALF)


class Case(NamedTuple):
    """An attack's odds under one guess at a sealed order, such as "if it dodges"."""

    name: str  # stable: it is a key in `odds --json`
    label: Message
    chance: float
    mean_damage: float


class Pool(NamedTuple):
    """What damage comes off, when running out of it is not simply a wreck."""

    label: Message
    left: int
    emptied: Message  # ends the sentence "12 or more ..."


@frozen
class Forecast:
    """An order's own rolls. Of what may follow them, `risks` gives only the chance of getting there."""

    title: Message
    checks: tuple[Check, ...] = ()
    detail: Message | None = None
    damage: Mapping[int, Chances[int]] = field(default_factory=dict)
    risks: tuple[tuple[Message, float], ...] = ()
    exact: bool = True
    damage_dice: Mapping[int, Message] = field(default_factory=dict)  # how each unit's damage comes about
    drain: Mapping[int, float] = field(default_factory=dict)  # the mean loss of each screen
    foregone: Mapping[str, float] = field(default_factory=lambda: {"success": 1.0})  # the outcomes, with no checks
    cases: tuple[Case, ...] = ()  # the rest of the forecast assumes the first
    pools: Mapping[int, Pool] = field(default_factory=dict)
    void: bool = False  # as things stand its roll will not be made, and `detail` says why

    @property
    def outcomes(self) -> dict[str, float]:
        if not self.checks:
            return dict(self.foregone)
        return {outcome.name: outcome.chance for outcome in self.checks[0].outcomes}

    @property
    def chance(self) -> float:
        """The headline: the chance of making the first roll."""
        return self.checks[0].chance if self.checks else next(iter(self.outcomes.values()))

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.checks[0].roll.items if self.checks else ()

    @property
    def is_threat(self) -> bool:
        """A shot that cannot hit in full may yet do half its damage."""
        return bool(self.chance or any(map(self.mean_effect, self.damage)))

    def mean_damage(self, unit: int) -> float:
        return self.damage[unit].mean(float) if unit in self.damage else 0.0

    def mean_effect(self, unit: int) -> float:
        """On the hull and the screen together."""
        return self.mean_damage(unit) + self.drain.get(unit, 0)
