r"""A Markdown extension that typesets `\( \)` and `\[ \]` with KaTeX while the site builds.

Arithmatex finds the formulas. Dollar signs stay text, as in "$1/$2".
"""

import atexit
import functools
import html
import json
import re
import subprocess
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from mkdocs.exceptions import PluginError

from scripts.site.paths import NODE_MODULES

HERE = Path(__file__).parent
# A tag of its own, because Material's search resumes indexing at the next end tag of that name.
TAG = "potmath-formula"


def files() -> dict[str, bytes]:
    """KaTeX's stylesheet and fonts. Every browser that runs Pyodide reads woff2."""
    source = NODE_MODULES / "katex/dist"
    css = re.sub(
        rb',url\([^)]+\) format\("(woff|truetype)"\)', b"", (source / "katex.min.css").read_bytes()
    )
    fonts = {f"katex/fonts/{font.name}": font.read_bytes() for font in source.glob("fonts/*.woff2")}
    return {"katex/katex.css": css + (HERE / "formulas.css").read_bytes(), **fonts}


@functools.cache
def _katex() -> subprocess.Popen[bytes]:
    """One Node process for the whole build: starting it costs more than a page of formulas."""
    process = subprocess.Popen(
        ["node", HERE / "katex.mjs"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    atexit.register(process.communicate)
    return process


def typeset(tex: str, *, display: bool) -> str:
    """The formula as HTML, with MathML for screen readers. A faulty one fails the build."""
    if re.search(r"(?<!\\)%", tex):
        raise PluginError(rf"Write \% in the formula '{tex}': a bare % hides the rest of its line.")
    katex = _katex()
    assert katex.stdin
    assert katex.stdout
    katex.stdin.write(json.dumps({"tex": tex, "display": display}).encode() + b"\n")
    katex.stdin.flush()
    reply: dict[str, str] = json.loads(katex.stdout.readline())
    if "error" in reply:
        raise PluginError(f"In the formula '{tex}': {reply['error']}")
    return reply["html"]


class _Typesetter(Treeprocessor):
    """Typesets what Arithmatex found."""

    def run(self, root: Element) -> None:
        for element in list(root.iter(TAG)):
            source = html.unescape(element.text or "")
            display = source.startswith(r"\[")
            element.text = self.md.htmlStash.store(typeset(source[2:-2].strip(), display=display))
            element.attrib = {"data-search-exclude": ""}
            if display:
                # It may scroll, so the keyboard must be able to reach it.
                element.attrib |= {"class": "display", "tabindex": "0"}


class _StrayOpener(InlineProcessor):
    """Refuses an opener that Arithmatex passed over, which would be published as raw TeX."""

    def handleMatch(self, m: re.Match[str], data: str) -> NoReturn:  # type: ignore[override]  # noqa: N802
        raise PluginError(
            f"The formula at '{data[m.start() :][:60]}' is not closed, "
            r"or is a \[ \] without a blank line before and after it."
        )


class Formulas(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        arithmatex = {
            "generic": True,
            "inline_syntax": ["round"],
            "block_syntax": ["square"],
            "inline_tag": TAG,
            "block_tag": TAG,
        }
        md.registerExtensions(["pymdownx.arithmatex"], {"pymdownx.arithmatex": arithmatex})
        # After Arithmatex (189.9), and before backslash escapes (180) swallow the opener.
        md.inlinePatterns.register(_StrayOpener(r"(?<!\\)\\[(\[]", md), "stray-formula", 185)
        # Straight after the inline patterns (20), before anything else reads the TeX as prose.
        md.treeprocessors.register(_Typesetter(md), "typeset", 19)


def makeExtension() -> Formulas:  # noqa: N802
    """Markdown's entry point for an extension named by its module."""
    return Formulas()
