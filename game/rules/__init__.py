"""The registry of rule systems. Each is imported when first asked for. Internal."""

from importlib import import_module

from game.turns.contract import Rules

DEFAULT = "dicecode"
MODULES = {name: f"game.rules.{name}.system" for name in ("dicecode", "salvo", "throttle", "windship", "chase")}


def rule_system(ruleset: str) -> Rules:
    """Raises KeyError for an unknown id. Importing a system also registers its records for saves."""
    rules: Rules = import_module(MODULES[ruleset]).RULES
    return rules
