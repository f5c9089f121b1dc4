"""The trainer: its losses are the solver's, its deals are fair, and a decision counts once."""

import json
import re
from collections import Counter
from html import unescape
from itertools import count
from math import sqrt
from random import Random
from urllib.parse import parse_qsl

import pytest

from potmath import calculate
from potmath._app import browser
from potmath._app.calculators.solve import shelf
from potmath._app.calculators.train import CALCULATOR
from potmath._app.calculators.train.dealing import hole_cards, reply
from potmath._app.calculators.train.fields import READY
from potmath._app.calculators.train.scoring import next_hand
from potmath._app.calculators.train.spots import spot_of
from potmath._app.record import WAIT, Costly, Record
from potmath._app.saved import page as saved_page
from potmath.cards import COMBO_CARDS, COMBO_NAMES, parse_cards
from potmath.errors import InputError
from potmath.solver import Game, Lock, memory_needed, solve

RIVER = {"board": "Ks 7h 2d 9c 3s", "oop": "AA, 65s, 54s", "ip": "QQ", "pot": "100"}
NUTS_OR_AIR = RIVER | {"spot": "own", "stack": "100", "bets": "100%", "target": "0.01%"}
RANGES = {"oop": "TT+, AQs+, 76s, 98s:0.5", "ip": "88-QQ, AJs+, KQs, T9s"}
SMALL = RANGES | {"spot": "own", "pot": "10", "stack": "30", "bets": "75%", "raises": "all-in"}
JOBS = count()


class Page:
    """Does what the page's script does: it keeps the fields and the saved work."""

    def __init__(self, fields, name="train", stored="", **tab):
        self.name, self.fields, self.stored, self.job = name, fields, stored, f"train-{next(JOBS)}"
        self.tab = tab
        self.show()

    def ask(self, op, **more):
        return json.loads(browser.handle(json.dumps({"op": op, "job": self.job, **more})))

    def show(self):
        asked = {"name": self.name, "fields": self.fields, "saved": self.play, "values": True}
        answer = self.ask("start", **asked, **self.tab)
        while not answer["done"]:
            answer = self.ask("advance")
        assert answer["errors"] == []
        if "fills" in answer:
            self.set(answer["fills"])
            return
        if "saving" in answer:
            self.stored = saved_page.handle({"stored": self.stored, **answer["saving"]})["stored"]
        self.html, self.values = answer["html"], answer["values"]

    @property
    def play(self):
        return json.loads(self.stored or "{}").get("play")

    def button(self, label):
        found = re.search(rf'data-set="([^"]*)"[^>]*>(?:<span>)?{re.escape(label)}', self.html)
        return json.loads(unescape(found[1]))

    def set(self, fields):
        self.fields, self.tab = self.fields | fields, {}
        self.show()

    def press(self, label):
        self.set(self.button(label))

    def choose(self, place):
        row = re.search(r'class="pm-moves">(.*?)</div>', self.html)[1]
        self.set(json.loads(unescape(re.findall(r'data-set="([^"]*)"', row)[place])))

    def link(self, label):
        query = re.search(rf'href="[^"?]*\?([^"]*)">{label}', self.html)[1]
        return dict(parse_qsl(unescape(query)))


@pytest.fixture(autouse=True)
def no_jobs_left():
    yield
    browser._jobs.clear()
    browser._handed_on.clear()


def dealt(spot, wanted):
    """The spot, with the first deal that gives the reader such a hand."""
    spots = (spot | {"deal": str(deal)} for deal in range(100))
    return next(each for each in spots if calculate("train", **each).values["hand"][::2] == wanted)


def test_nuts_or_air_has_the_losses_of_the_closed_form():
    """A pot-sized bet is called half the time: aces win 150 by it and 100 by a check."""
    spot = NUTS_OR_AIR | {"seat": "oop"}
    (check,) = calculate("train", **dealt(spot, "AA"), moves="check").values["decisions"]
    assert (check["loss"], check["mistake"]) == (pytest.approx(50, abs=0.1), True)
    for move in ("check", "bet"):
        (bluff,) = calculate("train", **dealt(spot, "65"), moves=move).values["decisions"]
        assert (bluff["mistake"], bluff["doubts"]) == (False, ["mixed"])


def test_the_price_and_alpha_explain_a_choice():
    page = Page(NUTS_OR_AIR | {"line": "bet", "moves": "call"})
    assert "needs 33% of their bets to be bluffs or worse hands, and about 33% are." in page.html
    page = Page(dealt(NUTS_OR_AIR | {"seat": "oop"}, "65") | {"moves": "bet"})
    assert "As a bluff, a bet needs 50% folds and gets about 50%." in page.html


@pytest.mark.parametrize(
    ("pot", "stack", "grade"), [("100", "100", "mistake"), ("20bb", "20bb", "blunder")]
)
def test_a_grade_counts_big_blinds_and_links_to_its_lesson(pot, stack, grade):
    """Checking the nuts loses half the pot. With no unit, that is taken for three big blinds."""
    spot = NUTS_OR_AIR | {"seat": "oop", "pot": pot, "stack": stack}
    page = Page(dealt(spot, "AA") | {"moves": "check"})
    assert page.values["decisions"][0]["grade"] == grade
    assert f"<b>{grade.capitalize()}</b>" in page.html
    assert "course/value-betting" in page.html


def test_the_line_brings_back_the_verdict_on_an_earlier_choice():
    spot = NUTS_OR_AIR | {"seat": "oop", "board": "Ks 7h 2d 9c", "bets": "100%; ip: none"}
    page = Page(spot | {"moves": "check"})
    page.press("Check")
    assert "Checking on the river" in page.html
    page.press("You")
    assert ("Checking on the turn" in page.html, len(page.values["decisions"])) == (True, 2)
    page.press("Next hand")
    assert page.fields["choice"] == ""


@pytest.mark.parametrize("locks", ["", "bet: fold 80%"])
def test_losses_are_the_gaps_between_the_solver_s_own_evs(locks):
    game = Game("Qs8h3d2c", **RANGES, pot=10, stack=30, bets="75%", raises="all-in")
    solution = solve(game, 0.002, [Lock("bet", "fold", 0.8)] * bool(locks))
    page, chance, marks = Page(SMALL | {"board": "Qs8h3d2c", "locks": locks}), Random(1), Counter()
    for _ in range(60):
        if not (actions := page.values["actions"]):
            page.press("New hand")
            continue
        page.choose(place := chance.randrange(len(actions)))
        node = solution.node(page.link("Open in the solver").get("line", ""))
        hand, made = COMBO_NAMES.index(page.values["hand"]), page.values["decisions"][-1]
        if not made["evs"]:
            assert hand not in node.best_evs
            continue
        evs, share = node.best_evs[hand], node.strategy[hand][place]
        assert made["loss"] == pytest.approx(max(evs) - evs[place], abs=1e-9)
        assert made["mix"][actions[place]] == share
        mixed = share >= 0.1 and "unreached-hand" not in made["doubts"]
        assert not (made["mistake"] and (mixed or made["loss"] <= made["error"]))
        assert not locks or page.values["seat"] == "oop"
        marks[made["mistake"]] += 1
    assert min(marks[True], marks[False]) >= 5


def test_deals_and_replies_follow_the_solver_s_frequencies():
    game = Game("Ks7h2d9c3s", "AA, AQs:0.5, 65s", "AK, QQ:0.25, 77", 100, 100, "100%")
    node, chance, deals = solve(game).node(), Random(0), 4000
    pairs = [hole_cards(chance, node) for _ in range(deals)]
    for first, second in pairs:
        assert len({*COMBO_CARDS[first], *COMBO_CARDS[second], *node.board}) == 9

    def near(seen, share):
        return abs(seen / deals - share) <= 4 * sqrt(share * (1 - share) / deals)

    held = Counter(first for first, _ in pairs)
    assert all(near(held[combo], share) for combo, share in node.weights.items())
    bet = node.actions[1]
    facing, bets = node.after(bet), [pair for pair in pairs if reply(chance, node, pair[0]) == bet]
    folds = sum(reply(chance, facing, second).kind == "fold" for _, second in bets)
    assert near(len(bets), node.frequencies[1])
    assert near(folds, node.frequencies[1] * facing.frequencies[0])


SPOTS = [
    {"spot": "co-btn-3bet", "start": "flop"},
    {"spot": "utg-bb", "start": "turn"},
    {"spot": "btn-sb-3bet", "start": "river"},
    SMALL | {"board": "Qs8h3d", "later": "quick", "target": "2%"},
    SMALL | {"board": "Qs8h3d", "later": "quick", "target": "2%", "line": "check, check, 2c, bet"},
    SMALL | {"board": "Qs8h3d", "later": "check", "rake": "5%"},
]


@pytest.mark.parametrize("seed", range(len(SPOTS)))
def test_random_play_ends_with_their_cards_shown_and_a_link_gives_the_same_hand(seed):
    page, chance = Page(SPOTS[seed] | {"deal": str(seed)}), Random(seed)
    while actions := page.values["actions"]:
        assert "their_hand" not in page.values
        assert page.html.count("pm-backs") == 1
        page.choose(chance.randrange(len(actions)))
    cards = "".join(page.values[part] for part in ("hand", "their_hand", "board"))
    assert len(parse_cards(cards)) >= 7  # which refuses a card that comes twice
    assert "pm-backs" not in page.html
    if seed % 4 == 2:
        assert Page(page.fields).values == page.values


def test_every_ready_spot_starts_from_a_flop_with_later_bets():
    for name in READY:
        question = spot_of(CALCULATOR.fill({"spot": name})).question
        assert question.game.later == "sketch"
        assert memory_needed(*question) < 80e6


def test_each_street_has_a_choice_of_sizes():
    page, sizes = Page({"spot": "btn-sb-3bet", "start": "flop", "seat": "oop"}), {}
    while actions := page.values["actions"]:
        sizes.setdefault(len(page.values["board"]), sum(a.startswith("bet") for a in actions))
        page.choose(actions.index("check" if "check" in actions else "call"))
    assert sizes[6] == 2
    assert sizes[10] >= 2


def test_a_river_start_does_not_come_by_a_call_that_the_solver_never_makes():
    """With little behind, a turn bet on this board is raised all-in or folded to."""
    page = Page({"spot": "btn-bb-3bet", "start": "river", "deal": "175"})
    page.choose(0)
    assert "rare-line" not in page.values["doubts"]


def test_the_solver_opens_with_the_same_figures():
    page = Page({"spot": "btn-sb-3bet", "start": "river"})
    page.choose(0)
    there, made = calculate("solve", **page.link("Open in the solver")), page.values["decisions"][0]
    assert there.values["hand_evs"] == list(made["evs"].values())
    assert there.values["hand_frequencies"] == list(made["mix"].values())


def test_the_next_hands_need_no_solve_and_a_new_board_is_new(monkeypatch):
    page = Page({"spot": "btn-bb-3bet", "deal": "0"})
    first = page.values
    with monkeypatch.context() as patch:
        patch.delattr(shelf, "solve_steps")
        page.press("New hand")
    assert page.values["board"] == first["board"]
    assert page.values["hand"] != first["hand"]
    page.press("New board")
    assert page.values["board"] != first["board"]


def test_the_solver_and_the_trainer_share_one_solve(monkeypatch):
    game = {name: text for name, text in NUTS_OR_AIR.items() if name != "spot"}
    solver = Page(game | {"line": "bet"}, "solve")
    monkeypatch.delattr(shelf, "solve_steps")
    solver.ask("leave")
    trainer = Page(solver.link("Play this spot"))
    assert (trainer.values["seat"], trainer.values["actions"]) == ("ip", ["fold", "call"])
    trainer.press("Call")
    trainer.ask("leave")
    assert "hand_evs" in Page(trainer.link("Open in the solver"), "solve").values


def test_a_decision_counts_once_and_a_friend_s_not_at_all():
    start = dealt(NUTS_OR_AIR | {"seat": "oop"}, "AA")
    page = Page(start)
    check, bet = page.button("Check"), page.button("All-in")
    for again in (check, check, {"moves": ""}, bet):
        page.set(again)
    reloaded = Page(start, stored=page.stored)
    reloaded.set(bet)
    assert [reloaded.play[part] for part in ("decisions", "right")] == [1, 0]
    assert reloaded.play["lost"] == pytest.approx(5000, abs=10)
    assert Page(start | check).play is None


def test_a_costly_hand_comes_back_on_another_visit_until_it_is_played_right():
    spot = NUTS_OR_AIR | {"seat": "oop"}
    page = Page(dealt(spot, "AA"))
    missed = page.fields["deal"]
    page.press("Check")
    page = Page(spot | {"deal": "999"}, stored=page.stored)
    for _ in range(WAIT):
        assert page.fields["deal"] != missed
        page.press("All-in")
        page.press("Next hand")
    assert (page.fields["deal"], "Second try" in page.html) == (missed, True)
    page.press("All-in")
    assert page.play["costly"] == []


def test_a_choice_counts_though_a_reload_comes_before_its_answer():
    start = dealt(NUTS_OR_AIR | {"seat": "oop"}, "AA")
    page = Page(start)
    check, bet = page.button("Check"), page.button("All-in")
    assert Page(start | check, lastPress=check).play["decisions"] == 1
    assert Page(start | check, lastPress=bet).play is None


def test_a_reset_score_comes_back_beside_the_decisions_made_since():
    page = Page(dealt(NUTS_OR_AIR | {"seat": "oop"}, "AA"))

    def save(request):
        page.stored = saved_page.handle({"stored": page.stored, "do": request})["stored"]
        page.show()

    page.press("Check")
    lost = page.play["lost"]
    save("reset-score")
    assert (page.play["decisions"], "undo-reset-score" in page.html) == (0, True)
    page.press("Next hand")
    page.press("All-in")
    save("undo-reset-score")
    assert [page.play[part] for part in ("decisions", "right", "lost")] == [2, 1, lost]


def test_a_new_visit_has_a_new_hand_unless_its_link_names_the_deal():
    spot, stored, deals = NUTS_OR_AIR | {"seat": "oop"}, "", set()
    for _ in range(3):
        page = Page(spot, stored=stored, untouched=True)
        deals.add(page.fields.get("deal"))
        page.choose(0)
        stored = page.stored
    assert len(deals) == 3
    assert Page(spot | {"deal": "1"}, stored=stored).fields["deal"] == "1"


def test_a_costly_flop_comes_back_after_a_new_board():
    def spot(board):
        return spot_of(CALCULATOR.fill({"start": "flop", "board": board}))

    missed = Costly("0", "", spot("Ks 7h 2d").settings | {"deal": "7"}, due=1)
    onward = next_hand(spot("Qs 8h 3d"), Record(decisions=1, costly=[missed]))
    assert (onward["board"], onward["deal"]) == ("Ks 7h 2d", "7")


def test_a_line_that_the_solver_never_takes_says_so_and_is_not_scored():
    page = Page(NUTS_OR_AIR | {"line": "check, bet"})
    page.press("Fold")
    assert ("rare-line" in page.values["doubts"], page.play) == (True, None)


def test_a_hand_that_left_the_solver_s_line_is_judged_by_its_evs():
    spot = dealt(NUTS_OR_AIR | {"seat": "oop", "board": "Ks 7h 2d 9c"}, "AA")
    spot |= {"bets": "100%; ip: none", "stack": "400"}
    _, river = calculate("train", **spot, moves="check, check").values["decisions"]
    assert "unreached-hand" in river["doubts"]
    assert river["mistake"] == (river["loss"] > river["error"])


def test_a_locked_seat_is_not_right_for_following_its_lock():
    """With no bluffs to catch, the calls that the lock forces lose the whole bet."""
    spot = NUTS_OR_AIR | {"locks": "bet: fold 50%; bluff 0%", "line": "bet", "seat": "ip"}
    (call,) = calculate("train", **spot, moves="call").values["decisions"]
    assert call["mix"]["call"] == pytest.approx(0.5, abs=0.01)
    assert (call["loss"], call["mistake"]) == (pytest.approx(100, abs=0.1), True)


def test_moves_do_not_carry_over_to_another_seat():
    page = Page(NUTS_OR_AIR | {"seat": "oop"})
    page.press("Check")
    page.set({"seat": "ip"})
    assert page.values["decisions"] == []


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"spot": "own"}, "spot", "lacks board, oop"),
        (NUTS_OR_AIR | {"seat": "oop", "moves": "call"}, "moves", "no “call”"),
        (NUTS_OR_AIR | {"line": "bet", "moves": "call, call"}, "moves", "is over"),
        (NUTS_OR_AIR | {"line": "bet, fold"}, "line", "Nobody is to act"),
    ],
)
def test_bad_input_names_its_field(fields, field, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        calculate("train", **fields)
    assert refusal.value.field == field


def test_a_choice_before_the_flop_costs_what_the_preflop_solver_says_and_comes_back():
    page = Page({"spot": "preflop-20", "deal": "1"})
    for _ in range(20):
        page.choose(0)
        if page.values["decisions"][0]["mistake"]:
            break
        page.press("New hand")
    (decision,), spot = page.values["decisions"], page.link("Open in the solver")
    evs = calculate("solve-preflop", **spot).values["evs"][spot["hand"]]
    kind = "fold" if decision["action"] == "fold" else "call"
    assert decision["loss"] == pytest.approx(max(evs.values()) - evs[kind])
    assert page.play["right"] == page.play["decisions"] - 1
    (costly,), cards = page.play["costly"], page.values["hand"]
    page.set(costly["fields"])
    assert (page.values["hand"], page.values["decisions"]) == (cards, [])
