"""A server's own word list, read from a text or CSV file."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from games.core import Code, Refusal, Series, Text, Words
from games.core.files import read_rows
from games.core.folding import fold, shorten, tidy
from games.core.languages import LANGUAGES
from games.hangman.letters import CLUE_LIMIT, keys, read_secret
from games.hangman.words import lexicon

FILE_LIMIT, MOST_WORDS = 200_000, 1000
HEADER_WITHIN = 10  # rows
WORDS_SHOWN, FAULTS_SHOWN = 5, 8
BULLET = re.compile(r"^(?:\d+[.)]|[-*•·])(?:\s+|$)|^\d+$")
BEFORE_CLUE = re.compile(r"\s*[:=]\s*|\s+[-–—]\s+")

Row: TypeAlias = tuple[int, list[str]]


class WordList(Struct, frozen=True):
    alphabet: str  # kept, so that the list can still be played if the server's language changes
    clues: dict[str, str]  # for every word; empty if it has none


class Entry(NamedTuple):
    row: int
    word: str
    clue: str = ""


def read(content: bytes, alphabet: str) -> tuple[WordList, Words]:
    """The words that can be played, and a report that names the rows that cannot. With none, a `Refusal`."""
    titles, entries = _entries([row for row in read_rows(content) if not row[1][0].startswith("#")])
    if len(entries) > MOST_WORDS:
        raise Refusal(Text("hangman-list-too-long", count=len(entries), most=MOST_WORDS))
    found: dict[str, tuple[str, str]] = {}
    faults: list[Words] = []
    for entry in entries:
        try:
            word, clue = _checked(entry, alphabet)
            found.setdefault(keys(word, alphabet), (word, clue))
        except Refusal as refusal:
            faults.append(Text("hangman-list-row", row=str(entry.row), word=_quoted(entry.word), why=refusal.reason))
    repeats = len(entries) - len(found) - len(faults)
    if len(faults) > FAULTS_SHOWN:
        faults[FAULTS_SHOWN:] = [Text("hangman-list-more-rows", count=len(faults) - FAULTS_SHOWN)]
    if not found:
        raise Refusal(Series((Text("hangman-list-no-words"), *faults), "\n"))
    words = WordList(alphabet, dict(found.values()))
    return words, Series(tuple(_report(words, titles, repeats, faults)), "\n")


def _checked(entry: Entry, alphabet: str) -> tuple[str, str]:
    if "\n" in entry.word:
        raise Refusal(Text("hangman-list-open-quote"))
    word, clue = read_secret(entry.word, alphabet), tidy(entry.clue)
    if len(clue) > CLUE_LIMIT:
        raise Refusal(Text("hangman-list-long-clue", length=len(clue), limit=CLUE_LIMIT))
    return word, clue


def _report(words: WordList, titles: list[Row], repeats: int, faults: list[Words]) -> Iterator[Words]:
    # The first words show at a glance whether the file was read as it was meant.
    first = Series(tuple(map(Code, list(words.clues)[:WORDS_SHOWN])), ", ")
    yield Text("hangman-list-read", count=len(words.clues), clues=sum(map(bool, words.clues.values())), first=first)
    if titles:
        yield Text("hangman-list-titles", titles=Series(tuple(_quoted(" ".join(cells)) for _, cells in titles), ", "))
    if repeats:
        yield Text("hangman-list-repeats", count=repeats)
    if faults:
        yield from (Text("hangman-list-left-out"), *faults)
    yield Text("hangman-list-how")


def _quoted(typed: str) -> Words:
    return Code(shorten(tidy(typed), 30) or "…")


def _entries(rows: list[Row]) -> tuple[list[Row], list[Entry]]:
    """The rows that are titles, and the entries in the rest."""
    for at, (number, cells) in enumerate(rows[:-1][:HEADER_WITHIN]):
        word, clue = _columns(cells)
        # "Word" could also be one of the words, so on its own it must stand first or after a gap.
        apart = at == 0 or rows[at - 1][0] < number - 1
        wider = len(_filled(cells)) > 1 and all(len(_filled(above)) == 1 for _, above in rows[:at])
        if word is not None and (clue is not None or apart or wider):
            if len(cells) == 1:
                return rows[:at], _unlabelled(rows[at + 1 :], all_words=True)
            return rows[:at], [_labelled(row, word, clue, len(cells)) for row in rows[at + 1 :]]
    titles = _title_count(rows)
    return rows[:titles], _unlabelled(rows[titles:], all_words=False)


def _columns(cells: list[str]) -> tuple[int | None, int | None]:
    """Where a header row has the words and the clues. Its language need not be the server's."""
    names = [fold(re.sub(r"\(.*|[:*]", "", cell)) for cell in cells]

    def find(headings: set[str]) -> int | None:
        return next((at for at, name in enumerate(names) if name in headings), None)

    lexicons = [lexicon(code) for code in LANGUAGES]
    return (
        find({fold(heading) for each in lexicons for heading in each.word_headings}),
        find({fold(heading) for each in lexicons for heading in each.clue_headings}),
    )


def _title_count(rows: list[Row]) -> int:
    """With no header, a title ends in a colon, or is one or two lone cells above the only gap near the top."""
    top = rows[:HEADER_WITHIN]
    gaps = [at for at in range(1, len(top)) if top[at][0] > top[at - 1][0] + 1]
    if gaps in ([1], [2]) and len(rows) > 2 * gaps[0] and all(len(_filled(cells)) == 1 for _, cells in top[: gaps[0]]):
        return gaps[0]
    return int(len(rows) > 1 and _filled(rows[0][1])[-1].endswith(":"))


def _labelled(row: Row, word: int, clue: int | None, width: int) -> Entry:
    number, cells = row[0], row[1] + [""] * width
    if clue is None:
        return Entry(number, cells[word], cells[1] if (word, width) == (0, 2) else "")
    # A comma that nobody quoted spills the last column into further cells.
    return Entry(number, cells[word], ", ".join(_filled(cells[clue:])) if clue == width - 1 else cells[clue])


def _unlabelled(rows: list[Row], *, all_words: bool) -> list[Entry]:
    rows = [(number, _split(cells)) for number, cells in rows]
    wide = [number for number, cells in rows if len(cells) > 2]
    if len(wide) > len(rows) / 2:
        if not all_words and len(rows) > 1:
            raise Refusal(Text("hangman-list-columns", row=str(wide[0])))
        return [Entry(number, cell) for number, cells in rows for cell in cells]
    return [Entry(number, cells[0], ", ".join(cells[1:])) for number, cells in rows]


def _split(cells: list[str]) -> list[str]:
    """A row's cells without its number or bullet. "otter: it swims, and dives" is a word and a clue."""
    first, *rest = filled = _filled(cells)
    first, *rest = _filled([BULLET.sub("", first), *rest]) or filled
    word, *clue = BEFORE_CLUE.split(first, maxsplit=1)
    return [word, ", ".join(_filled([*clue, *rest]))] if clue else [word, *rest]


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]
