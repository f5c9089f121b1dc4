"""A whole hand, entered by taps. Once it is over, it is judged as a history would be."""

from collections.abc import Iterator
from functools import partial

from potmath._app.calculators.review.fields import STEP, Solved, pool_of
from potmath._app.calculators.review.keys import deck, nudged, pad
from potmath._app.calculators.review.table_fields import (
    BLINDS,
    HOLE_CARDS,
    NEW_HAND,
    PLAYERS,
    POSITION,
    RUNOUT,
    STACKS,
    entered_of,
    fields_of,
    given_stacks,
)
from potmath._app.common.decisions import decision_values
from potmath._app.common.hand_view import HandView, OpenedHand, Story
from potmath._app.common.hand_view.steps import STREET_NAMES
from potmath._app.common.hand_view.story import Ending, story_of
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Computation
from potmath._app.views.actions import Actions, Button, Texts
from potmath._app.views.blocks import Block, Note, Verdict
from potmath._app.views.felt import Felt
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.stepper import Jump
from potmath.cards import spell
from potmath.errors import InputError
from potmath.histories import EnteredHand
from potmath.play import FOLD

_TABLES, _DEPTHS = (2, 6, 8, 9), (25, 50, 100, 200)


def compute(form: Form) -> Computation:
    entered, step = entered_of(form), form.get(STEP)
    story = _story(entered)
    is_dealt = form.get(POSITION) is not None and len(entered.cards) == 2
    if not (is_dealt or form.on_page):
        missing = POSITION if form.get(POSITION) is None else HOLE_CARDS
        raise InputError("Give your seat and both of your cards.", missing.name)
    is_entering = not entered.is_over and not (step and step <= len(story.steps))
    if form.on_page and (is_entering or not is_dealt):
        return Answer({"finished": False}, lambda: _entering(form, entered, story))
    opened = form.recall(Solved).hands.open(entered.as_hand(), pool=pool_of(form))
    opened.story = story
    answer = partial(_judged, form, entered, opened)
    yield from opened.work(answer)
    return answer()


def _story(entered: EnteredHand) -> Story:
    story = story_of(entered.as_hand(), entered.hero)
    if not entered.is_over:
        return story._replace(ending=Ending(("", "Go on"), "The hand goes on."))
    pot = f"The pot is {story.amount(entered.betting.total_pot)}."
    return story._replace(ending=Ending(("", "End"), "You have no more decisions.", pot))


def _judged(form: Form, entered: EnteredHand, opened: OpenedHand) -> Answer:
    def blocks() -> Iterator[Block]:
        yield from opened.blocks(form.get(STEP), STEP.name, answers=[POSITION.name])
        if not form.on_page:
            yield from opened.other_slips(form.get(STEP))
        yield NEXT_PANE
        buttons = [Button("Enter another hand", NEW_HAND, leaves=True)]
        yield Actions("", [Button("Undo the last action", _undone(entered)), *buttons])

    decisions = [decision_values(each) for each in opened.review.decisions if each.action]
    return Answer({"decisions": decisions, "finished": opened.review.finished}, blocks)


def _entering(form: Form, entered: EnteredHand, story: Story) -> Iterator[Block]:
    end = len(story.steps)
    felt = story.felt(end)._replace(board=entered.board, answers=[POSITION.name])
    if form.get(POSITION) is None:
        yield from _seating(form, felt)
        return
    felt = _with_folds_to_each_seat(entered, felt) if len(entered.cards) == 2 else felt
    yield felt
    yield NEXT_PANE
    taken = (*entered.cards, *entered.board)
    if len(entered.cards) < 2:
        yield Verdict("Tap your two cards." if not entered.cards else "Tap your other card.", "")
        yield deck(
            "Your cards", taken, lambda c: {HOLE_CARDS.name: spell((*entered.cards, c), " ")}
        )
    elif wanted := entered.cards_wanted:
        street = STREET_NAMES[len(entered.streets)]
        yield Verdict(f"Tap the {street}{f': {wanted} to go' * (street == 'flop')}.", "")
        yield deck("The board", taken, lambda c: {RUNOUT.name: spell((*entered.board, c), " ")})
    else:
        player = entered.betting.player
        title = (
            "What did you do?" if player == story.hero else f"What did {story.names[player]} do?"
        )
        yield Verdict(title, "")
        yield from pad(title, entered.betting, lambda action: fields_of(entered.after(action)))
    yield Actions("", list(_mending(entered, story)))
    if any(seat.sets for seat in felt.seats):
        yield Note("To fold several seats at once, tap the next one that played.")
    if len(story.stops()) > 1:
        yield NEXT_PANE
        yield HandView(story, {}, {}).line(end)._replace(previous=None)


def _seating(form: Form, felt: Felt) -> Iterator[Block]:
    seats = [s._replace(state="in", sets={POSITION.name: s.name}, leaves=True) for s in felt.seats]
    yield felt._replace(seats=seats)
    yield NEXT_PANE
    yield Verdict("Tap your seat.", "")
    stacks = given_stacks(form)
    alike = {STACKS.name: ""} if len(stacks) > 1 else {}
    tables = [Button(str(n), {PLAYERS.name: str(n)} | alike, n == form[PLAYERS]) for n in _TABLES]
    yield Actions("Players", tables)
    depths = [
        Button(f"{n} bb", {STACKS.name: f"{n}bb"}, stacks == [n * form[BLINDS]]) for n in _DEPTHS
    ]
    yield Actions("Stacks", depths)


def _with_folds_to_each_seat(entered: EnteredHand, felt: Felt) -> Felt:
    """Before the flop, a tap on a seat that is still to act folds those ahead of it."""
    seats = list(felt.seats)
    while len(entered.streets) == 1 and entered.betting.to_call and entered.betting.waiting:
        entered = entered.after(FOLD)
        if len(entered.streets) > 1 or entered.is_over or not entered.betting.waiting:
            break
        seat = entered.betting.player
        seats[seat] = seats[seat]._replace(sets=fields_of(entered), leaves=True)
    return felt._replace(seats=seats)


def _mending(entered: EnteredHand, story: Story) -> Iterator[Block]:
    yield Button("Undo", _undone(entered))
    last = story.steps[-1]
    if (move := last.move) and move.action.aggressive:
        *earlier, street = entered.streets
        for label, way in (("Smaller", -1), ("Larger", 1)):
            other = nudged(last.before, move.action, way)
            streets = [*earlier, (*street[:-1], move._replace(action=other or move.action))]
            yield Jump(f"{label} {move.action.kind}", other and fields_of(entered, streets))
    own = [at for at in story.moves() if story.steps[at].before.player == story.hero]
    if own and len(entered.cards) == 2:
        yield Button("Judge", {STEP.name: str(own[-1] + 1)}, leaves=True)


def _undone(entered: EnteredHand) -> Texts:
    """Without the last thing entered: a card, an action or the seat."""
    streets = [street for street in entered.streets if street]
    if len(entered.board) > (len(streets) + 1 if len(streets) > 1 else 0):
        return fields_of(entered._replace(board=entered.board[:-1]))
    if streets:
        return fields_of(entered, [*streets[:-1], streets[-1][:-1]])
    return fields_of(entered._replace(cards=entered.cards[:-1])) if entered.cards else NEW_HAND
