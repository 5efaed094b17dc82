"""The backups that are made and deleted unasked."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from string import ascii_uppercase
from types import SimpleNamespace

import msgspec
import pytest

from bot.errors import Fatal
from bot.operate.backups import DailyBackups
from bot.play.match.loaded import read_match
from bot.store import backup, backup_files, files, restoring, schema
from tests.support.wire import Process, until


@pytest.fixture
def folder(config):
    schema.prepare(config.database)
    (config.data / "backups").mkdir()
    return config.data / "backups"


def plant(folder, days_ago, ending="-automatic.db"):
    path = folder / f"parlour-{datetime.now() - timedelta(days=days_ago):%Y%m%d-%H%M%S}{ending}"
    path.write_text("a copy")
    return path


def automatic(config):
    return [copy.path for copy in backup_files.copies(config.database, backup_files.AUTOMATIC)]


def test_a_day_has_one_backup_however_often_the_bot_starts(config, folder):
    yesterdays = plant(folder, 1)
    for _ in range(3):
        DailyBackups(config).do_what_is_due()
    [first, todays] = automatic(config)
    assert (first, backup.inspect(todays)) == (yesterdays, (0, 0))


def test_the_last_seven_stay_and_so_does_all_that_the_operator_made(config, folder):
    old = [plant(folder, days) for days in range(10, 0, -1)]
    endings = (".db", "-2.db", "-before-restore.db", "-automatic copy.db", "-automatic.db.gz")
    own = [plant(folder, 400, ending) for ending in endings]
    DailyBackups(config).do_what_is_due()
    assert automatic(config)[:-1] == old[-6:]
    assert all(path.exists() for path in own)


def test_copies_from_a_wrong_clock_neither_stop_nor_push_out_the_real_ones(config, folder):
    real, future = plant(folder, 1), [plant(folder, -days) for days in range(400, 408)]
    DailyBackups(config).do_what_is_due()
    assert (real.exists(), len(automatic(config))) == (True, len(future) + 2)


@pytest.mark.parametrize("kept", [0, 7])
def test_an_upgrades_copy_goes_after_thirty_days(config, folder, kept):
    old, recent = (plant(folder, days, "-before-format-3.db") for days in (31, 29))
    DailyBackups(replace(config, backups=kept)).do_what_is_due()
    assert (old.exists(), recent.exists()) == (False, True)


def test_turning_them_off_makes_none_and_deletes_none(config, folder):
    earlier = plant(folder, 50)
    DailyBackups(replace(config, backups=0)).do_what_is_due()
    assert list(folder.iterdir()) == [earlier]


def test_what_a_kill_left_half_made_is_removed(config, folder):
    plant(folder, 0, "-automatic.db.x1y2.partial")
    DailyBackups(config).do_what_is_due()
    assert list(folder.iterdir()) == automatic(config) != []


def test_one_that_would_fill_the_disk_is_skipped_until_there_is_room(config, folder, monkeypatch, caplog):
    old, backups = [plant(folder, days) for days in range(7, 0, -1)], DailyBackups(config)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=backup.LEAST_SPACE + 1000))
        backups.do_what_is_due()
    assert automatic(config) == old
    assert "was skipped" in backups.problem
    assert backups.problem in caplog.text
    backups.do_what_is_due()
    assert (backups.problem, automatic(config)[:-1]) == ("", old[1:])


@pytest.mark.faulty
def test_a_damaged_database_replaces_no_sound_backup(config, folder):
    old, backups = [plant(folder, days) for days in range(7, 0, -1)], DailyBackups(config)
    config.database.write_bytes(config.database.read_bytes()[:10_000])
    backups.do_what_is_due()
    assert (sorted(folder.iterdir()), "damaged" in backups.problem) == (old, True)


def test_a_copy_that_fails_its_check_never_appears(config, folder):
    def refuse(path):
        raise Fatal("damaged")

    with files.connect(config.database) as source, pytest.raises(Fatal):
        backup_files.write(source, folder / "copy.db", check=refuse)
    assert list(folder.iterdir()) == []


def word_of_the_round(database):
    with closing(sqlite3.connect(database)) as connection:
        [(state,)] = connection.execute(
            "SELECT json_extract(snapshot, '$.state') FROM sessions WHERE json_extract(snapshot, '$.game') = 'match'"
        )
    return msgspec.json.decode(read_match(state.encode()).latest.puzzle.state)["puzzle"]["word"]


@pytest.mark.slow
async def test_an_automatic_backup_from_mid_match_is_restored_and_the_match_is_finished(discord, config):
    async def solve(player, misses=0):
        await player.press("Play", (await player.slash("game show")).messages[0])
        word = word_of_the_round(config.database)
        for guess in (*[letter for letter in ascii_uppercase if letter not in word][:misses], word):
            await player.slash("hangman guess", text=guess)

    ann, bob = discord.people("Ann", "Bob")
    async with Process(discord, config.data, PARLOUR_BACKUPS="0") as bot:
        await bot.connected()
        await ann.slash("match start", game="hangman", rounds=1)
        await bob.press("Join")
        await ann.press("Begin", wait=False)
        await until(lambda: "Play" in ann.board.buttons)
        await solve(ann)
    async with Process(discord, config.data):
        [copy] = await until(lambda: automatic(config))
    for file in config.data.glob("parlour.db*"):
        file.unlink()

    restoring.restore(config.database, copy)
    async with Process(discord, config.data) as bot:
        await bot.connected()
        await solve(bob, misses=1)  # or the quicker of the two would win
        await until(lambda: "Ann wins the match" in ann.board.text)
    assert (backup.inspect(copy).open_games > 0, backup.inspect(config.database).open_games) == (True, 0)
