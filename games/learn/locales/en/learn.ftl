learn-name = Lessons
learn-about = Words, sentences, letters and numbers, for anyone learning to read or learning a language.
learn-rules =
    A lesson is ten questions on a card that only you see. Press an answer, use "Type it", or type `/learn answer`.
    Right at the first try earns a star. After a miss you try again, and after two you are shown the answer. What you miss comes back in later lessons.
    `/learn start` lets you choose the level and the language. Teachers have `/teacher`.

learn-lesson-word-to-picture = Word to picture
learn-lesson-picture-to-word = Picture to word
learn-lesson-sentences = Sentences
learn-lesson-alphabet = Alphabet
learn-lesson-counting = Counting
learn-level-easy = Easy
learn-level-hard = Hard
learn-level-own = Learner's choice

## Choosing

learn-who = Who are you?
learn-which = Pick a lesson!
learn-more-names = More names
learn-switch-to =
    .easy = Make it easier
    .hard = Make it harder
learn-emblem =
    .cat = cat
    .fish = fish

## The card. Its text may be read aloud to a child.

learn-prompt = ### { $prompt }
learn-ask =
    .picture = Which picture is this word?
    .word = Which word is this picture?
    .sentence = Which picture fits the sentence?
    .key = Find this letter.
    .small = Find the big letter for this small one.
    .after = Which letter comes next?
    .initial = Which letter does it start with?
    .count = How many?
    .next = What comes next?
    .order = Press the numbers from small to big.
learn-cheer = { $number ->
        [0] Wonderful!
        [1] Yes!
        [2] Well done!
        [3] That's right!
       *[4] Great!
    }
learn-got-there = You got it!
learn-go-on = Yes! Keep going.
learn-try-again = Not quite. Try again!
learn-it-was = Good try! It was “{ $answer }”.
learn-in-english = These sentences are in English.
learn-score = ### Score { $score }/{ $total }
learn-stopped = ### Bye for now!{ $stars ->
        [0] {""}
        [one] {" "}You won a star.
       *[other] {" "}You won { $stars } stars.
    }
learn-type-it = Type it
learn-stop = Stop
learn-lobby = More lessons

## In the picture

learn-foot =
    .hello = Hello!
    .named = Hello, { $name }!
    .again = Try again!
    .on = Keep going!
learn-praise =
    .all = Every star!
    .most = Well done!
    .some = You are growing!
    .stopped = See you soon!
learn-alt =
    .picture = The word “{ $text }”, above four pictures. { $choices }
    .sentence = The sentence “{ $text }”, above four pictures. { $choices }
    .word = A picture, { $scene }, above four words: { $choices }
    .key = The big letter { $row }, above a keyboard
    .small = The small letter { $row }, above a keyboard
    .after = The letters { $row }, above a keyboard
    .initial = A picture, { $scene }, and the letters { $row }, above a keyboard
    .count = Things to count: { $scene }
    .next = The numbers { $row }
    .order = Steps to fill with the numbers { $choices }
    .stars = Stars won: { $stars }
    .photo = a photo
    .on = { $things } on { $base }
    .under = { $things } under { $base }
    .next-to = { $things } next to { $base }

## Typing

learn-type =
    .picture = Type the number under the picture
    .word = Type one of the words
    .letter = Type one letter
    .number = Type one number
    .order = Type the numbers from small to big
learn-unread = { $how }. You still have your try!
learn-unread-choices = { $how }: { $choices }. You still have your try!
learn-repeat = You have used that one. Pick another!

## A teacher's own words, sentences and pictures

learn-entry-too-long = That has { $length } characters, and the card has room for { $limit }.
learn-entry-no-letters = I found no word or sentence there. It needs at least one letter.
learn-entry-odd = I cannot put this on a card: { $characters }. Use Latin letters, and give the emoji separately.
learn-entry-no-picture = “{ $text }” needs a picture. Give it an emoji, or upload one with `/teacher add-word` or `/teacher add-sentence`.
learn-entry-many-emoji = { $most ->
        [one] A word takes one emoji.
       *[other] A sentence takes up to { $most } emoji.
    }
learn-entry-lost-emoji = The emoji is missing or garbled. In a spreadsheet, save the file as “CSV UTF-8”, which keeps emoji.
learn-entry-not-emoji = “{ $text }” is not a standard emoji. Use one such as 🐶, or upload a picture.
learn-entry-no-sprite = I have no picture for { $emoji }. Try another emoji, or upload a picture.
learn-entry-twice = Row { $row } has the same words with another picture.
learn-entry-extra-cells = This row has too many cells. Put quotation marks round a sentence that has a comma.
learn-import-too-long = That file has { $rows } rows, and I take up to { $most }.
learn-import-empty = That file has headings, but no words under them.
learn-photo-unreadable = I cannot read that as a picture. Send a whole PNG, JPEG, GIF or WebP file.
learn-photo-too-many-pixels = That picture has more than { $most } million pixels. Make it smaller, and send it again.

## Progress

learn-skill =
    .picture = word to picture
    .word = picture to word
    .sentence = sentence
    .key = big letter
    .small = small letter
    .after = next letter
    .initial = first letter
    .count = how many
    .next = next number
    .order = put in order
learn-column =
    .date = Date (UTC)
    .account = Account
    .learner = Learner
    .lesson = Lesson
    .level = Level
    .language = Language
    .question = Question
    .item = Item
    .right = Right at first try
learn-chart =
    .class = Class progress
    .right = Right at the first try
    .lessons = Lessons
    .last = { $count ->
        [one] One lesson
       *[other] Last { $count } lessons
    }
    .date = { $month }/{ $day }
