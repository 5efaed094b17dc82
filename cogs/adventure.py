"""`/adventure`."""

from collections.abc import Sequence
from functools import partial

from discord import app_commands

from bot.chat.cog import Choices, GameCog, Interaction, Preset
from bot.chat.options import pick, suggest
from bot.chat.responder import Responder
from bot.chat.uploads import ParsedUpload, UploadStore
from bot.i18n import translator
from bot.play.caller import Caller
from bot.play.start import StartRequest
from games.adventure import commands, generator, loading, worldfile
from games.adventure.rules import WRITTEN, Adventure
from games.adventure.world import STEPS, World
from games.core import Button, Message, Refusal, Text
from games.core.folding import fold
from games.core.languages import ENGLISH, Language

RANDOM, OWN = "random", "own:"  # the second comes before the name of a server's own world
SEED_LIMIT = 30
BUILT_IN: dict[str, Message] = {world: Text(f"adventure-variant-{world}") for world in (*WRITTEN, RANDOM)}
# The words on the board's buttons and on its doors.
LABELS = [
    *(Button(Text(f"adventure-{verb}"), verb) for verb in (*STEPS, "back", "take", "use", "attack", "give", "drop")),
    *(Button(Text(f"adventure-{verb}"), verb) for verb in ("examine", "pass")),
    *(Button(Text(f"adventure-{way}.letter"), way) for way in STEPS),
]


class AdventureCog(GameCog, name="adventure"):
    game = Adventure()
    library: UploadStore[World]

    async def cog_load(self) -> None:
        self.library = UploadStore(self.bot.database, "world", World, worldfile.LIMIT, accept)

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        world: str | None = None,
        seed: app_commands.Range[str, 1, SEED_LIMIT] | None = None,
    ) -> None:
        responder, seed = Responder.of(interaction), fold(seed or "").strip("`'\" ")[:SEED_LIMIT] or None
        if world is not None:
            world = pick(responder, world, await self.worlds(responder.caller))
        if seed and world not in (None, RANDOM):
            raise Refusal(Text("adventure-seed-unused"))
        await self.begin(interaction, world=RANDOM if seed else world, seed=seed)

    @start.autocomplete("world")
    async def suggest_world(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        return suggest(responder, typed, await self.worlds(responder.caller))

    @app_commands.command()
    async def do(self, interaction: Interaction, command: app_commands.Range[str, 1, commands.LIMIT]) -> None:
        await self.play(interaction, await self.in_english(Responder.of(interaction).caller, command))

    @do.autocomplete("command")
    async def suggest_command(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed)

    async def in_english(self, caller: Caller, typed: str) -> str:
        """The rules read English, but a label can be typed in the language in which it was shown."""
        # The player's own comes last, and so wins: O is east in German, and west in French.
        languages = [code for code in dict.fromkeys((caller.shared_language, caller.language)) if code != ENGLISH]
        buttons = [*LABELS, *await self.bot.service.suggestions(caller, self.game)] if languages else []
        actions = {fold(translator(language).plain(b.label)): b.action for language in languages for b in buttons}
        return actions.get(fold(typed), typed)

    async def worlds(self, caller: Caller) -> dict[str, Message]:
        own = await self.library.names(caller.server)
        return BUILT_IN | {OWN + name: name for name in own}

    async def presets(self, caller: Caller) -> Sequence[Preset]:
        return [Preset(label, {"world": world}) for world, label in BUILT_IN.items()]

    async def prepare(self, request: StartRequest) -> World:
        caller, name = request.caller, request.options.get("world", WRITTEN[0])
        if name == RANDOM:
            seed = request.options.get("seed") or generator.fresh_seed(request.rng)
            return await self.bot.workers.run(caller.user, partial(generator.generate, seed))
        if name in WRITTEN:
            return await self.bot.workers.run(caller.user, partial(loading.written, name))
        world = await self.library.get(caller.server, name.removeprefix(OWN))
        if world is None:
            raise Refusal(Text("adventure-world-gone"))
        return world


def accept(content: bytes, language: Language) -> ParsedUpload[World]:
    world = loading.load(content)
    return ParsedUpload(world, Text("adventure-file-accepted", rooms=len(world.rooms), par=world.par), world.name)
