"""Betting against checking, for each combo of a range."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from potmath import bluffing
from potmath._numbers import Chips, Share, any_numbers, require_share
from potmath.betting import NO_RAKE, Rake
from potmath.cards import COMBO_CARDS, Card, Cards, Combo
from potmath.cards._deck import unblocked
from potmath.decisions._ranking import best_first, best_part
from potmath.equity._heads_up import equities
from potmath.errors import InputError, blaming
from potmath.hands import classes_of
from potmath.ranges import Range, as_range
from potmath.ranges._deal import deal
from potmath.ranges._holding import require_flop

_AHEAD = 0.5
_STRONG_DRAWS = {"flush draw", "open-ended", "double gutshot"}


class Bluff(NamedTuple):
    """One combo's bet.

    Attributes:
        bet_ev: The chips that betting wins.
        check_ev: The chips that checking wins.
        folds: How often the opponent folds, given this combo's cards.
        equity_called: Its equity against the hands that continue. None if it blocks them all.
        calls_blocked: The share of those hands that its cards rule out.
        folds_unblocked: The share of the folding hands that its cards leave.
    """

    bet_ev: float
    check_ev: float
    folds: float
    equity_called: float | None
    calls_blocked: float
    folds_unblocked: float

    @property
    def gain(self) -> float:
        """What betting wins over checking."""
        return self.bet_ev - self.check_ev


class Bluffs(NamedTuple):
    """A range's bet.

    Attributes:
        value: The hands bet for value.
        carried: How many of the best candidates balance them, if this is the last bet. With cards
            to come, a bluff counts as value for the share of the time that it wins when called.
        candidates: Every other combo, the largest gain first.
        chosen: The best candidates, up to `carried` combos. The best can lose the most folds and
            still beat a check, so they depend least on the read.
        calls: The opponent's hands that continue.
    """

    value: Range
    carried: float
    candidates: dict[Combo, Bluff]
    chosen: Range
    calls: Range


@any_numbers
def rank_bluffs(
    hands: str | Range,
    versus: str | Range,
    calls: str | Range,
    board: Cards,
    pot: Chips,
    bet: Chips,
    *,
    value: str | Range | None = None,
    realised: Share = 1,
    rake: Rake = NO_RAKE,
) -> Bluffs:
    """Find what a bet wins over a check with each hand that is not a value bet, and choose bluffs.

    >>> bluffs = rank_bluffs("AA, 65s", "QQ, JJ", "QQ", "Ks7h2d9c4s", pot=100, bet=50)
    >>> bluffs.carried, {each.gain for each in bluffs.candidates.values()}
    (2.0, {25.0})

    Args:
        hands: The bettor's range.
        versus: The opponent's range.
        calls: The hands of `versus` that continue. A weight is the share of that hand that does.
        board: Three to five cards.
        pot: The pot before the bet.
        bet: The bet.
        value: The hands bet for value. None takes those that are ahead when called.
        realised: The share of its equity that a hand wins by checking.
        rake: Taken from every pot, called or not.
    """
    require_share(realised=realised)
    dealt = deal([hands, versus], board, "", ["range", "versus"])
    require_flop(dealt)
    own, opponent = dealt.ranges
    with blaming("calls"):
        calling = opponent.scaled(as_range(calls).weights)
    met, called = unblocked(own.weights, opponent.weights), unblocked(own.weights, calling.weights)
    overall = equities((c for c in own.weights if met[c]), opponent.weights, dealt.board)
    if not overall:
        raise InputError("No deal is possible: the two ranges need the same cards.", "versus")
    behind = equities(overall, calling.weights, dealt.board)
    with blaming("value"):
        ahead = (c for c in overall if behind.get(c, overall[c]) > _AHEAD)
        valued = own.only(ahead) if value is None else own.scaled(as_range(value).weights)
    small, large, risk = float(rake.net(pot)), float(rake.net(pot + 2 * bet)), float(bet)
    staying, folding = calling.combos, opponent.combos - calling.combos

    def bluff(combo: Combo) -> Bluff:
        folds = max(1 - called[combo] / met[combo], 0)
        return Bluff(
            folds * small + (1 - folds) * (behind.get(combo, 0) * large - risk),
            overall[combo] * small * float(realised),
            folds,
            behind.get(combo),
            1 - called[combo] / staying if staying else 0,
            min(folds * met[combo] / folding, 1) if folding > 1e-9 else 1,
        )

    rest = Range({c: own.weights[c] - valued.weights.get(c, 0) for c in overall})
    candidates = {combo: bluff(combo) for combo in rest.weights}
    gains = {combo: each.gain / small for combo, each in candidates.items()}
    ranked = {combo: candidates[combo] for combo in best_first(gains)}
    spare = spare_folds(candidates, pot, bet, rake)
    drawing = spare if len(dealt.board) < 5 else {}
    draws = [(rest.weights[combo], ranked[combo].equity_called or 0) for combo in drawing]
    carried = _carried(pot, bet, valued.combos, draws)
    return Bluffs(valued, carried, ranked, best_part(rest, spare, carried), calling)


def spare_folds(
    candidates: Mapping[Combo, Bluff], pot: Chips, bet: Chips, rake: Rake
) -> dict[Combo, float]:
    """How far each fold rate can fall before a check is as good as the bet, the furthest first.

    A hand that is ahead when called is taken as level, so that a fold is always worth something.
    """
    small, large = float(rake.net(pot)), float(rake.net(pot + 2 * bet))

    def spare(each: Bluff) -> float:
        called = min(each.equity_called or 0, _AHEAD) * large - float(bet)
        return each.gain / (small - called)

    found = {combo: spare(each) for combo, each in candidates.items()}
    return {combo: found[combo] for combo in best_first(found)}


def _carried(pot: Chips, bet: Chips, value: float, draws: Iterable[tuple[float, float]]) -> float:
    """Add draws, each a weight and an equity, until the bet loses as often as a call must win.

    Any room that is left goes to bluffs with no equity.
    """
    room, count = float(bluffing.bluff_combos(pot, bet, value)), 0.0
    winners = 1 - float(bluffing.bluff_share(pot, bet))
    for weight, equity in draws:
        cost = 1 - min(equity, _AHEAD) / winners  # in pure bluffs
        taken = min(weight, room / cost)
        room, count = max(room - taken * cost, 0), count + taken
    return count + room


class Barrels(NamedTuple):
    """Next cards that put a hand ahead of the callers, and others that leave it a strong draw."""

    ahead: list[Card]
    drawing: list[Card]


def barrel_cards(combos: Iterable[Combo], calls: str | Range, board: Cards) -> dict[Combo, Barrels]:
    """The next cards on which each combo can keep betting. The river has none.

    Ahead is over 50% equity against `calls`. A strong draw is to a flush, or is eight-out.
    """
    dealt = deal([], board)
    require_flop(dealt)
    known, calling = dealt.board, as_range(calls).without(dealt.board)
    found = {c: Barrels([], []) for c in combos if set(known).isdisjoint(COMBO_CARDS[c])}
    for card in range(51, -1, -1) if len(known) < 5 else ():
        if card in known:
            continue
        live = [combo for combo in found if card not in COMBO_CARDS[combo]]
        equity = equities(live, calling.without([card]).weights, (*known, card))
        for combo in live:
            if equity.get(combo, 0) > _AHEAD:
                found[combo].ahead.append(card)
            elif len(known) == 3 and _has_strong_draw(combo, (*known, card)):
                found[combo].drawing.append(card)
    return found


def _has_strong_draw(combo: Combo, board: tuple[Card, ...]) -> bool:
    return any(each.name in _STRONG_DRAWS for each in classes_of(COMBO_CARDS[combo], board))
