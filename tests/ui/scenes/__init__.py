"""Every screen and dialog. A scene takes a folder, and returns a `Player` there and the names that are not French."""

import importlib
import pkgutil

SCENES = {
    name: scene
    for module in pkgutil.iter_modules(__path__)
    for name, scene in importlib.import_module(f"{__name__}.{module.name}").SCENES.items()
}
