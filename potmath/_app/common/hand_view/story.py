"""What happened in a hand, whether it is a history's or a spot that was typed."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from potmath._app.common.hand_view import words
from potmath._app.common.hand_view.steps import STREET_NAMES, ReplayStep, steps_of
from potmath._app.views.cards import symbols
from potmath._app.views.felt import Felt
from potmath._app.views.formats import number, percent, signed, with_any_unit
from potmath._app.views.seats import DrawnSeat
from potmath.cards import Card, parse_cards
from potmath.histories import Hand
from potmath.numbers import Chips
from potmath.preflop import call_price


class Ending(NamedTuple):
    """The place after the last step: its `label` in the line, and what the verdict's box says."""

    label: tuple[str, str]
    headline: str = ""
    reason: str = ""
    stacks: Sequence[Fraction] = ()
    pot: Fraction | None = None


class Story(NamedTuple):
    """A place in it counts the `steps` from 0, and one past them is the `ending`.

    Attributes:
        names: Each seat's, like `BTN`.
        hero: The seat that is judged.
        cards: The hero's, and those that others showed.
        scale: The chips that make one `unit`.
    """

    names: Sequence[str]
    hero: int
    dealer: int | None
    cards: Mapping[int, Sequence[Card]]
    steps: Sequence[ReplayStep]
    ending: Ending
    unit: str = "bb"
    scale: Fraction = Fraction(1)

    def step(self, at: int) -> ReplayStep:
        """At the ending, it is the table as the last step left it."""
        if at < len(self.steps):
            return self.steps[at]
        last = self.steps[-1]
        return last._replace(before=last.after, move=None, unopened=last.leaves_unopened)

    def moves(self) -> list[int]:
        """The place of each action."""
        return [at for at, step in enumerate(self.steps) if step.move]

    def stops(self) -> list[int]:
        """The places worth a stop: the ending, and each action but others' folds out of no pot."""
        entered, stops = {self.hero}, []
        for at, step in enumerate(self.steps):
            if (move := step.move) and (move.action.kind != "fold" or step.street):
                entered.add(move.seat)
            if move and move.seat in entered:
                stops.append(at)
        return [*stops, len(self.steps)]

    def who(self, seat: int) -> str:
        return "You" if seat == self.hero else self.names[seat]

    def amount(self, chips: Chips) -> str:
        return with_any_unit(chips / self.scale, self.unit)

    def deed(self, at: int) -> str:
        """An action in a word or two: `Raise 7.5`."""
        move = self.steps[at].move
        assert move
        if not move.action.aggressive:
            return move.action.kind.capitalize()
        size = move.action.amount / self.scale
        verb = "All-in" if move.all_in else move.action.kind.capitalize()
        return f"{verb} {number(size, 2 if size < 10 else 1)}"

    def label(self, at: int, *, with_unit: bool = False) -> str:
        """`BTN bets 6.5`, or `Turn 2♠`."""
        step = self.steps[at]
        if not (move := step.move):
            dealt = parse_cards(step.board)[0 if step.street == 1 else -1 :]
            return f"{STREET_NAMES[step.street].capitalize()} {symbols(dealt)}".strip()
        kind = move.action.kind
        said = f"{self.names[move.seat]} {kind}s{' to' if kind == 'raise' else ''}"
        if move.paid:
            chips = move.action.amount if move.action.aggressive else move.paid
            said += f" {self.amount(chips) if with_unit else number(chips / self.scale)}"
        return f"{said}, all-in" if move.all_in else said

    def caption(self, at: int) -> str:
        """What a step risks, and the price that it leaves the next seat."""
        step = self.step(at)
        sentences, after = [], step.after
        if wager := step.wager:
            risk, reward = self.amount(wager.risk), self.amount(wager.reward)
            sentences.append(f"It risks {risk} to win {reward}: alpha is {percent(wager.folds)}.")
        elif step.move and step.move.action.kind == "call" and step.call_equity:
            sentences.append(f"That needed {percent(step.call_equity)} equity.")
        elif not step.move:
            sentences.append(f"The pot is {self.amount(after.total_pot)}.")
        if after.waiting:
            name, price, is_own = (
                self.who(after.player),
                call_price(after),
                after.player == self.hero,
            )
            if price.cost and not step.leaves_unopened:
                needs = f"need{'' if is_own else 's'} {percent(price.equity)} equity"
                sentences.append(f"{name} {needs} to call {self.amount(price.cost)}.")
            else:
                sentences.append(f"{name} {'are' if is_own else 'is'} to act.")
        return " ".join(sentences)

    def felt(self, at: int, grade: str = "") -> Felt:
        """The table as an action met it. The others' cards are turned up at the ending."""
        step, is_end = self.step(at), at == len(self.steps)
        table, stacks = step.before, self.ending.stacks if is_end else ()

        def seat(place: int, name: str) -> DrawnSeat:
            cards = self.cards.get(place, ()) if is_end or place == self.hero else ()
            stack, bet = (stacks[place], 0) if stacks else (table.behind(place), table.bets[place])
            drawn = DrawnSeat(name, stack / self.scale, bet / self.scale, cards=cards)
            if place in table.folded:
                return drawn._replace(state="folded")
            is_acting = place == step.move.seat if step.move else table.waiting[:1] == (place,)
            return drawn._replace(state="acting") if is_acting else drawn

        return Felt(
            [seat(*each) for each in enumerate(self.names)],
            ((is_end and self.ending.pot) or table.total_pot) / self.scale,
            parse_cards(step.board),
            self.hero,
            self.dealer,
            self.unit,
            self.deed(at) if step.move else "",
            grade,
        )


def story_of(hand: Hand, hero: int, cards: str = "") -> Story:
    """`cards` stand for the hero's own, which a history may hide."""
    held = {at: parse_cards(seat.cards) for at, seat in enumerate(hand.seats) if seat.cards}
    held |= {hero: parse_cards(cards)} if cards else {}
    headline, reason = words.ending(hand, hero)
    ending = Ending(
        ("Result", signed(hand.in_blinds(hand.seats[hero].net), 1)),
        headline,
        reason,
        [seat.stack + seat.net for seat in hand.seats],
        hand.pot,
    )
    highest_first = {at: sorted(each, reverse=True) for at, each in held.items()}
    blind = Fraction(hand.stakes.big_blind)
    return Story(
        hand.positions, hero, hand.button, highest_first, steps_of(hand), ending, "bb", blind
    )
