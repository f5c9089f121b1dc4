"""The nearest tree that fits, for one that is too large."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import inf
from typing import NamedTuple

from potmath._app.calculators.solve.run import SolveRequest
from potmath._app.views.formats import short_percent
from potmath.errors import InputError
from potmath.play import ALL_IN, POSITIONS, STREETS, Size, SizePlan, Street
from potmath.solver import MEMORY_LIMIT, Game, memory_needed

SIZE_FIELDS = ("bets", "raises")  # the solver blames these for a tree that is too large

_NEAR_ALL_IN = Fraction(3, 5)


class SmallerTree(NamedTuple):
    """`texts` are the fields to change."""

    texts: dict[str, str]
    memory: int


class _Cut(NamedTuple):
    field: str
    text: str
    game: Game


def nearest_fit(question: SolveRequest, cards: int) -> Iterator[SmallerTree | None]:
    """Makes one cut after another and keeps those that help. It yields None until one fits."""
    game, texts, memory = question.game, dict[str, str](), _memory(question) or inf
    for make in _cuts([street for size, street in STREETS.items() if size >= cards]):
        cut = make(game)
        if cut.game == game:
            continue
        yield None
        needed = _memory(question._replace(game=cut.game))
        # Past the limit of ways to bet there is no size to compare, so every cut is kept.
        if needed is not None and (needed < memory or memory == inf):
            game, memory, texts[cut.field] = cut.game, needed, cut.text
            if needed <= MEMORY_LIMIT:
                yield SmallerTree(texts, int(needed))
                return


def _memory(question: SolveRequest) -> float | None:
    """None if the game cannot be played at all, as with a quick flop that is locked on the turn."""
    try:
        return memory_needed(*question)
    except InputError as error:
        return inf if error.field in SIZE_FIELDS else None


def _cuts(streets: Sequence[Street]) -> Iterator[Callable[[Game], _Cut]]:
    """Those that change the first street's answer least come first."""
    if "flop" in streets:
        yield _quick
    yield partial(_capped, 2)
    yield partial(_capped, 1)
    yield _near_all_in
    for street in reversed(streets):
        yield partial(_fewer, "raises", street, 1)
        yield partial(_fewer, "bets", street, 2)
        yield partial(_fewer, "bets", street, 1)
    for street in reversed(streets):
        yield partial(_fewer, "raises", street, 0)


def _quick(game: Game) -> _Cut:
    return _Cut("later", "quick", game.with_later("quick") if game.later == "bet" else game)


def _capped(most: int, game: Game) -> _Cut:
    if game.most_raises is not None:
        most = min(most, game.most_raises)
    return _Cut("most_raises", str(most), replace(game, most_raises=most) if game.raises else game)


def _near_all_in(game: Game) -> _Cut:
    share = min(_NEAR_ALL_IN, game.near_all_in or 1)
    return _Cut("near_all_in", short_percent(share), replace(game, near_all_in=share))


def _fewer(field: str, street: Street, most: int, game: Game) -> _Cut:
    sizes_given = game.bets if field == "bets" else game.raises
    plan = SizePlan.parse(sizes_given) if isinstance(sizes_given, str) else sizes_given
    first, second = (_thinned(plan.sizes(street, position), most) for position in POSITIONS)
    shared = plan.but(first, street=street)
    for position, sizes in zip(POSITIONS, (first, second), strict=True):
        if shared.sizes(street, position) != sizes:
            shared = shared.but(sizes, street=street, position=position)
    smaller = replace(game, bets=shared) if field == "bets" else replace(game, raises=shared)
    return _Cut(field, str(shared), smaller)


def _thinned(sizes: tuple[Size, ...], most: int) -> tuple[Size, ...]:
    """Sizes spread over those given. An all-in is the first to go."""
    if len(sizes) <= most:
        return sizes
    kept = [size for size in sizes if size != ALL_IN] or sizes
    places = ((2 * step + 1) * len(kept) // (2 * most) for step in range(most))
    return tuple(dict.fromkeys(kept[place] for place in places))
