import pickle
import random
from functools import cache
from statistics import fmean

import numpy as np
import pytest
from phevaluator import evaluate_cards
from pokerkit import calculate_icm

from potmath import InputError
from potmath.equity import equity
from potmath.play import Stakes
from potmath.ranges import Range
from potmath.tournament import push_fold

RANKS = "23456789TJQKA"


def name_of(first, second):
    high, low = max(first, second), min(first, second)
    suffix = "" if high // 4 == low // 4 else "s" if high % 4 == low % 4 else "o"
    return RANKS[high // 4] + RANKS[low // 4] + suffix


NAMES = [[name_of(first, second) for second in range(52)] for first in range(52)]


class Simulation:
    """Whole deals from one deck, with pots, showdowns and prizes that owe nothing to potmath."""

    def __init__(self, stacks, ante=0, payouts=()):
        self.stacks, self.ante, self.payouts = stacks, ante, payouts
        self.solved = push_fold(stacks, Stakes(ante=ante), payouts)
        self.rng, self.settled = random.Random(1), cache(self._settled)

    def worth(self, stacks):
        if not self.payouts:
            return stacks
        order = sorted(range(len(stacks)), key=lambda s: (-stacks[s], -self.stacks[s]))
        alive = [seat for seat in order if stacks[seat] > 1e-9]
        prizes = [*self.payouts, *[0] * len(stacks)]
        shares = calculate_icm(self.payouts[: len(alive)], [stacks[seat] for seat in alive])
        worths = dict(zip(order, [*shares, *prizes[len(alive) :]], strict=False))
        return [worths[seat] for seat in range(len(stacks))]

    def deal(self, seat=0, hand=()):
        cards = self.rng.sample(range(52), 2 * len(self.stacks) + 7)
        cards = [card for card in cards if card not in hand]
        cards[2 * seat : 2 * seat] = hand
        return cards

    def all_in(self, cards, seats, all_in=()):
        for seat in seats:
            decision = self.solved.decisions.get((*all_in, seat))
            hand = NAMES[cards[2 * seat]][cards[2 * seat + 1]]
            if decision and self.rng.random() < decision.shares[hand]:
                all_in = (*all_in, seat)
        return all_in

    def results(self, cards, all_in):
        count = len(self.stacks)
        board, all_in = cards[2 * count : 2 * count + 5], all_in or (count - 1,)
        ranks = [evaluate_cards(*cards[2 * s : 2 * s + 2], *board) for s in all_in]
        return self.settled(all_in, tuple(map(sorted(ranks).index, ranks)))

    def _settled(self, all_in, places):
        count, ranks = len(self.stacks), dict(zip(all_in, places, strict=True))
        blinds = [0] * (count - 2) + [0.5, 1]
        put_in = [
            stack if seat in all_in else min(stack, self.ante + blinds[seat])
            for seat, stack in enumerate(self.stacks)
        ]
        left = [stack - paid for stack, paid in zip(self.stacks, put_in, strict=True)]
        while layer := min(filter(None, put_in), default=0):
            paying = [seat for seat in range(count) if put_in[seat]]
            rivals = [seat for seat in paying if seat in ranks]
            best = min((ranks[seat] for seat in rivals), default=None)
            winners = [seat for seat in rivals if ranks[seat] == best] or paying
            for seat in winners:
                left[seat] += layer * len(paying) / len(winners)
            put_in = [max(paid - layer, 0) for paid in put_in]
        after, before = self.worth(tuple(left)), self.worth(tuple(self.stacks))
        return [a - b for a, b in zip(after, before, strict=True)]

    def agrees(self, samples, figure, allowance):
        """Within four standard errors, and some big blinds for the folded cards."""
        error = np.std(samples, ddof=1) / len(samples) ** 0.5
        return abs(fmean(samples) - figure) < 4 * error + allowance * self.solved.big_blind


@cache
def simulation(name):
    return {
        "chips": lambda: Simulation([10, 4, 7], ante=0.125),
        "bubble": lambda: Simulation([6, 12, 3, 5], ante=0.125, payouts=[50, 30, 20]),
        "blind all-in": lambda: Simulation([5, 8, 0.5], payouts=[65, 35]),
    }[name]()


@pytest.mark.parametrize("name", ["chips", "bubble", "blind all-in"])
@pytest.mark.slow
def test_each_seats_ev_agrees_with_whole_deals(name):
    table = simulation(name)
    deals = (table.deal() for _ in range(60_000))
    seats = range(len(table.stacks))
    results = [table.results(cards, table.all_in(cards, seats)) for cards in deals]
    for samples, ev in zip(zip(*results, strict=True), table.solved.evs, strict=True):
        assert table.agrees(samples, ev, 0.005)
    assert sum(table.solved.evs) == pytest.approx(0, abs=1e-9)
    assert max(table.solved.deviations) < 0.005 * table.solved.big_blind


@pytest.mark.parametrize(
    ("name", "seats", "hand"),
    [
        ("chips", (0,), (44, 21)),
        ("chips", (0, 1), (48, 33)),
        ("chips", (0, 1, 2), (28, 29)),
        ("bubble", (1,), (20, 1)),
        ("bubble", (1, 2), (36, 37)),
        ("bubble", (1, 2, 3), (48, 44)),
        ("blind all-in", (0, 1), (48, 41)),
    ],
)
def test_a_hands_gain_over_folding_agrees_with_whole_deals(name, seats, hand):
    table, (*before, seat), gains = simulation(name), seats, []
    behind = range(seat + 1, len(table.stacks))
    while len(gains) < 6000:
        cards = table.deal(seat, hand)
        if list(table.all_in(cards, range(seat))) == before:
            played, folded = (
                table.results(cards, table.all_in(cards, behind, start))[seat]
                for start in (seats, tuple(before))
            )
            gains.append(played - folded)
    assert table.agrees(gains, table.solved.decisions[seats].gains[name_of(*hand)], 0.03)


def test_heads_up_a_call_is_priced_by_exact_equity():
    solved = push_fold([10, 25])
    pushes, calls = solved.decisions[0,], solved.decisions[0, 1]
    for hand in ("AA", "K9o", "33", "T8s"):
        share = equity([hand, pushes.range], exact=True).equity[0]
        assert calls.gains[hand] == pytest.approx(20 * share - 9, abs=1e-9)
    assert calls.share == pytest.approx(0.374, abs=0.002)
    assert max(solved.deviations) < 1e-4
    assert (pushes.error, calls.error) == (0, 0)


def test_heads_up_prizes_change_nothing_but_the_unit():
    chips, money = push_fold([7, 13]), push_fold([7, 13], payouts=[65, 35])
    assert money.big_blind == 1.5
    assert money.evs[0] == pytest.approx(1.5 * chips.evs[0], abs=1e-4)


def test_a_fixed_range_gets_its_best_reply_and_shows_what_it_gives_up():
    solved = push_fold([10, 10], fixed={(0, 1): "AA"})
    assert solved.decisions[0,].share == 1
    assert solved.decisions[0, 1].range == Range.parse("AA")
    assert solved.deviations[0] == 0
    assert solved.evs[0] > 0.9
    assert solved.deviations[1] > 1
    assert pickle.loads(pickle.dumps(solved)) == solved


def test_a_seat_that_never_pushes_gives_up_its_blind():
    assert push_fold([10, 10], fixed={(0,): Range({})}).evs == pytest.approx((-0.5, 0.5))


def test_a_blind_that_covers_the_push_is_in_without_a_choice():
    solved = push_fold([10, 0.25])
    assert [each.freedom for each in solved.decisions.values()] == ["forced", "forced"]
    assert solved.evs == pytest.approx((0, 0), abs=1e-12)


def test_room_is_kept_for_a_blind_that_is_all_in():
    solved = push_fold([2, 2, 2, 0.5])
    assert solved.decisions[0, 1, 2].freedom == "barred"
    assert solved.shut_out == pytest.approx(solved.decisions[0, 1, 2].chance, rel=1e-6)
    assert sum(solved.evs) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ({"stacks": [10] * 10}, "stacks"),
        ({"stacks": [10, 0]}, "stacks"),
        ({"stacks": [1, 1, 1, 9], "stakes": Stakes(ante=1)}, "stacks"),
        ({"payouts": [5, 5, 1]}, "payouts"),
        ({"fixed": {(1,): "AA"}}, "fixed"),
        ({"fixed": {(1, 0): "AA"}}, "fixed"),
        ({"fixed": {(0,): "AAA"}}, "fixed"),
    ],
)
def test_bad_input_names_its_field(arguments, field):
    with pytest.raises(InputError) as error:
        push_fold(**{"stacks": [10, 10]} | arguments)
    assert error.value.field == field
