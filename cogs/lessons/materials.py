"""Adding one word or sentence of a teacher's own."""

from random import Random

import discord
from msgspec.structs import replace

from bot.chat.responder import Responder
from bot.chat.uploads import read_upload
from bot.i18n import content_language
from bot.play.workers import WorkerPool
from cogs.lessons.content import ContentStore
from games.core import Button, Refusal, Screen, Style, Text
from games.core.drawing.colours import SLATE
from games.core.lists import PHOTO, Entry
from games.core.lists.model import photo_picture
from games.learn import entries, lessons, photos, screen, word_lists
from games.learn.state import LessonState


class Materials:
    def __init__(self, content: ContentStore, workers: WorkerPool) -> None:
        self._content = content
        self._workers = workers

    async def add(
        self, responder: Responder, typed: Entry, picture: discord.Attachment | None, list_name: str, code: str = ""
    ) -> None:
        """Keep one entry, and show it as learners will see it."""
        caller = responder.caller
        if typed.picture and picture:
            raise Refusal(Text("teacher-emoji-or-picture"))
        if typed.has_photo:
            raise Refusal(Text("learn-entry-not-emoji", text=PHOTO))
        language = content_language(code or caller.language)
        list_name = list_name and word_lists.read_name(list_name)
        photo = None
        if picture:
            photo = await read_upload(self._workers, caller.user, picture, photos.MOST_BYTES, photos.read_photo)
            typed = replace(typed, picture=photo_picture(photo))
        [entry] = entries.with_built_in_pictures([entries.read_entry(typed, language.code)], language.code)
        word_list, entry, replaced = await self._content.add(caller, entry, language.code, list_name, photo)
        taught = entries.for_lesson(entry, language.code)
        lesson = replace(
            lessons.preview(taught, language.code, Random()), photos={entry.picture: photo} if photo else {}
        )
        plan = "pair" if taught.kind == "word" and taught.meaning else taught.kind
        lines = [
            Text("teacher-replaced" if replaced else "teacher-added", text=entry.term),
            Text(f"teacher-{plan}-plan", language=language.name, level=Text(f"learn-level-{lesson.level}")),
        ]
        address = f"teacher:remove:{word_list.id}/{entries.reference(entry)}"
        undo = Button(Text("teacher-remove"), address, style=Style.BAD)
        preview = screen.card(LessonState(lesson)).picture
        await responder.send_private(Screen(lines, preview, rows=[[undo]], accent=SLATE))
