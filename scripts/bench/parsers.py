"""Each parser's slowest time on stretched text: `python -m scripts.bench.parsers [TRIES]`.

The slowest text at one length is timed again at ten times that, so a linear parser's ratio is at
most about 10 and a quadratic one's is near 100.
"""

import json
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import process_time

from potmath._app.calculators.review.rows import read_row
from potmath._app.drills.answers import read_share, read_signed
from potmath._app.saved import file
from potmath.cards import parse_cards
from potmath.errors import InputError, ignore
from potmath.hands._selection import read_selection
from potmath.play import SizePlan
from potmath.play._amounts import read_size
from potmath.play._lines import read_line
from potmath.ranges import Range
from potmath.solver import read_locks

_LENGTH = 199_000  # just inside the limit for a range

PARSERS: dict[str, Callable[[str], object]] = {
    "range": Range.parse,
    "range file": Range.parse,
    "selection": lambda text: read_selection(text, ignore),
    "cards": parse_cards,
    "amount": lambda text: read_size(text, ignore),
    "size plan": SizePlan.parse,
    "line": lambda text: read_line(text, ignore),
    "locks": lambda text: read_locks(text, ignore),
    "review row": lambda text: read_row(text, ignore),
    "drill share": read_share,
    "drill count": read_signed,
    "saved file": file.read,
}
_SAVED = {
    "format": "potmath-saved",
    "version": 1,
    "ranges": [{"name": "a", "text": "AA"}],
    "spots": [{"name": "b", "calculator": "bet", "fields": {"pot": ["1"]}}],
    "progress": {"outs": {"asked": 1}},
}
SAMPLES = {
    "range": ["Ah Kh, 22-55, AKs:0.5", "[50]A5s+[/50] 0.5(KK) QQ@50", "39.8%, 22+", "{9:AA,5:KK}"],
    "range file": [
        "BTN: 22+, Ax\nCO: 55+",
        "#Range0#AA\n#Range1#KK",
        ".a\n..b {100:AA}\n..c {50:KK}",
        "AA\n0.5;75.0\nKK\n1.0;-2",
        "set_pot 5\nset_range_ip AA,KK",
        '{"a": {"AA": {"raise": 1}, "22": [0.5, 1]}, "b": ["AA", ["KK", 1]]}',
        '[{"hand": "AA", "weight": "50%"}, {"name": "b", "range": "22+"}]',
    ],
    "selection": ["top pair+, gutshots: 50%, A5s", "sets or better, draw:0.5"],
    "cards": ["[Ks 10h 2♦]"],
    "amount": ["$1,250.50", "1½× pot", "75 chips, 75% pot", "1e3"],
    "size plan": ["50% all-in; flop ip: 2,6.5,17; river: half pot"],
    "line": ["x, cbet 33%, check-raises 4 to 6, call, 9c, all-in"],
    "locks": ["bluff 10%; x, b75: folds 1/2"],
    "review row": ["check, bet 17: top pair+, A5s:0.5"],
    "drill share": ["33,5 %", "1/3"],
    "drill count": ["−2,5 outs"],
    "saved file": [json.dumps(_SAVED)],
}
PIECES = [
    *" \t\n\r,;:.-+%@#=/(){}[]\"'019AKxse$½♥İ٣\0\ufffd\ud800\u2028",
    *("", "AA", "Ah", "22 ", " \n", "- ", "a:", "1,", "{}", "[]", "{AA}", "null", "1e999", "pair"),
    *(" to ", "\u0301\u0316", '"AA",', '{"22":', "\n.a", "flop "),
]
# What comes before a run, the run's unit, and what follows it.
SLOW_SHAPES = [
    ("Ah", " ", "x"),
    ("Ah", "\t", "x"),
    ("a: 1", " ", "x\nb: AA"),
    ("a:", " ", "1\nb: AA"),
    ("AA", " ", "x\nKK"),
    ("A", "\u0301\u0316", ""),
    ('{"AA": 1,', " ", "x"),
    ("#", "\n", "x"),
]


def stretched(samples: Sequence[str], rng: random.Random, length: int) -> str:
    """A sample with a long run put into it: one or two pieces, or a part of itself."""
    text = rng.choice(samples)
    start, end = sorted(rng.randint(0, len(text)) for _ in range(2))
    unit = rng.choice([text[start:end], *("".join(rng.choices(PIECES, k=k)) for k in (1, 2))])
    return text[:end] + unit * (length // max(len(unit), 1)) + rng.choice(PIECES) + text[end:]


def read_slow_shapes() -> int:
    """Read each shape as a range and as a selection, and return how many there were."""
    for before, unit, after in SLOW_SHAPES:
        for name in ("range", "selection"):
            _seconds(name, before + unit * (_LENGTH // len(unit)) + after)
    return len(SLOW_SHAPES)


def _seconds(name: str, text: str) -> float:
    started = process_time()
    with suppress(InputError):
        PARSERS[name](text)
    return process_time() - started


def _stretched_seconds(name: str, seed: int, length: int) -> float:
    return _seconds(name, stretched(SAMPLES[name], random.Random(seed), length))


def main(tries: int) -> None:
    for name in PARSERS:
        short, seed = max((_stretched_seconds(name, n, _LENGTH // 10), n) for n in range(tries))
        long = _stretched_seconds(name, seed, _LENGTH)
        print(f"{name:12} seed {seed:5} {1000 * short:8.1f} ms {1000 * long:8.1f} ms", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
