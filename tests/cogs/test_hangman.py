async def host(person, secret, **options):
    await person.slash("hangman host", **options)
    return await person.dm(secret)


async def test_a_word_sent_by_dm_is_guessed_by_button_and_command(ann, bob):
    confirmation = await host(ann, " Banana ", clue="a fruit")
    assert "`BANANA`" in confirmation.text
    assert confirmation.links[0].endswith(f"/{bob.board.source.id}")
    assert "Clue: a fruit" in bob.board.text

    await bob.slash("hangman guess", text="s")
    assert bob.board.text.startswith("Bob tried S: there is none.")
    await bob.press("N")
    await bob.press("B")
    assert "`B _ N _ N _`" in bob.board.text
    await bob.fill(await bob.press("Guess word"), "banana")
    assert "It was BANANA. Bob wins in 3 tries!" in bob.board.text
    assert [board.buttons for board in bob.sees] == [["Play again"]]


async def test_an_old_board_works_after_a_restart(server, ann, bob):
    await host(ann, "otter")
    await server.restart()
    await bob.press("T")
    assert "`_ T T _ _`" in bob.board.text


async def test_a_game_outlasts_its_interaction_token(server, ann, bob):
    await host(ann, "otter")
    await server.wait(3 * 3600)
    await bob.slash("hangman guess", text="t")
    assert "`_ T T _ _`" in bob.board.text
    assert len(bob.sees) == 1


async def test_a_category_is_suggested_and_read_as_typed(ann):
    assert await ann.suggestions("hangman start", "category", "anim") == ["Animals"]
    assert (await ann.slash("hangman start", category="moon rocks")).refused
    await ann.slash("hangman start", category=" ANIMALS", difficulty="easy")
    assert "Animals · Easy" in ann.board.text
