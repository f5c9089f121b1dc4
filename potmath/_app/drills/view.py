"""Drills and quick checks as HTML."""

from collections.abc import Sequence

from potmath._app.drills import progress as records
from potmath._app.drills.kinds import GROUPS, KINDS, MIXED
from potmath._app.drills.marking import Key, Marking
from potmath._app.drills.progress import Scores
from potmath._app.drills.question import Question, Scene
from potmath._app.views.actions import address
from potmath._app.views.blocks import Note, as_html
from potmath._app.views.cards import faces
from potmath._app.views.formats import counted
from potmath._app.views.markup import Html, join, tag
from potmath._app.views.table import Table
from potmath.cards import Card


def answer_form(key: Key, prefix: str, *extra: Html) -> Html:
    """Where an answer goes. The question is the element whose id is `<prefix>-question`."""
    if key.unit == "choice":
        controls = [tag("button.pm-choice", option, value=option) for option in key.options]
    else:
        # A phone's number pad may have no minus sign.
        negative = float(key.answer) < 0
        box = tag(
            "input",
            type="text",
            name="answer",
            inputmode=None if negative else "decimal",
            enterkeyhint="done",
            aria_label="Your answer, in per cent" if key.unit == "percentage" else "Your answer",
            aria_describedby=f"{prefix}-question {prefix}-hint",
        )
        unit = tag("span", "%", aria_hidden="true") if key.unit == "percentage" else None
        controls = [tag("label.pm-entry", box, unit), tag("button.pm-primary", "Check")]
    return tag(
        "form.pm-answer",
        tag(
            "div", controls, extra, role="group", tabindex=-1, aria_labelledby=f"{prefix}-question"
        ),
        tag("p.pm-hint", key.hint, id=f"{prefix}-hint", data_hint=key.hint),
        autocomplete="off",
        novalidate=True,
    )


def question(kind: str, asked: Question) -> Html:
    words = tag(
        "div.pm-asked",
        tag("p.pm-kind", KINDS[kind].title),
        _scene(asked.scene),
        tag("p.pm-story", asked.story, " ", tag("strong", asked.ask)),
        id="drill-question",
    )
    onward = tag("button.pm-primary", "Next", type="button", data_action="next", hidden=True)
    return join([words, answer_form(asked.key, "drill", onward)])


def _scene(scene: Scene) -> Html:
    def cards(label: str, dealt: Sequence[Card]) -> Html | None:
        return tag("div", tag("dt", label), tag("dd", faces(dealt))) if dealt else None

    seats = [cards("You", scene.hand), cards("Board", scene.board), cards("Them", scene.versus)]
    figures = [tag("div", tag("dt", label), tag("dd", text)) for label, text in scene.figures]
    return tag(
        "div.pm-felt",
        tag("dl.pm-holdings", seats) if any(seats) else None,
        tag("dl", figures) if figures else None,
    )


def outcome(kind: str, asked: Question, mark: Marking, calculators: str, articles: str) -> Html:
    """The mark and the working. The two patterns are addresses, with `{}` for a page's name."""
    spot = address(calculators, asked.calculator, asked.fields)
    links = tag(
        "p.pm-onward",
        tag("a", "Open in the calculator", href=spot),
        tag("a", "Read the lesson", href=articles.format(KINDS[kind].article)),
    )
    return join([mark.verdict.html(), as_html(asked.working), links])


def topics() -> Html:
    options = [tag("option", "A mix of everything", value=MIXED)]
    for name, group in GROUPS.items():
        mix = tag("option", f"{group.title}: a mix", value=name)
        kinds = (tag("option", kind.title, value=each) for each, kind in group.kinds.items())
        options.append(tag("optgroup", mix, kinds, label=group.title))
    return tag("label.pm-topic", tag("span", "Practise"), tag("select", options, name="topic"))


def scores(progress: Scores) -> Html:
    rows = []
    for name, kind in KINDS.items():
        asked, right, streak = (
            records.counter(progress.get(name, {}), each) for each in ("asked", "right", "streak")
        )
        if asked:
            rows.append([kind.title, f"{right} of {asked}", str(streak)])
    if not rows:
        return Note("Your progress in each topic will show here.").html()
    habits = [
        tag("li", f"{label}: {counted(times, 'time')}")
        for label, times in records.commonest_mistakes(progress)
    ]
    return join(
        [
            Table("Your progress", ["Topic", "Right", "In a row"], rows).html(),
            [tag("p.pm-title", "Your commonest mistakes"), tag("ul", habits)] if habits else None,
        ]
    )


def drill(name: str, kind: str, first: Question, calculators: str, articles: str) -> Html:
    """The whole element, with a first question to read while Python starts."""
    table = tag(
        "div.pm-drill",
        topics(),
        tag("p.pm-set-place", hidden=True),
        tag("noscript", tag("p.pm-caution", "The drill needs JavaScript.")),
        tag(
            "div.pm-problem",
            tag("p"),
            tag("button", "Try again", type="button", data_action="retry", hidden=True),
            tag("button", "Deal a question", type="button", data_action="next"),
            hidden=True,
        ),
        tag("div.pm-question", question(kind, first)),
        tag("div.pm-result"),
    )
    record = tag(
        "div.pm-record",
        tag("div.pm-scores", scores({})),
        tag("p.pm-caution", role="alert", hidden=True),
        tag("button", "Reset progress", type="button", data_action="reset", hidden=True),
        tag("button", "Undo the reset", type="button", data_action="undo", hidden=True),
    )
    return tag(
        "potmath-drill",
        table,
        record,
        tag("p.pm-spoken", role="status"),
        data_state="static",
        data_deal=name,
        data_calculators=calculators,
        data_articles=articles,
    )
