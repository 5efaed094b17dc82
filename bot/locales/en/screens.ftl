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
    A channel or thread has one game at a time. Make a move to join in; after that, you take turns. If someone dawdles, their turn opens to the others. Every move is saved, so you can come back tomorrow.
    `/game show` brings the board down to you. `/game join` and `/game leave` take and give up a seat. Whoever started can `/game close` it to newcomers, `/game skip` a turn or `/game stop` it; `/game resume` brings it back.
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
daily-lost = it got away today
daily-streak = 🔥 { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-next = -# New puzzles { $when }.
daily-none = The games that have a daily puzzle are turned off in this server.
daily-note = -# The daily puzzle for { $date }. Play it with the buttons; `/daily` brings it back.
daily-over = -# The daily puzzle for { $date }.
daily-not-typed = Your daily puzzle is played with the buttons on its card. Typed moves go to a game that the channel shares.
daily-mine = My daily puzzle
daily-shared = { $who } played the daily { $game } for { $date }.
daily-solved = Solved: { $score }
daily-unsolved = It got away
daily-try = Try today's
