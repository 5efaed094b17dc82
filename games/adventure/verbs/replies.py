"""What comes of one command, and the refusals that several verbs share."""

from collections.abc import Sequence

from msgspec import Struct

from games.adventure import available, views, wording
from games.adventure.available import choice
from games.adventure.scope import Scope
from games.adventure.state import Quest
from games.adventure.vocabulary import words
from games.core import Button, Form, Menu, Refusal, Screen, Text, TurnEffect

LACKING = {"all": "adventure-one-at-a-time", "health pack": "adventure-no-pack", "spell": "adventure-no-spell"}


class Reply(Struct, frozen=True):
    quest: Quest
    effect: TurnEffect = TurnEffect.KEEPS
    screen: Screen | Form | None = None  # for the player alone
    named: int | None = None  # what "it" means from now on
    is_question: bool = False
    is_view: bool = False  # such as the map or the help, which fills a message
    then: Sequence[str] = ()  # the journeys that are left of a walk

    @property
    def choices(self) -> tuple[str, ...]:
        """The actions that a question offers."""
        rows = self.screen.rows if self.is_question and isinstance(self.screen, Screen) else ()
        return tuple(button.action for row in rows for button in (row.choices if isinstance(row, Menu) else row))


class AmbiguousError(Exception):
    """A noun could mean several things. The player is asked which."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        self.buttons = buttons


def show(at: Scope, screen: Screen, named: int | None = None) -> Reply:
    return Reply(at.quest, TurnEffect.NONE, screen, named)


def ask(at: Scope, question: Text, buttons: Sequence[Button]) -> Reply:
    return Reply(at.quest, TurnEffect.NONE, Screen([question], rows=choice(buttons)), is_question=True)


def ask_what(at: Scope, verb: str) -> Reply:
    """For a verb with no noun. The board's buttons send these, whoever presses them."""
    buttons = available.for_verb(at, verb)
    if verb == "use" and at.hero.standing:
        buttons += available.for_items(at, verb, [thing for thing in at.features if thing not in at.characters])
    return ask(at, Text(f"adventure-ask-{verb}" if buttons else f"adventure-cannot-{verb}"), buttons)


def ask_how(at: Scope, number: int) -> Reply:
    """For words that name a thing, but not clearly what to do with it."""
    return show(at, views.close_up(at, number, Text("adventure-ask-how")), number)


def refusal(at: Scope, reason: Text, verb: str) -> Refusal:
    """One that offers what a verb would work on."""
    return Refusal(reason, *choice(available.for_verb(at, verb)))


def one(at: Scope, verb: str, noun: str, among: Sequence[int]) -> int:
    """What a noun means."""
    found = at.matches(noun, among)
    if not found:
        raise refusal(at, _why_not_found(at, noun), verb)
    if len(found) > 1:
        raise AmbiguousError(available.for_items(at, verb, found))
    return found[0]


def held(at: Scope, noun: str) -> list[int]:
    """The items in the backpack that a noun could mean."""
    if found := at.matches(noun, at.hero.backpack):
        return found
    if lying := at.takeable(noun):
        reason = Text("adventure-take-first", items=wording.listed(at.quest, lying))
        raise Refusal(reason, *choice(available.for_items(at, "take", lying)))
    if at.matches(noun, at.everything):
        raise Refusal(Text("adventure-not-portable"))
    raise Refusal(_friend_has(at, noun) or Text(LACKING.get(noun, "adventure-not-held")))


def not_here(at: Scope, name: str) -> Refusal:
    """For a name that nobody in the room has. If a friend elsewhere has it, this says where."""
    routes = at.quest.routes(at.seat)
    for friend in at.people(name, at.table.seats):
        room = at.quest.heroes[friend].room
        if routes.get(room):
            place = at.world.rooms[room].name
            ways = wording.directions(routes[room])
            return Refusal(Text("adventure-friend-elsewhere", friend=at.table.who(friend), room=place, ways=ways))
    return Refusal(Text("adventure-nobody-here"))


def _friend_has(at: Scope, noun: str) -> Text | None:
    for friend in (*at.company, *at.table.seats):
        if friend != at.seat and (theirs := at.matches(noun, at.quest.heroes[friend].backpack)):
            items = wording.listed(at.quest, theirs)
            is_guarded = at.quest.takes_turns(friend) and not at.table.chairs[friend].away
            key = "adventure-friend-has" if is_guarded else "adventure-friend-shares"
            return Text(key, friend=at.table.who(friend), items=items, room=at.quest.room_of(friend).name)
    return None


def _why_not_found(at: Scope, noun: str) -> Text:
    """Nothing that the board shows is ever denied."""
    if not noun.startswith("#") and at.people(noun, at.company):
        return Text("adventure-nothing-happens")
    texts = [at.quest.room_text(at.hero.room), at.room.name, "door", at.enemy.text if at.enemy else ""]
    texts += [at.world.thing(thing).text for thing in at.things]
    described = {word.removesuffix("s") for text in texts for word in words(text)}
    is_scenery = described.issuperset(word.removesuffix("s") for word in noun.split())
    return _friend_has(at, noun) or Text("adventure-scenery" if is_scenery else "adventure-not-here")
