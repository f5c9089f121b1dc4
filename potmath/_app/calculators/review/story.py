"""A spot and its review, as the view of a hand takes them."""

from collections.abc import Iterator, Sequence

from potmath._app.common.hand_view import HandView, Story
from potmath._app.common.hand_view.ranges import Ranges
from potmath._app.common.hand_view.steps import ReplayStep
from potmath._app.common.hand_view.story import Ending
from potmath._app.common.hand_view.verdicts import Finding, worth
from potmath._app.views.cards import symbols
from potmath._app.views.formats import counted, percent
from potmath.cards import spell
from potmath.histories import Move
from potmath.play import STREETS
from potmath.review import HeadsUpSpot, Review, Stage


def view_of(spot: HeadsUpSpot, review: Review, unit: str, names: Sequence[str]) -> HandView:
    """A place in it is one among the review's stages, and the ending follows the last.

    `names` has the hero's and then the opponent's.
    """
    names = names[:: -1 if spot.seat else 1]
    steps, stages = list(_steps(spot)), review.stages
    last, cards = steps[-1], {spot.seat: sorted(spot.hand, reverse=True)}
    story = Story(
        names, spot.seat, 1 if names[1] == "BTN" else None, cards, steps, Ending(("", "End")), unit
    )
    headline = f"On the {STREETS[last.street + 2]} the pot is {story.amount(last.after.total_pot)}."
    label = ("", "Go on") if goes_on(spot) else story.ending.label
    ranges = {at: _ranges(stages, at) for at in range(len(stages))}
    if len(stages) == len(steps):
        ranges[len(steps)] = Ranges(dict(enumerate(stages[-1].ranges)))
    findings = {(each.stage or 0) + 1: Finding.of(each) for each in review.decisions}
    return HandView(story._replace(ending=Ending(label, headline)), findings, ranges)


def goes_on(spot: HeadsUpSpot) -> bool:
    """Whether there is an action or a card to add."""
    betting = spot.betting
    wants_card = betting.state == "closed" and len(spot.board) < 5 and not betting.all_in
    return betting.state == "open" or wants_card


def _steps(spot: HeadsUpSpot) -> Iterator[ReplayStep]:
    betting = spot.opening
    first = next(cards for cards, street in STREETS.items() if street == spot.start)
    for cards in range(first, len(spot.board) + 1):
        street, board = cards - 2, spell(spot.board[:cards])
        yield ReplayStep(street, board, betting, betting)
        for act in (act for act in spot.acts if act.cards == cards):
            seat, betting = act.before.player, act.after
            paid = betting.bets[seat] - act.before.bets[seat]
            move = Move(seat, act.action, paid, not betting.behind(seat))
            yield ReplayStep(street, board, act.before, betting, move)
        if betting.state != "closed":
            return
        betting = betting.next_street()


def _ranges(stages: Sequence[Stage], at: int) -> Ranges:
    stage = stages[at]
    if not stage.act or stage.kept is None:
        return Ranges(dict(enumerate(stage.ranges)))
    return Ranges(dict(enumerate(stages[at - 1].ranges)), stage.ranges[stage.act.before.player])


def standing(spot: HeadsUpSpot, stage: Stage, story: Story) -> str:
    """The hand's equity at a stage, and the worth of any call that it faces."""
    against = f"{percent(stage.equity)} equity against {counted(stage.combos, 'combo')}"
    if not (price := stage.price):
        return f"{symbols(spot.hand)} has {against}."
    later = " if nobody bets again" * any(each.name == "no-later-bets" for each in stage.grounds)
    call = f"Calling {story.amount(price.call)} {worth(price.ev, story.unit)}{later}."
    return f"{symbols(spot.hand)} has {against}, and needs {percent(price.needed)}. {call}"
