"""windship's vessels, for the sand table. It knows of broadsides at the hull, but not of boarding or of the rigging."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import chain, repeat

from game.dice import explore
from game.rules.windship.broadside import Shot, dodges_against, shot_chances, shots_at
from game.rules.windship.components import Activation, Condition, Crew, Helm, Rigging, Shares, Structure
from game.rules.windship.components import Battery as Pieces
from game.rules.windship.dodging import resolve_dodge
from game.rules.windship.house import house_of
from game.rules.windship.listing import courses, move_order
from game.rules.windship.models import PACES, Pace, Part
from game.rules.windship.piloting import Manoeuvre, Upshot, trial_chances, trial_of
from game.rules.windship.sailing import RIGHT_ANGLE, helm_refusal, manoeuvre_for
from game.rules.windship.sighting import Sighting, arc_of, band_at, manned
from game.rules.windship.stand_ins.status import status_of
from game.rules.windship.stand_ins.ventures import Venturer
from game.rules.windship.tactics.chores import chores
from game.rules.windship.tactics.helm import SETBACKS
from game.rules.windship.vessel import (
    HULL_LOST,
    at_work,
    design_of,
    grappled_with,
    is_adrift,
    least_crew,
    metres_at,
    pace_of,
    percent_lost,
)
from game.rules.windship.weather import sky_of
from game.turns.orders import Order
from game.turns.stand_ins import ORIGIN, Battery, Blow, Blows, Chassis, Gear, Status, Stride, Weapon, blows_of
from game.turns.state import BATTLE, State
from game.turns.ventures import Venture, Venturers
from game.world.geometry import Path
from game.world.units import Body
from game.world.world import World

BURNING = 2  # rounds for which a fire is reckoned to burn
STEP = 5  # degrees between the headings at which its headway is measured
WIDEST = 135  # degrees


class WindshipStandIns(Venturers):
    def bands(self, world: World) -> tuple[float, ...]:
        return tuple(house_of(world).bands.steps)

    def status(self, view: State, unit: int) -> Status:
        return status_of(view.world, unit)

    def essence(self, world: World, entity: int) -> Iterable[object]:
        """With its hull at the top of its row of W2, its sails fully manned if at all, and middling coordination."""
        if entity == BATTLE:
            return house_of(world), sky_of(world)
        if structure := world.find(entity, Structure):
            return (replace(structure, hull=structure.full),)
        design, hurt, crew = design_of(world, entity), world.get(entity, Condition), world.get(entity, Crew)
        lost = max((step for step in HULL_LOST.steps if step <= percent_lost(world, entity)), default=0)
        sails, masts, generator = (min(1, points) for points in (hurt.sails, hurt.masts, hurt.generator))
        condition = Condition(design.hull * (100 - lost) // 100, sails, masts, generator, patched=hurt.patched)
        guns, rigging = min(crew.shares.guns, crew.hands), world.get(entity, Rigging)
        sails = design.crew * (crew.hands >= least_crew(world, entity))
        crew = Crew(sails + guns, crew.mustered, (), Shares(sails, guns), degrees=1)
        rigging = Rigging(min(1, rigging.crystals), rigging.furled)
        return design, condition, crew, rigging, Helm(Pace.CRUISE), Activation()

    def chassis(self, world: World, unit: int) -> Chassis:
        """Its rolls are those of the wind abeam."""
        wind = sky_of(world).wind
        metres = []
        for heading in range(0, 360, STEP):
            world.change(unit, Body, pose=ORIGIN._replace(heading=heading + STEP / 2))
            metres += [metres_at(world, unit, Pace.CRUISE)] * STEP
        world.change(unit, Body, pose=ORIGIN._replace(heading=wind + RIGHT_ANGLE))
        abeam, gears = metres_at(world, unit, Pace.CRUISE), []
        for pace in PACES:
            world.put(unit, Helm(pace))
            room = metres_at(world, unit, Pace.SLOW) * pace.step
            gears.append(Gear(tuple(_strides(world, unit)), pace.step, room, pace.step / Pace.TOP.step))
        return Chassis(tuple(gears), Pace.CRUISE.step, headway=tuple(one / (abeam or 1) for one in metres))

    def battery(self, world: World, unit: int, target: int) -> Battery:
        design, hands, blows = design_of(world, unit), at_work(world, unit).guns, dict[tuple[str, ...], Blows]()
        weapons = []
        for mount in design.mounts:
            served = manned(world, unit, (at for at, piece in enumerate(design.pieces) if piece.mount is mount), hands)
            # The two sides are nearly always alike.
            if (names := tuple(design.pieces[index].name for index in served)) not in blows:
                blows[names] = _broadside(world, unit, served, target)
            weapons.append(Weapon(mount.value, *arc_of(world, mount), blows[names]))
        return Battery(tuple(weapons), reloads=True)

    def ventures(self, view: State, unit: int, *, fine: bool) -> Sequence[Venture]:
        return Venturer(view, unit).ventures(fine=fine) if grappled_with(view.world, unit) is None else []

    def chores(self, view: State, unit: int) -> Iterable[Order]:
        return chores(view.world, unit)

    def settle(self, world: World, unit: int, venture: Venture) -> None:
        pieces, empty = enumerate(design_of(world, unit).pieces), venture.upshot.status.empty
        world.put(unit, Pieces(tuple(index for index, piece in pieces if piece.mount.value in empty)))


def _strides(world: World, unit: int) -> Iterator[Stride]:
    """Some of the courses that it could steer, and backing off."""
    now, turns = pace_of(world, unit), house_of(world).turns
    for pace, turn in courses(world, unit):
        near = abs(pace.step - now.step) <= 1 or pace is Pace.STOPPED
        if near and abs(turn) in (0, turns.hold, turns.sharp, RIGHT_ANGLE, WIDEST):
            path = Path(ORIGIN, 0 if is_adrift(world, unit) else metres_at(world, unit, pace), turn)
            yield _stride(world, unit, manoeuvre_for(world, unit, pace, turn), pace, path, move_order("", pace, turn))
    if now is Pace.STOPPED and not helm_refusal(world, unit):
        path, order = Path(ORIGIN, -house_of(world).astern), Order("", "manoeuvre", (Manoeuvre.BACK.value,))
        yield _stride(world, unit, Manoeuvre.BACK, now, path, order)


def _stride(world: World, unit: int, manoeuvre: Manoeuvre, pace: Pace, path: Path, order: Order) -> Stride:
    chances = trial_chances(trial_of(world, unit, manoeuvre, pace, []))
    done, cost = chances.mean(lambda one: one.done), chances.mean(lambda one: one.damage + SETBACKS.get(one, 0))
    path = path._replace(length=path.length * (1 - chances[Upshot.HALVED] / 2))
    return Stride(path, pace.step, done, cost, order=order)


def _broadside(world: World, unit: int, served: tuple[int, ...], target: int) -> Blows:
    """Each dodge is taken to meet the shot of its own rank, which is near enough and far quicker."""

    def going(pace: Pace) -> World:
        if world.has(target, Helm):
            world.put(target, Helm(pace))
        return world

    @cache
    def shots(top: bool, cover: bool, metres: float) -> list[tuple[float, float]]:
        """For each: its chance of doing harm, and its mean."""
        sighting = Sighting(served, band_at(world, metres) or "", cover)
        fired = shots_at(going(Pace.TOP if top else Pace.CRUISE), unit, target, Part.HULL, sighting)
        return [_harm_of(shot) for shot in fired]

    def dodged(pace: Pace) -> list[float]:
        tests = dodges_against(going(pace), unit, target, len(served))
        return [explore(partial(resolve_dodge, test)).mean(lambda dodge: 1 - dodge.of(2) / 2) for test in tests]

    def blow(way: tuple[Pace, list[float]], cover: bool, metres: float) -> Blow:
        missed, mean = 1.0, 0.0
        for (chance, harm), spared in zip(
            shots(way[0] is Pace.TOP, cover, metres), chain(way[1], repeat(0)), strict=False
        ):
            missed *= 1 - (1 - spared) * chance
            mean += (1 - spared) * harm
        return Blow(1 - missed, mean)

    return blows_of([(pace, dodged(pace)) for pace in PACES], house_of(world).bands.steps, blow)


@lru_cache(maxsize=2048)
def _harm_of(shot: Shot) -> tuple[float, float]:
    hits = shot_chances(shot, None)
    return hits.mean(lambda hit: hit.points > 0), hits.mean(lambda hit: hit.points + BURNING * hit.fire)
