"""A page of the rulebook, broken into lines and columns. Places are from the page's top left corner."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from statistics import fmean
from typing import NamedTuple

from pygame import FRect

from game.content.rulebook import (
    RULE_NUMBER,
    Heading,
    Listing,
    Page,
    Paragraph,
    Place,
    Run,
    Table,
    Words,
    place_of,
    plain,
    rule_in,
)
from game.ui.kit.lettering import BODY, CAPTION, CHIP, CODE, STRONG, TITLE, Style, width_of
from game.ui.kit.words import capital
from game.ui.palette import ACCENT, BONUS, INK, RAISED, RULE, SECONDARY, TARGET, TEXT

_LINE, _PARAGRAPH_GAP, _BULLET = 22, 10, 24
_CELL_X, _CELL_Y = 10, 6
_NARROW = 150  # a column that needs no more than this is never wrapped
_SPACE = 7  # of a listing's indent
_HEADINGS = {1: CODE, 2: TITLE}
_WEIGHTS = {"strong": "Bold", "em": "It", "code_inline": "Semibold"}


class Look(NamedTuple):
    style: Style = BODY
    colour: str = TEXT
    link: Place | None = None


class Phrase(NamedTuple):
    area: FRect
    text: str
    look: Look


# What stands between two spaces may change its look, as a link does before a comma.
Word = list[tuple[str, Look]]
_PLAIN = Look()


class Galley:
    """`anchors` has the room taken by each rule, by its number, and by each heading, by its slug."""

    def __init__(self, page: Page, width: float, scale: float) -> None:
        self.phrases: list[Phrase] = []
        self.fills: list[tuple[FRect, str]] = []
        self.anchors: dict[str, FRect] = {}
        self.height = 0.0
        self._ruleset, self._width, self._scale = page.ruleset, width, scale
        for block in page.blocks:
            match block:
                case Heading():
                    self._heading(block)
                case Paragraph():
                    self._paragraph(block)
                case Listing():
                    self._listing(block)
                case Table():
                    self._table(block)
            self.height += _PARAGRAPH_GAP

    def _heading(self, heading: Heading) -> None:
        style, top = _HEADINGS.get(heading.level, CHIP), self.height + 14 * bool(self.height)
        look = Look(style, TEXT if heading.level in _HEADINGS else TARGET)
        self.height = self._flow(self._words((Run(capital(heading.text)),), look), 0, top, self._width, style.size + 8)
        self.anchors.setdefault(heading.slug, FRect(0, top, self._width, self.height - top))

    def _paragraph(self, paragraph: Paragraph) -> None:
        indent = _BULLET * bool(paragraph.bullet)
        self._flow([[(paragraph.bullet, Look(colour=SECONDARY))]] * bool(indent), 4, self.height, indent)
        self.height = self._flow(self._words(paragraph.words), indent, self.height, self._width - indent)

    def _listing(self, listing: Listing) -> None:
        y = self.height + _CELL_Y
        for line in listing.text.splitlines():
            x = _CELL_X + _SPACE * (len(line) - len(line.lstrip()))
            y = self._flow(self._words((Run(line.strip(), "code_inline"),)), x, y, self._width - x - _CELL_X)
        self._band(y + _CELL_Y, INK)

    def _table(self, table: Table) -> None:
        head = [self._words((Run(plain(cell)),), Look(CAPTION, SECONDARY)) for cell in table.head]
        rows = [self._cells(row) for row in table.rows]
        widths = self._widths(list(zip(head, *rows, strict=True)))
        self._band(self._row(head, widths), RAISED)
        for row, cells in zip(table.rows, rows, strict=True):
            top, self.height = self.height, self._row(cells, widths)
            self.fills.append((FRect(0, self.height - 1, self._width, 1), RULE))
            if number := rule_in(row):
                self.anchors[number] = FRect(0, top, self._width, self.height - top)

    def _cells(self, row: tuple[Words, ...]) -> list[list[Word]]:
        """A rule's last column says only where it comes from, and so is quieter."""
        if not (number := rule_in(row)):
            return [self._words(cell) for cell in row]
        source = self._words(row[-1], Look(BODY._replace(size=13), SECONDARY))
        return [[[(number, Look(STRONG, TARGET))]], *map(self._words, row[1:-1]), source]

    def _widths(self, columns: Sequence[Sequence[list[Word]]]) -> list[float]:
        """Each has room for its longest word. The rest goes to those that must wrap, by how much they hold."""
        lengths = [[sum(map(self._length, cell)) for cell in column] for column in columns]
        least = [max((self._length(word) for cell in column for word in cell), default=0) for column in columns]
        spare = self._width - 2 * _CELL_X * len(columns)
        fits = sum(map(max, lengths)) <= spare
        wraps = [not fits and max(column) > _NARROW for column in lengths]
        widths = [word if wrap else max(column) for word, wrap, column in zip(least, wraps, lengths, strict=True)]
        shares = [wrap * fmean(column) for wrap, column in zip(wraps, lengths, strict=True)]
        spare = (spare - sum(widths)) / (sum(shares) or 1)
        return [width + share * spare + 2 * _CELL_X for width, share in zip(widths, shares, strict=True)]

    def _row(self, cells: Sequence[list[Word]], widths: Sequence[float]) -> float:
        places = zip(cells, accumulate(widths, initial=0.0), widths, strict=False)
        top = self.height + _CELL_Y
        return max(self._flow(cell, x + _CELL_X, top, width - 2 * _CELL_X) for cell, x, width in places) + _CELL_Y

    def _band(self, bottom: float, colour: str) -> None:
        self.fills.append((FRect(0, self.height, self._width, bottom - self.height), colour))
        self.height = bottom

    def _words(self, runs: Words, base: Look = _PLAIN) -> list[Word]:
        words: list[Word] = [[]]
        for text, look in (part for run in runs for part in self._parts(run, base)):
            for piece in re.findall(r"[^ ]+ *| +", text):
                words[-1].append((piece, look))
                if piece.endswith(" "):
                    words.append([])
        return words

    def _parts(self, run: Run, base: Look) -> Iterator[tuple[str, Look]]:
        """The number of a rule is a link to it."""
        style, is_code = (
            base.style._replace(weight=_WEIGHTS.get(run.emphasis, base.style.weight)),
            "code" in run.emphasis,
        )
        for text in re.split(f"({RULE_NUMBER.pattern})", run.text):
            link = run.link or (None if is_code else place_of(self._ruleset, text))
            yield text, Look(style, ACCENT if link else BONUS if is_code else base.colour, link)

    def _length(self, word: Word) -> float:
        return sum(width_of(text, look.style, self._scale) for text, look in word)

    def _flow(self, words: list[Word], left: float, top: float, width: float, leading: float = _LINE) -> float:
        """Returns the bottom of the last line."""
        lines: list[Word] = [[]]
        used = 0.0
        for word in words:
            used += (length := self._length(word))
            if lines[-1] and used > width + 0.5:
                lines.append([])
                used = length
            lines[-1] += word
        for index, line in enumerate(lines):
            x = left
            for look, pieces in groupby(line, key=lambda piece: piece[1]):
                text = "".join(text for text, _ in pieces)
                area = FRect(x, top + leading * index, width_of(text, look.style, self._scale), leading)
                self.phrases.append(Phrase(area, text, look))
                x = area.right
        return top + leading * len(lines)


@lru_cache(maxsize=8)
def typeset(page: Page, width: float, scale: float) -> Galley:
    return Galley(page, width, scale)
