"""Ramming people on foot, several at once if they are close together (D21, D22)."""

import operator
from dataclasses import replace

from game.common.verdicts import HIT, MISS
from game.dice import Chances, Code, Request, explore
from game.rules.dicecode.collision import blows, exchange_blows
from game.rules.dicecode.components import Activation, Condition
from game.rules.dicecode.evasion import settled_mark
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Band
from game.rules.dicecode.ramming import approaches, charge_at, charge_chances, charge_check, unreachable
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.travel import arrive, blunder, drive_odds, meets_the_unseen, piloting_check
from game.rules.dicecode.vehicle import is_on_foot
from game.rules.dicecode.wording import at_range
from game.rules.dicecode.wrecks import wreck_if_holed
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Knock, Plan
from game.turns.hiding import reveal
from game.turns.objectives import leave_if_off_map
from game.turns.state import setup_of
from game.world.geometry import HAIR, Path, distance
from game.world.records import record
from game.world.sweep import drivable, room_near, touches
from game.world.units import Body, enemies_of, name_of, pose_of
from game.world.world import World


def plan_run_down(world: World, unit: int, pace: Pace, target: int) -> Plan:
    """The arc that takes in the target and most of the enemies close to them. It ends where the last one stood."""
    close = house_of(world).bands[Band.POINT_BLANK] + HAIR
    group = [
        one
        for one in enemies_of(world, unit)
        if is_on_foot(world, one) and distance(pose_of(world, one), pose_of(world, target)) <= close
    ]
    cleared = _without(world, group)
    paths = (drivable(cleared, unit, path) for path in approaches(world, unit, pace, target))
    runs = [(path, [one for one in group if touches(world, unit, path, one)]) for path in paths]
    if not (runs := [run for run in runs if target in run[1]]):
        raise unreachable(world, unit, pace, target)
    path, victims = max(runs, key=lambda run: len(run[1]))
    path = drivable(cleared, unit, path.cut(max(_share_nearest(world, path, one) for one in victims)))
    others = [one for one in victims if one != target]
    return Plan(
        (RunDown(unit, (target, *others), pace, path),),
        (path,),
        target=target,
        leaves_map=not setup_of(world).on_map(path.end),
        knocks=tuple(Knock(one, msg("In the way too")) for one in others),
    )


def _without(world: World, people: list[int] | tuple[int, ...]) -> World:
    cleared = world.copy()
    for person in people:
        cleared.drop(person, Body)
    return cleared


def _share_nearest(world: World, path: Path, person: int) -> float:
    trail = path.trail()
    return min(range(len(trail)), key=lambda step: distance(trail[step], pose_of(world, person))) / (len(trail) - 1)


@record("dicecode.run_down")
class RunDown:
    """One roll, which each victim's dodge meets. Whoever is left standing ends up beside the vehicle."""

    unit: int
    victims: tuple[int, ...]
    pace: Pace
    path: Path

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        reveal(draft, unit)
        if meets_the_unseen(_without(world, self.victims), unit, self.path):
            blunder(draft, unit, self.pace, self.path)
            return
        draft.push(*piloting_check(world, unit, [self.path], self.pace.speed))
        total = draft.dice.total(charge_at(world, unit, self.victims[0]).attack)
        arrive(world, unit, self.pace, self.path, acting=True)
        world.change(unit, Activation, attacked=True)
        title = msg("{unit} drives at {target}", unit=name_of(world, unit), target=name_of(world, self.victims[0]))
        draft.tell(Event(Kind.MOVE, title, "D21", unit, self.victims[0], paths=(self.path,)))
        for victim in self.victims:
            self._meet(draft, victim, total)
        wreck_if_holed(draft, *self.victims, unit)
        leave_if_off_map(draft)

    def _meet(self, draft: Draft, victim: int, total: int) -> None:
        world, mark, at = draft.world, settled_mark(draft, victim), pose_of(draft.world, victim).point
        losses = exchange_blows(draft, self.unit, victim, ram=True) if (hit := total >= mark) else ()
        if aside := room_near(world, victim, setup_of(world).on_map):
            world.change(victim, Body, pose=aside)
        else:
            world.change(victim, Condition, hull=0)
        title = msg("{target} in its path: {total} vs {mark}", target=name_of(world, victim), total=total, mark=mark)
        draft.tell(
            Event(Kind.RAM if hit else Kind.OTHER, title, "D22", self.unit, victim, HIT if hit else MISS, losses, at=at)
        )

    def forecast(self, world: World) -> Forecast:
        met = world.copy()
        arrive(met, self.unit, self.pace, self.path)
        charges = {victim: charge_at(world, self.unit, victim) for victim in self.victims}
        taken = {victim: blows(met, self.unit, victim, ram=True) for victim in self.victims}
        first = self.victims[0]

        def recoil(total: int) -> Chances[int]:
            """The one roll ties the victims' fates together, so the vehicle's loss is summed for each total."""
            loss = Chances({0: 1.0})
            for victim, charge in charges.items():
                rolled = replace(charge, attack=Request.plain(charge.attack.label, Code(pips=total), "D22"))
                loss = loss.combine(charge_chances(rolled, taken[victim][self.unit]), operator.add)
            return loss

        damage = {victim: charge_chances(charges[victim], taken[victim][victim]) for victim in self.victims}
        damage[self.unit] = explore(lambda dice: dice.total(charges[first].attack)).then(recoil)
        return Forecast(
            msg("Ram at {speed}", speed=str(self.pace.speed)),
            (charge_check(charges[first]), drive_odds(world, self.unit, [self.path], self.pace.speed)[0]),
            at_range(world, first, None, distance(self.path.start, pose_of(world, first))),
            damage,
            damage_dice={one: blow.dice_shown for pair in taken.values() for one, blow in pair.items()},
        )
