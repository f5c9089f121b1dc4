"""Gathers the licence texts of the third-party code that the site carries."""

from importlib.metadata import distribution
from pathlib import Path

from scripts.site.paths import NODE_MODULES, ROOT

# Texts for code that arrives inside another package, without its licence file.
KEPT = Path(__file__).parent / "licences"


def sources() -> dict[str, Path]:
    """Each work's name, and the file that holds its licence."""
    material = distribution("mkdocs-material")
    mkdocstrings = distribution("mkdocstrings")
    installed = {
        "Material for MkDocs": material.locate_file(
            f"mkdocs_material-{material.version}.dist-info/licenses/LICENSE"
        ),
        "Material Design Icons": material.locate_file("material/templates/.icons/material/LICENSE"),
        "mkdocstrings": mkdocstrings.locate_file(
            f"mkdocstrings-{mkdocstrings.version}.dist-info/licenses/LICENSE"
        ),
    }
    return {
        "potmath": ROOT / "LICENSE",
        "Comlink": NODE_MODULES / "comlink/LICENSE",
        "fflate": NODE_MODULES / "fflate/LICENSE",
        "idb": NODE_MODULES / "idb/LICENSE",
        "Idiomorph": NODE_MODULES / "idiomorph/LICENSE",
        "iframe-worker": NODE_MODULES / "iframe-worker/LICENSE",
        "KaTeX": NODE_MODULES / "katex/LICENSE",
        "MiniSearch": NODE_MODULES / "minisearch/LICENSE.txt",
        "Workbox": NODE_MODULES / "workbox-core/LICENSE",
        **{name: Path(str(path)) for name, path in installed.items()},
        **{path.stem: path for path in sorted(KEPT.glob("*.txt"))},
    }


def licences() -> str:
    """All the texts, each under its work's name."""
    rule = "=" * 80
    return "\n".join(
        f"{rule}\n{name}\n{rule}\n\n{path.read_text(encoding='utf-8').strip()}\n"
        for name, path in sources().items()
    )
