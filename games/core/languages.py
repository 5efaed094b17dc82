"""The languages that games can be played in. Each is a TOML file in `locales` and a list in `nouns`."""

import csv
import tomllib
from functools import cache
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parent
ENGLISH = "en"


class Language(msgspec.Struct, frozen=True):
    code: str
    name: str  # in the language itself
    locales: tuple[str, ...]  # Discord's names for it
    alphabet: str  # a letter that is not here is played as its base letter
    keyboard: tuple[str, ...]
    numbers: tuple[str, ...]  # their names, from one to twenty
    slurs: tuple[str, ...] = ()  # see `decency`


class Noun(msgspec.Struct, frozen=True):
    emoji: str
    category: str
    word: str
    article: str = ""  # where the language has genders


LANGUAGES = {
    path.stem: msgspec.convert(tomllib.loads(path.read_text("utf-8")) | {"code": path.stem}, Language)
    for path in sorted(FOLDER.glob("locales/*.toml"))
}


@cache
def nouns(language: str) -> tuple[Noun, ...]:
    """Words that have a picture. They are model-labelled and model-translated."""
    with (FOLDER / "nouns" / f"{language}.tsv").open(encoding="utf-8", newline="") as file:
        return tuple(Noun(**row) for row in csv.DictReader(file, delimiter="\t"))
