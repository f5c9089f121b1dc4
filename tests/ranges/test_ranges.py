"""Cards and ranges as people type, paste and save them."""

from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potmath import InputError, calculate
from potmath._app.forms.editing import edit_cards, edit_range
from potmath.cards import CARD_NAMES, COMBO_NAMES, combo_of, parse_cards, spell
from potmath.cli import main
from potmath.equity import equity
from potmath.ranges import HANDS, Range
from potmath.ranges._notation import RANKING

TREE = "#TreeBuilding#V2\r\n#Range0#AA,KK:0.5\r\n#Range1#QQ\r\n#Board#Qs Jh 2h\r\n#Pot#180\r\n"
LIBRARY = "[Userdefined]\nMine\n.Cash\n..Opens\n...BU {100:22+,55:A5s}\n...CO {100:TT+}\n"

weights = st.sampled_from([1, 1, 0.5, 0.25]) | st.floats(0, 1)
ranges = st.builds(
    lambda hands, combos: Range({c: w for hand, w in hands.items() for c in HANDS[hand]} | combos),
    st.dictionaries(st.sampled_from(list(HANDS)), weights, max_size=80),
    st.dictionaries(st.integers(0, 1325), weights, max_size=6),
)


def test_combos_are_numbered_once_and_spelt_high_card_first():
    assert sorted(combo_of(a, b) for a, b in combinations(range(52), 2)) == list(range(1326))
    assert [COMBO_NAMES[combo_of(*parse_cards(text))] for text in ("KhAs", "TcTh")] == [
        "AsKh",
        "ThTc",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "AhTh",
        "ah th",
        "AHTH",
        "Ah, Th",
        "A♥ T♥",
        "A♥\ufe0f10♥\ufe0f",
        "A♡10♡",
        "[Ah 10h]",
        '"Ah Th"',
    ],
)
def test_a_hand_reads_the_same_as_cards_and_as_a_range(text):
    assert spell(parse_cards(text)) == Range.parse(text, pytest.fail).text() == "AhTh"


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("22–44; 66 - 77,", "77-66,44-22"),
        ("“aks”, a10s, KA", "AKs,ATs,AKo"),
        ("54s-76s", "76s,65s,54s"),
        ("A2-A3", "A3s-A2s,A3o-A2o"),
        ("As Ks, Ah Kh\nQd,Qc", "QdQc,AsKs,AhKh"),
        ("Kxs", "K2s+"),
        ("Kxo+", "A2o+,K2o+"),
        ("AA: 0.5, KK : 50 %, QQ@50, JJ:.5", "JJ+:0.5"),
        ("AA:0,5;KK:33,5%", "AA:0.5,KK:0.335"),
        ("AA:1,22,33:0.10", "AA,33:0.1,22"),
        ("[50.0]AA[/50.00],[25,5]22[/25,5]", "AA:0.5,22:0.255"),
        ("{100:AA,55:66,22,5:Kd2d}", "AA,66:0.55,22:0.55,Kd2d:0.05"),
        ("0.5(AA:0.5,KK)", "AA:0.25,KK:0.5"),
        ("AA,{50:KK}", "AA,KK:0.5"),
        ("AA:0.5\r\nKK:1\r\nQQ: 25%\r\n", "AA:0.5,KK,QQ:0.25"),
        ("top 1%", "KK+"),
        ("Any Two", "random"),
        ("AKs+", "AKs"),
    ],
)
def test_spellings(text, clean):
    assert Range.parse(text, pytest.fail).text() == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AA:50", "50% or 0.5"),
        ("AA:0,75", "Write 0.75, or put a space"),
        ("AA:-1", "AA:-1"),
        ("AA:nan", "AA:nan"),
        ("AA:", "AA:"),
        ("AA:1e999", "AA:1e999"),
        ("AA@150", "more than 100%"),
        ("Ah, KK", "one card"),
        ("AA-AKs", "not a span"),
        ("A5s-A2o", "not a span"),
        ("[50]AA[/25]", "does not match"),
        ("AA)", "closes nothing"),
        ("0.5(AA", "never closed"),
        ("2x", "2x"),
        ("AA," * 6000, "limit"),
        ("A" * 200_001, "limit"),
        (TREE, "2 ranges"),
        (TREE.replace("\n", ""), "2 ranges"),
        (LIBRARY, "2 ranges"),
        ("BTN: 22+, Ax\nCO: 55+, AT+", "2 ranges"),
        ("39.8%, 22+ Ax\n20%, 55+ AT+", "2 ranges"),
        ("AA,KK,QQ,JJ,TT,99,88,77\nAA,KK,QQ,JJ,TT,99,AK,AQ", "2 ranges"),
    ],
    ids=lambda text: text[:24],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=r"^range: ") as raised:
        calculate("range", range=text)
    assert message in str(raised.value)


def test_one_line_of_a_library_reads_alone():
    result = calculate("range", range="...BU {100:QQ+,50:JJ}")
    assert (result.values["combos"], len(result.warnings)) == (21, 1)


def test_a_full_per_combo_export_is_well_inside_the_limits():
    text = ",\r\n".join(f"{name}: 0.12345678901234" for name in COMBO_NAMES)
    assert calculate("range", range=text).values["combos"] == pytest.approx(1326 * 0.12345678901234)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_on_the_command_line(encoding, tmp_path, capsys):
    path = tmp_path / "my ranges.txt"
    path.write_text(LIBRARY, encoding)
    assert main(["range", "--range", f"@{path}"]) == 2
    assert "2: “Cash / Opens / CO”" in capsys.readouterr().err
    assert main(["range", "--range", f"@{path}#2", "--json"]) == 0
    assert '"text": "TT+"' in capsys.readouterr().out
    assert main(["range", "--range", f"@{path}.missing"]) == 2


@given(ranges, st.sampled_from(["potmath", "pio", "gto+"]))
def test_writing_and_reading_back_gives_the_same_range(hands, style):
    assert Range.parse(hands.text(style), pytest.fail) == hands


@given(ranges)
def test_pokerstove_text_keeps_the_heavier_half(hands):
    kept = {combo: 1 for combo, weight in hands.weights.items() if weight >= 0.5}
    assert Range.parse(hands.text("pokerstove")) == Range(kept)


PIECES = [
    *"AKT92xsohd+-:@%,; \n[]/{}().0#",
    "10",
    "50",
    "0.5",
    "e",
    "♠",
    "any",
    "#Range0#",
    "AA",
    "Ah",
]


@given(
    st.lists(
        st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=9),
        min_size=20,
    )
)
def test_any_text_is_a_range_or_an_input_error(texts):
    for text in texts:
        with suppress(InputError):
            assert 0 <= Range.parse(text).combos <= 1326
        with suppress(InputError):
            assert set(parse_cards(text)) <= set(range(52))


def test_top_share_follows_equity_against_a_random_hand():
    combos = equity(["random", "random"], detail=True).combos[0]
    assert sorted(HANDS, key=lambda hand: -combos[HANDS[hand][0]].equity) == RANKING
    for percent in range(1, 101):
        assert abs(Range.parse(f"{percent}%").combos - 13.26 * percent) <= 6


@given(ranges, st.lists(st.integers(0, 51), unique=True, min_size=5, max_size=5))
def test_combos_left_by_counting_names(hands, cards):
    names = [CARD_NAMES[card] for card in cards]
    left = [w for c, w in hands.weights.items() if not any(n in COMBO_NAMES[c] for n in names)]
    if len(hands.weights) > 1:
        fields = {"board": " ".join(names[:3]), "dead": names[3], "holding": names[4]}
        result = calculate("range", range=hands.text(), **fields)
        assert result.values["combos"] == pytest.approx(sum(left))
        assert str(result)


@pytest.mark.parametrize(
    ("text", "press", "after"),
    [
        ("AA", {"hands": ["KK", "AA", "QQ"]}, "QQ+"),
        ("QQ+", {"hands": ["KK", "JJ", "QQ"]}, "AA"),
        ("AA", {"hands": ["AA"], "brush": "50"}, "AA:0.5"),
        ("", {"hands": ["AKs", "AQs"], "suit": "h"}, "AhKh,AhQh"),
        ("AKs", {"combo": "AdKd"}, "AsKs,AhKh,AcKc"),
        ("AA, typo", {"hands": ["KK"]}, "AA, typo"),
        ("aa , kk", {}, "aa , kk"),
    ],
)
def test_grid_edits(text, press, after):
    assert edit_range(text, press)["text"] == after


def test_card_picker_toggles_and_replaces_the_last():
    assert edit_cards("AsKs", {"card": "Ks"}, 2, {})["text"] == "As"
    assert edit_cards("AsKs", {"card": "2d"}, 2, {})["text"] == "As 2d"
