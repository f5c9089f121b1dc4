"""Bindings for the solver's kernel. solver.h explains the tree's parts."""

from potmath._kernel.solver._engine import Engine, Place, has_wide_vectors
from potmath._kernel.solver._layout import (
    MOST_ACTIONS,
    Branch,
    Ending,
    Families,
    Fork,
    Layout,
    Round,
    Runout,
)

__all__ = [
    "MOST_ACTIONS",
    "Branch",
    "Ending",
    "Engine",
    "Families",
    "Fork",
    "Layout",
    "Place",
    "Round",
    "Runout",
    "has_wide_vectors",
]
