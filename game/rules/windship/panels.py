"""What the screen shows of a vessel, and of the wind."""

from collections.abc import Iterator

from game.common.initiative import Initiative, in_order
from game.rules.windship.components import Activation, Condition, Crew, Helm, Rigging, Structure
from game.rules.windship.controls import at_fires, at_guns, at_repairs, at_sails
from game.rules.windship.house import house_of
from game.rules.windship.models import BEARINGS, Light, Officer, Weather
from game.rules.windship.sighting import arc_of, loaded
from game.rules.windship.vessel import Drive, at_work, design_of, drive_of, grappled_with, is_adrift
from game.rules.windship.weather import SECTORS, Sector, foreseen, gusts, sky_of, visibility
from game.rules.windship.wording import BANDS, OFFICERS, PACE_NAMES
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.marks import Marks, Stroke, Wind
from game.turns.objectives import Objective
from game.turns.panels import Arc, Canvas, Face, Gauge, Rig, Sheet, Slot, Station, Token
from game.world.units import Body, Hidden, fighting, is_fighting, name_of, pose_of
from game.world.world import World

_TONES = {Sector.AGAINST: Tone.BAD, Sector.ABEAM: Tone.HALF, Sector.ASTERN: Tone.GOOD}
_GLOOM: dict[Light | Weather, float] = {
    Light.DUSK: 0.4,
    Light.MOONLIGHT: 0.7,
    Light.DARK: 1,
    Weather.RAIN: 0.25,
    Weather.STORM: 0.6,
}
_BREEZE, _GALE = 40, 120  # km/h, for how hard the wind looks


def token(world: World, unit: int) -> Token:
    if structure := world.find(unit, Structure):
        wanted = any(unit in objective.subjects for _, objective in world.all(Objective))
        return Token(structure.hull, structure.full, minor=not (structure.marked or wanted))
    condition = world.get(unit, Condition)
    return Token(
        condition.hull,
        design_of(world, unit).hull,
        pace=PACE_NAMES[world.get(unit, Helm).pace],
        burning=condition.fire > 0,
        states=tuple(_states(world, unit)) if is_fighting(world, unit) else (),
        inverted=world.get(unit, Helm).capsized,
        rig=_rig(world, unit),
    )


def _rig(world: World, unit: int) -> Rig:
    condition, rigging, body = world.get(unit, Condition), world.get(unit, Rigging), world.find(unit, Body)
    states = (
        (not condition.masts, Canvas.DISMASTED),
        (not condition.sails, Canvas.TORN),
        (rigging.setting, Canvas.SETTING),
        (rigging.furled or world.get(unit, Helm).moored or not is_fighting(world, unit), Canvas.FURLED),
    )
    wind = (sky_of(world).downwind - (body.pose.heading if body else 0)) % 360
    wear = 1 - condition.sails / design_of(world, unit).part_pool
    return Rig(next((canvas for applies, canvas in states if applies), Canvas.SET), wind, wear)


def _level_with(world: World, unit: int) -> int | None:
    turn, other = world.find(unit, Activation), world.get(unit, Helm).level_with
    if turn and not turn.moved:
        other = turn.level_with
    return other if other is not None and is_fighting(world, other) else None


def _states(world: World, unit: int) -> Iterator[Verdict]:
    helm, condition = world.get(unit, Helm), world.get(unit, Condition)
    states = (
        (helm.capsized, msg("Capsized"), Tone.BAD),
        (grappled_with(world, unit) is not None, msg("Grappled"), Tone.BAD),
        (condition.fire, msg("Fire {rating}", rating=condition.fire), Tone.BAD),
        (not condition.masts, msg("Dismasted"), Tone.BAD),
        (is_adrift(world, unit) and not helm.moored, msg("Adrift"), Tone.BAD),
        (helm.moored, msg("Moored"), Tone.PLAIN),
        (helm.weaving, msg("Slalom"), Tone.GOOD),
        (world.has(unit, Hidden), msg("Hidden"), Tone.GOOD),
    )
    yield from (Verdict(label, tone) for applies, label, tone in states if applies)
    if (other := _level_with(world, unit)) is not None:
        yield Verdict(msg("Level with {target}", target=name_of(world, other)), Tone.HIT)


def arcs(world: World, unit: int) -> tuple[Arc, ...]:
    if world.has(unit, Structure):
        return ()
    bands = tuple(zip((name for name, _ in BANDS.values()), house_of(world).bands.steps, strict=True))
    return tuple(Arc(*arc_of(world, mount), bands) for mount in design_of(world, unit).mounts)


def sheet(world: World, unit: int) -> Sheet:
    if structure := world.find(unit, Structure):
        return Sheet(msg("Protection"), (), ((msg("Protection"), str(structure.protection)),), ())
    design, condition, crew = design_of(world, unit), world.get(unit, Condition), world.get(unit, Crew)
    ready, carried = [design.pieces[index].mount for index in loaded(world, unit)], [one.mount for one in design.pieces]
    faces = (Face(BEARINGS[mount], f"{ready.count(mount)}/{carried.count(mount)}") for mount in design.mounts)
    gauges = (
        Gauge(msg("Sails"), condition.sails, design.part_pool),
        Gauge(msg("Masts"), condition.masts, design.part_pool),
        *[Gauge(msg("Generator"), condition.generator, design.part_pool)] * design.generator,
        Gauge(msg("Hands"), crew.hands, crew.mustered),
    )
    return Sheet(msg("Loaded"), tuple(faces), tuple(_figures(world, unit)), _stations(world, unit), gauges=gauges)


def _figures(world: World, unit: int) -> Iterator[tuple[Message | str, Message | str]]:
    design, condition, crew = design_of(world, unit), world.get(unit, Condition), world.get(unit, Crew)
    if design.generator:
        running = drive_of(world, unit) is Drive.GENERATOR
        yield msg("Burning crystals") if running else msg("Crystals"), str(world.get(unit, Rigging).crystals)
    yield msg("Protection"), str(design.protection)
    yield msg("Coordination"), _signed(crew.degrees)
    if design.large and Officer.CAPTAIN not in crew.officers:
        yield msg("In command"), OFFICERS[Officer.MATE] if Officer.MATE in crew.officers else "–"
    if condition.burnt:
        yield msg("Maximum hull"), str(design.hull - condition.burnt)
    for name, weapon in design.weapons.items():
        fiery = msg("{damage}, fire {rating}", damage=weapon.damage, rating=weapon.fire)
        yield name, fiery if weapon.fire else str(weapon.damage)


def _stations(world: World, unit: int) -> tuple[Station, ...]:
    """Fires and repairs only while they matter."""
    shares = at_work(world, unit)
    stations = (
        Station(str(shares.sails), msg("Sails"), "sail", at_sails(world, unit, shares.sails)),
        Station(str(shares.guns), msg("Artillery"), "cannon", at_guns(world, unit, shares.guns)),
        Station(str(shares.fires), msg("Buckets"), "bucket", at_fires(world, unit, shares.fires)),
        Station(str(shares.repairs), msg("Repairs"), "wrench", at_repairs(world, unit, shares.repairs)),
    )
    return tuple(station for station in stations if station.state.tone is not Tone.PLAIN)


def _signed(figure: int) -> str:
    return f"{figure:+}".replace("-", "−") if figure else "0"


def order_of_play(world: World) -> tuple[Slot, ...]:
    rolled = ((unit, world.find(unit, Initiative), world.find(unit, Activation)) for unit in in_order(world))
    return tuple(Slot(unit, str(roll.total) if roll else "", bool(turn and turn.ended)) for unit, roll, turn in rolled)


def marks(world: World) -> Marks:
    sky, widths = sky_of(world), house_of(world).wind_sectors
    coming = foreseen(world)
    abeam = 180 - (widths.against + widths.astern) / 2
    middle = (widths.astern + abeam) / 2
    sectors = (
        (0, widths.astern, Sector.ASTERN),
        (middle, abeam, Sector.ABEAM),
        (180, widths.against, Sector.AGAINST),
        (-middle, abeam, Sector.ABEAM),
    )
    wind = Wind(
        sky.downwind,
        min(1, max(_BREEZE, sky.gusts) / _GALE),
        sky.wind_name,
        coming.downwind if coming and coming.wind != sky.wind else None,
        tuple(
            (at, width, Verdict(msg("{value}", value=_signed(SECTORS[one][1])), _TONES[one]))
            for at, width, one in sectors
        ),
    )
    conditions = [
        Verdict(msg("{item} ({value})", item=item.label, value=_signed(item.value.pips)), Tone.BAD)
        for item in (gusts(world), *visibility(world))
        if item
    ]
    if coming:
        conditions.append(Verdict(msg("In round {round}: {news}", round=coming.since, news=coming.news(sky)), Tone.HIT))
    gloom = max(_GLOOM.get(sky.light, 0), _GLOOM.get(sky.weather, 0))
    return Marks(strokes=tuple(_lines(world)), wind=wind, conditions=tuple(conditions), gloom=gloom)


def _lines(world: World) -> Iterator[Stroke]:
    for unit, _ in fighting(world):
        here = pose_of(world, unit).point
        if (other := grappled_with(world, unit)) is not None and unit < other:
            yield Stroke((here, pose_of(world, other).point), msg("Grapnels"), Tone.BAD)
        elif (other := _level_with(world, unit)) is not None:
            yield Stroke((here, pose_of(world, other).point), tone=Tone.HIT, dashed=True)
