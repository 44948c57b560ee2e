"""Each French rulebook says what the English one does, as far as a program can tell."""

import re
from collections import Counter
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from game.rules import MODULES

ENGLISH = Path(__file__).parents[1] / "docs" / "rules"
FRENCH = ENGLISH / "fr"
MARKS = {"Source": "Source", "House": "Maison", "Departure": "Écart"}
# With its sign and its dice, or as the number of a rule.
FIGURE = re.compile(r"[+−×]?[A-Zd]?\d+(?:\.\d+)?(?:D(?:\+\d)?)?")

pytestmark = pytest.mark.parametrize("page", [f"{ruleset}.md" for ruleset in MODULES])


def tokens(path):
    return MarkdownIt("commonmark").enable("table").parse(path.read_text("utf-8"))


def passages(path):
    """Each heading, paragraph and cell."""
    return [token for token in tokens(path) if token.type == "inline"]


def pairs(page):
    return zip(passages(ENGLISH / page), passages(FRENCH / page), strict=True)


def parts(passage, kind):
    return [part.content for part in passage.children if part.type == kind]


def figures(passage):
    return Counter(FIGURE.findall(re.sub(r"(?<=\d),(?=\d)", ".", " ".join(parts(passage, "text")))))


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_it_has_the_same_headings_lists_tables_and_rows(page):
    english, french = ([(one.type, one.tag) for one in tokens(folder / page)] for folder in (ENGLISH, FRENCH))
    assert french == english


def test_each_cell_and_paragraph_has_the_same_figures_and_rule_numbers(page):
    for english, french in pairs(page):
        assert figures(french) == figures(english), french.content


def test_keys_orders_and_examples_are_left_as_they_are_typed(page):
    for english, french in pairs(page):
        assert sorted(parts(french, "code_inline")) == sorted(parts(english, "code_inline")), french.content
    english, french = (
        [re.sub(r"#.*", "", one.content) for one in tokens(folder / page) if one.type == "fence"]
        for folder in (ENGLISH, FRENCH)
    )
    assert french == english


def test_each_rule_has_the_same_marks(page):
    english, french = (
        re.findall(r"(?m)^\| [A-Z]\d+ \|.*\|(.*)\|$", (folder / page).read_text("utf-8"))
        for folder in (ENGLISH, FRENCH)
    )
    assert english
    for ours, theirs in zip(english, french, strict=True):
        assert [mark in theirs for mark in MARKS.values()] == [mark in ours for mark in MARKS], theirs


def test_its_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", (FRENCH / page).read_text("utf-8")):
        target = FRENCH / (file or page)
        assert target.is_file()
        assert not anchor or anchor in anchors(target)


def test_it_has_french_spacing_and_apostrophes(page):
    for passage in passages(FRENCH / page):
        assert not re.search(r"""['"]|[^\u00a0][:;?!»%]""", "".join(parts(passage, "text"))), passage.content
