"""A battle's report in words, for the window and the terminal alike."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from game.battle.match import Match
from game.lab.fortunes import Remainder, fortunes, remainders
from game.lab.luck import Account, Faces, Favour, Luck, Omission, Reckoning, Standing, Throw, reckon
from game.lab.swings import Swing, course_of
from game.text import Message, msg, percent, tr
from game.turns.objectives import progress, wording
from game.world.units import Fate, fate_of, name_of
from game.world.world import World

NO_SWINGS = msg("Nothing turned this battle: no blow was struck and no ground was gained.")
NO_LUCK = msg("No roll counts for any side.")

_MOST_TOLD = 3  # things that happened in one swing
_RAREST = 1_000_000
_NOTABLE, _STRIKING = 6, 40  # luck is remarked on from one battle in so many
_VERDICTS = msg("Very bad luck"), msg("Bad luck"), msg("Ordinary luck"), msg("Good luck"), msg("Very good luck")
_OMISSIONS = {
    Omission.NO_STAKE: msg("good or bad for nobody, such as random picks"),
    Omission.TYPED: msg("typed in at the table"),
    Omission.SECRET: msg("rolled in secret by the GM"),
}


def report_lines(match: Match) -> list[str]:
    """The whole report as plain text. It keeps no side's secrets, so it is for a battle that is over."""
    parts = (
        (tr("Turning points"), _course_lines(match)),
        (tr("Damage"), _damage_lines(match)),
        (tr("Luck"), _luck_lines(match)),
    )
    return [line for heading, lines in parts for line in (heading, *(f"  {line}" for line in lines))]


def _course_lines(match: Match) -> Iterator[Message | str]:
    course = course_of(match)
    for swing in course.swings:
        yield msg("{title}: {verdict}", title=msg("Round {round}", round=swing.round), verdict=swing_heading(swing))
        yield from (f"  {line}" for line in swing_story(match, swing))
    if not course.swings:
        yield NO_SWINGS
    for side, line in course.strengths.items():
        yield msg("Strength left to {side}: {share}", side=side, share=percent(line[-1]))


def _damage_lines(match: Match) -> Iterator[Message]:
    units = fortunes(match, latecomers=True)
    for one in units:
        yield msg(
            "{unit} ({side}): dealt {dealt}, took {taken}, hits {hits} of {attacks}",
            unit=one.name,
            side=one.side,
            dealt=one.dealt,
            taken=one.taken,
            hits=one.hits,
            attacks=one.attacks,
        )
    for side, rest in remainders(match, units).items():
        yield from (msg("{title}: {verdict}", title=side, verdict=line) for line in remainder_lines(rest) if line)


def remainder_lines(rest: Remainder) -> tuple[Message | None, Message | None]:
    """Of the damage taken, and of the damage dealt."""
    return (
        msg("{points} taken from crashes, fires and the like", points=rest.taken) if rest.taken else None,
        msg("{points} dealt to buildings or stranded crew", points=rest.dealt) if rest.dealt else None,
    )


def _luck_lines(match: Match) -> Iterator[Message | str]:
    reckoning = reckon(match)
    if not reckoning.sides:
        yield NO_LUCK
    if favour := reckoning.favour:
        yield f"{favoured(favour)}. {lopsidedness(favour)}"
    for luck in reckoning.sides.values():
        yield msg("{title}: {verdict}", title=luck.side, verdict=verdict_on(luck.standing))
        yield from (f"  {line}" for line in _lines_on(match.state.world, luck))
    if reckoning.left_out:
        yield omissions(reckoning)


def _lines_on(world: World, luck: Luck) -> Iterator[Message]:
    yield rarity(luck.standing)
    yield from map(account_line, luck.accounts)
    for faces in luck.faces:
        yield faces_line(faces)
    for title, throw, as_good in extremes(luck):
        chance = throw_odds(throw, as_good=as_good)
        yield msg("{title}: {roll} ({chance})", title=title, roll=throw_line(world, throw), chance=chance)


# Turning points


def swing_heading(swing: Swing) -> Message:
    return msg("A gain for {side}", side=swing.side) if swing.change > 0 else msg("A blow to {side}", side=swing.side)


def swing_story(match: Match, swing: Swing) -> list[Message]:
    """Who fell, what was achieved, and then the heaviest blows."""
    world = match.story[swing.chapter].after.world
    lines = [_fall(world, swing, unit) for unit in swing.fallen]
    for gain in swing.gains:
        have = progress(world, gain).have
        lines.append(msg("{objective}: {have} of {need}", objective=wording(world, gain), have=have, need=gain.need))
    totals = Counter[tuple[int | None, int]]()
    for harm in (harm for harm in swing.harms if harm.victim not in swing.fallen):
        totals[harm.by, harm.victim] += harm.points
    lines += (_blow(world, by, victim, points) for (by, victim), points in totals.most_common())
    return lines[:_MOST_TOLD]


def _fall(world: World, swing: Swing, unit: int) -> Message:
    name = name_of(world, unit)
    by = next((harm.by for harm in swing.harms if harm.victim == unit and harm.by is not None), None)
    if by is not None and fate_of(world, unit) in (Fate.DESTROYED, Fate.DISABLED):
        return msg("{unit} puts {target} out of the fight", unit=name_of(world, by), target=name)
    return swing.fallen[unit] or msg("{unit} is out of the fight", unit=name)


def _blow(world: World, by: int | None, victim: int, points: int) -> Message:
    target = name_of(world, victim)
    if by is None:
        return msg("{unit} takes {points} damage", unit=target, points=points)
    return msg("{unit} deals {points} damage to {target}", unit=name_of(world, by), points=points, target=target)


# Luck


def leaning(standing: Standing) -> int:
    """From -2, very unlucky, to 2."""
    return _remarkable(standing.rarity) * (1 if standing.is_lucky else -1)


def _remarkable(chance: float) -> int:
    return (one_in(chance) >= _NOTABLE) + (one_in(chance) >= _STRIKING)


def verdict_on(standing: Standing) -> Message:
    return _VERDICTS[leaning(standing) + 2]


def one_in(chance: float) -> int:
    """To two figures. Nothing is commoner than one in 2, nor rarer than one in a million."""
    return max(2, round(float(f"{1 / max(chance, 1 / _RAREST):.2g}")))


def rarity(standing: Standing) -> Message:
    if (count := one_in(standing.rarity)) == _RAREST:
        return msg("With fair dice, not 1 battle in a million goes like this.")
    if standing.is_lucky:
        return msg("With fair dice, about 1 battle in {count} is this lucky.", count=count)
    return msg("With fair dice, about 1 battle in {count} is this unlucky.", count=count)


def favoured(favour: Favour) -> Message:
    """By the odds that `lopsidedness` gives, which count both ways round."""
    camp = reduce(_and_then, (msg("{side}", side=side) for side in favour.camp))
    return (
        msg("The dice favoured nobody"),
        msg("The dice leaned towards {camp}", camp=camp),
        msg("The dice favoured {camp}", camp=camp),
    )[_remarkable(2 * favour.standing.rarity)]


def _and_then(first: Message, then: Message) -> Message:
    return msg("{first}, {then}", first=first, then=then)


def lopsidedness(favour: Favour) -> Message:
    """Either way round, since whichever camp was favoured would have been named."""
    if (chance := 2 * favour.standing.rarity) > 1 / 2:
        return msg("With fair dice, most battles are more one-sided than this.")
    if (count := one_in(chance)) == _RAREST:
        return rarity(favour.standing)
    return msg("With fair dice, about 1 battle in {count} is this one-sided, one way or the other.", count=count)


def account_name(account: Account) -> Message:
    return _named(account.label or msg("Other rolls"), low_is_good=account.low_is_good)


def _named(name: Message, *, low_is_good: bool) -> Message:
    return msg("{roll} (low is good)", roll=name) if low_is_good else name


def account_line(account: Account) -> Message:
    return msg(
        "{roll} ×{count}: {rolled} rolled, against {expected} expected, give or take {spread}",
        roll=account_name(account),
        count=account.rolls,
        rolled=account.rolled,
        expected=account.expected,
        spread=account.spread,
    )


def face_name(faces: Faces, bar: int) -> str:
    last = (bar + 1) * faces.span
    return f"{last - faces.span + 1}–{last}" if faces.span > 1 else str(last)


def faces_line(faces: Faces) -> Message:
    return msg(
        "Faces of the D{sides}: {counts}. Fair dice usually give from {least} to {most} of each.",
        sides=faces.sides,
        counts=", ".join(f"{face_name(faces, bar)} ×{count}" for bar, count in enumerate(faces.counts)),
        least=faces.usual[0],
        most=faces.usual[1],
    )


def extremes(luck: Luck) -> tuple[tuple[Message, Throw, bool], ...]:
    """Each with whether it is the good one. A lone roll is neither."""
    both = (msg("Best roll"), luck.luckiest, True), (msg("Worst roll"), luck.unluckiest, False)
    return () if luck.luckiest is luck.unluckiest else both


def throw_line(world: World, throw: Throw) -> Message:
    return msg(
        "{unit}, round {round}: {roll}, {total} on {code}",
        unit=name_of(world, throw.unit),
        round=throw.round,
        roll=_named(throw.name or throw.event.title or throw.roll.label, low_is_good=throw.low_is_good),
        total=throw.roll.total,
        code=str(throw.roll.code),
    )


def throw_odds(throw: Throw, *, as_good: bool) -> Message:
    chance = throw.chance(as_good=as_good)
    return msg("1 throw in {count}", count=one_in(chance)) if chance <= 1 / 2 else msg("most throws")


def omissions(reckoning: Reckoning) -> str:
    parts = [f"{_OMISSIONS[why]} ({count})" for why in Omission if (count := reckoning.left_out[why])]
    return tr("Rolls left out: {rolls}.", rolls=" · ".join(parts))
