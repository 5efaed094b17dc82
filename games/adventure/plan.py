"""A world as its author or the generator lays it out: the fields of a world file, with their limits."""

from typing import Annotated

from msgspec import Meta, Struct

from games.adventure.world import FULL_HEALTH, Kind, Light, Look, Weather
from games.core import Code, Message, Refusal, Text
from games.core.folding import shorten

COLUMNS = 5
ROWS = 6

Name = Annotated[str, Meta(min_length=1, max_length=24)]
Line = Annotated[str, Meta(max_length=160)]
Emoji = Annotated[str, Meta(max_length=6)]
Story = Annotated[str, Meta(min_length=1, max_length=400)]
Typed = Annotated[str, Meta(min_length=1, max_length=80)]
Names = Annotated[tuple[Name, ...], Meta(max_length=6)]


class ItemPlan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: Kind
    emoji: Emoji = ""
    text: Annotated[str, Meta(max_length=400)] = ""
    power: Annotated[int, Meta(ge=1, le=100)] = 10
    hidden: bool = False
    also: Names = ()


class EnemyPlan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    strength: Annotated[int, Meta(ge=1, le=200)]
    emoji: Emoji = "👹"
    text: Line = ""
    defeat: Line = ""
    weakness: str = ""
    clue: Line = ""
    sets: Names = ()


class ThingPlan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    text: Story
    emoji: Emoji = ""
    also: Names = ()
    needs: Names = ()
    unless: Names = ()


class RulePlan(Struct, frozen=True, forbid_unknown_fields=True):
    on: Annotated[tuple[Typed, ...], Meta(min_length=1, max_length=8)]
    says: Story
    label: Annotated[str, Meta(max_length=38)] = ""
    needs: Names = ()
    unless: Names = ()
    sets: Names = ()
    gives: Names = ()
    heals: Annotated[int, Meta(ge=0, le=FULL_HEALTH)] = 0
    hints: Annotated[tuple[Story, ...], Meta(max_length=2)] = ()


Rules = Annotated[tuple[RulePlan, ...], Meta(max_length=40)]


class RoomPlan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    text: Annotated[str, Meta(min_length=1, max_length=240)]
    emoji: Emoji = "🕯️"
    look: Look = "stone"
    light: Light | None = None
    weather: Weather | None = None
    scenery: Annotated[tuple[Emoji, ...], Meta(max_length=2)] = ()
    north: str = ""
    east: str = ""
    south: str = ""
    west: str = ""
    key: str = ""
    items: tuple[ItemPlan, ...] = ()
    enemy: EnemyPlan | None = None
    things: Annotated[tuple[ThingPlan, ...], Meta(max_length=6)] = ()
    details: Annotated[dict[Typed, Story], Meta(max_length=10)] = {}  # a key is names, with commas between
    rules: Rules = ()


class Plan(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    intro: Story
    ending: Annotated[str, Meta(max_length=400)] = ""
    start: str
    endpoint: str
    rooms: Annotated[dict[str, RoomPlan], Meta(min_length=2, max_length=COLUMNS * ROWS)]
    items: tuple[ItemPlan, ...] = ()  # those that rules give
    rules: Rules = ()  # those that hold in every room
    scales: bool = False
    walkthrough: Annotated[tuple[Typed, ...], Meta(max_length=50)] = ()


def fault(kind: str, /, **details: Message | int) -> Text:
    return Text(f"adventure-fault-{kind}", **details)


def in_room(id: str | None, reason: Message) -> Refusal:
    """A fault in a room or, with no id, in the world as a whole."""
    if id is None:
        return Refusal(reason)
    return Refusal(Text("adventure-file-room", room=Code(shorten(id, 40) or '""'), reason=reason))
