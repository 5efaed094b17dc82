"""Hangman's rules. The actions are `guess TEXT`, and `word`, which opens a form for the whole word."""

from collections.abc import Sequence
from random import Random

from games.core import (
    Button,
    Code,
    Field,
    Form,
    Game,
    Message,
    Outcome,
    Progress,
    Ranking,
    Refusal,
    Screen,
    Seat,
    Step,
    Table,
    Text,
    TurnEffect,
)
from games.core.drawing.colours import TEAL
from games.hangman import letters, screen
from games.hangman.state import DIFFICULTIES, LIVES, Gallows, Guess, Puzzle

WORD_FORM = Form(
    Text("hangman-word-form"), "guess", [Field(Text("hangman-word-form.word"), letters.LIMIT)], valid_on_old_boards=True
)


class Hangman(Game[Puzzle, Gallows]):
    name = "hangman"
    state_type = Gallows
    emoji = "🔤"
    accent = TEAL
    ranking = Ranking(DIFFICULTIES)

    def start(self, setup: Puzzle, rng: Random) -> Step[Gallows]:
        return Step(Gallows(setup))

    def actions(self, state: Gallows, seat: Seat, table: Table) -> Sequence[Button]:
        return [button for button in screen.keyboard(state) if button.enabled]

    def apply(self, state: Gallows, seat: Seat, action: str, table: Table, rng: Random) -> Step[Gallows]:
        if action == "word":
            return Step(state, TurnEffect.NONE, private_reply=WORD_FORM)
        alphabet, typed = state.puzzle.alphabet, action.removeprefix("guess ").strip()
        text = letters.capitals(typed)
        spelt = letters.keys(text, alphabet)
        if len(text) > letters.LIMIT or not spelt or letters.unplayable_characters(text, alphabet):
            raise Refusal(Text("hangman-not-a-guess"))
        if 1 < len(spelt) == len(text.split()) != len(state.keys):  # "a e i" is letters, unless it spells the word out
            raise Refusal(Text("hangman-not-a-guess"))
        if len(typed) == 1 < len(spelt):
            raise Refusal(Text("hangman-two-letters", typed=Code(typed), letters=Code(text)))
        if any(letters.keys(guess.text, alphabet) == spelt for guess in state.guesses):
            raise Refusal(Text("hangman-repeat", guess=Code(text)))
        if len(spelt) == 1:
            guess = Guess(seat, spelt, spelt in state.keys)
        else:
            guess = Guess(seat, text, spelt in letters.spellings(state.puzzle.word, alphabet))
        return Step(Gallows(state.puzzle, (*state.guesses, guess)))

    def view(self, state: Gallows, table: Table) -> Screen:
        return screen.board(state, table)

    def outcome(self, state: Gallows) -> Outcome | None:
        if not state.over:
            return None
        guessers = state.guessers
        return Outcome(
            winners=guessers if state.won else (),
            variant=state.puzzle.difficulty,
            score=len(state.misses),
            ranked=guessers if len(guessers) == 1 and state.puzzle.difficulty else (),
            recap="".join("🟩" if guess.hit else "❌" for guess in state.guesses),
        )

    def progress(self, state: Gallows) -> Progress:
        """Each different letter counts once, so that rivals do not learn that a letter is repeated."""
        needed = set(state.keys)
        found = needed if state.won else needed & {guess.text for guess in state.guesses}
        return Progress(len(found) / len(needed), len(state.misses), LIVES)

    def solution(self, state: Gallows) -> Message:
        return state.puzzle.word
