"""Telling how a file was read, so that nothing is guessed in silence."""

from collections.abc import Iterator, Sequence
from itertools import islice

from games.core.folding import shorten, tidy_keeping_notation
from games.core.languages import LANGUAGES
from games.core.lists.model import Entry
from games.core.lists.reading import Fault, Reading
from games.core.lists.table import Role, Table
from games.core.text import Code, Message, Text, TextList

ENTRIES_SHOWN, ACCENTED_SHOWN = 5, 2
NAMES_SHOWN = 5


def what_was_read(reading: Reading, table: Table) -> Iterator[Message]:
    entries = [entry for _, entry in reading.entries]
    yield Text("list-read", count=len(entries), language=LANGUAGES[reading.language].name)
    yield from preview(entries)
    yield from what_was_not_used(table)
    if table.doubted:
        yield Text("list-doubted", rows=_rows(table.doubted))
    bare = [entry.term for entry in entries if not entry.meaning and not entry.picture]
    if 0 < len(bare) < sum(bool(entry.meaning) for entry in entries):
        yield Text("list-without-meaning", terms=_some(bare))
    if reading.repeats:
        yield Text("list-repeats", rows=_rows(reading.repeats))


def preview(entries: Sequence[Entry]) -> Iterator[Message]:
    """The first entries; and some with accents, in which a wrong guess of the file's encoding would show."""
    accented = (entry for entry in entries if not (entry.term + entry.meaning).isascii())
    shown = dict.fromkeys([*entries[:ENTRIES_SHOWN], *islice(accented, ACCENTED_SHOWN)])
    for entry in shown:
        parts: list[Message] = ["📷" if entry.has_photo else shorten(entry.picture, 12), quoted(entry.term, 40)]
        if entry.meaning:
            parts += ["=", quoted(entry.meaning, 70)]
        if entry.wrong:
            parts.append(Text("list-wrong", answers=quoted(" · ".join(entry.wrong), 50)))
        yield Text("list-entry", entry=TextList(tuple(filter(None, parts)), " "))
    if len(entries) > len(shown):
        yield Text("list-entry", entry=Text("and-more", count=len(entries) - len(shown)))


def what_was_not_used(table: Table) -> Iterator[Message]:
    if headings := [column.heading for column in table.columns if column.heading and column.role is not Role.UNUSED]:
        yield Text("list-header", headings=quoted(" · ".join(headings), 80))
    if table.skipped:
        yield Text("list-skipped", texts=_some(table.skipped))
    unused = [at for at, role in enumerate(table.roles) if role is Role.UNUSED and table.cells_of(at)]
    if unused:
        yield Text("list-unused", columns=_some([column_name(table, at) for at in unused], 2 * NAMES_SHOWN))
    if table.other_sheets:
        yield Text("list-other-sheets", names=_some(table.other_sheets))


def column_name(table: Table, at: int) -> str:
    """Its heading, or else its first cells."""
    return table.columns[at].heading or " / ".join(shorten(cell, 25) for cell in table.cells_of(at)[:3])


def fault_line(fault: Fault) -> Message:
    return Text("list-row", row=str(fault.row), text=quoted(fault.text), why=fault.why)


def quoted(text: str, limit: int = 30) -> Message:
    return Code(shorten(tidy_keeping_notation(text[: 4 * limit]), limit) or "…")


def _some(texts: Sequence[str], most: int = NAMES_SHOWN) -> Message:
    return TextList.at_most(most, [*map(quoted, texts[:most]), *texts[most:]])


def _rows(numbers: Sequence[int]) -> Message:
    return TextList.at_most(2 * NAMES_SHOWN, list(map(str, dict.fromkeys(numbers))))
