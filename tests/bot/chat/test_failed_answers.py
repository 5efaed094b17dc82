"""When Discord does not take a board, the player is told exactly what became of their request."""

import pytest

from bot.chat.responder import Responder


@pytest.fixture
async def otter(ann):
    await ann.slash("hangman host")
    await ann.dm("otter")


@pytest.fixture
def drop_next_answer(monkeypatch):
    def arm():
        send = Responder.send

        async def dropped(responder, screen, **how):
            monkeypatch.setattr(Responder, "send", send)
            raise TimeoutError

        monkeypatch.setattr(Responder, "send", dropped)

    return arm


@pytest.fixture
def no_edits(server):
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001, times=None)


async def test_a_board_that_got_through_another_way_is_not_said_to_be_missing(otter, bob, drop_next_answer):
    drop_next_answer()
    reply = await bob.slash("hangman guess", text="t")
    assert "`_ T T _ _`" in bob.board.text
    assert reply.text == "That was saved, and the board in the channel shows it."


async def test_a_private_reply_is_given_although_the_board_failed(ann, drop_next_answer):
    await ann.slash("mastermind start")
    await ann.slash("mastermind guess", code="0123")
    drop_next_answer()
    reply = await ann.slash("mastermind hint")
    assert "That was saved" in reply.text
    assert "codes" in reply.messages[0].text


@pytest.mark.faulty
async def test_a_request_that_changed_nothing_is_not_said_to_be_saved(otter, bob, drop_next_answer, no_edits):
    drop_next_answer()
    assert "did not take my answer" in (await bob.slash("game show")).text


async def test_game_show_is_not_recommended_once_the_game_is_over(otter, bob, drop_next_answer, no_edits):
    drop_next_answer()
    reply = await bob.slash("hangman guess", text="otter")
    assert "That was saved" in reply.text
    assert "/game show" not in reply.text


async def test_a_game_from_a_newer_parlour_says_so_when_shown(otter, server, bob):
    await server.bot.engine.database.write("UPDATE sessions SET snapshot = json_set(snapshot, '$.version', 99)")
    assert "needs a newer Parlour" in (await bob.slash("game show")).text
