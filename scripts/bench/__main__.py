"""Runs the sections named on the command line, or all but the slow ones."""

import argparse
from importlib import import_module

SECTIONS = (
    "equity",
    "solver",
    "preflop",
    "tournaments",
    "histories",
    "calculators",
    "browser",
    "startup",
)
ON_REQUEST = ("quick_flop", "flop_errors")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", help=", ".join(SECTIONS + ON_REQUEST))
    sections = parser.parse_args().sections or SECTIONS
    if unknown := [name for name in sections if name not in SECTIONS + ON_REQUEST]:
        parser.error(f"no section is called {unknown[0]}")
    for name in sections:
        print(f"\n## {name}\n")
        import_module(f"scripts.bench.{name}").run()


if __name__ == "__main__":
    main()
