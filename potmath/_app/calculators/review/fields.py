"""The review's form. Each row of actions reads back who acts, and on which street."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple, cast

from potmath._app.calculators.review import table_fields
from potmath._app.calculators.review.rows import RowAction, read_row
from potmath._app.calculators.review.table_fields import ENTRY
from potmath._app.common.decisions import option
from potmath._app.common.hand_view import OpenedHands
from potmath._app.forms.amounts import RAKE, RAKE_CAP, Amount, note_unit, rake_of
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import BOARD, HAND, RangeField
from potmath._app.forms.lines import line_sizes
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.forms.seats import SeatedRange
from potmath._app.forms.selection import Part, edit_selection
from potmath._app.framework.doubts import Doubt
from potmath._app.state import State
from potmath._app.views import controls
from potmath._app.views.actions import Link
from potmath._app.views.controls import Control, Feedback, Option
from potmath._app.views.markup import Html, join
from potmath.errors import InputError, blaming_instead, quoted
from potmath.play import STREETS, Street
from potmath.ranges import Range
from potmath.review import Act, HeadsUpSpot, Narrow, Pool, Review, StreetCache, review_steps
from potmath.solver import Later

_MOST_ACTIONS = 30
_CARRIED = {
    "in-chips": "Judged in chips, not prize money.",
    "was-multiway": "More players saw the flop, and that betting has narrowed these ranges.",
}


@dataclass(frozen=True)
class ActionRow(Field[list[RowAction]]):
    filler = ""

    def read(self, text: str, form: Form) -> list[RowAction]:
        entries = read_row(text, form.warn)
        for size in line_sizes(entry.move for entry in entries):
            note_unit(size, form)
        return entries

    def remark(self, row: int, form: Form) -> Feedback | None:
        with suppress(InputError):
            played = played_of(form, Range({}), Range({}), ())
            if played.fault and played.fault.row == row:
                return Feedback(join(played.fault.cause), invalid=True)
            if acts := played.acts_of(row):
                words = ", ".join(told(act, played.spot.seat) for act in acts)
                return Feedback(join(f"{STREETS[acts[0].cards].capitalize()}: {words}."))
        return None

    def control(self, control: Control) -> Html:
        return controls.with_pickers(control, {"grid": "Grid"}, (), lines=True)

    def edit(self, text: str, request: Mapping[str, Any], form: Form) -> dict[str, str]:
        line, _, kept = (part.strip() for part in text.partition(":"))
        reply = edit_selection(kept, _kept_hands(text, int(request.get("row", 0)), form), request)
        return reply | {"text": text if reply["text"] == kept else f"{line}: {reply['text']}"}


def _kept_hands(text: str, row: int, form: Form) -> Part | None:
    """What a row keeps of its player's range, if the finished solves reach that far."""
    rows = form.entries(ACTION)
    texts = {name: form.entries(each) for name, each in form.fields.items()}
    texts[ACTION.name] = [*rows[:row], text, *rows[row + 1 :]]
    try:
        played, steps = begin(Form(FIELDS, texts, state=form.state))
        review = next(steps)  # stops short of the first street that is not solved yet
    except InputError:
        return None
    acts = played.acts_of(row)
    for before, stage in pairwise(review.stages):
        if acts and stage.act is acts[-1]:
            hands = before.ranges[acts[-1].before.player].weights
            if stage.kept is not None:
                return Part(Range({combo: stage.kept.get(combo, 0) for combo in hands}), hands)
            failed = any(fault.row == row for fault in played.faults(review))
            return Part(Range({} if failed else dict.fromkeys(hands, 1)), hands)
    return None


class _Caveats(Field[list[Doubt]]):
    def read(self, text: str, _form: Form) -> list[Doubt]:
        if unknown := set(text.split()) - _CARRIED.keys():
            raise InputError(f"{quoted(min(unknown))} is not one of: {', '.join(_CARRIED)}.")
        return [Doubt(name, _CARRIED[name]) for name in text.split()]


SEAT = ChoiceField(
    "seat",
    "Your position",
    default="oop",
    options=(
        Option("Out of position: you act first", "oop"),
        Option("In position: you act last", "ip"),
    ),
)
RANGE = SeatedRange(
    "range",
    "Your range",
    "What you could hold as the review starts.",
    fills=lambda flop, _: {
        "seat": "ip" if flop.in_position else "oop",
        "range": flop.yours,
        "versus": flop.theirs,
        "pot": flop.pot,
        "stack": flop.stack,
        "their_stack": "",
        "start": "",
        "caveats": "",
    },
    afterwards="Then enter the action from the flop on.",
)
VERSUS = RangeField("versus", "Their range", "What they could hold as the review starts.")
POT = Amount("pot", "Starting pot", "Before the first action.")
STACK = Amount("stack", "Your stack", "Behind, before the first action.")
THEIR_STACK = Amount(
    "their_stack", "Their stack", "Blank if it is the same.", optional=True, folded=True
)
START = ChoiceField(
    "start",
    "First street",
    default="flop",
    folded=True,
    options=tuple(Option(name.capitalize(), name) for name in STREETS.values()),
)
LATER = ChoiceField(
    "later",
    "Flop solves",
    default="quick",
    folded=True,
    options=(
        Option("Quick flop (an estimate)", "quick"),
        Option("Sketch (quicker and rougher)", "sketch"),
        Option("Later streets checked down", "check"),
        Option("Full: slow, for narrow ranges", "bet"),
    ),
)
NARROW = ChoiceField(
    "narrow",
    "Narrow the ranges",
    default="rows",
    options=(
        Option("Only as the actions say", "rows"),
        Option("As people play, and judge every decision", "real"),
        Option("By solver, and judge every decision", "solver"),
    ),
)
POOL = ChoiceField(
    "pool",
    "People play like",
    default="low-stakes",
    folded=True,
    options=(Option("A low-stakes pool", "low-stakes"), Option("Strong players", "strong")),
)
ACTION = ActionRow(
    "action",
    "Action",
    "Like check, call, raise 3x or “bet 75%: top pair+, flush draw”. After the colon, name the "
    "hands that act so, or write solver.",
    optional=True,
    rows=range(1, _MOST_ACTIONS + 1),
)
STEP = Count(
    "step", "Step to detail", "Counted from 1.", optional=True, hidden=True, least=1, most=99
)
CAVEATS = _Caveats(
    "caveats",
    "Caveats",
    "Those of the history that this spot came from: in-chips, was-multiway.",
    optional=True,
    hidden=True,
)
_OF_A_SPOT = (HAND, SEAT, BOARD, RANGE, VERSUS, POT, STACK, ACTION, NARROW)
FIELDS: Sequence[Field[Any]] = (
    ENTRY,
    *(replace(each, unless=ENTRY.name) for each in _OF_A_SPOT),
    *table_fields.FIELDS,
    *(THEIR_STACK, START, POOL, LATER, RAKE, RAKE_CAP, STEP, CAVEATS),
)


def pool_of(form: Form) -> Pool:
    return cast("Pool", form[POOL])


def entries_of(form: Form) -> list[tuple[int, RowAction]]:
    rows = range(len(form.entries(ACTION)))
    entries = [(row, entry) for row in rows for entry in form.get(ACTION, row) or ()]
    if len(entries) > _MOST_ACTIONS:
        raise InputError(
            f"There are {len(entries)} actions, and the limit is {_MOST_ACTIONS}.", ACTION.name
        )
    return entries


class PlayedRows(NamedTuple):
    """The spot up to the first illegal action, which is the `fault`, and each act's row."""

    spot: HeadsUpSpot
    rows: list[int]
    fault: InputError | None

    def acts_of(self, row: int) -> list[Act]:
        return [act for act, at in zip(self.spot.acts, self.rows, strict=True) if at == row]

    def faults(self, review: Review) -> list[InputError]:
        """The review's and its own, by the form's rows."""
        found = [
            InputError(
                fault.cause, fault.field, None if fault.row is None else self.rows[fault.row]
            )
            for fault in review.faults
        ]
        return [*found, self.fault] if self.fault else found


def played_of(form: Form, yours: Range, theirs: Range, hand: Sequence[int]) -> PlayedRows:
    """A row is read back before the hand and ranges are in, so they are given apart."""
    seat, own = int(form[SEAT] == "ip"), form[STACK]
    order = -1 if seat else 1  # out of position first
    oop, ip = [yours, theirs][::order]
    stacks = [own, form.get(THEIR_STACK) or own][::order]
    start, rows = cast("Street", form[START]), list[int]()
    spot = HeadsUpSpot(
        hand,
        form[BOARD],
        oop,
        ip,
        form[POT],
        stacks,
        seat=seat,
        start=start,
        rake=rake_of(form),
        big_blind=1 if form.unit == "bb" else None,
    )
    for row, entry in entries_of(form):
        try:
            spot = spot.after(entry.move, entry.keep)
        except InputError as error:
            return PlayedRows(spot, rows, InputError(error.cause, ACTION.name, row))
        rows.append(row)
    return PlayedRows(spot, rows, None)


@dataclass
class Solved(State):
    """The `last` review, of the form that is its `question`, lets a step be taken at no cost."""

    question: object = None
    last: tuple[PlayedRows, Review] | None = None
    links: dict[int, list[Link]] = field(default_factory=dict)
    streets: StreetCache = field(default_factory=StreetCache)
    hands: OpenedHands = field(default_factory=OpenedHands)
    stopped: bool = False

    def stop(self) -> None:
        self.stopped = True
        self.hands.stop()


def begin(form: Form) -> tuple[PlayedRows, Iterator[Review]]:
    played = played_of(form, form[RANGE], form[VERSUS], form[HAND])
    names = [RANGE.name, VERSUS.name][:: -1 if played.spot.seat else 1]

    def steps() -> Iterator[Review]:
        with blaming_instead(dict(zip(("oop", "ip"), names, strict=True))):
            yield from review_steps(
                played.spot,
                narrow=cast("Narrow", form[NARROW]),
                later=cast("Later", form[LATER]),
                pool=pool_of(form),
                cache=form.recall(Solved).streets,
            )

    return played, steps()


def told(act: Act, hero: int) -> str:
    """An action in words: `they bet 17`."""
    words = option(act.action, act.before).replace(" (all-in)", ", all-in")
    return f"{'you' if act.before.player == hero else 'they'} {words}"
