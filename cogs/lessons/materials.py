"""Adding a teacher's own words and sentences, one at a time or from a file."""

from pathlib import PurePosixPath
from random import Random

import discord
from msgspec.structs import replace

from bot.chat.responder import Responder
from bot.chat.uploads import read_upload
from bot.play.workers import WorkerPool
from cogs.lessons.content import ContentStore
from games.core import Button, Download, Message, Screen, Style, Text, TextList
from games.core.drawing.colours import SLATE
from games.core.folding import shorten
from games.core.languages import Language
from games.learn import entries, importing, lessons, photos, screen, word_lists
from games.learn.entries import Entry
from games.learn.state import LessonState
from games.learn.word_lists import WordList

FAULTS_SHOWN, ENTRIES_SHOWN = 8, 10


class Materials:
    def __init__(self, content: ContentStore, workers: WorkerPool) -> None:
        self._content = content
        self._workers = workers

    async def add(
        self, responder: Responder, entry: Entry, picture: discord.Attachment | None, language: Language, list_name: str
    ) -> None:
        """Keep one entry, and show it as learners will see it."""
        caller = responder.caller
        [entry] = entries.with_built_in_pictures([entry])
        into = WordList(word_lists.read_name(list_name), language.code) if list_name else None
        photo = None
        if picture:
            photo = await read_upload(self._workers, caller.user, picture, photos.MOST_BYTES, photos.read_photo)
        replaced = await self._content.add(caller, [entry], photo, into)
        lesson = replace(lessons.preview(entry, language.code, Random()), photos={entry.art[0]: photo} if photo else {})
        plan = "pair" if entry.kind == "word" and entry.meaning else entry.kind
        lines = [
            Text("teacher-replaced" if replaced else "teacher-added", text=entry.text),
            Text(f"teacher-{plan}-plan", language=language.name, level=Text(f"learn-level-{lesson.level}")),
        ]
        undo = Button(Text("teacher-remove"), f"teacher:remove:{entry.name}", style=Style.BAD)
        preview = screen.card(LessonState(lesson)).picture
        await responder.send_private(Screen(lines, preview, rows=[[undo]], accent=SLATE))

    async def import_file(
        self, responder: Responder, file: discord.Attachment, language: Language, list_name: str, *, skip_bad: bool
    ) -> None:
        """Import all of a file or none of it, unless the teacher has asked for its bad rows to be skipped."""
        caller = responder.caller
        name = (
            word_lists.read_name(list_name)
            if list_name
            else word_lists.name_for_file(PurePosixPath(file.filename).stem)
        )
        into = WordList(name, language.code)
        found = await read_upload(
            self._workers,
            caller.user,
            file,
            importing.MOST_BYTES,
            lambda data: importing.read_list(data, language.code),
        )
        faults: list[Message] = [Text("teacher-row", row=str(row), fault=fault) for row, fault in found.faults]
        lines: list[Message] = [Text("teacher-not-imported", bad=len(faults), good=len(found.entries))]
        rows = []
        if found.entries and (skip_bad or not faults):
            replaced = await self._content.add(caller, found.entries, into=into)
            lines = _imported(found.entries, replaced, into, language)
            lines += [Text("teacher-skipped", count=len(faults))] if faults else []
            rows = [[Button(Text("teacher-assign-week"), f"teacher:assign:{into.id}", style=Style.MAIN)]]
        full_list = None
        if len(faults) > FAULTS_SHOWN:
            text = await self._workers.run(caller.user, lambda: [responder.translator.plain(fault) for fault in faults])
            full_list = Download("bad-rows.txt", "\n".join(text).encode("utf-8-sig"))
            faults[FAULTS_SHOWN:] = [Text("teacher-more-rows", count=len(faults) - FAULTS_SHOWN)]
        await responder.send_private(Screen([*lines, *faults], download=full_list, rows=rows, accent=SLATE))


def _imported(added: list[Entry], replaced: int, into: WordList, language: Language) -> list[Message]:
    words = sum(entry.kind == "word" for entry in added)
    counts = Text(
        "teacher-imported", words=words, sentences=len(added) - words, replaced=replaced, language=language.name
    )
    sample = [shorten(entry.label, 50) for entry in added[:ENTRIES_SHOWN]]
    if len(added) > ENTRIES_SHOWN:
        sample.append("…")
    return [counts, TextList(tuple(sample), " · "), Text("teacher-in-list", list=into.name)]
