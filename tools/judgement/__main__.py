"""Teach one rule system's judgement. Each generation spars with the network that the last one left.

It goes on from the lessons and the judgement in the folder, or else from the game's. The weights are tuned once, at the
end. Copy the result into assets/rules. Set OPENBLAS_NUM_THREADS=1, or numpy's threads will slow the jobs.
"""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np

from game.ai.judgement.features import Flows
from game.ai.judgement.network import Judgement, Network, judgement_for, path_for
from game.collector import collect_seldom
from tools.judgement import fitting
from tools.judgement.leanings import LEANINGS, effects, leaning, steps
from tools.judgement.lessons import BATTLES, Lessons, feature_count, pooled, spar
from tools.matches.tables import markdown

SYSTEMS = ("dicecode", "throttle", "windship")
REMEMBERED = 12  # generations
PASSES, FEWEST_STEPS = 24, 2000  # through their lessons
FEWEST_BATTLES = 200
DIGITS = 4


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.judgement", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("folder", type=Path, help="keeps the lessons, and SYSTEM-judgement.json")
    parser.add_argument("--generations", type=int, default=4)
    parser.add_argument("--maps", type=int, default=60, help=f"in each generation, with {BATTLES} battles on each")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--afresh", action="store_true", help="forget the network, as after a change of features")
    args = parser.parse_args(argv)
    if min(args.generations, args.maps, args.jobs) < 1:
        parser.error("each number is at least 1")
    args.folder.mkdir(parents=True, exist_ok=True)
    path, learnt = args.folder / path_for(args.system).name, []
    judgement = Judgement.read(path) if path.exists() else judgement_for(args.system)
    if args.afresh:
        count = feature_count(args.system, judgement, Random(0))
        judgement = judgement._replace(network=fitting.untaught(count, len(Flows._fields), np.random.default_rng(0)))
    with Pool(args.jobs, collect_seldom) as pool:
        for _ in range(args.generations):
            number = len(_kept(args.folder, args.system))
            seeds = [f"sparring {args.system} {number} {one}" for one in range(args.maps)]
            learnt.append(fresh := pooled(pool.imap(partial(spar, args.system, judgement), seeds)))
            np.savez(args.folder / f"{args.system}-{number:03}.npz", *fresh)
            print(
                f"Generation {number} foresaw these shares of its flows:",
                fitting.explained(judgement.network, fresh),
                flush=True,
            )
            judgement = judgement._replace(network=_refitted(_kept(args.folder, args.system)[-REMEMBERED:]))
            write(judgement, path)
    write(tuned(judgement, pooled(learnt)), path)


def _kept(folder: Path, system: str) -> list[Path]:
    return sorted(folder.glob(f"{system}-*.npz"))


def _refitted(paths: Sequence[Path]) -> Network:
    lessons, random = pooled(Lessons(*np.load(path).values()) for path in paths), np.random.default_rng(len(paths))
    network = fitting.untaught(lessons.rows.shape[1], lessons.flows.shape[1], random)
    return fitting.trained(network, lessons, max(FEWEST_STEPS, PASSES * len(lessons.rows) // fitting.BATCH), random)


def tuned(judgement: Judgement, lessons: Lessons) -> Judgement:
    if len(lessons.scores) < FEWEST_BATTLES:
        print(f"The weights are left alone, as that takes {FEWEST_BATTLES} battles.")
        return judgement
    causes = np.column_stack([lessons.leanings[:, 0] - lessons.leanings[:, 1], lessons.rookies, lessons.lucks])
    found, errors = effects(causes, lessons.scores, BATTLES)
    rows = zip((*LEANINGS, "against the rookie"), found, errors, strict=False)
    print(
        markdown(
            ("of", "effect, %", "standard error"),
            ((name, f"{100 * one:+.1f}", f"{100 * error:.1f}") for name, one, error in rows),
        )
    )
    return leaning(judgement, steps(found, errors)[: len(LEANINGS)])


def write(judgement: Judgement, path: Path) -> None:
    stored = {
        "weights": {name: round(weight, DIGITS) for name, weight in judgement.weights._asdict().items()},
        "powers": {name: round(power, DIGITS) for name, power in judgement.powers._asdict().items()},
        "network": {
            name: part.astype(float).round(DIGITS).tolist() for name, part in judgement.network._asdict().items()
        },
    }
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
