"""A fixed set as HTML: how far the reader is, their score, and the form that makes a link."""

from collections.abc import Sequence

from potmath._app.drills.kinds import GROUPS, KINDS
from potmath._app.drills.sets import Asked, QuestionSet
from potmath._app.views.actions import Copy
from potmath._app.views.blocks import Caution, Note, Verdict
from potmath._app.views.formats import counted
from potmath._app.views.markup import Html, join, tag

_COUNTS = (5, 10, 15, 20, 30, 50)
_USUAL_COUNT = 10


def heading(chosen: QuestionSet, page: str, place: int | None = None) -> Html:
    words = f"Question {place} of {chosen.length}" if place else "The set is finished"
    done = place - 1 if place else chosen.length
    return join(
        [
            tag("strong", words),
            tag("progress", value=done, max=chosen.length, aria_hidden="true"),
            tag("a", "Leave the set", href=page),
        ]
    )


def _described(chosen: QuestionSet) -> str:
    titles = ", ".join(kind.title for name, kind in KINDS.items() if name in chosen.topics)
    return f"{counted(chosen.length, 'question')}: {titles}."


def _file_warning(page: str, chosen: QuestionSet) -> Html | None:
    if not page.startswith("file:"):
        return None
    return Caution(
        "This link is a file address, so it works only on this computer. Anyone else gets the same "
        f"questions by putting ?{chosen.name} after the address of their own drill page."
    ).html()


def _miss(asked: Asked) -> str:
    key, given = asked.question.key, " ".join((asked.answer or "").split())
    unit = "%" if key.unit == "percentage" and given.replace(".", "").isdigit() else ""
    return f"I said {given}{unit}, and the answer is {key.shown}."


def score_line(questions: Sequence[Asked]) -> str:
    return f"{sum(asked.right for asked in questions)} of {len(questions)} right."


def score(chosen: QuestionSet, questions: Sequence[Asked], page: str) -> Html:
    """`page` is the drill's whole address, as the copied text is read elsewhere."""
    link, misses = f"{page}?{chosen.name}", [asked for asked in questions if not asked.right]
    lines = [f"potmath drill: {score_line(questions)}", _described(chosen), link]
    items = []
    for asked in misses:
        title = f"{asked.place}. {KINDS[asked.kind].title}"
        lines += [
            "",
            f"Missed {title}",
            f"{asked.question.ask} {_miss(asked)}",
            f"{page}?deal={asked.deal}",
        ]
        again = tag("a", title, href=f"{link}&question={asked.place}")
        items.append(tag("li", again, tag("span", asked.question.ask, " ", _miss(asked))))
    return tag(
        "div.pm-score",
        Verdict(score_line(questions), _described(chosen), "plain" if misses else "good").html(),
        Copy("Copy my result", "\n".join(lines)).html(),
        _file_warning(page, chosen),
        [tag("p.pm-title", "Your misses, each with its working"), tag("ul", items)]
        if items
        else None,
        Note(
            "Only your first answers count. Nothing is sent: paste the result to whoever set it."
        ).html(),
        tabindex=-1,
    )


def made(chosen: QuestionSet, page: str) -> Html:
    link, left_out = f"{page}?{chosen.name}", len(chosen.topics) - chosen.length
    short = f" With so few questions, {counted(left_out, 'topic')} will not come up."
    return join(
        [
            tag("p", _described(chosen), short if left_out > 0 else None),
            tag("a", link, href=link),
            Copy("Copy the link", link).html(),
            _file_warning(page, chosen),
        ]
    )


def maker() -> Html:
    groups = (
        tag(
            "fieldset",
            tag("legend", group.title),
            [
                tag("label", tag("input", type="checkbox", name="topics", value=name), kind.title)
                for name, kind in group.kinds.items()
            ],
        )
        for group in GROUPS.values()
    )
    counts = (tag("option", str(each), selected=each == _USUAL_COUNT) for each in _COUNTS)
    form = tag(
        "form",
        groups,
        tag(
            "div",
            tag("label", "Questions", tag("select", counts, name="count")),
            tag("button", "Make the link"),
        ),
    )
    return tag("potmath-set-maker", form, tag("div.pm-made", role="status"))
