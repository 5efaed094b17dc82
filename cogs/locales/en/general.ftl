command-play = Pick a game
command-help = How to play, and what the commands do
command-language = Choose the language in which I speak to you
    .language = For private replies, daily puzzles and lessons
command-daily = Today's puzzles: the same for everyone, once a day
    .game = Go straight to this one
command-leaderboard = This server's best players
    .game = Which game
    .difficulty = Which level
command-stats = Games played, wins, bests and streaks
    .player = Whose (yours, unless you say)

language-chosen = I will speak { $language } to you. A channel's boards follow the server's language.
