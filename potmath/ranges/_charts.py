"""JSON charts: weights a hand, lists of hands, several actions a hand, and any nesting of them."""

import json
import re
from collections import Counter, defaultdict
from typing import Any, TypeAlias

from potmath.cards._reading import plain
from potmath.errors import InputError, quoted

Path: TypeAlias = tuple[str, ...]

_DEEPEST = 12
_START = re.compile(r"""[\s\[{]++["'“‘]""")
_COMMENT_OR_FENCE = re.compile(r"^[ \t]*+(?://|#|```).*", re.MULTILINE)
_QUOTES = str.maketrans("'“”‘’", '"""""')
_TRAILING_COMMA = re.compile(r",(?=\s*+[}\]])")
_RANK = "(?:10|[2-9tjqka])"
_HAND = re.compile(
    rf"(?:{_RANK}[shdc] ?{_RANK}[shdc]|{_RANK}(?:{_RANK}|x)[so]?(?:\+|-{_RANK}{{2}}[so]?)?)"
    "|random|any",
    re.IGNORECASE,
)
# The marks for a missing number count, so that they are refused and not taken for actions.
_WEIGHT = re.compile(r"[-+]?[\d.,]+ ?%?|#?n/?a|nan|-|\?", re.IGNORECASE)
_HAND_KEYS = ("hand", "cards", "combo")
_NAME_KEYS = ("name", "title", "label", "position", "action")
_WEIGHT_KEYS = ("weight", "frequency", "freq", "probability", "prob")
_IGNORED_KEYS = ("ev", "evs", "equity", "size", "sizing", "combos")


class _Object(list[tuple[str, Any]]):
    """A JSON object as its pairs, since a dict would drop a repeated key in silence."""

    def text_under(self, keys: tuple[str, ...]) -> str:
        texts = (value for key, value in self if key.lower() in keys and isinstance(value, str))
        return " ".join(texts)

    def without(self, keys: tuple[str, ...]) -> "_Object":
        return _Object(pair for pair in self if pair[0].lower() not in keys)


def chart_ranges(text: str) -> list[tuple[Path, str]]:
    """Each range's text, under the keys that lead to it. Nothing, if the text is not JSON."""
    text = _COMMENT_OR_FENCE.sub("", text)
    if not _START.match(text) or not any(mark in text for mark in "[{"):
        return []
    strict = _TRAILING_COMMA.sub(" ", text if '"' in text else text.translate(_QUOTES))
    try:
        data = json.loads(strict, object_pairs_hook=_Object, parse_int=float)
    except json.JSONDecodeError as error:
        if "{" not in text:
            return []  # quoted hands in brackets, which read as any range does
        raise InputError(
            f"This JSON is cut short or damaged at line {error.lineno}, column {error.colno}."
        ) from None
    except RecursionError:
        raise _too_deep() from None
    chart = _PastedChart()
    chart.gather(data, ())
    if not chart.entries and "{" in text:
        raise InputError('This JSON has no hands. Write it like {"AA": 1, "AKs": 0.5}.')
    return chart.ranges()


class _PastedChart:
    def __init__(self) -> None:
        self.entries: defaultdict[Path, list[tuple[str, str]]] = defaultdict(list)
        self._in_percent = False
        self._visits: Counter[Path] = Counter()

    def ranges(self) -> list[tuple[Path, str]]:
        return [
            (path, ", ".join(self._entry(hand, weight) for hand, weight in entries))
            for path, entries in self.entries.items()
        ]

    def _entry(self, hand: str, weight: str) -> str:
        if not weight:
            return hand
        return f"{hand}:{weight.removesuffix('%')}%" if self._in_percent else f"{hand}:{weight}"

    def gather(self, node: Any, path: Path, depth: int = 0) -> None:
        if depth > _DEEPEST:
            raise _too_deep()
        if isinstance(node, _Object):
            self._gather_object(node, path, depth)
        elif isinstance(node, list):
            self._gather_list(node, path, depth)
        elif isinstance(node, str) and _is_range(node) and not _is_digits(node):
            self.entries[path].append((node, ""))

    def _gather_list(self, items: list[Any], path: Path, depth: int) -> None:
        has_hands = any(isinstance(item, str) and _is_range(item) for item in items)
        for number, item in enumerate(items, 1):
            if has_hands and isinstance(item, str | float):
                self.entries[path].append((item if isinstance(item, str) else _written(item), ""))
            elif isinstance(item, _Object) and (hand := item.text_under(_HAND_KEYS)):
                self._add(hand, item.without(_HAND_KEYS), path)
            elif _is_hand_and_weight(item):
                self._add(item[0], item[1], path)
            elif isinstance(item, _Object) and len(item) == 1 and _is_hand(item[0][0]):
                self.gather(item, path, depth + 1)
            else:
                name = item.text_under(_NAME_KEYS) if isinstance(item, _Object) else ""
                self.gather(item, self._below(path, name or str(number)), depth + 1)

    def _gather_object(self, pairs: _Object, path: Path, depth: int) -> None:
        # A key like "25" is a hand or a stack depth, and only what lies under it tells which.
        are_hands = [_is_hand(key) and not _holds_hands(value) for key, value in pairs]
        has_hands = any(are_hands)
        for (key, value), is_hand in zip(pairs, are_hands, strict=True):
            # A weight among hands is a misspelt hand's, and must not be dropped.
            if is_hand or (has_hands and isinstance(value, float)):
                self._add(key, value, path)
            elif key.lower() not in _NAME_KEYS or not isinstance(value, str):
                self.gather(value, self._below(path, key), depth + 1)

    def _below(self, path: Path, name: str) -> Path:
        """A repeated name is numbered, so that its ranges are not merged."""
        self._visits[*path, name] += 1
        visit = self._visits[*path, name]
        return (*path, name if visit == 1 else f"{name} {visit}")

    def _add(self, hand: str, value: Any, path: Path) -> None:
        if not _is_hand(hand):
            raise InputError(f"{quoted(hand)} is not a hand. Write hands like AKs, 77+ or AhKh.")
        hand = plain(hand).strip()
        weights = _weights(value, ())
        if sum(weight == "" for _, weight in weights) > 1:
            raise InputError(f"{quoted(hand)} has several actions, and no share for each of them.")
        for action, weight in weights:
            self.entries[(*path, *action)].append((hand, _written(weight)))
        total = sum(weight for _, weight in weights if isinstance(weight, float))
        self._in_percent |= 99 <= total <= 101


def _weights(value: Any, action: Path, depth: int = 0) -> list[tuple[Path, float | str]]:
    """What a chart says of one hand, as a weight for each action. An empty weight is all of it."""
    if depth > _DEEPEST:
        raise _too_deep()
    if isinstance(value, float) or (isinstance(value, str) and _WEIGHT.fullmatch(value)):
        return [(action, value)]
    if isinstance(value, str) and value:
        return [((*action, value), "")]
    if not isinstance(value, list):
        return [(action, "" if value else 0.0)]
    parts: list[tuple[Path, Any]]
    if isinstance(value, _Object):
        name = value.text_under(_NAME_KEYS)
        action = (*action, name) if name else action
        rest = value.without(_NAME_KEYS + _IGNORED_KEYS if name else _IGNORED_KEYS)
        if not rest:
            return [(action, "")]
        parts = [(() if key.lower() in _WEIGHT_KEYS else (key,), each) for key, each in rest]
    else:
        parts = [
            ((f"action {number}",) if isinstance(each, float) else (), each)
            for number, each in enumerate(value, 1)
        ]
    return [found for key, each in parts for found in _weights(each, (*action, *key), depth + 1)]


def _holds_hands(node: Any) -> bool:
    if _is_digits(node):
        return False
    pending = [node]
    while pending:
        item = pending.pop()
        if isinstance(item, _Object):
            pending += [key for key, _ in item]
            pending += [each for _, each in item if not _is_digits(each)]
        elif isinstance(item, list):
            pending += item
        elif isinstance(item, str) and _is_range(item):
            return True
    return False


def _is_digits(value: Any) -> bool:
    """Under a key, "25" is a weight or a stack. Only in a list is it a hand."""
    return isinstance(value, str) and value.isdigit()


def _is_hand(text: str) -> bool:
    return bool(_HAND.fullmatch(plain(text).strip()))


def _is_range(text: str) -> bool:
    """Whether at least half of the words are hands, so that a title is not taken for a range."""
    words = re.findall(r"[^\s,;:@()\[\]]+", plain(text))
    hands = sum(bool(_HAND.fullmatch(word)) for word in words)
    others = sum(not _HAND.fullmatch(word) and word[0].isalpha() for word in words)
    return _is_hand(text) or hands >= max(others, 1)


def _is_hand_and_weight(item: Any) -> bool:
    is_pair = isinstance(item, list) and [type(part) for part in item] == [str, float]
    return is_pair and _is_hand(item[0])


def _written(value: float | str) -> str:
    return value.replace(",", ".") if isinstance(value, str) else repr(value).removesuffix(".0")


def _too_deep() -> InputError:
    return InputError(f"This JSON is nested past the limit of {_DEEPEST} levels.")
