command-mastermind = Crack a secret code in ten guesses
command-mastermind-start = Start a game with a random code
    .difficulty = Easy: 4 digits, 0-7. Medium (the default): 4, 0-9. Hard: 5 digits. Very Hard: 6
command-mastermind-host = Set a secret code for the others to crack
    .difficulty = Easy: 4 digits, 0-7. Medium (the default): 4, 0-9. Hard: 5 digits. Very Hard: 6
command-mastermind-guess = Guess the code
    .code = Its digits, such as 0527
command-mastermind-hint = Ask the coach for a good guess (takes the game off the leaderboard)
