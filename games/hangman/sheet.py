"""Finding the words and clues in a text or CSV file, however it is laid out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.core import Refusal, Text
from games.core.files import read_rows
from games.core.folding import fold
from games.core.languages import LANGUAGES
from games.hangman.words import lexicon

HEADER_ROWS, HEADER_COLUMNS = 10, 30  # how far a header is looked for
COMMENT = re.compile(r"#+ *[^\W\d]|```")
BULLET = re.compile(r"^(?:\d+[.)]|[-*•·])(?:\s+|$)|^\d+$")
BEFORE_CLUE = re.compile(r"[:=]|\s[-–—]\s")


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


def read_sheet(content: bytes) -> Sheet:
    numbered = dict(read_rows(content))
    rows = [Row(n, cells, n - 1 not in numbered) for n, cells in numbered.items() if not COMMENT.match(cells[0])]
    for at, row in enumerate(rows[:HEADER_ROWS]):
        word, clue = _columns(row)
        # "Word" could be one of the words, so without "clue" it must stand out from the rows above it.
        wider = all(len(above.filled) < len(row.filled) for above in rows[:at])
        one_line_list = len(rows) == 1 and clue is None and len(row.filled) > 1
        if word is not None and (clue is not None or row.apart or wider) and not one_line_list:
            return _under_header(rows, at, word, clue)
    titles = rows[:1] if _has_title(rows) else []
    return Sheet(_unlabelled(rows[len(titles) :], all_words=False), _titles(titles))


def _columns(header: Row) -> tuple[int | None, int | None]:
    """Where a header has the words and the clues. Its language need not be the server's."""
    names = [fold(re.sub(r"\(.*|[:*]", "", cell)) for cell in header.cells[:HEADER_COLUMNS]]

    def find(headings: set[str]) -> int | None:
        return next((at for at, name in enumerate(names) if name in headings), None)

    lexicons = [lexicon(code) for code in LANGUAGES]
    return (
        find({fold(heading) for each in lexicons for heading in each.word_headings}),
        find({fold(heading) for each in lexicons for heading in each.clue_headings}),
    )


def _under_header(rows: list[Row], at: int, word: int, clue: int | None) -> Sheet:
    titles, header, body = _titles(rows[:at]), rows[at], rows[at + 1 :]
    if len(header.filled) == 1:
        return Sheet(_unlabelled(body, all_words=True), titles)

    def cell(row: Row, column: int | None) -> str:
        # A comma that nobody quoted spills the last column into further cells.
        spills = column == clue == len(header.cells) - 1
        return "" if column is None else ", ".join(_filled(row.cells[column : None if spills else column + 1]))

    unused = header.filled if clue is None else []
    entries = [Entry(row.number, cell(row, word), cell(row, clue)) for row in body]
    return Sheet(entries, titles, [name for name in unused if name != header.cells[word]])


def _has_title(rows: list[Row]) -> bool:
    """With no header, a title ends in a colon, or is a lone cell that a gap parts from an unbroken list."""
    if len(rows) < 2:
        return False
    gaps = [row.apart for row in rows[1:HEADER_ROWS]]
    set_off = len(rows[0].filled) == 1 and gaps[0] and not any(gaps[1:])
    return rows[0].filled[-1].endswith(":") or (set_off and sum(len(row.filled) for row in rows[1:3]) > 1)


def _titles(rows: list[Row]) -> list[str]:
    return [" ".join(row.filled) for row in rows]


def _unlabelled(rows: list[Row], *, all_words: bool) -> list[Entry]:
    """A word and its clue on each row; or, if the rows are wide, nothing but words."""
    split = {row.number: _split(row) for row in rows}
    wide = [number for number, cells in split.items() if len(cells) > 2]
    if not wide or 2 * len(wide) < len(rows):
        return [Entry(number, word, ", ".join(clue)) for number, (word, *clue) in split.items()]
    if not all_words and len(rows) > 1:
        raise Refusal(Text("hangman-list-columns", row=str(wide[0])))
    return [Entry(number, cell) for number, cells in split.items() for cell in cells]


def _split(row: Row) -> list[str]:
    """A row's cells without its number or bullet. "otter: it swims, and dives" is a word and a clue."""
    first, *rest = row.filled
    first, *rest = _filled([BULLET.sub("", first), *rest]) or row.filled
    word, *clue = (part.strip() for part in BEFORE_CLUE.split(first, maxsplit=1))
    return [word, ", ".join(_filled([*clue, *rest]))] if clue else [word, *rest]


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]
