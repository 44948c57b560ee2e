"""The buttons down the right of the board."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import cap
from game.ui.kit.lettering import STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.widgets import button, keyed_button
from game.ui.panels.layout import Layout
from game.ui.play.looking import Tool


class Ask(NamedTuple):
    """A button with a word on it. One that is `dim` still acts, to say why it cannot help."""

    name: str
    label: str
    key: str
    tip: str
    act: Callable[[], object]
    dim: bool = False


def draw_tools(
    pen: Pen,
    layout: Layout,
    tools: Sequence[Tool],
    *,
    signs: Mapping[str, str] | None = None,
    lit: Container[str] = (),
    dim: Container[str] = (),
) -> None:
    """Each shows its sign, or else the icon of its name."""
    for index, (name, tip, act, keys) in enumerate(tools):
        sign, area = (signs or {}).get(name, ""), layout.tool(index)
        button(
            pen, name, area, sign, act, keys=keys, lit=name in lit, dim=name in dim, icon=name, tip=tip, style=STRONG
        )


def draw_asks(pen: Pen, layout: Layout, asks: Sequence[Ask]) -> None:
    for index, (name, label, key, tip, act, dim) in enumerate(asks):
        keyed_button(pen, Hotspot(name, layout.counsel(index), act, (ord(key),), tip), label, cap(key), dim=dim)
