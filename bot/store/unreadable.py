"""Setting aside a row that cannot be decoded, so that it stops nothing else. `parlour doctor` names such rows."""

import logging

import msgspec

from bot.store.database import Database, Execute

log = logging.getLogger(__name__)

DECODE_ERRORS = (msgspec.DecodeError, UnicodeError, TypeError, RecursionError)


def set_aside(database: Database, table: str, **where: object) -> None:
    """Move a row to the table `unreadable`, ahead of any later write."""
    database.submit(lambda execute: set_aside_in(execute, table, **where))


def set_aside_in(execute: Execute, table: str, **where: object) -> None:
    columns = [name for (name,) in execute("SELECT name FROM pragma_table_info(?)", table)]
    condition = " AND ".join(f"{column} = ?" for column in where)
    for values in execute(f"DELETE FROM {table} WHERE {condition} RETURNING *", *where.values()):
        row = dict(zip(columns, values, strict=True))
        name = describe(table, row)
        execute(
            "INSERT INTO unreadable (server, user, name, set_aside_at, body) VALUES (?, ?, ?, strftime('%s'), ?)",
            *(row["server"], row.get("user") or row.get("starter") or 0, name, msgspec.json.encode(row).decode()),
        )
        log.warning("Set aside a row that cannot be read: %s", name)


def describe(table: str, row: dict[str, object]) -> str:
    """A row's name for the operator. It holds nothing that a player typed."""
    return f"{table} {row.get('topic') or row['id']} of server {row['server']}"
