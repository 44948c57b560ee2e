"""The keys of a scenario that name something else in it: what they may name, and keeping them true."""

from collections.abc import Collection, Mapping
from typing import Any

from game.common.characters import CHARACTERS
from game.content.designs import VEHICLES
from game.content.keys import at, named_at, renamed, with_value
from game.turns.orders import folded
from game.turns.spec import Place, plain_key
from game.workshop.library import Holdings
from game.workshop.proof import Proof
from game.workshop.things import ZONES, unit_names
from game.world.units import Landmark

_ZONES = ("reach", "to", "hold", "enters", "deploy", "zone", "waypoints", "patrol")
_TARGETS = ("destroy", "protect", "lost", "damaged", "hunt")
_UNITS = ("unit", "escort", "arrive", "reveal", "quarry")
_SIDES = ("allies", "victory")


def offers(proof: Proof, holdings: Holdings, place: Place) -> list[str]:
    """The likeliest first."""
    data, key, library = proof.data, plain_key(place[-1]), proof.library
    sides, own = list(named_at(data, "sides")), place[1] if place[0] == "sides" and len(place) > 1 else None
    ours = list(named_at(data, "sides", own, "units")) if own else []
    if key in _ZONES:
        return list(named_at(data, *ZONES))
    if key in _SIDES:
        return [side for side in sides if side != own]
    if key in ("destroy", "hunt"):
        marks = [landmark.name for _, landmark in proof.state.world.all(Landmark)]
        return [name for name in (*unit_names(data), *sides, *marks) if name != own and name not in ours]
    if key in _TARGETS + _UNITS:
        marks = [landmark.name for _, landmark in proof.state.world.all(Landmark) if key in _TARGETS]
        flag = {"arrive": "reserve", "reveal": "hidden"}.get(key, "at")
        marked = [
            name for side in sides for name, keys in named_at(data, "sides", side, "units").items() if at(keys, flag)
        ]
        return list(dict.fromkeys((*ours, *marked, *unit_names(data), *sides, *marks)))
    if key == "vehicle" or (key == "like" and place[0] == VEHICLES):
        return designs_for(proof, holdings)
    if key == "like" or place[-2:-1] == ("crew",):
        return list(dict.fromkeys((*library[CHARACTERS].own, *holdings.names(CHARACTERS), *library[CHARACTERS].stock)))
    if key == "weapons" and (found := library[VEHICLES].find(str(at(data, *place[:4], "vehicle")))):
        return list(found[1].weapons)
    if key == "sprite":
        return list(library[VEHICLES].stock)
    return list(holdings.catalogues) if key == "include" else []


def designs_for(proof: Proof, holdings: Holdings) -> list[str]:
    """The scenario's own, those of the library, and then the stock ones that suit its map."""
    shelf, medium = proof.library[VEHICLES], proof.state.setup.medium
    stock = (name for name, design in shelf.stock.items() if design.medium in (None, medium))
    return list(dict.fromkeys((*shelf.own, *holdings.names(VEHICLES), *stock)))


def with_name(data: Any, place: Place, name: str) -> Any:
    """The entry at a place renamed, there and wherever it is named."""
    old = str(place[-1])
    holder = tuple(plain_key(part) if index != 1 else part for index, part in enumerate(place[:-1]))
    data = with_value(data, place[:-1], renamed(named_at(data, *place[:-1]), old, name))
    match holder:
        case ("map", "zones"):
            if old in (dangers := named_at(data, "danger", "zones")):
                data = with_value(data, ("danger", "zones"), renamed(dangers, old, name))
            return _retold(data, _ZONES, old, name)
        case ("sides",):
            return _retold(data, _TARGETS + _UNITS + _SIDES, old, name)
        case ("sides", _, "units"):
            return _retold(data, _TARGETS + _UNITS, old, name)
        case ("vehicles",):
            # One that was `like` its own name replaced another design, and is still like that one.
            others = {
                key: keys if key == name else _retold(keys, ("like",), old, name)
                for key, keys in named_at(data, VEHICLES).items()
            }
            return _retold(with_value(data, (VEHICLES,), others), ("vehicle",), old, name)
        case ("characters",):
            return with_value(data, ("sides",), _retold(at(data, "sides"), ("like", "crew", "person"), old, name))
    return data


def _retold(value: Any, keys: Collection[str], old: str, new: str, naming: bool = False) -> Any:
    if isinstance(value, Mapping):
        # Under `crew` a name stands for a character, whatever its own key is.
        in_crew = naming and "crew" in keys
        return {
            key: _retold(inner, keys, old, new, plain_key(key) in keys or (in_crew and isinstance(inner, str)))
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [_retold(item, keys, old, new, naming) for item in value]
    return new if naming and isinstance(value, str) and folded(value) == folded(old) else value
