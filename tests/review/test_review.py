"""The judge in the library, and that the command, the page and the trainer give its verdicts."""

import json
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

from potmath import InputError, calculate
from potmath._app.browser import handle
from potmath.cli import main
from potmath.histories import read
from potmath.play import CALL, FOLD
from potmath.review import HeadsUpSpot, judge, review
from potmath.solver import solve
from tests.histories.tables import table

# Three see the flop and the turn, so only the river is solved.
PLAY = (
    "c: raises 4 to 6; a: calls 5; b: calls 4; [Kd 7c 2h]; a: checks; b: checks; c: checks; [3s]; "
    "a: bets 10; b: folds; c: calls 10; [9d]; a: checks; c: bets 20; a: folds"
)
FOLDED_SET = table(1, PLAY, {"c": 38}, stacks=(200, 200, 200), cards="Ks Kh")
POLAR = HeadsUpSpot("QsQh", "Ks7h2d9c3s", "QQ", "AA, 65s", 100, 100, start="river")


def test_a_history_s_every_decision_comes_out_in_big_blinds():
    found = review(read(FOLDED_SET).hands[0])
    streets = [(each.street, bool(each.evs)) for each in found.decisions]
    assert streets == [("preflop", True), ("flop", False), ("turn", False), *[("river", True)] * 2]
    assert [each.betting.to_call for each in found.decisions] == [2.5, 0, 0, 0, 10]
    assert {each.grounds[-1].name for each in found.decisions[1:3]} == {"not-judged"}
    # Top set is the nuts here, so a call wins the pot of 19 and the bet of 10.
    assert (found.costliest.action, found.costliest.evs[CALL]) == (FOLD, pytest.approx(29))
    assert "fold cost" in str(found.costliest)


def test_the_library_the_command_and_the_page_agree(capsys, tmp_path):
    losses = [
        each.loss if each.evs else None for each in review(read(FOLDED_SET).hands[0]).decisions
    ]
    (tmp_path / "hand.txt").write_text(FOLDED_SET)
    main(["history", f"--text=@{tmp_path / 'hand.txt'}", "--judge=yes", "--json"])
    fields = {"text": FOLDED_SET, "judge": "yes"}
    request = {"job": "judge", "name": "history", "fields": fields, "values": True}
    page = json.loads(handle(json.dumps(request | {"op": "start"})))
    while not page["done"]:
        page = json.loads(handle(json.dumps(request | {"op": "advance"})))
    for values in (json.loads(capsys.readouterr().out)["values"], page["values"]):
        assert [each["loss"] for each in values["decisions"]] == losses
    assert "Folding on the river cost" in page["html"]
    edited = calculate("review", **page["values"]["review"]).values["decisions"]
    for each, loss in zip(edited, losses[3:], strict=True):  # The link rounds the ranges.
        assert each["loss"] == pytest.approx(loss, abs=each["error"])


def test_a_process_pool_gives_the_same_reviews():
    hands = read(FOLDED_SET).hands * 2
    with ProcessPoolExecutor(1) as pool:
        found = list(pool.map(review, hands))
    assert [each.decisions for each in found] == [review(hands[0]).decisions] * 2
    assert pickle.loads(pickle.dumps(found[0])).history.key == hands[0].key


@pytest.mark.parametrize("reply", ["call", "fold"])
def test_a_node_of_one_s_own_is_judged_by_the_same_rule(reply):
    found = review(POLAR.after(f"check, bet 100, {reply}"))
    theirs, node = found.decisions[-1], solve(*found.solved[5]).node("check, bet 100")
    own = judge(node, "QsQh", theirs.action)
    assert (own.evs, own.error, own.mistake) == (theirs.evs, theirs.error, False)
    # A pot-sized bet leaves the bluff-catcher indifferent.
    assert own.evs[CALL] == pytest.approx(0, abs=own.error)
    assert own.why.endswith("33% of their bets to be bluffs or worse hands, and about 33% are.")


def test_the_error_does_not_depend_on_the_choice():
    call, fold = (review(POLAR.after(f"x, b100, {reply}")).decisions[-1] for reply in "cf")
    assert call.error == fold.error > 0


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: review(read(FOLDED_SET).hands[0], 3), "seat: .*from 0 to 2"),
        (lambda: review(read(FOLDED_SET).hands[0], 2, cards="KdQd"), "cards: Kd is on the board"),
        (lambda: review(POLAR, 1), "seat: A spot has its own"),
        (lambda: review(POLAR, narrow="guess"), "narrow: Choose from"),
        (lambda: POLAR.after("call"), "action: “call” is not legal"),
        (lambda: HeadsUpSpot("AsAh", "Ks7h2d", "AA", "QQ", 5, 5, start="turn"), "board: .*4 cards"),
        (
            lambda: review(HeadsUpSpot("KsAh", "Ks7h2d", "AA", "QQ", 5, 5)),
            "hand: Ks is given twice",
        ),
    ],
)
def test_bad_input_names_its_argument(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


def test_a_hand_keeps_its_key_wherever_it_stands_in_an_import():
    other = table(2, PLAY, {"c": 38}, stacks=(200, 200, 200), cards="Ks Kh")
    [alone], (first, second) = read(FOLDED_SET).hands, read(f"{other}\n\n{FOLDED_SET}").hands
    assert first.key != second.key == alone.key == "PokerStars-1-bf7ce58a"
    opened = calculate("history", text=f"{other}\n\n{FOLDED_SET}", hand=alone.key)
    assert "Hand 2 of 2" in " ".join(str(opened).split())
