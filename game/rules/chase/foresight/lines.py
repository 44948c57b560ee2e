"""From a real decision to the lines that a search weighs."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.chase.accident import Accident, Recover, Skid
from game.rules.chase.advance import Advance, Fork, Take, branches_of
from game.rules.chase.appraisal import concern
from game.rules.chase.collision import Contact, Impact, bump
from game.rules.chase.components import Activity, Motion, Role, activity_of, role_of
from game.rules.chase.driving import Drive, Gain, Surge, plan_drive
from game.rules.chase.foresight.field import Field, Snag, is_drivers, seat_of
from game.rules.chase.foresight.model import ChaseModel, Leaning
from game.rules.chase.foresight.network import fitted
from game.rules.chase.foresight.odds import Blow, Cover
from game.rules.chase.foresight.position import DRIVER, GUNNER, STRUCTURE, Position, car_of, cast_for
from game.rules.chase.foresight.turns import Attack, Turns
from game.rules.chase.ladders import Lane
from game.rules.chase.orders import Deed, order_for
from game.rules.chase.pack import leader_of, playing, quarries
from game.rules.chase.shooting import Fire, open_shots, posts_of
from game.rules.chase.tactics import Tactician
from game.turns.orders import IllegalOrder
from game.turns.state import BATTLE, State
from game.turns.tree import Line, Node, Tree
from game.world.units import camp_of, is_fighting

ROUNDS_AHEAD = 1  # further on, playouts add more noise than knowledge
ROUNDS_AT_A_FORK = 4  # since its branches may differ only far down the road
LEANING = 1.5  # log odds, for a whole vehicle that counts double


def lines_for(view: State, unit: int) -> list[Line]:
    """There are none if quarries of several sides are racing, or if no pursuer is in sight."""
    world = view.world
    if len({camp_of(world, one) for one in quarries(world)}) != 1 or not playing(world, Role.PURSUER):
        return []
    if not world.has(unit, Fork):
        root = Root(view, unit, ROUNDS_AHEAD)
        return [root.line(deed, node) for deed, node in root.options()]
    lines = []
    for take in (Take(unit, branch) for branch in range(len(branches_of(world)))):
        take.assume(taken := world.copy())
        root = Root(replace(view, world=taken), unit, ROUNDS_AT_A_FORK)
        lines.append(Line(order_for(world, take), root.tree, root.turns.reach(root.now), root.model.clock(root.now)))
    return lines


class Root:
    """The position as it really is, with the steps that are waiting to run."""

    def __init__(self, view: State, unit: int, rounds: int) -> None:
        self._view, self._unit, self._world = view, unit, (world := view.world)
        self._waiting = [step for step in view.stack if isinstance(step, Accident) and is_fighting(world, step.unit)]
        self._impact = next((step for step in view.stack if isinstance(step, Impact)), None)
        skid, under_way = world.find(unit, Skid), (one for one, done in world.all(Activity) if not done.ended)
        self._acting = next(under_way, None) if skid or not world.has(unit, Activity) else unit
        needed = leader_of(world), self._acting, self._impact.target if self._impact else None
        self._units = cast_for(world, unit, *(one for one in needed if one is not None))
        self._index = self._units.index(unit)
        peril = skid.accident.peril if skid else None
        self.now = self._position(met=int(peril is not None))
        field = Field(world, self._units, Snag(0, peril, frozenset()) if peril else None)
        hunted, horizon = role_of(world, unit) is not Role.PURSUER, rounds * (len(self._units) + 1)
        self.model = ChaseModel(field, fitted(), hunted, horizon, list(self._leanings()))
        self.tree = Tree(self.model)
        self.turns = Turns(field, self.tree, hunted)

    def line(self, deed: Deed, node: Node) -> Line:
        return Line(order_for(self._world, deed), self.tree, node, self.model.clock(self.now))

    def options(self) -> list[tuple[Deed, Node]]:
        world = self._world
        if skid := world.find(self._unit, Skid):
            return [(way, self._recover(way)) for way in skid.worth_asking(world)]
        if gain := world.find(self._unit, Gain):
            ways = (
                way for way in gain.worth_asking(world, friends=True) if way.other is None or way.other in self._units
            )
            return [(way, self._surge(way)) for way in ways]
        attacks = list(self._attacks())
        if not all(attack.is_drivers for attack in attacks):
            self.model.horizon = 0  # only a target is being chosen, so the time is kept for the driving
        return [(deed or self._drive(), node) for deed, node in self.turns.options(self.now, attacks)]

    def _position(self, met: int) -> Position:
        world, units = self._world, self._units
        imperilled = {step.unit for step in self._waiting if step.peril and met}
        cars = tuple(car_of(world, unit)._replace(imperilled=unit in imperilled) for unit in units)
        to_come = (index for index, unit in enumerate(units) if not activity_of(world, unit).ended)
        now = Position(cars, next(to_come, len(units)), self._view.turn.round, met)
        if (acting := self._acting) in units:
            done, posts = activity_of(world, acting), posts_of(world, acting)
            spent = (post for post in posts if post.shooter in done.shooters)
            seats = {seat_of(world, acting, post) for post in spent if not is_drivers(world, acting, post)}
            return now._replace(turn=units.index(acting), fired=sum(1 << seat for seat in seats), driven=done.driven)
        rests = (step.rest for step in self._view.stack if isinstance(step, Advance) and step.rest is not None)
        return now._replace(rest=next(rests, now.rest))

    def _leanings(self) -> Iterator[Leaning]:
        world = self._world
        for index, other in enumerate(self._units):
            if (factor := concern(world, self._unit, other)) != 1:
                sign = -1 if camp_of(world, other) == camp_of(world, self._unit) else 1
                yield Leaning(index, self.now.cars[index], sign * LEANING * (factor - 1))

    def _attacks(self) -> Iterator[Attack]:
        """Those that the map allows, cover and all."""
        world, unit, field = self._world, self._unit, self.model.field
        foes = {self._units[index]: index for index in field.foes[self._index]}
        for fire in open_shots(world, unit):
            if (target := foes.get(fire.target)) is None:
                continue
            post, build = posts_of(world, unit)[fire.post], field.builds[target]
            seat = seat_of(world, unit, post)
            for part in build.covers:
                deed = Fire(unit, fire.post, fire.target, {STRUCTURE: None, DRIVER: 0, GUNNER: build.gunner}[part])
                shot = deed.shot(world)
                blow = Blow(shot.damage, Cover.of(shot.protection), shot.attack.code.dice, shot.defence.code.dice)
                yield Attack(seat, is_drivers(world, unit, post), target, part, blow, deed)

    def _drive(self) -> Drive:
        """Positions have no lanes, so it takes the one that the rookie would."""
        for lane in sorted(Lane, key=Tactician(self._view, self._unit).lane, reverse=True):
            try:
                plan_drive(self._world, self._unit, lane)
            except IllegalOrder:
                continue
            return Drive(self._unit, lane)
        return Drive(self._unit, self._world.get(self._unit, Motion).lane)

    def _surge(self, surge: Surge) -> Node:
        index, motion = self._index, surge.motion(self._world)
        after = self.now.having(index, self.now.cars[index]._replace(speed=motion.speed.rank, along=motion.along))
        return self.turns.mishap(after, index) if self._waiting else self.turns.reach(after)

    def _recover(self, way: Recover) -> Node:
        world, index, impact = self._world, self._index, self._impact
        after = self.now.having(index, self.now.cars[index]._replace(speed=way.speed.rank))
        if not (way.accident.ram and impact and {impact.unit, impact.target} <= set(self._units)):
            blow = Blow(
                bump(world, self._unit, way.accident.peril)[0], self.model.field.builds[index].covers[STRUCTURE]
            )
            return self.turns.bumped(after, index, blow, way.avoids)
        rammer, target = self._units.index(impact.unit), self._units.index(impact.target)
        sequel = self.turns.rammed if index == rammer else self.turns.impact
        return sequel(
            after, rammer, target, (impact.taken, impact.dealt), way.avoids and not world.has(BATTLE, Contact)
        )
