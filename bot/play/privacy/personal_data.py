"""Exporting what is stored about a person, and forgetting them."""

import asyncio
import io
import logging
from contextlib import suppress
from functools import partial
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.play.place import Caller, Place, Places
from bot.play.privacy.replay_guard import ReplayGuard
from bot.play.repository import Repository
from bot.play.times import DAY, HOUR
from bot.play.workers import WorkerPool
from bot.store import Database, Execute, Key, Records, Session, SessionStore, Status, backup_files, forgotten
from bot.store.blobs import Blobs
from bot.store.forgotten import Forgetting
from bot.store.retention import Retention
from bot.store.session import CutShort
from games.core import Download, Refusal

log = logging.getLogger(__name__)

LARGEST_PLAIN = 4_000_000  # bytes; Discord takes 10 MB
VACUUM_SECONDS = DAY - HOUR / 2  # the least between two of a large database, which holds up every move for seconds


class Vacuum(Struct, frozen=True):
    at: float = 0
    forgettings: int = 0  # how many had been carried out by then


class PersonalData:
    def __init__(self, database: Database, repository: Repository, workers: WorkerPool) -> None:
        self._database = database
        self._repository = repository
        self._workers = workers
        self._store = SessionStore(database)
        self._places = Places(database)
        self._retention = Retention(database)
        self._guard = ReplayGuard(database)
        self._backups = backup_files.folder(database.path)
        self._carried_out = Records(database, "forgetting-done", bool)  # named by a `Forgetting.salt`
        self._last_vacuum = Records(database, "last-vacuum", Vacuum)

    async def export(self, caller: Caller) -> Download:
        rows = await self._workers.run_async(caller.user, partial(self._export, caller))
        return await self._workers.run(caller.user, partial(_as_file, rows))

    async def _export(self, caller: Caller) -> object:
        """Of a game it gives the caller's own part, as its state may hold another's secret."""
        user = caller.user
        games = [
            {name: getattr(session, name) for name in ("id", "game", "server", "channel", "status", "moved_at")}
            | {"started_by_you": session.starter == user, "your_name": session.name_of(user)}
            | {"you_wrote": await self._written_in(session, caller)}
            for session in await self._retention.sessions_of(user)
        ]
        return await self._retention.export(user) | {"sessions": games}

    async def _written_in(self, session: Session, caller: Caller) -> list[str]:
        await asyncio.sleep(0)  # so that hundreds of games do not hold up a move
        try:
            return list(
                filter(None, self._repository.load(self._database.read_now, session, caller).written_by(caller.user))
            )
        except Refusal:
            return []

    async def forget(self, caller: Caller) -> None:
        """Delete the caller's own games and rows. Games with others go on, without their id, name or words."""
        await self._workers.run_async(caller.user, partial(self._forget, caller.user, caller.now))
        forgetting = Forgetting.of(caller.user)
        await self._carried_out.put(Key(name=forgetting.salt), True)
        try:
            await asyncio.to_thread(forgotten.add_latest, self._backups, forgetting, caller.user)
        except OSError as error:
            log.error("Someone is forgotten, but restoring an older backup would bring them back: %s", error)
        if self._database.is_small():  # a large one waits for `vacuum_if_due`
            await self._database.vacuum()
        else:
            await self._database.empty_log()

    async def vacuum_if_due(self, now: float) -> None:
        """Wipe the file's unused bytes, if anyone has been forgotten since that was last done."""
        last = await self._last_vacuum.get(Key()) or Vacuum()
        forgettings = len(await self._carried_out.names(server=0))
        is_due = forgettings != last.forgettings and abs(now - last.at) > VACUUM_SECONDS  # a clock can be set back
        if is_due and await self._database.vacuum():
            await self._last_vacuum.put(Key(), Vacuum(now, forgettings))

    async def forget_again(self, now: float) -> None:
        """Forget those who asked for it after this database was backed up."""
        listed = forgotten.listed(self._backups)  # first, since another process may be adding to both
        done = set(await self._carried_out.names(server=0))
        if not (missed := [each for each in listed if each.salt not in done]):
            return
        users = [user for user in await self._retention.users() if any(each.is_of(user) for each in missed)]
        for user in users:
            await self._forget(user, now)
        await self._carried_out.put_all({Key(name=each.salt): True for each in missed})
        if users:
            await self._database.vacuum()
            log.info("People who were forgotten after this backup was made, and are forgotten again: %d", len(users))

    async def _forget(self, user: int, now: float) -> None:
        for session in await self._retention.sessions_of(user):
            if session.daily:
                await self._guard.bar_daily(user, session)
            is_alone = {session.starter, *session.users} == {user} and not session.parent
            if session.private or is_alone:
                await self._retention.drop_session(session.id)
            else:
                mark = await self._guard.mark(user, session)
                place = await self._places.of(session, now)
                await self._database.transact(
                    partial(self._remove_in, id=session.id, user=user, mark=mark, place=place)
                )
        await self._retention.drop_user(user)

    def _remove_in(self, execute: Execute, *, id: int, user: int, mark: str, place: Place) -> None:
        before = self._store.get_in(execute, id)
        if before is None:
            return
        session = before
        is_host = session.table.host is not None and session.starter == user
        if not is_host:
            with suppress(Refusal):  # this version cannot open the game
                loaded = self._repository.load(execute, session, place)
                loaded.forget(user)
                session = self._repository.save_in(execute, loaded)
        nameless = session.without(user)
        if is_host:
            nameless = nameless.erased(CutShort.CALLED_OFF)
        elif session.status is not Status.OVER and user in session.users:
            nameless = replace(nameless, barred=(*session.barred, mark))
        saved = self._store.put_in(execute, nameless, session)
        Blobs(execute).keep_in(execute, saved, session)
        if before.status is not Status.OVER and not session.parent:
            self._repository.show_soon_in(execute, saved, place.now)


def _as_file(rows: object) -> Download:
    content = msgspec.json.format(msgspec.json.encode(rows))
    if len(content) <= LARGEST_PLAIN:
        return Download("parlour-data.json", content)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("parlour-data.json", content)
    return Download("parlour-data.zip", packed.getvalue())
