"""Buttons that narrow the range behind one action of a spot."""

from collections.abc import Iterator

from potmath._app.calculators.review.fields import ACTION, NARROW, STEP, entries_of
from potmath._app.forms.form import Form
from potmath._app.views.actions import Actions, Button, Texts
from potmath._app.views.blocks import Block, Section
from potmath._app.views.formats import number
from potmath.hands import Selection, by_class
from potmath.ranges import Range
from potmath.review import HeadsUpSpot, Review


def keeping(form: Form, spot: HeadsUpSpot, review: Review, place: int) -> Iterator[Block]:
    """For the stage at a `place`, if it follows an action."""
    stage, narrow = review.stages[place], form[NARROW]
    if not (act := stage.act):
        return
    entries, is_own = [entry for _, entry in entries_of(form)], act.before.player == spot.seat
    hands = review.stages[place - 1].ranges[act.before.player].without(() if is_own else spot.hand)
    index = next(at for at, each in enumerate(spot.acts) if each is act)
    written = entries[index].keep_text

    def button(label: str, text: str, *, pressed: bool) -> Button:
        rows = [e._replace(keep_text=text) if at == index else e for at, e in enumerate(entries)]
        fields: Texts = {ACTION.name: [row.text() for row in rows], STEP.name: str(place + 1)}
        return Button(label, fields, pressed)

    # A blank is whichever of these the form narrows by.
    ways = {"As people play": ""} if narrow == "real" else {}
    ways |= {"All": "" if narrow == "rows" else "random"}
    ways |= {"By solver": "" if narrow == "solver" else "solver"}
    buttons = [button(label, text, pressed=written == text) for label, text in ways.items()]
    selection = Selection({}, Range({}))
    if isinstance(act.keep, Selection) and written != "random":
        selection = act.keep
    for kind, part in by_class(hands, stage.board).items():
        chosen = kind in selection.classes
        classes = {each: share for each, share in selection.classes.items() if each != kind}
        classes |= {} if chosen else {kind: 1}
        text = Selection(classes, selection.hands).text() if classes or selection.hands else ""
        buttons.append(button(f"{kind.label} · {number(part.combos, 1)}", text, pressed=chosen))
    title = f"Name the hands that {'you' if is_own else 'they'} {act.action.kind} with"
    is_read = not is_own and (narrow == "rows" or bool(written))
    key = f"pm-keeping{'-read' * is_read}"
    yield Section(title, [Actions("", buttons)], folded=not is_read, key=key)
