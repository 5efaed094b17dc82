"""A server's own word list: an uploaded file, checked and reported on."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from games.core import Code, Message, Refusal, Text, TextList
from games.core.folding import shorten, tidy
from games.hangman.letters import CLUE_LIMIT, OTHER_ALPHABETS, keys, read_secret, unplayable_characters
from games.hangman.sheet import Entry, Sheet, read_sheet

FILE_LIMIT = 1_000_000
MOST_WORDS = 20_000
EXAMPLES_SHOWN = 5
FAULTS_SHOWN = 8


class WordList(Struct, frozen=True):
    alphabet: str  # of most of its words; kept, so that they can still be played if the server's language changes
    clues: dict[str, str]  # for every word; empty if it has none


def read(content: bytes, alphabet: str) -> tuple[WordList, Message]:
    """The words that can be played, and a report that names the rows that cannot. With none, a `Refusal`."""
    sheet = read_sheet(content)
    entries = sheet.entries
    if len(entries) > MOST_WORDS:
        raise Refusal(Text("hangman-list-too-long", count=len(entries), most=MOST_WORDS))
    found: dict[str, tuple[str, str]] = {}
    refused: list[tuple[Entry, Message]] = []
    open_quote = content.count(b'"') % 2 == 1
    for entry in entries:
        try:
            word, clue = _checked(entry, alphabet, open_quote)
            found.setdefault(_identity(word, alphabet), (word, clue))
        except Refusal as refusal:
            refused.append((entry, refusal.reason))
    repeats = len(entries) - len(found) - len(refused)
    faults = list(_faults(refused))
    if not found:
        raise Refusal(TextList((Text("hangman-list-no-words"), *faults), "\n"))
    clues = dict(found.values())
    words = WordList(_best_alphabet(clues, alphabet), clues)
    return words, TextList(tuple(_report(words, sheet, repeats, faults)), "\n")


def _checked(entry: Entry, alphabet: str, open_quote: bool) -> tuple[str, str]:
    if "\n" in entry.word or (open_quote and "\n" in entry.clue):
        raise Refusal(Text("hangman-list-open-quote"))
    word = read_secret(entry.word, alphabet)
    clue = tidy(entry.clue)
    if len(clue) > CLUE_LIMIT:
        raise Refusal(Text("hangman-list-long-clue", length=len(clue), limit=CLUE_LIMIT))
    return word, clue


def _identity(word: str, alphabet: str) -> str:
    """It is the same for "T-Rex" and "t rex", but not for "Apollo 11" and "Apollo 13", or "чай" and "чаи"."""
    return keys(word, alphabet + "ЙЇ") + "".join(filter(str.isdigit, word))


def _best_alphabet(words: Collection[str], usual: str) -> str:
    """The one that plays the most words. A Ukrainian word that a Russian keyboard could play still gets its own."""

    def count_unplayable(alphabet: str) -> int:
        return sum(bool(unplayable_characters(word, alphabet)) for word in words)

    return min((usual, *OTHER_ALPHABETS), key=count_unplayable)


def _faults(refused: list[tuple[Entry, Message]]) -> Iterator[Message]:
    for entry, reason in refused[:FAULTS_SHOWN]:
        yield Text("hangman-list-row", row=str(entry.row), word=_quoted(entry.word), why=reason)
    if len(refused) > FAULTS_SHOWN:
        yield Text("hangman-list-more-rows", count=len(refused) - FAULTS_SHOWN)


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
