"""Guessing the encoding of a file that is not UTF-8, and has no byte order mark."""

import re

from charset_normalizer import from_bytes

# The letters beyond A to Z of English (as in crêpe and piñata), Spanish, French and German.
COMMON = ("àâäçéèêîïñôöûü", "áéíóúüñ", "àâæçéèêëîïôœùûüÿ", "äöüßé")
# For each code page, the likeliest first: those of each language that is saved in it.
LETTERS = {
    "cp1252": (*COMMON, "áàâãçéêíóôõú", "àçèéìíïòóùúü", "åäæöøéü", "áæðéíóöúýþ"),
    "cp1250": ("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "cp1253": ("αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ",),
    "mac_roman": COMMON,  # Excel's "CSV (Macintosh)"
    "cp850": COMMON,  # and its "CSV (MS-DOS)"
}
WESTERN = "cp1252"
SAMPLE_BYTES = 50_000
NOT_WINDOWS = ("mac_roman", "cp850")
WINDOWS_LETTER = re.compile(rb"[\xe2-\xff]")  # the other pages have no small letter here
MARKS = "\u00a0¡¿«»°€£©–—‘’“”„…•"
# A mark inside a word, or an accented capital after a small letter.
MISPLACED = re.compile(r"(?<=[A-Za-z])[¡¿£°“”„•](?=[a-z])|(?<=[a-z])[À-ÖØ-ÞŠŒŽŸŚŤŹ]")


def guess_utf16(content: bytes) -> str | None:
    """The text, if it is UTF-16 with no byte order mark."""
    match = from_bytes(content, cp_isolation=["utf_16_le", "utf_16_be"], preemptive_behaviour=False).best()
    return str(match) if match and "\n" in str(match) else None


def guess_code_page(content: bytes) -> str | None:
    """The text, or None if it makes sense in no code page.

    charset-normalizer rules out the readings that are a mess. A list of a few words leaves several, and then the one
    that keeps best to one language's letters is taken.
    """
    is_windows = WINDOWS_LETTER.search(content)
    pages = [page for page in LETTERS if not (is_windows and page in NOT_WINDOWS)]
    sample = b"\n".join(line for line in content.splitlines() if not line.isascii())[:SAMPLE_BYTES]
    strays = {page: _count_strays(sample.decode(page, "replace"), page) for page in pages}
    if strays[WESTERN] == 0:  # even if, like "été", it has so many accents that it looks like a mess
        return content.decode(WESTERN, "replace")
    matches = from_bytes(content, cp_isolation=pages, preemptive_behaviour=False)
    mess = {page: match.chaos for match in matches for page in match.could_be_from_charset}
    possible = [page for page in pages if page in mess]
    best = min(possible, key=lambda page: (strays[page], page in NOT_WINDOWS, mess[page]), default=None)
    return content.decode(best, "replace") if best else None


def _count_strays(text: str, page: str) -> int:
    """How many different characters are misplaced, or foreign to the language that fits best.

    Western lists borrow from each other (piñata, smørrebrød), so there a stray counts half as much.
    """
    used = {char for char in set(text.lower()) if not char.isascii() and char not in MARKS}
    foreign = min(len(used.difference(letters)) for letters in LETTERS[page])
    strays = foreign + len(set(MISPLACED.findall(text)))
    return strays if page == WESTERN else 2 * strays
