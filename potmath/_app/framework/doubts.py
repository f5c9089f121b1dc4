"""What a verdict rests on. An `Answer` that is given doubts puts them in its headline."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.views.blocks import Verdict


class Doubt(NamedTuple):
    """One limit of a verdict.

    Attributes:
        name: Stands in the `doubts` value, for programs.
        label: A few words that go before the headline.
        warning: Why the grounds are weak, and what to do. A mere assumption has none.
    """

    name: str
    label: str
    warning: str = ""


RARE_LINE = Doubt(
    "rare-line",
    "Rare line.",
    "The solver almost never comes this way, so its play here is unreliable.",
)
CHECKED_DOWN = Doubt("checked-down", "Solved with later streets checked down.")
QUICK_FLOP = Doubt(
    "quick-flop",
    "Estimate.",
    "A quick flop deals few rivers, so its EVs are estimates, and its exploitability is not the "
    "full game's.",
)
SKETCH = Doubt(
    "sketch",
    "Sketch.",
    "A sketch deals few turns and rivers, so its EVs are rough estimates, and its exploitability "
    "is not the full game's.",
)
NO_LATER_BETS = Doubt("no-later-bets", "Assumes no later bets.")


def unfinished(warning: str) -> Doubt:
    return Doubt("unfinished", "Unfinished.", warning)


def labelled(sentence: str, doubts: Sequence[Doubt]) -> str:
    return " ".join([*(doubt.label for doubt in doubts), sentence])


def warnings_of(doubts: Sequence[Doubt]) -> list[str]:
    return [doubt.warning for doubt in doubts if doubt.warning]


def qualified(verdict: Verdict, doubts: Sequence[Doubt]) -> Verdict:
    """Weak grounds also take away the colour of a win or a loss."""
    warnings = warnings_of(doubts)
    return verdict._replace(
        headline=labelled(verdict.headline, doubts),
        grounds=labelled("", doubts),
        reason=" ".join([verdict.reason, *warnings]),
        tone="doubtful" if warnings else verdict.tone,
    )


def briefly_qualified(verdict: Verdict, doubts: Sequence[Doubt]) -> Verdict:
    """Only the gravest doubt goes before the headline. The rest is small print behind it."""
    gravest_first = sorted(doubts, key=lambda doubt: not doubt.warning)
    led = qualified(verdict, gravest_first[:1])
    others = (f"{doubt.label} {doubt.warning}".rstrip() for doubt in gravest_first[1:])
    small_print = " ".join([*warnings_of(gravest_first[:1]), *others])
    return led._replace(reason=verdict.reason, small_print=small_print)
