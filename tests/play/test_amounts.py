"""Amounts as people type them."""

from contextlib import suppress
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potmath import InputError, calculate
from potmath.errors import ignore
from potmath.numbers import read_probability
from potmath.play._amounts import read_size, read_sizes

SPELLINGS = {
    "75": [
        "$75",
        "€75",
        "75 €",
        "£ 75",
        "75 chips",
        " 75 ",
        "75.",
        "+75",
        "\uff17\uff15",
        "75 USD",
        "75 BB",
    ],
    "13/2": ["6.5bb", "6,5", "6,50 €", "6½ bb"],
    "2501/2": ["1,250.50", "1.250,50", "1 250,5", "1'250.50", "1\u202f250.5"],
    "1250": ["1,250", "1 250", "1\u00a0250", "1.25k", "1,25k", "1.25e3"],
    "1250000": ["1,250,000", "1.250.000", "1.25m"],
    "1/8": ["0,125", "0.125", ".125"],
    "150": ["75%", "75 %", "3/4", "¾", "¾ pot", "0.75 pot", "75% of the pot", "three-quarters pot"],
    "300": ["1½× pot", "1.5x pot", "1,5x", "1 1/2 pot", "150% POT"],
    "100": ["half pot", "half-pot", "Half the pot", "half", "1/2 pot"],
    "200": ["pot", "Pot", "full pot", "pot-size"],
    "66": ["33%"],
}


@pytest.mark.parametrize(
    ("text", "chips"), [(text, chips) for chips, texts in SPELLINGS.items() for text in texts]
)
def test_spelling_into_a_pot_of_200(text, chips):
    assert read_size(text, pytest.fail).as_bet(F(200)) == F(chips)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-5", "negative"),
        ("−$5", "negative"),
        ("-50%", "negative"),
        ("0", "zero"),
        ("1/0", "zero"),
        ("inf", "not an amount"),
        ("1,2,3", "not an amount"),
        ("12 34", "not an amount"),
        ("10²", "power"),
        ("1e13", "out of range"),
        ("1e-999999999", "out of range"),
        ("9" * 100_000, "limit"),
        ("all-in", "chips"),
        ("1½", "chips or pots"),
    ],
    ids=lambda text: text[:20],
)
def test_refusal_names_the_field_and_the_cause(text, cause):
    with pytest.raises(InputError, match=f"^bet: .*{cause}"):
        calculate("bet", pot="100", bet=text)


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"bet": "1.250"}, "1,250"),
        ({"bet": "50", "equity": "0.33"}, "33%"),
        ({"bet": "5bb", "rake": "5", "rake_cap": "$3"}, "not converted"),
        ({"bet": "50", "rake_cap": "3"}, "does nothing"),
        ({"bet": "50", "raise_to": "60"}, "minimum raise"),
    ],
)
def test_doubtful_input_warns(fields, warning):
    (sentence,) = calculate("bet", pot="100", **fields).warnings
    assert warning in sentence


@pytest.mark.parametrize(
    "text",
    [
        "5 10 20",
        "5, 10, 20",
        "5;10;20",
        "$5 $10 $20",
        "5 € 10 € 20 €",
        "50%,50%,50%",
        "½ pot ½ pot ½ pot",
        "half pot 10 50 %",
        "50% pot, 50% pot, 50% pot",
        "5 0.5x pot 20bb",
    ],
)
def test_list_of_sizes(text):
    assert calculate("streets", pot="10", bets=text).values["bets"] == [5, 10, 20]


def test_pot_after_a_share_in_a_list_is_ambiguous():
    with pytest.raises(InputError, match="one size or two"):
        calculate("streets", pot="10", bets="33% 75% pot")


@pytest.mark.parametrize(("text", "to_call"), [("3x", 100), ("150", 100), ("pot", 200)])
def test_raise_sizes(text, to_call):
    assert calculate("bet", pot="100", bet="50", raise_to=text).values["to_call"] == to_call


@given(st.integers(100, 10**11), st.sampled_from([",.", ".,", " ,", " .", "'."]))
def test_any_country_s_spelling_reads_back(cents, marks):
    text = f"{cents // 100:,}.{cents % 100:02}".translate(str.maketrans(",.", marks))
    assert read_size(text, pytest.fail).number == F(cents, 100)


@given(st.text("0123456789.,/ %xke-+$€½pot\n", max_size=14) | st.text(max_size=8))
def test_any_text_is_an_amount_or_an_input_error(text):
    with suppress(InputError):
        assert read_size(text, ignore).number >= 0
    with suppress(InputError):
        assert all(size.number >= 0 for size in read_sizes(text, ignore))
    with suppress(InputError):
        assert read_probability(text, ignore) >= 0
