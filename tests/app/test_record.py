"""The score against the solver, as saved work keeps it."""

from potmath._app.record import MOST_COSTLY, MOST_COUNTED, WAIT, Scored
from potmath._app.saved import file
from potmath._app.saved.page import handle


def scored(stored, *decisions):
    listed = [Scored(*each, "Call", {"deal": "1"})._asdict() for each in decisions]
    return handle({"stored": stored, "do": "score", "decisions": listed})["stored"]


def score(stored):
    play = file.read(stored).play
    return play.decisions, play.right, play.lost, [each.hand for each in play.costly]


def test_a_decision_counts_once_whatever_is_tried_next():
    stored = scored("", ("a", 500, 0, "first"), ("b", 0, 0, "first"))
    assert score(stored) == (2, 1, 500, ["first"])
    assert scored(stored, ("a", 0, 0, "first"), ("b", 900, 0, "first")) == stored


def test_a_costly_hand_stays_until_it_is_played_right():
    stored = scored("", ("a", 500, 0, "first"))
    stored = scored(stored, ("b", 500, 1 + WAIT, "first"))
    assert [each.due for each in file.read(stored).play.costly] == [2 + WAIT]
    assert score(scored(stored, ("c", 0, 2 + WAIT, "first"))) == (3, 1, 1000, [])


def test_the_record_is_bounded_and_keeps_the_latest():
    play = file.read(scored("", *((f"{n}", 1, 0, f"{n}") for n in range(600)))).play
    assert (play.decisions, len(play.counted), len(play.costly)) == (600, MOST_COUNTED, MOST_COSTLY)
    assert play.costly[-1].hand == "599"


def test_a_reset_keeps_costly_hands_and_an_import_only_adds():
    mine = scored("", ("a", 500, 0, "first"))
    assert score(handle({"stored": mine, "do": "reset-score"})["stored"]) == (0, 0, 0, ["first"])
    theirs = scored("", ("b", 0, 0, "second"), ("c", 70, 0, "second"))
    for here, there in ((mine, theirs), (theirs, mine)):
        *figures, hands = score(handle({"stored": here, "do": "import", "text": there})["stored"])
        assert (figures, sorted(hands)) == ([3, 1, 570], ["first", "second"])
