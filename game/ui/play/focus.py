"""What the camera should be looking at."""

from game.turns.events import Event, Kind
from game.ui.board.fan import all_ends
from game.ui.play.sitting import Sitting
from game.ui.scene.flourishes import Flight, track
from game.ui.scene.planner import Planner
from game.world.geometry import Point, Pose

Places = list[Point | Pose]

_LOOK_AHEAD = 100  # metres


def subject(sitting: Sitting) -> Planner | Event | None:
    return sitting.planner or _event(sitting)


def action(sitting: Sitting) -> Places:
    """What must be in sight, the acting unit first."""
    planner, event, pieces = sitting.planner, _event(sitting), sitting.playback.pieces()
    units = [event.unit, event.target] if event else [sitting.acting, planner.target if planner else None]
    points: Places = [pieces[unit].pose for unit in units if unit in pieces]
    flight = sitting.playback.flight
    if planner:
        points += all_ends(planner.reach[:1] + planner.reach[-1:])
        if (ready := planner.ready) and ready.plan and ready.plan.flourish:
            flight = Flight(ready.plan.paths, ready.plan.flourish)
            points += (pieces[knock.unit].pose for knock in ready.plan.knocks if not knock.in_vain)
    if event and event.at:
        points.append(event.at)
    return [*points, *(track(flight) if flight else ())]


def fighters(sitting: Sitting) -> Places:
    """With no enemy in sight, some of the ground to come stands in for one."""
    pieces = [one for one in sitting.playback.pieces().values() if not (one.fate or one.token.minor or one.shape)]
    places: Places = [piece.pose for piece in pieces]
    corner = Point(*sitting.view.setup.size)
    if not pieces:
        return [Point(0, 0), corner]
    if len({piece.livery for piece in pieces}) == 1:
        pose = pieces[0].pose
        ahead = pose.point.towards(pose.heading, _LOOK_AHEAD)
        places.append(Point(*(max(0, min(edge, at)) for at, edge in zip(ahead, corner, strict=True))))
    return places


def everything(sitting: Sitting) -> Places:
    return action(sitting) + fighters(sitting)


def _event(sitting: Sitting) -> Event | None:
    """The one to come, unless a unit has just appeared: that could not be looked at any sooner."""
    playback = sitting.playback
    last = playback.aftermaths[-1].event if playback.aftermaths and playback.busy else None
    return last if last and last.kind is Kind.REVEAL and not playback.progress else playback.coming
