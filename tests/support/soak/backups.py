"""Backups that are made during play. Each must restore, open, and hold all that was shown before it was begun."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.app import offline_bot
from bot.config import Config
from bot.store import backup, backup_files, restoring
from games.core import Refusal


class Backups:
    """Some are made as `parlour backup` does. The bot makes the others, since its daily one is always taken away."""

    def __init__(self, database, ledger, events):
        self._database, self._ledger, self._events = database, ledger, events
        self._promises = {backup_files.AUTOMATIC: ({}, {}, {})}  # by occasion

    async def take(self):
        self._promises[""] = self._ledger.promises()
        await asyncio.to_thread(backup.back_up, self._database, backup_files.fresh_path(self._database))

    async def check(self):
        for _, occasion, path in backup_files.copies(self._database):
            faults = await self._faults_of(path, self._promises[occasion])
            self._ledger.expect("a backup is whole", not faults, path.name, *faults[:3])
            self._events[f"{occasion or 'requested'} backups"] += 1
            self._promises[occasion] = self._ledger.promises()
            path.unlink()

    async def _faults_of(self, path, promises):
        with closing(sqlite3.connect(path, isolation_level=None)) as copy:
            ledger = self._ledger.of_copy(copy, promises)
            ledger.audit(whole=True)
        with tempfile.TemporaryDirectory() as folder:
            config = Config(data=Path(folder), random_org_url="")
            restoring.restore(config.database, path)
            async with offline_bot(config) as bot:
                await _load_open_games(bot.engine, ledger)
                await ledger.check_totals(bot)
        return ledger.faults


async def _load_open_games(engine, ledger):
    for (id,) in await engine.database.read("SELECT id FROM sessions WHERE status = 'open'"):
        try:
            session = await engine.sessions.get(id)
            engine.load(session, await engine.places.of(session, session.moved_at))
        except Refusal as refusal:
            ledger.expect("an open game loads", False, id, refusal.reason)
