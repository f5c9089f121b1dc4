"""Fits one pool to a file of hand histories, rewrites its figures, and scores it on other hands."""

import argparse
import textwrap
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import get_args

from potmath.review import Pool, _fitted
from potmath.review._pools import Habits, habits_of
from scripts.players import fitting, scoring
from scripts.players.samples import hands_in, samples
from scripts.site.files import write_atomically
from scripts.site.paths import PACKAGE

# Each range depends on the model, so a rough fit gives the ranges for the real one.
_PASSES = (0.15, 1)


def write(pool: Pool, habits: Habits) -> None:
    rows = [(habits.straying, habits.scale, *habits.leanings), habits.folding, *habits.weights]
    lines = (textwrap.fill(" ".join(f"{figure:.3f}" for figure in row), 99) for row in rows)
    pools = _fitted.POOLS | {pool: "\n" + ";\n".join(lines) + "\n"}
    entries = "".join(f'    "{name}": """{text}""",\n' for name, text in pools.items())
    title = '"""The `Habits` of each pool, as `make player-model` wrote them."""'
    source = f"{title}\n\nPOOLS = {{\n{entries}}}\n"
    write_atomically(PACKAGE / "review/_fitted.py", source.encode())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.players", description=__doc__)
    parser.add_argument("pool", choices=get_args(Pool))
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--hands", type=int, default=3000, help="the most to fit; a third as many are scored"
    )
    parser.add_argument("--processes", type=int, help="by default one a processor")
    parser.add_argument("--score", action="store_true", help="fit nothing")
    given = parser.parse_args()
    habits, (fitted, held_back) = habits_of(given.pool), hands_in(given.file)
    # Every card of the strong players is known, so their curves are the better measured.
    like = None if given.pool == "strong" else habits_of("strong")
    with ProcessPoolExecutor(given.processes) as processes:
        for share in () if given.score else _PASSES:
            hands = fitted[: round(share * given.hands)]
            found = list(processes.map(partial(samples, habits), hands, chunksize=20))
            habits = fitting.fit(found, like)
            write(given.pool, habits)
        scores = processes.map(
            partial(scoring.score, habits), held_back[: given.hands // 3], chunksize=20
        )
        scoring.report(given.pool, list(scores))


if __name__ == "__main__":
    main()
