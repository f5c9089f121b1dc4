"""How hand histories reach the calculator: pasted, from files, and on a page."""

import io
import json
import zipfile
from urllib.parse import quote_plus

import pytest

from potmath import InputError, calculate
from potmath._app import browser
from potmath._app.calculators.history import imports
from potmath._app.calculators.history.example import EXAMPLE
from potmath.cli import main
from tests.histories.tables import fold


def folds(first, last):
    return "".join(map(fold, range(first, last + 1)))


def zipped(*texts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for place, text in enumerate(texts):
            archive.writestr(f"{place}.txt", text)
    return data.getvalue()


class Page:
    """Does what the page's scripts do, and notes each folder that Python asks for."""

    name = "history"

    def __init__(self, folder):
        self.folder, self.held, self.files, self.sent = folder, [], {}, []

    def add(self, *files, **claimed):
        folder = str(self.folder / f"held-{len(self.files)}")
        self.files[folder] = files
        self.held.append(
            {"folder": folder, "count": len(files), "size": sum(map(len, files))} | claimed
        )

    def ask(self, op, **more):
        request = json.dumps({"op": op, "job": str(self.folder), **more})
        while folder := (reply := json.loads(browser.handle(request))).get("needsFiles"):
            self.sent.append(folder)
            (self.folder / folder).mkdir()
            for place, data in enumerate(self.files[folder]):
                (self.folder / folder / f"{place} hands.txt").write_bytes(data)
        return reply

    def start(self, **fields):
        return self.ask(
            "start", name=self.name, fields=fields, attached={"text": self.held}, values=True
        )

    def run(self, **fields):
        reply = self.start(**fields)
        while not reply["done"]:
            reply = self.ask("advance")
        return reply


@pytest.fixture
def page(tmp_path):
    page = Page(tmp_path)
    yield page
    page.ask("drop")


def test_files_add_up_and_are_sent_once_and_a_hand_counts_once(page):
    page.add(folds(1, 3).encode("utf-16"), zipped(folds(3, 4), folds(5, 5)))
    assert page.run()["values"]["hands"] == 5
    page.add(folds(5, 6).encode())
    values = page.run(text=folds(6, 7), hand="2")["values"]
    assert (values["hands"], values["repeats"]) == (7, 3)
    assert page.run(text="")["values"]["hands"] == 6
    assert page.sent == list(page.files)
    page.held.clear()
    assert "No hands yet" in page.run()["html"]


def test_stop_keeps_what_was_read_until_the_rest_is_asked_for(page, monkeypatch):
    monkeypatch.setattr(browser, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(imports, "_SLICE_SECONDS", 0)
    page.add(folds(1, 9).encode())
    assert not page.start()["done"]
    page.ask("advance")
    page.ask("advance")
    values = page.ask("stop")["values"]
    assert (values["hands"], values["finished"]) == (2, False)
    reply = page.run(hand="1")
    assert reply["values"]["hands"] == 2
    assert "Read the rest" in reply["html"]
    assert page.run(read_on="1")["values"]["hands"] == 9


@pytest.mark.parametrize(
    ("data", "claimed", "cause"),
    [
        (b"PK\3\4 cut off", {}, "The zip is damaged"),
        (b"", {"size": 600 * 10**6}, "the limit here is 500 MB"),
        (b"", {"count": 2}, "1 file could not be opened"),
    ],
)
def test_a_refused_file_costs_none_of_the_hands_already_read(page, data, claimed, cause):
    page.add(folds(1, 2).encode())
    page.add(data, **claimed)
    reply = page.run()
    assert reply["values"]["hands"] == 2
    assert cause in reply["html"]
    assert len(page.sent) == (1 if "size" in claimed else 2)


def test_a_page_stops_at_its_limit_on_hands(page, monkeypatch):
    monkeypatch.setattr(imports, "PAGE_HANDS", 3)
    monkeypatch.setattr(imports, "_SLICE_SECONDS", 0)
    reply = page.run(text=folds(1, 9))
    assert reply["values"]["hands"] == 3
    assert "limit" in reply["html"]


def test_an_address_that_outlived_its_files_says_so(page):
    assert "add your files again" in page.run(text=EXAMPLE, hand="12")["html"]
    with pytest.raises(InputError, match="no hand 12 among the 1 read"):
        calculate("history", text=EXAMPLE, hand="12")


def test_skipped_hands_are_listed_by_reason():
    omaha = folds(1, 2).replace("Hold'em No Limit", "Omaha Pot Limit")
    result = calculate("history", text=omaha + EXAMPLE)
    assert (result.values["hands"], result.values["skipped"]) == (1, 2)
    assert "It is not no-limit hold'em. 2 PokerStars hand 1," in " ".join(str(result).split())


def test_the_command_keeps_nothing_and_does_not_say_that_it_does(capsys, tmp_path):
    (tmp_path / "hands.txt").write_text(fold(1).replace("Hold'em No", "Omaha Pot") + folds(2, 3))
    main(["history", f"--text=@{tmp_path / 'hands.txt'}"])
    said = capsys.readouterr().out
    assert ("1 hand skipped" in said, "Kept on this device" in said) == (True, False)


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", 'a" href="potmath:bet', "[**b**](c) {{ 1 }}"]
)
def test_a_screen_name_is_shown_once_as_text_and_is_in_no_link(page, name):
    html = page.run(text=EXAMPLE.replace("RiverVole", name))["html"]
    escaped = name.replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    assert html.count(escaped) == html.count(f'screen-name">{escaped}</bdi>') == 1
    assert quote_plus(name) not in html


def test_a_screen_name_cannot_command_a_terminal():
    assert "\x1b" not in str(calculate("history", text=EXAMPLE.replace("RiverVole", "a\x1b[2Jb")))


def test_the_command_reads_several_files_and_zips(tmp_path, capsys):
    (tmp_path / "a.zip").write_bytes(zipped(folds(1, 2)))
    (tmp_path / "b.txt").write_text(folds(2, 3))
    files = [f"--text=@{tmp_path / name}" for name in ("a.zip", "b.txt")]
    assert main(["history", *files, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["values"]["hands"] == 3
    assert main(["history", f"--text=@{tmp_path / 'c.txt'}"]) == 2
    assert "--text" in capsys.readouterr().err


def test_calculate_takes_bytes_and_refuses_nothing_at_all():
    assert calculate("history", text=zipped(folds(1, 2))).values["hands"] == 2
    with pytest.raises(InputError, match="empty"):
        calculate("history", text="")
