"""The simple kinds of block that a result is made of."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from potmath._app.views.markup import Html, join, tag
from potmath.numbers import Number

Tone: TypeAlias = Literal["good", "bad", "plain", "doubtful"]


class Block(Protocol):
    """A piece of a result, for a page or a terminal."""

    def html(self) -> Html: ...

    def text(self) -> str: ...


def as_html(blocks: Iterable[Block]) -> Html:
    return join(block.html() for block in blocks)


def as_text(blocks: Iterable[Block]) -> str:
    texts = (block.text() for block in blocks)
    return "\n\n".join(text for text in texts if text)


def wrapped(sentence: str) -> str:
    return textwrap.fill(sentence, 88)


def tone_of(ev: Number) -> Tone:
    if ev == 0:
        return "plain"
    return "good" if ev > 0 else "bad"


class Verdict(NamedTuple):
    """The answer in a few words and a sentence. It is what a screen reader hears.

    A page brings it into view after a press that sets a field which it `answers`. `grounds` is
    the start of the headline, where that says what the answer rests on. A tap on it unfolds the
    `small_print`. A `badge` stands over the headline, and a `link` follows the reason.
    """

    headline: str
    reason: str
    tone: Tone = "plain"
    answers: Sequence[str] = ()
    grounds: str = ""
    small_print: str = ""
    badge: Block | None = None
    link: Block | None = None

    def html(self) -> Html:
        look, answers = f"pm-verdict.pm-{self.tone}", " ".join(self.answers) or None
        headline = self.headline.removeprefix(self.grounds)
        badge, link = (
            [" ", part.html(), " "] if part else None for part in (self.badge, self.link)
        )
        if self.small_print:
            caveat = tag("details.pm-caveat", tag("summary", self.grounds), self.small_print)
            words = [caveat, " ", tag("strong", headline), " ", self.reason]
            return tag(f"div.{look}", badge, words, link, data_answers=answers)
        grounds = tag("span.pm-grounds", self.grounds) if self.grounds else ""
        words = [tag("strong", grounds, headline), " ", self.reason]
        return tag(f"p.{look}", badge, words, link, data_answers=answers)

    def text(self) -> str:
        return wrapped(self.spoken)

    @property
    def spoken(self) -> str:
        badge = self.badge.text() if self.badge else ""
        return f"{badge} {self.headline} {self.reason} {self.small_print}".strip()


class Sentence(NamedTuple):
    """A lesser verdict, among other blocks."""

    sentence: str
    tone: Tone = "plain"

    def html(self) -> Html:
        return tag(f"p.pm-sentence.pm-{self.tone}", self.sentence)

    def text(self) -> str:
        return wrapped(self.sentence)


class Notice(NamedTuple):
    """News of work that goes on behind a result. A screen reader hears it when it changes."""

    sentence: str
    tone: Tone = "plain"
    action: Block | None = None

    def html(self) -> Html:
        words, action = tag("span", self.sentence, role="status"), self.action
        return tag(f"p.pm-notice.pm-{self.tone}", words, action.html() if action else None)

    def text(self) -> str:
        return wrapped(self.sentence)


class Note(NamedTuple):
    """An assumption or a limit, in small print."""

    sentence: str

    def html(self) -> Html:
        return tag("p.pm-note", self.sentence)

    def text(self) -> str:
        return wrapped(self.sentence)


class Caution(NamedTuple):
    """A warning about how the input was read."""

    sentence: str

    def html(self) -> Html:
        return tag("p.pm-caution", tag("strong", "Note:"), " ", self.sentence)

    def text(self) -> str:
        return wrapped(f"Note: {self.sentence}")


class Figure(NamedTuple):
    label: str
    value: str
    meaning: str = ""
    tone: Tone = "plain"


class Figures(NamedTuple):
    """A row of headline numbers."""

    figures: Sequence[Figure]
    title: str = ""

    def html(self) -> Html:
        tiles = (
            tag(
                "div",
                tag("dt", label),
                tag("dd", tag("b.pm-bad" if tone == "bad" else "b", value), tag("small", meaning)),
            )
            for label, value, meaning, tone in self.figures
        )
        return join([self.title and tag("p.pm-title", self.title), tag("dl.pm-figures", tiles)])

    def text(self) -> str:
        left = max(len(figure.label) for figure in self.figures)
        right = max(len(figure.value) for figure in self.figures)
        lines = [
            f"  {label:<{left}}  {value:>{right}}  {meaning}".rstrip()
            for label, value, meaning, _ in self.figures
        ]
        return "\n".join([self.title, *lines] if self.title else lines)


class Sum(NamedTuple):
    """A formula, the same with the reader's numbers, and what it comes to."""

    name: str
    formula: str
    numbers: str
    result: str


class Working(NamedTuple):
    """The arithmetic behind a result. `key` says what the letters stand for."""

    steps: Sequence[Sum]
    key: str = "P is the pot before the bet and S is the bet."

    def html(self) -> Html:
        lines = (
            [
                tag("dt", name),
                tag(
                    "dd",
                    [tag("span", formula), " ", tag("span", f"= {numbers}"), " "],
                    tag("b", f"= {result}"),
                ),
            ]
            for name, formula, numbers, result in self.steps
        )
        return tag("div.pm-working", tag("dl", lines), self.key and tag("p.pm-note", self.key))

    def text(self) -> str:
        lines = [f"  {step.name}: {' = '.join(step[1:])}" for step in self.steps]
        return "\n".join([*lines, wrapped(self.key)]).rstrip()


class Section(NamedTuple):
    """Blocks under a heading that the reader can fold away.

    A page keeps a section as the reader left it, until its `key` changes. That is unique to a page.
    """

    title: str
    blocks: Sequence[Block]
    folded: bool = True
    key: str = ""

    def html(self) -> Html:
        parts = tag("summary", self.title), as_html(self.blocks)
        return tag("details.pm-section", *parts, open=not self.folded, id=self.key or None)

    def text(self) -> str:
        body = as_text(self.blocks)
        return f"{self.title}\n{body}" if body else ""


def working(*steps: Sum, key: str = Working._field_defaults["key"]) -> Section:
    return Section("The working", [Working(steps, key)], folded=False)
