"""Each way that a unit might move and fire, with what its shots are worth."""

from collections.abc import Iterable, Iterator

from game.rules.dicecode.components import Activation
from game.rules.dicecode.models import Post
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.speed import Pace
from game.rules.dicecode.stand_ins.status import AIMED, exposure_in, status_of
from game.rules.dicecode.stand_ins.strides import gear_of
from game.rules.dicecode.tactics.appraisal import Appraisal
from game.rules.dicecode.tactics.gunnery import Aimed
from game.rules.dicecode.tactics.moves import Going, strolls
from game.rules.dicecode.tactics.outlook import Outlook
from game.rules.dicecode.tactics.postures import Posture
from game.rules.dicecode.tactics.scales import SHOWING_OFF, best_first
from game.rules.dicecode.tactics.values import ACCIDENT
from game.rules.dicecode.vehicle import is_on_foot
from game.turns.orders import Order
from game.turns.state import State, target_named
from game.turns.ventures import Stand, Upshot, Venture, by_target
from game.world.geometry import Pose
from game.world.units import pose_of

PACES = 4  # the most that it looks at, unless it looks finely


class Venturer:
    def __init__(self, view: State, unit: int) -> None:
        self._world, self._unit = world, unit = view.world, unit
        self._sense, self._status = Appraisal(world, unit, view.turn.round), status_of(world, unit)
        self._now = self._deeds(self._sense.outlook, self._still())
        self._failures: dict[Pace, Upshot] = {}
        self._promises: dict[tuple[Pose, Posture], tuple[float, float]] = {}

    def ventures(self, *, fine: bool) -> list[Venture]:
        world, unit, sense = self._world, self._unit, self._sense
        if is_bystander(world, unit) or sense.lifts or sense.lies_in_wait():
            return []
        goings = strolls(world, unit) if is_on_foot(world, unit) else self._goings(fine)
        return [self._venture(going) for going in {going.order: going for going in goings}.values()]

    def impulses(self) -> Iterator[Venture]:
        world, unit, sense = self._world, self._unit, self._sense
        if world.get(unit, Activation).moved:
            yield Venture((still := self._still()).order, self._upshot(still, sense.outlook, self._now.values()))
        elif is_on_foot(world, unit):
            yield from (self._venture(one.going) for one in best_first(map(sense.weigh, strolls(world, unit))))
        else:
            yield from map(self._venture, sense.hasty_moves())

    def _still(self) -> Going:
        return Going(Order(self._sense.name, "end"), self._sense.pose, self._sense.posture, True)

    def _goings(self, fine: bool) -> Iterator[Going]:
        helm, wheel = self._sense.helm, self._sense.helm.wheel
        usual = wheel.usual_paces(far_to_go=True, stopping=self._sense.may_stop())
        paces = wheel.paces if fine or len(wheel.paces) <= PACES else list(dict.fromkeys((wheel.paces[0], *usual)))
        fans = (wheel.fan(pace, (4 if pace == wheel.cruise else 2) + 2 * fine) for pace in paces)
        yield from (helm.going(way) for fan in fans for way in fan)
        yield from helm.narrow_way()
        yield from helm.rams(self._sense.weights)
        weaving = [pace for pace in dict.fromkeys((wheel.cruise, *wheel.acting[-1:])) if pace in wheel.acting]
        drives = [helm.going(way) for pace in weaving for way in wheel.fan(pace, 2 + 2 * fine)]
        yield from helm.manoeuvres(drives, turning=True)

    def _venture(self, going: Going) -> Venture:
        outlook = self._sense.outlook_after(going)
        later = self._deeds(outlook, going)
        if not (feat := going.feat):
            able = {name: one for name, one in self._now.items() if _is_free(one, going)}
            sooner = {name: one for name, one in able.items() if name not in later or one.value > later[name].value}
            first = tuple(one.order(self._world, self._unit) for one in sooner.values())
            return Venture(going.order, self._upshot(going, outlook, (later | sooner).values()), first)
        # A manoeuvre must come before any attack. One that fails is a straight move and a control roll (D7, D30).
        cost = SHOWING_OFF + (1 - feat.chance) * ACCIDENT * feat.upset
        upshot = self._upshot(going, outlook, later.values())
        return Venture(going.order, upshot, (), feat.chance, self._failure(going) if feat.chance < 1 else None, cost)

    def _failure(self, manoeuvre: Going) -> Upshot:
        if manoeuvre.pace not in self._failures:
            going, outlook = self._sense.fluffed(manoeuvre), self._sense.outlook
            self._failures[going.pace] = self._upshot(going, outlook, self._deeds(outlook, going).values())
        return self._failures[manoeuvre.pace]

    def _deeds(self, outlook: Outlook, going: Going) -> dict[str, Aimed]:
        """Each one's best shot from where a move ends, or their aim if that is worth more."""
        aims = outlook.gunnery(going.posture.next_round).aims(outlook.lines(going.pose))
        return _best(one for one in (*outlook.shots(going.pose, going.posture).values(), *aims) if _is_free(one, going))

    def _upshot(self, going: Going, outlook: Outlook, deeds: Iterable[Aimed]) -> Upshot:
        world, unit, deeds, course, posture = self._world, self._unit, list(deeds), going.course, going.posture
        harm = by_target((one.target, one.value) for one in deeds)
        if going.order.verb == "ram":
            harm[target_named(world, going.order.args[0])] += going.gain
        aiming = sum(one.verb == "aim" for one in deeds) / max(1, len(deeds))
        status = self._status._replace(
            gear=gear_of(world, unit, Pace(posture.speed, going.pace.reversing)),
            exposure=exposure_in(posture.stance),
            aim=max(self._status.aim, 1 + (AIMED - 1) * aiming),
        )
        if (place := (course, posture.next_round)) not in self._promises:
            hope = outlook.hope(going.pose, course, posture) if self._sense.bearings.fights else 0
            self._promises[place] = self._sense.promise(going, course, outlook), hope
        seen = frozenset(line.target for line in outlook.lines(going.pose) if line.clear)
        danger = self._sense.bearings.wariness * outlook.danger(going.pose, posture)
        return Upshot(course, status, harm, seen, *self._promises[place], danger, list(self._moved(going)))

    def _moved(self, going: Going) -> Iterator[tuple[int, Stand]]:
        if after := going.after:
            yield from ((enemy, (pose_of(after, enemy), status_of(after, enemy))) for enemy in self._sense.enemies)


def _is_free(deed: Aimed, going: Going) -> bool:
    return going.pilot_free or deed.member.station is not Post.PILOT


def _best(deeds: Iterable[Aimed]) -> dict[str, Aimed]:
    return {one.member.name: one for one in sorted(deeds, key=lambda one: one.value)}
