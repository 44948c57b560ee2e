"""The rulebook's screen: a tab for each rule system, the contents, and the page."""

from functools import partial

import pygame
from pygame import Event, FRect, Surface, Vector2
from pygame.transform import smoothscale

from game.content.rulebook import Heading, Page, Place, page_of, place_of, rule_text
from game.rules import DEFAULT, MODULES, rule_system
from game.text import tr
from game.ui.app import App, Screen
from game.ui.inputs import halves
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ARROWS, ESCAPE
from game.ui.kit.lettering import BODY, NAME, NOTE, TITLE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import HOVER, Column, button, link, panel
from game.ui.kit.words import capital
from game.ui.palette import ACCENT, RAISED, RULE, SECONDARY, TARGET, TEXT
from game.ui.rulebook.typesetting import Galley, Phrase, typeset

_WIDTH, _TABS, _CONTENTS, _ENTRY = 1220, 760, 250, 28
_BLURRED = (64, 36)  # pixels
_LEAD_IN = 0.2  # the share of the window that shows what comes before a rule
_TURNS = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_SPACE: -8, pygame.K_HOME: 9999, pygame.K_END: -9999}
_MARKED = "#ffd9661f"


def open_rulebook(app: App, ruleset: str = DEFAULT, rule: str = "") -> None:
    """At that rule, which is marked, or else at the top of the system's page."""
    place = place_of(ruleset, rule) or Place(ruleset if ruleset in MODULES else DEFAULT)
    if isinstance(top := app.screens[-1], RulebookScreen):
        top.turn_to(place)
    else:
        app.open(RulebookScreen(app, place))


class RulebookScreen(Screen):
    own_keys = tuple(ARROWS)

    def __init__(self, app: App, place: Place) -> None:
        self.place = place
        self._app, self._scroller = app, Scroller()
        self._trail: list[tuple[Place, float]] = []  # where the reader was before each link
        self._seeking = True  # the place is in sight, and stays so if the page is set anew, until the reader scrolls
        self._left_at = 0.0
        self._behind = smoothscale(pygame.display.get_surface() or Surface(_BLURRED), _BLURRED)

    def turn_to(self, place: Place) -> None:
        self._trail.append((self.place, self._scroller.offset))
        self.place, self._seeking, self._left_at = place, True, self._scroller.offset

    def handle(self, event: Event, point: Vector2 | None) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key in _TURNS:
            self._scroller.scroll(_TURNS[event.key])
        elif event.key in ARROWS:
            books = list(MODULES)
            self.turn_to(Place(books[(books.index(self.place.ruleset) + ARROWS[event.key][0]) % len(books)]))

    def draw(self, pen: Pen) -> None:
        if self._behind.size != pen.surface.size:
            self._behind = smoothscale(self._behind, pen.surface.size)
        pen.surface.blit(self._behind)
        pen.veil("#0e131a99")
        area = panel(pen, FRect(0, 16, _WIDTH, pen.area.height - 32).move_to(centerx=pen.area.centerx), ACCENT)
        column = Column(pen, area.x + 24, area.y + 14, area.width - 48)
        self._draw_tabs(pen, column.row(38))
        column.rule(21)
        body = column.row(area.bottom - column.y - 64)
        window = FRect(body.x + _CONTENTS + 24, body.y, body.width - _CONTENTS - 30, body.height)
        page = page_of(self.place.ruleset)
        galley = typeset(page, window.width, pen.scale)
        self._seek(page, galley, window.height)
        self._draw_contents(pen, body.move_to(width=_CONTENTS), page, galley)
        self._draw_page(pen, window, page, galley)
        self._left_at = self._scroller.offset
        column.rule(15)
        self._draw_foot(pen, column.row(36))

    def _seek(self, page: Page, galley: Galley, height: float) -> None:
        self._seeking &= self._scroller.offset == self._left_at
        if self._seeking:
            top = galley.anchors[self.place.anchor].y if self.place.anchor in galley.anchors else 0
            self._scroller.offset = max(0, top - height * _LEAD_IN * (self.place.anchor in page.rules))
        self._scroller.offset = min(self._scroller.offset, max(0, galley.height - height))

    def _go_back(self) -> None:
        (self.place, self._scroller.offset), self._seeking = self._trail.pop(), False

    def _draw_tabs(self, pen: Pen, row: FRect) -> None:
        pen.icon("book", (row.x + 12, row.centery), 24, ACCENT)
        pen.text(tr("Rulebook"), (row.x + 34, row.centery), TITLE)
        tabs = halves(row.move_to(width=_TABS).move_to(right=row.right), len(MODULES))
        for ruleset, face in zip(MODULES, tabs, strict=True):
            name, turn = str(rule_system(ruleset).primer.name), partial(self.turn_to, Place(ruleset))
            button(pen, f"book {ruleset}", face, name, turn, lit=ruleset == self.place.ruleset)

    def _draw_contents(self, pen: Pen, area: FRect, page: Page, galley: Galley) -> None:
        headings = [block for block in page.blocks if isinstance(block, Heading) and block.level > 1]
        # The last headings cannot scroll to the top, so the one that was asked for counts as reached.
        asked = galley.anchors.get(self.place.anchor) if self._seeking else None
        reached = asked.y if asked else self._scroller.offset + area.height * _LEAD_IN
        current = next((one for one in reversed(headings) if galley.anchors[one.slug].y <= reached), None)
        column = Column(pen, *area.topleft, area.width)
        for heading in headings:
            row, minor = column.row(min(_ENTRY, area.height / len(headings))), heading.level > 2
            turn = partial(self.turn_to, Place(page.ruleset, heading.slug))
            if (hovered := pen.hot(Hotspot(f"heading {heading.slug}", row, turn))) or heading is current:
                pen.box(row, HOVER if hovered else RAISED, radius=4)
            if heading is current:
                pen.box(row.move_to(width=3), ACCENT, radius=1)
            x, colour = row.x + 12 + 14 * minor, SECONDARY if minor and heading is not current else TEXT
            pen.text(capital(heading.text), (x, row.centery), BODY if minor else NAME, colour, width=row.right - x)
        pen.box((area.right + 10, area.y, 1, area.height), RULE, radius=0)

    def _draw_page(self, pen: Pen, window: FRect, page: Page, galley: Galley) -> None:
        with self._scroller.rows(pen, "page", window) as column:
            corner = column.row(galley.height).topleft
            in_sight = window.move(-corner[0], -corner[1])
            for fill, colour in galley.fills:
                if fill.colliderect(in_sight):
                    pen.box(fill.move(corner), colour, radius=4 * (fill.height > 1))
            if self.place.anchor in page.rules:
                pen.box(galley.anchors[self.place.anchor].move(corner), _MARKED, TARGET, thickness=2)
            for phrase in galley.phrases:
                if phrase.area.colliderect(in_sight):
                    self._draw_phrase(pen, phrase._replace(area=phrase.area.move(corner)))

    def _draw_phrase(self, pen: Pen, phrase: Phrase) -> None:
        area, text, (style, colour, place) = phrase
        if place:
            tip = rule_text(*place) or ""
            spot = Hotspot(
                f"link {place.anchor or place.ruleset}", area, partial(self.turn_to, place), tip=tip, patient=True
            )
            colour = link(pen, spot, colour)
        pen.text(text, area.midleft, style, colour)

    def _draw_foot(self, pen: Pen, row: FRect) -> None:
        close, previous = halves(row.move_to(width=_CONTENTS + 70))
        button(pen, "close", close, tr("Close"), self._app.back, keys=(*ESCAPE, pygame.K_F2), lit=True)
        go_back = self._go_back if self._trail else None
        button(pen, "previous place", previous, tr("Previous place"), go_back, keys=(pygame.K_BACKSPACE,))
        hint = tr("The wheel, ↑ and ↓ scroll. ← and → change the book, and Backspace retraces a link.")
        pen.text(hint, row.midright, NOTE, SECONDARY, RIGHT)
