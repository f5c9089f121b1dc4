"""Files, zips, slices and limits."""

import io
import random
import zipfile
from pathlib import Path

import pytest

from potmath import InputError
from potmath.histories import Reader, _files, _reader, read
from scripts.bench.dealer import history

SAMPLES = {path.stem: path.read_text("utf-8") for path in Path(__file__).parent.glob("samples/*")}
SESSION = history(300)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_zip_may_have_folders_junk_and_other_files():
    files = {
        "2025/": "",
        "2025/март/a.txt": SAMPLES["winamax"].encode("utf-16"),
        "__MACOSX/2025/._a.txt": b"\0\5\x16\7",
        ".DS_Store": b"\0\0\0\1Bud1",
        "notes.txt": "Fold more.",
        "older.zip": zipped({"b.txt": SAMPLES["wpn"]}),
        "b.xml": SAMPLES["ipoker"],
    }
    hands, _, (notes, older), _ = read(zipped(files))
    assert [hand.site for hand in hands] == ["Winamax", "iPoker"]
    assert "No hand was found in “notes.txt”" in notes
    assert "zip inside a zip" in older


def test_a_damaged_zip_gives_a_message_or_what_is_left():
    whole, rng = zipped({"a.txt": SAMPLES["wpn"], "b.txt": SAMPLES["phh"]}), random.Random(1)
    outcomes = set()
    for _ in range(400):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            outcomes.add(len(read(data).hands))
        except InputError:
            outcomes.add(0)
    assert outcomes == {0, 1, 2}


@pytest.mark.parametrize("block", [97, 1000, 4096])
def test_where_a_block_ends_makes_no_difference(block, monkeypatch):
    text = ("".join(SAMPLES.values()) + SESSION[:20_000]).replace("\n", "\r\n")
    whole = read(text)
    monkeypatch.setattr(_files, "_BLOCK", block)
    assert read(text) == read(text.encode()) == whole


def test_stopping_keeps_what_was_read_and_going_on_gets_the_rest():
    reader, shares = Reader(), []
    reader.add(SESSION.encode())
    reader.add(zipped({"again.txt": SESSION}))
    for _ in range(5):
        reader.step(0)
    early = reader.result().hands
    while reader.step(0):
        shares.append(reader.progress)
    hands, skipped, _, repeats = reader.result()
    assert (len(hands), skipped, repeats) == (300, (), 300)
    assert len(early) > 2
    assert early == hands[: len(early)]
    assert shares == sorted(shares)
    assert shares[0] < 0.5 < shares[-1] < reader.progress == 1


def test_a_skipped_hand_names_its_file_as_an_old_zip_spells_it():
    data = zipped({"2025/caf?: 1.txt": SAMPLES["pokerstars"][:300]})
    [skipped] = read(data.replace(b"caf?", "café".encode("cp437"))).skipped
    assert skipped.partition(": ")[0] == "PokerStars hand 501 in “café:1.txt”"


def test_a_leading_nul_is_no_sign_of_another_encoding():
    assert read(b"\0" + SAMPLES["partypoker"].encode()).hands == read(SAMPLES["partypoker"]).hands


def test_a_phhs_file_holds_many_hands():
    second = SAMPLES["phh"].replace("cbr 6", "cbr 7")
    assert len(read(f"[1]\n{SAMPLES['phh']}\n[2]\nvenue = 'Home'\n{second}").hands) == 2


def test_a_hand_from_an_unknown_site_is_reported_and_spoils_no_other():
    unknown = SAMPLES["pokerstars"].replace("PokerStars Zoom Hand #501", "Elsewhere #123456")
    [hand], [skipped], *_ = read(SAMPLES["pokerstars"] + "\n\n" + unknown)
    assert hand.id == "501"
    assert "site or language is not known" in skipped
    with pytest.raises(InputError, match="looks like a hand"):
        read(unknown)


@pytest.mark.parametrize(
    "data", ["", b"", "AsKh", b"\x89PNG\0\xff", zipped({}), "x" * 2_000_000], ids=len
)
def test_no_hand_at_all_says_which_sites_are_read(data):
    with pytest.raises(InputError, match=r"No hand was found.*in English, from PokerStars"):
        read(data)


def test_a_size_past_the_limit_is_refused_before_anything_is_read(monkeypatch):
    monkeypatch.setattr(_files, "MOST_BYTES", len(SESSION) + 10)
    reader = Reader()
    reader.add(SESSION)
    with pytest.raises(InputError, match="the limit is"):
        reader.add(zipped({"a.txt": " " * 11}))
    with pytest.raises(InputError, match="the limit is"):
        read(zipped({"a.txt": SESSION, "b.txt": SESSION}))


def test_the_limit_on_hands_keeps_those_read(monkeypatch):
    monkeypatch.setattr(_reader, "MOST_HANDS", 10)
    reader = Reader()
    reader.add(SESSION)
    with pytest.raises(InputError, match="limit of 10"):
        reader.step(60)
    assert len(reader.result().hands) == 11
