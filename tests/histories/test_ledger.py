"""Worked hands for the money's odd corners."""

from fractions import Fraction as F

import pytest

from potmath.histories import read

BLINDS = "b: posts small blind 1; c: posts big blind 2"
BOARD = "*** FLOP *** [Ks 7h 2d]; *** TURN *** [Tc]; *** RIVER *** [3s]"


def text(lines, total, stacks=(100, 100, 100), site="PokerStars Hand #1", rake=0):
    """Seats a, b, c and so on, with the button in the first."""
    seats = [f"Seat {n + 1}: {'abcde'[n]} ({stack} in chips)" for n, stack in enumerate(stacks)]
    heading = [f"{site}: Hold'em No Limit (1/2)", "Table 'Vega' 6-max Seat #1 is the button"]
    summary = ["*** SUMMARY ***", f"Total pot {total} | Rake {rake}"]
    return "\n".join([*heading, *seats, *lines.split("; "), *summary])


def hand_of(*args, **options):
    result = read(text(*args, **options))
    assert not result.skipped
    return result.hands[0]


def test_the_dead_part_of_a_post_does_not_count_towards_a_call():
    play = "d: checks; a: raises 4 to 6; b: folds; c: folds; d: calls 4"
    end = "*** FLOP *** [Ks 7h 2d]; d: folds; a collected 16 from pot"
    hand = hand_of(f"{BLINDS}; d: posts small & big blinds 3; {play}; {end}", 16, [100] * 4)
    assert hand.net == {"d": -7, "a": 10, "b": -1, "c": -2}
    assert hand.posts[2:] == ((0, "live", 2), (0, "dead", 1))


def test_with_no_small_blind_the_big_blind_opens_the_flop():
    play = "c: folds; a: calls 2; b: checks; *** FLOP *** [Ks 7h 2d]; b: bets 2; a: folds"
    hand = hand_of(f"b: posts big blind 2; {play}; b collected 4 from pot", 4)
    assert ([seat.name for seat in hand.seats], hand.button) == (["c", "a", "b"], 1)
    assert next(at.betting.waiting for at in hand.replay() if at.street) == (2, 1)


def test_a_short_big_blind_is_called_in_full_and_the_excess_goes_back():
    play = "c: posts big blind 1.50; a: folds; b: calls 1; Uncalled bet (0.50) returned to b"
    hand = hand_of(
        f"b: posts small blind 1; {play}; {BOARD}; c collected 3 from pot", 3, (9, 9, 1.5)
    )
    assert (hand.net, hand.stakes.big_blind) == ({"a": 0, "b": -1.5, "c": 1.5}, 2)


def test_a_big_blind_ante_is_dead_and_a_short_stack_can_win_it():
    play = f"a: calls 1; b: folds; Uncalled bet (1) returned to c; {BOARD}; a collected 5 from pot"
    hand = hand_of(f"c: posts the ante 2; {BLINDS}; {play}", 5, (1, 100, 100))
    assert (hand.net, hand.stakes.big_blind_ante) == ({"a": 4, "b": -1, "c": -3}, 2)


def test_a_fold_out_of_turn_is_replayed_where_it_happened():
    hand = hand_of(f"{BLINDS}; b: folds; a: folds; c collected 2 from pot", 2)
    assert [at.betting.player for at in hand.replay() if at.move] == [1, 0]
    assert (hand.returned, hand.net["c"]) == ((2, 1), 1)


def test_a_cap_ends_the_betting():
    play = "a: raises 38 to 40 and has reached the cap; b: folds; c: calls 38"
    hand = hand_of(f"{BLINDS}; {play}; {BOARD}; c collected 81 from pot", 81)
    assert (hand.net["c"], hand.streets[0][-1].all_in) == (41, True)


def test_a_bomb_pot_starts_on_the_flop():
    antes = "; ".join(f"{name}: posts the ante 5" for name in "abc")
    play = "*** FLOP *** [Ks 7h 2d]; b: bets 4; c: folds; a: folds; b collected 15 from pot"
    hand = hand_of(f"{antes}; {play}", 15)
    assert (hand.streets[0], hand.pots) == ((), ((15, (1,), (1,)),))


ALL_IN = f"{BLINDS}; a: raises 98 to 100; b: folds; c: calls 98; a: shows [As Ah]; c: shows [Qd Qc]"


def test_a_second_runout_shares_the_cards_that_it_omits():
    runs = f"{BOARD}; *** SECOND RIVER *** [Qs]; a collected 100.50 from pot"
    hand = hand_of(f"{ALL_IN}; {runs}; c collected 100.50 from pot", 201)
    assert hand.runouts == ("Ks7h2dTc3s", "Ks7h2dTcQs")
    assert hand.pots[0].winners == (0, 2)


def test_a_winner_who_cashed_out_gets_that_and_not_the_pot():
    end = "a cashed out the hand for 158.40 | Cash Out Fee 1.60"
    hand = hand_of(f"{ALL_IN}; {BOARD}; {end}", 201, rake=3)
    assert (hand.net["a"], hand.rake, hand.wins) == (F("58.4"), 3, ())
    assert hand.pots[0].winners == (0,)


def test_a_cash_drop_and_two_cash_outs_in_one_hand():
    costs = "a: Pays Cashout Risk (2); a: Pays Cashout Risk (3); c: Receives Cashout (7)"
    lines = f"Cash Drop to Pot : total 20; {ALL_IN}; {BOARD}; {costs}; a collected 221 from pot"
    hand = hand_of(lines, 221, site="Poker Hand #RC1")
    assert (hand.net, hand.added) == ({"a": 116, "b": -1, "c": -93}, 20)
    assert dict(hand.cash_outs) == {0: -5, 2: 7}


WON = f"{ALL_IN}; {BOARD}; a collected 201 from pot"


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("Hold'em No Limit", "Omaha Pot Limit", "not no-limit hold'em"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "not no-limit hold'em"),
        ("[As Ah]", "[As Ah 4c 5c]", "not no-limit hold'em"),
        ("[Qd Qc]", "[Qd Ks]", "dealt twice"),
        ("Total pot 201", "Total pot 202", "the bets come to 201, and the pot to 202"),
        ("collected 201", "collected 200", "200 is won from a pot of 201"),
        ("a collected", "b collected", "wins after folding"),
        ("to 100", "to 101", "101 from a stack of 100"),
        ("c: calls 98", "", "the betting does not finish"),
        ("*** RIVER *** [3s]", "", "A line that it needs is missing"),
        ("Seat 2: b", "Seat 2: a", "cannot be told apart"),
        ("*** SUMMARY", "Hand cancelled\n*** SUMMARY", "cancelled"),
    ],
)
def test_a_bad_hand_is_skipped_with_its_reason_and_the_next_is_read(right, wrong, reason):
    good = text(WON, 201, site="PokerStars Hand #2")
    [hand], [skipped], *_ = read(text(WON, 201).replace(right, wrong) + "\n" + good)
    assert hand.id == "2"
    assert skipped.startswith("PokerStars hand 1: ")
    assert reason in skipped


def test_partypoker_leaves_a_tournaments_blinds_to_be_worked_out():
    lines = """***** Hand History for Game 1 *****
        NL Texas Hold'em $1 USD Buy-in Trny:5 Level:2 Blinds-Antes(100/200 -25) - Monday
        Table Vega (Real Money); Seat 1 is the button; Seat 1: a ( 1,000 ); Seat 2: b ( 900 )
        a posts ante [25]; b posts ante [25]; a raises [400]; b folds; a wins 750 chips"""
    [hand] = read(lines.replace("; ", "\n")).hands
    assert (hand.net, hand.tournament) == ({"a": 225, "b": -225}, True)


def test_partypoker_seats_a_newcomer_by_when_they_act():
    lines = """***** Hand History for Game 1 *****; $1/$2 USD NL Texas Hold'em - Monday
        Table Vega (Real Money); Seat 1 is the button
        Seat 1: a ( $90 USD ); Seat 2: b ( $80 USD ); Seat 3: c ( $70 USD )
        b posts small blind [$1 USD].; c posts big blind [$2 USD].; d has joined the table.
        d posts big blind [$2 USD].; d checks; a folds; b folds; c folds; d wins $5 USD"""
    [hand] = read(lines.replace("; ", "\n")).hands
    assert list(hand.net.items()) == [("d", 3), ("a", 0), ("b", -1), ("c", -2)]
