"""A calculator on a page: its element at build time, and its reply in the browser."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from potmath._app.forms.form import Field, Form
from potmath._app.framework.calculator import Answer, Calculator, finish
from potmath._app.views import controls
from potmath._app.views.actions import Actions, MendableError, Texts, address, resolve_links
from potmath._app.views.blocks import Block, Caution, Section, Verdict, as_html
from potmath._app.views.controls import Control
from potmath._app.views.frame import Shortcuts, frame, panes, study_frame
from potmath._app.views.markup import Content, Html, join, tag
from potmath.errors import InputError

BLOCK_KINDS = {
    *("verdict", "figures", "note", "chart", "table", "working"),
    *("grid", "cardgrid", "cardlist", "breakdown", "heading", "sentence"),
    *("seats", "actions", "examples", "exports"),
}


class Placement(NamedTuple):
    """How one calculator sits on one page.

    Attributes:
        id: Unique on the page, and part of links to it.
        links: The address of any calculator's own page, with `{}` for its name.
        show: The fields to show. None shows them all.
        hide: Kinds of block to leave out, such as "chart" and "working".
        own_page: Whether this is the calculator's own page.
        title: Stands in for the calculator's, where that names something not yet taught.
    """

    id: str
    links: str
    show: Collection[str] | None = None
    hide: Collection[str] = ()
    own_page: bool = False
    title: str = ""


def kind_of(block: Block) -> str:
    if isinstance(block, Section | Shortcuts):
        return kind_of(block.blocks[0])
    if isinstance(block, Actions):
        return block.kind
    name = type(block).__name__.lower()
    return "chart" if name.endswith("chart") else name


def shown(
    form: Form,
    answer: Answer,
    hide: Collection[str],
    links: str,
    study: Callable[[Form], Content] | None = None,
) -> dict[str, str]:
    """The result's markup, the sentence that a screen reader hears, and a study tool's summary."""
    blocks = answer.blocks(one_caveat=study is not None)
    spoken = next((b.spoken for b in blocks if isinstance(b, Verdict)), "")
    kept = [block for block in blocks if kind_of(block) not in hide]
    cautions = [Caution(warning) for warning in form.warnings]
    if study is None:
        return {"html": resolve_links(as_html([*cautions, *kept]), links), "spoken": spoken}
    after_verdict = next((at + 1 for at, b in enumerate(kept) if isinstance(b, Verdict)), 0)
    kept[after_verdict:after_verdict] = cautions
    return {
        "html": resolve_links(panes([b for b in kept if not isinstance(b, Shortcuts)]), links),
        "spoken": spoken,
        "summary": join(study(form)),
        "shortcuts": as_html(b for b in kept if isinstance(b, Shortcuts)),
    }


def feedback(form: Form, errors: Sequence[InputError]) -> dict[str, Any]:
    """What to show under each field, the faults as sentences, and buttons that mend them."""
    return {
        "fields": {
            name: [
                form.feedback(field, row, errors)._asdict()
                for row in range(len(form.entries(field)))
            ]
            for name, field in form.fields.items()
        },
        "errors": [
            f"{form.label(error.field, error.row)}: {error.cause}"
            if error.field in form.fields
            else str(error)
            for error in errors
        ],
        "remedies": as_html(error.remedy for error in errors if isinstance(error, MendableError)),
    }


def element(calculator: Calculator, texts: Texts, place: Placement) -> Html:
    """The whole element, with its result already in it."""
    form = calculator.fill(texts, on_page=True)
    study = calculator.study if place.own_page else None
    reply = shown(form, finish(calculator.steps(form)), place.hide, place.links, study)

    def draw(field: Field[Any]) -> Html:
        entries = form.entries(field)
        if field.hidden or (place.show is not None and field.name not in place.show):
            return join(controls.hidden(field.name, text) for text in entries)
        drawn = [
            field.control(
                Control(
                    f"{place.id}-{field.name}-{row}",
                    field.name,
                    form.label(field.name, row),
                    text,
                    form.feedback(field, row),
                    field.default,
                )
            )
            for row, text in enumerate(entries)
        ]
        if field.rows:
            return controls.rows(field.name, field.label, field.rows, field.filler, drawn)
        return drawn[0]

    folded = [field for field in calculator.fields if field.folded and place.show is None]
    more = tag(
        "details.pm-more",
        tag("summary", "More: ", ", ".join(field.label.lower() for field in folded)),
        map(draw, folded),
        open=any(form.text(field) for field in folded),
    )
    main = [draw(field) for field in calculator.fields if field not in folded]
    public = {name: text for name, text in texts.items() if not form.fields[name].takes_files}
    fields = join([main, more if folded else None])
    result, link = Html(reply["html"]), address(place.links, calculator.name, public)
    return tag(
        "potmath-calculator",
        study_frame(Html(reply["summary"]), Html(reply["shortcuts"]), fields, result)
        if study
        else frame(place.title or calculator.title, fields, result, link, place.own_page),
        name=calculator.name,
        id=place.id,
        role="group",
        aria_label=f"{place.title or calculator.title} calculator",
        data_state="static",
        data_links=place.links,
        data_hide=" ".join(place.hide) or None,
        data_saved=calculator.saved or None,
        data_own_page=place.own_page,
        data_study=study is not None,
        data_required=" ".join(field.name for field in calculator.fields if field.required),
    )
