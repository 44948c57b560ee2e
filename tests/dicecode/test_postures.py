"""What the computer remembers of a posture is what the rules say of the real unit."""

import pickle

import pytest

from game.content.scenario import stock_scenario
from game.lab.batch import nth_battle
from game.rules.dicecode.ramming import Ram
from game.rules.dicecode.shooting import Fire
from game.rules.dicecode.shot import Pull
from game.rules.dicecode.tactics.matchup import Matchup, connects
from game.rules.dicecode.tactics.moves import Helm
from game.rules.dicecode.tactics.postures import posture_of
from game.rules.dicecode.vehicle import is_vehicle
from game.rules.dicecode.weapons import posts
from game.world.sweep import first_contact
from game.world.units import fighting


def orders_of(name):
    """Each order of a battle between rookies, with its view, its plan and its forecast."""
    match = nth_battle(stock_scenario(name).opening, {}, 3, 0)
    while (decision := match.decision) and len(match.story) < 90:
        view, order = match.state.view(decision.side), match.computer_order(decision)
        plan = match.rules.plan(view, decision, order)
        yield view.world, decision.unit, order, plan, match.rules.forecast(view, decision, plan)
        match.play(order)


@pytest.mark.parametrize("name", ["crossroads", "dogfight", "leviathan", "tar-pit"])
def test_a_postures_rolls_and_moves_are_those_of_the_unit(name):
    shots = drives = 0
    for world, unit, order, plan, forecast in orders_of(name):
        step = plan.steps[0]
        if isinstance(step, Fire) and not step.at:
            post = [(one.name, gun.name) for one, gun in posts(world, unit)].index((step.member, step.weapon))
            matchup = Matchup.of(world, unit, step.target)
            attack = matchup.attack(post, step.sighting(world), Pull(snap=step.snap))
            assert attack[0] == step.attack(world).code
            if len(plan.steps) == 1:
                assert matchup.landing(*attack).hit == pytest.approx(forecast.checks[0].outcomes[0].chance)
            shots += 1
        elif isinstance(step, Ram):
            chance = connects(posture_of(world, unit), posture_of(world, step.target))
            assert chance == pytest.approx(forecast.checks[0].outcomes[0].chance)
        elif order.verb == "move" and is_vehicle(world, unit):
            helm = Helm(world, unit)
            going = helm.drive(step.pace, step.path.turn)
            assert plan.collides or going.pose[:2] == pytest.approx(plan.paths[0].end[:2])
            assert helm.is_clear(going) == (first_contact(world, unit, step.path) is None)
            drives += 1
    assert shots > 5 < drives


def test_a_copy_of_a_scenario_in_another_task_finds_the_same_postures():
    world = stock_scenario("dogfight").opening.world
    twin, units = pickle.loads(pickle.dumps(world)), [unit for unit, _ in fighting(world)]
    assert [posture_of(twin, unit) for unit in units] == [posture_of(world, unit) for unit in units]
    assert posture_of(world, units[0]) is not posture_of(world, units[2])
