"""A MkDocs hook that renames `_mkdocstrings.css`.

Some hosts serve no file whose name starts with an underscore, so those are not cached offline.
"""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority


@event_priority(50)  # before the plugin lists its stylesheet
def on_config(config: MkDocsConfig) -> None:
    config.plugins["mkdocstrings"].css_filename = "assets/mkdocstrings.css"  # type: ignore[attr-defined]
