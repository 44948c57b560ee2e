"""Sharing out the hands (W7), and choosing between sails and generators (W17)."""

from game.common.grammar import refuse
from game.rules.windship.components import Activation, Condition, Crew, Rigging, Shares
from game.rules.windship.damage import slacken
from game.rules.windship.house import house_of
from game.rules.windship.vessel import able_hands, at_work, design_of, has_power, held_fast
from game.rules.windship.wording import count_in
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.orders import IllegalOrder, Order
from game.world.records import record
from game.world.units import name_of
from game.world.world import World


def usual_shares(world: World, unit: int, hands: int) -> Shares:
    """A full crew at the sails, then one broadside, then a repair party if there are enough left for it."""
    design, party = design_of(world, unit), house_of(world).repairs.hands
    sails = min(hands, design.crew)
    guns = min(hands - sails, design.gun_crew)
    return Shares(sails, guns, 0, party if hands - sails - guns >= party else 0)


def sharing_refusal(world: World, unit: int) -> IllegalOrder | None:
    """A hand has one task for the whole round."""
    turn = world.get(unit, Activation)
    if turn.shared or turn.moved or turn.fired:
        return IllegalOrder("already_acted", msg("hands are shared out once a turn, before sailing or firing"), "W7")
    return None


def plan_crew(world: World, unit: int, order: Order) -> Plan:
    """A task that the order leaves out keeps its hands."""
    refuse(sharing_refusal(world, unit))
    shares = Shares(*(count_in(order, task, now) for task, now in at_work(world, unit)._asdict().items()))
    if sum(shares) > (able := able_hands(world, unit)):
        reason = msg("that takes {count} hands, and there are {able}", count=sum(shares), able=able)
        raise IllegalOrder("too_few_hands", reason, "W7")
    return Plan((Share(unit, shares),))


@record("windship.share")
class Share:
    unit: int
    shares: Shares

    def assume(self, world: World) -> None:
        world.change(self.unit, Crew, shares=self.shares)
        world.change(self.unit, Activation, shared=True)
        slacken(world, self.unit)

    def run(self, draft: Draft) -> None:
        self.assume(draft.world)
        title = msg("{unit} shares out its hands", unit=name_of(draft.world, self.unit))
        draft.tell(Event(Kind.OTHER, title, "W7", self.unit, notes=(self._told(),)))

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Share out the hands"), detail=self._told())

    def _told(self) -> Message:
        return msg("Sails {sails}, guns {guns}, fires {fires}, repairs {repairs}", **self.shares._asdict())


def plan_trim(world: World, unit: int, order: Order) -> Plan:
    """Neither takes the round's manoeuvre."""
    furls, rigging, turn = order.verb == "furl", world.get(unit, Rigging), world.get(unit, Activation)
    refuse(held_fast(world, unit))
    if turn.moved or turn.trimmed:
        raise IllegalOrder("already_acted", msg("the sails are handled once a turn, before sailing"), "W17")
    if not world.get(unit, Condition).sails:
        raise IllegalOrder("no_such_part", msg("{unit} has no sails left", unit=name_of(world, unit)), "W17")
    if furls and not has_power(world, unit):
        raise IllegalOrder("no_gear", msg("that takes a working generator and a crystal"), "W17")
    if furls == (rigging.furled and not rigging.setting):
        raise IllegalOrder("already_there", msg("that order has been given already"), "W17")
    return Plan((Trim(unit, furls),))


@record("windship.trim")
class Trim:
    unit: int
    furls: bool

    def assume(self, world: World) -> None:
        world.change(self.unit, Rigging, furled=True, setting=0 if self.furls else house_of(world).setting_sail)
        world.change(self.unit, Activation, trimmed=True)

    def run(self, draft: Draft) -> None:
        self.assume(draft.world)
        name = name_of(draft.world, self.unit)
        title = (
            msg("{unit} runs on its generator", unit=name)
            if self.furls
            else msg("{unit} starts setting sail", unit=name)
        )
        draft.tell(Event(Kind.OTHER, title, "W17", self.unit))

    def forecast(self, world: World) -> Forecast:
        if self.furls:
            crystals = world.get(self.unit, Rigging).crystals
            return Forecast(msg("Run on the generator"), detail=msg("Crystals: {count}", count=crystals))
        return Forecast(msg("Set sail"), detail=msg("Rounds: {count}", count=house_of(world).setting_sail))
