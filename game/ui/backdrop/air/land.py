"""Fields, woods and a river, far below and blue with haze."""

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, from_multiple, pick, ramp

_HAZE = "#5e738c"
_CROPS = ("#5c7a52", "#6c8456", "#8a9060", "#52704e", "#a09868", "#74885a", "#7c7458", "#608058")
_ROW, _FIELD = 4.6, 7.0


def paint(canvas: Canvas) -> None:
    _fields(canvas)
    fray = noise.ragged(canvas, 2.5, 160)
    woods = noise.ragged(canvas, 44, 161) + fray * 0.08
    canvas.lay("#38563f", ramp(woods, 0.95, 1.02))
    canvas.light(ramp(woods, 0.95, 1.02) * fray * 0.09 + noise.relief(canvas, 70, 162) * 0.025)

    # The river wanders about a line, where a contour of the noise would close in loops.
    bends = noise.smooth(canvas, 70, 163) * 7 + noise.smooth(canvas, 20, 164) * 1.6
    from_river = from_multiple(canvas.y * 0.85 - canvas.x * 0.5 + bends - 20, 190)
    canvas.lay("#4c6e4c", ramp(from_river + fray * 0.5, 4.0, 3.4))
    canvas.lay("#74929c", canvas.inside(0.75 - from_river))
    canvas.lay(_HAZE, 0.66 + noise.smooth(canvas, 95, 165) * 0.045)


def _fields(canvas: Canvas) -> None:
    along = canvas.x * 0.94 + canvas.y * 0.34 + noise.smooth(canvas, 75, 166) * 3.0
    across = canvas.y * 0.94 - canvas.x * 0.34 + noise.smooth(canvas, 75, 167) * 3.0
    # Blocks of two rows, most of which are split one way or both.
    row = np.floor(across / (2 * _ROW))
    along = along + noise.dice(row, row * 0, 168) * 40
    column = np.floor(along / _FIELD)
    split = noise.dice(column, row, 169)
    long = np.where(split < 0.45, np.float32(_FIELD / 2), np.float32(_FIELD))
    wide = np.where(split % 0.25 > 0.06, np.float32(_ROW), np.float32(2 * _ROW))
    u, v = along / long, across / wide
    canvas.fill(pick(_CROPS, noise.dice(u + column, v + row, 170)))
    hedge = np.minimum(from_multiple(u, 1) * long, from_multiple(v, 1) * wide)
    canvas.lay("#34503c", canvas.line(hedge, 0.22) * 0.5)
