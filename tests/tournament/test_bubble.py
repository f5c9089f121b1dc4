"""Calls of a shove and deals, against ICM by its definition and equities counted separately."""

from itertools import permutations
from math import prod
from random import Random

import pytest

from potmath import InputError
from potmath.equity import equity
from potmath.play import Stakes
from potmath.ranges import Range
from potmath.tournament import bounty_in_chips, bubble, bubble_factor, chip_deal, push_fold

PRIZES = [50, 30, 20, 0, 0]


def worth(stacks, player):
    alive = [seat for seat, stack in enumerate(stacks) if stack]
    if player not in alive:
        return PRIZES[len(alive)]
    return sum(
        PRIZES[order.index(player)]
        * prod(stacks[seat] / sum(stacks[s] for s in order[at:]) for at, seat in enumerate(order))
        for order in permutations(alive)
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_endings_match_every_finishing_order(seed):
    button, small, big, *far = Random(seed).sample(range(500, 9000, 50), 5)
    call = bubble([button, small, big], Stakes(100, 200, 25), PRIZES, 0, 2, elsewhere=far)
    stake, dead = min(button, big), 125

    def after(won, shover_won):
        return worth([button + shover_won, small - dead, big + won, *far], 2)

    assert call.fold == pytest.approx(after(-225, 225 + dead))
    assert call.win == pytest.approx(after(stake + dead, -stake))
    assert call.lose == pytest.approx(after(-stake, stake + dead))
    assert call.tie == pytest.approx(after(dead / 2, dead / 2))
    assert call.call_equity_chips == pytest.approx((stake - 225) / (2 * stake + dead))


def test_a_hand_s_gain_follows_from_its_wins_and_ties():
    call, shoves = bubble([2500] * 4, Stakes(100, 200), PRIZES, 2, 3), "TT+, AK, Ah5h"
    counted = equity(["AQs", shoves], exact=True)
    wins, ties = counted.win[0], counted.tie[0]
    mean = wins * call.win + ties * call.tie + (1 - wins - ties) * call.lose
    assert call.against(shoves)["AQs"] == pytest.approx((counted.equity[0], mean - call.fold))


def test_the_best_reply_to_a_fixed_push_gains_the_same():
    stacks = [9, 14, 6]
    reply = push_fold(stacks, Stakes(), PRIZES, fixed={(1,): "22+, A2+"}).decisions[1, 2]
    calls = bubble(stacks, Stakes(), PRIZES, 1, 2).against("22+, A2+")
    assert {hand: gain for hand, (_, gain) in calls.items()} == pytest.approx(reply.gains, abs=1e-7)


def test_a_factor_is_one_for_a_single_prize_and_missing_with_nothing_to_win():
    assert bubble_factor([5, 9, 2], [100], 0, 1) == pytest.approx(1)
    assert bubble_factor([5, 9, 2], [10, 10, 10], 0, 1) is None


@pytest.mark.parametrize("seed", range(10))
def test_a_chip_deal_shares_out_all_the_prizes(seed):
    stacks = [*Random(seed).choices(range(4), k=3), 7]
    assert sum(chip_deal(stacks, [40, 30, 20, 10, 5])) == pytest.approx(100)


@pytest.mark.parametrize(
    ("stacks", "caller", "field"),
    [
        ([9, 9, 9], 0, "caller"),
        ([9, 9, 1], 2, "caller"),
        ([9, 9, 9], 3, "caller"),
        ([9, 0, 9], 2, "stacks"),
    ],
)
def test_a_call_that_cannot_happen_is_refused(stacks, caller, field):
    with pytest.raises(InputError) as raised:
        bubble(stacks, Stakes(), PRIZES, 0, caller)
    assert raised.value.field == field


def random_spot(seed):
    """Half have a blind that is all-in, and half have bounties."""
    rng = Random(seed)
    stacks = [rng.randrange(1200, 6000, 50) for _ in range(4)]
    stakes = Stakes(200, 400, *rng.choice([(0, 0), (50, 0), (0, 400)]))
    shover, caller = rng.choice([(0, 1), (0, 3), (1, 2), (1, 3), (2, 3)])
    if seed % 2:
        short = rng.choice([2, 3])
        shover, caller = rng.choice([0, 1]), 5 - short
        stacks[short] = rng.choice([100, 200])
    elif caller < 3:
        stacks[3] = 900  # short, with a choice
    bounties = [rng.randrange(40) for _ in stacks] if seed % 4 > 1 else []
    return stacks, stakes, shover, caller, bounties


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_a_call_gains_the_same_in_push_or_fold(seed):
    stacks, stakes, shover, caller, bounties = random_spot(seed)
    call = bubble(stacks, stakes, PRIZES, shover, caller, bounties=bounties)
    assert bool(call.others_in) == seed % 2
    seats = (shover, *(seat for seat in call.others_in if seat < caller), caller)
    fixed = {(shover,): "22+, A2+, KT+"}
    # The other seats fold if they can, as `bubble` has it.
    for other in set(range(shover + 1, 4)) - {caller, *call.others_in}:
        fixed[shover, other] = Range({})
        if other > caller:
            fixed[shover, caller, other] = Range({})
    solved = push_fold(stacks, stakes, PRIZES, fixed=fixed, bounties=bounties).decisions[seats]
    gains = {hand: gain for hand, (_, gain) in call.against(fixed[shover,]).items()}
    error = 0.025 * (call.win - call.lose) if call.others_in else 1e-7
    assert gains == pytest.approx(solved.gains, abs=error)


def test_a_blind_with_nothing_to_call_stays_in():
    """The button calls 1,000, for a main pot of 600 and a side pot of 2,050 against the blind."""
    call = bubble([150, 3000, 5000, 4000], Stakes(500, 1000), [100], 0, 1)
    assert call.others_in == (3,)
    chips = [ending * 12_150 / 100 for ending in (call.fold, call.lose, call.win)]
    assert chips == pytest.approx([3000, 2000 + 2050 / 3, 2000 + 2650 * 2 / 3])
    assert call.call_equity == pytest.approx(call.call_equity_chips)


def test_a_knockout_pays_half_and_leaves_the_rest_to_be_won():
    heads = [10, 60, 30]
    call = bubble([1000, 2000, 7000], Stakes(100, 200), PRIZES, 1, 2, bounties=heads)
    assert call.win == pytest.approx(worth([1000, 0, 9000], 2) + 30 + 0.9 * 70)
    assert call.lose == pytest.approx(worth([1000, 4000, 5000], 2) + 0.5 * 100)
    now = worth([1000, 2000, 7000], 2) + 0.7 * 100
    assert call.bubble_factor == pytest.approx((now - call.lose) / (call.win - now))


def test_bounties_move_money_and_make_none():
    plain, hunted = (push_fold([4, 9, 12], Stakes(), PRIZES, bounties=b) for b in ([], [40, 5, 5]))
    assert sum(hunted.evs) == pytest.approx(0, abs=1e-9)
    assert hunted.decisions[0, 2].share > plain.decisions[0, 2].share + 0.1


def test_with_no_prizes_a_bounty_is_chips_in_the_pot():
    solved = push_fold([10, 25], fixed={(0,): "QQ"}, bounties=[8, 3])
    counted = equity(["AKo", "QQ"], exact=True)
    expected = 20 * counted.equity[0] + 4 * counted.win[0] - 9
    assert solved.decisions[0, 1].gains["AKo"] == pytest.approx(expected)


def test_far_from_the_money_a_bounty_is_a_rate():
    """GTO Wizard's example: $50 to be won turns a price of 43.6% into 32.4%."""
    assert round(12 / (27.5 + bounty_in_chips(100, 7018, 36_836)), 3) == 0.324
    assert bounty_in_chips(50, 1000 * 20_000, 1000 * 100) == 20_000 / 4
