"""The commonest objectives, in one click from the zone or the unit that they are about."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from game.content.keys import at, listed, named_at, with_value
from game.text import tr
from game.turns.steward import Keys
from game.ui.editor.bench import Bench
from game.ui.kit.scrolling import Pick
from game.ui.kit.words import worded
from game.workshop.things import ZONES, Thing
from game.world.units import allies_of


def roles_for(bench: Bench, thing: Thing) -> list[Pick]:
    """Picking one that it has already takes it away."""
    return list(
        _of_a_zone(bench, thing.name) if thing.is_among(ZONES) else _of_a_unit(bench, thing) if thing.pose else ()
    )


def _of_a_zone(bench: Bench, zone: str) -> Iterator[Pick]:
    for side in named_at(bench.data, "sides"):
        yield _objective(bench, side, {"hold": zone}, tr("{side} must hold it", side=worded(side)))
        yield _objective(bench, side, {"reach": zone}, tr("{side} must reach it", side=worded(side)))
        deploys = at(bench.data, "sides", side, "deploy") == zone
        change = partial(_set, bench, side, "deploy", None if deploys else zone)
        yield Pick(f"{side} deploy", tr("{side} deploys here", side=worded(side)), change, deploys)


def _of_a_unit(bench: Bench, unit: Thing) -> Iterator[Pick]:
    allies = allies_of(bench.proof.state.world, str(unit.place[1]))
    for zone in named_at(bench.data, *ZONES):
        label = tr("It must be escorted to {zone}", zone=worded(zone))
        yield _objective(bench, str(unit.place[1]), {"escort": unit.name, "to": zone}, label)
    for side in named_at(bench.data, "sides"):
        if side in allies:
            yield _objective(bench, side, {"protect": unit.name}, tr("{side} must protect it", side=worded(side)))
        else:
            yield _objective(bench, side, {"destroy": unit.name}, tr("{side} must destroy it", side=worded(side)))


def _objective(bench: Bench, side: str, keys: Keys, label: str) -> Pick:
    before = listed(at(bench.data, "sides", side, "objectives"))
    others = [one for one in before if any(at(one, key) != value for key, value in keys.items())]
    change = partial(_set, bench, side, "objectives", (others or None) if others != before else [*before, keys])
    return Pick(" ".join((side, *chain(*keys.items()))), label, change, others != before)


def _set(bench: Bench, side: str, key: str, value: Any) -> None:
    bench.change(with_value(bench.data, ("sides", side, key), value))
