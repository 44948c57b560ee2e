"""Dice that tumble beside whoever rolls them, and land on what was rolled."""

import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.settings import settings
from game.text import tr
from game.ui.board.labels import Labels
from game.ui.board.table import Table
from game.ui.kit import dice
from game.ui.kit.lettering import CHIP, KEY, NOTE
from game.ui.kit.pen import Pen
from game.ui.kit.words import minus, worded
from game.ui.palette import SECONDARY, TEXT, Livery
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Playback
from game.ui.scene.throws import Throw, Tray

_DIE, _PITCH, _CAPTION, _PADDING = 30, 30, 15, 7
_IDLE_DIE = 22  # one that scores nothing in a pool
_IN_A_ROW, _MOST_DICE = 8, 32
_WIDEST_CAPTION = 220
_FELT, _IDLE = "#0e131adc", "#77839a"
_CLEAR = 8
_GAPS = (0, 30, 65, 110, 170)
_BEARINGS = range(0, 360, 30)
_IN_THE_WAY = 120  # how much further off a tray would rather be than across a line of fire
_FACES_SHOWN, _BOUNCES = 7, 3  # in one tumble

Line = tuple[Vector2, Vector2]


class Die(NamedTuple):
    sides: int
    face: int
    part: int  # of the pair that makes a d100
    counts: bool


def draw_dice(table: Table, labels: Labels, playback: Playback, pieces: Mapping[int, Piece], stage: FRect) -> None:
    """After every other label, as they cover nothing. With no room on the `stage`, the log still has them."""
    pen, lines = labels.pen, list(_lines_of_action(table, playback, pieces))
    for unit, tray in playback.trays.items():
        if not (piece := pieces.get(unit)) or not labels.is_in_sight(Vector2((base := table.area(piece)).center)):
            continue
        obstacles = [*labels.panels, *labels.bases, *labels.taken]
        if area := _put_down(table, tray, _room_for(pen, tray.throws), base, stage, obstacles, lines):
            labels.taken.append(area)
            thrown = [throw for throw in tray.throws if throw.thrown <= playback.clock]
            _draw_tray(labels, FRect(area.topleft, _room_for(pen, thrown)), base, thrown, playback.clock, piece.livery)


def _room_for(pen: Pen, throws: Sequence[Throw]) -> Vector2:
    sizes = [_size_of(pen, throw) for throw in throws]
    return Vector2(max(size.x for size in sizes), sum(size.y for size in sizes)) + Vector2(2 * _PADDING)


def _draw_tray(labels: Labels, felt: FRect, base: FRect, throws: Sequence[Throw], clock: float, livery: Livery) -> None:
    labels.lead(FRect(base.center, (1, 1)).clamp(felt), base, livery.colour)
    row = labels.pen.box(felt, _FELT, livery.colour, radius=8).inflate(-2 * _PADDING, -2 * _PADDING)
    for throw in throws:
        _draw_throw(labels.pen, row, throw, clock, livery.paint[0])
        row.y += _size_of(labels.pen, throw).y


def _lines_of_action(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> Iterator[Line]:
    for event in [beat.event for beat in playback.under_way] + [one.event for one in playback.aftermaths]:
        if (
            event.unit is not None
            and event.unit in pieces
            and (end := event.paths[-1].end if event.paths else event.at)
        ):
            yield table.lens.on_screen(pieces[event.unit].pose), table.lens.on_screen(end)


def _put_down(
    table: Table, tray: Tray, size: Vector2, base: FRect, stage: FRect, obstacles: list[FRect], lines: Sequence[Line]
) -> FRect | None:
    """Where it already lies if that is still free, or else the nearest place that is."""

    def is_free(area: FRect) -> bool:
        return stage.contains(area) and area.collidelist(obstacles) < 0

    def remoteness(area: FRect) -> float:
        nearest = FRect(base.center, (0, 0)).clamp(area).center
        return math.dist(nearest, base.center) + _IN_THE_WAY * any(area.clipline(*line) for line in lines)

    if tray.at and is_free(area := FRect(table.lens.on_screen(tray.at), size)):
        return area
    near = (place.clamp(stage.inflate(-_CLEAR - 1, -_CLEAR - 1)) for place in _round(base, size))
    places = (place for place in near if is_free(place.inflate(_CLEAR, _CLEAR)))
    best = min(places, key=remoteness, default=None)
    tray.at = table.lens.on_map(Vector2(best.topleft)) if best else None
    return best


def _round(base: FRect, size: Vector2) -> Iterator[FRect]:
    for gap in _GAPS:
        reach = (size + base.size) / 2 + Vector2(_CLEAR + gap)
        for bearing in _BEARINGS:
            way = Vector2(1, 0).rotate(bearing)
            offset = way.elementwise() * reach / max(abs(way.x), abs(way.y))
            yield FRect((0, 0), size).move_to(center=offset + base.center)


def _dice_of(throw: Throw) -> list[Die]:
    return [
        Die(roll.code.sides, face, part, bool(roll.code.worth(face)))
        for roll in throw.rolls
        for face in roll.faces
        for part in range(len(dice.readings(roll.code.sides, face)))
    ][:_MOST_DICE]


def _total_of(throw: Throw) -> str:
    """Several rolls have no one total."""
    if len(throw.rolls) > 1:
        return ""
    code, total = throw.rolls[0].code, throw.rolls[0].total
    if code.hit_from:
        return tr("1 hit") if total == 1 else tr("{count} hits", count=total)
    return minus(total)


def _mark_of(throw: Throw) -> str:
    against = throw.rolls[0].against
    return "" if len(throw.rolls) > 1 or against is None else tr("vs {total}", total=against)


def _caption_of(throw: Throw) -> str:
    """With the code, if the total is more than the faces say."""
    roll = throw.rolls[0]
    plain = len(throw.rolls) > 1 or roll.code.hit_from or roll.total == sum(roll.faces)
    return worded(roll.label) if plain else f"{worded(roll.label)} {minus(roll.code)}"


def _size_of(pen: Pen, throw: Throw) -> Vector2:
    count, words = len(_dice_of(throw)), ((_total_of(throw), CHIP), (_mark_of(throw), NOTE))
    width = min(count, _IN_A_ROW) * _PITCH + sum(pen.measure(text, style) + 7 for text, style in words if text)
    caption = min(_WIDEST_CAPTION, pen.measure(_caption_of(throw), KEY) + 4)
    return Vector2(max(width, caption), _CAPTION + math.ceil(count / _IN_A_ROW) * (_PITCH + 2))


def _draw_throw(pen: Pen, area: FRect, throw: Throw, clock: float, colour: str) -> None:
    share = 1 if settings().reduced_motion else min(1, (clock - throw.thrown) / (throw.landed - throw.thrown))
    pen.text(_caption_of(throw), (area.x + 2, area.y + 6), KEY, SECONDARY, width=area.width)
    first, thrown = Vector2(area.x + _PITCH / 2, area.y + _CAPTION + _PITCH / 2 - 1), _dice_of(throw)
    for index, die in enumerate(thrown):
        place = first + Vector2(index % _IN_A_ROW * _PITCH, index // _IN_A_ROW * (_PITCH + 2))
        whim = Random(index + round(1000 * throw.thrown))
        if (left := 1 - share / whim.uniform(0.75, 1)) <= 0:
            reading = dice.readings(die.sides, die.face)[die.part]
            size, fill = (_DIE, colour) if die.counts else (_IDLE_DIE, _IDLE)
            pen.blit(dice.die(die.sides, reading, pen.pixels(size), fill), place)
            continue
        # They fan out from the corner, turning over less and less often, and last of all onto the true face.
        spin = whim.choice((-1, 1)) * whim.uniform(300, 560)
        faces = die.face, *whim.choices(range(1, die.sides + 1), k=_FACES_SHOWN)
        reading = dice.readings(die.sides, faces[int(_FACES_SHOWN * left**1.5)])[die.part]
        height = abs(math.sin(math.pi * _BOUNCES * left)) * left
        picture = dice.tumbling(dice.die(die.sides, reading, pen.pixels(_DIE), colour), spin * left**2, height)
        pen.blit(picture, place.lerp(first, 0.6 * left**2) + Vector2(0, whim.uniform(-2, 5) * height))
    if share == 1:
        total = pen.text(_total_of(throw), (area.x + min(len(thrown), _IN_A_ROW) * _PITCH + 5, first.y - 1), CHIP, TEXT)
        pen.text(_mark_of(throw), (total.right + 5, first.y), NOTE, SECONDARY)
