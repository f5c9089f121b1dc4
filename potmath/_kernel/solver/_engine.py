"""A solve's memory, and the kernel's passes over it."""

from array import array
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from potmath._kernel.loader import INT, POINTER, address, bind, workspace, zeros
from potmath._kernel.solver._layout import Fork, Layout, stride

Row: TypeAlias = "array[float]"
Workspace: TypeAlias = "array[int]"

_LEARN, _FOLLOW, _EXPLOIT = range(3)
_WORDS_A_PAUSE = 4_000_000  # about ten milliseconds of work
_LEAST_WORDS_TO_SHARE = 1_000_000  # below this, threads cost more than they save

_has_wide = bind("pm_has_wide", INT)
_start = bind("pm_start_solver", None, *[POINTER] * 11)
_strategy = bind("pm_strategy", None, POINTER, POINTER, INT, POINTER, POINTER)
_lock = bind("pm_lock", INT, POINTER, POINTER, INT, POINTER, POINTER, POINTER)
_forget = bind("pm_forget", None, POINTER, INT)


@cache
def has_wide_vectors() -> bool:
    return bool(_has_wide())


class _Passes(NamedTuple):
    open: Callable[..., int]
    deal: Callable[..., None]
    close: Callable[..., None]
    iterate: Callable[..., None]


@cache
def _passes(width: str) -> _Passes:
    return _Passes(
        bind(f"pm_open_{width}", INT, *[POINTER] * 4),
        bind(f"pm_deal_{width}", None, *[POINTER] * 4, INT, INT),
        bind(f"pm_close_{width}", None, *[POINTER] * 3, INT, INT, POINTER),
        bind(f"pm_iterate_{width}", None, *[POINTER] * 4, INT, INT),
    )


class Place(NamedTuple):
    """The way to a round: for each card dealt, which branch and which of the next runouts."""

    steps: tuple[tuple[int, int], ...] = ()

    def packed(self, *before: int) -> "array[int]":
        return array("i", [*before, len(self.steps), *chain(*self.steps), 0, 0, 0, 0])


class Engine:
    """Rows of figures are in the order of `combos`, and values are in pots.

    Long passes are generators, which pause every few milliseconds. The strategy may be read at
    any pause.
    """

    def __init__(
        self, layout: Layout, combos: Sequence[Sequence[int]], threads: int, wide: bool
    ) -> None:
        self._recipe = layout, combos, threads, wide
        self._layout = layout
        self._threads = threads if layout.words >= _LEAST_WORDS_TO_SHARE else 1
        self._passes = _passes("wide" if wide and has_wide_vectors() else "narrow")
        self._solver = workspace(layout.solver_bytes)
        self._buffers = [array("H", chain(*combos)), *layout.buffers()]
        self._memory = workspace(4 * layout.words + 64)
        self._store = address(self._memory) + -address(self._memory) % 64
        self._spare: list[Workspace] = [workspace(layout.scratch_bytes)]
        self._locks: list[tuple[tuple[Any, ...], Workspace]] = []
        board, families = bytes(layout.board), bytes(chain(*layout.families))
        _start(self._solver, layout.shape, board, families, *self._buffers, self._store)

    def __getstate__(self) -> tuple[Any, ...]:
        """The kernel's tables hold addresses, so a copy builds its own."""
        return self._recipe, bytes(self._stored()), [lock for lock, _ in self._locks]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        recipe, stored, locks = state
        Engine.__init__(self, *recipe)
        self._stored()[:] = stored
        for lock in locks:
            self.lock(*lock)

    def row(self, player: int, figures: Iterable[float]) -> Row:
        row = array("f", figures)
        return row + zeros("f", stride(self._layout.counts[player]) - len(row))

    def learn(self, ranges: Sequence[Row], first: int, last: int) -> Iterator[int]:
        """Runs the iterations from `first` to `last`, and at each pause yields the latest begun."""
        batch = _WORDS_A_PAUSE // (2 * self._layout.words)
        if batch and self._threads == 1:
            for start in range(first, last + 1, batch):
                count = min(batch, last + 1 - start)
                with self._workspace() as lead:
                    self._passes.iterate(self._solver, lead, *ranges, start, count)
                yield start + count - 1
            return
        for iteration in range(first, last + 1):
            for player in (0, 1):
                order = Place().packed(_LEARN, player, iteration)
                for _ in self._pass(order, ranges[1 - player], range(0), None):
                    yield iteration
            yield iteration

    def values(
        self,
        place: Place,
        player: int,
        reach: Row,
        sequences: range = range(1),
        *,
        exploit: bool = False,
    ) -> Generator[None, None, list[Row]]:
        """Returns a row for each sequence, against the opponent's average strategy."""
        rows = zeros("f", len(sequences) * stride(self._layout.counts[player]))
        order = place.packed(_EXPLOIT if exploit else _FOLLOW, player, 0)
        yield from self._pass(order, reach, sequences, rows)
        return self._split(rows, player)

    def strategy(self, place: Place, player: int, decision: Fork) -> list[Row]:
        rows = zeros("f", decision.actions * stride(self._layout.counts[player]))
        _strategy(self._solver, place.packed(), player, array("i", decision), rows)
        return self._split(rows, player)

    def lock(
        self, place: Place, player: int, decision: Fork, strategy: Sequence[Sequence[float]]
    ) -> bool:
        """Returns False if the kernel has no room for another lock."""
        rows = array("f", chain(*(self.row(player, shares) for shares in strategy)))
        room = workspace(4 * len(rows) + 64)
        self._locks.append(((place, player, decision, strategy), room))
        return bool(_lock(self._solver, place.packed(), player, array("i", decision), rows, room))

    def forget(self) -> None:
        _forget(self._solver, self._layout.words)
        self._locks.clear()

    def _pass(
        self, order: "array[int]", reach: Row, sequences: range, rows: "Row | None"
    ) -> Iterator[None]:
        with self._workspace() as lead:
            cards = self._passes.open(self._solver, lead, order, reach)
            if self._threads > 1 and cards > 1:
                self._deal_in_threads(lead, order, cards)
            else:
                yield from self._deal_in_lots(lead, order, cards)
            self._passes.close(self._solver, lead, order, sequences.start, len(sequences), rows)

    def _deal_in_lots(self, lead: Workspace, order: "array[int]", cards: int) -> Iterator[None]:
        lot = max(cards * _WORDS_A_PAUSE // self._layout.words, 1)
        for first in range(0, cards, lot):
            self._passes.deal(self._solver, lead, order, lead, first, min(lot, cards - first))
            yield

    def _deal_in_threads(self, lead: Workspace, order: "array[int]", cards: int) -> None:
        from threading import Thread

        undealt = iter(range(cards))

        def deal(own: Workspace) -> None:
            for card in undealt:
                self._passes.deal(self._solver, lead, order, own, card, 1)

        def help_out() -> None:
            with self._workspace() as own:
                deal(own)

        helpers = [Thread(target=help_out) for _ in range(min(self._threads, cards) - 1)]
        for helper in helpers:
            helper.start()
        try:
            deal(lead)
        finally:
            for helper in helpers:
                helper.join()

    @contextmanager
    def _workspace(self) -> Iterator[Workspace]:
        """A paused pass keeps its own, so reading meanwhile takes another."""
        try:
            taken = self._spare.pop()
        except IndexError:
            taken = workspace(self._layout.scratch_bytes)
        try:
            yield taken
        finally:
            self._spare.append(taken)

    def _stored(self) -> memoryview:
        start = self._store - address(self._memory)
        return memoryview(self._memory).cast("B")[start : start + 4 * self._layout.words]

    def _split(self, rows: Row, player: int) -> list[Row]:
        count = self._layout.counts[player]
        return [rows[start : start + count] for start in range(0, len(rows), stride(count))]
