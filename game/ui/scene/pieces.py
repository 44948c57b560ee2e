"""Units and landmarks as the screen shows them."""

from dataclasses import dataclass

from game.turns.contract import Rules
from game.turns.panels import Token
from game.turns.state import State, body_of
from game.ui.art import LEVEL, Attitude, Damage, Figure
from game.ui.kit.words import called
from game.ui.palette import NO_SIDE, Livery, liveries_for
from game.world.geometry import Pose
from game.world.shapes import Shape
from game.world.terrain import Feature
from game.world.units import Body, Fate, Picture, Unit, camp_of, camps_of, fate_of, landmarks, name_of, pose_of, side_of


@dataclass(frozen=True, slots=True)
class Piece:
    """A landmark is part of the backdrop, so it has a `shape` and its figure is never drawn."""

    name: str
    figure: Figure
    pose: Pose
    token: Token
    fate: Fate | None = None
    attitude: Attitude = LEVEL
    shape: Shape | None = None
    ally_of: str | None = None  # the first side of its camp, if that is not its own

    @property
    def livery(self) -> Livery:
        return self.figure.livery


def livery_of(state: State, side: str | None) -> Livery:
    return NO_SIDE if side is None else liveries_for(tuple(camps_of(state.world, state.setup.sides)))[side]


def unit_livery(state: State, unit: int) -> Livery:
    return livery_of(state, side_of(state.world, unit))


def damage_of(token: Token) -> Damage:
    """Any loss leaves scars. It smokes with half its hull left, and is crippled with a quarter."""
    if token.hull >= token.full_hull:
        return Damage.NONE
    left = token.hull / max(1, token.full_hull)
    return Damage.CRIPPLED if left <= 1 / 4 else Damage.SMOKING if left <= 1 / 2 else Damage.SCARRED


def pieces_in(rules: Rules, view: State) -> dict[int, Piece]:
    """Every unit, wreck and landmark on the map."""
    world = view.world
    pieces = {entity: piece_of(rules, view, entity) for entity, _ in world.all(Unit) if world.has(entity, Body)}
    for entity in landmarks(world):
        name, token, shape = called(name_of(world, entity)), rules.token(view, entity), world.get(entity, Feature).shape
        pieces[entity] = Piece(
            name, Figure("", 1, 1, NO_SIDE, medium=view.setup.medium), pose_of(world, entity), token, shape=shape
        )
    return pieces


def piece_of(rules: Rules, view: State, entity: int) -> Piece:
    """Of a reserve too, where it will arrive."""
    unit, body, token = view.world.get(entity, Unit), body_of(view.world, entity), rules.token(view, entity)
    fate, medium, picture = fate_of(view.world, entity), view.setup.medium, view.world.find(entity, Picture)
    livery = NO_SIDE if fate in (Fate.DISABLED, Fate.SURRENDERED) else livery_of(view, unit.side)
    size = body.length, body.width
    damage = Damage.NONE if body.on_foot or fate is Fate.DESTROYED else damage_of(token)
    figure = Figure(unit.sprite or unit.design, *size, livery, token.turrets, medium, body.on_foot, picture, damage)
    attitude = Attitude(roll=180 * token.inverted)
    first = camp_of(view.world, entity)
    return Piece(
        called(unit.name), figure, body.pose, token, fate, attitude, None, None if first == unit.side else first
    )
