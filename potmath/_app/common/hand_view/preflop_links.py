"""A hand in the calculators of its first street and its pots.

No link is made to one that cannot describe the table.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from potmath._app.common.hand_view.steps import ReplayStep
from potmath._app.views.actions import Link
from potmath.errors import InputError
from potmath.histories import Hand, Move
from potmath.play import TABLE_SIZES, Betting, chips_text, seat_names, settle
from potmath.review import usual_rake
from potmath.tournament import MOST_ALL_IN, MOST_SEATS

_DEEPEST_PUSH = 20  # big blinds
_MOST_SOLVED = 9  # seats


def _writer(hand: Hand, amounts: Iterable[Fraction]) -> Callable[[Fraction], str]:
    """In big blinds if each amount is exact in them, and otherwise in the table's own unit."""
    blinds = [hand.in_blinds(amount) for amount in amounts]
    exact = all(Fraction(chips_text(amount)) == amount for amount in blinds)
    return lambda chips: chips_text(hand.in_blinds(chips) if exact else chips)


def preflop_link(hand: Hand, steps: Sequence[ReplayStep], hero: int, cards: str) -> Link | None:
    """To the solver, at the seat's last decision before the flop."""
    turns = [(step, step.move) for step in steps if step.move and not step.street]
    own = [place for place, (_, move) in enumerate(turns) if move.seat == hero]
    if not own or len(hand.seats) > _MOST_SOLVED or not _is_by_the_book(hand, turns[: own[-1] + 1]):
        return None
    *earlier, last = (move for _, move in turns[: own[-1] + 1])
    stacks, stakes = [seat.stack for seat in hand.seats], [Fraction(each) for each in hand.stakes]
    written = _writer(hand, [*stacks, *stakes, *(m.action.amount for m in (*earlier, last))])
    names, rake = seat_names(len(stacks)), usual_rake(hand)

    def said(move: Move) -> str:
        action = move.action
        verb = f"raises to {written(action.amount)}" if action.aggressive else f"{action.kind}s"
        return f"{names[move.seat]} {verb}"

    forced = {name: written(chips) for name, chips in zip(hand.stakes._fields, stakes, strict=True)}
    fields = {
        "actions": ", ".join(map(said, earlier)),
        "seat": names[hero],
        "rake": f"{100 * rake.rate:g}%" if rake.rate else "",
        "rake_cap": f"{chips_text(Fraction(rake.cap))}bb" if rake.cap else "",
        "hand": cards,
        "players": str(len(stacks)),
        "stacks": " ".join(map(written, stacks)),
        **{name: text for name, text in forced.items() if text != "0" or name == "small_blind"},
    }
    return Link("Solve this spot", "solve-preflop", fields)


def push_fold_link(hand: Hand, steps: Sequence[ReplayStep], hero: int, cards: str) -> Link | None:
    """To a short tournament seat's first decision, the last step, after only folds and shoves."""
    turns = [(step, step.move) for step in steps if step.move and not step.street]
    own = next((place for place, (_, move) in enumerate(turns) if move.seat == hero), None)
    if (
        not hand.tournament
        or own != len(turns) - 1
        or own is None
        or len(hand.seats) > MOST_SEATS
        or hand.stakes.straddle
    ):
        return None
    played = [(step, move.seat) for step, move in turns[:own] if move.action.kind != "fold"]
    stacks, seats = [seat.stack for seat in hand.seats], [*(seat for _, seat in played), hero]
    rivals = [stacks[seat] for seat in range(len(stacks)) if seat > hero or seat in seats[:-1]]
    if (
        any(step.after.behind(seat) for step, seat in played)
        or len(seats) > MOST_ALL_IN
        or not rivals
        or hand.in_blinds(min(stacks[seats[0]], max(rivals))) > _DEEPEST_PUSH
        or not _is_by_the_book(hand, turns[: own + 1])
    ):
        return None
    names, bounties = seat_names(len(stacks)), hand.bounties
    forced = hand.stakes._asdict().items()
    fields = {
        "stacks": " ".join(map(chips_text, stacks)),
        **{name: chips_text(chips) for name, chips in forced if chips or name == "small_blind"},
        "situation": " ".join(names[seat] for seat in seats),
        "hand": cards,
        "bounties": " ".join(map(chips_text, bounties)) if any(bounties) else "",
    }
    return Link("Push or fold", "push-fold", fields)


def _is_by_the_book(hand: Hand, turns: Sequence[tuple[ReplayStep, Move]]) -> bool:
    """The calculator knows no newcomer's blind, dead button or fold out of turn."""
    try:
        betting = Betting.preflop([seat.stack for seat in hand.seats], hand.stakes)
        for step, move in turns:
            real = step.before
            if (betting.player, betting.pot, betting.bets) != (move.seat, real.pot, real.bets):
                return False
            betting = betting.after(move.action)
    except InputError:
        return False
    return True


def pots_link(hand: Hand, steps: Sequence[ReplayStep]) -> Link | None:
    """To the worth of each hand in an all-in pot, as the betting ended."""
    last = next((step for step in reversed(steps) if step.move), steps[0])
    end = last.after
    if len(end.live) < 2 or all(map(end.behind, end.live)):
        return None
    put_in = [paid + bet for paid, bet in zip(end.paid, end.bets, strict=True)]
    folded = set(end.folded)
    if dead := end.total_pot - sum(put_in):  # stands as one more seat, which folded
        folded.add(len(put_in))
        put_in.append(dead)
    if len(put_in) not in TABLE_SIZES or settle(put_in, folded).pots != end.settlement().pots:
        return None
    cards = [hand.seats[seat].cards for seat in end.live]
    known = all(len(each) == 4 for each in cards)
    fields = {
        "put_in": " ".join(map(_writer(hand, put_in), put_in)),
        "folded": " ".join(str(seat + 1) for seat in sorted(folded)),
        "player": cards if known else "",
        "board": last.board if known else "",
    }
    return Link("Value the all-in" if known else "Split the pots", "pots", fields)
