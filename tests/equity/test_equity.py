"""Equity, against brute force with another library's evaluator, and method against method."""

import random
from collections import defaultdict
from itertools import combinations, product
from math import prod, sqrt
from pathlib import Path
from statistics import fmean

import pytest
from phevaluator import evaluate_cards

from potmath import InputError, calculate
from potmath._kernel.equity import MATCHUPS_FILE, compute_matchups
from potmath.cards import CARD_NAMES, COMBO_CARDS, combo_of, parse_cards
from potmath.equity import equity, equity_steps
from potmath.ranges import HANDS, Range
from potmath.ranges._notation import RANKING


def brute_force(ranges, board, dead):
    """Each showdown's weight, combos, new cards and shares of the pot."""
    for combos in product(*(hands.weights for hands in ranges)):
        used = [*board, *dead, *(card for combo in combos for card in COMBO_CARDS[combo])]
        if len(set(used)) < len(used):
            continue
        weight = prod(hands.weights[combo] for hands, combo in zip(ranges, combos, strict=True))
        for runout in combinations(sorted(set(range(52)) - set(used)), 5 - len(board)):
            ranks = [
                evaluate_cards(*(CARD_NAMES[card] for card in (*COMBO_CARDS[c], *board, *runout)))
                for c in combos
            ]
            shares = [(rank == min(ranks)) / ranks.count(min(ranks)) for rank in ranks]
            yield weight, combos, runout, shares


def mean(pairs):
    weights, values = zip(*pairs, strict=True)
    return fmean(values, weights)


def random_spot(seed):
    """Ranges from a short deck, so that they clash, and dead cards that keep brute force quick."""
    rng = random.Random(seed)
    deck = rng.sample(range(52), 52)
    if seed % 3 == 0:
        deck.sort(key=lambda card: card % 4 > 1)
    players, size = 2 + seed % 3, (0, 3, 4, 5)[seed % 4]
    board, pool = deck[:size], deck[5 : 7 + 2 * players]
    dead = deck[{0: 13 + 2 * players, 3: 28}.get(size, 52) :]
    ranges = [
        Range(
            {combo_of(*rng.sample(pool, 2)): rng.choice([1, 0.5, 0.03]) for _ in range(seed % 5)}
            | {combo_of(*pool[2 * seat : 2 * seat + 2]): 1}
        )
        for seat in range(players)
    ]
    return ranges, board, dead


@pytest.mark.parametrize("seed", range(36))
def test_exact_matches_brute_force(seed):
    ranges, board, dead = random_spot(seed)
    showdowns = list(brute_force(ranges, board, dead))
    result = equity(ranges, board, dead, exact=True, detail=True)
    assert result.exact
    assert set(result.stderr) == {0}
    for seat in range(len(ranges)):
        shares = [(weight, split[seat]) for weight, _, _, split in showdowns]
        assert result.equity[seat] == pytest.approx(mean(shares))
        assert result.win[seat] == pytest.approx(mean((w, x == 1) for w, x in shares), abs=1e-12)
        assert result.tie[seat] == pytest.approx(mean((w, 0 < x < 1) for w, x in shares), abs=1e-12)
        by_combo, by_card = defaultdict(list), defaultdict(list)
        for weight, combos, runout, split in showdowns:
            by_combo[combos[seat]].append((weight, split[seat]))
            for card in runout if board else ():
                by_card[card].append((weight, split[seat]))
        found = {combo: each.equity for combo, each in result.combos[seat].items()}
        assert found == pytest.approx({c: mean(x) for c, x in by_combo.items()}, abs=1e-9)
        found = {card: each.equity[seat] for card, each in result.next_cards.items()}
        assert found == pytest.approx({c: mean(x) for c, x in by_card.items()}, abs=1e-9)


def test_the_table_agrees_with_playing_each_deal():
    first, second = Range.parse("AKs, Th9h:0.3, 22"), Range.parse("AsAh, KQo:0.5, Tc9c")
    deals = [
        (one * other, equity([Range({a: 1}), Range({b: 1})]).equity[0])
        for (a, one), (b, other) in product(first.weights.items(), second.weights.items())
        if not set(COMBO_CARDS[a]) & set(COMBO_CARDS[b])
    ]
    result = equity([first, second])
    assert result.method == "table"
    assert result.equity[0] == pytest.approx(mean(deals), abs=1e-12)


def test_the_stored_table_is_what_the_generator_makes():
    stored, computed = Path(MATCHUPS_FILE).read_bytes(), compute_matchups(stride=97)
    starts = range(0, len(computed), 8 * 97)
    assert len(stored) == len(computed) == 8 * 47_008
    assert [stored[at : at + 8] for at in starts] == [computed[at : at + 8] for at in starts]


def test_suit_symmetry_changes_nothing():
    even = equity(["AA", "KK", "QJs"], exact=True, detail=True)
    # A weight a hair below 1 breaks the symmetry, so every deal is played.
    uneven = equity(["AA, AsAh:0.999999999999, AsAd:0.99999999999", "KK", "QJs"], exact=True)
    assert even.equity == pytest.approx(uneven.equity, abs=1e-9)
    assert [each.weight for each in even.combos[0].values()] == pytest.approx([1 / 6] * 6)


def test_top_percent_is_ranked_by_equity_against_a_random_hand():
    combos = equity(["random", "random"], detail=True).combos[0]
    assert list(RANKING) == sorted(HANDS, key=lambda hand: -combos[HANDS[hand][0]].equity)


@pytest.mark.parametrize(
    ("players", "board", "method"),
    [
        (["AA, KK:0.2, AKs", "AK, QQ", "AQs, KQs, 76s"], "", "sampled"),
        (["TT+, AK", "AQ+, 98s:0.5, 66", "KQ, 77, A5s"], "Ks7h6h", "sampled"),
        (["AA, KK, 32s:0.001", "AA, KK, 54s:0.002", "AK, 76s:0.001", "AK"], "Qs7h6h2d", "weighted"),
    ],
)
def test_the_standard_error_is_honest(players, board, method):
    truth = equity(players, board, exact=True).equity
    runs = [equity(players, board, exact=False, stderr=0.01, seed=seed) for seed in range(150)]
    assert {run.method for run in runs} == {method}
    for seat, share in enumerate(truth):
        scores = [(run.equity[seat] - share) / run.stderr[seat] for run in runs]
        assert abs(fmean(scores)) < 4 / sqrt(len(scores))
        assert 0.8 < sqrt(fmean(score**2 for score in scores)) < 1.2


def test_ten_random_hands_share_the_pot_evenly():
    result = equity(["random"] * 10, stderr=0.001)
    assert not result.exact
    assert max(result.stderr) <= 0.001
    assert sum(result.equity) == pytest.approx(1)
    assert result.equity == pytest.approx([0.1] * 10, abs=0.004)


def test_no_result_depends_on_an_earlier_call():
    players = ["22+", "AT+", "random"]
    first = equity(players, stderr=0.002)
    equity(["AA", "KK"], "2c3c4c")
    assert equity(players, stderr=0.002) == first != equity(players, stderr=0.002, seed=1)


@pytest.mark.parametrize(
    ("players", "exact"), [(["22+", "AT+", "random"], None), (["TT+", "AK", "76s"], True)]
)
def test_steps_refine_to_the_same_answer(players, exact):
    *partial, last = equity_steps(players, exact=exact)
    assert last == equity(players, exact=exact)
    assert len(partial) > 1
    assert all(step.progress < 1 and not step.exact for step in partial)
    assert abs(partial[0].equity[0] - last.equity[0]) < 5 * partial[0].stderr[0]


def test_two_ranges_with_dead_cards_are_exact_on_request():
    dead = parse_cards("2s3h4d")
    assert not equity(["22+, A2+", "random"], "", dead).exact
    exact = equity(["QQ+", "AK"], "", dead, exact=True)
    sampled = equity(["QQ+", "AK"], "", dead, exact=False)
    assert exact.exact
    assert abs(exact.equity[0] - sampled.equity[0]) < 4 * sampled.stderr[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"player": ["AA", "AA", "AA"]}, "player: No deal is possible: players 1, 2 and 3"),
        ({"player": ["AhKh", "AhQd"]}, "player 2: Ah is given twice"),
        ({"player": ["AA", "KK"], "board": "KsKhKd"}, "player 2: The known cards block"),
        ({"player": ["random"] * 11}, "player: Give 2 to 10"),
        ({"player": ["random"] * 4, "precision": "exact"}, "precision: Counting every deal"),
    ],
)
def test_what_cannot_be_dealt_or_counted_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        calculate("equity", **fields)
