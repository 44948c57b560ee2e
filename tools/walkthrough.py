"""Draw the pictures of docs/first-scenario.md, from the file that it ends with: `python -m tools.walkthrough`."""

import os
import tempfile
import time
from pathlib import Path

import pygame

from game.content.keys import with_value
from game.ui.app import App
from game.ui.editor.screen import EditorScreen, open_editor
from game.ui.menus.main import opening_on
from game.workshop.manuscript import Manuscript

DOCS = Path(__file__).parents[1] / "docs"
PAINTING = 3  # seconds, for the ground to be painted finely


def example() -> str:
    return (DOCS / "first-scenario.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0]


def press(app: App, key: int, mod: int = 0) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=mod, unicode=""))
    app.frame(1)


def click(app: App, name: str) -> None:
    act = next(spot.act for spot in reversed(app.hotspots) if spot.name == name)
    assert act
    act()
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    app.frame(1)


def photograph(app: App, name: str) -> None:
    for _ in range(PAINTING):
        time.sleep(1)
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        app.frame(9)
    picture = pygame.display.get_surface()
    assert picture
    pygame.image.save(picture, DOCS / f"first-{name}.jpg")


def main() -> None:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "EPERON_HOME": tempfile.mkdtemp()}
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1280, 720))
    app, manuscript = opening_on(None), Manuscript(Path("The ford.yaml"), example())
    open_editor(app, manuscript)
    editor = app.screens[-1]
    assert isinstance(editor, EditorScreen)

    manuscript.change(with_value(manuscript.data, ("sides",), {side: {"units": {}} for side in ("blue", "red")}))
    editor.bench.pick([("map", "zones", "ford")])
    photograph(app, "map")
    manuscript.undo()
    editor.bench.pick([("sides", "blue", "units", "alpha")])
    photograph(app, "forces")

    editor.balance.vary = "vehicles.buggy.hull", "16, 24, 32"
    press(app, pygame.K_b)
    while editor.balance.trial and editor.balance.trial.running:
        app.frame(0)
    click(app, "details")
    photograph(app, "balance")

    press(app, pygame.K_ESCAPE)
    press(app, pygame.K_F5, pygame.KMOD_SHIFT)
    # Past the briefing and the trigger's message.
    for key in (pygame.K_RETURN, pygame.K_RETURN, pygame.K_g):
        for _ in range(20):
            app.frame(9)
        press(app, key)
    photograph(app, "gm")


if __name__ == "__main__":
    main()
