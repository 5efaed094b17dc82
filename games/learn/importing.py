"""Reading a teacher's file of words, sentences or pairs."""

from collections.abc import Sequence

from msgspec import Struct

from games.core import Message, Refusal, Text
from games.core.files import Rows, read_rows
from games.core.folding import fold, strip_bullet, tidy
from games.core.languages import LANGUAGES
from games.learn.entries import (
    LIMITS,
    Entry,
    EntryKind,
    is_emoji,
    named_picture,
    pictured,
    read_entry,
    split_emoji,
    with_built_in_pictures,
)  # fmt: skip
from games.learn.lookalikes import bare

MOST_ROWS, MOST_BYTES = 2500, 1_000_000
TITLE_ROWS = 10  # that may stand above the headings
HEADINGS = {
    "word": "word words term terms palabra palabras termino mot mots terme wort worter begriff vorderseite",
    "sentence": "sentence sentences frase frases phrase phrases satz satze",
    "text": "text texto texte",
    "emoji": "emoji emojis picture pictures image imagen bild",
    "meaning": "meaning translation definition significado traduccion definicion sens traduction bedeutung "
    "ubersetzung ruckseite",
}
COLUMNS = {heading: column for column, headings in HEADINGS.items() for heading in headings.split()}
LANGUAGE_NAMES = """
    english spanish french german italian portuguese russian greek latin ingles espanol frances aleman anglais espagnol
    francais allemand englisch spanisch franzosisch deutsch
""".split()  # noqa: SIM905


class Import(Struct, frozen=True):
    entries: list[Entry]
    faults: list[tuple[int, Message]]  # by the row's number in the file


def read_list(content: bytes, language: str) -> Import:
    columns, rows = _split_headings(read_rows(content, COLUMNS))
    if len(rows) > MOST_ROWS:
        raise Refusal(Text("learn-import-too-long", rows=len(rows), most=MOST_ROWS))
    rows = [(number, [strip_bullet(cell) for cell in cells]) for number, cells in rows]
    if not columns:
        rows = _without_titles([(number, _without_numbers(cells)) for number, cells in rows], language)
    are_pairs = not columns and _are_pairs(rows, language)
    entries: dict[str, tuple[int, Entry]] = {}
    faults: list[tuple[int, Message]] = []
    for number, cells in rows:
        try:
            if columns:
                found = _read_headed(cells, columns, language)
            else:
                found = [_read_pair(cells, language)] if are_pairs else _read_plain(cells, language)
            for entry in found:
                first, earlier = entries.setdefault(entry.name, (number, entry))
                if list(map(bare, earlier.art)) != list(map(bare, entry.art)):
                    raise Refusal(Text("learn-entry-twice", row=str(first)))
                entries[entry.name] = first, _with_both_meanings(earlier, entry)
        except Refusal as refusal:
            faults.append((number, refusal.reason))
    if not entries and not faults:
        raise Refusal(Text("learn-import-empty"))
    return Import(with_built_in_pictures([entry for _, entry in entries.values()]), faults)


def _with_both_meanings(earlier: Entry, later: Entry) -> Entry:
    """A deck often has a card for each sense of a word."""
    if not later.meaning or later.meaning in earlier.meaning.split("; "):
        return earlier
    meaning = "; ".join(filter(None, (earlier.meaning, later.meaning)))
    return read_entry(earlier.kind, earlier.text, "".join(earlier.art), earlier.language, meaning)


def _split_headings(rows: Rows) -> tuple[list[str], Rows]:
    """What each column holds, if a row says so, and the rows under that one."""
    for at, (_, cells) in enumerate(rows[:TITLE_ROWS]):
        named = [COLUMNS.get(fold(cell), "") for cell in cells]
        if len(cells) > 1 and all(fold(cell) in LANGUAGE_NAMES for cell in cells[:2]) and at < 2:
            named[:2] = "text", "meaning"
        elif named == ["", "emoji"]:  # under a heading of the teacher's own, such as "Spelling words"
            named[0] = "text"
        elif [fold(cell) for cell in cells[:2]] == ["front", "back"]:  # apart, these are words to learn
            named[:2] = "text", "meaning"
        has_text = bool(set(named) & {"word", "sentence", "text"})
        is_first = at == 0 and not any(map(is_emoji, cells))
        if has_text and (is_first or "emoji" in named or "meaning" in named):
            return named, [row for row in rows[at + 1 :] if row[1] != cells]
    return [], rows


def _without_numbers(cells: Sequence[str]) -> list[str]:
    """Rows are often numbered."""
    return [cell for cell in cells if cell and not cell.rstrip(".)").isdecimal()]


def _without_titles(rows: Rows, language: str) -> Rows:
    """Leave out single cells above a table in which every row has more."""
    first = next((at for at, (_, cells) in enumerate(rows) if len(cells) > 1), 0)
    is_table = len(rows) - first > first and all(len(cells) > 1 for _, cells in rows[first:])
    are_words = any(pictured(cell, language) or split_emoji(cell)[1] for _, cells in rows[:first] for cell in cells)
    return rows[first:] if is_table and not are_words else rows


def _are_pairs(rows: Rows, language: str) -> bool:
    """Whether second cells are meanings. They are not if all name a picture, or if the file is one row of words."""
    wordy = [cells for _, cells in rows if len(cells) > 1 and not any(map(is_emoji, cells))]
    if len(rows) == 1 and len(rows[0][1]) > 2:
        return False
    if any(_is_translation(cells[0], cells[1], language) for cells in wordy):
        return True
    unnamed = [cells for cells in wordy if not named_picture(cells[1], language) and any(map(str.isalpha, cells[1]))]
    return bool(unnamed) and 2 * len(wordy) > len(rows)


def _is_translation(word: str, other: str, language: str) -> bool:
    art = named_picture(other, language)
    return bool(art) and fold(word) != fold(other) and any(pictured(word, code) == art for code in LANGUAGES)


def _read_pair(cells: Sequence[str], language: str) -> Entry:
    """Any cells after the first two are notes or tags."""
    texts = [cell for cell in cells if not is_emoji(cell)]
    text, meaning = [*texts, "", ""][:2]
    emoji = next(filter(is_emoji, cells), "")
    if not emoji and _is_translation(text, meaning, language):
        emoji = named_picture(meaning, language)[0]
    return read_entry(_kind(text, "text", language), text, emoji, language, meaning)


def _read_plain(cells: Sequence[str], language: str) -> list[Entry]:
    """A word or a sentence and its picture, in either order; or else a row of words."""
    emoji_at = next((at for at, cell in enumerate(cells) if is_emoji(cell)), None)
    if emoji_at is None:
        # "kitten,cat" names a word's picture, but "cat,dog" is a row of words.
        built_in = {pictured(cell, language) for cell in cells} - {()}
        is_one_picture = len(cells) > 1 and len(built_in) < 2 and named_picture(cells[1], language)
        if len(built_in) > 1 or (len(cells) > 2 and not is_one_picture):
            return [read_entry("word", cell, "", language) for cell in cells]
    elif emoji_at > 1:
        raise Refusal(Text("learn-entry-extra-cells"))
    return _read_headed(cells[:2], ["emoji", "text"] if emoji_at == 0 else ["text", "emoji"], language)


def _read_headed(cells: Sequence[str], columns: Sequence[str], language: str) -> list[Entry]:
    if any(cells[len(columns) :]):
        raise Refusal(Text("learn-entry-extra-cells"))
    row = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
    emoji = row.pop("emoji", "") or next(filter(is_emoji, cells), "")
    meaning = row.pop("meaning", "")
    if meaning and "word" in row:
        row.pop("sentence", "")  # an example of its use
    texts = row or {"text": ""}
    return [read_entry(_kind(text, column, language), text, emoji, language, meaning) for column, text in texts.items()]


def _kind(text: str, column: str, language: str) -> EntryKind:
    """A list headed "word" often has sentences in it too, but "hot air balloon" is not one."""
    text = tidy(split_emoji(text)[0])
    words = text.split()
    if column == "sentence" or (len(words) > 1 and text.endswith((".", "!", "?"))):
        return "sentence"
    is_name = len(text) <= LIMITS["word"] and (column == "word" or pictured(text, language))
    return "sentence" if len(words) > 2 and not is_name else "word"
