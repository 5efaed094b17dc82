"""Files from users."""

import asyncio
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Generic, TypeVar

import discord
from msgspec import Struct

from bot.chat.visit import CALL_SECONDS, UNDELIVERED, Visit
from bot.play.workshop import Workshop
from bot.store import Database, Key, Records
from bot.words import content_language
from games.core import Refusal, Screen, Text, Words
from games.core.folding import fold, shorten, tidy
from games.core.languages import Language

T = TypeVar("T")

NAME_LIMIT = 40


async def read_upload(visit: Visit, file: discord.Attachment, limit: int, read: Callable[[bytes], T]) -> T:
    """Fetch a file of at most `limit` bytes, and `read` it off the event loop, on the sender's account."""
    if file.size > limit:
        raise Refusal(Text("file-too-large", size=-(-file.size // 1000), limit=limit // 1000))

    async def fetch() -> bytes:
        try:
            async with asyncio.timeout(CALL_SECONDS):
                return await file.read()
        except UNDELIVERED:
            raise Refusal(Text("file-unreachable")) from None

    workshop: Workshop = visit.interaction.client.workshop
    content = await workshop.charge(visit.caller.user, fetch)
    return await workshop.run(visit.caller.user, lambda: read(content))


class Accepted(Struct, Generic[T], frozen=True):
    value: T
    report: Words  # what was read, and anything that was left out
    name: str = ""  # if not the file's own


class Library(Generic[T]):
    """A server's own content for a game. It gives `/settings` the commands `add-NOUN` and `remove-NOUN`."""

    MOST = 20

    def __init__(
        self, database: Database, noun: str, kind: type[T], limit: int, read: Callable[[bytes, Language], Accepted[T]]
    ) -> None:
        self.noun, self._limit, self._read = noun, limit, read
        self._records = Records(database, f"library-{noun}", kind)

    async def names(self, server: int) -> list[str]:
        return await self._records.names(server)

    async def get(self, server: int, name: str) -> T | None:
        return await self._records.get(Key(server, name=name))

    async def add(self, visit: Visit, file: discord.Attachment, name: str | None) -> None:
        """Keep a file's content. It replaces anything of the same name."""
        server, language = visit.caller.server, content_language(visit.caller.shared_language)
        accepted = await read_upload(visit, file, self._limit, lambda content: self._read(content, language))
        names = (name or "", accepted.name, PurePosixPath(file.filename).stem.replace("_", " "), self.noun)
        name = shorten(next(tidy(name) for name in names if fold(name)), NAME_LIMIT)
        held = await self.names(server)
        replaced = [old for old in held if fold(old) == fold(name)]
        if len(held) >= self.MOST and not replaced:
            raise Refusal(Text("library-full", most=self.MOST))
        removals: dict[Key, T | None] = {Key(server, name=old): None for old in replaced}
        await self._records.put_all(removals | {Key(server, name=name): accepted.value})
        await visit.tell(
            Screen([Text("library-replaced" if replaced else "library-added", name=name), accepted.report])
        )

    async def remove(self, visit: Visit, typed: str) -> None:
        name = next((name for name in await self.names(visit.caller.server) if fold(name) == fold(typed)), None)
        if name is None:
            raise Refusal(Text("library-unknown"))
        await self._records.put(Key(visit.caller.server, name=name), None)
        await visit.tell(Text("library-removed", name=name))
