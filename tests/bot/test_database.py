"""Writes that share a commit."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.store import Database, StoreUnavailable

INSERT = "INSERT INTO numbers VALUES (?) RETURNING n"


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "parlour.db")
    await database.open()
    await database.write("CREATE TABLE numbers (n UNIQUE)")
    yield database
    await database.close()


async def test_a_move_is_flushed_to_disk(database):
    assert await database.write("PRAGMA synchronous") == [(2,)]


async def test_one_failed_write_leaves_the_others_of_its_commit_alone(database):
    first, repeated, last = await asyncio.gather(
        *(database.write(INSERT, n) for n in (1, 1, 2)), return_exceptions=True
    )
    assert (first, type(repeated), last) == ([(1,)], sqlite3.IntegrityError, [(2,)])
    assert await database.read("SELECT n FROM numbers") == [(1,), (2,)]


async def test_a_cancelled_writer_does_not_take_the_others_with_it(database):
    first, second = (asyncio.create_task(database.write(INSERT, n)) for n in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    assert await second == [(2,)]


async def test_nothing_is_read_before_it_is_committed(database):
    written, seen = threading.Event(), threading.Event()

    def write_and_wait(execute):
        execute(INSERT, 1)
        written.set()
        seen.wait(10)

    writing = asyncio.create_task(database.transact(write_and_wait))
    await asyncio.to_thread(written.wait, 10)
    assert await database.read_by_key("SELECT n FROM numbers") == []
    seen.set()
    await writing
    assert await database.read_by_key("SELECT n FROM numbers") == [(1,)]


async def test_every_write_is_refused_while_the_file_is_held_and_none_is_made_later(database):
    await database.write("PRAGMA busy_timeout = 20")
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = await asyncio.gather(*(database.write(INSERT, n) for n in (1, 2)), return_exceptions=True)
    assert [type(error) for error in refused] == [StoreUnavailable] * 2
    await database.write(INSERT, 3)
    assert await database.read("SELECT n FROM numbers") == [(3,)]
