command-game = The game in this channel
command-game-show = Bring the board to the foot of the chat
command-game-join = Take a seat, without making a move
command-game-leave = Give up your seat
command-game-close = Let no new players in
command-game-skip = Pass the turn to the next player
command-game-stop = Put the game on the shelf, its secret untold
command-game-resume = Bring back the game that was last stopped or replaced
