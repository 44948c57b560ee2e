"""The editor and the disk: saving, opening, importing, and never losing work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.battle.shelf import save_path
from game.content.keys import at
from game.content.pictures import SUFFIXES
from game.files import scenario_folder
from game.rules import DEFAULT, MODULES, rule_system
from game.text import Message, msg, tr
from game.text.failures import reason_for
from game.ui.app import App
from game.ui.dialogs import Dialog, Option, choice, draw_menu
from game.ui.editor.bench import Bench
from game.ui.files import FileDialog
from game.ui.kit.keys import ENTER, ESCAPE
from game.workshop import beginnings, importing
from game.workshop.manuscript import Manuscript, Rescue, give_up, rescues

_LOOK_EVERY = 0.5  # seconds


class Filing:
    """`take_up` gives the editor another scenario, and says whether it has a new picture that wants a scale."""

    def __init__(
        self,
        app: App,
        bench: Bench,
        show: Callable[[Dialog | None], object],
        take_up: Callable[[Manuscript, bool], object],
    ) -> None:
        self._app, self._bench, self._manuscript = app, bench, bench.manuscript
        self._show, self._close, self._take_up = show, partial(show, None), take_up
        self._since_look, self._warned = 0.0, False

    # Saving

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._manuscript.is_new:
            self.save_as(then)
        elif (news := self._manuscript.news()) is not None:
            self._ask_which(news)
        else:
            with self._app.reporting():
                self._manuscript.save()
                self._app.say(tr("Saved as {name}", name=self._manuscript.path.name))
                then()

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        def done(path: Path) -> None:
            self._bench.change(beginnings.for_new_home(self._manuscript, path))
            self._manuscript.save(path)
            self._app.say(tr("Saved as {name}", name=str(path)))
            then()

        path, title = self._manuscript.path, at(self._bench.data, "title")
        stem = (
            save_path(str(title)).stem
            if self._manuscript.is_new and title and path.stem.startswith(str(beginnings.UNTITLED))
            else path.name
        )
        self._show(
            FileDialog(self._app, tr("Save the scenario"), path.parent, beginnings.SCENARIOS, done, self._close, stem)
        )

    def ask_before(self, act: Callable[[], object]) -> None:
        def discard() -> None:
            self._manuscript.abandon()
            act()

        if not self._manuscript.is_changed:
            act()
            return
        self._ask(
            tr("Save your changes?"),
            tr("{file} has changes that are not saved.", file=self._manuscript.path.name),
            Option("cancel", tr("Cancel"), lambda: None, ESCAPE),
            Option("discard", tr("Discard them"), discard),
            Option("save first", tr("Save"), partial(self.save, act), ENTER),
        )

    def warn_if_unkept(self) -> bool:
        """Once, and not at every change while the disk stays full. Says whether it has."""
        error, warned = self._manuscript.unkept, self._warned
        self._warned = bool(error)
        if error and not warned:
            self._app.refuse(tr("Your changes cannot be kept against a crash: {reason}.", reason=reason_for(error)))
        return self._warned and not warned

    def rescue(self) -> Message | None:
        """Each change was put in the refuge as it was made."""
        if not self._manuscript.is_changed:
            return None
        if error := self._manuscript.unkept:
            return msg("Your changes cannot be kept against a crash: {reason}.", reason=reason_for(error))
        return msg("The editor will offer your changes back. They are in {file}", file=str(self._manuscript.refuge))

    # Changes made elsewhere

    def look_at_the_file(self, seconds: float) -> bool:
        """Says whether it has changed."""
        self._since_look += seconds
        if self._since_look < _LOOK_EVERY:
            return False
        self._since_look = 0
        if (news := self._manuscript.news()) is None:
            return False
        if self._manuscript.is_changed:
            self._ask_which(news)
        else:
            self._manuscript.settle(news, take=True)
            self._app.say(tr("The file changed on disk, and has been read again."))
        return True

    def _ask_which(self, news: bytes) -> None:
        self._ask(
            tr("The file has changed on disk"),
            tr("You have changes too. If you take the file’s, Undo brings yours back. If not, saving replaces it."),
            Option("mine", tr("Keep mine"), partial(self._manuscript.settle, news, take=False)),
            Option("theirs", tr("Take the file’s"), partial(self._manuscript.settle, news, take=True)),
        )

    def offer_rescue(self, *, of_any_file: bool) -> bool:
        """Says whether there was work to offer."""
        found = (one for one in rescues() if of_any_file or one.path == self._manuscript.path)
        if rescue := next((one for one in found if one.text != self._manuscript.text), None):
            self._ask(
                tr("Unsaved work was found"),
                tr("The editor stopped before your changes to {file} were saved.", file=rescue.path.name),
                Option("give up", tr("Discard them"), partial(give_up, rescue)),
                Option("recover", tr("Recover them"), partial(self._recover, rescue), ENTER),
            )
        return bool(rescue)

    def _recover(self, rescue: Rescue) -> None:
        with self._app.reporting():
            manuscript = (
                Manuscript(rescue.path) if rescue.path.is_file() and not rescue.is_new else Manuscript(rescue.path, "")
            )
            manuscript.rewrite(rescue.text)
            self._take_up(manuscript, False)

    # Other scenarios

    def new(self) -> None:
        def start(ruleset: str) -> None:
            self._take_up(beginnings.blank(ruleset), False)

        options = [
            Option(
                f"new {ruleset}",
                str(rule_system(ruleset).primer.name),
                partial(start, ruleset),
                ENTER * (ruleset == DEFAULT),
            )
            for ruleset in MODULES
        ]
        options += (
            Option("open", tr("Open a scenario…"), self.browse),
            Option("cancel", tr("Cancel"), self._close, ESCAPE),
        )
        self._show(partial(draw_menu, heading=tr("New scenario"), options=options))

    def browse(self) -> None:
        folder = scenario_folder() if self._manuscript.is_new else self._manuscript.path.parent
        self._show(FileDialog(self._app, tr("Open a scenario"), folder, beginnings.SCENARIOS, self.drop, self._close))

    def browse_maps(self) -> None:
        self._show(FileDialog(self._app, tr("Import a map"), Path.cwd(), beginnings.MAPS, self.drop, self._close))

    def drop(self, path: Path) -> None:
        """A picture goes under what has been made so far. Any other map, or a scenario, takes its place."""
        self._close()
        with self._app.reporting():
            if path.suffix.lower() in SUFFIXES and self._bench.things:
                self._bench.change(beginnings.with_picture(self._manuscript, path))
                self._take_up(self._manuscript, True)
            elif path.suffix.lower() in beginnings.MAPS:
                self.ask_before(partial(self._import, path))
            else:
                self.ask_before(partial(self._take_up, Manuscript(path), False))

    def _import(self, source: Path) -> None:
        with self._app.reporting():
            target = beginnings.free_path(save_path(source.stem).stem)
            result = importing.imported(source, target, self._bench.setup.ruleset)
            importing.keep_picture(result)
            self._take_up(Manuscript(target, result.text), source.suffix.lower() in SUFFIXES)
            self._app.say(" ".join(map(str, (*result.notes, *result.warnings))))

    def _ask(self, heading: str, text: str, *options: Option) -> None:
        def closing(act: Callable[[], object] | None) -> None:
            self._close()
            if act:
                act()

        self._show(choice(heading, text, *(one._replace(act=partial(closing, one.act)) for one in options)))
