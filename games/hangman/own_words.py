"""A server's own word list: an uploaded file, checked and reported on."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.core import Code, Message, Refusal, Text, TextList
from games.core.folding import shorten, tidy
from games.hangman.letters import CLUE_LIMIT, keys, read_secret
from games.hangman.sheet import Entry, Sheet, read_sheet

FILE_LIMIT, MOST_WORDS = 200_000, 1000
EXAMPLES_SHOWN, FAULTS_SHOWN = 5, 8


class WordList(Struct, frozen=True):
    alphabet: str  # kept, so that the list can still be played if the server's language changes
    clues: dict[str, str]  # for every word; empty if it has none


def read(content: bytes, alphabet: str) -> tuple[WordList, Message]:
    """The words that can be played, and a report that names the rows that cannot. With none, a `Refusal`."""
    sheet = read_sheet(content)
    entries, open_quote = sheet.entries, content.count(b'"') % 2 == 1
    if len(entries) > MOST_WORDS:
        raise Refusal(Text("hangman-list-too-long", count=len(entries), most=MOST_WORDS))
    found: dict[str, tuple[str, str]] = {}
    faults: list[Message] = []
    for entry in entries:
        try:
            word, clue = _checked(entry, alphabet, open_quote)
            found.setdefault(keys(word, alphabet), (word, clue))
        except Refusal as refusal:
            faults.append(Text("hangman-list-row", row=str(entry.row), word=_quoted(entry.word), why=refusal.reason))
    repeats = len(entries) - len(found) - len(faults)
    if len(faults) > FAULTS_SHOWN:
        faults[FAULTS_SHOWN:] = [Text("hangman-list-more-rows", count=len(faults) - FAULTS_SHOWN)]
    if not found:
        raise Refusal(TextList((Text("hangman-list-no-words"), *faults), "\n"))
    words = WordList(alphabet, dict(found.values()))
    return words, TextList(tuple(_report(words, sheet, repeats, faults)), "\n")


def _checked(entry: Entry, alphabet: str, open_quote: bool) -> tuple[str, str]:
    if "\n" in entry.word or (open_quote and "\n" in entry.clue):
        raise Refusal(Text("hangman-list-open-quote"))
    word, clue = read_secret(entry.word, alphabet), tidy(entry.clue)
    if len(clue) > CLUE_LIMIT:
        raise Refusal(Text("hangman-list-long-clue", length=len(clue), limit=CLUE_LIMIT))
    return word, clue


def _report(words: WordList, sheet: Sheet, repeats: int, faults: list[Message]) -> Iterator[Message]:
    # The first words show at a glance whether the file was read as it was meant.
    first = _some(list(words.clues))
    yield Text("hangman-list-read", count=len(words.clues), clues=sum(map(bool, words.clues.values())), first=first)
    if sheet.titles:
        yield Text("hangman-list-titles", titles=_some(sheet.titles))
    if sheet.unused:
        yield Text("hangman-list-unused", columns=_some(sheet.unused))
    if repeats:
        yield Text("hangman-list-repeats", count=repeats)
    if faults:
        yield from (Text("hangman-list-left-out"), *faults)
    yield Text("hangman-list-how")


def _some(cells: Sequence[str]) -> Message:
    return TextList(tuple(map(_quoted, cells[:EXAMPLES_SHOWN])), ", ")


def _quoted(typed: str) -> Message:
    return Code(shorten(tidy(typed), 30) or "…")
