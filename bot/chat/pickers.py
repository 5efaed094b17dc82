"""The options that several commands share: a game, and a language."""

from collections.abc import Mapping
from typing import Any

from discord import app_commands

from bot.chat.cog import Choices, Interaction
from bot.chat.visit import Visit
from bot.words import NAMES, voice
from games.core import Button, Game, Refusal, Series, Text, Words
from games.core.folding import matching
from games.core.languages import ENGLISH

language_option = app_commands.choices(
    language=[app_commands.Choice(name=f"language-{code}", value=code) for code in ("auto", *NAMES)]
)


def pick(visit: Visit, typed: str, offered: Mapping[str, Words]) -> str:
    """Read an autocompleted option, which may have been typed instead: in the caller's language, or in English."""
    if typed in offered:
        return typed
    voices = visit.voice, voice(ENGLISH)
    found = matching(typed, {value: [value, *(v.plain(label) for v in voices)] for value, label in offered.items()})
    if len(found) != 1:
        raise Refusal(Text("pick-one-of", choices=Series(tuple(offered.values()), ", ")))
    return found[0]


def suggest(visit: Visit, typed: str, offered: Mapping[str, Words]) -> Choices:
    return visit.suggest(typed, [Button(label, value) for value, label in offered.items()])


def _games(visit: Visit) -> dict[str, Words]:
    return {name: Text(f"{name}-name") for name in visit.interaction.client.games}


def read_game(visit: Visit, typed: str) -> Game[Any, Any]:
    game: Game[Any, Any] = visit.interaction.client.games[pick(visit, typed, _games(visit))].game
    return game


async def suggest_game(interaction: Interaction, typed: str) -> Choices:
    visit = Visit.of(interaction)
    return suggest(visit, typed, _games(visit))
