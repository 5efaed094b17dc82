"""The moves that only change the party: following, leaving, passing and giving up."""

from msgspec.structs import replace

from games.adventure.moves import drop_out
from games.adventure.state import Event, Quest
from games.core import Refusal, Seat, Table, Text


def follow(quest: Quest, seat: Seat, friend: Seat, table: Table) -> Quest:
    """Join the group of a friend in the same room, and bring one's own. Following a follower of one's own swaps."""
    if not quest.heroes[friend].standing:
        raise Refusal(Text("adventure-friend-fallen", friend=table.who(friend)))
    leader = quest.heroes[friend].leader
    if leader is None or leader == seat:
        leader = friend
    if quest.heroes[seat].leader == leader:
        raise Refusal(Text("adventure-already-following", friend=table.who(leader)))
    for member in (seat, *quest.followers(seat)):
        quest = quest.with_change(member, leader=None if member == leader else leader)
    return quest.with_event(Event("followed", seat, quest.heroes[seat].room, friend=leader))


def unfollow(quest: Quest, seat: Seat) -> Quest:
    hero = quest.heroes[seat]
    if hero.leader is None:
        raise Refusal(Text("adventure-not-following"))
    return quest.with_change(seat, leader=None).with_event(Event("parted", seat, hero.room, friend=hero.leader))


def leave(quest: Quest, seat: Seat) -> Quest:
    return drop_out(quest.with_change(seat, present=False), seat)


def wait(quest: Quest, seat: Seat) -> Quest:
    if not quest.takes_turns(seat) or not quest.others_wait(seat):
        raise Refusal(Text("adventure-cannot-pass"))
    return quest.with_event(Event("passed", seat, quest.heroes[seat].room))


def give_up(quest: Quest, seat: Seat) -> Quest:
    """Only a hopeless game can be given up, so that one player cannot end it for the rest."""
    if not quest.stuck:
        raise Refusal(Text("adventure-cannot-give-up"))
    return replace(quest, given_up=True).with_event(Event("gave-up", seat, quest.heroes[seat].room))
