"""Reading the components of a message, which are kept as Discord's JSON."""

from collections.abc import Iterator
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
Control: TypeAlias = tuple[str, str | None]  # a custom id, and the choice if it is a menu's

BUTTON = 2
SELECT = 3
CONTAINER = 17


def walk(components: list[Json]) -> Iterator[Json]:
    """Every component, however deep."""
    for part in components:
        yield part
        yield from walk(part.get("components", []))


def controls(components: list[Json]) -> Iterator[Control]:
    for part in walk(components):
        if part["type"] == SELECT:
            yield from ((part["custom_id"], option["value"]) for option in part["options"])
        elif "custom_id" in part:
            yield part["custom_id"], None


def media(components: list[Json]) -> Iterator[Json]:
    """The objects that hold the `url` of a picture or a download."""
    for part in walk(components):
        yield from (item["media"] for item in part.get("items", []))
        if "file" in part:
            yield part["file"]


def text(components: list[Json]) -> str:
    return "\n".join(part["content"] for part in walk(components) if "content" in part)
