"""Sharing out the hands, and choosing between sails and the generator."""

from collections.abc import Iterator

from game.rules.windship.components import Condition, Rigging, Shares
from game.rules.windship.house import house_of
from game.rules.windship.listing import crew_order
from game.rules.windship.orders import refusal_of
from game.rules.windship.stations import sharing_refusal
from game.rules.windship.upkeep import needs_repair
from game.rules.windship.vessel import able_hands, at_work, design_of, least_crew
from game.rules.windship.weather import Sector, foreseen, sector_of
from game.turns.orders import Order
from game.world.units import name_of, pose_of
from game.world.world import World


def chores(world: World, unit: int) -> Iterator[Order]:
    name = name_of(world, unit)
    if not sharing_refusal(world, unit) and (shares := _best_shares(world, unit)) != at_work(world, unit):
        yield crew_order(name, shares)
    if design_of(world, unit).generator and (verb := _trim(world, unit)):
        order = Order(name, verb)
        yield from () if refusal_of(world, unit, order) else (order,)


def _best_shares(world: World, unit: int) -> Shares:
    """Each need in turn, from the most pressing, for as long as there are hands."""
    design, party = design_of(world, unit), house_of(world).repairs.hands
    piece = min((piece.weapon.hands for piece in design.pieces), default=1)
    needs = (
        ("sails", least_crew(world, unit), 1),
        ("fires", world.get(unit, Condition).fire, 1),
        ("guns", design.gun_crew // 2, piece),
        ("sails", -(-3 * design.crew // 4), 1),
        ("guns", design.gun_crew, piece),
        ("sails", design.crew, 1),
        ("repairs", party if needs_repair(world, unit) else at_work(world, unit).repairs, party),
    )
    shares, left = Shares()._asdict(), able_hands(world, unit)
    for task, wanted, team in needs:
        given = min(left, max(0, wanted - shares[task])) // team * team
        shares[task] += given
        left -= given
    return Shares(**shares)


def _trim(world: World, unit: int) -> str | None:
    """Crystals are for going into the wind, and the last few for getting the sails set again."""
    rigging, heading = world.get(unit, Rigging), pose_of(world, unit).heading
    spare = rigging.crystals > house_of(world).setting_sail
    if spare and sector_of(world, heading) is Sector.AGAINST:
        return "furl"
    fair = sector_of(world, heading, foreseen(world)) is Sector.ASTERN
    return "unfurl" if rigging.furled and (fair or not spare) else None
