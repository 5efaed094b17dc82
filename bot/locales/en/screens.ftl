## The menu

menu-title = ## What shall we play?
menu-status = Pick a game
menu-alt = A tile for each game: { $games }.
menu-line = { $emoji } **{ $game }** · { $about }
menu-game = ## { $emoji } { $game }
menu-empty = Every game is turned off in this server. An admin can turn them on with `/settings game`.
menu-daily = Daily puzzles
menu-leaderboards = Leaderboards
menu-leaderboard = Leaderboard
menu-stats = My stats
menu-help = Help
menu-privacy = Privacy
menu-back = All games

welcome =
    ## Hello, I am Parlour 👋
    I bring { $games }. Press the button or type `/play` to begin; friends can join in and take turns.
    -# Admins: `/settings` chooses the language, the games and their channels.

help-title = ## How to play
help-body =
    Press a game below for its rules.
    ### Playing together
    `/match start` begins a match: several rounds, points and a podium.
    A channel has one shared game at a time. Make a move to join it; after that, you take turns. If it is busy, start yours with `where`: in a new thread, or just for you. With `pace` set to Slow, a turn lasts a day, and you are pinged (`/notify`).
    The "Table" button on a board lets you join, leave, skip a turn or stop. `/game show` shows the board again, and `/game list` finds your open games. Every move is saved.
    ### More
    `/daily` has today's puzzles, `/leaderboard` and `/stats` the scores, and `/language` changes how I speak to you.
help-credits = -# Emoji art: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0, rasterised and resized. Font: Nunito, SIL OFL 1.1. English words: SCOWL, © Kevin Atkinson and others.

## Scores

wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
games-played = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

leaderboard-title = ## 🏆 { $game } · { $variant }
leaderboard-alt = { $count ->
        [0] An empty podium.
       *[other] A podium, with the leaders from the list below.
    }
leaderboard-line = `{ $rank }.` { $entry }
leaderboard-mean = average { $mean }
leaderboard-empty = Nobody is on this leaderboard yet. The top step is yours for the taking!
leaderboard-unranked = { $who } is not on this one yet. One win will do it.
leaderboard-by-score = -# Each player's best, and the average of their last { $recent } games. Only solo games without a hint or a host count; dailies do not.
leaderboard-by-wins = -# Most wins first. Games with a hint, or from a given position, do not count.
leaderboard-other-variant = This game's other leaderboards
leaderboard-other-game = Another game

stats-title = ## 📊 { $who }
stats-none = { $who } has no results to show here yet. `/play` starts a game. Lessons are private, and are in `/teacher progress`.
stats-game = { $emoji } **{ $game }** · { $facts }
stats-best = { $variant }: { $best }
stats-period = Last { $days } days
stats-won = Won
stats-not-won = Not won
stats-alt = A bar chart of the last { $days } days. Games played: { $played }. Games won: { $won }.

## Daily puzzles

daily-title =
    ## 📅 Today's puzzles
    The same for everyone, and each is played once. Only you see your board.
daily-waiting = waiting for you
daily-won = solved ✅
daily-lost = not solved
daily-streak = 🔥 { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-next = -# New puzzles { $when }.
daily-none = The games that have a daily puzzle are turned off in this server.
daily-note = -# The daily puzzle for { $date }. `/daily` brings it back.
daily-over = -# The daily puzzle for { $date }.
daily-shared = { $who } played the daily { $game } for { $date }.
daily-solved = Solved: { $score }
daily-unsolved = Not solved
daily-try = Try today's
daily-late = -# The daily puzzle for { $date }. Its day is over, so it no longer counts for a streak.
badge-earned = { $emoji } New badge for { $players }: **{ $badge }**. { $how }
new-ratings = 📈 Ratings: { $changes }
