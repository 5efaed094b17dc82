"""Check hangman's word lists, and sort their words into difficulties: `python -m scripts.grade_words`.

To add a word, write it anywhere in its category, and run this. The checks of spelling need Debian's `scowl` and
`wspanish`; a list that fails a check is left as it is.
"""

import math
import sys
import textwrap
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from games.core.files import read_text
from games.core.folding import fold
from games.core.languages import LANGUAGES, Language
from games.hangman.letters import capitals, keys, unplayable_characters
from games.hangman.state import DIFFICULTIES
from games.hangman.words import FOLDER, lexicon

SHORTEST, LONGEST = 4, 15
RECOGNISED = 3 / 4  # with this much of a word showing, a player sees the rest
DICTIONARIES = {
    # SCOWL's "english" files hold the words that are spelt alike in America, Britain, Canada and Australia.
    "en": [Path(f"/usr/share/dict/scowl/english-words.{size}") for size in (10, 20, 35, 40, 50)],
    "es": [Path("/usr/share/dict/spanish")],
}


def misses(spelt: str, order: str) -> int:
    """The misses of a guesser who tries the letters in `order` until the word can be recognised."""
    last = sorted(map(order.index, spelt))[math.ceil(len(spelt) * RECOGNISED) - 1]
    return sum(letter not in spelt for letter in order[:last])


def grades(words: Collection[str], alphabet: str) -> dict[str, str]:
    """Each word's difficulty: its third of the list, in order of misses. On a tie, the shorter word is harder."""
    spelt = {word: keys(word, alphabet) for word in words}
    words_with = Counter(letter for letters in spelt.values() for letter in set(letters))
    order = "".join(sorted(alphabet, key=lambda letter: -words_with[letter]))
    ranked = sorted(words, key=lambda word: (misses(spelt[word], order), -len(word), word))
    return {word: DIFFICULTIES[rank * len(DIFFICULTIES) // len(ranked)] for rank, word in enumerate(ranked)}


def faults(words: list[str], language: Language) -> Iterator[str]:
    paths = DICTIONARIES.get(language.code, [])
    if missing := [path for path in paths if not path.exists()]:
        yield f"{missing[0]} is not installed"
        return
    known = {word for path in paths for word in read_text(path.read_bytes()).upper().split()}
    for word, count in Counter(words).items():
        if count > 1:
            yield f"{word} is there {count} times"
        if not SHORTEST <= len(word) <= LONGEST or unplayable_characters(word, language.alphabet):
            yield f"{word} is not {SHORTEST} to {LONGEST} letters of the alphabet"
        if known and word not in known:
            yield f"{word} is not in the dictionary"


def rewrite(language: Language, categories: dict[str, list[str]], graded: dict[str, str]) -> None:
    path = FOLDER / f"{language.code}.toml"
    lines = [path.read_text("utf-8").partition("\n[categories.")[0].rstrip()]
    for category, words in categories.items():
        lines += ["", f"[categories.{category}]"]
        for level in DIFFICULTIES:
            chosen = " ".join(sorted((word for word in words if graded[word] == level), key=fold))
            lines += [f"{level} = '''", *textwrap.wrap(chosen, 120, break_on_hyphens=False), "'''"]
    path.write_text("\n".join(lines) + "\n", "utf-8")


def main() -> int:
    status = 0
    for code, language in LANGUAGES.items():
        categories = {
            category: [capitals(word) for level in levels.values() for word in level.split()]
            for category, levels in lexicon(code).categories.items()
        }
        words = [word for words in categories.values() for word in words]
        if found := list(faults(words, language)):
            print(*(f"{code}: {fault}" for fault in found), sep="\n", file=sys.stderr)
            status = 1
            continue
        graded = grades(words, language.alphabet)
        rewrite(language, categories, graded)
        fewest = min(sum(graded[w] == level for w in held) for held in categories.values() for level in DIFFICULTIES)
        print(f"{code}: {len(words)} words in {len(categories)} categories, at least {fewest} at each difficulty")
    return status


if __name__ == "__main__":
    sys.exit(main())
