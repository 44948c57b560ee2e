"""Finding the catalogues that a file includes."""

import os
import re
from pathlib import Path

from game.content.catalogues import named_ruleset, needs_kind, ruleset_of
from game.content.document import Document, decoded, read_bytes
from game.content.keys import listed
from game.content.limits import LARGEST_FILE, MOST_INCLUDES
from game.content.links import linked
from game.content.problems import BadFile, Problem, bad_file
from game.text import Message, msg
from game.turns.spec import LONGEST_LINE, Finding, Mistake, plain_key

_SAYS_CATALOGUE = re.compile(r"(?i)kind\W{1,80}catalog")


class Includes:
    """`catalogues` has each once, after those that it includes itself. `problems` tell of those that it lacks."""

    def __init__(self, document: Document) -> None:
        """Raises `BadFile` if they are too large together."""
        self.catalogues: list[Document] = []
        self.problems: list[Problem] = []
        self._tally, self._ruleset = document.tally, named_ruleset(document)
        self._met: set[str] = set()
        self._gather(document, (os.path.realpath(document.path),))

    def _gather(self, holder: Document, chain: tuple[str, ...]) -> None:
        for index, text in enumerate(listed(holder.top("include"))[:MOST_INCLUDES]):
            try:
                # What is no path at all is the model's to report.
                if isinstance(text, str) and len(text) <= LONGEST_LINE:
                    self._follow(linked(holder.path, text), text, chain)
            except Mistake as mistake:
                self.problems.append(holder.located(Finding(("include", index), "bad_include", mistake.message)))
            except BadFile as bad:
                if any(problem.code == "too_large" for problem in bad.problems):
                    raise
                self.problems += bad.problems

    def _follow(self, path: Path, text: str, chain: tuple[str, ...]) -> None:
        if (real := os.path.realpath(path)) in chain:
            raise _refusal(msg("'{file}' ends up including itself", file=text))
        if real in self._met:
            return
        if len(self._met) >= MOST_INCLUDES:
            raise _refusal(msg("more than {count} catalogues are included", count=MOST_INCLUDES))
        self._met.add(real)
        source = self._catalogue(path)
        if (theirs := ruleset_of(source, "catalogue")) != self._ruleset:
            raise _refusal(msg("'{file}' is for {ruleset}", file=text, ruleset=theirs))
        self._gather(source, (*chain, real))
        self.catalogues.append(source)

    def _catalogue(self, path: Path) -> Document:
        """A stranger may name any file, so nothing is ever quoted from one that is no catalogue."""
        if _SAYS_CATALOGUE.search(text := decoded(read_bytes(path, LARGEST_FILE))):
            self._tally = (source := Document(path, text, self._tally)).tally
            if plain_key(source.top("kind")) == "catalogue":
                return source
        raise bad_file(path, "wrong_kind", needs_kind("catalogue"))


def _refusal(reason: Message) -> Mistake:
    return Mistake("bad_include", reason)
