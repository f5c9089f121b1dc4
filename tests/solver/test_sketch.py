"""A sketch of a flop, and that no solve depends on the names of the suits."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from potmath.cards import COMBO_NAMES, combo_of, parse_cards
from potmath.errors import InputError
from potmath.solver import Game, Lock, memory_needed, solve
from potmath.solver._runouts import runouts

pytestmark = pytest.mark.kernel

FLOP = Game("Kh8h4c", "99, 77, KQs, 76s, A5s:0.5", "AKo, QQ, JTs, 88", 100, 400, "75%", "flop: 3x")
SKETCH = FLOP.with_later("sketch")


def test_a_sketch_is_close_to_the_full_flop_for_every_hand():
    sketch, full = (solve(game, 0.002) for game in (SKETCH, FLOP))
    assert sketch.evs == pytest.approx(full.evs, abs=0.01 * FLOP.pot)
    assert memory_needed(SKETCH) < memory_needed(FLOP) / 5
    ours, theirs = sketch.node().evs, full.node().evs
    assert max(abs(ours[combo] - ev) for combo, ev in theirs.items()) < 0.1 * FLOP.pot


def test_a_pair_makes_its_set_whichever_cards_it_holds():
    evs = solve(replace(SKETCH, board="Ks8h4c"), 0.002).node().evs
    sevens = [ev for combo, ev in evs.items() if COMBO_NAMES[combo][::2] == "77"]
    assert len(sevens) == 6
    assert max(sevens) - min(sevens) < 0.04 * FLOP.pot


@pytest.mark.parametrize("board", ["Kh8h4c", "7s7h7d", "9h8h7h"])
def test_the_choice_of_turns_does_not_move_a_showdown(board):
    game = replace(FLOP, board=board, bets="none")
    assert solve(game.with_later("sketch")).evs == pytest.approx(solve(game).evs, abs=1e-3)


def test_the_turns_keep_each_suit_s_share_and_nearly_each_rank_s():
    shuffler = random.Random(3)
    for _ in range(200):
        board = shuffler.sample(range(52), 3)
        live = [card for card in range(52) if card not in board]
        turns = runouts(board, (0, 1, 2, 3), 1, "sketch").following
        assert sorted(turn.card // 4 for turn in turns) == list(range(13))
        suits, ranks = Counter(), Counter(card // 4 for card in live)
        for turn in turns:
            suits[turn.card % 4] += turn.chance * 45
            assert turn.chance * 45 == pytest.approx(ranks[turn.card // 4], rel=0.4)
        assert suits == pytest.approx(Counter(card % 4 for card in live))


def test_a_sketch_is_not_also_quick():
    with pytest.raises(InputError, match="sketch"):
        replace(SKETCH, quick=True)


@pytest.mark.parametrize(
    ("board", "later"),
    [
        ("3cTs6c", "sketch"),
        ("3cTs6d", "quick"),
        ("8s8d4c", "check"),
        ("3cTs6c2c", "bet"),
        ("3cTs6c2c3d", "bet"),
    ],
)
def test_renaming_the_suits_changes_no_bit(board, later):
    def solved(suits):
        def renamed(cards):
            return cards.translate(str.maketrans("shdc", suits))

        game = replace(FLOP, board=renamed(board), ip=f"{FLOP.ip}, {renamed('Ah2h')}:0.5")
        node = solve(game.with_later(later), 0.01, [Lock("x b", "fold", 0)][: later == "check"])
        evs = node.node("x b").best_evs
        hands = ["Ah5h", "Ad5d", "9s9h", "KcQc"]
        return node.evs, [evs[combo_of(*parse_cards(renamed(hand)))] for hand in hands]

    assert solved("shdc") == solved("chsd") == solved("dcsh")
