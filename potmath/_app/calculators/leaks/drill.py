"""The reader's own decisions, asked again. The kept verdicts mark them, so nothing is solved."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from potmath._app.calculators.leaks import listing, words
from potmath._app.calculators.leaks.blocks import Bar, Words
from potmath._app.calculators.leaks.fields import ANSWERS, CLOSED, DRILL, ROUND, opening
from potmath._app.calculators.leaks.session import Session
from potmath._app.common.hand_view.steps import STREET_NAMES
from potmath._app.common.hand_view.story import Story, story_of
from potmath._app.forms.form import Form
from potmath._app.views.actions import Button, Lesson
from potmath._app.views.blocks import Block, Verdict
from potmath._app.views.cards import symbols
from potmath._app.views.formats import number, percent, signed_fixed
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.grades import Badge
from potmath._app.views.playing import Playing
from potmath._app.views.stepper import Line, Stop, Stretch
from potmath._app.views.strategy import Branch
from potmath._app.views.table import Table
from potmath.histories import Hand
from potmath.leaks import SPOTS, Entry, Option

# The judge values a limp only where the solver or the reader made one.
_LIMP = Option("call", 1, 0, 0, "not judged")


class Drill(NamedTuple):
    """`answers` has a place among the options for each question so far, or None for the last."""

    entries: Sequence[Entry]
    answers: Sequence[int | None]

    @classmethod
    def of(cls, form: Form, session: Session) -> "Drill | None":
        found = (session.entry(key, move) for key, move in form.get(DRILL) or ())
        entries = [entry for entry in found if entry and entry.verdict.options]
        answers = (form.get(ANSWERS) or [None])[: len(entries)]
        return cls(entries, answers) if entries else None

    @property
    def asked(self) -> Entry:
        return self.entries[len(self.answers) - 1]

    @property
    def chosen(self) -> list[Option]:
        """Each answer so far."""
        offered = map(_offered, self.entries)
        return [
            options[min(answer, len(options) - 1)]
            for options, answer in zip(offered, self.answers, strict=False)
            if answer is not None
        ]

    def answering(self, answer: int | None) -> dict[str, str]:
        """With None, it moves on to the next question."""
        given = [*(each for each in self.answers if each is not None), answer]
        return {ANSWERS.name: "-".join("" if each is None else str(each) for each in given)}


def _offered(entry: Entry) -> list[Option]:
    options = list(entry.verdict.options)
    if all(option.choice != _LIMP.choice for option in options):
        options.insert(1, _LIMP)
    return options


def _is_right(entry: Entry, option: Option) -> bool:
    return option is not _LIMP and not entry.verdict.taking(option).counted


def blocks(form: Form, session: Session, drill: Drill, hand: Hand) -> Iterator[Block]:
    entry, count = drill.asked, len(drill.answers)
    verdict, score = entry.verdict, sum(map(_is_right, drill.entries, drill.chosen))
    chosen = None if drill.answers[-1] is None else drill.chosen[-1]
    story = story_of(hand, hand.hero or 0)
    at = story.moves()[verdict.move]
    if not chosen:
        status, choices = "Your move.", _choices(drill, story, at)
    elif count < len(drill.entries):
        status, choices = "", [Branch("Next question", "", "held", drill.answering(None))]
    else:
        slips = listing.listed(form, session) or drill.entries
        again = listing.drilling(slips, session, form.get(ROUND) or 1)
        status = f"You got {score} of {count} right."
        choices = [Branch("Another round", "", "held", again)]
    place = Words(f"Question {count} of {len(drill.entries)} · {score} right")
    yield Bar("steps", [Button("← Report", CLOSED, leaves=True), place], [DRILL.name])
    yield story.felt(at)._replace(call_out="")
    yield _playing(story, at, status, choices)
    yield NEXT_PANE
    if not chosen:
        held = f"You have {symbols(words.cards(entry))}, in a hand that you played."
        yield Verdict(f"{SPOTS[verdict.spot].label}.", held)
        return
    yield _marked(entry, chosen)
    yield _options(entry, chosen)
    lesson = verdict.lesson or SPOTS[verdict.spot].lessons[chosen.choice]
    whole = Button("See the hand", opening(entry.hand.key, verdict.move), leaves=True)
    yield Bar("leaks-links", [whole, Lesson("Lesson", lesson)])


def _playing(story: Story, at: int, status: str, choices: Sequence[Branch]) -> Playing:
    """With only what came before the decision."""
    earlier = [place for place in story.stops() if place < at]
    stretches = [
        Stretch(STREET_NAMES[street].capitalize(), [_stop(story, place) for place in places])
        for street, places in groupby(earlier, lambda place: story.steps[place].street)
    ]
    news = f"{story.label(earlier[-1])}." if earlier else "Nobody has entered the pot."
    return Playing(Line(stretches), news, status, choices)


def _stop(story: Story, place: int) -> Stop:
    return Stop(story.who(story.steps[place].before.player), story.deed(place), {})


def _choices(drill: Drill, story: Story, at: int) -> list[Branch]:
    betting, options = story.steps[at].before, _offered(drill.asked)
    wagers = [option for option in options if option.choice == 2]
    choices = []
    for place, option in enumerate(options):
        kind, _, size = words.action(option.action).partition(" ")
        size = number(betting.to_call / story.scale, 1) if kind == "call" else size
        colour = ("fold", "passive", "")[option.choice] or f"bet{min(wagers.index(option), 3)}"
        choices.append(Branch(kind.capitalize(), size, colour, drill.answering(place)))
    return choices


def _marked(entry: Entry, chosen: Option) -> Verdict:
    verdict = entry.verdict
    best = f"{words.action(verdict.best, doing=True).capitalize()} is best."
    played = f"At the table you chose to {words.action(verdict.action)}"
    played += f", which cost {words.blinds(verdict.loss)}." if verdict.counted else "."
    reason = f"{played} {verdict.why}".strip()
    if chosen is _LIMP:
        return Verdict(f"The solver never limps here. {best}", reason, "bad")
    taken, done = verdict.taking(chosen), words.action(chosen.action, doing=True).capitalize()
    if taken.counted:
        headline = f"{done} costs {words.blinds(taken.loss)}. {best}"
        return Verdict(
            headline, reason, badge=Badge(taken.grade if taken.mistake else "inaccuracy")
        )
    headline = f"{done} is {'right' if taken.grade == 'best' else 'close enough'}."
    return Verdict(headline, reason, badge=Badge(taken.grade))


def _options(entry: Entry, chosen: Option) -> Table:
    options, is_solved = entry.verdict.options, entry.verdict.solver is not None
    rows = [
        [
            words.action(option.action).capitalize(),
            signed_fixed(option.ev, 2),
            *[percent(option.solver or 0, 0)] * is_solved,
        ]
        for option in options
    ]
    return Table(
        "Your options",
        ["Option", "EV, bb", *["Solver"] * is_solved],
        rows,
        options.index(chosen) if chosen in options else None,
        quiet=True,
        tone="good" if _is_right(entry, chosen) else "bad",
    )
