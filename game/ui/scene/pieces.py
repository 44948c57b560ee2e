"""Units as the screen shows them."""

from dataclasses import dataclass

from game.turns.contract import Rules
from game.turns.panels import Token
from game.turns.state import State
from game.ui.art import Figure
from game.ui.kit.words import capital
from game.ui.palette import LIVERIES, Livery
from game.world.geometry import Pose
from game.world.units import Body, Fate, Out, Unit


@dataclass(frozen=True, slots=True)
class Piece:
    name: str
    figure: Figure
    pose: Pose
    token: Token
    fate: Fate | None

    @property
    def livery(self) -> Livery:
        return self.figure.livery


def livery_of(state: State, side: str) -> Livery:
    return LIVERIES[state.setup.sides.index(side) % len(LIVERIES)]


def unit_livery(state: State, unit: int) -> Livery:
    return livery_of(state, state.world.get(unit, Unit).side)


def pieces_in(rules: Rules, view: State) -> dict[int, Piece]:
    """Every unit and wreck on the map."""
    pieces = {}
    for entity, unit in view.world.all(Unit):
        if body := view.world.find(entity, Body):
            token, out = rules.token(view, entity), view.world.find(entity, Out)
            livery = livery_of(view, unit.side)
            figure = Figure(
                unit.sprite or unit.design,
                body.length,
                body.width,
                livery,
                token.turrets,
                view.setup.medium,
                body.on_foot,
            )
            pieces[entity] = Piece(capital(unit.name), figure, body.pose, token, out.fate if out else None)
    return pieces
