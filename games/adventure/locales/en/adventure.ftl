adventure-name = Adventure
adventure-about = Explore every room, defeat every enemy, and live to reach the end.
adventure-rules =
    Explore every room, defeat every enemy, then stand in the endpoint. Press the buttons, or type `/adventure do`.
    You start with 100 health. Each journey costs 1, and a fight costs what the board says. At 0 you fall. Whatever you use is gone, swords and keys too, so examine an enemy before you choose a weapon.
    Friends take turns, each with their own place, health and backpack. Travel, a fight or a pass ends your turn; the rest is free. In the same room you can give things, and revive the fallen with a health pack.
adventure-commands =
    🧭 **Travel:** `north`, `n`, `go west`, `back`
    🔑 **Things:** `take key`, `take all`, `drop sword`, `x scroll`, `use potion`, `unlock door`
    ⚔️ **Enemies:** `x troll`, `attack troll with sword`, `punch troll`
    🤝 **Friends:** `give key to Ben`, `revive Ben`, `pass`
    👀 **At any time:** `look`, `map`, `i` for your backpack
adventure-score = { $score ->
        [one] { $score } move
       *[other] { $score } moves
    }
adventure-variant-gullrock = Gullrock Light
adventure-variant-wintermarch = Wintermarch
adventure-variant-random = Random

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
adventure-backpack = Backpack
adventure-map = Map
adventure-look = Look
adventure-help = Help
adventure-pass = Pass
adventure-give-up = Give up
adventure-menu = Choose what to do…
adventure-take-all = Take all
adventure-drop-all = Drop all
adventure-do-take = Take { $item }
adventure-do-drop = Drop { $item }
adventure-do-examine = Examine { $item }
adventure-do-use = Use { $item }
adventure-do-give = Give { $item }
adventure-do-give-to = Give { $item } to { $friend }
adventure-do-attack = Attack with { $item } ({ $cost })
adventure-do-punch = Attack with bare hands ({ $cost })
adventure-do-recovered = Use { $item } (+{ $health } health)
adventure-do-healed = Heal { $friend } with { $item } (+{ $health })
adventure-do-revived = Revive { $friend } with { $item } (+{ $health })
adventure-cost = −{ $health } health
adventure-cost-fatal = −{ $health }: you would fall

## What just happened

adventure-begin =
    ## { $world }
    { $intro }
adventure-prose = > { $text }
adventure-thing = { $emoji } { $name }
adventure-news-went = { $who } went { $way } to the { $room }.
adventure-news-unlocked-went = { $who } turned the { $items } in the lock, and went { $way } to the { $room }.
adventure-news-unlocked = { $who } unlocked the { $way } door with the { $items }.
adventure-news-took = { $who } took the { $items }.
adventure-news-dropped = { $who } put down the { $items }.
adventure-news-gave = { $who } gave the { $items } to { $friend }.
adventure-news-cast = { $who } cast the { $items }, and out of thin air came the { $found }!
adventure-news-recovered = { $who } used the { $items }, and gained { $health } health.
adventure-news-healed = { $who } gave { $friend } { $health } health with the { $items }.
adventure-news-revived = { $who } revived { $friend } with the { $items }!
adventure-news-fought = { $who } defeated the { $enemy } with the { $items }, and lost { $health } health.
adventure-news-punched = { $who } defeated the { $enemy } with bare hands, and lost { $health } health.
adventure-news-passed = { $who } passed.
adventure-news-gave-up = { $who } called off the quest.
adventure-fell = 💀 { $who } has fallen! A friend with a health pack can revive them.

## The board

adventure-room = **{ $name }.** { $text }
adventure-room-of = **{ $name }**, as { $who } finds it. { $text }
adventure-enemy = { $emoji } **The { $name } bars the way.** { $text }
adventure-fight-costs = ⚔️ A fight costs health: { $costs }.
adventure-with-weapon = { $health } with the { $item }
adventure-with-hands = { $health } with bare hands
adventure-here = You see: { $items }.
adventure-unguarded = 💤 Yours to take, from whoever is away: { $items }.
adventure-faint = ⚠️ **You are about to fall.** Use a health pack first: it takes no turn.
adventure-shimmer = ✨ The air shimmers. A spell would show what is hidden here.
adventure-exit = **{ $way }:** { $room }
adventure-exit-new = **{ $way }:** unexplored
adventure-exit-locked = **{ $way }:** 🔒 needs the { $key }
adventure-exit-fits = **{ $way }:** 🔓 your { $key } fits
adventure-exit-barred = **{ $way }:** barred
adventure-health = { $who }: Health { $health }
adventure-carrying = Backpack { $items }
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
adventure-stuck = ⚠️ **A win has become impossible:** a key is still hidden, and no spell is left to find it. Wander on, or give up and play again.
adventure-seed = seed { $seed }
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
adventure-par-under = The solver took { $par }. You beat it!
adventure-par-level = The solver took { $par } too, and it had the map.
adventure-par-over = The solver, with the map in hand, took { $par }. Can you get closer?
adventure-lost = 💀 Nobody is left standing. **The quest is lost.**
adventure-given-up = **The quest is lost.**
adventure-how-far = You explored { $explored } of { $rooms } rooms. It can be done: the solver did it in { $par } moves.

## Private views

adventure-title = ### { $emoji } { $name }
adventure-backpack-title = ### 🎒 Your backpack · Health { $health }
adventure-backpack-empty = Nothing but crumbs. Whatever you take goes in here.
adventure-packed = { $emoji } **{ $name }** · { $use }
adventure-purpose-key = Opens one locked room.
adventure-purpose-weapon = Saves { $power } health in one fight.
adventure-purpose-spell = Shows what is hidden in one room.
adventure-purpose-health = Gives { $power } health, or revives a friend.
adventure-purpose-note = Only for reading.
adventure-weakness = Its weakness is the { $items }, which counts double.
adventure-loose-end = -# { $room } → { $facts }
adventure-map-shimmer = ✨ something hidden
adventure-ask-take = What will you take?
adventure-ask-drop = What will you put down?
adventure-ask-use = What will you use? It will leave your backpack.
adventure-ask-attack = How will you fight? A weapon lasts for one fight.
adventure-ask-give = What will you give?
adventure-ask-examine = What will you examine?

## The pictures

adventure-alt = { $room }, seen from above, with { $who } in it. Doors: { $ways }. Things on the floor: { $things }.
adventure-alt-enemy = The { $enemy } bars the way.
adventure-map-alt = A map. You are in the { $room }. Explored so far: { $rooms }.
adventure-status = { $explored } of { $rooms } rooms
adventure-status-won = Victory!
adventure-status-lost = The quest is lost

## Refusals

adventure-nonsense = I did not understand that, and it cost you nothing. Try something like `north`, `take key` or `x sword`, or one of these.
adventure-which-one = Which one?
adventure-which-way = Which way? You can go north, east, south, west or back, where there is a door.
adventure-no-exit = There is no door to the { $way }. The doors here: { $ways }.
adventure-far-off = You travel one room at a time. The way to the { $room } is: { $ways }.
adventure-no-trail = You are at the beginning of your trail, so there is no going back.
adventure-locked = The { $way } door is locked. You need the { $key } in your backpack.
adventure-barred = The { $enemy } bars the way. Attack, or go back.
adventure-not-here = You see nothing like that here.
adventure-scenery = That is only scenery. You can win without it.
adventure-not-held = You have nothing like that. Press "Backpack" to see what you carry.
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
adventure-cannot-give = To give, you need something in your backpack and a friend standing in the same room.
adventure-cannot-examine = There is nothing here to examine. "Look" shows the room.
adventure-cannot-pass = Nobody else is waiting for a turn.
adventure-cannot-give-up = Take heart: every room can still be opened. `/game leave` takes you out of the game, and `/game stop` shelves it.
adventure-party-full = This party is full, with { $most } players. Start your own in another channel or a thread.
adventure-seed-unused = A seed makes a Random world. Choose the world Random, or leave the seed out.
adventure-world-gone = That world has been removed from this server. `/adventure start` offers the others.

## World files

adventure-file-accepted = Rooms: { $rooms }. The solver wins it in { $par } moves. Play it with `/adventure start`.
adventure-file-syntax = That is not a valid TOML file: { $detail }
adventure-file-tangled = That file is nested too deeply to be a world.
adventure-file-no-room = { $field } is "{ $id }", and no room has that id.
adventure-file-room = Room { $room }: { $reason }
adventure-file-shut-out = Nobody could get into "{ $room }": its key is behind a lock that cannot be opened first, or is hidden with no spell to find it.
adventure-file-too-hard = The solver found no way to win with { $spare } health to spare. It gave out at "{ $room }". Weaken an enemy, or add a weapon or a health pack.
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
