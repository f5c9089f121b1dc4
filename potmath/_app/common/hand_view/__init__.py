"""One view of a hand: its table, its graded actions, and the chosen one's verdict and ranges.

A page keeps an `OpenedHands` in its state, and then:

    opened = hands.open(hand, known=verdicts)
    yield from opened.work(answer)  # optional: `blocks` can be called at any time
    blocks = opened.blocks(step, "step")

`HandView` is the same view of any `Story`, such as the review's spot.
"""

from potmath._app.common.hand_view.opened import OpenedHand, OpenedHands
from potmath._app.common.hand_view.story import Story
from potmath._app.common.hand_view.view import HandView

__all__ = ["HandView", "OpenedHand", "OpenedHands", "Story"]
