"""Words as the keys that spell them."""

from functools import lru_cache

from games.core import Code, Refusal, Text
from games.core.folding import fold, tidy

LIMIT, CLUE_LIMIT = 60, 100
SHOWN = " -'"  # never hidden
LIGATURES = str.maketrans({"Œ": "OE", "Æ": "AE", "ẞ": "SS"})
UMLAUTS = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE"})  # as they are typed on a keyboard that has none
WRAPPING = ' .,;!?¡¿"„“”«»|*'  # people put these round a word, or hide it in a spoiler


@lru_cache(maxsize=1024)
def key(letter: str, alphabet: str) -> str:
    """The key that reveals a letter: its own if the alphabet has it, or else its base letter's."""
    return letter if letter in alphabet else fold(letter).upper()


def keys(word: str, alphabet: str) -> str:
    return "".join(key(letter, alphabet) for letter in word if letter not in SHOWN)


def capitals(typed: str) -> str:
    word = tidy(tidy(typed).upper()).translate(LIGATURES).strip(WRAPPING)
    quoted = word.startswith("'") and word.endswith("'")
    return word.strip(WRAPPING + "'") if quoted else word


def spellings(word: str, alphabet: str) -> set[str]:
    """The keys of the whole-word guesses that are right."""
    return {keys(word, alphabet), keys(word.translate(UMLAUTS), alphabet)}


def unplayable_characters(word: str, alphabet: str) -> str:
    """The characters of a word that no key would reveal."""
    offered = set(alphabet)
    return "".join(dict.fromkeys(char for char in word if char not in SHOWN and key(char, alphabet) not in offered))


def read_secret(typed: str, alphabet: str) -> str:
    word = capitals(typed)
    if len(word) > LIMIT:
        raise Refusal(Text("hangman-too-long", length=len(word), limit=LIMIT))
    if not any(char.isalpha() for char in word):
        raise Refusal(Text("hangman-no-letters"))
    if odd := unplayable_characters(word, alphabet):
        raise Refusal(Text("hangman-strange-letters", letters=Code(" ".join(odd[:10]))))
    return word
