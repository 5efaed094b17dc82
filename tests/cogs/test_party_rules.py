"""Hangman and Mastermind as a party: fair hosting, places for near misses, hurrying, watching and challenges."""

import pytest

from tests.support.hangman import secret_word
from tests.support.matches import answer, begin, forget, race, totals

DAY = 86400


@pytest.fixture
async def otter(ann, bob, cy):
    """Ann hosts, and Bob is to move."""
    await begin(ann, bob, cy, mode="hosted")
    await ann.dm("otter")


async def guess(person, text):
    return await person.slash("hangman guess", text=text)


async def test_nonsense_earns_its_host_nothing(otter, ann, bob, cy):
    for person, letter in zip((bob, cy) * 3, "abcdfg", strict=True):
        await guess(person, letter)
    assert totals(ann.board) == [("Bob", 1), ("Cy", 1), ("Ann", 0)]


async def test_filling_in_the_last_letter_scores_no_more_than_helping(otter, ann, bob, cy):
    for person, letter in zip((bob, cy) * 3, "zoter", strict=False):
        await guess(person, letter)
    assert totals(ann.board) == [("Bob", 3), ("Cy", 3), ("Ann", 1)]


async def test_the_word_can_be_named_out_of_turn(otter, ann, cy):
    assert (await guess(cy, "e")).refused
    await guess(cy, "otter")
    assert totals(ann.board) == [("Cy", 5), ("Bob", 2), ("Ann", 0)]


async def test_a_wrong_word_out_of_turn_costs_only_its_guesser(otter, ann, bob, cy):
    await guess(cy, "walrus")
    assert "Misses 0/6" in ann.board.text
    assert "sit this one out" in (await guess(cy, "otter")).text
    for text in ("t", "otter"):
        await guess(bob, text)
    assert totals(ann.board) == [("Bob", 5), ("Ann", 0), ("Cy", 0)]


async def test_a_word_ends_if_its_last_guesser_leaves_while_another_sits_out(otter, ann, bob, cy):
    await guess(cy, "walrus")
    await bob.slash("game leave")
    assert "Next round" in ann.board.buttons


@pytest.mark.parametrize(("losers", "is_hurried"), [(1, False), (2, True)])
async def test_once_most_are_out_they_do_not_wait_long_for_the_last(server, ann, bob, cy, losers, is_hurried):
    out = [bob, cy][:losers]
    await begin(ann, *out, rounds=2)
    for person in out:
        await race(person, misses=6)
    await server.wait(29)
    assert "Play" in ann.board.buttons
    await server.wait(2)
    assert ("Next round" in ann.board.buttons) == is_hurried


async def test_half_way_earns_a_place_and_half_solved_shortens_the_round(server, ann, bob, cy):
    dee = server.member("Dee")
    await begin(ann, bob, cy, dee, rounds=1)
    word = await answer(ann)
    await cy.press("Play")
    for letter in sorted(set(word), key=word.count)[1:]:
        await guess(cy, letter)
    await dee.press("Play")
    await guess(dee, "zzzzq")
    card = await race(ann)
    await server.wait(100)
    assert "Dee: ZZZZQ✗" in (await ann.press("Watch", card)).text
    await race(bob, misses=1)
    await server.wait(29)
    assert "Play" in ann.board.buttons
    await server.wait(2)
    assert totals(ann.board) == [("Ann", 5), ("Bob", 3), ("Cy", 2), ("Dee", 0)]
    assert "ZZZZQ (Dee)" in ann.board.text


async def test_a_racers_words_pass_the_filter_since_others_will_see_them(ann, bob, admin):
    await admin.slash("settings filter", add="turnip")
    await begin(ann, bob)
    await ann.press("Play")
    assert "not allowed" in (await guess(ann, "turnip")).text


@pytest.fixture
async def challenge(server, ann):
    """Returns its word."""
    await ann.slash("hangman start", where="me")
    [session] = await server.bot.engine.sessions.private_games(server.guild.id, ann.id, "hangman")
    word = await secret_word(ann, session)
    await guess(ann, "qq")
    card = await guess(ann, word)
    await ann.press("Challenge the channel", card)
    assert "already made" in (await ann.press("Challenge the channel", card)).text
    return word


async def test_a_challenge_is_tried_once_by_anyone_for_a_day_and_is_not_rated(challenge, server, ann, bob, cy):
    post = ann.board
    assert "your own challenge" in (await ann.press("Play")).text
    assert "The challenge ends" in (await bob.press("Play")).text
    assert (await guess(bob, challenge)).private
    assert "Guess word" not in (await bob.press("Play")).buttons
    await server.restart()
    await server.wait(DAY - 3600)
    assert totals(ann.board) == []
    assert "Bob: no misses\n🐯 Ann: 1 miss" in ann.board.text.replace("0 misses", "no misses")
    assert challenge not in ann.board.text
    assert not (await cy.slash("mastermind start")).refused
    await cy.press("Play", post)
    await server.wait(3600)
    assert challenge in ann.board.text
    assert "Cy: not solved" in ann.board.text
    assert await server.bot.engine.database.read("SELECT * FROM ratings") == []


async def test_a_challenge_goes_on_without_its_forgotten_challenger(challenge, server, ann, bob):
    await bob.press("Play")
    await forget(ann)
    assert "Ann" not in bob.board.text
    assert "on the table" in (await guess(bob, challenge)).text
