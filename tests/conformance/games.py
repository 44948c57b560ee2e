"""Seeded games of any rule system. Run as a script, it prints a digest of each."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

from game.ai import LEVELS
from game.content.scenario import load_scenario
from game.rules import MODULES
from tests.conformance import faulty, toy
from tools.soak.games import fingerprint, played_by, reckless

ROOT = Path(__file__).parents[2]
# Random players seldom meet, so rookies bring the shots, rams and wrecks.
TABLES = ((reckless, reckless), (LEVELS["rookie"], LEVELS["random"]), (LEVELS["rookie"], LEVELS["rookie"]))


def played(source, seed):
    """A whole game. The seed also picks who plays it."""
    return played_by(TABLES[seed % len(TABLES)], load_scenario(source).opening, seed)


def digest(match):
    told = [(str(chapter.order), [beat.event for beat in chapter.beats]) for chapter in match.story]
    return hashlib.sha256((repr(told) + fingerprint(match.state)).encode()).hexdigest()


def digests_under(hash_seed, games):
    """Each game is (scenario, seed, the name of a faulty toy or None)."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.conformance.games", json.dumps(games)],
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        cwd=ROOT,
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


def hash_seed_changes_nothing(games):
    assert digests_under(1, games) == digests_under(2, games), "the battle depends on the hash seed"


if __name__ == "__main__":
    MODULES["toy"] = toy.__name__
    digests = []
    for source, seed, fault in json.loads(sys.argv[1]):
        toy.RULES = getattr(faulty, fault)() if fault else toy.Toy()
        digests.append(digest(played(source, seed)))
    print(json.dumps(digests))
