"""The best shot that each of a crew would have from a pose."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.rules.dicecode.blast import caught_in, zones_of
from game.rules.dicecode.components import Gun, Member
from game.rules.dicecode.fire import ALL
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import can_link, trigger_order
from game.rules.dicecode.shot import PLAIN, Pull, Sighting, attack_roll
from game.rules.dicecode.tactics.lines import Line
from game.rules.dicecode.tactics.matchup import Matchup, shots_worth
from game.rules.dicecode.tactics.values import KILL, weight
from game.rules.dicecode.vehicle import speed_of
from game.rules.dicecode.weapons import arc_of, burst_length, posts, snap_refusal, trigger_refusal, weapon_of
from game.turns.orders import Order
from game.world.geometry import HAIR, outside_arc
from game.world.units import name_of, pose_of
from game.world.world import World

NEXT_ROUND = 0.6  # the chance that a target aimed at is still there to be shot
SURE = 0.8  # unless a whole roll hits this often, two halved ones do worse


class Aimed(NamedTuple):
    value: float
    order: Order
    member: Member
    target: int


class Gunnery:
    """For one way of moving. `weights` has what harming each target is worth."""

    def __init__(self, world: World, unit: int, weights: dict[int, float]) -> None:
        self.world, self.unit, self._weights = world, unit, weights
        self._ready = [
            (member, gun, house_of(world).bands[weapon_of(world, unit, gun).range], arc_of(world, unit, gun))
            for member, gun in posts(world, unit)
            if not trigger_refusal(world, unit, member, gun)
        ]
        self._matchups: dict[int, Matchup] = {}
        self._known: dict[tuple[str, str, int, Sighting], tuple[Aimed, float]] = {}
        self._steadied: dict[tuple[str, str, int, Sighting], list[float]] = {}

    def shots(self, lines: list[Line]) -> dict[str, Aimed]:
        """By who would take them."""
        best: dict[str, Aimed] = {}
        linked: dict[tuple[str, int], float] = defaultdict(float)
        for member, gun, line in self._bearing(lines):
            if (key := (member.name, gun.name, line.target, line.seen)) not in self._known:
                self._known[key] = self._appraise(member, gun, line.target, line.seen)
            aimed, single = self._known[key]
            if (zones := zones_of(self.world, weapon_of(self.world, self.unit, gun))) and (
                line.metres <= zones[-1].radius
            ):
                aimed, single = aimed._replace(value=aimed.value - KILL), single - KILL
            if not gun.carried and can_link(self.world, self.unit, member):
                linked[member.name, line.target] += single
                if (together := linked[member.name, line.target]) > aimed.value:
                    aimed = Aimed(together, self._order("fire", member, ALL, line.target), member, line.target)
            if aimed.value > (best[member.name].value if member.name in best else 0):
                best[member.name] = aimed
        return best

    def aims(self, lines: list[Line]) -> Iterator[Aimed]:
        """What holding fire would add to next round's shot (D16)."""
        for member, gun, (target, *_, seen, _) in self._bearing(lines):
            if not member.acted and member.aimed != target:
                if (key := (member.name, gun.name, target, seen)) not in self._steadied:
                    hands = replace(member, aimed=target), member
                    self._steadied[key] = [self._worth(one, gun, target, seen, [PLAIN]) for one in hands]
                steady, hasty = self._steadied[key]
                if steady > max(0, hasty):
                    order = self._order("aim", member, gun.name, target)
                    yield Aimed(NEXT_ROUND * (steady - hasty), order, member, target)

    def _bearing(self, lines: list[Line]) -> Iterator[tuple[Member, Gun, Line]]:
        for line in lines:
            for member, gun, reach, arc in self._ready if line.clear else ():
                if line.metres <= reach + HAIR and not outside_arc(line.bearing, *arc):
                    yield member, gun, line

    def _appraise(self, member: Member, gun: Gun, target: int, seen: Sighting) -> tuple[Aimed, float]:
        """The better of a burst and two snap shots, and what one plain shot is worth."""
        single = self._worth(member, gun, target, seen, [PLAIN])
        burst = [Pull(nth) for nth in range(burst_length(self.world, self.unit, member, gun))]
        ways = [(self._worth(member, gun, target, seen, burst) if burst[1:] else single, "fire")]
        landing, _ = self.matchup(target).odds(member, gun, seen, PLAIN)
        if landing.hit > SURE and not snap_refusal(self.world, self.unit, member, gun):
            ways.append((self._worth(member, gun, target, seen, [Pull(snap=True)] * 2), "snap"))
        value, verb = max(ways, key=lambda way: way[0])
        return Aimed(value, self._order(verb, member, gun.name, target), member, target), single

    def matchup(self, target: int) -> Matchup:
        if target not in self._matchups:
            self._matchups[target] = Matchup(self.world, self.unit, target)
        return self._matchups[target]

    def _worth(self, member: Member, gun: Gun, target: int, seen: Sighting, pulls: list[Pull]) -> float:
        world, unit = self.world, self.unit
        if not (weapon := weapon_of(world, unit, gun)).blast:
            return self._weights[target] * self.matchup(target).worth(member, gun, seen, pulls, speed_of(world, target))
        at, source = pose_of(world, target).point, pose_of(world, unit)
        rolls = (attack_roll(world, unit, member, gun, target, seen, pull) for pull in pulls)
        blasts = [caught_in(world, weapon, roll, at, source, target) for roll in rolls]
        victims = (victim for victim in blasts[0] if victim != unit)
        return sum(
            weight(world, unit, one) * shots_worth(world, one, (blast[one] for blast in blasts)) for one in victims
        )

    def _order(self, verb: str, member: Member, weapon: str, target: int) -> Order:
        return trigger_order(self.world, self.unit, verb, member, weapon).having(name_of(self.world, target))
