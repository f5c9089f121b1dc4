"""The tree that judges a street: the sizes played, and as many others as fit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from potmath.betting import Rake
from potmath.cards import Card
from potmath.errors import InputError
from potmath.play import ALL_IN, Betting, Size, SizePlan
from potmath.play._actions import STREETS
from potmath.play._plan import POSITIONS
from potmath.ranges import Range
from potmath.review._spot import Act
from potmath.solver import Game, Later, memory_needed

_SMALL, _HALF, _USUAL, _OVERBET = (Size.of_pot(Fraction(n, 100)) for n in (33, 50, 75, 150))
_BETS = {3: (_SMALL, _USUAL), 4: (_SMALL, _USUAL), 5: (_SMALL, _USUAL, _OVERBET)}
_RAISE = _HALF
_LEAST_RAISE = Size.times(1)  # which the tree makes legal, so one size serves a run of min-raises
_DEEPEST_ALL_IN = 3  # pots, past which all-in is no sensible alternative
_ALIKE = Fraction(4, 3)  # two sizes within this ratio would only split one strategy between them
# A solve's time follows its memory. The limits are the same everywhere, and so is the answer.
_BRISK_BYTES = 60_000_000
_MOST_BYTES = 400_000_000


class StreetToSolve(NamedTuple):
    """`accuracy` is that of the solves that gave these ranges, as a share of the pot."""

    start: Betting
    acts: Sequence[Act]
    ranges: Sequence[Range]
    board: tuple[Card, ...]
    rake: Rake
    hero: int
    later: Later
    accuracy: float = 0


class _Breadth(NamedTuple):
    """Whether the hero has other bets beside the one played, and other raises too."""

    other_sizes: bool
    other_raises: bool


def target_of(game: Game) -> float:
    if game.later in ("quick", "sketch"):
        return 0.005  # past this, the few rivers are most of the error
    return 0.0005 if len(game.board) == 5 else 0.003


def fitted_game(street: StreetToSolve, *, other_sizes: bool) -> Game:
    """The fullest tree that is brisk to solve, or else the barest that fits."""
    laters: list[Later] = (
        ["bet", "quick", "sketch", "check"] if len(street.board) == 3 else ["bet", "check"]
    )
    asked = street.later if len(street.board) == 3 else "bet"
    brisk = _MOST_BYTES if len(street.board) == 3 and asked == "bet" else _BRISK_BYTES
    breadths = [(other_sizes, True, brisk), (other_sizes, False, 2 * brisk)]
    for later in laters[laters.index(asked) :]:
        for sizes, raises, most in [*breadths, (False, False, _MOST_BYTES)]:
            with suppress(InputError):  # too many sizes, or too many ways to bet
                game = _game(street, _Breadth(sizes, raises), later)
                if memory_needed(game) <= most:
                    return game
    return _game(street, _Breadth(other_sizes=False, other_raises=False), "check")


def _game(street: StreetToSolve, breadth: _Breadth, later: Later) -> Game:
    name, start = STREETS[len(street.board)], street.start
    bets, raises = SizePlan([_USUAL]), SizePlan()
    for seat, position in enumerate(POSITIONS):
        bets = bets.but(_bets(street, seat, breadth), street=name, position=position)
        raises = raises.but(_raises(street, seat, breadth), street=name, position=position)
    wagers = sum(act.action.aggressive for act in street.acts)
    return Game(
        street.board,
        street.ranges[0],
        street.ranges[1],
        start.pot,
        start.effective_stack,
        bets,
        raises,
        rake=street.rake,
        most_raises=max(wagers, 1 + (breadth.other_raises and len(street.board) == 5)),
    ).with_later(later)


def _made(street: StreetToSolve, seat: int, kind: str) -> list[Act]:
    return [act for act in street.acts if act.before.player == seat and act.action.kind == kind]


def _played(act: Act) -> Size:
    if act.action.all_in:
        return ALL_IN
    is_least = act.action.kind == "raise" and act.action.amount == act.before.least_wager
    return _LEAST_RAISE if is_least else Size.chips(act.action.amount)


def _bets(street: StreetToSolve, seat: int, breadth: _Breadth) -> list[Size]:
    """An opponent who bet has only that size, so that it holds their whole betting range."""
    played, cards = [_played(act) for act in _made(street, seat, "bet")], len(street.board)
    chooses = seat == street.hero and not (seat == 1 and _made(street, 0, "bet"))
    if (chooses and breadth.other_sizes) or (cards == 5 and not played):
        return spread(street.start, played, _BETS[cards])
    return played or [_HALF if cards == 3 else _USUAL]


def _raises(street: StreetToSolve, seat: int, breadth: _Breadth) -> list[Size]:
    made = _made(street, seat, "raise")
    played = list(dict.fromkeys(map(_played, made)))
    if made and breadth.other_raises and played[0] != _LEAST_RAISE:
        played[0] = _as_share(made[0])  # which suits the other bets that it may meet
    faced = [a.after for a in street.acts if a.action.aggressive and a.before.player != seat]
    if not (seat == street.hero and faced and all(breadth)):
        return played or [_RAISE]
    sizes = spread(faced[0], played[:1], [_RAISE]) + played[1:]
    return sizes if len(faced) == 1 or ALL_IN in sizes else [*sizes, ALL_IN]


def _as_share(act: Act) -> Size:
    before = act.before
    share = (act.action.amount - before.faced) / (before.total_pot + before.to_call)
    return ALL_IN if act.action.all_in else Size.of_pot(share)


def spread(betting: Betting, played: Sequence[Size], others: Sequence[Size]) -> list[Size]:
    """The sizes played, and each other one that is unlike those before it."""
    sizes, stack = list(played), betting.effective_stack
    for size in _with_all_in(betting, others):
        total, *taken = (
            min(max(betting.total_of(each), betting.least_wager), stack) for each in (size, *sizes)
        )
        if all(max(total, each) >= _ALIKE * min(total, each) for each in taken):
            sizes.append(size)
    return sizes


def _with_all_in(betting: Betting, sizes: Sequence[Size]) -> Iterator[Size]:
    if betting.effective_stack - betting.faced <= _DEEPEST_ALL_IN * betting.total_pot:
        yield ALL_IN
    yield from sizes
