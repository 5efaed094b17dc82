"""Messages as Discord's markdown, or as plain text for labels and pictures."""

import re
import unicodedata
from functools import cache

from bot.i18n.catalogue import translate
from games.core import Code, Message, PlayerName, Text, TextList
from games.core.text import NAMELESS

MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^-|(?<=^\d)\.(?= )|:(?=//|\w+:)")


def escape(text: str) -> str:
    """Text that shows as it was typed, on one line: no format, link, mention or emoji code."""
    return MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", text)).replace("@", "@\u200b")


def _direction_mark(name: str) -> str:
    """Without it, a number that follows a name in Arabic or Hebrew is shown before the name."""
    return "\u200e" if any(unicodedata.bidirectional(character) in ("R", "AL") for character in name) else ""


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language

    def plain(self, words: Message) -> str:
        return words if isinstance(words, str) else self._say(words, marked=False)

    def markdown(self, words: Message) -> str:
        return self._say(words, marked=True)

    def _say(self, words: Message, marked: bool) -> str:
        match words:
            case str():
                return escape(words) if marked else words
            case Text():
                args = tuple(
                    (name, value if isinstance(value, int | float) else self._say(value, marked))
                    for name, value in words.args.items()
                )
                return translate(self.language, words.key, args)
            case PlayerName(name):
                name = translate(self.language, "nameless", ()) if name == NAMELESS else name
                return f"**{escape(name)}**{_direction_mark(name)}" if marked else name
            case Code(characters):
                return "`{}`".format(re.sub(r"\s", " ", characters.replace("`", "'"))) if marked else characters
            case TextList(items, separator):
                said = [self._say(item, marked) for item in items]
                if separator is not None or len(said) < 2:
                    return (separator or "").join(said)
                return translate(self.language, "list", (("most", ", ".join(said[:-1])), ("last", said[-1])))


translator = cache(Translator)
