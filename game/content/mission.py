"""A scenario's zones, objectives and triggers, with every name in them resolved."""

from typing import Any

from game.content.alliances import no_such_side
from game.content.directory import Directory
from game.content.keys import as_typed
from game.content.models import AnyScenario, CueSpec, EffectSpec, ObjectiveSpec
from game.text import msg
from game.turns.contract import Rules
from game.turns.deploying import Muster
from game.turns.objectives import Goal, Objective, Zone
from game.turns.orders import look_up
from game.turns.spec import Finding, Place
from game.turns.state import Reserve, Secret, State, setup_of
from game.turns.triggers import Cue, Deed, Effect, Trigger
from game.world.shapes import covers, pieces_of
from game.world.units import Hidden, Unit, allies_of, is_fighting, name_of, pose_of, side_of
from game.world.world import World


def brief(world: World, rules: Rules, spec: AnyScenario) -> list[Finding]:
    for name, area in spec.map.zones.items():
        world.spawn(Zone(name, area.shape(spec.map.scale)))
    mission = _Mission(world, rules, spec)
    for side, forces in spec.sides.items():
        for index, entry in enumerate(forces.objectives):
            world.spawn(mission.objective(side, entry, ("sides", side, "objectives", index)))
        if forces.deploy:
            mission.muster(side, forces.deploy)
    for index, trigger in enumerate(spec.triggers):
        effects = (mission.effect(entry, ("triggers", index, "do", nth)) for nth, entry in enumerate(trigger.do))
        world.spawn(mission.trigger(trigger.when, tuple(effects), ("triggers", index, "when")), Secret())
    mission.check_zones()
    mission.check_reserves()
    return mission.findings


class _Mission(Directory):
    def __init__(self, world: World, rules: Rules, spec: AnyScenario) -> None:
        super().__init__(world, spec)
        self._rules = rules

    def muster(self, side: str, word: str) -> None:
        world = self.world
        if (zone := self._zone(word, ("sides", side, "deploy"))) is None:
            return
        world.spawn(Muster(side, zone))
        area = world.get(zone, Zone)
        for unit in self._of(side):
            if is_fighting(world, unit) and not covers(area.shape, pose_of(world, unit)):
                name = name_of(world, unit)
                doubt = msg("{unit} is outside {zone}, where its side deploys", unit=name, zone=area.name)
                self.findings.append(Finding(("sides", side, "units", name, "at"), "outside_zone", doubt, True))

    def _points(self, side: str, need: int, place: Place) -> Objective:
        allies = allies_of(self.world, side)
        if (worth := sum(unit.points for _, unit in self.world.all(Unit) if unit.side not in allies)) < need:
            doubt = msg("the enemy’s designs are worth only {points} points in all", points=worth)
            self.findings.append(Finding(place, "unreachable", doubt, warning=True))
        return Objective(side, Goal.POINTS, need)

    def objective(self, side: str, entry: ObjectiveSpec, place: Place) -> Objective:
        # An escort is a zone to reach, said the other way round.
        goal, where, mover = (
            (Goal.REACH, "to", "escort") if entry.escort else (Goal(entry.choice), entry.choice, "unit")
        )
        if goal is Goal.POINTS:
            return self._points(side, entry.points, place)
        if entry.escort and not entry.to:
            self._error(place, msg("an escort needs 'to', the zone that it makes for"))
        zone = self._zone(word, (*place, where)) if (word := entry.reach or entry.hold or entry.to) else None
        if goal in (Goal.HOLD, Goal.SURVIVE):
            rounds = entry.rounds if goal is Goal.HOLD else entry.survive
            if rounds > self.spec.rounds:
                self._error(place, msg("the battle lasts only {rounds} rounds", rounds=self.spec.rounds))
            return Objective(side, goal, rounds, zone=zone)
        moves = goal in (Goal.REACH, Goal.ESCAPE)
        key, names = (mover, entry.escort or entry.unit) if moves else (goal.value, entry.destroy or entry.protect)
        subjects = self._named(names, self.units if moves else self.targets, (*place, key)) if names else self._of(side)
        for subject in subjects:
            owner, name = side_of(self.world, subject), name_of(self.world, subject)
            if goal is Goal.DESTROY and owner in allies_of(self.world, side):
                self._error((*place, key), msg("{unit} is on your side", unit=name))
            elif moves and owner not in allies_of(self.world, side):
                self._error((*place, key), msg("{unit} is not on this side", unit=name))
        need = entry.count or (len(subjects) if names else 1)
        if need > len(subjects) > 0:
            self._error((*place, "count"), msg("there are only {count} to count", count=len(subjects)))
        who = ", ".join(look_up(name, self.targets) or name for name in names)
        return Objective(side, goal, need, subjects, who, zone, entry.escape)

    def trigger(self, entry: CueSpec, effects: tuple[Effect, ...], place: Place) -> Trigger:
        match cue := Cue(entry.choice):
            case Cue.ROUND:
                if entry.round > self.spec.rounds:
                    doubt = msg("the battle lasts only {rounds} rounds", rounds=self.spec.rounds)
                    self.findings.append(Finding((*place, "round"), "idle_trigger", doubt, warning=True))
                return Trigger(cue, effects, round=entry.round)
            case Cue.LOST:
                return Trigger(cue, effects, subjects=self._named(entry.lost, self.targets, (*place, "lost")))
            case Cue.DAMAGED:
                subjects = self._named(entry.damaged, self.targets, (*place, "damaged"))
                return Trigger(cue, effects, subjects=subjects, hulls=tuple(self._hurt(one, entry) for one in subjects))
            case Cue.ENTERS:
                subjects = self._named(entry.unit or self.spec.sides, self.units, (*place, "unit"))
                return Trigger(cue, effects, zone=self._zone(entry.enters, (*place, "enters")), subjects=subjects)

    def _hurt(self, subject: int, entry: CueSpec) -> int:
        """The hull at which it counts as damaged. What it starts with does not count."""
        try:
            token = self._rules.token(State(self.world), subject)
        except (LookupError, StopIteration):
            return 0  # its own entry is at fault, and has been reported
        return min(token.hull - 1, entry.down_to.of(token.full_hull) if entry.down_to else token.hull)

    def effect(self, entry: EffectSpec[Any], place: Place) -> Effect:
        if entry.weather is not None:
            return Effect(Deed.WEATHER, weather=tuple(as_typed(entry.weather.written).items()))
        if entry.victory:
            if not (side := look_up(entry.victory, self.spec.sides)):
                self.findings.append(no_such_side(entry.victory, self.spec, (*place, "victory")))
            return Effect(Deed.VICTORY, text=side or "")
        if (deed := Deed(entry.choice)) is Deed.MESSAGE:
            return Effect(deed, text=" ".join(entry.message.split()))
        named = self._named(entry.arrive or entry.reveal, self.units, (*place, deed))
        marker, key = (Reserve, "reserve") if deed is Deed.ARRIVE else (Hidden, "hidden")
        units = tuple(unit for unit in named if self.world.has(unit, marker))
        if named and not units:
            self._error((*place, deed), msg("{unit} lacks '{key}: true'", unit=name_of(self.world, named[0]), key=key))
        return Effect(deed, units)

    def check_zones(self) -> None:
        width, height = setup_of(self.world).size
        for index, (name, zone) in enumerate(self.zones.items()):
            place = ("map", "zones", name)
            if look_up(name, list(self.zones)[:index]):
                self.findings.append(Finding(place, "duplicate_key", msg("duplicate key '{key}'", key=name)))
            xs, ys = zip(
                *(at for piece in pieces_of(self.world.get(zone, Zone).shape) for at in piece.corners), strict=True
            )
            if max(xs) < 0 or min(xs) > width or max(ys) < 0 or min(ys) > height:
                self.findings.append(Finding(place, "off_map", msg("{unit} is off the map", unit=name)))

    def check_reserves(self) -> None:
        effects = (effect for _, trigger in self.world.all(Trigger) for effect in trigger.effects)
        called = {unit for effect in effects if effect.deed is Deed.ARRIVE for unit in effect.units}
        for entity, unit in self.world.all(Unit):
            if self.world.has(entity, Reserve) and entity not in called:
                doubt = msg("no trigger brings {unit} on; it comes only if its side loses all else", unit=unit.name)
                self.findings.append(Finding(("sides", unit.side, "units", unit.name), "idle_reserve", doubt, True))
