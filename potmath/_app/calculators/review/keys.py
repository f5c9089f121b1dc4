"""The actions and cards that a tap can enter."""

from collections.abc import Callable, Collection, Iterator
from fractions import Fraction

from potmath._app.views.actions import Texts
from potmath._app.views.formats import number
from potmath._app.views.grid import DECK_ROWS, CardGrid, Cell
from potmath._app.views.strategy import Branch, Branches
from potmath.cards import Card
from potmath.play import FOLD, Action, Betting

_RAISES = ("2", "2.5", "3", "4", "5")  # times the bet, or the big blind
_BETS = (25, 33, 50, 75, 100)  # percent of the pot


def deck(title: str, taken: Collection[Card], picking: Callable[[Card], Texts]) -> CardGrid:
    return CardGrid(title, {c: Cell(sets=picking(c)) for c in DECK_ROWS if c not in taken})


def pad(title: str, betting: Betting, taking: Callable[[Action], Texts]) -> Iterator[Branches]:
    """The plain actions, and then a row of sizes. `taking` gives the fields that enter one."""
    plain = [
        Branch(
            action.kind.capitalize(),
            number(betting.to_call) if action.kind == "call" else "",
            "fold" if action == FOLD else "passive",
            taking(action),
        )
        for action in betting.passive()
    ]
    sized: dict[Action, Branch] = {}
    if betting.may_wager:
        shove = betting.wager(betting.stacks[betting.player])
        plain.append(Branch("All-in", number(shove.amount), "bet3", taking(shove)))
        for total, share in _sizes(betting):
            if betting.least_wager <= total < betting.effective_stack:
                action, label = betting.wager(total), f"Bet {share}" if share else "Raise"
                sized.setdefault(action, Branch(label, number(total), "bet0", taking(action)))
    yield Branches(title, plain)
    if sized:
        yield Branches("Sizes", list(sized.values()))


def _sizes(betting: Betting) -> Iterator[tuple[Fraction, str]]:
    if not betting.faced:
        return ((_round(betting.pot * share / 100, betting), f"{share}%") for share in _BETS)
    return ((_round(betting.faced * Fraction(times), betting), "") for times in _RAISES)


def _round(chips: Fraction, betting: Betting) -> Fraction:
    """As a player would say it: to two figures, and to half a big blind where there is one."""
    figures, half = Fraction(f"{float(chips):.2g}"), betting.least_bet / 2
    return max(round(figures / half) * half, betting.least_wager) if half else figures


def nudged(betting: Betting, action: Action, way: int) -> Action | None:
    """A wager that is a notch larger or smaller, if that is legal."""
    blinds = action.amount / betting.least_bet
    notch = betting.least_bet * (Fraction(1, 2) if blinds < 15 else 1 if blinds < 50 else 5)
    total = (round(action.amount / notch) + way) * notch
    other = betting.wager(max(total, betting.least_wager))
    return None if other == action else other
