musketeers-name = Three Musketeers
musketeers-about = Three swords against 22 guards. Duel a friend, or a computer that can play perfectly.
musketeers-rules =
    The Musketeers go first, and move only by taking a guard next to them: left, right, up or down. Then the Cardinal moves one guard to an empty cell next to it.
    The Cardinal's aim is to get all three Musketeers into one row or column. The Musketeers' aim is to stay out of line until one side cannot move on its turn.
    Press a move, or type it with `/musketeers move`: `A5 left`, `a5 l` or `A5 A4`. Stuck? Ask for `/musketeers hint`.
    Challenge a friend with the `opponent` option of `/musketeers start`. Wins against the computer count on the leaderboard, unless you took a hint or gave a position.
musketeers-score = { $score ->
        [one] { $score } move
       *[other] { $score } moves
    }
musketeers-side-musketeers = Musketeers
musketeers-side-cardinal = Cardinal
musketeers-level-easy = Easy
musketeers-level-medium = Medium
musketeers-level-hard = Hard
musketeers-level-perfect = Perfect
musketeers-variant-easy-musketeers = Easy, as the Musketeers
musketeers-variant-easy-cardinal = Easy, as the Cardinal
musketeers-variant-medium-musketeers = Medium, as the Musketeers
musketeers-variant-medium-cardinal = Medium, as the Cardinal
musketeers-variant-hard-musketeers = Hard, as the Musketeers
musketeers-variant-hard-cardinal = Hard, as the Cardinal
musketeers-variant-perfect-musketeers = Perfect, as the Musketeers
musketeers-variant-perfect-cardinal = Perfect, as the Cardinal

## Moves. What is typed is read by `notation.py`, which has to know these words.

musketeers-left = { $cell } left
musketeers-up = { $cell } up
musketeers-down = { $cell } down
musketeers-right = { $cell } right
musketeers-menu = Move a guard
musketeers-menu-part = Move a guard from { $first }–{ $last }

## The board

musketeers-computer = Computer
musketeers-computer-at = Computer ({ $level })
musketeers-begin = En garde!
musketeers-puzzle-musketeers = You are the Musketeers, and **only one move wins**. Find it, and then finish the game.
musketeers-puzzle-cardinal = You are the Cardinal, and **only one move wins**. Find it, and then finish the game.
musketeers-lesson =
    ⚔️ The **Musketeers** move only by taking a guard next to them, and win if either side cannot move on its turn.
    🛡️ The **Cardinal** moves a guard to an empty cell next to it, and wins by luring all three into one row or column.
musketeers-took = { $who } took the guard on { $target }, from { $origin }.
musketeers-moved = { $who } moved a guard from { $origin } to { $target }.
musketeers-sides =
    ⚔️ Musketeers: { $musketeers }
    🛡️ Cardinal: { $cardinal }
musketeers-pieces = Musketeers on { $musketeers }. Guards on { $guards }.
musketeers-pieces-alone = Musketeers on { $musketeers }. No guard is left.
musketeers-hinted = 💡 { $who } took a hint
musketeers-given = From a given position
musketeers-unranked = Unranked

## A challenge

musketeers-challenge = { $starter } challenges { $friend } to a duel! Do you accept?
musketeers-accept = Accept
musketeers-decline = Decline
musketeers-declined = { $friend } declined the challenge from { $starter }. Another time, perhaps.
musketeers-called-off = The duel between { $starter } and { $friend } is called off. Nobody has lost.

## Hints and resigning

musketeers-hint = Hint
    .ranked = Hint (unranked)
musketeers-hint-winning = 💡 You can force a win from here. Play **{ $move }**.
musketeers-hint-losing = 💡 Try **{ $move }**. You cannot force a win from here, but it leaves your opponent the most room to go wrong.
musketeers-hint-unranks = -# This game no longer counts for the leaderboard.
musketeers-hint-unrates = -# If you win this game, it will not be rated.
musketeers-puzzle-no-hint = The daily puzzle has no hints. When it is over, the board shows where the game turned.
musketeers-resign = Resign
musketeers-sure-to-resign = Give up this game? It counts as a loss. To play on, just make your move.
musketeers-resign-now = Yes, I resign
musketeers-resigned = { $who } resigned.

## The end

musketeers-in-line = All three Musketeers stand in one line.
musketeers-stuck-musketeers = No Musketeer has a guard to take.
musketeers-stuck-cardinal = The Cardinal has no guard that can move.
musketeers-won-musketeers = Musketeers win
musketeers-won-cardinal = Cardinal wins
musketeers-victory = 🎉 **{ $verdict }!** Well played, { $who }.
musketeers-defeat = **{ $verdict }.** This one goes to the computer.
musketeers-turned = 🔍 The game turned at move { $number }: { $who } played **{ $move }**, when **{ $better }** would have kept the win.
musketeers-never-turned = 🔍 The game never turned: with best play, { $who } had the win from start to finish.
musketeers-gave-up-a-win = 🔍 It was too soon to give up: with best play, { $who } would have won from here.

## The picture

musketeers-status = Move { $number }
musketeers-status-over = Game over
musketeers-tag-to-move = to move
musketeers-tag-winner = winner
musketeers-last-move = Last move
musketeers-motto =
    All for one,
    one for all!

## Refusals

musketeers-seats-taken = This game has its two sides already, but you are welcome to watch. `/musketeers start` in another channel or a thread starts your own.
musketeers-wait = It is { $who }'s turn. Yours comes next.
musketeers-accept-first = Press "Accept" first, or "Decline".
musketeers-unanswered = Only { $who } can accept your challenge. To withdraw it, press "Decline".
musketeers-not-yourself = You cannot challenge yourself. Name a friend, or leave out `opponent` to play the computer.
musketeers-not-a-bot = A bot cannot accept a challenge. Name a person, or leave out `opponent` to play the computer.
musketeers-not-in-dm = A friend cannot see this chat. Challenge them in a server's channel, or leave out `opponent` to play the computer.
musketeers-unreadable = I cannot read that as a move. Give a cell and a direction, as in { $move }, or two cells, as in { $cells }.
musketeers-no-such-cell = There is no cell { $cell }. Rows run from A to E, and columns from 1 to 5.
musketeers-no-musketeer = There is no Musketeer on { $cell }. Start from one that can move: { $pieces }.
musketeers-no-guard = There is no guard on { $cell }. Start from one that can move: { $pieces }.
musketeers-off-the-board = From { $cell }, that way leads off the board. Try another direction.
musketeers-not-adjacent = { $target } is not next to { $origin }. Move one cell left, right, up or down.
musketeers-must-capture = There is no guard on { $cell }, and a Musketeer moves only by taking one.
musketeers-occupied = { $cell } is taken, and a guard moves only to an empty cell.
musketeers-position-form = A position is 25 cells, row by row: `M` for a Musketeer, `R` for a guard and `-` for an empty cell. Then come a space and the side to move, `M` or `R`. The usual start is { $example }.
musketeers-position-too-long = That is far too long for a position.
musketeers-position-stray = { $mark } has no meaning in a position.
musketeers-position-length = A position needs 26 marks, counting the side to move, and that one has { $length }.
musketeers-position-side = That position does not end with the side to move.
musketeers-position-count = A position needs three Musketeers, and that one has { $count }.
musketeers-position-lined = That game is already over: the three Musketeers stand in one line. Move one of them out of it.
musketeers-position-stuck = That game is already over: the side to move has no move. Change the position, or the side to move.

## Badges

badge-musketeers-duellist = Duellist
    .how = Beat a friend at Three Musketeers.
badge-musketeers-only-move = The only move
    .how = Solve a daily Three Musketeers puzzle.
badge-musketeers-captain = Captain
    .how = Beat the Hard computer at Three Musketeers, from the start and with no hint.
badge-musketeers-giant-killer = Giant killer
    .how = Beat the Perfect computer at Three Musketeers, from the start and with no hint.
musketeers-level-or-opponent = A level is for a game against the computer. Leave out either the level or the opponent.
