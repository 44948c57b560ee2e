"""A scenario's zones, objectives and triggers, with every name in them resolved."""

from game.content.directory import Directory
from game.content.models import AnyScenario, CueSpec, EffectSpec, ObjectiveSpec
from game.text import msg
from game.turns.objectives import Goal, Objective, Zone
from game.turns.orders import look_up
from game.turns.spec import Finding, Place
from game.turns.state import Reserve, Secret, setup_of
from game.turns.triggers import Cue, Deed, Effect, Trigger
from game.world.shapes import pieces_of
from game.world.units import Hidden, Unit, name_of, side_of
from game.world.world import World


def brief(world: World, spec: AnyScenario) -> list[Finding]:
    for name, area in spec.map.zones.items():
        world.spawn(Zone(name, area.shape(spec.map.scale)))
    mission = _Mission(world, spec)
    for side, forces in spec.sides.items():
        for index, entry in enumerate(forces.objectives):
            world.spawn(mission.objective(side, entry, ("sides", side, "objectives", index)))
    for index, trigger in enumerate(spec.triggers):
        effects = (mission.effect(entry, ("triggers", index, "do", nth)) for nth, entry in enumerate(trigger.do))
        world.spawn(mission.trigger(trigger.when, tuple(effects), ("triggers", index, "when")), Secret())
    mission.check_zones()
    mission.check_reserves()
    return mission.findings


class _Mission(Directory):
    def objective(self, side: str, entry: ObjectiveSpec, place: Place) -> Objective:
        goal = Goal(entry.choice)
        zone = self._zone(entry.reach or entry.hold, (*place, goal)) if goal in (Goal.REACH, Goal.HOLD) else None
        if goal in (Goal.HOLD, Goal.SURVIVE):
            rounds = entry.rounds if goal is Goal.HOLD else entry.survive
            if rounds > self.spec.rounds:
                self._error(place, msg("the battle lasts only {rounds} rounds", rounds=self.spec.rounds))
            return Objective(side, goal, rounds, zone=zone)
        moves = goal in (Goal.REACH, Goal.ESCAPE)
        key, names = ("unit", entry.unit) if moves else (goal.value, entry.destroy or entry.protect)
        subjects = self._named(names, self.units if moves else self.targets, (*place, key)) if names else self._of(side)
        for subject in subjects:
            owner, name = side_of(self.world, subject), name_of(self.world, subject)
            if goal is Goal.DESTROY and owner == side:
                self._error((*place, key), msg("{unit} is on your side", unit=name))
            elif moves and owner != side:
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
            case Cue.ENTERS:
                subjects = self._named(entry.unit or self.spec.sides, self.units, (*place, "unit"))
                return Trigger(cue, effects, zone=self._zone(entry.enters, (*place, "enters")), subjects=subjects)

    def effect(self, entry: EffectSpec, place: Place) -> Effect:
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
