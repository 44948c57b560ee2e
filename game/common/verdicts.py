"""How rolls turn out, in the words that every system uses."""

from game.text import msg
from game.turns.events import Tone, Verdict
from game.turns.forecast import Outcome

HIT = Verdict(msg("Hit"), Tone.HIT)
HALF = Verdict(msg("Half"), Tone.HALF)
MISS = Verdict(msg("Miss"), Tone.PLAIN)
PASSED = Verdict(msg("Passed"), Tone.GOOD)
FAILED = Verdict(msg("Failed"), Tone.BAD)


def pass_or_fail(chance: float) -> tuple[Outcome, ...]:
    return Outcome("success", PASSED, max(0.0, chance)), Outcome("failure", FAILED, max(0.0, 1 - chance))
