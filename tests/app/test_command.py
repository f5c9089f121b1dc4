"""The command among pipes, consoles and files that are not as it would like."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from potmath.cli import main

LOSING_CALL = ["bet", "--pot", "100", "--bet", "50", "--equity", "0%"]


def run(arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "potmath", *arguments]
    env = os.environ | environment
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=env, check=False)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_it_quietly(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    ended = run(LOSING_CALL, writer, PYTHONUNBUFFERED=unbuffered)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_loss_keeps_its_sign_in_any_encoding(encoding):
    output = run(LOSING_CALL, PYTHONIOENCODING=encoding).stdout.decode(encoding)
    assert "-50" in output
    assert not set(output) & set("?\\")


def test_the_home_of_nobody_is_a_message(capsys):
    assert main(["range", "--range", "@~nouser/x"]) == 2
    assert "--range: The file ~nouser/x cannot be read" in capsys.readouterr().err


def test_an_empty_file_is_not_a_blank_field(tmp_path, capsys):
    (tmp_path / "empty").touch()
    assert main(["range", "--range", f"@{tmp_path / 'empty'}"]) == 2
    assert "empty is empty" in capsys.readouterr().err


def test_a_file_that_is_not_utf_8_says_so(tmp_path, capsys):
    path = tmp_path / "ranges.txt"
    path.write_text("Früh: AA\nSpät: 22–44\n", "cp1252")
    assert main(["range", "--range", f"@{path}#1", "--json"]) == 0
    assert "not UTF-8" in json.loads(capsys.readouterr().out)["warnings"][0]
    for choice in ("", "#2"):
        assert main(["range", "--range", f"@{path}{choice}"]) == 2
        assert capsys.readouterr().err.count("not UTF-8") == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["icm", "--stacks", "A\x1b]0;x\x07 5000\nB\x9b2J 3000", "--payouts", "70 30"],
        ["range", "--range", "@\x1b[2Jmissing"],
        ["range", "--range", "AA", "--\x1b[2J"],
    ],
)
def test_no_escape_code_reaches_the_terminal(arguments, capsys):
    with suppress(SystemExit):
        main(arguments)
    output = "".join(capsys.readouterr())
    assert output
    assert not set(output) & set("\x1b\x07\x9b")
