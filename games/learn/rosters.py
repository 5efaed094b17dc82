"""The nicknames in a class list. Nothing else in it is kept."""

import re
from collections import Counter
from collections.abc import Sequence

from games.core import Refusal, Text
from games.core.folding import fold, strip_bullet, tidy
from games.core.lists.formats import read_sheets
from games.core.lists.headings import find_header
from games.core.lists.sheet import Row, filled
from games.learn.learners import NAME_LIMIT, read_nickname

NAME_ROLES = ("first_name", "name", "last_name")
NOT_A_NAME = re.compile(r"@|\d[./-]\d|\d{4}")  # an address, a date or a pupil's number
AND = re.compile(r"(?:^| )(?:and|y|et|und|&) ")  # before the last name of a typed list
MOST_ROWS = 1000


def read_roster(content: bytes) -> list[str]:
    """Names with commas between them, or one on each line, or a table with a row for each pupil."""
    sheet = max(read_sheets(content), key=lambda sheet: (bool(find_header(sheet.rows, _is_header)), len(sheet.rows)))
    if len(sheet.rows) > MOST_ROWS:
        raise Refusal(Text("file-many-rows", most=MOST_ROWS))
    at, roles = find_header(sheet.rows, _is_header) or (0 if sheet.has_keys else -1, [])
    body = [row for row in sheet.rows[at + 1 :] if at < 0 or row.filled != sheet.rows[at].filled]
    has_columns = bool(roles) and len(sheet.rows[at].filled) > 1
    pupils = _under_header(body, roles) if has_columns else _unlabelled(body, sheet.separator, is_alone=at < 0)
    is_table = len(pupils) <= len(sheet.rows) and any(len(row.cells) > 1 and not row.parts for row in sheet.rows)
    if not pupils:
        raise Refusal(Text("learn-roster-empty"))
    return [read_nickname(name) for name in _told_apart(pupils, is_table=is_table)]


def _is_header(roles: list[str], stands_out: bool) -> bool:
    return stands_out and any(role in NAME_ROLES for role in roles)


def _under_header(rows: Sequence[Row], roles: list[str]) -> list[tuple[str, str]]:
    """Each pupil's first name and last name. Beside "Prénom", "Nom" is the last name."""
    first, *last = (roles.index(role) for role in NAME_ROLES if role in roles)
    pupils = []
    for row in rows:
        cells = dict(enumerate(map(_name, row.cells)))
        given, family = cells.get(first, ""), cells.get(last[-1], "") if last else ""
        if given.isdecimal():  # the row has a number that the header lacks
            given, family = cells.get(first + 1, ""), ""
        if _is_name(given) or _is_name(family):
            pupils.append((given, family if _is_name(family) else "") if _is_name(given) else (family, ""))
    return pupils


def _unlabelled(rows: Sequence[Row], separator: str, *, is_alone: bool) -> list[tuple[str, str]]:
    """`is_alone` if there is no heading above them."""
    widths = {len(row.filled) for row in rows}
    has_other_cells = any(NOT_A_NAME.search(cell) for row in rows for cell in row.cells)
    is_typed = separator in (",", ";") and not has_other_cells
    is_spaced = all(row.parts or len(row.filled) == 1 for row in rows)
    if len(rows) == 1 and not has_other_cells and (((is_typed or widths == {1}) and is_alone) or max(widths) > 2):
        *others, last = (_name(name) for cell in rows[0].filled for name in re.split("[,;]", cell))
        return [(name, "") for name in (*others, *AND.split(last))]
    if is_typed and max(widths, default=0) > 2:
        if len(widths) == 1 and not is_spaced:  # "Ava,Eli,Ida" or "Emma,Marsh,Oak"
            raise Refusal(Text("learn-roster-unclear"))
        return [(_name(cell), "") for row in rows for cell in row.filled]
    if is_typed and is_spaced:  # one comma to a line may be "Okafor, Leo"
        return [(_name(", ".join(row.filled)), "") for row in rows]
    names = [_names_in(row) for row in rows]
    return [(cells[0], "".join(cells[1:2])) for cells in names if cells]


def _name(cell: str) -> str:
    return strip_bullet(tidy(cell)).strip(",; ")


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not NOT_A_NAME.search(text)


def _names_in(row: Row) -> list[str]:
    return [name for cell in row.cells if _is_name(name := _name(cell))]


def _told_apart(pupils: Sequence[tuple[str, str]], *, is_table: bool) -> list[str]:
    """Two Emmas get as much of their last names as it takes, and in a table two Emma Marshes get a number."""
    pupils = [(given, "" if re.search(r"\d", family) else family) for given, family in pupils if given]
    by_name: dict[str, list[str]] = {}
    for given, family in pupils:
        by_name.setdefault(given.casefold(), []).append(fold(family))
    nicknames = []
    seen: Counter[str] = Counter()
    for given, family in pupils:
        namesakes = by_name[given.casefold()]
        if len(namesakes) > 1 and family:
            others = set(filled(namesakes)) - {fold(family)}
            starts = [family[:length] for length in range(1, len(family) + 1)]
            start = next((one for one in starts if not any(other.startswith(fold(one)) for other in others)), family)
            given = f"{given} {start}{'.' if start != family else ''}"
        seen[given] += 1
        if is_table and seen[given] > 1:
            given += f" {seen[given]}"
        nicknames.append(given if len(given) <= NAME_LIMIT or "," in given else _with_initials(given))
    return nicknames


def _with_initials(name: str) -> str:
    first, *rest = name.split()
    return " ".join([first, *(f"{part[0]}." for part in rest)])
