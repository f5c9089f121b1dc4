"""Saved work: every version of its file, and changes that must lose nothing."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potmath._app.saved import file
from potmath._app.saved.page import handle
from potmath._app.saved.work import MOST_CHANGES

SAMPLES = Path(__file__).parents[1] / "saved"
SAMPLE = (SAMPLES / f"version-{file.VERSION}.json").read_text("utf-8")
FIRST_SAMPLE = (SAMPLES / "version-1.json").read_text("utf-8")


def ask(stored, do, **request):
    return handle({"stored": stored, "do": do, **request})


def ranges(stored):
    return [(name, entry["text"]) for name, entry in file.read(stored).entries["ranges"].items()]


def changed(**parts):
    return json.dumps(json.loads(SAMPLE) | parts)


@pytest.mark.parametrize("version", range(1, file.VERSION + 1))
def test_every_version_has_a_sample_that_still_reads(version):
    work = file.read((SAMPLES / f"version-{version}.json").read_text("utf-8"))
    assert work.entries["ranges"]["Button open"] == {"text": "22+,A2s+,KQo:0.5"}
    assert work.entries["spots"]["Flip"]["fields"] == {"player": ["AhKh", "QsQc"]}
    assert work.progress == {"price": {"asked": 4, "right": 3}}


def test_what_is_written_has_the_shape_of_the_newest_sample():
    assert json.loads(file.write(file.read(SAMPLE))) == json.loads(SAMPLE)


def test_version_1_keeps_everything_when_it_is_upgraded():
    play = {"decisions": 0, "right": 0, "lost": 0, "counted": [], "costly": []}
    upgrade = {"version": 3, "answers": {}, "sets": {}, "play": play, "changes": []}
    upgrade["reading"] = {"lessons": [], "path": ""}
    upgrade["shares"] = {part: {"own": "", "others": {}} for part in ("drill", "play")}
    assert json.loads(ask(FIRST_SAMPLE, "upgrade")["stored"]) == json.loads(FIRST_SAMPLE) | upgrade


def test_version_2_keeps_everything_when_it_is_upgraded():
    second = (SAMPLES / "version-2.json").read_text("utf-8")
    upgraded = json.loads(ask(second, "upgrade")["stored"])
    assert upgraded["changes"][-1]["entry"].pop("shares") == {"": {"mdf": {"asked": 7}}}
    del upgraded["shares"]
    assert upgraded == json.loads(second) | {"version": 3}


def test_saving_replaces_only_when_asked_and_both_can_be_had_back():
    def save(stored, text, **more):
        return ask(stored, "save", collection="ranges", name=" Mine ", entry={"text": text}, **more)

    stored = save("", "AA")["stored"]
    assert save(stored, "AA")["message"] == "This is already saved as “Mine”."
    offer = save(stored, "KK")
    assert (offer["taken"], offer["stored"]) == (True, stored)
    stored = save(stored, "KK", replace=True)["stored"]
    for text in ("KK", "AA", "KK"):
        assert ranges(stored) == [("Mine", text)]
        stored = ask(stored, "undo", change=file.read(stored).changes[-1].id)["stored"]


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [(" ", "AA", "Give it a name"), ("x" * 81, "AA", "too long"), ("Mine", " ", "is empty")],
)
def test_a_bad_name_or_an_empty_range_is_refused(name, text, complaint):
    reply = ask(SAMPLE, "save", collection="ranges", name=name, entry={"text": text})
    assert list(reply) == ["error"]
    assert complaint in reply["error"]


def test_renaming_keeps_the_order_and_refuses_a_name_in_use():
    rename = {"collection": "ranges", "name": "Button open"}
    assert ranges(ask(SAMPLE, "rename", **rename, to="BTN")["stored"])[0][0] == "BTN"
    assert "is in use" in ask(SAMPLE, "rename", **rename, to="Café <b>nit</b>")["error"]
    assert "no longer there" in ask("", "rename", **rename, to="BTN")["error"]


def numbered(count):
    return changed(ranges=[{"name": f"{n}", "text": "AA"} for n in range(count)], changes=[])


@pytest.mark.parametrize("seed", range(5))
def test_deletes_and_undos_in_any_order_move_no_row(seed):
    rng, stored, gone = Random(seed), numbered(8), {}
    names = [name for name, _ in ranges(stored)]
    for name in rng.choices(names, k=40):
        if name in gone:
            stored = ask(stored, "undo", change=gone.pop(name))["stored"]
        else:
            reply = ask(stored, "delete", collection="ranges", name=name)
            stored, gone[name] = reply["stored"], reply["change"]
        assert [row.name for row in file.read(stored).rows("ranges")] == names
        assert [name for name, _ in ranges(stored)] == [each for each in names if each not in gone]


def test_each_kind_of_change_in_the_sample_can_be_undone_once():
    stored = ask(SAMPLE, "save", collection="ranges", name="Limp", entry={"text": "AA"})["stored"]
    for change in ("01", "02", "03"):
        stored = ask(stored, "undo", change=change)["stored"]
        assert "undone already" in ask(stored, "undo", change=change)["error"]
    assert ranges(stored)[:2] == [("Button open", "22+"), ("Limp (2)", "22-66")]
    assert list(file.read(stored).entries["spots"]) == ["River call", "Race"]


def test_the_oldest_changes_are_forgotten_and_the_rest_keep_their_rows():
    work = file.read(numbered(MOST_CHANGES + 3))
    for number in range(MOST_CHANGES + 2):
        work.delete("ranges", f"{number}")
    assert [int(row.name) for row in work.rows("ranges")] == list(range(2, MOST_CHANGES + 3))


def test_deleting_makes_room_in_a_full_store(monkeypatch):
    monkeypatch.setattr(file, "MOST_CHARACTERS", 2000)
    large = {"collection": "ranges", "entry": {"text": "A" * 1200}}
    stored = ask("", "save", name="Old", **large)["stored"]
    assert "past 20 MB" in ask(stored, "save", name="New", **large)["error"]
    stored = ask(stored, "delete", collection="ranges", name="Old")["stored"]
    assert [name for name, _ in ranges(ask(stored, "save", name="New", **large)["stored"])] == [
        "New"
    ]


def test_a_long_name_stays_in_the_store_and_is_shortened_on_import_without_loss():
    names = ["x" * 5000, "x" * 4999 + "y", "z" * 80 + " (2)"]
    old = changed(version=1, ranges=[{"name": name, "text": "AA"} for name in names])
    kept = ask(old, "delete", collection="spots", name="Flip")["stored"]
    assert [name for name, _ in ranges(kept)] == names
    assert "already here" in ask(old, "import", text=old)["message"]

    reply = ask("", "import", text=old)
    assert "Shortened 2 names to 80 characters" in reply["message"]
    entries = file.read(reply["stored"]).entries["ranges"]
    assert list(entries) == ["x" * 79 + "…", "x" * 79 + "… (2)", names[2]]
    assert [entry.get("full_name", name) for name, entry in entries.items()] == names
    assert "already here" in ask(reply["stored"], "import", text=old)["message"]


def test_a_drill_question_counts_once():
    stored = ""
    for asked in (1, 2):
        answer = {"deal": "mdf-1", "answer": f"{asked}", "kind": "mdf", "record": {"asked": asked}}
        stored = ask(stored, "progress", **answer)["stored"]
    work = file.read(stored)
    assert (work.progress, work.answers) == ({"mdf": {"asked": 1}}, {"mdf-1": "1"})


def test_a_set_keeps_its_first_answers_apart_and_is_forgotten_whole():
    def answered(stored, name, deal, text):
        record = {"asked": file.read(stored).progress["price"]["asked"] + 1}
        given = {"set": name, "deal": deal, "answer": text, "kind": "price", "record": record}
        return ask(stored, "progress", **given)["stored"]

    stored = answered(answered(SAMPLE, "a", "price-0", "1"), "a", "price-0", "2")
    work = file.read(stored)
    assert (work.sets["a"], work.answers) == ({"price-0": "1"}, {"price-0": "25"})
    assert work.progress["price"] == {"asked": 5}
    for number in range(49):
        stored = answered(stored, f"set {number}", "price-0", "1")
    stored = answered(answered(stored, "a", "price-1", "3"), "last", "price-0", "1")
    sets = file.read(stored).sets
    assert (len(sets), "set 0" in sets, len(sets["a"])) == (50, False, 2)
    assert file.read(ask(stored, "clear-progress")["stored"]).sets == {}


def test_a_reset_of_the_drill_can_be_undone_and_so_can_the_undoing():
    def drill(stored):
        return [json.loads(stored)[part] for part in ("progress", "answers", "sets")]

    reset = ask(SAMPLE, "clear-progress")
    assert drill(reset["stored"]) == [{}, {}, {}]
    assert ask(reset["stored"], "clear-progress") == {"stored": reset["stored"]}
    assert "4 questions answered" in ask(reset["stored"], "list", view="all", links="{}/")["html"]
    undone = ask(reset["stored"], "undo", change=reset["change"])["stored"]
    assert json.loads(undone) | {"shares": 0} == json.loads(SAMPLE) | {"shares": 0}
    assert "already here" in ask(undone, "import", text=SAMPLE)["message"]

    answer = {"deal": "mdf-2", "answer": "40", "kind": "mdf", "record": {"asked": 1}}
    since = ask(reset["stored"], "progress", **answer)["stored"]
    undone = ask(since, "undo", change=reset["change"])["stored"]
    assert drill(undone) == drill(SAMPLE)
    again = ask(undone, "undo", change=file.read(undone).changes[-1].id)["stored"]
    assert drill(again) == drill(since)


def test_an_import_only_adds():
    own = {"ranges": [{"name": "Button open", "text": "AA"}], "progress": {"price": {"asked": 9}}}
    mine = changed(**own, version=2, play=file.SavedWork().play.stored())
    reply = ask(mine, "import", text="\ufeff" + SAMPLE)
    assert reply["message"] == "Added 2 ranges, drill progress and your play against the solver."
    assert ranges(reply["stored"])[:2] == [
        ("Button open", "AA"),
        ("Button open (2)", "22+,A2s+,KQo:0.5"),
    ]
    assert file.read(reply["stored"]).progress == {"price": {"asked": 13, "right": 3}}
    assert "already here" in ask(reply["stored"], "import", text=SAMPLE)["message"]


@pytest.mark.parametrize(("path", "followed"), [("", "beginner"), ("cash", "cash")])
def test_an_import_adds_lessons_read_and_keeps_the_path_in_use(path, followed):
    mine = changed(reading={"lessons": ["outs", "from-a-later-release"], "path": path})
    reply = ask(mine, "import", text=SAMPLE)
    assert "your place in the course" in reply["message"]
    lessons = ["outs", "from-a-later-release", "pot-odds"]
    assert json.loads(reply["stored"])["reading"] == {"lessons": lessons, "path": followed}
    assert "already here" in ask(reply["stored"], "import", text=SAMPLE)["message"]


def test_an_import_that_was_not_utf_8_is_taken_with_a_warning():
    text = SAMPLE.replace("Button open", "Bouton \xe9").encode("cp1252").decode(errors="replace")
    reply = ask(None, "import", text=text)
    assert "UTF-8" in reply["message"]
    assert ranges(reply["stored"])[0][0] == "Bouton \ufffd"


DAMAGED = {
    "cut short": SAMPLE[:-30],
    "not a file of potmath": "[]",
    "is not a file of saved work": "[" * 100_000,
    "or is not a file of": '{"a\\"]]": ' + '[{"]":' * 20_000,
    "“shares” part": changed(shares={"drill": {"own": "a", "others": []}}),
    "One of its recent": SAMPLE.replace('"asked", 1]', '"asked"]'),
    "later release": changed(version=file.VERSION + 1),
    "version is missing": changed(version="1"),
    "Number 2 of its ranges": changed(ranges=[{"name": "A", "text": "AA"}, {"name": "B"}]),
    "Number 1 of its spots": changed(spots=[{"name": "A", "calculator": "bet", "fields": []}]),
    "drill answers": changed(answers={"price-0": 25}),
    "answers are damaged": changed(sets={"a": ["25"]}),
    "record of play": SAMPLE.replace('"due": 10', '"due": "10"'),
    "recent changes": SAMPLE.replace('{"text": "22-66"}', "{}"),
    "drill progress for “mdf”": SAMPLE.replace('{"asked": 7}', "7"),
    "lessons read": changed(reading={"lessons": [1], "path": ""}),
    "“progress” part": changed(progress=[]),
    "over 2,000 ranges": changed(ranges=[{"name": "A", "text": f"{n}"} for n in range(2001)]),
    "larger than 20 MB": " " * (file.MOST_CHARACTERS + 1),
}


@pytest.mark.parametrize("complaint", DAMAGED)
def test_a_damaged_import_is_named_and_changes_nothing(complaint):
    reply = ask(SAMPLE, "import", text=DAMAGED[complaint])
    assert list(reply) == ["error"]
    assert complaint in reply["error"]


def test_deep_nesting_never_reaches_the_parser_and_brackets_in_text_are_not_nesting(monkeypatch):
    text = '\\"' + "[" * 20_000
    assert ranges(changed(ranges=[{"name": "A", "text": text}])) == [("A", text)]
    monkeypatch.setattr(file, "json", None)
    assert "damaged" in ask("", "import", text="[" * 20_000)["error"]


def test_a_store_from_a_later_release_is_never_written_over():
    later = changed(version=file.VERSION + 1)
    reply = ask(later, "save", collection="ranges", name="Mine", entry={"text": "AA"})
    assert list(reply) == ["error"]


TEXT = st.text(st.characters() | st.sampled_from('<>"&\ud800'), min_size=1, max_size=70).filter(
    str.strip
)


@given(TEXT, TEXT, st.sampled_from(["bet", "<script>"]))
def test_any_text_is_kept_exactly_and_listed_as_text(name, text, calculator):
    entry = {"calculator": calculator, "fields": {text: [f"<script>{text}"]}}
    given_file = changed(spots=[{"name": f"<script>{name}", **entry}])
    stored = ask("", "import", text=given_file)["stored"]
    assert file.read(stored).entries["spots"] == {f"<script>{name}": entry}
    for view in ("all", "spots"):
        assert "<script" not in ask(stored, "list", view=view, links="{}/")["html"]
