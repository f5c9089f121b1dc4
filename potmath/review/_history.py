"""Judging a hand as it was played, in big blinds, up to the street that starts heads-up."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from potmath.betting import NO_RAKE, Rake
from potmath.cards import COMBO_HANDS, Card, combo_of, parse_cards, spell
from potmath.cards._deck import HANDS
from potmath.errors import InputError, blaming
from potmath.histories import Hand
from potmath.play import CALL, FOLD, Action, Betting
from potmath.play._actions import STREETS
from potmath.preflop_solver._menu import BLIND, place_after_flop
from potmath.preflop_solver._solve import Choice
from potmath.review import _grounds
from potmath.review._afresh import ToJudge, solved_afresh
from potmath.review._decision import Decision
from potmath.review._multiway import priced
from potmath.review._people import against_people
from potmath.review._preflop import usual_rake
from potmath.review._result import Review
from potmath.review._settings import Settings
from potmath.review._spot import HeadsUpSpot
from potmath.review._tracking import Step, Tracker, steps_of

_START_OF = {hand: place for place, hand in enumerate(HANDS)}
_CLEAR = 0.08  # of the pot
# Of the pot, as rules of thumb. The model of flops is rough for ranges as tight as a 4-bet's,
# and would have a dominated hand lose more than its call.
_LEAST_KEPT, _TIGHT_DOUBT = 0.12, 0.06
_LEFT = 0.1  # of the time
_A_HAIR, _MOST_DEAD = 0.001, 5  # big blinds
_USUAL_RATE, _CAPPED_BELOW, _HIGHEST_RATE = 0.05, 0.044, 0.1


def checked_seat(hand: Hand, seat: int | None) -> int:
    seat = hand.hero if seat is None else seat
    if seat is None:
        raise InputError("This history has no hero, so say which seat to judge.", "seat")
    if seat not in range(len(hand.seats)):
        raise InputError(f"This hand's seats run from 0 to {len(hand.seats) - 1}.", "seat")
    return seat


def hole_cards(hand: Hand, seat: int, given: str) -> tuple[Card, ...]:
    with blaming("cards"):
        held = parse_cards(given or hand.seats[seat].cards)
        if given and len(held) != 2:
            raise InputError(f"Give two cards, not {len(held)}.")
        others = [each.cards for at, each in enumerate(hand.seats) if at != seat]
        taken = {card for cards in (*hand.runouts, *others) for card in parse_cards(cards)}
        if clash := taken.intersection(held):
            raise InputError(f"{spell(sorted(clash))} is on the board or in another hand.")
    return held


def follow_table(
    review: Review, seat: int, held: tuple[Card, ...], settings: Settings, *, flop: bool = True
) -> Iterator[float]:
    """Adds the decisions up to the first street that starts heads-up, which becomes the `spot`.

    Without `flop`, it stops before the flop.
    """
    hand = review.history
    assert hand
    moves = [move.seat for street in hand.streets[: None if flop else 1] for move in street]
    last = max((at for at, mover in enumerate(moves) if mover == seat), default=-1)
    tracker, steps, board = Tracker(hand, settings.habits), steps_of(hand), tuple[Card, ...]()
    review.grounds += [_grounds.IN_CHIPS] * hand.tournament
    for step in steps:
        if step.move is None:
            continue
        if step.move > last:
            return
        if len(held) == 2 and step.board != board and len(step.betting.live) == 2:
            _start_spot(review, tracker, seat, held, [step, *steps])
            review.grounds.append(_grounds.like_pool(settings.pool))
            return
        board = step.board
        if step.betting.player == seat:
            decision = yield from _decision(hand, tracker, step, held, settings)
            review.decisions.append(decision._resting_on(*review.grounds))
        if step.move < last and len(held) == 2:
            yield from tracker.take(step)


def _decision(
    hand: Hand, tracker: Tracker, step: Step, held: tuple[Card, ...], settings: Settings
) -> Generator[float, None, Decision]:
    decision = Decision(held, step.board, step.betting, step.action, move=step.move)
    if len(held) != 2:
        reason = "The history does not show this seat's cards."
        return decision._resting_on(_grounds.not_judged(reason))
    if not step.board and step.betting.pot > _MOST_DEAD:
        reason = "So much extra money in the pot calls for raises that the solver does not have."
        return decision._resting_on(_grounds.not_judged(reason))
    if not step.board:
        decision = decision._resting_on(_grounds.preflop(usual_rake(hand)))
        if step.action == FOLD:  # Most folds are so clear that the exact amounts cannot matter.
            rough = _before_flop(decision, *(yield from tracker.choice(step, rough=True)))
            nearest = max(ev for action, ev in rough.evs.items() if action != FOLD)
            if nearest < -_CLEAR * step.betting.total_pot:
                return rough
        return _before_flop(decision, *(yield from tracker.choice(step, rough=False)))
    ranges = {seat: tracker.range(seat, step.board) for seat in step.betting.live}
    if len(ranges) > 2:
        decision = priced(decision, ranges, settings.habits, rake_of(hand))
    else:
        pair, betting = _pair(step.betting)
        assert step.action
        action = _capped(step.action, betting)
        both = tuple(ranges[seat] for seat in pair)
        moment = ToJudge(combo_of(*held), step.board, betting, both, rake_of(hand), action)
        work = solved_afresh(moment, settings.later)
        solved = yield from settings.cache._outcome((moment, settings.later), work)
        solved = against_people(solved, both, moment.rake, settings.habits)
        decision = replace(solved, hand=held, move=step.move)
    return decision._resting_on(_grounds.like_pool(settings.pool))


def _before_flop(decision: Decision, choice: Choice, taken: int | None) -> Decision:
    betting, start = decision.betting, _START_OF[COMBO_HANDS[combo_of(*decision.hand)]]
    evs, mix, frequencies = {FOLD: 0.0} if decision.action == FOLD else {}, {}, {}
    for at, (option, frequency) in enumerate(zip(choice.options, choice.frequencies, strict=True)):
        action = option
        if at == taken and decision.action:
            action = decision.action
        elif option.aggressive and not betting.may_wager:
            continue
        elif option.aggressive:
            total = max(Fraction(option.amount, BLIND), betting.least_wager)
            action = betting.wager(betting.effective_stack if option.all_in else total)
        if at == taken or action not in evs:
            evs[action], mix[action] = choice.evs[at][start], choice.shares[at][start]
            frequencies[action] = frequency
    error, pot = choice.error, float(betting.total_pot + betting.to_call)
    if CALL in evs and choice.turn.raises > 2 and betting.faced < betting.effective_stack:
        evs[CALL] = max(evs[CALL], _LEAST_KEPT * pot - float(betting.to_call))
        error += _TIGHT_DOUBT * pot
    # Only an unfinished solve lets an option that it leaves beat its main one by a little.
    main = evs[max(mix, key=mix.__getitem__)]
    for action, share in mix.items():
        if share < _LEFT and 0 <= evs[action] - main <= choice.error and action != FOLD:
            evs[action] = main - _A_HAIR
    return replace(decision, evs=evs, mix=mix, frequencies=frequencies, error=error)


def rake_of(hand: Hand) -> Rake:
    """The rule that the hand's rake points to. A share well under the usual one has met a cap."""
    if not hand.rake:
        return NO_RAKE
    rate, taken = float(hand.rake / hand.pot), round(hand.in_blinds(hand.rake), 2)
    if rate < _CAPPED_BELOW:
        return Rake(_USUAL_RATE, taken)
    return Rake(min(round(rate * 200) / 200, _HIGHEST_RATE), max(taken, usual_rake(hand).cap or 0))


def _pair(table: Betting) -> tuple[list[int], Betting]:
    """The two seats that are left, out of position first, and their betting alone."""
    pair = sorted(table.live, key=lambda seat: place_after_flop(table, seat))
    stack, player = table.effective_stack, pair.index(table.player)
    bets = tuple(min(table.bets[seat], stack) for seat in pair)
    dead = table.total_pot - sum(table.bets[seat] for seat in pair)
    waiting = tuple(pair.index(seat) for seat in table.waiting if seat in pair)
    start = Betting.postflop(dead, [stack] * 2)
    betting = start._replace(bets=bets, player=player, waiting=waiting, faced=max(bets))
    return pair, betting._replace(last_raise=max(bets) - min(bets))


def _capped(action: Action, betting: Betting) -> Action:
    if not action.aggressive:
        return action
    return betting.wager(action.amount) if betting.may_wager else CALL


def _start_spot(
    review: Review, tracker: Tracker, seat: int, held: Sequence[Card], steps: Sequence[Step]
) -> None:
    hand, (board, table, *_) = review.history, steps[0]
    assert hand
    pair = sorted(table.live, key=lambda each: place_after_flop(table, each))
    oop, ip = (tracker.range(each, board) for each in pair)
    spot = HeadsUpSpot(
        held,
        hand.board,
        oop,
        ip,
        table.pot,
        [table.stacks[each] for each in pair],
        seat=pair.index(seat),
        start=STREETS[len(board)],
        rake=rake_of(hand),
        big_blind=1,
    )
    for step in steps:
        if step.action:
            if not spot.betting.waiting or step.betting.player != pair[spot.betting.player]:
                break  # a fold out of turn
            action = step.action
            spot = spot.after(CALL if action.aggressive and not spot.betting.may_wager else action)
    review.spot, review.first_move = spot, steps[0].move
