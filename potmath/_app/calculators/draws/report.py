"""What the draws calculator shows, without an opponent and with one."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from potmath._app.views.blocks import Block, Figure, Figures, Note, Section, Sentence, Verdict
from potmath._app.views.cards import CardList, Faces
from potmath._app.views.formats import counted, number, percent, short_percent
from potmath._app.views.table import Table
from potmath.cards import Card
from potmath.draws import Odds, Outs, OutsAgainst, largest_call, rule_of_thumb
from potmath.hands import HandClass
from potmath.numbers import Chips, Share


class CallShares(NamedTuple):
    """The share of the pot that a call wins if it buys one card, and if it is all-in."""

    one_card: Share
    all_in: Share
    pot: Chips | None


class ShowdownShares(NamedTuple):
    """The shares of a range that a hand beats and ties now, and how often the pot ends up split."""

    ahead: float
    level: float
    split: float

    @property
    def drawing(self) -> bool:
        return self.ahead + self.level < 0.5


def alone(
    classes: Sequence[HandClass], outs: Outs, finish: Share, calls: CallShares
) -> Iterator[Block]:
    odds, every = outs.odds(), outs.odds(weak=True)
    extra = every.outs - odds.outs
    headline = f"{counted(odds.outs, 'out')} to a straight or better."
    apart = f" Counted apart: {counted(extra, 'pair out')}." if extra else ""
    yield Verdict(
        headline if odds.outs else "No card improves you to a straight or better.",
        _holding(classes) + apart,
    )
    for made, cards in outs.strong.items():
        yield CardList(f"{made.label} ({len(cards)})", cards)
    for made, cards in outs.weak.items():
        yield CardList(f"{made.label}, counted apart ({len(cards)})", cards)
    rows = []
    if odds.outs:
        rows += [("Exact", odds), ("Rule of 2 and 4", _by_rule(odds, outs))]
    if extra:
        rows.append(("With pair outs", every))
    if rows:
        yield _chances(rows, outs.unseen, outs.to_come)
    if odds.outs:
        yield _largest_calls(calls, outs.to_come, "if every out wins, and nothing else")
    runners = (
        " By the river means that one of these cards comes. With runner-runner hands too, you "
        f"improve to a straight or better {percent(finish)} of the time."
    )
    yield Note(
        "Each card is counted once, under the best hand that it makes. An out improves you, but "
        f"may not win: give an opponent to check.{runners if outs.to_come == 2 else ''}"
    )


def opposed(
    classes: Sequence[HandClass],
    outs: Outs,
    against: OutsAgainst,
    standing: ShowdownShares,
    calls: CallShares,
    *,
    single: bool,
) -> Iterator[Block]:
    odds, chasing = against.odds, against.chasing
    if headline := _not_drawing(standing, calls.all_in):
        yield Verdict(headline, _holding(classes))
    else:
        yield Verdict(_outs_headline(against, single=single), _holding(classes))
    yield Figures(
        [
            Figure("Ahead after the next card", percent(odds.next_card), "ties do not count"),
            Figure("Equity", percent(calls.all_in), "at showdown, with every redraw"),
        ]
    )
    if chasing is None:
        threats = [card for card, result in against.cards.items() if result.ahead < 1]
        if threats:
            yield CardList(f"Cards that can cost you the lead ({len(threats)})", threats[::-1])
    elif standing.drawing or chasing.outs:
        yield from _clean_and_tainted(outs, against, single=single)
        rows = [("Exact", chasing), ("Rule of 2 and 4", _by_rule(chasing, outs))]
        whom = ", against the hands you do not beat yet" if against.ahead else ""
        yield _chances(rows, against.unseen, outs.to_come, whom)
    if standing.drawing:
        yield _largest_calls(calls, outs.to_come, "with no more won or lost later")
    else:
        yield Sentence(
            "You are not drawing, so your equity sets the price. With no more betting, you can "
            f"call {_largest_words(calls)}."
        )
    notes = ["An out is a next card that leaves you strictly ahead."]
    if not single:
        notes.append(
            "Outs are counted against each combo, then averaged by weight. A clean card beats "
            "every combo, and a tainted one helps you but does not."
        )
    if standing.drawing and outs.to_come == 2:
        notes.append(
            "By the river means that one of these cards comes, not that you win. The one-card "
            "price takes a lead on the turn as a win, and the all-in price uses your equity."
        )
    yield Note(" ".join(notes))


def _holding(classes: Sequence[HandClass]) -> str:
    made, *draws = classes
    implied = {"combo draw", "flush draw" if any("nut" in draw.name for draw in draws) else ""}
    named = ", ".join(draw.label.lower() for draw in draws if draw.name not in implied)
    return f"{made.label}; {named}." if named else f"{made.label}."


def _not_drawing(standing: ShowdownShares, equity: Share) -> str:
    """The headline for a hand whose outs would mislead, or else nothing."""
    if standing.drawing:
        return ""
    if standing.split > 1 - 1e-9:
        return "You split the pot, whatever comes."
    if standing.level > standing.ahead:
        whom = f" with {percent(standing.level)} of the range" if standing.level < 1 else ""
        return f"You are level{whom} now, and have {percent(equity)} equity."
    return f"You are ahead now, but have only {percent(equity)} equity." if equity < 0.5 else ""


def _largest_words(calls: CallShares) -> str:
    bet = largest_call(calls.all_in)
    if bet == inf:
        return "any bet"
    chips = "" if calls.pot is None else f" ({counted(bet * calls.pot, 'chip', 2)})"
    return f"up to {short_percent(bet)} of the pot{chips}"


def _outs_headline(against: OutsAgainst, *, single: bool) -> str:
    outs = against.odds.outs
    if against.chasing is None:
        kept = f"{number(outs, 1)} of {against.unseen} cards keep you there"
        return f"You are already ahead, and {kept}{'' if single else ' on average'}."
    if against.ahead:
        return (
            f"You already beat {percent(against.ahead)} of the range, and average "
            f"{counted(against.chasing.outs, 'out')} against the rest."
        )
    return f"{counted(outs, 'out')} {'against this hand' if single else 'on average'}."


def _clean_and_tainted(outs: Outs, against: OutsAgainst, *, single: bool) -> Iterator[Block]:
    clean, tainted = against.split(outs)
    made_by = {card: made for made, cards in (outs.strong | outs.weak).items() for card in cards}
    labels = [made.label.lower() for made in (*outs.strong, *outs.weak)]
    for word, cards in (("Clean", clean), ("Tainted", tainted)):
        groups: dict[str, list[Card]] = {label: [] for label in (*labels, "other")}
        for card in cards:
            groups[made_by[card].label.lower() if card in made_by else "other"].append(card)
        for label, group in groups.items():
            if group:
                yield CardList(f"{word}, {label} ({len(group)})", group)
    if tainted and not single:
        ranked = sorted(tainted, key=lambda card: -against.cards[card].ahead)
        rows: list[list[str | Block]] = [
            [Faces([card]), *map(percent, against.cards[card])] for card in ranked
        ]
        columns = ["Card", "You then beat", "Newly beaten"]
        yield Section("Each tainted card", [Table("Shares of the range", columns, rows)])


def _by_rule(odds: Odds, outs: Outs) -> Odds:
    return Odds(odds.outs, rule_of_thumb(odds.outs), rule_of_thumb(odds.outs, outs.to_come))


def _chances(rows: Sequence[tuple[str, Odds]], unseen: int, to_come: int, whom: str = "") -> Table:
    streets = ["Turn", "By river"] if to_come == 2 else ["River"]
    cells = [
        [name, number(odds.outs, 1), *map(percent, odds[1 : 1 + to_come])] for name, odds in rows
    ]
    caption = f"Chance of an out from {unseen} unseen cards{whom}"
    return Table(caption, ["Count", "Outs", *streets], cells)


def _largest_calls(calls: CallShares, to_come: int, assuming: str) -> Figures:
    def figure(label: str, share: Share) -> Figure:
        bet = largest_call(share)
        if bet == inf:
            return Figure(label, "Any bet", "you win half the pot or more")
        chips = "" if calls.pot is None else f": {counted(bet * calls.pot, 'chip', 2)}"
        return Figure(label, short_percent(bet), f"of the pot{chips}")

    figures = [figure("To see one card", calls.one_card)]
    if to_come == 2:
        figures.append(figure("All-in, for both", calls.all_in))
    return Figures(figures, f"Largest bet you can call, {assuming}")
