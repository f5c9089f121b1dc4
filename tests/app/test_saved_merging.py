"""Export and import between browsers that are used at random, against a log of what each did."""

import json
from collections import Counter
from random import Random

import pytest

from potmath._app.record import MOST_COSTLY, Scored
from potmath._app.saved import file
from potmath._app.saved.page import handle
from potmath._app.saved.work import MOST_ANSWERS, MOST_SETS


class Browser:
    """`log` has every answer and decision that its saved work should count, each by its own id."""

    def __init__(self, rng):
        self.rng, self.stored, self.log = rng, file.write(file.SavedWork()), {}

    def ask(self, do, **request):
        reply = handle({"stored": self.stored, "do": do, **request})
        self.stored = reply.get("stored", self.stored)
        return reply

    @property
    def work(self):
        return file.read(self.stored)

    def use(self, times):
        for _ in range(times):
            self.rng.choice([self.save, self.answer, self.answer, self.decide, self.read])()
        return self

    def save(self):
        rng = self.rng
        text, name = rng.choice(["AA", "KK", "QQ"]), rng.choice(["A", "B", "A (2)"])
        collection, entry = rng.choice(
            [("ranges", {"text": text}), ("spots", {"calculator": "bet", "fields": {"a": [text]}})]
        )
        do = rng.choice(["save", "save", "save", "delete", "rename"])
        self.ask(do, collection=collection, name=name, entry=entry, replace=True, to="C")

    def answer(self, in_set=None):
        kind, right = self.rng.choice(["price", "mdf"]), self.rng.random() < 0.5
        deal = f"{kind}-{self.rng.random()}"
        record = Counter(self.work.progress.get(kind)) + Counter(asked=1, right=int(right))
        name = in_set or self.rng.choice([None, "one", "two"])
        self.ask("progress", set=name, deal=deal, answer="5", kind=kind, record=dict(record))
        self.log[deal] = kind, right

    def decide(self):
        name, lost = str(self.rng.random()), self.rng.choice([0, 250])
        self.ask("score", decisions=[Scored(name, lost, 0, name, "Call", {})._asdict()])
        self.log[name] = "play", not lost

    def read(self):
        work = self.work
        work.reading.lessons = sorted({*work.reading.lessons, self.rng.choice("abcdef")})
        work.reading.path = self.rng.choice(["", "cash", "beginner"])
        self.stored = file.write(work)

    def check_scores(self):
        work = self.work
        scores = {
            kind: (counters["asked"], counters.get("right", 0))
            for kind, counters in (work.progress | work.score).items()
            if counters["asked"]
        }
        asked, right = Counter(k for k, _ in self.log.values()), Counter(self.log.values())
        assert scores == {kind: (count, right[kind, True]) for kind, count in asked.items()}
        assert work.play.lost == 250 * right["play", False]


def holdings(stored):
    """All but the scores. An entry is known by what it holds, as its name may get a number."""
    work = file.read(stored)
    recoverable = [c for c in work.changes if c.action in ("delete", "replace")]
    return {
        *(json.dumps(entry) for each in work.entries.values() for entry in each.values()),
        *(json.dumps(change.entry) for change in recoverable),
        *work.answers.items(),
        *((name, *answer) for name, answers in work.sets.items() for answer in answers.items()),
        *work.play.counted,
        *((each.hand, each.label) for each in work.play.costly),
        *work.reading.lessons,
    }


def seen(stored):
    return json.loads(stored) | {"shares": None}


@pytest.mark.parametrize("seed", range(12))
def test_an_import_loses_nothing_changes_nothing_again_and_can_be_undone(seed):
    rng = Random(seed)
    browsers = [Browser(rng).use(times) for times in (0, 10, 15)]
    exports = [(each.stored, dict(each.log)) for each in browsers]
    for _ in range(6):
        here, (text, log) = rng.choice(browsers), rng.choice(exports)
        before = here.stored
        if change := here.ask("import", text=text).get("change"):
            here.ask("undo", change=change)
            assert seen(here.stored) == seen(before)
            here.ask("import", text=text)
        here.log |= log
        here.check_scores()
        assert holdings(here.stored) == holdings(before) | holdings(text)
        after = here.stored
        assert "already here" in here.ask("import", text=text)["message"]
        assert here.stored == after
        here.use(4)
        exports.append((here.stored, dict(here.log)))


@pytest.mark.parametrize("seed", range(4))
def test_an_empty_browser_gets_all_of_it(seed):
    there, here = Browser(Random(seed)).use(30), Browser(None)
    here.ask("import", text=there.stored)
    assert seen(here.stored) | {"changes": None} == seen(there.stored) | {"changes": None}


def test_undoing_an_import_keeps_what_was_done_since():
    rng = Random(1)
    there, here = Browser(rng).use(20), Browser(rng).use(5)
    there.ask("save", collection="ranges", name="Theirs", entry={"text": "22"})
    change = here.ask("import", text=there.stored)["change"]
    here.ask("save", collection="ranges", name="Theirs", entry={"text": "33"}, replace=True)
    here.answer()
    here.decide()
    here.ask("undo", change=change)
    here.check_scores()
    assert here.work.entries["ranges"]["Theirs"] == {"text": "33"}


def test_two_full_browsers_lose_nothing_to_the_limits():
    def full(name):
        work = file.SavedWork(answers={f"{name}{n}": "1" for n in range(MOST_ANSWERS)})
        work.sets = {f"{name}{n}": {"price-1": "1"} for n in range(MOST_SETS)}
        for n in range(MOST_COSTLY):
            work.play.count(Scored(f"{name}{n}", 1, 0, f"{name}{n}", "Call", {}))
        return file.write(work)

    here = Browser(Random(0))
    here.stored = full("a")
    here.ask("import", text=full("b"))
    here.answer(in_set="a0")
    assert holdings(here.stored) > holdings(full("a")) | holdings(full("b"))


def test_scores_from_before_there_were_shares_keep_every_right_answer_and_miss():
    def old(**record):
        parts = {"ranges": [], "spots": [], "progress": {"price": record}}
        return json.dumps({"format": file.FORMAT, "version": 1, **parts})

    here = Browser(None)
    here.stored = old(asked=3, right=3)
    for _ in range(2):
        here.ask("import", text=old(asked=4, right=1))
        assert here.work.progress == {"price": {"asked": 6, "right": 3}}
