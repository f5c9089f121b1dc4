"""The solver before the flop, against closed forms, other solvers, and the flop solver."""

import random
from fractions import Fraction as F
from statistics import fmean

import numpy as np
import pytest

from potmath.betting import Rake
from potmath.cards._deck import COMBO_CARDS, HANDS
from potmath.equity import equity
from potmath.errors import InputError
from potmath.play import CALL, FOLD, Action, Stakes
from potmath.preflop_solver import PreflopCache, PreflopGame, solve_preflop
from potmath.preflop_solver._model import fitted
from potmath.ranges import Range
from potmath.tournament import push_fold
from scripts.preflop.lessons import arrivals, lesson

ANTES = Stakes(big_blind_ante=1)


def raising(total):
    return Action("raise", F(total))


def played(game, *actions):
    return 1 - solve_preflop(game, actions).frequencies[0]


@pytest.mark.parametrize(
    "game",
    [
        PreflopGame([100, 100]),
        PreflopGame([60, 25, 8], Stakes(ante=F(1, 4))),
        PreflopGame([30, 12, 45, 20], ANTES),
    ],
)
def test_chips_are_conserved_and_no_seat_can_gain(game):
    cache = PreflopCache()
    node = solve_preflop(game, cache=cache)
    solve = next(iter(cache._solves.values()))
    won = sum(map(solve.result, range(len(game.stacks))))
    assert won == pytest.approx(float(game.start.pot), abs=0.02)
    assert node.deviation < 0.01


@pytest.mark.parametrize("stacks", [[4, 4], [5, 5, 5]])
def test_very_short_stacks_play_push_or_fold(stacks):
    game, known = PreflopGame(stacks), push_fold(stacks).decisions
    folds, last = [FOLD] * (len(stacks) - 2), len(stacks) - 1
    calling = played(game, raising(stacks[0]), *folds)
    assert played(game) == pytest.approx(known[(0,)].range.combos / 1326, abs=0.04)
    assert calling == pytest.approx(known[0, last].range.combos / 1326, abs=0.04)


def test_a_call_of_a_shove_is_worth_what_its_equity_says():
    node = solve_preflop(PreflopGame([12, 12], rake=Rake(0.05, 1)), [raising(12)])
    for hand in ("AA", "K9o", "76s"):
        share = equity([hand, node.ranges[0]], exact=True).equity[0]
        assert node.evs[hand] == pytest.approx((0, share * 23 - 11), abs=0.01)


def test_three_players_and_a_side_pot_are_near_the_true_equities():
    node = solve_preflop(PreflopGame([5, 10, 10]), [raising(5), raising(10)])
    for hand in ("AA", "AQo", "44", "87s", "72o"):
        main = equity([hand, *node.ranges[:2]], stderr=0.002).equity[0]
        side = equity([hand, node.ranges[1]], exact=True).equity[0]
        assert node.evs[hand][1] == pytest.approx(15 * main + 10 * side - 9, abs=node.error / 2)


def test_rake_tightens_and_antes_loosen():
    games = [PreflopGame([100] * 3, rake=Rake(0.05, 4)), PreflopGame([100] * 3)]
    games.append(PreflopGame([100] * 3, ANTES))
    for line in ([FOLD], [raising(2.5), FOLD]):
        raked, plain, antes = (played(game, *line) for game in games)
        assert raked + 0.01 < plain < antes - 0.01


def test_a_larger_open_is_defended_less_and_any_unit_gives_the_same():
    game, chips = PreflopGame([100] * 2), PreflopGame([20_000] * 2, Stakes(100, 200))
    small, large = (solve_preflop(game, [raising(total)]) for total in (2, 4))
    assert small.frequencies[0] + 0.15 < large.frequencies[0]
    assert solve_preflop(chips, [raising(800)]).evs == large.evs


def test_a_limp_that_the_solver_leaves_out_has_a_cost_and_a_reply():
    game = PreflopGame([100] * 3)
    first, after = solve_preflop(game), solve_preflop(game, [CALL])
    assert first.frequencies[1] == 0
    assert all(limp <= max(fold, *raises) for fold, limp, *raises in first.evs.values())
    assert first.evs["72o"][1] < -0.1
    assert after.rare
    assert after.strategy["AKs"][-1] == 1


@pytest.mark.parametrize("seed", range(6))
def test_any_legal_line_is_solved_and_a_cache_changes_nothing(seed):
    shuffler, cache, line = random.Random(seed), PreflopCache(), []
    stacks = [shuffler.choice([0.7, 3, 9, 30, 120]) for _ in range(shuffler.randint(2, 4))]
    game = PreflopGame(stacks, shuffler.choice([Stakes(), ANTES, Stakes(ante=F(1, 8))]))
    while (node := solve_preflop(game, line, cache=cache)).actions:
        assert sum(node.frequencies) == pytest.approx(1, abs=1e-4)
        assert all(abs(ev) <= sum(stacks) for evs in node.evs.values() for ev in evs)
        odd = [node.betting.wager(node.betting.least_wager + 1)] * node.betting.may_wager
        line.append(shuffler.choice([*node.actions, *odd]))
    assert solve_preflop(game, line).ranges == node.ranges


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: PreflopGame([100] * 10), "players: The limit is 9 seats"),
        (lambda: PreflopGame([5000] * 2), "stacks: The limit is 1,000"),
        (lambda: PreflopGame([100] * 2, open=1.5), "open: An open is at least"),
        (lambda: solve_preflop(PreflopGame([100] * 9), [CALL, raising(1.5)]), "too small"),
    ],
)
def test_what_is_past_the_limits_is_named(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


@pytest.mark.slow
def test_the_model_foretells_flop_solves_that_it_was_not_fitted_to():
    """Position's worth in a heads-up 3-bet pot. The flop's equity takes out most of the luck."""
    values = fitted(2)
    pot = max((each for each in arrivals(5, values) if each.ratio < 6), key=lambda a: a.chance)
    shuffler, gains = random.Random(99), []
    for seed in range(12):
        taught = lesson(pot, 0, shuffler.sample(range(52), 3), 10_000 + seed, growth=False)
        edges = np.subtract(taught.shares[0], taught.equities[0])
        gains.append(np.average(edges, weights=taught.weights[0]))
    first = 1 + 2 * (5 * (values.depth(pot.ratio) - 1) + pot.role)
    tables = np.array(values.tables.floats).reshape(-1, 169, 176)[:, :, :169]
    held = pot.ranges[0] * [len(combos) for combos in HANDS.values()]
    met = pot.ranges[1] @ np.array(values.tables._chances).reshape(169, 3, 169)[:, 0] @ held
    foretold = pot.ranges[1] @ (tables[first] - tables[0]) @ held / met
    luck = np.std(gains) / len(gains) ** 0.5
    assert fmean(gains) == pytest.approx(foretold, abs=2.5 * luck)
    assert luck < 0.02


def test_folds_leave_the_deck_as_rich_in_high_cards_as_real_deals_do():
    """Four seats fold all but a usual range. The kept deals are counted, rank by rank."""
    played = Range.parse("22+, A2s+, K6s+, Q8s+, J8s+, T8s+, 98s, 87s, A8o+, KTo+, QTo+, JTo")
    folds = np.ones((52, 52), bool)
    for combo in played.weights:
        one, other = COMBO_CARDS[combo]
        folds[one, other] = folds[other, one] = False
    decks = np.random.default_rng(1).random((40_000, 52)).argsort(1)
    kept = decks[folds[decks[:, 0:8:2], decks[:, 1:8:2]].all(1), 8:]
    ranks = np.bincount(kept.ravel() // 4)[::-1]
    aces, *_, deuces = fitted(6).model.deals(4)
    assert ranks[0] / ranks[-1] == pytest.approx((aces / deuces) ** 0.5, abs=0.03)
    assert aces > 1.2 * deuces
