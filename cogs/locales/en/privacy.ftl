command-privacy = What Parlour stores about you
command-privacy-export = Download everything that is stored about you
command-privacy-forget = Delete everything that is stored about you

privacy-policy =
    ## What I store
    Your Discord id and display name with each game that you play, your results, your choice of language, and any learners and lesson progress on your account. I read no messages except the DMs that you send me, and of those I keep only a secret that starts a game.
    A finished or stopped game is kept for { $closed } days, and an untouched one for { $open }. Results stay until you delete them, or until 30 days after the server removes me.
    `/privacy export` gives you a copy, and `/privacy forget` deletes it.
privacy-exported = Here is your copy, from every server:
privacy-sure =
    ## Delete all your data?
    Your results, leaderboard places, streaks, solo games, learners and lesson progress will go, in every server. You will leave any game with others, and your name will be taken off it. **This cannot be undone.** `/privacy export` gives you a copy first.
privacy-confirm = Delete it all
privacy-keep = Keep it
privacy-kept = Nothing was deleted.
privacy-forgotten = Done: I no longer have anything about you. Messages that are already in a channel stay there.
