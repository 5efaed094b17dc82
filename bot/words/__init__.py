"""Turning a game's `Words` into a player's language."""

from bot.words.catalogue import NAMES, PIG_LATIN, content_language, language_of
from bot.words.voice import Voice, voice

__all__ = ["NAMES", "PIG_LATIN", "Voice", "content_language", "language_of", "voice"]
