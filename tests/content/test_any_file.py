"""Whatever a file holds, it opens or it is refused with a place and a reason."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.battle.match import Match, Seat
from game.content.document import Document
from game.content.keys import as_typed, with_value
from game.content.problems import BadFile
from game.content.scenario import scenario_in
from game.rules import MODULES
from game.workshop import typing_out
from tests.battle.duel import DUEL
from tests.systems import duel_in

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=60)
FIGURES = st.sampled_from(["0", "-1", "1", "30", "0.001", "1e6", "nan", "1,5", "30D", "100%", "none", "alpha", "pit"])
VALUES = st.recursive(
    FIGURES | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIGURES, inner, max_size=2),
    max_leaves=4,
)
MISSION = {
    "rounds": 9,
    "map": {
        "size": [240, 160],
        "terrain": [{"kind": "building", "name": "hut", "polygon": [[110, 60], [120, 60], [120, 66]]}],
        "zones": {"pit": {"circle": {"at": [20, 20], "radius": 5}}},
    },
    "triggers": [{"when": {"damaged": "alpha", "down_to": "50%"}, "do": [{"victory": "red"}]}],
    "sides__blue__objectives": [{"destroy": "bravo"}, {"hold": "pit"}],
}


def places_in(data, place=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*place, key)
        yield from places_in(value, (*place, key))


def tried(text):
    try:
        scenario = scenario_in(Document(Path("any.yaml"), text))
    except BadFile as bad:
        problems = bad.problems
    else:
        match = Match(scenario.opening, dict.fromkeys(scenario.sides, Seat("random")), 1)
        return match.decision and match.play(match.computer_order(match.decision))
    assert any(problem.severity == "error" for problem in problems)
    assert all(1 <= one.line <= len(text.splitlines()) + 1 and str(one).encode() for one in problems)
    return None


@pytest.mark.parametrize("ruleset", MODULES)
@settings(SEEDED, max_examples=20)
@given(st.data())
def test_any_value_in_any_place(ruleset, draws):
    data = as_typed(duel_in(ruleset, **MISSION))
    for _ in range(draws.draw(st.integers(1, 3))):
        data = with_value(data, draws.draw(st.sampled_from(list(places_in(data))[1:])), draws.draw(VALUES))
    tried(typing_out.document(data))


@SEEDED
@given(st.integers(0, len(DUEL)), st.integers(0, 9), st.text("[]{}:,-&*!|>'\"#%?<\t\r\n é“\u00a0\u2028a1", max_size=4))
def test_any_slip_in_the_text(start, lost, typed):
    tried(DUEL[:start] + typed + DUEL[start + lost :])


@SEEDED
@given(
    st.dictionaries(
        st.text("no07 :#é'", min_size=1, max_size=4), VALUES | st.text("ab~:,'\"\\ -"), min_size=1, max_size=3
    )
)
def test_what_is_typed_out_reads_back(data):
    assert Document(Path("any.yaml"), typing_out.document(data)).data == data
