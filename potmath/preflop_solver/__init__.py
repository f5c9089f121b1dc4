"""A solver for the game before the flop, for two to nine seats.

>>> from potmath.play import FOLD
>>> button = solve_preflop(PreflopGame([100] * 6), [FOLD] * 3)
>>> [str(action) for action in button.actions]
['fold', 'call', 'raise 2.5']
>>> button.strategy["72o"], button.strategy["AJo"]
((1.0, 0.0, 0.0), (0.0, 0.0, 1.0))
"""

from collections.abc import Generator, Sequence

from potmath._pauses import finish
from potmath.play import Action
from potmath.preflop_solver._game import PreflopGame
from potmath.preflop_solver._line import Follower, PreflopCache
from potmath.preflop_solver._node import PreflopNode

__all__ = ["PreflopCache", "PreflopGame", "PreflopNode", "solve_preflop", "solve_preflop_steps"]


def solve_preflop(
    game: PreflopGame, actions: Sequence[Action] = (), *, cache: PreflopCache | None = None
) -> PreflopNode:
    """The moment after `actions`, which has every seat's in turn, folds included.

    A raise of any size may be among them, and takes the place of the usual size there. A `cache`
    saves time, and changes no answer.

    Raises:
        InputError: If an action is illegal, or the game is past the limits.
    """
    return finish(solve_preflop_steps(game, actions, cache=cache))


def solve_preflop_steps(
    game: PreflopGame, actions: Sequence[Action] = (), *, cache: PreflopCache | None = None
) -> Generator[float, None, PreflopNode]:
    """The same as `solve_preflop`, pausing often to yield a rough share of the solve at hand."""
    return Follower(game, cache or PreflopCache()).node_after(actions)
