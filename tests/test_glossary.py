"""Whatever a rule system shows has a meaning, and whatever it cites is in its rulebook."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import game
from game.battle.match import Seat
from game.battle.opening import match_in
from game.content.rulebook import RULE_NUMBER, rule_text
from game.rules import MODULES, rule_system
from game.text import Message
from game.turns.glossary import meanings
from game.ui.scene.pieces import pieces_in
from game.ui.scene.preview import Previews
from tools.messages import translations

ORDERS = 24
BATTLES = ("crossroads", "powder-quarry", "night-crossing", "first-salvo", "crystal-squall")


@cache
def source_of(ruleset, file="*"):
    files = (Path(game.__file__).parent / "rules" / ruleset).glob(f"{file}.py")
    return [node for one in files for node in ast.walk(ast.parse(one.read_text("utf-8")))]


def texts_in(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def shown_at(rules, view, decision):
    """Each label on the screen, with the part of the glossary that must have it."""
    for unit, piece in pieces_in(rules, view).items():
        sheet = rules.sheet(view, unit)
        yield from (("states", one.label) for one in (*piece.token.states, *(post.state for post in sheet.stations)))
        yield from (("stations", station.role) for station in sheet.stations)
        yield from (("figures", one) for one in (sheet.diagram, sheet.hull or Message("Hull")))
        yield from (("figures", gauge.label) for gauge in sheet.gauges)
        named = (figure for figure in sheet.figures if isinstance(figure[0], Message))
        yield from (("figures", Message(label.id, (("value", value),))) for label, value in named)
    yield from (("states", condition.label) for condition in rules.marks(view, decision.unit).conditions)
    controls = rules.controls(view, decision)
    yield from (
        [("questions", controls.question)] if controls.question else (("actions", a.label) for a in controls.actions)
    )


@pytest.mark.parametrize("scenario", BATTLES)
def test_all_that_a_battle_shows_has_a_meaning_and_all_that_it_cites_is_a_rule(scenario):
    match = match_in(scenario, 5)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    rules, shown, cited = match.rules, set(), set()
    while (decision := match.decision) and len(match.story) < ORDERS:
        view, order = match.state.view(decision.side), match.computer_order(decision)
        if not decision.deploying:
            shown |= set(shown_at(rules, view, decision))
            if forecast := Previews(rules, view, decision.unit).odds(order).forecast:
                requests = [one for check in forecast.checks for one in (check.roll, check.against) if one]
                cited |= {item.rule for request in requests for item in (request, *request.items)}
                labels = [outcome.verdict.label for check in forecast.checks for outcome in check.outcomes]
                labels += [label for label, _ in forecast.risks] + [case.label for case in forecast.cases]
                shown |= {("results", label) for label in labels}
        match.play(order)
    for event, _ in match.beats():
        cited |= {event.rule, *(roll.rule for roll in event.rolls)}
        cited |= {number for note in event.notes for number in RULE_NUMBER.findall(str(note))}
        shown |= {("results", event.verdict.label)} if event.verdict else set()
    assert len(cited) > 4
    assert [rule for rule in cited - {""} if not rule_text(match.state.setup.ruleset, rule)] == []
    assert {(part, label.id) for part, label in shown if not meanings(getattr(rules.glossary, part), label)} == set()


@pytest.mark.parametrize("ruleset", MODULES)
def test_even_the_rarest_status_has_a_meaning(ruleset):
    makers = (one for one in source_of(ruleset, "panels") if getattr(one, "name", "") in ("_states", "_doing"))
    calls = (node for maker in makers for node in ast.walk(maker) if isinstance(node, ast.Call))
    statuses = texts_in(call.args[0] for call in calls if getattr(call.func, "id", "") == "msg")
    assert statuses
    assert statuses - rule_system(ruleset).glossary.states.keys() == set()


@pytest.mark.parametrize("ruleset", MODULES)
def test_even_the_rarest_citation_is_a_rule(ruleset):
    """The glossary's among them."""
    cited = {number for text in texts_in(source_of(ruleset)) for number in re.findall(RULE_NUMBER, text)}
    assert len(cited) >= 10
    assert [rule for rule in cited if not rule_text(ruleset, rule)] == []


def test_no_meaning_outlives_its_label():
    parts = (part for ruleset in MODULES for part in rule_system(ruleset).glossary if isinstance(part, dict))
    assert {label for part in parts for label in part} - translations().keys() == set()
