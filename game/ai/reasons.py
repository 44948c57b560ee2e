"""An order's facts as short sentences: what speaks for it or against it, and where it falls short of another."""

import re
from collections.abc import Iterator

from game.ai.facts import Facts, Shot, Stance, Survey
from game.common.errands import flees
from game.text import Message, msg, percent
from game.turns.events import Tone, Verdict
from game.world.units import name_of

# Differences smaller than these are not worth a sentence.
_POINTS = 0.1
_CHANCE = 0.01
_METRES = 2
_DEGREES = 20

_LONG_ODDS, _FAIR_ODDS = 0.3, 0.85


def reasons_for(survey: Survey, facts: Facts) -> list[Verdict]:
    """The weightiest first."""
    found = [*_of_the_path(survey, facts), *_of_the_attack(survey, facts)]
    if (after := facts.after) and facts.moves:
        found += [*_of_the_errand(survey, after), *_of_the_shot(survey, after), *_of_the_threats(survey, after)]
    found += _of_the_dice(survey, facts)
    if after and facts.moves:
        found += _of_the_foe(survey, after)
    elif after and not facts.attack and after.exposure < survey.now.exposure - _POINTS:
        found += _of_the_threats(survey, after)
    return found + [Verdict(note, Tone.BAD if facts.plan.warns else Tone.PLAIN) for note in facts.plan.notes]


def as_it_stands(survey: Survey) -> Verdict:
    """For an order with nothing of its own to show, such as ending a turn."""
    if shot := survey.now.shot:
        target, chance = _name(survey, shot.other), _share(shot.chance)
        return Verdict(msg("Its best shot is at {target}: {chance} to hit", target=target, chance=chance), Tone.PLAIN)
    return Verdict(msg("It has no shot to take from here"), Tone.PLAIN)


def shortfalls(survey: Survey, facts: Facts, best: Facts) -> Iterator[Message]:
    """Each way in which an order is worse than the one chosen, the weightiest first."""
    if best.plan.escapes and not facts.plan.escapes:
        yield msg("It does not escape")
    if best.plan.safe and not facts.plan.safe:
        yield msg("It risks a crash, or leaving the map")
    yield from _less_harm(survey, facts, best)
    if facts.odds < best.odds - _CHANCE and not best.attack:
        yield msg("Riskier: {chance} to succeed, against {best}", chance=_share(facts.odds), best=_share(best.odds))
    if (loss := sum(facts.losses.values())) > (least := sum(best.losses.values())) + _POINTS:
        yield msg("Costlier: {points} damage to its own side, against {best}", points=loss, best=float(least))
    if best.after and (mine := facts.after or (survey.now if facts.stays and not facts.moves else None)):
        yield from _worse_placed(survey, mine, best.after, firing=bool(facts.attack or best.attack))


def _less_harm(survey: Survey, facts: Facts, best: Facts) -> Iterator[Message]:
    mine, theirs = facts.attack, best.attack
    if mine and theirs:
        if best.marked and not facts.marked:
            yield msg("Its target is not the objective")
        if mine.finish < theirs.finish - 5 * _CHANCE:
            chance, most = _share(mine.finish), _share(theirs.finish)
            yield msg("Less likely to finish its target off: {chance}, against {best}", chance=chance, best=most)
        if mine.harm < theirs.harm - _POINTS:
            yield msg("Less damage: {points} on average, against {best}", points=mine.harm, best=theirs.harm)
        elif mine.chance < theirs.chance - _CHANCE:
            yield msg("Longer odds: {chance}, against {best}", chance=_share(mine.chance), best=_share(theirs.chance))
    elif theirs:
        yield msg("It makes no attack now")
    elif mine and best.moves and best.after and (later := best.after.shot) and later.harm > mine.harm + _POINTS:
        yield msg("Less damage than after the move: {points}, against {best}", points=mine.harm, best=later.harm)
    elif mine and mine.chance < _LONG_ODDS:
        yield msg("Long odds: only {chance}", chance=_share(mine.chance))


def _worse_placed(survey: Survey, mine: Stance, best: Stance, *, firing: bool) -> Iterator[Message]:
    """When either is `firing`, the shots that they leave for later are not compared."""
    length = survey.view.setup.length
    if best.zone and not mine.zone:
        yield msg("It ends outside {zone}", zone=best.zone)
    elif mine.to_go is not None and best.to_go is not None and mine.to_go > best.to_go + _METRES:
        yield msg("{length} further from the objective", length=length(mine.to_go - best.to_go))
    if best.shot and not mine.shot and not firing:
        yield msg("No shot from there")
    elif best.shot and mine.shot and not firing and survey.worth(mine.shot) < survey.worth(best.shot):
        if mine.shot.other != best.shot.other:
            yield msg("Its best shot is only at {target}", target=_name(survey, mine.shot.other))
        elif mine.shot.harm < best.shot.harm - _POINTS:
            yield msg("A weaker shot: {points} damage, against {best}", points=mine.shot.harm, best=best.shot.harm)
    if mine.exposure > best.exposure + _POINTS:
        yield msg(
            "More exposed: {points} damage if all fire, against {best}", points=mine.exposure, best=float(best.exposure)
        )
    # Distance and facing count against an order only if the chosen one goes further the way that it is going.
    if mine.foe and best.foe and survey.now.foe and mine.to_go is None:
        target = _name(survey, mine.foe.unit)
        if best.foe.gap < min(mine.foe.gap - _METRES, survey.now.foe.gap):
            yield msg("{length} further from {target}", length=length(mine.foe.gap - best.foe.gap), target=target)
        elif best.foe.gap > max(mine.foe.gap, survey.now.foe.gap) + _METRES:
            yield msg("{length} nearer {target}", length=length(best.foe.gap - mine.foe.gap), target=target)
        if best.foe.off_bow < min(mine.foe.off_bow - _DEGREES, survey.now.foe.off_bow):
            yield msg("It points further away from {target}", target=target)


def _of_the_path(survey: Survey, facts: Facts) -> Iterator[Verdict]:
    if flees(survey.view.world, survey.unit, facts.plan):
        yield Verdict(msg("It leaves the map, and so flees"), Tone.BAD)
    elif facts.plan.leaves_map:
        yield Verdict(msg("It withdraws, as the scenario tells it to"), Tone.PLAIN)
    elif not (facts.stays or facts.plan.escapes):
        yield Verdict(msg("It is then off the board"), Tone.PLAIN)
    if facts.plan.collides and not facts.attack:
        yield Verdict(msg("It ends in a collision"), Tone.BAD)


def _of_the_attack(survey: Survey, facts: Facts) -> Iterator[Verdict]:
    if attack := facts.attack:
        chance, target = _share(attack.chance), _name(survey, attack.other)
        if attack.harm:
            said = msg(
                "{chance} to hit {target}, for {points} damage on average",
                chance=chance,
                target=target,
                points=attack.harm,
            )
        else:
            said = msg("{chance} to succeed against {target}", chance=chance, target=target)
        yield Verdict(said, Tone.GOOD if attack.chance >= _LONG_ODDS else Tone.PLAIN if attack.chance else Tone.BAD)
    if attack and attack.finish >= _CHANCE:
        yield Verdict(msg("{chance} to finish it off", chance=_share(attack.finish)), Tone.GOOD)
    if facts.marked and facts.attack:
        yield Verdict(msg("That target is an objective"), Tone.GOOD)
    for knock in facts.plan.knocks:
        said = msg("{unit}: {effect}", unit=_name(survey, knock.unit), effect=knock.label)
        yield Verdict(said, Tone.PLAIN if knock.in_vain else Tone.GOOD)


def _of_the_dice(survey: Survey, facts: Facts) -> Iterator[Verdict]:
    if facts.odds < 1 - _CHANCE / 2:
        tone = Tone.BAD if facts.odds < _FAIR_ODDS else Tone.PLAIN
        yield Verdict(msg("It takes a roll: {chance} to succeed", chance=_share(facts.odds)), tone)
    for unit, points in facts.losses.items():
        if points >= _POINTS:
            yield Verdict(
                msg("{unit} takes {points} damage on average", unit=_name(survey, unit), points=points), Tone.BAD
            )
    for label, chance in dict.fromkeys(facts.forecast.risks):
        if chance >= _CHANCE:
            yield Verdict(msg("{title}: {verdict}", title=label, verdict=_share(chance)), Tone.PLAIN)


def _of_the_errand(survey: Survey, after: Stance) -> Iterator[Verdict]:
    length = survey.view.setup.length
    if after.zone:
        yield Verdict(msg("It ends inside {zone}, the objective", zone=after.zone), Tone.GOOD)
    elif after.to_go is not None and survey.now.to_go is not None:
        if (gained := survey.now.to_go - after.to_go) > _METRES:
            yield Verdict(msg("{length} nearer the objective", length=length(gained)), Tone.GOOD)
        elif gained < -_METRES:
            yield Verdict(msg("It loses {length} on the way to the objective", length=length(-gained)), Tone.BAD)


def _of_the_shot(survey: Survey, after: Stance) -> Iterator[Verdict]:
    if (shot := after.shot) and shot.finish >= _LONG_ODDS:
        target, chance = _name(survey, shot.other), _share(shot.finish)
        said = msg("A shot at {target} from there: {chance} to finish it off", target=target, chance=chance)
        yield Verdict(said, Tone.GOOD)
    elif shot:
        said = msg(
            "A shot at {target} from there: {chance} to hit, {points} damage on average",
            target=_name(survey, shot.other),
            chance=_share(shot.chance),
            points=shot.harm,
        )
        yield Verdict(said, Tone.GOOD if shot.harm >= _POINTS else Tone.PLAIN)


def _of_the_threats(survey: Survey, after: Stance) -> Iterator[Verdict]:
    before = survey.now
    if after.threats and after.exposure < before.exposure - _POINTS:
        said = msg(
            "Less return fire: {points} damage if all fire, down from {was}", points=after.exposure, was=before.exposure
        )
        yield Verdict(said, Tone.GOOD)
    elif after.threats:
        yield Verdict(_exposed(survey, after.threats), Tone.BAD if after.exposure >= _POINTS else Tone.PLAIN)
    elif before.threats:
        yield Verdict(msg("It gets out of the fire of {unit}", unit=_name(survey, before.threats[0].other)), Tone.GOOD)
    elif after.foe:
        yield Verdict(msg("No enemy has a shot at it there yet"), Tone.PLAIN)


def _exposed(survey: Survey, threats: tuple[Shot, ...]) -> Message:
    unit, chance = _name(survey, threats[0].other), _share(threats[0].chance)
    if len(threats) == 1:
        return msg("Exposed to {unit}, who has {chance} to hit", unit=unit, chance=chance)
    return msg("Exposed to {count} enemies; {unit} has {chance} to hit", count=len(threats), unit=unit, chance=chance)


def _of_the_foe(survey: Survey, after: Stance) -> Iterator[Verdict]:
    if not (foe := after.foe) or not (was := survey.now.foe):
        return
    target, gap = _name(survey, foe.unit), survey.view.setup.length(foe.gap)
    if foe.screened and not was.screened:
        yield Verdict(msg("It puts cover between itself and {target}", target=target), Tone.GOOD)
    if foe.gap < was.gap - _METRES:
        yield Verdict(msg("It closes to {length} from {target}", length=gap, target=target), Tone.PLAIN)
    elif foe.gap > was.gap + _METRES:
        yield Verdict(msg("It draws off to {length} from {target}", length=gap, target=target), Tone.PLAIN)
    if foe.off_bow < was.off_bow - _DEGREES and after.pose.heading != survey.now.pose.heading:
        yield Verdict(msg("It turns towards {target}", target=target), Tone.PLAIN)


def _name(survey: Survey, entity: int) -> str:
    return name_of(survey.view.world, entity)


def _share(chance: float) -> Message:
    """A percentage that is put into the player's language only when it is shown."""
    return msg("{figure}%", figure=re.sub(r"\s?%", "", percent(chance)))
