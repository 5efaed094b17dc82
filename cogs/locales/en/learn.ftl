command-learn = Lessons for anyone learning to read, or learning a language
command-learn-start = Start a lesson that only you can see
    .game = Which lesson (leave it out to pick from pictures)
    .level = Easy, unless you say (a level set by your teacher comes first)
    .learner = A nickname, if several people learn on this account
    .language = The language of the words and the keyboard (yours, unless you say)
command-learn-answer = Answer the question on your card
    .text = A word, a letter or a number

learn-bad-nickname = “{ $name }” will not do as a nickname. It needs a letter or a digit, and can have up to { $limit } characters.
learn-account-full = An account can hold { $most } learners, so nobody was added. A teacher can make room with `/teacher remove`.
learn-learner-gone = { $name } is no longer a learner on this account. `/learn start` shows who is.
