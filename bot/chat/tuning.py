"""Process-wide settings that make a move cheaper. None changes what the bot does."""

import gc
import json
import sys
from typing import Any

import discord
import msgspec


def apply() -> None:
    """Call this once everything is loaded."""
    # Parlour never reads a message's components, which discord.py would parse twice for every press.
    discord.Message._handle_components = lambda self, data: None  # type: ignore[method-assign]
    discord.utils._from_json, discord.utils._to_json = from_json, to_json
    # A thread that is thinking holds the interpreter for this long each time the event loop wants it back.
    sys.setswitchinterval(0.0005)
    # What is loaded by now stays, and a move leaves thousands of short-lived objects, few of them in cycles.
    gc.freeze()
    gc.set_threshold(10_000)


def from_json(text: str | bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except ValueError:  # half of a surrogate pair, which only the slower library lets through
        return json.loads(text)


def to_json(obj: Any) -> str:
    try:
        return msgspec.json.encode(obj).decode()
    except ValueError:
        return json.dumps(obj)
