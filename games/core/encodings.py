"""Guessing the encoding of a file that is not UTF-8, and has no byte order mark."""

from charset_normalizer import from_bytes

# For each code page, the likeliest first: the letters beyond A to Z of each language that is saved in it.
LETTERS = {
    "cp1252": ("áéíóúüñ", "àâæçéèêëîïôœùûüÿ", "äöüßé", "áàâãçéêíóôõú", "àçèéìíïòóùúü", "åäæöøéü", "áæðéíóöúýþ"),
    "cp1250": ("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "cp1253": ("αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ",),
}
WESTERN = "cp1252"
MARKS = "\u00a0¡¿«»°€£©–—‘’‚“”„…•"


def guess_utf16(content: bytes) -> str | None:
    """The text, if it is UTF-16 with no byte order mark."""
    match = from_bytes(content, cp_isolation=["utf_16_le", "utf_16_be"], preemptive_behaviour=False).best()
    return str(match) if match and "\n" in str(match) else None


def guess_code_page(content: bytes) -> str | None:
    """The text, or None if it makes sense in no code page.

    charset-normalizer rules out the readings that are a mess. A list of a few words leaves several, and then the one
    that keeps best to one language's letters is taken.
    """
    mess = {
        page: match.chaos
        for match in from_bytes(content, cp_isolation=list(LETTERS), preemptive_behaviour=False)
        for page in match.could_be_from_charset
    }
    readings = {page: content.decode(page, "replace") for page in LETTERS}
    strays = {page: _count_strays(text, page) for page, text in readings.items()}
    if strays[WESTERN] == 0:  # "été" has so many accents that it looks like a mess
        mess.setdefault(WESTERN, 1)
    possible = [page for page in LETTERS if page in mess]
    best = min(possible, key=lambda page: (strays[page], mess[page]), default=None)
    return readings[best] if best else None


def _count_strays(text: str, page: str) -> int:
    """How many different characters are foreign to the language that fits best.

    Western lists borrow from each other (piñata, crème brûlée), so there a stray counts half as much.
    """
    used = {char for char in set(text.lower()) if not char.isascii() and char not in MARKS}
    strays = min(len(used.difference(letters)) for letters in LETTERS[page])
    return strays if page == WESTERN else 2 * strays
