"""What the editor opens on, and what must follow a scenario that moves to another folder."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.designs import VEHICLES
from game.content.document import decoded, read_bytes
from game.content.keys import at, free_name, listed, named_at, with_value
from game.content.limits import LARGEST_FILE
from game.content.models import FORMAT
from game.content.pictures import LARGEST_MAP, SUFFIXES, checked
from game.content.stock import stock_scenarios
from game.files import scenario_folder, write_whole
from game.rules import rule_system
from game.text import msg
from game.turns.orders import look_up
from game.workshop import typing_out, uvtt
from game.workshop.exporting import picture_beside
from game.workshop.manuscript import Manuscript
from game.workshop.shapes import spot
from game.workshop.skirmish import SIDES

MAPS = (*SUFFIXES, *uvtt.SUFFIXES)
SCENARIOS = (".yaml", ".yml")
UNTITLED = msg("untitled")


def free_path(stem: str) -> Path:
    """Among the player's scenarios."""
    return scenario_folder() / f"{free_name(stem, (one.stem for one in scenario_folder().glob('*')))}.yaml"


def blank(ruleset: str, path: Path | None = None) -> Manuscript:
    rules = rule_system(ruleset)
    arena, path = rules.steward.arenas[0], path or free_path(str(UNTITLED))
    area = {"medium": arena.medium, "size": spot(arena.size, rules.measure.scale(arena.medium))}
    data = {"format": FORMAT, "ruleset": ruleset, "map": area, "sides": {side: {"units": {}} for side in SIDES}}
    return Manuscript(path, typing_out.document(data))


def opened(source: str | Path) -> Manuscript:
    """A file, or a copy of a stock scenario. Raises `BadFile`."""
    stock = stock_scenarios()
    if not os.path.exists(source) and (name := look_up(str(source), stock)):  # noqa: PTH110 (Path's can raise)
        return Manuscript(free_path(name), decoded(read_bytes(stock[name], LARGEST_FILE)))
    return Manuscript(Path(source))


def with_picture(manuscript: Manuscript, source: Path) -> Any:
    """The picture is copied beside the scenario, and the map takes its proportions. Raises `BadFile` or `OSError`."""
    header, setup = checked(content := read_bytes(source, LARGEST_MAP), source), manuscript.proof.state.setup
    beside = source if source.absolute().parent == manuscript.path.parent else picture_beside(manuscript.path, content)
    if beside != source:
        write_whole(beside, content)
    width = setup.metres(setup.size[0])
    data = with_value(manuscript.data, ("map", "size"), [width, width * header.height / header.width])
    return with_value(data, ("map", "picture"), beside.name)


def for_new_home(manuscript: Manuscript, path: Path) -> Any:
    """Its map's picture is copied along, and its other paths are put right. Raises `OSError`."""
    data, old, new = manuscript.data, manuscript.path.parent, path.absolute().parent
    if old == new:
        return data
    sprites = [(VEHICLES, name, "sprite") for name in named_at(data, VEHICLES)]
    for place in (*sprites, *(("include", index) for index, _ in enumerate(listed(at(data, "include"))))):
        # On Windows there is no path from one drive to another.
        with suppress(ValueError, OSError):
            if (file := old / str(at(data, *place))).is_file():
                data = with_value(data, place, Path(os.path.relpath(file, new)).as_posix())
    if (name := at(data, "map", "picture")) and os.path.isfile(file := old / str(name)):  # noqa: PTH113
        write_whole(beside := picture_beside(path, content := file.read_bytes()), content)
        data = with_value(data, ("map", "picture"), beside.name)
    return data
