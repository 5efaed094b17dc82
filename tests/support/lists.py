"""Reading a list as each command would, and small workbooks and documents."""

import io

import docx
import openpyxl
import pytest

from bot.play.list_verdict import Intake
from cogs.lessons.teacher import INTAKE
from games.core import Refusal
from games.core.lists.reading import read_entries
from tests.support.rules import english

ADD_WORDS, IMPORT = Intake(), INTAKE


def table_of(content, intake=ADD_WORDS):
    return intake.table(content if isinstance(content, bytes) else content.encode())


def reading_of(content, intake=ADD_WORDS, language="en"):
    table = table_of(content, intake)
    assert table.is_clear
    return read_entries(table, language, intake.most_entries, intake.adapt)


def entries_of(content, intake=ADD_WORDS, language="en"):
    """Of a file that has no bad row."""
    reading = reading_of(content, intake, language)
    assert not reading.faults
    return [entry for _, entry in reading.entries]


def refusal_of(content, intake=ADD_WORDS):
    with pytest.raises(Refusal) as refused:
        reading_of(content, intake)
    return english(refused.value.reason)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def document(lines=(), rows=()):
    made = docx.Document()
    end = made.add_paragraph()
    for line in lines:
        end.insert_paragraph_before(line)  # `add_paragraph` is slow in a long document
    if rows:
        table = made.add_table(0, len(rows[0]))
        for row in rows:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    return saved(made)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
