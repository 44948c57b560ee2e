"""Time the battle screen at 1920×1080: `python -m tools.frames`."""

import statistics
import time
from collections.abc import Callable

import pygame
from pygame import Vector2

from tools.staged import staged

FRAMES = 60


def main() -> None:
    app, screen = staged("crossroads", seed=3, round_=3, unit="mule", size=(1920, 1080))
    planner = screen.sitting.planner
    assert planner
    changes: dict[str, Callable[[], object]] = {
        "redraw": lambda: None,
        "steer": lambda: planner.steer(1),
        "pan": lambda: screen.camera.pan(Vector2(3, 0)),
        "zoom": lambda: screen.camera.zoom(0.99),
    }
    for name, change in changes.items():
        times = []
        for _ in range(FRAMES):
            start = time.perf_counter()
            change()
            pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
            app.frame(0)
            times.append((time.perf_counter() - start) * 1000)
        print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
