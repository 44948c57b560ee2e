"""House numbers: `assets/rules/<id>.yaml`, with a scenario's overrides on top."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

import yaml

from game.files import ASSETS
from game.turns.spec import Spec, plain_key

T = TypeVar("T")


class Keyed(Spec, Generic[T]):
    """Figures that are looked up by a keyword."""

    def __getitem__(self, keyword: str) -> T:
        figure: T = getattr(self, keyword.replace("-", "_"))
        return figure


class HouseSpec(Spec):
    """A scenario may give any key, or only some of the keys one level under it."""

    ruleset: ClassVar[str]

    @classmethod
    def with_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        house = _stock(cls.ruleset) | given
        for key, stock in _stock(cls.ruleset).items():
            if isinstance(stock, Mapping) and isinstance(house[key], Mapping):
                typed = {name: value for name, value in house[key].items() if value is not None or name not in stock}
                named = set(map(plain_key, typed))
                house[key] = {name: value for name, value in stock.items() if name not in named} | typed
        return house


@cache
def _stock(ruleset: str) -> dict[str, Any]:
    # BaseLoader leaves every value as text, which is how a scenario's values arrive too.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    return dict(yaml.load((ASSETS / "rules" / f"{ruleset}.yaml").read_text("utf-8"), loader))
