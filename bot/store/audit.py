"""Finding the rows that the bot cannot read, for `parlour doctor`. Nothing here writes."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from bot.store import files, session_store
from bot.store.blobs import Blobs
from bot.store.database import lenient_text
from bot.store.deadlines import READABLE
from bot.store.results import Result
from bot.store.session import Session
from bot.store.unreadable import DECODE_ERRORS, describe


def unreadable_rows(
    path: Path, decoders: Mapping[str, Callable[[str], object]], read_state: Callable[[Session, Blobs], object]
) -> list[str]:
    """The names of the rows that have been set aside, and of those that will be when they are next read."""
    with files.explained(path), files.connect(path, "rw") as connection:
        connection.text_factory = lenient_text
        connection.row_factory = sqlite3.Row

        def select(sql: str, *values: object) -> list[Any]:
            return connection.execute(sql, values).fetchall()

        readers: dict[str, Callable[[Any], object]] = {
            "sessions": lambda row: read_state(session_store.decode(row["snapshot"]), Blobs(select)),
            "records": lambda row: decoders.get(row["topic"], str)(row["body"]),
            "results": _read_result,
        }
        names = [f"{row['name']} (set aside)" for row in connection.execute("SELECT name FROM unreadable")]
        for table, read in readers.items():
            names += _failing(connection, table, read)
        deadlines = connection.execute(f"SELECT kind, server FROM deadlines WHERE NOT ({READABLE})")
        return names + [f"deadlines {row['kind']} of server {row['server']}" for row in deadlines]


def _failing(connection: sqlite3.Connection, table: str, read: Callable[[Any], object]) -> Iterator[str]:
    for row in connection.execute(f"SELECT * FROM {table}"):
        try:
            read(row)
        except DECODE_ERRORS:
            yield describe(table, dict(row))


def _read_result(row: sqlite3.Row) -> Result:
    return msgspec.convert(dict(row) | {"detail": msgspec.json.decode(row["detail"])}, Result, strict=False)
