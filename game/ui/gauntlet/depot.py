"""The depot: the company, the contracts, and the way to the next battle."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.battle.match import Match
from game.career.gauntlet import depot
from game.career.gauntlet.contracts import opening_for
from game.career.gauntlet.run import Contract, Person, Run, Vehicle
from game.career.gauntlet.storage import Gauntlet, battle_file
from game.career.gauntlet.terms import MOST_FIELDED
from game.content.problems import BadFile
from game.text import Message, msg, tr
from game.turns.state import State
from game.ui.app import App
from game.ui.dialogs import Dialog, Option, draw_menu, question
from game.ui.gauntlet.battle import GauntletBattle
from game.ui.gauntlet.cards import draw_vacancy, draw_vehicle
from game.ui.gauntlet.counter import Counter
from game.ui.gauntlet.damage import DamageScreen
from game.ui.gauntlet.ending import draw_ending
from game.ui.gauntlet.hiring import Hiring, berths_in
from game.ui.gauntlet.market import Market
from game.ui.gauntlet.offers import draw_offers
from game.ui.gauntlet.progress import draw_debrief, draw_header, names_of
from game.ui.inputs import halves
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import CAPTION, CHIP, NOTE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import GAP, button, panel
from game.ui.kit.words import called
from game.ui.menus.maps import MapMenu
from game.ui.palette import ACCENT, SECONDARY

_LARGEST, _HEADER, _BUTTON = (1480, 860), 76, 46
_OFFERS = 0.4  # of the width


class DepotScreen(MapMenu):
    """`again` opens the way to a new run, once this one is over."""

    def __init__(self, app: App, gauntlet: Gauntlet, again: Callable[[], object]) -> None:
        self._app, self._gauntlet, self._again = app, gauntlet, again
        self._counter, self._scroller = Counter(app, gauntlet), Scroller()
        self._place = 0
        self._match: Match | None = None
        self._preview: tuple[object, State | None] = None, None
        self.dialog: Dialog | None = None
        if not self.run.vehicles:
            self._open_market()

    @property
    def run(self) -> Run:
        return self._counter.run

    @property
    def _contract(self) -> Contract:
        return self.run.signed or self.run.contracts[min(self._place, len(self.run.contracts) - 1)]

    @property
    def _opening(self) -> State | None:
        if self.run.over or not self.run.fielded:
            return None
        if self._preview[0] != (wanted := (self.run.fielded, self._contract)):
            self._preview = wanted, None
            with self._app.reporting():
                self._preview = wanted, opening_for(self.run, self._contract)
        return self._preview[1]

    def maps(self) -> list[State]:
        return [self._opening] if self._opening else []

    def enter(self) -> None:
        """A battle that is over is settled, even if the game was quit at its last shot."""
        with self._app.reporting():
            if (match := self._finished()) and (sent := self.run.fielded):
                self._gauntlet.settle(match)
                self._match, self._place = None, 0
                self.dialog = partial(draw_debrief, run=self.run, sent=sent, close=self._close)

    def draw(self, pen: Pen) -> None:
        self.draw_scenery(pen, "#0e131ab8")
        run, best = self.run, self._gauntlet.best(self.run.theatre, self.run.difficulty)
        if run.over and not self.dialog:
            leave = Option("back", tr("Main menu"), self._app.back, ESCAPE)
            draw_ending(pen, run, best, leave, Option("again", tr("Run it again"), self._start_afresh, ENTER))
        elif not run.over:
            self._draw_depot(pen, best)
        if self.dialog:
            self.dialog(pen)

    def _draw_depot(self, pen: Pen, best: int) -> None:
        whole = FRect((0, 0), _LARGEST).move_to(center=pen.area.center).clip(pen.area.inflate(-32, -32))
        corner = draw_header(pen, whole.move_to(height=_HEADER), self.run, best)
        button(pen, "menu", corner, "", self._open_menu, keys=ESCAPE, icon="menu", tip=tr("Menu (Esc)"))
        top, width = whole.y + _HEADER + GAP, _OFFERS * whole.width
        company = panel(pen, (whole.x, top, whole.width - width - GAP, whole.bottom - top), ACCENT)
        self._draw_company(pen, company.inflate(-32, -32))
        self._draw_contracts(pen, panel(pen, (whole.right - width, top, width, company.height)).inflate(-32, -32))

    def _draw_company(self, pen: Pen, area: FRect) -> None:
        run = self.run
        pen.text(tr("Your company"), (area.x, area.y + 9), CAPTION, SECONDARY)
        sent = tr("Sent to fight: {count} of at most {most}", count=len(run.fielded), most=MOST_FIELDED)
        pen.text(sent, (area.right, area.y + 9), NOTE, SECONDARY, RIGHT)
        cards = FRect(area.x, area.y + 24, area.width, area.height - 24 - _BUTTON - GAP)
        with self._scroller.rows(pen, "company", cards) as column:
            for vehicle in run.vehicles:
                draw_vehicle(
                    column, self._counter, vehicle, partial(self._sell, vehicle), None if run.signed else self._hire
                )
            if not run.vehicles:
                draw_vacancy(column, tr("The company has no vehicle"))
            if run.spare:
                column.row(8)
                column.paragraph(tr("Waiting for a place aboard: {names}", names=names_of(run.spare)), NOTE, SECONDARY)
        self._draw_services(pen, FRect(area.x, area.bottom - _BUTTON, area.width, _BUTTON))

    def _draw_services(self, pen: Pen, row: FRect) -> None:
        run, (shop, hall, yard) = self.run, halves(row, 3, 8)
        market = None if run.signed else self._open_market
        button(pen, "market", shop, tr("Buy vehicles"), market, lit=not run.vehicles, style=CHIP)
        button(
            pen, "hire", hall, tr("Hire crews"), self._hire if berths_in(run) and not run.signed else None, style=CHIP
        )
        label = tr("Mend all −{points}", points=run.bill) if run.bill else tr("Mend all")
        self._counter.button(pen, "refit", yard, label, depot.refit, tip=tr("Every repair and treatment"), style=CHIP)

    def _draw_contracts(self, pen: Pen, area: FRect) -> None:
        above = area.move_to(height=area.height - _BUTTON)
        draw_offers(pen, above, self.run, self._contract, self._opening, partial(setattr, self, "_place"))
        face = FRect(area.x, above.bottom, area.width, _BUTTON)
        if self.run.signed:
            button(pen, "fight", face, tr("Back to the battle"), self._fight, keys=ENTER, lit=True, style=CHIP)
        else:
            sign, label = partial(depot.sign, contract=self._contract), tr("Sign and fight")
            self._counter.button(pen, "fight", face, label, sign, act=self._sign, keys=ENTER, lit=True, style=CHIP)

    def _battle(self) -> Match:
        if not (self._match and self._match.seed == self._contract.seed):
            self._match = self._gauntlet.battle()
        return self._match

    def _finished(self) -> Match | None:
        """A save that cannot be read is spoken of when the player asks for its battle."""
        with suppress(BadFile):
            if self.run.signed and (match := self._battle()).state.turn.result:
                return match
        return None

    def _sign(self) -> None:
        """There is no coming back for repairs that were forgotten."""
        if any(0 < one.repair_bill <= self.run.purse for one in self.run.fielded):
            text = msg("A vehicle is damaged, and the purse could pay for its repair. The depot closes once you sign.")
            self._ask(msg("Fight without repairs?"), text, msg("Fight"), self._fight)
        else:
            self._fight()

    def _fight(self) -> None:
        with self._app.reporting():
            if not self.run.signed:
                # A battle that cannot be set up must not be signed for.
                opening_for(self.run, self._contract)
                self._gauntlet.put(depot.sign(self.run, self._contract))
            try:
                self._app.open(GauntletBattle(self._app, self._battle(), self._gauntlet.keep))
            except BadFile as bad:
                outcome = msg("It can be kept under another name. The battle then starts again, with the same dice.")
                self._app.open(DamageScreen(self._app, battle_file(self._contract), bad, outcome, self._fight))

    def _sell(self, vehicle: Vehicle) -> None:
        sell = partial(self._counter.do, partial(depot.sell, vehicle=vehicle))
        if vehicle.battles:
            text = msg(
                "It fetches {points} points. Its crew stays, and takes the next place aboard.", points=vehicle.resale
            )
            self._ask(msg("Sell {name}?", name=called(vehicle.name)), text, msg("Sell"), sell)
        else:
            sell()

    def _open_menu(self) -> None:
        self.dialog = self._draw_menu

    def _draw_menu(self, pen: Pen) -> None:
        options = (
            Option("resume", tr("Resume"), self._close, ESCAPE),
            Option("give up", tr("Give up"), self._ask_before_giving_up),
            Option("back", tr("Main menu"), self._app.back),
        )
        draw_menu(pen, tr("The gauntlet"), options)

    def _ask_before_giving_up(self) -> None:
        text, give_up = msg("The company disbands. Its score stands."), partial(self._counter.do, depot.give_up)
        self._ask(msg("Give up the gauntlet?"), text, msg("Give up"), give_up)

    def _ask(self, heading: Message, text: Message, agree: Message, act: Callable[[], object]) -> None:
        self.dialog = lambda pen: question(str(heading), str(text), str(agree), act, self._close)(pen)

    def _open_market(self) -> None:
        self.dialog = Market(self._counter, self._close)

    def _hire(self, person: Person | None = None) -> None:
        self.dialog = Hiring(self._counter, self._close, person)

    def _start_afresh(self) -> None:
        self._app.back()
        self._again()

    def _close(self) -> None:
        self.dialog = None
