command-learn = Lessons for anyone learning to read, or learning a language
command-learn-start = Start a lesson that only you can see
    .game = Which lesson or list (leave it out to pick from pictures)
    .level = Easy, unless you say (a level set by your teacher comes first)
    .learner = A nickname, if several people learn on this account
    .language = The language that you are learning (default: yours)
    .meanings-in = The language of the translations (default: yours)
command-learn-answer = Answer the question on your card
    .text = A word, a letter or a number

learn-account-full = An account can hold { $most } learners, so nobody was added. A teacher can make room with `/teacher remove`.
learn-server-full = A server can hold { $most } learners, so nobody was added. A teacher can make room with `/teacher remove`.
learn-list-gone = That list is empty, or has been removed. `/learn start` shows the other lessons.
learn-learner-gone = { $name } is no longer a learner on this account. `/learn start` shows who is.
