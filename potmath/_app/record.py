"""The reader's record against the solver: a running score, and the hands that are to come back.

It is the `play` part of saved work, whose version covers it.
"""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, TypeVar

from potmath.errors import InputError

T = TypeVar("T")

MOST_COUNTED = 500
MOST_COSTLY = 30
WAIT = 8  # decisions, before a costly hand comes back
PARTS_OF_A_POT = 10_000


class Costly(NamedTuple):
    """`fields` open the trainer at the decision. It comes back once `due` decisions are made."""

    hand: str
    label: str
    fields: dict[str, str]
    due: int


class Scored(NamedTuple):
    """One decision.

    Attributes:
        id: The same whichever action is taken, so that a second try does not count.
        lost: In `PARTS_OF_A_POT`. Only a mistake loses any.
        again: The `due` of the costly hand, if this is one that came back.
    """

    id: str
    lost: int
    again: int
    hand: str
    label: str
    fields: dict[str, str]


@dataclass
class Record:
    """`counted` has the ids of recent decisions. It and `costly` are oldest first."""

    decisions: int = 0
    right: int = 0
    lost: int = 0
    counted: list[str] = field(default_factory=list)
    costly: list[Costly] = field(default_factory=list)

    def count(self, scored: Scored) -> None:
        if scored.id in self.counted:
            return
        self.counted = _with(self.counted, scored.id, MOST_COUNTED)
        self.decisions += 1
        self.right += not scored.lost
        self.lost += scored.lost
        self.costly = [c for c in self.costly if (c.hand, c.due) != (scored.hand, scored.again)]
        if scored.lost:
            self._keep(Costly(scored.hand, scored.label, scored.fields, self.decisions + WAIT))

    def reset_score(self) -> None:
        self.decisions = self.right = self.lost = 0
        self.costly = [each._replace(due=1) for each in self.costly]

    def _keep(self, costly: Costly) -> None:
        if all(each.hand != costly.hand for each in self.costly):
            self.costly = _with(self.costly, costly, MOST_COSTLY)

    def stored(self) -> dict[str, Any]:
        return asdict(self) | {"costly": [each._asdict() for each in self.costly]}


def _with(kept: list[T], new: T, most: int) -> list[T]:
    """An import may pass the limit, and what it brought then gives way only one at a time."""
    return [*kept, new][-max(most, len(kept)) :]


def read_record(stored: Any) -> Record:
    if _has(stored, decisions=int, right=int, lost=int, counted=list, costly=list) and (
        stored["right"] <= stored["decisions"]
        and all(isinstance(each, str) for each in stored["counted"])
        and all(map(_is_costly, stored["costly"]))
    ):
        return Record(**stored | {"costly": [Costly(**each) for each in stored["costly"]]})
    raise InputError("Its record of play against the solver is damaged.")


def _is_costly(stored: Any) -> bool:
    shaped = _has(stored, hand=str, label=str, fields=dict, due=int)
    return shaped and all(isinstance(text, str) for text in stored["fields"].values())


def _has(stored: Any, **types: type) -> bool:
    if not isinstance(stored, dict) or {k: type(part) for k, part in stored.items()} != types:
        return False
    # JavaScript reads these too, and holds whole numbers exactly only this far.
    return all(0 <= part < 2**53 for part in stored.values() if isinstance(part, int))
