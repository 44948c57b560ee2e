"""How often the report gives each verdict on luck, beside how often it says that fair dice would."""

import argparse
from collections import Counter

from game.battle.match import Seat
from game.battle.opening import match_in
from game.lab.debrief import verdict_on
from game.lab.luck import Standing, reckon
from game.rules import MODULES, rule_system

_STEPS = 100_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("battles", type=int, help="of each system's first scenario, between rookies")
    battles, given = parser.parse_args().battles, Counter[str]()
    for index, ruleset in enumerate(MODULES):
        # No two share a seed, or they would share their dice.
        for seed in range(index * battles, (index + 1) * battles):
            match = match_in(rule_system(ruleset).primer.first_battle, seed)[0]
            match.seats = dict.fromkeys(match.seats, Seat("rookie"))
            match.play_out()
            given.update(str(verdict_on(luck.standing)) for luck in reckon(match).sides.values())
    claimed = Counter(str(verdict_on(Standing(1 - step / _STEPS, step / _STEPS))) for step in range(_STEPS))
    for verdict, count in claimed.items():
        print(f"{verdict:<16}{given[verdict]:>5} given, {given.total() * count / _STEPS:>6.1f} expected")


if __name__ == "__main__":
    main()
