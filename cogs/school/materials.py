"""Adding a teacher's own words and sentences, one at a time or from a file."""

from random import Random
from typing import Literal

import discord

from bot.chat.responder import Responder
from bot.chat.uploads import read_upload
from cogs.school.syllabus import Syllabus
from games.core import Button, Download, Message, Refusal, Screen, Style, Text, TextList
from games.core.drawing.colours import SLATE
from games.core.languages import Language
from games.learn import entries, lessons, photos, screen
from games.learn.state import Desk, Entry

LIST_BYTES = 200_000
FAULTS_SHOWN, ENTRIES_SHOWN = 8, 10


def entry_label(entry: Entry) -> str:
    picture = "📷" if entry.has_photo else "".join(entry.art)
    return f"{picture} {entry.text}" + (f" ({entry.language})" if entry.language else "")


class Materials:
    def __init__(self, syllabus: Syllabus) -> None:
        self._syllabus = syllabus

    async def add(
        self, responder: Responder, kind: Literal["word", "sentence"], text: str, emoji: str,
        picture: discord.Attachment | None, language: Language,
    ) -> None:  # fmt: skip
        if emoji and picture:
            raise Refusal(Text("teacher-emoji-or-picture"))
        entry = entries.read_entry(kind, text, None if picture else emoji, language.code)
        photo = (
            await read_upload(
                responder.interaction.client.workers,
                responder.caller.user,
                picture,
                photos.MOST_BYTES,
                photos.read_photo,
            )
            if picture
            else None
        )
        replaced = await self._syllabus.add(responder.caller.server, [entry], photo)
        lesson = lessons.preview(entry, language, photo, Random())
        level = Text(f"learn-level-{lesson.level}")
        lines = [
            Text("teacher-replaced" if replaced else "teacher-added", text=entry.text),
            Text(f"teacher-{kind}-plan", language=language.name, level=level),
        ]
        undo = Button(Text("teacher-remove"), f"teacher:remove:{entry.name}", style=Style.BAD)
        await responder.send_private(Screen(lines, screen.card(Desk(lesson)).picture, rows=[[undo]], accent=SLATE))

    async def remove(self, responder: Responder, name: str) -> None:
        server = responder.caller.server
        entry = next((entry for entry in await self._syllabus.entries(server) if entry.name == name), None)
        if entry is None:
            raise Refusal(Text("teacher-item-unknown"))
        await self._syllabus.remove(server, entry)
        await responder.edit_or_send_private(Screen([Text("teacher-removed", text=entry.text)], accent=SLATE))

    async def bring_in(
        self, responder: Responder, file: discord.Attachment, language: Language, skip_bad: bool
    ) -> None:
        """Import all of a file or none of it, unless the teacher has asked for its bad rows to be skipped."""
        found = await read_upload(
            responder.interaction.client.workers,
            responder.caller.user,
            file,
            LIST_BYTES,
            lambda content: entries.read_list(content, language.code),
        )
        faults: list[Message] = [Text("teacher-row", row=str(row), fault=fault) for row, fault in found.faults]
        if found.entries and (skip_bad or not faults):
            lines = _imported(found.entries, await self._syllabus.add(responder.caller.server, found.entries), language)
            lines += [Text("teacher-skipped", count=len(faults))] if faults else []
        else:
            lines = [Text("teacher-not-imported", bad=len(faults), good=len(found.entries))]
        full_list = None
        if len(faults) > FAULTS_SHOWN:
            full_list = Download("bad-rows.txt", "\n".join(map(responder.translator.plain, faults)).encode("utf-8-sig"))
            faults[FAULTS_SHOWN:] = [Text("teacher-more-rows", count=len(faults) - FAULTS_SHOWN)]
        await responder.send_private(Screen([*lines, *faults], download=full_list, accent=SLATE))


def _imported(added: list[Entry], replaced: int, language: Language) -> list[Message]:
    words = sum(entry.kind == "word" for entry in added)
    sample = TextList((*map(entry_label, added[:ENTRIES_SHOWN]), *["…"] * (len(added) > ENTRIES_SHOWN)), " · ")
    counts = Text(
        "teacher-imported", words=words, sentences=len(added) - words, replaced=replaced, language=language.name
    )
    return [counts, sample]
