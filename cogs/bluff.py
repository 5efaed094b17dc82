"""`/bluff`."""

import asyncio

from discord import app_commands

from bot.chat.cog import GameCog, Interaction
from bot.play.place import Caller
from bot.play.start import NightPart, StartRequest
from games.bluff import deal
from games.bluff.rules import Bluff
from games.bluff.state import LONGEST, Setup
from games.core import Message, Refusal, Text
from games.core.lists import OWN, Entry, WordList

SECONDS = 90


class BluffCog(GameCog, name="bluff"):
    game = Bluff()
    night_parts = (NightPart(3, rounds=2),)

    @app_commands.command()
    async def start(self, interaction: Interaction) -> None:
        await self.begin(interaction)

    def fits(self, word_list: WordList) -> bool:
        return any(map(deal.can_be_bluffed, word_list.entries))

    def check_entry(self, entry: Entry, language: str) -> None:
        if not deal.can_be_bluffed(entry):
            raise Refusal(Text("bluff-cannot-use", most=LONGEST))

    async def lists_on_offer(self, caller: Caller) -> dict[str, Message]:
        return {**{name: Text(f"bluff-list-{name}") for name in deal.LISTS}, **await super().lists_on_offer(caller)}

    async def prepare(self, request: StartRequest) -> Setup:
        """Unless a list is chosen, odd words and prompts about a player take turns."""
        caller, chosen, rng = request.caller, request.options.get("list", ""), request.rng
        language, seconds = request.language.code, request.seconds_or(SECONDS)
        if chosen.startswith(OWN):
            own = await self.own_list(caller, chosen)
            async with self.remembering_seen(caller, f"own:{own.name}") as seen:
                return Setup(await asyncio.to_thread(deal.from_list, own.entries, language, seen, rng), seconds)
        async with self.remembering_seen(caller, f"{language} {deal.ODD_WORDS}") as seen:
            word = deal.odd_word(language, seen, rng)
        players = request.table.attentive
        is_about_us = chosen == deal.ABOUT_US or (chosen != deal.ODD_WORDS and request.round % 2 == 1)
        if not (is_about_us and players):
            return Setup(word, seconds)
        async with self.remembering_seen(caller, f"{language} {deal.ABOUT_US}") as seen:
            prompt = deal.about_us(language, seen, rng)
        return Setup(prompt, seconds, subject=players[len(seen) % len(players)], instead=word)  # so each has a turn
