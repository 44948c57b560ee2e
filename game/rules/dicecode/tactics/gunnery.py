"""The best shot that each of a crew would have from a pose."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from game.frozen import frozen
from game.rules.dicecode.blast import caught_in, zones_of
from game.rules.dicecode.components import Gun, Member
from game.rules.dicecode.fire import ALL
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import can_link, trigger_order
from game.rules.dicecode.shot import PLAIN, Pull, Sighting, attack_roll
from game.rules.dicecode.tactics.lines import Line
from game.rules.dicecode.tactics.matchup import Matchup, as_target, edges_of, shots_worth
from game.rules.dicecode.tactics.postures import Posture
from game.rules.dicecode.tactics.values import KILL, weight
from game.rules.dicecode.weapons import burst_length, posts, snap_refusal, trigger_refusal, weapon_of
from game.turns.orders import Order
from game.world.geometry import HAIR, outside_arc
from game.world.units import name_of, pose_of
from game.world.world import World

NEXT_ROUND = 0.6  # the chance that a target aimed at is still there to be shot
SURE = 0.8  # unless a whole roll hits this often, two halved ones do worse
SNAPS = (Pull(snap=True),) * 2


class Aimed(NamedTuple):
    value: float
    verb: str
    member: Member
    weapon: str
    target: int

    def order(self, world: World, unit: int) -> Order:
        return trigger_order(world, unit, self.verb, self.member, self.weapon, name_of(world, self.target))


@frozen
class Trigger:
    """A post that is ready to fire."""

    post: int
    member: Member
    gun: Gun
    reach: float
    burst: tuple[Pull, ...]
    snaps: bool
    links: bool
    blast: float  # the radius of its outermost zone


def triggers_of(world: World, unit: int) -> list[Trigger]:
    triggers, bands = [], house_of(world).bands
    for post, (member, gun) in enumerate(posts(world, unit)):
        if not trigger_refusal(world, unit, member, gun):
            weapon, links = weapon_of(world, unit, gun), not gun.carried and can_link(world, unit, member)
            burst, zones = tuple(map(Pull, range(burst_length(world, unit, member, gun)))), zones_of(world, weapon)
            snaps, blast = not snap_refusal(world, unit, member, gun), zones[-1].radius if zones else 0
            triggers.append(Trigger(post, member, gun, bands[weapon.range] + HAIR, burst, snaps, links, blast))
    return triggers


class Gunnery:
    """For one way of moving. `weights` has what harming each target is worth."""

    def __init__(
        self, world: World, unit: int, posture: Posture, triggers: list[Trigger], weights: dict[int, float]
    ) -> None:
        self._world, self._unit, self._posture, self._weights = world, unit, posture, weights
        self._ready = [(one, *posture.arcs[one.post]) for one in triggers]
        self._known: dict[tuple[int, int, Sighting], tuple[Aimed, float]] = {}
        self._steadied: dict[tuple[int, int, Sighting], float] = {}

    def shots(self, lines: list[Line]) -> dict[str, Aimed]:
        """By who would take them."""
        best: dict[str, Aimed] = {}
        linked: dict[tuple[str, int], float] = defaultdict(float)
        for trigger, line in self._bearing(lines):
            if not (known := self._known.get(key := (trigger.post, line.target, line.seen))):
                known = self._known[key] = self._appraise(trigger, line.target, line.seen)
            (aimed, single), name = known, trigger.member.name
            if line.metres <= trigger.blast:
                aimed, single = aimed._replace(value=aimed.value - KILL), single - KILL
            if trigger.links:
                linked[name, line.target] += single
                if (together := linked[name, line.target]) > aimed.value:
                    aimed = Aimed(together, "fire", trigger.member, ALL, line.target)
            if aimed.value > (best[name].value if name in best else 0):
                best[name] = aimed
        return best

    def aims(self, lines: list[Line]) -> Iterator[Aimed]:
        """What holding fire would add to next round's shot (D16)."""
        for trigger, line in self._bearing(lines):
            member, target = trigger.member, line.target
            if not member.acted and member.aimed != target:
                if (key := (trigger.post, target, line.seen)) not in self._steadied:
                    self._steadied[key] = self._steadying(trigger, target, line.seen)
                if gain := self._steadied[key]:
                    yield Aimed(NEXT_ROUND * gain, "aim", member, trigger.gun.name, target)

    def _bearing(self, lines: list[Line]) -> list[tuple[Trigger, Line]]:
        return [
            (trigger, line)
            for trigger, middle, width in self._ready
            for line in lines
            if line.clear and line.metres <= trigger.reach and not outside_arc(line.bearing, middle, width)
        ]

    def _appraise(self, trigger: Trigger, target: int, seen: Sighting) -> tuple[Aimed, float]:
        """The better of a burst and two snap shots, and what one plain shot is worth."""
        if trigger.blast:
            worth = partial(self._blast, trigger, trigger.member, target, seen)
            value, verb, single = _best_pull(
                worth, trigger.burst, snaps=trigger.snaps and _is_sure(self._matchup(target), trigger.post, seen)
            )
        else:
            value, verb, single = _best_shot(self._matchup(target), trigger.post, seen, trigger.burst, trigger.snaps)
            value, single = self._weights[target] * value, self._weights[target] * single
        return Aimed(value, verb, trigger.member, trigger.gun.name, target), single

    def _matchup(self, target: int) -> Matchup:
        return Matchup(self._posture, edges_of(self._world, self._unit, target), as_target(self._world, target))

    def _steadying(self, trigger: Trigger, target: int, seen: Sighting) -> float:
        if trigger.blast:
            hands = replace(trigger.member, aimed=target), trigger.member
            steady, hasty = (self._blast(trigger, one, target, seen, (PLAIN,)) for one in hands)
        else:
            shooter, edges, victim = matchup = self._matchup(target)
            aimed = Matchup(shooter, tuple([(True, streak) for _, streak in edges]), victim)
            steady, hasty = (
                self._weights[target] * _best_shot(one, trigger.post, seen, (PLAIN,), False)[0]
                for one in (aimed, matchup)
            )
        return steady - hasty if steady > max(0, hasty) else 0

    def _blast(self, trigger: Trigger, member: Member, target: int, seen: Sighting, pulls: tuple[Pull, ...]) -> float:
        world, unit, gun = self._world.copy(), self._unit, trigger.gun
        world.put(unit, *filter(None, (self._posture.motion, self._posture.stance)))
        at, source = pose_of(world, target).point, pose_of(world, unit)
        rolls = (attack_roll(world, unit, member, gun, target, seen, pull) for pull in pulls)
        blasts = [caught_in(world, weapon_of(world, unit, gun), roll, at, source, target) for roll in rolls]
        victims = (victim for victim in blasts[0] if victim != unit)
        return sum(
            weight(world, unit, one) * shots_worth(world, one, (blast[one] for blast in blasts)) for one in victims
        )


_Choice = tuple[float, str, float]  # what the better way is worth, its verb, and what one plain shot is worth


@lru_cache(maxsize=8192)
def _best_shot(matchup: Matchup, post: int, seen: Sighting, burst: tuple[Pull, ...], snaps: bool) -> _Choice:
    return _best_pull(partial(matchup.worth, post, seen), burst, snaps=snaps and _is_sure(matchup, post, seen))


def _best_pull(worth: Callable[[tuple[Pull, ...]], float], burst: tuple[Pull, ...], *, snaps: bool) -> _Choice:
    single = worth((PLAIN,))
    value = worth(burst) if burst[1:] else single
    return (twice, "snap", single) if snaps and (twice := worth(SNAPS)) > value else (value, "fire", single)


def _is_sure(matchup: Matchup, post: int, seen: Sighting) -> bool:
    return matchup.landing(*matchup.attack(post, seen, PLAIN)).hit > SURE
