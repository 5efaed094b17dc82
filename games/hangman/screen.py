"""Hangman's board."""

from collections.abc import Iterator
from functools import partial

from games.core import Button, Code, Message, Picture, PlayerName, Screen, Style, Table, Text, TextList, in_rows
from games.hangman import picture
from games.hangman.state import LIVES, Gallows
from games.hangman.words import category_name

WINNERS_SHOWN = 8
WORD_BUTTON = Button(Text("hangman-guess-word"), "word", valid_on_old_boards=True, style=Style.MAIN)


def board(state: Gallows, table: Table) -> Screen:
    over, pattern, misses = state.over, state.pattern, state.misses
    # Discord may squeeze a run of spaces, so a slash parts the words.
    spaced = " ".join(pattern.replace(" ", "/"))
    wrong = TextList(tuple(map(Code, misses)), " ")
    alt = Text("hangman-alt", misses=len(misses), lives=LIVES, pattern=spaced)
    return Screen(
        lines=[_news(state, table), *(_ending(state, table) if over else ())],
        picture=Picture(alt, partial(picture.draw, pattern, state.puzzle.word if state.lost else pattern, misses)),
        notes=[
            Text("hangman-pattern", pattern=Code(spaced)),
            TextList((Text("hangman-misses", misses=len(misses), lives=LIVES), *([wrong] if misses else [])), " · "),
            *_about(state, table),
        ],
        rows=() if over else in_rows([*keyboard(state), WORD_BUTTON]),
    )


def keyboard(state: Gallows) -> list[Button]:
    styles = {guess.text: Style.GOOD if guess.hit else Style.BAD for guess in state.guesses}
    return [
        Button(
            key, f"guess {key}", enabled=key not in styles, valid_on_old_boards=True, style=styles.get(key, Style.PLAIN)
        )
        for key in state.puzzle.alphabet
    ]


def _news(state: Gallows, table: Table) -> Text:
    if not state.guesses:
        size = Text("hangman-size", words=len(state.puzzle.word.split()), letters=len(state.keys))
        if table.host is None:
            return Text("hangman-begin", size=size)
        return Text("hangman-begin-hosted", host=PlayerName(table.host), size=size)
    last = state.guesses[-1]
    who = table.who(last.seat)
    if len(last.text) > 1:
        return Text("hangman-named" if last.hit else "hangman-misnamed", who=who, word=last.text)
    return Text("hangman-tried", who=who, letter=last.text, count=state.keys.count(last.text))


def _ending(state: Gallows, table: Table) -> Iterator[Text]:
    word = state.puzzle.word
    if state.lost:
        yield Text("hangman-lost", word=word)
        if table.host is not None:
            yield Text("hangman-host-wins", host=PlayerName(table.host))
        return
    winners = TextList.at_most(WINNERS_SHOWN, [table.who(seat) for seat in state.guessers])
    yield Text("hangman-won", word=word, winners=winners, count=len(state.guessers), tries=state.tries)


def _about(state: Gallows, table: Table) -> Iterator[Message]:
    puzzle, facts = state.puzzle, list[Message]()
    if puzzle.clue:
        facts.append(Text("hangman-clue", clue=puzzle.clue))
    if puzzle.category:
        facts.append(category_name(puzzle.category))
    if puzzle.own_list:
        facts.append(Text("hangman-own-list", name=puzzle.own_list))
    if puzzle.difficulty:
        facts.append(Text(f"hangman-variant-{puzzle.difficulty}"))
    if table.host is not None:
        facts.append(Text("hangman-hosted-by", host=PlayerName(table.host)))
    if facts:
        yield TextList(tuple(facts), " · ")
