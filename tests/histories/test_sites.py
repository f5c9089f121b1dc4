"""Each sample is the same hand in one site's format, with made-up names that look like syntax."""

import pickle
import random
from datetime import datetime
from fractions import Fraction as F
from pathlib import Path

import pytest

from potmath import InputError
from potmath.histories import read

SAMPLES = {path.stem: path.read_text("utf-8") for path in Path(__file__).parent.glob("samples/*")}
SITES = {
    "betclic": ("Betclic", "EUR"),
    "coinpoker": ("CoinPoker", "USDT"),
    "ohh": ("Open Hand History", "USD"),
    "unibet": ("Unibet", "EUR"),
    "eights": ("888poker", "USD"),
    "ggpoker": ("GGPoker", "USD"),
    "ignition": ("Ignition", "USD"),
    "ipoker": ("iPoker", "GBP"),
    "partypoker": ("partypoker", "USD"),
    "partypoker-balances": ("partypoker", "USD"),
    "phh": ("PHH", ""),
    "pokernow": ("PokerNow", ""),
    "pokerstars": ("PokerStars", "USD"),
    "winamax": ("Winamax", "EUR"),
    "wpn": ("WPN", "USD"),
    "wpn-classic": ("WPN", "USD"),
}
every_site = pytest.mark.parametrize("name", SITES)


@every_site
def test_the_hand_is_read(name):
    [hand], skipped, warnings, _ = read(SAMPLES[name])
    rake = 0 if name in ("phh", "pokernow") else F("2.5")
    assert (hand.site, hand.currency, skipped, warnings) == (*SITES[name], (), ())
    assert (hand.board, hand.pot, hand.rake) == ("Ks7h2dTc3s", 81, rake)
    assert [seat[1:4] for seat in hand.seats] == [
        (1200, "AsKh", 41 - rake),
        (F("80.5"), "", -1),
        (40, "QdQc", -40),
    ]
    assert [[(move.seat, str(move.action), move.paid) for move in s] for s in hand.streets] == [
        [(0, "raise 6", 6), (1, "fold", 0), (2, "call", 4)],
        [(2, "bet 10", 10), (0, "raise 60", 60), (2, "call", 24)],
        [],
        [],
    ]
    assert (hand.stakes[:2], hand.button, hand.showdown) == ((1, 2), 0, (0, 2))
    assert (hand.returned, hand.wins) == ((0, 26), ((0, 81 - rake),))
    assert hand.pots == ((81, (0, 2), (0,)),)
    assert hand.hero == (None if name == "phh" else 0)
    assert (hand.time, hand.tournament) == (datetime(2025, 3, 1, 20, 15), False)


@every_site
def test_a_hand_survives_its_own_text_and_pickling(name):
    result = read(SAMPLES[name])
    assert read(result.hands[0].text).hands == result.hands
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, copy.hands[0].text) == (result, result.hands[0].text)


SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: "".join(f"  {line} \n" for line in text.splitlines()),
    "from a web page": lambda text: text.replace(" ", "\xa0"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "quoted": lambda text: "".join(f"> > {line}\n" for line in text.splitlines()),
    "in a message": lambda text: f"Was this a fold?\n{text.rstrip()}",
}


@pytest.mark.parametrize("saved", SAVED)
@every_site
def test_however_it_was_saved(name, saved):
    assert read(SAVED[saved](SAMPLES[name])) == read(SAMPLES[name])


@pytest.mark.parametrize("name", ["winamax", "ipoker"])
def test_a_windows_file_is_read_with_a_warning(name):
    [hand], _, [warning], _ = read(SAMPLES[name].encode("cp1252"))
    assert hand.net == read(SAMPLES[name]).hands[0].net
    assert "not UTF-8" in warning


@pytest.mark.parametrize("seed", range(5))
def test_a_paste_may_mix_sites_and_counts_each_hand_once(seed):
    names = random.Random(seed).sample(list(SITES), len(SITES))
    result = read("".join(SAMPLES[name] for name in names) * 2)
    assert result.hands == tuple(read(SAMPLES[name]).hands[0] for name in names)
    assert (result.skipped, result.repeats) == ((), len(SITES))


@every_site
def test_a_hand_pasted_straight_after_another_is_read_too(name):
    [first] = read(SAMPLES[name]).hands
    for other in SITES:
        hands, skipped, *_ = read(SAMPLES[name].strip() + SAMPLES[other].strip())
        assert hands == tuple(dict.fromkeys((first, *read(SAMPLES[other]).hands))), other
        assert not skipped, other


@every_site
def test_a_hand_cut_anywhere_is_skipped_or_still_right(name):
    text = SAMPLES[name]
    [whole] = read(text).hands
    for end in range(0, len(text), 3):
        try:
            result = read(text[:end])
        except InputError:
            continue
        assert [hand.net for hand in result.hands] in ([], [whole.net]), text[:end]
        assert result.hands or result.skipped


@every_site
def test_a_wrong_amount_is_caught(name):
    right, wrong = {"phh": ("cbr 10", "cbr 41"), "pokernow": ("calls 34", "calls 33")}.get(
        name, ("24", "23")
    )
    result = read(SAMPLES[name].replace(right, wrong))
    assert not result.hands
    assert "does not add up: on the flop" in result.skipped[0]


PIECES = [*"0123456789 \n.,:-[]()\"'<>&=#$€\0\ud800٣²", "", "As", "inf", "1e999", "9" * 40, "-5"]


def mutated(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        a, b = rng.randrange(len(lines)), rng.randrange(len(lines))
        place = rng.randint(0, len(lines[a]))
        match rng.randrange(6):
            case 0:
                lines[a] = ""
            case 1:
                lines.insert(a, lines[b])
            case 2:
                lines[a], lines[b] = lines[b], lines[a]
            case _:
                rest = lines[a][place + rng.randrange(4) :]
                lines[a] = lines[a][:place] + rng.choice(PIECES) + rest
    return "\n".join(lines)


@every_site
def test_damage_gives_only_skips_or_hands_that_add_up(name):
    rng, kept, tries = random.Random(name), 0, 400
    for _ in range(tries):
        try:
            hands = read(mutated(SAMPLES[name], rng)).hands
        except InputError:
            continue
        for hand in hands:
            kept += 1
            assert sum(hand.net.values()) == -hand.rake <= 0
            assert all(seat.net >= -seat.stack for seat in hand.seats)
            assert sum(pot.amount for pot in hand.pots) == hand.pot
    assert 0 < kept < tries
