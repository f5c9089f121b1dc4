"""The judge: a hand goes in, and each decision comes out with its options and what it cost.

Give `review` a `Hand` from `potmath.histories`, or a `HeadsUpSpot` of your own. Here aces check
back the river against a hand that would have called half the time:

>>> spot = HeadsUpSpot("AsAh", "Ks7h2d9c3s", "QQ", "AA, 65s", 100, 100, seat=1, start="river")
>>> worst = review(spot.after("check, check")).costliest
>>> str(worst.best), round(worst.loss)
('bet 100', 50)
"""

from collections import deque
from collections.abc import Iterator
from itertools import chain

from potmath.errors import InputError
from potmath.histories import Hand
from potmath.review._cache import StreetCache
from potmath.review._cost import judge
from potmath.review._decision import Decision, Grade
from potmath.review._explain import Called
from potmath.review._follow import follow
from potmath.review._grounds import Ground, like_pool
from potmath.review._history import checked_seat, follow_table, hole_cards
from potmath.review._pools import Pool
from potmath.review._preflop import usual_rake
from potmath.review._ranges import range_of, range_steps, ranges_at
from potmath.review._result import CallValue, Narrow, Review, SolvedStreet, Stage
from potmath.review._settings import Settings
from potmath.review._spot import Act, HeadsUpSpot, Keep
from potmath.solver import Later

__all__ = [
    "Act",
    "CallValue",
    "Called",
    "Decision",
    "Grade",
    "Ground",
    "HeadsUpSpot",
    "Keep",
    "Narrow",
    "Pool",
    "Review",
    "SolvedStreet",
    "Stage",
    "StreetCache",
    "judge",
    "range_of",
    "range_steps",
    "ranges_at",
    "review",
    "review_steps",
    "usual_rake",
]


def review(
    hand: Hand | HeadsUpSpot,
    seat: int | None = None,
    *,
    cards: str = "",
    narrow: Narrow | None = None,
    later: Later | None = None,
    pool: Pool = "low-stakes",
) -> Review:
    """The verdicts on one player's decisions. A history's amounts come out in big blinds.

    It runs on one thread, and both ends can be pickled, so it suits a process pool.

    Args:
        hand: A hand as it was played, or a spot.
        seat: A history's seat to judge, as a place in its `seats`. By default its `hero`.
        cards: That seat's hole cards, if the history hides them.
        narrow: What narrows a range at an action that has no `keep` of its own, once two players
            are left. By default `real` for a history, and `solver` for a spot.
        later: How a flop's solve treats the later streets. By default a history's is a sketch,
            whose close mistakes a quick flop confirms, and a spot's is quick.
        pool: Whose play real ranges are like.

    Raises:
        InputError: If the seat is not at the table, or the cards and ranges cannot be dealt.
    """
    steps = review_steps(hand, seat, cards=cards, narrow=narrow, later=later, pool=pool)
    return deque(steps, maxlen=1).pop()


def review_steps(
    hand: Hand | HeadsUpSpot,
    seat: int | None = None,
    *,
    cards: str = "",
    narrow: Narrow | None = None,
    later: Later | None = None,
    pool: Pool = "low-stakes",
    cache: StreetCache | None = None,
) -> Iterator[Review]:
    """The same as `review`, pausing often. Each step adds to the same object.

    With a `cache`, a street that an earlier review solved is not solved again.
    """
    cache = cache or StreetCache()
    if isinstance(hand, Hand):
        settings = Settings(narrow or "real", later or "sketch", pool, cache).checked()
        seat, result = checked_seat(hand, seat), Review(None, hand)
        table = follow_table(result, seat, hole_cards(hand, seat, cards), settings)
    elif seat is None and not cards:
        settings = Settings(narrow or "solver", later or "quick", pool, cache).checked()
        result, table = Review(hand), iter(())
        result.grounds += [like_pool(pool)] * (narrow == "real")
    else:
        raise InputError("A spot has its own seat and cards.", "cards" if cards else "seat")
    for progress in chain(table, follow(result, settings)):
        result.progress = progress
        yield result
    result.finished, result.progress = True, 1.0
    yield result
