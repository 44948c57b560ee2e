"""The accident test, and what its net hits buy (C9, C10)."""

from dataclasses import replace
from functools import lru_cache

from game.common.verdicts import FAILED, PASSED, pass_or_fail
from game.dice import Chances, Code, Dice, Request, Table, explore
from game.rules.chase.collision import Contact, bump, run_into
from game.rules.chase.components import Activity, Motion, speed_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Peril, Perk, Speed
from game.rules.chase.pack import stretch_of
from game.rules.chase.pools import driving_pool, fitting, item, threshold
from game.rules.chase.wording import SPEEDS, net_hits, speed_change
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.forecast import Check, Forecast, Plan
from game.turns.orders import IllegalOrder
from game.turns.state import BATTLE, Decision
from game.world.records import record
from game.world.units import Unit, is_fighting, name_of
from game.world.world import World

ACCIDENT_TEST = msg("Accident test")
SCRAPED = Verdict(msg("Barely"), Tone.HALF)
MOST_NET = 40  # more than any pool can roll
_NET_HITS: Table[int | None] = Table(tuple(range(MOST_NET)), (None, *range(MOST_NET)))


def roll_accident(request: Request, speed: Speed, dice: Dice) -> int | None:
    """The net hits, or None for a failure. The threshold is 1 at slow, 2 at medium and 3 at fast."""
    return dice.read(request, _NET_HITS, speed.rank)


@lru_cache(maxsize=256)
def accident_chances(code: Code, speed: Speed) -> Chances[int | None]:
    return explore(lambda dice: roll_accident(Request.plain(ACCIDENT_TEST, code, "C10"), speed, dice))


def avoiding_cost(world: World, unit: int) -> int:
    """1 in light traffic, up to 4 in very dense."""
    return stretch_of(world, unit).traffic.rank + 1


def recovery_cost(steps: int) -> int:
    """One step of speed is lost for nothing. Keeping it costs 1, and so does each further step."""
    return abs(steps - 1)


@record("chase.accident")
class Accident:
    """What it may run into is the other vehicle of a `ram`, a `peril`, or else the traffic."""

    unit: int
    ram: bool = False
    bonus: int = 0  # a rammer's net hits (C7)
    peril: Peril | None = None
    forewarned: bool = False
    stopping: bool = False

    def request(self, world: World) -> Request:
        extras = (
            item(msg("Net hits of the ram"), self.bonus, "C7"),
            item(msg("Forewarned"), house_of(world).bonus.forewarned * self.forewarned, "C13"),
            fitting(world, self.unit, Perk.STABLE),
        )
        return driving_pool(world, self.unit, ACCIDENT_TEST, "C10", *extras)

    def chances(self, world: World) -> Chances[int | None]:
        return accident_chances(self.request(world).code, speed_of(world, self.unit))

    def check(self, world: World) -> Check:
        mark = threshold(speed_of(world, self.unit).rank, "C10")
        return Check(self.request(world), mark, pass_or_fail(1 - self.chances(world)[None]))

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit) or (speed := speed_of(world, unit)) is Speed.STOPPED:
            return
        net = roll_accident(self.request(world), speed, draft.dice)
        title = msg("{unit} takes an accident test", unit=name_of(world, unit))
        if net is None:
            draft.tell(Event(Kind.SKID, title, "C10", unit, verdict=FAILED))
            draft.push(Recover(self, Speed.STOPPED, avoids=False))
            return
        cost = avoiding_cost(world, unit)
        note = msg("{hits}; missing the collision takes {count}", hits=net_hits(net), count=cost)
        draft.tell(Event(Kind.OTHER, title, "C10", unit, verdict=PASSED if net >= cost else SCRAPED, notes=(note,)))
        ways = Skid(self, net).worth_asking(world)
        if len(ways) == 1:
            draft.push(ways[0])
        else:
            world.put(unit, Skid(self, net))
            draft.ask(Decision(world.get(unit, Unit).side, unit))


@record("chase.recover")
class Recover:
    """How an accident ends."""

    accident: Accident
    speed: Speed
    avoids: bool

    @property
    def unit(self) -> int:
        return self.accident.unit

    def cost(self, world: World) -> int:
        steps = speed_of(world, self.unit).rank - self.speed.rank
        return (0 if self.accident.stopping else recovery_cost(steps)) + self.avoids * avoiding_cost(world, self.unit)

    def label(self, world: World) -> Message:
        change = speed_change(speed_of(world, self.unit), self.speed)
        if self.avoids:
            return msg("{change}, and avoid the collision", change=change)
        return msg("{change}, and take the collision", change=change)

    def forecast(self, world: World) -> Forecast:
        return Forecast(ACCIDENT_TEST, detail=self.label(world))

    def assume(self, world: World) -> None:
        world.drop(self.unit, Skid)
        world.change(self.unit, Motion, speed=self.speed)

    def run(self, draft: Draft) -> None:
        world, unit, accident = draft.world, self.unit, self.accident
        damage, angle = bump(world, unit, accident.peril)
        kept = self.speed is speed_of(world, unit)
        self.assume(world)
        name, speed = name_of(world, unit), SPEEDS[self.speed]
        title = msg("{unit} slows to {speed}", unit=name, speed=speed)
        if kept:
            title = msg("{unit} keeps {speed}", unit=name, speed=speed)
        draft.tell(Event(Kind.OTHER, title, "C10", unit, notes=(msg("It avoids the collision"),) * self.avoids))
        if self.avoids:
            return
        if accident.ram:
            world.put(BATTLE, Contact())
        else:
            run_into(draft, unit, accident.peril, damage, angle)


@record("chase.skid")
class Skid:
    """An accident test has been passed, and its driver has net hits to spend."""

    accident: Accident
    net: int

    def ways(self, world: World) -> list[Recover]:
        now = speed_of(world, self.accident.unit)
        speeds = [Speed.STOPPED] if self.accident.stopping else [one for one in Speed if one.rank <= now.rank]
        ways = (Recover(self.accident, speed, avoids) for speed in reversed(speeds) for avoids in (True, False))
        return [way for way in ways if way.cost(world) <= self.net]

    def worth_asking(self, world: World) -> list[Recover]:
        """Nobody hits the traffic for nothing, or pays to avoid a vehicle that has already hit them."""
        ways = self.ways(world)
        if self.accident.ram:
            return [way for way in ways if not (way.avoids and world.has(BATTLE, Contact))]
        return [way for way in ways if way.avoids or replace(way, avoids=True) not in ways]

    def plan(self, world: World, speed: Speed | None, avoids: bool | None) -> Plan:
        """What is left out is bought if it can be: avoiding the collision first, and then speed."""
        ways = sorted(self.ways(world), key=lambda way: not way.avoids)
        for way in ways:
            if speed in (None, way.speed) and avoids in (None, way.avoids):
                return Plan((way,))
        raise too_few_hits(self.net, "C10")


def too_few_hits(net: int, rule: str) -> IllegalOrder:
    return IllegalOrder("too_few_hits", msg("{hits} cannot buy that", hits=net_hits(net)), rule)


def mishap_risks(world: World, unit: int, mishap: float) -> tuple[tuple[Message, float], ...]:
    """What a driving test can lead to (C9)."""
    if speed_of(world, unit) is Speed.STOPPED:
        return ()
    return (ACCIDENT_TEST, mishap), crash_risk(world, unit, mishap * Accident(unit).chances(world)[None])


def crash_risk(world: World, unit: int, chance: float) -> tuple[Message, float]:
    return msg("{unit} crashes to a stop", unit=name_of(world, unit)), chance


def mishap_note(world: World, unit: int, hits: int) -> Message:
    name = name_of(world, unit)
    return msg("{unit} has more complications than hits", unit=name) if hits else msg("{unit} has no hit", unit=name)


@record("chase.stop")
class Stop:
    """Stopping in one action takes an accident test from above slow (C9)."""

    unit: int

    def accident(self, world: World) -> Accident | None:
        return Accident(self.unit, stopping=True) if speed_of(world, self.unit).rank > Speed.SLOW.rank else None

    def forecast(self, world: World) -> Forecast:
        accident = self.accident(world)
        return Forecast(msg("Emergency stop"), (accident.check(world),) if accident else ())

    def assume(self, world: World) -> None:
        world.change(self.unit, Activity, driven=True)
        world.change(self.unit, Motion, speed=Speed.STOPPED)

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if accident := self.accident(world):
            world.change(unit, Activity, driven=True)
            draft.push(accident)
        else:
            self.assume(world)
        draft.tell(Event(Kind.OTHER, msg("{unit} brakes to a stop", unit=name_of(world, unit)), "C9", unit))
