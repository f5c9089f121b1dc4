"""Equity for two to ten hands or weighted ranges: exact when that is quick, else sampled."""

from collections.abc import Iterable, Iterator, Sequence

from potmath._numbers import any_numbers
from potmath.cards import Cards, Combo, parse_board
from potmath.equity._heads_up import equities
from potmath.equity._methods import EquityQuestion, exact_method
from potmath.equity._result import ComboEquity, Equity, NextCard
from potmath.equity._sampling import Sampler
from potmath.equity._steps import question_steps, require_stderr
from potmath.errors import InputError, blaming
from potmath.ranges import Range, as_range
from potmath.ranges._deal import deal

__all__ = ["ComboEquity", "Equity", "NextCard", "combo_equities", "equity", "equity_steps"]


@any_numbers
def equity(
    players: Sequence[str | Range],
    board: Cards = "",
    dead: Cards = "",
    *,
    exact: bool | None = None,
    stderr: float = 0.0005,
    detail: bool = False,
    seed: int = 0,
) -> Equity:
    """Each player's share of the pot if all the cards are dealt.

    A deal is as likely as the product of its combos' weights. The same arguments always give the
    same result.

    >>> result = equity(["AhKh", "QQ"], "Jh7h2c")
    >>> round(result.equity[0], 4), result.exact
    (0.5323, True)

    Args:
        players: Two to ten hands or ranges.
        board: No cards, a flop, a turn or a river.
        dead: Cards that are out of play.
        exact: True counts every deal, and False samples. None is exact when that is quick, which
            it always is for known hands, and for two ranges unless there are dead cards and no
            board.
        stderr: Sampling stops when no player's standard error is above this.
        detail: Whether to fill in `combos` and `next_cards`.
        seed: Another seed gives an independent sample.

    Raises:
        InputError: If the cards cannot be dealt, or an exact count would take over about an hour.
    """
    question = _question(players, board, dead, stderr, detail)
    if method := exact_method(question, exact):
        for _ in method.work:
            pass
        return method.result()
    sampler = Sampler(question, stderr, seed)
    while sampler.advance() < 1:
        pass
    return sampler.result(1.0)


@any_numbers
def equity_steps(
    players: Sequence[str | Range],
    board: Cards = "",
    dead: Cards = "",
    *,
    exact: bool | None = None,
    stderr: float = 0.0005,
    detail: bool = False,
    seed: int = 0,
) -> Iterator[Equity]:
    """The same as `equity`, with a result every few milliseconds. Stop whenever you like.

    The last has a `progress` of 1. Part of an exact count would be biased, so until one ends the
    results come from a sample that grows beside it.
    """
    question = _question(players, board, dead, stderr, detail)
    yield from question_steps(question, exact, stderr, seed)


def _question(
    players: Sequence[str | Range], board: Cards, dead: Cards, stderr: float, detail: bool
) -> EquityQuestion:
    count = 1 if isinstance(players, str) else len(players)
    if not 2 <= count <= 10:
        raise InputError(f"Give 2 to 10 players, not {count}.", "player")
    require_stderr(stderr)
    return EquityQuestion(deal(players, board, dead), detail)


def combo_equities(
    combos: Iterable[Combo], versus: str | Range, board: Cards = ""
) -> dict[Combo, float]:
    """Each combo's exact equity against one range.

    A combo is left out if it holds a card of the board, or blocks the whole range.

    >>> [round(e, 4) for e in combo_equities(Range.parse("AhKh").weights, "QQ", "Jh7h2c").values()]
    [0.5323]
    """
    with blaming("board"):
        cards = parse_board(board)
    with blaming("combos"):
        own = Range(dict.fromkeys(combos, 1)).without(cards)
    with blaming("versus"):
        others = as_range(versus).without(cards)
    return equities(own.weights, others.weights, cards)
