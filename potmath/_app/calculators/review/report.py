"""A spot in the view of a hand, with the buttons that narrow it and that add to it."""

from collections.abc import Iterator, Sequence

from potmath._app.calculators.review.fields import (
    ACTION,
    NARROW,
    RANGE,
    STEP,
    VERSUS,
    PlayedRows,
    Solved,
    entries_of,
)
from potmath._app.calculators.review.keeping import keeping
from potmath._app.calculators.review.keys import deck, pad
from potmath._app.calculators.review.links import street_links
from potmath._app.calculators.review.story import goes_on, standing, view_of
from potmath._app.calculators.review.table_fields import NEW_HAND
from potmath._app.common.decisions import doubts_of
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, seat_in
from potmath._app.framework.doubts import Doubt
from potmath._app.views.actions import Actions, Button, Link, Texts
from potmath._app.views.blocks import Block, Caution
from potmath._app.views.frame import NEXT_PANE
from potmath.cards import spell
from potmath.play import STREETS, Action
from potmath.review import HeadsUpSpot, Review

_LAST_STEP = str(STEP.most)


def review_blocks(
    form: Form, played: PlayedRows, review: Review, doubts: Sequence[Doubt], *, is_example: bool
) -> Iterator[Block]:
    """`doubts` are those of the whole review."""
    spot, stages, is_judged = played.spot, review.stages, form[NARROW] != "rows"
    is_working = not (review.finished or form.recall(Solved).stopped)
    names = seat_in(form.text(RANGE)) or "Hero", seat_in(form.text(VERSUS)) or "Villain"
    view = view_of(spot, review, form.unit, names)._replace(judging=is_working and is_judged)
    at, end = view.place(form.get(STEP)), len(view.story.steps)
    place = min(at, end - 1)
    stage = stages[place] if place < len(stages) else None
    if stage and at not in view.findings:
        doubts = [*doubts, *doubts_of(stage.grounds)]
    own_hand: list[Block] = [
        Button("Enter a hand", NEW_HAND, leaves=True),
        Link("Paste a history", "history", {}),
    ]
    if is_example:
        yield Actions("", own_hand, kind="examples")
    for fault in played.faults(review):
        yield Caution(f"{form.label(fault.field, fault.row)}: {fault.cause} The rest is kept.")
    tools = list(_adding(form, spot)) if at == end and not played.fault else []
    if not (is_working or (is_judged and review.finished)):
        label, narrow = (
            ("Carry on", form[NARROW]) if is_judged else ("Judge every decision", "real")
        )
        tools.append(Actions("", [Button(label, {NARROW.name: narrow, STEP.name: ""})]))
    more: list[Block] = []
    if stage:
        if at < end:
            (more if at in view.findings else tools).extend(keeping(form, spot, review, place))
        links, cards = form.recall(Solved).links, len(stage.board)
        if review.finished and cards not in links:
            street = [each for each in stages if each.board == stage.board]
            links[cards] = list(street_links(form, spot, review, street))
        more += [Actions("Open in", links[cards], "exports")] if cards in links else []
    remark = standing(spot, stage, view.story) if stage else ""
    view = view._replace(doubts=doubts, answers=[NARROW.name])
    yield from view.blocks(at, remark=remark, tools=tools, more=more)
    if not form.on_page:
        yield from view.other_slips(at)
    yield NEXT_PANE
    if not is_example:
        yield Actions("", own_hand, kind="examples")


def _adding(form: Form, spot: HeadsUpSpot) -> Iterator[Block]:
    betting, rows = spot.betting, [text for text in form.entries(ACTION) if text.strip()]
    stay = {STEP.name: _LAST_STEP}

    def taking(action: Action) -> Texts:
        return {ACTION.name: [*rows, "all-in" if action.all_in else str(action)], **stay}

    if betting.state == "open":
        yield from pad(
            f"{'Your' if betting.player == spot.seat else 'Their'} action", betting, taking
        )
    elif goes_on(spot):
        title, taken = f"Tap the {STREETS[len(spot.board) + 1]}", (*spot.hand, *spot.board)
        yield deck(title, taken, lambda card: {BOARD.name: spell((*spot.board, card), " "), **stay})
    if entries := entries_of(form):
        earlier = [entry.text() for _, entry in entries[:-1]] or [""]
        yield Actions("", [Button("Undo", {ACTION.name: earlier, **stay})])
