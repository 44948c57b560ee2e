"""Pursuers, and what a manoeuvre does to them (D31, D36 to D42)."""

from dataclasses import replace
from enum import StrEnum

from game.common.verdicts import FAILED, PASSED
from game.dice import Request, explore
from game.rules.dicecode.collision import smash
from game.rules.dicecode.components import Crew, Member, Outflown
from game.rules.dicecode.control import ControlRoll
from game.rules.dicecode.evasion import defence_of, evade
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Band
from game.rules.dicecode.shot import BANDS, band_between
from game.rules.dicecode.stunts import Stunt
from game.rules.dicecode.vehicle import course_of, crew_of, is_vehicle, speed_of
from game.rules.dicecode.wrecks import wreck_if_holed
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.objectives import leave_if_off_map
from game.turns.state import setup_of
from game.world.geometry import Path, Point, Pose, ahead_of, bearing_to, distance, outside_arc, signed, slide
from game.world.records import record
from game.world.sweep import drivable, first_contact, overlapping
from game.world.units import Body, enemies_of, is_fighting, name_of, pose_of
from game.world.world import World

ELBOW_ROOM = 0.6  # metres, when going round
LOOPED = (Band.SHORT, Band.MEDIUM)


class Upshot(StrEnum):
    OVERSHOOTS = "overshoots"
    SHUNTS = "shunts"  # overshoots if it evades, and rams if not
    UNSETTLED = "unsettled"
    LOOPED = "looped"
    UNSHAKEN = "unshaken"


def pursuers(world: World, unit: int) -> list[int]:
    """Nearest first. The speeds are those that both have before the order (D31)."""
    figures = house_of(world).pursuit
    if speed_of(world, unit).mean < figures.speed.mean:
        return []
    course = course_of(world, unit)

    def is_chasing(enemy: int) -> bool:
        behind = not outside_arc(bearing_to(course, pose_of(world, enemy)), 180, figures.arc)
        if not (behind and is_vehicle(world, enemy) and speed_of(world, enemy).mean >= figures.speed.mean):
            return False
        return not outside_arc(signed(course_of(world, enemy).heading - course.heading), 0, 2 * figures.heading)

    return sorted(
        filter(is_chasing, enemies_of(world, unit)), key=lambda enemy: distance(course, pose_of(world, enemy))
    )


def upshots(world: World, unit: int, stunt: Stunt) -> dict[int, Upshot]:
    """What would become of each pursuer, by its range as the manoeuvre starts."""

    def upshot(band: int) -> Upshot:
        if stunt.loops and band in map(BANDS.index, LOOPED):
            return Upshot.LOOPED
        if stunt.overshoot and band <= BANDS.index(stunt.overshoot):
            return Upshot.SHUNTS if stunt.shunts and not band else Upshot.OVERSHOOTS
        return Upshot.UNSETTLED if stunt.unsettles and band <= BANDS.index(stunt.unsettles) else Upshot.UNSHAKEN

    here = pose_of(world, unit)
    return {enemy: upshot(band_between(world, here, pose_of(world, enemy))) for enemy in pursuers(world, unit)}


def overshoot_paths(world: World, pursuer: int, quarry: int) -> tuple[Path, ...]:
    """Along its course, round the quarry if that is in the way, until it is clear ahead or has to stop."""
    start, course = pose_of(world, pursuer), course_of(world, pursuer)
    mine, theirs = (_extent(world.get(one, Body), course) for one in (pursuer, quarry))
    there = pose_of(world, quarry)
    level, offset = ahead_of(course, there), ahead_of(course._replace(heading=course.heading + 90), there)
    along, across = mine[0] + theirs[0] + ELBOW_ROOM, mine[1] + theirs[1] + ELBOW_ROOM
    past = level + along + house_of(world).pursuit.clear_by

    def at(ahead: float, right: float) -> Point:
        return start.point.towards(course.heading, max(0.0, ahead)).towards(course.heading + 90, right)

    if past <= 0:
        return ()
    routes = [[at(past, 0)]]
    if abs(offset) < across and level > -along:
        lanes = sorted((offset - across, offset + across), key=abs)
        routes = [[at(level - along, lane), at(level + along, lane), at(past, 0)] for lane in lanes]
    tried = [_followed(world, pursuer, route) for route in routes]
    return max(tried, key=lambda legs: round(ahead_of(course, legs[-1].end), 3) if legs else 0)


def _extent(body: Body, course: Pose) -> tuple[float, float]:
    """How far a footprint reaches from its centre, along a course and across it."""
    axes = (body.pose._replace(heading=course.heading + turn) for turn in (0, 90))
    along, across = (max(ahead_of(axis, corner) for corner in body.footprint().corners) for axis in axes)
    return along, across


def _followed(world: World, unit: int, route: list[Point]) -> tuple[Path, ...]:
    """It stops at whatever is in the way, and at the edge of the map."""
    pose, on_map, legs = pose_of(world, unit), setup_of(world).on_map, []
    for point in route:
        whole = slide(pose, point)
        trail = whole.trail()
        inside = next((step - 1 for step, spot in enumerate(trail) if not on_map(spot)), len(trail) - 1)
        leg = whole.cut(max(0, inside) / (len(trail) - 1))
        contact = first_contact(world, unit, leg)
        legs.append(leg.cut(contact.share) if contact else leg)
        pose = legs[-1].end
        if legs[-1] != whole:
            break
    # Aloft it has passed through other craft, and must not end on one.
    while legs and overlapping(world, unit, legs[-1].end) is not None:
        if (last := drivable(world, unit, legs.pop())).length:
            legs.append(last)
    return tuple(legs)


def chance_of_shunt(world: World, pursuer: int) -> float:
    """That its evasion falls short (D38). A roll already made stands."""
    defence, mark = defence_of(world, pursuer), house_of(world).hard_brake.evasion
    if isinstance(defence, Request):
        return explore(lambda dice: dice.reaches(defence, mark))[False]
    return float(defence is None or defence < mark)


@record("dicecode.shake_off")
class ShakeOff:
    """What a manoeuvre that has succeeded does to one pursuer."""

    unit: int
    quarry: int
    upshot: Upshot

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not (is_fighting(world, unit) and is_fighting(world, self.quarry)):
            return
        if self.upshot is Upshot.SHUNTS and self._shunt(draft):
            return
        paths, name = self.assume(world), name_of(world, unit)
        if self.upshot is Upshot.LOOPED:
            draft.tell(Event(Kind.OTHER, msg("{unit} cannot manoeuvre in its next activation", unit=name), "D36", unit))
        elif self.upshot is Upshot.UNSETTLED:
            draft.tell(Event(Kind.OTHER, msg("{unit} loses its aim", unit=name), "D40", unit))
        else:
            draft.tell(Event(Kind.MOVE, msg("{unit} overshoots", unit=name), "D31", unit, paths=paths))

    def assume(self, world: World) -> tuple[Path, ...]:
        """As if it evades. Returns the way it goes."""
        if self.upshot is Upshot.UNSETTLED:
            world.put(self.unit, Crew(tuple(_unsettled(member, self.quarry) for member in crew_of(world, self.unit))))
            return ()
        if self.upshot is Upshot.LOOPED:
            world.put(self.unit, world.find(self.unit, Outflown) or Outflown(overshot=False))
            return ()
        world.put(self.unit, Outflown(overshot=True))
        if paths := overshoot_paths(world, self.unit, self.quarry):
            world.change(self.unit, Body, pose=paths[-1].end)
        return paths

    def _shunt(self, draft: Draft) -> bool:
        """Whether it fails to evade, and so rams (D38)."""
        world, unit, quarry = draft.world, self.unit, self.quarry
        evade(draft, unit)
        rams, name = bool(chance_of_shunt(world, unit)), name_of(world, unit)
        title = msg("{unit} needs an evasion of {mark}", unit=name, mark=house_of(world).hard_brake.evasion)
        draft.tell(Event(Kind.OTHER, title, "D38", unit, verdict=FAILED if rams else PASSED))
        line = slide(pose_of(world, unit), pose_of(world, quarry))
        if not rams or not (contact := first_contact(world, unit, line, quarry)) or contact.obstacle != quarry:
            return False
        if overlapping(world, unit, (path := line.cut(contact.share)).end) is not None:
            return False
        world.change(unit, Body, pose=path.end)
        world.put(unit, Outflown(overshot=True))
        draft.tell(Event(Kind.MOVE, None, "D38", unit, quarry, paths=(path,)))
        title = msg("{unit} rams {target}", unit=name, target=name_of(world, quarry))
        losses = smash(draft, unit, quarry, ram=True)
        draft.tell(Event(Kind.COLLISION, title, "D38", unit, quarry, notes=losses, at=contact.at))
        wreck_if_holed(draft, quarry, unit)
        draft.push(ControlRoll(quarry))
        leave_if_off_map(draft)
        return True


def _unsettled(member: Member, quarry: int) -> Member:
    """Aim and sustained fire on the quarry are lost, both this round's and what it would carry to the next."""
    return replace(
        member,
        aiming=None if member.aiming == quarry else member.aiming,
        aimed=None if member.aimed == quarry else member.aimed,
        fired_on=tuple(target for target in member.fired_on if target != quarry),
        streaks=tuple(streak for streak in member.streaks if streak[0] != quarry),
    )
