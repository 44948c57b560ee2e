"""A design being worked on. Each sound state of it is saved at once, and a faulty one never is."""

from typing import Any

from pydantic import ValidationError

from game.content.designs import VEHICLES
from game.content.keys import as_typed, at, named_at, with_value
from game.content.problems import findings_in
from game.rules import rule_system
from game.turns.spec import Finding
from game.turns.steward import Keys
from game.workshop.garage.bays import Kept
from game.workshop.garage.keeping import Garage, changed_elsewhere
from game.workshop.garage.points import appraise
from game.workshop.garage.trials import set_out
from game.workshop.garage.variants import as_variant, in_full
from game.workshop.history import History

POINTS = "points"


class Blueprint(History[Keys]):
    """`keys` are as typed, faults and all, and `kept` is the design as it was last saved.

    If a change raises as `Garage`'s do, its keys are held but not saved.
    """

    def __init__(self, garage: Garage, kept: Kept) -> None:
        self.garage, self.kept, self._ruleset = garage, kept, garage.ruleset
        super().__init__()
        self._start_from(kept)

    @property
    def is_saved(self) -> bool:
        return self.keys == self._saved

    @property
    def _version(self) -> Keys:
        return self.keys

    def change(self, keys: Keys) -> None:
        """Its points follow the estimate until others are typed."""
        if (keys := as_typed(keys)) != self.keys:
            self._remember()
            self._take(keys)

    def _restore(self, version: Keys) -> None:
        self._take(version, repriced=False)

    def take_back(self) -> None:
        """An undo that cannot be redone."""
        self.undo()
        self._later.clear()

    def save(self) -> None:
        """Again, after the file could not be written."""
        self._take(self.keys)

    def rename(self, name: str) -> None:
        self.follow_the_file()
        self.kept = self.garage.rename(self.kept, name)

    def follow_the_file(self) -> None:
        """What was typed there by hand comes first, and the form's keys are then one Undo away."""
        if (kept := self.garage.now(self.kept)).text != self.kept.text:
            self._earlier.append(self.keys)
            self._start_from(kept)
            raise changed_elsewhere(kept)

    def _start_from(self, kept: Kept) -> None:
        self.kept = kept
        self.keys = self._saved = in_full(self._ruleset, named_at(kept.data, VEHICLES, kept.name))
        self.faults: list[Finding] = []
        self._estimate = appraise(self._ruleset, kept.design).points

    def _take(self, keys: Keys, *, repriced: bool = True) -> None:
        self.keys, self.faults = keys, []
        self.follow_the_file()
        if not (design := self._vetted()):
            return
        estimate = appraise(self._ruleset, design).points
        if at(keys, POINTS) is None or (repriced and at(keys, POINTS) == str(self._estimate)):
            self.keys = with_value(keys, (POINTS,), str(estimate))
        self._estimate, typed = estimate, named_at(self.kept.data, VEHICLES, self.kept.name)
        self.kept = self.garage.change(self.kept, as_variant(self._ruleset, self.keys, typed))
        self._saved = self.keys

    def _vetted(self) -> Any:
        try:
            design = rule_system(self._ruleset).design_model.model_validate(self.keys)
        except ValidationError as error:
            self.faults = list(findings_in(error))
            return None
        self.faults = set_out(self._ruleset, design).faults
        return None if self.faults else design
