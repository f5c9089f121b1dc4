"""What the solver's page says: its advice, its estimates, and what it does before a long wait."""

import gc
import html
import json
import re
import weakref

import pytest

from potmath import InputError, calculate
from potmath._app import browser
from potmath._app.browser import handle
from potmath._app.calculators import load
from potmath._app.calculators.solve import CALCULATOR, plan, shelf
from potmath._app.calculators.solve.fields import EXAMPLES
from potmath._app.calculators.solve.run import question_of
from potmath._app.framework.calculator import finish
from potmath._app.framework.page import shown
from potmath.solver import Game, memory_needed, solve, solve_steps

TOY = EXAMPLES["Nuts or air"] | {"stack": "400"}
SPOT = ("Kh8h4c", "K9s, 88, 76s", "AA, 99, 65s", 10, 40, "75%")
QUICK = dict(zip(("board", "oop", "ip", "pot", "stack", "bets"), map(str, SPOT), strict=True))
QUICK |= {"later": "quick", "target": "1%"}
ROUGH = {"stack": "15", "target": "5%"}
THREE_BET = EXAMPLES["3-bet pot, 100 bb"]


def ask(op, fields=None, name="solve"):
    request = {"op": op, "job": "answers", "name": name, "fields": fields, "values": True}
    return json.loads(handle(json.dumps(request)))


def answer(fields):
    reply = ask("start", fields)
    while not reply["done"]:
        reply = ask("advance")
    return reply


def sets(markup, label):
    """The fields that a button fills in."""
    return json.loads(html.unescape(re.search(f'data-set="([^"]*)"[^>]*>{label}<', markup)[1]))


def said(**fields):
    return " ".join(str(calculate("solve", **fields)).split())


@pytest.fixture(autouse=True)
def open_page():
    """The first input is a link, which starts at once. What follows it is typing."""
    answer(TOY)
    yield
    ask("drop")
    browser._handed_on.clear()


@pytest.fixture
def browser_limit(monkeypatch):
    for module in (
        "solver._solution",
        "_app.calculators.solve.plan",
        "_app.calculators.solve.fitting",
    ):
        monkeypatch.setattr(f"potmath.{module}.MEMORY_LIMIT", 500_000_000)


# Six combos of value in fourteen bet the pot with three bluffs, and half the catchers call.
@pytest.mark.parametrize(
    ("fields", "headline"),
    [
        ({}, "Bet 100% pot with 64% of hands and check with 36%."),
        ({"stack": "100"}, "Bet 100% pot (all-in) with 64% of hands"),
        ({"stack": "100", "bets": "all-in"}, "Go all-in for 100 with 64% of hands"),
        ({"bets": "1/3", "line": "bet"}, "Call with 75% of hands and fold with 25%."),
        ({"line": "bet, fold"}, "IP folds."),
        ({"line": "bet", "locks": "bet: fold 80%"}, "As locked, fold with 80% of hands"),
        ({"locks": "bet: fold 80%"}, ". Bet 100% pot with 100% of hands."),
    ],
)
def test_the_headline_says_what_to_do(fields, headline):
    assert headline in answer(TOY | fields)["spoken"]
    assert headline in said(**TOY | fields)


@pytest.mark.parametrize(
    ("fields", "labels"),
    [
        ({"bets": "1/3 12.5% 40"}, ["Bet 12.5% pot", "Bet 1/3 pot", "Bet 40"]),
        ({"pot": "5bb", "stack": "20bb", "bets": "2bb"}, ["Bet 2bb"]),
        ({"raises": "2.5x 60%", "line": "bet"}, ["Raise 2.5x", "Raise 60% pot"]),
        ({"raises": "1.1x 900%", "line": "bet"}, ["Raise to 200", "All-in 400"]),
    ],
)
def test_sizes_read_as_typed_unless_the_rules_changed_them(fields, labels):
    page = answer(TOY | fields | {"target": "1%"})["html"]
    assert re.findall(r"<span>((?:Bet|Raise|All-in) [^<]*)</span> <b>", page) == labels


def test_a_typed_hand_gets_its_own_line_and_values():
    values = calculate("solve", **TOY, hand="AhAd").values
    assert values["hand_frequencies"] == pytest.approx([0, 1], abs=0.005)
    assert values["hand_evs"][1] == pytest.approx(150, abs=0.5)
    assert "With A♦A♥, bet 100% pot." in said(**TOY, hand="AhAd")
    assert re.search(
        r"With 6♥5♥, check or bet 100% pot: the solver mixes", said(**TOY, hand="6h5h")
    )
    assert "Q♦Q♥ is not in the range of OOP" in said(**TOY, hand="QhQd")
    with pytest.raises(InputError, match=r"hand: .*Ks"):
        calculate("solve", **TOY, hand="KsKd")


def test_a_hand_that_does_not_come_this_way_says_so_first():
    spot = EXAMPLES["River, wide ranges"] | {"line": "check, bet 100%, raise", "hand": "8s7s"}
    line = r"8♠7♠ (almost )?never comes this way. If you are here with it, .*fold \(EV 0\)"
    assert re.search(line, said(**spot))


def test_a_lock_is_offered_only_at_a_decision_and_one_that_fails_can_be_removed():
    assert "Lock folds" in answer(TOY | {"line": "bet"})["html"]
    assert "Lock " not in answer(TOY | {"line": "bet, fold"})["html"]
    refused = answer(TOY | {"locks": "bluff 90%"})
    assert sets(refused["remedies"], "Remove all locks") == {"locks": ""}


def test_back_finds_a_solve_as_it_was_left(monkeypatch):
    """By way of pages that keep nothing, that keep something else, and that solve a little."""
    monkeypatch.setattr(browser, "_SLICE_SECONDS", 0)
    turn = EXAMPLES["Turn, flush draw out"] | {"resume": "1"}
    ask("start", turn)
    reached = [ask("advance") for _ in range(8)][-1]["share"]
    assert 0 < reached < 1
    for name in ("defend", "equity", "solve"):
        ask("leave")
        ask("start", load(name).example, name)
    ask("leave")
    monkeypatch.delattr(shelf, "solve_steps")
    assert ask("start", turn)["share"] >= reached
    assert answer(turn)["values"]["finished"]


def test_a_large_solve_can_be_downloaded_once_it_is_stopped(monkeypatch):
    monkeypatch.setattr("potmath._app.calculators.solve.run._MOST_BYTES_TO_MEASURE", 0)
    started = ask("start", EXAMPLES["Turn, flush draw out"] | {"target": "0.001%", "resume": "1"})
    stopped = ask("stop")
    assert ["Download JSON" in reply["html"] for reply in (started, stopped)] == [False, True]
    assert json.loads(ask("export")["text"])["iterations"] == stopped["values"]["iterations"]


@pytest.mark.parametrize(("pot", "wins"), [("100", "chips"), ("100bb", "bb"), ("€100", "€")])
def test_amounts_keep_the_unit_that_was_typed(pot, wins):
    text = said(**TOY | {"pot": pot})
    assert wins in re.search("OOP wins (.*?), and", text)[1]
    assert bool(re.search(r"\d chips", text)) == (wins == "chips")


def test_a_quick_flop_never_passes_for_the_full_game():
    reply = answer(QUICK)
    assert (reply["values"]["estimate"], reply["values"]["doubts"]) == (True, ["quick-flop"])
    assert reply["spoken"].startswith("Estimate.")
    for text in (html.unescape(reply["html"]), said(**QUICK)):
        assert "In the reduced game, exploitability is" in text
        assert "not the full game's" in text
    turn = calculate("solve", **QUICK | {"board": "Kh8h4c2s"}).values
    assert (turn["estimate"], turn["doubts"]) == (False, [])


def test_a_quick_flop_s_turn_is_solved_when_it_is_walked_into():
    line = "check, check, 2s"
    reply = answer(QUICK | {"line": line})
    node = solve(Game(*SPOT, quick=True), 0.01).node(line)
    assert reply["values"]["frequencies"] == pytest.approx(node.frequencies)
    assert reply["values"]["turn_exploitability"] <= 0.01
    assert "its ranges come from a quick flop" in reply["spoken"]


def test_a_solve_is_freed_before_the_next_is_allocated(monkeypatch):
    earlier = []

    def watched(*question, **options):
        assert not any(solution() for solution in earlier)
        steps = solve_steps(*question, **options)
        first = next(steps)
        earlier.append(weakref.ref(first))
        yield first
        yield from steps

    monkeypatch.setattr(shelf, "solve_steps", watched)
    monkeypatch.setattr(shelf, "_SMALL_BYTES", 0)
    gc.disable()  # a browser's memory never shrinks, so a later collection is too late
    try:
        answer(QUICK | {"line": "check, check, 2s", "hand": "8s8d"})
        ask("start", EXAMPLES["Turn, flush draw out"] | {"target": "0.01%", "resume": "1"})
        answer(QUICK | {"bets": "50%"})
    finally:
        gc.enable()
    assert len(earlier) == 3


@pytest.fixture
def sketching(monkeypatch):
    """Even a tiny flop gets a sketch, and each request takes one step."""
    monkeypatch.setattr(plan, "_WORTH_A_SKETCH_SECONDS", 0)
    monkeypatch.setattr(browser, "_SLICE_SECONDS", 0)


def until_steady(fields):
    reply = ask("start", fields)
    while not reply.get("steady"):
        assert not reply["done"]
        reply = ask("advance")
    return reply


@pytest.mark.usefixtures("sketching")
@pytest.mark.parametrize(("later", "name"), [("quick", "quick flop"), ("bet", "full solve")])
def test_a_sketch_is_walked_until_the_better_solve_takes_over_in_its_place(later, name):
    spot, line = QUICK | ROUGH | {"later": later}, {"line": "check, check, 2s, check"}
    assert until_steady(spot)["spoken"].startswith("Sketch. ")
    assert "html" not in ask("advance")
    walked = until_steady(spot | line)
    assert walked["spoken"] == answer_of_its_own(spot | line | {"later": "sketch"})["spoken"]
    while not (reply := ask("advance"))["done"]:
        assert "html" not in reply
    assert f"The {name} has taken over" in reply["html"]
    assert reply["values"] == calculate("solve", **spot | line).values
    assert "sketch" not in answer(spot)["spoken"].lower()


def answer_of_its_own(fields):
    form = CALCULATOR.fill(fields)
    return shown(form, finish(CALCULATOR.steps(form)), (), "{}")


@pytest.mark.usefixtures("sketching")
def test_stop_keeps_the_sketch_to_walk_and_download():
    until_steady(QUICK)
    stopped = ask("stop")
    assert json.loads(ask("export")["text"])["game"]["sketch"]
    walked = answer(QUICK | {"line": "check, check, 2s"})["values"]
    assert (walked["doubts"], walked["finished"]) == (["sketch"], True)
    assert answer(QUICK | sets(stopped["html"], "Keep solving"))["values"]["doubts"] == [
        "quick-flop"
    ]


@pytest.mark.usefixtures("sketching")
def test_a_full_flop_that_is_locked_on_the_turn_goes_without_a_sketch():
    locked = {"later": "bet", "locks": "check, check, 2s, bet: fold 80%", "resume": "1"}
    reply = answer(QUICK | ROUGH | locked)
    assert "lock_gain" in reply["values"]
    assert "taken over" not in reply["html"]


@pytest.mark.usefixtures("browser_limit")
def test_typing_starts_a_flop_s_sketch_but_a_very_large_solve_waits_for_a_press():
    spot = EXAMPLES["Single-raised pot, 100 bb"]
    assert "Unfinished. Sketch." in ask("start", spot)["spoken"]
    full = spot | {"later": "bet", "bets": "75%"}
    reply = answer(full)
    assert re.match(r"This solve takes roughly \d+ (second|minute)s? and \d+ MB", reply["spoken"])
    assert "iterations" not in reply["values"]
    assert not ask("start", full | sets(reply["html"], "Solve"))["done"]
    assert "Keep solving" in ask("stop")["html"]


@pytest.mark.usefixtures("browser_limit")
@pytest.mark.parametrize(
    ("fields", "changed"),
    [({"later": ""}, {"later"}), ({"stack": "400", "bets": "33% 75% 150%"}, {"most_raises"})],
)
def test_a_tree_that_is_too_large_offers_one_that_fits(fields, changed):
    refused = answer(THREE_BET | fields)
    remedy = sets(refused["remedies"], "Solve the nearest tree that fits")
    assert changed <= set(remedy)
    spot = THREE_BET | fields | remedy
    memory = memory_needed(*question_of(CALCULATOR.fill(spot)))
    assert memory <= 500e6
    assert f"{memory / 1e6:.0f} MB" in refused["errors"][0]
    assert ask("start", spot)["status"].startswith("iteration")
