"""Players with one trick. Each is the rookie with its choice of moves cut down, so it steers and fires as well."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from game.ai import Player
from game.ai.rookie import best_of, choose_greedily
from game.rules.dicecode.components import Activation
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import stunt_turns
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.tactics.appraisal import Appraisal, Weighed
from game.rules.dicecode.tactics.moves import Going
from game.rules.dicecode.vehicle import speed_of
from game.rules.dicecode.weapons import posts, weapon_of
from game.turns.contract import Rules
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import legal
from game.turns.state import Decision, State

Trick = Callable[[Appraisal], Iterable[Going]]


def drives(look: Appraisal, paces: Iterable[Pace] | None = None) -> Iterator[Going]:
    helm = look.helm
    return (helm.drive(pace, turn) for pace in (helm.paces if paces is None else paces) for turn in helm.turns(pace, 3))


def park(look: Appraisal) -> Iterable[Going]:
    return drives(look, [min(look.helm.every_pace, key=lambda pace: pace.speed.mean)])


def crawl(look: Appraisal) -> Iterable[Going]:
    moving = [pace for pace in look.helm.every_pace if pace.speed.dice]
    least = min((pace.speed.dice for pace in moving), default=0)
    return drives(look, (pace for pace in moving if pace.speed.dice == least))


def ram(look: Appraisal) -> Iterable[Going]:
    return look.helm.rams(look.weights, look.helm.acting)


def zigzag(look: Appraisal) -> Iterable[Going]:
    return _every_way(look, "zigzag")


def brake(look: Appraisal) -> Iterable[Going]:
    """A brake shakes nobody off from under pursuit speed (D31), so between two it gets back up to that."""
    enough = house_of(look.world).pursuit.speed.mean
    if speed_of(look.world, look.unit).mean >= enough:
        return _every_way(look, "hard-brake")
    forward = look.helm.acting
    return drives(look, [pace for pace in forward if pace.speed.mean >= enough] or forward[-1:])


def _every_way(look: Appraisal, name: str) -> Iterator[Going]:
    helm = look.helm
    for stunt in (stunt for stunt in helm.stunts if stunt.name == name):
        for pace in helm.acting:
            for turn in stunt_turns(look.world, look.unit, stunt, pace):
                try:
                    yield helm.manoeuvre(stunt, pace, turn, shakes=bool(stunt.overshoot))
                except IllegalOrder:
                    continue


TRICKS: dict[str, Trick] = {"park": park, "crawl": crawl, "ram": ram, "zigzag": zigzag, "brake": brake}


class Narrowed(Appraisal):
    """It weighs only the moves that it is given."""

    goings: list[Going]

    def moves(self) -> Iterator[Weighed]:
        return map(self.weigh, self.goings)

    def is_in_range(self) -> bool:
        world, unit = self.world, self.unit
        bands = (weapon_of(world, unit, gun).range for _, gun in posts(world, unit))
        reach = max((house_of(world).bands[band] for band in bands), default=0)
        return any(line.clear and line.metres <= reach for line in self.outlook.lines(self.pose))


def keeping_to(trick: Trick, *, always: bool = False) -> Player:
    """It drives plainly while no enemy is in range, and when the trick is illegal or would wreck it on the terrain.

    With `always` it makes neither allowance, so long as the trick is legal.
    """

    def choose(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
        if view.world.get(decision.unit, Activation).moved:
            return choose_greedily(rules, view, decision, whim)
        look = Narrowed(view.world, decision.unit, view.turn.round)
        goings = list(trick(look)) if always or look.is_in_range() else []
        plans = legal(rules, view, decision, (going.order for going in goings))
        if not any(always or not (plan.collides or plan.leaves_map) for _, plan in plans):
            goings = [*drives(look), *look.helm.narrow_way()]
        look.goings = goings
        return best_of(rules, view, decision, look.estimates(), whim) or choose_greedily(rules, view, decision, whim)

    return choose
