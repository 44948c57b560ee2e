"""Ramming and forcing an error: two driving tests, one against the other (C7, C8)."""

import math
from typing import NamedTuple

from game.common.verdicts import HIT, MISS
from game.dice import Chances, Dice
from game.rules.chase.accident import Accident, crash_risk, mishap_note, mishap_risks
from game.rules.chase.collision import ANGLES, Angle, Contact, Impact
from game.rules.chase.components import Activity, Condition, Motion, speed_of
from game.rules.chase.ladders import Equipment, Speed
from game.rules.chase.pack import gap_in_words
from game.rules.chase.pools import DrivingTest, Throw, driving_test, fitting, net_outcomes, shake_off
from game.rules.chase.route import course_of, offset_of
from game.rules.chase.wording import dice_count, net_hits
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.forecast import Check, Forecast, Outcome, Plan
from game.turns.hiding import reveal
from game.turns.state import BATTLE
from game.world.geometry import Path
from game.world.records import record
from game.world.units import Body, name_of, pose_of
from game.world.world import World


class Tussle(NamedTuple):
    own: Throw
    theirs: Throw

    @property
    def net(self) -> int:
        """Negative if the other driver had more hits."""
        return self.own.hits - self.theirs.hits


class Duel(NamedTuple):
    own: DrivingTest
    theirs: DrivingTest

    def roll(self, dice: Dice) -> Tussle:
        return Tussle(self.own.roll(dice), self.theirs.roll(dice))

    @property
    def chances(self) -> Chances[Tussle]:
        return self.own.chances.combine(self.theirs.chances, Tussle)


def _fight(draft: Draft, unit: int, target: int, duel: Duel) -> Tussle:
    shake_off(draft.world, unit, target)
    draft.world.change(unit, Activity, driven=True)
    return duel.roll(draft.dice)


def _mishaps(draft: Draft, unit: int, target: int, tussle: Tussle) -> tuple[Message, ...]:
    """Either test can call for an accident test (C9)."""
    failed = [(one, throw) for one, throw in zip((unit, target), tussle, strict=True) if throw.mishap]
    draft.push(*(Accident(one) for one, _ in failed))
    return tuple(mishap_note(draft.world, one, throw.hits) for one, throw in failed)


@record("chase.ram")
class Ram:
    """It connects on a tie. Made by the vehicle in front, it is an obstruction."""

    unit: int
    target: int

    def duel(self, world: World) -> Duel:
        own = driving_test(world, self.unit, fitting(world, self.unit, Equipment.RAM_BAR), named=True)
        return Duel(own, driving_test(world, self.target, named=True))

    def accidents(self, tussle: Tussle) -> tuple[Accident, ...]:
        if tussle.net >= 0:
            return Accident(self.unit, ram=True, bonus=tussle.net), Accident(self.target, ram=True)
        return tuple(Accident(one) for one, throw in zip((self.unit, self.target), tussle, strict=True) if throw.mishap)

    def forecast(self, world: World) -> Forecast:
        duel, crashes = self.duel(world), dict.fromkeys((self.target, self.unit), 0.0)
        for accidents, chance in duel.chances.map(self.accidents).of.items():
            for accident in accidents:
                crashes[accident.unit] += chance * accident.chances(world)[None]
        hit = min(1.0, duel.chances.mean(lambda tussle: tussle.net >= 0))
        check = Check(duel.own.request, duel.theirs.request, (Outcome("hit", HIT, hit), Outcome("miss", MISS, 1 - hit)))
        risks = tuple(crash_risk(world, unit, chance) for unit, chance in crashes.items())
        return Forecast(msg("Ram"), (check,), gap_in_words(world, self.unit, self.target), risks=risks)

    def plan(self, world: World) -> Plan:
        impact = Impact.between(world, self.unit, self.target)
        note = msg(
            "On a hit both take an accident test. A collision, {angle}, deals {dealt} and costs {taken}, before armour",
            angle=ANGLES[impact.angle],
            dealt=impact.dealt,
            taken=impact.taken,
        )
        return Plan((self,), target=self.target, notes=(note,))

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        reveal(draft, unit)
        body, impact = world.get(unit, Body), Impact.between(world, unit, target)
        if paths := _lunge(world, impact):
            world.change(unit, Body, pose=paths[-1].end)
            draft.tell(Event(Kind.MOVE, unit=unit, paths=paths))
        at = pose_of(world, unit).point.part_way(pose_of(world, target).point, 0.5)
        # It is thrown back into its lane (G6).
        world.put(unit, body)
        tussle = _fight(draft, unit, target, self.duel(world))
        if hit := tussle.net >= 0:
            draft.push(*self.accidents(tussle), impact)
            if speed_of(world, target) is Speed.STOPPED:
                world.put(BATTLE, Contact())  # it cannot get out of the way
        notes = (net_hits(tussle.net),) if hit else _mishaps(draft, unit, target, tussle)
        title = msg("{unit} rams {target}", unit=name_of(world, unit), target=name_of(world, target))
        draft.tell(Event(Kind.RAM, title, "C7", unit, target, HIT if hit else MISS, notes, at=at))


def _lunge(world: World, impact: Impact) -> tuple[Path, ...]:
    """Up against the target's flank, or its bumper."""
    own, theirs = (world.get(one, Motion) for one in (impact.unit, impact.target))
    bodies = [world.get(one, Body) for one in (impact.unit, impact.target)]
    start, along, offset = offset_of(own.lane), theirs.along, offset_of(theirs.lane)
    if impact.angle is Angle.SIDE:
        offset += math.copysign(sum(body.width for body in bodies) / 2, start - offset)
    else:
        along += math.copysign(sum(body.length for body in bodies) / 2, own.along - along)
    return course_of(world).line.paths(own.along, along, (start, offset))


@record("chase.force")
class Force:
    unit: int
    target: int

    def duel(self, world: World) -> Duel:
        return Duel(*(driving_test(world, one, named=True) for one in (self.unit, self.target)))

    def forecast(self, world: World) -> Forecast:
        own, theirs = duel = self.duel(world)
        check = Check(own.request, theirs.request, net_outcomes(duel.chances.map(lambda tussle: tussle.net)), passes=3)
        risks = (
            *mishap_risks(world, self.unit, own.chances.mean(lambda throw: throw.mishap)),
            *mishap_risks(world, self.target, theirs.chances.mean(lambda throw: throw.mishap))[1:],
        )
        return Forecast(msg("Force an error"), (check,), gap_in_words(world, self.unit, self.target), risks=risks)

    def plan(self, world: World) -> Plan:
        return Plan((self,), target=self.target, notes=(msg("Each net hit takes a die from its next driving test"),))

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        reveal(draft, unit)
        tussle = _fight(draft, unit, target, self.duel(world))
        lost, name = max(0, tussle.net), name_of(world, target)
        world.change(target, Condition, forced=lost)
        loss = msg("{target} loses {dice} from its next driving test", target=name, dice=dice_count(lost))
        notes = (loss,) * bool(lost) + _mishaps(draft, unit, target, tussle)
        title = msg("{unit} crowds {target}", unit=name_of(world, unit), target=name)
        verdict = Verdict(net_hits(lost), Tone.HIT if lost else Tone.PLAIN)
        draft.tell(Event(Kind.OTHER, title, "C8", unit, target, verdict, notes))
