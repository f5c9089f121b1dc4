"""The slow part of a session, done a hand at a time and kept from one press to the next."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from potmath._app.calculators.history.fields import GAME
from potmath._app.calculators.history.session.fields import MOST_PLAYERS, PLAYER, STAKES
from potmath._app.calculators.history.session.filters import Filter, ListedHand
from potmath._app.calculators.history.session.summary import Summary
from potmath._app.forms.form import Field, Form
from potmath._app.state import State
from potmath._app.views.formats import number
from potmath.errors import InputError, quoted
from potmath.histories.session import HandSummary, Session

_MOST_KEPT = 4


class Scope(NamedTuple):
    """The hands that are added up, and the name of their reader where a file gives none."""

    game: str
    stakes: str
    player: str | None


@lru_cache(1 << 10)
def stakes_name(currency: str, big_blind: float) -> str:
    return f"{number(big_blind, 4)} {currency}".strip()


class ScopeCount:
    """One scope's session.

    Attributes:
        places: Where each of its hands stands among all those read, oldest first.
        hands: Those hands.
        entries: One for each of those that has been added up.
    """

    def __init__(self, scope: Scope, hands: Sequence[HandSummary], places: list[int]) -> None:
        self.scope, self.session = scope, Session()
        self.places = sorted(places, key=lambda at: (hands[at].time or datetime.min, at))
        self.hands = [hands[at] for at in self.places]
        self.entries: list[ListedHand] = []
        self._listed: tuple[Filter, list[int]] | None = None

    def steps(self) -> Iterator[float]:
        for done in range(len(self.entries), len(self.hands)):
            self.session.add_summary(self.hands[done], self.scope.player)
            self.entries.append(ListedHand.of(self.hands[done], self.scope.player))
            yield done / len(self.places)

    def listed(self, wanted: Filter) -> list[int]:
        """Indexes of `entries`. Turning a page filters nothing again."""
        if not self._listed or self._listed[0] != wanted:
            self._listed = wanted, wanted.applied(self.entries)
        return self._listed[1]

    @cached_property
    def summary(self) -> Summary:
        """Only for a tally whose steps have ended."""
        return Summary(self.session, [hand.own(self.scope.player) for hand in self.hands])


class Counting(State):
    """What kinds of hand were read, and the tallies of the last few scopes."""

    def __init__(self) -> None:
        self._places: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._names: Counter[str] = Counter()
        self._sorted = 0
        self._tallies: dict[Scope, ScopeCount] = {}
        self.stopped = False

    def stop(self) -> None:
        self.stopped = True

    def sort(self, hands: Sequence[HandSummary]) -> Iterator[float]:
        """Sorts the hands by game and stakes, and yields the share done."""
        for place in range(self._sorted, len(hands)):
            hand = hands[place]
            is_cash = hand.game != "tournament"
            stakes = stakes_name(hand.currency, float(hand.big_blind)) if is_cash else ""
            self._places[hand.game][stakes].append(place)
            if not hand.has_hero:
                self._names.update(seat.name for seat in hand.seats)
            self._sorted += 1
            yield place / len(hands)

    @property
    def games(self) -> dict[str, int]:
        """The hands of each game, most first."""
        counts = {game: sum(map(len, stakes.values())) for game, stakes in self._places.items()}
        return dict(Counter(counts).most_common())

    def stakes(self, game: str) -> list[str]:
        """Most played first."""
        places = self._places[game]
        return sorted(filter(None, places), key=lambda stakes: -len(places[stakes]))

    @cached_property
    def players(self) -> list[str]:
        """Who is most often in the hands that do not say whose they are."""
        return [name for name, _ in self._names.most_common(MOST_PLAYERS)]

    def tally(self, form: Form, hands: Sequence[HandSummary]) -> ScopeCount:
        game = _among(form, GAME, list(self.games)) or next(iter(self.games))
        stakes = _among(form, STAKES, self.stakes(game))
        rank = _among(form, PLAYER, [str(at + 1) for at in range(len(self.players))])
        scope = Scope(game, stakes, self.players[int(rank) - 1] if rank else None)
        tally = self._tallies.pop(scope, None)
        if not tally:
            parts = [part for name, part in self._places[game].items() if stakes in ("", name)]
            tally = ScopeCount(scope, hands, [place for part in parts for place in part])
        self._tallies = dict([*self._tallies.items(), (scope, tally)][-_MOST_KEPT:])
        return tally


def _among(form: Form, field: Field[Any], known: Sequence[str]) -> str:
    """The field's choice. A page drops one that was made for other files, as it has no box."""
    given = str(form.get(field) or "").upper()
    chosen = next((each for each in known if each.upper() == given), "")
    if given and not chosen and not form.on_page:
        choices = f"They have: {'; '.join(known[:MOST_PLAYERS])}." if known else "Leave it out."
        raise InputError(f"{quoted(form.text(field))} fits no hand read. {choices}", field.name)
    return chosen
