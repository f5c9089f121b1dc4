"""What was read, what is kept, what was skipped, and why."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from potmath._app.calculators.history.fields import READ_ON
from potmath._app.calculators.history.imports import Imports
from potmath._app.calculators.history.kept import KeptHands
from potmath._app.forms.documents import DocumentButton
from potmath._app.framework.calculator import Answer
from potmath._app.framework.doubts import Doubt, unfinished
from potmath._app.views.actions import Actions, Button
from potmath._app.views.blocks import Block, Note, Section
from potmath._app.views.formats import counted, number
from potmath._app.views.table import Table

_MOST_REASONS = 20
_MOST_NAMED = 3
_MANY_SKIPPED = 0.02  # of all the hands
_PROBLEMS = {
    "full": "This browser's storage is full",
    "blocked": "This browser is blocking storage for this site",
    "later": "Your hands are kept by a later release of potmath, which a reload will fetch",
}


def receipt(imports: Imports) -> Answer:
    values = {
        "hands": len(imports.hands),
        "skipped": len(imports.skipped),
        "reasons": list(imports.skipped),
        "repeats": imports.repeats,
    }
    if not imports.stopped:
        return Answer(values, lambda: _blocks(imports))
    doubt = unfinished(f"Reading was stopped after {counted(len(imports.hands), 'hand')}.")
    return Answer(values | {"finished": False}, lambda: _blocks(imports), [doubt])


def resumption(imports: Imports) -> Answer:
    button = Button("Read the rest", {READ_ON.name: str(imports.stops)})
    return Answer({}, lambda: [Actions("", [button])] if imports.stopped else [])


def _blocks(imports: Imports) -> Iterator[Block]:
    files, repeats, kept = imports.files.count, imports.repeats, imports.kept
    if files or repeats:
        added = f"{counted(files, 'file')} added. " if files else ""
        hands = counted(
            len((imports.files.keys | imports.pasted.keys()) - imports.files.already_kept), "hand"
        )
        once = f", and {counted(repeats, 'repeat')} left out" if repeats else ""
        yield Note(f"{added}{hands} read{once}.")
    if kept.count or kept.size or (kept.skipped and kept.can_write):
        size = imports.size
        space = f"about {number(size / 1e6, 1)} MB" if size >= 1e5 else "under 0.1 MB"
        yield Note(f"Kept on this device: {counted(kept.count, 'hand')}, in {space}.")
        buttons = [
            DocumentButton("Export hands", "export"),
            DocumentButton("Delete hands", "delete"),
        ]
        yield Actions("", buttons)


def storage_warning(kept: KeptHands, *, stopped: bool) -> str:
    if not kept.problem:
        again = "Add its files again: a repeat counts once."
        return f"Your last import did not finish. {again}" if kept.cut_short and not stopped else ""
    which = counted(len(kept.waiting), "hand") + " here" if kept.waiting else "new hands"
    safe = " Those already kept are safe." if kept.problem == "full" and kept.count else ""
    return f"{_PROBLEMS[kept.problem]}, so {which} cannot be kept past a reload.{safe}"


def omissions(imports: Imports) -> list[Doubt]:
    """For the headline of a session."""
    skipped, met = len(imports.skipped), len(imports.skipped) + len(imports.hands)
    if skipped < _MANY_SKIPPED * met:
        return []
    warning = f"These figures leave out {number(skipped)} of {counted(met, 'hand')}, as skipped."
    return [Doubt("hands-skipped", "Incomplete.", warning)]


def skipped_blocks(skipped: Sequence[str], *, folded: bool = False) -> Iterator[Block]:
    if not skipped:
        return
    by_reason = defaultdict(list)
    for sentence in skipped:
        hand, _, reason = sentence.partition(": ")
        by_reason[reason].append(hand)
    reasons = sorted(by_reason.items(), key=lambda item: -len(item[1]))
    rows = [
        [reason, number(len(hands)), ", ".join(hands[:_MOST_NAMED])]
        for reason, hands in reasons[:_MOST_REASONS]
    ]
    if rest := sum(len(hands) for _, hands in reasons[_MOST_REASONS:]):
        rows.append(["Other reasons", number(rest), ""])
    columns = ["Reason", "Hands", "Such as"]
    table = Table("Skipped hands", columns, rows, prose_columns=[0, 2], quiet=True)
    title = f"{counted(len(skipped), 'hand')} skipped"
    yield Section(title, [table], folded=folded, key=f"skipped-{len(skipped)}")
