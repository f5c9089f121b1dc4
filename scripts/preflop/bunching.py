"""What the cards of a folded hand do to the equity of the hands that play on.

Players fold low cards and keep high ones, so each fold leaves the deck a little richer in aces.
"""

import random

import numpy as np

from potmath._pauses import finish
from potmath.cards._deck import COMBO_CARDS
from potmath.evaluator import strengths
from potmath.play import FOLD
from potmath.preflop_solver._menu import Turn, rescaled
from potmath.preflop_solver._model import FlopValues, Model, traits
from potmath.preflop_solver._solve import ALL_HANDS, COMBOS, Solve
from potmath.preflop_solver._tree import Spot
from scripts.preflop.flops import START_OF, Floats
from scripts.preflop.lessons import GAMES

_BOARDS = 30_000
_DECK = 52


def usual_folds(values: FlopValues) -> Floats:
    """The share of each combo that folds first in, as a mean over the seats before the blinds."""
    game, folds = GAMES[0][0], []
    turn = Turn(rescaled(game.start, game._hundredths))
    for _ in game.stacks[2:]:
        spot = Spot(turn, (ALL_HANDS,) * len(game.stacks), game.rake)
        folds.append(finish(Solve(spot, values).run(0.004)).strategy(0)[0])
        turn = turn.after(FOLD)
    by_combo: Floats = np.mean(folds, 0)[START_OF]
    return by_combo


def likelier_cards(folds: Floats) -> Floats:
    """How much likelier each card is to be dealt, once one hand has folded."""
    held = np.bincount(np.ravel(COMBO_CARDS), np.repeat(folds, 2)) / folds.sum()
    likelier: Floats = (2 / _DECK - held) / (1 - 2 / _DECK)
    return likelier


def equity_shifts(folds: Floats) -> Floats:
    """What one fold adds to each starting hand's equity against the hands that do not fold."""
    likelier = likelier_cards(folds)
    shuffler, sums = random.Random(0), np.zeros((4, len(folds)))
    for _ in range(_BOARDS):
        board = shuffler.sample(range(_DECK), 5)
        found = np.array(strengths(board))
        live = found > 0
        rivals = np.bincount(found, (1 - folds) * live)
        won = (np.cumsum(rivals) - rivals / 2)[found] / rivals.sum()
        tilt = likelier[board].sum()
        sums += np.array([live, won, live * tilt, won * tilt])
    count, won, tilt, both = (np.bincount(START_OF, row) for row in sums)
    covariance: Floats = both / count - won * tilt / count**2
    return covariance


def with_bunching(model: Model) -> Model:
    folds, roots = usual_folds(FlopValues(model)), np.sqrt(COMBOS)
    shifts = equity_shifts(folds)
    weights = np.linalg.lstsq(np.array(traits()) * roots[:, None], shifts * roots, rcond=1e-3)[0]
    return model._replace(likelier=likelier_cards(folds)[::-4].tolist(), bunching=weights.tolist())
