"""The desk's page for dice: calling for a roll, and standing modifiers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError

from game.battle.gm import calls
from game.battle.gm.desk import Deed
from game.content.problems import findings_in
from game.dice import BadCode, Code, Request, Thrower
from game.text import msg, tr
from game.turns.asking import difficulty_in
from game.turns.orders import IllegalOrder
from game.turns.rulings import RULE, Rulings
from game.turns.state import BATTLE
from game.turns.steward import Hand
from game.ui.app import App
from game.ui.form import Form
from game.ui.gm.table import hands_in
from game.ui.inputs import ROW, choice_box, heading, labelled, switch_row, text_box
from game.ui.kit.lettering import NOTE
from game.ui.kit.widgets import Column, button
from game.ui.kit.words import called, minus, worded
from game.ui.play.handling import Handling
from game.ui.play.sitting import Sitting
from game.world.units import fighting, name_of

_OTHER, _WEATHER = "other", "weather"


class RollsTab:
    def __init__(self, app: App, sitting: Sitting, handling: Handling, do: Callable[[Deed], object]) -> None:
        self._app, self._match, self._handling, self._do = app, sitting.match, handling, do
        self._rules = sitting.match.rules
        self._picks = {"who": "", "skill": "0", "name": "", "dice": "", "difficulty": "", "for": str(BATTLE)}
        self._secret = False
        self._keys: dict[str, Any] = {}

    def draw(self, column: Column) -> None:
        if hands := {f"{unit} {hand.name}": (unit, hand) for unit, hand in hands_in(self._match)}:
            self._draw_call(column, hands)
        self._draw_modifiers(column)

    def _box(self, column: Column, key: str, label: str, words: dict[str, str]) -> str:
        chosen = self._picks[key] if self._picks[key] in words else next(iter(words))
        choice_box(
            self._app, column.pen, key, labelled(column, label), words, chosen, partial(self._picks.__setitem__, key)
        )
        return chosen

    def _text(self, column: Column, key: str, label: str, hint: str) -> None:
        area = labelled(column, label)
        text_box(
            self._app,
            column.pen,
            f"roll {key}",
            area,
            self._picks[key],
            partial(self._picks.__setitem__, key),
            hint=hint,
        )

    def _draw_call(self, column: Column, hands: dict[str, tuple[int, Hand]]) -> None:
        world = self._match.state.world
        heading(column, tr("Call for a roll"))
        # The picked unit's come first.
        order = sorted(hands, key=lambda key: hands[key][0] != self._handling.picked)
        names = {
            key: tr("{name} ({unit})", name=worded(hands[key][1].name), unit=called(name_of(world, hands[key][0])))
            for key in order
        }
        unit, hand = hands[self._box(column, "who", tr("Who"), names)]
        skills = {str(index): f"{worded(roll.label)}  {minus(roll.code)}" for index, roll in enumerate(hand.skills)}
        if (skill := self._box(column, "skill", tr("Skill"), skills | {_OTHER: tr("Another skill")})) == _OTHER:
            self._text(column, "name", tr("Name"), tr("Skill"))
            self._text(column, "dice", tr("Dice"), str(hand.skills[0].code))
        self._text(column, "difficulty", tr("Difficulty"), str(self._rules.steward.difficulty(world)))
        switch_row(
            column,
            "secret",
            tr("Keep it from the players"),
            lambda: setattr(self, "_secret", not self._secret),
            on=self._secret,
        )
        button(
            column.pen,
            "call",
            column.row(ROW + 4).inflate(0, -6),
            tr("Call for it"),
            partial(self._call, unit, hand, skill),
        )

    def _call(self, unit: int, hand: Hand, skill: str) -> None:
        with self._app.reporting():
            mark = difficulty_in(
                self._picks["difficulty"] or str(self._rules.steward.difficulty(self._match.state.world))
            )
            roll = self._other_skill(unit, hand.skills[0].code) if skill == _OTHER else hand.skills[int(skill)]
            self._do(partial(calls.call_roll, Thrower(unit, hand.name), roll, mark, secret=self._secret))

    def _other_skill(self, unit: int, like: Code) -> Request:
        """On the system's own kind of dice. A bare number is its level: a bonus to one die, or the size of a pool."""
        try:
            code = Code.parse(self._picks["dice"], like.sides) if self._picks["dice"] else like
        except BadCode:
            raise IllegalOrder("bad_dice_code", msg("a modifier is a number or dice, such as +2 or -1D")) from None
        dice, pips = (code.dice + code.pips, 0) if like.hit_from else (code.dice or int(like.sides != 6), code.pips)
        label = msg("{skill}", skill=self._picks["name"]) if self._picks["name"] else msg("Skill")
        return Request.plain(label, Code(dice, pips, 1, like.sides, 1, like.floor, like.hit_from), RULE, unit)

    def _draw_modifiers(self, column: Column) -> None:
        world, pen = self._match.state.world, column.pen
        heading(column, tr("Standing modifiers"))
        for entity, laid in world.all(Rulings):
            for index, ruling in enumerate(laid.rulings):
                row, whose = column.row(ROW - 4), "" if entity == BATTLE else f"{called(name_of(world, entity))} · "
                pen.text(whose + worded(ruling.wording), row.midleft, NOTE, width=row.width - 32)
                lift = partial(self._do, partial(calls.lift_modifier, entity, index))
                button(
                    pen,
                    f"lift {entity} {index}",
                    (row.right - 26, row.y + 2, 26, 26),
                    "",
                    lift,
                    icon="cross",
                    tip=tr("Remove"),
                )
        units = {str(entity): called(unit.name) for entity, unit in fighting(world)}
        whom = self._box(
            column, "for", tr("For"), {str(BATTLE): tr("Everyone"), _WEATHER: tr("Everyone, as the weather")} | units
        )
        model = self._rules.weather_model if whom == _WEATHER else self._rules.ruling_model
        self._keys = {key: value for key, value in self._keys.items() if key in model.model_fields}
        Form(self._app, model, lambda: self._keys, partial(setattr, self, "_keys")).draw(column)
        button(pen, "lay down", column.row(ROW + 4).inflate(0, -6), tr("Apply"), partial(self._lay_down, whom, model))

    def _lay_down(self, whom: str, model: Any) -> None:
        try:
            spec = model.model_validate(self._keys)
        except ValidationError as error:
            self._app.say(worded(next(findings_in(error)).message))
            return
        self._keys = {}
        self._do(
            partial(calls.change_weather, self._rules, spec)
            if whom == _WEATHER
            else partial(calls.add_modifier, int(whom), spec)
        )
