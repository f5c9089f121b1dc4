"""The parts that every article has."""

import re
import textwrap
from collections.abc import Callable, Sequence

from potmath._numbers import Number
from potmath._views.formats import number, percent

_WORDS_A_MINUTE = 180


def reading_time(markdown: str) -> str:
    prose = re.sub(r"\{%.*?%\}", "", markdown, flags=re.DOTALL)
    prose = re.sub(r"\{\{.*?\}\}", "figure", prose, flags=re.DOTALL)
    minutes = max(1, round(len(prose.split()) / _WORDS_A_MINUTE))
    return f'<p class="pm-reading-time" data-search-exclude>{minutes} min read</p>'


def claim(holds: bool, sentence: str) -> str:
    """Fail the build if a sentence no longer agrees with the figures it rests on."""
    if not holds:
        raise ValueError(f"The figures do not support this claim: {sentence}")
    return ""


def check(
    question: str,
    *,
    percentage: Number | None = None,
    amount: Number | None = None,
    choice: str | None = None,
    options: Sequence[str] = (),
    caller: Callable[[], str],
) -> str:
    """A question with one kind of answer. The body of the `call` block is its working."""
    if percentage is not None:
        answer = percent(percentage)
    elif amount is not None:
        answer = number(amount)
    elif choice in options:
        answer = str(choice)
    else:
        raise ValueError(f"This check needs a percentage, an amount or a listed choice: {question}")
    working = textwrap.indent(f"**{answer}.** {textwrap.dedent(caller()).strip()}", "    ")
    return f'\n{question}\n\n??? question "Show the answer"\n\n{working}\n'
