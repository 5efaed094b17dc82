"""`/hangman`."""

from collections.abc import Sequence

from discord import app_commands

from bot.chat.cog import Choices, GameCog, Interaction, Preset, choices
from bot.chat.pickers import pick, suggest
from bot.chat.visit import Visit
from bot.play.caller import Caller
from bot.play.offer import Request
from bot.store import Key, Records
from bot.words import content_language
from games.core import Field, Form, Text, Words
from games.core.folding import shorten, tidy
from games.hangman import letters, words
from games.hangman.rules import Hangman
from games.hangman.state import DIFFICULTIES, Puzzle

CLUE_LIMIT = 100
DEFAULT_DIFFICULTY = "medium"
REMEMBERED_WORDS, REMEMBERED_SECONDS = 300, 90 * 86400


class HangmanCog(GameCog, name="hangman"):
    game = Hangman()
    has_daily = True

    async def cog_load(self) -> None:
        self.recent = Records(self.bot.database, "hangman-recent", list[str])  # by channel

    @app_commands.command()
    @choices("difficulty", "hangman-variant", DIFFICULTIES)
    async def start(self, interaction: Interaction, difficulty: str | None = None, category: str | None = None) -> None:
        visit = Visit.of(interaction)
        chosen = None if category is None else pick(visit, category, self.categories(visit.caller))
        await self.begin(interaction, difficulty=difficulty, category=chosen)

    @start.autocomplete("category")
    async def suggest_category(self, interaction: Interaction, typed: str) -> Choices:
        visit = Visit.of(interaction)
        return suggest(visit, typed, self.categories(visit.caller))

    @app_commands.command()
    async def host(self, interaction: Interaction, clue: app_commands.Range[str, 1, CLUE_LIMIT] = "") -> None:
        await self.invite(interaction, clue)

    @app_commands.command()
    async def guess(self, interaction: Interaction, text: str) -> None:
        await self.play(interaction, f"guess {text}")

    def categories(self, caller: Caller) -> dict[str, Words]:
        language = content_language(caller.shared_language)
        return {category: words.category_name(category) for category in words.categories(language)}

    async def presets(self, caller: Caller) -> Sequence[Preset]:
        levels = [Preset(Text(f"hangman-variant-{level}"), {"difficulty": level}) for level in DIFFICULTIES]
        return [*levels, Preset(Text("hangman-host"), hosted=True)]

    async def prepare(self, request: Request) -> Puzzle:
        language, caller = request.language, request.caller
        if request.secret is not None:
            return Puzzle(request.secret, language.alphabet, clue=shorten(tidy(request.clue), CLUE_LIMIT))
        puzzles = words.puzzles(
            language, request.options.get("difficulty", DEFAULT_DIFFICULTY), request.options.get("category")
        )
        if request.daily:
            return request.rng.choice(puzzles)
        key = Key(caller.server, name=str(caller.channel))
        recent = await self.recent.get(key) or []
        puzzle = words.freshest(puzzles, recent, request.rng)
        recent = [word for word in recent if word != puzzle.word][-REMEMBERED_WORDS + 1 :]
        await self.recent.put(key, [*recent, puzzle.word], expires_at=caller.now + REMEMBERED_SECONDS)
        return puzzle

    def secret_prompt(self, request: Request) -> Words:
        return Text("hangman-secret-prompt", limit=letters.LIMIT)

    def secret_form(self, request: Request) -> Form:
        secret = Field(Text("hangman-secret-form.secret"), letters.LIMIT, Text("hangman-secret-form.example"))
        clue = Field(Text("hangman-secret-form.clue"), CLUE_LIMIT, value=request.clue, required=False)
        return Form(Text("hangman-secret-form"), "", [secret, clue])

    def read_secret(self, request: Request, typed: str) -> str:
        return letters.read_secret(typed, request.language.alphabet)
