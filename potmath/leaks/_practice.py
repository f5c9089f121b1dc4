"""Choosing a player's own decisions to be asked again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from potmath.leaks._habits import Entry, group_of

_EACH = 5  # slips in a round, and as many that were played well


def questions(slips: Sequence[Entry], entries: Iterable[Entry], turn: int = 0) -> list[Entry]:
    """A round of five `slips`, shuffled with five of the `entries` that were played well.

    Each of those is from a slip's spot, and if possible one where the slip's choice was right, so
    that no one answer always scores. The next `turn` takes the next five.
    """
    slips = [entry for entry in slips if entry.verdict.options]
    shuffler = Random(f"{turn} {slips[0].hand.key if slips else ''}")
    chosen = [slips[(turn * _EACH + at) % len(slips)] for at in range(min(_EACH, len(slips)))]
    spots = {entry.verdict.spot for entry in chosen}
    sound: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.verdict.spot in spots and entry.verdict.grade == "best" and entry.verdict.options:
            sound[group_of(entry)].append(entry)
    for slip in (chosen * _EACH)[:_EACH]:
        others, verdict = sound[group_of(slip)], slip.verdict
        right = max(verdict.options, key=lambda option: option.ev).choice
        unlike = [entry for entry in others if entry.verdict.choice != right]
        telling = [entry for entry in unlike if entry.verdict.choice == verdict.choice]
        if candidates := telling or unlike or others:
            closest = sorted(candidates, key=_margin)[: max(len(candidates) // 4, _EACH)]
            chosen.append(shuffler.choice(closest))
            others.remove(chosen[-1])
    shuffler.shuffle(chosen)
    return chosen


def _margin(entry: Entry) -> float:
    """How far the choice that was made stands from the next. A wide one makes a dull question."""
    verdict = entry.verdict
    best = max(option.ev for option in verdict.options)
    others = (option.ev for option in verdict.options if option.choice != verdict.choice)
    return abs(best - max(others, default=best))
