"""`/teacher learners`: adding a class to a teacher's account."""

import asyncio
from collections.abc import Sequence

import discord

from bot.chat.responder import Responder
from bot.chat.uploads import read_upload
from bot.play.workers import WorkerPool
from cogs.lessons.learners import LearnerStore
from games.core import Field, Form, Refusal, Screen, Text, TextList
from games.core.drawing import drawable
from games.core.drawing.colours import SLATE
from games.core.folding import tidy
from games.core.lists.formats import MOST_BYTES
from games.learn.rosters import read_roster

NAMES_FORM = Form(
    Text("teacher-names-form"),
    "teacher:enrol:",
    [Field(Text("teacher-names-form.names"), 4000, Text("teacher-names-form.example"), long=True)],
)


async def enrol_file(
    learners: LearnerStore, responder: Responder, file: discord.Attachment, workers: WorkerPool
) -> None:
    await _enrol(learners, responder, await read_upload(workers, responder.caller.user, file, MOST_BYTES, read_roster))


async def enrol_typed(learners: LearnerStore, responder: Responder, text: str) -> None:
    if not tidy(text):
        raise Refusal(Text("learn-roster-empty"))
    await _enrol(learners, responder, await asyncio.to_thread(read_roster, text.encode("utf-8-sig", "replace")))


async def _enrol(learners: LearnerStore, responder: Responder, nicknames: Sequence[str]) -> None:
    added = await learners.enrol(responder.caller, nicknames)
    account = await learners.on_account(responder.caller)
    everyone = TextList(tuple(f"{one.badge} {one.nickname}" for one in account.values()), " · ")
    news = Text("teacher-enrolled", count=len(added), repeats=len(nicknames) - len(added))
    undrawn = tuple(one.nickname for one in added if not drawable(one.nickname))
    warnings = [Text("teacher-undrawn", names=TextList.at_most(5, undrawn))] if undrawn else []
    await responder.send_private(Screen([news, everyone, *warnings], accent=SLATE))
