"""How it ends for a quarry: it gets away, or it is caught (C6)."""

from game.common.verdicts import FAILED, PASSED, pass_or_fail
from game.dice import Request
from game.rules.chase.accident import Accident, mishap_note, mishap_risks
from game.rules.chase.components import Activity, Role, role_of, speed_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Band, Speed
from game.rules.chase.pack import band_between, playing
from game.rules.chase.perception import keenest, perception_pool
from game.rules.chase.pools import Throw, driving_test, hit_chances, shake_off
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast
from game.turns.hiding import reveal
from game.turns.objectives import get_away
from game.turns.orders import IllegalOrder
from game.world.records import record
from game.world.units import Fate, Out, name_of
from game.world.world import World


def _hold_of(world: World, unit: int, pursuer: int) -> IllegalOrder | None:
    """What keeps a quarry from shaking this pursuer off."""
    name = name_of(world, pursuer)
    if band_between(world, unit, pursuer).rank < Band.LONG.rank:
        return IllegalOrder("too_close", msg("{target} is nearer than long distance", target=name), "C6")
    if speed_of(world, pursuer).rank >= speed_of(world, unit).rank:
        return IllegalOrder("too_slow", msg("it must be faster than {target}", target=name), "C6")
    return None


def escape_refusal(world: World, unit: int, round_now: int) -> IllegalOrder | None:
    if role_of(world, unit) is not Role.QUARRY:
        return IllegalOrder("not_the_quarry", msg("only a quarry can escape"), "C6")
    if round_now < (first := house_of(world).escape_round):
        return IllegalOrder("too_early", msg("there is no escape before round {round}", round=first), "C6")
    return next(filter(None, (_hold_of(world, unit, one) for one in playing(world, Role.PURSUER))), None)


def gets_clear(throw: Throw, perceived: int) -> bool:
    """A tie will do, but not a test that calls for an accident test."""
    return throw.hits >= perceived and not throw.mishap


@record("chase.escape")
class Escape:
    unit: int

    def watch(self, world: World) -> Request:
        if pursuers := playing(world, Role.PURSUER):
            return perception_pool(world, keenest(world, pursuers))
        return Request(msg("Perception"), "C13", ())

    def forecast(self, world: World) -> Forecast:
        test, watch = driving_test(world, self.unit), self.watch(world)
        chance = test.chances.combine(hit_chances(watch.code), gets_clear)[True]
        risks = mishap_risks(world, self.unit, test.chances.mean(lambda throw: throw.mishap))
        return Forecast(msg("Escape"), (Check(test.request, watch, pass_or_fail(chance)),), risks=risks)

    def run(self, draft: Draft) -> None:
        world, unit, name = draft.world, self.unit, name_of(draft.world, self.unit)
        # Pursuers that it did not know of have their say too (G10).
        pursuers = playing(world, Role.PURSUER)
        reveal(draft, *pursuers)
        if any(_hold_of(world, unit, pursuer) for pursuer in pursuers):
            return
        throw = driving_test(world, unit).roll(draft.dice)
        clear = gets_clear(throw, draft.dice.total(self.watch(world)))
        shake_off(world, unit)
        world.change(unit, Activity, driven=True)
        title, notes = msg("{unit} tries to escape", unit=name), (mishap_note(world, unit, throw.hits),) * throw.mishap
        draft.tell(Event(Kind.OTHER, title, "C6", unit, verdict=PASSED if clear else FAILED, notes=notes))
        draft.push(*[Accident(unit)] * throw.mishap)
        if clear:
            let_go(draft, unit, msg("{unit} escapes", unit=name), "C6")


def let_go(draft: Draft, unit: int, title: Message, rule: str) -> None:
    get_away(draft.world, unit)
    draft.tell(Event(Kind.ESCAPED, title, rule, unit))


def captor_of(world: World, unit: int) -> int | None:
    """A quarry whose turn finds it at a standstill is caught by any pursuer at short distance."""
    if role_of(world, unit) is not Role.QUARRY or speed_of(world, unit) is not Speed.STOPPED:
        return None
    return next((one for one in playing(world, Role.PURSUER) if band_between(world, unit, one) is Band.SHORT), None)


def catch(draft: Draft, unit: int, captor: int) -> None:
    world = draft.world
    reveal(draft, captor)
    world.put(unit, Out(Fate.STOPPED))
    title = msg("{unit} is caught by {target}", unit=name_of(world, unit), target=name_of(world, captor))
    draft.tell(Event(Kind.OTHER, title, "C6", unit))
