"""Players with one trick. Each is the rookie with its choice of moves cut down, so it steers and fires as well."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from game.ai import Player
from game.ai.rookie import best_of, choose_greedily
from game.rules.dicecode.components import Activation
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import stunt_turns
from game.rules.dicecode.orders import plan_charge
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.tactics.appraisal import Appraisal
from game.rules.dicecode.tactics.moves import Going
from game.rules.dicecode.tactics.scales import Weighed
from game.rules.dicecode.vehicle import speed_of
from game.rules.dicecode.weapons import posts, weapon_of
from game.turns.contract import Rules
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.world.geometry import Pose, bearing_to, distance

KEEN = 0.2  # hull points for a metre, or three degrees, nearer to having a ram

Trick = Callable[[Appraisal], Iterable[Going]]


def drives(look: Appraisal, paces: Iterable[Pace], steps: int = 3) -> Iterator[Going]:
    return (look.helm.going(way) for pace in paces for way in look.helm.wheel.fan(pace, steps))


def park(look: Appraisal) -> Iterable[Going]:
    return drives(look, [min(look.helm.wheel.every_pace, key=lambda pace: pace.speed.mean)])


def crawl(look: Appraisal) -> Iterable[Going]:
    moving = [pace for pace in look.helm.wheel.every_pace if pace.speed.dice]
    least = min((pace.speed.dice for pace in moving), default=0)
    return drives(look, (pace for pace in moving if pace.speed.dice == least))


def take_rams(look: Appraisal) -> Iterable[Going]:
    """Every ram that is open. Between them it is the rookie without manoeuvres."""
    return (going for going in look.helm.rams(look.weights, look.helm.wheel.acting) if _is_legal(look, going))


def hunt_rams(look: Appraisal) -> Iterable[Going]:
    """The same, but between rams it makes for the nearest enemy, and still fires on the way."""
    if rams := list(take_rams(look)):
        return rams
    quarry = min(look.outlook.lines(look.pose), key=lambda line: line.metres).there
    poised = house_of(look.world).bands.short / 2

    def keenness(pose: Pose) -> float:
        return -KEEN * (abs(distance(pose, quarry) - poised) + abs(bearing_to(pose, quarry)) / 3)

    return (going._replace(gain=keenness(going.pose)) for going in drives(look, look.helm.wheel.acting))


def _is_legal(look: Appraisal, ram: Going) -> bool:
    try:
        plan_charge(look.world, look.unit, ram.order)
    except IllegalOrder:
        return False
    return True


def zigzag(look: Appraisal) -> Iterable[Going]:
    return every_way(look, "zigzag")


def brake(look: Appraisal) -> Iterable[Going]:
    """A brake shakes nobody off from under pursuit speed (D31), so between two it gets back up to that."""
    enough = house_of(look.world).pursuit.speed.mean
    if speed_of(look.world, look.unit).mean >= enough:
        return every_way(look, "hard-brake")
    forward = look.helm.wheel.acting
    return drives(look, [pace for pace in forward if pace.speed.mean >= enough] or forward[-1:])


def every_way(look: Appraisal, name: str) -> Iterator[Going]:
    helm = look.helm
    for number, stunt in (one for one in helm.stunts.items() if one[1].name == name):
        for pace in helm.wheel.acting:
            for turn in stunt_turns(look.world, look.unit, stunt, pace):
                way = helm.wheel.manoeuvre(number, pace, turn)
                try:
                    yield helm.shaking_off(way) if stunt.overshoot else helm.going(way)
                except IllegalOrder:
                    continue


TRICKS: dict[str, Trick] = {
    "park": park,
    "crawl": crawl,
    "zigzag": zigzag,
    "brake": brake,
    "hunt-rams": hunt_rams,
    "take-rams": take_rams,
}


class Narrowed(Appraisal):
    """It weighs only the moves that it is given, or with none, the rookie's plain drives."""

    goings: Sequence[Going] = ()

    def moves(self) -> Iterator[Weighed]:
        if self.goings:
            return map(self.weigh, self.goings)
        return (one for one in super().moves() if one.going.order.verb == "move")

    def is_in_range(self) -> bool:
        world, unit = self.world, self.unit
        bands = (weapon_of(world, unit, gun).range for _, gun in posts(world, unit))
        reach = max((house_of(world).bands[band] for band in bands), default=0)
        return any(line.clear and line.metres <= reach for line in self.outlook.lines(self.pose))


def keeping_to(trick: Trick, *, at_any_range: bool = False) -> Player:
    """It drives plainly until an enemy is in range, and when the trick is illegal, collides or leaves the map."""

    def choose(rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
        if view.world.get(decision.unit, Activation).moved:
            return choose_greedily(rules, view, decision, whim)
        look = Narrowed(view.world, decision.unit, view.turn.round)
        goings = list(trick(look)) if at_any_range or look.is_in_range() else []
        plans = legal(rules, view, decision, (going.order for going in goings))
        if any(not (plan.collides or plan.leaves_map) for _, plan in plans):
            look.goings = goings
        return best_of(rules, view, decision, look.estimates(), whim) or choose_greedily(rules, view, decision, whim)

    return choose
