"""For each manoeuvre, a position played out after it, and after the best plain drive."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from game.ai import Player
from game.ai.rookie import choose_greedily
from game.battle.match import Match
from game.content.scenario import Scenario, load_scenario
from game.rules.dicecode.tactics.appraisal import Appraisal
from game.rules.dicecode.tactics.moves import Going
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from tools.fairness.bouts import Score, matches, play_out, score_of, winners_of
from tools.fairness.tricks import Trick, drives, every_way, keeping_to

FOLDER = Path(__file__).parent / "positions"
RULES = {
    "tight-turn": "D32",
    "zigzag": "D33",
    "barrel-roll": "D34",
    "instant-180": "D35",
    "short-loop": "D36",
    "half-loop": "D37",
    "hard-brake": "D38",
    "cobra": "D39",
    "wide-turn": "D40",
    "360": "D41",
    "crab": "D42",
}
HERO = "blue"
HEATS = ((0.04, 6), (0.12, 3), (0.3, 1))  # battles for each drive, as a share of the final, and how many go on


class Verdict(NamedTuple):
    manoeuvre: Order
    with_it: Score
    drive: Order
    without: Score


def load_position(name: str) -> Scenario:
    return load_scenario(FOLDER / f"{name}.yaml")


def verdict(name: str, battles: int, seed: int) -> Verdict:
    """The drive is chosen in heats, and then both are scored on dice that played no part in choosing."""
    position = load_position(name)

    def score(trick: Trick, stage: str, battles: int) -> Score:
        played = (play_out(one, {HERO: opening_with(trick)}) for one in matches(position, f"{stage} {seed}", battles))
        return score_of([HERO in winners_of(match) for match in played])

    start = next(matches(position, "", 1))
    field = plain_drives(start)
    for share, kept in HEATS:
        scores = {going.order: score(_only(going), f"heat {share}", max(1, round(share * battles))) for going in field}
        field = sorted(field, key=lambda going: -scores[going.order].share)[:kept]

    def stunt(look: Appraisal) -> list[Going]:
        return list(every_way(look, name))

    order = _asked(start, opening_with(stunt))
    return Verdict(order, score(stunt, "final", battles), field[0].order, score(_only(field[0]), "rival", battles))


def plain_drives(match: Match) -> list[Going]:
    """Each legal speed in whole dice, at five turns from lock to lock, and the rookie's own favourite."""
    (decision,) = match.state.turn.pending
    view = match.state.view(decision.side)
    look = Appraisal(view.world, decision.unit, view.turn.round)
    plain = (one for one in look.moves() if one.going.order.verb == "move")
    favourite = max(plain, key=lambda one: one.value).going
    goings = {going.order: going for going in (favourite, *drives(look, look.helm.wheel.paces, steps=2))}
    return [goings[order] for order, plan in legal(match.rules, view, decision, goings) if plan.safe]


def opening_with(trick: Trick) -> Player:
    """The rookie, but for its first move. It still fires before or after that as it sees fit."""
    first = keeping_to(trick, at_any_range=True)

    def choose(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
        return (first if view.turn.round == 1 else choose_greedily)(rules, view, decision, whim)

    return choose


def _only(going: Going) -> Trick:
    return lambda _: [going]


def _asked(match: Match, player: Player) -> Order:
    (decision,) = match.state.turn.pending
    return player(match.rules, match.state.view(decision.side), decision, Random(0))
