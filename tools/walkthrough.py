"""Draw the pictures of docs/first-scenario.md, from the file that it ends with: `python -m tools.walkthrough`."""

from pathlib import Path

import pygame

from game.content.keys import with_value
from game.ui.editor.screen import EditorScreen, open_editor
from game.ui.menus.main import opening_on
from game.workshop.manuscript import Manuscript
from tools.photographer import DOCS, click, photograph, press, unseen_window


def example() -> str:
    return (DOCS / "first-scenario.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0]


def main() -> None:
    unseen_window((1280, 720))
    app, manuscript = opening_on(None), Manuscript(Path("The ford.yaml"), example())
    open_editor(app, manuscript)
    editor = app.screens[-1]
    assert isinstance(editor, EditorScreen)

    manuscript.change(with_value(manuscript.data, ("sides",), {side: {"units": {}} for side in ("blue", "red")}))
    editor.bench.pick([("map", "zones", "ford")])
    photograph(app, "first-map.jpg")
    manuscript.undo()
    editor.bench.pick([("sides", "blue", "units", "alpha")])
    photograph(app, "first-forces.jpg")

    editor.balance.vary = "vehicles.buggy.hull", "16, 24, 32"
    press(app, pygame.K_b)
    while editor.balance.trial and editor.balance.trial.running:
        app.frame(0)
    click(app, "details")
    photograph(app, "first-balance.jpg")

    press(app, pygame.K_ESCAPE)
    press(app, pygame.K_F5, pygame.KMOD_SHIFT)
    # Past the briefing and the trigger's message.
    for key in (pygame.K_RETURN, pygame.K_RETURN, pygame.K_g):
        for _ in range(20):
            app.frame(9)
        press(app, key)
    photograph(app, "first-gm.jpg")


if __name__ == "__main__":
    main()
