"""Air that is rough to fly through."""

from dataclasses import replace

import numpy as np

from game.ui.backdrop import noise, stamps
from game.ui.backdrop.canvas import Canvas, Tones, from_multiple, length, ramp
from game.ui.backdrop.parts import clouds, lightning
from game.ui.backdrop.parts.patches import Strewn, frayed_depth
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter

_PROBES = (1, 0), (0, 1)  # metres
_SCUD = Tones("#4c5068", "#747a8e", "#a4a8b4")
_THUNDERHEAD = clouds.Cloud(Tones("#1f1c33", "#403d5a", "#7c7694"), opacity=0.84, softness=0.8)

ASH = Strewn(
    "#6c6468", "#3c343e", "#8c8688", 0.45,
    (
        (Litter(stamps.shard, ("#b8b0a4", "#39323a", "#8a8078"), (0.35, 0.8), 1.3), 0.45),
        (Litter(stamps.spark, ("#ffc078", "#e8805a"), (0.25, 0.5), 2.2), 0.25),
    ),
)  # fmt: skip


def turbulence(canvas: Canvas, region: Region) -> None:
    """Eddies, drawn as a chart would draw them."""
    depth = region.depth(canvas.x, canvas.y) + noise.smooth(canvas, 4, 171) * 0.15
    inside = canvas.inside(depth)
    eddies = noise.smooth(canvas, 15, 172)
    east, south = (noise.smooth(replace(canvas, left=canvas.left + x, top=canvas.top + y), 15, 172) for x, y in _PROBES)
    slope = length(east - eddies, south - eddies) + 0.02
    wisps = ramp(noise.smooth(canvas, 7, 173), -0.7, 0.9)
    lines = ramp(from_multiple(eddies, 0.55) / slope, 0.22 + 0.7 / canvas.scale, 0.06) * wisps * canvas.shows(1.5)
    canvas.lay("#a9bcc4", inside * (0.2 + np.sin(eddies * (2 * np.pi / 0.55)) * 0.05))
    canvas.lay("#e6eeea", inside * lines * 0.6 + canvas.line(depth, 0.22) * 0.4 * (1 - inside * lines))


def squall(canvas: Canvas, region: Region) -> None:
    """A dark curtain of slanting rain."""
    depth = frayed_depth(canvas, region)
    inside = canvas.inside(depth)
    along, across = canvas.x * 0.5 - canvas.y * 0.87, canvas.x * 0.87 + canvas.y * 0.5
    sheets = noise.smooth_at(along * 0.25, across, 6, 174)
    canvas.lay("#383e54", inside * (0.45 + ramp(sheets, 0, 0.4) * 0.12))
    scud = noise.smooth(canvas, 11, 176) + noise.ragged(canvas, 4, 177) * 0.3 + ramp(depth, 3, 0) * 1.2
    grey = _SCUD.under(noise.relief(canvas, 9, 178) * 0.12 + scud * 0.2 - 0.2)
    canvas.lay(grey, ramp(depth, -0.4, 0.4) * ramp(scud, 0.1, 1.0) * 0.6)
    thread = np.rint(across / 0.7)
    fall = (along / 6 + noise.dice(thread, thread * 0, 175)) % 1
    drops = canvas.line(across - thread * 0.7, 0.13) * ramp(fall, 0.5, 0) * canvas.shows(0.9)
    canvas.lay("#c4d4dc", inside * drops * (0.4 + ramp(sheets, 1, -1) * 0.35))


def storm(canvas: Canvas, region: Region) -> None:
    _THUNDERHEAD(canvas, region)
    lightning.paint(canvas, region, "#b89cf0", "#fff6d0")
