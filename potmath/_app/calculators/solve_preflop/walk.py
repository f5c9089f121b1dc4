"""The presses that move through a hand."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from potmath._app.calculators.solve_preflop.fields import HAND
from potmath._app.common.preflop import label
from potmath._app.forms.preflop import ActionSoFar, worth_saying
from potmath._app.views.felt import Felt
from potmath._app.views.seats import DrawnSeat
from potmath._app.views.stepper import Line, Stop, Stretch
from potmath.play import Action, Betting
from potmath.play.notation import PreflopPlay, SeatAction
from potmath.preflop_solver import PreflopGame


class Walk(NamedTuple):
    """`turns` has every seat's so far, with the folds that were not written."""

    moment: ActionSoFar
    game: PreflopGame
    turns: Sequence[SeatAction]

    def before_each(self, turns: Sequence[SeatAction]) -> list[Betting]:
        """The table before each of these turns, and then after the last."""
        actions = (turn.action for turn in turns)
        return list(accumulate(actions, Betting.after, initial=self.game.start))

    def fields_at(self, turns: Sequence[SeatAction]) -> dict[str, str]:
        """For the moment after these turns. A fold that goes without saying is left out."""
        betting, said = self.before_each(turns)[-1], worth_saying(turns)
        is_reached = bool(turns) and turns[-1] in said
        if turns and not (is_reached or betting.waiting):
            said.append(turns[-1])
        seat = self.moment.names[betting.player] if betting.waiting and not is_reached else ""
        return {"actions": self.moment.spelt(said), "seat": seat, HAND.name: ""}

    def taking(self, action: Action) -> dict[str, str]:
        return self.fields_at([*self.turns, SeatAction(self.moment.betting.player, action)])

    def way_to(self, seat: int) -> Sequence[SeatAction] | None:
        """To a seat's next decision if folds lead to one, and otherwise back to its last."""
        betting = self.moment.betting
        if reached := PreflopPlay(betting).folded_to(seat):
            return [*self.turns, *reached.every_turn(betting)]
        places = [place for place, turn in enumerate(self.turns) if turn.seat == seat]
        return self.turns[: places[-1]] if places else None


def table(walk: Walk, unit: str) -> Felt:
    betting = walk.moment.betting

    def seat(at: int, name: str) -> DrawnSeat:
        way = walk.way_to(at)
        sets = None if way is None else walk.fields_at(way)
        drawn = DrawnSeat(name, betting.behind(at), betting.bets[at], sets=sets, leaves=True)
        if betting.waiting and at == betting.player:
            return drawn._replace(state="acting", leaves=False)
        return drawn._replace(state="folded") if at in betting.folded else drawn

    seats = [seat(*each) for each in enumerate(walk.moment.names)]
    button = walk.moment.names.index("BTN")
    return Felt(seats, betting.total_pot, viewer=button, dealer=button, unit=unit)


def line(walk: Walk, commonest: Action | None = None) -> Line:
    """Each action leads back to the choice of it, and each seat to come on to its turn."""
    names, turns, betting = walk.moment.names, walk.turns, walk.moment.betting
    befores = zip(turns, walk.before_each(turns), strict=False)
    stops = [
        Stop(names[seat], label(action, before).replace(" to ", " "), walk.fields_at(turns[:at]))
        for at, ((seat, action), before) in enumerate(befores)
    ]
    for seat in betting.waiting:
        is_now, way = seat == betting.player, walk.way_to(seat)
        if way is not None and len(way) >= len(turns):
            what = "To act" if is_now else "…"
            stops.append(Stop(names[seat], what, walk.fields_at(way), current=is_now))
    return Line(
        [Stretch("", stops)],
        walk.fields_at(turns[:-1]) if turns else None,
        walk.taking(commonest) if commonest else None,
    )
