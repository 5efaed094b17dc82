"""`/teacher`. Discord cannot keep a command to a role of the bot's choosing, so everything here passes the `Door`."""

import discord
from discord import app_commands

from bot.chat.cog import Choices, GroupCog, Interaction, choices
from bot.chat.options import suggest
from bot.chat.responder import Responder
from bot.i18n import content_language
from bot.store import Key
from cogs.school.door import Door
from cogs.school.lock import Lock
from cogs.school.materials import Materials, entry_label
from cogs.school.register import OWN_CHOICE, Register, read_nicknames
from cogs.school.reports import Reports, full_name, reference
from cogs.school.syllabus import Syllabus
from games.core import Field, Form, Message, Refusal, Screen, Text, TextList
from games.core.drawing import drawable
from games.core.drawing.colours import SLATE
from games.core.folding import fold, matching, tidy
from games.core.languages import LANGUAGES
from games.learn.lessons import title
from games.learn.state import LEVELS

TITLE_LIMIT = 30
NAMES_FORM = Form(
    Text("teacher-names-form"),
    "teacher:enrol:",
    [Field(Text("teacher-names-form.names"), 2000, Text("teacher-names-form.example"), long=True)],
)


class Teacher(GroupCog, name="teacher"):
    async def cog_load(self) -> None:
        self.register, self.syllabus = Register(self.bot.database), Syllabus(self.bot.database)
        self.door = Door(Lock(self.bot.database, self.bot.workers))
        self.reports = Reports(self.register, self.syllabus, self.bot.workers)
        self.materials = Materials(self.syllabus)
        self.bot.router.add("teacher", self.pressed)
        self.bot.router.add("teacher-unlock", self.door.unlock)
        self.bot.router.add("teacher-pin", self.door.change_pin)

    async def admit(self, interaction: Interaction) -> Responder:
        return await self.door.admit(Responder.of(interaction))

    async def pressed(self, responder: Responder, address: str) -> None:
        await self.door.admit(responder)
        match address.split(":", 1):
            case ["class", page]:
                await self.reports.of_class(responder, page)
            case ["learner", who]:
                await self.reports.of_learner(responder, who)
            case ["csv", who]:
                await self.reports.download(responder, who)
            case ["remove", name]:
                await self.materials.remove(responder, name)
            case ["enrol", _]:
                await self.enrol(responder, "".join(responder.form_values))
            case _:
                raise Refusal(Text("button-unknown"))

    @app_commands.command()
    async def progress(self, interaction: Interaction, learner: str | None = None) -> None:
        responder = await self.admit(interaction)
        if learner is None:
            await self.reports.of_class(responder)
        else:
            await self.reports.of_learner(responder, reference((await self.read_learner(responder, learner))[0]))

    @app_commands.command()
    async def learners(self, interaction: Interaction, names: str | None = None) -> None:
        responder = await self.admit(interaction)
        await (responder.open_form(NAMES_FORM) if names is None else self.enrol(responder, names))

    async def enrol(self, responder: Responder, pasted: str) -> None:
        server, user = responder.caller.server, responder.caller.user
        nicknames = read_nicknames(pasted)
        added = await self.register.enrol(server, user, nicknames)
        everyone = tuple(f"{one.badge} {one.nickname}" for one in await self.register.on_account(server, user))
        news = Text("teacher-enrolled", count=len(added), repeats=len(nicknames) - len(added))
        undrawn = tuple(one.nickname for one in added if not drawable(one.nickname))
        warnings = [Text("teacher-undrawn", names=TextList.at_most(5, undrawn))] if undrawn else []
        await responder.send_private(Screen([news, TextList(everyone, " · "), *warnings], accent=SLATE))

    @app_commands.command()
    @choices("level", "learn-level", (*LEVELS, OWN_CHOICE))
    async def level(self, interaction: Interaction, level: str, learner: str | None = None) -> None:
        responder = await self.admit(interaction)
        key, name = (None, "") if learner is None else await self.read_learner(responder, learner)
        await self.register.set_level(responder.caller.server, level, key)
        news = "teacher-level-set" if key else "teacher-level-set-all"
        await responder.send_private(Text(news, name=name, level=Text(f"learn-level-{level}")))

    @app_commands.command(name="add-word")
    @choices("language", "language", LANGUAGES)
    async def add_word(
        self, interaction: Interaction, word: str, emoji: str = "", picture: discord.Attachment | None = None,
        language: str = "",
    ) -> None:  # fmt: skip
        responder = await self.admit(interaction)
        await self.materials.add(
            responder, "word", word, emoji, picture, content_language(language or responder.caller.language)
        )

    @app_commands.command(name="add-sentence")
    async def add_sentence(
        self, interaction: Interaction, sentence: str, emoji: str = "", picture: discord.Attachment | None = None
    ) -> None:
        responder = await self.admit(interaction)
        await self.materials.add(
            responder, "sentence", sentence, emoji, picture, content_language(responder.caller.language)
        )

    @app_commands.command(name="import")
    @app_commands.rename(skip_bad_rows="skip-bad-rows")
    @choices("language", "language", LANGUAGES)
    async def import_list(
        self, interaction: Interaction, file: discord.Attachment, language: str = "", skip_bad_rows: bool = False
    ) -> None:
        responder = await self.admit(interaction)
        await self.materials.bring_in(
            responder, file, content_language(language or responder.caller.language), skip_bad_rows
        )

    @app_commands.command()
    async def remove(self, interaction: Interaction, item: str) -> None:
        responder = await self.admit(interaction)
        names: dict[Key | str, list[str]] = {
            entry.name: [entry.name, entry.text, entry_label(entry)]
            for entry in await self.syllabus.entries(responder.caller.server)
        }
        learners = {key: one for key, one in (await self.register.progress(responder.caller)).items() if key.name}
        names |= {
            key: [reference(key), one.name, responder.translator.plain(full_name(one))] for key, one in learners.items()
        }
        # Nothing is removed on a part of its name.
        found = [thing for thing, known in names.items() if fold(item[:200]) in map(fold, known)]
        if len(found) != 1:
            raise Refusal(Text("teacher-which" if found else "teacher-item-unknown"))
        if isinstance(thing := found[0], str):
            await self.materials.remove(responder, thing)
        else:
            await self.register.remove(thing)
            await responder.send_private(Text("teacher-learner-removed", name=learners[thing].name))

    @app_commands.command()
    async def rename(
        self, interaction: Interaction, game: str, name: app_commands.Range[str, 1, TITLE_LIMIT] | None = None
    ) -> None:
        responder = await self.admit(interaction)
        lesson, given = await self.syllabus.read_lesson(responder, game), tidy(name or "")
        await self.syllabus.rename(responder, lesson, given)
        await responder.send_private(
            Text("teacher-renamed" if given else "teacher-unnamed", lesson=title(lesson), name=given)
        )

    @app_commands.command()
    async def pin(self, interaction: Interaction, reset: discord.User | None = None) -> None:
        responder = Responder.of(interaction)
        await (self.door.change_pin(responder) if reset is None else self.door.reset_pin(responder, reset.id))

    @app_commands.command()
    async def unlock(self, interaction: Interaction) -> None:
        await self.door.unlock(Responder.of(interaction))

    @progress.autocomplete("learner")
    @level.autocomplete("learner")
    async def suggest_learner(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        if not await self.door.is_open(responder.caller):
            return []
        learners = await self.register.progress(responder.caller)
        return suggest(responder, typed, {reference(key): full_name(one) for key, one in learners.items()})

    @remove.autocomplete("item")
    async def suggest_item(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        if not await self.door.is_open(responder.caller):
            return []
        entries, learners = (
            await self.syllabus.entries(responder.caller.server),
            await self.register.progress(responder.caller),
        )
        offered: dict[str, Message] = {entry.name: entry_label(entry) for entry in reversed(entries)}
        return suggest(
            responder, typed, offered | {reference(key): full_name(one) for key, one in learners.items() if key.name}
        )

    @rename.autocomplete("game")
    async def suggest_lesson(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        if not await self.door.is_open(responder.caller):
            return []
        return suggest(responder, typed, await self.syllabus.titles(responder.caller.server))

    async def read_learner(self, responder: Responder, typed: str) -> tuple[Key, Message]:
        learners = await self.register.progress(responder.caller)
        names = {key: [one.name, responder.translator.plain(full_name(one))] for key, one in learners.items()}
        found = [key for key in learners if reference(key) == typed] or matching(typed[:100], names)
        if len(found) != 1:
            raise Refusal(Text("teacher-which" if found else "teacher-learner-unknown"))
        return found[0], full_name(learners[found[0]])
