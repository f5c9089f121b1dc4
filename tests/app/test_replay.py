"""One hand in its view, and the links that carry it to other calculators."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from potmath import InputError, calculate
from potmath._app.calculators import load
from potmath._app.calculators.history.example import EXAMPLE
from potmath._app.common.hand_view import OpenedHands
from potmath._app.framework.calculator import finish
from potmath._app.views.actions import Actions, Link
from potmath._app.views.blocks import Verdict, as_text
from potmath.cards import CARD_NAMES
from potmath.histories import Payment, read
from potmath.leaks import judge_tasks, tasks_of
from potmath.review import range_steps, ranges_at
from scripts.bench.dealer import history
from tests.histories.tables import all_in, table
from tests.review.test_review import FOLDED_SET

SAMPLES = sorted((Path(__file__).parents[1] / "histories/samples").iterdir())
THREE = {"stacks": (200, 200, 200)}
LATER = "a: checks; c: bets 20; a: folds"
RAISED = "c: raises 4 to 6; a: calls 5; b: calls 4; [Kd 7c 2h]"


def links(text, **fields):
    calculator = load("history")
    answer = finish(calculator.steps(calculator.fill({"text": text, **fields})))
    items = [item for b in answer.blocks() if isinstance(b, Actions) for item in b.items]
    return {item.calculator: item.fields for item in items if isinstance(item, Link)}


def words(text, **fields):
    return " ".join(str(calculate("history", text=text, **fields)).split())


def test_the_example_s_prices_are_those_worked_on_paper():
    values = calculate("history", text=EXAMPLE).values
    assert (values["hands"], values["skipped"], values["pot"]) == (1, 0, 56.5)
    assert values["net"] == [0, 0, 0, -28, -0.5, 25.7]
    actions = values["actions"]
    assert [a["alpha"] for a in actions if a["alpha"]] == [2.5 / 4, 2 / 7.5, 6.5 / 16, 17 / 39.5]
    calls = [a["call_equity"] for a in actions if a["action"].startswith("BB calls")]
    assert calls == [1.5 / 5.5, 2 / 9.5, 6.5 / 22.5, 17 / 56.5]


def test_the_review_s_link_gives_the_same_verdicts():
    ranges = {"range", "versus"}
    text = table(
        1, f"{RAISED}; a: bets 10; b: folds; c: calls 10; [3s]; {LATER}", {"c": 38}, **THREE
    )
    fields = links(text)["review"]
    assert {name: fields[name] for name in fields if fields[name] and name not in ranges} == {
        "hand": "AsAh",
        "seat": "oop",
        "board": "Kd7c2h3s",
        "start": "turn",
        "pot": "19 bb",
        "stack": "92 bb",
        "narrow": "real",
        "later": "sketch",
        "caveats": "was-multiway",
        "action": ["check, bet 10", "fold"],
    }
    here = calculate("history", text=text, judge="yes").values["decisions"][-1]
    there = calculate("review", **fields)
    assert here["grade"] == there.values["decisions"][-1]["grade"] == "blunder"
    assert there.values["decisions"][-1]["loss"] == pytest.approx(here["loss"], abs=here["error"])
    assert "More players saw the flop" in " ".join(str(there).split())


def test_shown_cards_are_turned_up_at_the_end_and_change_no_verdict():
    def table_at(step):
        return words(EXAMPLE, step=step).partition("Preflop:")[0]

    assert "Q♥T♥" not in table_at(19)
    assert "Q♥T♥" in table_at(20)
    assert "You need 30.1% equity to call 17 bb." in words(EXAMPLE, step=18)
    play = "a: calls 1; b: checks; [Kd 7c 2h]; b: bets 4; a: calls 4; [3s]; [9d]"
    shown, mucked = (
        calculate(
            "history", text=table(1, f"{play}; {after}", {"a": 12}, stacks=(6, 6)), judge="yes"
        ).values
        for after in ("b: shows [Qs Qd]", "b: mucks hand")
    )
    assert shown["decisions"] == mucked["decisions"] != []


def test_a_short_all_in_makes_a_side_pot_and_is_priced_on_what_it_can_win():
    play = (
        f"{RAISED}; a: bets 50; b: calls 14; c: calls 50; [3s]; a: checks; c: checks; [9d]; "
        "a: bets 40; c: folds; b: shows [Ks Qs]; a: shows [As Ah]"
    )
    text = table(1, play, {"a": 132}, stacks=(200, 20, 200))
    short, _, bet = (
        a
        for a in calculate("history", text=text).values["actions"][4:]
        if "check" not in a["action"] and "fold" not in a["action"]
    )
    assert short["call_equity"] == 14 / (18 + 14 + 14)
    assert bet["alpha"] is None  # folds cannot win the main pot
    assert "Main pot 30 SB, BB SB Side pot 1 36 SB SB" in words(text)
    assert "review" not in links(text)
    assert calculate("pots", **links(text)["pots"]).values["pots"] == [30, 36]


def test_a_decision_that_is_not_judged_says_why_and_opens_in_the_equity_calculator():
    play = f"{RAISED}; a: bets 10; b: folds; c: raises 20 to 30; a: folds"
    text, bet = table(1, play, {"c": 38}, **THREE), {"judge": "yes", "step": "6"}
    assert "Betting 5 bb on the flop is not judged. With three players" in words(text, **bet)
    fields = links(text, **bet)["equity"]
    assert (fields["player"][0], fields["board"]) == ("AhAs", "Kd 7c 2h")
    equities = calculate("equity", **fields).values["equity"]
    assert len(equities) == 3
    assert equities[0] > 0.6


def test_a_heads_up_decision_opens_in_the_solver_at_that_very_turn():
    fields = links(EXAMPLE, judge="yes", step="19")["solve"]
    assert (fields["line"], fields["hand"], fields["rake"]) == ("check, bet 17", "Kd9d", "5%")
    solved = calculate("solve", **fields)
    assert (solved.values["actions"][:2], solved.warnings) == (["fold", "call"], [])


def test_a_tournament_hand_is_judged_in_chips_there_and_in_the_review():
    play = "a: calls 1; b: checks; [Kd 7c 2h]; b: checks; a: checks; [3s]; b: bets 4; a: folds"
    text = table(1, play, {"b": 4}, money=None, stacks=(40, 60))
    assert "Judged in chips, not prize money. Folding" in words(text, judge="yes")
    onward = links(text)
    assert "Judged in chips" in str(calculate("review", **onward["review"]))
    assert (onward["icm"]["stacks"], onward["icm"]["player"]) == ("40 60", "1")
    assert sum(calculate("icm", **onward["icm"]).values["equity"]) == pytest.approx(100)


def test_kept_verdicts_are_drawn_before_anything_is_judged():
    [hand] = read(FOLDED_SET).hands
    known = [each for part in judge_tasks(tasks_of([hand])) for each in part.verdicts]
    opened = OpenedHands().open(hand, known=known)
    at_once = next(b for b in opened.blocks(None) if isinstance(b, Verdict))
    assert not opened.review.finished
    assert at_once.spoken.startswith("Blunder. Costliest in the hand. Folding on the river cost")
    work = opened.work(lambda: None)
    next(work), work.close()  # as a press does
    for _ in opened.work(lambda: None):
        pass
    judged = next(b for b in opened.blocks(None) if isinstance(b, Verdict))
    assert opened.review.finished
    assert judged.headline.replace(" (all-in)", "") == at_once.headline


def test_the_ranges_on_show_are_those_of_the_library():
    [hand] = read(EXAMPLE).hands
    steps = range_steps(hand, hand.hero)
    for move, ranges in enumerate(finish(steps)):
        expected = ranges_at(hand, move)
        assert {seat: each.weights for seat, each in ranges.items()} == {
            seat: each.weights for seat, each in expected.items()
        }


def test_a_hand_with_side_bets_says_so():
    [hand] = read(EXAMPLE).hands
    paid = replace(hand, side_bets=(Payment(5, Fraction(1)), Payment(3, Fraction(-1))))
    assert "BB +2, BTN −2" in as_text(OpenedHands().open(paid).blocks(None))


def test_another_seat_needs_its_cards():
    text = all_in(1, after="b: mucks hand", won={"a": 200})
    assert "review" not in links(text, seat="2")
    assert links(text, seat="2", hole_cards="Qs Qd")["review"]["hand"] == "QsQd"
    with pytest.raises(InputError, match="Kd is on the board"):
        calculate("history", text=text, seat="2", hole_cards="Kd Qd")


def test_a_decision_before_the_flop_opens_in_the_preflop_solver_with_the_same_evs():
    play = "c: raises 3 to 5; a: raises 15 to 20; b: folds; c: folds"
    text = table(1, play, {"a": 12}, **THREE)
    there = calculate("solve-preflop", **links(text, step="3")["solve-preflop"]).values
    [here] = calculate("history", text=text, judge="yes").values["decisions"]
    assert (there["seat"], there["pot"], there["hand"]) == ("SB", 4, "AA")
    assert there["evs"]["AA"]["raise"] == pytest.approx(
        max(here["evs"].values()), abs=here["error"]
    )


def unseen_cards(hand, seat):
    if len(hand.seats[seat].cards) == 4:
        return hand.seats[seat].cards
    seen = "".join([*hand.runouts, *(each.cards for each in hand.seats)])
    return "".join([card for card in CARD_NAMES if card not in seen][:2])


@pytest.mark.slow
def test_the_review_accepts_every_link_and_finds_the_same_pots_and_prices():
    texts = [*(path.read_bytes() for path in SAMPLES), history(12)]
    compared, unraked = 0, {"narrow": "", "rake": "", "rake_cap": ""}
    for hand in (hand for text in texts for hand in read(text).hands):
        if len(hand.streets) == 1:
            continue
        for seat in {move.seat for move in hand.streets[1][-1:]}:
            fields = {"text": hand.text, "seat": seat + 1, "hole_cards": unseen_cards(hand, seat)}
            values = calculate("history", **fields).values
            if "review" not in values:
                continue
            steps = calculate("review", **values["review"] | unraked).values["steps"]
            theirs = [step["call_equity"] for step in steps if "call_equity" in step]
            streets = {step["street"] for step in steps}
            own = [a for a in values["actions"] if a["seat"] == seat + 1 and a["street"] in streets]
            assert theirs == pytest.approx(
                [a["call_equity"] for a in own if a["call_equity"]], abs=1e-4
            )
            assert steps[0]["pot"] == pytest.approx(
                next(a["pot"] for a in values["actions"] if a["street"] in streets), abs=1e-3
            )
            if hand.showdown:
                assert steps[-1]["pot"] == pytest.approx(
                    hand.pot / Fraction(hand.stakes.big_blind), abs=1e-3
                )
            compared += 1
    assert compared > 5


KNOCKOUT = """\
PokerStars Hand #9001: Tournament #7, $5+$5+$1 USD Hold'em No Limit - Level V (100/200) - \
2026/03/04 20:15:00 ET
Table '7 1' 9-max Seat #1 is the button
Seat 1: vole (1500 in chips, $12.50 bounty)
Seat 2: wren (4000 in chips, $5 bounty)
Seat 3: moth (6000 in chips, $7.50 bounty)
wren: posts small blind 100
moth: posts big blind 200
*** HOLE CARDS ***
Dealt to moth [Kd 9c]
vole: raises 1300 to 1500 and is all-in
wren: folds
moth: folds
Uncalled bet (1300) returned to vole
vole collected 500 from pot
*** SUMMARY ***
Total pot 500 | Rake 0
"""


def test_a_short_tournament_hand_opens_in_push_or_fold_with_its_bounties():
    fields = links(KNOCKOUT, step="4")["push-fold"]
    assert (fields["stacks"], fields["situation"]) == ("1500 4000 6000", "BTN BB")
    bounties = list(read(KNOCKOUT).hands[0].bounties)
    assert list(map(Fraction, fields["bounties"].split())) == bounties
    spot = fields | {"payouts": "$45 $27 $18"}
    hunted, plain = (
        calculate("push-fold", **spot | each).values for each in ({}, {"bounties": ""})
    )
    assert hunted["gain"] > plain["gain"]
    assert calculate("icm", **links(KNOCKOUT)["icm"]).values["equity"]
    raised = KNOCKOUT.replace("1300 to 1500 and is all-in", "300 to 500").replace("(1300)", "(300)")
    assert "push-fold" not in links(raised, step="4")
    assert "push-fold" not in links(EXAMPLE, step="7")


def test_nothing_is_priced_as_a_call_until_the_pot_is_opened():
    actions = calculate("history", text=EXAMPLE).values["actions"]
    assert [a["call_equity"] for a in actions[:5]] == [None, None, None, None, 2 / 6]
    assert "HJ is to act." in words(EXAMPLE, step=2)
    assert "SB needs" in words(EXAMPLE, step=5)
