"""Hands that are kept from one visit to the next, in a stand-in for the page's database."""

import json
import re
from itertools import count, pairwise
from pathlib import Path

import pytest

from potmath import calculate
from potmath._app import browser
from potmath._app.calculators.history import imports, kept
from potmath._app.calculators.history.example import EXAMPLE
from potmath.histories import read
from potmath.histories.session import HandSummary, _summary, summarise
from tests.app.test_importing import Page, folds
from tests.app.test_session import MIXED, presses
from tests.histories.tables import fold, river

SAMPLES = sorted((Path(__file__).parents[1] / "histories/samples").iterdir())
OMAHA = folds(901, 903).replace("Hold'em No Limit", "Omaha Pot Limit")


class Store:
    """Does what hands-database.js does. It is full at `room` hands."""

    def __init__(self):
        self.texts, self.rows, self.skips, self.calls = {}, {}, {}, []
        self.state, self.room = {"stamp": "", "cutShort": False}, 10**6

    def answer(self, method, values):
        self.calls.append(method)
        match method, values:
            case "summaries", [after, most]:
                found = [[key, *self.rows[key]] for key in sorted(self.rows) if key > after][:most]
            case "skipped", []:
                found = list(self.skips.items())
            case "texts", [keys]:
                found = list(map(self.texts.get, keys))
            case "replaceSummaries", [rows]:
                found = self.rows.update({k: [self.rows[k][0], *rest] for k, *rest in rows})
            case "keep", [rows, skipped, cut_short]:
                if len(self.rows) + len(rows) > self.room:
                    return {"problem": "full"}
                for key, text, *summary in rows:
                    self.texts.setdefault(key, text)
                    self.rows.setdefault(key, [len(self.rows), *summary])
                self.skips.update(skipped)
                found = [self.state["stamp"], str(len(self.calls))]
                cut_short = self.state["cutShort"] if cut_short is None else cut_short
                self.state = {"stamp": found[1], "cutShort": cut_short}
        return {"result": found}


class Tab(Page):
    def __init__(self, folder, store):
        folder.mkdir()
        super().__init__(folder)
        self.store, self.pasted = store, True

    def ask(self, op, **more):
        reply = super().ask(op, store=self.store.state | {"pasted": self.pasted}, **more)
        while call := reply.get("call"):
            reply = super().ask("advance", stored=self.store.answer(**call))
        return reply

    def importing(self, text):
        self.add(text.encode())
        return self.run()


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def tab(tmp_path, store, monkeypatch):
    """Opens another tab on the one store, as a later visit does too."""
    for module in (kept, imports):
        monkeypatch.setattr(module, "BATCH", 4)
    monkeypatch.setattr(kept, "_PAGE", 7)
    monkeypatch.setattr(browser, "_jobs", {})
    numbers = count()
    return lambda: Tab(tmp_path / str(next(numbers)), store)


def test_a_later_visit_has_the_same_session_and_reads_only_the_hand_that_is_opened(tab, store):
    first = tab().importing(MIXED)["values"]["session"]
    assert first == json.loads(json.dumps(calculate("history", text=MIXED).values["session"]))
    store.calls.clear()
    later = tab()
    reply = later.run(text=EXAMPLE)
    assert reply["values"]["session"] == first
    assert reply["document"]["exampleLeftOut"]
    assert "Kept on this device: 32 hands" in reply["html"]
    assert set(store.calls) == {"skipped", "summaries"}
    store.calls.clear()
    for step in "12":
        reply = later.run(hand="4", step=step)
    assert store.calls == ["texts"]
    assert reply["values"]["net"] == [6, -6]
    assert calculate("history", **reply["document"]["carried"]).values["net"] == [6, -6]


def test_imports_add_up_across_visits_and_tabs_and_a_repeat_counts_once(tab, store):
    one, other = tab(), tab()
    one.importing(folds(1, 6))
    values = other.importing(folds(5, 9))["values"]
    assert (values["hands"], values["repeats"]) == (9, 2)
    assert one.run()["values"]["hands"] == len(store.texts) == 9
    store.__init__()  # Another tab deletes them.
    assert "No hands yet" in one.run()["html"]
    assert not store.texts


def test_a_paste_is_kept_and_opened_but_not_the_example_or_what_is_typed_or_linked(tab, store):
    page = tab()
    page.run(text=EXAMPLE)
    page.importing(folds(1, 3))
    assert page.run(text=fold(7))["document"]["carried"]["text"] == [fold(7).strip()]
    assert page.run(text=fold(7), view="hands")["values"]["session"]["hands"] == 4
    page.pasted = False
    assert page.run(text=fold(8))["values"]["hands"] == 5
    assert page.run(text=EXAMPLE, step="3")["values"]["pot"] == 56.5
    assert len(store.texts) == 4


def test_a_full_store_loses_nothing_says_so_and_is_tried_again(tab, store):
    tab().importing(folds(1, 3))
    store.room, page = 8, tab()
    reply = page.importing(folds(4, 13))
    assert (reply["values"]["hands"], len(store.texts)) == (13, 7)
    assert "storage is full, so 6 hands here cannot be kept" in reply["html"]
    assert page.run(hand="13")["values"]["net"] == [-0.5, 0.5]
    assert "did not finish" in tab().run()["html"]
    store.room = 13
    assert "storage is full" not in page.run()["html"]
    assert "did not finish" not in (reply := tab().run())["html"]
    assert reply["values"]["hands"] == 13


def test_blocked_storage_is_named_and_hands_are_still_read(tab, store):
    store.state = {"problem": "blocked"}
    assert "blocking storage" in tab().run(text=EXAMPLE)["html"]
    assert tab().importing(folds(1, 9))["values"]["hands"] == 9
    assert not store.calls


def test_stop_keeps_what_was_read(tab, store, monkeypatch):
    monkeypatch.setattr(browser, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(imports, "_SLICE_SECONDS", 0)
    page = tab()
    page.add(folds(1, 9).encode())
    page.start()
    page.ask("advance")
    assert 0 < page.ask("stop")["values"]["hands"] == len(store.texts) < 9
    assert "did not finish" in tab().run()["html"]
    assert page.run(read_on="1")["values"]["hands"] == len(store.texts) == 9


def test_summaries_of_another_version_or_damaged_are_made_again_once(tab, store, monkeypatch):
    first = tab().importing(MIXED)["values"]["session"]
    monkeypatch.setattr(_summary, "_VERSION", 2)
    next(iter(store.rows.values()))[2] = "[2, 5]"
    assert tab().run()["values"]["session"] == first
    store.calls.clear()
    assert tab().run()["values"]["session"] == first
    assert "texts" not in store.calls


def test_many_skipped_hands_head_the_session_on_every_visit(tab):
    for _ in range(2):
        tab().importing(folds(1, 9) + OMAHA)
    reply = tab().run()
    assert "hands-skipped" in reply["values"]["doubts"]
    assert "leave out 3 of 12 hands" in reply["spoken"]
    assert re.search(r"</p><details[^>]* open[^>]*><summary>3 hands skipped", reply["html"])


@pytest.mark.parametrize("fields", [{}, {"sort": "wins"}, {"result": "lost", "sort": "oldest"}])
def test_next_hand_follows_the_list(tab, fields):
    page = tab()
    page.importing(MIXED)
    pages = (page.run(**fields, view="hands", page=n)["html"] for n in "12")
    rows = [press for html in pages for press in presses(html) if press.get("hand")]
    for row, following in pairwise(rows[7:13]):
        assert (
            presses(page.run(**fields | row)["html"].partition("Previous hand")[2])[0] == following
        )


def test_next_hand_keeps_the_player_where_there_is_no_hero(tab):
    wins = ("b: bets 9; a: folds", {"b": 10}), ("b: checks; a: bets 9; b: folds", {"a": 10})
    page = tab()
    page.importing("".join(river(n, *wins[n % 2], cards="") for n in range(4)))
    fields, seats = {"hand": "4"}, set()
    for _ in range(3):
        html = page.run(**fields | {"step": "99"})["html"]
        seats.add(re.search(r"<strong>(\w+) (?:won|lost)", html)[1])
        fields = presses(html.partition("Previous hand")[2])[0]
    assert len(seats) == 1


def test_a_summary_survives_its_text_and_an_export_gives_the_same_hands():
    hands = [hand for path in SAMPLES for hand in read(path.read_bytes()).hands]
    assert all(read(hand.text).hands == (hand,) for hand in hands)
    for summary in map(summarise, hands):
        assert HandSummary.from_text(summary.to_text()) == summary
    exported = "".join(f"{hand.text}\n\n\n" for hand in hands)
    assert {hand.key: hand for hand in read(exported).hands} == {hand.key: hand for hand in hands}
