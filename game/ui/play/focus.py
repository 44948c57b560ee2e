"""What the camera should be looking at."""

from statistics import median

from game.turns.events import Event, Kind
from game.turns.panels import Pick
from game.turns.state import State
from game.ui.board.camera import Handwork
from game.ui.board.fan import all_ends
from game.ui.play.showing import Showing
from game.ui.scene.flourishes import Flight, track
from game.ui.scene.pieces import Piece
from game.ui.scene.planner import Planner
from game.world.geometry import Point, Pose, distance
from game.world.units import Body

Places = list[Point | Pose]

_LOOK_AHEAD = 100  # metres
_FAN, _DISC = 180, 60  # layout units: the reach of a fan, and the radius of a disc, that are easy to drag in
_HANDY = 5.5  # layout units to the metre: close enough for the shortest of moves
_BASE = 0.6  # of a vehicle's length, from its centre


def subject(sitting: Showing) -> Planner | Event | None:
    return sitting.planner or _event(sitting)


def action(sitting: Showing) -> Places:
    """What must be in sight, the acting unit first. A target need not be, while a move is being dragged."""
    planner, event, pieces = sitting.planner, _event(sitting), sitting.playback.pieces()
    events = [beat.event for beat in sitting.playback.under_way] if event and event.together else [event]
    units = [unit for one in events if one for unit in (one.unit, one.target)]
    units = units or [sitting.acting, planner.target if planner and not is_dragged(planner) else None]
    points: Places = [pieces[unit].pose for unit in units if unit in pieces]
    flights = list(sitting.playback.flights.values())
    if planner:
        points += all_ends(planner.reach[:1] + planner.reach[-1:])
        points += planner.disc.points if planner.disc and planner.swings else ()
        points += (planner.preview.place_of(unit) for unit in units if unit in pieces)
        if (ready := planner.ready) and ready.plan and ready.plan.flourish:
            flights = [Flight(ready.plan.paths, ready.plan.flourish)] if ready.plan.paths else []
            points += (pieces[knock.unit].pose for knock in ready.plan.knocks if not knock.in_vain)
    points += (one.at for one in events if one and one.at)
    points += (point for unit in units if unit in pieces for point in _rim_of(pieces[unit]))
    return [*points, *(point for flight in flights for point in track(flight))]


def is_dragged(planner: Planner) -> bool:
    return planner.pick is Pick.PATH or bool(planner.disc and planner.swings)


def handwork(sitting: Showing) -> Handwork | None:
    planner, pieces = sitting.planner, sitting.playback.pieces()
    if not (planner and is_dragged(planner) and planner.unit in pieces):
        return None
    if planner.disc:
        zoom = _DISC / max(1, planner.disc.radius)
    else:
        zoom = _FAN / max([1, *(distance(pieces[planner.unit].pose, end) for end in all_ends(planner.reach))])
    quarry: Places = []
    if planner.target is not None and planner.target in pieces:
        quarry += [planner.preview.place_of(planner.target), *_rim_of(pieces[planner.target])]
    return Handwork(min(_HANDY, zoom), quarry)


def _rim_of(piece: Piece) -> list[Point]:
    """So that a large base is not left half under a panel."""
    reach = 0 if piece.shape else piece.figure.length * _BASE
    return [piece.pose.point.towards(heading, reach) for heading in range(0, 360, 90)]


def pack(sitting: Showing) -> Places:
    """Those that the camera rides along with."""
    pieces = sitting.playback.pieces()
    return [pieces[unit].pose for unit in sitting.playback.flights if unit in pieces]


def usual_length(view: State) -> float:
    """Of the vehicles on the map, as that says how close the camera should be."""
    return median([body.length for _, body in view.world.all(Body) if not body.on_foot] or [1])


def fighters(sitting: Showing) -> Places:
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


def everything(sitting: Showing) -> Places:
    return action(sitting) + fighters(sitting)


def _event(sitting: Showing) -> Event | None:
    """The one to come, unless a unit has just appeared: that could not be looked at any sooner."""
    playback = sitting.playback
    last = playback.aftermaths[-1].event if playback.aftermaths and playback.busy else None
    return last if last and last.kind is Kind.REVEAL and not playback.progress else playback.coming
