import io
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from inspect import signature
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import segno

import takujo as library
from takujo.web.server import Server
from tests.helpers import assert_refused
from tests.web.serving import Visitor, notice_of, serving, text_of, until


@contextmanager
def command(folder, *flags, **variables):
    arguments = [sys.executable, "-m", "takujo", "--port", "0", "--data-dir", folder, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(arguments, env=os.environ | variables, **pipes) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()


@pytest.mark.slow
def test_takujo_alone_serves_opens_the_browser_and_stops_quietly(tmp_path):
    opener = tmp_path / "browser"
    opener.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    opener.chmod(0o700)
    with command(tmp_path, BROWSER=str(opener)) as (process, address), Visitor(address) as visitor:
        assert address.startswith("http://127.0.0.1:")
        until(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text())
        assert (tmp_path / "opened").read_text().strip() == address
        with visitor.stream("GET", f"{visitor.start().url.path}/events"):
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=30)[1], process.returncode) == ("", 0)


@pytest.mark.slow
def test_stopping_while_a_bot_thinks_is_quiet(tmp_path):
    with command(tmp_path, "--no-browser") as (process, address), Visitor(address) as visitor:
        page = visitor.submit("/arcs/new", seat=["me", "hard", "hard"], seed=0)
        assert "is to move" in text_of(page)
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == ("", 0)


@pytest.mark.slow
def test_a_move_that_was_answered_outlives_a_killed_server(tmp_path):
    with command(tmp_path, "--no-browser") as (process, address), Visitor(address) as visitor:
        page = visitor.play(visitor.start(seat=["me", "greedy"]), 10)
        process.kill()
        process.communicate(timeout=30)  # Its children hold these pipes until they, too, have left.
    with serving(tmp_path) as site, Visitor(site.address) as returning:
        returning.cookies = visitor.cookies
        assert returning.match(page).move_number(0) == 10
        until(lambda: returning.match(page).view().round == 2)


def test_a_locked_database_refuses_the_move_and_leaves_the_game_as_it_was(site, visitor):
    page = visitor.start()
    with closing(sqlite3.connect(site.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = visitor.act(page, move="place gH5 s1")
    assert (refused.status_code, "locked" in notice_of(refused)) == (503, True)
    assert visitor.act(page, move="place gH5 w1").status_code == 200
    assert library.robo.Card("gH5") in visitor.match(page).view().own.lab.w1.cards


def test_a_second_server_for_one_folder_points_to_the_first(site, takujo):
    assert_refused(takujo("--port", 0, "--data-dir", site.database.parent), site.address)


def test_a_table_that_another_program_changed_is_not_overwritten(site, visitor):
    page = visitor.start()
    theirs = visitor.match(page)
    theirs.play("place gH5 s1")
    with closing(sqlite3.connect(site.database)) as other, other:
        statement = "UPDATE tables SET record = ?, revision = 1 WHERE id = ?"
        other.execute(statement, [theirs.record(), page.url.path.rpartition("/")[2]])
    assert visitor.act(page, move="place gH5 w1").status_code == 409
    assert visitor.match(page).view().own.lab.s1.cards == ("gH5",)


def test_a_server_for_the_network_prints_its_address_with_a_qr_code(takujo, monkeypatch):
    server = SimpleNamespace(
        address="http://127.0.0.1:1",
        network_address="http://192.0.2.7:1",
        serve_until_stopped=lambda: None,
    )
    monkeypatch.setattr("takujo.web.server.Server", lambda *_settings: server)
    monkeypatch.setattr("takujo.cli.commands.serve.gc", Mock())
    monkeypatch.setattr("signal.signal", lambda *_handler: None)
    out = takujo("--host", "0.0.0.0", "--no-browser").out
    segno.make_qr(server.network_address).terminal(code := io.StringIO(), compact=True)
    assert f"On this network: {server.network_address}\n{code.getvalue()}" in out


@pytest.fixture
def settings(monkeypatch):
    """What the command gives to the server, which is not started."""
    made = Mock(return_value=Mock(address="http://127.0.0.1:1", network_address=None))
    monkeypatch.setattr("takujo.web.server.Server", made)
    monkeypatch.setattr("takujo.cli.commands.serve.gc", Mock())
    monkeypatch.setattr("signal.signal", lambda *_handler: None)
    return lambda: signature(Server).bind(*made.call_args.args).arguments


def test_by_default_no_table_expires_and_notices_have_no_more_hosts(takujo, settings):
    takujo("--no-browser")
    assert (settings()["limits"].days_kept, settings()["notice_hosts"]) == (0, [])


def test_the_days_and_the_hosts_for_notices_reach_the_server(takujo, settings):
    takujo("--no-browser", "--keep-days", 90, "--notice-host", "Push.example, b.example:8443")
    assert settings()["limits"].days_kept == 90
    assert settings()["notice_hosts"] == ["push.example", "b.example:8443"]


@pytest.mark.parametrize(("days", "message"), [("soon", "whole number"), ("-1", "36500")])
def test_a_bad_number_of_days_is_refused(takujo, days, message):
    assert_refused(takujo("--keep-days", days), "--keep-days", message)


@pytest.mark.slow
def test_the_log_has_a_line_for_each_request_and_no_secret(tmp_path):
    flags = "--no-browser", "--log", "--base-path", "/play"
    with command(tmp_path, *flags) as (process, address), Visitor(address) as visitor:
        held = visitor.post("/api/tables", json={"seats": ["person", "person"]}).json()
        table, token = held["table"], held["token"]
        visitor.get(f"/tables/{table}/seats/{token}?word=swordfish")
        visitor.get(f"/no/such/{token}")
        visitor.get("/health")
        process.terminate()
        logged = process.communicate(timeout=30)[1]
    assert not any(secret in logged for secret in (table, token, "swordfish"))
    assert re.sub(r"time=\S+ level=info | ms=\d+ address=127.0.0.1", "", logged).splitlines() == [
        "event=started",
        "event=request method=POST route=/api/tables status=201",
        "event=request method=GET route=/tables/{id}/seats/{token} status=200",
        "event=request method=GET route=- status=404",
        "event=stopped",
    ]


def test_one_damaged_record_spoils_no_other_page(tmp_path):
    with serving(tmp_path) as site, Visitor(site.address) as visitor:
        visitor.start()
        with closing(sqlite3.connect(site.database)) as other, other:
            other.execute("UPDATE tables SET record = 'torn'")
        assert "A damaged record" in text_of(visitor.get("/"))


def test_a_port_that_is_taken_is_named(takujo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(takujo("serve", "--port", port, "--data-dir", "."), f"Port {port} is in use")


@pytest.mark.parametrize(("language", "message"), [("en", "is damaged"), ("ja", "壊れている")])
def test_a_damaged_database_stops_the_command_with_one_message(takujo, language, message):
    Path("takujo.sqlite").write_text("not a database" * 100)
    assert_refused(takujo("--port", 0, "--data-dir", ".", "--lang", language), message)
