command-teacher = Tools for whoever teaches here
command-teacher-progress = See how the learners are getting on (only you see it)
    .learner = One learner's chart, and what they find hard (default: the whole class)
command-teacher-learners = Add learners who share this account
    .names = Nicknames with commas between them (leave it out to paste a list)
    .file = Or a class list as a file. Only the names are kept.
command-teacher-level = Set the level of one learner, or of all
    .level = It comes before the learner's own choice
    .learner = Whose level (everyone's, unless you say)
command-teacher-add-word = Add a word of your own to the lessons
    .word = The word, as learners should read it
    .emoji = Its picture, as one emoji (it needs none)
    .picture = Or its picture as a file
    .language = The word's language (yours, unless you say)
    .meaning = Its translation or definition
    .list = The list to put it in, new or old
command-teacher-add-sentence = Add a sentence of your own to the sentence lesson
    .sentence = The sentence, as learners should read it
    .emoji = Its picture, as up to six emoji
    .picture = Or its picture as a file
    .list = The list to put it in, new or old
command-teacher-import = Import a list from a spreadsheet, a document, Anki, Quizlet or Kahoot
    .file = A spreadsheet, document or text file (leave it out to paste the list)
    .language = The words' language (yours, unless you say)
    .skip-bad-rows = Import the good rows even if some are bad
    .list = The list to put them in (default: the file's name)
command-teacher-lists = See your lists, and who has done them
    .list = One list (default: all)
command-teacher-assign = Give your learners a list to do by a date
    .list = Which list
    .due = A weekday, a date, or a number of days (default: 7)
    .learners = Names with commas between them (default: everyone, or those who have it now)
command-teacher-race = Start a race on a list, for the whole class
    .list = Which list
command-teacher-remove = Remove a word, a sentence, a list or a learner
    .item = What to remove
command-teacher-rename = Call a lesson what your learners call it
    .game = Which lesson
    .name = Its new name (leave it out to go back to its own)
command-teacher-pin = Set, change or remove the PIN that guards these tools on your account
    .reset = For an admin: remove the forgotten PIN of this person
command-teacher-unlock = Enter your PIN to open the teacher's tools

## Access

teacher-forbidden = These tools are for teachers: anyone with Manage Server, or with the role chosen in `/settings teacher-role`. `/learn start` begins a lesson.
teacher-unlocked = 🔓 The teacher's tools are open for { $minutes } minutes, or until a lesson starts.
teacher-already-open = 🔓 The teacher's tools are open already.
teacher-no-pin = 🔓 The teacher's tools are open, since this account has no PIN. `/teacher pin` sets one.
teacher-see-progress = See progress
teacher-try-again = Try again
teacher-pin-form = Your PIN
    .pin = PIN
    .old = Current PIN
    .new = New PIN
    .changed = New PIN (leave empty to have none)
    .again = New PIN again
    .hint = { $shortest } to { $longest } digits
teacher-pin-differs = The two new PINs differ, so nothing has changed.
teacher-pin-unfit = A PIN is { $shortest } to { $longest } digits. Nothing has changed.
teacher-pin-set = 🔒 Your PIN is set, for this server or DM only. The teacher's tools lock when a lesson starts on this account, or after { $minutes } minutes.
teacher-pin-removed = 🔓 Your PIN is removed.
teacher-reset = 🔓 Their PIN is removed. They can set a new one with `/teacher pin`.
teacher-reset-forbidden = Only someone with the Manage Server permission can remove another person's PIN.
teacher-reset-needless = That person has no PIN here.

## Learners

teacher-names-form = Add learners
    .names = One name on each line
    .example = First names or nicknames are enough
teacher-enrolled = ✅ { $count ->
        [one] Added one learner.
       *[other] Added { $count } learners.
    }{ $repeats ->
        [0] {""}
        [one] {" "}One name was there already.
       *[other] {" "}{ $repeats } names were there already.
    } `/learn start` now offers these names, each with a badge:
teacher-undrawn = ⚠️ My pictures have only Latin, Greek and Cyrillic letters, so they cannot spell { $names }. The badge still shows.
teacher-level-set = ✅ The level of { $name } is now: **{ $level }**.
teacher-level-set-all = ✅ Everyone's level is now: **{ $level }**.
teacher-learner-unknown = I know no learner called { $name }. `/teacher progress` lists them all.
teacher-learner-gone = That learner has been removed. `/teacher progress` lists the others.
teacher-learner-removed = Removed **{ $name }**. Adding the name again brings back their progress, unless you delete it.
teacher-erase = Delete their results for good
teacher-erased = Their lessons, answers and results are deleted.

## Progress

teacher-no-learners = Nobody has had a lesson here yet. `/learn start` begins one, and `/teacher learners` adds a class.
teacher-class-alt = A bar for each learner in the list below
teacher-page = Page { $page } of { $pages }
teacher-previous = Previous
teacher-next = Next
teacher-look-closer = Look at one learner
teacher-whole-class = Whole class
teacher-download = Download CSV
teacher-csv = Here is every answer, one to a row.
teacher-level-is = -# Level: { $level }
teacher-chart-alt = A chart of the answers right at the first try, lesson by lesson: { $shares }

## Words, sentences and names

teacher-emoji-or-picture = Give an emoji or a picture, not both.
teacher-added = ✅ Added: **{ $text }**
teacher-replaced = ✅ Replaced: **{ $text }**
teacher-word-plan = Every learner meets it at the start of their next word lessons in { $language }. After that it comes up at the { $level } level. It looks like this:
teacher-sentence-plan = Every learner meets it at the start of their next sentence lesson. It looks like this:
teacher-pair-plan = Every learner meets it at the start of their next Meanings lesson. It looks like this:
teacher-remove = Remove it
teacher-removed = Removed: **{ $text }**
teacher-item-unknown = Nothing by that name has been added. Pick from the suggestions of `/teacher remove`.
teacher-renamed = ✅ { $lesson } is now called **{ $name }**. Its own name still works too.
teacher-unnamed = ✅ **{ $lesson }** has its own name again.
teacher-name-taken = That name already stands for { $lesson }. Choose another.

## Lists

teacher-lists = ### { $count ->
        [one] One list
       *[other] { $count } lists
    }
teacher-no-lists = There is no list yet. `/teacher import` makes one from a file, and `/teacher add-word` has the option `list`.
teacher-list-unknown = That list has been removed. `/teacher lists` shows the others.
teacher-list-removed = Removed the list **{ $list }**, with its entries.
teacher-open-list = Open a list
teacher-all-lists = All lists
teacher-who-has-done = Who has done the list
teacher-assign-week = Assign it, due in a week
teacher-assigned = ✅ Assigned. "Continue" in `/learn start` now gives its learners this list, until they have had each word right.
teacher-assign-to-all = Assign it to everyone
teacher-withdraw = Withdraw it
teacher-withdrawn = The list is no longer assigned.
teacher-due = { $weekday }, { $date } ({ $when })
    .tomorrow = tomorrow
    .in = in { $days } days
    .days = { $days } { $days ->
        [one] day
       *[other] days
    }
