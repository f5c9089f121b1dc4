"""A MkDocs hook that writes the index which docs/assets/js/search/ reads.

Material's plugin still supplies the search box. Its own index loses track of an excluded element
that holds another of the same tag, and has no place for the names that a page answers to.
"""

import json
from dataclasses import asdict, dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.pages import Page

from scripts.macros import glossary

LESSON_BOOST = 3
GLOSSARY_BOOST = 2
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_PARAGRAPHS = {"p", "div", "li", "tr", "pre", "summary", "caption", "dt", "dd"}
_UNREAD = {"script", "style", "svg"}


@dataclass
class Passage:
    """A heading and its plain text, a paragraph a line. A query in `names` finds it first."""

    location: str
    title: str = ""
    text: str = ""
    boost: float = 1
    names: list[str] = field(default_factory=list)


class _Reader(HTMLParser):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.sections = [Passage(address)]
        self._in_heading = False
        self._skipped_tag = ""
        self._skipped_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if self._skipped_depth:
            self._skipped_depth += tag == self._skipped_tag
        elif "data-search-exclude" in given or given.get("class") == "headerlink" or tag in _UNREAD:
            if tag == "span":  # A formula within a sentence.
                self.handle_data("…")
            self._skipped_tag, self._skipped_depth = tag, 1
        elif tag in _HEADINGS and "id" in given:
            self._in_heading = True
            if tag != "h1":
                self.sections.append(Passage(f"{self.sections[0].location}#{given['id']}"))
        elif tag in _PARAGRAPHS:
            self.sections[-1].text += "\n"
        elif tag in {"td", "th"} and self.sections[-1].text.rpartition("\n")[2].strip():
            self.handle_data(" · ")

    def handle_endtag(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= tag == self._skipped_tag
        elif tag in _HEADINGS:
            self._in_heading = False

    def handle_data(self, data: str) -> None:
        if self._skipped_depth:
            return
        if self._in_heading:
            self.sections[-1].title += data
        else:
            self.sections[-1].text += data.replace("\n", " ")


def read_sections(address: str, html: str) -> list[Passage]:
    """The page's opening, and then each heading's section."""
    reader = _Reader(address)
    reader.feed(html)
    reader.close()
    for section in reader.sections:
        lines = (" ".join(line.split()) for line in section.text.split("\n"))
        section.text = "\n".join(filter(None, lines))
        section.title = " ".join(section.title.split())
    return reader.sections


def _sections_of(page: Page, html: str) -> list[Passage]:
    source, settings = page.file.src_uri, page.meta.get("search", {})
    if settings.get("exclude"):
        return []
    sections = read_sections(page.url, html)
    opening = sections[0]
    opening.title = opening.title or str(page.title)
    opening.text += f"\n{page.meta.get('description', '')}"
    opening.names += [opening.title, *settings.get("names", ())]
    for section in sections:
        section.boost = LESSON_BOOST if source.startswith("course/") else settings.get("boost", 1)
    by_anchor = {section.location.partition("#")[2]: section for section in sections}
    for term in glossary.terms():
        if source == f"course/{term.lesson}.md":
            opening.names += term.queries
        if source == glossary.PAGE:
            by_anchor[term.anchor].names += term.queries
            by_anchor[term.anchor].boost = GLOSSARY_BOOST
    return sections


_pages: dict[str, list[Passage]] = {}


def on_pre_build(**_: Any) -> None:
    _pages.clear()


def on_page_content(html: str, *, page: Page, **_: Any) -> None:
    _pages[page.url] = _sections_of(page, html)


# After the search plugin writes its index, and before the offline plugin wraps it in a script.
@event_priority(-50)
def on_post_build(*, config: MkDocsConfig) -> None:
    path = Path(config.site_dir, "search/search_index.json")
    index = json.loads(path.read_bytes())
    index["docs"] = [asdict(section) for sections in _pages.values() for section in sections]
    path.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")
