"""Why a decision got its verdict, in one sentence, and the lesson that teaches it."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from potmath.cards import COMBO_HANDS, Card, combo_of
from potmath.play import CALL, CHECK, FOLD, Action, Betting

BLUFF = 0.35  # the equity below which a wager is called one

_NEARLY = 0.02  # of the folds
_HARDLY_ANY = 0.01  # of a range
_LITTLE = 0.05  # of the pot
_SHORT = 15  # big blinds, up to which the game is mostly push or fold
_MIDDLING = 40  # big blinds, up to which many 3-bets are all-in


class Called(NamedTuple):
    """The `share` of their range that calls a bet, and your equity against those, `beaten`."""

    share: float
    beaten: float


class Explanation(NamedTuple):
    why: str
    lesson: str


class Judged(Protocol):
    """What is read of a `Decision`."""

    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def board(self) -> tuple[Card, ...]: ...
    @property
    def betting(self) -> Betting: ...
    @property
    def action(self) -> Action | None: ...
    @property
    def best(self) -> Action | None: ...
    @property
    def mistake(self) -> bool: ...
    @property
    def evs(self) -> Mapping[Action, float]: ...
    @property
    def frequencies(self) -> Mapping[Action, float]: ...
    @property
    def equity(self) -> float | None: ...
    @property
    def called(self) -> Called | None: ...
    @property
    def best_called(self) -> Called | None: ...


def explain(decision: Judged) -> Explanation:
    if not (best := decision.best):
        return Explanation("", "multiway-pots")
    done = decision.action or best
    right = best if decision.mistake else done
    if not decision.board:
        return Explanation(_before_flop(decision, done, right), _preflop_lesson(decision.betting))
    if done.aggressive:
        return _wager(decision, done, decision.called)
    if right.aggressive and done != FOLD:
        return _wager(decision, right, decision.best_called)
    if decision.betting.to_call:
        return _call(decision)
    return _check(decision)


def price_of(betting: Betting) -> float:
    """Chips that this player cannot match are no part of the pot to be won."""
    total = betting.bets[betting.player] + betting.to_call
    pot = betting.pot + sum(min(bet, total) for bet in betting.bets)
    return float(betting.to_call / (pot + betting.to_call))


def _alpha(betting: Betting, action: Action) -> float:
    risk = min(action.amount, betting.effective_stack) - betting.bets[betting.player]
    return float(risk / (risk + betting.total_pot))


def _before_flop(decision: Judged, done: Action, right: Action) -> str:
    betting, name = decision.betting, COMBO_HANDS[combo_of(*decision.hand)]
    is_opened = betting.faced > betting.least_bet
    if (done, right) == (CALL, FOLD) and not (is_opened or betting.bets[betting.player]):
        return f"A limp invites a raise, and {name} is too weak to play from this seat."
    if (
        {done, right} <= {CALL, FOLD}
        and CALL in decision.evs
        and (is_opened or CALL in (done, right))
    ):
        price = price_of(betting)
        back = max(price * (1 + decision.evs[CALL] / float(betting.to_call)), 0)
        if back >= 1:
            return f"{name} is far too strong to fold."
        return f"The call needs {price:.0%} of the pot back, and {name} takes about {back:.0%}."
    raised = sum(share for each, share in decision.frequencies.items() if each.aggressive)
    how_many = f"The solver raises {raised:.0%} of the hands that come here"
    if done.aggressive and right.aggressive and done != right:
        size = "larger" if right.amount > done.amount else "smaller"
        return f"{name} is worth a raise, but wins more with a {size} one."
    if right.aggressive and raised < _HARDLY_ANY:
        return f"{name} is one of the few hands that come here and are worth a raise."
    if right.aggressive:
        return f"{how_many}, and {name} {'can be' if decision.best != right else 'is'} one of them."
    if done.aggressive and right != FOLD:
        return f"{name} wins more with a {right.kind}: mostly better hands go on against a raise."
    if done.aggressive:
        needed = _alpha(betting, done)
        return f"As a bluff this needs {needed:.0%} folds, and {name} does too badly when it fails."
    return f"{how_many}, and {name} is {'not' if decision.best == right else 'barely'} one of them."


def _preflop_lesson(betting: Betting) -> str:
    seat, raised = betting.player, betting.faced > betting.least_bet
    if betting.effective_stack <= _SHORT * betting.least_bet:
        return "push-or-fold"
    if betting.effective_stack <= _MIDDLING * betting.least_bet:
        return "short-stacks"
    if raised and betting.bets[seat] > betting.least_bet:
        return "facing-3-bets"
    return "defending-the-blinds" if raised else "position"


def _wager(decision: Judged, action: Action, called: Called | None) -> Explanation:
    betting, river, equity = decision.betting, len(decision.board) == 5, decision.equity or 0
    is_value = equity >= BLUFF
    lesson = "value-betting" if is_value else "choosing-bluffs" if river else "semi-bluffs"
    needed = _alpha(betting, action)
    if not called:
        return Explanation(f"As a bluff, the {action.kind} needs {needed:.0%} folds.", lesson)
    has = f"beat {called.beaten:.0%} of" if river else f"have {called.beaten:.0%} equity against"
    is_called, kind = called.share >= 0.005, action.kind
    best = decision.best if decision.mistake and decision.best != action else None
    if is_value and is_called:
        why = f"A {kind} keeps in {called.share:.0%} of their hands, and you {has} those"
        why += _but(action, best) if best and called.beaten > 1 / 2 else "."
    elif is_value:
        why = f"A {kind} folds out all of their hands."
    else:
        why = f"As a bluff, a {kind} needs {needed:.0%} folds and gets about {1 - called.share:.0%}"
        if best and 1 - called.share > needed - _NEARLY:
            why += _but(action, best)
        else:
            why += f", and you {has} the rest." if is_called and not river else "."
    return Explanation(why, lesson)


def _but(wager: Action, best: Action) -> str:
    """For a wager whose own figures look good enough."""
    size = ("smaller ", "larger ")[best.amount > wager.amount] * best.aggressive
    return f", but a {size}{best.kind} wins more."


def _call(decision: Judged) -> Explanation:
    betting, equity = decision.betting, decision.equity
    price, is_multiway = price_of(betting), len(betting.live) > 2
    lesson = "multiway-pots" if is_multiway else "choosing-calls"
    if equity is None:
        return Explanation(f"The call needs {price:.0%} equity.", lesson)
    if len(decision.board) == 5 and not is_multiway:
        needs = f"The call needs {price:.0%} of their bets to be bluffs or worse hands"
        return Explanation(f"{needs}, and about {equity:.0%} are.", lesson)
    why = f"The call needs {price:.0%} equity, and you have {equity:.0%}"
    gain, is_right_fold = (
        decision.evs.get(CALL, 0),
        decision.action == FOLD and not decision.mistake,
    )
    is_last = betting.faced >= betting.effective_stack or len(decision.board) == 5
    if equity > price and (gain < 0 or is_right_fold):
        if is_last:
            return Explanation(f"{why}, which is too close to tell apart.", "pot-odds")
        take = "take" if gain < 0 else "may take"
        return Explanation(f"{why}, but later bets {take} back the difference.", "implied-odds")
    at_once = (equity - price) * float(betting.to_call) / price
    if not (is_last or is_multiway) and gain < 2 * at_once <= 0:  # most of the loss comes later
        return Explanation(f"{why}; later bets will often drive you out.", "implied-odds")
    if gain > 0 and equity < price:
        return Explanation(f"{why}, but the later streets make up the gap.", "implied-odds")
    return Explanation(f"{why}.", lesson if is_multiway else "pot-odds")


def _check(decision: Judged) -> Explanation:
    if decision.action == FOLD:
        return Explanation("A check was free, and a fold gives up the pot.", "expected-value")
    have = "" if decision.equity is None else f"With {decision.equity:.0%} equity, "
    lesson = {3: "c-bets", 4: "barrels-and-probes", 5: "value-betting"}[len(decision.board)]
    gain = max(decision.evs.values()) - decision.evs.get(CHECK, 0)
    is_slight = gain <= _LITTLE * decision.betting.total_pot
    why = "gains little or nothing over a check" if is_slight else "may win more, but not clearly"
    return Explanation(f"{have}a bet {why}.".capitalize(), lesson)
