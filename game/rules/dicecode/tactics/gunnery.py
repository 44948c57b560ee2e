"""The best shot that each of a crew would have from a pose."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.dice import Code
from game.rules.dicecode.blast import caught_in, zones_of
from game.rules.dicecode.components import Gun, Member, Stance
from game.rules.dicecode.fire import ALL
from game.rules.dicecode.house import house_of
from game.rules.dicecode.listing import can_link, trigger_order
from game.rules.dicecode.shot import Pull, Sighting, attack_roll, line_up, take_sighting
from game.rules.dicecode.tactics.values import KILL, shots_worth, weight
from game.rules.dicecode.vehicle import set_speed
from game.rules.dicecode.weapons import arc_of, burst_length, posts, snap_refusal, trigger_refusal, weapon_of
from game.turns.orders import IllegalOrder, Order
from game.world.geometry import HAIR, Pose, bearing_to, distance, outside_arc
from game.world.units import name_of, pose_of
from game.world.world import World

NEXT_ROUND = 0.6  # the chance that a target aimed at is still there to be shot


class Aimed(NamedTuple):
    value: float
    order: Order
    member: Member


class Gunnery:
    """For one way of moving. It remembers shots, as most poses give one of a few."""

    def __init__(self, world: World, unit: int, targets: list[int], *, moving: bool, stance: Stance | None) -> None:
        self.world, self.unit = world.copy(), unit
        set_speed(self.world, unit, Code(int(moving)))
        self.world.put(unit, *filter(None, [stance]))
        self._targets = [(target, pose_of(world, target)) for target in targets]
        self._ready = [
            (member, gun, house_of(world).bands[weapon_of(world, unit, gun).range], arc_of(self.world, unit, gun))
            for member, gun in posts(world, unit)
            if not trigger_refusal(self.world, unit, member, gun)
        ]
        self._known: dict[tuple[str, str, int, Sighting], tuple[Aimed, float]] = {}

    def shots(self, pose: Pose) -> dict[str, Aimed]:
        """By who would take them."""
        best: dict[str, Aimed] = {}
        linked: dict[tuple[str, int], list[float]] = defaultdict(list)
        for member, gun, target, seen in self._sightings(pose):
            if (key := (member.name, gun.name, target, seen)) not in self._known:
                self._known[key] = self._appraise(member, gun, target, seen)
            aimed, single = self._known[key]
            if (zones := zones_of(self.world, weapon_of(self.world, self.unit, gun))) and (
                distance(pose, pose_of(self.world, target)) <= zones[-1].radius
            ):
                aimed, single = aimed._replace(value=aimed.value - KILL), single - KILL
            if not gun.carried and can_link(self.world, self.unit, member):
                (singles := linked[member.name, target]).append(single)
                if sum(singles) > aimed.value:
                    aimed = Aimed(sum(singles), self._order("fire", member, ALL, target), member)
            if aimed.value > (best[member.name].value if member.name in best else 0):
                best[member.name] = aimed
        return best

    def aims(self, pose: Pose) -> Iterator[Aimed]:
        """What holding fire would add to next round's shot (D16)."""
        for member, gun, target, seen in self._sightings(pose):
            if not member.acted and member.aimed != target:
                steady, hasty = (
                    self._worth(one, gun, target, seen, [Pull()]) for one in (replace(member, aimed=target), member)
                )
                yield Aimed(NEXT_ROUND * (steady - hasty), self._order("aim", member, gun.name, target), member)

    def _sightings(self, pose: Pose) -> Iterator[tuple[Member, Gun, int, Sighting]]:
        for target, there in self._targets if self._ready else ():
            metres, bearing = distance(pose, there), bearing_to(pose, there)
            for member, gun, reach, arc in self._ready:
                # Most poses have no shot, and a refusal is slow to word.
                if metres <= reach + HAIR and not outside_arc(bearing, *arc):
                    try:
                        yield member, gun, target, take_sighting(self.world, self.unit, gun, target, pose)
                    except IllegalOrder:
                        break

    def _appraise(self, member: Member, gun: Gun, target: int, seen: Sighting) -> tuple[Aimed, float]:
        """The better of a burst and two snap shots, and what one plain shot is worth."""
        single = self._worth(member, gun, target, seen, [Pull()])
        burst = [Pull(nth) for nth in range(burst_length(self.world, self.unit, member, gun))]
        ways = [(self._worth(member, gun, target, seen, burst) if burst[1:] else single, "fire")]
        if not snap_refusal(self.world, self.unit, member, gun):
            ways.append((self._worth(member, gun, target, seen, [Pull(snap=True)] * 2), "snap"))
        value, verb = max(ways, key=lambda way: way[0])
        return Aimed(value, self._order(verb, member, gun.name, target), member), single

    def _worth(self, member: Member, gun: Gun, target: int, seen: Sighting, pulls: list[Pull]) -> float:
        world, unit = self.world, self.unit
        if not (weapon := weapon_of(world, unit, gun)).blast:
            shots = (line_up(world, unit, member, gun, target, seen, pull) for pull in pulls)
            return weight(world, unit, target) * shots_worth(world, target, shots)
        at, source = pose_of(world, target).point, pose_of(world, unit)
        rolls = (attack_roll(world, unit, member, gun, target, seen, pull) for pull in pulls)
        blasts = [caught_in(world, weapon, roll, at, source, target) for roll in rolls]
        victims = (victim for victim in blasts[0] if victim != unit)
        return sum(
            weight(world, unit, one) * shots_worth(world, one, (blast[one] for blast in blasts)) for one in victims
        )

    def _order(self, verb: str, member: Member, weapon: str, target: int) -> Order:
        return trigger_order(self.world, self.unit, verb, member, weapon).having(name_of(self.world, target))
