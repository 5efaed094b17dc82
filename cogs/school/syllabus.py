"""What a server's teachers have made their own: words, sentences, pictures, and the lessons' names."""

from collections.abc import Iterable, Sequence

from bot.chat.responder import Responder
from bot.i18n import translator
from bot.store import Database, Key, Records
from games.core import Message, Refusal, Text, TextList
from games.core.folding import fold, matching
from games.core.languages import ENGLISH
from games.learn.lessons import title
from games.learn.state import LESSONS, PHOTO, Art, Entry

MOST_ENTRIES, MOST_PHOTOS = 1000, 200


class Syllabus:
    def __init__(self, database: Database) -> None:
        self._entries = Records(database, "learn-entry", Entry)
        self._photos = Records(database, "learn-photo", bytes)  # apart, so that listing the entries stays quick
        self._titles = Records(database, "learn-titles", dict[str, str])

    async def entries(self, server: int) -> list[Entry]:
        """Oldest first."""
        return list((await self._entries.all(server)).values())

    async def add(self, server: int, entries: Sequence[Entry], photo: bytes | None = None) -> int:
        """Keep all of these or none, and return how many replaced an older one. A `photo` is the first one's."""
        old = {entry.name: entry for entry in await self.entries(server)}
        new = {entry.name: entry for entry in entries}
        if len(old | new) > MOST_ENTRIES:
            raise Refusal(Text("teacher-entries-full", most=MOST_ENTRIES, held=len(old)))
        if sum(entry.has_photo for entry in (old | new).values()) > MOST_PHOTOS:
            raise Refusal(Text("teacher-photos-full", most=MOST_PHOTOS))
        if photo:
            await self._photos.put(Key(server, name=entries[0].name), photo)
        await self._entries.put_all({Key(server, name=name): entry for name, entry in new.items()})
        replaced = old.keys() & new.keys()
        await self._photos.put_all({Key(server, name=name): None for name in replaced if not new[name].has_photo})
        return len(replaced)

    async def remove(self, server: int, entry: Entry) -> None:
        await self._entries.put(Key(server, name=entry.name), None)
        await self._photos.put(Key(server, name=entry.name), None)

    async def photos(self, server: int, wanted: Iterable[Art]) -> dict[Art, bytes]:
        found = {art: await self._photos.get(Key(server, name=art.removeprefix(PHOTO))) for art in wanted}
        return {art: photo for art, photo in found.items() if photo}

    async def given_titles(self, server: int) -> dict[str, str]:
        return await self._titles.get(Key(server)) or {}

    async def titles(self, server: int) -> dict[str, Message]:
        given = await self.given_titles(server)
        return {lesson: title(lesson, given.get(lesson, "")) for lesson in LESSONS}

    async def rename(self, responder: Responder, lesson: str, name: str) -> None:
        """Give a lesson a name, or with an empty one give it back its own."""
        server = responder.caller.server
        for other, names in (await self._names(responder)).items():
            if other != lesson and fold(name) in map(fold, names):
                raise Refusal(Text("teacher-name-taken", lesson=title(other)))
        await self._titles.update(Key(server), lambda old: (old or {}) | {lesson: name})

    async def read_lesson(self, responder: Responder, typed: str) -> str:
        """The lesson that was typed, by the teacher's name for it or by its own."""
        found = matching(typed[:100], await self._names(responder))
        if len(found) != 1:
            titles = await self.titles(responder.caller.server)
            raise Refusal(Text("pick-one-of", choices=TextList(tuple(titles.values()), ", ")))
        return found[0]

    async def _names(self, responder: Responder) -> dict[str, list[str]]:
        return {
            lesson: [
                lesson,
                *map(responder.translator.plain, (shown, title(lesson))),
                translator(ENGLISH).plain(title(lesson)),
            ]
            for lesson, shown in (await self.titles(responder.caller.server)).items()
        }
