"""The contracts on offer: each one's map, enemy and prize."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.career.gauntlet.blueprints import OURS, stock
from game.career.gauntlet.run import Contract, Run
from game.career.gauntlet.terms import MISSIONS
from game.text import tr
from game.turns.objectives import objectives_of
from game.turns.state import State
from game.ui.board.zones import draw_zones
from game.ui.gauntlet.cards import CARD, draw_portrait
from game.ui.inputs import halves
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CAPTION, CHIP, NAME, NOTE, STRONG
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import Column, button_face
from game.ui.kit.words import PLAYERS, worded
from game.ui.palette import INK, LIVERIES, SECONDARY, TARGET
from game.ui.panels.goals import draw_objective
from game.ui.picture import lay_out

_TAB, _BELOW = 76, 168


def draw_offers(
    pen: Pen, area: FRect, run: Run, chosen: Contract, opening: State | None, choose: Callable[[int], object]
) -> None:
    """There is no `opening` until a vehicle is sent."""
    column = Column(pen, *area.topleft, area.width)
    pen.text(tr("Signed") if run.signed else tr("Contracts"), column.row(24).move(0, -3).midleft, CAPTION, SECONDARY)
    offers = (run.signed,) if run.signed else run.contracts
    for place, face in enumerate(halves(column.row(_TAB), len(offers))):
        tip = tr("The enemy’s points and its commander’s level, and what a victory pays")
        spot = Hotspot(f"contract {place}", face, partial(choose, place), tip=tip, patient=True)
        _draw_tab(pen, spot, offers[place], chosen)
    frame = column.row(area.bottom - column.y - _BELOW).inflate(0, -20)
    if opening:
        _draw_map(pen, frame, opening)
        column.paragraph(str(MISSIONS[chosen.mission].text), NAME, most=2)
        column.row(4)
        for objective in objectives_of(opening.world, OURS):
            draw_objective(column, opening, objective)
    else:
        pen.text(tr("Send a vehicle to scout the ground"), pen.box(frame, CARD).center, NAME, SECONDARY, CENTRE)
    _draw_enemy(Column(pen, area.x, area.bottom - 100, area.width), run, chosen)


def _draw_tab(pen: Pen, spot: Hotspot, contract: Contract, chosen: Contract) -> None:
    lit, face = contract == chosen, spot.area
    colour, x = button_face(pen, spot, lit=lit), face.centerx
    pen.text(str(contract.title), (x, face.y + 16), STRONG, colour, CENTRE, face.width - 8)
    enemy = f"{tr('{points} points', points=contract.points)} · {PLAYERS[contract.commander][0]}"
    pen.text(enemy, (x, face.y + 36), NOTE, INK if lit else SECONDARY, CENTRE, face.width - 8)
    pen.text(tr("Prize {points}", points=contract.prize), (x, face.y + 58), CHIP, INK if lit else TARGET, CENTRE)


def _draw_map(pen: Pen, frame: FRect, opening: State) -> None:
    """It is too small for nameplates."""
    inner = Pen(pen.surface.subsurface(pen.in_pixels(frame).clip(pen.surface.get_rect())), scale=pen.scale)
    width, height = opening.setup.size
    draw_zones(lay_out(inner, opening, min(frame.width / width, frame.height / height))[0], opening)


def _draw_enemy(column: Column, run: Run, contract: Contract) -> None:
    pen, row, ours = column.pen, column.row(24), sum(one.blueprint.price for one in run.fielded)
    pen.text(tr("The enemy"), row.midleft, CAPTION, SECONDARY)
    odds = tr("Your {ours} points against their {theirs}", ours=ours, theirs=contract.points)
    explain(
        pen, pen.text(odds, row.midright, NAME, align=RIGHT), tr("The prices of the vehicles, whatever their damage")
    )
    row = column.row(66).move(0, 4)
    for place, (name, count) in enumerate(Counter(contract.enemy).items()):
        stand = FRect(row.x + 76 * place, row.y, 70, row.height - 6)
        draw_portrait(pen, stand, stock(run.theatre)[name], LIVERIES[1])
        pen.text(f"×{count}" * (count > 1), (stand.right - 4, stand.bottom - 10), STRONG, align=RIGHT)
        pen.hot(Hotspot(f"enemy {name}", stand, tip=worded(name)))
