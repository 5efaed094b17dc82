"""`/privacy`: what is stored about a person, and having it removed."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from discord import app_commands

from bot.chat.cog import GroupCog, Interaction
from bot.chat.responder import Responder
from bot.play.loaded_game import SHELF_DAYS
from bot.store.retention import OPEN_DAYS, Retention
from cogs.school.door import Door, teaches
from cogs.school.lock import Lock
from games.core import Button, Download, Screen, Style, Text
from games.core.drawing.colours import BAD, SLATE

LARGEST_PLAIN = 4_000_000  # bytes; Discord takes 10 MB


class Privacy(GroupCog, name="privacy"):
    async def cog_load(self) -> None:
        self.retention = Retention(self.bot.database)
        self.door = Door(Lock(self.bot.database, self.bot.workers))
        self.bot.router.add("privacy", self.pressed)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        responder, workers = Responder.of(interaction), self.bot.workers
        user = responder.caller.user
        rows = await workers.run_async(user, lambda: self.retention.export(user))
        download = await workers.run(user, lambda: as_file(rows))
        await responder.send_private(Screen([policy(), Text("privacy-exported")], download=download, accent=SLATE))

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        choices = [
            Button(Text("privacy-confirm"), "privacy:forget", style=Style.BAD),
            Button(Text("privacy-keep"), "privacy:keep"),
        ]
        await Responder.of(interaction).send_private(Screen([Text("privacy-sure")], rows=[choices], accent=BAD))

    async def pressed(self, responder: Responder, choice: str) -> None:
        if choice == "forget":
            if teaches(responder.caller):  # or a child could be rid of the PIN, and of the class's results
                await self.door.admit(responder)
            await self.bot.workers.run_async(responder.caller.user, lambda: self.erase(responder))
        words = {"forget": Text("privacy-forgotten"), "keep": Text("privacy-kept")}.get(choice, policy())
        await responder.edit_or_send_private(Screen([words], accent=SLATE))

    async def erase(self, responder: Responder) -> None:
        caller = responder.caller
        for session in await self.retention.sessions_of(caller.user):
            if session.private or {session.starter, *session.users} == {caller.user}:
                await self.retention.drop_session(session.id)
            else:
                await self.bot.service.forget(caller, session)
        await self.retention.drop_user(caller.user)


def policy() -> Text:
    return Text("privacy-policy", closed=SHELF_DAYS, open=OPEN_DAYS)


def as_file(rows: object) -> Download:
    content = msgspec.json.format(msgspec.json.encode(rows))
    if len(content) <= LARGEST_PLAIN:
        return Download("parlour-data.json", content)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("parlour-data.json", content)
    return Download("parlour-data.zip", packed.getvalue())
