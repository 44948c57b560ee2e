"""All of a round's attacks, made at once from where the ships ended (S2, S5, S7)."""

from dataclasses import replace

from game.common.verdicts import HIT, MISS
from game.dice import Request, Thrower
from game.rules.salvo.attacks import Attack, Blow, blow_of, is_launch, nearest_torpedo
from game.rules.salvo.damage import Payload, cold_hit, landed, remove, run_after_hit, suffer
from game.rules.salvo.house import house_of
from game.rules.salvo.orders import Declared, station_of
from game.rules.salvo.scores import Result, defence_of, roll_attack, roll_defence
from game.rules.salvo.ships import Hull, Ship, Torpedo, gun_of, name_at, refit, ships_in, weapon_of
from game.rules.salvo.torpedoes import fly_torpedoes, launch, warhead
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Flourish, Kind, Tone, Verdict
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder
from game.turns.state import setup_of
from game.world.geometry import bearing_to
from game.world.units import is_fighting, name_of, pose_of

VERDICTS = {Result.DOUBLE: Verdict(msg("Doubled"), Tone.HIT), Result.HIT: HIT, Result.MISS: MISS}


class Volley:
    """Every blow is worked out before any damage is, so nothing that a ship suffers spoils its own attack (S5)."""

    def __init__(self, draft: Draft, declared: Declared) -> None:
        self._draft, self._world, self._declared = draft, draft.world, declared
        self._scores: dict[int, int] = {}

    def fire(self, due: list[int]) -> None:
        """`due` are the torpedoes launched last round."""
        draft, world = self._draft, self._world
        blows = self._blows(self._declared.attacks)
        launches = {attack: blows.pop(attack) for attack in list(blows) if is_launch(world, attack)}
        fly_torpedoes(draft, [launch(draft, *entry) for entry in launches.items()], launched=True)
        blows |= self._blows(self._guards())
        due = [torpedo for torpedo in due if is_fighting(world, torpedo)]
        self._defend({attack.target for attack in blows} | {world.get(one, Torpedo).target for one in due})
        hits = {attack for attack, blow in blows.items() if attack.weapon and self._shoot(attack, attack.weapon, blow)}
        arrived = [torpedo for torpedo in due if world.get(torpedo, Hull).points]
        for torpedo in arrived:
            self._strike(torpedo)
        for torpedo in arrived:
            remove(world, torpedo)
        for attack, blow in blows.items():
            if not attack.weapon:
                self._ram(attack, blow)
        self._break_runs(hits)

    def _is_dodging(self, unit: int) -> bool:
        """A pilot who was not asked had nothing better to do."""
        return self._declared.dodging.get(unit, True)

    def _blows(self, attacks: list[Attack]) -> dict[Attack, Blow]:
        """Those that come off. They give a hidden ship away (G10); one that is lost is never made, and does not."""
        world, blows = self._world, {}
        for attack in attacks:
            try:
                blows[attack] = blow_of(world, self._declared.moves, attack, dodging=self._is_dodging(attack.unit))
            except IllegalOrder as lost:
                unit, target = name_of(world, attack.unit), name_of(world, attack.target)
                title = msg(
                    "{unit} loses its attack on {target}: {reason}", unit=unit, target=target, reason=lost.reason
                )
                self._draft.tell(Event(Kind.OTHER, title, lost.rule, attack.unit))
        reveal(self._draft, *(attack.unit for attack in blows))
        return blows

    def _guards(self) -> list[Attack]:
        world = self._world
        attacks = (nearest_torpedo(world, *guard) for guard in self._declared.guards if is_fighting(world, guard[0]))
        return [attack for attack in attacks if attack]

    def _defend(self, targets: set[int]) -> None:
        """One dodge roll answers everything that is aimed at a ship (S2)."""
        self._draft.dice.thrower = Thrower()
        for target in sorted(targets):
            defence = defence_of(self._world, target, dodging=self._is_dodging(target))
            self._scores[target] = score = roll_defence(defence, self._draft.dice)
            if defence.dodge:
                title = msg("{unit} dodges, and scores {score}", unit=name_of(self._world, target), score=score)
                floor = (msg("No dodge scores less than {score}", score=score),) * (score == defence.least)
                self._draft.tell(Event(Kind.OTHER, title, "S2", target, notes=floor))

    def _land(self, roll: Request | int, target: int, payload: Payload | None) -> tuple[Result, list[Message]]:
        result = roll_attack(roll, self._scores[target], house_of(self._world).double_margin, self._draft.dice)
        return landed(result, payload), suffer(self._draft, target, payload, result) if payload and result else []

    def _shoot(self, attack: Attack, weapon: str, blow: Blow) -> bool:
        station = station_of(self._world, attack.unit, weapon)
        self._draft.dice.thrower = Thrower(attack.unit, name_at(self._world, attack.unit, station))
        world, (unit, target, _) = self._world, attack
        result, notes = self._land(blow.roll, target, blow.payload)
        run, needed = run_after_hit(world, unit, weapon, target)
        if result and world.has(target, Torpedo):
            world.change(target, Hull, points=0)
        elif result and not blow.payload:
            notes.append(cold_hit(run, needed))
        if weapon_of(world, unit, weapon).is_turret:
            pointing = bearing_to(pose_of(world, unit), blow.at)
            refit(world, unit, replace(gun_of(world, unit, weapon), pointing=pointing, burning=target, run=run))
        shot = msg("{unit} fires at {target}", unit=name_of(world, unit), target=name_of(world, target))
        title = msg("{shot} ({weapon}, {range})", shot=shot, weapon=weapon, range=setup_of(world).at_range(blow.gap))
        event = Event(Kind.SHOT, title, "S4", unit, target, VERDICTS[result], tuple(notes), at=blow.at)
        self._draft.tell(replace(event, flourish=Flourish.BEAM, together=True))
        return bool(result)

    def _strike(self, torpedo: int) -> None:
        self._draft.dice.thrower = Thrower()
        world, flight = self._world, self._world.get(torpedo, Torpedo)
        target, at = flight.target, pose_of(world, flight.target).point
        result, notes = self._land(flight.score, target, warhead(world, target))
        title = msg("{unit} reaches {target}", unit=name_of(world, torpedo), target=name_of(world, target))
        scores = msg("Its launch score is {total}, against {mark}", total=flight.score, mark=self._scores[target])
        self._draft.tell(
            Event(Kind.SHOT, title, "S7", torpedo, target, VERDICTS[result], (scores, *notes), at=at, together=True)
        )

    def _ram(self, attack: Attack, blow: Blow) -> None:
        self._draft.dice.thrower = Thrower(attack.unit)
        world, (unit, target, _) = self._world, attack
        result, notes = self._land(blow.roll, target, blow.payload)
        if result and blow.recoil:
            notes += suffer(self._draft, unit, blow.recoil)
        title = msg("{unit} rams {target}", unit=name_of(world, unit), target=name_of(world, target))
        self._draft.tell(Event(Kind.RAM, title, "S10", unit, target, VERDICTS[result], tuple(notes), at=blow.at))

    def _break_runs(self, hits: set[Attack]) -> None:
        """A round without a hit ends a turret's run (S8)."""
        for unit in ships_in(self._world):
            for gun in self._world.get(unit, Ship).guns:
                if gun.burning is not None and Attack(unit, gun.burning, gun.name) not in hits:
                    refit(self._world, unit, replace(gun, burning=None, run=0))
