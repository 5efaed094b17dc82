"""Playing a match in a simulated Discord."""

import re

import msgspec

from bot.play.match.loaded import read_match
from bot.store.session import shared_slot
from tests.support.rules import caller


async def in_channel(engine, who):
    """The channel's shared game or match."""
    return await engine.sessions.in_slot(shared_slot(who.channel))


async def begin(starter, *others, **options):
    await starter.slash("match start", **options)
    for person in others:
        await person.press("Join")
    await starter.press("Begin")


async def answer(person):
    """The word or code of the round that is being played."""
    session = await person.server.bot.engine.sessions.in_slot(shared_slot(person.channel.id))
    state = msgspec.json.decode(read_match(session.state).latest.puzzle.state)
    return state["puzzle"]["word"] if "puzzle" in state else state["secret"]["code"]


async def race(person, misses=0):
    """Open a hangman card, miss, and then solve it if a life is left. Returns the last card."""
    word = await answer(person)
    await person.press("Play")
    for guess in [*("q" * (miss + 2) for miss in range(misses)), word][:6]:
        card = await person.slash("hangman guess", text=guess)
    return card


def totals(board):
    return [(name, int(points)) for name, points in re.findall(r"(\w+): (\d+) points?", board.text)]


async def loaded_match(person):
    engine = person.server.bot.engine
    return engine.load(await engine.sessions.in_slot(shared_slot(person.channel.id)), caller())


async def party_state(person):
    """The state of the party round that is being played."""
    return (await loaded_match(person)).child.state


async def forget(person):
    await person.press("Delete it all", await person.slash("privacy forget"))
    await person.server.wait(3)
