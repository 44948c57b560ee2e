"""Every screen and dialog, by the class of the screen.

A scene takes a folder, and returns a `Player` there and the names that stay as they are in French.
"""

import importlib
import pkgutil
from collections import defaultdict

SCREENS = defaultdict(dict)
for module in pkgutil.iter_modules(__path__):
    for kind, scenes in importlib.import_module(f"{__name__}.{module.name}").SCENES.items():
        SCREENS[kind] |= scenes
