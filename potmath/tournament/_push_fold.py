"""The equilibrium of a hand in which every seat goes all-in or folds."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import comb, fsum, sqrt
from typing import NamedTuple

from potmath._kernel.equity.starting_hands import Showdowns
from potmath._numbers import Chips, any_numbers, native
from potmath._pauses import finish
from potmath.errors import InputError, blaming
from potmath.play import Stakes
from potmath.ranges import HANDS, Range, as_range
from potmath.tournament._choice import ByHand, PushChoice, row_of, shares_of, weighed
from potmath.tournament._icm import checked_stacks
from potmath.tournament._opening import Opening
from potmath.tournament._table import MOST_ALL_IN, MOST_SEATS, Freedom, PushFoldTable, SeatsAllIn

# In big blinds, each time that a seat has a choice. With three seats the samples' error is larger.
_HEADS_UP_TOLERANCE, _TOLERANCE = 2.5e-5, 2e-4
_ATTEMPTS = 120_000  # with three seats. More seats have more overcalls, and each gets fewer.


@dataclass(frozen=True)
class Decision:
    """One seat's choice between going all-in and folding.

    Attributes:
        chance: How often a hand comes to it.
        shares: How often each of the 169 starting hands goes all-in.
        gains: What each gains by going all-in, over folding.
        error: The standard error of a typical gain. It is 0 where no third player can come in.
        freedom: `free`, `fixed` by the caller, `forced` because the seat has no more to put in, or
            `barred` because it would be a fourth player all-in.
    """

    chance: float
    shares: Mapping[str, float]
    gains: Mapping[str, float]
    error: float
    freedom: Freedom

    @property
    def range(self) -> Range:
        """The hands that go all-in."""
        return Range({combo: share for hand, share in self.shares.items() for combo in HANDS[hand]})

    @property
    def share(self) -> float:
        """The share of all 1,326 combos that go all-in."""
        return fsum(share * len(HANDS[hand]) for hand, share in self.shares.items()) / 1326


@dataclass(frozen=True)
class PushFold:
    """Every seat's strategy. Amounts are prize money if there are payouts, and otherwise chips.

    Attributes:
        decisions: By the seats that are all-in, ending with the one that chooses. `(2,)` is seat 2
            first in, `(2, 4)` is seat 4 facing that push, and `(2, 4, 5)` is seat 5 facing both.
        evs: Each seat's mean change over the hand.
        deviations: What each seat could still gain a hand, by changing its own strategy alone.
        big_blind: A big blind's worth: its share of the chips, times the money not yet certain.
        shut_out: How often a seat has to fold only because three are all-in.
    """

    decisions: Mapping[SeatsAllIn, Decision]
    evs: tuple[float, ...]
    deviations: tuple[float, ...]
    big_blind: float
    shut_out: float


def push_fold(
    stacks: Sequence[Chips],
    stakes: Stakes = Stakes(),  # noqa: B008
    payouts: Sequence[Chips] = (),
    *,
    fixed: Mapping[SeatsAllIn, str | Range] | None = None,
    bounties: Sequence[Chips] = (),
) -> PushFold:
    """The equilibrium for two to nine seats, whose `stacks` are before the blinds and antes.

    Heads-up it is exact. With more seats, folded cards count as unseen, at most three players go
    all-in, and three-way showdowns are sampled. `fixed` holds some of the `decisions` to a range,
    and the rest are then the best replies. `bounties` has the whole amount on each head, of which
    a knockout pays half. They are in the unit of the `payouts`, or with none, in chips.

    >>> round(push_fold([10, 10]).decisions[0, 1].share, 2)
    0.37
    """
    return finish(push_fold_steps(stacks, stakes, payouts, fixed or {}, bounties))


class PushFoldStep(NamedTuple):
    """The share that is done. `so_far` is the game from the first seat that has been solved."""

    share: float
    so_far: Callable[[], PushFold]


@any_numbers
def push_fold_steps(
    stacks: Sequence[Chips],
    stakes: Stakes,
    payouts: Sequence[Chips],
    fixed: Mapping[SeatsAllIn, str | Range],
    bounties: Sequence[Chips] = (),
) -> Generator[PushFoldStep, None, PushFold]:
    """`push_fold` in short steps, for a caller that shows progress. It returns the result."""
    checked_stacks(stacks, MOST_SEATS)
    table = PushFoldTable(stacks, Stakes(*map(native, stakes)), payouts, bounties=bounties)
    held = {seats: _fixed_shares(table, seats, hands) for seats, hands in fixed.items()}

    def choice_of(seats: SeatsAllIn) -> PushChoice:
        if seats in held:
            return PushChoice(seats, "fixed", held[seats])
        freedom = table.freedom(seats)
        return PushChoice(seats, freedom, row_of(float(freedom == "forced")))

    showdowns, count = Showdowns(list(HANDS.values())), len(table.seats)
    tolerance = table.big_blind * (_TOLERANCE if count > 2 else _HEADS_UP_TOLERANCE)
    attempts = int(_ATTEMPTS / sqrt(comb(count, 3) or 1))
    openings: list[Opening] = []
    results, done = table.result({count - 1: 0}), 0
    for seat in reversed(table.seats[:-1]):
        opening, work = Opening(table, showdowns, seat, results, choice_of), comb(count - seat, 2)
        so_far = partial(_summary, table, openings, results)
        for share in opening.solve(tolerance, attempts):
            yield PushFoldStep((done + share * work) / comb(count + 1, 3), so_far)
        openings = [opening, *openings]
        results, done = opening.results(), done + work
    return _summary(table, openings, results)


def _fixed_shares(table: PushFoldTable, seats: SeatsAllIn, hands: str | Range) -> ByHand:
    in_order = [seat for seat in table.seats if seat in seats] == list(seats)
    if not (in_order and 0 < len(seats) <= MOST_ALL_IN and seats[0] < table.seats[-1]):
        raise InputError(f"{seats} is not a decision at this table.", "fixed")
    if table.freedom(seats) != "free":
        raise InputError("That seat has no choice there, so its range cannot be fixed.", "fixed")
    with blaming("fixed"):
        return shares_of(as_range(hands))


def _summary(
    table: PushFoldTable, openings: Sequence[Opening], results: Sequence[float]
) -> PushFold:
    decisions, deviations, folded_to = {}, [0.0 for _ in table.seats], 1.0
    shut_out = 0.0
    for opening in openings:
        for choice in opening.choices:
            shares, gains = (
                dict(zip(HANDS, row, strict=True)) for row in (choice.shares, choice.gains)
            )
            chance = round(folded_to * choice.chance, 9)
            decisions[choice.all_in] = Decision(chance, shares, gains, choice.error, choice.freedom)
            if choice.freedom in ("free", "fixed"):
                deviations[choice.seat] += folded_to * choice.deviation
            shut_out += folded_to * _shuts_out(table, choice)
        folded_to *= 1 - decisions[opening.push.all_in].share
    return PushFold(decisions, tuple(results), tuple(deviations), table.big_blind, shut_out)


def _shuts_out(table: PushFoldTable, choice: PushChoice) -> float:
    """How often this choice fills the last place all-in while a later seat has yet to choose."""
    later = (table.freedom((*choice.all_in, seat)) for seat in table.seats[choice.seat + 1 :])
    if choice.freedom == "forced" or "barred" not in later:
        return 0
    return weighed(choice.arriving, choice.shares)
