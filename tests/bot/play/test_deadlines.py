"""Each deadline takes effect once."""

import asyncio
import sys
from functools import partial
from random import Random

import pytest

from bot.play.deadlines import AFTER_FAULT_SECONDS, DeadlineRunner
from bot.store import Database, Deadline, DeadlineStore
from bot.store.deadlines import Shards
from tests.support.wire import ROOT, until

SERVE = """
import asyncio, pathlib, sys, time
from bot.play import deadlines
from bot.store import Database, DeadlineStore
from bot.store.deadlines import Shards

async def announce(subject):
    print(subject, flush=True)

async def main():
    deadlines.PER_SECOND = 1000
    database = Database(pathlib.Path(sys.argv[1]))
    await database.open()
    runner = deadlines.DeadlineRunner(database, DeadlineStore(database), time.time)
    effect = lambda execute, due, now: execute("INSERT INTO served VALUES (?) RETURNING n", due.subject)[0][0]
    runner.add("test", effect, announce)
    runner.start(Shards())
    await asyncio.Event().wait()

asyncio.run(main())
"""


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "parlour.db")
    await database.open()
    await database.write("CREATE TABLE served (n)")
    yield database
    await database.close()


async def set_all(store, database, deadlines):
    await database.transact(lambda execute: [store.set_in(execute, deadline) for deadline in deadlines])


def recording(database, store, announced):
    async def announce(subject):
        announced.append(subject)

    def effect(execute, deadline, now):
        if deadline.subject == 0:
            raise RuntimeError("boom")
        return deadline.subject

    runner = DeadlineRunner(database, store, lambda: 100)
    runner.add("test", effect, announce)
    return runner


async def test_a_deadline_that_is_postponed_after_it_was_read_is_not_served_at_its_old_time(database):
    class Postponing(DeadlineStore):
        async def earliest(self, shards, limit, since):
            read = await super().earliest(shards, limit, since)
            await set_all(self, database, [Deadline("test", 1, 1, 1, 200)])
            return read

    store, announced = Postponing(database), []
    await set_all(store, database, [Deadline("test", 1, 1, 1, 50)])
    runner = recording(database, store, announced)
    await runner.serve_due()
    await runner.announced()
    assert announced == []
    assert await database.read("SELECT due_at FROM deadlines") == [(200,)]


async def test_kills_around_deadlines_neither_lose_nor_repeat_one(database):
    await set_all(DeadlineStore(database), database, [Deadline("test", n, 1, 1, n) for n in range(600)])
    chance, announced, kills = Random(1), [], 0

    async def serve_until_killed(lines):
        command = (sys.executable, "-c", SERVE, str(database.path))
        child = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=asyncio.subprocess.PIPE)
        for _ in range(lines):
            announced.append(await child.stdout.readline())
        await asyncio.sleep(chance.random() / 100)
        child.kill()
        announced.extend((await child.communicate())[0].splitlines(keepends=True))

    while (await database.read("SELECT count(*) FROM deadlines"))[0][0] > 100 and kills < 12:
        await asyncio.gather(*(serve_until_killed(chance.randint(1, 9)) for _ in range(2)))
        kills += 2
    rows = await database.read("SELECT n FROM served UNION ALL SELECT subject FROM deadlines")
    assert sorted(n for (n,) in rows) == list(range(600))
    assert len(announced) == len(set(announced)) >= kills >= 4


async def test_a_process_serves_only_its_own_shards(database):
    store, announced = DeadlineStore(database), []
    await set_all(store, database, [Deadline("test", n, n << 22, n << 22, 0) for n in range(1, 5)])
    runner = recording(database, store, announced)
    runner.start(Shards(2, [1]))
    await until(lambda: len(announced) == 2)
    await runner.stop()
    assert announced == [1, 3]


async def test_a_new_deadline_wakes_a_sleeping_runner(database):
    store, announced = DeadlineStore(database), []
    runner = recording(database, store, announced)
    runner.start(Shards())
    await set_all(store, database, [Deadline("test", 1, 1, 1, 10**9)])
    await asyncio.sleep(0.05)
    await set_all(store, database, [Deadline("test", 2, 1, 1, 100)])
    await until(lambda: announced, seconds=20)
    await runner.stop()
    assert announced == [2]


@pytest.mark.faulty
async def test_a_deadline_that_fails_is_kept_for_later_and_stops_no_other(database, caplog):
    store, announced = DeadlineStore(database), []
    await set_all(store, database, [Deadline("test", n, 1, 1, 0) for n in (0, 1)])
    runner = recording(database, store, announced)
    await runner.serve_due()
    await runner.announced()
    [(subject, due_at)] = await database.read("SELECT subject, due_at FROM deadlines")
    assert (announced, subject) == ([1], 0)
    assert due_at >= AFTER_FAULT_SECONDS
    assert "A test deadline of 0 failed" in caplog.text


async def test_a_live_games_deadline_goes_before_a_backlog(bot):
    store = bot.engine.deadline_store
    for subject, due_at in enumerate([*range(100, 120), 1001]):
        await bot.engine.database.transact(
            partial(store.set_in, deadline=Deadline("any", subject, 1, 0, float(due_at)))
        )
    assert (await store.earliest(Shards(), limit=3, since=1000))[0].due_at == 1001
