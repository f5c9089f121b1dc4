"""The solver's hands for the action that a typical range names, in a game that the reader picks.

A picker must answer at once, so each request solves for a moment, and the next one goes on.
"""

from collections.abc import Generator, Mapping
from time import perf_counter
from typing import Any, TypeAlias, TypeVar

from potmath._app.forms.flop import Flop
from potmath._app.forms.preflop import spelt
from potmath._app.forms.solved import DEPTHS, LOW_STAKES_RAKE, PreflopSolves, brought, taking
from potmath._app.views import pickers
from potmath._app.views.formats import short_percent
from potmath._app.views.markup import Content, Html, join, tag
from potmath.betting import NO_RAKE
from potmath.errors import InputError
from potmath.play import FOLD, Action, Stakes, chips_text
from potmath.play.notation import PreflopPlay
from potmath.preflop_solver import PreflopGame, PreflopNode
from potmath.ranges import Range
from potmath.ranges.typical import SEAT_LABELS, RangeName, TypicalPot

T = TypeVar("T")
_Request: TypeAlias = Mapping[str, Any]
_Work: TypeAlias = Generator[float, None, T]

_SLICE_SECONDS = 0.08
_SELDOM = 0.02  # of a range
_DEPTHS = {str(depth): str(depth) for depth in DEPTHS}
_RAKED = f"{short_percent(LOW_STAKES_RAKE.rate)}, cap {LOW_STAKES_RAKE.cap} bb"
_GAMES = {"plain": "Neither", "raked": _RAKED, "ante": "Ante"}
_NEVER = "The solver never plays so in this game."
_TOO_SHORT = "These stacks are too short for that."

_solves = PreflopSolves()


def game_choices(request: _Request) -> Html:
    depths = pickers.choices("Stacks, in bb", "depth", _DEPTHS, request.get("depth", "100"))
    return join(
        [
            depths,
            pickers.choices(
                "Rake, or a big blind ante", "game", _GAMES, request.get("game", "plain")
            ),
        ]
    )


def _game(request: _Request, players: int) -> PreflopGame:
    kind, stacks = request.get("game"), [int(request.get("depth", 100))] * players
    rake = LOW_STAKES_RAKE if kind == "raked" else NO_RAKE
    return PreflopGame(stacks, Stakes(big_blind_ante=int(kind == "ante")), rake)


def _for_a_moment(work: _Work[T]) -> tuple[T | None, str, bool]:
    """The result, or else the news of why there is none, and whether the work is unfinished."""
    deadline = perf_counter() + _SLICE_SECONDS
    try:
        while perf_counter() < deadline:
            next(work)
    except StopIteration as end:
        return end.value, "", False
    except InputError as error:
        return None, error.cause, False
    return None, "Solving… Early seats take a few seconds.", True


def _follow(
    game: PreflopGame, name: RangeName, *, to_flop: bool
) -> _Work[tuple[PreflopNode, list[Action], PreflopPlay]]:
    """The decision that a name is about, the options that fit the name, and the way there.

    A raise on the way is all-in only if the solver makes hardly any other, and never `to_flop`.
    """
    seats, played = list(SEAT_LABELS[len(game.stacks)]), PreflopPlay(game.start)
    options: list[Action] = []
    for seat, raises in name.line:
        reached = (played.after(options[0]) if options else played).folded_to(seats.index(seat))
        if reached is None:
            raise InputError(_TOO_SHORT)
        played = reached
        node = yield from _solves.node(game, [a for _, a in played.every_turn(game.start)])
        shares = zip(node.frequencies, node.actions, strict=True)
        ranked = sorted(shares, key=lambda each: each[0] < _SELDOM)
        options = [a for _, a in ranked if a != FOLD and a.aggressive == raises]
        options = [action for action in options if not (to_flop and action.all_in)]
        if not options:
            raise InputError(_TOO_SHORT)
    return node, options, played


def solved_range(
    request: _Request, name: RangeName, players: int
) -> tuple[Range | None, str, bool]:
    """The hands, news of them or of why there are none, and whether the work is unfinished."""
    found, news, unfinished = _for_a_moment(_follow(_game(request, players), name, to_flop=False))
    if found is None:
        return None, news, unfinished
    node, options, played = found
    if node.rare or not (hands := taking(node, options)):
        return None, _NEVER, False
    line = spelt(played.turns, list(SEAT_LABELS[players].values()))
    return hands, line and f"Solved after {line}.", False


def solved_pot(
    request: _Request, pot: TypicalPot, seat: str, players: int
) -> tuple[Flop | None, Content, bool]:
    game, labels = _game(request, players), SEAT_LABELS[players]

    def work() -> _Work[PreflopNode]:
        last = max(pot.names.values(), key=lambda name: len(name.line))
        _, options, played = yield from _follow(game, last, to_flop=True)
        played = played.after(options[0])
        folds = [FOLD] * len(played.betting.waiting)
        return (
            yield from _solves.node(game, [a for _, a in played.every_turn(game.start)] + folds)
        )

    node, news, unfinished = _for_a_moment(work())
    if node is None:
        return None, tag("p", news), unfinished
    start = node.betting.next_street()
    ranges = {each: brought(node, list(labels).index(each)) for each in pot.names}
    yours, theirs = (ranges[each].text() for each in sorted(ranges, key=lambda s: s != seat))
    size, stack = (f"{chips_text(chips)} bb" for chips in (start.pot, start.effective_stack))
    shown = [pickers.preview(tag("b", labels[each]), hands) for each, hands in ranges.items()]
    if node.rare:
        shown.append(tag("p.pm-caution", f"{_NEVER} These are the hands that lose least by it."))
    return Flop(yours, theirs, size, stack, pot.in_position == seat), shown, False
