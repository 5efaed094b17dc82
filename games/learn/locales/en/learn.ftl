learn-name = Lessons
learn-about = Letters, words, sentences and numbers, for anyone learning to read or learning a language.
learn-rules =
    A lesson is ten questions on a card that only you see. Press an answer, use "Type it", or type `/learn answer`.
    Right at the first try earns a star. After a miss you try again. What you are about to forget comes back in later lessons.
    In `/learn start`, "Continue" gives you the right next lesson. Teachers have `/teacher`.

learn-lesson-word-to-picture = Word to picture
learn-lesson-picture-to-word = Picture to word
learn-lesson-sentences = Sentences
learn-lesson-alphabet = Alphabet
learn-lesson-counting = Counting
learn-lesson-spelling = Spelling
learn-lesson-meanings = Meanings
learn-lesson-path = Your path
learn-lesson-list = Word list
learn-lesson-quiz = Quiz
learn-level-easy = Easy
learn-level-hard = Hard
learn-level-own = Learner's choice

## Choosing

learn-who = Who are you?
learn-which = Pick a lesson!
learn-which-language = Which language are you learning?
learn-continue = Continue
learn-not-me = I am not { $name }
learn-next-up = -# Next: { $what }
learn-open-lesson = the lesson that you began
learn-assigned = { $list }, due { $due }
learn-review = review
learn-stage = Stage { $number }
learn-stage-of = stage { $number }, { $strand }
learn-strand =
    .letters = letters
    .words = short words
    .blends = letters that go together
    .vowels = long vowels
    .sight = common words
    .sentences = sentences
    .to-ten = numbers to 10
    .to-twenty = numbers to 20
learn-map-standing = Stages finished: { $done } of { $stages }. Stars: { $stars }.
learn-more-names = More names
learn-switch-to =
    .easy = Make it easier
    .hard = Make it harder
learn-emblem =
    .cat = cat
    .fish = fish

## The card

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
    .new = Here is something new.
    .letter = Find this letter.
    .sound = Which sound is missing?
    .sight = Find this word.
    .spell = Spell the word.
    .copy = Build this word from the letters.
    .meaning = What does it mean?
    .term = Which word means this?
    .caption = Which sentence fits the picture?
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
learn-not-this-time = Not this time.
learn-result = ### Score { $score }/{ $total }
learn-score = { $score } of 10 right
learn-stopped = ### Bye for now!{ $stars ->
        [0] {""}
        [one] {" "}You won a star.
       *[other] {" "}You won { $stars } stars.
    }
learn-stage-finished = Stage { $number } is finished, with { $stars ->
        [one] one star
       *[other] { $stars } stars
    }!
learn-path-finished = You have finished the whole path! From now on it brings back what you are about to forget.
learn-list-progress = You have done { $done } of the { $size } in this list.
learn-list-finished = You have done the whole list!
learn-next = Next
learn-type-it = Type it
learn-stop = Stop
learn-lobby = More lessons

## In the picture

learn-foot =
    .hello = Hello!
    .named = Hello, { $name }!
    .again = Try again!
    .on = Keep going!
    .your-turn = Your turn!
    .once-more = Once more!
    .race = Only first tries count. Go!
learn-praise =
    .all = Every star!
    .most = Well done!
    .some = You are growing!
    .stopped = See you soon!
    .stage = Stage finished!
    .race = Finished!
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
    .new = Something new: { $text }
    .letter = The letter { $row }, above four letters: { $choices }
    .sound = A picture, { $scene }, and the letters { $row }, above four sounds: { $choices }
    .sight = The word { $row }, above four words: { $choices }
    .spell = To spell: { $clue }. So far: { $row }. The tiles: { $choices }
    .meaning = “{ $text }”, above four meanings: { $choices }
    .term = The meaning “{ $text }”, above four words: { $choices }
    .caption = A picture, { $scene }, above four sentences: { $choices }

## Typing

learn-type =
    .word = Type one of the words
    .letter = Type one letter
    .sound = Type the missing letters
    .number = Type one number
    .order = Type the numbers from small to big
    .numbered = Type the number of the answer
    .spell = Type the word, or its next letter
learn-unread = { $how }. You still have your try!
learn-unread-choices = { $how }: { $choices }. You still have your try!
learn-repeat = You have used that one. Pick another!

## A teacher's own words, sentences and pictures

learn-entry-too-long = That has { $length } characters, and the card has room for { $limit }.
learn-entry-no-letters = I found no word or sentence there. It needs at least one letter.
learn-entry-odd = I cannot put this on a card: { $characters }. Use Latin, Greek or Cyrillic letters, and give the emoji separately.
learn-entry-no-picture = The sentence “{ $text }” needs a picture or a meaning. Give it emoji, or upload a picture with `/teacher add-sentence`.
learn-entry-many-emoji = { $most ->
        [one] A word takes one emoji.
       *[other] A sentence takes up to { $most } emoji.
    }
learn-entry-lost-emoji = The emoji is missing or garbled. In a spreadsheet, save the file as “CSV UTF-8”, which keeps emoji.
learn-entry-not-emoji = “{ $text }” is not a standard emoji. Use one such as 🐶, or upload a picture.
learn-entry-no-sprite = I have no picture for { $emoji }. Try another emoji, or upload a picture.
learn-photo-unreadable = I cannot read that as a picture. Send a whole PNG, JPEG, HEIC, GIF or WebP file.
learn-photo-too-long = One side of that picture has more than { $most } pixels. Make it smaller, and send it again.
learn-entry-stray-line = It has no tab, so it may be the rest of the meaning above it. Join the two lines or, if it is a word, put a tab after it.
learn-roster-empty = I found no names there. Put one on each line.
learn-roster-unclear = I cannot tell if each row is one learner or several, so nobody was added. Put one name on each line, or add a header such as `First name,Last name,Class`.
learn-bad-nickname = “{ $name }” will not do as a nickname. It needs a letter or a digit, and can have up to { $limit } characters.
learn-bad-list-name = A list's name needs a letter or a digit, and can have up to { $limit } characters.
learn-bad-due = Give a weekday, a number of days, or a date within the next year, such as { $example }.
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
    .sight = word by sight
    .spell = spelling
    .meaning = word to meaning
    .term = meaning to word
    .caption = picture to sentence
    .letter = letter
    .sound = sound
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
    .last = { $count ->
        [one] One lesson
       *[other] Last { $count } lessons
    }
    .date = { $month }/{ $day }
    .hard = Finds hard
learn-report =
    .class = ### { $count ->
        [one] One learner
       *[other] { $count } learners
    }
    .need-help = 🙋 Need help: { $names }
    .all-well = 👍 Nobody is under { $share }%.
    .class-hard = 🧩 Hard for the class: { $items }
    .hard-item = **{ $item }** ({ $count })
    .key = -# Each percentage is of the last { $recent } answers, right at the first try.
    .on-account = { $name } ({ $account })
    .when = <t:{ $at }:R>
    .summary = { $name } · { $share }% · { $count ->
        [one] one lesson:
       *[other] { $count } lessons, latest:
    } { $last }
    .with-hard = { $line } · finds hard: { $items }
    .not-begun = { $name } · no lessons yet
    .path = 🗺️ On the path: { $stage }
    .list-share = 📝 { $list }: { $done } of { $size } done
    .share = { $lesson } { $share }%
    .hard = ### Finds hard
    .nothing-hard = Nothing is giving trouble now.
    .missed = - **{ $item }** ({ $skill }): missed { $times } of { $asked }
    .more-missed = - and { $count } more
    .assigned = 📝 **{ $list }**, due { $due }: done by { $done } of { $count }
    .done = ✅ Done ({ $count }): { $names }
    .begun = ⏳ Begun ({ $count }): { $names }
    .waiting = ⬜ Nothing done yet ({ $count }): { $names }
    .list = 📝 **{ $list }** · { $count ->
        [one] one word
       *[other] { $count } words
    }

## Said aloud in the playground. Where a sentence stops short, a letter or a word follows it.

learn-say =
    .lobby = Touch the green arrow to go on, or pick a picture.
    .map = You have { $stars ->
        [one] one star
       *[other] { $stars } stars
    }.
    .go-on = Touch the green arrow.
    .new = Look!
    .new-letter = This is the letter
    .as-in = As in
    .means = It means
    .letter = Find the letter
    .new-sound = This is the sound
    .sound = Find the sound
    .silent-e = The e at the end is silent.
    .listen = Listen!
    .blend = Touch each sound, and then the green arrow.
    .word = Find the word
    .spell = Spell the word
    .it-was = Good try! It was

## Badges

badge-learn-top-marks = Top marks
    .how = Ten out of ten in a Hard lesson.
badge-learn-linguist = Linguist
    .how = Ten out of ten in Meanings.
badge-learn-graduate = Graduate
    .how = Finish the whole path of lessons.
