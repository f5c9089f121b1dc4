"""Questions about blinds, raises before the flop, and side pots."""

from fractions import Fraction
from random import Random

from potmath._app.calculators.preflop.report import raise_steps
from potmath._app.drills import mistakes
from potmath._app.drills.marking import POINT, Key
from potmath._app.drills.question import Question, Scene
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.formats import number, percent
from potmath.errors import ignore
from potmath.play import Betting, Stakes, seat_names, settle
from potmath.play.notation import play_entries, reach_seat, read_entries
from potmath.preflop import call_price, raise_price

_NAMES = seat_names(6)
_POSTED = "Chips already posted are in the pot, and out of the price."


def _table(rng: Random, seat: str, actions: str) -> tuple[Betting, Scene, dict[str, str]]:
    ante = rng.choice((0, 0, 2))
    start = Betting.preflop([200] * len(_NAMES), Stakes(1, 2, big_blind_ante=ante))
    played = play_entries(start, read_entries(actions, len(_NAMES), None, ignore), ignore)
    scene = Scene([("Blinds", "1 / 2"), *([("Big blind ante", str(ante))] if ante else [])])
    fields = {"seat": seat, "actions": actions, "big_blind": "2", "big_blind_ante": str(ante or "")}
    return reach_seat(played, _NAMES.index(seat), "", ignore).betting, scene, fields


def _an_open(rng: Random) -> tuple[str, int]:
    """An open, sometimes with a caller, and a usual 3-bet over it."""
    size, called = rng.choice((4, 5, 5, 6, 7, 8)), rng.random() < 1 / 3
    opener = rng.choice(_NAMES[: 3 if called else 4])
    action = f"{opener} raises to {size}{', BTN calls' if called else ''}"
    return action, size * (rng.choice((3, 4)) + called)


def blind(rng: Random) -> Question:
    actions, _ = _an_open(rng)
    betting, scene, fields = _table(rng, "BB", actions)
    price = call_price(betting)
    numbers = f"{price.cost} / {price.pot}"
    step = Sum("Call needs", "call / pot after the call", numbers, percent(price.equity))
    slips = mistakes.blind_call(betting.total_pot, price.cost, betting.bets[-1])
    return Question(
        scene,
        f"{actions}, and the rest fold to you in the big blind.",
        "What equity does a call need, if you realise all of it?",
        Key("percentage", price.equity, POINT, slips),
        [Working([step], _POSTED)],
        "preflop",
        fields,
    )


def steal(rng: Random) -> Question:
    if rng.random() < 1 / 2:
        seat, actions, total = rng.choice(("CO", "BTN", "SB")), "", rng.choice((4, 5, 6, 7))
    else:
        seat, (actions, total) = rng.choice(("SB", "BB")), _an_open(rng)
    betting, scene, fields = _table(rng, seat, actions)
    price, posted = raise_price(betting, total), betting.bets[betting.player]
    return Question(
        scene,
        f"{actions or 'It folds to you'}. From the {seat}, you raise to {total}.",
        "How often must everyone fold, if you never win otherwise?",
        Key("percentage", price.folds, POINT, mistakes.blind_raise(price.reward, total, posted)),
        [Working(list(raise_steps(price))[:1], _POSTED)],
        "preflop",
        fields | {"raise_to": str(total)},
    )


def side_pot(rng: Random) -> Question:
    stacks = rng.sample(range(10, 205, 5), 3)
    short, middle, deep = sorted(stacks)
    main, side = (pot.amount for pot in settle(stacks).pots)
    steps = [
        Sum("Main pot", "3 × shortest", f"3 × {short}", number(main)),
        Sum("Side pot", "2 × (middle − shortest)", f"2 × ({middle} − {short})", number(side)),
    ]
    return Question(
        Scene([(f"Seat {seat}", str(stack)) for seat, stack in enumerate(stacks, 1)]),
        "Three players are all-in with these stacks, and nothing else is in the pot.",
        "How large is the side pot?",
        Key("amount", side, Fraction(0), mistakes.side_pot(short, middle, deep)),
        [Working(steps, f"The last {deep - middle} goes back, as nobody matched it.")],
        "pots",
        {"put_in": " ".join(map(str, stacks))},
    )
