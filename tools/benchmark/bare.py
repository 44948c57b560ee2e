"""The least that pygame must do to show a battle, as a yardstick for the machine."""

from random import Random

import pygame
from pygame import Surface, Vector2

SPRITES, ARCS = 40, 6
SPRITE = (56, 28)  # pixels
SWEEP, REACH = 90, 400  # degrees and pixels


class BareFrame:
    """One full blit, 40 rotated sprites and 6 translucent arcs, each on a film no larger than itself."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._screen, self._ground = Surface(size).convert(), Surface(size).convert()
        self._ground.fill("tan")
        self._sprite = Surface(SPRITE, pygame.SRCALPHA)
        pygame.draw.ellipse(self._sprite, "orange", self._sprite.get_rect())
        random = Random(1)
        self._places = [Vector2([random.uniform(REACH, side - REACH) for side in size]) for _ in range(SPRITES)]
        self._turned = 0

    def draw(self) -> None:
        self._turned += 1
        self._screen.blit(self._ground)
        for index, place in enumerate(self._places):
            self._screen.blit(pygame.transform.rotozoom(self._sprite, self._turned + 9 * index, 1), place)
        for index, place in enumerate(self._places[:ARCS]):
            self._draw_arc(place, self._turned + 60 * index)
        pygame.display.flip()

    def _draw_arc(self, eye: Vector2, heading: int) -> None:
        outline = [eye, *(eye + Vector2(REACH, 0).rotate(heading + step) for step in range(0, SWEEP + 1, 2))]
        area = pygame.Rect(eye, (1, 1)).unionall([(point, (1, 1)) for point in outline])
        film = Surface(area.size, pygame.SRCALPHA)
        pygame.draw.polygon(film, "#7ad6ff60", [point - area.topleft for point in outline])
        self._screen.blit(film, area)
