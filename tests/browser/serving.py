"""A built site on loopback, and the two ways of reaching its pages."""

import shutil
import threading
from pathlib import Path

from playwright.sync_api import Page

from scripts.site import service_worker
from scripts.site.server import Server

PREFIX = "/some/poker/"
BUILT_FOR = f"http://127.0.0.1:8000{PREFIX}"
PLAIN_PAGE = "reference/"  # It has no calculator, so it starts no Python.

# Until Material has the sitemap, a link loads a new document.
HAS_SITEMAP = "url => performance.getEntriesByName(url).length > 0"
CLICK_A_LINK = """href => {
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("h1").append(link);
    link.click();
    return link;
}"""


class Site:
    """A copy of `built` on a free port. It keeps its address when stopped and started."""

    def __init__(self, folder: Path, built: Path) -> None:
        self.folder = folder
        self.sent: list[str] = []  # The path of each file that was sent in full.
        self._port = 0
        self._server: Server | None = None
        self.start()
        self.publish(built)

    def start(self) -> None:
        if self._server is None:
            self._server = Server(self.folder, self._port, PREFIX)
            self._server.answered = lambda path, status: status == 200 and self.sent.append(path)
            self._port = self._server.server_port
            self.url = self._server.url
            threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def publish(self, built: Path) -> None:
        """Replace the site with one that was built for `BUILT_FOR`."""
        # A tab may look for a release at any moment, and must not find half of one.
        staged, retired = self.folder.with_name("staged"), self.folder.with_name("retired")
        shutil.copytree(built, staged, copy_function=shutil.copyfile)
        # Instant navigation follows only the addresses in the sitemap.
        sitemap = staged / "sitemap.xml"
        sitemap.write_bytes(sitemap.read_bytes().replace(BUILT_FOR.encode(), self.url.encode()))
        service_worker.write(staged)
        if self.folder.exists():
            self.folder.rename(retired)
        staged.rename(self.folder)
        shutil.rmtree(retired, ignore_errors=True)

    def load(self, page: Page, path: str) -> None:
        page.goto(self.url + path)

    def follow(self, page: Page, path: str) -> None:
        """Reach `path` by a link, in a new document whose Python has not started."""
        self.load(page, PLAIN_PAGE)
        self.click_to(page, path)

    def click_to(self, page: Page, path: str) -> None:
        """Leave the present page by a link to another. The document and its Python are kept."""
        page.wait_for_function(HAS_SITEMAP, arg=self.url + "sitemap.xml")
        link = page.evaluate_handle(CLICK_A_LINK, self.url + path)
        page.wait_for_function("link => !link.isConnected", arg=link)
        link.dispose()

    def stop(self) -> None:
        if self._server is not None:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
