"""Grappled crews: they fight until one strikes its colours or cuts free (W14)."""

from typing import NamedTuple

from game.dice import Modifier
from game.frozen import frozen
from game.rules.windship.components import Activation, Crew, Grapple
from game.rules.windship.damage import lose_hands, put_out, take_stock
from game.rules.windship.grades import VERDICTS, Grade, Roll, modifier, opposed, roll, skill
from game.rules.windship.house import house_of, share_of
from game.rules.windship.modifiers import coordination
from game.rules.windship.vessel import able_hands, design_of, grappled_with, is_airborne
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan, Pool
from game.turns.orders import IllegalOrder, Order
from game.world.records import record
from game.world.units import Fate, is_fighting, name_of
from game.world.world import World


class Losses(NamedTuple):
    own: int
    theirs: int


@frozen
class Bout:
    """The situation of a round of fighting. The shares are per cent."""

    test: Roll
    own: int
    theirs: int
    deadliness: int
    strike_at: int

    def losses(self, grade: Grade) -> Losses:
        """The winner fells a share of its own number for each degree. A failure is one degree for the enemy."""
        if grade.passes:
            return Losses(0, min(self.theirs, grade.degrees * self._toll(self.own)))
        return Losses(min(self.own, (1 - grade) * self._toll(self.theirs)), 0)

    def strikes(self, grade: Grade) -> bool:
        """Whether whoever lost the bout is now too outnumbered to go on."""
        lost = self.losses(grade)
        own, theirs = self.own - lost.own, self.theirs - lost.theirs
        loser, winner = (theirs, own) if grade.passes else (own, theirs)
        return loser <= share_of(winner, self.strike_at)

    def _toll(self, hands: int) -> int:
        return max(1, share_of(hands, self.deadliness))


def _test(world: World, unit: int, enemy: int, label: Message, extra: Modifier | None = None) -> Roll:
    melee, lead = house_of(world).melee, able_hands(world, unit) - able_hands(world, enemy)
    numbers = min(melee.most, abs(lead) // melee.hands_a_point) * (1 if lead > 0 else -1)
    items = (
        skill(msg("Melee"), design_of(world, unit).skills.melee),
        opposed(world, msg("Enemy crew"), design_of(world, enemy).skills.melee),
        modifier(msg("Weight of numbers"), numbers, "W14"),
        coordination(world, unit),
    )
    return roll(world, unit, label, "W14", *items, extra)


def bout_between(world: World, unit: int, enemy: int) -> Bout:
    melee, hands = house_of(world).melee, (world.get(one, Crew).hands for one in (unit, enemy))
    return Bout(_test(world, unit, enemy, msg("Melee")), next(hands), next(hands), melee.losses, melee.strike_at)


def boarding_refusal(world: World, unit: int, target: int) -> IllegalOrder | None:
    design = design_of(world, unit)
    if not design.grapnels:
        return IllegalOrder("no_gear", msg("boarding takes grapnels"), "W14")
    if not design.gangplanks and (is_airborne(world) or design_of(world, target).large > design.large):
        return IllegalOrder("no_gear", msg("boarding aloft, or up a larger side, takes gangplanks"), "W14")
    if grappled_with(world, target) is not None:
        return IllegalOrder("grappled", msg("{unit} is grappled", unit=name_of(world, target)), "W14")
    return None


def plan_melee(world: World, unit: int, order: Order) -> Plan:
    """Either takes the place of the round's manoeuvre."""
    if (enemy := grappled_with(world, unit)) is None:
        raise IllegalOrder("not_grappled", msg("{unit} is not grappled", unit=name_of(world, unit)), "W14")
    if world.get(unit, Activation).moved:
        raise IllegalOrder("already_moved", msg("{unit} has already moved", unit=name_of(world, unit)), "W14")
    return Plan(((Fight if order.verb == "fight" else Cut)(unit, enemy),), target=enemy)


@record("windship.fight")
class Fight:
    unit: int
    target: int

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        if not (is_fighting(world, unit) and is_fighting(world, target)):
            return  # the boarding itself has sunk one of them
        world.change(unit, Activation, moved=True)
        bout = bout_between(world, unit, target)
        grade = bout.test.made(draft.dice)
        loser = target if grade.passes else unit
        notes = bout.test.note, lose_hands(world, loser, sum(bout.losses(grade)))
        title = msg("{unit} fights {target} hand to hand", unit=name_of(world, unit), target=name_of(world, target))
        draft.tell(Event(Kind.OTHER, title, "W14", unit, target, VERDICTS[grade], notes))
        if bout.strikes(grade):
            put_out(
                draft, loser, Fate.SURRENDERED, msg("{unit} strikes its colours", unit=name_of(world, loser)), "W14"
            )
        take_stock(draft, loser)

    def forecast(self, world: World) -> Forecast:
        bout = bout_between(world, self.unit, self.target)
        grades = bout.test.chances
        strikes = grades.map(
            lambda grade: (self.target if grade.passes else self.unit) if bout.strikes(grade) else None
        )
        crews = (self.target, bout.theirs), (self.unit, bout.own)
        return Forecast(
            msg("Fight hand to hand"),
            (bout.test.check,),
            msg("{own} hands against {theirs}", own=bout.own, theirs=bout.theirs),
            {
                self.target: grades.map(lambda grade: bout.losses(grade).theirs),
                self.unit: grades.map(lambda grade: bout.losses(grade).own),
            },
            tuple((msg("{unit} strikes its colours", unit=name_of(world, one)), strikes[one]) for one, _ in crews),
            pools={one: Pool(msg("Hands"), hands, msg("leaves nobody aboard")) for one, hands in crews},
        )


@record("windship.cut")
class Cut:
    unit: int
    target: int

    def test(self, world: World) -> Roll:
        label = msg("Cut free")
        return _test(world, self.unit, self.target, label, modifier(label, house_of(world).melee.cut, "W14"))

    def run(self, draft: Draft) -> None:
        world, unit, test = draft.world, self.unit, self.test(draft.world)
        world.change(unit, Activation, moved=True)
        if (grade := test.made(draft.dice)).passes:
            world.drop(unit, Grapple)
            world.drop(self.target, Grapple)
        name = name_of(world, unit)
        title = msg("{unit} cuts free", unit=name) if grade.passes else msg("{unit} cannot cut free", unit=name)
        draft.tell(Event(Kind.OTHER, title, "W14", unit, verdict=VERDICTS[grade], notes=(test.note,)))

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Cut free"), (self.test(world).check,))
