"""Bluff, as a room plays it."""

import re

import pytest
from msgspec.structs import replace

from bot.play.place import Person
from bot.store.session import shared_slot
from tests.support.matches import begin, forget, party_state, totals
from tests.support.rules import caller, english
from tests.support.screens import walk


@pytest.fixture
async def trio(ann, bob, cy):
    await begin(ann, bob, cy, game="bluff", rounds=2)
    return ann, bob, cy


async def lie(people, *lies):
    for person, text in zip(people, lies, strict=True):
        await person.dm(text)


async def vote(person, text=None):
    """For a lie, or else for the truth."""
    choices = (await party_state(person)).choices
    return await person.press(
        str(1 + next(n for n, c in enumerate(choices) if c.text == text or (c.is_truth and not text)))
    )


async def vote_about_a_player(*people):
    """Play four people up to the vote. Returns whom the round is about, and the others."""
    await begin(*people, game="bluff", list="About us")
    await lie(people, "a", "b", "c", "d")
    others = list(people)
    return others.pop((await party_state(people[0])).subject), others


async def test_a_round_of_lies_and_then_one_about_a_player(trio, server, ann, bob, cy):
    await bob.dm("A hat.")
    await cy.fill(await cy.press("Write"), "a goose")  # for someone whose DMs are closed
    assert not re.search(
        "hat|goose", ann.board.text.replace((await party_state(ann)).prompt.text, "").replace("What", "")
    )
    await ann.dm("a dance")
    assert "your own lie" in (await vote(bob, "a hat")).text
    await vote(ann, "a hat")
    await vote(cy, "a hat")
    await vote(bob)
    assert "Bob fooled Ann and Cy with “a hat”" in ann.board.text
    assert totals(ann.board) == [("Bob", 4), ("Ann", 0), ("Cy", 0)]

    await cy.press("Next round")
    subject = trio[(await party_state(ann)).subject]
    one, other = (person for person in trio if person is not subject)
    assert "only you know" in (await subject.press("Lie for me")).text
    await lie((subject, one, other), "juggling", "singing", "digging")
    assert "do not vote" in (await vote(subject)).text
    await vote(one)
    await vote(other, "singing")
    assert "The truth: juggling" in ann.board.text
    assert "scores too" in ann.board.text
    await server.wait(9)
    assert "the match" in ann.board.text


async def test_a_lie_that_arrives_as_the_writing_closes_is_answered(trio, server, ann):
    engine = server.bot.engine
    match = await engine.sessions.in_slot(shared_slot(ann.channel.id))
    await server.wait(90)
    writer = replace(caller(), person=Person(ann.id, "Ann"))
    reply = await server.bot.secrets.give_by_dm(writer, match, "a hat")
    assert english(*reply.lines) == "This match needs no secret from you now."


async def test_the_truth_is_refused_as_a_lie(trio, ann):
    assert "That is the truth" in (await ann.dm((await party_state(ann)).prompt.truth.upper() + "!")).text


async def test_if_all_write_the_same_lie_parlour_adds_its_own(trio, ann):
    await lie(trio, "a hat", "A HAT", "hat.")
    state = await party_state(ann)
    assert sorted(len(choice.authors) for choice in state.choices) == [0, 0, 0, 3]


async def test_a_lie_of_markup_and_mentions_stays_text(trio, ann):
    await lie(trio, "@everyone **x** <@1> [a](http://b)", "b", "c")
    [line] = [
        line
        for part in walk(ann.board.components)
        for line in part.get("content", "").split("\n")
        if "everyone" in line
    ]
    assert line.endswith("@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\> \\[a\\](http\\://b)")


async def test_an_onlookers_vote_scores_for_nobody_and_a_latecomer_joins_by_writing(trio, server, ann, bob, cy):
    dee, eve = server.member("Dee"), server.member("Eve")
    await dee.press("Lie for me")
    await lie(trio, "a hat", "a goose", "a dance")
    await vote(eve, "a hat")
    for person in (*trio, dee):
        await vote(person)
    assert "Ann fooled an onlooker" in ann.board.text
    assert totals(ann.board) == [("Ann", 2), ("Bob", 2), ("Cy", 2), ("Dee", 2)]


async def test_a_first_vote_stands_and_a_late_one_does_not_count(trio, server, ann, bob):
    await lie(trio, "a hat", "a goose", "a dance")
    await vote(ann)
    assert "first vote stands" in (await vote(ann, "a goose")).text
    await server.let_pass(45)
    assert "time was up" in (await vote(bob)).text


async def test_a_silent_or_absent_subject_turns_the_round_into_an_odd_word(server, ann, bob, cy):
    people = ann, bob, cy, server.member("Dee")
    await begin(*people, game="bluff", list="About us")
    await server.wait(90)
    assert "here is an odd word" in ann.board.text
    await lie(people, "a", "b", "c", "d")
    await server.wait(45)
    await ann.press("Next round")
    assert (await party_state(ann)).prompt.kind == "word"  # nobody is attentive enough to be asked about


async def test_a_forgotten_players_lie_is_erased(trio, server, ann, bob, cy):
    await lie(trio, "a hat", "a goose", "a zugzwang")
    await forget(cy)
    assert "zugzwang" not in ann.board.text
    assert "zugzwang" not in str(await server.bot.engine.database.read("SELECT * FROM sessions"))
    await vote(ann)
    await vote(bob, "a hat")
    assert totals(ann.board)[0] == ("Ann", 3)


async def test_a_moderator_strikes_a_lie_and_its_voters_vote_again(trio, ann, bob, admin):
    await lie(trio, "a rude thing", "a goose", "a dance")
    await vote(bob, "a rude thing")
    panel = await admin.press("Table")
    await admin.choose(next(o["label"] for o in panel.menus[0]["options"] if "rude" in o["label"]), panel)
    assert "rude" not in ann.board.text
    assert not (await vote(bob)).refused


async def test_the_word_filter_applies_to_a_dm(trio, ann, admin):
    await admin.slash("settings filter", add="turnip")
    assert "not allowed" in (await ann.dm("a turnip")).text


async def test_a_restart_at_every_step_loses_nothing(trio, server, ann):
    for step in (lambda person: person.dm(f"lie {person.id}"), vote):
        for person in trio:
            await server.restart()
            await step(person)
    assert totals(ann.board) == [("Ann", 2), ("Bob", 2), ("Cy", 2)]


async def test_the_truth_cannot_be_found_by_trying_many_lies(trio, ann):
    await lie([ann] * 3, "one", "two", "three")
    assert "changed your lie enough" in (await ann.dm((await party_state(ann)).prompt.truth)).text


@pytest.mark.parametrize(("written", "is_hurried"), [(1, False), (2, True)])
async def test_once_most_have_written_they_wait_half_a_minute_at_most(trio, server, ann, written, is_hurried):
    for person in trio[:written]:
        await person.press("Lie for me")
    await server.wait(29)
    assert "Write" in ann.board.buttons
    await server.wait(2)
    assert ("Which one is true?" in ann.board.text) == is_hurried


@pytest.mark.parametrize("has_left", [False, True])
async def test_forgetting_the_subject_during_the_vote_gives_the_whole_time_to_write(server, ann, bob, cy, has_left):
    subject, people = await vote_about_a_player(ann, bob, cy, server.member("Dee"))
    await server.wait(25)
    if has_left:
        await subject.slash("game leave")
    await forget(subject)
    await server.wait(80)
    assert "Write" in people[0].board.buttons
    await server.wait(10)
    assert "Which one is true?" in people[0].board.text


@pytest.mark.parametrize("button", ["Join", "Next round"])
async def test_a_player_who_missed_the_vote_is_waited_for_after_a_press(trio, server, ann, bob, cy, button):
    await lie(trio, "a hat", "a goose", "a dance")
    await vote(ann)
    await vote(bob)
    await server.wait(45)
    assert "Cy: press Join" in ann.board.text
    await cy.press(button)
    if button == "Join":
        await ann.press("Next round")
    assert "Waiting for Ann, Bob and Cy" in ann.board.text


async def test_a_step_that_begins_during_a_stop_has_its_whole_time(server, ann, bob, cy, admin):
    subject, _ = await vote_about_a_player(ann, bob, cy, server.member("Dee"))
    await server.wait(40)
    await admin.slash("game stop")
    await server.wait(600)
    await forget(subject)
    await admin.slash("game resume")
    await server.wait(89)
    assert "Write" in admin.board.buttons
    await server.wait(2)
    assert "Which one is true?" in admin.board.text
