"""A run of tournaments, for a reader."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from potmath._app.calculators.tournament_variance.fields import BANKROLL, PAYOUTS, TOURNAMENTS
from potmath._app.forms.form import Form
from potmath._app.forms.swings import RISK, SEED, other_runs, run_seeds
from potmath._app.views.blocks import Block, Figure, Figures, Note, Verdict
from potmath._app.views.charts import Axis, LineChart, straight
from potmath._app.views.formats import chance, counted, number, percent, short_percent, signed
from potmath._app.views.table import Table
from potmath.numbers import Number
from potmath.variance import TournamentGame, TournamentResults, TournamentRuns

_STEPS = 100
_QUANTILES = {"Worst 1 in 40": 0.025, "Worst 1 in 4": 0.25, "Middle": 0.5}
_QUANTILES |= {"Best 1 in 4": 0.75, "Best 1 in 40": 0.975}
_DOWNSWINGS = {"9 times in 10": 0.9, "Half the time": 0.5, "1 time in 10": 0.1}


class Report(NamedTuple):
    """`results`, `runs` and `ruin` are None until they have been worked out."""

    form: Form
    game: TournamentGame
    results: TournamentResults | None
    runs: TournamentRuns | None
    ruin: tuple[float, tuple[float, float]] | None

    @property
    def finished(self) -> bool:
        return bool(self.runs and (self.ruin or not self.form.get(BANKROLL)))

    def blocks(self) -> Iterator[Block]:
        yield self._verdict()
        yield Figures(list(self._figures()))
        if not (self.results and self.runs):
            return
        yield self._chart()
        yield other_runs(self.form[SEED])
        yield from self._spread(self.results)
        yield from self._downswings(self.runs)
        if self.game.roi > 0:
            yield self._lower_returns()

    @property
    def _played(self) -> str:
        return counted(self.form[TOURNAMENTS], "tournament")

    def _money(self, amount: Number) -> str:
        return self.form[PAYOUTS].money(amount, 0 if self.game.cost >= 1 else 2)

    def _buy_ins(self, amount: Number) -> int:
        return ceil(amount / self.game.cost - 1e-6)

    def _verdict(self) -> Verdict:
        game, risk = self.game, self.form[RISK]
        loss = ""
        if self.results:
            loss = f" You are behind after {self._played} {chance(self.results.chance_of_loss)}"
            loss += " of the time."
        if game.roi <= 0:
            reason = f"Without a positive ROI, you lose any bankroll if you play on.{loss}"
            return Verdict("No bankroll is enough.", reason, "bad")
        needed = self._buy_ins(game.bankroll_needed(risk))
        return Verdict(
            f"You need {counted(needed, 'buy-in')}.",
            f"If your true ROI is {short_percent(game.roi, 2)}, {self._money(needed * game.cost)} "
            f"keeps the risk of ruin within {short_percent(risk, 2)}.{loss}",
        )

    def _figures(self) -> Iterator[Figure]:
        game, bankroll = self.game, self.form.get(BANKROLL)
        mean = game.mean(self.form[TOURNAMENTS])
        yield Figure("Average result", self._money(mean), f"cashing {chance(game.cash_chance)}")
        if self.results:
            error = self.results.chance_error
            within = f"to within {ceil(1000 * error) / 10} points" if error > 1e-6 else "exact"
            yield Figure("Chance of a loss", chance(self.results.chance_of_loss), within)
        if self.ruin:
            ruin, (low, high) = self.ruin
            interval = f"simulated: {percent(low)[:-1]} to {percent(high)}"
            yield Figure("Ruin in this run", chance(ruin) if ruin else "0%", interval)
        if bankroll and game.roi > 0:
            ever = chance(game.ruin_ever(bankroll))
            yield Figure("Ruin ever", ever, "at most, if you never move down")
        if game.roi > 0:
            kelly = self._buy_ins(game.kelly_bankroll())
            yield Figure("Kelly bankroll", number(kelly), "buy-ins, if you move down as it falls")

    def _chart(self) -> LineChart:
        game, count = self.game, self.form[TOURNAMENTS]
        steps, seeds = min(count, _STEPS), run_seeds(self.form[SEED])
        places = [count * step // steps for step in range(steps + 1)]
        paths = ([won / game.cost for won in game.sample_path(count, at, steps)] for at in seeds)
        return LineChart(
            f"{len(seeds)} players with this ROI, and the average",
            Axis("Tournaments"),
            Axis("Buy-ins"),
            [straight("Average", lambda played: game.roi * played, 0, count)],
            samples=[list(zip(places, path, strict=True)) for path in paths],
        )

    def _spread(self, results: TournamentResults) -> Iterator[Block]:
        amounts = {name: results.quantile(share) for name, share in _QUANTILES.items()}
        rows = [
            [name, signed(amount / self.game.cost, 0), self._money(amount)]
            for name, amount in amounts.items()
        ]
        yield Table(f"Your result after {self._played}", ["Luck", "Buy-ins", "Money"], rows)
        if results.quantile_error:
            error = counted(results.quantile_error / self.game.cost, "buy-in")
            yield Note(f"Prizes were rounded to add them up, which moves these by {error} at most.")

    def _downswings(self, runs: TournamentRuns) -> Iterator[Block]:
        rows = []
        for words, share in _DOWNSWINGS.items():
            depth, low, high = (
                number(at / self.game.cost, 0) for at in runs.downswing_depth(share)
            )
            rows.append([words, depth, f"{low} to {high}"])
        columns = ["How often", "Buy-ins", "95% interval"]
        yield Table("Your worst downswing is at least", columns, rows)
        yield Note(f"Downswings come from {len(runs.needs):,} simulated runs.")

    def _lower_returns(self) -> Table:
        rows = []
        for divisor in (1, 2, 4):
            game = TournamentGame(self.game.cost, self.game.payouts, self.game.roi / divisor)
            needs = game.bankroll_needed(self.form[RISK]), game.kelly_bankroll()
            rows.append([short_percent(game.roi), *(number(self._buy_ins(at)) for at in needs)])
        columns = ["ROI", "Buy-ins needed", "Kelly"]
        return Table("If you win less than you think", columns, rows, marked=0)
