"""Outcomes, added up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from potmath.errors import InputError
from potmath.histories.session._bets import Bet
from potmath.histories.session._outcome import Game, Outcome
from potmath.histories.session._rates import BetRate, Rate, WinRate
from potmath.histories.session._summary import HandSummary, SeatSummary, summary_of


@dataclass(slots=True)
class Level:
    """The reader's results at one big blind, in one currency.

    Attributes:
        won: In big blinds.
        money: In that currency, with cash-outs.
        cash_outs: The part of `money` that the site paid for cashing out or, if negative, charged.
    """

    won: WinRate = field(default_factory=WinRate)
    money: Fraction = Fraction(0)
    cash_outs: Fraction = Fraction(0)


class Session:
    """Hands of one `Game`. Big blinds are added across its stakes, and money never is.

    A bet counts if it is the first on the flop, turn or river with two players left. Its size is
    `small` up to 40% of the pot, `medium` up to 80%, and then `large`. Who is `reader` or `pool`,
    which is everyone else.

    Attributes:
        game: None until there is a hand.
        outcomes: Those that `add` was given, in order.
        won: The reader's results.
        adjusted: The same, all-in adjusted.
        all_ins: How many outcomes have each kind of `all_in`.
        played: How often the reader put money in by choice before the flop.
        raised: How often they raised before it.
        levels: By currency and big blind. Tournaments have none.
        folds: By who faced the bet, street and size.
        bluffs: River bets with no pair or better of the bettor's own, by who bet and size. All
            the reader's count. The pool's count if they were called and shown.
        unseen: How many of the pool's river bets were called and not shown.
    """

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self.game: Game | None = None
        self.outcomes: list[Outcome] = []
        self.won, self.adjusted = WinRate(), WinRate()
        self.all_ins: Counter[str] = Counter()
        self.played, self.raised = Rate(), Rate()
        self.levels: dict[tuple[str, Fraction], Level] = {}
        self.folds: dict[tuple[str, str, str], BetRate] = {}
        self.bluffs: dict[tuple[str, str], BetRate] = {}
        self.unseen = 0
        for outcome in outcomes:
            self.add(outcome)

    def add(self, outcome: Outcome) -> None:
        """Counts one more hand.

        Raises:
            InputError: If it is of another game than those before it.
        """
        has_hero = outcome.seat is not None
        self._add(summary_of(outcome.hand, [outcome], has_hero=has_hero), None, "outcome")
        self.outcomes.append(outcome)

    def add_summary(self, summary: HandSummary, player: str | None = None) -> None:
        """Counts one more hand from its summary, for its hero or else for this screen name.

        Raises:
            InputError: If it is of another game than those before it.
        """
        self._add(summary, player, "summary")

    def _add(self, hand: HandSummary, player: str | None, argument: str) -> None:
        if self.game not in (None, hand.game):
            raise InputError(f"A {hand.game} hand cannot be added to {self.game} hands.", argument)
        self.game = hand.game
        if own := hand.own(player):
            self._add_result(hand, own)
        for bet in hand.bets:
            self._add_bet(bet, own.seat if own else None)

    def _add_result(self, hand: HandSummary, own: SeatSummary) -> None:
        self.won._add(own.won)
        self.adjusted._add(own.adjusted)
        self.played._add(own.played)
        self.raised._add(own.raised)
        if own.all_in:
            self.all_ins[own.all_in] += 1
        if hand.game == "tournament":
            return
        stakes = hand.currency, hand.big_blind
        level = self.levels.get(stakes) or self.levels.setdefault(stakes, Level())
        level.won._add(own.won)
        if own.won:
            level.money += own.net
        if own.cash_outs:
            level.cash_outs += own.cash_outs

    def _add_bet(self, bet: Bet, reader: int | None) -> None:
        who = "reader" if bet.defender == reader else "pool"
        folds = self.folds.setdefault((who, bet.street, bet.size), BetRate())
        folds._add_bet(bet, bet.reply == "fold")
        who = "reader" if bet.bettor == reader else "pool"
        # After a raise, or a fold, the hands that get shown are no fair sample of those that bet.
        if bet.street != "river" or (who == "pool" and bet.reply != "call"):
            return
        if bet.bluff is not None:
            self.bluffs.setdefault((who, bet.size), BetRate(of="bluffs"))._add_bet(bet, bet.bluff)
        elif who == "pool":
            self.unseen += 1
