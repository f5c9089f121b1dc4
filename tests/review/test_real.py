"""Verdicts against real ranges: before the flop, heads-up and multiway."""

import random

import pytest

from potmath import InputError
from potmath.cards import COMBO_CARDS, combo_of, parse_cards, spell
from potmath.equity import equity
from potmath.histories import read
from potmath.play import CALL, FOLD
from potmath.preflop_solver import PreflopGame, solve_preflop
from potmath.ranges import Range
from potmath.review import HeadsUpSpot, range_of, ranges_at, review
from potmath.review._thinning import thinned
from potmath.solver import Game, solve
from tests.histories.tables import table

THREE = (200, 200, 200)
CHECKED = "[Kc 7c 2d]; a: checks; b: checks; c: checks; [9s]; a: checks; b: checks; c: checks; [4c]"
MULTIWAY = (
    f"c: raises 3 to 5; a: calls 4; b: calls 3; {CHECKED}; a: checks; b: bets 15; c: calls 15"
)
RIVER = Game(
    "Ks7h2d9c3s",
    "22+, A2s+, KTs+, QJs, JTs, ATo+",
    "55+, K9s+, QTs+, 65s, 54s, KQo",
    10,
    40,
    "75%",
    "50%",
)


def hand(play, won, cards, stacks=THREE, **more):
    (found,) = read(table(1, play, won, stacks=stacks, cards=cards, **more)).hands
    return found


def weight(hands, cards):
    return hands.weights[combo_of(*parse_cards(cards))]


def test_a_loose_call_before_the_flop_is_the_mistake():
    loose = hand(
        "c: raises 4 to 6; a: calls 5; b: raises 20 to 26; c: folds; a: folds", {"b": 18}, "Qh 4s"
    )
    call, fold = review(loose).decisions
    assert (call.best, call.mistake, fold.grade) == (FOLD, True, "best")
    assert call.why.startswith("The call needs 36% of the pot back, and Q4o takes about")
    assert call.lesson == "defending-the-blinds"


def test_a_short_shove_is_judged_as_push_or_fold_in_chips():
    shove = hand(
        "a: raises 16 to 18 and is all-in; b: folds", {"a": 4}, "Kc 9d", (18, 60), money=None
    )
    (decision,) = review(shove).decisions
    assert not decision.mistake
    assert "in-chips" in [ground.name for ground in decision.grounds]


def test_the_solver_s_own_play_before_the_flop_is_not_accused():
    shuffler = random.Random(5)
    node = solve_preflop(PreflopGame([100] * 3), [solve_preflop(PreflopGame([100] * 3)).actions[2]])
    plays = [
        ("a: folds; b: folds", {"c": 5}),
        ("a: calls 4; b: raises 20 to 25; c: folds; a: folds", {"b": 15}),
        ("a: raises 17 to 22; b: folds; c: folds", {"a": 12}),
    ]
    for combo in shuffler.sample(range(1326), 60):
        cards = spell(COMBO_CARDS[combo], " ")
        name = cards[0] + cards[3] + ("" if cards[0] == cards[3] else "so"[cards[1] != cards[4]])
        play, won = shuffler.choices(plays, node.strategy[name])[0]
        found = hand(f"c: raises 3 to 5; {play}", won, cards, money="")
        assert not review(found).decisions[0].mistake, name


def test_planted_blunders_on_the_river_are_caught_and_the_solver_s_play_is_not_accused():
    shuffler, facing = random.Random(7), solve(RIVER, 0.001).node("check, bet 7.5")

    def judged(combo, action):
        spot = HeadsUpSpot(
            COMBO_CARDS[combo], RIVER.board, RIVER.oop, RIVER.ip, 10, 40, start="river", big_blind=1
        )
        return review(spot.after("check, bet 7.5").after(action), narrow="solver").decisions[-1]

    for combo in shuffler.choices(list(facing.weights), list(facing.weights.values()), k=12):
        action = shuffler.choices(facing.actions, facing.strategy[combo])[0]
        # The review's tree has more sizes than this one, so it may find a slightly better raise.
        assert judged(combo, action).grade in ("best", "fine", "inaccuracy")
    nuts, air = (combo_of(*parse_cards(cards)) for cards in ("KhKd", "JhTh"))
    assert judged(nuts, FOLD).grade == "blunder"
    assert judged(air, CALL).mistake


def test_one_error_whatever_was_chosen_and_the_bluffs_that_a_call_needs():
    spot = HeadsUpSpot("ThTd", RIVER.board, RIVER.oop, RIVER.ip, 10, 40, start="river")
    call, fold = (
        review(spot.after(f"check, bet 10, {reply}"), narrow="real").decisions[-1]
        for reply in ("call", "fold")
    )
    assert (call.error, call.evs) == (fold.error, fold.evs)
    assert call.evs[CALL] == pytest.approx(call.equity * 30 - 10, abs=0.4)
    assert "needs 33% of their bets to be bluffs" in call.why


def test_no_verdict_rests_on_a_range_that_has_vanished():
    spot = HeadsUpSpot("6s5s", "Ks7h2d9c3s", "QQ, JJ", "AA, 65s", 100, 100, seat=1, start="river")
    found = review(spot.after("bet 30, raise 100"), narrow="solver")
    assert min(stage.combos for stage in found.stages) > 1


@pytest.mark.parametrize(("cards", "best"), [("Ac Qc", CALL), ("6h 5h", FOLD)])
def test_a_multiway_call_is_priced_against_every_range(cards, best):
    *_, check, fold = review(hand(f"{MULTIWAY}; a: folds", {"b": 45}, cards)).decisions
    assert (check.grade, fold.best) == ("not judged", best)
    assert fold.evs[CALL] == pytest.approx(22.5 if best == CALL else -7.5, abs=0.2)


def test_ranges_use_no_hole_cards_rule_nothing_out_and_follow_the_betting():
    one, other = (hand(f"{MULTIWAY}; a: folds", {"b": 45}, cards) for cards in ("Ac Qc", "6h 5h"))
    flop, last = range_of(one, 2, "flop"), range_of(one, 2)
    assert (flop, last) == (range_of(other, 2, "flop"), range_of(other, 2))
    assert (len(flop.weights), len(last.weights)) == (1176, 1081)
    assert weight(flop, "9h8h") > 2 * weight(flop, "8h3d")
    growth = [weight(last, cards) / weight(flop, cards) for cards in ("9c8c", "Ah3h")]
    assert growth[0] > 2 * growth[1]
    assert ranges_at(one, 3)[2] == flop
    with pytest.raises(InputError, match="street"):
        range_of(hand("c: folds; a: folds", {"b": 2}, "7h 2d"), 0, "flop")


def test_the_hand_s_rake_counts_and_the_result_does_not():
    def folded(winner, rake):
        played = hand(f"{MULTIWAY}; a: folds", {winner: 45 - rake}, "Ac Qc", rake=rake)
        return review(played).decisions[-1].loss

    assert folded("b", 0) == folded("c", 0)
    assert folded("b", 0) - folded("b", 1) == pytest.approx(0.5, abs=0.01)


def test_a_bluff_gets_no_more_folds_than_people_give():
    """The solver folds sets to a range of straights. People call with them."""
    spot = HeadsUpSpot(
        "Ah4h", "Ks7h6h9c3s", "KK, 77, 66", "T8, A4s", 50, 150, seat=1, start="river"
    )
    spot = spot.after("check, bet 150")
    solver, people = (review(spot, narrow=how).decisions[-1] for how in ("solver", "real"))
    assert not solver.mistake
    assert (people.best.kind, people.mistake) == ("check", True)
    folds = 1 - people.called.share
    assert people.evs[people.action] == pytest.approx(50 * folds - 150 * (1 - folds), abs=0.01)


def test_a_call_that_the_solver_never_makes_is_not_taken_for_aces():
    play = "c: raises 2 to 4; a: raises 22 to 26; b: calls 24; c: calls 22"
    found = hand(f"{play}; [2c 2h 3s]; a: bets 40; b: folds; c: folds", {"a": 78}, "")
    assert review(found, 0, cards="AcQc").decisions[1].evs[CALL] > -1


@pytest.mark.parametrize("seed", range(8))
def test_a_thinned_range_keeps_its_equity_and_ignores_the_suits_names(seed):
    shuffler = random.Random(seed)
    cards, naming = shuffler.sample(range(52), 5 + seed % 2), shuffler.sample(range(4), 4)
    wide = Range.parse("random:0.1, 22+:0.7, A2+:0.5, 76s, 87s, K9s+")

    def equities(held, board):
        whole = wide.without(board)
        few = thinned(whole, 200, board, held)
        assert len(few.weights) == pytest.approx(200, abs=1)
        return [equity([spell(held), hands], board).equity[0] for hands in (whole, few)]

    renamed = [card - card % 4 + naming[card % 4] for card in cards]
    whole, few = equities(cards[:2], cards[2:])
    assert few == pytest.approx(whole, abs=0.02)
    assert equities(renamed[:2], renamed[2:])[1] == pytest.approx(few, abs=1e-6)
