"""Each street of a review, opened in the other calculators."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import cast

from potmath._app.calculators.review.fields import LATER
from potmath._app.common.carrying import carried_rake, carried_range, carried_wager
from potmath._app.common.games import carried_game
from potmath._app.forms.form import Form
from potmath._app.views.actions import Link
from potmath.cards import spell
from potmath.errors import InputError
from potmath.play import chips_text
from potmath.ranges import Range
from potmath.review import HeadsUpSpot, Review, Stage
from potmath.solver import Later


def street_links(
    form: Form, spot: HeadsUpSpot, review: Review, stages: Sequence[Stage]
) -> Iterator[Link]:
    first = stages[0]
    board = {"board": spell(first.board, " ")}
    wagers = [at for at, stage in enumerate(stages) if stage.act and stage.act.action.aggressive]
    faced = stages[wagers[-1]] if wagers else stages[-1]
    players = [spell(spot.hand), carried_range(faced.ranges[1 - spot.seat])]
    yield Link("Equity", "equity", board | {"player": players})
    if first.betting.effective_stack:
        shared = board | carried_rake(form)
        yield Link("Call picker", "defend", shared | _call(spot, stages, wagers))
        yield Link("Bluff picker", "bluff-picker", shared | _bluff(spot, stages, wagers))
        with suppress(InputError):  # more raises than a tree has sizes
            solved = review.street_game(len(first.board), cast("Later", form[LATER]))
            yield Link("Solver", "solve", shared | carried_game(*solved))


def _usual_bet(start: Stage) -> Fraction:
    """What the links suppose on a street with no bet."""
    return min(start.betting.pot * 3 / 4, start.betting.effective_stack)


def _call(spot: HeadsUpSpot, stages: Sequence[Stage], wagers: Sequence[int]) -> dict[str, str]:
    if not wagers:
        start = stages[0].betting
        wager = carried_wager(start.pot, Fraction(0), _usual_bet(stages[0]), start.effective_stack)
        return wager | _seats(stages[-1], spot.seat, spot)
    before, faced = stages[wagers[-1] - 1].betting, stages[wagers[-1]]
    added, caller = faced.betting.total_pot - before.total_pot, faced.betting.player
    wager = carried_wager(before.total_pot, before.to_call, added, faced.betting.behind(caller))
    return wager | _seats(faced, caller, spot)


def _bluff(spot: HeadsUpSpot, stages: Sequence[Stage], wagers: Sequence[int]) -> dict[str, str]:
    before, bettor, bet = stages[-1], spot.seat, _usual_bet(stages[0])
    calls = "middle pair+, flush draw, open-ended"
    if wagers:
        opening = wagers[0]
        before, made, replies = stages[opening - 1], stages[opening], stages[opening + 1 :]
        bettor, bet = before.betting.player, made.betting.to_call
        if replies and replies[0].kept is not None and replies[0].betting.state == "closed":
            calls = carried_range(Range(replies[0].kept))
    price = {"pot": chips_text(stages[0].betting.pot), "bet": chips_text(bet), "calls": calls}
    return price | _seats(before, bettor, spot)


def _seats(stage: Stage, seat: int, spot: HeadsUpSpot) -> dict[str, str]:
    return {
        "range": carried_range(stage.ranges[seat]),
        "versus": carried_range(stage.ranges[1 - seat]),
        "hand": spell(spot.hand) if seat == spot.seat else "",
    }
