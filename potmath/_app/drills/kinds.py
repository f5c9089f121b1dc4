"""The kinds of question. Their names are in links and in saved progress, so they never change."""

import re
from random import Random

from potmath._app.drills import (
    bets,
    blockers,
    combos,
    decisions,
    implied,
    opening,
    outs,
    preflop,
    semi_bluffs,
    sizing,
    tournaments,
    value_bets,
)
from potmath._app.drills.question import Group, Question, QuestionKind
from potmath.errors import InputError, quoted

_CARDS = {
    "outs": QuestionKind("Count outs", "outs", outs.count),
    "odds": QuestionKind("Odds of hitting", "outs", outs.odds),
    "equity": QuestionKind("Estimate equity", "equity", outs.equity),
    "combos": QuestionKind("Count combos", "combos-and-blockers", combos.combos),
    "blockers": QuestionKind("Choose by blockers", "combos-and-blockers", blockers.choose),
}
_CALLING = {
    "price": QuestionKind("Price a call", "pot-odds", bets.price),
    "decision": QuestionKind("Call or fold", "expected-value", decisions.call_or_fold),
    "mdf": QuestionKind("MDF", "minimum-defence", bets.mdf),
    "implied": QuestionKind("Implied odds", "implied-odds", implied.implied_odds),
}
_BETTING = {
    "alpha": QuestionKind("Alpha", "break-even-numbers", bets.alpha),
    "bluffs": QuestionKind("Count bluffs", "bluff-ratios", bets.bluffs),
    "semibluff": QuestionKind("Semi-bluffs", "semi-bluffs", semi_bluffs.semi_bluff),
    "value": QuestionKind("Value bets", "value-betting", value_bets.value_bet),
    "sizing": QuestionKind("Size your bets", "geometric-sizing", sizing.sizing),
}
_PREFLOP = {
    "opening": QuestionKind("Open or fold", "position", opening.open_or_fold),
    "blind": QuestionKind("Defend a blind", "defending-the-blinds", preflop.blind),
    "steal": QuestionKind("Steal or 3-bet", "steals-and-3-bets", preflop.steal),
    "sidepot": QuestionKind("Side pots", "multiway-pots", preflop.side_pot),
}
_TOURNAMENTS = {
    "bubble": QuestionKind("Call on the bubble", "bubble", tournaments.bubble_call),
    "push": QuestionKind("Push or fold", "push-or-fold", tournaments.push),
    "shove": QuestionKind("Call a shove", "push-or-fold", tournaments.call),
}
# A group's name is a topic too, so it differs from every kind's.
GROUPS = {
    "cards": Group("Cards", _CARDS),
    "calling": Group("Calling", _CALLING),
    "betting": Group("Betting", _BETTING),
    "preflop": Group("Before the flop", _PREFLOP),
    "tournaments": Group("Tournaments", _TOURNAMENTS),
}
KINDS = {name: kind for group in GROUPS.values() for name, kind in group.kinds.items()}
MIXED = "mixed"
# What a reader can choose to practise, and the kinds in each.
TOPICS = (
    {MIXED: tuple(KINDS)}
    | {name: tuple(group.kinds) for name, group in GROUPS.items()}
    | {name: (name,) for name in KINDS}
)


def deal(name: str) -> tuple[str, Question]:
    """The kind and the question that a name such as `outs-42` always stands for."""
    match = re.fullmatch(r"([a-z]+)-([0-9]{1,10})", name)
    if not match or match[1] not in KINDS:
        raise InputError(f"There is no question {quoted(name)}.")
    return match[1], KINDS[match[1]].deal(Random(int(match[2])))
