"""Draw the README's picture: `python -m tools.screenshot`."""

from pathlib import Path

import pygame

from tools.staged import staged

FILE = Path(__file__).parents[1] / "docs" / "battle.png"


def main() -> None:
    app, screen = staged("crossroads", seed=3, round_=2, unit="fennec", size=(1600, 900))
    assert screen.sitting.planner
    screen.sitting.planner.shift(-2)
    screen.sitting.planner.steer(25)
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    app.frame(1)
    picture = pygame.display.get_surface()
    assert picture
    pygame.image.save(picture, FILE)


if __name__ == "__main__":
    main()
