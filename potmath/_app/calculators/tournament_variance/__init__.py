"""The swings and the bankroll of a run of tournaments."""

from collections.abc import Callable, Generator
from typing import TypeVar

from potmath._app.calculators.tournament_variance.fields import (
    BANKROLL,
    COST,
    FIELDS,
    PAYOUTS,
    ROI,
    TOURNAMENTS,
    is_typical,
)
from potmath._app.calculators.tournament_variance.report import Report
from potmath._app.forms.form import Form
from potmath._app.forms.swings import RISK
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.framework.doubts import Doubt, unfinished
from potmath._app.state import State
from potmath.variance import (
    TournamentGame,
    TournamentResults,
    TournamentRuns,
    simulate_ruin,
    simulate_runs,
)

T = TypeVar("T")

_TYPICAL = Doubt("typical-payouts", "With typical payouts.")
_ASSUMED_EDGE = Doubt("assumed-edge", "Assumes an ROI that most players do not have.")
_UNFINISHED = unfinished("A full run gives the spread of results and the downswings.")


class _Worked(State):
    """What a new bankroll, risk or seed leaves as it is."""

    question: tuple[TournamentGame, int] | None = None
    results: TournamentResults | None = None
    runs: TournamentRuns | None = None


def compute(form: Form) -> Computation:
    game, count = TournamentGame(form[COST], form[PAYOUTS].amounts, form[ROI]), form[TOURNAMENTS]
    worked = form.recall(_Worked)
    if worked.question != (game, count):
        worked.question, worked.results, worked.runs = (game, count), None, None

    bankroll, ruin = form.get(BANKROLL), None

    def answer() -> Answer:
        report = Report(form, game, worked.results, worked.runs, ruin)
        doubts = [_TYPICAL] if is_typical(form) else []
        doubts += [_ASSUMED_EDGE] if game.roi > 0 else []
        doubts += [] if report.finished else [_UNFINISHED]
        return Answer(_values(report), report.blocks, doubts)

    if worked.results is None:
        worked.results = yield from _part(game.results_in_steps(count), 0, "Adding up", answer)
    if worked.runs is None:
        worked.runs = yield from _part(simulate_runs(game, count), 1, "Simulating", answer)
    if bankroll:
        ruin = yield from _part(simulate_ruin(game, count, bankroll), 2, "Simulating", answer)
    return answer()


def _part(
    work: Generator[float, None, T], part: int, status: str, so_far: Callable[[], Answer]
) -> Generator[Progress, None, T]:
    done = 0.0
    while True:
        try:
            done = max(done, next(work))
        except StopIteration as end:
            result: T = end.value
            return result
        yield Progress((part + done) / 3, status, so_far)


def _values(report: Report) -> dict[str, object]:
    form, game, results, runs, ruin = report
    count, bankroll = form[TOURNAMENTS], form.get(BANKROLL)
    values: dict[str, object] = {
        "mean": game.mean(count),
        "sd_of_result": game.sd * count**0.5,
        "cash_chance": game.cash_chance,
        "finished": report.finished,
    }
    if results:
        values |= {
            "chance_of_loss": results.chance_of_loss,
            "chance_of_loss_error": results.chance_error,
            "median": results.quantile(0.5),
            "interval_95": [results.quantile(0.025), results.quantile(0.975)],
            "interval_error": results.quantile_error,
        }
    if game.roi > 0:
        needed = game.bankroll_needed(form[RISK])
        values |= {"bankroll_needed": needed, "buy_ins_needed": needed / game.cost}
        values["kelly_bankroll"] = game.kelly_bankroll()
    if bankroll:
        values["ruin_ever"] = game.ruin_ever(bankroll)
    if ruin:
        values["ruin_within"], values["ruin_within_interval"] = ruin
    if bankroll and runs:
        values["downswing"], values["downswing_interval"] = runs.downswing(float(bankroll))
    return values


CALCULATOR = Calculator(
    name="tournament-variance",
    title="Tournament variance",
    summary="The chance of a losing run of tournaments, its downswings and the bankroll it takes.",
    fields=FIELDS,
    example={
        "entrants": "500",
        "cost": "$22",
        "payouts": "typical top 15%",
        "roi": "20%",
        "tournaments": "500",
        "bankroll": "$2,200",
    },
    compute=compute,
)
