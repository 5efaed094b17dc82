"""The entries of a list as words, sentences and pairs that a card can show."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2s
from typing import Literal, TypeAlias

from msgspec.structs import replace

from games.core import Code, Refusal, Text
from games.core.drawing import drawable
from games.core.folding import tidy, tidy_keeping_notation
from games.core.lists import Entry, WordList
from games.learn.emoji import pictured, read_emoji, split_emoji
from games.learn.vocabulary import Word

EntryKind: TypeAlias = Literal["word", "sentence"]

LIMITS = {"word": 24, "sentence": 80}
TERM_LIMIT, MEANING_LIMIT = 80, 100  # of a pair that has no picture
MOST_EMOJI = {"word": 1, "sentence": 6}


class LessonEntry(Word, frozen=True, kw_only=True):
    """An entry of a list, which has been checked, as the lessons use it."""

    kind: EntryKind  # a sentence always has a picture
    language: str = ""  # of a word; a sentence joins the lesson in any language


def read_entry(typed: Entry, language: str) -> Entry:
    """An entry as it is kept, or a `Refusal`. No picture is guessed: see `with_built_in_pictures`."""
    term, picture = (typed.term, typed.picture) if typed.picture or not typed.term else split_emoji(typed.term)
    if picture and not typed.has_photo:
        picture = "".join(read_emoji(picture, language) if tidy(picture) else ())
    entry = replace(
        typed, term=tidy_keeping_notation(term), meaning=tidy_keeping_notation(typed.meaning), picture=picture
    )
    for_lesson(entry, language)
    return replace(entry, kind="") if entry.kind == _likely_kind(entry.term, language) else entry


def for_lesson(entry: Entry, language: str) -> LessonEntry:
    """A `Refusal` if a card cannot show it. `language` is its list's."""
    language = entry.language or language
    is_bare_pair = bool(entry.meaning) and not entry.picture
    said = entry.kind if entry.kind in ("word", "sentence") else _likely_kind(entry.term, language)
    kind: EntryKind = "sentence" if said == "sentence" and not is_bare_pair else "word"
    _check_text(entry.term, TERM_LIMIT if is_bare_pair else LIMITS[kind], any_marks=is_bare_pair or kind == "sentence")
    if entry.meaning:
        _check_text(entry.meaning, MEANING_LIMIT, any_marks=True)
    for answer in entry.wrong:
        _check_text(answer, TERM_LIMIT, any_marks=True)
    art = (entry.picture,) if entry.has_photo else read_emoji(entry.picture, language) if entry.picture else ()
    if kind == "sentence" and not art:
        raise Refusal(Text("learn-entry-no-picture", text=entry.term))
    if len(art) > MOST_EMOJI[kind]:
        raise Refusal(Text("learn-entry-many-emoji", most=MOST_EMOJI[kind]))
    language = language if kind == "word" else ""
    return LessonEntry(
        entry.term, art, entry.meaning, added_at=entry.added_at, wrong=entry.wrong, kind=kind, language=language
    )


def teachable(word_list: WordList) -> Iterator[LessonEntry]:
    for entry in word_list.entries:
        with suppress(Refusal):
            yield for_lesson(entry, word_list.language)


def lesson_entries(word_list: WordList) -> list[LessonEntry]:
    """One for each text. A deck often has a card for each sense of a word, and they are joined while there is room."""
    by_text: dict[str, LessonEntry] = {}
    for entry in teachable(word_list):
        first = by_text.setdefault(entry.text, entry)
        senses = dict.fromkeys(filter(None, (*first.meaning.split("; "), *entry.meaning.split("; "))))
        if (
            entry is not first
            and len(meaning := "; ".join(senses)) <= MEANING_LIMIT
            and not (first.wrong or "?" in meaning)
        ):
            by_text[entry.text] = replace(first, meaning=meaning)
    return list(by_text.values())


def newest_entries(lists: Iterable[WordList]) -> list[LessonEntry]:
    """Those of several lists, oldest first. Of a text that two lists have, the one that was added last is taught."""
    entries = sorted((entry for one in lists for entry in lesson_entries(one)), key=lambda entry: entry.added_at)
    return list({(entry.language, entry.text): entry for entry in entries}.values())


def with_built_in_pictures(entries: Sequence[Entry], language: str) -> list[Entry]:
    """Words with no picture get the built-in ones only if all of them have one: among sight words, "saw" is no tool."""
    pictures = {entry: pictured(entry.term, language) for entry in entries if not entry.picture and not entry.meaning}
    if not all(pictures.values()):
        return list(entries)
    return [replace(entry, picture=pictures[entry][0]) if entry in pictures else entry for entry in entries]


def language_of_pairs(entries: Sequence[LessonEntry]) -> str:
    """That of the teacher's newest pair, if there is one."""
    return next((entry.language for entry in reversed(entries) if entry.meaning and entry.language), "")


def label(entry: Entry) -> str:
    meaning = f"= {entry.meaning}" if entry.meaning else ""
    return " ".join(filter(None, ("📷" if entry.has_photo else entry.picture, entry.term, meaning)))


def reference(entry: Entry) -> str:
    """Short enough for a button's address."""
    return blake2s(f"{entry.subject}={entry.meaning}".encode(), digest_size=8).hexdigest()


def _likely_kind(text: str, language: str) -> EntryKind:
    """Three words make a sentence, or two and a full stop. But "pomme de terre" is a built-in word."""
    spaces = text.count(" ")
    is_sentence = (spaces > 0 and text.endswith((".", "!", "?"))) or (spaces > 1 and not pictured(text, language))
    return "sentence" if is_sentence else "word"


def _check_text(text: str, limit: int, *, any_marks: bool) -> None:
    if len(text) > limit:
        raise Refusal(Text("learn-entry-too-long", length=len(text), limit=limit))
    if not any(map(str.isalnum if any_marks else str.isalpha, text)):
        raise Refusal(Text("learn-entry-no-letters"))
    odd = [char for char in dict.fromkeys(text) if char != " " and not _can_show(char, any_marks)]
    if odd:
        raise Refusal(Text("learn-entry-odd", characters=Code(" ".join(odd))))


@lru_cache(maxsize=1024)
def _can_show(char: str, any_marks: bool) -> bool:
    return (any_marks or char.isalnum() or char in "-'.") and bool(drawable(char))
