## Small parts of sentences

moment = <t:{ $at }:R>
channel = <#{ $id }>
mention = <@{ $id }>

## Buttons

play = Play
play-again = Play again
share = Share my result
resume = Resume
go-to-game = Go to the game
open-dm = DM me

## Whose turn it is

turn = ▶ { $who } to move. Open to anyone: { $opens }.
turn-next = -# Then { $players }.
turn-alone = ▶ { $who } to move.
turn-alone-open = ▶ { $who } to move. Anyone else can join in by moving.
turn-anyone = ▶ Anyone can make the next move.
turn-nobody-closed = ▶ Everyone has left. A player who returns can go on.
turn-claimable = ▶ { $who } to move. Deadline: { $opens }.

## News of the table

joined = { $who } joined the game.
left = { $who } left the game.
closed = { $who } closed the game to new players.
skipped = { $who } skipped the turn of { $whom }.
skipped-own = { $who } passed.
claimed = { $whom } fell silent, and { $who } claimed the win.
stopped = { $who } stopped the game.
resumed = { $who } brought this game back.
invited = 📣 { $guests }: { $who } challenges you to { $game }.
on-the-shelf = ⏸️ { $game } with { $players } was stopped on { $stopped }.

## Refusals

no-game = No game is being played here. `/play` starts one.
no-game-but-stopped = The last game here was stopped. "Resume" brings it back, and `/play` starts another.
no-game-of = That game is not being played here. { $command } starts it.
other-game = The game here is { $game }. `/game show` brings up its board.
channel-taken = This channel already has a game. Join it, or start yours somewhere else. If nobody moves, it can be replaced { $free }.
game-off = This server has turned off { $game }. `/play` shows what is on.
game-elsewhere = This server keeps { $game } to { $channels }.
game-over = That game is over, so no move was made. "Play again" starts a new one.
game-shelved = That game was stopped. The "Resume" button on its board brings it back.
game-gone = That game is no longer kept. `/play` starts a new one.
game-unreadable = That game needs a newer Parlour than this one. Ask whoever runs the bot to upgrade it.
board-moved-on = The game had moved on, so no move was made. The board is up to date now.
not-your-turn = It is { $who }'s turn. If they do not move, it opens to you { $opens }.
not-your-turn-ever = It is { $who }'s turn. You can claim the win once their deadline has passed: { $opens }.
host-cannot-play = You set the secret, so you cannot play this one. Enjoy the show!
table-closed = This game is closed to new players. Start your own in another channel or a thread.
already-seated = You are already in this game. `/game show` brings up its board.
not-seated = You are not in this game. `/game join` gives you a seat.
already-closed = This game is already closed to new players.
nobody-to-close-on = Nobody has joined yet. Close the game once your players are in.
no-skipping = Turns cannot be skipped in this game. After a long silence, the opponent can claim the win.
nobody-to-skip-to = Nobody else is waiting for a turn.
nothing-to-claim = Only a player who is waiting for their opponent can claim the win.
claim-too-soon = { $who } still has time. You can claim the win { $opens }.
not-in-charge = Only whoever started this game, or someone with the Manage Messages permission, can do that.
nothing-shelved = No game has been stopped or replaced here in the last { $days } days. `/play` starts a new one.
still-running = The game here is still running. `/game show` brings up its board.
already-resumed = That game has already been brought back. If it is still being played, `/game show` brings up its board.
workers-busy = I am still working on your last request. Try again when it is done.
workers-slow-down = You have kept me very busy. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.

## Hosting

host-until = -# Deadline: { $ends }.
still-waiting = -# Send me another. Deadline: { $ends }.
wait-over = That request to host has been used or has run out, or you have made a newer one. To host again, pick a game from `/play` in the channel.
secret-taken = Got it: { $secret }. The game is on!
secret-taken-unshown = Got it: { $secret }. The game is on, but I could not post its board. `/game show` in the channel brings it up.
dm-help = Hello! Type `/play` to pick a game. Once it has begun, you can type your moves here as plain text. To set a secret for your friends, first use `/hangman host` or `/mastermind host` in their channel.

## Faults

fault = Sorry, something went wrong on my side, and your game is as it was. If it happens again, give whoever runs the bot this reference: { $reference }
undelivered = Discord did not take my answer. Please try again.
saved-shown = That was saved, and the board in the channel shows it.
saved-unshown = That was saved, but I could not show the board. `/game show` brings it up.
saved-unshown-ended = That was saved, and the channel is free for a new game, but I could not show the board.
saved-unshown-private = That was saved, but I could not show your card. Press a button on it to bring it up to date or, if you have none yet, start again.
form-too-late = I was too slow to open the form. Please try again.
button-unknown = That button no longer does anything. `/play` starts a game.
command-outdated = That command has changed. Reload Discord, and try again.
store-busy = My storage is busy, so nothing has changed. Please try again in a moment.
store-full = I could not save that, so nothing has changed. My disk may be full: please tell whoever runs the bot.

## Uploads

file-unreachable = I could not fetch that file from Discord. Please send it again.
library-added = Added **{ $name }**.
library-replaced = Replaced **{ $name }**.
library-removed = Removed **{ $name }**. A game that is using it goes on.
library-unknown = This server has nothing by that name. `/settings show` lists what it has.
library-full = A server can keep { $most } uploads of this kind. Remove one first.

## Options

pick-one-of = Pick one of these: { $choices }.
language-auto = As set in Discord
language-en = English
language-es = Español
language-fr = Français
language-de = Deutsch
language-pig-latin = Pig Latin

## Permissions

permissions-missing = ⚠️ In this channel I lack { $permissions }. Games still work, but old boards may be left behind.
channel-refused = ⚠️ Discord does not let me post in this channel. Games still work, but I cannot ping anyone. A moderator can check my permissions here.
    .thread = ⚠️ I cannot post in this thread. Games still work, but I cannot ping anyone. If the thread is private, mention me here to add me.
permission-read_messages = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
permission-create_public_threads = Create Public Threads
