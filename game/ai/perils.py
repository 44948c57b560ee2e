"""What a move's path may cost. The table knows of terrain, but not of traffic."""

from game.ai.options import Option
from game.ai.sand.table import ACTOR, Table
from game.world.geometry import Path
from game.world.sweep import first_contact

SQUEEZED, SWERVE = 0.35, 25  # the peril of having no way on within so many degrees


def cost_of(table: Table, option: Option) -> float:
    """In hull: the rules' own hazard, and more for any chance of a crash."""
    peril = option.peril + _squeeze(table, option)
    return option.hazard + table.stand_ins.peril * table.pieces[ACTOR].status.full * peril


def _squeeze(table: Table, option: Option) -> float:
    """The peril of ending with too little room ahead to stop in."""
    actor, plan = table.pieces[ACTOR], option.plan
    room = actor.chassis.gears[table.stand_ins.status(option.after, actor.entity).gear].room
    if plan.target is not None or plan.escapes or not room:
        return 0.0
    ways = [Path(plan.paths[-1].end, room, turn) for turn in (0, -SWERVE, SWERVE)]
    blocked = sum(first_contact(option.after.world, actor.entity, way) is not None for way in ways)
    return SQUEEZED * ((blocked / len(ways)) ** 2 + plan.warns)
