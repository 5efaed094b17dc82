adventure-name = Adventure
adventure-about = Explore, talk, solve puzzles, and live to reach the end.
adventure-rules =
    Explore every room, defeat every enemy, then stand in the endpoint. Press the buttons, or give a command with "Type" or `/adventure do`. "More" has the rest, such as "Hint".
    Examine everything and talk to everyone: it is free, and every puzzle has a clue. Examining a thing also shows what you can try on it.
    You start with 100 health. Each journey costs 1, and a fight costs at most what the board says. At 0 you fall. Whatever you use is gone, swords and keys too, so examine an enemy before you choose a weapon.
    Friends take turns. Travel or a fight ends your turn. Split up, or press "Follow" to travel together and share the cost of fights.
adventure-commands =
    🧭 **Travel:** `n`, `go west then north`, `back`
    🔑 **Things:** `x letter`, `take it`, `take all but hook`, `open chest`, `use rope on well`, `listen`
    💬 **Characters:** `talk to gull`, `ask gull about key`, `give fish to gull`, `say 1234`
    ⚔️ **Enemies:** `x troll`, `attack troll with sword`
    🤝 **Friends:** `follow Ann`, `give key to Ben`, `revive Ben`
    👀 **At any time:** `look`, `map`, `i` for your backpack, `story`, `hint`, `undo`
adventure-score = { $score ->
        [one] { $score } move
       *[other] { $score } moves
    }
adventure-variant-gullrock-2 = Gullrock Light
adventure-variant-wintermarch-2 = Wintermarch
adventure-variant-gullrock = Gullrock Light (first edition)
adventure-variant-wintermarch = Wintermarch (first edition)
adventure-variant-random = Random
adventure-own-world = { $name } (this server's)
badge-adventure-unaided = Unaided
    .how = Win Gullrock Light or Wintermarch with no hint.
badge-adventure-par = Not a step wasted
    .how = Win Gullrock Light or Wintermarch in par or fewer moves, with no Undo.
badge-adventure-party = Fellowship
    .how = Win Gullrock Light or Wintermarch in a party of four or more.
badge-adventure-keeper = The eighth keeper
    .how = Find Gullrock Light's other ending.

## Buttons

adventure-north = North
    .letter = N
adventure-east = East
    .letter = E
adventure-south = South
    .letter = S
adventure-west = West
    .letter = W
adventure-back = Back
adventure-take = Take
adventure-use = Use
adventure-attack = Attack
adventure-give = Give
adventure-drop = Drop
adventure-examine = Examine
adventure-talk = Talk
adventure-open = Open
adventure-push = Push or pull
adventure-listen = Listen
adventure-smell = Smell
adventure-answer = Answer…
adventure-answer-field = Your answer
adventure-type-field = What do you do?
adventure-type-example = take all, go north
adventure-backpack = Backpack
adventure-map = Map
adventure-look = Look
adventure-help = Help
adventure-story = Story
adventure-hint = Hint
adventure-take-hint = Take a hint
adventure-tell-me = Just tell me
adventure-next-hint = Another hint
adventure-follow = Follow
adventure-unfollow = Stop following
adventure-go-anyway = Go, and fall
adventure-pass = Pass
adventure-give-up = Give up
adventure-undo = Undo
adventure-more = More
adventure-compose = Type
adventure-end-story = End the story
adventure-menu = Choose what to do…
adventure-menu-examine = Examine…
adventure-menu-try = Try something from your backpack…
adventure-menu-walk = Walk to…
adventure-take-all = Take all
adventure-drop-all = Drop all
adventure-do-take = Take { $item }
adventure-do-take-from = Take { $item } from { $friend }
adventure-do-drop = Drop { $item }
adventure-do-examine = Examine { $item }
adventure-do-use = Use { $item }
adventure-do-talk = Talk to { $item }
adventure-do-open = Open { $item }
adventure-do-eat = Eat { $item }
adventure-do-put = Use { $item } on { $target }
adventure-do-say = Answer "{ $words }"
adventure-do-choose = { $choice } ({ $item })
adventure-do-follow = Follow { $friend }
adventure-do-walk = Walk to { $item } (−{ $health })
adventure-do-give = Give { $item }
adventure-do-give-to = Give { $item } to { $friend }
adventure-do-attack = Attack with { $item } ({ $cost })
adventure-do-punch = Attack with bare hands ({ $cost })
adventure-do-recovered = Use { $item } (+{ $health } health)
adventure-do-healed = Heal { $friend } with { $item } (+{ $health })
adventure-do-revived = Revive { $friend } with { $item } (+{ $health })
adventure-cost = −{ $health } health
adventure-cost-fatal = −{ $health }: you would fall
adventure-cost-at-most = −{ $health } at most
adventure-cost-at-most-fatal = −{ $health }: you may fall

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-small = -# { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } { $count ->
        [one] went
       *[other] went
    } { $way } to the { $room }.
adventure-news-unlocked = { $who } unlocked the { $way } door with the { $items }.
adventure-news-took = { $who } took the { $items }.
adventure-news-took-from = { $who } took the { $items } from { $friend }'s backpack.
adventure-news-spilled = { $who }'s backpack lies in the { $room }, with the { $items }.
adventure-news-dropped = { $who } put down the { $items }.
adventure-news-gave = { $who } gave the { $items } to { $friend }.
adventure-news-cast = { $who } cast the { $items }, and out of thin air came the { $found }!
adventure-news-recovered = { $who } used the { $items }, and gained { $health } health.
adventure-news-healed = { $who } gave { $friend } { $health } health with the { $items }.
adventure-news-revived = { $who } revived { $friend } with the { $items }!
adventure-news-fought = { $who } defeated the { $enemy } with the { $items }, and lost { $health } health.
adventure-news-punched = { $who } defeated the { $enemy } with bare hands, and lost { $health } health.
adventure-news-helped = { $who } fought too, and { $count ->
        [one] lost
       *[other] each lost
    } { $health } health.
adventure-found-weakness = 🎯 That was its weakness: the weapon counted double!
adventure-news-fell = 💀 { $who } has fallen!
adventure-can-revive = A friend with a health pack can revive them.
adventure-news-rested = { $who } { $count ->
        [one] is
       *[other] are
    } back up to { $health } health.
adventure-news-story = { $who }: { $action }
adventure-received = { $who } now has the { $items }.
adventure-news-followed = { $who } is now following { $friend }.
adventure-news-parted = { $who } stopped following { $friend }.
adventure-news-stayed = { $who } is too weak to follow, and stays in the { $room }.
adventure-news-hinted = 💡 { $who } asked for a hint.
adventure-earlier = -# …after { $count ->
        [one] 1 earlier event
       *[other] { $count } earlier events
    }. "Story" has more.
adventure-news-passed = { $who } passed.
adventure-news-shares = ⚔️ Fighting the { $enemy }: { $costs } health.
adventure-share = { $who } −{ $health }
adventure-news-undid = ↩️ { $who } took back a move.
adventure-news-gave-up = { $who } called off the quest.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, as { $who } finds it. { $text }
adventure-enemy = { $emoji } **The { $name } bars the way.** { $text }
adventure-fight-costs = ⚔️ A fight costs health: { $costs }.
adventure-fight-costs-at-most = ⚔️ A fight costs at most: { $costs }. Its weakness would save twice as much.
adventure-seek-clue = { $price } Examine it for a clue.
adventure-join-fight = 🤝 Friends here can press "Follow" to join the fight and share its cost.
adventure-party-cost = 👥 That is your share. For { $players } players, a fight costs { $percent }% in all, and followers pay what they can spare.
adventure-friends-weapons = 🗡️ Friends here can attack instead: { $weapons }.
adventure-armed-friend = { $friend } with the { $items }
adventure-obstacle = 🚧 { $text }
adventure-features = Worth a look: { $things }.
adventure-last-step = ⚠️ **You have 1 health. One more journey, and you fall.**
adventure-with-weapon = { $health } with the { $item }
adventure-with-hands = { $health } with bare hands
adventure-here = To take: { $items }.
adventure-unguarded = 💤 Yours to take, from whoever is away: { $items }.
adventure-faint = ⚠️ **You are close to falling.** Each journey costs 1 health. Heal soon: it takes no turn.
adventure-shimmer = ✨ The air shimmers. A spell would show what is hidden here.
adventure-exit = **{ $way }:** { $room }
adventure-exit-new = **{ $way }:** unexplored
adventure-exit-locked = **{ $way }:** 🔒 needs the { $key }
adventure-exit-fits = **{ $way }:** 🔓 your { $key } fits
adventure-exit-friend-fits = **{ $way }:** 🔒 { $friend } has the { $key }
adventure-exit-barred = **{ $way }:** barred
adventure-exit-blocked = **{ $way }:** 🚧 blocked
adventure-health = { $who }: Health { $health }
adventure-carrying = Backpack { $items }
adventure-following = with { $friend }
adventure-left = 🏁 To win: { $tasks }.
adventure-left-rooms = explore { $count ->
        [one] 1 more room
       *[other] { $count } more rooms
    }
adventure-left-enemies = defeat { $count ->
        [one] 1 enemy
       *[other] { $count } enemies
    }
adventure-left-endpoint = reach the { $room }
adventure-left-story = finish the story at the { $room }
adventure-stuck = ⚠️ **A win has become impossible:** something that it needed has been used up. Wander on, or give up and play again.
adventure-seed = seed { $seed }
adventure-unranked-party = a party game, so unranked
adventure-unranked-hint = unranked: a hint was taken
adventure-unranked-undo = unranked: a move was undone
# Worlds are not translated. Other languages add that ours are in English, and that a server's own is left as it is.
adventure-footer = -# { $facts }
adventure-footer-own = -# { $facts }

## The end

adventure-won = 🎉 { $winners } { $count ->
        [one] wins
       *[other] win
    } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }!
adventure-par-under = Par is { $par }. You beat it!
adventure-par-level = That is par exactly.
adventure-par-over = Par, for someone who knows the way, is { $par }.
adventure-endings = This is one of { $count } endings.
adventure-lost = 💀 Nobody is left standing. **The quest is lost.**
adventure-given-up = **The quest is lost.**
adventure-how-far = You explored { $explored } of { $rooms } rooms. It can be done in { $par ->
        [one] { $par } move
       *[other] { $par } moves
    }.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Your backpack · Health { $health }
adventure-backpack-empty = Nothing but crumbs. Whatever you take goes in here.
adventure-more-title = What else would you like to do?
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Opens one locked room.
adventure-purpose-weapon = Saves { $power } health in one fight.
adventure-purpose-spell = Shows what is hidden in one room.
adventure-purpose-health = Gives { $power } health, or revives a friend.
adventure-purpose-note = For reading.
adventure-purpose-tool = May come in useful.
adventure-weakness = Its weakness is the { $items }, which counts double.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ something hidden
adventure-ask-take = What will you take?
adventure-ask-drop = What will you put down?
adventure-ask-use = What will you use?
adventure-ask-attack = How will you fight? A weapon lasts for one fight.
adventure-ask-give = What will you give?
adventure-ask-examine = What will you examine?
adventure-ask-talk = Who will you talk to?
adventure-ask-follow = Who will you follow? You will travel and fight together, and share your backpack, until you go somewhere alone.
adventure-ask-target = What will you use the { $item } on?
adventure-ask-how = How, or with what?
adventure-ask-hint = A hint takes this game off the leaderboard.
adventure-ask-win = This ends the story. Are you ready?
adventure-ask-lose = This ends the story, and the quest is lost.
adventure-ask-undo = Undo takes this game off the leaderboard.
adventure-ask-meant = Do you mean this?
adventure-more-choices = There is more that you could say or do.
adventure-hint-text = 💡 { $text }
adventure-hint-room = There is something still to do at the { $room }.
adventure-hint-here = Right here: { $facts }
adventure-hint-there = Go to the { $room } ({ $ways }): { $facts }
adventure-hint-none = Examine everything, and talk to everyone. The map lists what has been left behind.
adventure-hint-needs-there = You need the { $items }. Try the { $room }.
adventure-hint-needs-unexplored = You need the { $items }, from a room that you have not reached yet.
adventure-nothing-happens = Nothing happens.
adventure-nothing-to-listen = You hear nothing unusual.
adventure-nothing-to-smell = You smell nothing unusual.
adventure-not-openable = That does not open.
adventure-not-portable = That will not go in your backpack.
adventure-not-wanted = Your { $item } stirs no interest, so you keep it.
adventure-no-effect = You try the { $item } on the { $target }. Nothing comes of it.
adventure-no-reply = There is no reply.
adventure-no-topic = That gets no answer. Try another subject.
adventure-no-violence = Hitting it will not help.

## The pictures

adventure-alt = { $room }, with { $who } in it. Doors: { $ways }. Things on the floor: { $things }.
adventure-alt-enemy = The { $enemy } bars the way.
adventure-map-alt = A map. You are in the { $room }. Explored so far: { $rooms }.
adventure-status = { $explored } of { $rooms } rooms
adventure-status-won = Victory!
adventure-status-lost = The quest is lost

## Refusals

adventure-nonsense = I did not understand that, and it cost you nothing. Try something like `north`, `take key` or `x sword`, or one of these.
adventure-undone = ⏸️ Not done: { $rest }. { $reason }
adventure-stop-turn = Your turn has ended.
adventure-stop-over = The game is over.
adventure-stop-question = Answer the question first.
adventure-stop-long = That is as much as one line can do.
adventure-stop-fatal = That would make you fall. Type it alone if you mean it.
adventure-no-again = "Again" repeats your last journey, or the command before it on the same line.
adventure-one-at-a-time = Try those one at a time.
adventure-choice-gone = That choice is not open to you here and now.
adventure-which-one = Which one?
adventure-which-way = Which way? You can go north, east, south, west or back, where there is a door.
adventure-no-exit = There is no door to the { $way }. The doors here: { $ways }.
adventure-no-trail = You are at the beginning of your trail, so there is no going back.
adventure-locked = The { $way } door is locked. You need the { $key } in your backpack.
adventure-barred = The { $enemy } bars the way. Attack, or go back.
adventure-not-here = You see nothing like that here.
adventure-scenery = There is no more to that than you can see.
adventure-not-held = You have nothing like that. Press "Backpack" to see what you carry.
adventure-already-held = You already have the { $items }.
adventure-friend-has = { $friend } has the { $items }, in the { $room }. Ask for it. If they let their turn lapse, you can take it.
adventure-friend-shares = { $friend } has the { $items }, in the { $room }. You can take it there.
adventure-friend-elsewhere = { $friend } is not here, but in the { $room }. The way there: { $ways }.
adventure-already-following = You are already following { $friend }.
adventure-not-following = You are not following anyone.
adventure-no-pack = That takes a health pack, and you carry none.
adventure-no-spell = You carry no spell.
adventure-take-first = You can only use what is in your backpack. Take the { $items } first.
adventure-nobody-here = Nobody by that name is in this room. The map shows where everyone is.
adventure-friend-fallen = { $friend } has fallen, and can carry nothing. Revive them with a health pack first.
adventure-no-weapon = The { $item } is no weapon. Attack with a weapon, or with bare hands.
adventure-only-to-read = The { $item } is only for reading. Examine it.
adventure-no-lock = The { $item } fits no door here. You keep it.
adventure-nothing-hidden = Nothing is hidden here, so you keep the spell. Look for a room where the air shimmers.
adventure-full-health = That would add nothing to full health, so you keep it.
adventure-you-have-fallen = You have fallen. You can look around, but you need a friend with a health pack to revive you.
adventure-wrong-enemy = Your only enemy here is the { $enemy }.
adventure-wrong-use = You think better of it, and put it back in your backpack.
adventure-cannot-unlock = You see no such locked door here.
adventure-cannot-take = There is nothing here to take.
adventure-cannot-drop = Your backpack is empty.
adventure-cannot-use = Nothing in your backpack would do any good here.
adventure-cannot-attack = There is no enemy here.
adventure-cannot-give = To give, you need something in your backpack, and a friend or a character in the same room.
adventure-cannot-examine = There is nothing here to examine.
adventure-cannot-talk = There is nobody here to talk to.
adventure-cannot-follow = There is no friend to follow, here or next door.
adventure-cannot-pass = Nobody else is waiting for a turn.
adventure-undo-alone = Undo is for a player who plays alone.
adventure-nothing-to-undo = There is nothing to undo. Only your last move can be taken back.
adventure-hint-not-yours = Only this game's players can take a hint, since it takes the game off the leaderboard.
adventure-cannot-give-up = Take heart: this can still be won. `/game leave` takes you out of the game, and `/game stop` shelves it.
adventure-party-full = This party is full, with { $most } players. Start your own in another channel or a thread.
adventure-seed-unused = A seed makes a Random world. Choose the world Random, or leave the seed out.
adventure-world-gone = That world has been removed from this server. `/adventure start` offers the others.

## World files

adventure-file-accepted = Rooms: { $rooms }. It can be won in { $par ->
        [one] { $par } move
       *[other] { $par } moves
    }. Play it with `/adventure start`.
adventure-file-syntax = That is not a valid TOML file: { $detail }
adventure-file-tangled = That file is nested too deeply to be a world.
adventure-file-name-taken = "{ $name }" is the name of the generated worlds. Give yours another `name` in the file.
adventure-file-no-room = { $field } is "{ $id }", and no room has that id.
adventure-file-room = Room { $room }: { $reason }
adventure-file-shut-out = Nobody could get into "{ $room }": its key is behind a lock that cannot be opened first, or is hidden with no spell to find it.
adventure-file-too-hard = The solver found no way to win with { $spare } health to spare. It gave out at "{ $room }". Weaken an enemy, or add a weapon or a health pack.
adventure-file-no-walkthrough = A world with `rules` needs a `walkthrough`: a list of typed commands that wins it.
adventure-file-walkthrough = Step { $number } of the walkthrough, { $step }, fails in "{ $room }": { $reason }
adventure-file-unfinished = The walkthrough ends in "{ $room }" with no win. Rooms not explored: { $rooms }. Enemies not defeated: { $enemies }.
adventure-fault-entry = in { $field }, number { $number }: { $reason }
adventure-fault-unknown = { $field } is not a field here. These are: { $fields }.
adventure-fault-missing = { $field } is missing.
adventure-fault-text = { $field } must be text, in quotation marks.
adventure-fault-long = { $field } has { $length } characters, and the most is { $most }.
adventure-fault-number = { $field } must be a whole number from { $least } to { $most }.
adventure-fault-many = { $field } can list { $most } at most.
adventure-fault-table = { $field } must be a table, with a heading such as `[rooms.hall]`, `[rooms.hall.enemy]` or `[[rooms.hall.items]]`.
adventure-fault-rooms = A world has { $least } to { $most } rooms, each with a heading such as `[rooms.hall]`.
adventure-fault-same-id = another room has that id.
adventure-fault-choice = { $field } must be one of these: { $choices }.
adventure-fault-exit-unknown = { $way } leads to "{ $other }", and no room has that id.
adventure-fault-exit-clash = { $way } does not fit the map. Exits run both ways, and each room takes one square of a grid.
adventure-fault-off-the-map = it falls off the map, which is { $columns } rooms wide and { $rows } high.
adventure-fault-cut-off = no exits lead there from the start.
adventure-fault-item-name = "{ $name }" cannot name this item. Each needs a name of its own, with a word in it.
adventure-fault-many-items = its items take the world past the limit of { $most }.
adventure-fault-many-hidden = only { $most } rooms can have hidden items.
adventure-fault-no-key = it is locked with "{ $name }", and no key has that name.
adventure-fault-no-weapon = its enemy's weakness is "{ $name }", and no weapon has that name.
adventure-fault-shared-key = "{ $name }" already opens another room. Give each lock a key of its own.
adventure-fault-mixed = a room can have items, have an enemy or be the endpoint, but only one of these.
adventure-fault-bad-start = the start cannot be locked, or be the endpoint.
adventure-fault-ambush = no enemy may stand at the start, or next to it.
adventure-fault-emoji = I have no picture for "{ $emoji }". Use one emoji, with no skin tone.
adventure-fault-thing-name = "{ $name }" cannot name a thing. A name has a word in it, and { $most } characters at most.
adventure-fault-many-rules = a world can have { $most } rules at most.
adventure-fault-flag = nothing sets the flag "{ $name }". Is it misspelt?
adventure-fault-gift = it gives "{ $name }". That must be listed under `[[items]]`, and be given by one rule only.
adventure-fault-trigger = I cannot read { $trigger }. Write the likes of `open chest`, `use rope on well` or `say 12 to safe`, with the whole name of an item, or of a thing in this room.
adventure-fault-no-effects = a rule for { $trigger } cannot have `sets`, `gives` or `heals`.
adventure-fault-label = a rule for { $trigger } cannot have a `label`. One such as `talk to gull` or `push lever` can.
adventure-fault-uses-up = with `sets` or `gives`, { $trigger } would use up its item. Only a named `tool` or `note` can be used up.
