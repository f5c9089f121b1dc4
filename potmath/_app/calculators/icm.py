"""What each stack is worth in prizes, and the deals that follow."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from potmath._app.forms.bounties import BOUNTIES, bounties_of, bounty_offer
from potmath._app.forms.form import Field, Form
from potmath._app.forms.payouts import PAYOUTS, Prizes
from potmath._app.forms.tournament import Stacks
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.actions import Button
from potmath._app.views.blocks import Block, Figure, Figures, Note, Section, Sentence, Verdict
from potmath._app.views.formats import fixed, number, percent
from potmath._app.views.table import Glossed, Table, TableCell
from potmath.errors import InputError, quoted
from potmath.tournament import (
    FINAL_TABLE,
    MOST_PLAYERS,
    bubble_factor,
    chip_deal,
    icm,
    place_chances,
)

STACKS = Stacks(
    "stacks",
    "Stacks",
    "Everyone who is left, in any order. You can paste a lobby's rows.",
    counts=range(2, MOST_PLAYERS + 1),
)
_LONGEST_NAME, _HEADING_NAME = 14, 6


class _PlayerShare(Field[int]):
    def read(self, text: str, form: Form) -> int:
        stacks, names, _ = form[STACKS]
        ways = {name.casefold(): player for player, name in enumerate(names)}
        ways |= {str(player + 1): player for player in range(len(stacks))}
        if text.casefold() not in ways:
            raise InputError(f"{quoted(text)} is not a name, or a number from 1 to {len(stacks)}.")
        return ways[text.casefold()]

    def describe(self, value: int, form: Form) -> str:
        return f"Stack {value + 1:,} in the list: {number(form[STACKS].stacks[value])}"


PLAYER = _PlayerShare("player", "Your place in the list", "A number or a pasted name.", default="1")


class _Remaining(NamedTuple):
    """Everyone who is left, and the two ways to share the prizes among them.

    Each deal is rounded so that it adds up to the pool.
    """

    stacks: list[Fraction]
    names: list[str]
    prizes: Prizes
    by_icm: Sequence[Fraction]
    by_chips: Sequence[Fraction]
    bounties: list[Fraction]

    def name(self, player: int) -> str:
        name = self.names[player] or f"Player {player + 1}"
        return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def compute(form: Form) -> Answer:
    (stacks, names, _), prizes = form[STACKS], form[PAYOUTS]
    chips, paid = list(map(float, stacks)), list(map(float, prizes.amounts[: len(stacks)]))
    bounties = bounties_of(form)
    deals = [deal(chips, paid, bounties=bounties) for deal in (icm, chip_deal)]

    def blocks() -> Iterator[Block]:
        by_icm, by_chips = map(prizes.shared, deals)
        field = _Remaining(stacks, names, prizes, by_icm, by_chips, bounties)
        yield _verdict(field, form[PLAYER], deals[0][form[PLAYER]])
        yield from bounty_offer(form)
        yield from _blocks(field, form[PLAYER])

    return Answer({"equity": deals[0], "chip_deal": deals[1]}, blocks)


def _verdict(field: _Remaining, player: int, equity: float) -> Verdict:
    money, heads = field.prizes.money, sum(field.bounties)
    pool = sum(field.prizes.amounts[: len(field.stacks)]) + heads
    share = field.stacks[player] / sum(field.stacks)
    return Verdict(
        f"{field.name(player)}'s stack is worth {money(field.by_icm[player])}.",
        f"By ICM, {percent(share)} of the chips is worth {percent(equity / pool)} of the "
        f"{money(pool)} still to be paid."
        + (f" Of that worth, {money(share * heads)} is bounties to come." if heads else ""),
    )


def _blocks(field: _Remaining, player: int) -> Iterator[Block]:
    count, money = len(field.stacks), field.prizes.money
    first = max(field.prizes.amounts[:count]) + sum(field.bounties)
    if count <= FINAL_TABLE:
        yield _deals(field, range(count), player, "What each stack is worth")
    else:
        yield _standing(field, player)
        yield _deals(field, _spread(field, player), player, "From the largest stack down")
    if (most := max(field.by_chips)) > first and money(most) != money(first):
        yield Sentence(
            f"A deal by chips would pay {field.name(field.by_chips.index(most))} {money(most)}. "
            f"That is more than the {money(first)} for winning, so the others should refuse it.",
            "bad",
        )
    unpaid = f"Only the top {count:,} prizes count. " if len(field.prizes.amounts) > count else ""
    yield Note(
        f"{unpaid}A deal by chips gives everyone the lowest prize left, and shares the rest by "
        "chips. ICM ignores skill, position and the blinds."
        + (" Both deals share the bounties by chips." if field.bounties else "")
    )
    if count <= FINAL_TABLE:
        yield Section("Chance of each place", [_places(field, player)])
        yield Section("Bubble factors", list(_factors(field, player)))
    else:
        everyone = _deals(field, range(count), player, "Every stack, in your order", buttons=False)
        yield Section(f"All {count:,} players", [everyone])


def _spread(field: _Remaining, player: int) -> list[int]:
    """The reader, among stacks at even steps through the field."""
    ranked = sorted(range(len(field.stacks)), key=field.stacks.__getitem__, reverse=True)
    chosen = {player, *(ranked[step * (len(ranked) - 1) // 6] for step in range(7))}
    return [each for each in ranked if each in chosen]


def _standing(field: _Remaining, player: int) -> Figures:
    own, count = field.stacks[player], len(field.stacks)
    rank = 1 + sum(stack > own for stack in field.stacks)
    paid = sum(map(bool, field.prizes.amounts[:count]))
    cashing = icm(field.stacks, [1] * paid)[player]
    return Figures(
        [
            Figure("Rank by chips", f"{rank:,}", f"of {count:,}"),
            Figure("Chance of a prize", percent(cashing), f"{paid:,} paid"),
        ]
    )


def _deals(
    field: _Remaining, players: Sequence[int], own: int, title: str, *, buttons: bool = True
) -> Table:
    money, total = field.prizes.money, sum(field.stacks)

    def row(player: int) -> list[TableCell]:
        name, stack = field.name(player), field.stacks[player]
        gap = money(field.by_chips[player] - field.by_icm[player])
        is_gain = gap[0] != "−" and gap != money(0)
        label = Button(name, {PLAYER.name: str(player + 1)}, player == own) if buttons else name
        return [
            Glossed(label, f"{number(stack)} · {percent(stack / total)}"),
            money(field.by_icm[player]),
            Glossed(money(field.by_chips[player]), f"+{gap}" if is_gain else gap),
        ]

    columns = ["Player and chips", "By ICM", "By chips"]
    return Table(title, columns, [row(each) for each in players], marked=players.index(own))


def _heading(field: _Remaining, player: int) -> str:
    return f"{player + 1} {field.names[player][:_HEADING_NAME]}".strip().replace(" ", "\u00a0")


def _places(field: _Remaining, own: int) -> Table:
    places = ["1st", "2nd", "3rd", *(f"{n}th" for n in range(4, FINAL_TABLE + 1))]
    rows = [
        [_heading(field, player), *(fixed(100 * chance) for chance in chances)]
        for player, chances in enumerate(place_chances(field.stacks))
    ]
    return Table("Finishing places, in %", ["Player", *places[: len(rows)]], rows, marked=own)


def _factors(field: _Remaining, own: int) -> Iterator[Block]:
    players, chips = range(len(field.stacks)), list(map(float, field.stacks))
    paid = list(map(float, field.prizes.amounts[: len(chips)]))

    def cell(player: int, opponent: int) -> str:
        if player == opponent:
            return "–"
        factor = bubble_factor(chips, paid, player, opponent, bounties=field.bounties)
        return "–" if factor is None else fixed(factor, 2 if factor < 10 else 0)

    rows = [[_heading(field, row), *(cell(row, each) for each in players)] for row in players]
    columns = ["Player", *(f"v\u00a0{each + 1}" for each in players)]
    yield Table("Money risked for each 1 to be won, all-in", columns, rows, marked=own)
    yield Note(
        "At 1, chips are as good as money. At 2, that row's player risks twice what they can win "
        "against that opponent, and needs to win two all-ins in three."
    )


CALCULATOR = Calculator(
    name="icm",
    title="ICM and deals",
    summary="What each tournament stack is worth in prizes, with deals by ICM and by chips.",
    fields=(STACKS, PAYOUTS, PLAYER, BOUNTIES),
    example={"stacks": "52,000 24,000 15,000 9,000", "payouts": "$500 $300 $200"},
    compute=compute,
)
