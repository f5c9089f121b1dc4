"""What the pages' sources must hold, and the macros that fill them."""

import ast
import csv
import inspect
import io
import re
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from mkdocs.structure.files import File, Files
from mkdocs.utils.meta import get_data

from potmath._app.drills.kinds import KINDS
from potmath.leaks import SPOTS
from potmath.review import _explain
from scripts.macros import glossary, practice, tables

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = {
    path.relative_to(DOCS).as_posix(): get_data(path.read_text(encoding="utf-8"))
    for path in sorted(DOCS.rglob("*.md"))
}


def heading(source):
    text, meta = PAGES[source]
    return meta.get("title") or re.search(r"^# (.+)", text, re.MULTILINE)[1]


@pytest.mark.parametrize("source", PAGES)
def test_a_page_has_its_own_title_and_description_that_fit_a_search_result(source):
    description = PAGES[source][1].get("description", "")
    others = [other for other in PAGES if other != source]
    assert len(f"{heading(source)} - potmath") <= 60
    assert 50 <= len(description) <= 160
    assert '"' not in description  # Material puts it in an attribute unescaped.
    assert heading(source) not in map(heading, others)
    assert description not in [PAGES[other][1].get("description") for other in others]


def test_every_public_module_is_in_the_api_reference():
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("potmath/**/*.py"))
    modules = {".".join(path.parts).removesuffix(".__init__") for path in paths}
    public = {module for module in modules if "._" not in module}
    pages = "\n".join(text for source, (text, _) in PAGES.items() if source.startswith("api/"))
    documented = set(re.findall(r"^::: (\S+)", pages, re.MULTILINE))
    assert "potmath.equity" in public
    assert not public - documented, "Add `::: <module>` to a page in docs/api/."


def test_every_drill_leads_to_a_lesson_that_leads_back():
    for name, kind in KINDS.items():
        assert re.search(rf'practise\(.*"{name}"', PAGES[f"course/{kind.article}.md"][0])


def test_every_habit_and_verdict_names_a_lesson_that_exists():
    of_habits = {lesson for spot in SPOTS.values() for lesson in spot.lessons}
    # A verdict picks its lesson in code, where no other text is words joined by hyphens.
    nodes = ast.walk(ast.parse(inspect.getsource(_explain)))
    texts = (str(node.value) for node in nodes if isinstance(node, ast.Constant))
    of_verdicts = {text for text in texts if re.fullmatch(r"[a-z]+(-[a-z0-9]+)+", text)}
    assert "facing-3-bets" in of_habits & of_verdicts
    assert {f"course/{lesson}.md" for lesson in of_habits | of_verdicts} <= PAGES.keys()


def test_a_download_holds_the_published_figures_in_a_form_that_spreadsheets_keep():
    link = re.search(r'href="data:text/csv;charset=utf-8,([^"]+)"', tables.render("break-even"))
    rows = list(csv.reader(io.StringIO(unquote(link[1], encoding="utf-8-sig"))))
    assert rows[0][:3] == ["Bet", "Call needs", "Alpha"]
    assert ["⅔ pot", "28.6%", "40.0%", "60.0%", "2.5 to 1"] in rows


def test_a_check_without_an_answer_fails_the_build():
    with pytest.raises(ValueError, match="listed choice"):
        practice.check("Well?", choice="Raise", options=["Call", "Fold"], caller=str)


def explained(text, source="course/a.md"):
    """The words that the glossary marks, and the text with its marks taken out again."""
    file, entry = (File(path, "docs", "site", True) for path in (source, glossary.PAGE))
    markdown = Markdown(extensions=[glossary.Glossary()])
    resolver = SimpleNamespace(file=file, files=Files([entry]), run=Treeprocessor().run)
    markdown.treeprocessors.register(resolver, "relpath", 0)
    html = markdown.convert(text)
    assert re.sub("</?potmath-term[^>]*>", "", html) == Markdown().convert(text)
    return re.findall("<potmath-term [^>]+>([^<]+)", html)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Equity, *blockers* and more equity.\n\n- A blocker", ["Equity", "blockers"]),
        ("MDF, or minimum defence frequency", ["MDF"]),
        ("Reverse implied\nodds & implied odds", ["Reverse implied\nodds", "implied odds"]),
        ("# Equity\n\n[range](a) and `alpha`, then alpha", ["alpha"]),
        ("**Alpha** is defined here, so alpha is known.", []),
        ("Rake capped at 3, arranged in an alphabet, out of sight", ["Rake"]),
    ],
)
def test_a_term_is_marked_once_and_only_in_running_text(text, marked):
    assert explained(text) == marked
    assert explained(text, "manual/a.md") == []


def test_a_term_is_not_marked_inside_a_macros_link():
    assert explained('<a href="x">the nuts</a> and a gutshot') == explained("a gutshot") != []
