"""One hand, as it was played."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction

from potmath.histories._parts import Moment, Move, Payment, Post, Seat, WonPot
from potmath.histories._table import best, opening, turned_to
from potmath.play import TABLE_SIZES, Stakes, seat_names

_BOARD_LETTERS = (0, 6, 8, 10)  # by street


@dataclass(frozen=True, slots=True)
class Hand:
    """A finished hand whose money adds up. Other fields give a seat by its place in `seats`.

    Attributes:
        site: Such as `PokerStars`.
        id: The site's number for the hand, which may hold letters or be empty.
        time: As the file first gives it, in whatever zone that is, or in UTC if it has an offset.
        tournament: Whether the amounts are tournament chips.
        currency: A code such as `USD`. Empty for chips, play money, or if the file does not say.
        stakes: The table's forced bets. `posts` has what was really put in.
        seats: Those dealt in, in the order that they act before the flop without a straddle.
        button: The seat that acts last after the flop.
        hero: The seat whose history this is, if the file says.
        posts: The antes and blinds.
        added: What the site put into the pot, such as a cash drop.
        streets: The moves before the flop, and on each later street that was dealt.
        runouts: Each board in full: one, unless the hand was run more than once.
        showdown: The seats still in at the end, if there were two or more.
        returned: The bet that nobody matched, if there was one.
        pot: After that is returned, and before rake.
        rake: With every other fee.
        wins: What each winner took from the pot, after rake.
        cash_outs: What the site paid a seat for a cash-out or insurance. A charge is negative.
        text: This hand's part of the history, names included. `read` makes the same hand of it.
        key: Tells this hand from all others, however and whenever it is read. It holds no name.
        side_bets: What seats paid one another outside the pot, such as a 7-2 bounty. A loss is
            negative.
        bounties: The whole amount on each seat's head as the hand starts, in the buy-in's money,
            if the file prints any. In a progressive knockout, half of it is paid at once.
    """

    site: str
    id: str
    time: datetime | None
    tournament: bool
    currency: str
    stakes: Stakes
    seats: tuple[Seat, ...]
    button: int
    hero: int | None
    posts: tuple[Post, ...]
    added: Fraction
    streets: tuple[tuple[Move, ...], ...]
    runouts: tuple[str, ...]
    showdown: tuple[int, ...]
    returned: Payment | None
    pot: Fraction
    rake: Fraction
    wins: tuple[Payment, ...]
    cash_outs: tuple[Payment, ...]
    text: str = field(repr=False, compare=False)
    key: str = field(default="", repr=False, compare=False)
    side_bets: tuple[Payment, ...] = ()
    bounties: tuple[Fraction, ...] = ()

    @property
    def board(self) -> str:
        """The first runout, such as `Ks7h2d`."""
        return self.runouts[0]

    @property
    def net(self) -> dict[str, Fraction]:
        """Each name's result, with cash-outs and side bets."""
        return {seat.name: seat.net for seat in self.seats}

    @property
    def pots(self) -> tuple[WonPot, ...]:
        """The main pot, then each side pot. They are worked out by a replay."""
        *_, end = self.replay()
        pots = end.betting.settlement().pots
        return tuple(WonPot(*pot, self._winners(pot.eligible)) for pot in pots)

    @property
    def positions(self) -> list[str]:
        """Each seat's name at the table, like `BTN`."""
        places, players = self._places()
        return [seat_names(players)[place] for place in places]

    def in_blinds(self, chips: Fraction) -> Fraction:
        """An amount in big blinds."""
        return chips / Fraction(self.stakes.big_blind)

    def _places(self) -> tuple[list[int], int]:
        """Each seat's place at a table that has both blinds, and the size of that table."""
        count = len(self.seats)
        if (
            self.button == count - 2 and TABLE_SIZES[0] < count < TABLE_SIZES[-1]
        ):  # the small blind is dead
            return [*range(count - 1), count], count + 1
        return list(range(count)), count

    def replay(self) -> Iterator[Moment]:
        """The table before each move, and at the end of each street."""
        stacks, big_blind = [seat.stack for seat in self.seats], self.stakes.big_blind
        played = bool(self.streets[0])
        betting = opening(stacks, self.posts, big_blind, self.button, self.added, played=played)
        for street, moves in enumerate(self.streets):
            board = self.board[: _BOARD_LETTERS[street]]
            betting = betting.next_street() if street else betting
            for move in moves:
                betting = turned_to(move.seat, betting)
                yield Moment(street, board, betting, move)
                betting = betting._played(move.action)
            yield Moment(street, board, betting, None)

    def _winners(self, eligible: tuple[int, ...]) -> tuple[int, ...]:
        paid = {payment.seat for payment in (*self.wins, *self.cash_outs)}
        seats = [seat for seat in eligible if seat in paid] or eligible
        cards = [seat.cards for seat in self.seats]
        if len(seats) == 1 or any(len(cards[seat]) < 4 for seat in seats):
            return tuple(seats)
        return tuple(sorted({seat for run in self.runouts for seat in best(seats, cards, run)}))
