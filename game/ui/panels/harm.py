"""The spread of an order's damage."""

import math
from typing import NamedTuple

from pygame import FRect

from game.dice import Chances
from game.text import Message, percent, tr
from game.turns.forecast import Forecast, Pool
from game.ui.kit.lettering import CAPTION, KEY, LABEL, NOTE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.tips import explain, tip_of
from game.ui.kit.widgets import Column
from game.ui.kit.words import amount, worded, worded_in_passing
from game.ui.palette import SECONDARY, TARGET, TEXT
from game.ui.panels.checks import MEAN, NO_RESULT
from game.ui.panels.guide import Guide
from game.ui.scene.pieces import Piece

_MOST_BARS = 7
_TALLEST = 34
_WRECK = "#ff8f26"


class Bar(NamedTuple):
    label: str
    chance: float


def bars_of(harm: Chances[int], hull: int, scale: int = 1) -> list[Bar]:
    """No harm, then even steps, and last all that would wreck the target, if anything can."""
    most = max(points for points, chance in harm.of.items() if chance)
    short_of_wreck = min(most, hull - 1)
    # Aloft the figures are long, so there are fewer bars, and they end on round numbers.
    count = _MOST_BARS - 1 - (most >= hull) - 2 * (scale > 1)
    step = max(1, math.ceil(short_of_wreck / count / scale)) * scale
    spans = [(0, 0), *((low, min(low + step - 1, short_of_wreck)) for low in range(1, short_of_wreck + 1, step))]
    bars = [
        Bar(
            str(low) if low == high else f"{low}–{high}" if scale == 1 else f"≤{high}",
            sum(chance for points, chance in harm.of.items() if low <= points <= high),
        )
        for low, high in spans
    ]
    return [*bars, Bar(f"{hull}+", wrecking(harm, hull))] if most >= hull else bars


def wrecking(harm: Chances[int], hull: int) -> float:
    return harm.mean(lambda points: points >= hull)


class Harm(NamedTuple):
    """What a forecast says of one unit's damage."""

    points: Chances[int]
    pool: Pool | None
    dice: Message | str

    @staticmethod
    def of(forecast: Forecast, unit: int) -> "Harm":
        return Harm(forecast.damage[unit], forecast.pools.get(unit), forecast.damage_dice.get(unit, ""))


def draw_harm(column: Column, dealt: Harm, piece: Piece, scale: int, guide: Guide, charted: bool) -> None:
    pen, (harm, pool, dice) = column.pen, dealt
    hull, row = max(1, pool.left if pool else piece.token.hull), column.row(22)
    caption = worded(pool.label) if pool else tr("Wounds") if piece.figure.on_foot else tr("Hull damage")
    mean = pen.text(tr("mean {points}", points=amount(harm.mean(float))), row.midright, NOTE, TEXT, RIGHT)
    pen.text(caption, row.midleft, CAPTION, SECONDARY, width=mean.x - row.x - 4)
    explain(pen, row, MEAN)
    guide.paragraph(column, worded(dice), NOTE, SECONDARY, tip_of(guide.glossary.damage))
    wrecks, bars = wrecking(harm, hull), bars_of(harm, hull, scale)
    if charted and sum(bar.chance > 0 for bar in bars) > 1:
        _draw_bars(pen, column.row(_TALLEST + 36), bars, ends_in_a_wreck=wrecks > 0)
    if not wrecks:
        return
    if pool:
        text = tr("{points} or more {result}", points=hull, result=worded_in_passing(pool.emptied))
    elif piece.figure.on_foot:
        text = tr("{hull} or more fells {unit}", hull=hull, unit=piece.name)
    else:
        text = tr("{hull} or more wrecks {unit}", hull=hull, unit=piece.name)
    tip = tr("That is all it has left. The chance of so much damage is {chance}.", chance=percent(wrecks, 1))
    guide.paragraph(column, text, LABEL, _WRECK, tip)


def _draw_bars(pen: Pen, chart: FRect, bars: list[Bar], *, ends_in_a_wreck: bool) -> None:
    width, tallest = chart.width / max(5, len(bars)), max(bar.chance for bar in bars)
    for index, bar in enumerate(bars):
        x, height = chart.x + width * index, max(2, _TALLEST * bar.chance / tallest)
        colour = _WRECK if ends_in_a_wreck and bar is bars[-1] else TARGET if index else NO_RESULT
        shape = pen.box((x + 1, chart.bottom - 18 - height, width - 3, height), colour, radius=2)
        pen.text(percent(bar.chance), (shape.centerx, shape.y - 9), NOTE._replace(size=12), SECONDARY, CENTRE)
        pen.text(bar.label, (shape.centerx, chart.bottom - 9), KEY, TEXT, CENTRE)
        tip = tr(
            "The chance that the damage comes to {span} is {chance}.", span=bar.label, chance=percent(bar.chance, 1)
        )
        explain(pen, (x, chart.y, width, chart.height), tip)


def harm_in_brief(forecast: Forecast, unit: int, piece: Piece) -> str:
    harm = forecast.damage[unit]
    mean, wrecked = amount(harm.mean(float)), wrecking(harm, piece.token.hull)
    if pool := forecast.pools.get(unit):
        return tr("{unit} loses {points} on average ({pool})", unit=piece.name, points=mean, pool=worded(pool.label))
    if wrecked and piece.figure.on_foot:
        return tr(
            "{unit} loses {points} on average; down {chance}", unit=piece.name, points=mean, chance=percent(wrecked, 1)
        )
    if wrecked:
        return tr(
            "{unit} loses {points} on average; wrecked {chance}",
            unit=piece.name,
            points=mean,
            chance=percent(wrecked, 1),
        )
    return tr("{unit} loses {points} on average", unit=piece.name, points=mean)
