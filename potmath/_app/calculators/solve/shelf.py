"""The solves in memory. The solver and the trainer share them, and Back finds them again."""

from dataclasses import dataclass, field

from potmath._app.calculators.solve.run import Run, SolveRequest, Work
from potmath._app.state import State
from potmath.solver import memory_needed, solve_steps

_MOST_KEPT = 6
# A browser never gives memory back, so a solve above this first frees the others.
_SMALL_BYTES = 10_000_000
_MOST_BYTES_BESIDE_OTHER_WORK = 250_000_000


@dataclass
class Shelf(State):
    """`runs` may be unfinished. The one that was last asked for comes last."""

    runs: list[Run] = field(default_factory=list)

    def find(self, question: SolveRequest) -> Run | None:
        for place, run in enumerate(self.runs):
            if run.question == question:
                self.runs.append(self.runs.pop(place))
                return run
        return None

    def run_for(
        self, question: SolveRequest, *, beside: Run | None = None, threads: int | None = None
    ) -> Run:
        """A new one has no iterations yet. It may take the place of any but `beside`."""
        if run := self.find(question):
            return run
        if any(run is not beside for run in self.runs) and memory_needed(*question) > _SMALL_BYTES:
            self.runs = [run for run in self.runs if run is beside]
        steps = solve_steps(*question, threads=threads)
        run = Run(question, Work(steps, next(steps)))
        self.runs = [*self.runs, run][-_MOST_KEPT:]
        return run

    def has_finished(self, question: SolveRequest) -> bool:
        run = self.find(question)
        return run is not None and run.main.solution.progress == 1

    def discard_broken(self) -> None:
        """After an error, since steps that have raised one are over and would pass for finished."""
        self.runs = [run for run in self.runs if not run.main.is_broken]

    def lighten(self) -> None:
        most = _MOST_BYTES_BESIDE_OTHER_WORK
        self.runs = [run for run in self.runs if run.main.solution.memory <= most]


@dataclass
class Shelved(State):
    """The state of a calculator that solves."""

    shelf: Shelf = field(default_factory=Shelf)

    def handed_on(self) -> State:
        return self.shelf

    def inherit(self, left: State) -> None:
        if isinstance(left, Shelf):
            self.shelf = left
