"""The contract that a rule system fills. Everything above `rules` works from this alone."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from game.text import Message
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.glossary import Glossary
from game.turns.library import Library
from game.turns.marks import Marks
from game.turns.orders import Order
from game.turns.panels import Arc, Controls, Ledger, Sheet, Slot, Token
from game.turns.primer import Primer
from game.turns.rulings import RulingSpec
from game.turns.spec import DesignSpec, Finding, Setting, Spec, Sturdiness, UnitSpec
from game.turns.stand_ins import StandIns
from game.turns.state import Decision, State
from game.turns.steward import Steward
from game.turns.tree import Line
from game.world.media import Measure, Medium
from game.world.world import World

Design = TypeVar("Design", bound=DesignSpec)
Entry = TypeVar("Entry", bound=UnitSpec)


class RuleSystem(ABC, Generic[Design, Entry]):
    """A rule system holds no state. Only its steps roll dice; every method that takes a view is pure."""

    primer: ClassVar[Primer] = Primer(Message(""), Message(""))
    glossary: ClassVar[Glossary] = Glossary()
    design_model: type[Design]
    unit_model: type[Entry]
    house_model: type[Spec]
    # What catalogues hold besides vehicles: each key, and the model of its entries.
    shelf_models: ClassVar[Mapping[str, type[Spec]]] = {}
    setting_model: ClassVar[type[Setting]] = Setting
    ruling_model: ClassVar[type[RulingSpec]] = RulingSpec
    # A ruling, with the keys of any weather that the system has rules for.
    weather_model: ClassVar[type[RulingSpec]] = RulingSpec
    steward: ClassVar[Steward]
    measure: ClassVar[Measure] = Measure.METRES
    # Where it can be played. The first is a map's default.
    media: ClassVar[tuple[Medium, ...]] = tuple(Medium)
    # Whether units go where they like, and so can be given a goal or waypoints, or withdraw.
    steered: ClassVar[bool] = True
    # For a system whose units steer on the map: what lets the computer look ahead on a sand table.
    stand_ins: ClassVar[StandIns | None] = None

    # Setting up

    def vet(self, library: Library) -> Iterable[Finding]:
        """What is wrong with the entries that are not stock. Each place begins with the shelf and the entry's name."""
        return ()

    def furnish(self, world: World, library: Library) -> None:
        """Keep in the world whatever the battle will need from the library."""

    def set_scene(self, world: World, setting: Any) -> Iterable[Finding]:
        """Read a scenario's `setting_model` keys, before there is any terrain or unit. An error stops the set-up."""
        return ()

    def finish_scene(self, world: World, setting: Any) -> Iterable[Finding]:
        """Once terrain, units, zones and objectives are in place, less any unit that was in error."""
        return ()

    def own_design(self, world: World, name: str, entry: Entry, library: Library) -> tuple[str, Design] | None:
        """The name and design of a unit that is no vehicle of the library."""
        return None

    @abstractmethod
    def spawn(self, world: World, unit: int, design: Design, entry: Entry, library: Library) -> Iterable[Finding]:
        """Add the system's components to a unit that has its `Unit` and `Body`, and say what is wrong with it."""

    def fortify(self, world: World, feature: int, sturdiness: Sturdiness) -> bool:
        """Make a target of a building, an object or a wall with a hull, if the system allows. It gets a `Landmark`."""
        return False

    # Playing

    @abstractmethod
    def open_round(self, draft: Draft) -> None:
        """Push the round's steps. The round is over when they have all run."""

    def join(self, draft: Draft, unit: int) -> None:
        """Give a late arrival its place in the order of play."""

    def change_weather(self, draft: Draft, weather: Any) -> None:
        """Apply the keys that `weather_model` adds to a ruling."""

    def spotting_range(self, world: World) -> float:
        """Within this, a hidden unit in an enemy's sight is revealed even if it keeps still (G10)."""
        return 0.0

    def station_for(self, view: State, unit: int, order: Order) -> str | None:
        """Which station an order is for, when it names none. With None it goes to the unit's first."""
        return None

    @abstractmethod
    def plan(self, view: State, decision: Decision, order: Order) -> Plan:
        """Resolve an order, or raise `IllegalOrder`."""

    # Odds

    @abstractmethod
    def forecast(self, view: State, decision: Decision, plan: Plan) -> Forecast:
        """The odds of a plan, from the same functions that its steps call."""

    @abstractmethod
    def assume(self, view: State, decision: Decision, plan: Plan) -> State:
        """The view if a plan went as intended. Raises `IllegalOrder` if that has no single meaning."""

    @abstractmethod
    def as_if_turn(self, view: State, unit: int) -> State:
        """The view with this unit's next decision pending, and nothing else having moved."""

    def outlook(self, view: State, unit: int) -> State:
        """Everyone placed where this unit's odds take them to be, when moves come before shots. Only for drawing."""
        return view

    # Computer players

    @abstractmethod
    def candidates(self, view: State, decision: Decision) -> Iterable[Order]:
        """A spread of orders, cheap to list. Some may be illegal, but at least one is not."""

    @abstractmethod
    def estimates(self, view: State, decision: Decision) -> Iterable[tuple[float, Order]]:
        """Promising orders and what each gains, from geometry and cached odds. Some may be illegal."""

    def hazard(self, view: State, decision: Decision, plan: Plan) -> float:
        """What to take off an estimate once its path has been swept. Never negative."""
        return 0.0

    def foresee(self, view: State, decision: Decision) -> Sequence[Line]:
        """Promising orders, each with a tree of how it may turn out, for a search over dice. Some may be illegal."""
        return ()

    # The screen

    @abstractmethod
    def token(self, view: State, unit: int) -> Token:
        """Of a unit or a landmark."""

    def hull(self, world: World, unit: int) -> int:
        """Its token's. It is asked after every change, so a system should give it more quickly."""
        return self.token(State(world), unit).hull

    @abstractmethod
    def sheet(self, view: State, unit: int) -> Sheet: ...

    @abstractmethod
    def controls(self, view: State, decision: Decision) -> Controls: ...

    def order_of_play(self, view: State) -> tuple[Slot, ...]:
        """Empty when all act at once."""
        return ()

    def arcs(self, view: State, unit: int) -> tuple[Arc, ...]:
        return ()

    def marks(self, view: State, acting: int | None) -> Marks:
        """Asked of the state after any event, and also before the first round."""
        return Marks()

    def ledger(self, state: State) -> Ledger | None:
        """What the battle's report adds, once it is over."""
        return None

    def attacks(self, view: State, unit: int, target: int) -> Iterable[Order]:
        """Every way in which a unit might fire on a target, legal or not."""
        return ()

    def situations(self, view: State, unit: int, targets: Iterable[int]) -> Mapping[int, Hashable]:
        """A quick key to the `attacks` on each target that it can tell of, or None if all would be refused.

        After any two moves of one turn, equal keys mean equal forecasts, but for their `detail`.
        """
        return {}


Rules = RuleSystem[Any, Any]
