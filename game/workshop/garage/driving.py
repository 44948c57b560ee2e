"""A test drive."""

from contextlib import suppress
from random import Random

from game.content.catalogues import stock_designs
from game.content.problems import BadFile
from game.content.scenario import Scenario
from game.text import msg
from game.workshop.callsigns import callsigns
from game.workshop.garage.bays import Kept
from game.workshop.garage.trials import arena_for
from game.workshop.landscapes import STYLES
from game.workshop.skirmish import Skirmish, designs_for, drawn_force

_TITLE = msg("On the test track").id
_MAPS_TRIED = 8


def drive(ruleset: str, name: str, kept: Kept | None, seed: int) -> Scenario | None:
    """It alone, against stock designs of about its points. None if no map has room for it, or no rival its medium."""
    design = kept.design if kept else stock_designs(ruleset)[name]
    arena = arena_for(ruleset, design)
    if design.medium not in (None, arena.medium):
        return None
    armed = {rival: one.points for rival, one in designs_for(ruleset, arena).items() if one.weapons}
    forces, styles = ((name,), drawn_force(armed, design.points, Random(seed))), list(STYLES[arena.medium])
    for attempt in range(seed, seed + _MAPS_TRIED):
        skirmish = Skirmish(ruleset, arena, styles[attempt % len(styles)], design.points, attempt, forces)
        with suppress(BadFile):
            return skirmish._replace(own=(kept,) if kept else (), title=_TITLE, callsigns=callsigns(seed)).scenario()
    return None
