"""Reading a teacher's own words and sentences: typed, or from a CSV file."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.core import Code, Message, Refusal, Text
from games.core.drawing import drawable, has_sprite
from games.core.files import read_rows
from games.core.folding import fold, shorten, strip_bullet, tidy
from games.core.languages import ENGLISH, nouns
from games.learn.kin import bare
from games.learn.state import PHOTO, Art, Entry

LIMITS = {"word": 24, "sentence": 80}
MOST_EMOJI = {"word": 1, "sentence": 6}
MOST_ROWS = 1000
SKIN_TONE = "[\U0001f3fb-\U0001f3ff]"
VARIETY = f"{SKIN_TONE}|\u200d[♀♂]"  # few of these are shipped, so the plain emoji stands in
MODIFIERS = f"(?:{SKIN_TONE}|[\ufe0f\u20e3\U000e0020-\U000e007f])*"
EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[^\\s,\u200b\ufeff]{MODIFIERS}(?:\u200d.{MODIFIERS})*")
HEADINGS = {
    "word": "word words palabra palabras mot mots wort worter",
    "sentence": "sentence sentences frase frases phrase phrases satz satze",
    "text": "text texto texte",
    "emoji": "emoji emojis picture pictures image imagen bild",
}
COLUMNS = {heading: column for column, headings in HEADINGS.items() for heading in headings.split()}


def read_entry(kind: Literal["word", "sentence"], typed: str, emoji: str | None, language: str) -> Entry:
    """With None for its `emoji`, the entry is to have a photo."""
    text = tidy(typed)
    if emoji == "":
        words, emoji = _parted(typed)
        text = tidy(words)
    if len(text) > LIMITS[kind]:
        raise Refusal(Text("learn-entry-too-long", length=len(text), limit=LIMITS[kind]))
    if not any(map(str.isalpha, text)):
        raise Refusal(Text("learn-entry-no-letters"))
    odd = [char for char in text if not (kind == "sentence" or char.isalnum() or char in " -'.")]
    if odd := odd or [char for char in text if char != " " and not drawable(char)]:
        raise Refusal(Text("learn-entry-odd", characters=Code(" ".join(dict.fromkeys(odd)))))
    entry = Entry(kind, text, (), language if kind == "word" else "")
    if emoji is None:
        return replace(entry, art=(PHOTO + entry.name,))
    art = _read_emoji(emoji, language) if tidy(emoji) else _pictured(text, [language])
    if not art:
        raise Refusal(Text("learn-entry-no-picture", text=text))
    if len(art) > MOST_EMOJI[kind]:
        raise Refusal(Text("learn-entry-many-emoji", most=MOST_EMOJI[kind]))
    return replace(entry, art=art)


def _parted(typed: str) -> tuple[str, str]:
    """The words, and any emoji before or after them, as in "puppy 🐶"."""
    parts = typed.split()
    localised = [at for at, part in enumerate(parts) if not _is_emoji(part)] or [0]
    first, end = localised[0], localised[-1] + 1
    return " ".join(parts[first:end]), "".join(parts[:first] + parts[end:])


def _pictured(word: str, languages: Sequence[str]) -> tuple[Art, ...]:
    wanted = word.lower()
    return next(((noun.emoji,) for code in languages for noun in nouns(code) if noun.word.lower() == wanted), ())


def _read_emoji(typed: str, language: str) -> tuple[Art, ...]:
    if set(tidy(typed)) <= set("?\ufffd ") or "ðŸ" in typed:
        raise Refusal(Text("learn-entry-lost-emoji"))
    if re.search("[A-Za-z]", typed):
        if named := _pictured(tidy(typed).strip(":").replace("_", " "), [language, ENGLISH]):
            return named
        raise Refusal(Text("learn-entry-not-emoji", text=shorten(tidy(typed), 30)))
    found = [emoji if has_sprite(emoji) else re.sub(VARIETY, "", emoji) for emoji in EMOJI.findall(typed[:200])]
    if lacking := [emoji for emoji in found if not has_sprite(emoji)]:
        raise Refusal(Text("learn-entry-no-sprite", emoji=shorten(lacking[0], 12)))
    return tuple(found)


class Import(Struct, frozen=True):
    entries: list[Entry]
    faults: list[tuple[int, Message]]  # by the row's number in the file


def read_list(content: bytes, language: str) -> Import:
    """Rows of a word or a sentence and its emoji. Headings may name the columns; what is above them is a title."""
    rows, columns = read_rows(content), list[str]()
    if len(rows) > MOST_ROWS + 1:
        raise Refusal(Text("learn-import-too-long", rows=len(rows), most=MOST_ROWS))
    for at, (_, cells) in enumerate(rows[:10]):
        named = [COLUMNS.get(fold(cell), "") for cell in cells]
        if named == ["", "emoji"]:  # under a heading of the teacher's own, such as "Spelling words"
            named[0] = "text"
        if set(named) - {"", "emoji"} and ("emoji" in named or (at == 0 and not any(map(_is_emoji, cells)))):
            rows, columns = [row for row in rows[at + 1 :] if row[1] != cells], named
            break
    entries: dict[str, tuple[int, Entry]] = {}
    faults: list[tuple[int, Message]] = []
    for number, cells in rows:
        try:
            for entry in _read_row(cells, columns, language):
                first, earlier = entries.setdefault(entry.name, (number, entry))
                if list(map(bare, earlier.art)) != list(map(bare, entry.art)):
                    raise Refusal(Text("learn-entry-twice", row=str(first)))
        except Refusal as refusal:
            faults.append((number, refusal.reason))
    if not entries and not faults:
        raise Refusal(Text("learn-import-empty"))
    return Import([entry for _, entry in entries.values()], faults)


def _read_row(cells: Sequence[str], columns: Sequence[str], language: str) -> list[Entry]:
    cells = [strip_bullet(cell) for cell in cells]
    if not columns:
        cells = [cell for cell in cells if cell and not cell.rstrip(".)").isdecimal()]  # rows are often numbered
        # "kitten,cat" names a word's picture, but "cat,dog" is a row of words.
        if not any(map(_is_emoji, cells)) and len({_pictured(cell, [language]) for cell in cells} - {()}) > 1:
            return [read_entry("word", cell, "", language) for cell in cells]
        columns = _guess_columns(cells)
    elif any(cells[len(columns) :]):
        raise Refusal(Text("learn-entry-extra-cells"))
    row = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
    emoji = row.pop("emoji", "") or next(filter(_is_emoji, cells), "")
    return [
        read_entry(_kind(text, column, language), text, emoji, language)
        for column, text in (row or {"text": ""}).items()
    ]


def _guess_columns(cells: Sequence[str]) -> list[str]:
    """The first two cells count, in either order. Any more are notes, unless a comma has split a sentence."""
    emoji_at = next((at for at, cell in enumerate(cells) if _is_emoji(cell)), 1)
    if emoji_at > 1:
        raise Refusal(Text("learn-entry-extra-cells"))
    return ["text", "emoji"] if emoji_at else ["emoji", "text"]


def _is_emoji(cell: str) -> bool:
    return any(unicodedata.category(char) in ("So", "Me", "Cn") for char in cell) and not any(map(str.isalpha, cell))


def _kind(text: str, column: str, language: str) -> Literal["word", "sentence"]:
    """A list headed "word" often has sentences in it too, but "hot air balloon" is not one."""
    text = tidy(_parted(text)[0])
    words = text.split()
    if column == "sentence" or (len(words) > 1 and text.endswith((".", "!", "?"))):
        return "sentence"
    is_name = len(text) <= LIMITS["word"] and (column == "word" or _pictured(text, [language]))
    return "sentence" if len(words) > 2 and not is_name else "word"
