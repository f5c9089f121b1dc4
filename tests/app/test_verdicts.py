"""Weak grounds change the headline, on a page, in the command and in the values."""

import json
import signal

import pytest

from potmath import InputError, calculate
from potmath._app.browser import handle
from potmath._app.calculators import load
from potmath._app.calculators.solve.fields import EXAMPLES
from potmath._app.views.blocks import Verdict
from potmath.cli import main
from potmath.review import _study as solving
from potmath.solver import solve_steps
from tests.app.wide_ranges import BIG_BLIND, BUTTON

HAND = {"hand": "AcJd", "board": "Js9s4d2c7s", "range": BIG_BLIND, "versus": BUTTON}
HAND |= {"pot": "6", "stack": "97"}
TOY = EXAMPLES["Nuts or air"]


def shown(name, **fields):
    """The headline and the values, once the page and the command are seen to agree on them."""
    request = {"job": "v", "name": name, "fields": fields, "values": True}
    reply = json.loads(handle(json.dumps(request | {"op": "start"})))
    while not reply["done"]:
        reply = json.loads(handle(json.dumps(request | {"op": "advance"})))
    result = calculate(name, **fields)
    assert reply["spoken"] in " ".join(str(result).split())
    assert (reply["values"]["doubts"], reply["warnings"]) == (
        result.values["doubts"],
        result.warnings,
    )
    return reply["spoken"], result.values


@pytest.mark.parametrize(
    ("actions", "start", "doubts"),
    [
        (
            ["x b2 r8 c", "b 15, c", "x, all-in"],
            "Their range was never narrowed.",
            ["not-narrowed"],
        ),
        (["x, b2: pair+", "c, x x x", "b 9"], "Their last bet was not narrowed.", ["not-narrowed"]),
        (["x b2 c x x x", "b 9: top pair+"], "Calling 9 on the river", []),
        (["x x x x x", "b 9: random"], "Calling 9 on the river", []),
        (["x x x x x x"], "On the river", []),
        (["x, b2: pair+"], "Assumes no later bets. Calling 2", ["no-later-bets"]),
        (["x, all-in: top pair+", "call"], "Best. Calling 97 on the flop", []),
    ],
)
def test_a_review_says_what_it_rests_on(actions, start, doubts):
    headline, values = shown("review", **HAND, action=actions)
    assert headline.startswith(start)
    assert values["doubts"] == doubts


@pytest.mark.parametrize(
    ("later", "start", "doubts"),
    [
        ("", "Assumes no later bets.", ["quick-flop"]),
        ("check", "Flop solved with later streets checked down.", ["checked-down"]),
        ("bet", "Assumes no later bets.", []),
    ],
)
def test_a_review_says_how_its_flop_was_solved(later, start, doubts):
    narrow = {"range": "K9s, 88, 76s", "versus": "AA, 99, 65s", "later": later}
    narrow |= {"stack": "6"}
    headline, values = shown("review", **HAND | narrow, action="x, b2: solver")
    assert headline.startswith(start)
    assert values["doubts"] == [*doubts, "no-later-bets"]


def test_an_unnarrowed_range_warns_and_is_not_coloured_as_a_win():
    fields = HAND | {"start": "river", "action": ["check, bet 20"]}
    assert "every hand that they started with" in calculate("review", **fields).warnings[0]
    request = {"op": "start", "job": "v", "name": "review", "fields": fields}
    page = json.loads(handle(json.dumps(request)))["html"]
    assert "pm-doubtful" in page
    assert "pm-good" not in page


def test_a_review_of_a_line_that_the_solver_hardly_plays():
    spot = HAND | {"range": BUTTON, "versus": BIG_BLIND, "seat": "ip", "later": "check"}
    spot |= {"hand": "Kd9d", "board": "Kh8h4c2sJd", "step": "99"}
    line = ["check", "bet 2", "call", "bet 10", "call", "bet 30"]
    headline, values = shown("review", **spot | {"action": [f"{a}: solver" for a in line]})
    assert headline.startswith("Rare line.")
    assert "rare-line" in values["doubts"]
    assert "rare-line" not in values["steps"][3]["doubts"]


def test_ctrl_c_marks_a_review_unfinished(monkeypatch, capsys):
    def interrupted(*question, **_):
        signal.raise_signal(signal.SIGINT)
        yield from solve_steps(*question)

    monkeypatch.setattr(solving, "solve_steps", interrupted)
    fields = HAND | {"start": "turn", "action": "check, bet 4: solver"}
    main(["review", "--json", *(f"--{name}={text}" for name, text in fields.items())])
    report = json.loads(capsys.readouterr().out)
    assert (report["values"]["finished"], report["values"]["doubts"]) == (False, ["unfinished"])
    assert "not solved yet" in report["warnings"][0]


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("equity", {"player": ["random"] * 4, "precision": "fine"}),
        ("solve", EXAMPLES["Turn, flush draw out"]),
    ],
)
def test_a_stopped_run_says_so(name, fields):
    calculator = load(name)
    answer = next(calculator.steps(calculator.fill(fields))).so_far()
    verdict = next(block for block in answer.blocks() if isinstance(block, Verdict))
    assert verdict.headline.startswith("Unfinished.")
    assert (answer.values["finished"], answer.values["doubts"][0]) == (False, "unfinished")


def test_a_solve_that_runs_out_of_iterations(monkeypatch):
    monkeypatch.setattr("potmath.solver._solution.MOST_ITERATIONS", 3)
    headline, values = shown("solve", **TOY | {"target": "0.002%"})
    assert headline.startswith("Short of the target.")
    assert values["doubts"] == ["short-of-target"]


def test_a_solve_names_a_rare_line_and_a_checked_down_flop():
    assert shown("solve", **TOY, line="bet")[1]["doubts"] == []
    assert shown("solve", **TOY, line="check, bet")[0].startswith("Rare line.")
    assert "checked down. Bet" in shown("solve", **TOY | {"board": "Ks7h2d"}, later="check")[0]


def test_a_lock_s_gain_matches_the_closed_form():
    # Folding 80% gives each of 8 bluffs 60 chips, and costs each of 6 aces 30.
    headline, values = shown("solve", **TOY, locks="bet: fold 80%")
    assert values["lock_gain"] == pytest.approx((8 * 60 - 6 * 30) / 14, abs=0.1)
    assert headline.startswith("The best reply to the lock is worth +21.")
    assert shown("solve", **TOY, locks="bet: fold 50%")[0].startswith("No clear gain.")


def test_a_deep_lock_is_measured_where_it_acts():
    # The river is the same toy game, since the turn can only be checked.
    spot = TOY | {"board": "Ks7h2d9c", "oop": "AA, JTs", "bets": "river oop: 100%"}
    _, deep = shown("solve", **spot, locks="check, check, 3s, bet: fold 80%")
    _, river = shown("solve", **spot | {"board": "Ks7h2d9c3s"}, locks="bet: fold 80%")
    assert deep["lock_gain"] == pytest.approx(river["lock_gain"], abs=deep["lock_gain_error"] + 0.1)
    assert deep["lock_gain"] > 20 * abs(deep["oop_ev"] - deep["unlocked_oop_ev"])


@pytest.mark.parametrize(
    "locks",
    ["bet 100: fold 80%; bet: call 80%", "bet: fold 8%; b: fold 9%", "bluff 10%; bluff 30%"],
)
def test_locks_that_undo_each_other_are_refused(locks):
    with pytest.raises(InputError, match=r"locks: .*undo each other"):
        calculate("solve", **TOY, locks=locks)


def test_locks_that_agree_are_kept():
    assert calculate("solve", **TOY, locks="bet: fold 80%; bet: call 20%").values["lock_gain"] > 21


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("solve", TOY | {"bets": "5bb"}),
        ("solve", TOY | {"bets": "50%; river ip: 5bb"}),
        ("solve", TOY | {"bets": "20", "raises": "60bb"}),
        ("solve", TOY | {"line": "bet 100bb"}),
        ("solve", TOY | {"locks": "bet 100bb: fold 80%"}),
        ("review", HAND | {"action": ["check, bet 2bb: pair+"]}),
    ],
)
def test_dollars_with_big_blinds_get_a_warning(name, fields):
    result = calculate(name, **fields | {"pot": f"${fields['pot']}"})
    assert "both $ and bb" in result.warnings[0]


@pytest.mark.parametrize(
    ("bet", "seen", "sample", "start", "doubts"),
    [
        ("100", "5", "10", "Too few hands to tell.", ["small-sample"]),
        ("75", "4300", "10000", "Nothing to exploit.", []),
        ("75", "4600", "10000", "By alpha alone. They fold too much.", ["near-alpha"]),
        ("75", "7000", "10000", "They fold too much.", []),
        ("75", "3500", "10000", "They fold too little.", []),
    ],
)
def test_a_sample_is_judged_by_its_size(bet, seen, sample, start, doubts):
    headline, values = shown("exploit", pot="100", bet=bet, seen=seen, sample=sample)
    assert headline.startswith(start)
    assert (values["doubts"], values["balanced"]) == (doubts, start.startswith("Nothing"))


def test_a_hand_that_is_not_drawing_is_priced_by_its_equity():
    headline, values = shown("draws", hand="AsAd", board="7h6c2h", versus="9h8h")
    assert headline.startswith("You are ahead now, but have only 43.7% equity.")
    share = values["equity"]
    assert values["largest_call"] == pytest.approx(share / (1 - 2 * share))
    headline, values = shown("draws", hand="AsKd", board="7h6c2h", versus="AcKs")
    assert headline.startswith("You split the pot, whatever comes.")
    assert values["largest_call"] is None
    assert shown("draws", hand="7s7d", board="7h6c2h")[0].startswith("You may be ahead")
    assert shown("draws", hand="9h8h", board="7h6c2h")[1]["doubts"] == []


@pytest.mark.parametrize(
    ("name", "changes", "doubts"),
    [
        ("defend", {}, []),
        ("defend", {"versus": "AA:0.02, 76s:0.01"}, ["thin-range"]),
        ("defend", {"board": "Kh8h4c"}, ["no-later-bets"]),
        ("defend", {"board": "Kh8h4c", "stack": "17"}, []),
        ("bluff-picker", {}, ["no-later-bets"]),
        ("bluff-picker", {"calls": "set"}, ["easy-target", "no-later-bets"]),
        ("bluff-picker", {"board": "Kh8h4c2sJd", "calls": "none"}, ["no-calls"]),
        ("bluff-picker", {"board": "Kh8h4c2sJd", "versus": "KQ:0.01"}, ["thin-range"]),
    ],
)
def test_the_pickers_grounds(name, changes, doubts):
    assert shown(name, **load(name).example | changes)[1]["doubts"] == doubts
