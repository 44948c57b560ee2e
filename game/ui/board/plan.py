"""A planner on the board: the fan, the ghost, its arcs, and the odds on every enemy."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from pygame import FRect, Vector2

from game.text import tr
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder
from game.turns.panels import Pick
from game.ui import art
from game.ui.allowance import Gradual
from game.ui.board import arcs
from game.ui.board.fan import FAN_EDGE, Fan, all_ends, fan_of, mark_fan
from game.ui.board.labels import BELOW, Labels
from game.ui.board.shading import Shades, Shading
from game.ui.board.sketches import draw_brackets, draw_handle, draw_no_shot, draw_obstacle, draw_path
from game.ui.board.table import Table, bounds, corners_of, traced
from game.ui.kit.chances import aside_on, chance_of, headline_of
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import LABEL, STRONG
from game.ui.kit.widgets import button_face, key_cap
from game.ui.kit.words import called, why_not, worded
from game.ui.palette import BONUS, PENALTY, SECONDARY, TARGET, TEXT, THREAT
from game.ui.scene.flourishes import Flight, track
from game.ui.scene.pieces import Piece
from game.ui.scene.planner import Planner
from game.ui.scene.preview import Preview, in_doubt, is_barred, paths_of
from game.world.geometry import Path, Pose, distance
from game.world.shapes import Circle
from game.world.units import pose_of

_CLEAR_OF_FAN = 20
_SIGHTS = 30
_CROWD = 3  # targets


class PlanPainter:
    """Keeps what is slow to make for as long as the plan and the camera stay as they are."""

    def __init__(self, planner: Planner, shading: Shading) -> None:
        self.planner, self._shading = planner, shading
        self._fans: dict[tuple[str, int | None], Fan] = {}
        self._lit: tuple[object, list[Gradual[arcs.Field]], list[Gradual[arcs.Field]]] = (None, [], [])
        self._button: tuple[object, FRect] = (None, FRect())  # as last drawn, and for what view

    @property
    def fan(self) -> Fan | None:
        key = self.planner.action.key, self.planner.choice
        if self.planner.reach and key not in self._fans:
            self._fans[key] = fan_of(self.planner)
        return self._fans.get(key)

    @property
    def plan(self) -> Plan | None:
        return self.planner.ready.plan if self.planner.ready else None

    @property
    def paths(self) -> tuple[Path, ...]:
        return paths_of(self.planner.ready) or ((self.planner.path,) if self.planner.path else ())

    @property
    def ghost(self) -> Pose | None:
        """None for a move that changes nothing."""
        return self.paths[-1].end if any(path.length or path.turn or path.spin for path in self.paths) else None

    def under_miniatures(self, table: Table, pieces: Mapping[int, Piece], *, dims: bool = True) -> Iterator[None]:
        """In steps. Unless it `dims` what the plan does not light, that must have been done."""
        planner, preview, (fields, threat) = self.planner, self.planner.preview, self._fields()
        circles, tint = self.plan.circles if self.plan else (), TEXT if planner.pick is Pick.NOTHING else THREAT
        yield from self._shading.draw(table, Shades(fields, threat, self.fan, self._disc, circles, tint), dims=dims)
        yield None
        for field in fields:
            arcs.outline_field(table, field)
        for field in threat:
            arcs.outline_threat(table, field)
        if self.fan:
            mark_fan(table, self.fan, planner.reach[planner.notch])
        if disc := self._disc:
            table.line([*disc.points, disc.points[0]], FAN_EDGE, inked=False)
        for index, circle in enumerate(circles):
            table.outline(circle, TARGET, 2, dash=6 * bool(index))
        for enemy in preview.threats:
            table.line([preview.place_of(enemy), preview.pose], THREAT, 2, dash=4, inked=False)
        for enemy, attack in preview.targets.items():
            if attack.refusal and (enemy == planner.target or attack.refusal.sketch.obstacle is not None):
                draw_no_shot(table, planner.view.world, preview.pose, preview.place_of(enemy), attack.refusal.sketch)
            elif enemy == planner.target and not paths_of(attack):
                table.line([preview.pose, preview.place_of(enemy)], TARGET, 2)
        self._draw_paths(table, pieces)

    def _draw_paths(self, table: Table, pieces: Mapping[int, Piece]) -> None:
        plan, ready = self.plan, self.planner.ready
        if plan:
            draw_path(table, traced(*plan.paths_on_failure), PENALTY, 0, dash=5)
            for knock in plan.knocks:
                draw_path(table, traced(*knock.paths), BONUS, table.radius(pieces[knock.unit]) * 0.8, dash=5)
        figure = plan and plan.paths and plan.flourish and Flight(plan.paths, plan.flourish, table.medium.aloft)
        line, colour = track(figure) if figure else traced(*self.paths), PENALTY if ready and ready.refusal else TEXT
        draw_path(table, line, colour, table.radius(pieces[self.planner.unit]) * 0.8)

    def over_miniatures(self, table: Table, pieces: Mapping[int, Piece], labels: Labels) -> None:
        planner, own = self.planner, self.planner.preview.own
        ghosts = {knock.unit: knock.paths[-1].end for knock in (self.plan.knocks if self.plan else ()) if knock.paths}
        for unit, pose in (ghosts | ({planner.unit: self.ghost} if self.ghost else {})).items():
            ghost = replace(pieces[unit], pose=pose)
            enemy = unit != planner.unit
            art.draw_ghost(*table.placed(ghost), refused=not enemy and is_barred(planner.ready), enemy=enemy)
            labels.taken.append(table.area(ghost))
        if kept := self._kept_for_button(table):
            labels.taken.append(kept)
        if planner.point and own and not self.paths:
            labels.taken.append(self._ghost_area(table, pieces))
            draw_brackets(table, labels.taken[-1], PENALTY if own.refusal else TARGET)
        if own and own.refusal:
            draw_obstacle(table, planner.view.world, own.refusal.sketch)
        if planner.target is not None and planner.preview.targets[planner.target].forecast:
            draw_brackets(table, self._target_area(table, pieces, planner.target).inflate(6, 6), TARGET)

    def draw_handle(self, table: Table, pieces: Mapping[int, Piece], labels: Labels) -> Vector2 | None:
        """On the ghost's bow, to swing it by. Returns where it is."""
        if not (self.planner.swings and self.paths):
            return None
        handle = draw_handle(table, self.paths[-1].end, table.radius(pieces[self.planner.unit]))
        labels.taken.append(handle)
        return Vector2(handle.center)

    def label_targets(self, table: Table, pieces: Mapping[int, Piece], labels: Labels) -> dict[int, FRect]:
        """Returns each enemy's chip, which stands for it under the pointer."""
        preview, target, chips = self.planner.preview, self.planner.target, {}
        for enemy in sorted((*preview.targets, *preview.awaited), key=lambda enemy: enemy != target):
            if enemy in preview.spared or (pieces[enemy].shape and preview.own and enemy != target):
                continue
            if chip := self._chip(labels, self._target_area(table, pieces, enemy), preview, enemy, enemy == target):
                chips[enemy] = chip
        for knock in self.plan.knocks if self.plan else ():
            if labels.is_in_sight(table.lens.on_screen(pieces[knock.unit].pose)):
                labels.tag(table.area(pieces[knock.unit]), worded(knock.label), SECONDARY if knock.in_vain else BONUS)
        return chips

    def _chip(self, labels: Labels, anchor: FRect, preview: Preview, enemy: int, is_target: bool) -> FRect | None:
        attack, name = preview.targets.get(enemy), ("chip", enemy)
        if not attack:
            labels.await_chip(anchor, name)
            return None
        if attack.forecast:
            gap = preview.after.setup.at_range(distance(preview.pose, preview.place_of(enemy)))
            return labels.chip(anchor, headline_of(attack), aside_on(attack.forecast, gap), lit=is_target, name=name)
        refusal = attack.refusal
        if refusal and self._is_worth_saying(refusal, is_target) and labels.is_in_sight(Vector2(anchor.center)):
            return labels.chip(anchor, worded(refusal.reason), icon="block", name=name)
        return None

    def _is_worth_saying(self, refusal: IllegalOrder, is_target: bool) -> bool:
        """In a crowd, only the target says why it cannot be attacked. After a move, only what can be drawn is said."""
        preview, drawn = self.planner.preview, any(part not in (None, ()) for part in refusal.sketch)
        is_crowd = len(preview.targets) + len(preview.awaited) > _CROWD
        return (drawn or not preview.own) if is_target else drawn and not is_crowd

    def label_order(
        self, table: Table, pieces: Mapping[int, Piece], labels: Labels, confirm: Callable[[], object] | None
    ) -> None:
        """Beside the ghost: the button that gives the order, or why it would be refused."""
        pen, own, anchor = labels.pen, self.planner.preview.own, self._ghost_area(table, pieces)
        text, kept = "", self._kept_for_button(table)
        if own and own.refusal:
            labels.chip(anchor, why_not(own.refusal), icon="block")
            if offer := own.refusal.offer:
                text = tr("Ram {target} instead…", target=called(offer.args[-1]))
        elif own and own.plan and own.forecast:
            text = tr("Leave the map") if own.plan.leaves_map else worded(own.forecast.title)
            text = tr("Escape") if own.plan.escapes else text
            if own.plan.collides:
                text = tr("Collide")
            elif not own.plan.leaves_map and in_doubt(own.forecast):
                text = f"{text} · {chance_of(own.forecast)}"
        if self.planner.sharing or self.planner.controls.question:
            return
        if text and not confirm and own and own.forecast and in_doubt(own.forecast):
            labels.chip(anchor, chance_of(own.forecast), worded(own.forecast.checks[0].roll.label), lit=True)
        elif text and confirm:
            # Outside the fan, so that a click meant to move the ghost can never give the order.
            room = self.room_to_drag(table)
            anchor = anchor.unionall(room).inflate(_CLEAR_OF_FAN, _CLEAR_OF_FAN)
            size = pen.measure(text, STRONG) + pen.measure(tr("Enter"), LABEL) + 36, 32
            if kept:
                labels.taken.remove(kept)
            area = labels.beside(anchor, size, BELOW, kept)
            self._button = ((table.lens, self.planner.action.key) if room else None), area
            colour = button_face(pen, Hotspot("confirm", area, confirm), lit=True)
            pen.text(text, (area.x + 11, area.centery - 1), STRONG, colour)
            key_cap(pen, tr("Enter"), (area.right - 7, area.centery))

    def room_to_drag(self, table: Table) -> list[FRect]:
        """Round the fan or the disc, if there is one."""
        ends = self._disc.points if self._disc else all_ends(self.planner.reach)
        corners = corners_of(ends)
        return [bounds(map(table.lens.on_screen, corners))] if len(set(corners)) > 1 else []

    def _kept_for_button(self, table: Table) -> FRect | None:
        """It keeps its place while the ghost is moved about, and the other labels go round it."""
        view, area = self._button
        return area if view == (table.lens, self.planner.action.key) else None

    def label_ranges(self, table: Table, labels: Labels) -> None:
        if (length := sum(abs(path.length) for path in self.paths)) and self.paths[0].length:
            middle = self.paths[0].pose_at(0.5)
            aside = [table.lens.on_screen(middle) + Vector2(gap, 0).rotate(middle.heading) for gap in (-26, 26)]
            labels.pill(str(table.setup.length(length)), aside)
        if self.plan and self.plan.paths_on_failure:
            end = self.plan.paths_on_failure[-1].end
            ghosts = (paths[-1].end for paths in (self.paths, *(knock.paths for knock in self.plan.knocks)) if paths)
            # Beside a ghost, it would be read as that ghost's name.
            if all(distance(end, ghost) * table.lens.zoom > 2 * _SIGHTS for ghost in ghosts):
                beyond = (table.lens.on_screen(end) + Vector2(0, -gap).rotate(end.heading) for gap in (44, 64))
                labels.pill(tr("If it fails"), beyond, PENALTY)
        for field in sorted(self._fields()[0], key=lambda field: len(field.arc.bands))[-1:]:
            arcs.name_bands(table, labels, field)

    @property
    def _disc(self) -> Circle | None:
        """Where a walk or a thrust can end. A shot at a point has its field of fire instead."""
        return self.planner.disc if self.paths else None

    def _ghost_area(self, table: Table, pieces: Mapping[int, Piece]) -> FRect:
        piece, point = pieces[self.planner.unit], self.planner.point
        if point and not self.paths:
            return FRect(0, 0, _SIGHTS, _SIGHTS).move_to(center=table.lens.on_screen(point))
        return table.area(piece).move_to(center=table.lens.on_screen(self.ghost or piece.pose))

    def _target_area(self, table: Table, pieces: Mapping[int, Piece], target: int) -> FRect:
        piece, pose = pieces[target], self.planner.preview.place_of(target)
        return table.area(piece if pose == piece.pose else replace(piece, pose=pose))

    def _fields(self) -> tuple[list[arcs.Field], list[arcs.Field]]:
        """The unit's own, and those of an enemy under the pointer."""
        planner, preview = self.planner, self.planner.preview
        enemy = planner.hovered if planner.hovered in preview.targets else None
        aiming = preview.targets or planner.pick in (Pick.POINT, Pick.TARGET)
        shooting = bool(aiming and (planner.pick is Pick.PATH or not planner.reach))
        if self._lit[0] != (facts := (preview.after, planner.chosen, bool(self.paths), shooting, enemy)):
            own = self._fields_of(preview, planner.unit) if shooting else []
            self._lit = facts, own, [] if enemy is None else self._fields_of(preview, enemy)
        return [field.best for field in self._lit[1]], [field.best for field in self._lit[2]]

    def _fields_of(self, preview: Preview, unit: int) -> list[Gradual[arcs.Field]]:
        """Of weapons that share an arc, the longest stands for all. At a point, only one that reaches as far counts."""
        world, chosen = preview.after.world, self.planner.chosen
        by_reach = sorted(self.planner.rules.arcs(preview.after, unit), key=lambda arc: len(arc.bands))
        if chosen and chosen.pick is Pick.POINT and unit == self.planner.unit and not self.paths:
            by_reach = [arc for arc in by_reach if arc.bands[-1][1] == chosen.radius]
        return [
            Gradual(arcs.survey(world, pose_of(world, unit), arc))
            for arc in {arc[:2]: arc for arc in by_reach}.values()
        ]
