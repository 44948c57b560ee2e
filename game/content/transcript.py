"""A unit of a running battle, as a scenario would give it."""

from game.turns.contract import Rules
from game.turns.spec import Spec
from game.turns.state import State, body_of
from game.turns.steward import Keys
from game.world.units import Hidden
from game.world.world import World


def given(keys: Keys) -> Keys:
    return {key: value for key, value in keys.items() if value is not None}


def unit_keys(rules: Rules, world: World, unit: int) -> Keys:
    """All but its design and its damage."""
    hidden = {"hidden": True} if world.has(unit, Hidden) else {}
    return given(rules.steward.placement(world, unit) | rules.steward.entry_of(world, unit)) | hidden


def design_keys(rules: Rules, world: World, unit: int) -> Keys | None:
    """None for someone on foot."""
    return None if body_of(world, unit).on_foot else in_short(world.get(unit, rules.design_model))


def damage_of(rules: Rules, world: World, unit: int) -> int:
    """Never all of its hull, though a system may let a unit fight on with none."""
    token = rules.token(State(world), unit)
    return token.full_hull - max(1, token.hull)


def in_short(spec: Spec) -> Keys:
    """Without the keys that are at their defaults. Below the top, a default may hang on another key."""
    telling = spec.model_dump(mode="json", exclude_defaults=True)
    return {key: value for key, value in spec.written.items() if key in telling}
