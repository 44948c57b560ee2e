"""A GM's word on the dice: a skill roll called for, a standing modifier, a change of weather."""

from game.battle.gm.desk import aside
from game.dice import Request, Thrower
from game.text import msg
from game.turns import triggers
from game.turns.contract import Rules
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.orders import IllegalOrder
from game.turns.rulings import RULE, Ruling, Rulings, RulingSpec, lay_down, rulings_on
from game.turns.state import BATTLE
from game.world.units import name_of


def call_roll(thrower: Thrower, roll: Request, difficulty: int, draft: Draft, *, secret: bool = False) -> None:
    """It succeeds on reaching the difficulty, and what comes of that is for the GM to say."""
    called = msg("calls on {name} for {roll}, against {total}", name=thrower.who, roll=roll.label, total=difficulty)
    draft.tell(aside(called))
    draft.dice.thrower = thrower
    passed = draft.dice.reaches(roll, difficulty)
    verdict = Verdict(msg("Success"), Tone.GOOD) if passed else Verdict(msg("Failure"), Tone.BAD)
    title = msg("{name}, {roll}", name=thrower.who, roll=roll.label)
    draft.tell(Event(Kind.OTHER, title, RULE, thrower.unit, verdict=verdict, seen_by=() if secret else None))


def add_modifier(entity: int, spec: RulingSpec, draft: Draft) -> None:
    """For one unit, or with the battle's entity for all."""
    if not ((ruling := Ruling.of(spec)).fire or ruling.piloting):
        raise IllegalOrder("bad_value", msg("give a modifier to fire, to piloting, or to both"))
    lay_down(draft.world, entity, ruling)
    whom = msg("everyone") if entity == BATTLE else name_of(draft.world, entity)
    draft.tell(aside(msg("adds a modifier for {unit}", unit=whom), ruling.wording))


def lift_modifier(entity: int, index: int, draft: Draft) -> None:
    kept = list(rulings_on(draft.world, entity))
    lifted = kept.pop(index)
    draft.world.put(entity, Rulings(tuple(kept)))
    draft.tell(aside(msg("lifts a modifier"), lifted.wording))


def change_weather(rules: Rules, weather: RulingSpec, draft: Draft) -> None:
    draft.tell(aside(msg("changes the weather")))
    triggers.change_weather(rules, draft, weather)
