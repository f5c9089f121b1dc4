"""The paths through the course, and the end of each lesson. docs/assets/js/course/ marks them."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from potmath._app.views.markup import Html, tag
from scripts.macros.article import minutes_to_read
from scripts.macros.generator import Site

_PATHS = Path(__file__).with_name("paths.toml")


class CoursePath(NamedTuple):
    """The whole course is a path too, with an empty `key`."""

    key: str
    title: str
    summary: str
    lessons: list[str]


def _source(lesson: str) -> str:
    return f"course/{lesson}.md"


def _whole_course(site: Site) -> CoursePath:
    lessons = [Path(each).stem for section in site.sections("Course") for each in section.sources]
    return CoursePath("", "The whole course", "Every lesson, in order.", lessons)


def _paths() -> list[CoursePath]:
    listed = tomllib.loads(_PATHS.read_text(encoding="utf-8"))
    return [CoursePath(key, **path) for key, path in listed.items()]


def paths(site: Site) -> str:
    on_a_path = {lesson for path in _paths() for lesson in path.lessons}
    if odd := on_a_path ^ set(_whole_course(site).lessons):
        raise ValueError(f"{_PATHS.name} and the course must have the same lessons: {sorted(odd)}.")
    cards = [_card(site, path) for path in _paths()]
    return f"\n{tag('div.pm-paths', cards, data_search_exclude=True)}\n"


def whole_course(site: Site) -> str:
    """Its card, after that of the reader's own path, if they follow one."""
    cards = [_card(site, path, only_if_followed=True) for path in _paths()]
    cards.append(_card(site, _whole_course(site)))
    return f"\n{tag('div.pm-paths', cards, data_search_exclude=True)}\n"


def _card(site: Site, path: CoursePath, *, only_if_followed: bool = False) -> Html:
    pages = {site.address(f"course/{each}"): site.read(_source(each)) for each in path.lessons}
    minutes = {address: minutes_to_read(page.markdown) for address, page in pages.items()}
    rows = [
        tag("li", tag("a", page.title, href=address), " ", tag("small", f"{minutes[address]} min"))
        for address, page in pages.items()
    ]
    first = next(iter(pages))
    return tag(
        "potmath-path",
        tag("p.pm-path-name", tag("strong", path.title), " ", tag("small", "Your path")),
        tag("p", path.summary),
        tag("progress", value=0, max=len(rows), aria_label=f"{path.title}: lessons read"),
        tag(
            "a.pm-continue",
            f"Start: {pages[first].title}",
            href=first,
            data_finished=site.address("drill"),
        ),
        tag(
            "details",
            tag(
                "summary",
                tag("span.pm-count", "0"),
                f" of {len(rows)} lessons read · {sum(minutes.values())} min in all",
            ),
            tag("ol.pm-lessons", rows),
        ),
        tag("button", "Leave this path", type="button") if only_if_followed else None,
        data_path=path.key,
        hidden=only_if_followed,
    )


def lesson_end(site: Site) -> str:
    """What follows the text of the page, if it is a lesson."""
    lesson = Path(site.source).stem
    if site.source != _source(lesson) or lesson == "index":
        return ""
    site.hide("footer")  # Its link to the next page knows nothing of paths.
    through = [path for path in (_whole_course(site), *_paths()) if lesson in path.lessons]
    end = tag(
        "potmath-lesson",
        tag("button", "Mark as read", type="button"),
        tag("div.pm-next", [_next(site, path, lesson) for path in through]),
        tag("p.pm-caution", role="alert"),
        data_lesson=lesson,
    )
    return f"\n\n{tag('div', end, data_search_exclude=True)}\n"


def _next(site: Site, path: CoursePath, lesson: str) -> Html:
    done = path.lessons.index(lesson) + 1
    where = f"on the {path.key} path" if path.key else "in the course"
    if done < len(path.lessons):
        following = path.lessons[done]
        place = f"Next {where}: {done + 1} of {len(path.lessons)}"
        title, address = site.read(_source(following)).title, site.address(f"course/{following}")
    else:
        place = f"That was the last lesson {where}"
        title, address = "Practise in the drill", site.address("drill")
    words = [tag("small", place), " ", tag("strong", title)]
    return tag("a.pm-tile", words, href=address, data_path=path.key, inert=bool(path.key))
