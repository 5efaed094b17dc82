"""What the lessons make of the entries in a teacher's file."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.core import Refusal, Text
from games.core.folding import fold
from games.core.languages import LANGUAGES
from games.core.lists import Entry, download
from games.core.lists.reading import Fault, Reading
from games.core.lists.table import Table
from games.learn.emoji import is_garbled, named_picture, pictured
from games.learn.entries import LIMITS, read_entry, with_built_in_pictures

MOST_ROWS = 2500


def for_lessons(reading: Reading, table: Table) -> Reading:
    """Pictures are found, and an entry that a card cannot show is a fault."""
    language = reading.language
    found = reading.entries if table.has_header else _with_named_pictures(reading.entries, language)
    doubted = set(table.doubted)
    entries, faults = {}, list(reading.faults)
    for at, (row, entry) in enumerate(found):
        is_too_long = entry.kind == "word" and len(entry.term) > LIMITS["word"]  # a list of words has sentences too
        try:
            if row in doubted and not table.has_header:
                raise Refusal(Text("learn-entry-stray-line"))
            entries[at] = read_entry(replace(entry, kind="") if is_too_long else entry, language)
        except Refusal as refusal:
            faults.append(Fault(row, entry.term, refusal.reason))
    is_download = any(download.HEADING.fullmatch(column.heading) for column in table.columns)
    final = list(entries.values()) if is_download else with_built_in_pictures(list(entries.values()), language)
    return Reading(language, [(found[at][0], entry) for at, entry in zip(entries, final, strict=True)], faults)


def _with_named_pictures(found: Sequence[tuple[int, Entry]], language: str) -> list[tuple[int, Entry]]:
    """With no header, second cells are pictures if every one names a built-in word, and none is a translation."""
    pairs = [entry for _, entry in found if entry.meaning and not entry.picture and not is_garbled(entry.meaning)]
    are_pictures = all(
        named_picture(entry.meaning, language) and not _is_translation(entry, language) for entry in pairs
    )
    read = []
    for row, entry in found:
        if entry.picture or not entry.meaning:
            read.append((row, entry))
        elif are_pictures and pictured(entry.term, language) not in ((), named_picture(entry.meaning, language)):
            read += [(row, Entry(entry.term)), (row, Entry(entry.meaning))]  # "cat,dog" is two words
        elif are_pictures or is_garbled(entry.meaning):
            read.append((row, replace(entry, meaning="", picture=entry.meaning)))
        else:
            read.append((row, replace(entry, picture=entry.meaning) if _is_translation(entry, language) else entry))
    return read


def _is_translation(entry: Entry, language: str) -> bool:
    art = named_picture(entry.meaning, language)
    is_other_word = fold(entry.term) != fold(entry.meaning)
    return bool(art) and is_other_word and any(pictured(entry.term, code) == art for code in LANGUAGES)
