"""A verdict on each of the reader's decisions, against games that are solved on paper."""

import html
import json
import re
from fractions import Fraction
from random import Random
from urllib.parse import parse_qs

import pytest

from potmath import calculate
from potmath._app.browser import handle
from potmath.cards import CARD_NAMES
from potmath.play import Betting
from potmath.review import _study as study
from potmath.review import _trees as trees
from potmath.solver import solve_steps

# Six combos of the nuts and four of air. The bluff-catcher calls a pot bet half the time.
POLAR = {"hand": "AsAh", "board": "Ks7h2d9c3s", "start": "river", "seat": "ip", "narrow": "solver"}
POLAR |= {"range": "AA, 65s", "versus": "QQ", "pot": "100", "stack": "100"}
CATCHER = POLAR | {"hand": "QsQh", "seat": "oop", "range": "QQ", "versus": "AA, 65s"}


def judged(spot, *actions, **fields):
    result = calculate("review", **spot | fields, action=list(actions))
    return result.values["decisions"], result.values["doubts"], " ".join(str(result).split())


def on_page(op="start", **request):
    reply = json.loads(handle(json.dumps({"op": op, "job": "d", "name": "review", **request})))
    while not reply.get("done", True):
        reply |= json.loads(handle(json.dumps({"op": "advance", "job": "d"})))
    return reply


def test_a_missed_value_bet_is_the_headline():
    (check,), doubts, text = judged(POLAR, "check, check")
    assert (check["action"], check["mistake"], doubts) == ("check", True, [])
    assert check["evs"]["check"] == pytest.approx(100)
    assert check["evs"][check["best"]] == pytest.approx(150, abs=1)
    assert re.search(r"Checking on the river cost [\d.]+ chips\. Betting 100 \(all-in\) was", text)


def test_an_odd_size_is_among_the_options_and_its_calls_are_solved():
    (bet,), doubts, text = judged(POLAR, "check, bet 41.5, call")
    assert {"check", "bet 41.5"} < set(bet["evs"])
    assert (bet["called"], bet["beaten"]) == pytest.approx((100 / 141.5, 1), abs=0.02)
    assert bet["mistake"]
    assert doubts == []  # The loss is far past the error, so no doubt could change it.
    assert re.search(r"A bet keeps in 7\d% of their hands, and you beat 100% of those", text)
    assert "bluff" not in text


@pytest.mark.parametrize("reply", ["call", "fold"])
def test_either_half_of_a_mix_is_right(reply):
    decisions, doubts, text = judged(CATCHER, f"check, bet 100, {reply}")
    assert [each["mistake"] for each in decisions] == [False, False]
    assert "mixed" in doubts
    assert "No mistakes in the hand." in text


def test_a_read_of_their_bet_outranks_the_solver():
    decisions, _, _ = judged(CATCHER, "check, bet 100: AA", "call")
    assert (decisions[1]["best"], decisions[1]["loss"]) == ("fold", 100)
    assert "read-unused" in judged(POLAR, "check, bet 100", "call: QQ")[1]


def test_a_hand_outside_the_range_is_valued_and_doubted():
    (check,), doubts, text = judged(POLAR, "check, check", hand="KhKd")
    assert check["loss"] == pytest.approx(50, abs=1.5)
    assert doubts == ["outside-range"]
    assert "Your hand is outside your range. Checking" in text


def test_a_hand_that_the_solver_never_brings_here():
    spot = POLAR | {"start": "turn", "range": "AA, 65s, JJ", "versus": "QQ, TT", "stack": "800"}
    decisions, _, _ = judged(spot, "check, check: JJ, 65s", "check, check")
    assert ["unreached-hand" in each["doubts"] for each in decisions] == [False, True]


def test_a_line_that_the_solver_never_takes_is_judged_and_doubted():
    (fold,), doubts, text = judged(POLAR, "bet 50, fold")
    assert fold["evs"]["call"] == pytest.approx(150)
    assert "rare-line" in doubts
    assert "Rare line. Folding on the river cost" in text


def test_without_the_solver_a_value_bet_is_set_against_a_check():
    spot = POLAR | {"narrow": "", "hand": "QsQh", "versus": "AA, JJ, TT, 65s"}
    (bet,), _, text = judged(spot, "check, bet 50", "call: AA, JJ:50%")
    assert (bet["called"], bet["beaten"]) == pytest.approx((9 / 22, 1 / 3))
    assert (bet["best"], bet["loss"]) == ("check", pytest.approx(50 * (6 - 3) / 22))
    assert "Betting 50 on the river cost 6.82 chips." in text
    (check,), _, _ = judged(spot, "check, check")
    assert (check["best"], check["loss"]) == (None, None)


def test_a_press_or_an_edit_solves_nothing_again(monkeypatch):
    solves = []
    monkeypatch.setattr(
        study, "solve_steps", lambda *ask, **_: solves.append(ask) or solve_steps(*ask)
    )
    fields = POLAR | {"action": ["check", "bet 100"]}
    on_page("drop")
    on_page("edit", fields=fields, field="action", row=1, text="bet 100", picker="grid")
    assert solves == []
    for change in ({}, {"step": "2"}, {"narrow": ""}, {}):
        assert on_page(fields=fields | change)["errors"] == []
    assert len(solves) == 1


def test_the_solver_link_opens_the_same_tree():
    spot = POLAR | {"range": "AA, 65s, JJ", "versus": "QQ, 77, TT", "stack": "900"}
    reply = on_page(fields=spot | {"action": "bet 30, raise 95, call"}, values=True)
    query = re.search(r'href="solve#?\?([^"]+)"', reply["html"])[1]
    export = calculate("solve", **parse_qs(html.unescape(query)), line="bet 30", export="yes")
    node = next(n for n in export.values["export"]["nodes"] if n["line"] == "bet 30")
    evs = reply["values"]["decisions"][0]["evs"]
    assert node["combos"]["AsAh"]["evs"][1] == pytest.approx(evs["call"], abs=0.01)


def test_a_tree_is_cut_down_to_fit(monkeypatch):
    monkeypatch.setattr(trees, "_BRISK_BYTES", 0)
    monkeypatch.setattr(trees, "_MOST_BYTES", 0)
    (bet,), doubts, _ = judged(POLAR, "check, bet 40, fold", start="turn")
    assert list(bet["evs"]) == ["check", "bet 40"]
    assert "checked-down" in doubts


def test_a_solve_that_is_cut_short_widens_its_error(monkeypatch):
    spot = POLAR | {"start": "turn", "range": "22+, 65s", "versus": "TT-55, A7s, KQ"}
    full, _, _ = judged(spot, "check, bet 40, fold")
    monkeypatch.setattr(study, "_MOST_WORK", 0)
    monkeypatch.setattr(study, "_LEAST_ITERATIONS", 3)
    rough, doubts, _ = judged(spot, "check, bet 40, fold")
    assert "short-of-target" in doubts
    assert rough[0]["error"] > full[0]["error"]


def test_a_long_run_of_raises_is_judged_or_said_to_be_unsolved():
    def line(totals):
        return ", ".join(["bet 1", *(f"raise {total}" for total in totals), "call"])

    decisions, _, _ = judged(POLAR, line(range(2, 23)))
    assert all(each["best"] for each in decisions)
    _, doubts, text = judged(POLAR, line(n * n for n in range(2, 23)), stack="900")
    assert doubts[0] == "unsolved"
    assert "The river cannot be solved." in text


def random_line(random, betting, cards):
    while betting.state == "open":
        action = random.choice([*betting.passive(), *betting.passive()[-1:] * 4])
        if betting.may_wager and random.random() < 0.45:
            share = Fraction(random.choice([0, 17, 60, 140, 9000]), 100)
            total = betting.faced + round(share * betting.total_pot, 2)
            action = betting.wager(max(total, betting.least_wager))
        yield str(action)
        betting = betting.after(action)
        if betting.state == "closed" and cards < 5 and not betting.all_in:
            betting, cards = betting.next_street(), cards + 1


@pytest.mark.parametrize("seed", range(16))
def test_any_legal_hand_gets_every_verdict(seed):
    random = Random(seed)
    cards, seat, start = random.sample(list(CARD_NAMES), 7), seed % 2, random.choice([4, 5])
    stacks = [random.choice([7, 100, 300]) for _ in range(2)]
    spot = {"hand": "".join(cards[:2]), "board": "".join(cards[2:]), "seat": ("oop", "ip")[seat]}
    spot |= {"range": "TT+, AK", "versus": "QQ-77, 76s", "pot": "5.5", "rake": "5%"}
    spot |= {"stack": str(stacks[seat]), "their_stack": str(stacks[1 - seat]), "narrow": "solver"}
    line = ", ".join(random_line(random, Betting.postflop(5.5, stacks, 1), start))
    values = calculate("review", **spot, action=line, start=("turn", "river")[start - 4]).values
    own = [step["action"] for step in values["steps"] if step["player"] == spot["seat"]]
    assert [each["action"] for each in values["decisions"]] == own
    assert all(each["loss"] >= 0 and len(each["evs"]) > 1 for each in values["decisions"])
