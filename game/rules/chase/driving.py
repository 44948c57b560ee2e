"""Speeding up, slowing down and changing the gap (C5)."""

from dataclasses import replace

from game.dice import Chances
from game.rules.chase.accident import Accident, mishap_note, mishap_risks, too_few_hits
from game.rules.chase.components import Activity, Condition, Motion, Role, along_of, role_of, speed_of
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Band, Lane, Perk, Speed
from game.rules.chase.models import Design
from game.rules.chase.pack import (
    band_between,
    berth,
    has_room,
    known_obstacle,
    leader_of,
    paths_between,
    relocate,
    stretch_of,
)
from game.rules.chase.pools import (
    DRIVING,
    DrivingTest,
    driving_test,
    fitting,
    net_outcomes,
    shake_off,
    threshold,
    threshold_of,
)
from game.rules.chase.wording import BANDS, DENSITIES, LANES, SPEEDS, STEPS, dice_count, net_hits, speed_change
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.forecast import Check, Forecast, Plan
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder
from game.turns.state import Decision
from game.world.records import record
from game.world.units import Unit, camp_of, enemies_of, fighting, friends_of, name_of
from game.world.world import World

FOR_A_BAND = 2  # net hits: the first is for speed, whether or not it changes


@record("chase.drive")
class Drive:
    unit: int
    lane: Lane

    def test(self, world: World) -> DrivingTest:
        return driving_test(world, self.unit, fitting(world, self.unit, Perk.TUNED))

    def net_chances(self, world: World) -> Chances[int]:
        mark = threshold_of(world, self.unit)
        return self.test(world).chances.map(lambda throw: max(0, throw.hits - mark))

    def forecast(self, world: World) -> Forecast:
        test, mark = self.test(world), threshold(threshold_of(world, self.unit), "C3")
        check = Check(test.request, mark, net_outcomes(self.net_chances(world)), passes=3)
        risks = mishap_risks(world, self.unit, test.chances.mean(lambda throw: throw.mishap))
        return Forecast(DRIVING, (check,), DENSITIES[stretch_of(world, self.unit).traffic], risks=risks)

    def assume(self, world: World) -> None:
        relocate(world, self.unit, replace(world.get(self.unit, Motion), lane=self.lane))

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        motion = replace(world.get(unit, Motion), lane=self.lane)
        # A hidden vehicle may be in the lane.
        if has_room(world, unit, motion) and (paths := relocate(world, unit, motion)):
            draft.tell(Event(Kind.MOVE, unit=unit, paths=paths))
        throw, mark = self.test(world).roll(draft.dice), threshold_of(world, unit)
        net = max(0, throw.hits - mark)
        shake_off(world, unit)
        world.change(unit, Activity, driven=True)
        notes = [mishap_note(world, unit, throw.hits)] * throw.mishap
        if lost := max(0, net - FOR_A_BAND) * house_of(world).hindrance:
            _hinder(world, unit, lost)
            notes.append(msg("Each opponent loses {dice} from its next driving test", dice=dice_count(lost)))
        title = msg("{unit} drives, against threshold {count}", unit=name_of(world, unit), count=mark)
        verdict = Verdict(net_hits(net), Tone.GOOD if net else Tone.PLAIN)
        draft.tell(Event(Kind.OTHER, title, "C5", unit, verdict=verdict, notes=tuple(notes)))
        draft.push(*[Accident(unit)] * throw.mishap)
        if lost:
            reveal(draft, unit)  # its opponents feel it (G10)
        if len(Gain(unit, net).worth_asking(world)) > 1:
            world.put(unit, Gain(unit, net))
            draft.ask(Decision(world.get(unit, Unit).side, unit))


def _hinder(world: World, unit: int, dice: int) -> None:
    for other, _ in fighting(world):
        if camp_of(world, other) != camp_of(world, unit):
            world.change(other, Condition, hindered=world.get(other, Condition).hindered + dice)


def plan_drive(world: World, unit: int, lane: Lane | None) -> Plan:
    motion = world.get(unit, Motion)
    after = replace(motion, lane=lane or motion.lane)
    crossed = (one for one in {Lane.MIDDLE, after.lane} if after.lane is not motion.lane)
    if not all(has_room(world, unit, replace(motion, lane=one)) for one in crossed):
        raise IllegalOrder("path_blocked", msg("there is no way into the {lane}", lane=LANES[after.lane]), "G5")
    note = msg("One net hit can change your speed, a second your distance; any more cost opponents dice")
    return Plan((Drive(unit, after.lane),), paths_between(world, motion, after), notes=(note,))


@record("chase.surge")
class Surge:
    """What net hits are spent on: a speed, and one band nearer to `other` or further from it."""

    unit: int
    speed: Speed
    other: int | None = None
    closes: bool = False

    def band(self, world: World) -> Band:
        assert self.other is not None
        return band_between(world, self.unit, self.other).stepped(-1 if self.closes else 1)

    def goal(self, world: World) -> float:
        """It keeps to its own side of the other, except that a quarry at short distance breaks out ahead."""
        here = along_of(world, self.unit)
        if self.other is None:
            return here
        there, band = along_of(world, self.other), self.band(world)
        breaks_out = role_of(world, self.unit) is Role.QUARRY and band is Band.MEDIUM and not self.closes
        return there + house_of(world).bands.middle(band) * (1 if breaks_out or here > there else -1)

    def motion(self, world: World) -> Motion:
        place = world.get(self.unit, Motion) if self.other is None else berth(world, self.unit, self.goal(world))
        return replace(place, speed=self.speed)

    def refusal(self, world: World, net: int) -> IllegalOrder | None:
        now, top = speed_of(world, self.unit), world.get(self.unit, Design).top_speed
        if self.speed.rank > top.rank:
            reason = msg("{speed} is above the top speed, {top}", speed=SPEEDS[self.speed], top=SPEEDS[top])
            return IllegalOrder("too_fast", reason, "C2")
        if abs(self.speed.rank - now.rank) > 1:
            return IllegalOrder("acceleration", msg("speed changes by one step at a time"), "C5")
        if net < (FOR_A_BAND if self.other is not None else self.speed is not now):
            return too_few_hits(net, "C5")
        if self.other is None:
            return None
        name, band = name_of(world, self.other), band_between(world, self.unit, self.other)
        if self.speed.rank < max(Speed.SLOW.rank, speed_of(world, self.other).rank):
            return IllegalOrder("too_slow", msg("it must be moving, and as fast as {target}", target=name), "C5")
        if self.other == self.unit or self.band(world) in (band, Band.BEYOND) or self.goal(world) < 0:
            return IllegalOrder("already_there", msg("the gap to {target} cannot change that way", target=name), "C5")
        return None

    def label(self, world: World) -> Message:
        now = speed_of(world, self.unit)
        if self.other is None:
            return speed_change(now, self.speed)
        change = STEPS[self.speed.rank - now.rank]
        band, target = BANDS[self.band(world)], name_of(world, self.other)
        if self.closes:
            return msg("{change}, and close to {band} on {target}", change=change, band=band, target=target)
        return msg("{change}, and open to {band} from {target}", change=change, band=band, target=target)

    def forecast(self, world: World) -> Forecast:
        return Forecast(DRIVING, detail=self.label(world))

    def assume(self, world: World) -> None:
        world.drop(self.unit, Gain)
        relocate(world, self.unit, self.motion(world))

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        title = msg("{title}: {verdict}", title=name_of(world, unit), verdict=self.label(world))
        world.drop(unit, Gain)
        paths = relocate(world, unit, self.motion(world))
        draft.tell(Event(Kind.MOVE if paths else Kind.OTHER, title, "C5", unit, self.other, paths=paths))


@record("chase.gain")
class Gain:
    """A driving test has left net hits to spend."""

    unit: int
    net: int

    def ways(self, world: World, *, friends: bool = False) -> list[Surge]:
        """Gaps are listed to opponents and to the leading quarry, and with `friends` to every vehicle."""
        unit, now = self.unit, speed_of(world, self.unit)
        named = *enemies_of(world, unit), leader_of(world), *(friends_of(world, unit) if friends else ())
        others = dict.fromkeys(named) if self.net >= FOR_A_BAND else {}
        gaps = [(None, False), *((other, closes) for other in others if other != unit for closes in (True, False))]
        speeds = dict.fromkeys(now.stepped(steps) for steps in (0, 1, -1))
        ways = (Surge(unit, speed, *gap) for speed in speeds for gap in gaps)
        return [way for way in ways if not way.refusal(world, self.net)]

    def worth_asking(self, world: World, *, friends: bool = False) -> list[Surge]:
        """Unless there is an obstacle ahead, only a quarry has a reason to drop below the pace of the pack."""
        unit, leader, ways = self.unit, leader_of(world), self.ways(world, friends=friends)
        if (
            leader is None
            or role_of(world, unit) is Role.QUARRY
            or known_obstacle(world, leader, Speed.FAST) is not None
        ):
            return ways
        least = min(speed_of(world, unit).rank, speed_of(world, leader).rank)
        return [way for way in ways if way.speed.rank >= least]


def plan_surge(world: World, net: int, surge: Surge) -> Plan:
    if refusal := surge.refusal(world, net):
        raise refusal
    return Plan((surge,), paths_between(world, world.get(surge.unit, Motion), surge.motion(world)))
