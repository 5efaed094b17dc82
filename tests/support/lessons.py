"""A learner at a lesson's card, who knows only what its alt text tells."""

import re

from games.core.languages import LANGUAGES, nouns
from games.learn.kin import bare
from games.learn.sentences import patterns
from games.learn.state import LEVELS


def right_answers(card, language="en", own=None):
    """The labels to press. `own` gives the picture of each word or sentence that a teacher has added."""
    pictured = {noun.word: noun.emoji for noun in nouns(language)} | _sentences() | (own or {})
    alphabet, alt = LANGUAGES[language].alphabet, card.alt
    if found := re.fullmatch(r"The \w+ “(.+)”, above four pictures\. (.+)", alt):
        options = dict(option.split(": ") for option in found[2].split(", "))
        return [number for number, shown in options.items() if bare(shown) == bare(pictured[found[1]])]
    if found := re.fullmatch(r"A picture, (.+), above four words: (.+)", alt):
        return [word for word in found[2].split(", ") if bare(pictured[word]) == bare(found[1])]
    if found := re.match(r"The \w+ letter (.),", alt):
        return [found[1].upper()]
    if found := re.match(r"The letters .*(.) _", alt):
        return [alphabet[alphabet.index(found[1]) + 1]]
    if found := re.match(r"A picture, (.+), and the letters", alt):
        return [word[0].upper() for word, emoji in pictured.items() if emoji == found[1]]
    if found := re.fullmatch(r"Things to count: (.+)", alt):
        return [str(len(found[1]))]
    numbers = re.findall(r"\d+", alt)
    return [str(int(numbers[-1]) + 1)] if alt.endswith("_") else sorted(numbers, key=int)


def _sentences():
    scenes = (pair for level in LEVELS for pattern in patterns(level) for pair in pattern.items())
    return {text: " ".join(filter(None, ["".join(s.things), s.place, s.base])) for text, s in scenes}


async def answer(learner, card, *, right=True, **how):
    """Get past one question, at the first try or with two misses, and return the next card."""
    labels = right_answers(card, **how)
    if not right:
        labels = [label for label in card.buttons if label != labels[0]][:2]
    for label in labels:
        card = await learner.press(label, on=card)
    return card


async def finish(learner, card, *, misses=0, **how):
    """Play a whole lesson, missing its first few questions."""
    for number in range(10):
        card = await answer(learner, card, right=number >= misses, **how)
    return card
