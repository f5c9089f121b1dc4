"""Stacks and prizes as people type and paste them."""

import csv
import io
from random import Random

import pytest

from potmath import InputError, calculate
from potmath._app.forms.form import Form
from potmath._app.forms.pasted import read_rows
from potmath._app.forms.payouts import PAYOUTS
from potmath.errors import ignore


def prizes(text):
    return Form([PAYOUTS], {"payouts": text})[PAYOUTS].amounts


@pytest.mark.parametrize(
    "text",
    [
        "1500 900 100 100 100",
        "$1,500\r\n$900\r\n$100\r\n$100\r\n$100\r\n",
        "1 500 €\n900 €\n100 €\n100 €\n100 €",
        "1500/900/100/100/100",
        "1 $1,500\n2 $900\n3-5 $100",
        "1 1500\n2 900\n3 - 5 100",
        "Place\tPrize\n1st\t$1,500.00\n2nd\t$900.00\n3rd \u2013 5th\t$100.00 each",
        "1st: 1500, 2nd: 900, 3rd to 5th: 100",
        "1st 1500 2nd 900 3-5 100",
        "1. 1500 2. 900 3. 100 4. 100 5. 100",
        "1\t55.6%\t$1,500\n2\t33.3%\t$900\n3-5\t3.7%\t$100",
        "1\n$1,500\n2\n$900\n3\n$100\n4\n$100\n5\n$100",
        "place,prize\n1,1500\n2,900\n3,100\n4,100\n5,100",
        "1;1500\n2;900\n3;100\n4;100\n5;100",
        "1500\n900\n3-5 100",
        "1500 900 3-5 100",
        "1500 900 3x100",
        "Place\nPrize\n1\n1500\n2\n900\n3 - 5\n100\nTotal\n2700",
        "$1,500/$900/$100/$100/$100",
        "Payouts: 1500, 900, 100, 100, 100",
        "1.5 thousand 900 100 100 100",
        "1.500 € 900 € 100 € 100 € 100 €",
        "1 - 1500\n2 - 900\n3 - 100\n4 - 100\n5 - 100",
        "1 1 500\n2 900\n3-5 100",
        "1,1500\n2,900\n3,100\n4,100\n5,100",
        "3rd-5th R$100\n2nd R$900\n1st R$1.500",
        "1\t1\t1500\n2\t2\t900\n3\t5\t100",
        "Platz;Preisgeld\n1.;1.500,00 €\n2.;900,00 €\n3.-5.;100,00 €\nInsgesamt;2.700,00 €",
        "Place Prize Bounty\n1 $1,500 $250\n2 $900 $80\n3-5 $100 $0",
        "Place\tPlayers\tPrize\tTotal\n1\t1\t1500\t1500\n2\t1\t900\t900\n3 - 5\t3\t100\t300",
        "Place\t1\t2\t3-5\nPrize\t1500\t900\t100",
        "Place\nPrize\n1st\n$1,500\n2nd\n$900\n3rd-5th\n$100",
        "Prize pool: $2,700\n- 1st place: $1,500 + $90 bounty\n- 2nd place: $900\n- 3rd-5th: $100",
        "Winter Classic 2026\n1st $1,500 (55%)\n2nd $900 (33%)\n3rd-5th $100 (4%)\n45 entries",
    ],
)
def test_every_spelling_gives_the_same_prizes(text):
    assert prizes(text) == [1500, 900, 100, 100, 100]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1st $50\n3rd $20", "place 2"),
        ("4-6 $100", "place 1"),
        ("1st $50 $10\n2nd $30 $10", "several numbers"),
        ("1st $50\n2nd ticket", "no amount"),
        ("50% $30", "mixes units"),
        ("1st 5\n2-999999 1", "At most"),
        ("1st 5\n4-2 1", "backwards"),
        ("1\t500\t80\n2\t300\t20", "“500” and “80” could each be the prize"),
        ("500 3OO 200", "“3OO” is not an amount"),
        ("Prizes", "no"),
        ("Place,Prize\n1,\n2,\n3,", "no amount"),
        ("50 -30", "negative"),
        ("0 0", "no prize"),
    ],
)
def test_doubtful_prizes_are_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        prizes(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("12500 3000\n800", ["", "", ""]),
        ("12 500\n3 000\n800", ["", "", ""]),
        ("1\t12,500\n2\t3,000\n3\t800", ["", "", ""]),
        ("Al 12.5k, b52 3k, 7up 800", ["Al", "b52", "7up"]),
        ("Player 1 12500\nPlayer 2 3000\nPlayer 3 800", ["Player 1", "Player 2", "Player 3"]),
        ("Rank\tName\tChips\n57\tA B\t12 500\t25 BB\n58\tC\t3 000\t6 BB\n59\tD\t800\t1.6 BB", None),
        ("Seat 1: A (12500 in chips)\nSeat 4: B (3000 in chips)\nSeat 6: C (800 in chips)", "ABC"),
        ("A\t12,500\nB\t3,000\nC\t800\n\t16,300", "ABC"),
        ("Sunday Major, Level 14\nA: 12,500\nB: 3,000\nC: 800\nAverage stack: 5,433", "ABC"),
        ("A\tB\tC\n12500\t3000\t800", "ABC"),
        ("A 12.500\nB 3.000\nC 800", "ABC"),
        ("Name,Chips\nA,12,500\nB,3,000\nC,800", "ABC"),
        ('Name,Chips\n"A\nZ",\uff11\uff12500\nB,3000\nC,800', ["A Z", "B", "C"]),
        ("Sunday Special $109\nA 12500\nB 3000\nC 800", "ABC"),
        ("#  Name  Chips\n1  A 77  12,500\n2  B     3,000\n3  C     800", ["A 77", "B", "C"]),
        ("A,12500\nB,3000\nC,800", "ABC"),
        ("Name\tChips\tPrize\n1\tA\t12500\t$9\n2\tB\t3000\t$5\n3\tC\t800\t$2", "ABC"),
        ("Name\nChips\nBB\nA\n12,500\n25\nB\n3,000\n6\nC\n800\n2", "ABC"),
        ("A 12,500 (25 BB)\nB 3,000 (6 BB)\nC 800 (1.6 BB)", "ABC"),
        ("Table 1\nA 12500\nB 3000\nTable 2\nC 800", "ABC"),
        ("Jo Day 12500\nTotal Fish 3000\nAverage Al 800", ["Jo Day", "Total Fish", "Average Al"]),
        ("Player,Chips\n777,12500\n1st,3000\nC 2,800", ["777", "1st", "C 2"]),
        ("\x1b[31mA\x07 12500\nB 3000\nC 800", "ABC"),
        (
            (
                "Table '9 1' 6-max Seat #4 is the button\nSeat 2: A (12500 in chips, $5 bounty)\n"
                "Seat 4: B (3000 in chips) is sitting out\nSeat 5: C (800 in chips)\n"
                "C: posts the ante 25 and is all-in"
            ),
            "ABC",
        ),
        ('name,chips\nA,"12,500"\nB,"3,000"\nC,800', "ABC"),
    ],
)
def test_every_spelling_gives_the_same_stacks(text, names):
    rows = read_rows(text, print, 9)
    assert [row.size.number for row in rows] == [12500, 3000, 800]
    assert [row.name for row in rows] == list(names or ["A B", "C", "D"])


@pytest.mark.parametrize(
    "text",
    [
        "1 500\n2 300",
        "Winter Classic 2026\nAl 5000\nBo 3000",
        "5 10\n3 8",
        "5000 3000\n2000 1000",
        "Al 77 5000\nBo 3000",
        "Al 5000\nBo -3000",
    ],
)
def test_stacks_that_could_be_misread_are_refused(text):
    with pytest.raises(InputError):
        read_rows(text, print, 9)


@pytest.mark.parametrize("seed", range(40))
def test_a_table_in_any_layout_gives_its_stacks(seed):
    rng = Random(seed)
    names = rng.sample(["vole77", "Bo Wren", "moth_9", "Zoë", "7up", "newt", "O'Hare"], 4)
    stacks = [rng.randrange(10, 9000) * 25 for _ in names]
    columns = {"Player": names, "Chips": [rng.choice(["{}", "{:,}"]).format(s) for s in stacks]}
    extras = {"Rank": "1234", "Bounty": ["$5", "$7.50"] * 2, "BB": [s // 200 for s in stacks]}
    columns |= {title: extras[title] for title in rng.sample(sorted(extras), rng.randrange(4))}
    titles = rng.sample(sorted(columns), len(columns))
    total = [{"Player": "Total", "Chips": sum(stacks)}.get(title, "") for title in titles]
    rows = [titles, *zip(*map(columns.get, titles), strict=True), *[total] * rng.randrange(2)]
    text = io.StringIO(newline="")
    text.write(rng.choice(["", "Marsh Open 2026, 40 entries\n\n"]))
    csv.writer(text, delimiter=rng.choice(",;\t|")).writerows(rows)
    found = read_rows(text.getvalue(), print, 9)
    assert [(row.name, row.size.number) for row in found] == list(zip(names, stacks, strict=True))


def test_the_result_shows_what_was_read_and_what_was_left_out():
    result = calculate("icm", stacks="Al 5,000\nBo 3,000\nTotal 8,000", payouts="$70/$30")
    assert "2 players, 8,000 in all: Al 5,000 · Bo 3,000" in str(result)
    assert "2 places paid, $100 in all: $70 · $30" in str(result)
    assert result.warnings == ["Not counted as a stack: “Total 8,000”."]


@pytest.mark.parametrize("text", ["6x10", "6 × 10", "2x10 10 3*10", "10/10/10/10/10/10"])
def test_equal_stacks_can_be_counted(text):
    assert [row.size.number for row in read_rows(text, print, 9)] == [10] * 6


def test_damaged_tables_are_read_or_refused():
    rng, outcomes = Random(0), set()
    samples = ["Rank\tName\tChips\n1\tA\t1 500\n2\tB\t900", '1st: $5, 2-3 "4"', "1\nA\n5\n2\nB\n3"]
    for _ in range(1500):
        text = rng.choice(samples)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice('\n\t ,;|"-.$x01٣²') + text[at + rng.choice((0, 1, 40)) :]
        try:
            outcomes.add(bool(read_rows(text, ignore, 9, rng.choice(["stack", "prize", "bounty"]))))
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
