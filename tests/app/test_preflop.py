"""The action as players write it, and the prices that follow from it."""

from fractions import Fraction as F
from itertools import combinations
from random import Random

import pytest

from potmath import InputError, calculate
from potmath._app.calculators import load
from potmath._app.framework.calculator import finish
from potmath._app.views.actions import Actions, Button
from potmath._app.views.seats import Seats
from potmath.cards import CARD_NAMES
from potmath.equity import equity
from potmath.play import CALL, FOLD, Betting, Stakes
from potmath.preflop import call_price, raise_price


def values(actions, **fields):
    return calculate("preflop", actions=actions, **fields).values


@pytest.mark.parametrize(
    "actions",
    [
        "CO raises to 2.5, BTN calls, SB raises to 10",
        "co opens 2.5 btn flats sb 3-bets to 10",
        "Cutoff opens to 2,5; the button cold-calls. Small blind squeezes to 10.",
        "CO 2.5x\r\nBU calls 2.5\r\nSB 3b 4x\r\n",
        "3 raises to 2.5, 4 calls, 5 raises to 10",
        "3 raises 2.5,4 calls,5 3bets 10",
        "Seat 3: raises 1.5 to 2.5\nSeat 4: calls 2.5\nSeat 5: raises 7.5 to 10",
        "fold, fold, raise 2.5bb, call, 3 bet to 10 BB",
        "Folds to CO, CO opens 2.5 bb then BTN calls and SB makes it 10",
        "folded to the CO who opens 2.5 -> BTN called -> SB reraises to 10",
        "CO opens with 2.5x BB, BTN calls (2.5), SB raises [10]",
        "CO 2.5 BTN calls, SB 10",
        "UTG and HJ fold, CO r2.5, BTN c, SB r10",
        "UTG, MP fold, CO bets $2.50, BTN calls, SB three-bets to $10",
    ],
)
def test_spellings_of_one_hand(actions):
    result = calculate("preflop", actions=actions, seat="BB")
    assert (result.values["pot"], result.values["to_call"], result.warnings) == (16, 9, [])


@pytest.mark.parametrize(
    ("actions", "fields", "pot", "to_call", "final"),
    [
        ("UTG limps, SB completes", {}, 3, 0, 3),
        ("CO 2.5 BTN 8", {"seat": "BB"}, 12, 7, 19),
        ("BTN min-raises", {"seat": "BB"}, 3.5, 1, 4.5),
        ("BTN raises pot", {"seat": "BB"}, 5, 2.5, 7.5),
        ("I open 3, BB 3-bets to 12", {"seat": "CO"}, 15.5, 9, 24.5),
        ("BTN opens 3bb", {"seat": "BB", "big_blind": "2"}, 9, 4, 13),
        ("BTN opens 3x", {"seat": "UTG", "straddle": "2"}, 9.5, 4, 13.5),
        ("SB raises to 3", {"players": "2"}, 4, 2, 6),
        ("UTG+1 opens 2", {"players": "9", "ante": "0.1", "seat": "9"}, 4.4, 1, 5.4),
        ("BTN shoves", {"seat": "BB", "stack": "10"}, 11.5, 9, 20.5),
        ("BTN all-in for 18", {"seat": "BB", "ante": "0.5"}, 22.5, 17, 39.5),
        ("BTN raises to 18 and is all-in", {"seat": "BB"}, 19.5, 17, 36.5),
        ("BTN jams", {"seat": "BB", "stack": "9 9 9 50 9 10"}, 51.5, 9, 20.5),
        ("BTN shoves", {"seat": "BB", "stack": "10", "big_blind_ante": "1"}, 12.5, 8, 19.5),
    ],
)
def test_prices_worked_on_paper(actions, fields, pot, to_call, final):
    found = values(actions, **fields)
    wanted = pytest.approx((pot, to_call, to_call / final))
    assert (found["pot"], found["to_call"], found["call_equity"]) == wanted


@pytest.mark.parametrize(
    ("actions", "fields", "message"),
    [
        ("BTN raises to 1.5", {}, "actions: “BTN raises to 1.5” is too small"),
        ("BTN opens 3, SB checks", {}, "“SB checks” is not legal"),
        ("BTN opens 3, CO calls", {}, "“CO calls” cannot be played: CO has folded"),
        ("BTN opens 3, SB limps", {}, "follows a raise"),
        ("SB 3-bets to 9", {}, "needs a raise before it"),
        ("BTN opens", {}, "needs an amount"),
        ("BTN raises to 101", {}, "more than the 100"),
        ("BTN dances", {}, "“BTN dances” is not an action"),
        ("UTG straddles", {}, "forced bet"),
        ("BTN shoves 8", {"stack": "9 9 9 9 9 9"}, "does not match"),
        ("BTN opens 3", {"seat": "CO"}, "seat: CO has folded"),
        ("BTN opens 3", {"seat": "BTN"}, "SB is next"),
        ("", {"seat": "BB"}, "no decision"),
        ("BTN shoves", {"seat": "BB", "raise_to": "all-in"}, "raise_to"),
        ("", {"stack": "10 20"}, "6 seats"),
        ("BTN opens 2", {"seat": "BB", "calling_range": "KK"}, "hand: "),
    ],
)
def test_what_is_illegal_is_named(actions, fields, message):
    with pytest.raises(InputError) as raised:
        values(actions, **fields)
    assert message in str(raised.value)


def test_prices_make_the_player_indifferent_at_random_tables():
    rng = Random(1)
    for _ in range(150):
        stacks = [rng.randint(3, 40) for _ in range(rng.randint(2, 10))]
        hand = Betting.preflop(stacks, Stakes(ante=F(rng.randint(0, 1), 4)))
        for _ in range(rng.randrange(len(stacks))):
            raises = [hand.wager(hand.faced * 3)] * hand.may_wager
            hand = hand.after(rng.choice([*hand.passive(), *raises])) if hand.waiting else hand
        if not hand.waiting or not hand.to_call:
            continue
        seat, called = hand.player, hand.after(CALL)
        pots = called.settlement().pots
        assert (
            call_price(hand).pot
            == sum(pot.amount for pot in pots if seat in pot.eligible)
            + (called.settlement().returned[seat])
        )
        if hand.may_wager and all(map(hand.behind, hand.live)):
            price, raised = (
                raise_price(hand, hand.least_wager),
                hand.after(hand.wager(hand.least_wager)),
            )
            risk = hand.behind(seat) - raised.behind(seat)
            while raised.waiting:
                raised = raised.after(FOLD)
            won, back = raised.settlement()
            gain = sum(pot.amount for pot in won) + back[seat] - risk
            assert price.folds * gain == (1 - price.folds) * risk
            assert price.folds_each ** (len(hand.live) - 1) == pytest.approx(price.folds)


def test_a_shove_against_every_hand_that_the_big_blind_can_hold():
    deck = [card for card in CARD_NAMES if card not in ("Ah", "5h")]
    hands = list(combinations(deck, 2))
    calls = [a + b for a, b in hands if {a[0], b[0]} <= set("AKQ")]
    total = (len(hands) - len(calls)) * 1.5
    total += sum(equity(["Ah5h", call]).equity[0] * 20 - 9.5 for call in calls)
    found = values("", seat="SB", stack="10", hand="Ah5h", calling_range="QQ+, AQ+, KQ")
    assert found["shove_ev"] == pytest.approx(total / len(hands))


def test_a_shove_over_an_open_is_called_by_part_of_the_opening_range():
    spot = {"seat": "BB", "stack": "20", "hand": "7s7h", "versus": "AA, KQ"}
    found = values("BTN opens 2", **spot, calling_range="KK+")
    called = equity(["7s7h", "AA"]).equity[0] * 40.5 - 19
    assert found["shove_ev"] == pytest.approx((16 * 3.5 + 6 * called) / 22)


def test_realisation_raises_the_bar_unless_the_call_ends_the_betting():
    spot = {"seat": "BB", "realisation": "75%", "equity": "35%"}
    found = values("BTN opens 2.5", **spot)
    assert (found["equity_needed"], found["call_ev"]) == pytest.approx((4 / 11, -0.05625))
    assert values("BTN shoves 2.5", **spot)["call_ev"] == pytest.approx(0.425)


def test_a_hand_alone_meets_typical_ranges_and_says_when_they_do_not_fit():
    result = calculate("preflop", actions="BTN opens 2.5", seat="BB", hand="72o")
    assert result.values["equity"] == pytest.approx(equity(["72o", "BTN open"]).equity[0])
    assert (result.values["doubts"], result.warnings) == (["typical-ranges"], [])
    assert "A call must realise" in str(result)
    assert calculate("preflop", actions="BTN shoves 12", seat="BB", hand="72o").warnings
    found = values("CO opens 2.5, BTN calls", seat="BB", hand="86s")
    wanted = equity(["86s", "CO open", "BTN call vs CO"]).equity[0]
    assert found["equity"] == pytest.approx(wanted, abs=4 * found["stderr"])


def test_equity_is_against_those_whom_the_price_counts():
    spot = {"seat": "BB", "hand": "AsKs", "versus": "QQ"}
    alone = equity(["AsKs", "QQ"]).equity[0]
    assert values("CO opens 2, BTN shoves", **spot)["equity"] == pytest.approx(alone)
    found = values("CO shoves 10, BTN shoves", **spot)
    chips = {"put_in": "10 100 0.5 100", "folded": "3", "player": ["QQ", "QQ", "AsKs"]}
    assert found["call_ev"] == pytest.approx(calculate("pots", **chips).values["ev"][3] + 1)


def presses(fields):
    calculator = load("preflop")
    blocks = finish(calculator.steps(calculator.fill(fields))).blocks()
    (table,) = (block for block in blocks if isinstance(block, Seats))
    items = [item for b in blocks if isinstance(b, Actions) for item in b.items]
    buttons = {item.label: item.fields for item in items if isinstance(item, Button)}
    return buttons | {seat.name: seat.sets for seat in table.seats if seat.sets}


def test_pressing_writes_the_hand():
    fields = load("preflop").example
    for label in (
        "New hand",
        "CO",
        "Raise 2.5",
        "Call 2.5",
        "BB",
        "Raise 10",
        "Undo",
        "Raise 12.5",
    ):
        fields = fields | presses(fields)[label]
    assert fields["actions"] == "CO raises to 2.5, BTN calls, BB raises to 12.5"


def test_a_press_keeps_a_stack_that_a_shove_gave():
    called = presses({"actions": "CO jams 20, BTN all-in for 8", "seat": "BB"})["Call 19"]
    assert called["actions"] == "CO shoves 20, BTN shoves 8, BB calls"


def test_no_press_leads_to_an_error():
    rng = Random(2)
    for _ in range(25):
        players = rng.randint(3, 10)
        stacks = " ".join(str(rng.choice((1, 2.5, 7, 30, 100))) for _ in range(players))
        fields = {"players": str(players), "stack": stacks, "straddle": rng.choice(("", "2"))}
        fields["hand"] = rng.choice(("", "", "", "A5s"))
        for _ in range(12):
            offered = [sets for label, sets in presses(fields).items() if label != "New hand"]
            fields = fields | rng.choice(offered or [{}])
        assert calculate("preflop", **fields).values["pot"] > 0


def test_bet_prices_a_call_after_callers():
    found = calculate("bet", pot="30", bet="20", callers="2", equity="20%").values
    assert (found["call_equity"], found["call_ev"], found["alpha"]) == (20 / 110, 2, 0.4)
    assert calculate("bet", pot=30, bet=20, callers=2, stack=5).values["call_equity"] == 0.1


@pytest.mark.parametrize(("pot", "bet", "doubts"), [("1.5", "2.5", ["blinds"]), ("3", "5", [])])
def test_bet_steers_blinds_to_preflop(pot, bet, doubts):
    answer = finish(load("bet").steps(load("bet").fill({"pot": pot, "bet": bet})))
    (link,) = (item for b in answer.blocks() if isinstance(b, Actions) for item in b.items)
    assert calculate(link.calculator, **link.fields).values["call_equity"] == 3 / 11
    assert answer.values["doubts"] == doubts
    assert "needs 27.3%" in " ".join(str(calculate("bet", pot=pot, bet=bet)).split())
