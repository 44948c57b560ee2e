"""The six lessons, as data. Each is played on the scenario of its name, which says in what rule system.

A lesson remembers nothing. Its card is the last step whose sign shows, so an undo or a detour needs no care.
"""

from pathlib import Path
from typing import NamedTuple

from game.files import ASSETS
from game.text import Message, msg
from game.turns.primer import Part, Subject
from game.ui.scene.planner import Planner
from game.ui.tutorial import signs
from game.ui.tutorial.card import RETURN
from game.ui.tutorial.learnt import Topic
from game.ui.tutorial.signs import Deed, Sign, always, cannot, picked


class Step(NamedTuple):
    sign: Sign
    text: Message
    about: Subject | None
    keys: tuple[str, ...]


class Lesson(NamedTuple):
    """It ends on its `moral`, or on its `consolation` if the dice were unkind.

    One that `needs_luck` has then shown nothing, and is first offered again.
    """

    name: Topic
    title: Message
    steps: tuple[Step, ...]
    deed: Deed
    moral: Message
    consolation: Message | None = None
    needs_luck: bool = False

    @property
    def scenario(self) -> Path:
        return ASSETS / "tutorial" / f"{self.name}.yaml"

    def step_for(self, planner: Planner) -> Step:
        """Never one that asks for an action that cannot be taken, as after losing control."""
        step = next(step for step in reversed(self.steps) if step.sign(planner))
        return _ASTRAY if isinstance(step.about, Message) and cannot(step.about)(planner) else step


_SHORT_RANGE = 30  # metres (D12)
_FAST = 15  # metres: a move at 3D covers more, and any slower one less (D9, D12)

_MOVE, _FIRE, _RAM, _MANOEUVRE, _END = msg("Move"), msg("Fire"), msg("Ram"), msg("Manoeuvre"), msg("End")
_STEER, _SPEED = ("left", "right"), ("up", "down")

_BACK_TO_MOVE = Step(always, msg("That comes later. Pick Move for now."), _MOVE, ("m",))
_HAS_MOVED = Step(signs.can(_END), msg("You have moved this round. Press End, and try in the next."), _END, ("n",))
_ASTRAY = Step(always, msg("The chance has gone for this round. Play on, or press Again for a fresh start."), None, ())
_BARRED = Step(
    picked(_MOVE, signs.is_in_the_way),
    msg("That path hits something, or leaves the map. Steer another way."),
    Part.GHOST,
    _STEER + _SPEED,
)


def _detour(action: Message) -> tuple[Step, ...]:
    """For a lesson whose action is not open."""
    closed = cannot(action)
    return _ASTRAY._replace(sign=closed), _HAS_MOVED._replace(sign=signs.all_of(closed, _HAS_MOVED.sign))


LESSONS = (
    Lesson(
        Topic.MOVE,
        msg("Moving"),
        (
            _BACK_TO_MOVE,
            Step(
                picked(_MOVE),
                msg("This ghost is where your car will end its move. Drag it to one side to steer."),
                Part.GHOST,
                _STEER,
            ),
            Step(
                picked(_MOVE, signs.steered),
                msg("Each arc of the blue fan is one speed. Drag the ghost further out, to the checkpoint."),
                Part.ZONE,
                _SPEED + _STEER,
            ),
            Step(
                picked(_MOVE, signs.would_arrive),
                msg("Nothing happens until you give the order. Press Drive."),
                Part.CONFIRM,
                (RETURN,),
            ),
            _BARRED,
            _HAS_MOVED,
        ),
        signs.arrived,
        msg("A vehicle moves once a round. The faster it goes, the less it can turn."),
    ),
    Lesson(
        Topic.RANGE,
        msg("Arcs and range"),
        (
            _BACK_TO_MOVE,
            Step(
                picked(_MOVE),
                msg("Your gun fires only into the pale arc ahead of the ghost. Steer until this enemy is in it."),
                Part.ENEMY,
                _STEER,
            ),
            Step(
                picked(_MOVE, signs.has_target),
                msg("Each band of range costs a die. Speed up until the enemy is at short range: 30 m or less."),
                Part.ENEMY,
                _SPEED + _STEER,
            ),
            Step(
                picked(_MOVE, signs.would_bear_within(_SHORT_RANGE)),
                msg("Closer, and your chance has gone up. Press Drive."),
                Part.CONFIRM,
                (RETURN,),
            ),
            Step(
                picked(_MOVE, signs.is_flat_out),
                msg("The purple rim is flat out: the pilot could not fire. Slow down a little."),
                Part.LEVER,
                _SPEED,
            ),
            _ASTRAY._replace(sign=signs.spent(_FIRE)),
            _BARRED,
            _HAS_MOVED,
        ),
        signs.bore_within(_SHORT_RANGE),
        msg("You see every shot’s chance before you move. Buildings and smoke block sight."),
    ),
    Lesson(
        Topic.FIRE,
        msg("Firing"),
        (
            Step(always, msg("You may fire before or after your move. Pick Fire."), _FIRE, ("f",)),
            Step(
                picked(_FIRE),
                msg(
                    "This panel sets your attack against its evasion: 4D is four dice. Point at each enemy to compare."
                ),
                Part.ATTACK_ODDS,
                ("tab",),
            ),
            Step(
                picked(_FIRE, signs.pointed),
                msg("Armour is taken off the damage, and is thinnest at the rear. Click an enemy to fire."),
                Part.ENEMY,
                ("tab", RETURN),
            ),
            *_detour(_FIRE),
        ),
        signs.fired,
        msg("A hit! The log shows every die, and the number that you had to beat."),
        msg("A miss: the dice are real, even here. The log shows the number that you had to beat."),
    ),
    Lesson(
        Topic.EVADE,
        msg("Evading"),
        (
            _BACK_TO_MOVE,
            Step(
                picked(_MOVE),
                msg("This panel has the tank’s chance of hitting you. A slow car is an easy mark: speed up."),
                Part.ORDER_ODDS,
                _SPEED,
            ),
            Step(
                picked(_MOVE, signs.sped_up),
                msg("While you move, your pilot evades for free. From 3D up, the tank also loses a die: go to 3D."),
                Part.LEVER,
                _SPEED,
            ),
            Step(
                picked(_MOVE, signs.would_cover(_FAST)),
                msg("Its chance is far lower at this speed. Press Drive, and let it shoot."),
                Part.CONFIRM,
                (RETURN,),
            ),
            _BARRED,
            _HAS_MOVED,
        ),
        signs.drew_fire_after(_FAST),
        msg("Evaded! That one roll stands against every attack this round."),
        msg("Hit all the same: speed only helps the odds. One evasion roll stands for the whole round."),
    ),
    Lesson(
        Topic.RAM,
        msg("Ramming"),
        (
            Step(always, msg("You can ram a slower enemy that your move would reach. Pick Ram."), _RAM, ("r",)),
            Step(picked(_RAM), msg("At this speed you cannot ram it. Try another."), Part.LEVER, _SPEED),
            Step(
                picked(_RAM, signs.has_target),
                msg("Each of you takes a roll of the other’s speed as damage. So speed up."),
                Part.LEVER,
                _SPEED,
            ),
            Step(
                picked(_RAM, signs.sped_up, signs.has_target),
                msg("Your piloting must match its evasion. Click the enemy to ram it."),
                Part.ENEMY,
                (RETURN,),
            ),
            *_detour(_RAM),
        ),
        signs.rammed,
        msg("Impact! A ram takes both your move and your pilot’s action."),
        msg("The roll fell short: you went wide. Hit or miss, a ram takes both your move and your pilot’s action."),
        needs_luck=True,
    ),
    Lesson(
        Topic.MANOEUVRE,
        msg("Manoeuvring"),
        (
            Step(
                always, msg("An enemy is on your tail, where your gun cannot bear. Pick Manoeuvre."), _MANOEUVRE, ("v",)
            ),
            Step(
                picked(_MANOEUVRE),
                msg("Nobody is on your tail now, so any will do. Pick one, and give the order."),
                Part.CONFIRM,
                (RETURN,),
            ),
            Step(
                picked(_MANOEUVRE, signs.is_pursued),
                msg("Each shows its chance. Arrows mark those that shake off a pursuer: pick this one."),
                Part.ESCAPE_ROUTE,
                (),
            ),
            Step(
                picked(_MANOEUVRE, signs.would_shake_off),
                msg("The enemy’s ghost shows where it would end up: ahead of you. Give the order."),
                Part.CONFIRM,
                (RETURN,),
            ),
            *_detour(_MANOEUVRE),
        ),
        signs.ordered("manoeuvre"),
        msg("It worked, for the price of your pilot’s action. You are ready for a real battle."),
        msg("The roll failed, so you ran straight on and fought for control. You are ready for a real battle."),
    ),
)
