"""The `potmath` command: one subcommand for each calculator."""

import argparse
import io
import json
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from potmath._calculators import NAMES, load
from potmath.errors import InputError

__all__ = ["main"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _option(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="potmath", description="Poker maths for hold'em.", allow_abbrev=False)
    commands = parser.add_subparsers(dest="calculator", required=True, metavar="CALCULATOR")
    for calculator in map(load, NAMES):
        command = commands.add_parser(
            calculator.name,
            help=calculator.summary,
            description=calculator.summary,
            allow_abbrev=False,
        )
        for field in calculator.fields:
            default = f" Default: {field.default}." if field.default else ""
            command.add_argument(
                _option(field.name),
                action="append",
                required=field.required,
                help=f"{field.label}. {field.hint}{default}".replace("%", "%%"),
            )
        command.add_argument("--json", action="store_true", help="Print the values as JSON.")
    return parser


def _with_negatives_attached(arguments: Sequence[str]) -> list[str]:
    """argparse takes `-5%` for an option. As `--bet=-5%` it reaches the field's own message."""
    attached: list[str] = []
    for argument in arguments:
        if attached and attached[-1].startswith("--") and re.match(r"-[^-a-z]", argument):
            attached[-1] += f"={argument}"
        else:
            attached.append(argument)
    return attached


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 0, or 2 for bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has × and −
    words = _with_negatives_attached(sys.argv[1:] if arguments is None else arguments)
    options = vars(_parser().parse_args(words))
    name, as_json = options.pop("calculator"), options.pop("json")
    try:
        result = load(name).run({field: texts for field, texts in options.items() if texts})
    except InputError as error:
        error.field = error.field and _option(error.field)
        sys.stderr.write(f"potmath {name}: {error}\n")
        return 2
    report = {"values": result.values, "warnings": result.warnings}
    sys.stdout.write(f"{json.dumps(report) if as_json else result}\n")
    return 0
