"""Whoever is forgotten stays forgotten when an older backup is restored."""

import asyncio
import shutil
from datetime import date
from pathlib import Path

import pytest

from bot.app import offline_bot
from bot.config import Config
from bot.operate import upkeep
from bot.play.start import StartRequest
from bot.store import backup_files, forgotten
from bot.store.forgotten import Forgetting
from tests.support.rules import caller

ZEBEDEE, ANN = caller("Zebedee"), caller("Ann")


@pytest.fixture
def config(tmp_path):
    return Config(data=tmp_path / "data", random_org_url="")


def run(config, work):
    async def with_a_bot():
        async with offline_bot(config) as bot:
            return await work(bot.engine)

    return asyncio.run(with_a_bot())


def play_together(config):
    async def play(engine):
        session = (await engine.start("hangman", StartRequest(ANN))).session
        session = (await engine.move(ANN, session, "guess E")).session
        await engine.move(ZEBEDEE, session, "guess ZUGZWANG")

    run(config, play)


def forget(config):
    run(config, lambda engine: engine.personal_data.forget(ZEBEDEE))


def back_up(config, folder):
    upkeep.back_up(config, f"{folder}/", of_playground=False)
    return max(folder.glob("*.db"), key=lambda path: path.stat().st_mtime_ns)


def stored(config):
    return b"".join(path.read_bytes() for path in config.data.glob("parlour.db*"))


@pytest.mark.parametrize("fate", ["sound", "deleted", "damaged", "folder lost"])
def test_a_restore_forgets_them_again(config, tmp_path, fate):
    play_together(config)
    before = back_up(config, tmp_path / "elsewhere")
    assert b"ZUGZWANG" in before.read_bytes()
    forget(config)
    if fate == "deleted":
        config.database.unlink()
    elif fate == "damaged":
        config.database.write_text("a shopping list\n" * 50)
    elif fate == "folder lost":
        back_up(config, tmp_path / "elsewhere")
        shutil.rmtree(config.data)
    upkeep.restore(config, before, of_playground=False)
    assert b"Ann" in stored(config)
    assert not any(trace in stored(config) for trace in (b"Zebedee", b"ZUGZWANG"))


def test_so_does_the_first_start_on_a_backup_that_was_copied_in_by_hand(config, tmp_path):
    play_together(config)
    before = back_up(config, tmp_path / "elsewhere")
    forget(config)
    shutil.copy(before, config.database)
    run(config, lambda _: asyncio.sleep(0))
    assert b"Zebedee" not in stored(config)


def test_what_they_did_afterwards_stays(config, tmp_path):
    before = run(config, lambda _: asyncio.to_thread(back_up, config, tmp_path / "before"))
    forget(config)
    play_together(config)
    upkeep.restore(config, back_up(config, tmp_path / "after"), of_playground=False)
    assert b"ZUGZWANG" in stored(config)
    upkeep.restore(config, before, of_playground=False)
    play_together(config)
    run(config, lambda _: asyncio.sleep(0))
    assert b"ZUGZWANG" in stored(config)


def test_someone_who_is_forgotten_twice_is_listed_once_and_goes_from_a_backup_made_in_between(config, tmp_path):
    forget(config)
    play_together(config)
    between = back_up(config, tmp_path / "elsewhere")
    forget(config)
    assert len(forgotten.listed(backup_files.folder(config.database))) == 1
    upkeep.restore(config, between, of_playground=False)
    assert b"Zebedee" not in stored(config)


def test_the_playground_has_a_list_of_its_own(config, tmp_path):
    playground = Config(data=config.playground, random_org_url="")
    play_together(config)
    play_together(playground)
    bots, playgrounds = (back_up(each, backup_files.folder(each.database)) for each in (config, playground))
    forget(playground)
    for copy in (bots, playgrounds):
        upkeep.restore(config, copy, of_playground=False)
    assert (b"Zebedee" in stored(config), b"Zebedee" in stored(playground)) == (True, False)


@pytest.mark.faulty
def test_they_are_forgotten_even_if_it_cannot_be_listed(config, caplog):
    play_together(config)
    backup_files.folder(config.database).touch()
    forget(config)
    assert b"Zebedee" not in stored(config)
    assert "would bring them back" in caplog.text


def test_the_list_keeps_a_year_and_whatever_a_backup_may_hold(config):
    backups = backup_files.folder(config.database)
    days = ["2001-01-01", "2003-01-01", date.today().isoformat()]
    for day in days:
        forgotten.add(backups, Forgetting.of(1)._replace(day=day))
    (copy := Path(backups, "parlour-20020101-120000.db")).touch()
    forgotten.remove_old(config.database)
    assert sorted(each.day for each in forgotten.listed(backups)) == days[1:]
    copy.unlink()
    forgotten.remove_old(config.database)
    assert [each.day for each in forgotten.listed(backups)] == days[2:]
