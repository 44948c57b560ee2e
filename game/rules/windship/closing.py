"""Drawing level, overtaking, ramming and boarding (W12, W14)."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.common.aiming import enemy_named, require_arc
from game.common.grammar import refuse
from game.common.paths import in_the_way, turns_within
from game.common.verdicts import HALF, HIT, MISS
from game.dice import Chances, explore
from game.rules.windship.components import Activation, Grapple, Helm
from game.rules.windship.damage import hurt
from game.rules.windship.dodging import Dodge, count_dodge, dodges, resolve_dodge
from game.rules.windship.grades import Roll
from game.rules.windship.house import house_of
from game.rules.windship.melee import Fight, boarding_refusal, bout_between
from game.rules.windship.models import Pace
from game.rules.windship.piloting import Manoeuvre, Upshot, trial_chances
from game.rules.windship.sailing import is_alongside, require_way
from game.rules.windship.steering import Steer, settle
from game.rules.windship.travel import shove
from game.rules.windship.vessel import design_of, is_airborne, metres_at
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast, Outcome, Plan
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder, Order
from game.turns.state import setup_of
from game.world.geometry import Path, Point, Pose, ahead_of, distance, signed, slide
from game.world.records import record
from game.world.sweep import first_contact, is_clear, overlapping
from game.world.units import Body, is_fighting, name_of, pose_of
from game.world.world import World

# What it does to the attacker and to the target, through any protection (W14).
BLOWS = {Manoeuvre.RAM: (5, 10), Manoeuvre.BOARD: (5, 5)}
CHARGE_ARC = 270  # nothing is charged over the stern
STAND_OFF = 2.0  # metres of grapnel line
_SHARES = (1, 0.75, 0.5, 0.25)
_SEARCH_STEP = 15  # degrees


def _quarry(world: World, unit: int, order: Order) -> tuple[int, Pace]:
    target, pace = enemy_named(world, unit, order.args[0]), require_way(world, unit)
    if not is_fighting(world, target):
        raise IllegalOrder("not_a_vessel", msg("{target} is not a vessel", target=name_of(world, target)), "W14")
    return target, pace


def _out_of_reach(world: World, target: int) -> IllegalOrder:
    return IllegalOrder(
        "out_of_reach", msg("{target} is out of reach at this pace", target=name_of(world, target)), "W12"
    )


def _approach(world: World, unit: int, target: int, metres: float, serves: Callable[[Pose], bool]) -> Path:
    """The clear path that serves and ends nearest the target, on the most nearly parallel course."""
    start, there, house = pose_of(world, unit), pose_of(world, target), house_of(world)
    hulls = sum(world.get(one, Body).length for one in (unit, target))
    if distance(start, there) > metres + house.level_within + hulls:
        raise _out_of_reach(world, target)

    def awkwardness(path: Path) -> float:
        return distance(path.end, there) + abs(signed(path.end.heading - there.heading)) / _SEARCH_STEP

    turns = turns_within(house.turns.sharp, _SEARCH_STEP)
    for path in sorted((Path(start, metres * share, turn) for share in _SHARES for turn in turns), key=awkwardness):
        if serves(path.end) and setup_of(world).on_map(path.end) and _is_clear(world, unit, path):
            return path
    raise _out_of_reach(world, target)


def _is_clear(world: World, unit: int, path: Path) -> bool:
    return overlapping(world, unit, path.end) is None and is_clear(world, unit, path)


def plan_level(world: World, unit: int, order: Order) -> Plan:
    target, pace = _quarry(world, unit, order)
    if is_airborne(world) and world.get(target, Helm).moored:
        raise IllegalOrder("moored", msg("{target} is lower: dive on it", target=name_of(world, target)), "W12")
    metres = metres_at(world, unit, pace)
    path = _approach(world, unit, target, metres, lambda end: is_alongside(world, unit, end, target))
    return Steer(unit, Manoeuvre.LEVEL, pace, path, target).plan(world, msg("Next round it can ram or board"))


def plan_overtake(world: World, unit: int, order: Order) -> Plan:
    target, pace = _quarry(world, unit, order)
    start, there = pose_of(world, unit), pose_of(world, target)
    if ahead_of(there, start) > 0 or not is_alongside(world, unit, start, target):
        reason = msg("to overtake, start close behind or beside {target}", target=name_of(world, target))
        raise IllegalOrder("out_of_reach", reason, "W12")
    clear = world.get(target, Body).length / 2
    path = _approach(world, unit, target, _lunge(world, unit, pace), lambda end: ahead_of(there, end) > clear)
    return Steer(unit, Manoeuvre.OVERTAKE, pace, path, target).plan(world)


def _lunge(world: World, unit: int, pace: Pace) -> float:
    """Its pace, and the gap that being level allows."""
    return metres_at(world, unit, pace) + house_of(world).level_within


def plan_charge(world: World, unit: int, order: Order) -> Plan:
    """A rammer swings its bow at the target, and a boarder sheers across to it."""
    (target, pace), manoeuvre = _quarry(world, unit, order), Manoeuvre(order.verb)
    if world.get(unit, Activation).level_with != target:
        reason = msg("first draw level with {target}, a round before", target=name_of(world, target))
        raise IllegalOrder("not_level", reason, "W14")
    if manoeuvre is Manoeuvre.BOARD:
        refuse(boarding_refusal(world, unit, target))
    require_arc(pose_of(world, unit), pose_of(world, target), 0, CHARGE_ARC, "W14")
    path = slide(pose_of(world, unit), pose_of(world, target))
    path = path._replace(spin=-path.slip) if manoeuvre is Manoeuvre.RAM else path
    contact = first_contact(world, unit, path, target)
    if contact and contact.obstacle != target:
        raise in_the_way(world, path, contact)
    if not contact or path.length * contact.share > _lunge(world, unit, pace):
        raise _out_of_reach(world, target)
    run_up = path.cut(max(0, contact.share - (manoeuvre is Manoeuvre.BOARD) * STAND_OFF / path.length))
    if overlapping(world, unit, run_up.end) is not None:
        raise _out_of_reach(world, target)
    steer = Steer(unit, manoeuvre, pace, run_up, target)
    return replace(steer.plan(world), steps=(Charge(unit, target, steer, contact.at),))


@record("windship.charge")
class Charge:
    """A ram or a boarding. If it is dodged, the attacker is left where it would have struck."""

    unit: int
    target: int
    steer: Steer
    at: Point

    def _dodge(self, world: World) -> Roll | None:
        pilot = design_of(world, self.unit).skills.pilot
        return next(iter(dodges(world, self.target, msg("Enemy pilot"), pilot, 1)), None)

    def run(self, draft: Draft) -> None:
        reveal(draft, self.unit)
        if self.steer.sail(draft, self.steer.attempt(draft)):
            self._strike(draft)
        settle(draft)

    def _strike(self, draft: Draft) -> None:
        world, unit, target, rams = draft.world, self.unit, self.target, self.steer.manoeuvre is Manoeuvre.RAM
        dodge = resolve_dodge(test := self._dodge(world), draft.dice)
        notes = count_dodge(world, target, test, dodge)
        if dodge is not Dodge.CLEAR:
            blows = zip((unit, target), BLOWS[self.steer.manoeuvre], strict=True)
            notes += tuple(hurt(world, one, dodge.of(points)) for one, points in blows)
            if rams:
                shove(world, unit, target)
            else:
                for one, other in ((unit, target), (target, unit)):
                    world.put(one, Grapple(other))
                    world.change(one, Helm, pace=Pace.STOPPED, level_with=None)
                draft.push(Fight(unit, target))
        names = {"unit": name_of(world, unit), "target": name_of(world, target)}
        title = msg("{unit} rams {target}", **names) if rams else msg("{unit} grapples {target}", **names)
        verdict = {Dodge.CLEAR: MISS, Dodge.HALF: HALF}.get(dodge, HIT)
        draft.tell(Event(Kind.RAM, title, "W14", unit, target, verdict, notes, at=self.at))

    def forecast(self, world: World) -> Forecast:
        steered, test = self.steer.forecast(world), self._dodge(world)
        dodged = explore(lambda dice: resolve_dodge(test, dice))
        # A charge that is not made does no more than one that is dodged.
        ends = trial_chances(self.steer.trial(world)).combine(
            dodged, lambda upshot, dodge: (upshot, dodge if upshot.done else Dodge.CLEAR)
        )
        taken, dealt = BLOWS[self.steer.manoeuvre]
        damage = {
            self.target: ends.map(lambda end: end[1].of(dealt) + self.steer.cost(world, end[0], self.target)),
            self.unit: ends.map(lambda end: end[1].of(taken) + self.steer.cost(world, end[0], self.unit)),
        }
        overall = Check(steered.checks[0].roll, None, tuple(_outcomes(ends)), passes=2)
        crews = bout_between(world, self.unit, self.target) if self.steer.manoeuvre is Manoeuvre.BOARD else None
        bout = crews.test if crews else None
        if crews:
            odds = msg("First bout won, {own} hands to {theirs}", own=crews.own, theirs=crews.theirs), crews.test.chance
            steered = replace(steered, risks=(odds, *steered.risks))
        later = (one.check for one in (test, bout) if one)
        return replace(steered, checks=(overall, *later, *steered.checks[1:]), damage={**steered.damage, **damage})


def _outcomes(ends: Chances[tuple[Upshot, Dodge]]) -> Iterator[Outcome]:
    dodged = ends.map(lambda end: end[1])
    yield Outcome("hit", HIT, dodged[Dodge.UNTRIED] + dodged[Dodge.FAILED])
    yield Outcome("half", HALF, dodged[Dodge.HALF])
    yield Outcome("miss", MISS, dodged[Dodge.CLEAR])
