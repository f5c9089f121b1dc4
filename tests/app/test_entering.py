"""A whole hand, tapped or typed into the review."""

import html
import json
import re
from fractions import Fraction
from random import Random

import pytest

from potmath import InputError, calculate
from potmath._app.calculators import load
from potmath._app.calculators.review.table_fields import NEW_HAND, entered_of
from potmath._app.framework.calculator import Progress
from potmath._app.views.blocks import as_html
from potmath.histories import EnteredHand, read
from potmath.play import CALL, Stakes
from potmath.review import review
from tests.histories.tables import table

REVIEW = load("review")
TYPED = {"entry": "deal", "players": "3", "position": "SB", "hole_cards": "As Ah"}
TYPED |= {"big_blind": "1/2", "preflop": "BTN opens 6, I call", "runout": "Kd 7c 2h 3s"}
TYPED |= {"postflop": "check, check, check, bet 5bb, fold"}


def buttons(fields):
    """What each button would set, by its words, before anything is judged."""
    steps = REVIEW.steps(REVIEW.fill(fields, on_page=True))
    try:
        first = next(steps)
    except StopIteration as end:
        first = end.value
    page = as_html((first.so_far() if isinstance(first, Progress) else first).blocks())
    found = re.findall(r'<button[^>]*? data-set="([^"]*)"[^>]*>(.*?)</button>', page)
    return {
        re.sub("<.*?>|\ufe0e", "", text).strip(): json.loads(html.unescape(s)) for s, text in found
    }


def entered(fields):
    return entered_of(REVIEW.fill(fields, on_page=True))


def test_a_typed_hand_gets_the_verdicts_of_its_history():
    play = "c: raises 4 to 6; a: calls 5; b: folds; [Kd 7c 2h]; a: checks; c: checks; [3s]"
    text = table(
        1, f"{play}; a: checks; c: bets 10; a: folds", {"c": 14}, money=None, stacks=[200] * 3
    )
    expected = review(read(text).hands[0]).decisions
    found = calculate("review", **TYPED).values["decisions"]
    assert [each["grade"] for each in found] == [each.grade for each in expected]
    assert [each["loss"] for each in found] == pytest.approx([each.loss for each in expected])
    assert found[-1]["grade"] == "blunder"


@pytest.mark.parametrize("seed", range(12))
def test_any_taps_lead_to_a_whole_hand_and_undo_takes_each_back(seed):
    chance = Random(seed)
    fields = NEW_HAND | {"players": str(seed % 8 + 2), "big_blind": chance.choice(["", "1/3"])}
    fields |= {"stacks": chance.choice(["", "13bb"]), "position": str(chance.randint(1, 2))}
    while not (hand := entered(fields)).is_over:
        offered = buttons(fields)
        keys = [k for k in offered if re.match(r"(Fold|Check|Call|Bet|Raise|All-in)\b|.[♠♥♦♣]$", k)]
        key = chance.choices(keys, [8 if key[0] == "C" else 1 for key in keys])[0]
        fields |= offered[key]
        undo = next(sets for name, sets in buttons(fields).items() if name.startswith("Undo"))
        assert entered(fields | undo) == hand
    *_, end = hand.as_hand().replay()
    assert (end.betting.bets, end.betting.total_pot) == (hand.betting.bets, hand.betting.total_pot)


def test_a_tap_on_a_seat_folds_round_to_it_and_a_size_can_be_nudged():
    fields = NEW_HAND | {"position": "BB", "hole_cards": "As Ah"}
    for name in ("CO 100", "Raise 2.5", "Larger raise", "Larger raise", "Smaller raise"):
        fields |= buttons(fields)[name]
    assert fields["preflop"] == "UTG folds, HJ folds, CO raises to 3"


def test_antes_and_a_straddle_are_replayed_as_they_were_posted():
    stakes = Stakes(1, 2, ante=Fraction(1, 4), big_blind_ante=2, straddle=4)
    hand = EnteredHand.dealt([100, 50, 80, 60], 1, "AsKs", stakes=stakes).after(CALL)
    *_, end = hand.as_hand().replay()
    assert end.betting == hand.betting


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"runout": "Kd 7c 2h"}, "postflop: “check” cannot be played: the next street's cards"),
        ({"runout": "As 7c 2h"}, "runout: As is in the hand and on the board"),
        ({"preflop": "BTN opens 3"}, "preflop: .*minimum raise is to 4"),
        ({"postflop": "call"}, "postflop: .*there is no bet"),
        ({"preflop": "BTN calls, SB calls"}, "postflop: .*BB has yet to act before the flop"),
        ({"stacks": "100 200"}, "stacks: .*one for each of 3 seats"),
        ({"hole_cards": "As"}, "hole_cards: Give your seat and both"),
    ],
)
def test_a_fault_is_named(change, message):
    with pytest.raises(InputError, match=message):
        calculate("review", **TYPED | change)
