"""Where the company's people come from, and where they go when they have no berth."""

from dataclasses import replace
from random import Random

from game.career.gauntlet import names
from game.career.gauntlet.run import Person, Run
from game.career.gauntlet.terms import APPLICANTS, RANKS, WAGES
from game.turns.steward import Berth


def fill(run: Run, berth: Berth) -> tuple[Run, Person]:
    """With the most experienced of those who have no vehicle, or else with a recruit."""
    if not berth.named:
        return run, Person("")
    if best := max(run.spare, key=lambda one: one.experience, default=None):
        return replace(run, spare=tuple(one for one in run.spare if one != best)), best.fit_for(berth)
    run, name = names.christen(run, names.PEOPLE)
    return run, Person(name)


def stood_down(run: Run, *people: Person) -> Run:
    """Those who have seen a battle wait for another berth, and recruits go home."""
    run = names.release(run, *(one.name for one in people if not one.battles))
    return replace(run, spare=(*run.spare, *(one for one in people if one.battles)))


def rested(people: tuple[Person, ...]) -> tuple[Person, ...]:
    return tuple(replace(one, wounds=0) for one in people)


def wage(applicant: Person) -> int:
    return WAGES[applicant.rank]


def with_applicants(run: Run, random: Random) -> Run:
    """In place of those who were not hired."""
    gone, applicants = [one.name for one in run.applicants], []
    for rank in APPLICANTS:
        run, name = names.christen(run, names.PEOPLE)
        kills = random.randint(0, RANKS[rank][0] // 2)
        applicants.append(Person(name, RANKS[rank][0] - kills + random.randint(0, 1), kills))
    return names.release(replace(run, applicants=tuple(applicants)), *gone)
