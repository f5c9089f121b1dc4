"""A decision's grade, as a mark and a colour. grades.css has the colours."""

from typing import NamedTuple

from potmath._app.views.markup import Html, tag

# As in chess notation, so that a grade does not depend on its colour.
_MARKS = {
    "best": "★",
    "fine": "✓",
    "inaccuracy": "?!",
    "mistake": "?",
    "blunder": "??",
    "not judged": "–",
    "judging": "…",
}


def grade_mark(grade: str) -> Html:
    return tag("span.pm-grade", _MARKS[grade], data_grade=grade, role="img", aria_label=grade)


class Badge(NamedTuple):
    """A grade by name, with a few `words` beside it."""

    grade: str
    words: str = ""

    def html(self) -> Html:
        mark = tag("span.pm-grade", _MARKS[self.grade], data_grade=self.grade, aria_hidden="true")
        name = tag("b", self.grade.capitalize())
        return tag("span.pm-badge", mark, name, " ", self.words, data_grade=self.grade)

    def text(self) -> str:
        return f"{self.grade.capitalize()}. {self.words}{'.' * bool(self.words)}".strip()
