"""The solver as a reader meets it: its refusals, and walking, stopping and resuming on a page."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potmath import InputError, calculate
from potmath._app.browser import handle
from potmath._app.calculators import load
from potmath._app.calculators.solve.fields import EXAMPLES
from potmath.play import SizePlan
from potmath.play._lines import read_line
from potmath.solver._game import read_locks

SMALL = EXAMPLES["Nuts or air"]
WIDE_FLOP = {"board": "Ks7h2d", "oop": "random", "ip": "random", "stack": "2000"}


def ask(op, fields=None):
    request = {"op": op, "job": "solve", "name": "solve", "fields": fields, "values": True}
    return json.loads(handle(json.dumps(request)))


def answer(fields):
    reply = ask("start", fields)
    while not reply["done"]:
        reply = ask("advance")
    return reply


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (WIDE_FLOP | {"bets": "33% 75%", "raises": "3x"}, r"bets: .* MB.*drop the raises"),
        ({"stack": "90000", "bets": "1", "raises": "2 2x 2.1x"}, "raises: These sizes make more"),
        ({"stack": "1e9", "bets": "all-in"}, "stack: .*1,000 pots"),
        ({"bets": "1 2 3 4 5 6 7 8 9"}, "bets: .*limit is 8"),
        ({"bets": "0%"}, "bets: .*zero"),
        ({"bets": "preflop: 50%"}, "bets: .*unknown label"),
        ({"target": "0"}, "target: It must be from"),
        ({"oop": "AsAh, AsAd", "ip": "AsKh, AsKd"}, "ip: No deal is possible"),
        ({"line": "bet 60"}, "line: The tree has no “bet 60” at the start. .*check, bet 100"),
        ({"line": "check, dance"}, "line: “dance” is not an action"),
        ({"locks": "check: fold 50%"}, "locks: After “check”, there is no bet to fold to"),
        ({"locks": "bet 5: fold 50%"}, "locks: The tree has no “bet 5”"),
        ({"locks": "bluff 90%"}, "locks: At the start, the weak hands can make at most 57.1%"),
        ({"locks": "bet: fold 150%"}, "locks: .* is not a lock"),
    ],
)
def test_refusals_name_the_field_and_the_cause(fields, message):
    with pytest.raises(InputError, match=message):
        calculate("solve", **SMALL | fields)


WORDS = "x c f b r bet raise to call check all-in 9c Ks 75 3x 50% , ; : flop oop fold bluff - / é"


@given(st.lists(st.sampled_from([*WORDS.split(), " ", " "]), max_size=9).map("".join))
def test_any_text_is_read_or_refused(text):
    for reader in (read_line, read_locks, SizePlan.parse):
        try:
            reader(text, print)
        except InputError as error:
            assert error.cause.endswith(".")  # noqa: PT017


@pytest.mark.parametrize("name", [n for n in EXAMPLES if EXAMPLES[n].get("later") != "quick"])
def test_every_node_of_an_example_s_first_street_can_be_shown(name):
    spot = EXAMPLES[name] | {"target": "1%", "square": "QQ"}
    answer(spot)
    nodes = json.loads(ask("export")["text"])["nodes"]
    lines = [f"{node['line']}, {action}" for node in nodes for action in node["actions"]]
    for index, line in enumerate(lines):
        reply = answer(spot | {"line": line, "view": ("strategy", "equity", "ev")[index % 3]})
        assert reply["errors"] == []
        assert len(reply["warnings"]) == reply["values"]["doubts"].count("rare-line")
    assert len(lines) >= 8


def test_a_line_that_an_edit_cuts_short_is_kept_as_far_as_it_goes():
    reply = answer(SMALL | {"line": "check, bet 60"})
    assert "IP to act" in reply["html"]
    assert "no “bet 60”" in reply["warnings"][0]


def test_a_stopped_solve_can_be_walked_and_resumed():
    spot = EXAMPLES["Turn, flush draw out"] | {"target": "0.05%"}
    steps = load("solve").steps(form := load("solve").fill(spot, on_page=True))
    progress = next(steps)
    steps.close()
    stopped = progress.so_far().values
    assert not stopped["finished"]

    def rerun(**fields):
        again = load("solve").fill(spot | fields, on_page=True)
        again.state = form.state
        steps = load("solve").steps(again)
        try:
            while True:
                next(steps)
        except StopIteration as end:
            return end.value.values

    walked = rerun(line="check")
    assert (walked["iterations"], walked["finished"]) == (stopped["iterations"], False)
    assert walked["frequencies"] != stopped["frequencies"]
    assert rerun() == stopped
    assert rerun(resume="1") == calculate("solve", **spot).values


def test_a_lock_set_by_a_button_outlives_a_change_of_size():
    reply = answer(SMALL | {"line": "bet 100"})
    assert "bet: fold 80%" in reply["html"]
    changed = answer(SMALL | {"bets": "50%", "line": "bet", "locks": "bet: fold 80%"})
    assert "best reply to the lock" in changed["html"]
