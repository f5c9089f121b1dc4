"""The report's own blocks. Their styles are in docs/assets/css/leaks.css."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.calculators.leaks import words
from potmath._app.calculators.leaks.fields import MOVE, opening
from potmath._app.calculators.leaks.session import Session
from potmath._app.views.actions import setting
from potmath._app.views.blocks import Block, as_html, wrapped
from potmath._app.views.cards import faces, symbols
from potmath._app.views.formats import counted, percent
from potmath._app.views.grades import grade_mark
from potmath._app.views.markup import Html, tag
from potmath._app.views.table import Table
from potmath.cards import parse_cards
from potmath.leaks import SPOTS, Entry, Leak


class Bar(NamedTuple):
    """A row of things to press, in one of leaks.css's `look`s. `answers` is as in `Verdict`."""

    look: str
    items: Sequence[Block]
    answers: Sequence[str] = ()

    def html(self) -> Html:
        answers = " ".join(self.answers) or None
        return tag(f"div.pm-{self.look}", as_html(self.items), data_answers=answers)

    def text(self) -> str:
        return ""


class Words(NamedTuple):
    """For a `Bar`."""

    sentence: str

    def html(self) -> Html:
        return tag("span", self.sentence)

    def text(self) -> str:
        return self.sentence


class Title(NamedTuple):
    title: str

    def html(self) -> Html:
        return tag("h2.pm-leaks-title", self.title)

    def text(self) -> str:
        return self.title


class Meter(NamedTuple):
    """Work that goes on behind the report."""

    share: float
    headline: str
    detail: str
    button: Block

    def html(self) -> Html:
        bar = tag("span.pm-gauge", style=f"--taken:{self.share:.1%}", aria_hidden="true")
        told = tag("p", tag("b", self.headline), " ", tag("span", self.detail))
        return tag("div.pm-meter", told, self.button.html(), bar, id="pm-meter")

    def text(self) -> str:
        return ""


class Gauge(NamedTuple):
    """How often the reader does a thing, as a bar, with a mark where the solver stands."""

    taken: float
    solver: float
    off: bool = True

    def html(self) -> Html:
        style = f"--taken:{self.taken:.1%};--solver:{self.solver:.1%}"
        look = "span.pm-gauge.pm-off" if self.off else "span.pm-gauge"
        return tag(look, style=style, aria_hidden="true")

    def text(self) -> str:
        return ""


class HabitCard(NamedTuple):
    leak: Leak
    actions: Sequence[Block]

    @property
    def _sample(self) -> str:
        leak = self.leak
        return (
            f"You do it in {percent(leak.taken, 0)} of {counted(leak.chances, 'chance')}. "
            f"With the same cards, the solver would in {percent(leak.solver, 0)}."
        )

    def html(self) -> Html:
        leak = self.leak
        spread = tag("small", f"±\u00a0{words.per_100(leak.error)} bb/100")
        return tag(
            "section.pm-habit",
            tag("h2", leak.words),
            tag("p.pm-habit-cost", tag("b", f"−{words.per_100(leak.cost)}"), " ", spread),
            Gauge(leak.taken, leak.solver).html(),
            tag("p.pm-note", self._sample),
            Bar("habit-actions", self.actions).html(),
            id=f"pm-habit-{leak.name.replace('/', '-')}",
        )

    def text(self) -> str:
        leak = self.leak
        cost = f"{words.per_100(leak.cost)} ± {words.per_100(leak.error)} bb/100"
        return wrapped(f"{leak.words}: {cost}. {self._sample} Lesson: {leak.lesson}.")


def _row(entry: Entry, *, studied: bool) -> list[Html]:
    hand, verdict = entry
    done, best = words.action(verdict.action).capitalize(), words.action(verdict.best)
    board = faces(parse_cards(verdict.board)) if verdict.board else SPOTS[verdict.spot].label
    loss = f"−{words.blinds(verdict.loss)} "
    return [
        tag("span.pm-row-cards", faces(words.cards(entry))),
        tag("span.pm-row-choice", tag("b", done), " ", tag("span", f"Best: {best}")),
        tag("b.pm-row-loss", loss, grade_mark(verdict.grade), data_grade=verdict.grade),
        tag("span.pm-row-seat", hand.seat),
        tag("span.pm-row-board", board),
        tag("span.pm-row-day", "✓ Studied" if studied else words.day(hand.time).rpartition(" ")[0]),
    ]


class Decisions(NamedTuple):
    """A list, in which a press opens the decision. `fields` are set with it."""

    entries: Sequence[Entry]
    session: Session
    fields: dict[str, str]

    def html(self) -> Html:
        def button(entry: Entry) -> Html:
            place = entry.hand.key, entry.verdict.move
            return tag(
                "button",
                _row(entry, studied=entry.hand.key in self.session.verdicts.studied),
                type="button",
                id=f"pm-{place[0]}-{place[1]}",
                data_set=setting(self.fields | opening(*place)),
                data_leaves=True,
                # Coming back from a decision brings its row into view.
                data_answers=MOVE.name if place == self.session.last_opened else None,
            )

        buttons = map(button, self.entries)
        return tag("div.pm-decisions", buttons, role="group", aria_label="Decisions")

    def text(self) -> str:
        rows = [
            [
                hand.key,
                f"{hand.seat} {symbols(parse_cards(hand.cards))}",
                symbols(parse_cards(verdict.board)),
                verdict.action,
                verdict.best,
                words.blinds(verdict.loss),
            ]
            for hand, verdict in self.entries
        ]
        columns = ["Hand", "You", "Board", "Played", "Best", "Cost"]
        return Table("", columns, rows, prose_columns=range(5), quiet=True).text()
