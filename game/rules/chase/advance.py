"""The road ahead, and the pack's advance down it (C4)."""

from dataclasses import replace

from game.rules.chase.accident import Accident
from game.rules.chase.components import Motion, Role, along_of, role_of, speed_of
from game.rules.chase.escape import let_go
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Band, Speed
from game.rules.chase.pack import (
    band_at,
    berth,
    is_adrift,
    keep_reserves_up,
    leader_of,
    quarries,
    relocate,
)
from game.rules.chase.perception import concerns, expose, look_down
from game.rules.chase.route import Obstacle, Progress, Route, Stretch, course_of, obstacles_ahead
from game.rules.chase.wording import PERILS
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Flourish, Kind
from game.turns.forecast import Forecast
from game.turns.state import BATTLE, Decision, Secret
from game.world.geometry import HAIR
from game.world.records import record
from game.world.units import Body, Fate, Hidden, Out, Unit, fighting, name_of
from game.world.world import World


@record("chase.look-ahead")
class LookAhead:
    """Perception on the next stretch, and on any other that this round could reach; then the choice at a fork."""

    def run(self, draft: Draft) -> None:
        world = draft.world
        if (leader := leader_of(world)) is None:
            return
        course, house, legs = course_of(world), house_of(world), world.get(BATTLE, Route).legs
        here = course.leg_at(along_of(world, leader))
        reach = course.leg_at(along_of(world, leader) + house.pace.fast + house.bands.long)
        looked = max(world.get(BATTLE, Progress).looked, here)
        for leg in legs[looked : max(here + 1, reach) + 1]:
            looked += 1
            world.change(BATTLE, Progress, looked=looked)
            look_down(draft, leg)
        while (index := len(taken := world.get(BATTLE, Route).taken)) <= reach:
            if len(legs[index]) > 1 and index > here:
                world.put(leader, Fork())
                draft.push(self)
                draft.ask(Decision(world.get(leader, Unit).side, leader))
                return
            world.change(BATTLE, Route, taken=(*taken, 0))


@record("chase.fork")
class Fork:
    """The leading quarry is to choose a branch."""


def branches_of(world: World) -> tuple[Stretch, ...]:
    route = world.get(BATTLE, Route)
    return route.legs[len(route.taken)]


@record("chase.take")
class Take:
    unit: int
    branch: int

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Fork"), detail=msg("Take {name}", name=branches_of(world)[self.branch].name))

    def assume(self, world: World) -> None:
        world.drop(self.unit, Fork)
        world.change(BATTLE, Route, taken=(*world.get(BATTLE, Route).taken, self.branch))

    def run(self, draft: Draft) -> None:
        world, branch = draft.world, branches_of(draft.world)[self.branch]
        title = msg("{unit} heads for {name}", unit=name_of(world, self.unit), name=branch.name)
        self.assume(world)
        draft.tell(Event(Kind.OTHER, title, "C4", self.unit))


def gap_after_dropping(world: World, behind: float, round_now: int) -> float:
    """Metres behind the leader, a band further back. One that is well ahead of it comes a band nearer."""
    band, bands = band_at(world, behind), house_of(world).bands
    if behind < 0 and band is not Band.SHORT:
        return -bands.middle(band.stepped(-1))
    if band.rank >= Band.LONG.rank and round_now < house_of(world).escape_round:
        return behind
    return max(behind, bands.middle(band.stepped(1)))


@record("chase.advance")
class Advance:
    """It pauses at each obstacle. `rest` is then what is left of the round's distance."""

    rest: float | None = None

    def run(self, draft: Draft) -> None:
        world = draft.world
        if (leader := leader_of(world)) is None:
            return
        here, pace = along_of(world, leader), house_of(world).pace[speed_of(world, leader)]
        metres = max(0.0, min(pace, pace if self.rest is None else self.rest, course_of(world).finish - here))
        if ahead := obstacles_ahead(world, here + metres):
            place = ahead[0][0]
            part = max(0.0, place - here)
            self._roll_on(draft, leader, part)
            draft.push(Advance(metres - part))
            world.change(BATTLE, Progress, cleared=place)
            _meet(draft, [entity for spot, entity in ahead if spot == place])
        else:
            self._roll_on(draft, leader, metres)
            if draft.turn.round >= house_of(world).escape_round:
                _leave_behind(draft)
            _cross_finish(draft)

    def _roll_on(self, draft: Draft, leader: int, metres: float) -> None:
        world, pace = draft.world, speed_of(draft.world, leader)
        pack = sorted(_front_to_back(world), key=lambda unit: unit != leader)
        slower = [unit for unit in pack if self.rest is None and speed_of(world, unit).rank < pace.rank]
        after = _advanced(world, pack, slower, metres, draft.turn.round)
        keep_reserves_up(world, along_of(after, leader))
        title: Message | None = msg("The pack advances {metres} m", metres=round(metres))
        seen = (name_of(world, unit) for unit in slower if not world.has(unit, Hidden))
        notes = tuple(msg("{unit} is slower, and loses ground", unit=name) for name in seen)
        for unit in pack:
            if paths := relocate(world, unit, after.get(unit, Motion)):
                event = Event(Kind.MOVE, title, "C4", unit, notes=notes, paths=paths)
                draft.tell(replace(event, flourish=Flourish.CRUISE, together=True))
                title, notes = None, ()


def _front_to_back(world: World) -> list[int]:
    return sorted((unit for unit, _ in fighting(world)), key=lambda unit: -along_of(world, unit))


def _advanced(world: World, pack: list[int], slower: list[int], metres: float, round_now: int) -> World:
    """The pack, leader first, is lifted off the road and put back one by one, so that it is never in its own way."""
    after, front = world.copy(), along_of(world, pack[0])
    for unit in pack:
        after.drop(unit, Body)
    for unit in sorted(pack, key=lambda unit: unit in slower):
        behind = front - along_of(world, unit)
        goal = front + metres - (gap_after_dropping(world, behind, round_now) if unit in slower else behind)
        after.put(unit, world.get(unit, Body))
        relocate(after, unit, berth(after, unit, goal, with_pack=unit not in slower))
    return after


def meet_obstacles_passed(draft: Draft) -> None:
    """A leader that has opened a gap may have driven into one before the pack advances."""
    world = draft.world
    if (leader := leader_of(world)) is not None and (passed := obstacles_ahead(world, along_of(world, leader))):
        world.change(BATTLE, Progress, cleared=passed[-1][0])
        _meet(draft, [entity for _, entity in passed])


def _meet(draft: Draft, obstacles: list[int]) -> None:
    """Each vehicle takes an accident test, unless it knew and is slow enough to pick its way through."""
    world = draft.world
    for entity in obstacles:
        obstacle, known = world.get(entity, Obstacle), not world.has(entity, Secret)
        expose(draft, entity)
        draft.tell(Event(Kind.OTHER, msg("The pack reaches {obstacle}", obstacle=PERILS[obstacle.peril]), "C4"))
        pack = _front_to_back(world)
        tested = (unit for unit in pack if is_tested(world, unit, obstacle, speed_of(world, unit), known=known))
        draft.push(*(Accident(unit, peril=obstacle.peril, forewarned=known) for unit in tested))


def is_tested(world: World, unit: int, obstacle: Obstacle, speed: Speed, *, known: bool) -> bool:
    return concerns(world, unit, obstacle) and speed.rank > (Speed.SLOW if known else Speed.STOPPED).rank


def _leave_behind(draft: Draft) -> None:
    """Quarries first, since the others are measured from the last of those that remain."""
    world = draft.world
    for unit, _ in sorted(fighting(world), key=lambda entry: role_of(world, entry[0]) is not Role.QUARRY):
        if is_adrift(world, unit):
            world.put(unit, Out(Fate.LEFT_BEHIND))
            world.drop(unit, Body)
            draft.tell(Event(Kind.OTHER, msg("{unit} is left behind", unit=name_of(world, unit)), "C4", unit))


def _cross_finish(draft: Draft) -> None:
    world = draft.world
    for unit in quarries(world):
        if along_of(world, unit) >= course_of(world).finish - HAIR and speed_of(world, unit) is not Speed.STOPPED:
            let_go(draft, unit, msg("{unit} reaches the finish", unit=name_of(world, unit)), "C4")
