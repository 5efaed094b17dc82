"""`/hangman`."""

import asyncio
from collections.abc import Sequence

from discord import app_commands

from bot.chat.cog import Choices, GameCog, Interaction, Preset, choices
from bot.chat.options import pick_list, suggest
from bot.chat.responder import Responder
from bot.i18n import content_language
from bot.play.place import Caller
from bot.play.start import NightPart, StartRequest
from bot.play.times import DAY
from bot.store import Key, Records
from games.core import Field, Form, Message, Refusal, Text
from games.core.folding import shorten, tidy
from games.core.lists import OWN, Entry, WordList
from games.hangman import letters, own_words, words
from games.hangman.letters import CLUE_LIMIT
from games.hangman.rules import Hangman
from games.hangman.state import DIFFICULTIES, Puzzle

DEFAULT_DIFFICULTY = "medium"
REMEMBERED_WORDS = 300
REMEMBERED_SECONDS = 90 * DAY


class HangmanCog(GameCog, name="hangman"):
    game = Hangman()
    night_parts = (NightPart(1),)
    has_daily = True
    daily_by_language = True

    async def cog_load(self) -> None:
        # By channel. It is secret because the last word is in play.
        self.recent = Records(self.engine.database, "secret-hangman-recent", list[str])

    @app_commands.command()
    @choices("difficulty", "hangman-variant", DIFFICULTIES)
    async def start(self, interaction: Interaction, difficulty: str | None = None, category: str | None = None) -> None:
        responder = Responder.of(interaction)
        chosen = category and await pick_list(responder, category, await self.lists_on_offer(responder.caller))
        await self.begin(interaction, difficulty=difficulty, category=chosen)

    @start.autocomplete("category")
    async def suggest_category(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        return suggest(responder, typed, await self.lists_on_offer(responder.caller))

    @app_commands.command()
    async def host(self, interaction: Interaction, clue: app_commands.Range[str, 1, CLUE_LIMIT] = "") -> None:
        await self.ask_secret(interaction, clue)

    @app_commands.command()
    async def guess(self, interaction: Interaction, text: str) -> None:
        await self.play(interaction, f"guess {text}")

    def fits(self, word_list: WordList) -> bool:
        return any(own_words.playable(word_list.entries, word_list.language))

    def check_entry(self, entry: Entry, language: str) -> None:
        own_words.secret(entry, language)

    async def lists_on_offer(self, caller: Caller) -> dict[str, Message]:
        shipped = words.lexicon(content_language(caller.shared_language).code).categories
        return {**{name: words.category_name(name) for name in shipped}, **await super().lists_on_offer(caller)}

    async def typed_action(self, caller: Caller, text: str) -> str:
        return f"guess {text}"

    async def presets(self, caller: Caller) -> Sequence[Preset]:
        levels = [Preset(Text(f"hangman-variant-{level}"), {"difficulty": level}) for level in DIFFICULTIES]
        return [*levels, Preset(Text("hangman-host"), hosted=True)]

    async def prepare(self, request: StartRequest) -> Puzzle:
        language = request.language
        category = request.options.get("category") or request.options.get("list")
        if request.secret is not None:
            alphabet = letters.choose_alphabet(request.secret, [language.alphabet])
            return Puzzle(request.secret, alphabet, clue=shorten(tidy(request.clue), CLUE_LIMIT))
        if category and category.startswith(OWN):
            return await self.prepare_own(request, category)
        difficulty = request.options.get("difficulty", DEFAULT_DIFFICULTY)
        categories = words.graded(language.code, difficulty, category)
        if not categories:
            raise Refusal(Text("hangman-category-gone"))
        word = await self.choose(request, list(categories))
        return Puzzle(word, language.alphabet, difficulty, categories[word])

    async def prepare_own(self, request: StartRequest, category: str) -> Puzzle:
        own = await self.own_list(request.caller, category)
        entries = await asyncio.to_thread(own_words.sample, own, request.rng)
        word = await self.choose(request, list(entries))
        usual = own_words.best_alphabet(entries, own.language), request.language.alphabet
        return Puzzle(word, letters.choose_alphabet(word, usual), clue=own_words.clue(entries[word]), own_list=own.name)

    async def choose(self, request: StartRequest, offered: Sequence[str]) -> str:
        """A word that the channel has not had lately."""
        if request.daily:
            return request.choose_daily(sorted(offered))
        caller = request.caller
        key = Key(caller.server, name=str(caller.channel))
        recent = await self.recent.get(key) or []
        word = words.freshest(offered, recent, request.rng)
        recent = [*(other for other in recent if other != word), word][-REMEMBERED_WORDS:]
        await self.recent.put(key, recent, expires_at=caller.now + REMEMBERED_SECONDS)
        return word

    def secret_prompt(self, request: StartRequest) -> Message:
        return Text("hangman-secret-prompt", limit=letters.LIMIT)

    def secret_form(self, request: StartRequest) -> Form:
        secret = Field(Text("hangman-secret-form.secret"), letters.LIMIT, Text("hangman-secret-form.example"))
        clue = Field(Text("hangman-secret-form.clue"), CLUE_LIMIT, value=request.clue, required=False)
        return Form(Text("hangman-secret-form"), "", [secret, clue])

    def read_secret(self, request: StartRequest, typed: str) -> str:
        return letters.read_secret(typed, request.language.alphabet)
