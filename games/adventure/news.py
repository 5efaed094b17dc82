"""Events, told in words, in as much space as a message has left."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from games.adventure import wording
from games.adventure.state import Event, Quest
from games.core import Code, Message, PlayerName, Seat, Table, Text, TextList

MINOR = ("went", "passed")
MOST_EARLIER = 4  # events
SHARES_TOLD_FOR = 6  # events
WORDS_AROUND = 45  # characters that a message adds to its arguments: few add more, in any language


def latest_move(quest: Quest) -> Sequence[Event]:
    return quest.log[-max(1, quest.event_count - quest.events_before) :]


def recent(quest: Quest, table: Table, reader: Seat, space: int) -> list[Message]:
    """The latest move in full. Before it, in small print, what the reader and their followers have not seen."""
    latest = latest_move(quest)
    unseen = list(_unseen(quest, table, reader, len(quest.log) - len(latest)))
    deeds_last = sorted(range(len(unseen)), key=lambda place: (unseen[place][0].kind not in MINOR, place))
    left_out, told = deeds_last[:-MOST_EARLIER], deeds_last[-MOST_EARLIER:]
    earlier: list[Message] = [wording.small(unseen[place][1]) for place in sorted(told)]
    if any(unseen[place][0].kind not in MINOR for place in left_out):
        earlier.insert(0, Text("adventure-earlier", count=len(left_out)))
    shown = [event for event, later in pairwise(latest) if not event.kind == later.kind == "went"]  # a walk is one line
    return [*earlier, *tell(quest, table, [*shown, latest[-1]], space - length(earlier))]


def _unseen(quest: Quest, table: Table, reader: Seat, count: int) -> Iterator[tuple[Event, Message]]:
    """Of the log's first events, those since the reader's last act, each in one line.

    A follower never gets a board of their own, so it adds any late fight that they have paid for since theirs.
    """
    for place, event in enumerate(quest.log[:count]):
        number = quest.event_count - len(quest.log) + place
        if number >= quest.heroes[reader].events_seen:
            yield event, next(_lines(quest, table, event))
        elif event.kind in ("fought", "punched") and quest.event_count - number <= SHARES_TOLD_FOR:
            enemy = quest.world.rooms[event.room].enemy
            assert enemy
            helped = takewhile(lambda later: later.kind == "helped", quest.log[place + 1 :])
            costs = [
                Text("adventure-share", who=table.who(seat), health=share.health)
                for share in helped
                for seat in (share.seat, *share.others)
                if quest.heroes[seat].leader == reader and number >= quest.heroes[seat].events_seen
            ]
            if costs:
                yield event, Text("adventure-news-shares", enemy=enemy.name, costs=TextList.at_most(3, costs))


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
    elif trigger.verb in ("open", "push", "hit"):  # it may be a part that moves, such as a fountain's tap
        button = Text("adventure-attack" if trigger.verb == "hit" else f"adventure-{trigger.verb}")
        action = Text("adventure-do-choose", item=target, choice=button)
    else:
        action = Text(f"adventure-do-{trigger.verb}", item=target, words=trigger.words)
    yield Text("adventure-news-story", who=table.who(event.seat), action=action)
    yield Text("adventure-prose", text=rule.says)
    if event.found:
        yield Text("adventure-received", who=table.who(event.seat), items=wording.listed(quest, event.found))
