"""Playing many battles, with a log to resume from."""

import json
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from multiprocessing import Pool
from pathlib import Path

from game.ai import Player
from game.collector import collect_seldom
from tools.matches import BadCall
from tools.matches.battles import Fixture, Outcome, Showing, play
from tools.matches.players import player_named
from tools.matches.venues import Venue

_workers_own: dict[str, Player] = {}


def schedule(
    pools: Sequence[Sequence[Venue]], pairings: Sequence[tuple[str, str]], count: int, seed: int
) -> list[Fixture]:
    """So many for each pool and pairing. Each takes its turn, as does each venue, so that any prefix is balanced."""
    return [
        Fixture(pool[turn % len(pool)], players, seed, turn // len(pool))
        for turn in range(count)
        for pool in pools
        for players in pairings
    ]


def both_ways(fixtures: Iterable[Fixture]) -> list[Fixture]:
    return [fixture._replace(swapped=swapped) for fixture in fixtures for swapped in (False, True)]


def run(
    fixtures: Sequence[Fixture],
    own: Mapping[str, Player] | None = None,
    *,
    jobs: int = 1,
    log: Path | None = None,
    reprint: bool = False,
) -> list[Outcome]:
    """Their outcomes, in order: fewer after Ctrl-C, and to `reprint`, only those in the log. Raises `BadCall`.

    `own` are more players, by name. A log knows a player only by its name, so start a new one when a player changes.
    """
    own = own or {}
    for name in {name for fixture in fixtures for name in fixture.players}:
        player_named(name, own)
    done = {outcome.fixture: outcome for outcome in read_log(log)} if log and log.exists() else {}
    due = [] if reprint else [fixture for fixture in dict.fromkeys(fixtures) if fixture not in done]
    if log and due:
        _end_line(log)
    try:
        for count, outcome in enumerate(_played(due, own, jobs), 1):
            done[outcome.fixture] = outcome
            if log:
                with log.open("a", encoding="utf-8") as file:
                    file.write(json.dumps(outcome) + "\n")
            if sys.stderr.isatty():
                print(f"{count} of {len(due)}", end="\r", file=sys.stderr)
    except KeyboardInterrupt:
        print("Interrupted: these are the battles so far.", file=sys.stderr)
    return [done[fixture] for fixture in fixtures if fixture in done]


def read_log(log: Path) -> Iterator[Outcome]:
    for number, line in enumerate(log.read_text("utf-8").splitlines(), 1):
        try:
            (venue, players, *rest), (first, second), *ending = json.loads(line)
            fixture = Fixture(Venue(*venue), (players[0], players[1]), *rest)
            yield Outcome(fixture, (Showing(*first), Showing(*second)), *ending)
        except (ValueError, TypeError, LookupError):
            # A run that was killed may have left half a line.
            if not line.startswith("[[["):
                raise BadCall(f"{log}:{number}: this is not a log of matches") from None


def _end_line(log: Path) -> None:
    """It also finds out, before any battle is played, whether the log can be written."""
    with log.open("a", encoding="utf-8") as file:
        file.write("\n" * (log.read_bytes()[-1:] not in (b"", b"\n")))


def _played(fixtures: Sequence[Fixture], own: Mapping[str, Player], jobs: int) -> Iterator[Outcome]:
    if jobs == 1 or not fixtures:
        yield from (play(fixture, own) for fixture in fixtures)
        return
    # Unlike an executor, a pool drops the battles in progress when it is left.
    with Pool(jobs, _start_worker, (own,)) as pool:
        yield from pool.imap_unordered(_play_in_worker, fixtures)


def _start_worker(own: Mapping[str, Player]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    _workers_own.update(own)


def _play_in_worker(fixture: Fixture) -> Outcome:
    return play(fixture, _workers_own)
