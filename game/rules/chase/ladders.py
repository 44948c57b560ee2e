"""The fixed words of files and orders. Most are rungs of a ladder, lowest first."""

from functools import cached_property
from typing import Self

from game.turns.spec import Keyword


class Ladder(Keyword):
    @cached_property
    def rank(self) -> int:
        return list(type(self)).index(self)

    def stepped(self, steps: int) -> Self:
        """So many rungs up, or as far as there are any."""
        rungs = list(type(self))
        return rungs[max(0, min(len(rungs) - 1, self.rank + steps))]


class Speed(Ladder):
    STOPPED = "stopped"
    SLOW = "slow"
    MEDIUM = "medium"
    FAST = "fast"


class Band(Ladder):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    BEYOND = "beyond"


class Lane(Ladder):
    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"


class Density(Ladder):
    LIGHT = "light"
    NORMAL = "normal"
    DENSE = "dense"
    VERY_DENSE = "very-dense"


class Visibility(Keyword):
    CLEAR = "clear"
    POOR = "poor"
    BAD = "bad"


class Weather(Keyword):
    DRY = "dry"
    RAIN = "rain"
    STORM = "storm"


class Peril(Keyword):
    HAZARD = "hazard"
    ROADBLOCK = "roadblock"


class Equipment(Keyword):
    SENSORS = "sensors"
    IMPROVED_SENSORS = "improved-sensors"
    NIGHT_VISION = "night-vision"
    SCANNER = "scanner"
    RAM_BAR = "ram-bar"


class Perk(Keyword):
    TUNED = "tuned"
    NIMBLE = "nimble"
    STABLE = "stable"
    ALL_WEATHER = "all-weather"
