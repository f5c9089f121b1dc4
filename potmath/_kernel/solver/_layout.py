"""A tree as the kernel reads it, and the memory that it takes."""

import struct
from array import array
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from potmath._kernel.loader import DOUBLE, INT, POINTER, bind

MOST_ACTIONS = 10

Families: TypeAlias = tuple[int, ...]  # For each suit, the first that is interchangeable with it.

_UNRELATED = (0, 1, 2, 3)
_solver_size = bind("pm_solver_size", INT, POINTER)
_scratch_size = bind("pm_scratch_size", DOUBLE, POINTER)


def stride(count: int) -> int:
    """The length of a row for this many hands."""
    return (count // 8 + 1) * 8


class Fork(NamedTuple):
    """A `Decision` of solver.h."""

    parent: int
    first: int
    actions: int


class Ending(NamedTuple):
    own: int
    other: int
    met: float
    won: float


class Branch(NamedTuple):
    first_sequence: int
    second_sequence: int
    round: int


class Round(NamedTuple):
    """`cards` is the size of its board. Decisions and endings have a list for each player."""

    cards: int
    decisions: tuple[list[Fork], list[Fork]]
    endings: tuple[list[Ending], list[Ending]]
    branches: list[Branch]

    @property
    def sequences(self) -> list[int]:
        return [1 + sum(decision.actions for decision in own) for own in self.decisions]


class Runout(NamedTuple):
    """A card, its chance, the suits that are still alike after it, and the cards dealt next."""

    card: int
    chance: float
    families: Families
    following: Sequence["Runout"]


class Layout:
    """The first round is the root, and a round's branches lead to later ones.

    With `by_rank`, each turn stands for every card of its rank. See `Shape` in solver.h.
    """

    def __init__(
        self,
        board: Sequence[int],
        counts: Sequence[int],
        rounds: Sequence[Round],
        root: Runout,
        *,
        packed_rivers: bool,
        by_rank: bool,
    ) -> None:
        self.board, self.counts, self._rounds = board, counts, rounds
        self._words = _words(rounds, counts, packed_rivers=packed_rivers)
        turns = root.following
        cards = (1, len(turns), sum(len(turn.following) for turn in turns))
        self.words = sum(words * count for words, count in zip(self._words[0], cards, strict=True))

        showdowns = {each.cards for each in rounds if any(end.won for end in each.endings[0])}
        self._tables = self._early_runouts = 0
        self._rivers: dict[tuple[frozenset[int], int | None], int] = {}
        self.families: list[Families] = []
        self._runouts = self._list_runouts(root, showdowns, by_rank=by_rank)

        most_cards = max([len(turns), *(len(turn.following) for turn in turns)])
        sizes = (
            max(max(each.sequences) for each in rounds),
            most_cards * max(len(each.branches) for each in rounds),
        )
        tables = (self._tables, self._early_runouts, len(self._rivers), len(self.families))
        self.shape = array("i", [len(board), *counts, *sizes, *tables, packed_rivers, by_rank])

    @property
    def solver_bytes(self) -> int:
        return int(_solver_size(self.shape))

    @property
    def scratch_bytes(self) -> int:
        return int(_scratch_size(self.shape))

    @property
    def memory(self) -> int:
        """The bytes of a solve on one thread."""
        return 4 * self.words + self.solver_bytes + self.scratch_bytes

    def buffers(self) -> list["array[int]"]:
        """Its rounds, decisions, endings, branches and runouts."""
        rounds, decisions = array("i"), list[Fork]()
        endings, branches = list[Ending](), list[Branch]()
        for each, words in zip(self._rounds, self._words, strict=True):
            rounds.extend(each.sequences)
            for own in each.decisions:
                rounds.extend((len(decisions), len(own)))
                decisions += own
            for paid in each.endings:
                rounds.extend((len(endings), len(paid)))
                endings += sorted(paid, key=lambda ending: ending.other)
            rounds.extend((len(branches), len(each.branches), *words))
            branches += each.branches
        return [
            rounds,
            array("i", chain(*decisions)),
            array("i", b"".join(struct.pack("iiff", *ending) for ending in endings)),
            array("i", chain(*branches)),
            array("i", self._runouts),
        ]

    def _list_runouts(self, root: Runout, showdowns: set[int], *, by_rank: bool) -> bytes:
        """Street by street, so that each runout's next cards lie together."""
        queue, packed = [(root, frozenset(self.board))], []
        for runout, board in queue:
            table = orbits = -1
            if len(board) == 5:
                key = board, runout.card if by_rank else None
                table = self._rivers.setdefault(key, len(self._rivers))
            elif len(board) in showdowns:
                table = self._tables
                self._tables += 2 if len(board) == 3 else 1
            self._early_runouts += len(board) < 5
            if runout.following and runout.families != _UNRELATED:
                if runout.families not in self.families:
                    self.families.append(runout.families)
                orbits = self.families.index(runout.families)
            span = len(queue), len(runout.following)
            packed.append(struct.pack("ifiiii", runout.card, runout.chance, *span, table, orbits))
            queue += ((each, board | {each.card}) for each in runout.following)
        return b"".join(packed)


def _words(
    rounds: Sequence[Round], counts: Sequence[int], *, packed_rivers: bool
) -> list[tuple[int, int, int]]:
    """What each round stores itself, for each next card, and for each card after that."""
    words = [(0, 0, 0)] * len(rounds)
    for number in sorted(range(len(rounds)), key=lambda at: -rounds[at].cards):
        each = rounds[number]
        slots = sum(
            (n - 1) * stride(count) for n, count in zip(each.sequences, counts, strict=True)
        )
        later = [words[branch.round] for branch in each.branches]
        own = slots if packed_rivers and each.cards == 5 else 2 * slots
        words[number] = own, sum(word[0] for word in later), sum(word[1] for word in later)
    return words
