"""Judging many hands, the quick parts and the large pots first."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from potmath._pauses import finish
from potmath.cards import spell
from potmath.histories import Hand
from potmath.histories.session import HandSummary
from potmath.leaks._spots import Occasion, occasions
from potmath.leaks._verdicts import JudgedPart, Option, Part, Verdict, choice_of, shares_of
from potmath.play import Action
from potmath.review import Decision, Pool, Review, StreetCache
from potmath.review._follow import follow
from potmath.review._history import checked_seat, follow_table, hole_cards
from potmath.review._settings import Settings

if TYPE_CHECKING:  # A browser has no use for it, and would have to fetch it.
    from concurrent.futures import Executor

_BATCHES = {"preflop": 10, "postflop": 1}  # hands that are sent to an executor at once


class Task(NamedTuple):
    """One part of one hand, to be judged."""

    hand: Hand
    part: Part


def tasks_of(hands: Iterable[Hand]) -> list[Task]:
    """Every hero's play before the flop, and then after it, from the largest pot down.

    A hand that comes twice counts once, and one with no hero is left out.
    """
    own = {hand.key or id(hand): hand for hand in hands if hand.hero is not None}.values()
    later = [
        hand
        for hand in own
        if any(move.seat == hand.hero for street in hand.streets[1:] for move in street)
    ]
    later.sort(key=lambda hand: -hand.in_blinds(hand.pot))
    return [*(Task(hand, "preflop") for hand in own), *(Task(hand, "postflop") for hand in later)]


def keys_to_judge(summaries: Iterable[HandSummary]) -> dict[Part, list[str]]:
    """The same order for hands that are not at hand, with the latest first before the flop."""
    own = [hand for hand in summaries if hand.has_hero]
    own.sort(key=lambda hand: str(hand.time or ""), reverse=True)
    later = sorted((hand for hand in own if hand.seats[0].stage), key=lambda hand: -hand.pot)
    return {"preflop": [hand.key for hand in own], "postflop": [hand.key for hand in later]}


def judge_steps(task: Task, pool: Pool = "low-stakes") -> Generator[float, None, JudgedPart]:
    """Judges one task, pausing often. The verdicts are those of `potmath.review.review`."""
    hand, part = task
    seat, is_later = checked_seat(hand, None), part == "postflop"
    settings, review = Settings("real", "sketch", pool, StreetCache()).checked(), Review(None, hand)
    held = hole_cards(hand, seat, "")
    yield from follow_table(review, seat, held, settings, flop=is_later)
    yield from follow(review, settings)
    kinds = list(occasions(hand))
    verdicts = tuple(
        _verdict(decision, decision.move, decision.action, kinds[decision.move])
        for decision in review.decisions
        if decision.action and decision.move is not None and bool(decision.board) == is_later
    )
    won = sum(win.amount for win in hand.wins if win.seat == seat)
    share = won and not is_later and won / sum(win.amount for win in hand.wins)
    rake, time = (
        float(hand.in_blinds(hand.rake * Fraction(share))),
        hand.time and hand.time.isoformat(),
    )
    name, position = hand.seats[seat].name, hand.positions[seat]
    return JudgedPart(
        hand.key, part, time or "", name, position, spell(held), round(rake, 3), verdicts
    )


def _verdict(decision: Decision, move: int, action: Action, occasion: Occasion) -> Verdict:
    def words(option: Action) -> str:
        return str(option._replace(amount=round(option.amount, 2)))

    def valued(option: Action) -> Option:
        share = round(decision.mix.get(option, 0), 3) if decision.mix else None
        ev, grade = round(decision.evs[option], 3), replace(decision, action=option).grade
        return Option(words(option), choice_of(option), ev, share, grade)

    is_told = decision.mistake or bool(decision.board)
    return Verdict(
        move,
        decision.street,
        occasion.spot,
        occasion.pot,
        choice_of(action),
        occasion.checked,
        spell(decision.board),
        words(action),
        words(decision.best) if decision.best else "",
        round(decision.loss, 3),
        round(decision.error, 3),
        decision.grade,
        shares_of(decision.mix),
        decision.why if is_told else "",
        decision.lesson if is_told else "",
        tuple(map(valued, sorted(decision.evs, key=lambda each: (choice_of(each), each.amount)))),
    )


def judge_tasks(
    tasks: Sequence[Task], executor: "Executor | None" = None, *, pool: Pool = "low-stakes"
) -> Iterator[JudgedPart]:
    """Each task's result, in order. Any `concurrent.futures` executor can share the work."""
    if executor is None:
        yield from (finish(judge_steps(task, pool)) for task in tasks)
        return
    batches: list[list[Task]] = []
    for task in tasks:
        if not batches or len(batches[-1]) >= _BATCHES[task.part]:
            batches.append([])
        batches[-1].append(task)
    futures = [executor.submit(_judge_batch, batch, pool) for batch in batches]
    try:
        for future in futures:
            yield from future.result()
    finally:
        for future in futures:
            future.cancel()


def _judge_batch(tasks: Sequence[Task], pool: Pool) -> list[JudgedPart]:
    return list(judge_tasks(tasks, pool=pool))
