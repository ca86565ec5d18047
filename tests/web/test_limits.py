"""What the server puts up with, and what it tells a page about its games."""

import asyncio
import contextlib
import logging
import socket
from datetime import timedelta, timezone
from urllib.parse import urlsplit

import pytest
from aiohttp import web

from dragonbee.web import server as log
from dragonbee.web import socket_limit
from dragonbee.web.visitors import Visitors
from tests.support.terminal import ENTER, ESCAPE, PATIENCE
from tests.support.unix import needs_unix
from tests.support.web import Profile, Server, take_a_pair, visitors_saves


def folders(home):
    return [path for path in Visitors(home).folder.iterdir() if path.is_dir()]


async def test_silent_connections_shut_nobody_out_and_a_look_leaves_no_folder(home):
    needs_unix("a limit on open files")
    resource = pytest.importorskip("resource")
    with (
        Server(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))) as server,
        contextlib.ExitStack() as silent,
    ):
        address = "127.0.0.1", urlsplit(server.url).port
        for _ in range(300):
            silent.enter_context(socket.create_connection(address))
        silent.enter_context(socket.create_connection(address)).sendall(b"not HTTP\r\n\r\n")
        async with Profile(server.url) as browser:
            tab = await browser.tab()
            await tab.wait_for("Saved games")
            for _ in range(300):
                silent.enter_context(socket.create_connection(address))
            await tab.click_on("Records")
            await tab.wait_for_no("Saved games")
    assert server.errors == ""
    assert folders(home) == []


async def test_a_connection_that_never_finishes_asking_is_closed(monkeypatch):
    monkeypatch.setattr(socket_limit, "SILENT_SECONDS", 0.05)
    runner = web.AppRunner(web.Application())
    await runner.setup()
    with contextlib.closing(
        await socket_limit.SocketLimit(1).open(runner.server, "127.0.0.1", 0)
    ) as listener:
        reader, writer = await asyncio.open_connection(*listener.sockets[0].getsockname())
        writer.write(b"GET / HT")
        with contextlib.suppress(ConnectionError):
            assert await asyncio.wait_for(reader.read(), PATIENCE) == b""
        writer.close()
    await runner.cleanup()


def test_the_log_is_bounded(capsys):
    handler = log.BoundedLog()
    for _ in range(1000):
        handler.handle(logging.makeLogRecord({"msg": "x" * 10_000}))
    text = capsys.readouterr().err
    assert text.count("x") == log.ENTRIES_AN_HOUR * log.MAX_ENTRY
    assert text.count("No more is logged") == 1


async def test_with_no_room_a_newcomer_plays_and_is_told_that_nothing_is_kept(home):
    with Server("--max-data", 0) as server:
        async with Profile(server.url) as browser:
            tab = await browser.tab()
            await tab.wait_for("nothing from this visit is kept")
            await tab.keys(ENTER)
            await tab.click_on("Play")
            await tab.wait_for("not being saved: the server has no room left")
            await tab.keys("q")
            await tab.wait_for("could NOT be saved")
            await tab.keys("y")
            assert await tab.reason_for_closing() == "quit"
            assert ["saved", "never"] in tab.messages
    assert folders(home) == []


async def test_a_quit_while_saving_fails_is_a_quit_that_was_not_saved(home):
    with Server() as server:
        async with Profile(server.url) as browser:
            tab = await browser.tab()
            await tab.wait_for("Saved games")
            await tab.keys(ENTER)
            await tab.wait_for("Difficulty")
            await tab.keys(ENTER)
            await take_a_pair(home, tab)
            saves = visitors_saves(home)[0].path.parent
            saves.rename(saves.with_name("elsewhere"))
            saves.write_text("A file is in the way.")
            await tab.keys("q")
            await tab.wait_for("could NOT be saved")
            await tab.keys("y")
            assert await tab.reason_for_closing() == "quit"
            assert ["saved", "no"] in tab.messages


@pytest.mark.slow
@pytest.mark.parametrize("zone", ["Asia/Kathmandu", "Unknown"])
async def test_dates_are_in_the_visitors_zone(home, zone):
    with Server() as server:
        async with Profile(server.url) as browser:
            tab = await browser.tab((120, 30), query=f"&zone={zone}&offset=345")
            await tab.wait_for("Saved games")
            await tab.keys(ENTER)
            await tab.wait_for("Difficulty")
            await tab.keys(ENTER)
            await take_a_pair(home, tab)
            await tab.keys(ESCAPE)
            await tab.click_on("Saved games")
            there = visitors_saves(home)[0].date.astimezone(timezone(timedelta(minutes=345)))
            await tab.wait_for(f"{there:%H:%M}")
