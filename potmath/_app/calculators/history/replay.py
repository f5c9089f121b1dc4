"""One hand of those read, in the view of a hand."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from potmath._app.calculators.history.fields import HAND, HOLE_CARDS, JUDGE, SEAT, STEP, opening
from potmath._app.calculators.history.imports import Imports, is_example
from potmath._app.calculators.history.receipt import skipped_blocks
from potmath._app.calculators.history.results import result_blocks
from potmath._app.calculators.history.session.neighbours import Neighbours, neighbours
from potmath._app.common.decisions import decision_values
from potmath._app.common.hand_view import OpenedHand, OpenedHands, Story, words
from potmath._app.common.hand_view.steps import STREET_NAMES
from potmath._app.forms.documents import DocumentButton
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Computation
from potmath._app.views.actions import Actions, Button, Link
from potmath._app.views.blocks import Block, Note, Section
from potmath._app.views.formats import number
from potmath._app.views.frame import NEXT_PANE
from potmath.cards import parse_cards, spell
from potmath.errors import blaming_instead
from potmath.histories import Hand

_TAPPING = {"entry": "deal"}


def replay(form: Form, imports: Imports, hand: Hand, place: int) -> Computation:
    """`place` is the hand's among those read, counted from 0. A page judges it unasked."""
    count = len(imports.hands)
    near = (yield from neighbours(form, imports, place)) if form.on_page and count > 1 else None
    which = f"Hand {number(place + 1)} of {number(count)}." if count > 1 else ""
    hero = _hero(form, hand, near and near.tally.scope.player)
    given = spell(form.get(HOLE_CARDS) or ())
    if given and not set(parse_cards(hand.seats[hero].cards)) <= set(parse_cards(given)):
        shown = hand.seats[hero].cards
        form.warn(f"The history gives this seat {shown}. The cards that you gave are used instead.")
    with blaming_instead({"cards": HOLE_CARDS.name}):
        opened = imports.recall(OpenedHands).open(hand, hero, given)
    judging = (form.get(JUDGE) or ("yes" if form.on_page else "no")) == "yes"
    answer = partial(
        _answer, form, imports, opened, near, near.words if near else which, judging=judging
    )
    opened.stopped = imports.stopped or not judging
    if not imports.stopped:  # Stop ends all of the work, and not only the reading.
        yield from (opened.work if judging else opened.reach_spot)(answer)
    return answer()


def _answer(
    form: Form,
    imports: Imports,
    opened: OpenedHand,
    near: Neighbours | None,
    which: str,
    *,
    judging: bool,
) -> Answer:
    hand, story, review = opened.hand, opened.story, opened.review
    step = form.get(STEP) or (None if judging else len(story.steps) + 1)

    def blocks() -> Iterator[Block]:
        if near:
            back = Button("All hands", opening(""))
            yield Actions("", [back, *near.jumps(hand.seats[story.hero].name)])
        elif is_example(hand):
            yield Actions("", [Link("No history? Enter a hand by tapping", "review", _TAPPING)])
        answers = [HAND.name, SEAT.name]
        yield from opened.blocks(step, STEP.name, answers=answers, resume={JUDGE.name: "yes"})
        if len(story.cards.get(story.hero, ())) < 2:
            yield Note("To have this seat judged, give its cards under Edit, then More.")
        if not form.on_page:
            yield from opened.other_slips(step)
        yield NEXT_PANE
        # With a session to go back to, only the paste's skipped hands are news.
        yield from skipped_blocks(imports.skipped_in_paste if near else imports.skipped)
        details = [Note(f"{words.setting(hand)} {which}".strip()), *result_blocks(hand, story.hero)]
        if near and imports.kept.holds(hand.key):
            details.append(Actions("", [DocumentButton("Delete this hand", "delete", hand.key)]))
        yield Section("Players and results", details, key="pm-players")

    values: dict[str, Any] = {
        "board": hand.board,
        "pot": hand.in_blinds(hand.pot),
        "net": [hand.in_blinds(seat.net) for seat in hand.seats],
        "actions": [_action(story, at) for at in story.moves()],
    }
    if fields := opened.review_fields():
        values["review"] = fields
    if judging:
        values["decisions"] = [decision_values(decision) for decision in review.decisions]
    return Answer(values, blocks)


def _action(story: Story, at: int) -> dict[str, Any]:
    step = story.steps[at]
    return {
        "street": STREET_NAMES[step.street],
        "seat": step.before.player + 1,
        "action": story.label(at),
        "pot": step.before.total_pot / story.scale,
        "call_equity": step.call_equity,
        "alpha": step.wager and step.wager.folds,
    }


def _hero(form: Form, hand: Hand, player: str | None) -> int:
    """The chosen seat, the history's own, the session's `player`, or the one with most to show."""
    if (chosen := form.get(SEAT)) and chosen <= len(hand.seats):
        return chosen - 1
    if chosen:
        form.warn(f"This hand has {len(hand.seats)} seats, so there is no seat {chosen}.")
    if hand.hero is not None:
        return hand.hero
    if player in (names := [seat.name for seat in hand.seats]):
        return names.index(str(player))
    last = next((moves for moves in reversed(hand.streets[1:]) if moves), ())
    seats = sorted({move.seat for move in last}) or range(len(hand.seats))
    return max(seats, key=lambda seat: (len(hand.seats[seat].cards), hand.seats[seat].net))
