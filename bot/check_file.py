"""`parlour check-NOUN FILE`: the verdict that `/settings add-NOUN` would give, with no Discord and nothing stored."""

from pathlib import Path
from typing import Any

from bot.app import scratch_bot
from bot.chat.cog import game_cogs
from bot.chat.uploads import UploadStore, check_size
from bot.errors import Fatal
from bot.i18n import content_language, translator
from games.core import Refusal


async def libraries() -> list[UploadStore[Any]]:
    """One for each kind of file that a game takes."""
    async with scratch_bot() as bot:
        return [cog.library for cog in game_cogs(bot) if cog.library]


def verdict(library: UploadStore[Any], path: Path, language: str) -> str:
    """What was read. A file that would be refused raises a `Fatal`."""
    words = translator(language)
    try:
        check_size(path.stat().st_size, library.limit)
        with path.open("rb") as file:
            content = file.read(library.limit + 1)
        check_size(len(content), library.limit)  # a pipe has no size until it is read
        return words.plain(library.read(content, content_language(language)).report)
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {error.strerror}.") from None
    except Refusal as refusal:
        raise Fatal(words.plain(refusal.reason)) from None
