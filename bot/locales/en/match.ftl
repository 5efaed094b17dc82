match-name = Match
join-match-first = This game is part of a match. Press "Table" and then "Join" to play.
no-round-to-move-in = You have no game to move in just now. The match's board says what to press.
no-hints-in-matches = There are no hints in a match.

## Options

match-game-mixed = Mixed
mode-race = Race
mode-hosted = Take turns hosting
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
menu-mode = Mode: { $value }
match-menu = Start a match
match-about = A game night for 2 to 50, or rounds of one game, with points and a podium.
match-pick = Pick a game to open the lobby.
match-rules =
    .night = Word races, quiz questions and barefaced lies: about twenty minutes, with one total and one winner. The last round counts double.
    .race = Everyone gets the same puzzle, on a private card. The best get 5, 3 and 2 points, and then 1. If you do not solve it, getting half way still earns a place.
    .hosted = Each of you sets a secret, and the others guess it in turn. If it is solved, its host gets 1 point for each wrong guess, so make it hard but fair. Naming it scores 5.

## Buttons

match-button =
    .begin = Begin
    .play = Play
    .next = Next round
    .podium = Podium
    .watch = Watch
    .ratings = Ratings
    .secret = Enter secret
    .rematch = Rematch

## The lobby

match-title = ## 🏁 { $game }
match-rounds = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
match-lobby-alt = The players, each with an animal as their piece. Players: { $count }.
match-lobby-join = ▶ Press **Join** to play. It takes { $fewest } to begin.
match-lobby-moderator = ▶ Press **Join** to play. When everyone is in, a moderator or { $who } presses **Begin**.
match-lobby-ready = ▶ Press **Join** to play. When everyone is in, { $who } presses **Begin**.
match-joined = { $who } joined the match.

## A round

match-round = Round { $round } of { $rounds }
match-secret-number = Secret { $number } of { $count }
match-heading = ### 🏁 { $round } · { $game }
match-press-play = ▶ Press **Play** for your own card. Latecomers are welcome. The round ends { $ends }.
    .closed = ▶ Press **Play** for your own card. The round ends { $ends }.
match-racers =
    .solved = ⭐ Solved: { $players }
    .out = ❌ Out: { $players }
    .playing = ⏳ Still playing: { $players }
    .not-started = 💤 Not started: { $players }
match-track-alt = A race track with a lane for each player. From the front: { $players }.
match-track-empty-alt = A race track, with everyone at the start.
match-card-running = -# 🏁 Only you see this card. The round ends { $ends }.
match-card-solved = 🏁 **You are over the line!** Tell nobody. The points come when everyone has finished, or at the latest { $ends }.
match-card-lost = ❌ You did not solve this one. You will see the answer when the round is over. Until then, watch the race on the board.
match-card-round-over = 🏁 The round is over. The points are on the match's board.
match-card-place =
    ## { $medal } Place { $place }
    { $who }: { $points }

## Secrets

match-give-secret = ▶ Press **Enter secret**, or send me yours by DM. The first that comes is played first.
match-waiting-for = ⏳ Waiting for { $players }. If no secret comes, I go on without them { $ends }.
match-host-of = { $who } ({ $game })
match-secrets-wanted = -# 🤫 I still need a secret from { $players }. It can be sent now, also by DM.
match-secret-queued = Got it: { $secret }. It will be played when its turn comes.
match-host-can-claim = -# If no guess comes, the host can claim the win { $opens }, under **Table**.
match-passed-over = ⌛ No secret came from { $players }, so the match went on.

## How a round went

match-secret-was = 🔑 The answer was **{ $secret }**.
match-secrets-were = -# 🔑 The answers: { $secret }
match-round-winner = ⭐ { $who } took the round: { $result }.
match-quickest = ⚡ { $who } was quickest: { $time }.
match-last-life = 😅 { $players } got it on the very last life!
match-out-of-time = ⌛ Time ran out for { $players }.
match-nobody-solved = 🙈 Nobody solved it.
match-closest = 🤏 { $who } came closest.
match-overtook = 📈 { $who } overtook { $players }.
match-solved-by = ⭐ { $who } solved the secret of { $host }, { $misses ->
        [0] with no wrong guess at all!
        [one] after one wrong guess.
       *[other] after { $misses } wrong guesses.
    }
match-press-next = ▶ Any player can press **Next round**.

## Points

match-scores = Scores
match-scores-alt = A bar for each player's points, as in the list below.
match-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
match-line = `{ $place }.` { $entry }
match-total = { $who }: { $points }
match-has-left = left
match-gave-no-secret = gave no secret

## The end

match-final = Final result
match-won = ## 🏆 { $players } wins the match!
match-shared = ## 🏆 { $players } share the match!
match-podium-alt = A podium under confetti. On the top step: { $players }.
match-deserted = The match ended early, because the others left. Whoever stays to the end comes first.
match-called-off = 🏁 The match ended before any round was finished, so nobody scored.

## Refusals

match-race-only = That game has no secret to host, so it can only be played as a race.
match-not-yours-to-begin = { $who } begins this match, once everyone has joined. If they do not, you can { $opens }.
match-skip-too-soon = In a match, only a moderator can cut another player's time short. It ends { $ends }.
match-join-first = You are not in this match. `/game join` lets you in.
match-is-back = { $who } is back.
match-away = -# 💤 { $players }: press **Join** to be waited for again.
match-already-in = You are already in this match.
match-full = This match is full: it takes { $most } players. Start another in a new thread.
match-round-over = That round is over, so no move was made. The match's board says what comes next.
match-no-secret-wanted = This match needs no secret from you now.
match-needs-more = This match needs { $fewest } players. Ask a friend to press "Join".

## Stopping

match-paused = { $who } paused the match. Any player can resume it. Stopping it again counts as leaving.
match-pause-wanted = { $who } will pause the match just before the answer is shown. Stopping it again counts as leaving.
match-pause-coming = The match will pause just before the answer is shown.
match-stopped-twice = { $who } stopped the match a second time, which counts as leaving it.
match-silent-removed = { $whom } fell silent, and { $who } went on without them.
match-nobody-scored = 🏁 Nobody scored, so this match has no winner.
match-round-called-off = This secret was called off, because its host had their data deleted.
match-podium-next = 🏆 The podium comes { $ends }.
match-double = ✨ double points
match-up-next = ▶ Next: **{ $game }**. { $about } Any player can press **Next round**.
    .double = ▶ Last: **{ $game }**, for **double points**! Any player can press **Next round**.
match-remove = Remove { $who }
match-end-round = End this round
match-removed = { $who } removed { $whom } from the match.
match-round-ended = { $who } ended the round.
match-was-removed = You were removed from this match. The next one is open to you.
match-too-hard = 🙈 Nobody solved it, so { $host } scores nothing, and each guesser 1.
match-watching = -# 👀 { $who }: { $tries }
match-wildest = 🤪 Wildest guesses: { $words }
match-wild-word = { $word } ({ $who })
match-ratings-title = ### 📈 Ratings: { $games }

## Game night, teams and the lobby's menus

match-game-night = Game night
match-menu-of =
    .game = Game: { $value }
    .list = List: { $value }
    .rounds = Length: { $value }
    .teams = Teams: { $value }
match-any-list = A bit of everything
match-parts = { $count ->
        [one] { $count } part
       *[other] { $count } parts
    }
match-whole-night = The whole night
match-no-teams = Each for themselves
match-teams = { $count } teams
team-0 = Team Fox
team-1 = Team Owl
team-2 = Team Bear
team-3 = Team Whale
match-lobby-anyone = ▶ Press **Join** to play. When everyone is in, any player presses **Begin**.
match-lobby-closes = -# If nobody begins, this lobby closes { $ends }.
match-lobby-closed = 🏁 Nobody began this match, so its lobby has closed.
match-lobby-alone = -# Nobody around? Play a "Just me" game from `/play`, and then challenge the channel to beat you.
match-has-begun = The match has begun, so that can no longer be changed.
match-too-many = That game takes up to { $most } players, and more than that have joined.
match-no-hosted-teams = There are no teams when you take turns hosting. Leave out one of the two.

## Challenges

challenge-name = Challenge
challenge-button = Challenge the channel
challenge-title = ### 📣 { $who } challenges you to { $game }
challenge-how = ▶ Press **Play** to try the same secret, once, on your own card. I tell the answer { $ends }.
challenge-over = ### 📣 The { $game } challenge of { $who } is over
challenge-alt = A race track with a lane for each player, as in the list below.
challenge-playing = playing
challenge-unsolved = not solved
challenge-running = -# 🏁 Only you see this card. The challenge ends { $ends }.
challenge-solved = 🏁 **You are on the table!** Tell nobody: the challenge ends { $ends }.
challenge-is-yours = This is your own challenge, and your result is already on its table.
challenge-made-already = You have already made a challenge of that game.

## Schedules

weekday-monday = Monday
weekday-tuesday = Tuesday
weekday-wednesday = Wednesday
weekday-thursday = Thursday
weekday-friday = Friday
weekday-saturday = Saturday
weekday-sunday = Sunday
schedule-title = ## 🗓️ { $game }
schedule-when = <t:{ $at }:F> · { $soon }
    .weekly = <t:{ $at }:F> · { $soon } · every week
schedule-people = 🙋 In ({ $count }): { $players }
schedule-nobody = 🙋 Nobody is in yet. Be the first!
schedule-how = -# At that time I open the lobby here, and ping those who are in.
schedule-button =
    .in = I'm in
    .out = I'm out
    .cancel = Cancel
schedule-ping = 🎉 { $players }: it is time for { $game }! Any of you can press Begin.
schedule-opened = 🗓️ { $game }: the lobby opened. { $link }
schedule-skipped = 🗓️ { $game } was skipped this time, because I could not open its lobby within the hour.
schedule-cancelled = 🗓️ { $who } cancelled this match, and any later weeks of it.
schedule-gone = That date has passed, or was cancelled.
schedule-forbidden = That takes the permission Manage Events or Manage Server.
schedule-needs-bot = To open a lobby by myself, I have to be in the server, and allowed to post in this channel.
schedule-too-many = A server can have { $most } scheduled matches. Press "Cancel" on one first.
