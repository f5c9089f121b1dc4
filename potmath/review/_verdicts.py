"""The decisions of one street of a review: the solver's verdict, or else a plain price."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from potmath.cards import Combo, combo_of
from potmath.equity._heads_up import equities
from potmath.hands._selection import Selection
from potmath.play import CALL, CHECK, FOLD
from potmath.review import _grounds
from potmath.review._cost import LEAST_HELD
from potmath.review._decision import Decision
from potmath.review._explain import Called
from potmath.review._grounds import Ground
from potmath.review._result import Review, Stage
from potmath.review._spot import HeadsUpSpot
from potmath.review._study import Study
from potmath.value_betting import bet_ev, check_ev


def decision_at(
    review: Review, place: int, index: int, study: Study | None, fresh: Decision | None
) -> Decision:
    """At a stage after `index` of its street's actions. A `fresh` verdict outranks any other."""
    spot, stages = review.spot, review.stages
    assert spot
    if fresh:
        grounds = (each for each in stages[place].grounds if each != _grounds.NO_LATER_BETS)
        decision = replace(fresh, hand=spot.hand, stage=place)._resting_on(*grounds)
    else:
        decision = _decision(spot, stages, place, index, study)
    acts = sum(bool(stage.act) for stage in stages[: place + 1])
    move = None if review.first_move is None else review.first_move + acts
    shared = (ground for ground in review.grounds if ground.name != "unsolved")
    return replace(decision, move=move, big_blind=spot.big_blind)._resting_on(*shared)


def _decision(
    spot: HeadsUpSpot, stages: Sequence[Stage], place: int, index: int, study: Study | None
) -> Decision:
    stage, act = stages[place], stages[place + 1].act if place + 1 < len(stages) else None
    action = act.action if act else None
    solved = study.decisions.get(index) if study else None
    wagers = bool(action and action.aggressive)
    called = _called(spot, stages, place, study.calls.get(index) if study else None, wagers=wagers)
    plain = Decision(spot.hand, stage.board, stage.betting, action)
    # The solver's EVs are against its own range for their bet, so a read of that bet outranks them.
    if stage.price and not wagers and (not solved or _is_read(stage, spot.seat)):
        decision = replace(plain, evs={FOLD: 0.0, CALL: stage.price.ev})._resting_on(*stage.grounds)
    elif solved and study:
        decision = solved._resting_on(*_solver_grounds(spot, stages, place, study, wagers=wagers))
    elif action and called and not stage.price:
        pot, rake = stage.betting.pot, spot.rake
        betting = bet_ev(pot, action.amount, called.share, called.beaten, rake=rake)
        evs = {CHECK: float(check_ev(pot, stage.equity, rake)), action: float(betting)}
        # A bet is valued against the calls, so the reply counts among its grounds.
        grounds = list(stages[min(place + 2, len(stages) - 1)].grounds)
        if len(stage.board) < 5 or spot.seat == 0:
            grounds.append(_grounds.NO_LATER_BETS)
        decision = replace(plain, evs=evs)._resting_on(*grounds)
    else:
        decision = plain._resting_on(
            _grounds.not_judged("Only a solve of this street can value it.")
        )
    return replace(decision, hand=spot.hand, equity=stage.equity, called=called, stage=place)


def _solver_grounds(
    spot: HeadsUpSpot, stages: Sequence[Stage], place: int, study: Study, *, wagers: bool
) -> Iterator[Ground]:
    stage, hand = stages[place], combo_of(*spot.hand)
    yield from (ground for ground in stage.grounds if ground != _grounds.NO_LATER_BETS)
    yield from _grounds.how_solved(study.game, len(stage.board))
    if study.short_of_target:
        yield _grounds.CUT_SHORT
    held, started = (each.ranges[spot.seat].weights for each in (stage, stages[0]))
    if hand not in started:
        yield _grounds.OUTSIDE_RANGE
    elif held.get(hand, 0) < LEAST_HELD * started[hand]:
        yield _grounds.UNREACHED_HAND
    known = stages[: place + (3 if wagers else 1)]
    if any(each.board == stage.board and _is_read(each, spot.seat) for each in known):
        yield _grounds.READ_UNUSED


def _is_read(stage: Stage, seat: int) -> bool:
    """Whether the opponent's range was narrowed here to hands that were named."""
    act = stage.act
    is_theirs = act is not None and act.before.player != seat and stage.kept is not None
    return is_theirs and act is not None and isinstance(act.keep, Selection)


def _called(
    spot: HeadsUpSpot,
    stages: Sequence[Stage],
    place: int,
    calls: Mapping[Combo, float] | None,
    *,
    wagers: bool,
) -> Called | None:
    """`calls` are the solver's, which a read of the reply outranks."""
    stage, hand = stages[place], combo_of(*spot.hand)
    theirs = stage.ranges[1 - spot.seat].without(spot.hand)
    for reply in stages[place + 2 : place + 3] if wagers else ():
        if reply.act and reply.kept is not None and (not calls or _is_read(reply, spot.seat)):
            if reply.act.action == CALL:
                calls = reply.kept
            elif reply.act.action == FOLD:
                calls = {combo: 1 - reply.kept.get(combo, 0) for combo in theirs.weights}
    if calls is None:
        return None
    calling = theirs.scaled(calls)
    beaten = equities([hand], calling.weights, stage.board).get(hand, 0.0)
    return Called(min(calling.combos / theirs.combos, 1), min(beaten, 1))


def not_narrowed(stages: Sequence[Stage], seat: int) -> list[Ground]:
    """Putting chips in says most about a range, so the last such action must have narrowed it."""
    theirs = [(s.act.action.kind, s.kept) for s in stages if s.act and s.act.before.player != seat]
    unsaid = ""
    for kind, kept in theirs:
        if kept is not None and kind != "check":
            unsaid = ""
        elif kind in ("bet", "raise", "call"):
            unsaid = kind
    if not unsaid:
        return []
    if all(kept is None for _, kept in theirs):
        warning = "This counts every hand that they started with, as if all would play this way."
        return [Ground("not-narrowed", "Their range was never narrowed.", warning)]
    warning = f"This counts every hand that they had before that {unsaid}."
    return [Ground("not-narrowed", f"Their last {unsaid} was not narrowed.", warning)]
