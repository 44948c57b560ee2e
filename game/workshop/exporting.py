"""A moment of a battle, as a scenario that starts there.

The scenario language has no words for special damage, wounds, fires, smoke, wrecks or the order of play.
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from game.battle.match import Match
from game.content.keys import free_name
from game.content.models import FORMAT
from game.content.pictures import bytes_of, header_of
from game.content.transcript import damage_of, design_keys, given, unit_keys
from game.files import write_whole
from game.turns.deploying import musters
from game.turns.duties import Waypoint, duty_of
from game.turns.objectives import Goal, Objective, Status, Zone, objectives_of, progress
from game.turns.referee import forces
from game.turns.rulings import rulings_on
from game.turns.state import BATTLE, Reserve, State, setup_of
from game.turns.steward import Keys
from game.turns.temperament import Temperament, temperament_of
from game.turns.triggers import Cue, Deed, Effect, Trigger
from game.workshop import typing_out
from game.workshop.shapes import shape_keys
from game.world.geometry import Pose
from game.world.shapes import Circle, centre_of
from game.world.sweep import overlapping, room_near
from game.world.terrain import Feature
from game.world.units import Body, Hidden, Landmark, Munition, Out, Picture, allies_of, landmarks, name_of
from game.world.world import World

_WAYS = tuple(product((-1, 0, 1), repeat=2))


def export(match: Match, state: State, path: Path) -> None:
    """Its pictures go beside it, under names that are free. Raises `OSError`."""
    exporter = _Exporter(match, state, path)
    text = typing_out.document(exporter.scenario())
    for picture, name in exporter.pictures.items():
        write_whole(path.with_name(name), bytes_of(picture))
    write_whole(path, text.encode())


def picture_beside(path: Path, content: bytes, taken: tuple[str, ...] = ()) -> Path:
    """Where to keep a scenario's picture without replacing another."""
    header = header_of(content)
    suffix = header.suffix if header else ".png"
    others = (one for one in path.parent.glob(f"*{suffix}") if not one.is_file() or one.read_bytes() != content)
    return path.with_name(
        free_name(path.stem, (*(one.stem for one in others), *(Path(one).stem for one in taken))) + suffix
    )


def _squared_up(world: World) -> World:
    """With each unit where a file's two decimals can put it. Two that touch may have to be eased apart."""
    world = world.copy()
    for entity, body in world.all(Body):
        if world.has(entity, Out) or world.has(entity, Munition):
            world.drop(entity, Body)
        else:
            world.change(entity, Body, pose=Pose(*(round(figure, 2) for figure in body.pose)))
    for entity, body in world.all(Body):
        x, y, heading = body.pose
        near = (Pose(x + east * step, y + south * step, heading) for step in (0, 0.02, 0.06) for east, south in _WAYS)
        pose = next((one for one in near if overlapping(world, entity, one) is None), None)
        world.change(entity, Body, pose=pose or room_near(world, entity, setup_of(world).on_map) or body.pose)
    return world


class _Exporter:
    def __init__(self, match: Match, state: State, path: Path) -> None:
        self.pictures: dict[Picture, str] = {}
        self._match, self._state, self._path = match, state, path
        self._rules, self._world, self._setup = match.rules, _squared_up(state.world), state.setup
        self._gone = max(0, state.turn.round - 1)
        self._rounds = self._setup.rounds - self._gone
        self._designs: dict[str, Keys] = {}
        self._units = {entity: unit for entity, unit in forces(state.world) if not state.world.has(entity, Munition)}
        self._sides = [side for side in self._setup.sides if any(unit.side == side for unit in self._units.values())]

    def scenario(self) -> Keys:
        setup = self._setup
        sides = {side: self._side(side) for side in self._sides}
        head = {"format": FORMAT, "title": setup.title, "ruleset": setup.ruleset, "briefing": setup.briefing or None}
        rules = {"rounds": self._rounds, "strict": setup.strict or None, "house": self._house() or None}
        body = {
            "map": self._map(),
            "vehicles": self._designs or None,
            "characters": self._characters() or None,
            "sides": sides,
        }
        triggers = {"triggers": [*self._weather(), *self._triggers()] or None}
        return given(head | rules | self._rules.steward.setting_of(self._state) | body | triggers)

    def _characters(self) -> Keys:
        casts = (self._rules.steward.characters_of(self._world, unit) for unit in self._units)
        return {name: given(keys) for cast in casts for name, keys in cast.items()}

    def _house(self) -> Keys:
        model = self._rules.house_model
        usual, own = (
            house.model_dump(mode="json") for house in (model.model_validate({}), self._world.get(BATTLE, model))
        )
        return {key: value for key, value in own.items() if value != usual[key]}

    def _map(self) -> Keys:
        setup, world = self._setup, self._world
        # A route lays its own road, before any terrain.
        laid = self._rules.steward.own_features(self._match.opening.world)
        terrain = [self._feature(entity, one) for entity, one in world.all(Feature) if entity not in laid]
        zones = {zone.name: shape_keys(zone.shape, setup.scale) for _, zone in world.all(Zone)}
        keys = {"medium": setup.medium, "size": [setup.metres(side) for side in setup.size]}
        return given(keys | {"picture": self._picture(BATTLE), "terrain": terrain or None, "zones": zones or None})

    def _feature(self, entity: int, feature: Feature) -> Keys:
        keys: Keys = {"kind": feature.kind, "name": feature.name or None}
        if self._world.has(entity, Landmark) and not self._world.has(entity, Out):
            keys |= {"name": name_of(self._world, entity)} | self._rules.steward.sturdiness_of(self._world, entity)
        return given(keys | shape_keys(feature.shape, self._setup.scale))

    def _picture(self, entity: int) -> str | None:
        if not (picture := self._world.find(entity, Picture)):
            return None
        if picture not in self.pictures:
            self.pictures[picture] = picture_beside(self._path, bytes_of(picture), tuple(self.pictures.values())).name
        return self.pictures[picture]

    def _side(self, side: str) -> Keys:
        world = self._world
        zones = (
            world.get(one.zone, Zone).name for one in musters(world) if one.side == side and not self._state.turn.round
        )
        return given(
            {
                "control": self._match.seats[side].control,
                "allies": [ally for ally in allies_of(world, side) if ally != side and ally in self._sides] or None,
                "deploy": next(zones, None),
                "objectives": self._objectives(side) or None,
                "units": {unit.name: self._unit(entity) for entity, unit in self._units.items() if unit.side == side},
            }
        )

    def _unit(self, entity: int) -> Keys:
        rules, world = self._rules, self._world
        state = {"reserve": world.has(entity, Reserve) or None, "damage": damage_of(rules, world, entity) or None}
        return given(
            {"vehicle": self._design(entity)} | unit_keys(rules, world, entity) | state | self._conduct(entity)
        )

    def _design(self, entity: int) -> str | None:
        """Two units of one design may have come to differ."""
        unit = self._units[entity]
        if (keys := design_keys(self._rules, self._world, entity)) is None:
            return None
        keys = {key: value for key, value in keys.items() if key != "like"} | {
            "sprite": self._picture(entity) or unit.sprite
        }
        name = next((name for name, known in self._designs.items() if known == keys), None)
        self._designs[name := name or free_name(unit.design, self._designs)] = keys
        return name

    def _conduct(self, unit: int) -> Keys:
        temperament, duty = temperament_of(self._world, unit), duty_of(self._world, unit)
        withdraw = (
            "100%" if duty.withdrawing else "never" if temperament.withdraw is None else f"{temperament.withdraw:.0%}"
        )
        figures = {"aggression": temperament.aggression, "caution": temperament.caution, "withdraw": withdraw}
        hold = duty.hold and self._world.get(duty.hold, Zone).name
        goals = {
            "hunt": self._names(duty.hunt),
            "escort": self._names(duty.escort),
            "hold": hold,
            "escape": duty.escape,
        }
        return {
            "temperament": figures if temperament != Temperament(unit) else None,
            "waypoints": [self._waypoint(one) for one in (*duty.waypoints, duty.reach) if one] or None,
            "patrol": [self._waypoint(one) for one in duty.patrol] or None,
            "goal": {key: value for key, value in goals.items() if value} or None,
        }

    def _waypoint(self, entity: int) -> Any:
        shape, setup = self._world.get(entity, Waypoint).shape, self._setup
        if zone := next((zone.name for _, zone in self._world.all(Zone) if zone.shape == shape), None):
            return zone
        radius = {"radius": setup.metres(shape.radius)} if isinstance(shape, Circle) else {}
        return {"at": [setup.metres(figure) for figure in centre_of(shape)]} | radius

    def _names(self, entities: tuple[int, ...]) -> list[str]:
        """Of those that are still there."""
        standing = {*self._units, *landmarks(self._world)}
        return [name_of(self._world, entity) for entity in entities if entity in standing]

    def _objectives(self, side: str) -> list[Keys]:
        """What is left of them. A side that has failed one can only win by being the last."""
        objectives = objectives_of(self._world, side)
        if any(progress(self._world, one).status is Status.FAILED for one in objectives):
            return []
        return [keys for one in objectives if (keys := self._objective(one))]

    def _objective(self, objective: Objective) -> Keys | None:
        goal, left = objective.goal, objective.need - progress(self._world, objective).have
        zone = objective.zone and self._world.get(objective.zone, Zone).name
        names = self._names(tuple(one for one in objective.subjects if one not in objective.done))
        match goal:
            case Goal.PROTECT if names:
                return {goal: names, "count": min(objective.need, len(names))}
            case Goal.DESTROY if left > 0 and names:
                return {goal: names, "count": min(left, len(names))}
            case Goal.REACH | Goal.ESCAPE if left > 0 and names:
                return {goal: zone or objective.edge, "unit": names, "count": min(left, len(names))}
            case Goal.HOLD if left > 0:
                return {goal: zone, "rounds": min(left, self._rounds)}
            case Goal.SURVIVE | Goal.POINTS if left > 0:
                return {goal: left}
        return None

    def _weather(self) -> Iterator[Keys]:
        """The modifiers that hold for everyone, as one."""
        if rulings := rulings_on(self._world, BATTLE):
            fire, piloting = (
                sum((getattr(one, key) for one in rulings[1:]), getattr(rulings[0], key))
                for key in ("fire", "piloting")
            )
            name = ", ".join(one.name for one in rulings if one.name)[:40].strip() or None
            yield {
                "when": {"round": 1},
                "do": {"weather": given({"name": name, "fire": str(fire), "piloting": str(piloting)})},
            }

    def _triggers(self) -> Iterator[Keys]:
        for _, trigger in self._world.all(Trigger):
            effects = [keys for effect in trigger.effects if (keys := self._effect(effect))]
            if effects and (cue := self._cue(trigger)):
                yield {"when": cue, "do": effects}

    def _cue(self, trigger: Trigger) -> Keys | None:
        if trigger.cue is Cue.ROUND:
            return {"round": max(1, trigger.round - self._gone)}
        if not (names := self._names(trigger.subjects)):
            return None
        if trigger.zone is not None:
            return {"enters": self._world.get(trigger.zone, Zone).name, "unit": names}
        return {trigger.cue: names} | ({"down_to": max(trigger.hulls)} if trigger.hulls else {})

    def _effect(self, effect: Effect) -> Keys | None:
        match effect.deed:
            case Deed.MESSAGE:
                return {effect.deed: effect.text}
            case Deed.VICTORY:
                return {effect.deed: effect.text} if effect.text in self._sides else None
            case Deed.WEATHER:
                return {effect.deed: dict(effect.weather)}
        waiting = Reserve if effect.deed is Deed.ARRIVE else Hidden
        names = self._names(tuple(unit for unit in effect.units if self._world.has(unit, waiting)))
        return {effect.deed: names} if names else None
