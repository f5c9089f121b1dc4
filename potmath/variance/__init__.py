"""How far results stray from their mean, and the bankroll that it takes to last."""

from potmath.variance._cash import CashGame
from potmath.variance._runs import TournamentRuns, simulate_ruin, simulate_runs
from potmath.variance._tournament import (
    MOST_TOURNAMENTS,
    TournamentGame,
    TournamentResults,
    typical_payouts,
)

__all__ = [
    "MOST_TOURNAMENTS",
    "CashGame",
    "TournamentGame",
    "TournamentResults",
    "TournamentRuns",
    "simulate_ruin",
    "simulate_runs",
    "typical_payouts",
]
