hangman-name = Hangman
hangman-about = Find the hidden word before the sixth miss.
hangman-rules =
    Press a letter, or type `/hangman guess`. If it is in the word, it appears wherever it belongs. If not, that is a miss, and the sixth miss loses.
    Know the word? Guess it whole; a wrong word is one miss. Trying something twice costs nothing.
    Friends can join in at any time and take turns. With `/hangman host`, you choose the word and they guess.
hangman-score = { $score ->
        [one] { $score } miss
       *[other] { $score } misses
    }
hangman-variant-easy = Easy
hangman-variant-medium = Medium
hangman-variant-hard = Hard
hangman-host = Host a word

hangman-category-animals = Animals
hangman-category-food = Food and drink

## The board

hangman-begin = I am thinking of something with { $letters } letters. Pick one!
hangman-begin-hosted = { $host } is thinking of something with { $letters ->
        [one] one letter
       *[other] { $letters } letters
    }. Pick a letter!
hangman-tried = { $who } tried { $letter }: { $count ->
        [0] there is none
        [one] there is one
       *[other] there are { $count }
    }.
hangman-named = { $who } guessed it!
hangman-misnamed = { $who } tried { $word }: that is not it.
hangman-won = 🎉 It was **{ $word }**. { $winners } { $count ->
        [one] wins
       *[other] win
    } { $tries ->
        [0] at a stroke
        [one] in 1 try
       *[other] in { $tries } tries
    }!
hangman-lost = That was the last miss. It was **{ $word }**.
hangman-host-wins = { $host } stumped you all, and wins.
hangman-pattern = ## { $pattern }
hangman-misses = Misses { $misses }/{ $lives }
hangman-clue = Clue: { $clue }
hangman-hosted-by = Hosted by { $host }
hangman-guess-word = Guess word
hangman-word-form = Guess the whole word
    .word = Your guess (a wrong one is a miss)

## The picture

hangman-alt = A gallows, with { $misses } of { $lives } misses made. The word so far: { $pattern }
hangman-misses-title = Misses
hangman-status-won = Solved!
hangman-status = { $lives ->
        [0] No misses left
        [one] Last chance
       *[other] { $lives } misses left
    }

## Hosting

hangman-enter-secret = Enter word
hangman-secret-prompt = **DM me your secret word**, or press "Enter word". A phrase is fine too, up to { $limit } characters. Nobody else will see it.
hangman-secret-form = Your secret word
    .secret = A word or a phrase
    .example = ice cream
    .clue = A clue that everyone will see

## Refusals

hangman-not-a-guess = Guess one letter, or the whole word. That one did not cost a miss.
hangman-repeat = { $guess } has been tried already. Pick another; that did not cost a miss.
hangman-too-long = That has { $length } characters, and the board has room for { $limit }.
hangman-no-letters = That has no letters to guess. Try a word or a phrase, such as "ice cream".
hangman-strange-letters = The board has no key for { $letters }. Use letters, spaces, hyphens and apostrophes only.
