"""Proof that one player can win a world: by its author's walkthrough, or by a search. Both play by the real rules."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.adventure import lines, outlook
from games.adventure.search import SEAT, Search
from games.adventure.state import Hero, Quest
from games.adventure.world import World
from games.core import Code, Refusal, Table, Text
from games.core.table import Chair

ALONE = Table((Chair(""),), turn=SEAT)


def proved(world: World, walkthrough: Sequence[str] = ()) -> World:
    """The world with its par, or a `Refusal` that says what stands in the way of a win."""
    if walkthrough:
        quest = replay(world, walkthrough)
    elif world.rules:
        raise Refusal(Text("adventure-file-no-walkthrough"))
    else:
        _check_every_room_opens(world)
        quest = Search(world).run(begin(world))
    if not quest.won:
        details = {"rooms": quest.rooms_left, "enemies": quest.enemies_left}
        raise Refusal(Text("adventure-file-unfinished", room=quest.room_of(SEAT).name, **details))
    return replace(world, par=quest.moves)


def replay(world: World, typed_lines: Sequence[str]) -> Quest:
    """The quest after one player has typed these lines, all of which must work."""
    quest = begin(world)
    for number, line in enumerate(typed_lines, start=1):
        result = lines.play(quest, SEAT, line, ALONE)
        if result.problem or result.quest.event_count == quest.event_count:
            reason = result.problem.reason if result.problem else Text("adventure-nothing-happens")
            room = result.quest.room_of(SEAT).name
            step = Code(result.undone or line)
            raise Refusal(Text("adventure-file-walkthrough", number=number, step=step, room=room, reason=reason))
        quest = result.quest
    return quest


def begin(world: World) -> Quest:
    return Quest.begin(world).with_hero(SEAT, Hero(world.start))


def _check_every_room_opens(world: World) -> None:
    if furthest := outlook.dead_end(begin(world)):
        doors = {other for room in furthest.explored for other in world.rooms[room].exits.values()}
        raise Refusal(Text("adventure-file-shut-out", room=world.rooms[min(doors - furthest.explored)].name))
