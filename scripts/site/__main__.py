"""Build the site, and optionally serve it on loopback."""

import argparse
import contextlib
import errno
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from scripts.site.build import build, build_copy
from scripts.site.paths import ROOT
from scripts.site.preview import preview
from scripts.site.server import Server


def site_url(text: str) -> str:
    """An absolute address, ending in a slash."""
    parts = urlsplit(text)
    if parts.scheme not in {"http", "https"} or not parts.hostname:
        raise argparse.ArgumentTypeError(f"{text!r} must start with http:// or https://")
    return text.rstrip("/") + "/"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.site", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "site", help="the folder to replace")
    parser.add_argument(
        "--url",
        type=site_url,
        default="http://127.0.0.1:8000/",
        help="the site's address, with its port and sub-path (default: %(default)s)",
    )
    parser.add_argument(
        "--draft", action="store_true", help="only warn of broken links; no offline cache or copy"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--serve", action="store_true", help="then serve the site")
    mode.add_argument("--preview", action="store_true", help="serve a draft, rebuilt on change")
    mode.add_argument("--copy", type=Path, metavar="ZIP", help="build only the desktop copy")
    return parser.parse_args()


def run(arguments: argparse.Namespace) -> None:
    address = urlsplit(arguments.url)
    port = address.port or 8000
    if arguments.copy:
        build_copy(arguments.copy)
        print(f"Built {arguments.copy}")
        return
    if arguments.preview:
        preview(port, address.path)
        return
    build(arguments.out.resolve(), arguments.url, draft=arguments.draft)
    if arguments.serve:
        with Server(arguments.out, port, address.path) as server:
            print(f"Serving {server.url} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
    else:
        print(f"Built {arguments.out} for {arguments.url}")


def main() -> None:
    try:
        with contextlib.suppress(KeyboardInterrupt):
            run(parse_arguments())
    except subprocess.CalledProcessError:
        sys.exit("The site did not build: see the messages above.")
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        sys.exit("That port is in use. Choose another: make serve PORT=8080 (or PREVIEW_PORT).")


if __name__ == "__main__":
    main()
