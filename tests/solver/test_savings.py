"""Merged suits, 16-bit storage, wide vectors and threads, each against the plain solve."""

import pickle
from dataclasses import replace
from statistics import fmean

import pytest

from potmath._kernel.solver import _engine
from potmath.solver import Game, Lock, memory_needed, solve, solve_steps
from potmath.solver._solution import begin
from potmath.solver._tree import Tuning
from tests.solver.test_solver import PlainPlayer

pytestmark = pytest.mark.kernel

PLAIN = Tuning(merge_suits=False, packed=False, wide=False)
OOP, IP = "99, 44, KQs, 76s, A5s:0.5", "AKo, QQ, JTs, 88"
ONE_SUIT = Game("Kh8h4h", OOP, IP, 100, 150, "flop ip: 50%; turn oop: 60%; river: 80%", "flop: 3x")
LOCKS = [Lock("x b", "fold", 0.6), Lock("x b c 2d b", "fold", 0.2)]
SPOTS = {
    "one suit": (ONE_SUIT, []),
    "two suits": (replace(ONE_SUIT, board="Kh8h4c"), []),
    "paired": (replace(ONE_SUIT, board="8s8d4c"), []),
    "a suit of its own": (replace(ONE_SUIT, ip=f"{IP}, As2s"), []),
    "no two suits alike": (replace(ONE_SUIT, ip=f"{IP}, As2s, Ad3d"), []),
    "a lock on the flop": (ONE_SUIT, LOCKS[:1]),
    "a lock on the turn": (ONE_SUIT, LOCKS),
}


def solved(game, target, locks=(), *, threads=1, **tuning):
    solution = begin(game, target, locks, threads, PLAIN._replace(**tuning))
    for _ in solution._run(locks):
        pass
    return solution


@pytest.mark.parametrize("spot", SPOTS)
@pytest.mark.slow
def test_merged_suits_and_16_bits_agree_with_the_plain_solve(spot):
    game, locks = SPOTS[spot]
    plain = solved(game, 0.001, locks, wide=True)
    for saving in ({"merge_suits": True}, {"packed": True}):
        saved = solved(game, 0.001, locks, wide=True, **saving)
        assert saved.exploitability <= 0.001
        # A lock starts from an equilibrium, and two solves need not find the same one.
        assert saved.evs == pytest.approx(plain.evs, abs=0.4 if locks else 0.1)
        nothing_to_merge = spot == "no two suits alike" and "merge_suits" in saving
        assert (saved.memory == plain.memory) if nothing_to_merge else (saved.memory < plain.memory)


@pytest.mark.parametrize(
    ("locks", "locked"),
    [
        ([], []),
        (
            [Lock("x x 2d x b", "fold", 0.1)],
            ["", "check, check, 2d", "check, check, 2d, check, bet 50"],
        ),
    ],
)
@pytest.mark.slow
def test_a_plain_best_response_confirms_a_merged_and_packed_solve(locks, locked):
    """It deals every card for itself, so it also reads each one that was never stored."""
    aces, bets = "AsAh:0.3, AdAh:0.3, AcAh:0.3", "turn ip: 50%; river oop: 1/2"
    game = Game("Kh8h4h", "9s9h, 9d9h, 9c9h", f"{aces}, 6h5h", 100, 200, bets)
    solution = solved(game, 0.02, locks, merge_suits=True, packed=True)
    plain = PlainPlayer(solution, locked)
    evs = [first := plain.ev(0, best=False), game.pot - first]
    gains = [plain.ev(seat, best=True) - evs[seat] for seat in (0, 1)]
    assert solution.evs == pytest.approx(evs, abs=2e-3)
    assert solution.exploitability == pytest.approx(fmean(gains) / game.pot, abs=2e-5)


@pytest.mark.parametrize("line", ["x b c 2c", "x x 9d b c 3c x", "x x 9c x x 2d"])
def test_a_card_that_was_never_stored_has_its_own_evs(line):
    game = replace(ONE_SUIT, oop="99, KQs", ip="AA:0.3, 65s")
    solution = solved(game, 0.02, merge_suits=True)
    plain, node = PlainPlayer(solution), solution.node(line)
    earlier = float(node._point.betting.pot - game.pot) / 2
    for hand in list(node.evs)[::3]:
        reach = plain.unblocked(hand, node.ranges[1 - node.player].weights)
        value = plain.value(node, node.player, hand, reach, [earlier] * 2, earlier, best=False)
        assert node.evs[hand] == pytest.approx(value / sum(reach.values()) + earlier, abs=0.02)


@pytest.mark.parametrize("spot", ["one suit", "a suit of its own", "a lock on the turn"])
@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.slow
def test_threads_and_wide_vectors_change_no_bit(spot, packed, monkeypatch):
    monkeypatch.setattr(_engine, "_LEAST_WORDS_TO_SHARE", 0)
    game, locks = SPOTS[spot]

    def result(**how):
        solution = solved(game, 0.02, locks, merge_suits=True, packed=packed, **how)
        return solution.export("x b c 2c x x 3d")

    assert result() == result(wide=True) == result(threads=2) == result(threads=5, wide=True)


def test_reading_or_copying_in_the_middle_of_a_pass_changes_nothing(monkeypatch):
    whole = solve(ONE_SUIT, 0.02, threads=1).export()
    monkeypatch.setattr(_engine, "_WORDS_A_PAUSE", 30_000)
    for step, solution in enumerate(solve_steps(ONE_SUIT, 0.02, threads=1)):
        if step % 97 == 3:
            assert pickle.loads(pickle.dumps(solution)).node("x").evs == solution.node("x").evs
    assert step > 200
    assert solution.export() == whole


def test_only_a_large_tree_with_a_coarse_target_is_packed():
    large = replace(ONE_SUIT, oop="40%", ip="30%", bets="75%")
    assert memory_needed(large, 0.0005) < 0.65 * memory_needed(large, 0.0004)
    assert memory_needed(ONE_SUIT, 0.0005) == memory_needed(ONE_SUIT, 0.0004)
