"""A session's answer: its headline, its choice of hands, and one view of it at a time."""

from collections.abc import Generator, Iterator
from functools import partial
from time import perf_counter

from potmath._app.calculators.history.fields import GAME
from potmath._app.calculators.history.imports import Imports
from potmath._app.calculators.history.receipt import omissions, skipped_blocks
from potmath._app.calculators.history.session import habits, listing, results
from potmath._app.calculators.history.session.counting import Counting, ScopeCount
from potmath._app.calculators.history.session.fields import PLAYER, STAKES, VIEW, chooser
from potmath._app.forms.documents import DocumentButton
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Computation, Progress
from potmath._app.framework.doubts import unfinished
from potmath._app.views.actions import Actions, Button, Link
from potmath._app.views.blocks import Block, Section, Verdict
from potmath._app.views.controls import Option
from potmath._app.views.formats import counted, number

_SLICE_SECONDS = 0.02
_LAST_SLICE_SECONDS = 1.5  # Stop takes the first answer, which had better be the whole one.
_MOST_STAKES = 12
_FEW_HANDS = 30  # say more as a list than as a graph


def session(form: Form, imports: Imports) -> Computation:
    return _answer(form, imports, (yield from adding_up(form, imports)))


def adding_up(form: Form, imports: Imports) -> Generator[Progress, None, ScopeCount]:
    hands, counting = imports.hands, imports.recall(Counting)
    counting.stopped = False

    def work() -> Iterator[float]:
        yield from (share / 10 for share in counting.sort(hands))
        yield from (0.1 + 0.9 * share for share in counting.tally(form, hands).steps())

    def so_far() -> Answer:
        if form.on_page and not (counting.stopped or imports.stopped):
            return Answer({}, lambda: [Verdict("Adding up.", f"{counted(len(hands), 'hand')}.")])
        verdict = Verdict(f"{counted(len(hands), 'hand')} read.", "")
        blocks: list[Block] = [verdict, Actions("", [Button("Add them up", {})])]
        doubts = [] if imports.stopped else [unfinished("Adding up was stopped.")]
        return Answer({"finished": False}, lambda: blocks, doubts)

    pause = perf_counter() + (_LAST_SLICE_SECONDS if imports.stopped else _SLICE_SECONDS)
    for share in work():
        if perf_counter() >= pause:
            yield Progress(share, "Adding up", so_far)
            pause = perf_counter() + _SLICE_SECONDS
    return counting.tally(form, hands)


def _answer(form: Form, imports: Imports, tally: ScopeCount) -> Answer:
    counting, omitted = imports.recall(Counting), omissions(imports)
    session, page = tally.session, listing.Page.of(form, tally)
    views = {
        "results": partial(results.blocks, tally),
        "hands": partial(listing.blocks, form, tally, page),
        "pool": partial(habits.of_pool, tally),
        "reader": partial(habits.of_reader, tally),
    }
    if not session.won.hands:
        del views["results"], views["reader"]
    asked = form.get(VIEW)
    view = asked or ("hands" if len(tally.places) < _FEW_HANDS else "results")
    view = view if view in views else "hands"

    def blocks() -> Iterator[Block]:
        yield results.verdict(tally)
        yield from skipped_blocks(imports.skipped, folded=not omitted)
        onward = [Link("Find my leaks", "leaks", {}, main=True)] if session.won.hands else []
        yield Actions("", [*onward, DocumentButton("Add files", "open")])
        if form.on_page:
            yield from _scope(form, counting, tally)
            tabs = [
                Button(label, {VIEW.name: text}, text == view)
                for label, text in VIEW.options
                if text in views
            ]
            yield Actions("", tabs)
        for name, draw in views.items():
            if name == view or not (form.on_page or asked):
                yield from draw()

    if not form.on_page and len(counting.games) > 1 and not form.get(GAME):
        others = " or ".join(list(counting.games)[1:])
        form.warn(
            f"Only the {session.game} hands are added up. For the rest, set game to {others}."
        )
    values = tally.summary.values | {"games": counting.games} | page.values(tally)
    return Answer({"session": values}, blocks, [*omitted, *results.doubts(session)])


def _scope(form: Form, counting: Counting, tally: ScopeCount) -> Iterator[Block]:
    game, stakes, player = tally.scope
    if len(games := counting.games) > 1:
        labels = {text: label for label, text in GAME.options}
        options = [Option(f"{labels[each]} ({number(games[each])})", each) for each in games]
        yield chooser(GAME, options, game, STAKES)
    if len(levels := counting.stakes(game)) > 1:
        options = [Option("All", ""), *(Option(each, each) for each in levels[:_MOST_STAKES])]
        yield chooser(STAKES, options, stakes)._replace(label="BB")
    if counting.players:
        options = [Option(name, str(at + 1)) for at, name in enumerate(counting.players)]
        chosen = "" if player is None else str(form[PLAYER])
        buttons = chooser(PLAYER, [Option("Nobody", ""), *options], chosen)._replace(label="")
        title = "Which player are you?" if player is None else f"You are {player}"
        yield Section(title, [buttons], folded=bool(tally.session.won.hands))
