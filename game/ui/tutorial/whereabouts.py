"""Where each thing that a coach may speak of is, in the picture being drawn."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from game.text import Message
from game.turns.objectives import Zone, objectives_of
from game.turns.primer import Part, Subject
from game.turns.state import State
from game.ui.board.table import bounds
from game.ui.kit.hotspots import Hotspots
from game.ui.panels.layout import Layout
from game.ui.play.tableau import Tableau
from game.ui.scene.planner import Planner
from game.ui.scene.preview import shakes_off
from game.world.geometry import Point, Pose
from game.world.shapes import Circle
from game.world.units import enemies_of, pose_of

_NAMES = {Part.CONFIRM: "confirm", Part.LOG: "log"}


def zone_of(view: State, side: str | None) -> Circle | None:
    """The round one that a side is sent to."""
    shapes = (view.world.get(aim.zone, Zone).shape for aim in objectives_of(view.world, side) if aim.zone is not None)
    return next((shape for shape in shapes if isinstance(shape, Circle)), None)


def escape_route(planner: Planner) -> int | None:
    """The likeliest of the choices that would shake off a pursuer."""
    odds = enumerate(map(planner.odds_of, planner.action.choices))
    chances = {index: one.forecast.chance for index, one in odds if one and one.forecast and shakes_off(one)}
    return max(chances, key=chances.__getitem__, default=None)


class Whereabouts:
    def __init__(self, tableau: Tableau, hotspots: Hotspots, layout: Layout) -> None:
        self._tableau, self._hotspots, self._layout = tableau, hotspots, layout

    def of(self, subject: Subject | None) -> FRect | None:
        """None if it is out of sight, or is an action that cannot be taken now."""
        planner, layout, inset = self._tableau.sitting.planner, self._layout, Vector2(4, 4)
        if isinstance(subject, Part) and subject in _NAMES:
            return self._named(_NAMES[subject])
        if not planner:
            return None
        match subject:
            case Message():
                usable = (one for one in planner.controls.actions if one.label == subject and planner.can_use(one))
                return self._named(*(f"action {action.key}" for action in usable))
            case Part.LEVER if knobs := self._named("lever ", "gear "):
                return FRect(knobs.x, layout.bar.y, knobs.width, layout.bar.height).inflate(0, -10)
            case Part.ANSWERS if answers := self._named("answer "):
                return self._panel(Vector2(answers.center))
            case Part.GHOST:
                return self._miniature(planner.unit, planner.path.end if planner.path else planner.point)
            case Part.ENEMY:
                enemies = (
                    [planner.target] if planner.target is not None else enemies_of(planner.view.world, planner.unit)
                )
                return self._miniature(enemies[0], planner.preview.place_of(enemies[0])) if enemies else None
            case Part.ZONE if zone := zone_of(planner.view, planner.decision.side):
                return self._on_the_board(bounds(map(self._tableau.camera.lens.on_screen, zone.points)))
            case Part.ESCAPE_ROUTE:
                return self._named(f"choice {escape_route(planner)}", whole=True)
            case Part.ATTACK_ODDS if planner.preview.open_targets:
                return self._panel(layout.right.topleft + inset)
            case Part.ORDER_ODDS:
                return self._panel(layout.left.topleft + inset)
            case Part.SHEET:
                return self._panel(layout.left.bottomright - inset)
            case Part.CONDITIONS:
                return self._panel(layout.conditions + inset)
        return None

    def of_own_unit(self) -> list[FRect]:
        """The miniature that is being given an order, and its ghost."""
        planner = self._tableau.sitting.planner
        own = self._miniature(planner.unit, pose_of(planner.view.world, planner.unit)) if planner else None
        return [area for area in (own, self.of(Part.GHOST)) if area]

    def of_units(self) -> list[FRect]:
        """Each miniature, without the labels that stand for it."""
        return list(dict(reversed(self._tableau.gestures.places)).values())

    def to_keep_clear(self, subject: FRect) -> list[FRect]:
        """Miniatures, controls, panels and hints. Labels on the board are left out, as they make way by themselves."""
        hints = min(self._layout.hints.top, self._tableau.bar_top)
        spots = (one for one in self._hotspots if one.name != "confirm" and (not one.sheer or one.area.top >= hints))
        areas = (*(spot.area for spot in spots), *self.of_units(), *self.of_own_unit())
        return [area for area in areas if not area.collidepoint(subject.center)]

    def _named(self, *names: str, whole: bool = False) -> FRect | None:
        """All the hotspots whose names begin so, or if `whole` are just so."""
        spots = (spot for spot in self._hotspots if (spot.name in names if whole else spot.name.startswith(names)))
        return _round(spot.area for spot in spots)

    def _panel(self, within: Vector2) -> FRect | None:
        return _round(spot.area for spot in self._hotspots if spot.name == "panel" and spot.area.collidepoint(within))

    def _miniature(self, unit: int, at: Point | Pose | None) -> FRect | None:
        base = next((area for one, area in self._tableau.gestures.places if one == unit), None)
        return self._on_the_board(base.move_to(center=self._tableau.camera.lens.on_screen(at))) if base and at else None

    def _on_the_board(self, area: FRect) -> FRect | None:
        layout = self._layout
        in_sight = layout.left.union(layout.right).collidepoint(area.center)
        return area if in_sight and not self._hotspots.at(Vector2(area.center)) else None


def _round(areas: Iterable[FRect]) -> FRect | None:
    found = list(areas)
    return found[0].unionall(found[1:]) if found else None
