"""libyaml, given a mended text, reads what PyYAML's own parser reads in the real one."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.quirks import events_despite_quirks, has_quirks
from game.content.syntax import parsed
from tests.content.test_any_file import SEEDED

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="only with libyaml")

WORDS = st.sampled_from(["a", "é", "x:[", "x:,", "b c", "a:1", r"\ud83d\uDE00", r"\\ud83d", r"\udbff", "🚗", ""])
TEXTS = st.builds(str.format, st.sampled_from(["{}", "{}", "'{}'", '"{}"']), WORDS)
COLONS = st.sampled_from([":", ":", ": ", " :"])


def bracketed(inner):
    entries = st.lists(st.one_of(inner, st.tuples(TEXTS, COLONS, inner).map("".join)), max_size=3)
    commas = st.sampled_from([",", ", ", ",\n   ", ", # x:[\n   "])
    return st.builds(
        lambda ends, comma, each: ends[0] + comma.join(each) + ends[1], st.sampled_from(["[]", "{}"]), commas, entries
    )


VALUES = st.recursive(TEXTS, bracketed, max_leaves=6)
LINES = st.builds(
    str.format, st.sampled_from(["k: {}", "k:\n- {}", "k:\n- x:{}", "k: |\n  {}", "k: >\n  {}\n  z"]), VALUES
)
FILES = st.lists(LINES, min_size=1, max_size=3).map("\n".join)


def told(events):
    """The two parsers place an empty value a column apart."""
    nodes = (
        (type(one), getattr(one, "value", None), one.start_mark) for one in events if isinstance(one, yaml.NodeEvent)
    )
    return [(kind, value, value != "" and (mark.line, mark.column)) for kind, value, mark in nodes]


@pytest.mark.parametrize(
    "text",
    [
        "a: {at:[1, 2], crew:{ada:, bob:}, hull: 3}",
        r'{"title": "\ud83d\uDE97 x:[", "a": ["\\ud83d", {b:[1]}]}',
        "a: {b:[1]} # c:[\nd: |\n  e:[ \\ud83d\nf: 'g:,'",
    ],
)
def test_what_libyaml_refuses_is_read_with_its_help(text):
    with pytest.raises(yaml.YAMLError):
        list(yaml.parse(text, yaml.CBaseLoader))
    assert has_quirks(text)
    assert told(events_despite_quirks(text)) == told(yaml.parse(text, yaml.BaseLoader))


@pytest.mark.parametrize("text", ["- x:[1]", "a: x:[1]", 'a: {b:[1], c: "\\t"}', 'a: ["\\ud83d", "\\ue83d", \ue83d]'])
def test_what_only_looks_like_a_quirk_or_its_mending_is_read_as_typed(text):
    assert parsed(text, told) == told(yaml.parse(text, yaml.BaseLoader))


@settings(SEEDED, max_examples=150)
@given(FILES)
def test_any_text_that_pyyaml_reads_is_read_alike(text):
    try:
        expected = told(yaml.parse(text, yaml.BaseLoader))
    except yaml.YAMLError:
        return
    assert parsed(text, told) == expected
