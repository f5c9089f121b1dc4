"""The whole build: generated assets, then MkDocs, then the service worker and the desktop copy."""

from pathlib import Path

from scripts.site import assets, desktop, pages, service_worker


def build(out: Path, url: str, *, draft: bool = False, copy: bool = True) -> None:
    """Replace the folder `out` with the site as it is served at `url`."""
    assets.refresh()
    pages.build(out, url, strict=not draft)
    if draft:
        return
    service_worker.write(out)
    if copy:
        (out / desktop.NAME).write_bytes(desktop.archive())


def build_copy(target: Path) -> None:
    """Write only the zip of the desktop copy."""
    assets.refresh()
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(desktop.archive())
