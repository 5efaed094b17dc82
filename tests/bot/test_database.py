"""Writes that share a commit."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import Database
from games.core import Refusal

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
    async with database.transaction() as execute:
        await execute(INSERT, 1)
        assert await database.read_by_key("SELECT n FROM numbers") == []
    assert await database.read_by_key("SELECT n FROM numbers") == [(1,)]


async def test_every_write_is_refused_while_the_file_is_held_and_none_is_made_later(database, monkeypatch):
    monkeypatch.setattr("bot.store.schema.BUSY_SECONDS", 0.02)
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = await asyncio.gather(*(database.write(INSERT, n) for n in (1, 2)), return_exceptions=True)
    assert [type(error) for error in refused] == [Refusal, Refusal]
    await database.write(INSERT, 3)
    assert await database.read("SELECT n FROM numbers") == [(3,)]
