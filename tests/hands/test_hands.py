"""Hand classes, against a slow reading of their definitions and against closed forms."""

import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

from potmath import InputError
from potmath.cards import COMBO_CARDS, spell
from potmath.hands import CLASSES, MADE, by_class, class_named, classes_of, flop_hits
from potmath.ranges import Range

ORDER = ["high", "pair", "pairs", "three", "straight", "flush", "full house", "quads"]
ORDER += ["straight flush"]
SHAPES = {(4,): 7, (3, 2): 6, (3,): 3, (2, 2): 2, (2,): 1, (): 0}
FLOPS = comb(50, 3)


def names(hand, board):
    return [found.name for found in classes_of(hand, board)]


def straight_top(ranks):
    ranks = set(ranks) | ({-1} if 12 in ranks else set())
    return max((top for top in range(3, 13) if ranks >= set(range(top - 4, top + 1))), default=0)


def score(cards):
    groups = sorted(((n, rank) for rank, n in Counter(c // 4 for c in cards).items()), reverse=True)
    ranks = [rank for _, rank in groups]
    flush = len(cards) == 5 and len({c % 4 for c in cards}) == 1
    if top := straight_top(ranks):
        return 8 if flush else 4, [top]
    return 5 if flush else SHAPES[tuple(n for n, _ in groups if n > 1)], ranks


def slow_made(hole, board):
    best = max(map(score, combinations(hole + board, 5)))
    kind, on_board = ORDER[best[0]], score(board)
    own, shared = [c // 4 for c in hole], [c // 4 for c in board]
    unpaired = "ace high" if 12 in own and 12 not in shared else "no made hand"
    if kind in ("straight", "flush", "full house", "straight flush"):
        return kind if best > on_board else "no made hand"
    if best[0] == on_board[0] and kind != "pairs":
        return unpaired
    if kind in ("quads", "three"):
        return kind if kind == "quads" else "set" if own[0] == own[1] else "trips"
    pairs = [rank for rank in best[1][: best[0]] if shared.count(rank) < 2]
    if len(pairs) != 1:
        return "two pair" if pairs else unpaired
    above = len({rank for rank in shared if rank > pairs[0]})
    ladder = ["top pair", "middle pair"] if pairs[0] in shared else ["overpair", MADE[10].name]
    return ladder[above] if above < 2 else "weak pair"


def slow_straight_draw(ranks, shared):
    def helps(*more):
        return straight_top([*ranks, *more]) > straight_top([*shared, *more])

    outs = {rank for rank in range(13) if helps(rank)}
    if len(outs) > 1:
        rows = [low for low in range(9) if set(ranks) >= set(range(low, low + 4))]
        ends = any({(low - 1) % 13, low + 4} <= outs for low in rows)
        return {"open-ended" if ends else "double gutshot"}
    if outs:
        return {"gutshot"}
    backdoor = len(shared) == 3 and any(helps(*two) for two in combinations(range(13), 2))
    return {"backdoor straight"} if backdoor else set()


def slow_draws(hole, board):
    held = max(map(score, combinations(hole + board, 5)))[0]
    if len(board) == 5 or held >= 5:
        return set()
    shared = [c // 4 for c in board]
    found = set() if held == 4 else slow_straight_draw([c // 4 for c in hole + board], shared)
    for suit in {c % 4 for c in hole}:
        count = sum(c % 4 == suit for c in hole + board)
        if count == 4:
            found |= {"combo draw"} if found - {"backdoor straight", "flush draw"} else set()
            nut = max(set(range(suit, 52, 4)) - set(board))
            found |= {"flush draw", "nut flush draw"} if nut in hole else {"flush draw"}
        elif count == len(board) == 3:
            found.add("backdoor flush")
    if min(hole) // 4 > max(shared) and slow_made(hole, board) in ("ace high", "no made hand"):
        found.add("overcards")
    return found


@pytest.mark.parametrize(
    ("hand", "board", "expected"),
    [
        ("KdQc", "Ks7h7c", "top pair"),
        ("AdQc", "Ks7h7c2d", "ace high"),
        ("7d2c", "Ks7h7c", "trips"),
        ("3s3d", "KsKh7d7c", "no made hand"),
        ("7s4d", "KsKh7d4c", "middle pair"),
        ("2s2d", "7s7h7d", "full house"),
        ("2s2d", "7s7h7dKcKd", "no made hand"),
        ("AsAd", "5s6h7d8c9c", "no made hand"),
        ("2h3c", "AhJh9h6h4h", "no made hand"),
        ("5h3c", "AhJh9h6h4h", "flush"),
        ("9s9d", "Kc7h2d", "pocket pair below top pair"),
        ("As2d", "3c4hKh", "ace high, gutshot"),
        ("9s7d", "Jc8h5h", "no made hand, double gutshot"),
        ("JhTh", "9h8h2c", "no made hand, flush draw, open-ended, combo draw, overcards"),
        ("Kh2c", "Ah9h5hJd", "no made hand, flush draw, nut flush draw"),
        ("2c2d", "6h7h8h9h", "weak pair"),
        ("AsQd", "8s5s2d", "ace high, overcards, backdoor flush, backdoor straight"),
    ],
)
def test_hands_are_named_as_a_player_would(hand, board, expected):
    assert ", ".join(names(hand, board)) == expected


def test_random_deals_match_the_definitions():
    rng, met = random.Random(1), set()
    for _ in range(4000):
        # Short decks make the rare boards common.
        ranks = rng.choice([range(13), rng.sample(range(13), 4), (12, 0, 1, 2, 3, 4, 5)])
        suits = rng.choice([range(4), rng.sample(range(4), 2)])
        cards = rng.sample([4 * r + s for r in ranks for s in suits], rng.randint(5, 7))
        made, *draws = names(hole := cards[:2], board := cards[2:])
        assert (made, set(draws)) == (slow_made(hole, board), slow_draws(hole, board)), spell(cards)
        met |= {made, *draws}
    assert met == {hand_class.name for hand_class in CLASSES}


def test_by_class_shares_out_the_live_range():
    rng = random.Random(2)
    hands = Range({combo: rng.random() for combo in rng.sample(range(1326), 400)})
    parts = by_class(hands, "Jh9h9c", "As")
    assert list(parts) == [hand_class for hand_class in CLASSES if hand_class in parts]
    expected = {}
    for combo, weight in hands.without("Jh9h9cAs").weights.items():
        for found in classes_of(COMBO_CARDS[combo], "Jh9h9c"):
            expected.setdefault(found, {})[combo] = weight
    assert {found: dict(part.weights) for found, part in parts.items()} == expected


def test_a_pocket_pair_flops_a_set_or_better_11_8_percent():
    shares = flop_hits("77").shares
    hit = sum(shares[class_named(name)] for name in ("set", "full house", "quads"))
    trips_on_board = 12 * 4 / FLOPS
    assert hit - trips_on_board == pytest.approx(1 - comb(48, 3) / FLOPS)
    assert round(hit - trips_on_board, 3) == 0.118


def test_suited_cards_flop_a_flush_0_84_percent_and_its_draw_10_9():
    shares = flop_hits("K2s").shares
    assert shares[class_named("flush")] == pytest.approx(comb(11, 3) / FLOPS)
    assert shares[class_named("flush draw")] == pytest.approx(comb(11, 2) * 39 / FLOPS)


def test_unpaired_cards_flop_a_pair_or_better_32_4_percent():
    assert flop_hits("K2o").pair_or_better == pytest.approx(1 - comb(44, 3) / FLOPS)


@pytest.mark.parametrize("seed", range(3))
def test_flop_hits_match_dealing_every_flop(seed):
    rng = random.Random(seed)
    dead = rng.sample(range(52), 34)
    hands = Range({combo: rng.random() for combo in rng.sample(range(1326), 60)})
    totals, playable = Counter(), 0
    wanted = {*MADE[:10], *map(class_named, ("flush draw", "open-ended", "double gutshot"))}
    for combo, weight in hands.without(dead).weights.items():
        for flop in combinations(set(range(52)) - {*dead, *COMBO_CARDS[combo]}, 3):
            found = classes_of(COMBO_CARDS[combo], flop)
            totals.update(dict.fromkeys(found, weight))
            playable += weight * bool(wanted & set(found))
    total, hits = sum(totals[made] for made in MADE), flop_hits(hands, dead)
    assert hits.shares == pytest.approx({found: totals[found] / total for found in CLASSES})
    assert hits.top_pair_or_draw == pytest.approx(playable / total)


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: classes_of("As", "Kh7c2d"), "hand"),
        (lambda: classes_of("AsKh", "Kh7c2d"), "hand"),
        (lambda: classes_of("AsKh", ""), "board"),
        (lambda: by_class("AA", "Kh7c2d", "Kh"), "dead"),
        (lambda: by_class("AX?", "Kh7c2d"), "range"),
        (lambda: flop_hits("AA", "AsAhAd"), "range"),
    ],
)
def test_bad_input_names_its_field(call, field):
    with pytest.raises(InputError) as caught:
        call()
    assert caught.value.field == field
