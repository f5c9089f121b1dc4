"""Questions about draws: their outs, their odds and their equity."""

from math import comb
from random import Random

from potmath import draws, hands
from potmath._app.drills import dealer, mistakes
from potmath._app.drills.dealer import Dealt, Draw
from potmath._app.drills.marking import POINT, Key, Mistake
from potmath._app.drills.question import Question, Scene
from potmath._app.views.blocks import Block, Note, Sum, Working
from potmath._app.views.cards import CardList
from potmath._app.views.formats import counted, number, percent, short_percent
from potmath.cards import spell
from potmath.equity import equity as equities


def out_lists(draw: Draw) -> list[Block]:
    groups = (("a flush", draw.flush), ("a straight", draw.straight))
    return [CardList(f"{len(cards)} make {made}", cards) for made, cards in groups if cards]


def chance_step(outs: int, unseen: int, cards: int) -> Sum:
    result = percent(draws.hit_chance(outs, unseen, cards))
    if cards == 1:
        return Sum("Hit the next card", "outs / unseen", f"{outs} / {unseen}", result)
    misses = f"1 − {unseen - outs}/{unseen} × {unseen - outs - 1}/{unseen - 1}"
    return Sum("Hit by the river", "1 − miss both", misses, result)


def _spot(draw: Draw) -> dict[str, str]:
    return {"hand": spell(draw.hand), "board": spell(draw.board)}


def _rule(outs: int, cards: int) -> str:
    estimate = short_percent(draws.rule_of_thumb(outs, cards))
    return f"The rule of {2 * cards}, a rule of thumb, gives {outs} × {2 * cards} = {estimate}."


def count(rng: Random) -> Question:
    draw = dealer.draw(rng, rng.choice((3, 4)))
    ranks = len({card // 4 for card in draw.straight})
    errors, working = [], out_lists(draw)
    if draw.flush and draw.straight:
        errors = mistakes.two_draws(len(draw.flush), 4 * ranks)
        working.append(Note("A card that fills both draws is listed once, under the flush."))
    if ranks > 1:
        one_rank = len(draw.flush) + len(draw.straight) // ranks
        errors.append(Mistake("draw-missed", one_rank, "More than one rank makes your straight."))
    return Question(
        Scene(hand=draw.hand, board=draw.board),
        f"You have no pair on the {'flop' if len(draw.board) == 3 else 'turn'}.",
        "How many cards make you a straight or a flush?",
        Key("amount", draw.outs, 0, errors),
        working,
        "draws",
        _spot(draw),
    )


def odds(rng: Random) -> Question:
    size, cards, story, when = rng.choice(
        (
            (3, 1, "You call on the flop, and expect another bet.", "on the turn"),
            (3, 2, "You are all-in on the flop.", "by the river"),
            (4, 1, "You call on the turn.", "on the river"),
        )
    )
    draw = dealer.draw(rng, size)
    outs, unseen = draw.outs, draw.unseen
    # Wide enough for the rule of 2, which falls further short the more outs there are.
    margin = (2 if outs < 12 else 3) * POINT
    errors = mistakes.hit_chance(outs, unseen, cards)
    return Question(
        Scene(hand=draw.hand, board=draw.board),
        f"{story} You have {outs} outs to a straight or a flush.",
        f"How often does one come {when}?",
        Key("percentage", draws.hit_chance(outs, unseen, cards), margin, errors),
        [Working([chance_step(outs, unseen, cards)], _rule(outs, cards))],
        "draws",
        _spot(draw),
    )


def _race(rng: Random) -> tuple[Dealt, Dealt, Dealt]:
    """A draw, a made hand that is ahead of it, and the board."""
    draw = dealer.draw(rng, rng.choice((3, 3, 4)))
    weakest = hands.MADE.index(hands.class_named("middle pair"))
    strongest = hands.MADE.index(hands.class_named("set"))
    while True:
        made = dealer.hole_cards(rng, draw.hand + draw.board)
        if strongest <= hands.MADE.index(hands.classes_of(made, draw.board)[0]) <= weakest:
            return draw.hand, made, draw.board


def equity(rng: Random) -> Question:
    behind, ahead, board = _race(rng)
    chasing = rng.random() < 2 / 3
    hand, versus = (behind, ahead) if chasing else (ahead, behind)
    result = equities([spell(hand), spell(versus)], board, exact=True)
    answer, to_come = result.equity[0], 5 - len(board)

    stub = draws.outs_against(behind, board, spell(ahead)).cards
    outs = [card for card in reversed(stub) if stub[card].ahead]
    runouts = comb(len(stub), to_come)
    wins, ties = (number(share * runouts, 0) for share in (result.win[0], result.tie[0]))
    step = Sum(
        "Your equity, over every runout",
        "(wins + ties / 2) / runouts",
        f"({wins} + {ties} / 2) / {runouts}",
        percent(answer),
    )
    rule = _rule(len(outs), to_come) + ("" if chasing else " The rest is yours.")
    if to_come == 2:
        rule += " It leaves out backdoors and redraws."

    errors = [Mistake("other-side", 1 - answer, "That is about your opponent's equity.")]
    if outs:
        errors += [
            each if chasing else each._replace(answer=1 - float(each.answer))
            for each in mistakes.hit_chance(len(outs), len(stub), to_come)
            if each.name != "rule-of-4-high"
        ]
    title = f"{counted(len(outs), 'out')} for {'you' if chasing else 'your opponent'}"
    return Question(
        Scene(hand=hand, board=board, versus=versus),
        f"You are all-in on the {'flop' if to_come == 2 else 'turn'}, with the cards face up.",
        "What is your equity?",
        Key("percentage", answer, 5 * POINT, errors),
        [CardList(title, outs), Working([step], rule)],
        "equity",
        {"player": [spell(hand), spell(versus)], "board": spell(board)},
    )
