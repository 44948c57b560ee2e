"""The settings, and the keys."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Event, FRect

from game.settings import PACES, SCALES, settings, settings_file
from game.text import LANGUAGES, tr
from game.ui.app import App
from game.ui.inputs import halves
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ESCAPE, USES, can_be_bound, cap, rebind
from game.ui.kit.lettering import BODY, LABEL, NAME, NOTE, STRONG, TITLE
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import GAP, HOVER, Column, button, button_face, panel
from game.ui.menus.scenery import MenuScreen
from game.ui.palette import ACCENT, INK, RULE, SECONDARY, TARGET
from game.ui.sound import Sound, play

_SIZE = (1040, 676)
_LABELS = 0.42  # of a row
_VOLUMES = range(0, 101, 10)
_KEY_COLUMNS = 3


def pace_label(pace: int) -> str:
    return f"×{pace}" if pace else tr("Skip")


class SettingsScreen(MenuScreen):
    """Each change holds, and is stored, at once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._on_keys = False
        self._rebinding = ""

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131ab8")
        area = panel(pen, FRect((0, 0), _SIZE).move_to(center=pen.area.center), ACCENT).inflate(-56, -40)
        column = Column(pen, *area.topleft, area.width)
        row = column.row(40)
        pen.text(tr("Settings"), row.midleft, TITLE)
        general, keys = halves(FRect(row.right - 320, row.y + 2, 320, 36))
        button(pen, "general", general, tr("General"), partial(self._turn, on_keys=False), lit=not self._on_keys)
        button(pen, "keys", keys, tr("Keys"), partial(self._turn, on_keys=True), lit=self._on_keys)
        column.rule(17)
        foot = FRect(area.x, area.bottom - 42, area.width, 42)
        if self._on_keys:
            self._draw_keys(column, foot)
        else:
            self._draw_general(column)
            tip = tr("They are kept in {file}", file=str(settings_file()))
            pen.hot(Hotspot("kept", pen.text(tr("Changes are kept."), foot.midright, NOTE, SECONDARY, RIGHT), tip=tip))
        button(pen, "back", foot.move_to(width=150), tr("Back"), self._app.back, keys=ESCAPE)

    def _turn(self, *, on_keys: bool) -> None:
        self._on_keys, self._app.keyboard.listener = on_keys, None

    def _draw_general(self, column: Column) -> None:
        pen, switch = column.pen, {False: tr("Off"), True: tr("On")}
        room = _setting(column, tr("Language"), tr("Of the interface, the log and the rulebook"))
        self._choices(pen, room, "language", {"": tr("The system’s"), **LANGUAGES})
        cramped = round(pen.scale * 100) < settings().scale
        note = tr("This window has room for {share}", share=tr("{figure}%", figure=round(pen.scale * 100)))
        room = _setting(column, tr("Interface scale"), note if cramped else tr("The size of panels and text"), cramped)
        self._choices(pen, room, "scale", {0: tr("Auto")} | {one: tr("{figure}%", figure=one) for one in SCALES})
        self._choices(pen, _setting(column, tr("Full screen"), tr("Also F11")), "full_screen", switch)
        self._draw_volume(pen, _setting(column, tr("Volume"), tr("Of the sound effects")))
        room = _setting(column, tr("Animations"), tr("How fast orders are shown. The log has it all."))
        self._choices(pen, room, "pace", {pace: pace_label(pace) for pace in PACES})
        room = _setting(column, tr("Reduced motion"), tr("No gliding camera, flashes or tumbling dice"))
        self._choices(pen, room, "reduced_motion", switch)
        room = _setting(column, tr("Lessons"), tr("The tutorial, and each system’s first-battle primer"))
        forget = partial(self._app.set, learnt=()) if settings().learnt else None
        button(pen, "relearn", room, tr("Offer them all again"), forget)

    def _choices(self, pen: Pen, room: FRect, key: str, labels: Mapping[Any, str]) -> None:
        for (value, label), face in zip(labels.items(), halves(room, len(labels)), strict=True):
            choose = partial(self._app.set, **{key: value})
            button(pen, f"{key} {value}", face, label, choose, lit=getattr(settings(), key) == value)

    def _draw_volume(self, pen: Pen, room: FRect) -> None:
        volume = settings().volume
        pen.text(tr("{figure}%", figure=volume) if volume else tr("Silent"), room.midright, STRONG, align=RIGHT)
        for level, cell in zip(_VOLUMES, halves(room.move_to(width=room.width - 70), len(_VOLUMES), 0), strict=True):
            hovered = pen.hot(Hotspot(f"volume {level}", cell, partial(self._set_volume, level), slides=True))
            height = 6 + (cell.height - 6) * level / _VOLUMES[-1]
            colour = ACCENT if level <= volume else SECONDARY if hovered else RULE
            pen.box((cell.x, cell.bottom - height, cell.width - 5, height), colour, radius=3)

    def _set_volume(self, level: int) -> None:
        if level != settings().volume:
            self._app.set(volume=level)
            play(Sound.DICE)

    def _draw_keys(self, column: Column, foot: FRect) -> None:
        pen, rows = column.pen, -(-len(USES) // _KEY_COLUMNS)
        columns = halves(column.row(rows * 44), _KEY_COLUMNS, 2 * GAP)
        waiting = self._rebinding if self._app.keyboard.listener else ""
        for index, usual in enumerate(USES):
            lane = columns[index // rows]
            face = FRect(lane.x, lane.y + 44 * (index % rows), lane.width, 40)
            _draw_key(pen, face, usual, partial(self._listen, usual), waiting=usual == waiting)
        if waiting:
            hint = tr("Press the new key, or Esc. If it is taken, the two trade places.")
        else:
            hint = tr("Enter gives an order, Esc goes back, and 1 to 9 choose. F6 rings the buttons; F7 is a pointer.")
        pen.text(hint, column.row(34).midleft, BODY, TARGET if waiting else SECONDARY, width=column.width)
        reset = partial(self._app.set, keys={}) if settings().keys else None
        button(
            pen, "usual keys", foot.move_to(width=240).move_to(right=foot.right), tr("Back to the usual keys"), reset
        )

    def _listen(self, usual: str) -> None:
        self._rebinding, self._app.keyboard.listener = usual, self._rebind

    def _rebind(self, event: Event) -> None:
        if can_be_bound(event):
            with self._app.reporting():
                rebind(self._rebinding, event.key)
        elif event.key not in ESCAPE:
            self._app.say(tr("Enter, Esc, the row of digits and the function keys cannot be given another use."))


def _setting(column: Column, label: str, note: str, warns: bool = False) -> FRect:
    """Take a row, and return the room beside its label."""
    pen, row = column.pen, column.row(72)
    pen.text(label, (row.x, row.centery - 11), NAME._replace(size=17))
    pen.text(note, (row.x, row.centery + 11), NOTE, TARGET if warns else SECONDARY, width=row.width * _LABELS - GAP)
    return FRect(0, 0, row.width * (1 - _LABELS), 40).move_to(midright=row.midright)


def _draw_key(pen: Pen, face: FRect, usual: str, listen: Callable[[], object], *, waiting: bool) -> None:
    colour, (in_battle, in_editor) = button_face(pen, Hotspot(f"key {usual}", face, listen), lit=waiting), USES[usual]
    key = pen.box((face.x + 6, face.y + 7, 76, 26), INK, HOVER, radius=5)
    pen.text("…" if waiting else cap(usual), key.center, LABEL, align=CENTRE, width=key.width - 4)
    lines = [str(in_battle)] * bool(in_battle) + [tr("In the editor: {use}", use=in_editor or "")] * bool(in_editor)
    for index, line in enumerate(lines):
        at = key.right + 10, face.centery + 16 * index - 8 * (len(lines) - 1)
        pen.text(
            line, at, NOTE if index else NAME, SECONDARY if index and not waiting else colour, width=face.width - 96
        )
