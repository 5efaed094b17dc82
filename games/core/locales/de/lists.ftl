# Model-translated. No native speaker has checked it.

## Playing and keeping lists

list-own = { $name } (Liste dieses Servers)
list-gone = Dieser Server hat die Liste **{ $name }** nicht mehr. Wähle eine andere aus den Vorschlägen.
list-unfit = Dieses Spiel lässt sich nicht mit der Liste **{ $name }** spielen. `/settings lists` zeigt, zu welchen Spielen sie passt.
list-not-hosted = Wenn alle reihum Gastgeber sind, wählen sie die Geheimnisse selbst. Lass die Liste weg, oder spiel ein Rennen.
list-none-fits = Zu diesem Spiel passt keine Liste. Lass die Liste weg.
list-full = Nichts wurde hinzugefügt: Ein Server kann { $most } Listen behalten. `/settings remove-words` schafft Platz.
    .teacher = Nichts wurde hinzugefügt: Es ist Platz für { $most } Listen. `/teacher remove` schafft Platz.
    .entries = Nichts wurde hinzugefügt: Es ist Platz für { $most } Wörter und Sätze, und du hast { $held }. `/teacher remove` schafft Platz.
list-photos-full = Nichts wurde hinzugefügt: Es ist Platz für { $most } hochgeladene Bilder. Nimm ein Emoji, oder schaffe Platz mit `/teacher remove`.

## Reading a file

file-many-cells = Diese Datei hat mehr als { $most } Zeilen und Zellen. Teile sie in kleinere Dateien auf.
file-many-rows = Diese Datei hat mehr als { $most } Zeilen. Teile sie in kleinere Dateien auf.
file-long-cell = Zeile { $row } hat eine Zelle mit mehr als { $limit } Zeichen. Kürze sie, oder suche ein Anführungszeichen, das nie geschlossen wird.
file-bad-json = Diese Datei sieht aus wie JSON, hat aber einen Fehler in Zeile { $line }. Behebe ihn, oder speichere die Liste als reinen Text.
file-nested-json = Dieses JSON hat Objekte in Objekten. Gib eine Liste von Wörtern oder Datensätzen an, oder Paare wie {"{"}"Wort": "Hinweis"{"}"}.
file-bad-yaml = Die Datei sieht aus wie eine Fragenliste in YAML, hat aber einen Fehler in Zeile { $line }. Eine Frage mit Doppelpunkt braucht Anführungszeichen.
file-anki-package = Das ist ein Anki-Paket. Exportiere es in Anki als „Notizen als Textdatei“ und sende diese Datei.
file-unreadable = Ich kann die Datei nicht öffnen. Sie ist vielleicht beschädigt oder hat ein Passwort. Speichere sie neu als .xlsx, .docx oder CSV.
file-unpacks-large = Die Datei enthält zu viel oder hat eine Zelle weit weg von den anderen. Kopiere nur die Liste in eine neue Datei, oder speichere sie als CSV.
list-too-long = Die Datei hat { $count } Einträge, und ich nehme bis zu { $most }. Teile sie in kleinere Dateien auf.
list-open-quote = Das geht über mehrere Zeilen. Suche ein Anführungszeichen, das nie geschlossen wird.
list-no-term = Wort oder Antwort fehlt.
list-long-meaning = Die Bedeutung oder Frage hat { $length } Zeichen, und es ist Platz für { $limit }.
list-long-term = Ein Wort oder eine Antwort hat { $length } Zeichen, und es ist Platz für { $limit }.
list-many-wrong = Es gibt mehr als { $most } falsche Antworten.
list-no-right-answer = Die richtige Antwort ist keine der Möglichkeiten.
list-other-picture = Zeile { $row } hat dieselben Wörter mit einem anderen Bild.

## The answer to an upload

list-added = ✅ Die Liste **{ $name }** wurde hinzugefügt.
list-replaced = ✅ Die Liste **{ $name }** wurde ersetzt.
list-extended = ✅ Zur Liste **{ $name }** hinzugefügt.{ $replaced ->
        [0] {""}
       *[other] {" "}Ersetzte ältere Einträge: { $replaced }.
    }
list-read = Ich habe { $count ->
        [one] einen Eintrag
       *[other] { $count } Einträge
    } gelesen. Sprache: { $language }.
list-entry = - { $entry }
list-wrong = (falsch: { $answers })
list-header = Als Kopfzeile genommen: { $headings }
list-skipped = Nicht als Einträge genommen: { $texts }
list-unused = Nicht verwendete Spalten: { $columns }
list-other-sheets = Nicht gelesene Blätter: { $names }
list-doubted = ⚠️ Diese Zeilen haben keinen Tabulator und wurden als Wörter genommen: { $rows }. Wenn eine die Bedeutung darüber fortsetzt, verbinde die beiden Zeilen.
list-without-meaning = Diese haben keine Bedeutung: { $terms }
list-repeats = Wiederholungen wurden in diesen Zeilen entfernt: { $rows }
list-fits = Sie passt zu: { $games }. Wähle sie zum Spielen im Befehl `start` des Spiels oder in `/match start`.
list-taught = -# Neue Einträge kommen in den nächsten Lektionen zuerst dran.
list-left-out = ⚠️ { $count ->
        [one] Eine Zeile ist
       *[other] { $count } Zeilen sind
    } nicht verwendbar:
    .of-game = { $game } lässt { $count ->
        [one] einen Eintrag
       *[other] { $count } Einträge
    } aus:
list-row = - Zeile { $row }, { $text }: { $why }
list-problems-attached = Die angehängte Datei nennt weitere.
list-not-imported = **Nichts wurde importiert.**
list-not-swapped = **Die Spalten wurden nicht getauscht.**
list-has-bad-rows = Korrigiere die Zeilen unten und sende die Liste erneut, oder importiere den Rest ohne sie.
list-skip-bad = Den Rest importieren
list-no-entries = Ich habe kein Wort zum Spielen gefunden. Schreib in jede Zeile ein Wort oder eine Wendung und, wenn du magst, ein Komma und die Bedeutung.
list-no-game = Mit diesen Einträgen lässt sich kein Spiel spielen.
list-swap = Spalten tauschen
list-undo = Rückgängig
list-undone = Rückgängig gemacht. Die Liste **{ $name }** gibt es nicht mehr.
    .restored = Rückgängig gemacht. Die Liste **{ $name }** ist wie zuvor.
list-changed-since = Die Liste **{ $name }** wurde seitdem geändert oder entfernt, also bleibt sie, wie sie ist. Du kannst die Datei erneut senden.
list-upload-gone = Diese Knöpfe gelten einen Tag lang, für deine letzten zehn Dateien. Sende die Datei erneut.
list-form = Liste einfügen
    .text = Ein Eintrag je Zeile
    .example = Otter, hält im Schlaf Händchen
    .name = Name der Liste

## Asking about the columns

list-unclear = Was steht in jeder Spalte? Ich weiß es nicht, also ist noch nichts gespeichert.
    .spaces = Ist jede Zeile eine Wendung oder mehrere Wörter? Ich weiß es nicht, also ist noch nichts gespeichert.
    .remedy = Beim Hochladen fragt ein Menü nach jeder Spalte. Oder ergänze eine Kopfzeile wie `Wort,Bedeutung,Notizen`.
list-column = Spalte { $number }: { $cells }
    .chosen = Spalte { $number }: { $role }
list-role =
    .term = Ein Wort, eine Wendung oder eine Antwort
    .meaning = Bedeutung, Hinweis oder Frage dazu
    .wrong = Eine falsche Antwort
    .picture = Das Emoji dazu
    .words = Mehrere Wörter, mit Leerzeichen dazwischen
    .unused = Nicht verwenden
list-import = Importieren
list-all-terms = Jede Zelle ist ein Wort
list-first-is-header = Die erste Zeile ist eine Kopfzeile

## /settings lists

list-overview = ### { $count ->
        [one] Eine Liste
       *[other] { $count } Listen
    }
list-line = **{ $name }** · { $count ->
        [one] ein Eintrag
       *[other] { $count } Einträge
    } · { $games }
    .teacher = { list-line } · von einer Lehrkraft
    .no-game = passt zu keinem Spiel
list-none = Dieser Server hat noch keine Liste. `/settings add-words` erstellt eine, aus einer Datei oder aus eingefügtem Text.
list-unknown = Dieser Server hat keine solche Liste. `/settings lists` zeigt, welche er hat.
list-in-settings = **Listen:** { $names }
list-open = Liste öffnen
list-more = Weitere Listen
list-back = Alle Listen
list-download = Herunterladen
list-downloaded = Hier ist **{ $name }**. Du kannst sie in einer Tabelle bearbeiten und wieder senden.
    .photos = -# Die Datei nennt ihre Fotos nur. Sie erscheinen auf diesem Server, solange eine Liste hier sie enthält.
