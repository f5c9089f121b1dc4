"""A real hand's amounts and result in words."""

from fractions import Fraction

from potmath._app.views.formats import fixed, number, signed
from potmath.histories import Hand

_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}


def money(hand: Hand, chips: Fraction) -> str:
    """In the table's own unit."""
    if not hand.currency:
        return f"{number(chips)} chips"
    digits = fixed(abs(chips), 2).removesuffix(".00")
    sign = _SIGNS.get(hand.currency, f"{hand.currency}\u00a0")
    return f"{'−' if chips < 0 else ''}{sign}{digits}"


def blinds(hand: Hand, chips: Fraction) -> str:
    return number(hand.in_blinds(chips))


def both(hand: Hand, chips: Fraction) -> str:
    return f"{blinds(hand, chips)}\u00a0bb ({money(hand, chips)})"


def setting(hand: Hand) -> str:
    """Where and when the hand was played."""
    small, big = (money(hand, Fraction(blind)) for blind in hand.stakes[:2])
    parts = [
        f"{hand.site}{' tournament' if hand.tournament else ''}",
        f"blinds {small.removesuffix(' chips')}/{big.removesuffix(' chips')}",
        f"{hand.time.day} {hand.time:%b %Y}" if hand.time else "",
    ]
    return f"{', '.join(filter(None, parts))}."


def ending(hand: Hand, hero: int) -> tuple[str, str]:
    """A seat's result, and where the money went."""
    net, names = hand.seats[hero].net, hand.positions
    outcome = f"{'won' if net > 0 else 'lost'} {both(hand, abs(net))}" if net else "broke even"
    sentences = [_winners(hand)]
    if hand.rake:
        sentences.append(f"The rake is {both(hand, hand.rake)}.")
    if len(hand.runouts) > 1:
        sentences.append(f"This is the first of {len(hand.runouts)} boards.")
    return f"{'You' if hero == hand.hero else names[hero]} {outcome}.", " ".join(sentences)


def side_bets(hand: Hand) -> str:
    if not hand.side_bets:
        return ""
    paid = ", ".join(
        f"{hand.positions[seat]} {signed(hand.in_blinds(amount))}"
        for seat, amount in hand.side_bets
    )
    return f"Side bets, in big blinds: {paid}. They are in the result, and in no verdict."


def _winners(hand: Hand) -> str:
    won: dict[str, Fraction] = {}
    for seat, amount in hand.wins:
        name = hand.positions[seat]
        won[name] = won.get(name, Fraction(0)) + amount
    if len(won) == 1:
        [(name, amount)] = won.items()
        return f"{name} takes {both(hand, amount)}."
    shares = ", ".join(f"{name} {blinds(hand, amount)}\u00a0bb" for name, amount in won.items())
    return f"The pot goes to {shares}." if won else "The winner cashed out."
