"""A rule system as unlike dicecode as can be: carts in a chase along a road.

Every round each cart's helm and gunner give sealed orders at once. Shots land together, then the carts move. The first
to the end of the road leaves the others behind.
"""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from game.dice import Code, Request, explore
from game.text import msg
from game.turns.contract import RuleSystem
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.forecast import Check, Forecast, Outcome, Plan
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Action, Choice, Controls, Sheet, Token
from game.turns.spec import DesignSpec, Spec, UnitSpec, Whole
from game.turns.state import BATTLE, Decision, unit_named
from game.world.geometry import Pose, distance, heading_to
from game.world.records import record, saved_as
from game.world.sight import sight
from game.world.sweep import overlapping
from game.world.terrain import Feature, Ground
from game.world.units import Body, Fate, Out, enemies_of, fighting, is_fighting, name_of, pose_of

SCENARIO = Path(__file__).with_name("toy.yaml")
VERBS = {"helm": ("drive",), "gunner": ("fire", "hold")}
GEARS = ("0", "1", "2")
SHOT = Request.plain(msg("Shot"), Code(1), "T1")
HIT, MISS = Verdict(msg("Hit"), Tone.HIT), Verdict(msg("Miss"), Tone.PLAIN)


class Design(DesignSpec):
    hull: Whole = 2


@saved_as("toy.house")
class House(Spec):
    to_hit: Whole = 5


@record("toy.cart")
class Cart:
    hull: int
    progress: float


def road(world):
    return next(feature.shape.points for _, feature in world.all(Feature) if feature.kind is Ground.ROAD)


def pose_along(world, metres):
    """None past the end of the road."""
    for start, end in pairwise(road(world)):
        if metres <= distance(start, end):
            return Pose(*start.towards(heading_to(start, end), metres), heading_to(start, end))
        metres -= distance(start, end)
    return None


def hits(world, dice):
    return dice.reaches(SHOT, world.get(BATTLE, House).to_hit)


@record("toy.muster")
class Muster:
    def run(self, draft):
        for entity, unit in fighting(draft.world):
            draft.ask(*(Decision(unit.side, entity, station, sealed=True) for station in VERBS))


@record("toy.reveal")
class Reveal:
    def run(self, draft):
        orders = [(decision.unit, order) for decision, order in draft.unseal()]
        shots = tuple((unit, unit_named(draft.world, order.args[0])) for unit, order in orders if order.verb == "fire")
        drives = [RULES.drive(unit, int(order.args[0])) for unit, order in orders if order.verb == "drive"]
        draft.push(Volley(shots), *RULES.in_order(draft.world, drives))


@record("toy.volley")
class Volley:
    """One step, so that a cart which is destroyed still fires."""

    shots: tuple[tuple[int, int], ...]

    def run(self, draft):
        world = draft.world
        for unit, target in self.shots:
            hit = hits(world, draft.dice)
            world.change(target, Cart, hull=world.get(target, Cart).hull - hit)
            draft.tell(Event(Kind.SHOT, msg("Shot"), "T1", unit, target, HIT if hit else MISS))
        for unit, _ in fighting(world):
            if world.get(unit, Cart).hull <= 0:
                world.put(unit, Out(Fate.DESTROYED))


@record("toy.drive")
class Drive:
    unit: int
    gear: int

    def run(self, draft):
        if is_fighting(draft.world, self.unit):
            self.advance(draft.world, 2 * draft.dice.total(Request.plain(msg("Pace"), Code(self.gear), "T2")))
            draft.tell(Event(Kind.MOVE, msg("Drive"), "T2", self.unit))

    def advance(self, world, metres):
        """A move that would end on another cart is shortened."""
        start = world.get(self.unit, Cart).progress
        if not pose_along(world, start + metres):
            for enemy in enemies_of(world, self.unit):
                world.put(enemy, Out(Fate.DISABLED))
            return
        for gained in range(metres, -1, -1):
            world.change(self.unit, Cart, progress=start + gained)
            world.change(self.unit, Body, pose=pose_along(world, start + gained))
            if RULES.has_room(world, self.unit):
                return


class Toy(RuleSystem):
    design_model, unit_model, house_model = Design, UnitSpec, House
    # The faulty toys replace these three.
    drive = Drive

    def in_order(self, world, drives):
        return drives

    def has_room(self, world, unit):
        return overlapping(world, unit) is None

    def spawn(self, world, unit, design, entry, library):
        progress = distance(road(world)[0], pose_of(world, unit))
        world.put(unit, Cart(design.hull, progress))
        world.change(unit, Body, pose=pose_along(world, progress))
        return ()

    def open_round(self, draft):
        draft.push(Muster(), Reveal())

    def plan(self, view, decision, order):
        world, unit = view.world, decision.unit
        if order not in self.candidates(view, decision):
            raise IllegalOrder("bad_order", msg("this station cannot do that"))
        target = unit_named(world, order.args[0]) if order.verb == "fire" else None
        if target and not sight(world, pose_of(world, unit), pose_of(world, target)).clear:
            raise IllegalOrder("no_sight", msg("the target is out of sight"), "G4")
        return Plan(target=target)

    def forecast(self, view, decision, plan):
        if not plan.target:
            return Forecast(msg("Orders"))
        chances = explore(lambda dice: hits(view.world, dice))
        outcomes = (Outcome("hit", HIT, chances[True]), Outcome("miss", MISS, chances[False]))
        against = Request.plain(msg("Difficulty"), Code(pips=view.world.get(BATTLE, House).to_hit), "T1")
        return Forecast(msg("Shot"), (Check(SHOT, against, outcomes),), damage={plan.target: chances.map(int)})

    def assume(self, view, decision, plan):
        raise IllegalOrder("cannot_assume", msg("a sealed order cannot be assumed"))

    def as_if_turn(self, view, unit):
        side = dict(fighting(view.world))[unit].side
        pending = tuple(Decision(side, unit, station, sealed=True) for station in VERBS)
        return replace(view, turn=replace(view.turn, pending=pending))

    def candidates(self, view, decision):
        world, unit = view.world, decision.unit
        words = [("drive", (gear,)) for gear in GEARS] + [("hold", ())]
        words += [("fire", (name_of(world, enemy),)) for enemy in enemies_of(world, unit)]
        station = decision.station
        return [Order(name_of(world, unit), verb, args, crew=station) for verb, args in words if verb in VERBS[station]]

    def estimates(self, view, decision):
        return list(enumerate(self.candidates(view, decision)))

    def token(self, view, unit):
        return Token(view.world.get(unit, Cart).hull, 2)

    def sheet(self, view, unit):
        return Sheet(msg("Cart"), (), (), ())

    def controls(self, view, decision):
        choices = tuple(Choice(msg(str(order)), order) for order in self.candidates(view, decision))
        return Controls((Action(msg("Orders"), "move", "m", choices),))


RULES = Toy()
