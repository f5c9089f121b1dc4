"""What presses on the card picker and the grid do to a field."""

import json
import re

import pytest

from potmath import calculate
from potmath._app.browser import handle
from potmath.errors import InputError

SPOT = {"board": "Kh 8h 4c 2s Jd", "range": "QQ+,AK", "versus": "KK,AK,88,QhJh", "pot": "6"}
REVIEW = SPOT | {"hand": "9d9c", "stack": "97"}


def edit(name, fields, field, text, **press):
    request = {"op": "edit", "name": name, "fields": fields | {field: text}, "field": field}
    return json.loads(handle(json.dumps(request | {"text": text} | press)))


def greyed_cards(reply):
    return set(re.findall(r'pm-taken"[^>]* aria-label="([^"]+)', reply["html"]))


@pytest.mark.parametrize(
    ("field", "taps", "after"),
    [
        ("board", "4c 7h", "Kh 8h 7h 2s Jd"),
        ("board", "2s Kh 2c 3c", "2c 8h 4c 3c Jd"),
        ("board", "2s Jd", "Kh 8h 4c"),
        ("dead", "4c", "Kh 8h 2s Jd"),
    ],
)
def test_a_card_taken_off_the_board_keeps_its_place(field, taps, after):
    text = SPOT["board"]
    for card in taps.split():
        text = edit("equity", {}, field, text, picker="cards", card=card)["text"]
    assert text == after


def test_a_board_with_a_gap_gives_no_answer():
    with pytest.raises(InputError, match="A card is missing"):
        calculate("equity", player=["AsAd", "QsQd"], board="Kh 8h ? 2s Jd")


def test_only_a_single_hand_takes_its_cards_from_the_board_picker():
    fields = {"player": ["AsAd", "KsKd,QsQd", "7c7d 6c6d"]}
    reply = edit("equity", fields, "board", "", picker="cards")
    assert greyed_cards(reply) == {"ace of spades, in Player 1", "ace of diamonds, in Player 1"}


def test_a_card_of_the_example_s_board_can_be_picked_and_the_clash_is_named():
    reply = edit("defend", SPOT, "hand", "Qs", picker="cards", card="Kh")
    assert "disabled" not in reply["html"]
    assert "A grey card is in “Board”" in reply["html"]
    with pytest.raises(InputError, match=r"hand: .*Kh.*board"):
        calculate("defend", **SPOT, bet="4", hand=reply["text"])


@pytest.mark.parametrize("hand", ["AKs", "KK", "QJs"])
@pytest.mark.parametrize(
    ("name", "fields", "field", "text"),
    [("bluff-picker", SPOT, "calls", "{},88"), ("review", REVIEW, "action", "check, bet 2: {},88")],
)
def test_a_hand_with_combos_missing_toggles(name, fields, field, text, hand):
    def tap(before):
        return edit(name, fields, field, before, picker="grid", hands=[hand])["text"]

    off = tap(text.format(hand))
    assert off == text.replace("{},", "")
    assert hand in tap(off)
    assert tap(tap(off)) == off


def test_a_hand_outside_the_range_cannot_be_painted():
    reply = edit("bluff-picker", SPOT, "calls", "set", picker="grid", hands=["72o"])
    assert reply["text"] == "set"
