"""Civilian vehicles, in colours too dull for any side's."""

from random import Random

from pygame import Color

from game.ui.art.figure import Figure
from game.ui.palette import Livery

# Sprite, length and width in metres, and how common it is.
_MODELS = (("saloon", 4.8, 2.1, 5), ("hatchback", 4.0, 2.0, 4), ("delivery-van", 5.8, 2.3, 2), ("bus", 10.5, 2.7, 1))
_COLOURS = ("#b8ae98", "#a0a8ac", "#9ca890", "#b09890", "#c4bca4", "#8fa09c", "#a69eaa")


def traffic_figure(seed: int) -> Figure:
    random = Random(seed)
    sprite, length, width, _ = random.choices(_MODELS, [model[-1] for model in _MODELS])[0]
    return Figure(sprite, length, width, _livery(random.choice(_COLOURS)))


def _livery(colour: str) -> Livery:
    def mixed(other: str, amount: float) -> str:
        return f"#{int(Color(colour).lerp(other, amount)) >> 8:06x}"

    return Livery(colour, 0, (mixed("white", 0.35), colour, mixed("black", 0.28), mixed("black", 0.52)))
