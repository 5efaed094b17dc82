"""The Fluent messages of each language, gathered from every `locales/LANGUAGE` folder in the project."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.i18n.pig_latin import PigLatin
from games.core.languages import ENGLISH, LANGUAGES, Language

ROOT = Path(__file__).parents[2]
PIG_LATIN = "pig-latin"
NAMES = {code: language.name for code, language in LANGUAGES.items()} | {PIG_LATIN: "Igpay Atinlay"}
BY_LOCALE = {locale: code for code, language in LANGUAGES.items() for locale in language.locales}


def language_of(locale: str) -> str:
    """The language for one of Discord's locales."""
    return BY_LOCALE.get(locale, ENGLISH)


def content_language(language: str) -> Language:
    """The language of the words and keyboards. Pig Latin plays with English ones."""
    return LANGUAGES.get(language, LANGUAGES[ENGLISH])


def files(language: str) -> list[Path]:
    return [
        path for owner in ("bot", "cogs", "games/*") for path in sorted(ROOT.glob(f"{owner}/locales/{language}/*.ftl"))
    ]


@cache
def bundle(language: str) -> FluentBundle:
    source = content_language(language).code
    # Discord would show the isolation marks inside `code` and break its <tags> on them.
    messages = FluentBundle([source], use_isolating=False)
    for path in files(source):
        resource = FluentParser(with_spans=False).parse(path.read_text("utf-8-sig"))
        if language == PIG_LATIN:
            PigLatin().visit(resource)
        messages.add_resource(resource)
    return messages


def has(language: str, key: str) -> bool:
    name, _, attribute = key.partition(".")
    messages = bundle(language)
    return messages.has_message(name) and (not attribute or attribute in messages.get_message(name).attributes)


@lru_cache(maxsize=2048)
def translate(language: str, key: str, args: tuple[tuple[str, str | float], ...] = ()) -> str:
    """A message in `language`, or in English if it has not been translated."""
    messages = bundle(language if has(language, key) else ENGLISH)
    name, _, attribute = key.partition(".")
    message = messages.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None, f"{key} has only attributes"
    text, errors = messages.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}")
    return str(text)
