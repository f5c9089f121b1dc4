"""Small jobs that between them call every C function, for test_sanitizers.py to watch.

The other tests judge the answers. What matters here is the shape of the input: the fewest and
the most of everything, and lengths that do not fill a vector.
"""

import pickle
import random
from dataclasses import replace
from itertools import islice
from unittest.mock import patch

from potmath._kernel import preflop as preflop_kernel
from potmath._kernel.equity import EquitySpot, Tally, compute_matchups
from potmath._kernel.equity.starting_hands import Showdowns
from potmath._kernel.solver import _engine
from potmath.betting import Rake
from potmath.equity import equity, equity_steps
from potmath.evaluator import category_counts, strength, strengths
from potmath.hands import by_class, classes_of, flop_hits
from potmath.play import FOLD
from potmath.preflop_solver import PreflopGame, solve_preflop
from potmath.ranges import HANDS, Range
from potmath.solver import Game, Lock, solve, solve_steps
from potmath.tournament import icm, place_chances, push_fold
from tests.equity.test_equity import random_spot
from tests.solver import test_savings as savings
from tests.solver import test_solver as games
from tests.solver.test_controls import QUICK

# Short decks make the rare hands common.
DECKS = (range(52), range(0, 52, 2), range(3, 52, 4), [*range(16), *range(48, 52)], range(36, 52))


def hands():
    rng = random.Random(1)
    category_counts(5)
    for deck in DECKS:
        for size in (5, 6, 7):
            for _ in range(100):
                cards = rng.sample(deck, size)
                strength(cards)
                classes_of(cards[:2], cards[2:])
            strengths(cards[2:])
            by_class("random", cards[2:])
    flop_hits("77, K2s")
    flop_hits("random", rng.sample(range(52), 34))


def equities():
    rough = {"exact": False, "stderr": 0.02}
    for seed in range(36):
        equity(*random_spot(seed), exact=True, detail=True)
        equity(*random_spot(seed), **rough, detail=seed % 2 == 0)
    compute_matchups(stride=20_000)
    equity(["random", "random"], detail=True)
    for board in ("Ks7h6h", "Ks7h6h2h", "AsKsQsJsTs"):
        equity(["random", "random"], board, exact=True, detail=True)
    equity(["AA", "KK", "QJs"], "2c2d2h", exact=True, detail=True)
    equity(["AA, KK, 32s:0.001", "AA, KK, 54s:0.002", "AK, 76s:0.001", "AK"], "Qs7h6h", **rough)
    equity(["random"] * 10, **rough, detail=True)
    list(islice(equity_steps(["TT+", "AK", "76s"], exact=True), 4))
    widest = EquitySpot([Range.parse("random").weights] * 2, (), ())
    list(islice(widest.sweep(Tally(2, combos=True), boards=3), 2))


def tournaments():
    icm([1, 10**9], [1])
    icm([0, 7, 0], [50, 30, 10, 5])
    icm(range(1, 1001), [3, 2, 1])
    icm(range(1, 102), range(101, 0, -1))
    place_chances([5, 3, 2, 1, 1])
    push_fold([10, 10])
    every, one = [1.0] * len(HANDS), [1.0] + [0.0] * (len(HANDS) - 1)
    showdowns = Showdowns(list(HANDS.values()))
    for first, second in ((every, every), (one, every), (one, one)):
        list(showdowns.sample(first, second, 200))


def solves():
    for game in (games.RIVER, games.RAKED, games.TURN, games.FLOP, games.DEEP_FLOP, games.CHECKED):
        for wide in (False, True):
            savings.solved(game, 0.05, wide=wide).export()
    solve(games.RAKED, 0.03, [Lock("x b", "call", 0.9), Lock("x", "bluff", 0.1)]).export()
    solve(games.TURN, 0.03, [Lock("x x 3s b", "fold", 0.1)]).export("x x 3s")
    solve(QUICK, 0.5).export("x b c 2d x x 3s")
    solve(replace(QUICK, board="8s8d8c").with_later("sketch"), 0.5).export()
    most_sizes = "10% 20% 30% 40% 50% 60% 70% all-in"
    solve(Game("Ks7h2d9c3s", "random", "random", 100, 900, "33%"), 0.1).export()
    solve(replace(games.RIVER, bets="10%", raises=most_sizes, most_raises=1), 0.1).export()
    solve(Game("Ks7h2d9c", "random", "AsAh", 100, 100, "50%"), 0.5).export()


def solves_with_savings():
    game, locks = replace(savings.ONE_SUIT, oop="76s, A5s:0.5", most_raises=0), savings.LOCKS
    for symmetry in ({"board": "Kh8h4c"}, {"board": "8s8d4c"}, {"ip": "QQ, As2s, Ad3d"}):
        savings.solved(replace(game, **symmetry), 0.5, merge_suits=True, packed=True).export()
    with patch.object(_engine, "_LEAST_WORDS_TO_SHARE", 0):
        for wide in (False, True):
            how = {"merge_suits": True, "packed": True, "wide": wide, "threads": 3}
            savings.solved(game, 0.5, locks, **how).export("x b c 2c x x 3d")
    with patch.object(_engine, "_WORDS_A_PAUSE", 30_000):
        *_, paused = islice(solve_steps(replace(game, board="8s8d4c"), 0.02, threads=1), 4)
        pickle.loads(pickle.dumps(paused)).export()


def preflop():
    for wide in {False, _engine.has_wide_vectors()}:
        with patch.object(preflop_kernel, "has_wide_vectors", return_value=wide):
            game = PreflopGame([30, 3, 12, 60], rake=Rake(0.05, 1))
            solve_preflop(game, [FOLD])


def run():
    for part in (hands, equities, tournaments, solves, solves_with_savings, preflop):
        part()
