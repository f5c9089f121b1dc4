"""A draw's outs, the odds of hitting them, and the bet that they can call."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import Any

from potmath._app.calculators.draws import report
from potmath._app.forms.amounts import POT
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, DEAD, HAND, RangeField
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.framework.doubts import Doubt
from potmath._app.views.blocks import Block
from potmath.cards import CARD_NAMES, Card, combo_of
from potmath.draws import count_outs, finish_chance, largest_call, outs_against, rule_of_thumb
from potmath.equity import equity
from potmath.evaluator import strengths
from potmath.hands import MADE, class_named, classes_of
from potmath.numbers import Chips, Share
from potmath.ranges import Range

FLOP_OR_TURN = replace(BOARD, hint="A flop or a turn, like Ks 7h 2d.", counts=(3, 4))
VERSUS = RangeField("versus", "Against", "A hand or a range, to find tainted outs.", optional=True)
ANY_POT = replace(POT, hint="For the largest call in chips.", optional=True)
_MADE_HAND = Doubt("made-hand", "You may be ahead without improving.")


def compute(form: Form) -> Answer:
    hand, board, dead = form[HAND], form[FLOP_OR_TURN], form.get(DEAD) or ()
    versus, pot = form.get(VERSUS), form.get(ANY_POT)
    outs, classes = count_outs(hand, board, dead), classes_of(hand, board)
    values: dict[str, Any] = {"made": classes[0].name, "draws": [c.name for c in classes[1:]]}

    if versus is None:
        odds, finish = outs.odds(), finish_chance(hand, board, dead)
        calls = report.CallShares(odds.next_card, odds.by_river, pot)
        values |= {
            "unseen": outs.unseen,
            "cards": {made.name: _names(cards) for made, cards in outs.strong.items()},
            "pair_outs": outs.odds(weak=True).outs - odds.outs,
            "finish": finish,
        }

        def blocks() -> Iterator[Block]:
            return report.alone(classes, outs, finish, calls)

    else:
        against = outs_against(hand, board, versus, dead)
        own = Range({combo_of(*hand): 1})
        showdown = equity([own, versus], board, dead, exact=True)
        odds, share = against.odds, showdown.equity[0]
        level = _level_share(hand, board, versus.without(hand + board + dead))
        standing = report.ShowdownShares(against.ahead, level, showdown.tie[0])
        # Only a draw is priced by its next card, and a lead then is not worth more than its equity.
        # With one card to come, a split pot is worth its share though it is not an out.
        by_outs = standing.drawing and outs.to_come == 2
        calls = report.CallShares(min(odds.next_card, share) if by_outs else share, share, pot)
        clean, tainted = against.split(outs)
        values |= {
            "unseen": against.unseen,
            "clean": _names(clean),
            "tainted": _names(tainted),
            "ahead": against.ahead,
            "level": level,
            "equity": share,
        }
        if against.chasing:
            values["outs_when_behind"] = against.chasing.outs

        def blocks() -> Iterator[Block]:
            return report.opposed(classes, outs, against, standing, calls, single=bool(versus.hand))

    values = {
        **odds._asdict(),
        "rule_next_card": rule_of_thumb(odds.outs),
        "rule_by_river": rule_of_thumb(odds.outs, outs.to_come),
        **_call_values("largest_call", calls.one_card, pot),
        **_call_values("largest_all_in", calls.all_in, pot),
        **values,
    }
    strong = MADE.index(classes[0]) <= MADE.index(class_named("top pair"))
    return Answer(values, blocks, [_MADE_HAND] if strong and versus is None else [])


def _level_share(hand: tuple[Card, ...], board: tuple[Card, ...], versus: Range) -> float:
    now = strengths(board)
    level = versus.only(combo for combo in versus.weights if now[combo] == now[combo_of(*hand)])
    return level.combos / versus.combos


def _names(cards: tuple[Card, ...]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def _call_values(name: str, share: Share, pot: Chips | None) -> dict[str, Chips | None]:
    """None stands for any bet at all, since JSON has no infinity."""
    bet = largest_call(share)
    sizes = {name: bet} if pot is None else {name: bet, f"{name}_chips": bet * pot}
    return {key: None if size == inf else size for key, size in sizes.items()}


CALCULATOR = Calculator(
    name="draws",
    title="Draw odds",
    summary="A draw's outs, its exact odds, and the largest bet that it can call.",
    fields=(HAND, FLOP_OR_TURN, VERSUS, ANY_POT, DEAD),
    example={"hand": "7h6h", "board": "Kh8h5c", "pot": "100"},
    compute=compute,
)
