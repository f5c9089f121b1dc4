"""A session's report: the habits that it names, and those that it must not."""

import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from potmath import InputError
from potmath.cards import COMBO_CARDS, spell
from potmath.histories import read
from potmath.leaks import JudgedPart, Report, Verdict, find_leaks, judge_tasks, questions, tasks_of
from potmath.review import review
from tests.histories.tables import table
from tests.review.test_review import FOLDED_SET

CALLS = "c: raises 3 to 5; a: calls 4; b: raises 20 to 25; c: folds; a: folds"


def session(count):
    """The hero calls every open in the small blind."""
    combos = random.Random(1).choices(COMBO_CARDS, k=count)
    texts = (
        table(100 + number, CALLS, {"b": 15}, stacks=(200,) * 3, cards=spell(cards, " "))
        for number, cards in enumerate(combos)
    )
    return read("".join(texts)).hands


def made_up(number, choice, solver, loss, player="a"):
    grade = "mistake" if loss else "best"
    verdict = Verdict(
        0,
        "river",
        "river-bet",
        "3-bet",
        choice,
        False,
        "2c",
        "call",
        "fold",
        loss,
        0.1,
        grade,
        solver,
        "",
        "",
    )
    return JudgedPart(
        str(number), "postflop", f"2025-03-01T{number:05}", player, "BB", "AsKs", 0.5, (verdict,)
    )


def test_a_planted_habit_leads_the_report():
    hands = session(40)
    report = find_leaks([*hands, *hands[:5]])
    worst = report.leaks[0]
    assert worst.words == "You call too often against opens in the small blind"
    assert (report.hands, report.judged, worst.chances, worst.taken) == (
        40,
        1,
        40,
        pytest.approx(1),
    )
    assert worst.solver < 0.1
    assert worst.cost == pytest.approx(100 * sum(each.verdict.loss for each in worst.entries) / 40)
    assert worst.error < worst.cost <= report.loss_per_100
    assert ("Calls an open", "SB", 40, 1) in [rate[:4] for rate in report.rates]


def test_chance_alone_seldom_names_a_habit():
    shuffler, named = random.Random(2), 0
    for _ in range(100):
        shares = [shuffler.random() for _ in range(80)]
        parts = [
            made_up(n, int(shuffler.random() < p), (1 - p, p, 0), 2) for n, p in enumerate(shares)
        ]
        named += bool(Report(parts).leaks)
    assert named <= 2


def test_parts_come_quick_ones_first_and_give_the_review_s_verdicts_on_any_executor():
    hands = [*read(FOLDED_SET).hands, *session(2)]
    tasks = tasks_of(hands)
    assert [task.part for task in tasks] == ["preflop"] * 3 + ["postflop"]
    parts = list(judge_tasks(tasks))
    with ThreadPoolExecutor(2) as executor:
        assert list(judge_tasks(tasks, executor)) == parts
    verdicts = [*parts[0].verdicts, *parts[-1].verdicts]
    losses = [decision.loss for decision in review(hands[0]).decisions]
    assert [each.loss for each in verdicts] == pytest.approx(losses, abs=0.001)
    assert [each.spot for each in verdicts] == [
        "open",
        "multiway",
        "multiway",
        "river",
        "river-bet",
    ]
    assert Report(parts).costliest[0].verdict == verdicts[-1]


def test_while_only_the_largest_pots_are_judged_no_habit_after_the_flop_is_named():
    parts = [made_up(number, 1, (1, 0, 0), 2) for number in range(45)]
    early, late = Report(parts, waiting=45), Report(parts, waiting=5)
    assert (early.leaks, early.rates, len(early.costliest)) == ([], [], 45)
    assert (len(late.leaks), late.rates[0].off) == (1, True)


def test_an_option_not_taken_gets_the_verdict_that_taking_it_would_have():
    called, folded = (
        next(
            judge_tasks(
                tasks_of(read(table(1, line, wins, stacks=(200,) * 3, cards="7s 2d")).hands)
            )
        )
        for line, wins in ((CALLS, {"b": 15}), ("c: raises 3 to 5; a: folds; b: folds", {"c": 5}))
    )
    real, instead = called.verdicts[0], folded.verdicts[0]
    imagined = instead.taking(instead.options[1])
    assert (imagined.action, imagined.grade) == (real.action, real.grade)
    assert imagined.loss == pytest.approx(real.loss, abs=real.error)
    assert JudgedPart.from_text(called.to_text()) == called


def test_questions_ask_each_slip_in_turn_and_nothing_twice_in_a_round():
    report = find_leaks(session(40))
    slips = report.leaks[0].entries[:10]
    rounds = [questions(slips, report.entries, turn) for turn in (0, 1)]
    assert all(len(set(asked)) == len(asked) for asked in rounds)
    assert {*slips} <= {*rounds[0], *rounds[1]}


def test_a_kept_part_reads_back_and_the_first_format_still_opens():
    part = made_up(1, 1, (0.5, 0.5, 0), 3)
    kept = (
        '[1,"1","postflop","2025-03-01T00001","a","BB","AsKs",0.5,[[0,"river","river-bet","3-bet",'
        '1,false,"2c","call","fold",3,0.1,"mistake",[0.5,0.5,0],"",""]]]'
    )
    assert JudgedPart.from_text(part.to_text()) == JudgedPart.from_text(kept) == part
    for text in ("", "[1]", "[" * 20_000, kept.replace("[1,", "[2,", 1)):
        with pytest.raises(InputError):
            JudgedPart.from_text(text)


def test_rake_and_the_loss_over_time_add_up():
    report = Report(made_up(number, 1, (1, 0, 0), 2 * (number < 200)) for number in range(400))
    assert (report.rake_per_100, report.loss_per_100) == (50, 100)
    assert [period[1:] for period in report.periods] == [(200, 200), (200, 0)]


@pytest.mark.parametrize("name", ["=1+1", "@sum", "-7", "007", "\tx", 'a,"b'])
def test_a_name_stays_text_in_the_export(name):
    (row,) = csv.DictReader(io.StringIO(Report([made_up(1, 1, None, 0, name)]).csv()))
    assert row["player"] == (name if name[0] == "a" else f"'{name}")
