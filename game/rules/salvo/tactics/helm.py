"""Where to end the move, and which way to point."""

from collections.abc import Iterator

from game.common.bearings import Armament, Bearings, Sightline
from game.common.errands import may_leave
from game.rules.salvo.attacks import Attack, Blow, blow_of
from game.rules.salvo.damage import harm_chances, payload_of
from game.rules.salvo.house import house_of
from game.rules.salvo.listing import ends_of, move_order
from game.rules.salvo.models import Design
from game.rules.salvo.movement import ROUNDING, Move, stopping_point
from game.rules.salvo.orders import station_of
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.ramming import impact
from game.rules.salvo.scores import Result, aiming, attack_roll, ranging
from game.rules.salvo.ships import Hull, Ship, drift_point, ready_weapons, thrust_of
from game.rules.salvo.tactics.intents import TRUST, Intent, chance_of_attack
from game.rules.salvo.tactics.worth import weight_of, worth
from game.rules.salvo.weapons import LASER_REACH, reach_of
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order
from game.turns.state import Decision, setup_of
from game.world.geometry import Path, Pose, bearing_to, distance, outside_arc, signed, slide
from game.world.sight import glance
from game.world.sweep import first_contact
from game.world.units import Body, Hidden, enemies_of, landmarks, pose_of
from game.world.world import World

LOST = 150.0  # for leaving the map, or being bound to
RISKY = 8.0  # for being unable to stop in time if the drive were wrecked
WARINESS = 0.45  # what it makes of the fire that it invites, against its own
PURPOSE = 1.5  # what it makes of its prospects in the rounds to come
SLIPPERY = 0.6  # how often a ram that looks sure comes off
CRASHING = 1.5  # what it makes of the damage from a solid
STRANDED = 25.0  # for hitting one, besides
UNTURNED = 3.0  # for not turning as it would like


class Helm:
    """One ship's choice of move, with every other ship where the outlook has it."""

    def __init__(self, outlook: Outlook, decision: Decision, round_now: int) -> None:
        self._outlook, self._decision, self._world, self._unit = outlook, decision, outlook.world, decision.unit
        world, unit, self._house = outlook.world, decision.unit, house_of(outlook.world)
        self._enemies = [enemy for enemy in enemies_of(world, unit) if world.has(enemy, Ship)]
        self._weapons = {one: ready_weapons(world, one) for one in (unit, *self._enemies)}
        marks = (one for one in landmarks(world) if self._weapons[unit] and weight_of(world, unit, one) > 0)
        self._weights = {one: weight_of(world, unit, one) for one in (*self._enemies, *marks)}
        self._thrust, self._start = thrust_of(world, unit), pose_of(outlook.before, unit)
        self._charges = world.get(unit, Design).prow or not self._weapons[unit]
        close = 0 if self._charges else self._house.bands.short
        arms = Armament(close, self._house.bands.medium, LASER_REACH, [(0, 360)])
        self._bearings = Bearings(world, unit, arms, self._weights, round_now, self._start)
        self._worths: dict[object, float] = {}

    def estimates(self) -> Iterator[tuple[float, Order]]:
        before = self._outlook.before
        for end in ends_of(before, self._unit):
            path = slide(self._start, end or drift_point(before, self._unit))
            value, turn = self._appraise(path)
            yield value, move_order(before, self._decision, end, turn)
            if turn:  # turning may be just what brings a corner against a rock
                yield value - UNTURNED, move_order(before, self._decision, end, 0)

    def _appraise(self, path: Path) -> tuple[float, int]:
        world, end = self._world, path.end
        if not setup_of(world).on_map(end):
            return LOST * (2 if may_leave(world, self._unit, end) else -2), 0
        places = {target: pose_of(world, target) for target in self._weights}
        sights = {target: glance(world, end, there, target) for target, there in places.items()}
        lines = [Sightline(one, there, distance(end, there), sights[one].clear) for one, there in places.items()]
        clear = [(line, sights[line.target].cover) for line in lines if line.clear]
        turn = self._turn(end, lines)
        fire = self._firepower(path, end._replace(heading=end.heading + turn), clear)
        fighting = self._bearings.aggression * fire - self._bearings.caution * self._danger(end, clear)
        return fighting + self._prospects(path, lines), turn

    def _turn(self, end: Pose, lines: list[Sightline]) -> int:
        """Bring its narrowest arc round to the most promising target; with none, face the way that it goes."""
        weapon = min(self._weapons[self._unit].values(), key=lambda weapon: weapon.width, default=None)
        wanted = [line for line in lines if self._weights[line.target] > 0]
        if wanted and (self._bearings.fights or (weapon and weapon.width < 360)):
            line = min(wanted, key=lambda line: (not line.clear, line.metres / self._weights[line.target]))
            turn = signed(bearing_to(end, line.there) - (weapon.bearing if weapon else 0))
        else:
            turn = signed(bearing_to(end, self._start) + 180) if distance(end, self._start) > 1 else 0
        rate = self._world.get(self._unit, Design).turn_rate
        return max(-rate, min(rate, round(turn)))

    def _firepower(self, path: Path, end: Pose, clear: list[tuple[Sightline, bool]]) -> float:
        """The best attack of each station."""
        best = {station_of(self._world, self._unit, None): self._ram(path)}
        for name, weapon in self._weapons[self._unit].items():
            station = station_of(self._world, self._unit, name)
            for line, cover in clear:
                if not outside_arc(bearing_to(end, line.there), weapon.bearing, weapon.width):
                    value = self._shot(Attack(self._unit, line.target, name), line.metres, cover=cover)
                    best[station] = max(value, best.get(station, 0))
        return sum(best.values())

    def _danger(self, end: Pose, clear: list[tuple[Sightline, bool]]) -> float:
        """Nobody aims at a hidden ship, and one that must ram gains nothing by hanging back."""
        if self._charges or self._world.has(self._unit, Hidden):
            return 0.0
        shots = (
            self._shot(Attack(line.target, self._unit, name), line.metres, cover=cover) * self._drawn(line, name, end)
            for line, cover in clear
            for name in self._weapons.get(line.target, ())
        )
        return self._bearings.wariness * sum(shots)

    def _drawn(self, line: Sightline, name: str, end: Pose) -> float:
        """What it makes of one weapon's fire. Only of a ship whose move is guessed can it tell where that points."""
        weapon = self._weapons[line.target][name]
        if self._world.has(line.target, Intent) and outside_arc(
            bearing_to(line.there, end), weapon.bearing, weapon.width
        ):
            return WARINESS * (1 - TRUST)
        return chance_of_attack(self._world, line.target, self._unit, WARINESS, name)

    def _shot(self, attack: Attack, gap: float, *, cover: bool) -> float:
        """Only the band and the cover differ from one end to the next, so each is worked out once."""
        world, (unit, target, name) = self._world, attack
        assert name
        if gap > reach_of(self._house, self._weapons[unit][name]):
            return 0.0
        key = attack, cover, gap > self._house.bands.short, gap > self._house.bands.medium
        if key not in self._worths:
            items = (*aiming(world, unit, name, dodging=False), *ranging(self._house, gap, cover=cover))
            blow = Blow(attack_roll(unit, *items), payload_of(world, unit, name, target), self._start.point, gap)
            self._worths[key] = max(0.0, worth(world, attack, blow))
        return self._worths[key]

    def _ram(self, path: Path) -> float:
        """Worth more the less room it leaves the target to thrust clear."""
        world, moves, best = self._world, self._outlook.moves | {self._unit: Move(path)}, 0.0
        for enemy in self._enemies:
            if distance(self._start, moves[enemy].path.start) > path.length + moves[enemy].path.length + self._thrust:
                continue
            try:
                blow = blow_of(world, moves, attack := Attack(self._unit, enemy), dodging=False)
            except IllegalOrder:
                continue
            best = max(best, worth(world, attack, blow) * (1 - (1 - SLIPPERY) * blow.gap / self._thrust))
        return best

    def _prospects(self, path: Path, lines: list[Sightline]) -> float:
        """Judged both where it ends and where it could stop, so that it brakes in good time."""
        world, setup, course = self._world, setup_of(self._world), path.start.heading
        # Its burns are listed a little short of full thrust, and then rounded.
        end, stop = Pose(*path.end.point, course), Pose(*stopping_point(path, self._thrust - 2 * ROUNDING), course)
        if may_leave(world, self._unit, stop):
            stop = end
        elif not setup.on_map(stop) and not (self._bearings.running and self._bearings.is_there(end)):
            return -LOST - distance(end, stop)
        onward = [line._replace(metres=distance(stop, line.there)) for line in lines]
        limp = stopping_point(path, max(1, self._thrust * self._house.wrecked_drive))
        risky = not (setup.on_map(limp) or self._bearings.running)
        return PURPOSE * (self._bearings.value(end, lines) + self._bearings.value(stop, onward)) / 2 - RISKY * risky


def hazard(world: World, unit: int, plan: Plan, move: Move) -> float:
    """The solid that it hits, or the one that it could then not stop short of."""
    harm = harm_chances(impact(house_of(world), move.path.length), Result.HIT).mean(float)
    cost = CRASHING * harm + LOST * (harm >= world.get(unit, Hull).points)
    if plan.collides:
        return cost + STRANDED
    if plan.escapes or may_leave(world, unit, move.path.end):
        return 0.0
    after, end = world.copy(), move.path.end
    after.change(unit, Body, pose=end)
    return (
        cost
        * SLIPPERY
        * bool(first_contact(after, unit, slide(end, stopping_point(move.path, thrust_of(world, unit)))))
    )
