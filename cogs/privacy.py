"""`/privacy`: what is stored about a person, and having it removed."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from discord import app_commands

from bot.chat.cog import GroupCog, Interaction
from bot.chat.visit import Visit
from bot.play.sitting import SHELF_DAYS
from bot.store.retention import OPEN_DAYS, Retention
from cogs.school.door import Door, teaches
from cogs.school.lock import Lock
from games.core import Button, Download, Screen, Style, Text
from games.core.drawing.colours import BAD, SLATE

LARGEST_PLAIN = 4_000_000  # bytes; Discord takes 10 MB


class Privacy(GroupCog, name="privacy"):
    async def cog_load(self) -> None:
        self.retention = Retention(self.bot.database)
        self.door = Door(Lock(self.bot.database, self.bot.workshop))
        self.bot.router.add("privacy", self.pressed)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        visit, workshop = Visit.of(interaction), self.bot.workshop
        user = visit.caller.user
        rows = await workshop.charge(user, lambda: self.retention.export(user))
        download = await workshop.run(user, lambda: as_file(rows))
        await visit.tell(Screen([policy(), Text("privacy-exported")], download=download, accent=SLATE))

    @app_commands.command()
    async def forget(self, interaction: Interaction) -> None:
        choices = [
            Button(Text("privacy-confirm"), "privacy:forget", style=Style.BAD),
            Button(Text("privacy-keep"), "privacy:keep"),
        ]
        await Visit.of(interaction).tell(Screen([Text("privacy-sure")], rows=[choices], accent=BAD))

    async def pressed(self, visit: Visit, choice: str) -> None:
        if choice == "forget":
            if teaches(visit.caller):  # or a child could be rid of the PIN, and of the class's results
                await self.door.admit(visit)
            await self.bot.workshop.charge(visit.caller.user, lambda: self.erase(visit))
        words = {"forget": Text("privacy-forgotten"), "keep": Text("privacy-kept")}.get(choice, policy())
        await visit.turn_to(Screen([words], accent=SLATE))

    async def erase(self, visit: Visit) -> None:
        caller = visit.caller
        for session in await self.retention.sessions_of(caller.user):
            if session.private or {session.starter, *session.users} == {caller.user}:
                await self.retention.drop_session(session.id)
            else:
                await self.bot.sessions.forget(caller, session)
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
