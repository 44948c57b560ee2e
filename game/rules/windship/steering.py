"""A manoeuvre as it is carried out, and its odds (W12, W13)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.common.paths import SHORTENED
from game.dice import Chances
from game.rules.windship.components import Activation, Helm
from game.rules.windship.damage import capsize, hold_on, hurt, take_stock
from game.rules.windship.grades import VERDICTS, Grade
from game.rules.windship.house import house_of
from game.rules.windship.models import PACES, Pace
from game.rules.windship.piloting import (
    TERMS,
    Manoeuvre,
    Trial,
    Upshot,
    label_of,
    resolve_trial,
    trial_chances,
    trial_of,
)
from game.rules.windship.travel import crash_on, is_unsafe, travel, way
from game.rules.windship.vessel import design_of, going, is_adrift, is_airborne, pace_of
from game.rules.windship.weather import sky_of
from game.rules.windship.wording import PACE_NAMES, UPSHOTS
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Flourish, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.naming import describe
from game.turns.objectives import leave_if_off_map
from game.turns.state import setup_of
from game.world.geometry import Path, signed
from game.world.records import record
from game.world.sweep import drivable, first_contact
from game.world.units import Body, fighting, is_target, landmarks, name_of, pose_of
from game.world.world import World

_RISKS = {
    Upshot.SLOWED: msg("Drops a pace"),
    Upshot.CAPSIZED: msg("Capsizes"),
    Upshot.MISHAP: msg("Stops in a mishap"),
}


@record("windship.steer")
class Steer:
    """`pace` and `path` are what it means to do."""

    unit: int
    manoeuvre: Manoeuvre
    pace: Pace
    path: Path
    target: int | None = None

    def trial(self, world: World) -> Trial | None:
        return trial_of(world, self.unit, self.manoeuvre, self.pace, going(world, self.unit, self.path), self.target)

    def course(self, world: World, upshot: Upshot) -> tuple[Pace, Path]:
        """The pace that it is left at, and the path that it takes."""
        unit, before = self.unit, pace_of(world, self.unit)
        if upshot.done:
            return self.pace, self.path._replace(length=self.path.length / 2) if upshot is Upshot.HALVED else self.path
        if upshot in (Upshot.RECOVERED, Upshot.SLOWED):
            pace = PACES[max(0, before.step - (upshot is Upshot.SLOWED))]
            return pace, way(world, unit, pace)
        lurch = way(world, unit, before).cut(0.5)
        if self._overturns(world, upshot) or world.get(unit, Helm).moored or first_contact(world, unit, lurch):
            return Pace.STOPPED, lurch
        downwind = signed(sky_of(world).downwind - pose_of(world, unit).heading)
        return Pace.STOPPED, lurch._replace(spin=house_of(world).spin * (1 if downwind >= 0 else -1))

    def _overturns(self, world: World, upshot: Upshot) -> bool:
        if upshot.done:
            return self.manoeuvre is Manoeuvre.LOOP and not design_of(world, self.unit).stabiliser
        return upshot is Upshot.CAPSIZED or (upshot is Upshot.MISHAP and pace_of(world, self.unit) is Pace.TOP)

    def run(self, draft: Draft) -> None:
        self.sail(draft, self.attempt(draft))
        settle(draft)

    def attempt(self, draft: Draft) -> Upshot:
        """Roll the tests, and take what damage they bring."""
        world, unit = draft.world, self.unit
        world.change(unit, Activation, moved=True)
        if not (trial := self.trial(world)):
            return Upshot.DONE
        result = resolve_trial(trial, draft.dice)
        world.change(unit, Helm, flair=result.grade is Grade.CRITICAL)
        notes = [trial.first.note, UPSHOTS.get(result.upshot)]
        notes.append(msg("+5 on its next piloting test") if result.grade is Grade.CRITICAL else None)
        notes.append(hurt(world, unit, result.upshot.damage) if result.upshot.damage else None)
        title = msg("{unit}: {manoeuvre}", unit=name_of(world, unit), manoeuvre=self.label(world))
        verdict = VERDICTS[result.grade]
        draft.tell(Event(Kind.OTHER, title, "W13", unit, verdict=verdict, notes=tuple(filter(None, notes))))
        return result.upshot

    def sail(self, draft: Draft, upshot: Upshot) -> bool:
        """Make the move, and say whether the manoeuvre came off with nothing in its way."""
        world, unit = draft.world, self.unit
        (pace, path), overturns = self.course(world, upshot), self._overturns(world, upshot)
        world.change(unit, Helm, pace=pace)
        flourish = TERMS[self.manoeuvre].flourish if upshot.done else Flourish.NONE
        told = Event(Kind.MOVE, _told(world, unit, pace, path), "W12", unit, flourish=flourish)
        if came_off := travel(draft, unit, path, told) and upshot.done:
            self._achieve(world)
        if overturns:
            capsize(draft, unit, "W13")
        elif upshot is Upshot.MISHAP:
            hold_on(draft, unit)
        return came_off

    def _achieve(self, world: World) -> None:
        manoeuvre, unit = self.manoeuvre, self.unit
        if manoeuvre in (Manoeuvre.MOOR, Manoeuvre.LEAVE):
            world.change(unit, Helm, moored=manoeuvre is Manoeuvre.MOOR)
        level = self.target if manoeuvre in (Manoeuvre.LEVEL, Manoeuvre.DIVE) else None
        world.change(unit, Helm, weaving=manoeuvre is Manoeuvre.SLALOM, level_with=level)
        if manoeuvre in (Manoeuvre.OVERTAKE, Manoeuvre.LOOP):
            for other, helm in world.all(Helm):
                if helm.level_with == unit and self.target in (None, other):
                    world.change(other, Helm, level_with=None)

    def assume(self, world: World) -> None:
        world.change(self.unit, Activation, moved=True)
        if self.trial(world):
            world.change(self.unit, Helm, flair=False)
        world.change(self.unit, Body, pose=drivable(world, self.unit, self.path).end)
        world.change(self.unit, Helm, pace=self.pace)
        self._achieve(world)

    def label(self, world: World) -> Message:
        if self.manoeuvre is Manoeuvre.HOLD and is_adrift(world, self.unit):
            return msg("Adrift")
        return label_of(self.manoeuvre, aloft=is_airborne(world))

    def plan(self, world: World, *notes: Message) -> Plan:
        unit, chances = self.unit, trial_chances(self.trial(world))
        driven, crash = drivable(world, unit, self.path), crash_on(world, unit, self.path)
        astray = {upshot: self.course(world, upshot)[1] for upshot in chances.of if upshot is not Upshot.DONE}
        unsafe = any(is_unsafe(world, unit, path) for path in astray.values() if path != self.path)
        if crash:
            notes += (msg("No clear path: it will hit {obstacle}", obstacle=describe(world, crash.obstacle)),)
        elif driven != self.path and is_airborne(world):
            notes += (SHORTENED,)
        if unsafe:
            notes += (msg("Short of a full success, it may hit something or leave the map"),)
        failed = astray.get(Upshot.RECOVERED) or astray.get(Upshot.SLOWED)
        return Plan(
            (self,),
            (driven,),
            (drivable(world, unit, failed),) if failed else (),
            self.target,
            leaves_map=not setup_of(world).on_map(driven.end),
            collides=bool(crash),
            notes=notes,
            unsafe_on_failure=unsafe,
            flourish=TERMS[self.manoeuvre].flourish,
        )

    def struck(self, world: World, upshot: Upshot) -> int | None:
        crash = crash_on(world, self.unit, self.course(world, upshot)[1])
        return crash.obstacle if crash else None

    def cost(self, world: World, upshot: Upshot, victim: int) -> int:
        """The hull that it loses, counting what it would hit; or that another loses to being hit (W14)."""
        struck, collision = self.struck(world, upshot), house_of(world).collision
        return (
            upshot.damage + collision * (struck is not None) if victim == self.unit else collision * (struck == victim)
        )

    def _damage(self, world: World, chances: Chances[Upshot]) -> dict[int, Chances[int]]:
        struck = (self.struck(world, upshot) for upshot in chances.of)
        victims = (self.unit, *(one for one in struck if one is not None and is_target(world, one)))
        harms = {victim: chances.map(partial(self.cost, world, victim=victim)) for victim in victims}
        return {victim: harm for victim, harm in harms.items() if harm.mean(bool)}

    def forecast(self, world: World) -> Forecast:
        trial, path = self.trial(world), self.path
        chances = trial_chances(trial)
        turn = round(abs(path.turn + path.spin))
        detail = msg(
            "{speed} · {metres} m · {degrees}°",
            speed=PACE_NAMES[self.pace],
            metres=round(abs(path.length)),
            degrees=turn,
        )
        forecast = Forecast(self.label(world), detail=detail, damage=self._damage(world, chances))
        if not trial:
            return forecast
        later = (test.check for test in (trial.second, trial.third) if test and trial.first.chances[Grade.FAILURE])
        return replace(forecast, checks=(trial.first.check, *later), risks=tuple(self._risks(world, chances)))

    def _risks(self, world: World, chances: Chances[Upshot]) -> Iterator[tuple[Message, float]]:
        risks = chances.map(lambda upshot: Upshot.CAPSIZED if self._overturns(world, upshot) else upshot)
        return ((label, risks[upshot]) for upshot, label in _RISKS.items() if risks[upshot])


def _told(world: World, unit: int, pace: Pace, path: Path) -> Message | None:
    name, metres = name_of(world, unit), round(abs(path.length))
    if not metres:
        return msg("{unit} pivots", unit=name) if path.turn or path.spin else None
    if is_adrift(world, unit):
        return msg("{unit} drifts {metres} m", unit=name, metres=metres)
    return msg("{unit} makes {metres} m ({pace})", unit=name, metres=metres, pace=PACE_NAMES[pace])


def settle(draft: Draft) -> None:
    """After a move, which may have harmed or shoved anything."""
    take_stock(draft, *(unit for unit, _ in fighting(draft.world)), *landmarks(draft.world))
    leave_if_off_map(draft)
