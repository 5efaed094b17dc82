"""What the engine gives a game with a timer, secret moves and teams, through Discord."""

import asyncio

import pytest

from bot.chat.publisher import Publisher
from bot.play.place import Settings
from bot.play.start import StartRequest
from bot.store import Key
from games.core import Refusal
from tests.support.matches import totals
from tests.support.rules import caller
from tests.support.toy_party import add_longest


@pytest.fixture
def four(server, ann, bob):
    return ann, bob, server.member("Cy"), server.member("Dee")


async def open_game(people, monkeypatch, **flags):
    starter, *others = people
    add_longest(starter.server.bot, monkeypatch, **flags)
    await starter.press("Play", await starter.press("Hangman", await menu_with_only(starter, "longest")))
    for person in others:
        await person.slash("game join")


async def menu_with_only(person, game):
    engine = person.server.bot.engine
    off = frozenset(engine.games) - {game}
    await engine.places.settings.put(Key(person.server.guild.id), Settings(games_off=off))
    return await person.slash("play")


@pytest.fixture
async def bidding(four, monkeypatch):
    await open_game(four, monkeypatch)


async def bid(person, *fields):
    return await person.fill(await person.press("Bid"), *fields)


async def test_everyone_is_awaited_until_they_have_moved(bidding, ann, bob):
    assert "Waiting for Ann, Bob, Cy and Dee" in ann.board.text
    await bid(bob, "otter", "")
    assert "Waiting for Ann, Cy and Dee" in ann.board.text
    assert "otter" not in ann.board.text


async def test_a_forms_fields_are_kept_apart_and_shown_to_their_writer_alone(bidding, ann, bob):
    reply = await bid(bob, "a b", "c")
    assert (reply.private, reply.text) == (True, "a b / c")
    assert (await bob.press("My hand")).text == "a b / c"
    assert "a b" not in (await ann.press("My hand")).text


async def test_a_dm_is_a_move(bidding, ann, bob):
    assert (await bob.dm("otter")).text == "otter"
    assert "Waiting for Ann, Cy and Dee" in ann.board.text
    assert "too long" in (await ann.dm("x" * 21)).text


async def test_a_step_ends_when_all_have_moved_and_only_the_starter_cuts_a_pause_short(bidding, four, ann, bob):
    for person, word in zip(four, ("a", "bb", "c", "dd"), strict=True):
        await person.dm(word)
    assert "Bids: a, bb, c, dd" in ann.board.text
    assert (await bob.press("Go on")).refused
    await ann.press("Go on")
    assert "Play again" in ann.board.buttons


async def test_a_timer_outlives_a_restart_and_a_stop(bidding, server, ann, admin, monkeypatch):
    await ann.dm("otter")
    await server.wait(900)
    await admin.slash("game stop")
    await server.restart()
    add_longest(server.bot, monkeypatch)
    await server.wait(5000)
    await admin.press("Resume")
    await server.wait(90)
    assert "Bid!" in ann.board.text
    await server.wait(11)
    assert "Bids: otter" in ann.board.text


async def test_a_move_after_the_time_does_not_count_although_the_deadline_is_late(bidding, server, ann):
    await server.let_pass(1001)
    assert "The time was up" in (await ann.dm("otter")).text


async def test_teams_share_a_place_and_are_rated_together(bidding, server, four, ann):
    for person, word in zip(four, ("longest", "bb", "c", "dd"), strict=True):
        await person.dm(word)
    await server.wait(6)
    rows = await server.bot.engine.database.read("SELECT name, team, place, points FROM results ORDER BY seat")
    assert rows == [("Ann", 0, 1, 7), ("Bob", 1, 2, 2), ("Cy", 0, 1, 1), ("Dee", 1, 2, 2)]
    assert "Ann 1563? (+63) · Bob 1437? (-63) · Cy 1563? (+63) · Dee 1437? (-63)" in ann.board.text
    assert await server.bot.engine.scores.rivals.between(server.guild.id, ann.id, four[2].id) is None


async def test_whoever_is_awaited_is_pinged(four, server, ann, bob, monkeypatch):
    await bob.slash("notify", pings="always")
    await open_game(four, monkeypatch, party_size=range(2, 5))
    await server.let_pass(1)
    await ann.press("Begin")
    await server.wait(31)
    assert [f"<@{bob.id}>" in ping for ping in ann.pings] == [True]


async def test_a_party_game_is_played_as_a_match_whose_points_it_gives(four, server, ann, bob, monkeypatch):
    await open_game(four[:2], monkeypatch, party_size=range(2, 5))
    await ann.press("Begin")
    await ann.dm("otter")
    await bid(four[2], "ox", "")  # a newcomer joins by moving
    await server.wait(1001)
    await server.wait(6)
    assert totals(ann.board) == [("Ann", 5), ("Cy", 2), ("Bob", 0)]
    await ann.press("Next round")
    assert "Waiting for Ann and Cy" in ann.board.text  # Bob let the last step pass


async def test_a_move_keeps_the_game_from_being_replaced(bot, monkeypatch):
    add_longest(bot, monkeypatch)
    session = (await bot.engine.start("longest", StartRequest(caller(), guests=(caller("Bob").person,)))).session
    await bot.engine.move(caller(at=595), session, "bid a")
    with pytest.raises(Refusal):
        await bot.engine.start("hangman", StartRequest(caller("Cy", at=601)))


async def test_moves_in_one_instant_all_count(bot, monkeypatch):
    add_longest(bot, monkeypatch)
    people = [caller(f"P{number}") for number in range(30)]
    guests = tuple(each.person for each in people[1:])
    session = (await bot.engine.start("longest", StartRequest(people[0], guests=guests))).session
    await asyncio.gather(*(bot.engine.move(each, session, "bid a") for each in people))
    state = bot.engine.load_game(await bot.engine.sessions.get(session.id), people[0]).state
    assert (len(state.bids), state.step) == (30, "show")


async def test_a_move_in_turn_is_answered_with_the_board_even_during_another_edit(ann, monkeypatch):
    await ann.slash("hangman start")
    monkeypatch.setattr(Publisher, "is_editing", lambda *_: True)
    monkeypatch.delattr(Publisher, "_edit")
    await ann.press("E")
    assert "E" not in ann.board.buttons
