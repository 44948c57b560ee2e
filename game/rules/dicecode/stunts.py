"""What each manoeuvre is (D32 to D43). Their bases are house numbers; the dice that the tabletop text gives are not."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from game.dice import NOTHING, Code, Modifier
from game.frozen import frozen
from game.rules.dicecode.components import Repertoire, Stance
from game.rules.dicecode.house import House, house_of
from game.rules.dicecode.models import Band, Design, OwnManoeuvre, Running
from game.rules.dicecode.speed import halved, slowed
from game.text import Message, msg
from game.turns.events import Flourish
from game.turns.orders import folded
from game.turns.state import BATTLE, setup_of
from game.world.media import Medium
from game.world.terrain import Ground
from game.world.world import World, fact

ALOFT = tuple(medium for medium in Medium if medium.aloft)
ONE_DIE, ONE_DIE_LESS = Code(1), Code(-1)
TIGHT_TURN = "tight-turn"


@frozen
class Stunt:
    """One way to fly a manoeuvre. `options` tell it from the other ways that share its name."""

    name: str
    label: Message
    rule: str
    base: int
    flourish: Flourish
    hint: Message
    options: tuple[tuple[str, str], ...] = ()
    media: tuple[Medium, ...] = tuple(Medium)
    harder: tuple[Modifier, ...] = ()
    # The path
    share: float = 1  # of the move
    steering: float = 1  # the share of the D9 turn that it may make
    extra_turn: int = 0
    least_turn: int = 0
    final_turn: float = 0
    spin: float = 0
    slip: float = 0
    loops: bool = False
    in_reverse: bool = False
    crosses: tuple[Ground, ...] = ()
    # What follows
    speed_after: Callable[[Code], Code] | None = None
    stance: Stance | None = None
    danger: Code = NOTHING
    overshoot: Band | None = None  # pursuers out to this band do
    unsettles: Band | None = None  # those out to this one lose their aim
    shunts: bool = False  # those at point-blank must evade


@fact
def stunts_of(world: World, unit: int) -> tuple[Stunt, ...]:
    """Those of every medium."""
    wheeled = setup_of(world).medium is Medium.GROUND and world.get(unit, Design).drive is Running.WHEELS
    return _repertoires(world, BATTLE)[wheeled]


@fact
def _repertoires(world: World, battle: int) -> list[tuple[Stunt, ...]]:
    """Off wheels, and on them."""
    house, medium, own = house_of(world), setup_of(world).medium, world.find(battle, Repertoire)
    return [_all(house, medium, wheeled, own) for wheeled in (False, True)]


def open_stunts(world: World, unit: int) -> tuple[Stunt, ...]:
    medium = setup_of(world).medium
    return tuple(stunt for stunt in stunts_of(world, unit) if medium in stunt.media)


def stock_names() -> set[str]:
    return {stunt.name for stunt in _all(House.model_validate({}), Medium.GROUND, False, None)}


def slug(words: str) -> str:
    return "-".join(folded(words).replace("_", " ").split())


@lru_cache(maxsize=16)
def _all(house: House, medium: Medium, wheeled: bool, own: Repertoire | None) -> tuple[Stunt, ...]:
    stock = (*_turns(house), *_dodges(house), *_loops(house, medium), *_brakes(house), *_slides(house, wheeled))
    return (*sorted(stock, key=lambda stunt: stunt.rule), *(_own(*entry) for entry in (own.manoeuvres if own else ())))


def _turns(house: House) -> Iterator[Stunt]:
    hint = msg("Turn up to {degrees}° more than usual", degrees=house.tight_turn.most)
    tight = Stunt(TIGHT_TURN, msg("Tight turn"), "D32", house.tight_turn.base, Flourish.BANK, hint)
    yield replace(tight, extra_turn=house.tight_turn.most, in_reverse=True)
    hint = msg("Half the move, then face about at half speed. Dangerous to fail")
    about = Stunt("instant-180", msg("Instant 180"), "D35", house.instant_180.base, Flourish.HANDBRAKE, hint)
    danger = house.instant_180.danger
    yield replace(about, share=0.5, steering=0.5, final_turn=180, in_reverse=True, speed_after=halved, danger=danger)


def _dodges(house: House) -> Iterator[Stunt]:
    label, hint = msg("Zigzag"), msg("+1D to evasion, −1D to the crew’s shots")
    stance = Stance(label, "D33", evasion=ONE_DIE, shots=ONE_DIE_LESS)
    yield Stunt("zigzag", label, "D33", house.zigzag.base, Flourish.WEAVE, hint, stance=stance)
    label, hint = msg("Barrel roll"), msg("+1D to evasion; −1D to shots that are not ahead or astern")
    stance = Stance(label, "D34", evasion=ONE_DIE, shots=ONE_DIE_LESS, only_abeam=True)
    yield Stunt("barrel-roll", label, "D34", house.barrel_roll.base, Flourish.ROLL, hint, media=ALOFT, stance=stance)


def _loops(house: House, medium: Medium) -> Iterator[Stunt]:
    hint = msg("End up behind pursuers at short or medium range")
    loop = Stunt("short-loop", msg("Short loop"), "D36", house.short_loop.base, Flourish.LOOP, hint, media=ALOFT)
    yield replace(loop, steering=0, loops=True)
    figures, hint = house.half_loop, msg("The full move, then face about. Pursuers short of long range overshoot")
    half = Stunt("half-loop", msg("Half loop"), "D37", figures.base, Flourish.HALF_LOOP, hint, media=ALOFT)
    half = replace(half, final_turn=180, overshoot=Band.MEDIUM)
    if medium is not Medium.AIR:
        yield half
        return
    hint = msg("{effect}. Upside down: handling {penalty}", effect=hint, penalty=figures.unrolled.signed)
    yield replace(half, hint=hint, stance=Stance(msg("Upside down"), "D37", handling=figures.unrolled))
    roll = Modifier(msg("Rolling upright"), Code(pips=figures.roll), "D37")
    label = msg("Half loop and roll")
    yield replace(half, label=label, flourish=Flourish.ROLL_OFF, options=(("roll", "yes"),), harder=(roll,))


def _brakes(house: House) -> Iterator[Stunt]:
    def crawl(speed: Code) -> Code:
        return min(speed, house.hard_brake.speed, key=lambda code: code.mean)

    figures, hint = house.hard_brake, msg("Almost stop. Pursuers out to short range overshoot; the closest may ram you")
    brake = Stunt("hard-brake", msg("Hard brake"), "D38", figures.base, Flourish.BRAKE, hint)
    brake = replace(brake, share=figures.move, steering=figures.move, speed_after=crawl, overshoot=Band.SHORT)
    yield replace(brake, shunts=True)
    hint, base = msg("Almost stop. Pursuers out to short range overshoot, with no risk of a ram"), house.cobra.base
    yield replace(
        brake, name="cobra", label=msg("Cobra"), rule="D39", base=base, flourish=Flourish.COBRA, hint=hint, media=ALOFT
    )
    wide, hint = house.wide_turn, msg("Pursuers out to short range overshoot; those at medium lose their aim")
    turn = Stunt("wide-turn", msg("Wide braking turn"), "D40", wide.base, Flourish.DRIFT, hint, share=wide.move)
    slow = partial(slowed, dice=wide.slows.dice)
    yield replace(turn, least_turn=wide.least, speed_after=slow, overshoot=Band.SHORT, unsettles=Band.MEDIUM)


def _slides(house: House, wheeled: bool) -> Iterator[Stunt]:
    label, hint = msg("360"), msg("The crew fire in any direction, at −1D. Very dangerous to fail")
    spin = Stunt("360", label, "D41", house.full_spin.base, Flourish.SPIN, hint, steering=0, spin=360)
    yield replace(spin, stance=Stance(label, "D41", shots=ONE_DIE_LESS, all_round=True), danger=house.full_spin.danger)
    figures, hint = house.crab, msg("Slide side-on; pursuers out to short range overshoot. It may end as a 180")
    wheels = (Modifier(msg("On wheels"), Code(pips=figures.wheels), "D42"),) * wheeled
    crab = Stunt("crab", msg("Crab right"), "D42", figures.base, Flourish.CRAB, hint, harder=wheels, steering=0)
    crab = replace(crab, speed_after=partial(slowed, dice=figures.slows.dice), overshoot=Band.SHORT)
    yield replace(crab, label=msg("Crab left"), options=(("side", "left"),), slip=-90)
    yield replace(crab, slip=90)


def _own(name: str, spec: OwnManoeuvre) -> Stunt:
    label = msg("{manoeuvre}", manoeuvre=name)
    stance = Stance(label, "D43", spec.evasion, spec.shots, handling=spec.handling)
    return Stunt(
        slug(name),
        label,
        "D43",
        spec.base,
        Flourish.LEAP if spec.crosses else Flourish.BANK,
        Message(spec.hint) if spec.hint else msg("A manoeuvre of this scenario"),
        media=spec.media,
        share=spec.move,
        steering=min(1, spec.move) * spec.steer,
        final_turn=spec.turn,
        crosses=spec.crosses,
        speed_after=partial(slowed, dice=spec.slows.dice) if spec.slows else None,
        stance=stance if spec.evasion or spec.shots or spec.handling else None,
        danger=spec.danger,
        overshoot=spec.overshoot,
    )
