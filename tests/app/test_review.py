"""The hand review: the rules of betting, narrowing, and what survives a fault."""

import html
import json
import re
from urllib.parse import parse_qs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from potmath import InputError, calculate
from potmath import review as judge
from potmath._app.browser import handle
from potmath.cards import COMBO_NAMES
from potmath.equity import equity
from potmath.ranges import Range
from potmath.review import HeadsUpSpot
from potmath.review import _study as solving
from potmath.solver import solve, solve_steps

HAND = {
    "hand": "Kd9d",
    "board": "Kh8h4c2sJd",
    "range": "K9s, 88, 76s, A8s",
    "versus": "AA, KQ, 99, 65s, QJs",
    "pot": "6",
    "stack": "100",
}


def review(*actions, **fields):
    return calculate("review", **HAND | fields, action=list(actions)).values


def on_page(op="start", **request):
    reply = json.loads(handle(json.dumps({"op": op, "job": "r", "name": "review", **request})))
    while not reply.get("done", True):
        reply |= json.loads(handle(json.dumps({"op": "advance", "job": "r"})))
    return reply


def test_pot_and_stacks_carry_forward():
    steps = review("x b2 r7 c", "bet 50%", "raises to 3x", "calls 20", "check", "all-in")["steps"]
    assert [step["pot"] for step in steps] == [6, 6, 8, 15, 20, 20, 30, 60, 80, 80, 80, 143]
    assert [step["stack"] for step in steps if not step["action"]] == [100, 93, 63]
    assert steps[-1]["call_equity"] == pytest.approx(63 / 206)


def test_an_all_in_for_less_is_priced_by_the_short_stack_and_runs_out():
    values = review("check", "bet 90", "call", stack="10", their_stack="200")
    assert values["call_equity"] == pytest.approx(10 / 26)
    assert [step["street"] for step in values["steps"]][-2:] == ["turn", "river"]
    assert (values["pot"], values["stack"]) == (26, 0)


def test_narrowing_an_early_street_reaches_the_later_ones():
    values = review(
        "x", "b 2: top pair+, flush draw, QJs:50%", "c", "x x x", "b 5: overpair, 65s, QJs"
    )
    left = "AA, 6h5h, QJs:0.5, QhJh"
    assert values["equity"] == pytest.approx(equity(["Kd9d", left], HAND["board"]).equity[0])
    assert values["combos"] == Range.parse(left).without("Kd9d" + HAND["board"]).combos


def test_narrowing_by_the_solver_uses_its_strategy():
    values = review("check", "bet 17: solver", start="river", pot="23")
    spot = HeadsUpSpot(*list(HAND.values())[:4], 23, 100, start="river").after("x, b17", "solver")
    game, target = judge.review(spot, narrow="rows").solved[5]
    betting = solve(game, target).node("check, bet").ranges[1].without("Kd9d")
    assert 0 < betting.combos < 20
    assert values["combos"] == pytest.approx(betting.combos, abs=0.02)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (["bet 2", "check"], "action 2: “check” is not legal with 2 to call"),
        (["call"], "action 1: “call” is not legal, as there is no bet"),
        (["bet 4", "raise 6"], "action 2: .*minimum raise is to 8"),
        (["bet 101"], "action 1: .*more than the 100"),
        (["bet"], "action 1: .*needs an amount"),
        (["bet 4", "call 3"], "action 2: .*does not match the 4"),
        (["bet 4", "fold", "check"], "action 3: .*a player has folded"),
        (["all-in", "call", "check"], "action 3: .*all-in and called"),
        (["x x x x x x", "check"], "action 2: .*river's betting is over"),
        (["check", "check 2s"], "action 2: 2s is a card"),
        (["check", "bet 2: quads"], "action 2: “quads” leaves nothing of their range"),
        (["check", "bet 2: KdQd"], "action 2: .* leaves nothing of their range"),
        (["x", "x: JdQd", "x x"], "board: Jd blocks all that is left"),
    ],
)
def test_a_fault_is_named(actions, message):
    with pytest.raises(InputError, match=message):
        review(*actions)


def test_a_page_keeps_the_rest_of_a_faulty_review():
    reply = on_page(
        fields=HAND | {"action": ["x", "b 2: quads", "c", "b 5", "x", "c"]}, values=True
    )
    assert [step["pot"] for step in reply["values"]["steps"]] == [6, 6, 8, 10, 10, 15]
    assert "leaves nothing" in reply["html"]
    assert "is not legal" in reply["html"]
    assert [row["invalid"] for row in reply["fields"]["action"]] == [False] * 4 + [True, False]


def test_the_grid_edits_what_a_row_keeps_and_leaves_its_action():
    rows = ["check", "bet 2: overpair"]
    request = {"fields": HAND | {"action": rows}, "field": "action", "row": 1, "text": rows[1]}
    assert on_page("edit", picker="grid", **request)["text"] == rows[1]
    assert on_page("edit", picker="grid", hands=["99"], **request)["text"] == "bet 2: AA,99"
    assert on_page("edit", picker="grid", clear="yes", **request)["text"] == "bet 2: none"


def test_the_grid_reads_finished_solves_and_starts_none(monkeypatch):
    solves = []

    def counting(*question, **_):
        solves.append(question)
        return solve_steps(*question)

    def painted(row, hand="99"):
        request = {"fields": fields, "field": "action", "row": row, "text": rows[row]}
        return on_page("edit", picker="grid", hands=[hand], **request)["text"]

    monkeypatch.setattr(solving, "solve_steps", counting)
    rows = ["check: set", "bet 17: solver", "call: top pair+"]
    fields = HAND | {"action": rows, "start": "river", "pot": "23", "range": "88, K9s, 99"}
    on_page("drop")
    assert painted(0) == "check: 99-88"
    assert [painted(1), painted(2, "88")] == rows[1:]
    assert solves == []
    on_page(fields=fields)
    assert "solver" not in painted(1)
    assert painted(2, "88") == "call: none"
    assert len(solves) == 1


@pytest.mark.parametrize("seat", ["oop", "ip"])
def test_every_street_opens_in_the_other_calculators(seat):
    actions = ["x", "b 2: top pair+, 65s", "r 7", "c", "x x", "b 1/3", "c: top pair+"]
    fields, links = HAND | {"action": actions, "seat": seat, "rake": "5%"}, []
    for step in ("2", "7", "11"):
        reply = on_page(fields=fields | {"step": step}, values=True)
        links += re.findall(r'href="([\w-]+)#?\?([^"]+)"', reply["html"])
    assert [name for name, _ in links] == ["equity", "defend", "bluff-picker", "solve"] * 3
    opened = [calculate(name, **parse_qs(html.unescape(query))).values for name, query in links]
    if seat == "ip":
        assert opened[9]["call_ev"]["Kd9d"] == pytest.approx(reply["values"]["call_ev"], abs=1e-3)
    assert opened[4]["equity"][0] == pytest.approx(reply["values"]["steps"][7]["equity"])


MOVES = ["x", "c", "f", "b 33%", "b 2x", "r 3x", "r 100%", "all-in", "b 0", "r 1"]
KEEPS = ["", "", ": weak pair+", ": set", ": none", ": solver", f": {COMBO_NAMES[-1]}, 65s"]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(MOVES), st.sampled_from(KEEPS)).map("".join), max_size=8))
def test_any_actions_give_a_review_that_loses_no_chips(actions):
    reply = on_page(fields=HAND | {"action": actions}, values=True)
    assert reply["errors"] == []
    for step in reply["values"]["steps"]:
        assert step["action"] or step["pot"] + 2 * step["stack"] == pytest.approx(206)
    combos = [step["combos"] for step in reply["values"]["steps"]]
    assert combos == sorted(combos, reverse=True)
