"""Files as people and their programs really save them."""

import codecs
import csv
import io
import re
from collections import Counter

from games.core.screen import Refusal
from games.core.text import Text

SEPARATORS = ",;\t|"


def decode(content: bytes) -> str:
    """The text of a file, with plain line ends. Windows saves UTF-16 and its own code page as well as UTF-8."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    return re.sub(r"\r\n?", "\n", text)


def read_text(content: bytes) -> str:
    """An uploaded file's text, or a `Refusal` if it has none."""
    text = decode(content)
    if content.startswith(b"PK\x03\x04") or "\0" in text:
        raise Refusal(Text("file-not-text"))
    if not text.strip():
        raise Refusal(Text("file-empty"))
    return text


def read_rows(content: bytes) -> list[tuple[int, list[str]]]:
    """The rows of a CSV or text file that are not empty, each with its number in the file."""
    text = read_text(content)
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's own hint
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        unquoted = re.sub(r'"[^"]*"', "", text).split("\n")
        lines_with = Counter(mark for line in unquoted for mark in SEPARATORS if mark in line)
        separator = max(reversed(SEPARATORS), key=lines_with.__getitem__) if lines_with else ","
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except (csv.Error, ValueError):
        raise Refusal(Text("file-not-text")) from None
    stripped = ((number, [cell.strip() for cell in row]) for number, row in enumerate(rows, start=1))
    return [(number, row) for number, row in stripped if any(row)]
