mastermind-name = Mastermind
mastermind-about = Crack a secret code of digits in ten guesses.
mastermind-rules =
    Key in a code on the board, press "Guess" to type one, or use `/mastermind guess`. Digits may repeat, and you have ten guesses.
    Each guess is marked. **Right place** counts the digits that are just where they belong. **Wrong place** counts the others that are in the code, but elsewhere. You are not told which are which.
    Stuck? `/mastermind hint` asks the coach, and takes the game off the leaderboard.
    Friends can join in at any time and take turns. With `/mastermind host`, you choose the code and they guess.
mastermind-score = { $score ->
        [one] { $score } guess
       *[other] { $score } guesses
    }
mastermind-variant-easy = Easy
mastermind-variant-medium = Medium
mastermind-variant-hard = Hard
mastermind-variant-very-hard = Very Hard
mastermind-host = Host a code
mastermind-shape = { $length } digits from 0 to { $highest }
mastermind-mark = { $exact } right place, { $near } wrong place

## The board

mastermind-begin = I have hidden a code: { $shape }, which may repeat. Key in a guess, or press "Guess" to type one.
mastermind-begin-hosted = { $host } has hidden a code: { $shape }, which may repeat. Key in a guess, or press "Guess" to type one.
mastermind-tried = { $who } tried { $guess }: { $mark }.
mastermind-cracked = { $who } cracked the code: { $code }
mastermind-won = 🎉 { $winners } { $count ->
        [one] wins
       *[other] win
    } in { $score }!
mastermind-lost = That was the last guess. The code was { $code }.
mastermind-host-wins = { $host } stumped you all, and wins.
mastermind-line = { $number }. { $guess } { $mark }
mastermind-next = Guess { $number } of { $most }: { $draft }
mastermind-source-random-org = Code from Random.org
mastermind-source-local = Code made by the bot
mastermind-source-host = Hosted by { $host }
mastermind-source-daily = Code of the day
mastermind-hinted = 💡 Hint taken · Unranked
mastermind-guess = Guess
    .code = Guess { $guess }
mastermind-erase = Erase
mastermind-hint = Hint
    .ranked = Hint (unranked)
mastermind-guess-form = Guess the code

## The coach

mastermind-hint-opening = 💡 All **{ $all }** codes are still possible.
mastermind-hint-fitting = 💡 **{ $count }** of the { $all } codes still { $count ->
        [one] fits
       *[other] fit
    }.
mastermind-hint-certain = It can only be { $guess }.
mastermind-hint-candidate = Try { $guess }. It could be the code, and if not, its mark will narrow the field.
mastermind-hint-probe = Try { $guess }. It cannot be the code, but its mark should narrow the field fastest.
mastermind-hint-unranks = -# This game no longer counts for the leaderboard.
mastermind-left = { $count ->
        [one] 1 code left
       *[other] { $count } codes left
    }
mastermind-ruled-out = already ruled out by guess { $number }
mastermind-verdict-won = 🧠 { $count ->
        [one] Of { $all } codes, the marks left just one, and you found it.
       *[other] The winning guess was a 1 in { $count } chance.
    }
mastermind-verdict-lost = 🧠 { $count ->
        [one] So close: of { $all } codes, the marks left just one.
       *[other] Of { $all } codes, the marks left { $count }.
    }

## The picture

mastermind-alt = A Mastermind board, with { $count } of { $most } guesses made.
mastermind-alt-last = { $board } The last was { $guess }: { $mark }.
mastermind-status = Guess { $number } of { $most }
    .won = Cracked in { $count }!
    .lost = Out of guesses
mastermind-legend =
    .exact = right place
    .near = wrong place
    .doomed = ruled out
mastermind-the-code = The code was

## Hosting

mastermind-enter-secret = Enter code
mastermind-secret-prompt = **DM me your secret code**, or press "Enter code". It needs { $shape }, which may repeat. Nobody else will see it.
mastermind-secret-form = Your secret code

## Refusals

mastermind-expected = { $fault } A code here is { $shape }, such as { $example }.
mastermind-too-long = That is far too long.
mastermind-not-digits = That has something other than digits in it.
mastermind-wrong-length = That has { $count ->
        [0] no digits
        [one] one digit
       *[other] { $count } digits
    }.
mastermind-out-of-range = { $digits } { $count ->
        [one] is
       *[other] are
    } too high for this difficulty.
mastermind-repeat = { $guess } was guess { $number } already: { $mark }. Try another code.
mastermind-no-guess-used = { $reason } That did not cost a guess.
mastermind-row-full = The row is full. Press "Guess { $guess }" to play it, or "Erase" to change it.
mastermind-keys-taken = It is { $who }'s turn, so the keys are theirs for now. New to this game? Press "Guess" to join in at once.
mastermind-hint-not-yours = A hint would take someone else's game off the leaderboard. Make a guess to join in first.

## Badges

badge-mastermind-quick = Quick thinker
    .how = Crack a random code in four guesses or fewer, with no hint.
badge-mastermind-logician = Logician
    .how = Narrow a random code down to one, with no hint and no guess that was already ruled out.
badge-mastermind-one-in-a-million = One in a million
    .how = Crack a random Very Hard code with no hint.
badge-mastermind-last-guess = Just in time
    .how = Crack a random code with the tenth guess, with no hint.
