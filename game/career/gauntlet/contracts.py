"""The contracts on offer, and the battle that each one is."""

from dataclasses import replace
from random import Random

from game.battle.match import HUMAN, Match, Seat
from game.career.gauntlet import terms
from game.career.gauntlet.blueprints import OURS, THEIRS, Theatre, opening_of, stock
from game.career.gauntlet.crews import with_applicants
from game.career.gauntlet.run import Contract, Run, Vehicle
from game.career.gauntlet.terms import MISSIONS, Difficulty, Mission
from game.common.characters import CHARACTERS
from game.content.catalogues import stock_designs
from game.rules import rule_system
from game.text import msg
from game.turns.state import State
from game.turns.steward import Keys, Manning
from game.workshop.callsigns import callsigns
from game.workshop.landscapes import STYLES
from game.workshop.skirmish import SIDES, battle_between, drawn_force, standard_units

ZONE = msg("midfield").id
_ZONE_RADIUS = 1.1  # spacings
# A line of each length stands between the places of the next, so these two clear the ground for any.
_ROOM = (terms.MOST_ENEMIES - 1, terms.MOST_ENEMIES)
# One for each of the risks. The first is that of the last stage.
_IN_THE_OPEN = (Mission.RAID, Mission.HOLD, Mission.BOUNTY)
_ON_A_ROUTE = (Mission.PURSUIT, Mission.GETAWAY, Mission.PURSUIT)


def begin(theatre: Theatre, difficulty: Difficulty, seed: int) -> Run:
    return with_offers(Run(theatre, difficulty, seed, terms.TERMS[difficulty].purse))


def strength(run: Run) -> float:
    """Of the enemy in the next stage's middling contract."""
    return terms.STRENGTHS[run.victories] * run.terms.strength


def with_offers(run: Run) -> Run:
    """From the safest to the richest. The last stage has only one."""
    if run.over:
        return replace(run, contracts=())
    random, final = Random(f"contracts {run.seed} {len(run.history)}"), run.victories == terms.STAGES - 1
    missions = _IN_THE_OPEN if rule_system(run.theatre.ruleset).steered else _ON_A_ROUTE
    risks = [(1.0, missions[0])] if final else zip(terms.RISKS, random.sample(missions, len(missions)), strict=True)
    offers = (replace(_contract(run, risk, mission, random), final=final) for risk, mission in risks)
    return with_applicants(replace(run, contracts=tuple(sorted(offers, key=lambda one: one.prize))), random)


def _contract(run: Run, risk: float, mission: Mission, random: Random) -> Contract:
    armed = {name: one.price for name, one in stock(run.theatre).items() if one.design.weapons}
    force = drawn_force(armed, round(risk * strength(run)), random, terms.MOST_ENEMIES)
    enemy, points = sorted(force, key=lambda name: (-armed[name], name)), sum(armed[name] for name in force)
    usual, level = run.terms.commanders[run.victories], run.terms.commander(run.victories, risk)
    prize = (terms.FEE + terms.PRIZE * points) * (1 + terms.DANGER_MONEY * (level - usual))
    return Contract(
        mission,
        random.choice(list(STYLES[run.theatre.medium])),
        random.randrange(10**9),
        tuple(enemy),
        points,
        terms.COMMANDERS[level],
        5 * round(prize / 5),
    )


def opening_for(run: Run, contract: Contract) -> State:
    """With the vehicles that are fielded, of which there must be one. Raises `BadFile`."""
    ruleset, arena = run.theatre.ruleset, run.theatre.arena
    crews = {one.name: _manning(run, one) for one in run.fielded}
    ours = {
        one.name: {"vehicle": one.blueprint.name, "damage": one.damage} | crews[one.name].unit for one in run.fielded
    }
    theirs = standard_units(ruleset, contract.enemy, [*SIDES, *ours], stock_designs(ruleset), callsigns(contract.seed))
    runners = OURS if contract.mission is Mission.GETAWAY else THEIRS
    keys = battle_between(ruleset, arena, contract.style, contract.seed, (ours, theirs), _ROOM, runners)
    cast = {name: figures for crew in crews.values() for name, figures in crew.characters.items()}
    keys |= {"title": contract.title.id, "briefing": MISSIONS[contract.mission].text.id, CHARACTERS: cast}
    for side, objective in _objectives(run, contract, leader=next(iter(theirs))).items():
        keys["sides"][side]["objectives"] = [objective]
    if contract.mission is Mission.HOLD:
        radius = _ZONE_RADIUS * arena.spacing * rule_system(ruleset).measure.scale(arena.medium)
        keys["map"]["zones"] = {ZONE: {"circle": {"at": [side / 2 for side in keys["map"]["size"]], "radius": radius}}}
    return opening_of(keys, {one.name: one.blueprint for one in run.fielded})


def match_for(run: Run, contract: Contract, control: str = HUMAN) -> Match:
    """It has the same dice however often it is begun."""
    return Match(opening_for(run, contract), {OURS: Seat(control), THEIRS: Seat(contract.commander)}, contract.seed)


def _manning(run: Run, vehicle: Vehicle) -> Manning:
    crew = {berth.post: one.aboard(berth) for berth, one in vehicle.stations}
    return rule_system(run.theatre.ruleset).steward.manned(vehicle.blueprint.design, crew)


def _objectives(run: Run, contract: Contract, leader: str) -> dict[str, Keys]:
    """A raid is counted in points, so that at the round limit it goes to whoever has done more harm."""
    match contract.mission:
        case Mission.RAID:
            fielded = sum(one.blueprint.price for one in run.fielded)
            return {OURS: {"points": contract.points}, THEIRS: {"points": fielded}}
        case Mission.HOLD:
            return {side: {"hold": ZONE, "rounds": terms.ROUNDS_TO_HOLD} for side in SIDES}
        case Mission.BOUNTY:
            return {OURS: {"destroy": leader}}
    return {}
