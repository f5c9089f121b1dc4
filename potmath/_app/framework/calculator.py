"""What a calculator declares, and what running one gives."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from potmath._app.forms.form import Field, Form
from potmath._app.framework.doubts import Doubt, briefly_qualified, qualified, warnings_of
from potmath._app.store import StoreCall
from potmath._app.views.actions import Texts
from potmath._app.views.blocks import Block, Caution, Verdict, as_text
from potmath._app.views.markup import Content


class Answer:
    """`blocks` is called only by those who show the answer; values cost no rendering.

    Each of the `doubts` goes into the verdict's headline, the values and the warnings. `saving` is
    a request that a page then makes of saved work. With `fills`, a page shows nothing, but sets
    those fields and asks again. `document` is for the page's `Document` field.
    """

    def __init__(
        self,
        values: Mapping[str, Any],
        blocks: Callable[[], Iterable[Block]],
        doubts: Iterable[Doubt] = (),
    ) -> None:
        self._blocks, self._doubts = blocks, list(doubts)
        self.values = {**values, "doubts": [doubt.name for doubt in self._doubts]}
        self.warnings = warnings_of(self._doubts)
        self.saving: Mapping[str, Any] | None = None
        self.fills: Texts | None = None
        self.document: Mapping[str, Any] | None = None

    def blocks(self, *, one_caveat: bool = False) -> list[Block]:
        qualify = briefly_qualified if one_caveat else qualified
        return [
            qualify(block, self._doubts) if self._doubts and isinstance(block, Verdict) else block
            for block in self._blocks()
        ]

    def joined(self, other: "Answer") -> "Answer":
        """One answer with the values, blocks and doubts of both."""
        return Answer(
            {**self.values, **other.values},
            lambda: [*self._blocks(), *other._blocks()],  # noqa: SLF001
            [*self._doubts, *other._doubts],  # noqa: SLF001
        )


class Progress(NamedTuple):
    """How far long work has got. `so_far` is the answer if it were stopped here.

    A `steady` answer is whole, and stays as it is until the work ends, so a page draws it once.
    With a `call`, the work waits until the page has made it.
    """

    share: float
    status: str
    so_far: Callable[[], Answer]
    steady: bool = False
    call: StoreCall | None = None


Computation: TypeAlias = Generator[Progress, None, Answer]


def finish(steps: Computation) -> Answer:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            answer: Answer = end.value
            return answer


class Result:
    """What `calculate` returns. `str(result)` is the result written for a person.

    Attributes:
        values: Plain numbers, lists and strings. Shares run from 0 to 1 and are not rounded.
            A value that needs an optional field is left out when that field is blank.
        warnings: Sentences about how the input was read, and about any weak grounds.
    """

    def __init__(self, form: Form, answer: Answer) -> None:
        self.values: dict[str, Any] = json_ready(answer.values)
        self.warnings: list[str] = [*form.warnings, *answer.warnings]
        self._form = form
        self._answer = answer

    def __str__(self) -> str:
        return self._text

    def __getstate__(self) -> dict[str, Any]:
        """A copy takes the text, and leaves behind the solve or sample that it tells of."""
        return {"values": self.values, "warnings": self.warnings, "_text": self._text}

    @cached_property
    def _text(self) -> str:
        readings = "\n".join(f"{label}: {reading}" for label, reading in self._form.readings())
        blocks = [*map(Caution, self._form.warnings), *self._answer.blocks()]
        return f"{readings}\n\n{as_text(blocks)}".strip()

    def __repr__(self) -> str:
        return f"Result(values={self.values!r}, warnings={self.warnings!r})"


def json_ready(value: Any) -> Any:
    """The same data in the types that JSON has."""
    if isinstance(value, dict):
        return {key: json_ready(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_ready(item) for item in value]
    return float(value) if type(value) is Fraction else value


class Calculator(NamedTuple):
    """One declaration, from which come the form, the result on the page and the command.

    `example` fills the form on the calculator's own page. Work that can take longer than a blink
    is a generator, which yields every few milliseconds. `saved` names a part of saved work that a
    page sends with each input.

    With `study`, its own page is a study tool: the answer leads, and the fields fold behind the
    line that `study` gives. It is called after `compute`, and an empty line unfolds them.
    """

    name: str
    title: str
    summary: str
    fields: Sequence[Field[Any]]
    example: Texts
    compute: Callable[[Form], Answer | Computation]
    saved: str = ""
    study: Callable[[Form], Content] | None = None

    def fill(self, texts: Texts, *, on_page: bool = False) -> Form:
        """The form with every field read. Raises the first InputError."""
        form = Form(self.fields, texts, on_page=on_page)
        if errors := form.errors():
            raise errors[0]
        return form

    def steps(self, form: Form) -> Computation:
        work = self.compute(form)
        return work if isinstance(work, Answer) else (yield from work)

    def run(self, texts: Texts) -> Result:
        form = self.fill(texts)
        return Result(form, finish(self.steps(form)))
