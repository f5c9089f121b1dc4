"""A Markdown extension that shows a docstring's `>>>` examples as code, and not as quotations."""

import re

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

# A fence is matched only so that an example already inside one is passed over.
_EXAMPLE = re.compile(r"^```(?s:.*?)^```|^(>>> .*(?:\n.+)*)", re.MULTILINE)


class _Fencer(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        def fenced(match: re.Match[str]) -> str:
            return f"```pycon\n{match[1]}\n```" if match[1] else match[0]

        return _EXAMPLE.sub(fenced, "\n".join(lines)).split("\n")


class Doctests(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        # Before fenced code (25) is taken out of the text.
        md.preprocessors.register(_Fencer(md), "doctests", 28)


def makeExtension() -> Doctests:  # noqa: N802
    """Markdown's entry point for an extension named by its module."""
    return Doctests()
