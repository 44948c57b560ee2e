"""Real moves, set out on the table."""

from collections.abc import Sequence

from game.ai.options import Option
from game.ai.sand.futures import Futures
from game.ai.sand.table import Table
from game.turns.ventures import Stand
from game.world.geometry import Point
from game.world.units import pose_of


def starts_of(table: Table, options: Sequence[Option]) -> Futures:
    """Two lanes for each move: where it goes as meant, and where its roll fails."""
    return Futures([stands for option in options for stands in _stands(table, option)])


def _stands(table: Table, option: Option) -> tuple[list[Stand], list[Stand]]:
    stand_ins, (actor, *others), plan, after = table.stand_ins, table.pieces, option.plan, option.after
    status, end = stand_ins.status(after, actor.entity), plan.paths[-1].end
    if table.at_once:
        status = status._replace(velocity=Point(end.x - actor.pose.x, end.y - actor.pose.y))
    knocked, rest = {knock.unit for knock in plan.knocks}, [(piece.pose, piece.status) for piece in others]
    moved = (
        (pose_of(after.world, piece.entity), stand_ins.status(after, piece.entity))
        if piece.entity in knocked
        else stand
        for piece, stand in zip(others, rest, strict=True)
    )
    astray = (plan.paths_on_failure or plan.paths)[-1].end, status._replace(exposure=1, aim=1)
    return [(end, status), *moved], [astray, *rest]
