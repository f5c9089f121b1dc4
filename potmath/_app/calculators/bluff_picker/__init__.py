"""The bluff picker: which hands of a range are the best bluffs, and how many it can bet."""

from collections.abc import Mapping
from math import isclose
from typing import Any

from potmath._app.calculators.bluff_picker.fields import CALLS, HAND, RANGE, REALISED, VALUE, VERSUS
from potmath._app.calculators.bluff_picker.report import Picks, blocks
from potmath._app.common.range_doubts import thin, typical
from potmath._app.forms.amounts import BET, POT, RAKE, RAKE_CAP, rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, SQUARE
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.framework.doubts import NO_LATER_BETS, Doubt
from potmath._app.views.cards import symbols
from potmath._app.views.formats import percent
from potmath.cards import CARD_NAMES, COMBO_CARDS, COMBO_HANDS, COMBO_NAMES, Combo, combo_of, spell
from potmath.decisions import Bluffs, barrel_cards, rank_bluffs, spare_folds
from potmath.errors import InputError
from potmath.ranges import Range

_NO_CALLS = Doubt(
    "no-calls", "They never call.", "None of their hands continues, so every bet wins the pot."
)
_LISTED = 12
_FAR_MORE = 2  # times the count


def compute(form: Form) -> Answer:
    calls = CALLS.shares(form) or Range({})
    if _looks_weighed_already(calls, form[VERSUS]):
        form.warn(
            "The hands that continue look like a range copied from a solve. Here a weight is the "
            "share of that hand which continues, so their range's own weights now count twice. "
            "The solver's link to the bluff picker carries the true shares."
        )
    bluffs = rank_bluffs(
        form[RANGE],
        form[VERSUS],
        calls,
        form[BOARD],
        form[POT],
        form[BET],
        value=VALUE.shares(form),
        realised=form[REALISED],
        rake=rake_of(form),
    )
    spare = spare_folds(bluffs.candidates, form[POT], form[BET], rake_of(form))
    listed, hand = _listed(spare), _chosen_hand(form, bluffs, next(iter(spare), None))
    wanted = list(listed) if hand is None else [*listed, hand]
    picks = Picks(bluffs, spare, listed, barrel_cards(wanted, bluffs.calls, form[BOARD]), hand)
    values: dict[str, Any] = {
        "value_combos": bluffs.value.combos,
        "bluff_combos": bluffs.carried,
        "chosen": {COMBO_NAMES[combo]: weight for combo, weight in bluffs.chosen.weights.items()},
        "candidates": {
            COMBO_NAMES[combo]: each._asdict() | {"gain": each.gain, "spare_folds": spare[combo]}
            for combo, each in bluffs.candidates.items()
        },
        "next_cards": {
            COMBO_NAMES[combo]: [CARD_NAMES[card] for card in cards.ahead + cards.drawing]
            for combo, cards in picks.barrels.items()
        },
    }
    doubts = typical(form.text(RANGE), form.text(VERSUS)) + thin(form[VERSUS].without(form[BOARD]))
    if not bluffs.calls:
        doubts.append(_NO_CALLS)
    elif (gaining := _gaining(form, bluffs)).combos > _FAR_MORE * max(bluffs.carried, 1):
        doubts.append(_easy_target(gaining.combos / _candidates(form, bluffs).combos))
    if len(form[BOARD]) < 5:
        doubts.append(NO_LATER_BETS)
    return Answer(values, lambda: blocks(form, picks), doubts)


def _looks_weighed_already(calls: Range, versus: Range) -> bool:
    """Whether no share is above its hand's own weight, and a part-held hand's is the same."""
    pairs = [(share, versus.weights[combo]) for combo, share in calls.weights.items()]
    copied = any(held < 0.9 and isclose(share, held, rel_tol=0.02) for share, held in pairs)
    return copied and all(share <= held + 0.002 for share, held in pairs)


def _candidates(form: Form, bluffs: Bluffs) -> Range:
    hands, value = form[RANGE].weights, bluffs.value.weights
    return Range({combo: hands[combo] - value.get(combo, 0) for combo in bluffs.candidates})


def _gaining(form: Form, bluffs: Bluffs) -> Range:
    return _candidates(form, bluffs).only(c for c, e in bluffs.candidates.items() if e.gain > 1e-9)


def _easy_target(share: float) -> Doubt:
    return Doubt(
        "easy-target",
        "Only if they fold this much.",
        f"A good player would not let {percent(share, 0)} of your other hands gain by betting: "
        "try wider calls.",
    )


def _listed(spare: Mapping[Combo, float]) -> dict[Combo, int]:
    groups: dict[tuple[str, float], list[Combo]] = {}
    for combo, folds in spare.items():
        groups.setdefault((COMBO_HANDS[combo], round(folds, 9)), []).append(combo)
    return {group[0]: len(group) for group in list(groups.values())[:_LISTED]}


def _chosen_hand(form: Form, bluffs: Bluffs, best: Combo | None) -> Combo | None:
    if (cards := form.get(HAND)) is None:
        return best
    if clash := set(cards) & set(form[BOARD]):
        raise InputError(
            f"{spell(sorted(clash)[:1])} is given twice: it is also on the board.", HAND.name
        )
    if (hand := combo_of(*cards)) in bluffs.candidates:
        return hand
    reason = "a value hand" if hand in bluffs.value.weights else "not in your range here"
    form.warn(f"{symbols(COMBO_CARDS[hand])} is {reason}, so the best candidate is shown instead.")
    return best


CALCULATOR = Calculator(
    name="bluff-picker",
    title="Bluff picker",
    summary="Which combos to bluff with, ranked by how safely a bet beats a check, and why.",
    fields=(BOARD, RANGE, VERSUS, CALLS, POT, BET, HAND, VALUE, REALISED, RAKE, RAKE_CAP, SQUARE),
    example={
        "board": "Kh 8h 4c 2s",
        "range": "88+, 44, AK, KQ, KJ, AQ, A5s, A3s, QJ, QTs, JTs, T9s, 97s, 76s, 65s",
        "versus": "KQ-K9, K8s-K5s, 55-TT, 44, A8s, T8s, 98s, 87s, A4s, 54s, Ah9h, Qh9h, Jh9h, 65s",
        "calls": "top pair+, flush draw, TT:50%",
        "pot": "10",
        "bet": "6.5",
    },
    compute=compute,
)
