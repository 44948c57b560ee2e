"""What a scenario sets off during the battle, and the reserves that it brings on."""

from enum import StrEnum

from game.text import Message, msg
from game.turns.contract import Rules
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.hiding import reveal
from game.turns.objectives import Trails, entrants
from game.turns.rulings import RULE, Ruling, RulingSpec, lay_down
from game.turns.state import BATTLE, Reserve, setup_of
from game.world.records import record
from game.world.sweep import room_near
from game.world.units import Body, Fate, Landmark, Out, Unit, fate_of, is_lost, name_of
from game.world.world import World


class Cue(StrEnum):
    ROUND = "round"
    ENTERS = "enters"
    LOST = "lost"
    DAMAGED = "damaged"


class Deed(StrEnum):
    MESSAGE = "message"
    ARRIVE = "arrive"
    REVEAL = "reveal"
    WEATHER = "weather"
    VICTORY = "victory"


@record("effect")
class Effect:
    deed: Deed
    units: tuple[int, ...] = ()
    text: str = ""  # a message, or the side that wins
    weather: tuple[tuple[str, str], ...] = ()  # keys, as typed


@record("decree")
class Decree:
    """A trigger has settled the battle."""

    winner: str


@record("trigger")
class Trigger:
    """It goes off once: as a round opens, when all `subjects` are lost, or when one enters a zone or is damaged."""

    cue: Cue
    effects: tuple[Effect, ...]
    round: int = 0
    zone: int | None = None
    subjects: tuple[int, ...] = ()
    hulls: tuple[int, ...] = ()  # at or under which each subject counts as damaged


def set_off(rules: Rules, draft: Draft, trails: Trails) -> None:
    for entity, trigger in draft.world.all(Trigger):
        if _is_due(rules, draft.world, trigger, draft.turn.round, trails):
            # Its `Secret` stays, so that the entity's number is never given to anything else.
            draft.world.drop(entity, Trigger)
            for effect in trigger.effects:
                _apply(rules, draft, effect)


def _is_due(rules: Rules, world: World, trigger: Trigger, round_now: int, trails: Trails) -> bool:
    match trigger.cue:
        case Cue.ROUND:
            return round_now >= trigger.round
        case Cue.ENTERS:
            return trigger.zone is not None and bool(entrants(world, trigger.zone, trigger.subjects, trails))
        case Cue.LOST:
            return all(is_lost(world, subject) for subject in trigger.subjects)
        case Cue.DAMAGED:
            limits = zip(trigger.subjects, trigger.hulls, strict=True)
            return any(hull_left(rules, world, subject) <= limit for subject, limit in limits)


def hull_left(rules: Rules, world: World, subject: int) -> int:
    """Of a unit or a landmark. A wreck may have no token, and terrain that is no target has none."""
    is_target = world.has(subject, Unit) or world.has(subject, Landmark)
    is_whole = is_target and fate_of(world, subject) is not Fate.DESTROYED
    return rules.hull(world, subject) if is_whole else 0


def _apply(rules: Rules, draft: Draft, effect: Effect) -> None:
    match effect.deed:
        case Deed.MESSAGE:
            draft.tell(Event(Kind.MESSAGE, Message(effect.text)))
        case Deed.REVEAL:
            reveal(draft, *effect.units)
        case Deed.ARRIVE:
            for unit in effect.units:
                arrive(rules, draft, unit)
        case Deed.WEATHER:
            change_weather(rules, draft, rules.weather_model.model_validate(dict(effect.weather)))
        case Deed.VICTORY:
            draft.world.put(BATTLE, draft.world.find(BATTLE, Decree) or Decree(effect.text))


def change_weather(rules: Rules, draft: Draft, weather: RulingSpec) -> None:
    ruling = Ruling.of(weather, weather=True)
    lay_down(draft.world, BATTLE, ruling)
    if ruling != Ruling("", weather=True) or weather.model_fields_set <= RulingSpec.model_fields.keys():
        draft.tell(Event(Kind.REVEAL, msg("The conditions change"), RULE, notes=(ruling.wording,)))
    rules.change_weather(draft, weather)


def arrive(rules: Rules, draft: Draft, unit: int) -> None:
    """Bring a reserve on at its place, or as near as there is room. With none at all, it never comes."""
    world = draft.world
    if fate_of(world, unit) is not Fate.RESERVE:
        return
    world.put(unit, world.get(unit, Reserve).body)
    if pose := room_near(world, unit, setup_of(world).on_map):
        world.change(unit, Body, pose=pose)
        world.drop(unit, Reserve)
        world.drop(unit, Out)
        draft.tell(Event(Kind.REVEAL, msg("{unit} arrives", unit=name_of(world, unit)), "", unit))
        rules.join(draft, unit)
    else:
        world.drop(unit, Body)
        world.put(unit, Out(Fate.FLED))
