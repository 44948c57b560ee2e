"""A design as the garage shows it. All of it is worked out once, from a unit set out on an empty map."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from game.content.catalogues import stock_designs
from game.rules import rule_system
from game.text.language import translate
from game.turns.panels import Arc, Sheet
from game.ui.kit.words import capital, thing
from game.ui.scene.pieces import Piece, piece_of
from game.workshop.garage.bays import Kept
from game.workshop.garage.points import Appraisal, appraise, gun_by_gun
from game.workshop.garage.trials import Trial, arena_for, set_out


class Exhibit:
    """A stock design, unless it is `kept` in the garage."""

    def __init__(self, ruleset: str, name: str, kept: Kept | None = None) -> None:
        self.ruleset, self.name, self.kept = ruleset, name, kept
        self.design: Any = kept.design if kept else stock_designs(ruleset)[name]
        self.arena = arena_for(ruleset, self.design)

    @property
    def title(self) -> str:
        return self.name if self.kept else capital(thing(self.name))

    @property
    def role(self) -> str:
        return str(self.design.role) if self.kept else translate(self.design.role)

    @cached_property
    def trial(self) -> Trial:
        return set_out(self.ruleset, self.design)

    @cached_property
    def piece(self) -> Piece:
        piece = piece_of(rule_system(self.ruleset), self.trial.state, self.trial.unit)
        sprite, picture = self.design.sprite or self.name, self.kept.picture if self.kept else None
        return replace(piece, figure=replace(piece.figure, sprite=sprite, picture=picture))

    @cached_property
    def sheet(self) -> Sheet:
        """Without the crew, whose lines tell of a turn in battle."""
        return replace(rule_system(self.ruleset).sheet(self.trial.state, self.trial.unit), stations=())

    @cached_property
    def arcs(self) -> dict[str, tuple[Arc, ...]]:
        """Of each weapon."""
        return {name: arcs for name, (_, arcs) in gun_by_gun(self.ruleset, self.design).items()}

    @cached_property
    def appraisal(self) -> Appraisal:
        return appraise(self.ruleset, self.design)
