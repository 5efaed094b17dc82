## Playing and keeping lists

list-own = { $name } (this server's list)
list-gone = This server no longer has the list **{ $name }**. Pick another from the suggestions.
list-unfit = This game cannot be played on the list **{ $name }**. `/settings lists` shows which games it fits.
list-not-hosted = When players take turns to host, they choose the secrets. Leave out `list`, or play a race.
list-none-fits = There is no list that this game can be played on. Leave out `list`.
list-full = Nothing was added: a server can keep { $most } lists. `/settings remove-words` makes room.
    .teacher = Nothing was added: there is room for { $most } lists. `/teacher remove` makes room.
    .entries = Nothing was added: there is room for { $most } words and sentences, and you have { $held }. `/teacher remove` makes room.
list-photos-full = Nothing was added: there is room for { $most } uploaded pictures. Use an emoji, or make room with `/teacher remove`.

## Reading a file

file-many-cells = That file has more than { $most } rows and cells. Split it into smaller files.
file-many-rows = That file has more than { $most } rows. Split it into smaller files.
file-long-cell = Row { $row } has a cell of more than { $limit } characters. Shorten it, or look for a quotation mark that is never closed.
file-bad-json = That file looks like JSON, but has a mistake on line { $line }. Fix it, or save the list as plain text.
file-nested-json = That JSON has objects inside objects. Give a list of words or of records, or pairs such as {"{"}"word": "clue"{"}"}.
file-bad-yaml = That file looks like a trivia list in YAML, but has a mistake on line { $line }. A question with a colon in it needs quotation marks.
file-anki-package = That is an Anki package. In Anki, export it as "Notes in Plain Text", and send that file.
file-unreadable = I cannot open that file. It may be damaged, or have a password. Save it again as .xlsx, .docx or CSV.
file-unpacks-large = That file holds too much, or has a cell far from the others. Copy the list alone into a new file, or save it as CSV.
list-too-long = That file has { $count } entries, and I take up to { $most }. Split it into smaller files.
list-open-quote = That runs over several lines. Look for a quotation mark that is never closed.
list-no-term = It has no word or answer.
list-long-meaning = Its meaning or question has { $length } characters, and there is room for { $limit }.
list-long-term = A word or an answer has { $length } characters, and there is room for { $limit }.
list-many-wrong = It has more than { $most } wrong answers.
list-no-right-answer = Its correct answer is none of its choices.
list-other-picture = Row { $row } has the same words with another picture.

## The answer to an upload

list-added = ✅ Added the list **{ $name }**.
list-replaced = ✅ Replaced the list **{ $name }**.
list-extended = ✅ Added to the list **{ $name }**.{ $replaced ->
        [0] {""}
       *[other] {" "}Older entries that were replaced: { $replaced }.
    }
list-read = I read { $count ->
        [one] one entry
       *[other] { $count } entries
    }. Language: { $language }.
list-entry = - { $entry }
list-wrong = (wrong: { $answers })
list-header = Taken as the header: { $headings }
list-skipped = Not taken as entries: { $texts }
list-unused = Columns that were not used: { $columns }
list-other-sheets = Sheets that were not read: { $names }
list-doubted = ⚠️ These rows have no tab, and were taken as words: { $rows }. If one continues the meaning above it, join the two lines.
list-without-meaning = These have no meaning: { $terms }
list-repeats = Repeats were dropped in these rows: { $rows }
list-fits = It fits: { $games }. To play it, pick it in the game's `start` command, or in `/match start`.
list-taught = -# New entries come first in the next lessons.
list-left-out = ⚠️ { $count ->
        [one] One row
       *[other] { $count } rows
    } cannot be used:
    .of-game = { $game } leaves out { $count ->
        [one] one entry
       *[other] { $count } entries
    }:
list-row = - Row { $row }, { $text }: { $why }
list-problems-attached = The attached file has more.
list-not-imported = **Nothing was imported.**
list-not-swapped = **The columns were not swapped.**
list-has-bad-rows = Mend the rows below and send the list again, or import the rest without them.
list-skip-bad = Import the rest
list-no-entries = I found no word to play. Put one word or phrase on each row and, if you like, a comma and its meaning.
list-no-game = No game can be played on these entries.
list-swap = Swap columns
list-undo = Undo
list-undone = Undone. There is no list **{ $name }** now.
    .restored = Undone. The list **{ $name }** is as it was before.
list-changed-since = The list **{ $name }** has been changed or removed since then, so I left it as it is. You can send the file again.
list-upload-gone = These buttons work for a day, on your last ten uploads. Send the file again.
list-form = Paste a list
    .text = One entry on each line
    .example = otter, it holds hands while it sleeps
    .name = The list's name

## Asking about the columns

list-unclear = What does each column hold? I cannot tell, so nothing is stored yet.
    .spaces = Is each row one phrase, or several words? I cannot tell, so nothing is stored yet.
    .remedy = An upload asks with a menu for each column. Or add a header, such as `word,meaning,notes`.
list-column = Column { $number }: { $cells }
    .chosen = Column { $number }: { $role }
list-role =
    .term = A word, phrase or answer
    .meaning = Its meaning, clue or question
    .wrong = A wrong answer
    .picture = Its emoji
    .words = Several words, with spaces between
    .unused = Do not use
list-import = Import
list-all-terms = Every cell is a word
list-first-is-header = The first row is a header

## /settings lists

list-overview = ### { $count ->
        [one] One list
       *[other] { $count } lists
    }
list-line = **{ $name }** · { $count ->
        [one] one entry
       *[other] { $count } entries
    } · { $games }
    .teacher = { list-line } · a teacher's
    .no-game = fits no game
list-none = This server has no list yet. `/settings add-words` makes one, from a file or from text that you paste.
list-unknown = This server has no such list. `/settings lists` shows those that it has.
list-in-settings = **Lists:** { $names }
list-open = Open a list
list-more = More lists
list-back = All lists
list-download = Download
list-downloaded = Here is **{ $name }**. You can edit it in a spreadsheet, and send it again.
    .photos = -# Its photos are only named in the file. They show in this server, while a list here has them.
