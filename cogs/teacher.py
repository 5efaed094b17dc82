"""`/teacher`. Discord cannot keep a command to a role of the bot's choosing, so everything here passes the `Door`."""

import discord
from discord import app_commands

from bot.chat.cog import Choices, GroupCog, Interaction, choices
from bot.chat.pickers import suggest
from bot.chat.visit import Visit
from bot.store import Key
from bot.words import content_language
from cogs.school.door import Door
from cogs.school.lock import Lock
from cogs.school.materials import Materials, entry_label
from cogs.school.register import OWN_CHOICE, Register, read_nicknames
from cogs.school.reports import Reports, full_name, reference
from cogs.school.syllabus import Syllabus
from games.core import Field, Form, Refusal, Screen, Series, Text, Words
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
        self.door = Door(Lock(self.bot.database, self.bot.workshop))
        self.reports = Reports(self.register, self.syllabus, self.bot.workshop)
        self.materials = Materials(self.syllabus)
        self.bot.router.add("teacher", self.pressed)
        self.bot.router.add("teacher-unlock", self.door.unlock)
        self.bot.router.add("teacher-pin", self.door.change_pin)

    async def admit(self, interaction: Interaction) -> Visit:
        return await self.door.admit(Visit.of(interaction))

    async def pressed(self, visit: Visit, address: str) -> None:
        await self.door.admit(visit)
        match address.split(":", 1):
            case ["class", page]:
                await self.reports.of_class(visit, page)
            case ["learner", who]:
                await self.reports.of_learner(visit, who)
            case ["csv", who]:
                await self.reports.download(visit, who)
            case ["remove", name]:
                await self.materials.remove(visit, name)
            case ["enrol", _]:
                await self.enrol(visit, "".join(visit.answers))
            case _:
                raise Refusal(Text("button-unknown"))

    @app_commands.command()
    async def progress(self, interaction: Interaction, learner: str | None = None) -> None:
        visit = await self.admit(interaction)
        if learner is None:
            await self.reports.of_class(visit)
        else:
            await self.reports.of_learner(visit, reference((await self.read_learner(visit, learner))[0]))

    @app_commands.command()
    async def learners(self, interaction: Interaction, names: str | None = None) -> None:
        visit = await self.admit(interaction)
        await (visit.ask(NAMES_FORM) if names is None else self.enrol(visit, names))

    async def enrol(self, visit: Visit, pasted: str) -> None:
        server, user = visit.caller.server, visit.caller.user
        nicknames = read_nicknames(pasted)
        added = await self.register.enrol(server, user, nicknames)
        everyone = tuple(f"{one.badge} {one.nickname}" for one in await self.register.on_account(server, user))
        news = Text("teacher-enrolled", count=len(added), repeats=len(nicknames) - len(added))
        undrawn = tuple(one.nickname for one in added if not drawable(one.nickname))
        warnings = [Text("teacher-undrawn", names=Series.at_most(5, undrawn))] if undrawn else []
        await visit.tell(Screen([news, Series(everyone, " · "), *warnings], accent=SLATE))

    @app_commands.command()
    @choices("level", "learn-level", (*LEVELS, OWN_CHOICE))
    async def level(self, interaction: Interaction, level: str, learner: str | None = None) -> None:
        visit = await self.admit(interaction)
        key, name = (None, "") if learner is None else await self.read_learner(visit, learner)
        await self.register.set_level(visit.caller.server, level, key)
        news = "teacher-level-set" if key else "teacher-level-set-all"
        await visit.tell(Text(news, name=name, level=Text(f"learn-level-{level}")))

    @app_commands.command(name="add-word")
    @choices("language", "language", LANGUAGES)
    async def add_word(
        self, interaction: Interaction, word: str, emoji: str = "", picture: discord.Attachment | None = None,
        language: str = "",
    ) -> None:  # fmt: skip
        visit = await self.admit(interaction)
        await self.materials.add(
            visit, "word", word, emoji, picture, content_language(language or visit.caller.language)
        )

    @app_commands.command(name="add-sentence")
    async def add_sentence(
        self, interaction: Interaction, sentence: str, emoji: str = "", picture: discord.Attachment | None = None
    ) -> None:
        visit = await self.admit(interaction)
        await self.materials.add(visit, "sentence", sentence, emoji, picture, content_language(visit.caller.language))

    @app_commands.command(name="import")
    @app_commands.rename(skip_bad_rows="skip-bad-rows")
    @choices("language", "language", LANGUAGES)
    async def import_list(
        self, interaction: Interaction, file: discord.Attachment, language: str = "", skip_bad_rows: bool = False
    ) -> None:
        visit = await self.admit(interaction)
        await self.materials.bring_in(visit, file, content_language(language or visit.caller.language), skip_bad_rows)

    @app_commands.command()
    async def remove(self, interaction: Interaction, item: str) -> None:
        visit = await self.admit(interaction)
        names: dict[Key | str, list[str]] = {
            entry.name: [entry.name, entry.text, entry_label(entry)]
            for entry in await self.syllabus.entries(visit.caller.server)
        }
        learners = {key: one for key, one in (await self.register.progress(visit.caller)).items() if key.name}
        names |= {key: [reference(key), one.name, visit.voice.plain(full_name(one))] for key, one in learners.items()}
        # Nothing is removed on a part of its name.
        found = [thing for thing, known in names.items() if fold(item[:200]) in map(fold, known)]
        if len(found) != 1:
            raise Refusal(Text("teacher-which" if found else "teacher-item-unknown"))
        if isinstance(thing := found[0], str):
            await self.materials.remove(visit, thing)
        else:
            await self.register.remove(thing)
            await visit.tell(Text("teacher-learner-removed", name=learners[thing].name))

    @app_commands.command()
    async def rename(
        self, interaction: Interaction, game: str, name: app_commands.Range[str, 1, TITLE_LIMIT] | None = None
    ) -> None:
        visit = await self.admit(interaction)
        lesson, given = await self.syllabus.read_lesson(visit, game), tidy(name or "")
        await self.syllabus.rename(visit, lesson, given)
        await visit.tell(Text("teacher-renamed" if given else "teacher-unnamed", lesson=title(lesson), name=given))

    @app_commands.command()
    async def pin(self, interaction: Interaction, reset: discord.User | None = None) -> None:
        visit = Visit.of(interaction)
        await (self.door.change_pin(visit) if reset is None else self.door.reset_pin(visit, reset.id))

    @app_commands.command()
    async def unlock(self, interaction: Interaction) -> None:
        await self.door.unlock(Visit.of(interaction))

    @progress.autocomplete("learner")
    @level.autocomplete("learner")
    async def suggest_learner(self, interaction: Interaction, typed: str) -> Choices:
        visit = Visit.of(interaction)
        if not await self.door.is_open(visit.caller):
            return []
        learners = await self.register.progress(visit.caller)
        return suggest(visit, typed, {reference(key): full_name(one) for key, one in learners.items()})

    @remove.autocomplete("item")
    async def suggest_item(self, interaction: Interaction, typed: str) -> Choices:
        visit = Visit.of(interaction)
        if not await self.door.is_open(visit.caller):
            return []
        entries, learners = await self.syllabus.entries(visit.caller.server), await self.register.progress(visit.caller)
        offered: dict[str, Words] = {entry.name: entry_label(entry) for entry in reversed(entries)}
        return suggest(
            visit, typed, offered | {reference(key): full_name(one) for key, one in learners.items() if key.name}
        )

    @rename.autocomplete("game")
    async def suggest_lesson(self, interaction: Interaction, typed: str) -> Choices:
        visit = Visit.of(interaction)
        if not await self.door.is_open(visit.caller):
            return []
        return suggest(visit, typed, await self.syllabus.titles(visit.caller.server))

    async def read_learner(self, visit: Visit, typed: str) -> tuple[Key, Words]:
        learners = await self.register.progress(visit.caller)
        names = {key: [one.name, visit.voice.plain(full_name(one))] for key, one in learners.items()}
        found = [key for key in learners if reference(key) == typed] or matching(typed[:100], names)
        if len(found) != 1:
            raise Refusal(Text("teacher-which" if found else "teacher-learner-unknown"))
        return found[0], full_name(learners[found[0]])
