command-hangman = Find the hidden word, a letter at a time
command-hangman-start = Start a game with a word that I choose
    .difficulty = How hard the word is (Medium, unless you say)
    .category = What the word is about (anything, unless you say)
command-hangman-host = Set a secret word for the others to guess
    .clue = A clue that everyone will see (not the word itself!)
command-hangman-guess = Guess a letter, or the whole word
    .text = One letter, or the whole word
