"""Random play by the thousand, to find an exception or a broken invariant. Exits with 1 if it finds any.

python -m tools.soak [SYSTEM ...] [-n 10000] [--seed 1] [--first 0] [--jobs 1]

One battle in twenty is of a stock scenario, and the others are short generated brawls. Each is played to its end.
"""

import argparse
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from multiprocessing import get_context

from game.rules import MODULES
from tools.soak.battles import BATTLES_A_BRAWL, Outcome, fought_for

TOLD_EVERY = 250  # battles of a system


def summary(system: str, outcomes: Sequence[Outcome]) -> str:
    endings = Counter(one.ending for one in outcomes if one.ending)
    return (
        f"{system}: {len(outcomes)} battles, {sum(bool(one.failure) for one in outcomes)} failed, "
        f"{sum(one.orders for one in outcomes)} orders, "
        f"{1000 * sum(one.seconds for one in outcomes) / max(len(outcomes), 1):.0f} ms of CPU a battle "
        f"({', '.join(f'{ending} {count}' for ending, count in sorted(endings.items()))})"
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("systems", nargs="*", default=list(MODULES), metavar="SYSTEM")
    parser.add_argument("-n", type=int, default=10_000, help="battles of each system")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the number of the first battle")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args(arguments)
    if unknown := set(args.systems) - set(MODULES):
        parser.error(f"no such system: {', '.join(sorted(unknown))}")
    # The systems take turns, so that a run which is cut short has tried them all.
    jobs = [(system, args.seed, number) for number in range(args.first, args.first + args.n) for system in args.systems]
    done: dict[str, list[Outcome]] = {system: [] for system in args.systems}
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        deaf = signal.signal, (signal.SIGINT, signal.SIG_IGN)
        pool = args.jobs > 1 and stack.enter_context(get_context("spawn").Pool(args.jobs, *deaf))
        for one in pool.imap(fought_for, jobs, BATTLES_A_BRAWL * len(done)) if pool else map(fought_for, jobs):
            done[one.system].append(one)
            if one.failure:
                again = f"python -m tools.soak {one.system} --seed {args.seed} --first {one.number} -n 1"
                print(f"FAILED {one.scenario}: {again}\n{one.failure}", flush=True)
            if len(done[one.system]) % TOLD_EVERY == 0:
                print(summary(one.system, done[one.system]), file=sys.stderr, flush=True)
    print(*(summary(*entry) for entry in done.items()), sep="\n")
    return int(any(one.failure for outcomes in done.values() for one in outcomes))


if __name__ == "__main__":
    sys.exit(main())
