"""The player's best result for each scenario, side and level of the computer."""

import hashlib
import json
from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from game.ai import LEVELS
from game.battle.match import Match
from game.battle.patches import adapter
from game.career.stored import FileKind
from game.content.scenario import stock_scenario
from game.content.stock import stock_of, stock_scenarios
from game.files import player_folder
from game.lab.swings import strength
from game.text import msg
from game.turns.events import Kind
from game.turns.state import State
from game.world.records import TAGS
from game.world.units import Unit, allies_of, is_lost
from game.world.world import World

MOST_STARS = 3
HALF = 50  # per cent of a side's strength
_FILE = FileKind("records", 1, msg("these records are damaged; no result is kept until the file is mended or removed"))


class Outcome(IntEnum):
    DEFEAT = 0
    DRAW = 1
    VICTORY = 2


class Score(BaseModel, frozen=True):
    """How one battle went. `strength` is the per cent that was left."""

    outcome: Outcome
    strength: Annotated[int, Field(ge=0, le=100)]
    losses: Annotated[int, Field(ge=0)]
    rounds: Annotated[int, Field(ge=0)]

    @property
    def stars(self) -> int:
        """One for winning, and then one for keeping half one's strength and one for losing no unit."""
        return 1 + (self.strength >= HALF) + (not self.losses) if self.outcome is Outcome.VICTORY else 0

    @property
    def merit(self) -> tuple[int, ...]:
        """A win is the better for being quick, and anything else for being long."""
        return self.outcome, self.stars, self.strength, -self.rounds if self.stars else self.rounds


class Record(BaseModel, frozen=True):
    """`battles` has each one played, in order, under a mark of its own."""

    scenario: str
    side: str
    level: str
    battles: Annotated[dict[str, Score], Field(min_length=1)]

    @property
    def best(self) -> Score:
        """The earliest, among equals."""
        return max(self.battles.values(), key=lambda score: score.merit)

    @property
    def wins(self) -> int:
        return sum(score.outcome is Outcome.VICTORY for score in self.battles.values())


class Noted(NamedTuple):
    score: Score
    record: Record

    @property
    def is_new_best(self) -> bool:
        """A first result has beaten nothing, so it is news only if it is a win."""
        return self.score is self.record.best and (bool(self.score.stars) or len(self.record.battles) > 1)


class Records(BaseModel, frozen=True):
    records: tuple[Record, ...]

    def proudest(self, scenario: str) -> Record | None:
        """The best win on any side, against the highest level that has been beaten."""
        won = (one for one in self.records if one.scenario == scenario and one.level in LEVELS and one.wins)
        return max(won, key=lambda one: (list(LEVELS).index(one.level), one.best.merit), default=None)

    def of(self, scenario: str, side: str) -> dict[str, Record]:
        """By level. `scenario` is from `scenario_key`."""
        return {one.level: one for one in self.records if (one.scenario, one.side) == (scenario, side)}


def records_file() -> Path:
    return player_folder() / "records.json"


def load_records() -> Records:
    """Raises `BadFile`."""
    if not (path := records_file()).exists():
        return Records(records=())
    with _FILE.reading(path) as content:
        return Records.model_validate(content)


def note_result(match: Match) -> Noted | None:
    """None if it does not count. Noting it again changes nothing. Raises `BadFile` and OSError."""
    if not (contest := _contest(match)):
        return None
    (side, level), scenario, kept = contest, scenario_key(match.opening), load_records()
    old = kept.of(scenario, side).get(level)
    mark = _digest([match.seed, *(str(chapter.order) for chapter in match.story)])
    if old and mark in old.battles:
        return Noted(old.battles[mark], old)
    battles = (old.battles if old else {}) | {mark: _score(match, side)}
    record = Record(scenario=scenario, side=side, level=level, battles=battles)
    records = Records(records=(*(one for one in kept.records if one is not old), record))
    _FILE.write(records_file(), records.model_dump(mode="json"))
    return Noted(record.battles[mark], record)


def _contest(match: Match) -> tuple[str, str] | None:
    """The lone player's side, and the level that it faced."""
    humans = [side for side, seat in match.seats.items() if seat.is_human]
    events = (event for event, _ in match.beats())
    refereed = match.custom.gm or any(one.kind is Kind.GM or any(roll.typed for roll in one.rolls) for one in events)
    if len(humans) != 1 or refereed or match.custom.retried or not match.state.turn.result:
        return None
    level = level_against(match.opening, {side: seat.control for side, seat in match.seats.items()}, humans[0])
    return (humans[0], level) if level else None


def level_against(opening: State, controls: Mapping[str, str], side: str) -> str | None:
    """The weakest among its enemies."""
    allies = allies_of(opening.world, side)
    levels = {control for other, control in controls.items() if other not in allies}
    return next((level for level in LEVELS if level in levels), None)


def _score(match: Match, side: str) -> Score:
    start, end, result = match.opening.world, match.state.world, match.state.turn.result
    assert result
    return Score(
        outcome=Outcome.VICTORY if side in result.winners else Outcome.DEFEAT if result.winners else Outcome.DRAW,
        strength=round(100 * strength(match.rules, start, end, side)),
        losses=sum(is_lost(end, entity) for entity, unit in start.all(Unit) if unit.side == side),
        rounds=result.rounds,
    )


def scenario_key(opening: State) -> str:
    """A stock scenario goes by its name, which outlasts a retuning. Any other goes by all that is in it."""
    digest, setup, files = _fingerprint(opening), opening.setup, stock_scenarios()
    # Loading one takes a while, so the likeliest is tried first.
    names = sorted(stock_of(setup.ruleset), key=lambda name: setup.title not in files[name].read_text("utf-8"))
    return next((name for name in names if _stock_fingerprint(name) == digest), digest)


@cache
def _stock_fingerprint(name: str) -> str:
    return _fingerprint(stock_scenario(name).opening)


def _fingerprint(opening: State) -> str:
    """Defaults are left out, so that a field added by a later release changes nothing."""
    parts = sorted(opening.world.changes_from(World()), key=lambda change: (change[0], TAGS[change[1]]))
    return _digest(
        [
            (one, TAGS[kind], adapter(kind).dump_python(part, mode="json", exclude_defaults=True))
            for one, kind, part in parts
        ]
    )


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
