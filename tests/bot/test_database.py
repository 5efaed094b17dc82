"""Writes that share a commit, and what a deletion leaves in the files."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from bot.play.start import StartRequest
from bot.store import Database, Key, Records, StoreUnavailable, files
from tests.support.rules import NOON, SERVER, caller
from tests.support.wire import until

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


def files_holding(folder, text):
    return [path.name for path in folder.glob("parlour.db*") if text.encode() in path.read_bytes()]


async def test_a_forgotten_name_is_in_no_file(bot, tmp_path):
    zebedee = caller("Zebedee")
    await bot.engine.start("hangman", StartRequest(zebedee))
    assert files_holding(tmp_path, "Zebedee")
    await bot.engine.personal_data.forget(zebedee)
    assert files_holding(tmp_path, "Zebedee") == []


async def leave_a_stale_copy(database, folder, user):
    """Add notes of a user's among others', and rewrite them until SQLite has left a copy of one behind."""
    notes, chance = Records(database, "notes", str), Random(0)
    for _ in range(20):
        for owner in (user, 1, 2):
            keys = [Key(SERVER, owner, str(chance.randrange(60))) for _ in range(20)]
            word = "Zebedee" if owner == user else "someone"
            await notes.put_all({key: word * chance.randrange(1, 90) for key in keys})
        await database.empty_log()
        with closing(sqlite3.connect(database.path)) as live, closing(sqlite3.connect(folder / "try.db")) as copy:
            live.backup(copy)
            copy.executescript(f"PRAGMA secure_delete = ON; DELETE FROM records WHERE user = {user}")
        if b"Zebedee" in (folder / "try.db").read_bytes():
            return
    pytest.skip("This SQLite leaves no stale copies")


async def test_a_forgotten_word_goes_from_the_unused_parts_of_pages_too(bot, tmp_path):
    await leave_a_stale_copy(bot.engine.database, tmp_path, caller().user)
    await bot.engine.personal_data.forget(caller())
    assert files_holding(tmp_path, "Zebedee") == []


async def test_a_large_file_is_rebuilt_only_after_a_forgetting_and_once_a_day_at_most(bot, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.database.SMALL_BYTES", 0)
    personal_data = bot.engine.personal_data
    await personal_data.vacuum_if_due(NOON - 3600)  # had this rebuilt it, the next would be too soon
    for hours, holding in ((0, []), (23, ["parlour.db"])):
        await leave_a_stale_copy(bot.engine.database, tmp_path, caller().user)
        await personal_data.forget(caller())
        await personal_data.vacuum_if_due(NOON + hours * 3600)
        assert files_holding(tmp_path, "Zebedee") == holding
    await personal_data.vacuum_if_due(NOON + 24 * 3600)
    assert files_holding(tmp_path, "Zebedee") == []


async def test_traces_go_when_a_long_read_ends_and_moves_go_on_meanwhile(database, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.database.ERASE_WAIT_SECONDS", 0.05)
    await database.write(INSERT, "Zebedee")
    with closing(sqlite3.connect(database.path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM numbers")
        await database.write("DELETE FROM numbers")
        await database.empty_log()
        assert await database.write(INSERT, 1) == [(1,)]
        assert backup.execute("SELECT n FROM numbers").fetchall() == [("Zebedee",)]
    await until(lambda: not files_holding(tmp_path, "Zebedee"))


async def test_traces_that_a_kill_left_go_at_the_next_start(database, tmp_path):
    await database.write(INSERT, "Zebedee")
    await database.write("DELETE FROM numbers")
    restarted = Database(database.path)
    await restarted.open()
    assert files_holding(tmp_path, "Zebedee") == []
    await restarted.close()


async def test_no_commit_or_checkpoint_runs_while_another_process_has_the_write_lock(database, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr("bot.store.database.ERASE_WAIT_SECONDS", 0.1)
    other = Database(database.path)
    await other.open()
    await database.write(INSERT, 1)
    with files.write_lock(database.path):
        with pytest.raises(StoreUnavailable, match="busy"):
            await other.write(INSERT, 2)
        await other.empty_log()
        assert (tmp_path / "parlour.db-wal").stat().st_size > 0
    assert await other.write(INSERT, 2) == [(2,)]
    await other.close()
