"""Land that stops a boat. It can be seen across, so nothing on it is taller than grass."""

from game.ui.backdrop import noise, scatter, stamps
from game.ui.backdrop.canvas import Canvas, Field, ramp
from game.ui.backdrop.parts import waves
from game.ui.backdrop.region import Region
from game.ui.backdrop.scatter import Litter

REACH = 6.8
_TUFTS = Litter(stamps.tuft, ("#5c7038", "#8c9a50", "#b0ac64", "#4f6636"), (0.35, 0.85), 1.5)
_PEBBLES = Litter(stamps.stone, ("#d8c8a0", "#96866a", "#b0a488"), (0.14, 0.36), 1.1)
_MEADOW = ((-0.9, "#6e7c4e"), (0.0, "#788452"), (0.9, "#868d5a"))
_LUSHNESS = 30.0, 140


def shoal(canvas: Canvas, region: Region) -> None:
    """The bottom rising towards the land: fainter than shallows, since it does nothing to a boat."""
    depth = region.depth(canvas.x, canvas.y)
    if depth.min() < 1:
        out = depth * (1 + noise.ragged(canvas, 14, 141).clip(-2, 2) * 0.13)
        canvas.lay("#58a084", ramp(out, -4.9, -4.5) * 0.17 + ramp(out, -3.0, -2.7) * 0.2 + ramp(out, -2.5, 0) * 0.2)


def land(canvas: Canvas, region: Region) -> None:
    fray = noise.ragged(canvas, 3, 142)
    depth = region.depth(canvas.x, canvas.y) + noise.smooth(canvas, 5, 143).clip(-2, 2) * 0.12
    turf = depth - 3.2 + noise.ragged(canvas, 16, 144).clip(-2, 1.6) * 1.1 + fray * 0.22

    ground = canvas.draft()
    ground.fill("#647448")
    lushness = noise.ragged(canvas, *_LUSHNESS) + fray * 0.12
    ground.terrace(lushness, _MEADOW, 0.05)
    ground.lay("#a39868", ramp(lushness, 1.6, 1.75) * 0.8)
    ground.light(noise.relief(canvas, 24, 145) * 0.018 + fray * 0.014)
    if turf.min() < 1:
        waves.surf(canvas, depth, 2.6)
        ground.lay("#c6b283", canvas.inside(-turf))
        ground.lay("#9a8862", ramp(depth + fray * 0.12, 1.05, 0.85))
        ground.lay("#6c6248", ramp(depth, 0.4, 0) * 0.7)
        ground.shade(canvas.line(turf + 0.1, 0.3) * 0.25)
    ground.light(noise.grain(canvas) * 0.035)

    def tufts(x: Field, y: Field) -> Field:
        return ramp(region.depth(x, y), 2.5, 5) * (ramp(noise.ragged_at(x, y, *_LUSHNESS), 0.5, -1.5) * 0.5 + 0.1)

    scatter.strew(ground, _PEBBLES, lambda x, y: ramp(region.depth(x, y), 4, 1) * 0.25, 17)
    scatter.strew(ground, _TUFTS, tufts, 18)
    canvas.lay(ground.rgb, canvas.inside(depth))
