"""The spots that every section times."""

from typing import Any, NamedTuple

A = "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s,98s,86s,87s,76s,65s,54s,A8o+,KTo+,QTo+,JTo"
B = "22-JJ,A2s-AQs,K2s+,Q2s+,J5s+,T6s+,96s+,85s+,75s+,64s+,53s+,A2o-AQo,K9o+,Q9o+,J9o+,T9o"
C = "TT+,AJs+,KQs,AQo+"
STDERR = 0.0005


class EquityWorkload(NamedTuple):
    """`speedup` is the target against the peer. For "U", the peer is the yardstick."""

    name: str
    players: list[str]
    board: str
    peer: str
    speedup: float

    @property
    def arguments(self) -> dict[str, Any]:
        exact = self.peer != "poker-equity"
        return {"players": self.players, "board": self.board, "exact": exact, "stderr": STDERR}


_THREE = ["AhKh", "QsQc", "8d7d"]
EQUITY = (
    EquityWorkload("Exact, three hands", _THREE, "", "xiapl", 25),
    EquityWorkload("Exact, six hands", [*_THREE, "JcTc", "5s5h", "AdQd"], "", "xiapl", 12),
    EquityWorkload("Exact, A v B on a flop", [A, B], "Ks7h2d", "xiapl", 10),
    EquityWorkload("Exact, random v random on a flop", ["random"] * 2, "Ks7h2d", "xiapl", 50),
    EquityWorkload("Exact, A v B before the flop", [A, B], "", "U", 5),
    EquityWorkload("Sampled, A v B v C", [A, B, C], "", "poker-equity", 8),
    EquityWorkload("Sampled, A, B, C, A, B, B", [A, B, C, A, B, B], "", "poker-equity", 8),
)


class SolverSpot(NamedTuple):
    """The fields of `solve`, and the targets for its time in U and its memory."""

    name: str
    fields: dict[str, str]
    units: float
    most_bytes: float


def _spot(board: str, bets: str, raises: str, target: str = "0.5%") -> dict[str, str]:
    players = {"oop": B, "ip": A, "pot": "100", "stack": "200", "threads": "1"}
    return players | {"board": board, "bets": bets, "raises": raises, "target": target}


QUICK_FLOP = _spot("Kh8h4c", "75%; flop: 33% 75%", "flop: 4x") | {
    "pot": "55",
    "stack": "975",
    "later": "quick",
}
SKETCH = QUICK_FLOP | {"later": "sketch"}
SOLVER = (
    SolverSpot(
        "River, two sizes and a raise",
        _spot("Ks7h2d9c3s", "50% 100%", "all-in", "0.1%"),
        0.12,
        0.48e6,
    ),
    SolverSpot("Turn, one size", _spot("Ks7h2d9c", "75%", ""), 2.1, 8.4e6),
    SolverSpot("Turn, one size and a raise", _spot("Ks7h2d9c", "75%", "all-in"), 6.5, 10.4e6),
)
FULL_FLOPS = (
    SolverSpot("Full flop, three suits", _spot("Ks7h2d", "75%", "all-in"), 277, 230e6),
    SolverSpot("Full flop, two suits", _spot("Kh8h4c", "75%", "all-in"), 150, 140e6),
    SolverSpot("Full flop, one suit", _spot("Kh8h4h", "75%", "all-in"), 77, 75e6),
)
QUICK_FLOPS = (
    SolverSpot("Quick flop, three suits", QUICK_FLOP | {"board": "Ks7h2d"}, 130, 150e6),
    SolverSpot("Quick flop, two suits", QUICK_FLOP, 90, 150e6),
    SolverSpot("Sketch, three suits", SKETCH | {"board": "Ks7h2d"}, 35, 60e6),
    SolverSpot("Sketch, two suits", SKETCH, 35, 60e6),
    SolverSpot("Sketch, one suit", SKETCH | {"board": "Kh8h4h"}, 35, 60e6),
)
