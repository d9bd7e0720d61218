"""What Windows does differently, imitated: code pages, quotes and a limit on processes."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from takujo.arena.batches import in_processes
from takujo.cli.app import ROOT
from takujo.cli.framework import records, shell
from takujo.cli.framework.tree import Group
from takujo.robo import read_deck, stand_in_deck
from takujo.workers import pool as workers
from takujo.workers import processes
from tests.helpers import assert_refused

WINDOWS = SimpleNamespace(platform="win32")


def piped(code_page, *arguments):
    environment = os.environ | {"PYTHONIOENCODING": code_page}
    command = [sys.executable, "-m", "takujo", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, check=True)


def examples(group):
    for member in group.members.values():
        if isinstance(member, Group):
            yield from examples(member)
        else:
            yield from import_module(member.source).EXAMPLES


def test_no_example_has_single_quotes():
    assert [example for example in examples(ROOT) if "'" in example] == []


@pytest.mark.parametrize(
    ("path", "written"),
    [
        (r"C:\Users\秋\robo-1.takujo", r"C:\Users\秋\robo-1.takujo"),
        (r"C:\Users\Aki Ito\robo.takujo", r'"C:\Users\Aki Ito\robo.takujo"'),
        (r"C:\R&D\robo.takujo", r'"C:\R&D\robo.takujo"'),
    ],
)
def test_a_printed_command_has_the_quotes_that_cmd_knows(monkeypatch, path, written):
    monkeypatch.setattr(shell, "sys", WINDOWS)
    assert records.resume_command(Path(path)).endswith(f" resume {written}")


@pytest.mark.parametrize(("code_page", "written_in"), [("cp1252", "utf-8"), ("cp932", "cp932")])
def test_piped_japanese_stays_japanese(code_page, written_in):
    ran = piped(code_page, "robo", "deck", "--lang", "ja")
    assert "デッキ" in ran.stderr.decode(written_in)
    # PowerShell reads what a program prints, and saves it in UTF-16.
    redirected = ran.stdout.decode(written_in).encode("utf-16")
    assert read_deck(ran.stdout) == read_deck(redirected) == stand_in_deck()


@pytest.mark.slow
def test_a_chart_is_drawn_with_what_the_code_page_has():
    chart = piped("cp932", "simulate", "robo", "--games", "20", "--jobs", "1", "--seed", "1").stdout
    assert (b"##" in chart, b"?" in chart) == (True, False)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_stand_in_is_written_to_a_file_that_excel_reads(takujo, language):
    written = takujo("robo", "deck", "--out", "deck.csv", "--lang", language)
    assert (written.status, written.out) == (0, "")
    assert Path("deck.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    report = json.loads(takujo("robo", "deck", "deck.csv", "--json").out)
    assert (report["cards"], report["notices"]) == (list(stand_in_deck().cards), [])


def test_the_stand_in_never_replaces_a_deck(takujo):
    Path("deck.csv").write_text("mine")
    assert_refused(takujo("robo", "deck", "--out", "deck.csv"), "deck.csv", "exists")
    assert_refused(takujo("robo", "deck", "deck.csv", "--out", "other.csv"), "--out")
    assert Path("deck.csv").read_text() == "mine"


def test_no_more_processes_are_asked_for_than_windows_allows(monkeypatch):
    asked = []

    def pool(jobs, *_settings):
        asked.append(jobs)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(workers, "sys", WINDOWS)
    monkeypatch.setattr(processes, "ProcessPoolExecutor", pool)
    assert list(in_processes(abs, range(100), 100)) == list(range(100))
    assert asked == [61]
