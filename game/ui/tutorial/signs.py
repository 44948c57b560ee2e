"""What a lesson looks for: in the order being planned, and in the story so far."""

from collections.abc import Callable

from game.battle.match import Match
from game.text import Message
from game.turns.events import Event, Kind, Tone
from game.turns.objectives import Objective, trail_of
from game.turns.panels import Pick
from game.turns.queries import shots_from
from game.ui.scene.planner import Planner
from game.ui.scene.preview import is_barred, shakes_off
from game.ui.tutorial.whereabouts import escape_route, zone_of
from game.world.geometry import distance
from game.world.shapes import covers
from game.world.units import Unit, enemies_of, pose_of

Sign = Callable[[Planner], bool]
# None until the lesson's deed is done, and then whether the dice were kind.
Deed = Callable[[Match], bool | None]

# In the order being planned


def always(planner: Planner) -> bool:
    return True


def can(action: Message) -> Sign:
    return lambda planner: any(one.label == action and planner.can_use(one) for one in planner.controls.actions)


def cannot(action: Message) -> Sign:
    return lambda planner: not can(action)(planner)


def spent(action: Message) -> Sign:
    return lambda planner: any(one.label == action and one.refusal for one in planner.controls.actions)


def all_of(*signs: Sign) -> Sign:
    return lambda planner: all(sign(planner) for sign in signs)


def picked(action: Message, *also: Sign) -> Sign:
    return all_of(lambda planner: planner.action.label == action and planner.can_use(planner.action), *also)


def steered(planner: Planner) -> bool:
    return bool(planner.turn)


def sped_up(planner: Planner) -> bool:
    """Or could go no faster, short of flat out."""
    lever = planner.controls.lever
    return not lever or planner.notch > lever.current or all(one.risky for one in lever.notches[planner.notch + 1 :])


def pointed(planner: Planner) -> bool:
    return planner.picked is not None or planner.hovered in planner.whole_preview.open_targets


def has_target(planner: Planner) -> bool:
    return bool(planner.whole_preview.open_targets)


def is_pursued(planner: Planner) -> bool:
    return escape_route(planner) is not None


def would_shake_off(planner: Planner) -> bool:
    return shakes_off(planner.ready)


def is_in_the_way(planner: Planner) -> bool:
    return planner.pick is Pick.PATH and is_barred(planner.ready)


def is_flat_out(planner: Planner) -> bool:
    return bool(planner.controls.lever and planner.controls.lever.notches[planner.notch].risky)


def would_arrive(planner: Planner) -> bool:
    zone, path = zone_of(planner.view, planner.decision.side), planner.path
    return bool(zone and path and any(covers(zone, point) for point in trail_of([path])))


def would_cover(metres: float) -> Sign:
    return lambda planner: bool(planner.path and planner.path.length >= metres)


def would_bear_within(metres: float) -> Sign:
    def sign(planner: Planner) -> bool:
        preview = planner.whole_preview
        return any(distance(preview.pose, preview.place_of(enemy)) <= metres for enemy in preview.open_targets)

    return sign


# In the story


def arrived(match: Match) -> bool | None:
    world, pupil = match.state.world, _pupil(match)
    return any(pupil in aim.done for _, aim in world.all(Objective)) or None


def bore_within(metres: float) -> Deed:
    """With a shot still to take, at the end of a move."""

    def deed(match: Match) -> bool | None:
        state, pupil = match.state, _pupil(match)
        if not (_own(match, Kind.MOVE) and match.decision and match.decision.unit == pupil):
            return None
        here, enemies = pose_of(state.world, pupil), enemies_of(state.world, pupil)
        near = [enemy for enemy in enemies if distance(here, pose_of(state.world, enemy)) <= metres]
        return any(shot.forecast for shot in shots_from(match.rules, state, pupil, near).values()) or None

    return deed


def fired(match: Match) -> bool | None:
    return next(map(_struck, _own(match, Kind.SHOT)), None)


def rammed(match: Match) -> bool | None:
    return next((_struck(move) for move in _own(match, Kind.MOVE) if move.target is not None), None)


def drew_fire_after(metres: float) -> Deed:
    """A move of that length."""

    def deed(match: Match) -> bool | None:
        pupil, covered = _pupil(match), 0.0
        for event, _ in match.beats():
            if event.kind is Kind.MOVE and event.unit == pupil:
                covered = sum(path.length for path in event.paths)
            elif event.kind is Kind.SHOT and event.target == pupil and covered >= metres:
                return not _struck(event)
        return None

    return deed


def ordered(verb: str) -> Deed:
    """The dice were kind if its first roll was passed."""

    def deed(match: Match) -> bool | None:
        for chapter in match.story:
            if chapter.order and chapter.order.verb == verb and chapter.side == match.state.setup.sides[0]:
                return next((event.verdict.tone is Tone.GOOD for event, _ in chapter.beats if event.verdict), True)
        return None

    return deed


def _pupil(match: Match) -> int:
    """The player has one unit, the first of the file."""
    return match.opening.world.all(Unit)[0][0]


def _own(match: Match, kind: Kind) -> list[Event]:
    pupil = _pupil(match)
    return [event for event, _ in match.beats() if event.kind is kind and event.unit == pupil]


def _struck(attack: Event) -> bool:
    return bool(attack.verdict and attack.verdict.tone is not Tone.PLAIN)
