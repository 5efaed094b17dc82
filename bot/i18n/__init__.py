"""Translating a `Message` into a player's language."""

from bot.i18n.catalogue import NAMES, PIG_LATIN, content_language, language_of
from bot.i18n.translator import Translator, translator

__all__ = ["NAMES", "PIG_LATIN", "Translator", "content_language", "language_of", "translator"]
