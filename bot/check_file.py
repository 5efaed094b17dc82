"""`parlour check-NOUN FILE`: the verdict that `/settings add-NOUN` would give, with no Discord and nothing stored."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bot.app import scratch_bot
from bot.chat.cog import game_cogs
from bot.chat.uploads import UploadStore
from bot.errors import Fatal
from bot.i18n import content_language, translator
from bot.play.list_verdict import Intake, judge
from bot.play.start import GameProvider
from bot.screens.lists import columns_seen
from games.core import Message, Refusal, Text, TextList
from games.core.files import check_size
from games.core.languages import Language
from games.core.lists import WordList
from games.core.lists.formats import MOST_BYTES


class FileCheck(NamedTuple):
    noun: str
    limit: int
    report: Callable[[bytes, Language], Message]


async def libraries() -> list[FileCheck]:
    """One for lists, and one for each other kind of file that a game takes."""
    async with scratch_bot() as bot:
        cogs = game_cogs(bot)
    stores = [cog.library for cog in cogs if cog.library]
    others = [FileCheck(store.noun, store.limit, partial(_report, store)) for store in stores]
    return [FileCheck("words", MOST_BYTES, partial(_list_report, cogs)), *others]


def _report(store: UploadStore[Any], content: bytes, language: Language) -> Message:
    return store.read(content, language).report


def _list_report(games: Collection[GameProvider], content: bytes, language: Language) -> Message:
    table = Intake().table(content)
    if not table.is_clear:
        raise Refusal(TextList((*columns_seen(table), Text("list-unclear.remedy")), "\n"))
    found = judge(table, Intake(), WordList("", language.code), games)
    report = TextList(tuple(found.lines), "\n")
    if not found.is_accepted:
        raise Refusal(report)
    return report


def verdict(check: FileCheck, path: Path, language: str) -> str:
    """What was read. A file that would be refused, or asked about, raises a `Fatal`."""
    words = translator(language)
    try:
        check_size(path.stat().st_size, check.limit)
        with path.open("rb") as file:
            content = file.read(check.limit + 1)
        check_size(len(content), check.limit)  # a pipe has no size until it is read
        return words.plain(check.report(content, content_language(language)))
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {error.strerror}.") from None
    except Refusal as refusal:
        raise Fatal(words.plain(refusal.reason)) from None
