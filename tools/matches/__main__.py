"""Play computer players against each other, and print Markdown tables.

A player is a level, a level with more budget such as 'ace*10', or a trick: park, ram, circle or flee.
Ctrl-C prints the tables of the battles so far.
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

import yaml

from game.content.problems import BadFile
from tools.matches import BadCall, venues
from tools.matches.battles import Fixture, Outcome
from tools.matches.runner import both_ways, run, schedule
from tools.matches.tables import duel_table, speed_table, ways_table
from tools.matches.tricks import TRICKS
from tools.matches.venues import MOST_UNITS, STEERING, SYSTEMS, Venue

FEW = 4
GLIMPSE = 2  # rounds after the one in which a crowd makes contact


def duel(args: Namespace) -> str:
    pairings = [(args.player, rival) for rival in (TRICKS if args.table == "tricks" else [args.rival])]
    fixtures = both_ways(schedule(_pools(args), pairings, args.pairs, args.seed))
    return duel_table(_run(args, fixtures), each=args.each)


def speed(args: Namespace) -> str:
    """Each map is played once, from alternate ends: a second battle would find the first one's odds in the caches."""
    pools = [venues.generated(system, units) for system in _systems(args, SYSTEMS) for units in (FEW, MOST_UNITS)]
    fixtures = [
        one._replace(swapped=bool(one.number % 2), glimpse=GLIMPSE * (one.venue.units > FEW))
        for one in schedule(pools, [(args.player, "rookie")], args.battles, args.seed)
    ]
    return speed_table(_run(args, fixtures), FEW, MOST_UNITS)


def ways(args: Namespace) -> str:
    pools = [[venue] for system in _systems(args, STEERING) for venue in venues.journeys(system)]
    if args.save_dir:
        args.save_dir.mkdir(parents=True, exist_ok=True)
    outcomes = _run(args, schedule(pools, [(args.player, "park")], args.battles, args.seed))
    for venue, _, seed, number, *_ in (
        one.fixture for one in outcomes if args.save_dir and not one.showings[0].achieved
    ):
        text = yaml.safe_dump(venue.spec(seed, number), sort_keys=False, default_flow_style=None, width=120)
        (args.save_dir / f"{venue.system}-{venue.name}-{seed}-{number}.yaml").write_text(text, "utf-8")
    return ways_table(outcomes)


def _run(args: Namespace, fixtures: Sequence[Fixture]) -> list[Outcome]:
    if args.reprint and not (args.log and args.log.is_file()):
        raise BadCall("--reprint needs a --log that exists")
    return run(fixtures, jobs=args.jobs, log=args.log, reprint=args.reprint)


def _systems(args: Namespace, known: Sequence[str]) -> list[str]:
    if not set(args.systems) <= set(known):
        raise BadCall(f"the systems are {', '.join(known)}")
    return list(dict.fromkeys(args.systems or known))


def _pools(args: Namespace) -> list[list[Venue]]:
    systems = _systems(args, SYSTEMS)
    if args.units and (not args.generated or args.units > MOST_UNITS):
        raise BadCall(f"--units goes with --generated, and is at most {MOST_UNITS}")
    if not args.scenarios:
        return [venues.generated(one, args.units or 0) if args.generated else venues.stock(one) for one in systems]
    named = [venues.named(name) for name in dict.fromkeys(args.scenarios)]
    if strays := [venue.name for venue in named if venue.system not in systems]:
        raise BadCall(f"{strays[0]} is not a scenario of {', '.join(systems)}")
    return [pool for system in systems if (pool := [venue for venue in named if venue.system == system])]


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("give a whole number, at least 1")
    return int(text)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m tools.matches", description=__doc__)
    tables = parser.add_subparsers(dest="table", required=True)
    for name, table, summary in (
        ("duel", duel, "one player against another, in pairs of battles with the sides swapped"),
        ("tricks", duel, "the same against each one-trick player"),
        ("speed", speed, f"thinking time, with {FEW} units a side and with {MOST_UNITS}"),
        ("ways", ways, "finding the way across a town, and out of a dead end"),
    ):
        options = tables.add_parser(name, help=summary, description=summary)
        options.set_defaults(print=table)
        options.add_argument("player")
        if name == "duel":
            options.add_argument("rival")
        options.add_argument("systems", nargs="*", help="all of them, if none is named")
        if table is duel:
            options.add_argument("--pairs", type=_count, default=48, help="for each system and rival")
            where = options.add_mutually_exclusive_group()
            where.add_argument("--generated", action="store_true", help="in place of the stock scenarios")
            where.add_argument("--scenarios", nargs="+", metavar="NAME", help="stock names or files")
            options.add_argument("--units", type=_count, help="on each generated side; otherwise 2 to 4")
            options.add_argument("--each", action="store_true", help="a row for each scenario or mission too")
        else:
            options.add_argument("--battles", type=_count, default=8 if table is speed else 50, help="for each figure")
        if table is ways:
            options.add_argument("--save-dir", type=Path, help="keeps each failure as a scenario")
        options.add_argument("--seed", type=int, default=1)
        options.add_argument("--jobs", type=_count, default=1, help="processes")
        options.add_argument("--log", type=Path, help="keeps each battle, and spares those that it has")
        options.add_argument("--reprint", action="store_true", help="play nothing: print what the log has")
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    parser = _parser()
    args = parser.parse_args(argv)
    try:
        print(args.print(args))
    except (BadCall, BadFile, OSError) as problem:
        parser.error(str(problem))


if __name__ == "__main__":
    main()
