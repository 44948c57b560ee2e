"""What a move's path may cost. The table knows of terrain, but not of traffic."""

from game.ai.options import Option
from game.ai.sand.pieces import Piece
from game.ai.sand.table import ACTOR, Table
from game.turns.state import State
from game.world.geometry import Path, Pose, distance
from game.world.sweep import first_contact
from game.world.units import enemies_of, pose_of

# Each is about the chance of a crash.
SQUEEZED = 0.35  # with no room to stop in
HEADLONG = 0.06  # with something in the way of a round's straight run, as it may lose control
CHANCY = 0.15  # besides the chance that its roll fails, where that would crash it: long shots come up
SWERVE = 25  # degrees


def cost_of(table: Table, option: Option) -> float:
    """In hull: the rules' own hazard, and more for any chance of a crash, now or to come, its own or a friend's."""
    actor, plan, peril = table.pieces[ACTOR], option.plan, option.peril + CHANCY * option.plan.unsafe_on_failure
    if plan.target is None and not (plan.escapes or plan.leaves_map or table.at_once):
        peril += SQUEEZED * (_squeeze(table, option.after, actor) + plan.warns + _crowding(table, option))
        if option.chance < 1:
            astray = _squeeze(table, option.after, actor, plan.paths_on_failure[-1].end)
            peril += SQUEEZED * (1 - option.chance) * astray
        peril += HEADLONG * _is_headlong(table, option.after)
    crash = option.forecast.mean_damage(actor.entity) if option.forecast and plan.collides else 0
    return (
        option.hazard
        + table.stand_ins.peril * actor.status.full * peril
        + table.stand_ins.hull_of(table.view.world, crash)
    )


def _squeeze(table: Table, view: State, piece: Piece, pose: Pose | None = None) -> float:
    """From 0 to 1, by how many of its ways are too short to stop in."""
    if not (room := piece.chassis.gears[table.stand_ins.status(view, piece.entity).gear].room):
        return 0.0
    ways = [Path(pose or pose_of(view.world, piece.entity), room, turn) for turn in (0, -SWERVE, SWERVE)]
    return (sum(first_contact(view.world, piece.entity, way) is not None for way in ways) / len(ways)) ** 2


def _crowding(table: Table, option: Option) -> float:
    """How much more it squeezes the friends that it ends near."""
    actor, end = table.pieces[ACTOR], option.plan.paths[-1].end
    friends = (one for one in table.pieces[1:] if one.side == actor.side and not one.body.aloft)
    near = [
        one
        for one in friends
        if distance(one.pose, end) < one.chassis.gears[one.status.gear].room + one.body.length + actor.body.length
    ]
    return sum(max(0, _squeeze(table, option.after, one) - _squeeze(table, table.view, one)) for one in near)


def _is_headlong(table: Table, view: State) -> bool:
    actor = table.pieces[ACTOR]
    metres = actor.gait.top * actor.chassis.gears[table.stand_ins.status(view, actor.entity).gear].speed
    contact = metres and first_contact(view.world, actor.entity, Path(pose_of(view.world, actor.entity), metres))
    return bool(contact and contact.obstacle not in enemies_of(view.world, actor.entity))
