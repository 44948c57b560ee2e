"""The gauntlet in the player's folder: one file for the run and the best scores, and a save for the battle in hand.

A battle is paid for by the one write that takes its contract off the run, so it is paid once whenever the game stops.
"""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.battle import saves, values
from game.battle.match import Match
from game.battle.patches import from_json, to_json
from game.career.gauntlet.aftermath import settle
from game.career.gauntlet.blueprints import Theatre, theatres
from game.career.gauntlet.contracts import match_for
from game.career.gauntlet.run import Contract, Run
from game.career.gauntlet.terms import COMMANDERS, MOST_ENEMIES, STAGES, Difficulty
from game.career.stored import FileKind
from game.content.catalogues import stock_designs
from game.content.problems import bad_file
from game.files import player_folder
from game.text import msg
from game.turns.orders import IllegalOrder
from game.workshop.landscapes import STYLES

_FILE = FileKind("gauntlet", 1, msg("this gauntlet is damaged"))


@dataclass(frozen=True)
class _Stored:
    run: Run | None = None
    best: dict[str, int] = field(default_factory=dict)


def gauntlet_file() -> Path:
    return player_folder() / "gauntlet" / "gauntlet.json"


def battle_file(contract: Contract) -> Path:
    return gauntlet_file().with_name(f"battle-{contract.seed}.json")


class Gauntlet:
    """What is stored. Any method may raise `BadFile` or `OSError`, and has then changed nothing."""

    def __init__(self) -> None:
        self._stored = _read()

    @property
    def run(self) -> Run | None:
        return self._stored.run

    def best(self, theatre: Theatre, difficulty: Difficulty) -> int:
        return self._stored.best.get(_table(theatre, difficulty), 0)

    def put(self, run: Run) -> None:
        """Raises `IllegalOrder` if another window has moved the gauntlet on, and then catches up with it."""
        if (stored := _read()) != self._stored:
            self._stored = stored
            raise IllegalOrder("stale", msg("the gauntlet has moved on in another window"))
        record = {_table(run.theatre, run.difficulty): run.score}
        is_record = run.score > self.best(run.theatre, run.difficulty)
        content = to_json(stored := _Stored(run, stored.best | record if is_record else stored.best))
        _FILE.write(gauntlet_file(), {"checksum": _checksum(content)} | content)
        signed, self._stored = self.run and self.run.signed, stored
        if signed and signed != run.signed:
            with suppress(OSError):
                battle_file(signed).unlink()

    def battle(self) -> Match:
        """That of the signed contract, as it was left."""
        run, contract = self._signed()
        if not (path := battle_file(contract)).exists():
            return match_for(run, contract)
        if (match := saves.load(path)).seed != contract.seed:
            raise bad_file(path, "damaged_save", msg("this save is of another battle"))
        return match

    def keep(self, match: Match) -> None:
        saves.save(match, battle_file(self._signed()[1]))

    def settle(self, match: Match) -> None:
        """Once the signed contract's battle is over."""
        self.put(settle(self._signed()[0], match))

    def _signed(self) -> tuple[Run, Contract]:
        assert self.run
        assert self.run.signed
        return self.run, self.run.signed


def _table(theatre: Theatre, difficulty: Difficulty) -> str:
    return f"{theatre.ruleset} {theatre.medium} {difficulty}"


def _checksum(content: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())


def _read() -> _Stored:
    if not (path := gauntlet_file()).exists():
        return _Stored()
    with _FILE.reading(path) as content:
        if content.pop("checksum") != _checksum(content):
            raise ValueError("the checksum does not match")
        stored = from_json(_Stored, content)
        if stored.run:
            values.check([replace(stored.run, seed=0), stored.best])  # any seed will do
            if not _holds_together(stored.run):
                raise ValueError("it is no gauntlet of this version")
        return stored


def _holds_together(run: Run) -> bool:
    return (
        run.theatre in theatres()
        and run.victories <= STAGES
        and (run.over or (run.lives > 0 and bool(run.contracts)))
        and all(one.blueprint.theatre == run.theatre for one in run.vehicles)
        and all(len(one.crew) == len(one.blueprint.berths) for one in run.vehicles)
        and all(_can_be_fought(run.theatre, one) for one in (*run.contracts, run.signed) if one)
    )


def _can_be_fought(theatre: Theatre, contract: Contract) -> bool:
    has_enemy = 0 < len(contract.enemy) <= MOST_ENEMIES and set(contract.enemy) <= set(stock_designs(theatre.ruleset))
    return has_enemy and contract.commander in COMMANDERS and contract.style in ("", *STYLES[theatre.medium])
