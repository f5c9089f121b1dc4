"""The `potmath` command: one subcommand for each calculator."""

import argparse
import json
import os
import re
import signal
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from potmath._app.calculators import NAMES, load
from potmath._app.console import inert, spell_missing_signs
from potmath._app.files import attach_file, read_file
from potmath._app.forms.form import Field
from potmath._app.framework.calculator import Answer, Calculator, Computation, Result
from potmath._app.views.actions import Texts
from potmath.errors import InputError, Warn, blaming

__all__ = ["main"]

_CLOSED_PIPE = 141  # what a shell reports for a program that SIGPIPE ended


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {inert(message)} (see {self.prog} --help)\n")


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
            extra = " Repeat it for each one." if field.rows else ""
            extra += (
                " @FILE reads a file, and @FILE#NAME one range in it." if field.from_file else ""
            )
            if field.takes_files:
                extra += " @FILE reads a file or a zip, and may be repeated."
            command.add_argument(
                _option(field.name),
                action="append",
                required=field.required,
                help=f"{field.label}. {field.hint}{default}{extra}".replace("%", "%%"),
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


def _texts(calculator: Calculator, options: dict[str, list[str] | None], warn: Warn) -> Texts:
    texts: dict[str, list[str]] = {}
    for field in calculator.fields:
        for row, text in enumerate(options[field.name] or ()):
            with blaming(field.name, row if field.rows else None):
                texts.setdefault(field.name, []).append(_entry(field, text, warn))
    return texts


def _entry(field: Field[Any], text: str, warn: Warn) -> str:
    if text.startswith("@") and field.takes_files:
        return attach_file(text[1:])
    return read_file(text[1:], warn) if text.startswith("@") and field.from_file else text


def _with_progress(steps: Computation) -> Answer:
    """Run to the end, or on Ctrl+C to the end of the step, and give the answer so far."""
    stopped: list[int] = []
    previous = signal.signal(signal.SIGINT, lambda number, _: stopped.append(number))
    status = "\r\x1b[K{}" if sys.stderr.isatty() else ""
    try:
        while True:
            progress = next(steps)
            if stopped:
                return progress.so_far()
            sys.stderr.write(
                status.format(f"{progress.share:.0%} {inert(progress.status)} (Ctrl+C stops)")
            )
    except StopIteration as end:
        answer: Answer = end.value
        return answer
    finally:
        signal.signal(signal.SIGINT, previous)
        sys.stderr.write(status.format(""))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 0, 2 for bad input, 141 for a closed pipe."""
    spell_missing_signs()
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again as it exits, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CLOSED_PIPE


def _run(arguments: Sequence[str]) -> int:
    options = vars(_parser().parse_args(_with_negatives_attached(arguments)))
    file_warnings: list[str] = []
    name, as_json = options.pop("calculator"), options.pop("json")
    try:
        calculator = load(name)
        form = calculator.fill(_texts(calculator, options, file_warnings.append))
        for warning in file_warnings:
            form.warn(warning)
        result = Result(form, _with_progress(calculator.steps(form)))
    except InputError as error:
        error.field = error.field and _option(error.field)
        notes = {warning for warning in file_warnings if warning not in error.cause}
        sys.stderr.write(inert(" ".join([f"potmath {name}: {error}", *notes])) + "\n")
        return 2
    report = {"values": result.values, "warnings": result.warnings}
    sys.stdout.write(f"{json.dumps(report) if as_json else inert(str(result))}\n")
    return 0
