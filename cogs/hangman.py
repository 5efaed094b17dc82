"""`/hangman`."""

from collections.abc import Sequence

from discord import app_commands

from bot.chat.cog import Choices, GameCog, Interaction, Preset, choices
from bot.chat.pickers import pick, suggest
from bot.chat.uploads import Accepted, Library
from bot.chat.visit import Visit
from bot.play.caller import Caller
from bot.play.offer import Request
from bot.store import Key, Records
from bot.words import content_language
from games.core import Field, Form, Refusal, Text, Words
from games.core.folding import fold, shorten, tidy
from games.core.languages import Language
from games.hangman import letters, own_words, words
from games.hangman.letters import CLUE_LIMIT
from games.hangman.own_words import WordList
from games.hangman.rules import Hangman
from games.hangman.state import DIFFICULTIES, Puzzle

DEFAULT_DIFFICULTY = "medium"
OWN = "own:"  # before the name of a server's own list, where that stands for a category
REMEMBERED_WORDS, REMEMBERED_SECONDS = 300, 90 * 86400


class HangmanCog(GameCog, name="hangman"):
    game = Hangman()
    library: Library[WordList]
    has_daily = True

    async def cog_load(self) -> None:
        self.recent = Records(self.bot.database, "secret-hangman-recent", list[str])  # by channel; the last is in play
        self.library = Library(self.bot.database, "words", WordList, own_words.FILE_LIMIT, read_list)

    @app_commands.command()
    @choices("difficulty", "hangman-variant", DIFFICULTIES)
    async def start(self, interaction: Interaction, difficulty: str | None = None, category: str | None = None) -> None:
        chosen = None if category is None else await self.read_category(Visit.of(interaction), category)
        await self.begin(interaction, difficulty=difficulty, category=chosen)

    @start.autocomplete("category")
    async def suggest_category(self, interaction: Interaction, typed: str) -> Choices:
        visit = Visit.of(interaction)
        return suggest(visit, typed, await self.categories(visit.caller))

    @app_commands.command()
    async def host(self, interaction: Interaction, clue: app_commands.Range[str, 1, CLUE_LIMIT] = "") -> None:
        await self.ask_secret(interaction, clue)

    @app_commands.command()
    async def guess(self, interaction: Interaction, text: str) -> None:
        await self.play(interaction, f"guess {text}")

    async def categories(self, caller: Caller) -> dict[str, Words]:
        """The server's own lists come first, as Discord suggests only 25."""
        own = {OWN + name: Text("hangman-own-list", name=name) for name in await self.library.names(caller.server)}
        shipped = words.lexicon(content_language(caller.shared_language).code).categories
        return {**own, **{category: words.category_name(category) for category in shipped}}

    async def read_category(self, visit: Visit, typed: str) -> str:
        offered = await self.categories(visit.caller)
        if typed in offered:
            return typed
        named = (category for category in offered if fold(category) == OWN + fold(typed))
        return next(named, None) or pick(visit, typed, offered)

    async def presets(self, caller: Caller) -> Sequence[Preset]:
        levels = [Preset(Text(f"hangman-variant-{level}"), {"difficulty": level}) for level in DIFFICULTIES]
        return [*levels, Preset(Text("hangman-host"), hosted=True)]

    async def prepare(self, request: Request) -> Puzzle:
        language, category = request.language, request.options.get("category")
        if request.secret is not None:
            return Puzzle(request.secret, language.alphabet, clue=shorten(tidy(request.clue), CLUE_LIMIT))
        if category and category.startswith(OWN):
            return await self.prepare_own(request, category.removeprefix(OWN))
        difficulty = request.options.get("difficulty", DEFAULT_DIFFICULTY)
        categories = words.graded(language.code, difficulty, category)
        if not categories:
            raise Refusal(Text("hangman-category-gone"))
        word = await self.choose(request, list(categories))
        return Puzzle(word, language.alphabet, difficulty, categories[word])

    async def prepare_own(self, request: Request, name: str) -> Puzzle:
        own = await self.library.get(request.caller.server, name)
        if own is None:
            raise Refusal(Text("hangman-list-gone", name=name))
        word = await self.choose(request, list(own.clues))
        return Puzzle(word, own.alphabet, clue=own.clues[word], own_list=name)

    async def choose(self, request: Request, offered: Sequence[str]) -> str:
        """A word that the channel has not had lately."""
        if request.daily:
            return request.rng.choice(offered)
        caller = request.caller
        key = Key(caller.server, name=str(caller.channel))
        recent = await self.recent.get(key) or []
        word = words.freshest(offered, recent, request.rng)
        recent = [*(other for other in recent if other != word), word][-REMEMBERED_WORDS:]
        await self.recent.put(key, recent, expires_at=caller.now + REMEMBERED_SECONDS)
        return word

    def secret_prompt(self, request: Request) -> Words:
        return Text("hangman-secret-prompt", limit=letters.LIMIT)

    def secret_form(self, request: Request) -> Form:
        secret = Field(Text("hangman-secret-form.secret"), letters.LIMIT, Text("hangman-secret-form.example"))
        clue = Field(Text("hangman-secret-form.clue"), CLUE_LIMIT, value=request.clue, required=False)
        return Form(Text("hangman-secret-form"), "", [secret, clue])

    def read_secret(self, request: Request, typed: str) -> str:
        return letters.read_secret(typed, request.language.alphabet)


def read_list(content: bytes, language: Language) -> Accepted[WordList]:
    return Accepted(*own_words.read(content, language.alphabet))
