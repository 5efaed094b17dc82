"""Any file as rows. Its content tells its format, since names mislead."""

from msgspec.structs import replace

from games.core.files import ENCODINGS, check_size, read_text
from games.core.lists import data_files, download, office, text_files
from games.core.lists.sheet import Sheet

MOST_BYTES = 5_000_000  # of a workbook, a document or a download of Parlour's
MOST_TEXT_BYTES = 1_000_000


def read_sheets(content: bytes) -> list[Sheet]:
    """One sheet, or those of a workbook that are not empty."""
    if content.startswith((office.ZIP, office.OLD_OFFICE)):
        return office.read_office(content)
    if not download.START.match(content[:40].decode("utf-8-sig", "ignore")):
        check_size(len(content), MOST_TEXT_BYTES)
    return [_read(read_text(content, ENCODINGS))]


def _read(text: str) -> Sheet:
    if start := download.START.match(text):
        return text_files.read_csv(text, start["separator"])
    lines, asides = text_files.without_asides(text.split("\n"))
    text = "\n".join(lines)
    if data_files.JSON_START.match(text):
        sheet = data_files.read_json(text)
    elif data_files.is_red(text):
        sheet = data_files.read_red(text)
    else:
        sheet = text_files.read_lines(lines)
    return replace(sheet, skipped=[*asides, *sheet.skipped])
