"""How far the page's judging has got."""

from collections.abc import Iterator, Mapping
from typing import Any

from potmath._app.calculators.leaks.blocks import Meter
from potmath._app.calculators.leaks.session import Session
from potmath._app.forms.documents import DocumentButton
from potmath._app.views.blocks import Block
from potmath._app.views.formats import counted, number
from potmath.leaks import Part

_STAGES = {"preflop": "Preflop", "postflop": "Postflop"}
_UNKEPT = {
    "full": "This browser's storage is full, so new verdicts cannot be kept past a reload. Those "
    "already kept are safe.",
    "blocked": "This browser is blocking storage, so new verdicts cannot be kept past a reload.",
    "later": "A later release of potmath has opened your hands. Reload to keep new verdicts.",
}


def status(session: Session) -> tuple[float, str]:
    """The share that is done of the stage that the work is at, and that in words."""
    part: Part = "preflop" if session.waiting["preflop"] else "postflop"
    whole = len(session.wanted[part])
    done = whole - session.waiting[part]
    return done / (whole or 1), f"{_STAGES[part]}: {number(done)} of {number(whole)} hands"


def blocks(session: Session, judging: Mapping[str, Any]) -> Iterator[Block]:
    if not any(session.waiting.values()):
        return
    share, stage = status(session)
    if judging.get("failed") or judging.get("paused"):
        why = "The judge could not be started." if judging.get("failed") else "Paused."
        yield Meter(share, stage, why, DocumentButton("Resume", "resume"))
        return
    left = _roughly(session.verdicts.seconds_for(session.waiting))
    detail = f"{left}, in another tab." if judging.get("elsewhere") else f"{left} in all."
    yield Meter(share, stage, detail, DocumentButton("Pause", "pause"))


def warnings(session: Session, judging: Mapping[str, Any]) -> Iterator[str]:
    if (problem := judging.get("problem")) and not session.kept.problem:
        yield _UNKEPT[problem]
    if failed := {key for _, key in session.verdicts.failed}:
        yield f"{counted(len(failed), 'hand')} could not be judged. A reload tries again."


def _roughly(seconds: float) -> str:
    """The time left, no finer than it is known.

    >>> [_roughly(seconds) for seconds in (20, 200, 1400)]
    ['Under a minute left', 'About 3 min left', 'About 25 min left']
    """
    minutes = seconds / 60
    if minutes < 1:
        return "Under a minute left"
    if minutes > 120:
        return f"About {number(minutes / 60, 0)} hours left"
    return f"About {round(minutes) if minutes < 15 else 5 * round(minutes / 5)} min left"
