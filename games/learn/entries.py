"""A teacher's own word, sentence or pair, and reading one as it was typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import blake2s
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.core import Code, Refusal, Text
from games.core.drawing import drawable, has_sprite
from games.core.folding import shorten, tidy
from games.core.languages import ENGLISH, nouns
from games.learn.state import PHOTO, Art

EntryKind: TypeAlias = Literal["word", "sentence"]

LIMITS = {"word": 24, "sentence": 80}
TERM_LIMIT, MEANING_LIMIT = 80, 100  # of a pair that has no picture
MOST_EMOJI = {"word": 1, "sentence": 6}
SKIN_TONE = "[\U0001f3fb-\U0001f3ff]"
VARIETY = f"{SKIN_TONE}|\u200d[♀♂]"  # few of these are shipped, so the plain emoji stands in
MODIFIERS = f"(?:{SKIN_TONE}|[\ufe0f\u20e3\U000e0020-\U000e007f])*"
EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[^\\s,\u200b\ufeff]{MODIFIERS}(?:\u200d.{MODIFIERS})*")


class Entry(Struct, frozen=True, omit_defaults=True):
    kind: EntryKind
    text: str
    art: tuple[Art, ...] = ()  # a sentence always has some
    language: str = ""  # of a word; a sentence joins the lesson in any language
    meaning: str = ""
    photo_digest: str = ""  # the same for two entries with one photo
    added_at: float = 0

    @property
    def name(self) -> str:
        """Short enough for a button's address. An entry replaces any other of the same name."""
        return blake2s(f"{self.language}:{self.text.lower()}".encode(), digest_size=8).hexdigest()

    @property
    def has_photo(self) -> bool:
        return bool(self.art) and self.art[0].startswith(PHOTO)

    @property
    def label(self) -> str:
        picture = "📷" if self.has_photo else "".join(self.art)
        meaning = f"= {self.meaning}" if self.meaning else ""
        return " ".join(filter(None, (picture, self.text, meaning)))


def read_entry(kind: EntryKind, typed: str, emoji: str | None, language: str, meaning: str = "") -> Entry:
    """With None for its `emoji`, the entry is to have a photo. No picture is guessed: see `with_built_in_pictures`."""
    if emoji == "":
        typed, emoji = split_emoji(typed)
    text = tidy(typed)
    meaning = tidy(meaning)
    is_bare_pair = bool(meaning) and emoji == ""
    if is_bare_pair:
        kind = "word"
    _check_text(text, TERM_LIMIT if is_bare_pair else LIMITS[kind], any_marks=is_bare_pair or kind == "sentence")
    if meaning:
        _check_text(meaning, MEANING_LIMIT, any_marks=True)
    entry = Entry(kind, text, (), language if kind == "word" else "", meaning)
    if emoji is None:
        return replace(entry, art=(PHOTO + entry.name,))
    art = _read_emoji(emoji, language) if tidy(emoji) else ()
    if kind == "sentence" and not art:
        raise Refusal(Text("learn-entry-no-picture", text=text))
    if len(art) > MOST_EMOJI[kind]:
        raise Refusal(Text("learn-entry-many-emoji", most=MOST_EMOJI[kind]))
    return replace(entry, art=art)


def with_built_in_pictures(entries: Sequence[Entry]) -> list[Entry]:
    """Words with no picture get the built-in ones only if all of them have one: among sight words, "saw" is no tool."""
    plain = [entry for entry in entries if not entry.art and not entry.meaning]
    pictures = {entry.text: pictured(entry.text, entry.language) for entry in plain}
    if not all(pictures.values()):
        return list(entries)
    return [entry if entry.art or entry.meaning else replace(entry, art=pictures[entry.text]) for entry in entries]


def language_of_pairs(entries: Iterable[Entry]) -> str:
    """That of the teacher's newest pair, if there is one."""
    return next((entry.language for entry in reversed(list(entries)) if entry.meaning and entry.language), "")


def _check_text(text: str, limit: int, *, any_marks: bool) -> None:
    if len(text) > limit:
        raise Refusal(Text("learn-entry-too-long", length=len(text), limit=limit))
    if not any(map(str.isalnum if any_marks else str.isalpha, text)):
        raise Refusal(Text("learn-entry-no-letters"))
    odd = [char for char in dict.fromkeys(text) if char != " " and not _can_show(char, any_marks)]
    if odd:
        raise Refusal(Text("learn-entry-odd", characters=Code(" ".join(odd))))


def _can_show(char: str, any_marks: bool) -> bool:
    return (any_marks or char.isalnum() or char in "-'.") and bool(drawable(char))


def split_emoji(typed: str) -> tuple[str, str]:
    """The words, and any emoji before or after them, as in "puppy 🐶"."""
    parts = typed.split()
    words = [at for at, part in enumerate(parts) if not is_emoji(part)] or [0]
    first, end = words[0], words[-1] + 1
    return " ".join(parts[first:end]), "".join(parts[:first] + parts[end:])


def is_emoji(cell: str) -> bool:
    return any(unicodedata.category(char) in ("So", "Me", "Cn") for char in cell) and not any(map(str.isalpha, cell))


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


def _read_emoji(typed: str, language: str) -> tuple[Art, ...]:
    if set(tidy(typed)) <= set("?\ufffd ") or "ðŸ" in typed:
        raise Refusal(Text("learn-entry-lost-emoji"))
    if re.search("[A-Za-z]", typed):
        if named := named_picture(typed, language):
            return named
        raise Refusal(Text("learn-entry-not-emoji", text=shorten(tidy(typed), 30)))
    found = [emoji if has_sprite(emoji) else re.sub(VARIETY, "", emoji) for emoji in EMOJI.findall(typed[:200])]
    if lacking := [emoji for emoji in found if not has_sprite(emoji)]:
        raise Refusal(Text("learn-entry-no-sprite", emoji=shorten(lacking[0], 12)))
    return tuple(found)
