"""Letters to find on the keyboard. Hard adds small letters, the order of the alphabet, and first letters."""

from random import Random

from games.core.languages import Language, Noun, nouns
from games.learn.choosing import Memory
from games.learn.state import Item, Question, Scene

LONGEST_WORD = 7  # that fits the card in tiles
RUN = 3  # letters shown before the gap


def questions(level: str, language: Language, memory: Memory, rng: Random) -> list[Question]:
    letters, starting = language.alphabet, dict[str, list[Noun]]()
    for noun in nouns(language.code):
        if noun.word.isalpha() and len(noun.word) <= LONGEST_WORD and noun.word[1:].islower():
            starting.setdefault(noun.word[0].upper(), []).append(noun)
    pools = [[Item("key", letter) for letter in letters]]
    if level == "hard":
        pools = [
            [Item("small", letter) for letter in letters],
            [Item("after", letter) for letter in letters[2:]],
            [Item("initial", letter) for letter in letters if letter in starting],
            *pools,
        ]

    def question(item: Item) -> Question:
        letter, scene = item.text, None
        row: tuple[str, ...] = (letter.lower() if item.kind == "small" else letter,)
        if item.kind == "after":
            row = (*letters.partition(letter)[0][-RUN:], "")
        elif item.kind == "initial":
            noun = rng.choice(starting[letter])
            row, scene = ("", *noun.word[1:]), Scene((noun.emoji,))
        return Question(item, tuple("".join(language.keyboard)), (letter,), row, scene)

    return [question(item) for item in memory.choose(pools, rng)]
