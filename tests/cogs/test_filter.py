"""Slurs, and clues that give the word away."""

from games.core.decency import SLURS

SLUR = max(sorted(slur for slur in SLURS if slur.isascii() and slur.isalpha()), key=len)


async def test_a_slur_is_refused_as_a_secret_a_clue_or_a_guess(ann, bob):
    assert "not allowed" in (await ann.slash("hangman host", clue=f"a {SLUR}")).text
    await ann.slash("hangman host")
    assert "not allowed" in (await ann.dm(SLUR.upper())).text
    assert "The game is on" in (await ann.dm("Scunthorpe")).text
    assert (await bob.slash("hangman guess", text=SLUR)).refused
    assert (await bob.fill(await bob.press("Guess word"), SLUR)).refused
    assert "Misses 0/6" in bob.board.text


async def test_a_server_adds_words_or_turns_the_filter_off(ann, bob, admin):
    await admin.slash("settings filter", add="Brócoli; guess")
    assert "brocoli, guess" in (await admin.slash("settings filter")).text
    await ann.slash("hangman host")
    assert "not allowed" in (await ann.dm("brocoli")).text
    await ann.dm("otter")
    assert not (await bob.slash("hangman guess", text="t")).refused
    await admin.slash("settings filter", on=False)
    assert not (await bob.slash("hangman guess", text=SLUR)).refused


async def test_a_clue_may_not_hold_the_secret(ann):
    await ann.slash("hangman host", clue="Otters swim")
    assert "clue has the secret" in (await ann.dm("otter")).text
    assert not ann.sees
