"""A spot that a link carries to another calculator gives the same figures there."""

import re
from random import Random

import pytest

from potmath import calculate
from potmath._app.calculators import NAMES, load
from potmath._app.calculators.solve.fields import EXAMPLES
from potmath._app.framework.calculator import finish
from potmath._app.views.actions import Actions, Link
from potmath.betting import Rake
from potmath.cards import COMBO_NAMES, spell
from potmath.solver import Game, solve
from tests.app.wide_ranges import BIG_BLIND, BUTTON

HAND = {"hand": "Kd9d", "board": "Kh8h4c2sJd", "range": BIG_BLIND, "versus": BUTTON}
HAND |= {"pot": "6", "stack": "97", "rake": "5%", "rake_cap": "3", "step": "99"}


def followed(name, fields):
    """The values, and the fields of the last link to each calculator."""
    calculator = load(name)
    answer = finish(calculator.steps(calculator.fill(fields)))
    blocks = [b for top in answer.blocks() for b in getattr(top, "blocks", [top])]
    items = [item for b in blocks if isinstance(b, Actions) for item in b.items]
    return answer.values, {i.calculator: i.fields for i in items if isinstance(i, Link)}


def opened(links, name, **more):
    return calculate(name, **links[name] | more).values


def test_these_are_all_the_links():
    spots = {name: load(name).example for name in NAMES}
    spots["solve"] = EXAMPLES["Nuts or air"] | {"line": "bet"}
    spots["train"] = spots["solve"] | {"spot": "own", "moves": "call"}
    spots["solve-preflop"] = {"stack": "20", "actions": "SB raises to 2.5, BB calls"}
    offered = {name: sorted(followed(name, spot)[1]) for name, spot in spots.items()}
    assert {name: links for name, links in offered.items() if links} == {
        "bubble": ["push-fold"],
        "equity": ["bet"],
        "range": ["equity"],
        "defend": ["equity"],
        "history": ["review"],
        "review": ["bluff-picker", "defend", "equity", "history", "solve"],
        "solve": ["bluff-picker", "defend", "train"],
        "solve-preflop": ["review", "solve"],
        "train": ["solve"],
    }


def test_a_review_s_rare_line_keeps_its_weights():
    line = ["check", "bet 2", "call", "bet 10", "call", "bet 30"]
    swapped = {"range": BUTTON, "versus": BIG_BLIND, "seat": "ip", "later": "check"}
    values, links = followed("review", HAND | swapped | {"action": [f"{a}: solver" for a in line]})
    assert opened(links, "defend")["hand_ev"] == pytest.approx(values["call_ev"], abs=1e-5)
    assert opened(links, "equity")["equity"][0] == pytest.approx(values["equity"], abs=1e-6)


@pytest.mark.parametrize(
    ("seat", "actions", "mdf"),
    [
        ("oop", "check, bet 50", 100 / 150),
        ("oop", "bet 50, raise 150", 150 / 300),
        ("ip", "bet 50, raise 150, raise 400", 300 / 650),
        ("oop", "bet 1/3, all-in", (100 + 100 / 3) / (600 + 100 / 3)),
    ],
)
def test_a_review_s_raise_stays_a_raise(seat, actions, mdf):
    spot = {"start": "river", "pot": "100", "stack": "500", "their_stack": "900", "seat": seat}
    values, links = followed("review", HAND | spot | {"action": [f"{actions}: top pair+, QT"]})
    result = calculate("defend", **links["defend"])
    assert result.warnings == []
    assert result.values["mdf"] == pytest.approx(mdf)
    assert result.values["call_equity"] == pytest.approx(values["call_equity"])
    assert result.values["hand_ev"] == pytest.approx(values["call_ev"], abs=1e-3)


def test_a_review_s_all_in_stays_all_in():
    values, links = followed("review", HAND | {"action": ["bet 1/3, all-in: top pair+"]})
    assert opened(links, "defend")["doubts"] == values["doubts"] == []


def test_a_review_s_bet_opens_in_the_bluff_picker_and_the_solver():
    spot = {"start": "river", "hand": "7s6s", "action": ["bet 4", "call: solver"]}
    values, links = followed("review", HAND | spot)
    called = values["steps"][2]["combos"] / values["steps"][1]["combos"]
    bluff = opened(links, "bluff-picker")["candidates"]["7s6s"]
    assert (bluff["folds"], bluff["equity_called"]) == pytest.approx((1 - called, values["equity"]))
    _, onward = followed("solve", links["solve"] | {"line": "bet"})
    assert opened(onward, "defend")["call_equity"] == pytest.approx(4 / (14 * 0.95))
    sizes = links["solve"]["bets"], links["solve"]["raises"]
    # On the river, a review lets a raise be raised again.
    game = Game(HAND["board"], BIG_BLIND, BUTTON, 6, 97, *sizes, rake=Rake(0.05, 3), most_raises=2)
    assert opened(links, "solve")["oop_ev"] == pytest.approx(solve(game, 0.0005).evs[0])


@pytest.mark.parametrize("later", ["", "check", "bet"])
def test_a_review_s_flop_opens_as_the_same_solve(later):
    spot = {"board": "Kh8h4c", "range": "K9s, 88, 76s", "versus": "AA, 99, 65s", "later": later}
    spot |= {"stack": "6"}
    values, links = followed("review", HAND | spot | {"action": "check, bet 2: solver"})
    solved = opened(links, "solve", line="check", export="yes")
    assert solved["estimate"] == (not later)
    combos = next(n for n in solved["export"]["nodes"] if n["line"] == "check")["combos"]
    betting = sum(each["strategy"][1] for name, each in combos.items() if "9d" not in name)
    assert values["combos"] == pytest.approx(betting, abs=0.01)


def test_the_solver_s_raise_keeps_its_mdf_rake_and_evs():
    spot = EXAMPLES["River, wide ranges"] | {"pot": "100", "stack": "500", "bets": "50%"}
    line = "check, bet 50, raise 150"
    _, links = followed("solve", spot | {"line": line, "rake": "5%"})
    values = opened(links, "defend")
    assert values["mdf"] == 0.5
    game = Game(spot["board"], spot["oop"], spot["ip"], 100, 500, "50%", "3x", rake=Rake(0.05))
    node = solve(game, 0.002).node(line)
    calls = {COMBO_NAMES[c]: evs[1] for c, evs in node.action_evs.items()}
    shared = calls.keys() & values["call_ev"].keys()
    assert len(shared) > 50
    assert {c: values["call_ev"][c] for c in shared} == pytest.approx(
        {c: calls[c] for c in shared}, abs=0.01
    )


def seeded_river(seed):
    """The solver's fields, and their solve. In position has a choice after a check."""
    chance = Random(seed)
    board, bet = spell(chance.sample(range(52), 5)), chance.choice([33, 75, 100, 150])
    spot = {"board": board, "oop": BIG_BLIND, "ip": BUTTON, "pot": "100", "stack": "300"}
    game = Game(board, BIG_BLIND, BUTTON, 100, 300, f"{bet}%")
    return spot | {"bets": f"{bet}%", "target": "0.02%"}, solve(game, 0.0002)


@pytest.mark.parametrize("seed", range(4))
def test_the_call_picker_agrees_with_the_solver(seed):
    spot, solution = seeded_river(seed)
    node = solution.node("check, bet")
    hand = COMBO_NAMES[max(node.weights, key=node.weights.get)]
    _, links = followed("solve", spot | {"line": "check, bet", "hand": hand})
    values = opened(links, "defend")
    assert values["hand_ev"] == values["call_ev"][hand]
    calls = {COMBO_NAMES[c]: (weight, node.strategy[c][1]) for c, weight in node.weights.items()}
    against = sum(
        weight * (1 - share if name in values["profitable"] else share)
        for name, (weight, share) in calls.items()
        if name not in values["indifferent"]
    )
    assert against < 0.01
    assert values["indifferent"]


def test_the_call_picker_s_headline_has_room_for_what_the_solver_does():
    values, links = followed("solve", EXAMPLES["River, wide ranges"] | {"line": "check, bet 100%"})
    text = " ".join(str(calculate("defend", **links["defend"])).split())
    found = re.search(r"([\d.]+)% of your range wins by calling, and ([\d.]+)% is indiff", text)
    wins, indifferent = map(float, found.groups())
    assert wins < 100 * (1 - values["frequencies"][0]) < wins + indifferent


@pytest.mark.parametrize(
    ("seed", "line"), list(enumerate(["check", "check, bet", "check, bet, call"] * 2))
)
def test_the_bluff_picker_agrees_with_the_solver(seed, line):
    spot, solution = seeded_river(seed)
    _, links = followed("solve", spot | {"line": line})
    result, evs = (
        calculate("bluff-picker", **links["bluff-picker"]),
        solution.node("check").action_evs,
    )
    assert not any("copied" in warning for warning in result.warnings)
    assert len(result.values["candidates"]) > 50
    for name, each in result.values["candidates"].items():
        solved = evs[COMBO_NAMES.index(name)]
        assert (each["check_ev"], each["bet_ev"]) == pytest.approx(solved, abs=0.01)


def test_the_bluff_picker_warns_of_a_range_that_was_copied_for_its_shares():
    spot = {"board": "Ks7h2d9c3s", "range": "AA, 65s", "pot": "10", "bet": "5"}
    spot |= {"versus": "KQ:0.4, QQ:0.8, JJ"}
    for calls, warned in (("KQ:0.4, QQ:0.3", True), ("KQ, QQ:0.8", False)):
        warnings = calculate("bluff-picker", **spot, calls=calls).warnings
        assert any("count twice" in warning for warning in warnings) == warned


@pytest.mark.parametrize("holding", ["As", "As Kd"])
def test_a_range_s_equity_keeps_the_held_cards_out(holding):
    _, links = followed("range", {"range": "AA, 33", "board": "Ah9c8d5s2s", "holding": holding})
    without = {"player": ["AdAc, 33", "random"], "board": "Ah9c8d5s2s", "dead": "As"}
    # Only the last pair of aces beats ace-king.
    expected = 1 / 7 if len(holding) > 2 else calculate("equity", **without).values["equity"][0]
    assert opened(links, "equity")["equity"][0] == pytest.approx(expected)


def test_a_call_opens_in_the_equity_calculator_and_that_in_the_bet_calculator():
    values, links = followed("defend", load("defend").example | {"hand": "Kd9d"})
    equity, onward = followed("equity", links["equity"])
    assert equity["equity"][0] == pytest.approx(values["equity"]["Kd9d"])
    priced = opened(onward, "bet", pot="23", bet="17")
    assert priced["call_ev"] == pytest.approx(values["hand_ev"], abs=1e-3)
