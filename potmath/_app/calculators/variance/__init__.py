"""What a win rate and its deviation lead to, and what an observed win rate shows."""

from math import ceil

from potmath._app.calculators.variance import ahead, observed
from potmath._app.calculators.variance.fields import BANKROLL, BUY_IN, FIELDS, RATE_IS
from potmath._app.calculators.variance.stretch import Stretch
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.framework.doubts import Doubt

_ENOUGH_HANDS = 1000
_ASSUMED_EDGE = Doubt("assumed-edge", "Assumes a win rate that most players do not have.")
_FEW_HANDS = Doubt(
    "few-hands",
    "Rough.",
    f"In under {_ENOUGH_HANDS:,} hands one big pot can decide it, so the bell curve fits badly.",
)


def compute(form: Form) -> Answer:
    stretch = Stretch.of(form)
    values = _values(stretch)
    doubts = [_FEW_HANDS] if stretch.hands < _ENOUGH_HANDS else []
    if (bankroll := form.get(BANKROLL)) and bankroll < form[BUY_IN]:
        form.warn("The bankroll was read in big blinds. For buy-ins, write it like 30 buy-ins.")
    if form[RATE_IS] == "observed":
        doubts += [] if stretch.settled else [observed.UNSETTLED]
        return Answer(values, lambda: observed.blocks(stretch), doubts)
    doubts += [_ASSUMED_EDGE] if stretch.game.win_rate > 0 else []
    return Answer(values, lambda: ahead.blocks(stretch), doubts)


def _values(stretch: Stretch) -> dict[str, object]:
    game, hands, bankroll = stretch.game, stretch.hands, stretch.bankroll
    values: dict[str, object] = {
        "mean": game.mean(hands),
        "sd_of_result": game.sd_of_result(hands),
        "interval_95": game.interval(hands),
        "chance_of_loss": game.chance_of_loss(hands),
        "win_rate_interval_95": stretch.true_rates,
    }
    if game.win_rate:
        values["hands_to_settle"] = ceil(game.hands_to_settle())
    if game.win_rate > 0:
        needed = game.bankroll_needed(stretch.risk)
        values |= {"bankroll_needed": needed, "buy_ins_needed": needed / stretch.buy_in}
    if bankroll:
        values |= {
            "ruin_ever": game.ruin_ever(bankroll),
            "ruin_within": game.ruin_within(bankroll, hands),
            "downswing": game.downswing(bankroll, hands),
        }
    return values


CALCULATOR = Calculator(
    name="variance",
    title="Variance and bankroll",
    summary="Cash-game swings, risk of ruin, the bankroll you need, and whether you are a winner.",
    fields=FIELDS,
    example={"win_rate": "2.5", "sd": "100", "hands": "100,000", "bankroll": "3,000"},
    compute=compute,
)
