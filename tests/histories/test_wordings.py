"""The sites' rarer wordings, and what is said of a wording that is not known."""

import csv
import io
import re
from fractions import Fraction as F
from itertools import permutations
from pathlib import Path

import pokerkit as pk
import pytest

from potmath.histories import Seat, read

SAMPLES = {path.stem: path.read_text("utf-8") for path in Path(__file__).parent.glob("samples/*")}


def changed(name, *changes):
    text = SAMPLES[name]
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def hand_in(name, *changes):
    hands, skipped, warnings, _ = read(changed(name, *changes))
    assert (skipped, warnings) == ((), ())
    return hands[0]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("pokerstars", "#501:  ", "#501:\n"),
        ("winamax", " - HandId", "\n- HandId"),
        ("unibet", " - No Limit", "\n- No Limit"),
        ("winamax", " - ", " \u2013 "),
        ("pokernow", "Hold'em", "Hold’em"),
        ("pokernow", "20:15:00.000Z", "16:45:00.000-03:30"),
        ("phh", "20:15:00\n", "20:15:00\n```\n"),
        ("wpn-classic", "Player owl has", "\x1b[31mPlayer owl\x1b[0m has"),
        ("ggpoker", "Board [Ks 7h 2d", "Board [2d Ks 7h"),
        ("ignition", "Total Pot($81)\n", ""),
        ("ignition", "All-in $24", "All-in(raise-timeout) $24"),
        ("eights", "Tc", "10Kreuz"),
        ("eights", "Qd, Qc", "Vd, \u0414c"),
        ("unibet", "wins €78.50", "wins main pot, €78.50"),
        ("unibet", "Unibet Hand #513 - ", "Game #513: Table €200 NL - "),
    ],
)
def test_another_wording_is_the_same_hand(name, old, new):
    assert hand_in(name, (old, new)) == hand_in(name)


@pytest.mark.parametrize("name", ["pokerstars", "eights", "betclic"])
def test_markdowns_escapes_are_undone(name):
    assert read(re.sub(r"([*\[\]#])", r"\\\1", SAMPLES[name])) == read(SAMPLES[name])


def test_a_name_may_look_like_a_quote():
    assert hand_in("coinpoker", ("owl", "> owl")).net["> owl"] == -40


def test_a_ten_in_the_hole_is_kept_in_german():
    assert hand_in("eights", ("KHerz", "10Karo"), ("As, Kh", "As, Td")).seats[0].cards == "AsTd"


def test_winamax_rounds_a_pot_in_thousands():
    text = re.sub(r"Total pot \S+", "Total pot 0.1k", SAMPLES["winamax"])
    assert read(text) == read(SAMPLES["winamax"])


def test_wpn_may_print_no_rake():
    text, count = re.subn(r"\. Rake.*", "", SAMPLES["wpn-classic"])
    assert (count, read(text)) == (1, read(SAMPLES["wpn-classic"]))


def test_coinpoker_pays_a_splash_without_printing_it():
    drop = "otter: posts", "SPLASH dropped ₮20\notter: posts"
    hand = hand_in("coinpoker", drop, ("pot ₮81", "pot ₮101"))
    assert (hand.added, hand.pot, hand.net["heron"]) == (20, 101, F("58.5"))


def test_coinpoker_leaves_an_automatic_blind_out_of_a_raise():
    hand = hand_in(
        "coinpoker", ("heron: raises ₮4 to ₮6", "heron: AUTOBB ₮2\nheron: raises ₮2 to ₮4")
    )
    assert hand.net == hand_in("coinpoker").net


@pytest.mark.parametrize("amount", [4, 6])
def test_a_raise_in_open_hand_history_is_the_chips_added_or_the_total(amount):
    called = '0, "action": "Raise", "amount": 6}', '0, "action": "Call", "amount": 2}'
    raised = f'"Raise", "amount": {amount}}}, {{"player_id": 0, "action": "Call", "amount": 4'
    hand = hand_in("ohh", called, ('"Call", "amount": 4', raised))
    assert [str(move.action) for move in hand.streets[0]] == ["call", "fold", "raise 6", "call"]


@pytest.mark.parametrize("columns", [*permutations(range(3)), (3, 0, 1, 2)])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("delimiter", ",;")
def test_a_log_s_columns_may_stand_in_any_order(columns, quoting, delimiter):
    saved = io.StringIO()
    writer = csv.writer(saved, quoting=quoting, delimiter=delimiter)
    for number, row in enumerate(csv.reader(SAMPLES["pokernow"].splitlines())):
        writer.writerow([[*row, number or ""][column] for column in columns])
    (hand,), skipped, warnings, _ = read(saved.getvalue())
    clean = hand_in("pokernow")
    assert (skipped, warnings) == ((), ())
    assert (hand.key, hand.time, hand.seats, hand.streets, hand.net) == (
        clean.key,
        clean.time,
        clean.seats,
        clean.streets,
        clean.net,
    )


def test_a_side_bet_is_in_the_result_and_not_in_the_pot():
    when = ",2025-03-01T20:15:17.000Z,1017\n"
    rows = [
        '"""heron @ aa1"" collected 5 from the 7-2 bounty"',
        '"""owl @ cc-3"" paid 5 for the 7-2 bounty to ""heron @ aa1"""',
    ]
    hand = hand_in("pokernow", ("order\n", "order\n" + when.join([*rows, ""])))
    assert (hand.pot, hand.net["heron"], hand.net["owl"]) == (81, 46, -45)
    assert (dict(hand.side_bets), hand.cash_outs) == ({0: 5, 2: -5}, ())


@pytest.mark.parametrize(
    ("name", "tournament", "seat"),
    [
        (
            "pokerstars",
            ("#501: ", "#501: Tournament #9,"),
            ("40 in chips", "40 in chips, $7.25 bounty"),
        ),
        ("winamax", ("- CashGame", "- Tournament"), ("(40€)", "(40, 7.25€ bounty)")),
        ("betclic", ("Cash Game", "Tournament"), ("(€40.00)", "(40, €7.25 bounty)")),
        (
            "ohh",
            ('"currency"', '"tournament": true, "x"'),
            (": 40}", ': 40, "player_bounty": 7.25}'),
        ),
    ],
)
def test_a_bounty_is_read_as_printed(name, tournament, seat):
    hand = hand_in(name, tournament, seat)
    assert list(hand.bounties) == [0, 0, F("7.25")]
    assert hand.seats[0] == Seat(*hand.seats[0][:4])


@pytest.mark.parametrize("trimming", ["", "false", "true"])
@pytest.mark.parametrize("antes", [[10, 10, 10], [0, 10, 0], [3, 10, 5]])
def test_phh_antes_agree_with_pokerkit(antes, trimming):
    short = "'p1 cc'," if antes[0] < 3 else ""
    text = f"""variant = 'NT'
{trimming and f"ante_trimming_status = {trimming}"}
antes = {antes}
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [4, 100, 100]
actions = ['d dh p1 AsAh', 'd dh p2 KsKh', 'd dh p3 QsQh', 'p3 cbr 20', {short} 'p2 f',
  'p3 sm QsQh', 'p1 sm AsAh', 'd db 2c7d9h', 'd db 3c', 'd db Jd']"""
    *_, end = pk.HandHistory.loads(text)
    assert not end.status
    assert [read(text).hands[0].net[f"p{n}"] for n in (1, 2, 3)] == end.payoffs


def test_a_phh_hand_with_a_level_is_from_a_tournament():
    assert hand_in("phh", ("variant", "level = 3\nvariant")).tournament


@pytest.mark.parametrize(
    ("name", "old", "new", "quote"),
    [
        ("pokerstars", "bets $10", "wagers $10", "[player]: wagers $10"),
        ("pokerstars", "heron collected", "heron scoops", "[player] scoops $78.50 from pot"),
        ("pokerstars", "Total pot $81", "Gesamt $81", "Gesamt $81 | Rake $2.50"),
        ("pokerstars", "($80.50 in chips)", "[80.50]", "Seat 3: heron: folds [80.50]"),
        ("pokerstars", "Hold'em No Limit", "Texas", "Zoom Hand #501:  Texas ($1/$2 USD)"),
        ("eights", "heron collected", "heron gewinnt", "[player] gewinnt [ 78,50 $ ]"),
        ("eights", "KHerz", "Do", "As, Do"),
        ("ignition", "Hand result", "Takes", "[player] : Takes $78.50"),
        ("betclic", "Calls €24", "Suit €24", "[player]: Suit €24.00"),
        ("pokernow", "collected 81", "took 81", "[player] took 81"),
        ("ohh", '"Bet"', '"Wager"', "Wager"),
    ],
)
def test_what_is_not_understood_is_quoted(name, old, new, quote):
    [reason] = read(changed(name, (old, new))).skipped
    assert quote in reason
    assert "not understood" in reason
    assert "cut off" not in reason


def test_a_hand_that_stops_early_is_cut_off():
    [reason] = read(SAMPLES["pokerstars"].partition("*** TURN")[0]).skipped
    assert reason == "PokerStars hand 501: It is cut off before its end."


def test_an_amount_that_is_left_out_gets_a_warning():
    [_], _, [warning], _ = read(changed("pokerstars", ("*** SUM", "heron: tips $3\n*** SUM")))
    assert "“[player]: tips $#” are not understood" in warning


@pytest.mark.parametrize(
    ("name", "play", "end"),
    [
        (
            "unibet",
            "*** Preflop ***",
            "heron folds; otter wins folds; owl wins €3; *** Summary ***; Total pot €3 Rake €0",
        ),
        (
            "coinpoker",
            "heron: raises",
            (
                "heron: folds; otter: folds; owl: RETURN ₮1; owl collected ₮2 from pot; "
                "*** SUMMARY ***; Total pot ₮2 | Rake ₮0; Board [  ]"
            ),
        ),
        ("betclic", "20:15:03", "heron: Folds; Hero [BTN]: Folds; owl wins main pot of €3.00"),
    ],
)
def test_a_walk_wins_the_small_blind_whether_or_not_the_rest_is_returned(name, play, end):
    start = SAMPLES[name].partition(play)[0].replace("€81.00\nRake: €2.50", "€3.00\nRake: €0.00")
    [hand] = read(start + end.replace("; ", "\n")).hands
    assert (hand.pot, [seat.net for seat in hand.seats]) == (2, [0, -1, 1])
