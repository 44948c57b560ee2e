"""Wind, gusts, light and weather, and how they change (W3, W5, W8)."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from game.dice import Modifier, Table
from game.rules.windship.grades import listed, modifier
from game.rules.windship.house import house_of
from game.rules.windship.models import Conditions, Light, Shift, Weather
from game.text import Message, msg
from game.turns.spec import Finding
from game.turns.state import BATTLE, Private, Secret, setup_of
from game.world.geometry import HAIR, signed
from game.world.records import record
from game.world.world import World

GUSTS = Table((50, 75, 100), (0, -5, -7, -10))
TOO_DARK = -11

LIGHTS = {
    Light.DAY: msg("Daylight"),
    Light.DUSK: msg("Dusk"),
    Light.MOONLIGHT: msg("Moonlight"),
    Light.DARK: msg("Darkness"),
}
WEATHERS = {
    Weather.CLEAR: msg("Clear weather"),
    Weather.RAIN: msg("Rain"),
    Weather.FOG: msg("Fog"),
    Weather.STORM: msg("Storm"),
}
_WINDS = (
    msg("North wind"),
    msg("North-east wind"),
    msg("East wind"),
    msg("South-east wind"),
    msg("South wind"),
    msg("South-west wind"),
    msg("West wind"),
    msg("North-west wind"),
)


class Sector(StrEnum):
    AGAINST = "against"
    ABEAM = "abeam"
    ASTERN = "astern"


SECTORS = {
    Sector.AGAINST: (msg("Wind against"), -5),
    Sector.ABEAM: (msg("Wind abeam"), -3),
    Sector.ASTERN: (msg("Wind astern"), 0),
}


@record("windship.sky")
class Sky:
    """`wind` is where it comes from. `since` is the round from which all this holds."""

    wind: float
    gusts: int
    light: Light
    weather: Weather
    since: int = 1

    @property
    def downwind(self) -> float:
        return (self.wind + 180) % 360

    @property
    def wind_name(self) -> Message:
        return _WINDS[round(self.wind / 45) % len(_WINDS)]

    @property
    def gusts_name(self) -> Message:
        return msg("Gusts of {speed} km/h", speed=self.gusts) if self.gusts else msg("Steady wind")

    def after(self, shift: Shift) -> "Sky":
        sky = replace(self, **shift.given)
        return replace(sky, wind=sky.wind % 360)

    def news(self, before: "Sky") -> Message:
        changes = (
            (self.wind != before.wind, self.wind_name),
            (self.gusts != before.gusts, self.gusts_name),
            (self.light != before.light, LIGHTS[self.light]),
            (self.weather != before.weather, WEATHERS[self.weather]),
        )
        return listed([name for changed, name in changes if changed] or [WEATHERS[self.weather]])


@record("windship.almanac")
class Almanac:
    """The changes still to come. It is in no side's view."""

    skies: tuple[Sky, ...]


@record("windship.foresight")
class Foresight:
    """What a side's watch has found out (W8). There is none where the weather never changes."""

    known: bool = False
    coming: Sky | None = None


def set_scene(world: World, setting: Conditions) -> Iterator[Finding]:
    skies = [Sky(setting.wind % 360, setting.gusts, setting.light, setting.weather)]
    for index, change in enumerate(setting.changes):
        sky = skies[-1].after(change)
        if change.round <= sky.since:
            yield Finding(("changes", index, "round"), "bad_value", msg("list the changes in order, one to a round"))
        elif sky == skies[-1]:
            yield Finding(("changes", index), "bad_value", msg("this leaves the wind and the weather as they were"))
        skies.append(replace(sky, since=change.round))
    world.put(BATTLE, skies[0])
    if setting.changes:
        world.spawn(Secret(), Almanac(tuple(skies[1:])))
        for side in setup_of(world).sides:
            world.spawn(Private(side), Foresight())


def sky_of(world: World) -> Sky:
    return world.get(BATTLE, Sky)


def foreseen(world: World) -> Sky | None:
    """In one side's view, what its watch has seen coming. A whole state, which has every side's, tells nothing."""
    watches = world.all(Foresight)
    return watches[0][1].coming if len(watches) == 1 else None


def sector_of(world: World, heading: float, sky: Sky | None = None) -> Sector:
    """A heading on the edge of two sectors has the kinder."""
    off_wind, widths = abs(signed(heading - (sky or sky_of(world)).wind)), house_of(world).wind_sectors
    if off_wind < widths.against / 2 - HAIR:
        return Sector.AGAINST
    return Sector.ASTERN if off_wind >= 180 - widths.astern / 2 - HAIR else Sector.ABEAM


def gusts(world: World) -> Modifier | None:
    sky = sky_of(world)
    return modifier(sky.gusts_name, GUSTS[sky.gusts], "W3") if sky.gusts else None


def visibility(world: World) -> tuple[Modifier | None, Modifier | None]:
    sky, house = sky_of(world), house_of(world)
    return (
        modifier(LIGHTS[sky.light], house.light[sky.light], "W5"),
        modifier(WEATHERS[sky.weather], house.weather[sky.weather], "W5"),
    )


def is_too_dark(world: World) -> bool:
    return house_of(world).light[sky_of(world).light] <= TOO_DARK


def is_rough(world: World) -> bool:
    """Whether even holding a gentle pace takes a test (W13)."""
    return bool(gusts(world)) or sky_of(world).weather is Weather.STORM
