"""A vessel's masts and sails, which show their state and the wind."""

import itertools
import math
from collections.abc import Callable, Sequence
from random import Random

from pygame import Color, Surface, Vector2
from pygame.typing import ColorLike

from game.turns.panels import Canvas, Rig
from game.ui.art.figure import Figure, scale_of
from game.ui.art.masts import Mast, SailPlan, plan_of
from game.ui.art.shadows import Shadow, with_shadow
from game.ui.art.sketch import Sketch, along, faded, share
from game.ui.art.sprites import Paint
from game.ui.art.stamps import Pixel, snap_heading, stamp
from game.ui.palette import INK, SHADOW
from game.world.media import Medium

# A place on a sail, from -1 to 1 along its yard and from 0 to 1 away from it.
_Cloth = Callable[[float, float], Vector2]

_LINEN, _SOILED = Color("#fffaea"), Color("#6e5c4c")
_SPAR, _SPLINTER = Color("#8a5a30"), Color("#f0d6a0")
_CAST = Shadow(0.9, 0.4, 0.4)
_SEAMS = (-1, -0.66, -0.24, 0.24, 0.66, 1)
_WEAR_STEPS = 4
# In degrees.
_WIND_STEP = 10
_SHARPEST_TRIM = 42
_TAKEN_ABACK = 150


def draw_sails(screen: Surface, figure: Figure, centre: Pixel, heading: float, zoom: float, rig: Rig) -> None:
    """Over the hull. `rig.wind` is measured clockwise from the bow: 0 is a following wind, and 180 a head wind."""
    plan, colours, heading = plan_of(figure), figure.livery.paint, snap_heading(heading)
    wind = (round(rig.wind / _WIND_STEP) * _WIND_STEP + 180) % 360 - 180
    rig = Rig(rig.canvas, wind, math.ceil(share(rig.wear) * _WEAR_STEPS) / _WEAR_STEPS)
    casts = figure.medium is not Medium.SPACE and rig.canvas is not Canvas.DISMASTED

    def paint(radius: int, scale: float) -> Surface:
        picture = paint_sails(plan, colours, rig, heading, radius, scale)
        return with_shadow(picture, scale, _CAST) if casts else picture

    key = ("sails", plan, colours, rig, heading, casts)
    stamp(screen, centre, plan.reach + _CAST.reach, scale_of(figure, zoom), paint, key)


def paint_sails(plan: SailPlan, paint: Paint, rig: Rig, heading: float, radius: int, scale: float) -> Surface:
    rigger = _Rigger(Sketch(radius, scale, INK), paint, rig, heading, line=max(0.09, 0.5 / scale))
    if rig.canvas is Canvas.DISMASTED:
        rigger.wreckage(plan)
    else:
        if rig.canvas is Canvas.SET:
            rigger.jib(plan)
        for number, mast in enumerate(plan.masts):
            rigger.mast(mast, Random(number))
    return rigger.sketch.finish()


class _Rigger:
    """Sketches the parts of one rig. `line` is the thickness of an outline, in metres."""

    def __init__(self, sketch: Sketch, paint: Paint, rig: Rig, heading: float, line: float) -> None:
        self.sketch, self._paint, self._rig, self._heading, self._line = sketch, paint, rig, heading, line
        self._slack = abs(rig.wind) > _TAKEN_ABACK
        drawing = rig.canvas in (Canvas.SET, Canvas.SETTING) and not self._slack
        self._facing = heading + (min(max(-_SHARPEST_TRIM, 0.4 * rig.wind), _SHARPEST_TRIM) if drawing else 0)

    def mast(self, mast: Mast, random: Random) -> None:
        foot, canvas = along(self._heading, mast.place), self._rig.canvas
        askew = random.choice((-1, 1)) * random.uniform(8, 16) if canvas is Canvas.TORN else 0
        arm, girth = along(self._facing + 90 + askew, mast.span / 2), 0.024 * mast.span
        if canvas is Canvas.SET:
            self._sail(self._cloth(foot, arm, mast.belly), random)
        elif canvas is Canvas.SETTING:
            self._sail(self._cloth(foot, arm * 0.66, mast.belly * 0.62), random)
        elif canvas is Canvas.TORN:
            self._rags(foot, arm, mast.belly, random)
        self._spar(foot - arm * 1.06, foot + arm * 1.06, girth)
        if canvas is Canvas.FURLED:
            self._roll(foot, arm * 0.94, max(2.8 * girth, 5 * self._line))
        self._knob(foot, 2 * girth, _SPAR, self._paint[0])

    def jib(self, plan: SailPlan) -> None:
        """It swings out to leeward, which tells the tack."""
        fore = plan.masts[0]
        tack, head = along(self._heading, plan.bow), along(self._heading, fore.place + 0.3 * fore.belly)
        lee = along(self._heading + math.copysign(90, self._rig.wind), (0.08 if self._slack else 0.24) * fore.span)
        curve = [tack.lerp(head, n / 6) + lee * math.sin(n / 6 * 2) for n in range(7)]
        self._outlined(_LINEN.lerp(SHADOW, 0.16), [*curve, head])
        self.sketch.polygon(_LINEN, [*curve, head.lerp(curve[-1], 0.45)])

    def wreckage(self, plan: SailPlan) -> None:
        """Stumps, and the tallest mast lying snapped across the deck."""
        main, random = max(plan.masts, key=lambda mast: mast.span), Random(1)
        foot, fall = along(self._heading, main.place), along(self._heading + 140, 0.6 * main.span)
        knee = foot + fall * 0.72
        self._spar(knee + fall.rotate(60) * 0.1, knee + fall.rotate(60) * 0.5, 0.04 * main.span, _SPLINTER)
        self._spar(foot - fall.rotate(30) * 0.4, knee, 0.06 * main.span, _SPLINTER)
        for mast in plan.masts:
            stump, size = along(self._heading, mast.place), 0.09 * mast.span
            self.sketch.disc(faded(INK, 0.8), stump, 1.25 * size)
            star = (along(36 * n, size * (0.45 if n % 2 else random.uniform(0.8, 1.2))) for n in range(10))
            self.sketch.polygon(_SPLINTER, (stump + point for point in star))

    def _cloth(self, foot: Vector2, arm: Vector2, belly: float) -> _Cloth:
        out = along(self._facing, belly)
        if self._slack:
            return lambda u, v: foot + arm * u * (1 - 0.16 * v) - out * v * (0.62 + 0.12 * math.cos(4 * math.pi * u))
        lean = arm * 0.16 * math.sin(math.radians(self._rig.wind))
        return lambda u, v: foot + arm * u * (1 + 0.2 * v - 0.36 * v * v) + (out * (1 - 0.42 * u * u) + lean) * v

    def _sail(self, cloth: _Cloth, random: Random) -> None:
        self._outlined(INK, _patch(cloth, -1, 1, 0, 1, steps=20))
        sunward = along(self._facing + 90).dot(along(-45))
        # Shading in bands rounds the sail. Large ones get more, or the bands would show.
        bands = 4 if self._line > 0.1 else 10
        for number, (left, right) in enumerate(itertools.pairwise(_SEAMS)):
            dye = Color(self._paint[1]) if number % 2 else _LINEN
            for band in range(bands):
                depth = (band + 0.5) / bands
                shade = 0.9 * (depth - 0.62) ** 2 + 0.05 - 0.07 * sunward * (left + right) + 0.06 * self._slack
                self.sketch.polygon(dye.lerp(SHADOW, share(shade)), _patch(cloth, left, right, band / bands, 1))
        size = (cloth(0, 1) - cloth(0, 0)).length()
        for hole in range(round(self._rig.wear * 5)):
            middle = cloth((0.3 + 0.76 * hole) % 1.5 - 0.75, random.uniform(0.35, 0.68))
            rim = [along(51 * n, size * random.uniform(0.07, 0.18)) for n in range(7)]
            self.sketch.polygon(_SOILED, (middle + point * 1.25 for point in rim))
            self.sketch.polygon(faded(INK, 0.1), (middle + point for point in rim))

    def _rags(self, foot: Vector2, arm: Vector2, belly: float, random: Random) -> None:
        """Tatters that stream from the yard, on the side that the wind blows them to."""
        out = arm.normalize().rotate(-90) * belly * (1 if abs(self._rig.wind) <= 90 else -1)
        for number, middle in enumerate((-0.72, 0, 0.72)):
            root, half = foot + arm * middle, arm * random.uniform(0.24, 0.3)
            tail = out.rotate(random.uniform(-14, 14)) * random.uniform(0.8, 1.1)
            corners = ((-1, 0), (-0.8, 0.4), (-0.9, 1), (0.1, 0.45), (0.8, 0.7), (0.7, 0.3), (1, 0))
            dye = Color(self._paint[1]) if number % 2 else _LINEN
            self._outlined(dye.lerp(_SOILED, 0.14), [root + half * u + tail * v for u, v in corners])

    def _roll(self, foot: Vector2, arm: Vector2, girth: float) -> None:
        """Canvas bundled along its yard, and pinched by ties."""
        side = arm.normalize().rotate(90) * girth / 2
        for number, (left, right) in enumerate(itertools.pairwise(_SEAMS)):
            start, end = foot + arm * left, foot + arm * right
            swell = [(start.lerp(end, t), width) for t, width in ((0, 0.6), (0.25, 1), (0.75, 1), (1, 0.6))]
            rim = [at + side * width for at, width in swell] + [at - side * width for at, width in swell[::-1]]
            self._outlined(self._paint[1] if number % 2 else _LINEN, rim, weight=0.7)

    def _spar(self, start: Vector2, end: Vector2, girth: float, wood: Color = _SPAR) -> None:
        side = (end - start).normalize().rotate(90) * girth / 2
        self._outlined(wood, (start + side, end + side, end - side, start - side), weight=0.7)

    def _knob(self, centre: Vector2, radius: float, rim: ColorLike, top: ColorLike) -> None:
        for colour, size in ((INK, radius + self._line), (rim, radius), (top, 0.55 * radius)):
            self.sketch.disc(colour, centre, size)

    def _outlined(self, colour: ColorLike, corners: Sequence[Vector2], weight: float = 1) -> None:
        for way in range(0, 360, 60):
            shift = along(way, weight * self._line)
            self.sketch.polygon(INK, (corner + shift for corner in corners))
        self.sketch.polygon(colour, corners)


def _patch(cloth: _Cloth, left: float, right: float, near: float, far: float, steps: int = 4) -> list[Vector2]:
    """The outline of a part of a sail."""
    across = [left + (right - left) * n / steps for n in range(steps + 1)]
    down = [near + (far - near) * n / 4 for n in range(1, 4)]
    return [
        *(cloth(u, near) for u in across),
        *(cloth(right, v) for v in down),
        *(cloth(u, far) for u in reversed(across)),
        *(cloth(left, v) for v in reversed(down)),
    ]
