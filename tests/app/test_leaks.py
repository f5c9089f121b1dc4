"""The leaks calculator: the command, and a page whose store and workers are stand-ins."""

import csv
import io
import json
import re
from html import unescape
from itertools import count

import pytest

from potmath import InputError, calculate
from potmath._app import browser
from potmath._app.calculators.history import imports, kept
from potmath._app.calculators.leaks import session, worker
from potmath._app.calculators.leaks.example import EXAMPLE
from potmath.cli import main
from potmath.histories import read
from potmath.review import review
from tests.app.test_kept_hands import Store, Tab
from tests.histories.tables import river

OWN = EXAMPLE.replace("Hand #2", "Hand #3")  # The example itself is never kept.
HANDS = OWN.split("\n\n\n")
BLIND_FOLDS = "open/BB/0"


class JudgingStore(Store):
    """Adds the verdicts of hands-database.js, and what judging.js does, one batch at a time."""

    def __init__(self):
        super().__init__()
        self.verdicts, self.log, self.queue, self.judged = {}, [], [], []

    def answer(self, method, values):
        match method, values:
            case "verdicts", [shelf, after, most]:
                rows = sorted(self.verdicts.get(shelf, {}).items())
                return {"result": [row for row in rows if row[0] > after][:most]}
            case "log", [start]:
                return {"result": self.log[start:]}
            case "judge", [batches]:
                self.queue = batches
        return {} if method in ("judge", "prepare") else super().answer(method, values)

    def record(self, entry):
        self.log.append(entry)
        self.verdicts.setdefault(entry["shelf"], {}).update(entry["rows"])

    def work(self, batches=99):
        for batch in self.queue[:batches]:
            hands = [[key, own or self.texts[key], again] for key, own, again in batch["hands"]]
            self.judged += [(batch["part"], key) for key, *_ in hands]
            while hands:
                request = {"op": "judge", "part": batch["part"], "hands": hands}
                reply = json.loads(browser.handle(json.dumps(request)))
                self.record({"shelf": batch["shelf"], "workers": 1, **reply})
                hands = hands[len(reply["rows"]) :]
        del self.queue[:batches]


class LeaksTab(Tab):
    name = "leaks"

    def __init__(self, folder, store):
        super().__init__(folder, store)
        self.fields, self.html = {}, ""
        store.log = []

    def run(self, **fields):
        self.fields |= fields
        self.reply = super().run(**self.fields)
        self.html = self.reply.get("html", "")
        return self.reply

    def buttons(self, label):
        found = re.findall(r"<button([^>]*)>(.*?)</button>", self.html)
        return [tag for tag, inner in found if re.search(label, re.sub("<[^>]*>", "", inner))]

    def press(self, label, place=0):
        fields = re.search(r'data-set="([^"]*)"', self.buttons(label)[place])[1]
        return self.run(**json.loads(unescape(fields)))["spoken"]


@pytest.fixture
def store():
    return JudgingStore()


@pytest.fixture
def tab(tmp_path, store, monkeypatch):
    monkeypatch.setattr(browser, "_jobs", {})
    monkeypatch.setattr(session, "_REST", 0)
    monkeypatch.setattr(session, "_LEAST_REST_SECONDS", 0.001)
    monkeypatch.setattr(worker, "_SLICE_SECONDS", 0.01)
    numbers = count()
    return lambda: LeaksTab(tmp_path / str(next(numbers)), store)


@pytest.fixture
def judged(tab, store):
    """A tab with the hands that see no flop."""
    page = tab()
    page.importing("\n\n\n".join(HANDS[:-3]))
    store.work()
    page.run()
    return page


def test_the_values_are_the_review_s_and_name_the_planted_habits(example_result):
    values, hands = example_result("leaks").values, read(EXAMPLE).hands
    assert [leak["name"] for leak in values["leaks"]] == [BLIND_FOLDS, "first-in/BTN/0"]
    assert values["leaks"][0]["chances"] == sum(hand.hero == 5 for hand in hands)
    worst = review(hands[-1]).costliest
    assert (values["worst"]["hand"], values["worst"]["best"]) == (len(hands), str(worst.best))
    assert values["worst"]["loss"] == pytest.approx(worst.loss, abs=0.001)
    moves = [move.seat == hand.hero for hand in hands for made in hand.streets for move in made]
    assert len(values["decisions"]) == sum(moves)


def test_the_command_judges_files_in_processes_and_filters_its_list(tmp_path, capsys):
    (path := tmp_path / "hands.txt").write_text("\n\n".join(HANDS[10:22] + HANDS[10:12]))
    assert main(["leaks", "--text", f"@{path}", "--threads", "2", "--json"]) == 0
    values = json.loads(capsys.readouterr().out)["values"]
    assert values == calculate("leaks", text=path.read_text(), threads=1).values
    assert (values["hands"], values["repeats"]) == (12, 2)
    listed = str(calculate("leaks", text=path.read_text(), position="btn"))
    assert "BTN" in listed
    assert "BB" not in listed


def test_hands_with_no_hero_and_bad_fields_get_a_clear_answer():
    result = calculate("leaks", text=river(1, "b: bets 9; a: folds", {"b": 10}, cards=""))
    assert "do not say who you are" in str(result)
    assert (result.values["decisions"], result.values["worst"]) == ([], None)
    with pytest.raises(InputError, match="empty"):
        calculate("leaks")
    with pytest.raises(InputError, match="not a date"):
        calculate("leaks", text=HANDS[0], since="Tuesday")


def test_judging_resumes_on_a_later_visit_and_judges_no_hand_twice(tab, store, example_result):
    first = tab()
    assert first.importing(OWN)["document"]["askAgainIn"]
    store.work(1)
    first.run()
    assert "Postflop: 0 of 3 hands" in first.html
    assert "in 37 hands so far" in first.reply["spoken"]

    later = tab()
    later.run(text=EXAMPLE)
    store.work()
    assert "askAgainIn" not in later.run()["document"]
    assert len(set(store.judged)) == len(store.judged) == 40
    assert later.reply["spoken"] in str(example_result("leaks")).replace("\n", " ")
    rows = list(csv.DictReader(io.StringIO(later.ask("export")["text"])))
    assert len(rows) == len(example_result("leaks").values["decisions"])


def test_judging_begins_on_the_first_kept_hands_while_the_rest_are_read(tab, store, monkeypatch):
    for module in (kept, imports):
        monkeypatch.setattr(module, "BATCH", 4)
    for module in (browser, imports):
        monkeypatch.setattr(module, "_SLICE_SECONDS", 0)
    page = tab()
    page.add("\n\n".join(HANDS[:12]).encode())
    page.start()
    while not store.queue:
        page.ask("advance")
    store.work()
    assert len(store.judged) == len(store.texts) == 4
    assert "Preflop: 4 of 12 hands" in page.run()["html"]


def test_a_damaged_verdict_is_made_again_and_a_failed_hand_is_named(judged, tab, store):
    spoken, [(shelf, kept)] = judged.reply["spoken"], store.verdicts.items()
    damaged, lost = list(kept)[:2]
    kept[damaged] = "[1,"
    del kept[lost]
    page = tab()
    page.run()
    assert store.queue[0]["hands"] == [[damaged, None, True], [lost, None, False]]
    store.log.append({"shelf": shelf, "rows": [[lost, None]]})
    assert "1 hand could not be judged" in page.run()["html"]
    store.work()
    assert tab().run()["spoken"] == spoken


def test_with_blocked_storage_the_workers_get_the_hands_themselves(tab, store):
    store.state, page = {"problem": "blocked"}, tab()
    page.importing("\n\n\n".join(HANDS[18:22]))
    store.work()
    assert "costliest decision in 4 hands." in page.run()["spoken"]
    assert "blocking storage" in page.html


def test_next_follows_the_filtered_list_and_a_studied_hand_leaves_it(judged, store):
    judged.run(view="decisions", position="bb", studied="no")
    costs = re.findall(r"pm-row-loss[^>]*>−([^<]*)", judged.html)
    assert len(costs) > 5
    assert costs == sorted(costs, reverse=True)
    assert set(re.findall(r'pm-row-seat">(\w+)', judged.html)) == {"BB"}
    judged.press("Best:")
    key = judged.fields["hand"]
    entry = re.search(r'value="([^"]*)"', judged.buttons("Mark studied")[0])[1]
    store.record(json.loads(unescape(entry)))
    assert f"1 of {len(costs)}" in judged.run()["html"]
    judged.press("^Next$")
    assert judged.fields["hand"] != key
    judged.press("Report")
    assert re.findall(r"pm-row-loss[^>]*>−([^<]*)", judged.html) == costs[1:]
    assert "No costly decision" in judged.run(studied="", since="2025-03-02")["spoken"]


def test_a_habit_s_drill_is_its_own_spot_and_no_one_answer_always_scores(judged):
    judged.press("Practise")
    assert judged.fields["habit"] == BLIND_FOLDS
    first, marks = judged.fields["drill"], []
    for _ in range(10):
        assert "BTN raises to 2.5" in judged.html
        assert "Solver" not in judged.html
        marks.append("is right" in judged.press("^Fold"))
        judged.press("Next question|Another round")
    assert 0 < sum(marks) <= 5
    assert judged.fields["drill"] != first
    assert f"You got {sum(marks)} of 10" in judged.run(drill=first, answers="0-" * 9 + "0")["html"]


def test_a_hand_that_is_not_kept_leads_to_the_report(judged):
    for fields in ({"hand": "GGPoker-1-abc"}, {"hand": "", "drill": "GGPoker-1-abc.3"}):
        assert "not kept here" in judged.run(**fields)["html"]
        assert "habits cost you" in judged.reply["spoken"]
