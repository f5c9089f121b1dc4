"""Open Hand History: a JSON object for each hand, as trackers and converters write it."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from potmath.errors import quoted
from potmath.histories._record import OTHER_GAME, Event, EventKind, SiteRecord, UnreadableError
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import currency_in, only_cards, time_in, units_of_field

_NUMBER = re.compile(r'"game_number"\s*:\s*"?([\w-]{1,40})')
_PAYMENTS = {
    "post ante": EventKind.ANTE,
    "post sb": EventKind.SMALL_BLIND,
    "post bb": EventKind.BIG_BLIND,
    "straddle": EventKind.STRADDLE,
    "post dead": EventKind.DEAD,
    "post extra blind": EventKind.ENTRY,
    "fold": EventKind.FOLD,
    "check": EventKind.CHECK,
    "call": EventKind.CALL,
    "bet": EventKind.PAY,
    "raise": EventKind.PAY_TO,
}
_CARDS = {"dealt cards": EventKind.DEALT, "dealt card": EventKind.DEALT}
_CARDS |= dict.fromkeys(("shows cards", "mucks cards"), EventKind.SHOW)
_ADDED = "add to pot", "added to pot"
_OF_NO_ACCOUNT = "added chips", "sits down", "stands up"
_RUNS = EventKind.STREET, EventKind.SECOND_RUN, EventKind.THIRD_RUN


def _read(text: str) -> SiteRecord:
    try:
        # Whatever follows the object, such as an array's comma, is left.
        fields, _ = json.JSONDecoder(parse_float=Decimal).raw_decode(text)
    except (ValueError, ArithmeticError, RecursionError):
        raise UnreadableError("Its JSON is damaged or cut off.") from None
    try:
        return _record(fields["ohh"], number_in(text, _NUMBER))
    except KeyError as missing:
        raise UnreadableError(f"It lacks its {quoted(str(missing.args[0]))}.") from None
    except (TypeError, AttributeError):
        raise UnreadableError(
            "Its players, rounds or pots are not in the format's shape."
        ) from None


def _record(hand: dict[str, Any], number: str) -> SiteRecord:
    if (hand["game_type"], hand["bet_limit"]["bet_type"]) != ("Holdem", "NL"):
        raise UnreadableError(OTHER_GAME)
    players = hand["players"]
    names = {str(player["id"]): str(player["name"]) for player in players}
    record = SiteRecord(
        number,
        time_in(str(hand.get("start_date_utc"))),
        tournament=bool(hand.get("tournament") or hand.get("tournament_info")),
        currency=currency_in(str(hand.get("currency"))),
        blinds=(_amount(hand, "small_blind_amount"), _amount(hand, "big_blind_amount")),
        button=_amount(hand, "dealer_seat"),
        hero=names.get(str(hand.get("hero_player_id"))),
        chairs=[
            (_amount(p, "seat"), str(p["name"]), _amount(p, "starting_stack")) for p in players
        ],
        bounties={str(player["name"]): _amount(player, "player_bounty") for player in players},
        numbered=bool(number),
    )
    # A raise should give the chips that it adds, but some writers give the street's total.
    totals = record.other_reading = [*_play(hand["rounds"], names), *_results(hand["pots"], names)]
    record.events = [(EventKind.PAY, *e[1:]) if e[0] is EventKind.PAY_TO else e for e in totals]
    return record


def _play(rounds: list[dict[str, Any]], names: dict[str, str]) -> Iterator[Event]:
    streets: list[str] = []
    for each in rounds:
        if (street := each["street"].lower()) in ("flop", "turn", "river"):
            dealt = _cards(each) if street == "flop" else _cards(each)[-2:]
            yield _RUNS[min(streets.count(street), 2)], "", dealt
            streets.append(street)
        for action in each.get("actions") or ():
            verb = action["action"].strip().lower()
            if verb in _PAYMENTS:
                yield _PAYMENTS[verb], _player(action, names), _amount(action, "amount")
            elif verb in _CARDS:
                yield _CARDS[verb], _player(action, names), _cards(action)
            elif verb in _ADDED:
                yield EventKind.ADDED, "", _amount(action, "amount")
            elif verb not in _OF_NO_ACCOUNT:
                raise UnreadableError(f"The action {quoted(action['action'])} is not understood.")


def _results(pots: list[dict[str, Any]], names: dict[str, str]) -> Iterator[Event]:
    has_rake = any("rake" in pot for pot in pots)
    for pot in pots:
        if has_rake:
            yield EventKind.FEES, "", _amount(pot, "rake") + _amount(pot, "jackpot")
        else:
            yield EventKind.TOTAL, "", _amount(pot, "amount")
        for win in pot["player_wins"]:
            sold = _amount(win, "cashout_amount")
            kind = EventKind.SOLD if sold else EventKind.WIN
            yield kind, _player(win, names), sold or _amount(win, "win_amount")


def _player(fields: dict[str, Any], names: dict[str, str]) -> str:
    if (name := names.get(str(fields["player_id"]))) is None:
        raise UnreadableError("A player who has no seat takes part.")
    return name


def _amount(fields: dict[str, Any], key: str) -> int:
    if (amount := units_of_field(fields.get(key) or 0, key)) < 0:
        raise UnreadableError(f"An amount in its {key} is negative.")
    return amount


def _cards(fields: dict[str, Any]) -> str:
    dealt = fields.get("cards") or ""
    return only_cards(dealt if isinstance(dealt, str) else " ".join(dealt))


SITE = Site("Open Hand History", _NUMBER, _read, start=r'\{\s{0,40}"ohh"\s?:')
