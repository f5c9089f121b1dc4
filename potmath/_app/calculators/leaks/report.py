"""The report: one view of it at a time on a page, and all of it in the command."""

from collections.abc import Iterator
from typing import Any

from potmath._app.calculators.history.fields import GAME
from potmath._app.calculators.history.receipt import omissions, skipped_blocks
from potmath._app.calculators.leaks import listing, overview, progress, stats
from potmath._app.calculators.leaks.blocks import Bar, Words
from potmath._app.calculators.leaks.fields import FILTERS, VIEW, showing
from potmath._app.calculators.leaks.session import Session
from potmath._app.forms.documents import DocumentButton
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer
from potmath._app.framework.doubts import Doubt
from potmath._app.views.actions import Button
from potmath._app.views.blocks import Block
from potmath._app.views.controls import Option
from potmath._app.views.formats import number
from potmath.leaks import Entry

ADD_FILES = DocumentButton("Add files", "open")
INVITATION = Bar(
    "invitation",
    [Words("Add your hand histories, or drop them here. They never leave this device."), ADD_FILES],
)
_VIEWS = {
    "leaks": (overview.headline, overview.blocks),
    "decisions": (listing.headline, listing.blocks),
    "stats": (stats.headline, stats.blocks),
}


def answer(form: Form, session: Session) -> Answer:
    is_filtered = any(form.text(field) for field in FILTERS)
    asked = form.get(VIEW)
    view = asked or ("decisions" if is_filtered and not form.on_page else "leaks")
    headline, body = _VIEWS[view]

    def blocks() -> Iterator[Block]:
        if session.is_example and form.on_page:
            yield INVITATION
        if form.on_page:
            yield from _choices(form, session, view)
        yield headline(form, session)
        if form.store:
            yield from progress.blocks(session, form.store.get("judging", {}))
        yield from body(form, session)
        if not (form.on_page or asked or is_filtered):
            yield from stats.blocks(form, session)
        yield from skipped_blocks(session.skipped, folded=True)

    doubts = omissions(session)
    if session.is_example and form.on_page:
        doubts = [Doubt("example", "A made-up example.")]
    # A page reads no values, and those of a long session take a while to list.
    return Answer({} if form.store else values(session), blocks, doubts)


def _choices(form: Form, session: Session, view: str) -> Iterator[Block]:
    tabs = [
        Button(label, showing(text), text == view, leaves=text != view)
        for label, text in VIEW.options
    ]
    yield Bar("tabs", tabs, [VIEW.name])
    if len(games := session.games) > 1:
        options = [
            Option(f"{label} ({number(games[text])})", text)
            for label, text in GAME.options
            if text in games
        ]
        yield listing.chooser(form, GAME, options)


def values(session: Session) -> dict[str, Any]:
    report = session.report
    places = {hand.key: place for place, hand in enumerate(session.hands, 1)}

    def decision(entry: Entry) -> dict[str, Any]:
        hand, verdict = entry
        return {
            "hand": places[hand.key],
            "key": hand.key,
            "street": verdict.street,
            "spot": verdict.spot,
            "action": verdict.action,
            "best": verdict.best or None,
            "loss": verdict.loss if verdict.best else None,
            "error": verdict.error,
            "grade": verdict.grade,
        }

    judged = (entry for entry in report.entries if entry.verdict.best)
    worst = max(report.costliest[:1] or judged, key=lambda entry: entry.verdict.loss, default=None)
    leaks = [
        leak._asdict() | {"entries": [places[entry.hand.key] for entry in leak.entries]}
        for leak in report.leaks
    ]
    for leak in leaks:
        leak["hands"] = leak.pop("entries")
    return {
        "decisions": list(map(decision, report.entries)),
        "worst": worst and decision(worst),
        "judged": report.judged,
        "loss_per_100": report.loss_per_100,
        "rake_per_100": report.rake_per_100,
        "leaks": leaks,
        "rates": [rate._asdict() for rate in report.rates],
        "periods": [period._asdict() for period in report.periods],
    }
