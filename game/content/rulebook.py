"""The pages of `docs/rules`, read into headings, paragraphs and tables, and each rule by its number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.files import RULEBOOK
from game.rules import DEFAULT, MODULES
from game.text import language

# Neither the die of `2D10` nor the `D6` of `3D6` is a rule.
RULE_NUMBER = re.compile(r"(?<!\w)[A-Z][1-9]\d?(?!\w)")
_PAGE_LINK = re.compile(r"(?:(\w+)\.md)?(?:#(.+))?")
_MARKDOWN = MarkdownIt("commonmark").enable("table")


class Place(NamedTuple):
    """`anchor` is a rule's number or a heading's slug. With none, it is the top of the page."""

    ruleset: str
    anchor: str = ""


class Run(NamedTuple):
    """Words in one type. `emphasis` is `strong`, `em`, `code_inline` or nothing."""

    text: str
    emphasis: str = ""
    link: Place | None = None


Words = tuple[Run, ...]


class Heading(NamedTuple):
    level: int
    text: str

    @property
    def slug(self) -> str:
        return re.sub(r"[^\w -]", "", self.text.lower()).replace(" ", "-")


class Paragraph(NamedTuple):
    words: Words
    bullet: str = ""


class Listing(NamedTuple):
    text: str


class Table(NamedTuple):
    head: tuple[Words, ...]
    rows: tuple[tuple[Words, ...], ...]


Block = Heading | Paragraph | Listing | Table


@dataclass(frozen=True, eq=False)
class Page:
    ruleset: str
    blocks: tuple[Block, ...]
    rules: dict[str, str]  # the plain text of each, by its number


def page_of(ruleset: str) -> Page:
    """In the player's language. It is blank for a system that has no page."""
    return _read(ruleset, language())


def place_of(ruleset: str, number: str) -> Place | None:
    """The general rules are written once, on the page of the default system."""
    return next((Place(one, number) for one in (ruleset, DEFAULT) if _holds(one, number, ruleset)), None)


def rule_text(ruleset: str, number: str) -> str | None:
    """A rule as plain text, or None if the system has none of that number."""
    place = place_of(ruleset, number.upper())
    return page_of(place.ruleset).rules[place.anchor] if place else None


def rule_in(row: tuple[Words, ...]) -> str:
    """The number of the rule that a table's row states, if it states one."""
    return plain(row[0]) if RULE_NUMBER.fullmatch(plain(row[0])) else ""


def plain(words: Words) -> str:
    return "".join(run.text for run in words)


def _holds(page: str, number: str, ruleset: str) -> bool:
    return (page == ruleset or number.startswith("G")) and number in page_of(page).rules


@cache
def _read(ruleset: str, code: str) -> Page:
    files = (RULEBOOK / code / f"{ruleset}.md", RULEBOOK / f"{ruleset}.md") if ruleset in MODULES else ()
    text = next((file.read_text("utf-8") for file in files if file.is_file()), "")
    blocks = tuple(block for node in SyntaxTreeNode(_MARKDOWN.parse(text)).children for block in _blocks(node, ruleset))
    tables = (block for block in blocks if isinstance(block, Table))
    rules = {rule_in(row): _stated(table, row) for table in tables for row in table.rows if rule_in(row)}
    return Page(ruleset, blocks, rules)


def _stated(table: Table, row: tuple[Words, ...]) -> str:
    """The last column says only where the rule comes from. Any before the text are figures, named by their heads."""
    figures = ", ".join(f"{plain(head)} {plain(cell)}" for head, cell in zip(table.head[1:-2], row[1:-2], strict=True))
    return f"{figures[0].upper()}{figures[1:]}. {plain(row[-2])}" if figures else plain(row[-2])


def _blocks(node: SyntaxTreeNode, ruleset: str, bullet: str = "") -> Iterator[Block]:
    match node.type:
        case "heading":
            yield Heading(int(node.tag[1]), plain(tuple(_runs(node, ruleset))))
        case "paragraph":
            yield Paragraph(tuple(_runs(node, ruleset)), bullet)
        case "fence" | "code_block":
            yield Listing(node.content.rstrip())
        case "table":
            rows = (row for part in node.children for row in part.children)
            head, *body = (tuple(tuple(_runs(cell, ruleset)) for cell in row.children) for row in rows)
            yield Table(head, tuple(body))
        case _:
            for count, child in enumerate(node.children, 1):
                marker = {"ordered_list": f"{count}.", "bullet_list": "•"}.get(node.type, bullet)
                yield from _blocks(child, ruleset, marker)


def _runs(node: SyntaxTreeNode, ruleset: str, emphasis: str = "", link: Place | None = None) -> Iterator[Run]:
    for child in node.children:
        match child.type:
            case "text":
                yield Run(child.content, emphasis, link)
            case "code_inline":
                yield Run(child.content, child.type, link)
            case "softbreak" | "hardbreak":
                yield Run(" ", emphasis, link)
            case "link":
                yield from _runs(child, ruleset, emphasis, _leads_to(str(child.attrs["href"]), ruleset))
            case _:
                yield from _runs(child, ruleset, child.type if child.type in ("strong", "em") else emphasis, link)


def _leads_to(href: str, ruleset: str) -> Place | None:
    """A link out of the rulebook leads nowhere."""
    found = _PAGE_LINK.fullmatch(_MARKDOWN.normalizeLinkText(href))
    return Place(found[1] or ruleset, found[2] or "") if found and (found[1] or ruleset) in MODULES else None
