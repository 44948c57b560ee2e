"""The work that is done by the end of a turn: reloading, fires, repairs and the rig (W9, W10, W16, W17)."""

from game.rules.windship.components import Activation, Battery, Condition, Crew, Helm, Rigging
from game.rules.windship.damage import hurt, take_stock
from game.rules.windship.grades import VERDICTS, Roll, roll, skill
from game.rules.windship.house import house_of
from game.rules.windship.models import Pace
from game.rules.windship.modifiers import coordination, hull
from game.rules.windship.sighting import free_gunners, manned
from game.rules.windship.stations import usual_shares
from game.rules.windship.vessel import Drive, at_work, design_of, drive_of, has_power, hull_penalty, is_manned
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.world.units import name_of
from game.world.world import World

REPAIR_ROUNDS = 5


def upkeep(draft: Draft, unit: int) -> None:
    _reload(draft.world, unit)
    _tend_rig(draft, unit)
    _repair(draft, unit)
    _burn(draft, unit)
    take_stock(draft, unit)


def _reload(world: World, unit: int) -> None:
    """Gunners who have not fired this turn load the pieces that were empty when it began."""
    empty, fired = world.get(unit, Battery).empty, world.get(unit, Activation).fired
    if empty and not world.get(unit, Helm).capsized:
        served = manned(world, unit, (index for index in empty if index not in fired), free_gunners(world, unit))
        world.put(unit, Battery(tuple(index for index in empty if index not in served)))


def _tend_rig(draft: Draft, unit: int) -> None:
    """A crew that is left with furled sails and no generator sets them without being told."""
    world, name = draft.world, name_of(draft.world, unit)
    rigging, had_power = world.get(unit, Rigging), has_power(world, unit)
    if drive_of(world, unit) is Drive.GENERATOR and world.get(unit, Helm).pace is not Pace.STOPPED:
        world.change(unit, Rigging, crystals=rigging.crystals - 1)
        if rigging.crystals == 1:
            draft.tell(Event(Kind.OTHER, msg("{unit} burns its last crystal", unit=name), "W17", unit))
    setting = rigging.setting or (house_of(world).setting_sail if rigging.furled and not had_power else 0)
    if setting and is_manned(world, unit) and world.get(unit, Condition).sails:
        world.change(unit, Rigging, setting=setting - 1, furled=setting > 1)
        if setting == 1:
            draft.tell(Event(Kind.OTHER, msg("{unit} has its sails set", unit=name), "W17", unit))


def needs_repair(world: World, unit: int) -> bool:
    condition = world.get(unit, Condition)
    return bool(hull_penalty(world, unit)) or not (condition.sails and condition.masts)


def repair_test(world: World, unit: int) -> Roll:
    base = skill(msg("Carpenter"), design_of(world, unit).skills.carpenter)
    return roll(world, unit, msg("Repairs"), "W9", base, hull(world, unit), coordination(world, unit))


def _repair(draft: Draft, unit: int) -> None:
    world = draft.world
    condition, repairs = world.get(unit, Condition), house_of(world).repairs
    if at_work(world, unit).repairs < repairs.hands or not needs_repair(world, unit):
        return
    world.change(unit, Condition, work=(condition.work + 1) % REPAIR_ROUNDS)
    if condition.work + 1 < REPAIR_ROUNDS:
        return
    test = repair_test(world, unit)
    grade, notes = test.made(draft.dice), [test.note]
    if countered := min(grade.degrees * repairs.points, -hull_penalty(world, unit)):
        world.change(unit, Condition, patched=condition.patched + countered)
        notes.append(msg("The penalty for hull damage eases by {points}", points=countered))
    jury_rig = min(grade.degrees * repairs.jury_rig, design_of(world, unit).part_pool)
    if jury_rig and not (condition.sails and condition.masts):
        world.change(unit, Condition, sails=condition.sails or jury_rig, masts=condition.masts or jury_rig)
        notes.append(msg("A jury rig lets it sail again"))
    title = msg("{unit} makes repairs", unit=name_of(world, unit))
    draft.tell(Event(Kind.OTHER, title, "W9", unit, verdict=VERDICTS[grade], notes=tuple(notes)))


def _burn(draft: Draft, unit: int) -> None:
    world, name = draft.world, name_of(draft.world, unit)
    if not (condition := world.get(unit, Condition)).fire:
        return
    fire = max(0, condition.fire - at_work(world, unit).fires)
    world.change(unit, Condition, fire=fire, burnt=condition.burnt + min(fire, condition.hull))
    if fire:
        draft.tell(Event(Kind.OTHER, msg("{unit} burns", unit=name), "W10", unit, notes=(hurt(world, unit, fire),)))
    else:
        _stand_down(world, unit)
        draft.tell(Event(Kind.OTHER, msg("The fire aboard {unit} is out", unit=name), "W10", unit))


def _stand_down(world: World, unit: int) -> None:
    """The bucket party goes back to whichever of the usual tasks is short."""
    crew = world.get(unit, Crew)
    shares, spare = crew.shares._replace(fires=0)._asdict(), crew.shares.fires
    for task, usual in usual_shares(world, unit, crew.hands)._asdict().items():
        back = max(0, min(spare, usual - shares[task]))
        shares[task] += back
        spare -= back
    world.change(unit, Crew, shares=crew.shares._replace(**shares))
