"""Each of some combos against one range, with card removal."""

from collections.abc import Iterable, Mapping, Sequence

from potmath._kernel.equity import EquitySpot, Tally
from potmath.cards._deck import Card, Combo


def equities(
    combos: Iterable[Combo], versus: Mapping[Combo, float], board: Sequence[Card]
) -> dict[Combo, float]:
    """Each combo's exact equity, unless it blocks all of `versus`. None may hold a board card."""
    own = dict.fromkeys(combos, 1.0)
    if not (own and versus):
        return {}
    spot, tally = EquitySpot([own, versus], board, ()), Tally(2, combos=True)
    for _ in spot.sweep(tally, spot.boards, detailed=1):
        pass
    return {combo: mean.share for combo, mean in tally.combos(0, list(own)).items()}
