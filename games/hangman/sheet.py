"""Finding the words and clues in an uploaded file, however it is laid out."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.core import Refusal, Text
from games.core.files import read_rows
from games.core.folding import fold
from games.core.languages import LANGUAGES
from games.hangman.words import lexicon

HEADER_ROWS = 10  # how far a header is looked for
HEADER_COLUMNS = 30
# For the alphabets that can be played, but belong to no language of Parlour's.
OTHER_WORD_HEADINGS = {"слово", "слова", "λεξη", "λεξεισ"}
OTHER_CLUE_HEADINGS = {"подсказка", "перевод", "підказка", "переклад", "ορισμοσ", "μεταφραση"}
COMMENT = re.compile(r"#+ *[^\W\d]")
BULLET = re.compile(r"^(?:\d+[.)](?!\d)|[-*•·](?=\s|$)|\d+$)\s*")
BEFORE_CLUE = re.compile(r"=|:(?!\d)|\s[-–—]\s")
BRACKETED_CLUE = re.compile(r"([^(),:=]+) \(([^()]+)\)")


class Entry(NamedTuple):
    row: int
    word: str
    clue: str = ""


class Sheet(NamedTuple):
    entries: list[Entry]
    titles: Sequence[str] = ()
    unused: Sequence[str] = ()  # columns, one of which may be the clues under a name that is not known


class Row(NamedTuple):
    number: int
    cells: list[str]
    apart: bool  # it is the first, or follows an empty row

    @property
    def filled(self) -> list[str]:
        return _filled(self.cells)


class Headings(NamedTuple):
    """Folded, and in every language: a file's need not be the server's."""

    word: set[str]
    weak: set[str]
    clue: set[str]


def read_sheet(content: bytes) -> Sheet:
    headings = _headings()
    numbered = dict(read_rows(content, headings.word | headings.weak | headings.clue))
    rows = [Row(n, cells, n - 1 not in numbered) for n, cells in numbered.items() if not COMMENT.match(cells[0])]
    for at, row in enumerate(rows[:HEADER_ROWS]):
        word, clue = _columns(row, headings)
        # "Word" could be one of the words, so without "clue" it must stand out from the rows above it.
        is_wider = all(len(above.filled) < len(row.filled) for above in rows[:at])
        is_one_line_list = len(rows) == 1 and len(row.filled) > 1
        stands_out = (row.apart or is_wider) and not is_one_line_list
        if word is not None and (clue is not None or stands_out):
            return _under_header(rows, at, word, clue)
    titles = rows[:1] if _has_title(rows) else []
    return Sheet(_unlabelled(rows[len(titles) :], all_words=False), _titles(titles))


@cache
def _headings() -> Headings:
    lexicons = [lexicon(code) for code in LANGUAGES]
    return Headings(
        word={fold(heading) for each in lexicons for heading in each.word_headings} | OTHER_WORD_HEADINGS,
        weak={fold(heading) for each in lexicons for heading in each.weak_headings},
        clue={fold(heading) for each in lexicons for heading in each.clue_headings} | OTHER_CLUE_HEADINGS,
    )


def _columns(header: Row, headings: Headings) -> tuple[int | None, int | None]:
    """Where a header has the words and the clues."""
    names = [fold(re.sub(r"\(.*|[:*]", "", cell)) for cell in header.cells[:HEADER_COLUMNS]]

    def find(wanted: set[str]) -> int | None:
        return next((at for at, name in enumerate(names) if name in wanted), None)

    clue = find(headings.clue)
    # "answer" or "answer,a reply" is a word of the list. "answer,hint" or "question,answer" is a header.
    could_be_entry = clue is None and len(header.filled) <= 2 and names[0] in headings.weak
    return find(headings.word if could_be_entry else headings.word | headings.weak), clue


def _under_header(rows: list[Row], at: int, word: int, clue: int | None) -> Sheet:
    header = rows[at]
    body = rows[at + 1 :]
    if len(header.filled) == 1:
        return Sheet(_unlabelled(body, all_words=True), _titles(rows[: at + 1]))

    def cell(row: Row, column: int | None) -> str:
        if column is None:
            return ""
        # A comma that nobody quoted spills a last column of clues into further cells.
        spills = column == clue and column == len(header.cells) - 1
        cells = row.cells[column:] if spills else row.cells[column : column + 1]
        return ", ".join(_filled(cells))

    entries = [Entry(row.number, cell(row, word), cell(row, clue)) for row in body]
    unused = [name for name in header.filled if name != header.cells[word]] if clue is None else []
    return Sheet(entries, _titles(rows[:at]), unused)


def _has_title(rows: list[Row]) -> bool:
    """With no header, a title ends in a colon, or is a lone cell that a gap separates from an unbroken list."""
    if len(rows) < 2:
        return False
    gaps = [row.apart for row in rows[1:HEADER_ROWS]]
    set_off = len(rows[0].filled) == 1 and gaps[0] and not any(gaps[1:])
    return rows[0].filled[-1].endswith(":") or (set_off and sum(len(row.filled) for row in rows[1:3]) > 1)


def _titles(rows: list[Row]) -> list[str]:
    return [" ".join(row.filled) for row in rows]


def _unlabelled(rows: list[Row], *, all_words: bool) -> list[Entry]:
    """A word and its clue on each row; or, if the rows are wide, nothing but words."""
    split = {row.number: _split(row) for row in _without_counting(rows)}
    wide = [number for number, cells in split.items() if len(cells) > 2]
    if not wide or 2 * len(wide) < len(rows):
        return [Entry(number, word, ", ".join(clue)) for number, (word, *clue) in split.items()]
    if not all_words and len(rows) > 1:
        raise Refusal(Text("hangman-list-columns", row=str(wide[0])))
    return [Entry(number, cell) for number, cells in split.items() for cell in cells]


def _without_counting(rows: list[Row]) -> list[Row]:
    """Take the numbers off "1 otter", "2 heron" and so on, but not off "101 Dalmatians" among other words."""
    if len(rows) < 2 or not all(row.cells[0].startswith(f"{count} ") for count, row in enumerate(rows, start=1)):
        return rows
    return [row._replace(cells=[row.cells[0].partition(" ")[2].strip(), *row.cells[1:]]) for row in rows]


def _split(row: Row) -> list[str]:
    """A row's cells without its number or bullet. "otter: it swims, and dives" is a word and a clue."""
    first, *rest = row.filled
    first, *rest = _filled([BULLET.sub("", first), *rest]) or row.filled
    if bracketed := BRACKETED_CLUE.fullmatch(", ".join([first, *rest])):
        return [bracketed[1], bracketed[2]]
    word, *clue = (part.strip() for part in BEFORE_CLUE.split(first, maxsplit=1))
    return [word, ", ".join(_filled([*clue, *rest]))] if clue else [word, *rest]


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]
