# Model-translated. No native speaker has checked it.

file-not-text = Das ist keine Textdatei. Eine Tabelle oder ein Dokument speicherst du am besten zuerst als CSV oder als reinen Text.
file-empty = Diese Datei ist leer.

list = { $most } und { $last }
and-more = { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
small = -# { $text }
