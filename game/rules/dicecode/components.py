"""What changes about a vehicle during a battle."""

from game.dice import NOTHING, Code
from game.frozen import frozen
from game.rules.dicecode.models import Alert, OwnManoeuvre, PersonalWeapon, Post
from game.text import Message
from game.world.records import record


@record("dicecode.motion")
class Motion:
    speed: Code = NOTHING
    reversing: bool = False
    in_control: bool = True
    slip: float = 0  # degrees from its course to its bow, in a crab (D42)


@record("dicecode.condition")
class Condition:
    hull: int
    steering_hits: int = 0
    engine_hits: int = 0
    burning: bool = False
    # Each counts the vehicle's activations that must end before it wears off.
    shaken: int = 0
    stunned: int = 0
    screen: int = 0
    smoke: int = 0
    screen_failed: bool = False


@record("dicecode.on_foot")
class OnFoot:
    """A person. They are the pilot of a design whose hull is their health."""


@record("dicecode.structure")
class Structure:
    """A building or an object. It has a design and a condition too, as a vehicle that never moves would."""

    grade: int  # its class (D23)
    marked: bool  # the scenario means it to be attacked


@frozen
class Gun:
    name: str
    bearing: float  # where it was last pointed
    fired: bool = False
    jammed: bool = False
    damaged: bool = False
    destroyed: bool = False
    tracking: int | None = None
    carried: PersonalWeapon | None = None


@frozen
class Member:
    """One of the crew."""

    name: str
    station: Post
    weapons: tuple[str, ...]
    reflexes: Code
    piloting: Code
    gunnery: Code
    will: Code
    dodge: Code
    health: int
    skills: tuple[tuple[str, Code], ...] = ()
    wounds: int = 0
    acted: bool = False
    linking: bool = False  # may still add weapons through fire control (D18)
    aiming: int | None = None
    aimed: int | None = None  # last round's `aiming`
    fired_on: tuple[int, ...] = ()
    streaks: tuple[tuple[int, int], ...] = ()  # a target, and the unbroken earlier rounds of fire on it
    kit: tuple[Gun, ...] = ()
    health_lost: int = 0
    sprite: str = ""
    walker: int | None = None  # the unit that they are when on foot


@record("dicecode.crew")
class Crew:
    members: tuple[Member, ...]


@record("dicecode.guns")
class Guns:
    guns: tuple[Gun, ...]


@record("dicecode.readiness")
class Readiness:
    """Dropped at the unit's first activation (D6)."""

    alert: Alert


@record("dicecode.evaded")
class Evaded:
    """This round's evasion (D14)."""

    total: int


@record("dicecode.activation")
class Activation:
    """How far a vehicle has got this round. It has none before its turn."""

    moved: bool = False
    attacked: bool = False
    ended: bool = False
    may_turn_about: bool = False  # out of a crab (D42)


@record("dicecode.stance")
class Stance:
    """What a manoeuvre changes until the vehicle's next activation (D30). `evasion` becomes pips once it is rolled."""

    label: Message
    rule: str
    evasion: Code = NOTHING
    shots: Code = NOTHING
    only_abeam: bool = False  # shots ahead and astern are spared (D34)
    all_round: bool = False
    handling: Code = NOTHING


@record("dicecode.outflown")
class Outflown:
    """It cannot manoeuvre in its next activation, nor move if it has overshot (D31, D36)."""

    overshot: bool


@record("dicecode.repertoire")
class Repertoire:
    """The scenario's own manoeuvres (D43)."""

    manoeuvres: tuple[tuple[str, OwnManoeuvre], ...]
