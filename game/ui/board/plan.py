"""A planner on the board: the fan, the ghost, its arcs, and the odds on every enemy."""

from collections.abc import Callable, Mapping

import pygame
from pygame import FRect, Surface, Vector2

from game.text import percent, tr
from game.turns.panels import Pick
from game.turns.queries import Prospect
from game.ui import art
from game.ui.art.sketch import faded
from game.ui.board import arcs
from game.ui.board.fan import Fan, all_ends, fan_of, mark_fan, shade_fan
from game.ui.board.labels import BELOW, Labels
from game.ui.board.sketches import draw_brackets, draw_no_shot, draw_obstacle, draw_path
from game.ui.board.table import Table
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import LABEL, STRONG
from game.ui.kit.widgets import button_face, key_cap
from game.ui.kit.words import capital, metres, why_not, worded
from game.ui.palette import INK, PENALTY, TARGET, TEXT, THREAT
from game.ui.scene.pieces import Piece
from game.ui.scene.planner import Planner
from game.ui.scene.preview import Preview, in_doubt, is_barred, paths_of
from game.world.geometry import Path, Pose, distance
from game.world.units import pose_of

_DIMMING = 0.11
_CLEAR_OF_FAN = 20


class PlanPainter:
    """Keeps what is slow to make for as long as the plan and the camera stay as they are."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self._fans: dict[tuple[str, int | None], Fan] = {}
        self._lit: tuple[object, list[arcs.Field], list[arcs.Field]] = (None, [], [])
        self._layer: tuple[object, Surface | None] = (None, None)

    @property
    def fan(self) -> Fan | None:
        key = self.planner.action.key, self.planner.choice
        if self.planner.reach and key not in self._fans:
            self._fans[key] = fan_of(self.planner)
        return self._fans.get(key)

    @property
    def paths(self) -> tuple[Path, ...]:
        return paths_of(self.planner.ready) or ((self.planner.path,) if self.planner.path else ())

    @property
    def ghost(self) -> Pose | None:
        return self.paths[-1].end if self.paths else None

    def under_miniatures(self, table: Table, pieces: Mapping[int, Piece]) -> None:
        planner, preview, ready = self.planner, self.planner.preview, self.planner.ready
        fields, threat = self._fields()
        table.surface.blit(self._shading(table, fields, threat))
        for field in fields:
            arcs.outline_field(table, field)
        for field in threat:
            arcs.outline_threat(table, field)
        if self.fan:
            mark_fan(table, self.fan, planner.reach[planner.notch])
        for enemy in preview.threats:
            table.line([pieces[enemy].pose, preview.pose], THREAT, 2, dash=4, inked=False)
        for enemy, attack in preview.targets.items():
            if attack.refusal and (enemy == planner.target or attack.refusal.sketch.obstacle is not None):
                draw_no_shot(table, planner.view.world, preview.pose, pieces[enemy].pose, attack.refusal.sketch)
            elif enemy == planner.target and not paths_of(attack):
                table.line([preview.pose, pieces[enemy].pose], TARGET, 2)
        clearance = table.radius(pieces[planner.unit]) * 0.8
        for path in ready.plan.paths_on_failure if ready and ready.plan else ():
            draw_path(table, path, PENALTY, 0, dash=5)
        for path in self.paths:
            draw_path(table, path, PENALTY if ready and ready.refusal else TEXT, clearance)

    def over_miniatures(self, table: Table, pieces: Mapping[int, Piece], labels: Labels) -> None:
        planner = self.planner
        if ghost := self.ghost:
            figure, refused = pieces[planner.unit].figure, is_barred(planner.ready)
            art.draw_ghost(table.surface, figure, table.pixel(ghost), ghost.heading, table.zoom, refused=refused)
            labels.taken.append(self._ghost_area(table, pieces))
        if (own := planner.preview.own) and own.refusal:
            draw_obstacle(table, planner.view.world, own.refusal.sketch)
        if planner.target is not None and planner.preview.targets[planner.target].forecast:
            draw_brackets(table, table.area(pieces[planner.target]).inflate(6, 6), TARGET)

    def label_targets(self, table: Table, pieces: Mapping[int, Piece], labels: Labels) -> dict[int, FRect]:
        """Returns each enemy's chip, which stands for it under the pointer."""
        preview, target, chips = self.planner.preview, self.planner.target, {}
        for enemy, attack in preview.targets.items():
            anchor = table.area(pieces[enemy])
            if attack.forecast:
                detail = metres(distance(preview.pose, pieces[enemy].pose))
                chips[enemy] = labels.chip(anchor, _headline(attack), detail, lit=enemy == target)
            elif attack.refusal and (enemy == target or any(part not in (None, ()) for part in attack.refusal.sketch)):
                chips[enemy] = labels.chip(anchor, worded(attack.refusal.reason), icon="block")
        return chips

    def label_order(
        self, table: Table, pieces: Mapping[int, Piece], labels: Labels, confirm: Callable[[], object] | None
    ) -> None:
        """Beside the ghost: the button that gives the order, or why it would be refused."""
        pen, own, anchor = labels.pen, self.planner.preview.own, self._ghost_area(table, pieces)
        text = ""
        if own and own.refusal:
            labels.chip(anchor, why_not(own.refusal), icon="block")
            if offer := own.refusal.offer:
                text = tr("Ram {target} instead…", target=capital(offer.args[-1]))
        elif own and own.plan and own.forecast:
            text = tr("Leave the map") if own.plan.leaves_map else worded(own.forecast.title)
            if own.plan.collides:
                text = tr("Collide")
            elif not own.plan.leaves_map and any(map(in_doubt, own.forecast.checks)):
                text = f"{text} · {percent(own.forecast.chance)}"
        if text and confirm:
            # Outside the fan, so that a click meant to move the ghost can never give the order.
            spots = [table.lens.on_screen(end) for end in all_ends(self.planner.reach)]
            anchor = FRect(spots[0], (1, 1)).unionall([FRect(spot, (1, 1)) for spot in spots]) if spots else anchor
            anchor.inflate_ip(_CLEAR_OF_FAN, _CLEAR_OF_FAN)
            area = labels.beside(anchor, (pen.measure(text, STRONG) + pen.measure(tr("Enter"), LABEL) + 36, 32), BELOW)
            colour = button_face(pen, Hotspot("confirm", area, confirm), lit=True)
            pen.text(text, (area.x + 11, area.centery - 1), STRONG, colour)
            key_cap(pen, tr("Enter"), (area.right - 7, area.centery))

    def label_ranges(self, table: Table, labels: Labels) -> None:
        for path in self.paths[:1] if self.paths and self.paths[0].length else ():
            middle = path.pose_at(0.5)
            aside = [table.lens.on_screen(middle) + Vector2(gap, 0).rotate(middle.heading) for gap in (-26, 26)]
            labels.pill(metres(abs(path.length)), aside)
        for field in sorted(self._fields()[0], key=lambda field: len(field.arc.bands))[-1:]:
            arcs.name_bands(table, labels, field)

    def _ghost_area(self, table: Table, pieces: Mapping[int, Piece]) -> FRect:
        piece = pieces[self.planner.unit]
        return table.area(piece).move_to(center=table.lens.on_screen(self.ghost or piece.pose))

    def _fields(self) -> tuple[list[arcs.Field], list[arcs.Field]]:
        """The unit's own, and those of an enemy under the pointer."""
        planner, preview = self.planner, self.planner.preview
        enemy = planner.hovered if planner.hovered in preview.targets else None
        if self._lit[0] != (preview, enemy):
            shooting = preview.targets and (planner.pick is Pick.PATH or not planner.reach)
            own = self._fields_of(preview, planner.unit) if shooting else []
            self._lit = (preview, enemy), own, [] if enemy is None else self._fields_of(preview, enemy)
        return self._lit[1:]

    def _fields_of(self, preview: Preview, unit: int) -> list[arcs.Field]:
        world = preview.after.world
        return [arcs.field_of(world, pose_of(world, unit), arc) for arc in self.planner.rules.arcs(preview.after, unit)]

    def _shading(self, table: Table, fields: list[arcs.Field], threat: list[arcs.Field]) -> Surface:
        key, (drawn, layer) = (self._lit[0], table.lens, table.surface.size), self._layer
        if layer is None or layer.size != table.surface.size:
            layer = Surface(table.surface.size, pygame.SRCALPHA)
        if key != drawn:
            layer.fill(faded(INK, _DIMMING))
            if fields:
                arcs.light_fields(layer, table, fields)
            if threat:
                arcs.hatch_fields(layer, table, threat)
            if self.fan:
                shade_fan(layer, table, self.fan)
            self._layer = key, layer
        return layer


def _headline(attack: Prospect) -> str:
    assert attack.forecast
    if not attack.forecast.checks:
        return worded(attack.forecast.title)
    chance = percent(attack.forecast.chance)
    return tr("{chance} hit", chance=chance) if attack.forecast.exact else tr("about {chance} hit", chance=chance)
