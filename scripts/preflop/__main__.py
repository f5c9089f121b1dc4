"""Rewrites potmath/preflop_solver/_fitted.py. If it is stopped, it resumes from .cache/preflop/.

Each round solves some games by the model so far, has the flop solver play the ranges that arrive,
and fits the model again. The first model is raw equity.
"""

import argparse
import pickle
import random
import textwrap
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

import numpy as np

from potmath._kernel.preflop import ROLES
from potmath.preflop_solver._model import GROWTHS, RATIOS, FlopValues, Model
from scripts.preflop import fitting
from scripts.preflop.bunching import with_bunching
from scripts.preflop.flops import Flops, distinct_flops, measured
from scripts.preflop.lessons import GAMES, Arrival, Lesson, arrivals, lesson
from scripts.site.files import write_atomically
from scripts.site.paths import CACHE, PACKAGE

T = TypeVar("T")

ROUNDS = (100, 200, 500, 600, 600)  # flops
_FULL_TRUST_FROM, _EARLY_TRUST = 2, 0.2  # The first rounds' ranges are not yet sensible.
_GROWTH_EVERY, _DEEP = 12, 10
_STORE = CACHE / "preflop"


def kept(name: str, work: Callable[[], T]) -> T:
    path = _STORE / f"{name}.pickle"
    if not path.exists():
        write_atomically(path, pickle.dumps(work()))
    result: T = pickle.loads(path.read_bytes())
    return result


def all_flops(pool: ProcessPoolExecutor) -> Flops:
    counts = distinct_flops()
    chances = np.array(list(counts.values())) / counts.total()
    return Flops(list(counts), chances, np.array(list(pool.map(measured, counts, chunksize=50))))


def game_arrivals(model: Model, number: int) -> list[Arrival]:
    return arrivals(number, FlopValues(model))


def plan(pool: ProcessPoolExecutor, model: Model, number: int) -> list[Arrival]:
    """Large pots are rare and matter more, so each is drawn by a power of its chance."""
    games = list(pool.map(partial(game_arrivals, model), range(len(GAMES))))
    odds = []
    for found, (_, share) in zip(games, GAMES, strict=True):
        powers = [arrival.chance**0.7 for arrival in found]
        odds += [share * power / sum(powers) for power in powers]
    every = [arrival for found in games for arrival in found]
    return random.Random(number).choices(every, odds, k=ROUNDS[number])


def taught(seed: int, arrival: Arrival, flop: int, board: Sequence[int]) -> Lesson:
    growth = arrival.ratio > _DEEP and seed % _GROWTH_EVERY == 0
    return kept(f"lesson-{seed}", partial(lesson, arrival, flop, board, seed, growth=growth))


def write(model: Model) -> None:
    def block(rows: Iterable[Sequence[float]], scale: int) -> str:
        lines = (" ".join(str(round(figure * scale)) for figure in row) for row in rows)
        return '"""\n' + ";\n".join(textwrap.fill(line, 99) for line in lines) + '\n"""'

    text = (
        '"""The figures of a `Model`, as `make preflop-model` wrote them."""\n\n'
        f"ERROR = {model.error:.3f}\nGROWTH = {tuple(round(each, 2) for each in model.growth)}\n"
        f"TOGETHER = {block([model.together], 100)}  # hundredths\n"
        f"BUNCHING = {block([model.likelier, model.bunching], 1_000_000)}  # millionths\n"
        f"WEIGHTS = {block((row for role in model.weights for row in role), 10_000)}"
        "  # ten-thousandths\n"
    )
    write_atomically(PACKAGE / "preflop_solver/_fitted.py", text.encode())


def run(pool: ProcessPoolExecutor, rounds: int) -> None:
    flops, width = kept("flops", partial(all_flops, pool)), fitting._terms().shape[2]
    raw_equity = [[[0.0] * width] * len(RATIOS)] * ROLES
    model = Model(raw_equity, kept("together", fitting.together), [1.0] * len(GROWTHS), 0)
    mean_hits, rows, trust = flops.mean_hits(), list[fitting.Rows](), list[float]()
    for number, count in enumerate(ROUNDS[:rounds]):
        spots = kept(f"plan-{number}", partial(plan, pool, model, number))
        picks = random.Random(-1 - number).choices(
            range(len(flops.boards)), list(flops.chances), k=count
        )
        boards, seeds = [flops.boards[at] for at in picks], range(len(rows), len(rows) + count)
        lessons = list(pool.map(taught, seeds, spots, picks, boards))
        rows += (fitting.rows_of(each, flops, mean_hits) for each in lessons)
        trust += [1 if number >= _FULL_TRUST_FROM else _EARLY_TRUST] * count
        growth = np.mean([each.growth for each in lessons if each.growth], 0).tolist()
        model = model._replace(
            weights=fitting.model_weights(fitting.fit(rows, trust)), growth=growth
        )
        print(f"Round {number + 1} of {len(ROUNDS)}: {len(rows):,} flops", flush=True)
    if rounds > _FULL_TRUST_FROM:
        error, raw_error = fitting.unseen_errors(rows, trust)
        print(f"Error on unseen flops: {error:.1%} of the pot. Raw equity's: {raw_error:.1%}.")
        model = model._replace(error=1.96 * error)
    write(with_bunching(model))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.preflop", description=__doc__)
    parser.add_argument("--processes", type=int, help="by default one a processor")
    parser.add_argument("--rounds", type=int, default=len(ROUNDS), help="stop early, for a trial")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.processes) as processes:
        run(processes, arguments.rounds)
