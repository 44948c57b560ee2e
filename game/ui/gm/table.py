"""The desk's page for the people at the table: who plays, who rolls real dice, and what they are shown."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.battle.gm import desk
from game.battle.match import Match
from game.text import Message, msg, tr
from game.turns.referee import forces
from game.turns.steward import Hand
from game.ui.app import App
from game.ui.gm.gallery import close_gallery, open_gallery
from game.ui.inputs import ROW, choice_box, heading, labelled, switch_row
from game.ui.kit.widgets import Column, button
from game.ui.kit.words import PLAYERS, called, worded
from game.ui.play.sitting import Sitting
from game.world.units import name_of

# No side can have these names.
_CLOSED, _ALL = '"closed"', '"all"'


def hands_in(match: Match) -> list[tuple[int, Hand]]:
    world = match.state.world
    return [(unit, hand) for unit, _ in forces(world) for hand in match.rules.steward.hands(world, unit)]


class TableTab:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app, self._sitting, self._match = app, sitting, sitting.match

    def draw(self, column: Column) -> None:
        app, match, gallery = self._app, self._match, self._sitting.gallery
        heading(column, tr("Who plays"))
        controls = {control: str(label) for control, (label, _) in PLAYERS.items()}
        for side, seat in match.seats.items():
            choice_box(
                app,
                column.pen,
                f"seat {side}",
                labelled(column, worded(side)),
                controls,
                seat.control,
                partial(self._seat, side),
            )
        heading(column, tr("The players’ screen"))
        views = {_CLOSED: tr("No second window")} | {
            side: tr("What {side} sees", side=worded(side)) for side in match.seats
        }
        shown = _CLOSED if not gallery else gallery.viewer or _ALL
        choice_box(
            app,
            column.pen,
            "gallery",
            labelled(column, "", 0),
            views | {_ALL: tr("What every side sees")},
            shown,
            self._show,
        )
        heading(column, tr("Dice typed in from the table"))
        every = match.custom.every_roll
        change = msg("is asked about no other roll") if every else msg("is asked about every roll")
        switch_row(
            column,
            "every roll",
            tr("Ask me about every roll"),
            partial(self._customise, change, every_roll=not every),
            on=every,
        )
        if desk.can_reopen(match):
            area, tip = column.row(ROW + 4).inflate(0, -8), tr("With the dice of those who roll at the table")
            button(column.pen, "reopen", area, tr("Roll the opening again"), self._sitting.reopen, tip=tip)
        for unit, hand in hands_in(match):
            name = name_of(match.state.world, unit)
            label = tr("{name} ({unit})", name=worded(hand.name), unit=called(name))
            on = (unit, hand.name) in match.custom.typed
            switch_row(column, f"typed {name} {hand.name}", label, partial(self._flip, unit, hand.name), on=on)

    def _seat(self, side: str, control: str) -> None:
        if control != self._match.seats[side].control:
            desk.seat(self._match, side, control, PLAYERS[control][0])
            self._sitting.catch_up()

    def _show(self, view: str) -> None:
        if view == _CLOSED:
            close_gallery(self._app, self._sitting)
        else:
            open_gallery(self._app, self._sitting, None if view == _ALL else view)

    def _flip(self, unit: int, who: str) -> None:
        typed = self._match.custom.typed
        if (unit, who) in typed:
            others = tuple(one for one in typed if one != (unit, who))
            self._customise(msg("the game rolls for {name}", name=who), typed=others)
        else:
            self._customise(msg("{name} rolls at the table", name=who), typed=(*typed, (unit, who)))

    def _customise(self, note: Message, **changes: Any) -> None:
        self._match.custom = replace(self._match.custom, **changes)
        desk.note(self._match, desk.aside(note))
        self._sitting.catch_up()
