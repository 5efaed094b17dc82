# Model-translated. No native speaker has checked it.

file-not-text = Das ist keine Textdatei. Kopiere den Text in eine reine Textdatei und sende diese.
file-too-large = Diese Datei hat { $size } kB, und ich nehme höchstens { $limit } kB.
file-empty = Diese Datei ist leer.

list = { $most } und { $last }
and-more = { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
small = -# { $text }
nameless = Jemand
