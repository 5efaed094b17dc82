"""`/teacher`. Discord cannot keep a command to a role of the bot's choosing, so each one checks for itself."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

import discord
from discord import app_commands

from bot.chat.cog import Choices, GroupCog, Interaction, choices
from bot.chat.list_uploads import ListUploads
from bot.chat.options import suggest
from bot.chat.responder import Responder
from bot.i18n import content_language
from bot.play.custom_ids import Route, parse_fields, parse_id
from bot.play.list_verdict import Intake
from bot.play.place import Caller
from bot.play.privacy.pins import PinStore
from bot.play.start import StartRequest
from bot.store.session import MATCH
from cogs.lessons import enrolment, names
from cogs.lessons.access import TeacherAccess
from cogs.lessons.assigning import Assigning, suggest_due
from cogs.lessons.content import ContentStore
from cogs.lessons.history import GAME, History
from cogs.lessons.learners import LearnerStore
from cogs.lessons.materials import Materials
from cogs.lessons.register import Register, key_of
from cogs.lessons.removal import Removal
from cogs.lessons.reports import Reports
from games.core import Button, Message, Refusal, Style, Text
from games.core.languages import LANGUAGES
from games.core.lists import OWN, Entry, WordList
from games.learn import importing, word_lists
from games.learn.learners import OWN_CHOICE
from games.learn.lessons import title
from games.learn.progress import LearnerProgress
from games.learn.state import LEVELS

RACE_SECONDS = 300
LONGEST_CHOICE = 100  # Discord's limit
INTAKE = Intake(by_teacher=True, most_entries=importing.MOST_ROWS, adapt=importing.for_lessons)


def offer_to_assign(word_list: WordList) -> list[Button]:
    return [Button(Text("teacher-assign-week"), f"teacher:assign:{word_list.id}", style=Style.MAIN)]


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Teacher(GroupCog, name="teacher"):
    async def cog_load(self) -> None:
        database = self.engine.database
        workers = self.engine.workers
        history = History(database)
        self.learner_store = LearnerStore(database)
        self.content = ContentStore(database, self.engine.lists)
        self.access = TeacherAccess(PinStore(database, workers), self.learner_store)
        self.register = Register(self.learner_store, history)
        self.reports = Reports(self.learner_store, self.content, self.register, workers)
        self.assigning = Assigning(self.learner_store, self.content, self.register, self.reports)
        self.materials = Materials(self.content, workers)
        self.removal = Removal(self.learner_store, self.content, history, self.register)
        self.uploads = ListUploads(self.engine, "teacher-upload", INTAKE, self.access.admit, offer_to_assign)
        self.bot.router.add(self.uploads.route, self.uploads.pressed)
        self.bot.router.add("teacher", self.pressed)
        self.bot.router.add(Route.UNLOCK, self.access.unlock)
        self.bot.router.add("teacher-pin", self.access.change_pin)

    async def admit(self, interaction: Interaction) -> Responder:
        return await self.access.admit(Responder.of(interaction))

    async def pressed(self, responder: Responder, address: str) -> None:
        await self.access.admit(responder)
        match parse_fields(address, 2):
            case ["class", page]:
                await self.reports.of_class(responder, parse_id(page))
            case ["learner", who]:
                await self.reports.of_learner(responder, await self.register.find(responder.caller, who))
            case ["csv", who]:
                await self.reports.download(responder, who)
            case ["lists", _]:
                await self.reports.of_lists(responder)
            case ["list", list_id]:
                await self.reports.of_list(responder, list_id)
            case ["assign", list_id]:
                await self.assigning.assign(responder, list_id)
            case ["withdraw", list_id]:
                await self.assigning.set_due(responder, list_id, None)
            case ["to-all", list_id]:
                await self.assigning.widen_to_all(responder, list_id)
            case ["remove", name]:
                await self.removal.remove_entry(responder, name)
            case ["erase", who]:
                await self.removal.erase_results(responder, who)
            case ["enrol", _]:
                await enrolment.enrol_typed(self.learner_store, responder, "".join(responder.form_values))
            case _:
                raise Refusal(Text("button-unknown"))

    @app_commands.command()
    async def progress(self, interaction: Interaction, learner: str | None = None) -> None:
        responder = await self.admit(interaction)
        if learner is None:
            await self.reports.of_class(responder)
        else:
            await self.reports.of_learner(responder, await self.read_learner(responder, learner))

    @app_commands.command()
    async def learners(
        self, interaction: Interaction, names: str | None = None, file: discord.Attachment | None = None
    ) -> None:
        responder = await self.admit(interaction)
        if file:
            await enrolment.enrol_file(self.learner_store, responder, file, self.engine.workers)
        if names:
            await enrolment.enrol_typed(self.learner_store, responder, names)
        if not (file or names):
            await responder.open_form(enrolment.NAMES_FORM)

    @app_commands.command()
    @choices("level", "learn-level", (*LEVELS, OWN_CHOICE))
    async def level(self, interaction: Interaction, level: str, learner: str | None = None) -> None:
        responder = await self.admit(interaction)
        caller = responder.caller
        named = Text(f"learn-level-{level}")
        if learner is None:
            await self.learner_store.set_level(caller.server, level, None)
            await responder.send_private(Text("teacher-level-set-all", level=named))
            return
        chosen = await self.read_learner(responder, learner)
        for reference in chosen.references:
            await self.learner_store.set_level(caller.server, level, key_of(caller, reference))
        await responder.send_private(Text("teacher-level-set", name=chosen.full_name, level=named))

    @app_commands.command(name="add-word")
    @app_commands.rename(list_name="list")
    @choices("language", "language", LANGUAGES)
    async def add_word(
        self,
        interaction: Interaction,
        word: str,
        emoji: str = "",
        picture: discord.Attachment | None = None,
        language: str = "",
        meaning: str = "",
        list_name: str = "",
    ) -> None:
        entry = Entry(word, meaning, picture=emoji, kind="word")
        await self.materials.add(await self.admit(interaction), entry, picture, list_name, language)

    @app_commands.command(name="add-sentence")
    @app_commands.rename(list_name="list")
    async def add_sentence(
        self,
        interaction: Interaction,
        sentence: str,
        emoji: str = "",
        picture: discord.Attachment | None = None,
        list_name: str = "",
    ) -> None:
        entry = Entry(sentence, picture=emoji, kind="sentence")
        await self.materials.add(await self.admit(interaction), entry, picture, list_name)

    @app_commands.command(name="import")
    @app_commands.rename(skip_bad_rows="skip-bad-rows", list_name="list")
    @choices("language", "language", LANGUAGES)
    async def import_list(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        language: str = "",
        skip_bad_rows: bool = False,
        list_name: str = "",
    ) -> None:
        responder = await self.admit(interaction)
        chosen = content_language(language or responder.caller.language)
        name = list_name and word_lists.read_name(list_name)
        await self.uploads.begin(responder, file, name, chosen.code, skip_bad=skip_bad_rows)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    async def lists(self, interaction: Interaction, list_name: str | None = None) -> None:
        responder = await self.admit(interaction)
        if list_name is None:
            await self.reports.of_lists(responder)
        else:
            await self.reports.of_list(responder, await self.read_list(responder, list_name))

    @app_commands.command()
    @app_commands.rename(list_name="list")
    async def assign(self, interaction: Interaction, list_name: str, due: str = "", learners: str = "") -> None:
        responder = await self.admit(interaction)
        await self.assigning.assign(responder, await self.read_list(responder, list_name), due, learners)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    async def race(self, interaction: Interaction, list_name: str) -> None:
        responder = await self.admit(interaction)
        caller = responder.caller
        name = (await self.content.names(caller.server))[await self.read_list(responder, list_name)]
        options = {"game": GAME, "list": OWN + name, "rounds": "1", "seconds": str(RACE_SECONDS)}
        await self.bot.starter.begin(responder, MATCH, StartRequest(caller, options, is_watching=True))

    @app_commands.command()
    async def remove(self, interaction: Interaction, item: str) -> None:
        await self.removal.remove(await self.admit(interaction), item)

    @app_commands.command()
    async def rename(
        self, interaction: Interaction, game: str, name: app_commands.Range[str, 1, names.TITLE_LIMIT] | None = None
    ) -> None:
        responder = await self.admit(interaction)
        titles = await self.content.titles(responder.caller.server)
        lesson = names.read_name(responder, game, titles)
        given = names.read_title(responder, lesson, name or "", titles)
        await self.content.rename(responder.caller.server, lesson, given)
        news = Text("teacher-renamed" if given else "teacher-unnamed", lesson=title(lesson), name=given)
        await responder.send_private(news)

    @app_commands.command()
    async def pin(self, interaction: Interaction, reset: discord.User | None = None) -> None:
        responder = Responder.of(interaction)
        await (self.access.change_pin(responder) if reset is None else self.access.reset_pin(responder, reset.id))

    @app_commands.command()
    async def unlock(self, interaction: Interaction) -> None:
        await self.access.unlock(Responder.of(interaction))

    @progress.autocomplete("learner")
    @level.autocomplete("learner")
    async def suggest_learner(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, self.learner_names)

    @assign.autocomplete("learners")
    async def suggest_learners(self, interaction: Interaction, typed: str) -> Choices:
        """Each suggestion completes the last of the names."""
        *earlier, last = (name.strip() for name in typed.split(","))
        found = await self.suggest(interaction, last, self.learner_names)
        lines = (", ".join([*earlier, choice.name]) for choice in found if choice.name not in earlier)
        return [app_commands.Choice(name=line, value=line) for line in lines if len(line) <= LONGEST_CHOICE]

    @remove.autocomplete("item")
    async def suggest_item(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, self.removal.labels)

    @rename.autocomplete("game")
    async def suggest_lesson(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, lambda caller: self.content.titles(caller.server))

    @add_word.autocomplete("list_name")
    @add_sentence.autocomplete("list_name")
    @import_list.autocomplete("list_name")
    @lists.autocomplete("list_name")
    @assign.autocomplete("list_name")
    @race.autocomplete("list_name")
    async def suggest_list(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed, self.list_names)

    @assign.autocomplete("due")
    async def suggest_day(self, interaction: Interaction, typed: str) -> Choices:
        return suggest_due(Responder.of(interaction), typed)

    async def suggest(
        self, interaction: Interaction, typed: str, offer: Callable[[Caller], Awaitable[Mapping[str, Message]]]
    ) -> Choices:
        """Nothing while the tools are locked. It runs in a thread, since there can be thousands of words."""
        responder = Responder.of(interaction)
        if not await self.access.is_open(responder.caller):
            return []
        return await asyncio.to_thread(suggest, responder, typed, await offer(responder.caller))

    async def learner_names(self, caller: Caller) -> dict[str, str]:
        return {one.reference: one.full_name for one in await self.register.everyone(caller)}

    async def list_names(self, caller: Caller) -> dict[str, str]:
        return {name: name for name in (await self.content.names(caller.server)).values()}

    async def read_learner(self, responder: Responder, typed: str) -> LearnerProgress:
        return names.read_learner(responder, typed, await self.register.everyone(responder.caller))

    async def read_list(self, responder: Responder, typed: str) -> str:
        offered = await self.content.names(responder.caller.server)
        if not offered:
            raise Refusal(Text("teacher-no-lists"))
        return names.read_name(responder, typed, offered)
