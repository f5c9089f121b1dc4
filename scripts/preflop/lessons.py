"""What the flop solver teaches: the worth of each hand on one flop, in a pot that really arises."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from potmath._kernel.solver import Place
from potmath._pauses import finish
from potmath.betting import Rake
from potmath.cards._deck import COMBO_CARDS
from potmath.equity._heads_up import equities
from potmath.play import FOLD, Stakes
from potmath.preflop_solver import PreflopGame
from potmath.preflop_solver._menu import Turn, rescaled
from potmath.preflop_solver._model import GROWTHS, FlopValues
from potmath.preflop_solver._solve import ALL_HANDS, COMBOS, Solve
from potmath.preflop_solver._tree import Spot
from potmath.ranges import Range
from potmath.solver import Game, Solution, solve
from potmath.solver._solution import begin
from potmath.solver._tree import Tuning
from scripts.preflop.flops import START_OF, Floats

_ANTES = Stakes(big_blind_ante=1)
# Each game, and how much of the teaching it gets.
GAMES = (
    (PreflopGame([100] * 6, rake=Rake(0.05, 0.6)), 4),
    (PreflopGame([200] * 6, rake=Rake(0.05, 4)), 1),
    (PreflopGame([40] * 6, _ANTES), 2),
    (PreflopGame([20] * 6, _ANTES), 2),
    (PreflopGame([12] * 4, _ANTES), 0.5),
    (PreflopGame([100] * 2), 0.7),
    (PreflopGame([25] * 2), 0.5),
)
_BETS, _RAISES = "flop: 33%; turn: 75%; river: 100%", "60%"
_TARGET = 0.01
_COMBOS_KEPT, _TRACES, _TRACE = 230, 0.07, 0.001
_LEAST_CHANCE, _LEAST_RATIO = 2e-4, 0.4


class Arrival(NamedTuple):
    """Two ranges that see a flop, out of position first, each a share of every starting hand."""

    name: str
    role: int
    ratio: float
    ranges: Floats
    chance: float


class Lesson(NamedTuple):
    """Each player's `combos`, with the `shares` of the pot that they won and their `equities`."""

    arrival: Arrival
    flop: int
    combos: list[list[int]]
    weights: list[list[float]]
    shares: list[list[float]]
    equities: list[list[float]]
    growth: list[float]


def arrivals(number: int, values: FlopValues) -> list[Arrival]:
    """Those of one of `GAMES`, as it is played by a model."""
    game = GAMES[number][0]
    turn, found = Turn(rescaled(game.start, game._hundredths)), list[Arrival]()
    for _ in game.stacks[1:]:
        spot = Spot(turn, (ALL_HANDS,) * len(game.stacks), game.rake)
        solved = finish(Solve(spot, values).run(0.002))
        found += _flops_below(solved, 0, np.array(spot.ranges), f"{number}:{turn.betting.player}")
        turn = turn.after(FOLD)
    return found


def _flops_below(solved: Solve, at: int, ranges: Floats, name: str) -> Iterator[Arrival]:
    tree, chance = solved.tree, float(np.prod(ranges @ COMBOS / len(COMBO_CARDS)))
    point, betting = tree.points[at], tree.turns[at].betting
    if chance < _LEAST_CHANCE:
        return
    for option, shares in enumerate(solved.strategy(at) if point.options else ()):
        after = ranges.copy()
        after[point.player] *= shares
        line = f"{name}, {point.player} {tree.options[at][option]}"
        yield from _flops_below(solved, point.first + option, after, line)
    if point.pots == 1 and len((pot := tree.pots[point.first]).seats) == 2:
        ratio = float(min(map(betting.behind, pot.seats)) / betting.total_pot)
        role = [*pot.seats, pot.raiser].index(pot.raiser)
        role += 3 * (pot.is_steal and role < 2)
        if ratio >= _LEAST_RATIO:
            yield Arrival(name, role, ratio, ranges[list(pot.seats)], chance)


def lesson(arrival: Arrival, flop: int, board: Sequence[int], seed: int, *, growth: bool) -> Lesson:
    shuffler = random.Random(seed)
    oop, ip = (_thinned(shares, board, shuffler) for shares in arrival.ranges)
    game = Game(board, oop, ip, 100, round(100 * arrival.ratio), _BETS, _RAISES, sketch=True)
    solution = solve(replace(game, most_raises=1, near_all_in=0.7), _TARGET, threads=1)
    taught = Lesson(arrival, flop, [], [], [], [], _growth(solution) if growth else [])
    for player, (own, other) in enumerate(((oop, ip), (ip, oop))):
        met, tree = other.unblocked(own.weights), solution._tree
        (values,) = finish(solution._engine.values(Place(), player, solution._reach[1 - player]))
        order = tree.naming.order(player, tree.naming.suits)
        worth, equity = (
            dict(zip(own.weights, order, strict=True)),
            equities(own.weights, other.weights, board),
        )
        taught.combos.append(list(equity))
        taught.weights.append([own.weights[combo] for combo in equity])
        taught.shares.append([values[worth[combo]] / met[combo] for combo in equity])
        taught.equities.append(list(equity.values()))
    return taught


def _thinned(shares: Floats, board: Sequence[int], shuffler: random.Random) -> Range:
    """An even sample of the range, which is quicker to solve, and a trace of some other hands."""
    combos = [int(c) for c in np.argsort(START_OF) if not set(COMBO_CARDS[c]) & set(board)]
    combos.sort(key=lambda combo: (START_OF[combo], shuffler.random()))
    weights = shares[START_OF[combos]] / shares.max()
    traces = np.where(START_OF[combos] // 13 > START_OF[combos] % 13, _TRACES / 2, 2 * _TRACES)
    chances = np.clip(weights * min(_COMBOS_KEPT / weights.sum(), 4), traces, 1)
    drawn = np.diff(np.floor(np.cumsum([shuffler.random(), *chances]))) > 0
    kept = (weights / chances)[drawn]
    kept = np.maximum(kept / kept.max(), _TRACE)
    return Range(dict(zip(np.array(combos)[drawn].tolist(), kept.tolist(), strict=True)))


def _growth(solution: Solution) -> list[float]:
    """`Model.growth`, read from the rake that the same strategies would pay under each cap."""
    rate, pot, means = 0.1, float(solution.game.pot), [1.0]
    for most in GROWTHS[1:]:
        raked = begin(
            replace(solution.game, rake=Rake(rate, rate * most * pot)), _TARGET, (), 1, Tuning()
        )
        raked._engine._stored()[:] = solution._engine._stored()
        means.append((1 - sum(raked.evs) / pot) / rate)
    return means
