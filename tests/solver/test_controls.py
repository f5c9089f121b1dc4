"""The controls on the tree, and the quick flop."""

from dataclasses import replace

import pytest

from potmath import InputError
from potmath.betting import Rake
from potmath.equity import equity
from potmath.solver import Game, Lock, memory_needed, solve, solve_steps

pytestmark = pytest.mark.kernel

TURN = Game("Ks7h2d9c", "AA", "QQ", 100, 1000, "50%", "3x")
FLOP = Game(
    "Kh8h4c", "99, 44, KQs, 76s, A5s, QJs", "AK, QQ, JTs, 88, T9s", 55, 300, "75%", "flop: 3x"
)
QUICK = replace(FLOP, quick=True)


def actions(game, line):
    return ", ".join(map(str, next(solve_steps(game, 1)).node(line).actions))


def test_raises_are_capped_on_each_street():
    assert actions(TURN, "b r") == "fold, call, raise 450"
    capped = replace(TURN, most_raises=1)
    assert actions(capped, "b r") == "fold, call"
    assert actions(capped, "b r c 3s b") == "fold, call, raise 600"
    assert actions(replace(TURN, most_raises=0), "b") == "fold, call"


def test_a_near_all_in_becomes_all_in():
    assert actions(replace(TURN, near_all_in=0.45), "b r") == "fold, call, raise 1000"
    assert actions(replace(TURN, near_all_in=0.46), "b r") == "fold, call, raise 450"


@pytest.mark.parametrize(("game", "card"), [(TURN, "3s"), (QUICK, "3s"), (FLOP, "3s")])
def test_only_a_lead_into_the_aggressor_is_dropped(game, card):
    game = replace(game, leads=False)
    may_bet = {
        line: "bet" in actions(game, f"{line} {card}") for line in ("x b c", "b r c", "b c", "x x")
    }
    assert may_bet == {"x b c": False, "b r c": False, "b c": True, "x x": True}


@pytest.mark.parametrize("rake", [Rake(), Rake(0.05, 4)])
@pytest.mark.slow
def test_a_quick_flop_is_close_to_the_full_one(rake):
    quick, full = (solve(replace(game, rake=rake), 0.002) for game in (QUICK, FLOP))
    assert (quick.quick, full.quick) == (True, False)
    assert quick.evs == pytest.approx(full.evs, abs=0.01 * FLOP.pot)
    assert memory_needed(QUICK) < memory_needed(FLOP) / 2


def test_the_choice_of_rivers_does_not_move_a_showdown():
    solution = solve(replace(QUICK, bets="none"))
    exact = equity([FLOP.oop, FLOP.ip], FLOP.board).equity[0]
    assert solution.evs[0] == pytest.approx(FLOP.pot * exact, abs=1e-3)


def test_a_quick_flop_s_turn_is_solved_afresh_with_every_river():
    solution = solve(QUICK, 0.002)
    end = solution.node("x b c")
    *_, stepped = solution.steps_to("x b c 2d x x 3s")
    assert not list(solution.steps_to("x b c 2d b"))
    assert not stepped.quick
    assert stepped.exploitability <= 0.002

    oop, ip = (hands.without("2d") for hands in end.ranges)
    alone = solve(Game("Kh8h4c2d", oop, ip, end.pot, 300 - 41.25, "75%"), 0.002)
    turn = solution.node("x b c 2d")
    assert (turn.ranges, turn.pot, turn.line) == ((oop, ip), 137.5, "check, bet 41.25, call, 2d")
    worth = sum(turn.weights[combo] * turn.evs[combo] for combo in turn.weights)
    assert worth == pytest.approx(alone.evs[0], abs=0.005 * 137.5)
    closed = turn.after("x x")
    assert all(closed.after(card).actions for card in range(52) if card not in turn.board)


def test_a_quick_flop_is_locked_only_on_the_flop():
    node = solve(QUICK, 0.01, [Lock("x b", "fold", 0.7)]).node("x b")
    assert node.frequencies[0] == pytest.approx(0.7, abs=0.03)
    with pytest.raises(InputError, match="flop only"):
        solve(QUICK, 0.01, [Lock("x x 2d b", "fold", 0.7)])


@pytest.mark.parametrize(
    "control", [{"most_raises": -1}, {"near_all_in": 0}, {"quick": True, "check_down": True}]
)
def test_an_impossible_control_is_named(control):
    with pytest.raises(InputError, match=next(iter(control))):
        replace(TURN, **control)
