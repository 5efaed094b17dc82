"""`parlour backup` and `restore`, and the backup that a migration takes."""

import logging
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot import cli, progress
from bot.app import offline_bot
from bot.config import Config
from bot.errors import Fatal
from bot.play.start import StartRequest
from bot.store import Status, backup, backup_files, lifeline, restoring, schema
from bot.store.session import MATCH
from tests.support.rules import caller
from tests.support.wire import PARLOUR, ROOT, Process

DATABASE = Path("data/parlour.db")


@pytest.fixture(autouse=True)
def parlour(tmp_path, monkeypatch, capsys):
    """Runs a verb in a folder of its own, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARLOUR_DATA", "data")

    def run(*arguments):
        return cli.main(arguments), "".join(capsys.readouterr())

    handler = signal.getsignal(signal.SIGTERM)
    yield run
    signal.signal(signal.SIGTERM, handler)


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def add_game():
    schema.prepare(DATABASE)
    sql = "INSERT INTO sessions (revision, server, channel, status, snapshot) VALUES (1, 1, 1, 'open', '') RETURNING id"
    return query(DATABASE, sql)[0][0]


def backups():
    return sorted(Path("data/backups").iterdir())


def test_a_backup_holds_what_is_committed_and_does_not_wait_for_a_writer(parlour):
    add_game()
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as bot:
        bot.execute("UPDATE sessions SET revision = 2")  # so far, only in the write-ahead log
        bot.executescript("BEGIN IMMEDIATE; UPDATE sessions SET revision = 3")
        assert parlour("backup", "copy #1") == (0, "Saved copy #1 (open games: 1, results: 0).\n")
    assert query("copy #1", "SELECT revision FROM sessions") == [(2,)]
    assert sorted(path.name for path in Path().iterdir()) == ["copy #1", "data"]


def test_a_backup_never_overwrites(parlour):
    add_game()
    Path("notes").write_text("mine")
    status, output = parlour("backup", "notes")
    assert (status, Path("notes").read_text()) == (1, "mine")
    assert "already exists" in output
    assert [parlour("backup")[0], parlour("backup")[0], parlour("backup", "data/backups")[0]] == [0, 0, 0]
    assert len(backups()) == 3


def test_a_backup_goes_into_a_new_folder_and_is_private(parlour):
    add_game()
    parlour("backup", "nightly/")
    [copy] = Path("nightly").iterdir()
    assert os.name != "posix" or copy.stat().st_mode & 0o077 == 0


def test_there_is_no_backup_of_nothing(parlour):
    status, output = parlour("backup")
    assert (status, list(Path().iterdir())) == (1, [])
    assert "no database" in output


def test_a_restore_keeps_what_it_replaces(parlour):
    add_game()
    parlour("backup", "copy.db")
    add_game()
    before = Path("copy.db").read_bytes()
    status, output = parlour("restore", "copy.db")
    [kept] = backups()
    assert (status, backup.inspect(DATABASE).open_games, backup.inspect(kept).open_games) == (0, 1, 2)
    assert str(kept) in output
    assert Path("copy.db").read_bytes() == before


@pytest.mark.parametrize("fate", ["sound", "lost", "text", "cut short", "newer"])
def test_no_game_id_is_used_again_after_a_restore(parlour, fate):
    add_game()
    parlour("backup", "copy.db")
    parlour("restore", "copy.db")
    last = add_game()
    if fate == "lost":
        DATABASE.unlink()
    elif fate == "text":
        DATABASE.write_text("a shopping list\n" * 50)
    elif fate == "cut short":
        os.truncate(DATABASE, 10_000)
    elif fate == "newer":
        query(DATABASE, "PRAGMA user_version = 999")
    spoilt = DATABASE.read_bytes() if fate not in ("sound", "lost") else None
    assert parlour("restore", "copy.db")[0] == 0
    assert add_game() > last
    assert spoilt is None or spoilt in [kept.read_bytes() for kept in backups()]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no database"),
        (lambda copy: copy.write_bytes(b""), "empty"),
        (lambda copy: os.truncate(copy, 10_000), "damaged"),
        (lambda copy: query(copy, "PRAGMA application_id = 7"), "another program's"),
        (lambda copy: query(copy, "PRAGMA user_version = 999"), "newer"),
    ],
)
def test_a_bad_copy_is_not_restored(parlour, spoil, cause):
    add_game()
    parlour("backup", "copy.db")
    spoil(Path("copy.db"))
    before = DATABASE.read_bytes()
    status, output = parlour("restore", "copy.db")
    assert (status, DATABASE.read_bytes()) == (1, before)
    assert cause in output


def follow(advice, parlour):
    assert parlour("restore", re.search(r'`parlour restore "(.+)"`', str(advice))[1])[0] == 0


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: os.truncate(path, 0), lambda path: os.truncate(path, 9000)])
def test_a_lost_database_is_not_begun_afresh_and_its_newest_backup_is_named(parlour, lose):
    add_game()
    parlour("backup", "data/backups/parlour-20200101-000000-automatic.db")
    add_game()
    parlour("backup")
    lose(DATABASE)
    for _ in range(2):
        with pytest.raises(Fatal) as refusal:
            schema.prepare(DATABASE)
    follow(refusal.value, parlour)
    schema.prepare(DATABASE)
    assert backup.inspect(DATABASE).open_games == 2


def test_with_its_backups_moved_away_a_bot_starts_afresh(parlour):
    add_game()
    parlour("backup")
    DATABASE.unlink()
    Path("data/backups").rename("old")
    assert add_game() == 1


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file go")
@pytest.mark.parametrize("fate", ["deleted", "folder deleted", "log deleted", "replaced"])
def test_a_database_that_goes_while_it_is_open_is_rescued(parlour, fate):
    add_game()
    parlour("backup", "copy.db")

    def play():
        with lifeline.held(DATABASE), closing(sqlite3.connect(DATABASE, isolation_level=None)) as bot:
            bot.execute("UPDATE sessions SET channel = 2")
            if fate == "folder deleted":
                shutil.rmtree("data")
            elif fate == "deleted":
                DATABASE.unlink()
            elif fate == "log deleted":
                Path("data/parlour.db-wal").unlink()
            else:
                Path("copy.db").replace(DATABASE)
            bot.execute("UPDATE sessions SET channel = 3")

    with pytest.raises(Fatal, match="while the bot ran") as stop:
        play()
    assert fate != "replaced" or query(DATABASE, "SELECT channel FROM sessions") == [(1,)]
    follow(stop.value, parlour)
    assert query(DATABASE, "SELECT channel FROM sessions") == [(3,)]


OVERWRITINGS = {
    "emptied": lambda: DATABASE.write_bytes(b""),
    "cut short": lambda: os.truncate(DATABASE, 20_000),
    "text": lambda: DATABASE.write_text("a shopping list\n" * 5000),
    "a backup": lambda: shutil.copyfile("copy.db", DATABASE),
    "an earlier run's file": lambda: shutil.copyfile("by-hand.db", DATABASE),
}


def play_until_overwritten(how):
    with lifeline.held(DATABASE) as line, closing(sqlite3.connect(DATABASE, isolation_level=None)) as bot:
        bot.executescript("UPDATE sessions SET channel = 2; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
        assert not line.is_cut()
        bot.execute("UPDATE sessions SET channel = 3")
        assert not line.is_cut()
        OVERWRITINGS[how]()
        assert line.is_cut()


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file go")
@pytest.mark.parametrize("how", OVERWRITINGS)
def test_a_database_that_is_overwritten_while_it_is_open_is_not_played_on(parlour, how):
    add_game()
    parlour("backup", "copy.db")
    parlour("backup")
    shutil.copyfile(DATABASE, "by-hand.db")
    schema.prepare(DATABASE)
    with pytest.raises(Fatal, match="overwritten or damaged while the bot ran") as stop:
        play_until_overwritten(how)
    with pytest.raises(Fatal, match="it has backups"):
        schema.prepare(DATABASE)
    follow(stop.value, parlour)
    assert query(DATABASE, "SELECT channel FROM sessions") == [(1,)]


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file go")
async def test_a_bot_whose_database_is_deleted_stops_and_loses_nothing(discord, tmp_path):
    [ann] = discord.people("Ann")
    async with Process(discord, tmp_path) as bot:
        await bot.connected()
        await ann.slash("hangman start")
        for suffix in ("", "-wal", "-shm"):
            (tmp_path / f"parlour.db{suffix}").unlink()
        assert await bot.ended() == 1
    [copy] = backup_files.copies(tmp_path / "parlour.db", backup_files.RESCUED)
    assert (str(copy.path) in bot.output, "Traceback" in bot.output) == (True, False)
    assert backup.inspect(copy.path).open_games == 1


def test_a_backup_is_found_by_its_name_alone(parlour):
    add_game()
    parlour("backup")
    add_game()
    assert (parlour("restore", backups()[0].name)[0], backup.inspect(DATABASE).open_games) == (0, 1)


def test_the_playgrounds_backup_goes_back_to_the_playground(parlour):
    playground = Path("data/playground/parlour.db")
    schema.prepare(playground)
    assert "--playground" in parlour("backup")[1]
    add_game()
    assert [parlour("backup", "--playground", *target)[0] for target in ([], ["copy.db"])] == [0, 0]
    for arguments in ([str(backup_files.newest(playground))], ["--playground", "copy.db"]):
        playground.unlink()
        assert parlour("restore", *arguments)[0] == 0
        assert (backup.inspect(playground).open_games, backup.inspect(DATABASE).open_games) == (0, 1)


def test_what_a_killed_backup_or_restore_left_goes_when_it_is_old(parlour):
    add_game()
    old = [
        Path("usb/a.db.9t2fvyfs.partial"),
        Path("usb/a.db.9t2fvyfs.partial-journal"),
        Path("data/restoring-sxhooare"),
    ]
    at_work, other = Path("usb/b.db.3pc9xb9i.partial"), Path("usb/film.partial")
    for file in (*old[:2], old[2] / "parlour.db", at_work, other):
        file.parent.mkdir(exist_ok=True)
        file.touch()
    for path in (*old, other):
        os.utime(path, (0, 0))
    parlour("backup", "usb/")
    assert [path for path in (*old, at_work, other) if path.exists()] == [at_work, other]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs root")
def test_what_root_makes_in_the_data_folder_belongs_to_the_bots_user(parlour):
    add_game()
    os.chown("data", 4321, 4321)
    parlour("backup")
    parlour("backup", "own.db")
    DATABASE.write_text("a shopping list\n" * 50)
    parlour("restore", "own.db")
    assert {path.stat().st_uid for path in (DATABASE, Path("data/backups"), *backups())} == {4321}
    assert Path("own.db").stat().st_uid == 0


async def test_a_restore_waits_for_the_bot_to_stop_and_old_boards_do_no_harm(discord, tmp_path):
    async def verb(*arguments):
        async with Process(discord, tmp_path, (*PARLOUR, *arguments)) as process:
            return await process.ended(), process.output

    (ann, bob), [cy] = discord.people("Ann", "Bob"), discord.people("Cy")
    async with Process(discord, tmp_path) as bot:
        await bot.connected()
        await ann.slash("hangman host")
        await ann.dm("otter")
        await bob.press("T")
        assert (await verb("backup", "copy.db"))[0] == 0
        status, output = await verb("restore", "copy.db")
        assert status == 1
        assert "Stop the bot" in output
        await bob.press("E")
        await cy.slash("hangman start")
    assert (await verb("restore", "copy.db"))[0] == 0

    async with Process(discord, tmp_path) as bot:
        await bot.connected()
        forgotten = cy.board
        await cy.slash("hangman start")
        assert "no longer kept" in (await cy.press("E", forgotten)).text
        assert "`_ T T _ _`" in (await bob.slash("game show")).text


async def test_a_restored_race_ends_by_its_deadline_and_later_games_get_new_ids(tmp_path):
    config = Config(data=tmp_path, random_org_url="")
    ann, bob = (replace(caller(name), now=time.time() - 3600) for name in ("Ann", "Bob"))
    async with offline_bot(config) as bot:
        lobby = (await bot.engine.start(MATCH, StartRequest(ann, {"game": "hangman", "rounds": "1"}))).session
        lobby = (await bot.engine.manage(bob, lobby, "join")).session
        await bot.engine.matches.advance(ann, lobby, 0)
        backup.back_up(config.database, tmp_path / "copy.db")
        later = (await bot.engine.start("hangman", StartRequest(caller(channel=1)))).session
    restoring.restore(config.database, tmp_path / "copy.db")

    async with offline_bot(config) as bot:
        await bot.engine.deadlines.serve_due()
        assert (await bot.engine.sessions.get(lobby.id)).status is Status.OVER
        assert (await bot.engine.start("hangman", StartRequest(caller(channel=1)))).session.id > later.id
    assert query(config.database, "SELECT session FROM results") == []  # nobody scored


def test_a_backup_of_the_first_release_is_restored_and_migrated(parlour):
    add_game()
    shutil.copy(ROOT / "tests/releases/1.0.0/parlour.db", "old.db")
    assert parlour("restore", "old.db")[0] == 0
    schema.prepare(DATABASE)
    assert (backup.inspect(DATABASE), schema.is_current(DATABASE)) == (backup.inspect(Path("old.db")), True)


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    def add_migration(sql):
        (tmp_path / "next.sql").write_text(sql)
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "next.sql"])

    add_game()
    return add_migration


def test_a_migration_takes_a_backup_first(upgrade):
    upgrade("DELETE FROM sessions;\n")
    schema.prepare(DATABASE)
    schema.prepare(DATABASE)
    [copy] = backups()
    assert (backup.inspect(copy).open_games, backup.inspect(DATABASE).open_games) == (1, 0)
    assert query(copy, "PRAGMA user_version") == [(len(schema.MIGRATIONS) - 1,)]


def test_there_is_no_migration_without_its_backup(upgrade):
    upgrade("DELETE FROM sessions;\n")
    Path("data/backups").write_text("in the way")
    with pytest.raises(Fatal, match="backups"):
        schema.prepare(DATABASE)
    assert backup.inspect(DATABASE).open_games == 1


KILLED_UPGRADE = """
import os, sys, pathlib
from bot.store import backup_files, schema
schema.MIGRATIONS = [*schema.MIGRATIONS, pathlib.Path("next.sql")]
if sys.argv[1] == "copying":
    os.fsync = lambda *_: os._exit(9)
schema._apply = lambda *_: os._exit(9)
schema.prepare(pathlib.Path("data/parlour.db"))
"""


def test_an_upgrade_that_is_killed_four_times_leaves_one_copy(upgrade):
    upgrade("DELETE FROM sessions;\n")
    for moment in ("migrating", "copying", "migrating", "copying"):
        killed = subprocess.run([sys.executable, "-c", KILLED_UPGRADE, moment], env={"PYTHONPATH": str(ROOT)})
        assert killed.returncode == 9
    schema.prepare(DATABASE)
    [copy] = backups()
    assert backup.inspect(copy).open_games == 1


def test_a_second_upgrade_keeps_the_copy_of_the_first(upgrade, parlour):
    upgrade("DELETE FROM sessions;\n")
    schema.prepare(DATABASE)
    [first] = backups()
    parlour("restore", str(first))
    schema.prepare(DATABASE)
    assert first.exists()


def test_long_work_shows_its_progress(upgrade, monkeypatch, caplog):
    upgrade("WITH RECURSIVE n(i) AS (SELECT 0 UNION SELECT i + 1 FROM n WHERE i < 200000) SELECT count(*) FROM n;\n")
    monkeypatch.setattr(progress, "FIRST_PAUSE", 0.001)
    caplog.set_level(logging.INFO)
    schema.prepare(DATABASE)
    assert "Upgrading, step 1 of 1: " in caplog.text


@pytest.mark.skipif(os.name != "posix", reason="Windows has other permissions")
@pytest.mark.parametrize("before", ["an empty folder", "a database that all could read", "a restore"])
def test_only_its_owner_can_read_the_database_and_its_backups(parlour, before):
    umask = os.umask(0o022)
    Path("data").mkdir()
    shutil.copyfile(ROOT / "tests/releases/1.0.0/parlour.db", DATABASE if "all" in before else "old.db")
    if before == "a restore":
        assert parlour("restore", "old.db")[0] == 0
    else:
        schema.prepare(DATABASE)
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as bot:
        bot.execute("DELETE FROM results")
        assert parlour("backup")[0] == 0
        readable = [
            file for file in [*Path("data").glob("parlour.db-*"), DATABASE, *backups()] if file.stat().st_mode & 0o077
        ]
    os.umask(umask)
    assert readable == []
