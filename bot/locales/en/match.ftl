match-name = Match
join-match-first = This game is part of a match. Press "Table" and then "Join" to play.
no-round-to-move-in = You have no game to move in just now. The match's board says what to press.
no-hints-in-matches = There are no hints in a match.
