"""The picture that a teacher has typed: emoji, or the name of a built-in word."""

import re
from functools import cache

from games.core import Refusal, Text
from games.core.drawing import has_sprite
from games.core.folding import shorten, tidy
from games.core.languages import ENGLISH, nouns
from games.core.lists.unlabelled import is_emoji
from games.learn.state import Art

SKIN_TONE = "[\U0001f3fb-\U0001f3ff]"
VARIETY = f"{SKIN_TONE}|\u200d[♀♂]"  # few of these are shipped, so the plain emoji stands in
MODIFIERS = f"(?:{SKIN_TONE}|[\ufe0f\u20e3\U000e0020-\U000e007f])*"
EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[^\\s,\u200b\ufeff]{MODIFIERS}(?:\u200d.{MODIFIERS})*")


def split_emoji(typed: str) -> tuple[str, str]:
    """The words, and any emoji before or after them, as in "puppy 🐶"."""
    parts = typed.split()
    words = [at for at, part in enumerate(parts) if not is_emoji(part)] or [0]
    first, end = words[0], words[-1] + 1
    return " ".join(parts[first:end]), "".join(parts[:first] + parts[end:])


def is_garbled(emoji: str) -> bool:
    """As a spreadsheet leaves it in a file that is not Unicode."""
    return set(tidy(emoji)) <= set("?\ufffd ") or "ðŸ" in emoji


def pictured(word: str, language: str) -> tuple[Art, ...]:
    """The picture of a built-in word, or nothing."""
    return _pictures(language).get(word.lower(), ())


@cache
def _pictures(language: str) -> dict[str, tuple[Art, ...]]:
    return {noun.word.lower(): (noun.emoji,) for noun in nouns(language)}


def named_picture(typed: str, language: str) -> tuple[Art, ...]:
    """The picture that is named by a built-in word, as in "dog" or ":dog:"."""
    name = tidy(typed).strip(":").replace("_", " ")
    return pictured(name, language) or pictured(name, ENGLISH)


def read_emoji(typed: str, language: str) -> tuple[Art, ...]:
    if is_garbled(typed):
        raise Refusal(Text("learn-entry-lost-emoji"))
    if re.search("[A-Za-z]", typed):
        if named := named_picture(typed, language):
            return named
        raise Refusal(Text("learn-entry-not-emoji", text=shorten(tidy(typed), 30)))
    found = [emoji if has_sprite(emoji) else re.sub(VARIETY, "", emoji) for emoji in EMOJI.findall(typed[:200])]
    if lacking := [emoji for emoji in found if not has_sprite(emoji)]:
        raise Refusal(Text("learn-entry-no-sprite", emoji=shorten(lacking[0], 12)))
    return tuple(found)
