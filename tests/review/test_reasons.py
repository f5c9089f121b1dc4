"""A verdict's sentence must bear out its grade."""

import pytest

from potmath.play import CALL
from potmath.review import HeadsUpSpot, review
from tests.review.test_real import hand

WIDE = "22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, A8o+, KTo+, QTo+, JTo"
LIMPED = "c: calls 2; a: calls 1; b: checks; [Jd Tc 9h]"
CHECKED_DOWN = "[2d]; a: checks; b: checks; c: checks; [3s]; a: bets 2; b: folds; c: folds"


def river(cards, board, actions, *, seat=1, stack=85):
    spot = HeadsUpSpot(cards, board, WIDE, WIDE, 30, stack, seat=seat, start="river", big_blind=1)
    return review(spot.after(actions), narrow="real").decisions[0]


def test_a_hand_that_should_limp_is_not_said_to_be_too_weak_to_raise():
    folded = hand("c: folds; a: folds", {"b": 2}, "")
    found = [
        review(folded, 1, cards=cards).decisions[0] for cards in ("Ad7d", "5c5d", "AcTd", "Kc8c")
    ]
    limps = [each for each in found if each.mistake and each.best == CALL]
    assert limps
    assert all(each.why.startswith("The call needs") for each in limps)


def test_a_first_limp_is_not_priced_as_if_it_closed_the_betting():
    limped = hand("c: calls 2; a: folds; b: raises 6 to 8; c: folds", {"b": 5}, "")
    limp = review(limped, 0, cards="7c2d").decisions[0]
    assert (limp.mistake, limp.why[:23]) == (True, "A limp invites a raise,")


@pytest.mark.parametrize("stack", [45, 85])
@pytest.mark.parametrize("cards", ["Kc5c", "AsKs", "KhJh", "AhAd", "QcQd", "AcTd"])
def test_a_good_hand_that_checks_back_is_never_told_of_a_bluff(cards, stack):
    found = river(cards, "2hTc4sKd4h", "check, check", stack=stack)
    assert "bluff" not in found.why
    assert ("little or nothing" in found.why) == (found.loss <= 1.5 and not found.mistake)


def test_the_nuts_must_bet_and_any_large_bet_will_do():
    assert river("AdKd", "2d8c5s6dQd", "check, check").mistake
    assert not river("AdKd", "2d8c5s6dQd", "check, bet 36").mistake
    small = river("AdKd", "2d8c5s6dQd", "check, bet 1")
    assert small.mistake
    assert small.why.endswith("but a larger bet wins more.")


def test_a_multiway_call_is_judged_by_a_wide_margin_or_says_what_could_close_it():
    def called(bet, cards):
        flop = f"a: checks; b: bets {bet}; c: calls {bet}; a: calls {bet}"
        played = hand(f"{LIMPED}; {flop}; {CHECKED_DOWN}", {"a": 6 + 3 * bet}, cards)
        return review(played).decisions[2]

    assert called(4, "Ts 9s").best == CALL
    assert called(7, "Ts 9s").grounds[1].warning.endswith("the play to come could close that gap.")


def test_a_pot_with_extra_money_is_not_judged_by_sizes_that_ignore_it():
    play = "c: calls 2; a: raises 26 to 28; b: folds; c: folds"
    (usual,) = review(hand(play, {"a": 6}, "As 9s")).decisions
    (swollen,) = review(hand(f"Cash Drop to Pot : total 20; {play}", {"a": 26}, "As 9s")).decisions
    assert usual.evs
    assert (swollen.grade, swollen.grounds[0].warning[:19]) == ("not judged", "So much extra money")


def test_a_call_that_loses_more_than_its_price_says_why_unless_it_is_all_in():
    def why(stack):
        spot = HeadsUpSpot("Ac2d", "Ks9h6s4c", WIDE, WIDE, 12, stack, start="turn", big_blind=1)
        return review(spot.after("check, bet 4, call"), narrow="real").decisions[1].why

    assert why(100).endswith("later bets will often drive you out.")
    assert "later bets" not in why(4)


def test_the_error_of_a_bluff_is_worth_five_points_of_folds():
    """Even where the solver folds no more than people do, so that its figure stands."""
    spot = HeadsUpSpot(
        "Ts9s", "Qs8sQh3h4d", "AA, KK, AQ", "Ts9s, JJ", 30, 45, seat=1, start="river"
    )
    found = review(spot.after("check, bet 45"), narrow="real").decisions[0]
    assert (found.best.kind, found.mistake) == ("check", True)
    assert found.error >= 0.05 * (30 + 45)
