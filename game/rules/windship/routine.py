"""What is rolled by itself as a round or a turn opens: weather, coordination, footing and the watch (W6 to W11)."""

from game.dice import Modifier
from game.rules.windship.components import Crew, Helm
from game.rules.windship.damage import capsize, hands_at_risk, take_stock
from game.rules.windship.grades import VERDICTS, Grade, Roll, modifier, roll, skill, total
from game.rules.windship.house import house_of
from game.rules.windship.models import Officer, Shift, Weather
from game.rules.windship.modifiers import athletics, coordination, crew_modifiers, terrain
from game.rules.windship.vessel import design_of, going, held_fast, is_manned, thrower
from game.rules.windship.weather import Almanac, Foresight, Sky, sky_of
from game.rules.windship.wording import OFFICERS
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.state import BATTLE, Private
from game.world.units import Unit, fighting, name_of
from game.world.world import World

SURE_FOOTING = -4  # the worst modifier that calls for no test (W11, W15)
_NO_BONUS = Verdict(msg("No bonus"), Tone.PLAIN)


def change_weather(draft: Draft) -> None:
    world = draft.world
    for entity, almanac in world.all(Almanac):
        if almanac.skies and almanac.skies[0].since <= draft.turn.round:
            world.put(entity, Almanac(almanac.skies[1:]))
            for watch, _ in world.all(Foresight):
                world.put(watch, Foresight())
            _turn_to(draft, almanac.skies[0])


def bring_weather(draft: Draft, shift: Shift) -> None:
    """It lasts until the next of the scenario's `changes`."""
    if (sky := sky_of(draft.world).after(shift)) != sky_of(draft.world):
        _turn_to(draft, sky)


def _turn_to(draft: Draft, sky: Sky) -> None:
    """A change of wind catches out a large vessel with too few hands at its sails (W6)."""
    world, before = draft.world, sky_of(draft.world)
    world.put(BATTLE, sky)
    draft.tell(Event(Kind.REVEAL, msg("The conditions change"), "W3", notes=(sky.news(before),)))
    shifts = (sky.wind, sky.gusts) != (before.wind, before.gusts)
    for unit, _ in fighting(world):
        safe = is_manned(world, unit) or world.get(unit, Helm).moored or held_fast(world, unit)
        if shifts and design_of(world, unit).large and not safe:
            capsize(draft, unit, "W6")
        take_stock(draft, unit)


def commander(world: World, unit: int) -> Modifier | None:
    """The captain, or else the mate. A small vessel has its pilot."""
    design, officers = design_of(world, unit), world.get(unit, Crew).officers
    for officer in (Officer.CAPTAIN, Officer.MATE):
        if officer in officers:
            return skill(OFFICERS[officer], getattr(design.skills, officer))
    return None if design.large else skill(msg("Pilot"), design.skills.pilot)


def coordination_test(world: World, unit: int) -> Roll | None:
    if not (base := commander(world, unit)):
        return None
    bosun = house_of(world).bosun * (Officer.BOSUN in world.get(unit, Crew).officers)
    items = base, modifier(OFFICERS[Officer.BOSUN], bosun, "W7"), *crew_modifiers(world, unit)
    return roll(world, unit, msg("Coordination"), "W7", *items)


def coordinate(draft: Draft, unit: int) -> None:
    world = draft.world
    world.change(unit, Crew, degrees=0, fallen=0)
    if test := coordination_test(world, unit):
        officers = (one.value for one in (Officer.CAPTAIN, Officer.MATE) if one in world.get(unit, Crew).officers)
        draft.dice.thrower = thrower(world, unit, next(officers, "pilot"))
        degrees = test.made(draft.dice).degrees
        world.change(unit, Crew, degrees=degrees)
        verdict = Verdict(msg("+{count} to tests", count=degrees), Tone.GOOD) if degrees else _NO_BONUS
        title = msg("{unit} coordinates", unit=name_of(world, unit))
        draft.tell(Event(Kind.OTHER, title, "W7", unit, verdict=verdict, notes=(test.note,)))


def keep_footing(draft: Draft, unit: int) -> None:
    """Only a full success will do."""
    world = draft.world
    ground, at_risk = terrain(world, going(world, unit)), hands_at_risk(world, unit)
    if min(total(crew_modifiers(world, unit)), total([ground])) >= SURE_FOOTING:
        return
    test = athletics(world, unit, msg("Footing"), "W11", ground)
    name = name_of(world, unit)
    draft.dice.thrower = thrower(world, unit, "athletics")
    if test.made(draft.dice) >= Grade.SUCCESS:
        title = msg("The crew of {unit} keeps its feet", unit=name)
    else:
        world.change(unit, Crew, fallen=at_risk)
        title = msg("Hands off their feet aboard {unit}: {count}", unit=name, count=at_risk)
    draft.tell(Event(Kind.OTHER, title, "W11", unit, notes=(test.note,)))


def keep_watch(draft: Draft, unit: int) -> None:
    """Until its side knows what is coming, or that nothing is. Only that side is told (W8)."""
    world, side, sky = draft.world, draft.world.get(unit, Unit).side, sky_of(draft.world)
    for entity, foresight in world.all(Foresight):
        if world.get(entity, Private).side != side or foresight.known or sky.weather is Weather.STORM:
            continue
        base = skill(msg("Lookout"), design_of(world, unit).skills.lookout)
        test = roll(
            world, unit, msg("Weather watch"), "W8", base, *crew_modifiers(world, unit), coordination(world, unit)
        )
        draft.dice.thrower = thrower(world, unit, "lookout")
        grade, notes = test.made(draft.dice), [test.note]
        if grade.passes:
            coming = next((later for _, almanac in world.all(Almanac) for later in almanac.skies), None)
            world.put(entity, Foresight(known=True, coming=coming))
            news = msg("In round {round}: {news}", round=coming.since, news=coming.news(sky)) if coming else None
            notes.append(news or msg("The weather will hold"))
        title = msg("{unit} reads the sky", unit=name_of(world, unit))
        draft.tell(Event(Kind.OTHER, title, "W8", unit, None, VERDICTS[grade], tuple(notes), seen_by=(side,)))
