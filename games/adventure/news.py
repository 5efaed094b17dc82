"""Events, told in words, in as much space as a message has left."""

from collections.abc import Iterable, Iterator, Sequence

from games.adventure import wording
from games.adventure.state import Event, Quest
from games.core import Code, Message, PlayerName, Seat, Table, Text, TextList

WORDS_AROUND = 45  # characters that a message adds to its arguments: few add more, in any language


def since_last_turn(quest: Quest, reader: Seat) -> Sequence[Event]:
    """What has happened since a player's last move. That move is included until someone makes another."""
    count = quest.event_count - min(quest.heroes[reader].events_seen, quest.events_before)
    return quest.log[-max(1, count) :]


def tell(quest: Quest, table: Table, events: Sequence[Event], space: int) -> list[Message]:
    """As many of the latest events as fit in `space` characters, and at least one line."""
    lines: list[Message] = []
    for told, event in enumerate(reversed(events)):
        more = list(_lines(quest, table, event))
        space -= length(more)
        if space < 0:
            return [Text("adventure-earlier", count=len(events) - told), *lines] if lines else more[:1]
        lines = more + lines
    return lines


def length(messages: Iterable[Message | float]) -> int:
    """A high guess at the characters that messages will take once they are translated and escaped."""
    total = 0
    for message in messages:
        match message:
            case Text():
                total += WORDS_AROUND * (2 if not message.args else 1) + length(message.args.values())
            case TextList(items):
                total += 3 * len(items) + length(items)
            case str(text) | PlayerName(text) | Code(text):
                total += len(text) + sum(map(text.count, "\\*_~`|<>[]#@:"))
    return total


def _lines(quest: Quest, table: Table, event: Event) -> Iterator[Message]:
    room = quest.world.rooms[event.room]
    if event.kind == "story":
        yield from _story(quest, table, event)
        return
    players = [table.who(seat) for seat in (event.seat, *event.others)]
    yield Text(
        f"adventure-news-{event.kind}",
        who=TextList.at_most(4, players),
        count=len(players),
        friend="" if event.friend is None else table.who(event.friend),
        room=room.name,
        enemy=room.enemy.name if room.enemy else "",
        items=wording.listed(quest, event.items),
        found=wording.listed(quest, event.found),
        health=event.health,
        way=event.way,
    )
    if room.enemy and event.kind in ("fought", "punched"):
        used_weakness = event.items == (room.enemy.weakness,)
        if room.enemy.clue and used_weakness:
            yield Text("adventure-found-weakness")
        if room.enemy.defeat:
            yield Text("adventure-prose", text=room.enemy.defeat)
    if event.kind == "fell" and not quest.lost and not quest.heroes[event.seat].health:
        yield Text("adventure-can-revive")


def _story(quest: Quest, table: Table, event: Event) -> Iterator[Message]:
    assert event.rule is not None and event.trigger
    rule = quest.world.rules[event.rule]
    trigger = event.trigger
    target = "" if trigger.target is None else quest.world.names(trigger.target, event.room)[0]
    action: Message
    if rule.label:
        action = Text("adventure-do-choose", item=target, choice=rule.label)
    elif trigger.item is not None:
        action = Text("adventure-do-put", item=quest.world.items[trigger.item].name, target=target)
    elif trigger.verb in ("listen", "smell"):
        action = Text(f"adventure-{trigger.verb}")
    else:
        action = Text(f"adventure-do-{trigger.verb}", item=target, words=trigger.words)
    yield Text("adventure-news-story", who=table.who(event.seat), action=action)
    yield Text("adventure-prose", text=rule.says)
    if event.found:
        yield Text("adventure-received", who=table.who(event.seat), items=wording.listed(quest, event.found))
