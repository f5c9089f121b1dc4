"""Following both ranges through a spot, and solving each street from those that arrive."""

from collections.abc import Generator, Iterator, Mapping, Sequence

from potmath.betting import call_equity, call_ev
from potmath.cards import CARD_NAMES, Card, Combo, combo_of
from potmath.equity._heads_up import equities
from potmath.errors import InputError, quoted
from potmath.hands._selection import Selection
from potmath.play import Betting
from potmath.play._actions import STREETS
from potmath.ranges import Range
from potmath.ranges._deal import deal
from potmath.review import _grounds
from potmath.review._afresh import ToJudge, solved_afresh
from potmath.review._decision import Decision
from potmath.review._grounds import Ground
from potmath.review._people import against_people
from potmath.review._pools import after_flop, situation
from potmath.review._result import CallValue, Review, SolvedStreet, Stage, street_from
from potmath.review._settings import Settings
from potmath.review._spot import Act, HeadsUpSpot, first_cards
from potmath.review._study import Study, studied
from potmath.review._trees import target_of
from potmath.review._verdicts import decision_at, not_narrowed

_VANISHED = 0.02  # of a range


def follow(review: Review, settings: Settings) -> Iterator[float]:
    """Fills in the review. It yields before each solve, and then how far that has got."""
    if review.spot:
        yield from _Follower(review, review.spot, settings).run()


class _Follower:
    def __init__(self, review: Review, spot: HeadsUpSpot, settings: Settings) -> None:
        self._review, self._spot, self._stages = review, spot, review.stages
        self._by_solver, self._is_real = settings.narrow == "solver", settings.narrow == "real"
        self._later, self._cache, self._habits = settings.later, settings.cache, settings.habits
        self._hand = _checked_hand(spot)
        self._accuracy = 0.0  # of the roughest solve so far
        self._inherited: list[Ground] = []  # what the ranges owe to the solves so far

    def run(self) -> Iterator[float]:
        spot = self._spot
        betting, ranges = spot.opening, tuple[Range, ...](spot.ranges)
        for cards in range(first_cards(spot), len(spot.board) + 1):
            if not self._deal(spot.board[:cards], betting, ranges):
                return
            yield from self._street([act for act in spot.acts if act.cards == cards])
            last = self._stages[-1]
            if last.betting.state != "closed":
                return
            betting, ranges = last.betting.next_street(), last.ranges

    def _deal(self, board: tuple[Card, ...], betting: Betting, ranges: Sequence[Range]) -> bool:
        live = tuple(hands.without(board) for hands in ranges)
        if not self._seen(live):
            cause = f"{CARD_NAMES[board[-1]]} blocks all that is left of their range."
            self._review.faults.append(InputError(cause, "board"))
            return False
        self._add(Stage(None, board, betting, live, *self._standing(live, board)))
        return True

    def _street(self, acts: Sequence[Act]) -> Iterator[float]:
        first, start, study = len(self._stages) - 1, self._stages[-1], None
        is_to_act = start.betting.state == "open" and start.betting.player == self._spot.seat
        if self._by_solver and (acts or is_to_act):
            study = yield from self._solve(start, None)
        asker = next((act for act in acts if act.keep == "solver" and not self._by_solver), None)
        for index, act in enumerate(acts):
            if act is asker:  # not sooner, so that the actions before it can be read at once
                study = yield from self._solve(start, act)
            self._add(self._narrowed(act, self._kept(act, index, study)))
        judged_by = study if self._by_solver else None
        for place in range(first, len(self._stages)):
            betting = self._stages[place].betting
            if betting.state == "open" and betting.player == self._spot.seat:
                # A solve does not train a line that it shuns.
                is_shunned = judged_by is not None and any(judged_by.rare[: place - first])
                fresh = (yield from self._afresh(place)) if self._is_real or is_shunned else None
                decision = decision_at(self._review, place, place - first, judged_by, fresh)
                self._review.decisions += [decision] * bool(decision.action or decision.evs)

    def _afresh(self, place: int) -> Generator[float, None, Decision | None]:
        stage, *later = self._stages[place : place + 2]
        action = later[0].act.action if later and later[0].act else None
        moment = ToJudge(
            self._hand, stage.board, stage.betting, stage.ranges, self._spot.rake, action
        )
        try:
            work = solved_afresh(moment, self._later)
            solved: Decision = yield from self._cache._outcome((moment, self._later), work)
        except InputError as error:
            self._unsolved(stage, error)
            return None
        if self._is_real:
            return against_people(solved, stage.ranges, moment.rake, self._habits)
        return solved

    def _unsolved(self, stage: Stage, error: InputError, asker: Act | None = None) -> None:
        cause = f"The {STREETS[len(stage.board)]} cannot be solved. {error.cause}"
        if asker:
            self._fault(cause, asker)
        else:
            self._review.grounds.insert(0, Ground("unsolved", "A street is unsolved.", cause))

    def _solve(self, start: Stage, asker: Act | None) -> Generator[float, None, Study | None]:
        street = street_from(start, self._spot, self._later)._replace(accuracy=self._accuracy)
        try:
            study = yield from studied(street, self._hand, self._cache)
        except InputError as error:
            self._unsolved(start, error, asker)
            return None
        self._accuracy = study.accuracy
        self._review.solved[len(start.board)] = SolvedStreet(study.game, target_of(study.game))
        if study.short_of_target:
            self._inherited.append(_grounds.CUT_SHORT)
        return study

    def _kept(self, act: Act, index: int, study: Study | None) -> Mapping[Combo, float] | None:
        """The share of each combo that takes the street's action number `index`."""
        last, player = self._stages[-1], act.before.player
        if isinstance(act.keep, Selection):
            return act.keep.shares(last.ranges[player], last.board)
        if not (study and (self._by_solver or act.keep == "solver")):
            return self._as_people_play(act) if self._is_real else None
        is_theirs = player != self._spot.seat
        # Even an action that is not narrowed counts: the reply to one never made is not solved.
        if (is_theirs or self._by_solver) and any(study.rare[: index + 1]):
            self._inherited.insert(0, _grounds.RARE_LINE)
        if is_theirs and len(last.board) == 3:
            self._inherited += _grounds.how_solved(study.game, 3)
        # The action was really taken, even if the solver takes it with hardly a hand that is left.
        hands, kept = last.ranges[player], study.strategies[index]
        seen = (*self._spot.board, *(self._spot.hand if is_theirs else ()))
        is_left = hands.scaled(kept).without(seen).combos > _VANISHED * hands.combos
        return kept if is_left and not any(study.rare[:index]) else self._as_people_play(act)

    def _as_people_play(self, act: Act) -> Mapping[Combo, float]:
        last, player = self._stages[-1], act.before.player
        own, other = last.ranges[player], last.ranges[1 - player]
        return after_flop(self._habits, situation(own, [other], last.board, act.before, act.action))

    def _narrowed(self, act: Act, kept: Mapping[Combo, float] | None) -> Stage:
        last, player = self._stages[-1], act.before.player
        stage = last._replace(act=act, betting=act.after, kept=None)
        if kept is None:
            return stage
        ranges = tuple(r.scaled(kept) if at == player else r for at, r in enumerate(last.ranges))
        if not (ranges[player] and self._seen(ranges)):
            whose = "your" if player == self._spot.seat else "their"
            named = act.keep.text() if isinstance(act.keep, Selection) else "solver"
            self._fault(f"{quoted(named)} leaves nothing of {whose} range.", act)
            return stage
        if player == self._spot.seat:
            return stage._replace(ranges=ranges, kept=kept)
        combos, equity = self._standing(ranges, last.board)
        return stage._replace(ranges=ranges, kept=kept, combos=combos, equity=equity)

    def _add(self, stage: Stage) -> None:
        """With the price that it leaves, and its grounds."""
        betting, seat, price = stage.betting, self._spot.seat, self._price(stage)
        grounds = [*not_narrowed([*self._stages, stage], seat), *dict.fromkeys(self._inherited)]
        behind = betting.effective_stack - betting.bets[seat]
        if price and len(stage.board) < 5 and price.call < behind:
            grounds.append(_grounds.NO_LATER_BETS)
        self._stages.append(stage._replace(price=price, grounds=tuple(grounds)))

    def _price(self, stage: Stage) -> CallValue | None:
        betting, rake = stage.betting, self._spot.rake
        if betting.state != "open" or betting.player != self._spot.seat or not betting.to_call:
            return None
        pot, call = betting.total_pot - betting.to_call, betting.to_call
        ev = float(call_ev(pot, call, stage.equity, rake))
        needed = float(call_equity(pot, call, rake))
        return CallValue(call, needed, ev if abs(ev) > 1e-9 * pot else 0.0)

    def _fault(self, cause: str, act: Act) -> None:
        place = next(at for at, each in enumerate(self._spot.acts) if each is act)
        self._review.faults.append(InputError(cause, "action", place))

    def _seen(self, ranges: Sequence[Range]) -> Range:
        return ranges[1 - self._spot.seat].without(self._spot.hand)

    def _standing(self, ranges: Sequence[Range], board: Sequence[Card]) -> tuple[float, float]:
        seen = self._seen(ranges)
        return seen.combos, equities([self._hand], seen.weights, board)[self._hand]


def _checked_hand(spot: HeadsUpSpot) -> Combo:
    """The judged hand, once it is known that it can be dealt beside the board and the ranges."""
    if len(spot.hand) != 2:
        raise InputError(f"Give two cards, not {len(spot.hand)}.", "hand")
    combo, first = combo_of(*spot.hand), spot.board[: first_cards(spot)]
    own, other = ("oop", "ip")[spot.seat], ("ip", "oop")[spot.seat]
    deal([Range({combo: 1})], spot.board, "", ["hand"])
    deal([Range({combo: 1}), spot.ranges[1 - spot.seat]], first, "", ["hand", other])
    deal([spot.ranges[spot.seat]], first, "", [own])
    return combo
