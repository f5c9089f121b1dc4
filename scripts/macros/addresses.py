"""Addresses of other pages, which differ between the hosted site and the offline copy."""

from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url


def relative(page: Page, path: str) -> str:
    """The address of the page at `path`, such as `course/outs`. It may hold `{}` for a name."""
    ending = "/" if page.file.use_directory_urls else ".html"
    return get_relative_url(path + ending, page.url)
