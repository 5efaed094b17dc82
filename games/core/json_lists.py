"""A list that was saved as JSON, read as rows. `games.core.files` calls it."""

import json
from collections.abc import Collection, Iterator

from games.core.folding import fold
from games.core.screen import Refusal
from games.core.text import Text

MOST_KEYS = 12  # of records; later ones are not read


def json_rows(text: str, headings: Collection[str]) -> list[list[str]]:
    try:
        items = list(_json_items(json.loads(text, parse_int=str, parse_float=str), headings))
    except json.JSONDecodeError as error:
        raise Refusal(Text("file-bad-json", line=str(error.lineno))) from None
    except RecursionError:
        raise Refusal(Text("file-bad-json", line="1")) from None
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))[:MOST_KEYS]
    has_header = any(fold(key) in headings for key in keys)
    rows = [keys] if has_header else []
    for item in items:
        if isinstance(item, dict):
            item = [item.get(key) for key in keys] if has_header else list(item.values())
        rows.append([cell if isinstance(cell, str) else "" for cell in item])
    return rows


def _json_items(value: object, headings: Collection[str]) -> Iterator[list[object] | dict[str, object]]:
    """The rows and records in a JSON value. Text beside a list, as in a title or a description, is none."""
    if isinstance(value, list):
        for item in value:
            yield item if isinstance(item, list | dict) else [item]
    elif isinstance(value, dict):
        lists = [inner for inner in value.values() if isinstance(inner, list)]
        objects = [inner for inner in value.values() if isinstance(inner, dict)]
        if lists or objects:
            for inner in lists or objects:
                yield from _json_items(inner, headings)
        elif all(fold(key) in headings for key in value):
            yield value
        else:  # a dictionary of words and their meanings
            yield from ([word, meaning] for word, meaning in value.items())
