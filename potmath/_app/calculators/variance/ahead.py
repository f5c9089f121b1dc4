"""The swings and the bankroll, if the win rate is the true one."""

from collections.abc import Iterator

from potmath._app.calculators.variance.stretch import Stretch
from potmath._app.forms.swings import other_runs, run_seeds
from potmath._app.views.blocks import Block, Figure, Figures, Note, Section, Sum, Verdict, Working
from potmath._app.views.charts import Axis, LineChart, Series, straight
from potmath._app.views.formats import chance, counted, number, short_percent, signed, span
from potmath._app.views.table import Table
from potmath.variance import CashGame

_STEPS = 80
_DOWNSWINGS = {"9 times in 10": 0.9, "Half the time": 0.5, "1 time in 10": 0.1, "1 in 100": 0.01}


def blocks(stretch: Stretch) -> Iterator[Block]:
    game, hands, bankroll = stretch.game, stretch.hands, stretch.bankroll
    yield _verdict(stretch)
    mean = game.mean(hands)
    results = [
        Figure("Average result", signed(mean, 0), f"bb, or {stretch.buy_ins(mean)}"),
        Figure("Chance of a loss", chance(game.chance_of_loss(hands)), "behind at the end"),
    ]
    if bankroll:
        ever = chance(game.ruin_ever(bankroll)) if game.win_rate > 0 else "100%"
        within = chance(game.ruin_within(bankroll, hands))
        results += [
            Figure("Ruin in these hands", within, f"with {stretch.buy_ins(bankroll)}"),
            Figure("Ruin ever", ever, "if you never move down"),
        ]
    yield Figures(results)
    yield _chart(stretch)
    yield other_runs(stretch.seed)
    yield from _downswings(stretch)
    if game.win_rate > 0:
        yield _lower_rates(stretch)
    yield Section("The working", [_working(stretch)])


def _verdict(stretch: Stretch) -> Verdict:
    game, hands = stretch.game, stretch.hands
    results = span(*game.interval(hands), 0)
    spread = f"Over {counted(hands, 'hand')}, 95% of results lie from {results} bb."
    if game.win_rate <= 0:
        reason = f"Without a positive win rate, you lose any bankroll if you play on. {spread}"
        return Verdict("No bankroll is enough.", reason, "bad")
    return Verdict(
        f"You need {stretch.needed_at(game.win_rate)}.",
        f"If you truly win {number(game.win_rate)} bb per 100, "
        f"{number(game.bankroll_needed(stretch.risk), 0)} bb has a "
        f"{short_percent(stretch.risk, 2)} risk of ruin. {spread}",
    )


def _chart(stretch: Stretch) -> LineChart:
    game, hands = stretch.game, stretch.hands
    places = [hands * step / _STEPS for step in range(_STEPS + 1)]
    seeds = run_seeds(stretch.seed)
    runs = [list(zip(places, game.sample_path(hands, seed, _STEPS), strict=True)) for seed in seeds]
    bounds = [(at, *game.interval(at)) for at in places[1:]]
    band = [(at, low) for at, low, _ in reversed(bounds)] + [(0.0, 0.0)]
    band += [(at, high) for at, _, high in bounds]
    return LineChart(
        f"{len(seeds)} players with this win rate",
        Axis("Hands"),
        Axis("Big blinds"),
        [
            straight("Average", lambda at: game.win_rate * at / 100, 0, hands),
            Series("95% of results", band),
        ],
        samples=runs,
    )


def _downswings(stretch: Stretch) -> Iterator[Block]:
    game, hands = stretch.game, stretch.hands
    depths = {words: game.downswing_depth(share, hands) for words, share in _DOWNSWINGS.items()}
    rows = [
        [words, number(depth / stretch.buy_in, 1), number(depth, 0)]
        for words, depth in depths.items()
    ]
    caption = f"Your worst downswing in {counted(hands, 'hand')} is at least"
    yield Table(caption, ["How often", "Buy-ins", "bb"], rows)
    if stretch.bankroll:
        yield Note(
            "A downswing is a fall from a peak. The chance of one as large as your bankroll is "
            f"{chance(game.downswing(stretch.bankroll, hands))}. That is your risk of ruin in "
            "these hands if you withdraw all that you win."
        )


def _lower_rates(stretch: Stretch) -> Table:
    columns, rows = ["Win rate", "You need"], []
    for divisor in (1, 2, 4):
        game = CashGame(stretch.game.win_rate / divisor, stretch.game.sd)
        ruin = [chance(game.ruin_ever(stretch.bankroll))] if stretch.bankroll else []
        rows.append([number(game.win_rate), stretch.needed_at(game.win_rate), *ruin])
    columns += ["Ruin with yours"] if stretch.bankroll else []
    return Table("If you win less than you think", columns, rows, marked=0)


def _working(stretch: Stretch) -> Working:
    game, hands = stretch.game, stretch.hands
    w, s, n = number(game.win_rate), number(game.sd), number(hands)
    steps = [
        Sum("Average result", "w × n / 100", f"{w} × {n} / 100", signed(game.mean(hands), 0)),
        Sum(
            "Its standard deviation",
            "s × √(n / 100)",
            f"{s} × √({n} / 100)",
            number(game.sd_of_result(hands), 0),
        ),
    ]
    if game.win_rate > 0:
        numbers = f"{s}² × ln(1 / {number(stretch.risk, 4)}) / (2 × {w})"
        needed = number(game.bankroll_needed(stretch.risk), 0)
        steps.append(Sum("Bankroll", "s² × ln(1 / r) / (2w)", numbers, needed))
    return Working(steps, "w is the win rate, s the deviation, n the hands and r the risk of ruin.")
