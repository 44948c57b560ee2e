"""What each order gains, for computer players and for listing a question's answers best first."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from game.rules.chase.accident import Accident, Recover, Stop, avoiding_cost
from game.rules.chase.advance import Take, branches_of
from game.rules.chase.appraisal import BATTLE_WON, Appraisal
from game.rules.chase.collision import Impact, bump
from game.rules.chase.components import Motion, Role, role_of, speed_of
from game.rules.chase.driving import FOR_A_BAND, Drive, Gain, Surge
from game.rules.chase.duels import Force, Ram
from game.rules.chase.escape import Escape
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Lane, Speed
from game.rules.chase.orders import Deed, deeds
from game.rules.chase.pack import enemies_close_to
from game.rules.chase.perception import concerns
from game.rules.chase.pools import DrivingTest, driving_test
from game.rules.chase.rounds import End
from game.rules.chase.route import length_of, obstacles_on
from game.rules.chase.shooting import Fire, shot_chances
from game.turns.state import State
from game.world.units import enemies_of

A_DIE = {Role.QUARRY: 2.2, Role.ESCORT: 0.5, Role.PURSUER: 1.0}  # lost from a driving test
A_ROUND = 6.0  # more on the road, to a quarry
AN_OBSTACLE = 20.0
IN_LINE = 0.3  # the share of a collision's damage that a choice of lane is credited with


def ranked(view: State, unit: int, options: Iterable[Deed]) -> list[tuple[float, Deed]]:
    """Best first."""
    tactician = Tactician(view, unit)
    return sorted(((tactician.gain(deed), deed) for deed in options), key=lambda entry: -entry[0])


def estimates(view: State, unit: int) -> list[tuple[float, Deed]]:
    """An attack does not use up the driving test, so it is weighed together with the best test that would be left."""
    options = list(deeds(view, unit))
    rest = ranked(view, unit, (deed for deed in options if not isinstance(deed, Fire)))
    shots = ranked(view, unit, (deed for deed in options if isinstance(deed, Fire)))
    for post in dict.fromkeys(shot.post for _, shot in shots if isinstance(shot, Fire)):
        gain, shot = next((gain, shot) for gain, shot in shots if isinstance(shot, Fire) and shot.post == post)
        after = view.world.copy()
        shot.use_up(after)
        best, deed = rest[0]
        if driving_test(after, unit) != driving_test(view.world, unit):
            best = Tactician(replace(view, world=after), unit).gain(deed)
        rest.append((gain + best, shot))
    return rest


class Tactician:
    def __init__(self, view: State, unit: int) -> None:
        self._world, self._unit = view.world, unit
        self._appraisal = Appraisal(view.world, unit)
        self._accident = cache(self._appraisal.accident)
        self._driving = cache(self._drive)

    def gain(self, deed: Deed) -> float:
        world, appraisal, unit = self._world, self._appraisal, self._unit
        match deed:
            case Drive(_, lane):
                return self._driving() + self.lane(lane)
            case Surge(_, speed):
                return appraisal.change(unit, speed, deed.goal(world))
            case Recover(accident, speed, avoids):
                dent = appraisal.dent(unit, bump(world, unit, accident.peril)[0])
                return appraisal.change(unit, speed) + dent * (not avoids)
            case Ram():
                return self._ram(deed)
            case Force(_, target):
                own, theirs = duel = deed.duel(world)
                dice = duel.chances.mean(lambda tussle: max(0, tussle.net))
                return self._dice_off(target) * dice + self._mishap(unit, own) + self._mishap(target, theirs)
            case Fire(_, _, target):
                member = deed.member(world)
                return shot_chances(deed.shot(world)).mean(lambda points: appraisal.harm(target, points or 0, member))
            case Escape():
                return BATTLE_WON * deed.forecast(world).chance
            case Stop():
                return appraisal.change(unit, Speed.STOPPED) - A_ROUND
            case Take(_, branch):
                return self._branch(branch)
            case End():
                return 0.0

    def _mishap(self, unit: int, test: DrivingTest) -> float:
        return test.chances.mean(lambda throw: throw.mishap) * self._accident(Accident(unit))

    def _dice_off(self, unit: int) -> float:
        return -self._appraisal.sign(unit) * A_DIE[role_of(self._world, unit)]

    def _drive(self) -> float:
        world, unit = self._world, self._unit
        drive = Drive(unit, world.get(unit, Motion).lane)
        best = [max(map(self.gain, Gain(unit, net).ways(world))) for net in range(FOR_A_BAND + 1)]
        hindrance = house_of(world).hindrance * sum(map(self._dice_off, enemies_of(world, unit)))
        spent = drive.net_chances(world).mean(
            lambda net: best[min(net, FOR_A_BAND)] + hindrance * max(0, net - FOR_A_BAND)
        )
        return spent + self._mishap(unit, drive.test(world))

    def lane(self, lane: Lane) -> float:
        """The lane decides at what angle it would meet each opponent close by."""
        world, unit, dent = self._world, self._unit, self._appraisal.dent
        gain = 0.05 * (lane is world.get(unit, Motion).lane)
        for enemy in enemies_close_to(world, unit):
            impact = Impact.between(world, unit, enemy, lane)
            gain += IN_LINE * (dent(unit, impact.taken) + dent(enemy, impact.dealt))
        return gain

    def _ram(self, ram: Ram) -> float:
        world, dent = self._world, self._appraisal.dent
        impact = Impact.between(world, ram.unit, ram.target)
        trade = dent(ram.unit, impact.taken) + dent(ram.target, impact.dealt)

        def gain(accidents: tuple[Accident, ...]) -> float:
            clear = 1.0
            for one in (one for one in accidents if one.ram):
                cost, chances = avoiding_cost(world, one.unit), self._appraisal.chances(one, speed_of(world, one.unit))
                clear *= sum(chance for net, chance in chances.of.items() if (net or 0) >= cost)
            return sum(map(self._accident, accidents)) + trade * (1 - clear)

        return ram.duel(world).chances.map(ram.accidents).mean(gain)

    def _branch(self, branch: int) -> float:
        world, house, stretch = self._world, house_of(self._world), branches_of(self._world)[branch]
        dice = house.visibility[stretch.visibility] + house.weather[stretch.weather] - stretch.traffic.rank / 2
        obstacles = sum(concerns(world, self._unit, one) for _, one in obstacles_on(world, stretch))
        return (dice - A_ROUND) * length_of(world, stretch) / house.pace.fast - AN_OBSTACLE * obstacles
