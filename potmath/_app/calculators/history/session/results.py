"""What the reader won, and how much of it could be luck."""

from collections.abc import Iterator

from potmath._app.calculators.history.session.counting import ScopeCount, stakes_name
from potmath._app.calculators.history.session.fields import FILTERS, PAGE, REACHED, SORT, VIEW
from potmath._app.framework.doubts import Doubt
from potmath._app.views.actions import Actions, Button, Link
from potmath._app.views.blocks import Block, Figure, Figures, Note, Section, Verdict, tone_of
from potmath._app.views.charts import Axis, LineChart, Series
from potmath._app.views.formats import counted, fixed, number, signed, signed_fixed, unsigned
from potmath._app.views.table import Table
from potmath.histories.session import Session, WinRate
from potmath.numbers import Number

_ENOUGH_HANDS = 1000
_MOST_LEVELS = 30
_HANDS = {"cash": "hand", "tournament": "tournament hand", "play": "hand"}
_NOT_ADJUSTED = {
    "cashed out": "that you cashed out",
    "unseen": "with a hand that was not shown",
    "river": "where play went on to the river",
}


def verdict(tally: ScopeCount) -> Verdict:
    session, answers = tally.session, ["game", "stakes", "player"]
    won, noun = session.won, _HANDS[tally.scope.game]
    if not won.hands:
        reason = "The files do not say which player you are, so everyone counts as an opponent."
        return Verdict(f"{counted(len(tally.places), noun)}.", reason)
    total = round(won.total, 6)
    result = f"{'won' if total > 0 else 'lost'} {unsigned(total, 1)} bb" if total else "broke even"
    mixed = f" at {len(session.levels)} stakes" if len(session.levels) > 1 else ""
    reason = ""
    if won.rate is not None and won.interval:
        reason = f"That is {signed_fixed(won.rate)} bb per 100, with {_interval(won)}."
    headline = f"You {result} in {counted(won.hands, noun)}{mixed}."
    return Verdict(headline, reason, tone_of(total), answers)


def _interval(won: WinRate) -> str:
    return "a 95% interval of " + " to ".join(map(signed_fixed, won.interval or ()))


def doubts(session: Session) -> list[Doubt]:
    if not session.won.hands:
        return []
    found, (low, high) = [], session.won.interval or (0, 0)
    if session.game == "tournament":
        found.append(Doubt("chips-not-prizes", "Chips, not prizes."))
    if session.game == "play":
        found.append(Doubt("no-currency", "Play money, or no currency given."))
    if session.won.hands < _ENOUGH_HANDS:
        warning = "In so few hands one big pot can decide it, and even an interval is unreliable."
        found.append(Doubt("small-sample", "Too few hands for a win rate.", warning))
    elif low <= 0 <= high:
        warning = "A winner or a loser could have these results."
        found.append(Doubt("small-sample", "Could be luck.", warning))
    return found


def blocks(tally: ScopeCount) -> Iterator[Block]:
    session, summary = tally.session, tally.summary
    won, adjusted = session.won, session.adjusted
    lines = [Series("Won", summary.won)]
    if session.all_ins["adjusted"]:
        lines.append(Series("All-in adjusted", summary.adjusted))
    yield LineChart("Your results", Axis("Hands", _whole), Axis("Big blinds"), lines)
    luck = f"bb in {counted(session.all_ins['adjusted'], 'all-in')} with cards to come"
    lucky, without = won.total - adjusted.total, adjusted.total
    figures = [
        Figure("All-in luck", signed(lucky, 1), luck, tone_of(round(lucky, 1))),
        Figure(
            "All-in adjusted",
            signed(without, 1),
            "bb without that luck",
            tone_of(round(without, 1)),
        ),
    ]
    yield Figures(figures)
    yield Actions("", list(_onward(session)))
    yield Section("Win rates", [_rates(session), *_notes(session, len(tally.places))])
    if session.levels:
        yield Section("By stakes", list(_levels(session)))


def _whole(hands: Number) -> str:
    if hands >= 1000:
        return f"{number(hands / 1000)}k"
    return number(hands) if hands == int(hands) else ""


def _onward(session: Session) -> Iterator[Block]:
    listed = {field.name: "" for field in (*FILTERS, PAGE)} | {VIEW.name: "hands"}
    yield Button("Biggest losses", listed | {SORT.name: "losses"})
    if session.all_ins:
        yield Button("All-ins", listed | {SORT.name: "pot", REACHED.name: "all-in"})
    won = session.won
    if won.sd and round(won.sd, 4):
        rates = {"win_rate": f"{won.rate:.4f}", "sd": f"{won.sd:.4f}", "hands": str(won.hands)}
        yield Link("Am I a winner?", "variance", {"rate_is": "observed", **rates})


def _rates(session: Session) -> Table:
    rows = [
        [
            name,
            signed_fixed(won.rate or 0),
            " to ".join(map(signed_fixed, won.interval or ())),
            "" if won.sd is None else fixed(won.sd),
        ]
        for name, won in (("Won", session.won), ("Adjusted", session.adjusted))
    ]
    return Table("In big blinds per 100 hands", ["Result", "Rate", "95% interval", "SD"], rows)


def _notes(session: Session, hands: int) -> Iterator[Note]:
    left = [
        f"{number(session.all_ins[kind])} {words}"
        for kind, words in _NOT_ADJUSTED.items()
        if session.all_ins[kind]
    ]
    yield Note(
        "An all-in with cards to come counts as your exact share of each pot, after rake. The "
        "luck of the deal, and of cards that came before the last bet, stays in."
        + (f" All-ins left at their real result: {'; '.join(left)}." if left else "")
    )
    if session.game == "tournament":
        yield Note("Each hand counts in its own big blinds, whatever the chips were worth.")
    if others := hands - session.won.hands:
        yield Note(f"Left out, as you are not known to be in them: {counted(others, 'hand')}.")


def _levels(session: Session) -> Iterator[Block]:
    levels = sorted(session.levels.items(), key=lambda item: -item[1].won.hands)
    rows = [
        [
            stakes_name(currency, float(big_blind)),
            number(level.won.hands),
            signed(level.won.total, 1),
            signed_fixed(level.money, 2),
        ]
        for (currency, big_blind), level in levels[:_MOST_LEVELS]
    ]
    columns = ["Big blind", "Hands", "bb", "Money" if session.game == "cash" else "Chips"]
    yield Table("Results by stakes", columns, rows, quiet=True)
    note = "Results are after rake and include cash-outs, but no rakeback."
    if len(levels) > 1:
        note += " The total adds big blinds across stakes, though your win rate may differ at each."
    if len(levels) > _MOST_LEVELS:
        note += f" These are the {_MOST_LEVELS} most played."
    yield Note(note)
