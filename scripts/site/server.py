"""A static server on loopback that behaves like a plain web host."""

import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO


class Server(ThreadingHTTPServer):
    """Serves `folder` under the sub-path `prefix`. Port 0 takes any free port."""

    request_queue_size = 64  # A browser opens more connections at once than the default, 5.

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def answered(self, path: str, status: int) -> None:
        """Called for each request. Tests and benchmarks replace it to see what is fetched."""

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A reader who leaves a page drops its downloads.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: Server

    # Browsers insist on these, and the system's own table may lack them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def send_head(self) -> BytesIO | BinaryIO | None:
        if self.path.startswith(self.server.prefix):
            return super().send_head()
        if f"{self.path}/" == self.server.prefix:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", self.server.prefix)
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = self.server.folder / "404.html"
        if code == HTTPStatus.NOT_FOUND and page.exists():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def end_headers(self) -> None:
        # Only the service worker may answer without asking, so a rebuild shows at once.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_request(self, code: int | str = 0, _size: int | str = 0) -> None:
        self.server.answered(self.path.removeprefix(self.server.prefix), int(code))

    def log_message(self, *_: Any) -> None:
        """Stay quiet: filling the offline cache alone is a request for every file."""
