"""Teach the judgement of one rule system. Each generation spars with what the last one learnt.

It goes on from the lessons and the judgement in the folder, if there are any.
"""

import gc
import json
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from game.ai.judgement.network import Judgement, Terms
from tools.judgement import fitting
from tools.judgement.lessons import Lessons, pooled, spar

SYSTEMS = ("dicecode", "throttle", "windship")
REMEMBERED = 12  # generations
PASSES = 24  # through their lessons
DIGITS = 4


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.judgement", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("folder", type=Path, help="keeps the lessons, and SYSTEM-judgement.json")
    parser.add_argument("--generations", type=int, default=1)
    parser.add_argument("--maps", type=int, default=40, help="in each generation")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_args(argv)
    args.folder.mkdir(parents=True, exist_ok=True)
    with Pool(args.jobs, gc.set_threshold, (100_000,)) as pool:
        for _ in range(args.generations):
            number, path = len(_kept(args.folder, args.system)), args.folder / f"{args.system}-judgement.json"
            judgement = Judgement.read(path)
            seeds = [f"sparring {args.system} {number} {one}" for one in range(args.maps)]
            fresh = pooled(pool.imap(partial(spar, args.system, judgement), seeds))
            np.savez(args.folder / f"{args.system}-{number:03}.npz", *fresh)
            print(number, len(fresh.rows), f"{(0.5 + fresh.rookies * (fresh.scores - 0.5))[fresh.rookies != 0].mean():.2f}", fitting.explained(judgement.network, fresh).round(3), flush=True)
            lessons = pooled(Lessons(*np.load(one).values()) for one in _kept(args.folder, args.system)[-REMEMBERED:])
            random = np.random.default_rng(number)
            network = fitting.untaught(lessons.rows.shape[1], lessons.flows.shape[1], random)
            network = fitting.trained(network, lessons, max(2000, PASSES * len(lessons.rows) // fitting.BATCH), random)
            write(Judgement.read(path)._replace(network=network), path)


def _kept(folder: Path, system: str) -> list[Path]:
    return sorted(folder.glob(f"{system}-*.npz"))


def write(judgement: Judgement, path: Path) -> None:
    network = {name: part.astype(float).round(DIGITS).tolist() for name, part in judgement.network._asdict().items()}
    path.write_text(json.dumps({"weights": judgement.weights._asdict(), "faith": judgement.faith, "network": network}, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
